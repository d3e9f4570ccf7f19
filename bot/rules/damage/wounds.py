"""Wounds: taking those that were not Soaked, reeling from them, and healing them."""

from collections.abc import Callable
from enum import Enum, auto

from bot.rules.basics.roll_plans import Mod
from bot.rules.content.conditions import Condition
from bot.rules.content.hooks import Hook
from bot.rules.damage.down import put_down
from bot.rules.damage.incapacitation import incapacitate
from bot.rules.damage.injury import injure, lift_healed
from bot.rules.engine.events import Event, Who
from bot.rules.engine.play import Play
from bot.rules.engine.view import View
from bot.rules.rolls.trait_rolls import check, plan_trait
from bot.rules.state.damage_steps import Blow, Jolt, Location, Step, Wounding
from bot.rules.state.figure import Figure, Health, Lasts, Wound
from bot.rules.status.effects import add_effect, condition, lose_hold


class DamageFact(Enum):
    SOAKED_ALL = auto()
    UNSTOPPABLE = auto()
    KNOCKED_OUT = auto()
    STAYS_AWAKE = auto()
    GOES_BERSERK = auto()
    KEEPS_CALM = auto()
    GRITTY = auto()


class Wounded(Event, frozen=True):
    """Wounds were taken, after any Soak."""

    who: Who
    taken: int
    total: int
    overwhelmed: bool
    wild: bool
    shaken: bool = True


class Healed(Event, frozen=True):
    who: Who
    wounds: int
    left: int


def wounds_that_count(view: View, figure: Figure, blow: Blow, wounds: int) -> int:
    """Of the Wounds left after any Soak, those that it takes. The Unstoppable take only one."""
    unstoppable = wounds > 1 and view.stats(figure).has(Hook.UNSTOPPABLE) and not blow.joker
    return 1 if unstoppable else wounds


def take_wounds(play: Play, figure: Figure, step: Wounding) -> list[Step]:
    """Apply the Wounds that were not Soaked."""
    blow, wounds = step.blow, step.left
    if figure.sheet.vehicle:
        return [Jolt(blow, wounds)]
    if not wounds:
        figure.shaken = False
        play.note(DamageFact.SOAKED_ALL, figure)
        return []
    if (wounds := wounds_that_count(play, figure, blow, wounds)) < step.left:
        play.note(DamageFact.UNSTOPPABLE, figure, number=wounds)

    overwhelmed = add_wounds(play, figure, wounds, blow) or not figure.standing
    total = len(figure.wounds)
    play.tell(Wounded(play.who(figure), wounds, total, overwhelmed, figure.wild, blow.shakes))
    if overwhelmed:
        if figure.standing and figure.wild:
            figure.shaken |= blow.shakes
            lose_hold(play, figure)
        return incapacitate(play, figure, blow)

    if play.table.settings.gritty_damage and figure.wild and not step.from_second_shaken:
        play.note(DamageFact.GRITTY, figure)
        injure(play, figure, Lasts.WOUNDS, called=blow.called, blow=blow.id)
    if blow.shakes:
        reel(play, figure, blow)
    return []


def reel(play: Play, figure: Figure, blow: Blow) -> None:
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
            add_effect(figure, condition(Condition.BERSERK))


def add_wounds(play: Play, figure: Figure, count: int, blow: Blow) -> bool:
    """Record as many as the figure can carry, and say whether there were more than that."""
    room = max(play.stats(figure).wound_limit - len(figure.wounds), 0)
    now = play.table.clock
    if room:
        figure.wounds += (Wound((blow.id,), now, blow.kinds),) * min(count, room)
    elif figure.wounds:
        *older, last = figure.wounds
        kinds = tuple(dict.fromkeys(last.kinds + blow.kinds))
        figure.wounds = (*older, Wound((*last.blows[-9:], blow.id), now, kinds))
    return count > room


def heal_wounds(
    play: Play, figure: Figure, count: int, eligible: Callable[[Wound], bool] = lambda wound: True
) -> int:
    """Heal the newest eligible Wounds, end their injuries, and say how many went."""
    places = [place for place, wound in enumerate(figure.wounds) if eligible(wound)][::-1][:count]
    if places:
        figure.wounds = tuple(w for place, w in enumerate(figure.wounds) if place not in places)
        play.tell(Healed(play.who(figure), len(places), len(figure.wounds)))
        lift_healed(play, figure)
    return len(places)
