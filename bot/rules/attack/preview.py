"""The odds of an attack and of its alternatives, from the plans that the dice would follow."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from contextlib import suppress
from functools import lru_cache
from typing import ClassVar, NamedTuple

from msgspec.structs import replace

from bot.rules.attack.attack import Attack
from bot.rules.attack.engagement import engage
from bot.rules.attack.firing import MAX_SHOTS
from bot.rules.attack.heading import map_rules
from bot.rules.attack.intent import Called, Intent, Maneuver
from bot.rules.attack.plan import AttackPlan
from bot.rules.attack.situation import BURST, DOUBLE_TAP
from bot.rules.attack.suppression import chance_of_a_hit
from bot.rules.attack.target_plan import Escape
from bot.rules.attack.template_aiming import foreseen
from bot.rules.attack.to_hit import parried
from bot.rules.attack.weapons import has_two_barrels
from bot.rules.basics.plan_odds import chance_of_reaching, damage_chances, success_chances
from bot.rules.basics.record import Value
from bot.rules.basics.refusal import Refusal
from bot.rules.basics.roll_plans import RAISE, DamagePlan, TraitPlan
from bot.rules.basics.sheet import Tag
from bot.rules.content.features import AttackEdge
from bot.rules.content.hooks import Hook
from bot.rules.damage.toughness import Defence, defence_of
from bot.rules.damage.wounds import wounds_that_count
from bot.rules.engine.events import Event, Who
from bot.rules.engine.figure_lookup import only
from bot.rules.engine.play import Move, Play
from bot.rules.engine.view import View

MOST_WOUNDS_SHOWN = 4
MAX_FACES = 5000
"""On all of the damage dice together, which is what the work of a preview grows with."""
_LIKELY_TOTALS = 80
"""How far above its least a trait roll is followed. Beyond lies less than a millionth."""


class Prospect(Value, frozen=True):
    """What one way of attacking would come to, before any Soak."""

    label: str
    miss: float
    no_effect: float
    shaken: float
    wounds: tuple[float, ...]
    """Of one Wound, two and so on. The last is that many or more."""
    out: float
    """Of more Wounds than the target can carry."""


class Previewed(Event, frozen=True):
    who: Who
    target: Who
    weapon: str
    roll: TraitPlan | None
    parried: bool
    prospects: tuple[Prospect, ...]
    rules: tuple[str, ...] = ()
    others: tuple[Who, ...] = ()
    """Those whom the map says that it would find too."""


class PreviewAttack(Move, frozen=True, tag="PreviewAttack"):
    """Show the odds of an attack and of its alternatives, without rolling.

    Of a group, it shows the first attacker's chances with the gang up that the rest give.
    """

    private: ClassVar[bool] = True
    slow: ClassVar[bool] = True

    attack: Attack

    def apply(self, play: Play) -> None:
        fray = self.attack.engagement(play)
        found = fray.targets
        if spot := fray.intent.spot:
            found = [e for e in found if e.id == spot.figure or foreseen(play, [e])]
        if not found:
            raise Refusal("Nobody in sight would be caught there, so there are no odds to give.")
        target = found[0] if spot else only(found)
        if not play.actor.knows(play.who(target)):
            raise Refusal(f"The GM keeps {target.name}'s numbers hidden, so its odds are too.")

        asked = fray.plan(play, fray.attackers[0], target)
        if sum(asked.target_plans[0].damage.dice) > MAX_FACES:
            raise Refusal(f"A preview is limited to damage dice with {MAX_FACES:,} faces in all.")
        plans: dict[str, AttackPlan] = {}
        named = [*fray.attackers, *fray.idle, *fray.far]
        for label, intent in _alternatives(play, replace(fray.intent, maneuver=None), asked):
            with suppress(Refusal):
                engaged = engage(play, named, self.attack.target, intent)
                other = engaged.plan(play, asked.attacker, target)
                if other.wielded == asked.wielded and other not in plans.values():
                    forced = other.intent.maneuver is Maneuver.WILD and not plans
                    plans["Wild" if forced else label] = other
        plans = plans or {"Plain": asked}

        prospects = tuple(prospect(play, label, plan) for label, plan in plans.items())
        roll, weapon = next(iter(plans.values())).roll, asked.wielded.weapon.name
        who, whom = play.who(asked.attacker), play.who(target)
        by_parry, others = parried(asked.wielded, asked.intent), map(play.who, found[1:])
        measured = tuple(map_rules(asked))
        play.tell(Previewed(who, whom, weapon, roll, by_parry, prospects, measured, tuple(others)))


def _alternatives(view: View, plain: Intent, asked: AttackPlan) -> Iterator[tuple[str, Intent]]:
    weapon, situation = asked.wielded.weapon, plain.situation
    if asked.wielded.melee and not asked.intent.situation.adjacent and not weapon.damage.strength:
        # Bare dice were taken for a blade because of the maneuver, and must stay one without it.
        plain = replace(plain, situation=replace(situation, adjacent=True))
    yield "Plain", plain
    if asked.wielded.melee:
        yield "Wild", replace(plain, maneuver=Maneuver.WILD)
        yield "Desperate +2", replace(plain, maneuver=Maneuver.DESPERATE_2)
        yield "Desperate +4", replace(plain, maneuver=Maneuver.DESPERATE_4)
        yield "Frenzy", replace(plain, edge=plain.edge or AttackEdge.FRENZY)
        return
    yield "Head shot", replace(plain, called=plain.called or Called.HEAD)
    if weapon.rof > 1:
        yield "Full auto", replace(plain, shots=plain.shots or min(weapon.rof, MAX_SHOTS))
    if has_two_barrels(weapon):
        yield "Both barrels", replace(plain, situation=replace(situation, barrels=True))
    if weapon.has(Tag.DOUBLE_TAP) or view.book.guns.bursts_are_earned:
        yield "Double tap", replace(plain, situation=replace(situation, rounds=DOUBLE_TAP))
    if weapon.has(Tag.BURST):
        yield "Three-round burst", replace(plain, situation=replace(situation, rounds=BURST))


class _Sofar(NamedTuple):
    """What an attack's hits have done."""

    hit: bool = False
    shaken: bool = False
    wounds: int = 0


