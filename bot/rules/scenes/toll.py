"""What danger costs a hero in a Quick Encounter or a Mass Battle."""

from enum import Enum, auto

from bot.rules.attack.firing import printed_rate
from bot.rules.basics.sheet import Die, Weapon
from bot.rules.damage.fatigue import tire
from bot.rules.damage.resolve import deal_outright
from bot.rules.engine.play import Play
from bot.rules.powers.arcane_skills import own_arcane_skill
from bot.rules.powers.points import points_left, spend
from bot.rules.state.active_power import ARCANE_SKILLS
from bot.rules.state.damage_steps import Blow
from bot.rules.state.figure import Figure
from bot.rules.state.scene import Entry
from bot.rules.state.vehicle import CRASH

BRUISES = "bumps and bruises"
SUMMED_UP = Blow(shakes=False)
_BATTERED = Blow(kinds=(CRASH,), heavy=True)
"""As a crash, since the roll that failed was already the one for control."""


class TollFact(Enum):
    UNHURT = auto()
    BRUISED = auto()
    MAULED = auto()
    POINTS = auto()
    BURSTS = auto()
    BULLETS = auto()


def bruise(play: Play, figure: Figure) -> None:
    play.note(TollFact.BRUISED, figure)
    tire(play, figure, BRUISES)


def endanger(
    play: Play,
    figure: Figure,
    entry: Entry,
    *,
    worse_by: int = 0,
    vehicle: Figure | None = None,
    spared: bool = False,
) -> None:
    """Harm a hero according to how a dangerous roll went.

    A raise is unhurt, a success Bruised, a failure a Wound and a critical failure d4 of them.

    The `vehicle` that the figure drives takes the Wounds too, or alone if the figure is `spared`.
    """
    if entry.successes > 1:
        play.note(TollFact.UNHURT, figure)
        return
    if entry.successes:
        bruise(play, figure)
        return
    wounds = 1
    if entry.critical:
        code = str(Die(4, worse_by))
        wounds = play.throw(TollFact.MAULED, figure, 4, plus=worse_by, code=code)
    if not (vehicle and spared):
        deal_outright(play, figure, wounds, SUMMED_UP)
    if vehicle:
        deal_outright(play, vehicle, wounds, _BATTERED)


def is_arcane(figure: Figure, trait: str) -> bool:
    return trait in ARCANE_SKILLS or trait == own_arcane_skill(figure)


def use_supplies(play: Play, figure: Figure, trait: str) -> int:
    """Take a caster's Power Points, or count a shooter's bullets and return their number."""
    left = points_left(figure)
    if is_arcane(figure, trait) and left and not play.table.settings.no_power_points:
        spend(play, figure, min(play.throw(TollFact.POINTS, figure, 6, 6, 6), left))
    gun = _gun(figure) if trait == "shooting" else None
    if gun is None:
        return 0
    rate = printed_rate(gun)
    bullets = play.book.guns.bullets_used(rate, rate) * play.throw(TollFact.BURSTS, figure, 6, 6)
    play.note(TollFact.BULLETS, figure, number=bullets, weapon=gun.title)
    return bullets


def _gun(figure: Figure) -> Weapon | None:
    guns = [each for each in figure.body.weapons if each.range and not each.damage.strength]
    return max(guns, key=lambda gun: gun.title == figure.wielding, default=None)
