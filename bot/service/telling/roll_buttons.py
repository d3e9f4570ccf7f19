"""A move's messages, with the controls by which its rolls can be mended."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import zip_longest

from bot.render.controls.offers import owned
from bot.render.controls.retakes import labelled, labelled_fanatics, labelled_free
from bot.render.markup import shorten
from bot.rules.actions.party_roll import AnswerPoll, ClosePoll
from bot.rules.engine.events import Who
from bot.rules.engine.play import Move, Play
from bot.rules.engine.tape import Retake, RetakeBy
from bot.rules.gm.unknown_edges import DismissEdge, EdgesUnknown
from bot.rules.mending.adjustment import struck_from_hiding
from bot.rules.mending.unseen_rolls import screened, unseen_rollers
from bot.rules.recovery.endangering import Endanger, Endure
from bot.service.context import Context
from bot.service.reply import MOST_MENU_CHOICES, ROW, Button, Menu, MenuChoice, Message
from bot.service.telling.chip_buttons import chip_controls
from bot.service.telling.told import Told

MOST_BENNIES = 8
"""Buttons under one reply. The rest go in a menu."""
MOST_BLOWS = 3
"""Rerolls of damage that get a button each. With more victims, all go in the menu."""
MOST_FREE = 4
MOST_PRESSED = 4
"""Of a menu's rolls, those that a script can also press, as it could before there were menus."""

_REROLL_FREE, _DEFINE = "RerollFree", "AskToDefine"
_TAKE_THE_HIT, _GRANT_DROP = "TakeTheHit", "GrantDrop"
_TAKE_BACK, _PICK_BENNY, _OPEN_ADJUST = "TakeBack", "PickBenny", "OpenAdjust"
"""Named by their tags, since each tells its move again, with these same controls."""
_Labelled = Sequence[tuple[str, Retake]]


def move_tag(stamp: int) -> str:
    """Return the tag of the public messages that tell a move."""
    return f"move {stamp}"


def _is_closed(play: Play, figure: int) -> bool:
    return play.rolled_since(figure, play.stamp)


def with_controls(context: Context, told: Told, move: Move, play: Play) -> tuple[Message, ...]:
    """Return the messages that tell a move. The public ones are tagged, so a mend can mark them."""
    if not (play.rolls or play.retakes):
        return told.messages([])
    user = None if context.actor.gm else context.actor.user
    unclosed = [e for e in screened(play, play.retakes) if not _is_closed(play, e.who.id)]
    still_open = [each for each in unclosed if each.means is RetakeBy.REROLL]
    retakes = _labelled([each for each in still_open if not each.free], user, told)
    folded = [] if move.private or len(retakes) < 2 else _crowd(retakes)
    apart = [each for each in retakes if each not in folded] if folded else retakes
    shown = [each for each in apart if not each[1].soak][:MOST_BENNIES]
    shown += [each for each in apart if each[1].soak]
    buttons = _free_rerolls(context, play, [each for each in still_open if each.free])
    buttons += [(_benny(context, play, label, each), each.covert) for label, each in shown]

    if len(still_open) < len(unclosed):
        buttons += _fanatics(context, play, [e for e in unclosed if e.means is RetakeBy.FANATIC])
        buttons += chip_controls(context, play, [e for e in unclosed if e.means is RetakeBy.CHIP])
    buttons += (
        _the_drop(context, move, play) + _adjust(context, move, play) + _define(context, play)
    )
    *first, last = told.messages(buttons, move_tag(play.stamp))
    if folded and last.room >= ROW:
        last = replace(last, menus=(*last.menus, _menu(context, play, folded)))
    return (*first, last)


def _labelled(retakes: Sequence[Retake], user: int | None, told: Told) -> _Labelled:
    """The labels. Those that the table sees are what they would be with nobody hidden there."""
    every = labelled(retakes, user)
    if not (told.public and any(each.covert for each in retakes)):
        return every
    seen = labelled([each for each in retakes if not each.covert], user)
    return [*seen, *(pair for pair in every if pair[1].covert)]


def _crowd(retakes: _Labelled) -> _Labelled:
    """The rerolls that go in a menu: a GM's group's, a blast's damage, and any overflow."""
    rerolls = [(label, each) for label, each in retakes if not (each.soak or each.covert)]
    gms = [(label, each) for label, each in rerolls if each.who.player is None]
    group = gms if len({each.who.id for _, each in gms}) > 1 else []
    rest = [each for each in rerolls if each not in group]
    blows = [(label, each) for label, each in rest if each.victim is not None]
    blows = blows if len(blows) > MOST_BLOWS else []
    return [*blows, *[each for each in rest if each not in blows][MOST_BENNIES:], *group]


