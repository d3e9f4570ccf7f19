"""Gathering events into passages, so that an outcome can be told before the rolls that led to it.

The rules report in the order of play: the Benny, the roll, the damage, the Wound. A passage holds
one such run. It is made of events that one audience may hear, so its shape gives nothing away.
"""

from collections.abc import Iterable

from msgspec.structs import replace

from bot.rules.actions.creative_combat import CreativeFact
from bot.rules.actions.grappling import GrappleFact
from bot.rules.actions.shoving import PushFact
from bot.rules.actions.support import SupportFact
from bot.rules.actions.tests_and_tricks import HinderFact
from bot.rules.actions.water_and_flame import ElementFact
from bot.rules.attack.events import AttackFact, Compared, Swung
from bot.rules.chases.maneuvers import ManeuverFact
from bot.rules.damage.down import HealthFact
from bot.rules.damage.fatigue import FatigueFact
from bot.rules.damage.incapacitation import FallFact
from bot.rules.damage.manual_damage import HarmFact
from bot.rules.damage.resolve import Damaged, Struck
from bot.rules.damage.shaken import ShakenFact
from bot.rules.damage.wounds import DamageFact, Healed, Wounded
from bot.rules.engine.events import Checked, Contested, Event, Noted, Rerolled, Threw, Who
from bot.rules.figures.joining import Joined
from bot.rules.hazards.fire import FireFact
from bot.rules.hazards.heart_attack import HeartFact
from bot.rules.hazards.poisoning import PoisonFact
from bot.rules.hazards.venom import VenomFact
from bot.rules.powers.affecting import AffectFact
from bot.rules.powers.casting import Cast
from bot.rules.powers.dispelling import DrainFact
from bot.rules.powers.flinging import FlingFact
from bot.rules.powers.healing import RemedyFact
from bot.rules.powers.lasting import LastingFact
from bot.rules.powers.maintaining import Running
from bot.rules.recovery.healing_skill import HealFact
from bot.rules.rolls.bennies import BennyFact
from bot.rules.status.effects import EffectFact, Gained
from bot.rules.turns.rounds import TurnFact
from bot.rules.vehicles.jolts import Jolted

SOAK = "Soak"

# Each of these sets holds facts, and kinds of event.
_PRICES = {
    *(BennyFact.SPENT, BennyFact.SPENT_FROM_POOL, BennyFact.FREE_REROLL, Rerolled),
    *(BennyFact.DUMB_LUCK, BennyFact.TO_THE_POOL),
    *(BennyFact.SPENT_CHIP, BennyFact.SPENT_CHIP_FROM_POOL, BennyFact.GM_DRAWS),
}
_CIRCUMSTANCES = {
    *HealFact,
    *(AttackFact.NO_VITALS, DamageFact.UNSTOPPABLE, HarmFact.CAP_WAIVED, FireFact.BURNS),
    *(GrappleFact.CRUSHES, PushFact.PUSHES, ElementFact.DOUSES, ElementFact.TORCHES),
}
_ENDINGS = {Wounded, Jolted, DamageFact.SOAKED_ALL}
_NEED_NO_ROLL = {*_ENDINGS, ShakenFact.SHRUGS_IT_OFF}
_RESULTS = {
    *(ManeuverFact.MOVES, ManeuverFact.BREAKS_FREE, ManeuverFact.ESCAPES),
    *(*_ENDINGS, Gained, Healed, Running, EffectFact.SHAKEN),
    *(*FallFact, *FatigueFact, *HeartFact, *SupportFact, *HinderFact, *GrappleFact, *ElementFact),
    *PushFact,
    *CreativeFact,
    *(Joined, *LastingFact, *AffectFact, *DrainFact, *FlingFact, *RemedyFact),
    *(*PoisonFact, *(set(VenomFact) - {VenomFact.IMMUNE, VenomFact.LEFT_TO_THE_TABLE})),
    *(HealthFact.DEAD, HealthFact.UP, HealthFact.OUT_FOR_HOURS),
    *(TurnFact.GOES_FIRST, TurnFact.GOES_AFTER, TurnFact.AT_ONCE),
}
DODGES = (AttackFact.CAUGHT, AttackFact.EVADES)


