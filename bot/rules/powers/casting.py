"""Casting a power: the arcane roll, what it does, what it costs, and backlash."""

from collections.abc import Iterable
from enum import Enum, auto

from msgspec.structs import replace

from bot.rules.attack.attack import Engagement, engage, make_attack, require_meant
from bot.rules.attack.intent import Intent, Spell
from bot.rules.attack.situation import read_situation
from bot.rules.basics.hint import Hint
from bot.rules.basics.refusal import Refusal
from bot.rules.basics.roll_plans import Mod, TraitRoll, nonzero
from bot.rules.basics.sheet import ATTRIBUTES, Damage, Weapon
from bot.rules.content.damage_kinds import kinds_in, read_kinds
from bot.rules.content.hooks import Hook
from bot.rules.content.power_rules import PowerRule
from bot.rules.damage.fatigue import tire
from bot.rules.engine import figure_lookup
from bot.rules.engine.events import Checked, Event, Who
from bot.rules.engine.figure_lookup import Ref
from bot.rules.engine.play import Play
from bot.rules.engine.stats import MissingNumber
from bot.rules.engine.view import View
from bot.rules.powers import maintaining
from bot.rules.powers.casting_options import Casting, power_rule_for
from bot.rules.powers.healing import cure, require_curable
from bot.rules.powers.points import require_points, spend
from bot.rules.recovery.treatment import patient_mods
from bot.rules.rolls.trait_and_damage import check, margin, plan_trait, roll_trait
from bot.rules.rolls.wards import warded
from bot.rules.state.active_power import ARCANE_SKILLS, ActivePower
from bot.rules.state.effect import ActiveCondition, Modifier, Source
from bot.rules.state.figure import Figure
from bot.rules.state.table import ROUND
from bot.rules.state.turn import Action
from bot.rules.status import action_economy, effects
from bot.rules.status.action_economy import fit_to_act
from bot.rules.status.narration import checked_note, narrate

MAX_TARGETS = 20
MAX_RUNNING = 10
MAGES_SKILL = "spellcasting"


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


def arcane_skill(caster: Figure, typed: str | None) -> str:
    sheet = caster.sheet
    if typed:
        known = list(dict.fromkeys((*sheet.skills, *ARCANE_SKILLS, *ATTRIBUTES)))
        return figure_lookup.pick("skill", typed, known)
    backgrounds = " ".join(edge.lower() for edge in sheet.edges if "arcane b" in edge.lower())
    had = [skill for skill in sheet.skills if skill in ARCANE_SKILLS or skill in backgrounds]
    if sheet.arcane_skill or had:
        return sheet.arcane_skill or had[0]
    if caster.quick:
        raise MissingNumber(caster, MAGES_SKILL)
    raise Refusal(
        f"{caster.name} has no arcane skill. Name the skill to roll.",
        Hint("power cast", name="Deflection", skill="faith"),
    )


