"""A blow's way through a figure's queue: Toughness, Soak, Wounds, Incapacitation."""

from enum import Enum, auto

from msgspec.structs import replace

from bot.rules.basics.hint import Hint
from bot.rules.basics.refusal import Refusal
from bot.rules.basics.roll_plans import RAISE, DamagePlan, DamageRoll, Mod, added
from bot.rules.basics.sheet import Damage
from bot.rules.content.damage_kinds import WEAKNESS
from bot.rules.damage.incapacitation import roll_peril
from bot.rules.damage.soak import offer_soak
from bot.rules.damage.toughness import Defence, Impact, Shield, defence_of, require_toughness
from bot.rules.damage.wounds import reel
from bot.rules.engine.events import Event, Who
from bot.rules.engine.moment import Moment
from bot.rules.engine.play import Play
from bot.rules.rolls.damage_rolls import roll_damage
from bot.rules.state.damage_steps import Blow, Jolt, Peril, Step, Wounding
from bot.rules.state.figure import Figure

MAX_QUEUE = 100
MOST_SEVERED = 99
MAX_DICE = 2000
"""Of damage that is dealt by hand or by a unit, in one command and before any aces."""
MAX_HARMED = 100
"""Figures that one command harms by hand or by a sudden hazard. It is as many as a unit has."""


class OutrightFact(Enum):
    QUEUED = auto()
    NO_DISRUPTION = auto()


class LimbFact(Enum):
    SEVERED = auto()


class Damaged(Event, frozen=True):
    """Damage was rolled. If the victim is waiting on an earlier choice, it is `queued`."""

    who: Who
    source: Who | None
    roll: DamageRoll
    queued: bool
    area: bool = False


class Struck(Event, frozen=True):
    who: Who
    blow: Blow
    defence: Defence
    impact: Impact
    standing: bool = True


def deal_damage(
    play: Play,
    figure: Figure,
    plan: DamagePlan,
    blow: Blow,
    by: Figure | None = None,
    *,
    meant: Figure | None = None,
    halved_by: str = "",
) -> None:
    """Roll damage, and take it as far as it goes without a choice.

    A blow that was `meant` for another keeps the dice that it had against him.
    """
    _require_room(figure)
    require_toughness(play, figure, blow)
    roll = roll_damage(play, by, meant or figure, plan)
    if halved_by:
        half = Mod(f"{halved_by} halves it", roll.total // 2 - roll.total)
        roll = replace(roll, plan=roll.plan.plus(half))
    source = play.who(by) if by else None
    play.tell(Damaged(play.who(figure), source, roll, bool(figure.queue), blow.area))
    if figure.sheet.vehicle:
        blow = replace(blow, code=Damage(plan.sides, plan.bonus + added(plan.mods)))
    enqueue(play, figure, replace(blow, damage=roll.total, id=play.table.new_id()))


def deal_outright(play: Play, figure: Figure, wounds: int, blow: Blow) -> None:
    """Deal a hit whose outcome is given: so many Wounds, or with none Shaken."""
    _require_room(figure)
    if figure.queue:
        play.note(OutrightFact.QUEUED, figure)
    # It is set against a Toughness of 0, so each raise is a Wound.
    blow = replace(blow, damage=RAISE * wounds, outright=wounds, id=play.table.new_id())
    enqueue(play, figure, blow)


def require_few(victims: int) -> None:
    """Refuse, before the first die is thrown, to harm more figures than one command may."""
    if victims > MAX_HARMED:
        raise Refusal(
            f"That is {victims} figures, and one command is limited to harming {MAX_HARMED}. "
            f"Name them in parts, such as “Orc 1-{MAX_HARMED}”."
        )


def require_affordable(dice: int) -> None:
    """Refuse, before the first is thrown, more dice than one command may have."""
    if dice > MAX_DICE:
        raise Refusal(
            f"That is {dice:,} damage dice, and one command is limited to {MAX_DICE:,}. "
            "Split it between commands."
        )


def _require_room(figure: Figure) -> None:
    if len(figure.queue) >= MAX_QUEUE:
        raise Refusal(
            f"{figure.name} has {MAX_QUEUE} hits waiting. Settle those first.", Hint("soak")
        )


def enqueue(play: Play, figure: Figure, *steps: Step) -> None:
    figure.queue += steps
    resume(play, figure)


def resume(play: Play, figure: Figure) -> None:
    while figure.queue and not figure.waiting:
        step = figure.queue[0]
        if isinstance(step, Jolt):
            play.reach(Moment.JOLTED, [figure])
            continue
        figure.queue = figure.queue[1:]
        match step:
            case Blow():
                following = _land(play, figure, step)
            case Wounding():
                following = offer_soak(play, figure, step)
            case Peril():
                following = roll_peril(play, figure, step)
        figure.queue = (*following, *figure.queue)


def _land(play: Play, figure: Figure, blow: Blow) -> list[Step]:
    defence = defence_of(play, figure, blow)
    if defence.passed and WEAKNESS not in blow.kinds:
        blow = replace(blow, kinds=(*blow.kinds, WEAKNESS))
    impact = defence.against(blow.damage, shaken=figure.shaken and blow.shakes)
    if not blow.shakes:
        impact = replace(impact, shakes=False)
    play.tell(Struck(play.who(figure), blow, defence, impact, figure.standing))
    if impact.shield is Shield.TENTACLE:
        figure.severed = min(figure.severed + 1, MOST_SEVERED)
        play.note(LimbFact.SEVERED, figure)
    if impact.wounds:
        return [Wounding(blow, impact.wounds, impact.from_second_shaken)]
    if impact.shakes and figure.standing:
        if figure.sheet.vehicle:
            return [Jolt(blow)]
        reel(play, figure, blow)
    return []
