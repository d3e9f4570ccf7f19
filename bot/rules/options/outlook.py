"""How an attack or a casting that is being put together would go, without rolling it."""

from contextlib import suppress

from msgspec.structs import replace

from bot.rules.attack.ammunition import OutOfShots
from bot.rules.attack.attack import Attack
from bot.rules.attack.engagement import Engagement
from bot.rules.attack.memory import likely_bearings
from bot.rules.attack.plan import AttackPlan
from bot.rules.basics.plan_odds import success_chances
from bot.rules.basics.refusal import Refusal
from bot.rules.basics.roll_plans import TraitPlan
from bot.rules.chases.maneuvers import Maneuver
from bot.rules.engine.missing import MissingNumber
from bot.rules.engine.objections import OutOfReach
from bot.rules.engine.play import Move
from bot.rules.engine.view import View
from bot.rules.powers.casting import CastPower, ready
from bot.rules.powers.declaring import Declared, declare
from bot.rules.state.figure import Figure


class Outlook:
    """For a move that is no attack, casting or maneuver, it has nothing to say."""

    def __init__(self, view: View, move: Move) -> None:
        self._view = view
        self._fray: Engagement | None = None
        self.plans: list[AttackPlan] = []
        """One for each attacker, unless a number is lacking."""
        self.refusal: Refusal | None = None
        self.casting: Declared | None = None
        self.roll: TraitPlan | None = None
        """A maneuver's."""
        try:
            if isinstance(move, Maneuver):
                self.roll = move.planned(view)[-1]
            elif isinstance(move, CastPower):
                self.casting = declare(view, move)
                self._fray = self.casting.fray
            elif isinstance(move, Attack) and move.target:
                self._fray = move.engagement(view)
            if fray := self._fray:
                self.plans = [fray.plan(view, each) for each in fray.attackers]
            if isinstance(move, CastPower):
                ready(view, move)
        except Refusal as refusal:
            self.refusal = refusal
            if isinstance(refusal, OutOfShots) and isinstance(move, Attack) and self._fray:
                move.show_ways_on(refusal, self._fray)

    @property
    def barred(self) -> bool:
        """Whether the move would be refused. One that lacks a number goes ahead, and asks."""
        return self.refusal is not None and not isinstance(self.refusal, MissingNumber)

    @property
    def falls_short(self) -> bool:
        """Whether the map has the target out of reach, of the attacker or of some of a group."""
        return isinstance(self.refusal, OutOfReach) or bool(self._fray and self._fray.far)

    def chance(self, target: Figure) -> float | None:
        """The chance that one attacker hits this target, if the viewer may know it."""
        view, fray = self._view, self._fray
        if fray is None or not view.actor.knows(view.who(target)):
            return None
        for plan in self.plans:
            if [target] * len(plan.target_plans) == [each.target for each in plan.target_plans]:
                return _chance(plan)
        ranged = any(not plan.wielded.melee for plan in self.plans)
        bearings = likely_bearings(view, fray.attackers, ranged=ranged) | fray.intent.bearings
        intent = replace(fray.intent, bearings=bearings, spot=None)
        alone = replace(fray, targets=[target], intent=intent, pairs=None)
        with suppress(Refusal):
            return _chance(alone.plan(view, fray.attackers[0]))
        return None


def _chance(plan: AttackPlan) -> float | None:
    """The chance of at least one hit. A template's is not the target's own, so it has none."""
    if plan.roll is None or plan.wielded.template:
        return None
    chances = success_chances(plan.roll, 1, ones_miss=plan.ones_stray)
    return sum(chance for levels, chance in chances.items() if any(levels))
