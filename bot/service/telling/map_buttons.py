"""Which of a move's messages gets the map's or a chase's picture, a portrait, or the Map button."""

from collections.abc import Sequence
from dataclasses import replace

from bot.render.battlemap.board import open_tokens
from bot.rules.engine.events import Noted
from bot.rules.engine.play import Play
from bot.rules.field.fog import in_the_open
from bot.rules.map_moves.exploring import (
    at_ease_with_no_map,
    foes_in_sight,
    leader_in,
    ways_to_explore,
    whereabouts,
)
from bot.rules.movement.upkeep import SightFact
from bot.rules.scene_running.course import SceneStands
from bot.rules.state.field import Field
from bot.rules.state.figure import Figure
from bot.rules.state.table import Table
from bot.rules.turns.prompts import TurnCame
from bot.service.context import Context
from bot.service.reply import Button, Illustration, Message, Reply
from bot.service.telling.illustrations import row_sketch
from bot.store.buttons import Life

_LOOK, _MORE, _START = "LookAtMap", "ExploreMore", "FightFoesMet"
"""Named by their tags, since they make moves, and every move's reply is made with them."""


def map_button(context: Context, stamp: int | None = None) -> Button:
    """Make the Map button. With a turn's stamp, it is taken away when that turn is over."""
    return context.button("Map", context.orders.tagged(_LOOK, stamp=stamp), Life.ALWAYS)


def exploring_buttons(
    context: Context, table: Table, leader: Figure | None = None, besides: Sequence[Button] = ()
) -> list[Button]:
    ways, shown = ways_to_explore(table, leader), {each.label for each in besides}
    buttons = [context.button(name, ways[name], Life.STEP) for name in ways if name not in shown]
    if not ways:
        return buttons
    more, start = (context.orders.tagged(t, offered=whereabouts(table)) for t in (_MORE, _START))
    buttons.append(context.button("More", more, Life.STEP))
    if foes_in_sight(table):
        buttons.insert(0, context.button("Start fight (GM)", start, Life.STEP))
    return buttons


def illustrated(
    context: Context, before: Table, play: Play, messages: tuple[Message, ...]
) -> tuple[Message, ...]:
    """Return a move's messages, with whatever the last of them is to show."""
    field, fight = play.table.field, play.table.fight
    new_turn = fight is not None and fight.stamp == play.stamp
    if field is None and play.table.chase and messages:
        return _with_the_row(play, messages)
    if before.fight and at_ease_with_no_map(play.table):
        return _with_more(context, messages)
    if not (field or new_turn) or not messages:
        return messages
    *first, last = messages
    up = _announced(play) if new_turn and not last.private else []
    if field is None:
        known = next((each for each in up if each.sheet.portrait), None)
        portrait = known and Illustration(known.sheet.portrait, known.name)
        return (*first, replace(last, illustration=portrait)) if portrait else messages

    laid = before.field is None or before.field.layout is not field.layout
    exploring = not fight and whereabouts(play.table) not in (None, whereabouts(before))
    exploring |= not fight and bool(foes_in_sight(play.table) - foes_in_sight(before))
    if not last.private and (laid or exploring or _sighted(play) or any(f.run_by for f in up)):
        last = replace(last, illustration=Illustration())
    if exploring and not last.private:
        ways = exploring_buttons(context, play.table, leader_in(play), last.buttons)
        last = last.with_buttons(*ways[: max(last.room - 1, 0)])
    wanted = laid or up or _looks(play.table, field, last) != _looks(before, before.field, last)
    if wanted and last.room > 0:
        last = last.with_buttons(map_button(context, fight.stamp if fight else None))
    return (*first, last)


def _with_more(context: Context, messages: tuple[Message, ...]) -> tuple[Message, ...]:
    """With no compass to stand beside, More goes under the fight's recap."""
    more = context.button("More", context.orders.tagged(_MORE, offered=None), Life.STEP)
    public = [place for place, message in enumerate(messages) if not message.private]
    if not public or messages[public[-1]].room < 1:
        return messages
    last = messages[public[-1]].with_buttons(more)
    return (*messages[: public[-1]], last, *messages[public[-1] + 1 :])


def _sighted(play: Play) -> bool:
    return any(isinstance(e, Noted) and e.fact is SightFact.IN_SIGHT for e in play.events)


def after_undo(before: Table, table: Table, reply: Reply) -> Reply:
    """Give an undo's notice a new picture if the map or chase has changed, or take the old down."""
    if _shown(table) is None:
        return replace(reply, unmapped=_shown(before) is not None)
    *first, last = reply.messages
    if last.private or _shown(before) == _shown(table):
        return reply
    return replace(reply, messages=(*first, replace(last, illustration=Illustration())))


def _shown(table: Table) -> object:
    if (field := table.field) is None:
        return row_sketch(table)
    return (field, table.fight and table.fight.round, open_tokens(table, field))


def _with_the_row(play: Play, messages: tuple[Message, ...]) -> tuple[Message, ...]:
    """A chase is drawn whenever the table is told how it stands, and for each player's turn."""
    news = any(isinstance(event, SceneStands) for event in play.events)
    public = [place for place, message in enumerate(messages) if not message.private]
    if not (public and (news or any(each.run_by for each in _announced(play)))):
        return messages
    last = replace(messages[public[-1]], illustration=Illustration())
    return (*messages[: public[-1]], last, *messages[public[-1] + 1 :])


def _announced(play: Play) -> list[Figure]:
    turns = [event for event in play.events if isinstance(event, TurnCame)]
    figures = (play.table.figure(who.id) for turn in turns[-1:] for who in turn.card_group)
    return [each for each in figures if each and not each.hidden]


def _looks(table: Table, field: Field | None, message: Message) -> object:
    """Return what has to change for a message to be about the map, as far as its readers know."""
    if field is None:
        return None
    places = [f.at for f in table.figures if message.private or in_the_open(field, f)]
    return places, field.opened, field.marks, field.area
