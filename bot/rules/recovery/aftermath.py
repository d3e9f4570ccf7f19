"""What becomes of the Extras who fell, once the fight is over."""

from enum import Enum, auto
from typing import NamedTuple

from bot.rules.damage.down import put_down
from bot.rules.engine.events import Event, Groups, Who
from bot.rules.engine.play import Play
from bot.rules.recovery.natural_healing import has_vigor
from bot.rules.recovery.regeneration import regenerates
from bot.rules.recovery.treatment import felled
from bot.rules.rolls.trait_rolls import plan_trait
from bot.rules.state.figure import Figure, Health, Timer


class Fate(Enum):
    DEAD = auto()
    ALIVE = auto()
    SCRATCHED = auto()


class Casualty(NamedTuple):
    who: Who
    total: int
    fate: Fate


class Aftermath(Event, frozen=True):
    casualties: tuple[Casualty, ...]

    @property
    def subjects(self) -> Groups:
        return [[each.who for each in self.casualties]]


def fight_ends(play: Play, figures: list[Figure]) -> None:
    casualties = []
    for figure in figures:
        down = felled(figure)
        if figure.wild or down is None or down.health is not Health.INCAPACITATED:
            continue
        # One who lies hurt from an earlier fight has already lived through that fall.
        if figure.timers.get(Timer.AFTERMATH) == down.at:
            continue
        if has_vigor(play, figure) and not regenerates(play, figure):
            figure.timers[Timer.AFTERMATH] = down.at
            casualty = _settle(play, figure)
            # A unit's fallen are summed up with the unit.
            casualties += [] if figure.unit else [casualty]
    if casualties:
        play.tell(Aftermath(tuple(casualties)))


def _settle(play: Play, figure: Figure) -> Casualty:
    # Not a roll of the fight: no Benny takes it back, and it cannot be the fight's best.
    roll = plan_trait(play, figure, "vigor").roll(play.dice(figure, play.key(figure, "aftermath")))
    fate = Fate.ALIVE
    if not roll.successes:
        fate = Fate.DEAD
        put_down(play, figure, Health.DEAD, figure.down.blow if figure.down else None)
    elif roll.successes > 1 and play.book.medicine.scratched_on_a_raise:
        fate, figure.down = Fate.SCRATCHED, None
    return Casualty(play.who(figure), roll.total, fate)