class Passage(Event, frozen=True, kw_only=True):
    circumstances: tuple[Event, ...] = ()
    """What was being attempted, and rules that bore on it."""
    prices: tuple[Event, ...] = ()
    """The Bennies that were spent on it, and the attempts that they replaced."""


class Strike(Passage, frozen=True):
    """One blow at one figure, as far as it has got: from the roll to hit to the Wounds."""

    who: Who
    aim: Swung | Compared | Checked | None = None
    """What settled whether it hit. A `Checked` is the figure's roll to get clear of a template."""
    damaged: Damaged | None = None
    struck: Struck | None = None
    soaks: tuple[Checked, ...] = ()
    ending: Event | None = None
    """The Wounds that were taken, or word that all were Soaked."""

    @property
    def compared(self) -> Compared | None:
        aim = self.aim.only if isinstance(self.aim, Swung) else self.aim
        return aim if isinstance(aim, Compared) else None

    @property
    def lands(self) -> bool:
        if isinstance(self.aim, Checked):
            return self.aim.verdict is AttackFact.CAUGHT
        return self.compared is None or self.compared.successes > 0


class Volley(Passage, frozen=True):
    """A roll to hit that has several dice or several targets. Each `Strike` follows it."""

    swung: Swung


class Attempt(Passage, frozen=True):
    """A trait roll, an opposed roll or a casting, with what came of it."""

    roll: Checked | Contested | None = None
    cast: Cast | None = None
    results: tuple[Event, ...] = ()


def gist(event: Event) -> object:
    """The fact of a note, and the kind of any other event."""
    return event.fact if isinstance(event, Noted | Threw) else type(event)


def passages(events: Iterable[Event]) -> list[Event]:
    """The events, with each run that makes a passage replaced by it."""
    told: list[Event] = []
    leading: list[Event] = []
    for event in events:
        if gist(event) in _PRICES or gist(event) in _CIRCUMSTANCES:
            leading.append(event)
            continue
        if passage := _continued(told[-1], event) if told else None:
            told[-1] = _with(passage, leading)
        elif passage := _opened(event):
            told.append(_with(passage, leading))
        else:
            told += [*leading, event]
        leading = []
    return told + leading


def _with(passage: Passage, leading: list[Event]) -> Passage:
    if not leading:
        return passage
    return replace(
        passage,
        circumstances=(*passage.circumstances, *(e for e in leading if gist(e) not in _PRICES)),
        prices=(*passage.prices, *(e for e in leading if gist(e) in _PRICES)),
    )


def _opened(event: Event) -> Passage | None:
    match event:
        case Swung():
            return Strike(event.only.who, event) if event.only else Volley(event)
        case Compared():
            return Strike(event.who, event)
        case Checked() if event.verdict in DODGES:
            return Strike(event.who, event)
        case Damaged():
            return Strike(event.who, damaged=event)
        case Struck():
            return Strike(event.who, struck=event)
        case Checked() | Contested():
            return Attempt(event)
        case Cast():
            return Attempt(cast=event)
    return Attempt(results=(event,)) if gist(event) in _NEED_NO_ROLL else None


def _continued(last: Event, event: Event) -> Passage | None:
    if isinstance(last, Strike):
        return _struck_further(last, event)
    if isinstance(last, Attempt):
        if last.cast and last.roll is None and isinstance(event, Checked):
            return replace(last, roll=event)
        if last.roll and gist(event) in _RESULTS:
            return replace(last, results=(*last.results, event))
    return None


def _struck_further(strike: Strike, event: Event) -> Strike | None:
    who = getattr(event, "who", None)
    if strike.ending or who is None or who.id != strike.who.id:
        return None
    if strike.struck:
        if not (strike.struck.impact.wounds or isinstance(event, Jolted)):
            return None
        if isinstance(event, Checked) and event.reason == SOAK:
            return replace(strike, soaks=(*strike.soaks, event))
        return replace(strike, ending=event) if gist(event) in _ENDINGS else None
    if strike.damaged:
        lands_now = isinstance(event, Struck) and not strike.damaged.queued
        return replace(strike, struck=event) if lands_now else None
    return replace(strike, damaged=event) if isinstance(event, Damaged) and strike.lands else None
