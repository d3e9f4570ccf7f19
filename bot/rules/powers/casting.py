"""Casting a power: the arcane roll, what it does, what it costs, and backlash."""

from enum import Enum, auto

from msgspec.structs import replace

from bot.rules.attack.attack import Engagement, make_attack
from bot.rules.basics.hint import Hint
from bot.rules.basics.refusal import Refusal
from bot.rules.basics.roll_plans import TraitRoll
from bot.rules.content.hooks import Hook
from bot.rules.content.power_rules import Aim, PowerRule
from bot.rules.damage.fatigue import tire
from bot.rules.engine import figure_lookup
from bot.rules.engine.events import Checked, Event, Who
from bot.rules.engine.play import Play
from bot.rules.powers import maintaining
from bot.rules.powers.casting_options import Casting
from bot.rules.powers.declaring import MAGES_SKILL, Declared, declare
from bot.rules.powers.healing import cure, require_curable
from bot.rules.powers.lasting import take_hold
from bot.rules.powers.points import require_points, spend
from bot.rules.powers.saved import remember
from bot.rules.rolls.trait_and_damage import check, margin, plan_trait, roll_trait
from bot.rules.rolls.wards import warded
from bot.rules.state.figure import Figure
from bot.rules.state.turn import Action
from bot.rules.state.working import Working
from bot.rules.status import action_economy, effects
from bot.rules.status.action_economy import fit_to_act
from bot.rules.status.narration import checked_note, narrate

MAX_RUNNING = 10


class CastFact(Enum):
    RESISTS = auto()
    SUCCUMBS = auto()
    BACKLASH = auto()
    CRITICAL_BACKLASH = auto()


class Cast(Event, frozen=True):
    """The heading of a casting. Each audience is told only of the targets that it knows."""

    who: Who
    name: str
    targets: tuple[Who, ...]


class CastPower(Casting, frozen=True, tag="CastPower"):
    saves_castings = True

    def apply(self, play: Play) -> None:
        fit_to_act(play, [figure_lookup.acting_figure(play, self.who)], physical=False)
        declared = declare(play, self)
        caster, rule, cost = declared.caster, declared.rule, declared.cost
        if rule.heal:
            require_curable(play, caster, declared.targets[0])
        if rule.rounds and len(maintaining.cast_by(play, caster)) >= MAX_RUNNING:
            raise Refusal(
                f"A caster is limited to {MAX_RUNNING} powers at once.", Hint("power drop")
            )
        require_points(play, caster, cost)

        roll = self._attack(play, declared.fray) if declared.fray else self._roll(play, declared)
        if not roll.successes:
            cost = min(cost, play.book.arcana.failure_cost or cost)
        spend(play, caster, cost)
        _backlash(play, caster, roll)
        remember(play, caster, self, rule, declared.targets)

    def _attack(self, play: Play, fray: Engagement) -> TraitRoll:
        ((_, roll),) = make_attack(play, fray, checked_note(self.note))
        assert roll is not None
        # A casting that only Arcane Resistance defeats has worked, and is paid for.
        ward = max(play.stats(each).total(Hook.CAST_AT) for each in fray.targets)
        eased = roll.plan.target + (0 if fray.intent.template else ward)
        return replace(roll, plan=replace(roll.plan, target=eased))

    def _roll(self, play: Play, declared: Declared) -> TraitRoll:
        caster, rule, targets = declared.caster, declared.rule, declared.targets
        action_economy.spend(play, caster, Action.CAST)
        play.tell(Cast(play.who(caster), rule.name, tuple(map(play.who, targets))))
        narrate(play, caster, self.note)
        roll = check(play, caster, declared.roll)
        if rule.heal:
            cure(play, caster, targets[0], roll)
        elif roll.successes:
            levels = [(target, _level(play, rule, roll, target)) for target in targets]
            reached = [(target, level) for target, level in levels if level > 0]
            if reached or not targets:
                working = Working(
                    play.table.new_id(),
                    caster.id,
                    replace(rule, modifier=()),
                    roll.plan.trait,
                    roll.total,
                    declared.cost,
                    {each.name: times for each, times in declared.chosen},
                )
                take_hold(play, caster, working, reached, roll.successes)
        return roll


def _level(play: Play, rule: PowerRule, roll: TraitRoll, target: Figure) -> int:
    """The casting's success and raises against this target, who may have a roll to resist."""
    roll = warded(play, roll, target) if rule.aimed_at is Aim.FOE else roll
    if not (rule.resist and target.standing and roll.successes):
        return roll.successes
    plan = plan_trait(play, target, rule.resist.trait, Hook.RESIST_POWER)
    resisted = roll_trait(play, target, plan)
    level = margin(roll, resisted, defender_wins_ties=True)
    verdict = CastFact.SUCCUMBS if level > 0 else CastFact.RESISTS
    play.tell(Checked(play.who(target), resisted, "", verdict))
    return level


def _backlash(play: Play, caster: Figure, roll: TraitRoll) -> None:
    if play.book.arcana.backlash_fatigues:
        if roll.critical:
            play.note(CastFact.CRITICAL_BACKLASH, caster)
            tire(play, caster, "backlash")
            maintaining.end(play, maintaining.cast_by(play, caster))
    elif roll.plan.trait == MAGES_SKILL and (1,) in roll.dice and caster.standing:
        play.note(CastFact.BACKLASH, caster)
        effects.shake(play, caster)
