"""Turns that are up together in play by post, and whose of them a person means."""

from collections.abc import Callable, Iterable

from bot.rules.basics.hint import Hint
from bot.rules.basics.names import together
from bot.rules.basics.refusal import Refusal
from bot.rules.basics.settings import Style
from bot.rules.engine.choice import Choice
from bot.rules.engine.figure_lookup import Ref, acting_figures
from bot.rules.engine.play import Move, Redirected, offer_of
from bot.rules.engine.view import View
from bot.rules.state.fight import Hand
from bot.rules.state.figure import PARTY, Figure
from bot.rules.turns.card_groups import captors, seen


def shares_turns(view: View, hand: Hand) -> bool:
    """Say whether a hand may be up with others. In a chase each maneuver depends on the last."""
    if view.table.settings.style is not Style.POST or view.table.chase:
        return False
    known = captors(seen(view, hand.card_group))
    return bool(known) and all(figure.side == PARTY for figure in known)


def companions(view: View, first: Hand, later: Iterable[Hand]) -> list[Hand]:
    """Return the later hands that are up with the first: the party's, as far as a foe's.

    The cards of the hidden and the fallen are looked past, so a gap never shows where one lies.
    """
    found = []
    for hand in later if shares_turns(view, first) else ():
        if shares_turns(view, hand):
            found.append(hand)
        elif seen(view, hand.card_group):
            break
    return found


def turn_meant(
    view: View, who: Ref | None, button_for: Callable[[Figure], tuple[Choice, Move]] | None
) -> Hand | None:
    """Return the hand whose turn the caller is passing on, refusing anyone who may not.

    A button that several share stays after it is pressed, so a press must be able to mean only one.
    If it could mean several, `button_for` gives each a button of its own. A command has none.
    """
    fight, actor = view.fight, view.actor
    if who is not None:
        figure = acting_figures(view, who)[0]
        if not fight.is_up(figure.card_group):
            raise Refusal(f"It is not the turn of {figure.name}.", Hint("fight show"))
        return fight.hand(figure.card_group)

    if actor.gm and not fight.together:
        return fight.hand(fight.turn)
    up = [figure for figure in view.table.up if actor.sees(figure)]
    if not (actor.gm or any(map(actor.commands, up))):
        whose = together(who.name for who in view.roll_call(up)) or "the GM"
        raise Refusal(f"The turn is with {whose}. Only they or the GM can pass it on.")
    if not fight.together:
        return fight.hand(fight.turn)
    own = view.own_up() or up
    leaders: dict[int, Figure] = {}
    for figure in own:
        leaders.setdefault(figure.card_group, figure)
    if button_for and len(leaders) > 1:
        names = together(who.name for who in view.roll_call(own))
        offers = (
            offer_of(view, *button_for(f), f, lasting=True)._replace(who=view.roll_call([f])[0])
            for f in leaders.values()
        )
        raise Redirected(f"{names} are up together. Whose turn do you mean?", *offers)
    return view.table.hand(max(own, key=lambda figure: figure.turn.acted))
