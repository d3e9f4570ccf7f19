"""Coloured Bennies at a table: everyone's draws, and the Legend chips that the GM adds."""

from collections import defaultdict
from enum import Enum, auto

from bot.rules.basics.refusal import Refusal
from bot.rules.basics.switches import SWITCHES
from bot.rules.engine.events import Event, Who
from bot.rules.engine.play import Move, Play
from bot.rules.engine.view import View
from bot.rules.rolls.bennies import MAX_BENNIES, POOL, bennies_of, draws_on_pool, set_bennies
from bot.rules.rolls.pot import chips_of, pot_of
from bot.rules.state.chips import Chip, Chips, in_order
from bot.rules.state.figure import Figure


class PotFact(Enum):
    LEGENDS_ADDED = auto()
    LEGENDS_LEFT = auto()


class ChipsDrawn(Event, frozen=True):
    who: Who | None
    """None for the GM's pool."""
    chips: Chips


def require_chips(view: View) -> None:
    if not view.table.settings.coloured_bennies:
        raise Refusal("Coloured Bennies are off here.", SWITCHES["coloured_bennies"].turning_on)


def knows_colours(view: View, figure: Figure) -> bool:
    return view.actor.gm or not draws_on_pool(figure)


def require_choice_of_chip(view: View, figure: Figure) -> None:
    """Refuse a player who has only been lent the figure, or he could learn the GM's colours."""
    require_chips(view)
    if not knows_colours(view, figure):
        raise Refusal(f"Only the GM chooses a chip for {figure.name}.")


def settle_chips(play: Play) -> None:
    """Draw for whoever held Bennies before they had colours, and tell all of the move's draws."""
    table = play.table
    for holder in (*table.figures, POOL):
        if len(chips_of(table, holder)) != bennies_of(table, holder):
            set_bennies(play, holder, bennies_of(table, holder))
    if not (play.drawn and table.pot):
        return
    here = {0, *(figure.id for figure in table.figures)}
    table.pot.draws = {id: count for id, count in table.pot.draws.items() if id in here}

    hands: dict[int, list[Chip]] = defaultdict(list)
    for who, chip in play.drawn:
        hands[who.id if who else 0].append(chip)
    for id, chips in hands.items():
        figure = table.figure(id)
        if figure or not id:
            secret = figure is None or draws_on_pool(figure)
            who = play.who(figure) if figure else None
            play.tell(ChipsDrawn(who, in_order(chips), for_gm=secret))


class AddLegends(Move, frozen=True, tag="AddLegends"):
    gm_only = True
    change: int = 1

    def apply(self, play: Play) -> None:
        require_chips(play)
        pot = pot_of(play)
        if not 0 <= pot.legends + self.change <= MAX_BENNIES:
            raise Refusal(
                f"The pot has {pot.legends}, and must keep from 0 to {MAX_BENNIES} Legend chips."
            )
        pot.legends += self.change
        if self.change > 0:
            play.note(PotFact.LEGENDS_ADDED, number=self.change)
        play.note(PotFact.LEGENDS_LEFT, number=pot.legends, for_gm=True)
