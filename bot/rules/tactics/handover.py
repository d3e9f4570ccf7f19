"""Whether the turn that is up is the bot's to play, and whose answer it must wait for."""

from bot.rules.basics.settings import Style
from bot.rules.engine.view import View
from bot.rules.state.damage_steps import Jolt, Wounding
from bot.rules.state.fight import Handover
from bot.rules.state.figure import Figure
from bot.rules.tactics.answering import questions
from bot.rules.tactics.brief import Brief
from bot.rules.tactics.turn import up_now
from bot.rules.turns.card_groups import on_automatic, seen
from bot.rules.turns.rounds import still_to_act
from bot.rules.waits import Awaited, Wait

_ROLLS = (Awaited.STRIKE, Awaited.RESIST, Awaited.SHAKE_OFF)
"""Waits whose answer costs nothing, and so needs no leave."""


def why_not_play(view: View) -> str:
    """Say why the bot cannot play the turn that is up, or nothing."""
    table = view.table
    if not those_up(view):
        return "It is nobody's turn."
    if table.live_scene and table.live_scene.dealt:
        return "The bot plays turns only in a plain fight, and a scene is under way."
    if len({each.side for each in table.present if each.fights_on and not each.hidden}) < 2:
        return "There is no foe in sight to fight."
    return ""


def is_left_to_the_bot(view: View) -> bool:
    """Say whether the turn that is up is the bot's."""
    up = those_up(view)
    return bool(up) and (bool(current_handover(view)) or on_automatic(up))


def is_under_way(view: View) -> bool:
    """Say whether the bot goes on with the turn that is up as soon as nobody is waited for."""
    fight = view.table.fight
    if fight is None or fight.paused == fight.stamp:
        return False
    return is_left_to_the_bot(view) and not why_not_play(view)


def is_held_up(view: View) -> bool:
    """Say whether a person must answer something before the bot could play the turn that is up."""
    wait = holding_up(view)
    if wait is None or is_left_to_the_bot(view):
        return wait is not None
    # Once it is handed a turn of the GM's, the bot answers for those who take it.
    return wait.user is not None or all(each.id != wait.figures[0].id for each in view.table.up)


def those_up(view: View) -> list[Figure]:
    """Return those who take this turn, or if none can fight on, those in sight on its card."""
    group = view.table.card_group(view.fight.turn)
    return up_now(view) or [each for each in group if not each.hidden]


def current_handover(view: View) -> Handover | None:
    """Return the handing of this turn to the bot, if someone has pressed Play for me."""
    fight = view.fight
    given = fight.handover
    current = given and given.turn == fight.stamp and given.card_group in (None, fight.turn)
    return given if current else None


def answers_for(view: View, figure: Figure, kind: Awaited) -> bool:
    """Say whether the bot answers a wait of this kind for a figure."""
    up = figure.card_group == view.fight.turn and is_left_to_the_bot(view)
    if kind is Awaited.ROLL or not (figure.orders.automatic or up):
        return False
    if kind in _ROLLS or not Brief(under_orders=True).binds(figure):
        return True
    orders, step = figure.orders, figure.waiting
    ordered = isinstance(step, Jolt) or (orders.soak and isinstance(step, Wounding))
    return kind is Awaited.CHOICE and (orders.bennies or ordered)


def holding_up(view: View) -> Wait | None:
    """Return a person's choice that must come before the next step.

    A hidden figure's is left out, or the stop would give it away.
    """
    for wait in questions(view):
        figure = view.table.figure(wait.figures[0].id)
        if figure is None or figure.hidden or wait.kind is Awaited.ROLL:
            continue
        elsewhere = wait.kind is Awaited.SHAKE_OFF and figure.card_group != view.fight.turn
        if not (elsewhere or answers_for(view, figure, wait.kind)):
            return wait
    return None


def leads_to_a_person(view: View) -> bool:
    """Say whether the table plays by post, and this round has a turn that is not the bot's.

    There a stop between rounds could cost a day, and that turn will stop the bot anyway.
    """
    if view.table.settings.style is not Style.POST:
        return False
    groups = (*view.fight.up, *(hand.card_group for hand in still_to_act(view)))
    up = ([each for each in seen(view, id) if each.fights_on] for id in groups)
    return any(figures and not on_automatic(figures) for figures in up)
