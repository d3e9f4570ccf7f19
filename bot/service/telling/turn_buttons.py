"""The buttons with which a turn is played, on its announcement and on the replies within it."""

from bot.render.controls.panel import again_label, cast_again_label
from bot.rules.attack.again import again
from bot.rules.attack.events import Swung
from bot.rules.automatic import PlayTurn
from bot.rules.basics.settings import Style
from bot.rules.engine.choice import Choice
from bot.rules.engine.events import Checked, Contested, Noted
from bot.rules.engine.play import Offer, Play, offer_of
from bot.rules.engine.view import View
from bot.rules.movement.doors import DoorFact
from bot.rules.options.turn import Topic, may_use, on_the_card, users_of
from bot.rules.options.unit_orders import awaits_an_order, units_up
from bot.rules.powers.again import cast_again
from bot.rules.scene_running.course import scene_offers
from bot.rules.showdown.troops import typical
from bot.rules.state.figure import Figure
from bot.rules.state.table import Table
from bot.rules.tactics.handover import is_held_up, is_left_to_the_bot, why_not_play
from bot.rules.turns.initiative import EndTurn
from bot.rules.turns.prompts import turn_offers
from bot.service.context import Context
from bot.service.reply import Button
from bot.service.telling.pings import public_view
from bot.store.buttons import Life

_MOST_UNITS = 4
_OPEN, _COMMAND = "OpenPanel", "CommandUnit"
"""Named by their tags, since a panel makes moves, and every move's reply is made with these."""
_BY_POST = {"Catch up": "CatchUp", "Queue turn": "ShowQueue"}


def panel_buttons(context: Context, table: Table, *, only_if_ready: bool = False) -> list[Button]:
    """Attack, Again, Cast, Move, More and Command, as far as they can work and the table may know.

    With `only_if_ready`, there are none unless someone has an action left to take.
    """
    view = public_view(table)
    if not view.dealt or table.settings.simple:
        return []
    buttons = _figure_buttons(context, view, only_if_ready)
    buttons += _unit_buttons(context, view, only_if_ready, primary=not buttons)
    return buttons if only_if_ready else buttons + _play_button(context, view)


def _figure_buttons(context: Context, view: View, only_if_ready: bool) -> list[Button]:
    table, up = view.table, [figure for figure in on_the_card(view) if not figure.hidden]
    if only_if_ready and table.fight and table.fight.together:
        own = {each.id for each in View(table, context.actor).own_up()}
        up = [each for each in up if each.id in own]
    ready = [each for each in up if each.turn.has_action_left and may_use(view, Topic.ATTACK, each)]
    if not (ready if only_if_ready else up):
        return []
    # Again is one figure's, so it has no place among buttons that several turns share.
    shared = len({each.card_group for each in up}) > 1
    owner, buttons, ready = None if shared else up[0].run_by, [], [] if shared else ready
    for topic in Topic:
        users = (each for each in up if topic is not Topic.CAST or not view.who(each).veiled)
        if any(users_of(view, topic, users)):
            order = context.orders.tagged(_OPEN, topic=topic, stamp=view.fight.stamp)
            primary = topic is Topic.ATTACK
            buttons.append(
                context.button(topic.value, order, Life.STEP, primary=primary, owner=owner)
            )
        if topic is Topic.ATTACK and (cast := cast_again(view, ready)):
            label = cast_again_label(view, *cast)
            buttons.append(context.button(label, cast[0], Life.STEP, owner=owner))
        elif topic is Topic.ATTACK and (repeat := again(view, ready)):
            label = again_label(view, repeat)
            buttons.append(context.button(label, repeat, Life.STEP, owner=owner))
    return buttons


def _unit_buttons(
    context: Context, view: View, only_if_ready: bool, *, primary: bool
) -> list[Button]:
    buttons = []
    for unit in units_up(view)[:_MOST_UNITS]:
        troop = typical(view.table, unit)
        if not only_if_ready or (awaits_an_order(view, unit) and context.actor.commands(troop)):
            order = context.orders.tagged(_COMMAND, unit=unit.name, stamp=view.fight.stamp)
            label = f"Command {unit.name}"
            buttons.append(
                context.button(label, order, Life.STEP, primary=primary, owner=troop.run_by)
            )
    return buttons


def _play_button(context: Context, view: View) -> list[Button]:
    """Play on, which is anyone's; or Play for me, on a turn of the GM's."""
    up = [each for each in view.table.up if each.fights_on and not each.hidden]
    if is_left_to_the_bot(view):
        label, for_gm = "Play on", False
    elif {each.card_group for each in up} - {each.card_group for each in up if each.run_by}:
        label, for_gm = "Play for me", True
    else:
        return []
    order = PlayTurn(view.fight.stamp)
    barred = why_not_play(view) or is_held_up(view)
    return [] if barred else [context.button(label, order, Life.STEP, for_gm=for_gm)]


def post_buttons(context: Context) -> list[Button]:
    """The buttons of play by post, which are any player's whoever is up."""
    if context.table.settings.style is not Style.POST:
        return []
    return [context.button(label, context.orders.tagged(tag)) for label, tag in _BY_POST.items()]


def _at_a_door(event: Noted) -> bool:
    return isinstance(event.fact, DoorFact)


def end_of_action(play: Play, before: Table) -> Offer | None:
    """End turn, if this move was something that a figure did in its own turn, which goes on."""
    if not play.dealt or play.table.settings.simple:
        return None
    fight = play.fight
    if fight.stamp == play.stamp or any(each.kind is Choice.END_TURN for each in play.offers):
        return None
    mine = [f for f in play.table.up if not f.hidden and play.actor.commands(f)]
    if not mine:
        return None
    busy = {e.who.id for e in play.events if isinstance(e, Swung | Checked | Contested)}
    busy |= {e.who.id for e in play.events if isinstance(e, Noted) and e.who and _at_a_door(e)}
    earlier = {figure.id: figure for figure in before.up}
    for figure in mine:
        was = earlier.get(figure.id, figure)
        now = figure.turn, figure.effects, figure.shaken
        settled = was.waiting and not figure.waiting
        if now != (was.turn, was.effects, was.shaken) or figure.id in busy or settled:
            move = EndTurn(fight.stamp, (figure.id,) if fight.together else None)
            offer = offer_of(play, Choice.END_TURN, move, figure, lasting=True)
            return offer._replace(who=play.roll_call([figure])[0]) if figure.unit else offer
    return None


def free_rolls(play: Play, before: Table, ending: Offer) -> list[Offer]:
    """The rolls that cost no action and are still to make, so that End turn hides none of them."""
    was = before.figure(ending.who.id) if ending.who else None
    offers = scene_offers(play) if play.table.chase else []
    if was and (_came_up_waiting(play, was) or (play.table.chase and was.shaken)):
        offers += [each for each in turn_offers(play) if each.kind is Choice.UNSHAKE]
    return [each for each in offers if each not in play.offers]


def _came_up_waiting(play: Play, was: Figure) -> bool:
    """Whether its turn came up while a hit was still to be answered."""
    if not was.waiting:
        return False
    # A Soak that is rerolled is asked for anew, and so seems to be younger than the turn.
    return not (was.waiting.asked > play.fight.stamp and (was.turn.taken or was.turn.moved))