class CastPower(Casting, frozen=True, tag="CastPower"):
    def apply(self, play: Play) -> None:
        (caster,) = fit_to_act(play, [figure_lookup.acting_figure(play, self.who)], physical=False)
        rule, skill = power_rule_for(play, caster, self), arcane_skill(caster, self.skill)
        if rule.damage:
            cost, roll = self._attack(play, caster, rule)
        elif rule.heals:
            cost, roll = self._heal(play, caster, rule, skill)
        else:
            cost, roll = self._enchant(play, caster, rule, skill)

        if not roll.successes:
            cost = min(cost, play.book.arcana.failure_cost or cost)
        spend(play, caster, cost)
        _backlash(play, caster, roll)

    def _price(self, play: Play, caster: Figure, rule: PowerRule, count: int) -> int:
        """The cost for so many targets or bolts, refused if the caster cannot pay it.

        A cost that was typed is the whole of it.
        """
        each = rule.cost or 0
        further = min(play.book.arcana.further_target_cost or each, each)
        cost = each + further * max(count - 1, 0) if self.cost is None else self.cost
        require_points(play, caster, cost)
        return cost

    def _roll(
        self,
        play: Play,
        caster: Figure,
        rule: PowerRule,
        skill: str,
        targets: list[Figure],
        mods: Iterable[Mod] = (),
    ) -> TraitRoll:
        hooks = [Hook.ACTION, *([Hook.HEAL, Hook.HEAL_POWER] if rule.heals else [])]
        mods = [*mods, _strain(play, caster), Mod("Modifier", self.mod)]
        foe = targets[0] if rule.resisted and len(targets) == 1 else None
        plan = plan_trait(play, caster, skill, *hooks, mods=mods, against=foe, mishap=True)
        action_economy.spend(play, caster, Action.CAST)
        play.tell(Cast(play.who(caster), rule.name, tuple(map(play.who, targets))))
        narrate(play, caster, self.note)
        return check(play, caster, plan)

    def _named_target(self, rule: PowerRule) -> Ref:
        if self.target is None:
            raise Refusal(
                f"Add target: to say whom {rule.name} is for.",
                Hint("power cast", name=rule.name, target="Orc"),
            )
        return self.target

    def _attack(self, play: Play, caster: Figure, rule: PowerRule) -> tuple[int, TraitRoll]:
        fray = self.engagement(play)
        cost = self._price(play, caster, rule, fray.intent.shots or 1)
        ((_, roll),) = make_attack(play, fray, checked_note(self.note))
        assert roll is not None
        # A casting that only Arcane Resistance defeats has worked, and is paid for.
        ward = max(play.stats(each).total(Hook.CAST_AT) for each in fray.targets)
        eased = roll.plan.target + (0 if rule.template else ward)
        return cost, replace(roll, plan=replace(roll.plan, target=eased))

    def engagement(self, view: View) -> Engagement:
        """Work out the attack that a power with damage makes."""
        caster = figure_lookup.acting_figure(view, self.who)
        rule = power_rule_for(view, caster, self)
        target = self._named_target(rule)
        bolts = self.bolts or (1 if rule.template else len(figure_lookup.targets(view, target)))
        if not 1 <= bolts <= rule.bolts:
            raise Refusal(
                f"One casting of {rule.name} makes {rule.bolts} at most, not {bolts}. "
                "A template can catch more targets."
            )
        damage, skill = Damage.read(rule.damage), arcane_skill(caster, self.skill)
        weapon = Weapon(rule.name, damage, rof=rule.bolts, range=rule.range, natural=True)
        intent = Intent(
            situation=read_situation(self.situation, view.book.edition),
            mod=self.mod,
            shots=bolts,
            called=self.called,
            template=rule.template,
            kinds=tuple(
                dict.fromkeys((*kinds_in(rule.name), "magic", *read_kinds(self.kind or rule.kind)))
            ),
            spell=Spell(weapon, skill, nonzero([_strain(view, caster)])),
            bearings=self.bearings,
        )
        fray = engage(view, [caster], target, intent)
        if self.who is None:
            require_meant(view, fray)
        return fray

    def _heal(
        self, play: Play, caster: Figure, rule: PowerRule, skill: str
    ) -> tuple[int, TraitRoll]:
        patient = figure_lookup.target(play, self.target) if self.target else caster
        require_curable(play, caster, patient)
        cost = self._price(play, caster, rule, 1)
        roll = self._roll(play, caster, rule, skill, [patient], patient_mods(play, patient))
        cure(play, caster, patient, roll)
        return cost, roll

    def _enchant(
        self, play: Play, caster: Figure, rule: PowerRule, skill: str
    ) -> tuple[int, TraitRoll]:
        targets = self._targets(play, caster, rule)
        if rule.rounds and len(maintaining.cast_by(play, caster)) >= MAX_RUNNING:
            raise Refusal(
                f"A caster is limited to {MAX_RUNNING} powers at once.", Hint("power drop")
            )
        cost = self._price(play, caster, rule, len(targets))
        roll = self._roll(play, caster, rule, skill, targets)
        if roll.successes:
            levels = [(target, _level(play, rule, roll, target)) for target in targets]
            reached = [(target, level) for target, level in levels if level > 0]
            if reached or not targets:
                _take_effect(play, caster, rule, skill, reached)
        return cost, roll

    def _targets(self, play: Play, caster: Figure, rule: PowerRule) -> list[Figure]:
        if self.target or is_harmful(rule):
            targets = figure_lookup.targets(play, self._named_target(rule))
        else:
            targets = [caster] if rule.on else []
        if len(targets) > MAX_TARGETS:
            raise Refusal(f"One casting is limited to {MAX_TARGETS} targets.")
        trait = rule.on.removesuffix(" die")
        for target in targets if trait != rule.on else ():
            # Boosting a skill that is truly lacking, and not just unknown, starts it at d4.
            if _lowers(rule) or target.quick or trait in ATTRIBUTES:
                play.stats(target).needed_die(trait)
        return targets