def prospect(view: View, label: str, plan: AttackPlan) -> Prospect:
    """The chance of each outcome of a plan that has one target."""
    target = plan.target_plans[0].target
    room = view.stats(target).wound_limit - len(target.wounds) if target.standing else 0
    ends: dict[_Sofar, float] = defaultdict(float)
    after: dict[tuple[int, ...], Mapping[_Sofar, float]] = {(): {_Sofar(): 1.0}}
    for levels, chance in _hit_chances(plan).items():
        hits = tuple(filter(None, levels))
        for count, level in enumerate(hits):
            if hits[: count + 1] not in after:
                after[hits[: count + 1]] = _after_hit(view, plan, level, after[hits[:count]], room)
        for state, weight in after[hits].items():
            ends[state] += weight * chance

    by_wounds = [0.0] * (MOST_WOUNDS_SHOWN + 1)
    for state, weight in ends.items():
        by_wounds[min(state.wounds, MOST_WOUNDS_SHOWN)] += weight
    return Prospect(
        label,
        miss=ends[_Sofar()],
        no_effect=ends[_Sofar(hit=True)],
        shaken=ends[_Sofar(hit=True, shaken=True)],
        wounds=tuple(by_wounds[1:]),
        out=sum(weight for state, weight in ends.items() if state.wounds > room),
    )


def _after_hit(
    view: View, plan: AttackPlan, level: int, before: Mapping[_Sofar, float], room: int
) -> dict[_Sofar, float]:
    target_plan = plan.target_plans[0]
    target, stats = target_plan.target, view.stats(target_plan.target)
    defence = defence_of(view, target, target_plan.blow)
    enough = max(room + 1, MOST_WOUNDS_SHOWN)
    most = wounds_that_count(view, target, target_plan.blow, enough)
    falls_for_good = not (target.wild or stats.has(Hook.FAST_REGENERATION))

    after: dict[_Sofar, float] = defaultdict(float)
    for state, weight in before.items():
        if state.wounds >= enough or (falls_for_good and state.wounds > room):
            after[state] += weight
            continue
        damage = plan.damage(target_plan, level, first=not state.hit)
        impacts = _impacts(damage, defence, target.shaken or state.shaken, min(most, enough))
        for (shakes, taken), chance in impacts.items():
            wounds = min(state.wounds + taken, enough)
            after[_Sofar(True, state.shaken or shakes, wounds)] += weight * chance
    return after


@lru_cache(maxsize=64)
def _impacts(
    damage: DamagePlan, defence: Defence, shaken: bool, most: int
) -> Mapping[tuple[bool, int], float]:
    """The chance that one blow Shakes or not, with each number of Wounds up to `most`."""
    chances: dict[tuple[bool, int], float] = defaultdict(float)
    for total, chance in damage_chances(damage).items():
        impact = defence.against(total, shaken=shaken)
        chances[impact.shakes, min(impact.wounds, most)] += chance
    return chances


def _hit_chances(plan: AttackPlan) -> Mapping[tuple[int, ...], float]:
    """The chance of each list of misses (0), hits (1) and hits with a raise (2)."""
    roll, dodge = plan.roll, plan.target_plans[0].dodge
    if plan.escape is Escape.SUPPRESSION:
        hit = chance_of_a_hit(plan)
        return {(0,): 1 - hit, (1,): hit}
    if roll and plan.escape is Escape.OPPOSED:
        hit, raised = (_beats(roll, dodge, by) for by in (0, RAISE))
        return {(0,): 1 - hit, (1,): hit - raised, (2,): raised}

    lands: Mapping[tuple[int, ...], float] = {(1,): 1.0}
    if roll:
        lands = success_chances(roll, 2, ones_miss=plan.ones_stray)
    if dodge is None:
        return lands
    caught = 1 - chance_of_reaching(dodge, 1)
    return {(): 1 - caught} | {levels: chance * caught for levels, chance in lands.items()}


def _beats(roll: TraitPlan, dodge: TraitPlan | None, by: int) -> float:
    """The chance that `roll` matches `dodge` and so much more, or that only `dodge` fumbles."""

    def reaching(plan: TraitPlan, total: int) -> float:
        return chance_of_reaching(replace(plan, target=total), 1)

    if dodge is None:
        return reaching(roll, roll.target + by if by else roll.bonus)
    totals = range(dodge.bonus + 1, dodge.bonus + _LIKELY_TOTALS)
    at_least = [reaching(dodge, total) for total in totals]
    fumbled = (1 - at_least[0]) * reaching(roll, totals[0] + by if by else roll.bonus)
    steps = zip(totals, at_least, at_least[1:], strict=False)
    return fumbled + sum((here - above) * reaching(roll, t + by) for t, here, above in steps)