def _benny(context: Context, play: Play, label: str, retake: Retake) -> Button:
    key, who, tries = retake.key, retake.who, play.tape.bennies.get(retake.key, 0)
    order = context.orders.tagged(_TAKE_BACK, key=key, figure=who.id, stamp=play.stamp, tries=tries)
    return context.button(label, order, for_gm=who.player is None, owner=who.player)


def _free_rerolls(
    context: Context, play: Play, retakes: Sequence[Retake]
) -> list[tuple[Button, bool]]:
    """Their buttons. One for a figure with secret numbers would tell of its feature."""
    if not retakes or play.table.settings.simple:
        return []
    buttons, seen = [], [each for each in retakes if not each.covert][:MOST_FREE]
    covert = [pair for pair in labelled_free(retakes) if pair[1].covert][: MOST_FREE - len(seen)]
    for label, retake in labelled_free(seen) + covert:
        key, who = retake.key, retake.who
        order = context.orders.tagged(_REROLL_FREE, key=key, figure=who.id, stamp=play.stamp)
        button = context.button(label, order, for_gm=who.player is None, owner=who.player)
        buttons.append((button, retake.covert or who.veiled))
    return buttons


def _fanatics(context: Context, play: Play, hits: Sequence[Retake]) -> list[tuple[Button, bool]]:
    buttons = []
    for label, hit, henchman in labelled_fanatics(hits[:MOST_FREE]):
        order = context.orders.tagged(
            _TAKE_THE_HIT, key=hit.key, master=hit.who.id, henchman=henchman.id, stamp=play.stamp
        )
        buttons.append((context.button(label, order), hit.covert))
    return buttons


def _menu(context: Context, play: Play, retakes: _Labelled) -> Menu:
    listed = retakes[:MOST_MENU_CHOICES]
    most = MOST_BENNIES if listed[0][1].victim else MOST_PRESSED
    pressed = [_benny(context, play, *each) for each in listed[:most]]
    choices = [
        MenuChoice(label.removesuffix(" (GM)"), str(place), button=button)
        for place, ((label, _), button) in enumerate(zip_longest(listed, pressed))
    ]
    tries = play.tape.bennies
    rolls = tuple((each.key, each.who.id, tries.get(each.key, 0)) for _, each in listed)
    gms = all(each.who.player is None for _, each in listed)
    order = context.orders.tagged(_PICK_BENNY, stamp=play.stamp, rolls=rolls)
    return context.menu(order, "Benny (GM)" if gms else "Benny for another roll", choices)


def _adjust(context: Context, move: Move, play: Play) -> list[tuple[Button, bool]]:
    """The Adjust button, for rolls that were chosen or asked for. `/adjust` reaches the others."""
    settings = play.table.settings
    asked = isinstance(move, AnswerPoll | ClosePoll | Endanger | Endure)
    rollers: dict[int, Who] = {
        roll.who.id: roll.who
        for roll in screened(play, play.rolls)
        if (asked or roll.who.id in play.acting) and not _is_closed(play, roll.who.id)
    }
    if settings.simple or not rollers:
        return []
    seen = [who for who in rollers.values() if not who.hidden]
    first = (seen or list(rollers.values()))[0]
    if play.table.units and (figure := play.table.figure(first.id)) and figure.unit:
        first = play.roll_call([figure])[0]
    if not settings.players_adjust:
        first = Who(first.id, first.name)
    shared = settings.players_adjust and len({who.player for who in seen}) > 1
    button = context.button(
        "Adjust" if shared else owned("Adjust", first),
        context.orders.tagged(_OPEN_ADJUST, stamp=play.stamp, figures=tuple(rollers)),
        for_gm=not (shared or first.player),
        owner=None if shared else first.player,
    )
    return [(button, not seen)]


def _the_drop(context: Context, move: Move, play: Play) -> list[tuple[Button, bool]]:
    """The GM's button under an attack from hiding. Only the GM can say that the foe was unready."""
    lurkers = struck_from_hiding(move, play)
    if not lurkers or play.table.settings.simple:
        return []
    if any(_is_closed(play, id) for id in play.acting):
        return []
    figures = tuple(who.id for who in lurkers)
    order = context.orders.tagged(_GRANT_DROP, stamp=play.stamp, figures=figures)
    covert = unseen_rollers(play).issuperset(figures)
    return [(context.button("Give the Drop (GM)", order, for_gm=True), covert)]


def _define(context: Context, play: Play) -> list[tuple[Button, bool]]:
    """The GM's two answers to each Edge that the move has named as unknown."""
    named = [event for event in play.events if isinstance(event, EdgesUnknown)]
    if not named:
        return []
    buttons = []
    for edge, secret in {edge: each.for_gm for each in named for edge in each.edges}.items():
        orders = {"Define": context.orders.tagged(_DEFINE, edge=edge), "Dismiss": DismissEdge(edge)}
        for verb, order in orders.items():
            buttons.append((context.button(f"{verb} {shorten(edge, 40)} (GM)", order), secret))
    return buttons
