"""The price and the odds of a casting, without rolling it."""

from typing import ClassVar

from msgspec.structs import replace

from bot.rules.attack.plan import AttackPlan
from bot.rules.attack.preview import MAX_FACES, Previewed, prospect
from bot.rules.basics.plan_odds import chance_of_reaching
from bot.rules.basics.roll_plans import RAISE, TARGET, Mod, TraitPlan, successes
from bot.rules.content.hooks import Hook
from bot.rules.content.power_rules import Aim, Feat
from bot.rules.engine.events import Event, Who
from bot.rules.engine.play import Move, Play
from bot.rules.engine.view import View
from bot.rules.powers.casting import CastPower, ready
from bot.rules.powers.declaring import Declared
from bot.rules.powers.resisting import plan_resistance
from bot.rules.powers.subjects import is_willing
from bot.rules.powers.touching import plan_touch
from bot.rules.state.figure import Figure
from bot.rules.state.working import Threat, Working

MOST_TARGETS_SHOWN = 6
_LIKELY_TOTALS = 60
"""How far a casting roll is followed above a success. Beyond lies less than a millionth."""


class CastPreviewed(Event, frozen=True):
    who: Who
    name: str
    price: tuple[Mod, ...]
    roll: TraitPlan
    works: float
    raised: float
    takes_hold: tuple[tuple[Who, float], ...] = ()
    """For each target that may resist, the chance that the power works and gets past that."""


class PreviewCast(Move, frozen=True, tag="PreviewCast"):
    private: ClassVar[bool] = True
    slow: ClassVar[bool] = True

    casting: CastPower

    def apply(self, play: Play) -> None:
        declared = ready(play, self.casting)
        roll, rule = declared.roll, declared.rule
        known = [each for each in declared.targets if play.actor.knows(play.who(each))]
        resisting = known if rule.resist and not (declared.fray or declared.aim.subjects) else []
        play.tell(
            CastPreviewed(
                play.who(declared.caster),
                rule.name,
                declared.price,
                roll,
                chance_of_reaching(roll, 1),
                chance_of_reaching(roll, 2),
                tuple(
                    (play.who(each), _takes_hold(play, declared, each))
                    for each in resisting[:MOST_TARGETS_SHOWN]
                ),
            )
        )
        if declared.fray and known and known == declared.targets:
            _tell_blow(play, declared.fray.plan(play, declared.caster))


def _tell_blow(play: Play, plan: AttackPlan) -> None:
    """Tell what an attack would do to its first target."""
    first = plan.target_plans[0]
    alone = plan.wielded.template or all(each.target is first.target for each in plan.target_plans)
    if alone and sum(first.damage.dice) <= MAX_FACES:
        who, whom, name = play.who(plan.attacker), play.who(first.target), plan.wielded.weapon.name
        play.tell(
            Previewed(who, whom, name, plan.roll, first.parried, (prospect(play, "Plain", plan),))
        )


def _takes_hold(view: View, declared: Declared, target: Figure) -> float:
    rule, caster, stats = declared.rule, declared.caster, view.stats(target)
    willing = is_willing(rule, caster, target)
    if rule.feat is Feat.FRIGHTEN and stats.has(Hook.FEARLESS):
        return 0.0
    wards = stats.mods(Hook.CAST_AT) if rule.aimed_at is Aim.FOE or not willing else []
    roll = declared.roll.plus(*wards)
    if willing or not target.standing:
        return chance_of_reaching(roll, 1)

    working = Working(0, caster.id, rule, roll.trait, 0)
    opposed = rule.resist and rule.resist.opposed
    totals = range(TARGET, TARGET + _LIKELY_TOTALS) if opposed else (TARGET, TARGET + RAISE)
    at_least = [chance_of_reaching(replace(roll, target=total), 1) for total in totals]
    chance = 0.0
    for total, here, above in zip(totals, at_least, [*at_least[1:], 0.0], strict=True):
        threat = Threat(working, target.id, target.id, total, successes(total))
        chance += (here - above) * (
            1 - chance_of_reaching(plan_resistance(view, threat, target), 1)
        )
    if rule.touch:
        chance *= chance_of_reaching(plan_touch(view, caster, target), 1)
    return chance