def _lowers(rule: PowerRule) -> bool:
    return rule.amounts[0] < 0 and rule.on != Hook.ATTACKED


def is_harmful(rule: PowerRule) -> bool:
    """Whether a power that deals no damage is one for foes."""
    return bool(rule.resisted or rule.conditions or rule.shakes or _lowers(rule))


def _strain(view: View, caster: Figure) -> Mod:
    count = len(maintaining.maintained_by(view, caster))
    return Mod("Maintaining", view.book.arcana.maintaining_penalty * count)


def _level(play: Play, rule: PowerRule, roll: TraitRoll, target: Figure) -> int:
    """The casting's success and raises against this target, who may have a roll to resist."""
    roll = warded(play, roll, target) if is_harmful(rule) else roll
    if not (rule.resisted and target.standing and roll.successes):
        return roll.successes
    resisted = roll_trait(play, target, plan_trait(play, target, rule.resisted, Hook.RESIST_POWER))
    level = margin(roll, resisted, defender_wins_ties=True)
    verdict = CastFact.SUCCUMBS if level > 0 else CastFact.RESISTS
    play.tell(Checked(play.who(target), resisted, "", verdict))
    return level


def _take_effect(
    play: Play, caster: Figure, rule: PowerRule, skill: str, reached: list[tuple[Figure, int]]
) -> None:
    power = _begin(play, caster, rule, skill, [f for f, _ in reached]) if rule.rounds else None
    for target, level in reached:
        raised = level > 1
        if rule.on:
            amount = rule.amounts[raised]
            _supersede(play, target, rule)
            effects.gain(
                play, target, Modifier(rule.name, rule.on, amount, Source.POWER, power=power)
            )
        if rule.conditions:
            id = rule.conditions[raised]
            inflicted = ActiveCondition(id, power=power) if power else effects.condition(id)
            effects.gain(play, target, inflicted)
        if rule.shakes:
            effects.shake(play, target)
    if power:
        play.tell(maintaining.Running(play.who(caster), rule.name, rule.rounds))


def _begin(play: Play, caster: Figure, rule: PowerRule, skill: str, targets: list[Figure]) -> int:
    """Record a power as running, and return its id.

    A second casting on one figure, for another trait, is named for it to tell the two apart.
    """
    table = play.table
    until = table.clock + rule.rounds * ROUND
    others = {e.on for each in targets for e in _left_by(each, rule)} - {rule.on}
    power = ActivePower(
        id=table.new_id(),
        name=f"{rule.name} ({rule.on})" if others else rule.name,
        caster=caster.id,
        until=until,
        upkeep=rule.upkeep * max(len(targets), 1),
        renewal=rule.renewal or play.book.arcana.renewal or rule.rounds,
        targets=tuple(target.id for target in targets),
        skill=skill,
        maintained_from=until,
    )
    table.powers.append(power)
    return power.id


def _left_by(figure: Figure, rule: PowerRule) -> list[Modifier]:
    """What earlier castings of this power left on the figure. A power is known by its name."""
    return [each for each in figure.modifiers(Source.POWER) if each.label == rule.name]


def _supersede(play: Play, target: Figure, rule: PowerRule) -> None:
    """Take earlier castings of this power off the target, since the same power does not stack."""
    earlier = {each.power for each in _left_by(target, rule) if each.on == rule.on}
    for power in [each for each in play.table.powers if each.id in earlier]:
        power.upkeep -= power.upkeep // len(power.targets)
        power.targets = tuple(each for each in power.targets if each != target.id)
        if not power.targets:
            play.table.powers.remove(power)
    maintaining.sweep(play, [target])


def _backlash(play: Play, caster: Figure, roll: TraitRoll) -> None:
    if play.book.arcana.backlash_fatigues:
        if roll.critical:
            play.note(CastFact.CRITICAL_BACKLASH, caster)
            tire(play, caster, "backlash")
            maintaining.end(play, maintaining.cast_by(play, caster))
    elif roll.plan.trait == MAGES_SKILL and (1,) in roll.dice and caster.standing:
        play.note(CastFact.BACKLASH, caster)
        effects.shake(play, caster)
