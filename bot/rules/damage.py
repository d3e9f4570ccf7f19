"""A blow's way through a figure's queue: Toughness, Soak, Wounds, Incapacitation."""

from enum import Enum, auto

from msgspec.structs import replace

from bot.rules.bennies import can_pay, can_spare, pay
from bot.rules.checks import check, may_reroll, plan_trait, reroll, roll_damage, roll_trait
from bot.rules.conditions import Condition
from bot.rules.dice import DamagePlan, DamageRoll, Mod, TraitPlan
from bot.rules.effects import condition, lose_hold, put
from bot.rules.events import Checked, Event, Who
from bot.rules.figure import Figure, Health, Lasts
from bot.rules.health import add_wounds, put_down
from bot.rules.hint import Hint
from bot.rules.hooks import Hook
from bot.rules.impact import Defence, Impact, defence_of
from bot.rules.incapacitation import face, fall
from bot.rules.injury import injure
from bot.rules.play import Play, Retake
from bot.rules.refusal import Refusal
from bot.rules.steps import Blow, Location, Peril, Step, Wounding
from bot.rules.view import View

MAX_QUEUE = 100


class DamageFact(Enum):
    SOAKED_ALL = auto()
    UNSTOPPABLE = auto()
    KNOCKED_OUT = auto()
    STAYS_AWAKE = auto()
    GOES_BERSERK = auto()
    KEEPS_CALM = auto()
    GRITTY = auto()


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


class Wounded(Event, frozen=True):
    """Wounds were taken, after any Soak."""

    who: Who
    taken: int
    total: int
    overwhelmed: bool
    wild: bool


def hurt(
    play: Play, figure: Figure, plan: DamagePlan, blow: Blow, by: Figure | None = None
) -> None:
    """Roll damage, and take it as far as it goes without a choice."""
    if len(figure.queue) >= MAX_QUEUE:
        raise Refusal(
            f"{figure.name} has {MAX_QUEUE} hits waiting. Settle those first.", Hint("soak")
        )
    defence_of(play, figure, blow)
    roll = roll_damage(play, by, figure, plan)
    source = play.who(by) if by else None
    play.tell(Damaged(play.who(figure), source, roll, bool(figure.queue), blow.area))
    enqueue(play, figure, replace(blow, damage=roll.total, id=play.table.new_id()))


def enqueue(play: Play, figure: Figure, *steps: Step) -> None:
    figure.queue += steps
    resume(play, figure)


def resume(play: Play, figure: Figure) -> None:
    while figure.queue and not figure.waiting:
        step, figure.queue = figure.queue[0], figure.queue[1:]
        match step:
            case Blow():
                following = _land(play, figure, step)
            case Wounding():
                following = _offer_soak(play, figure, step)
            case Peril():
                following = face(play, figure, step)
        figure.queue = (*following, *figure.queue)


def _land(play: Play, figure: Figure, blow: Blow) -> list[Step]:
    defence = defence_of(play, figure, blow)
    impact = defence.against(blow.damage, shaken=figure.shaken)
    play.tell(Struck(play.who(figure), blow, defence, impact, figure.standing))
    if impact.wounds:
        return [Wounding(blow, impact.wounds, impact.from_second_shaken)]
    if impact.shakes and figure.standing:
        _reel(play, figure, blow)
    return []


def soak_plan(view: View, figure: Figure) -> TraitPlan:
    return plan_trait(view, figure, "vigor", Hook.SOAK)


def _offer_soak(play: Play, figure: Figure, step: Wounding) -> list[Step]:
    if figure.dead:
        return take(play, figure, step)
    if figure.bennies and not figure.orders.soak:
        return [replace(step, asked=play.stamp)]
    if figure.orders.soak and can_spare(figure):
        step = soak(play, figure, step)

    key = play.key(figure, "soak")
    for _ in range(play.tape.bennies.get(key, 0)):
        step = soak(play, figure, step)
    if may_soak(play, step) and can_pay(play, figure):
        play.retakes.append(Retake(key, play.who(figure), "Soak", soak=True))
    return take(play, figure, step)


def may_soak(play: Play, step: Wounding) -> bool:
    return step.left > 0 and (step.best is None or may_reroll(play, step.best))


def soak(play: Play, figure: Figure, step: Wounding) -> Wounding:
    """Pay for a Soak roll, or for a reroll of it."""
    if step.best:
        roll = reroll(play, figure, step.best, play.key(figure, "soak again"))
    else:
        plan = soak_plan(play, figure)
        pay(play, figure)
        roll = roll_trait(play, figure, plan, retake=False)
    play.tell(Checked(play.who(figure), roll, "Soak"))
    return replace(step, best=roll)


def wounds_that_count(view: View, figure: Figure, blow: Blow, wounds: int) -> int:
    """Of the Wounds left after any Soak, those that it takes. The Unstoppable take only one."""
    unstoppable = wounds > 1 and view.stats(figure).has(Hook.UNSTOPPABLE) and not blow.joker
    return 1 if unstoppable else wounds


def take(play: Play, figure: Figure, step: Wounding) -> list[Step]:
    """Apply the Wounds that were not Soaked."""
    blow, wounds = step.blow, step.left
    if not wounds:
        figure.shaken = False
        play.note(DamageFact.SOAKED_ALL, figure)
        return []
    if (wounds := wounds_that_count(play, figure, blow, wounds)) < step.left:
        play.note(DamageFact.UNSTOPPABLE, figure)

    overwhelmed = add_wounds(play, figure, wounds, blow) or not figure.standing
    play.tell(Wounded(play.who(figure), wounds, len(figure.wounds), overwhelmed, figure.wild))
    if overwhelmed:
        if figure.standing and figure.wild:
            figure.shaken = True
            lose_hold(play, figure)
        return fall(play, figure, blow)

    if play.table.settings.gritty_damage and figure.wild and not step.from_second_shaken:
        play.note(DamageFact.GRITTY, figure)
        injure(play, figure, Lasts.WOUNDS, called=blow.called, blow=blow.id)
    _reel(play, figure, blow)
    return []


def _reel(play: Play, figure: Figure, blow: Blow) -> None:
    """Shake a figure that damage has left standing, and roll for any knockout or Berserk rage."""
    figure.shaken = True
    lose_hold(play, figure)
    if blow.knockout:
        head = Mod("Head", -2 if blow.called is Location.HEAD else 0)
        plan = plan_trait(play, figure, "vigor", Hook.KNOCKOUT, mods=[head])
        verdicts = (DamageFact.KNOCKED_OUT, DamageFact.STAYS_AWAKE)
        if not check(play, figure, plan, "The Drop", *verdicts).successes:
            put_down(play, figure, Health.UNCONSCIOUS, blow, hours=1)
            return
    if play.stats(figure).has(Hook.RAGES) and not figure.has(Condition.BERSERK):
        verdicts = (DamageFact.GOES_BERSERK, DamageFact.KEEPS_CALM)
        plan = plan_trait(play, figure, "smarts")
        if not check(play, figure, plan, "Berserk", *verdicts).successes:
            put(figure, condition(Condition.BERSERK))
