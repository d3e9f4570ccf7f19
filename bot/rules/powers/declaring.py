"""A casting worked out before any die is rolled: its power, its targets, its price and its roll."""

import dataclasses
from dataclasses import dataclass

from msgspec.structs import replace

from bot.rules.attack.engagement import Engagement, engage, require_meant
from bot.rules.attack.intent import Intent, Spell
from bot.rules.attack.situation import Situation, read_situation
from bot.rules.attack.to_hit import plan_to_hit
from bot.rules.attack.weapons import take_up
from bot.rules.basics.refusal import Refusal
from bot.rules.basics.roll_plans import Mod, TraitPlan, added, nonzero, typed_mod
from bot.rules.basics.sheet import Weapon
from bot.rules.content.damage_kinds import kinds_in, read_kinds
from bot.rules.content.general_modifiers import PREPARED
from bot.rules.content.hooks import Hook
from bot.rules.content.power_rules import PowerModifier, PowerRule
from bot.rules.engine import figure_lookup
from bot.rules.engine.missing import MissingNumber
from bot.rules.engine.view import View
from bot.rules.powers import maintaining
from bot.rules.powers.aiming import Aiming, aim_of, named_target, require_range
from bot.rules.powers.arcane_skills import arcane_skill
from bot.rules.powers.casting_options import Casting, overruled
from bot.rules.powers.healing import TREATMENTS, treatment_mods
from bot.rules.powers.misfit import Misfit
from bot.rules.powers.modifiers import Chosen, choose, names
from bot.rules.powers.pricing import price, shorted
from bot.rules.powers.repertoire import UnknownPower, look_up, printed_power
from bot.rules.powers.saved import recalled
from bot.rules.powers.subjects import require_fit_targets
from bot.rules.rolls.trait_rolls import plan_trait
from bot.rules.state.figure import Figure
from bot.rules.state.table import Light

_PREPARING_CANCELS = 2


@dataclass(frozen=True)
class Declared:
    """A casting that is ready to roll. It changes nothing, and the caster may not afford it."""

    caster: Figure
    rule: PowerRule
    """With every modifier and option applied."""
    chosen: Chosen
    aim: Aiming
    price: tuple[Mod, ...]
    """The items of what a success costs."""
    whole_cost: int
    """Before shorting, and even where nothing is paid."""
    roll: TraitPlan
    """The roll that makes it work, without what counts against one target."""
    fray: Engagement | None = None
    """The attack, for a power that is one."""
    defaults: tuple[PowerModifier, ...] = ()
    """The choices that were left out, and so made by the bot."""
    unpriced: bool = False
    """Whether the command gave it damage of its own, but no cost."""
    misfit: bool = False
    """Whether it has only what was typed, since that did not suit the catalogue's power."""

    @property
    def targets(self) -> list[Figure]:
        return self.aim.targets

    @property
    def cost(self) -> int:
        return added(self.price)


def shaped(view: View, caster: Figure, asked: Casting) -> tuple[PowerRule, Chosen]:
    """The power as its modifiers leave it, and those modifiers. It needs no target or trait."""
    asked = recalled(view, caster, asked)
    rule = look_up(view, caster, asked)
    chosen = choose(view, caster, rule, asked)
    for modifier, _ in chosen:
        rule = rule.changed_by(modifier)
    return rule, chosen


def declare(view: View, asked: Casting) -> Declared:
    """Work out a casting, or refuse it for what was asked."""
    caster = figure_lookup.acting_figure(view, asked.who)
    asked = recalled(view, caster, asked)
    rule, chosen = shaped(view, caster, asked)
    try:
        return _declare(view, caster, asked, rule, chosen)
    except Misfit as misfit:
        if asked.modifiers or not rule.like or not _is_described(view, caster, asked):
            raise
        try:
            described = _declare(view, caster, asked, PowerRule(rule.name, rule.cost), [])
        except MissingNumber:
            raise
        except Refusal:
            raise misfit from None
        return dataclasses.replace(described, misfit=True)


def _is_described(view: View, caster: Figure, asked: Casting) -> bool:
    """Whether it could be cast with no row: by a typed cost, or by typed effects that need none."""
    sheet = caster.sheet
    printed = printed_power(view.rules, sheet, asked.name)
    priced = sheet.power_points is None or (printed is not None and printed.cost is not None)
    effects = (asked.rounds, asked.bonus, asked.condition, asked.damage)
    return asked.cost is not None or (priced and any(effects))


def _declare(
    view: View, caster: Figure, asked: Casting, rule: PowerRule, chosen: Chosen
) -> Declared:
    counted = caster.sheet.power_points is not None or view.table.settings.no_power_points
    if asked.cost is None and rule.cost is None and counted:
        # Any example would hold numbers, which a player would take for the rule.
        raise UnknownPower(
            f"Say what {rule.name} costs: the bot does not know that power. Cast it again with "
            "cost: from your book, and with rounds: if it lasts.",
            caster,
            rule.name,
        )
    usual, retrapped = rule.attack, _changes_trapping(view, caster, rule, asked)
    rule, skill = overruled(view, rule, asked), arcane_skill(caster, asked.skill)
    rule = _timed(view, caster, rule)

    fray = _engage(view, caster, rule, asked, skill, retrapped) if rule.attack else None
    aim = Aiming(fray.targets) if fray else aim_of(view, caster, rule, asked)
    require_fit_targets(view, rule, aim.targets)
    count = (fray.intent.shots or 1) if fray else 1 if rule.template else max(len(aim.targets), 1)
    items = price(view, rule, chosen, asked, aim.targets, count, retrapped=retrapped)
    if maintaining.is_reused(view, caster, rule):
        rule, items = replace(rule, rounds=0), items[1:]
    whole, mods = added(items), _own_mods(view, caster, rule, chosen, asked, added(items))
    items = () if view.table.settings.no_power_points else shorted(view, items, asked.short)

    if fray and (spell := fray.intent.spell):
        intent = replace(fray.intent, spell=replace(spell, mods=mods))
        fray = replace(fray, intent=intent)
        roll = _without_a_target(view, caster, intent)
    else:
        roll = _plan(view, caster, rule, skill, aim, [*mods, typed_mod(asked.mod)])
    defaults = tuple(each for each, _ in chosen if each.default and not names(asked, each))
    unpriced = bool(rule.like and asked.cost is None and rule.attack != usual)
    return Declared(caster, rule, chosen, aim, items, whole, roll, fray, defaults, unpriced)


def _changes_trapping(view: View, caster: Figure, rule: PowerRule, asked: Casting) -> bool:
    """Whether a Wizard pays to give the power another trapping than its own."""
    own = {*kinds_in(rule.name), *read_kinds(rule.kind)} - {"magic"}
    other = bool(own and asked.kind) and own != set(read_kinds(asked.kind))
    return other and view.stats(caster).has(Hook.NEW_TRAPPING)


def _timed(view: View, caster: Figure, rule: PowerRule) -> PowerRule:
    """The power with its duration and upkeep for this caster and this table."""
    times = 2 if view.stats(caster).has(Hook.LONG_POWERS) else 1
    renewal = rule.renewal or view.book.arcana.renewal or rule.rounds
    return replace(
        rule,
        rounds=min(rule.rounds * times, maintaining.MAX_ROUNDS),
        renewal=min(renewal * times, maintaining.MAX_ROUNDS) or None,
        upkeep=0 if view.table.settings.no_power_points else rule.upkeep,
    )


def _own_mods(
    view: View, caster: Figure, rule: PowerRule, chosen: Chosen, asked: Casting, cost: int
) -> tuple[Mod, ...]:
    """What the casting itself adds to its roll."""
    mods = [
        *view.stats(caster).mods(Hook.CASTING),
        Mod(rule.name, rule.mod),
        *(Mod(each.name.capitalize(), each.mod) for each, _ in chosen),
    ]
    if not view.table.settings.no_power_points:
        strain = view.book.arcana.maintaining_penalty * len(maintaining.maintained_by(view, caster))
        return nonzero([Mod("Maintaining", strain), Mod("Shorting", -asked.short), *mods])
    if asked.short:
        raise Refusal("No Power Points: there is nothing to leave unpaid at this table.")
    mods += [
        Mod(f"Cost {cost}", -cost // 2),
        Mod("Maintaining", -len(maintaining.cast_by(view, caster))),
    ]
    if (PREPARED, 1) in chosen:
        mods.append(Mod("Prepared", min(_PREPARING_CANCELS, max(-added(mods), 0))))
    return nonzero(mods)


def _plan(
    view: View, caster: Figure, rule: PowerRule, skill: str, aim: Aiming, mods: list[Mod]
) -> TraitPlan:
    hooks, resist = [Hook.ACTION], rule.resist
    if rule.heal and rule.heal.mends in TREATMENTS and aim.targets:
        hooks += [Hook.HEAL, Hook.HEAL_POWER]
        mods = [*treatment_mods(view, rule.heal, aim.targets[0]), *mods]
    if resist and resist.opposed and skill == "psionics":
        hooks.append(Hook.OPPOSED_PSIONICS)
    foe = aim.targets[0] if resist and len(aim.targets) == 1 else None
    return plan_trait(
        view, caster, skill, *hooks, mods=[*mods, *aim.mods], against=foe, mishap=True
    )


def _without_a_target(view: View, caster: Figure, intent: Intent) -> TraitPlan:
    """An attack's roll with no range, light or cover, which is what makes its power work."""
    was = intent.situation
    own = Situation(light=Light.BRIGHT, actions=was.actions, running=was.running)
    intent = replace(intent, situation=own)
    return plan_to_hit(view, caster, take_up(caster, intent), None, intent, intent.shots or 1)


def _engage(
    view: View, caster: Figure, rule: PowerRule, asked: Casting, skill: str, retrapped: bool
) -> Engagement:
    """Work out the attack that a power with damage makes."""
    attack, target = rule.attack, named_target(rule, asked)
    assert attack is not None
    bolts = asked.bolts or (
        1 if rule.template else len(figure_lookup.targets(view, target, vehicles=True))
    )
    if not 1 <= bolts <= attack.bolts:
        raise Refusal(
            f"One casting of {rule.name} makes {attack.bolts} at most, not {bolts}. "
            "A template can catch more targets."
        )
    bands = (
        tuple(each * rule.farther for each in rule.range) if isinstance(rule.range, tuple) else ()
    )
    weapon = Weapon(
        rule.name, attack.rolled, attack.ap, attack.bolts, bands, 0, attack.heavy, natural=True
    )
    own = () if retrapped else kinds_in(rule.name)
    intent = Intent(
        situation=read_situation(asked.situation, view.book.edition),
        mod=asked.mod,
        shots=bolts,
        called=asked.called,
        template=rule.template,
        kinds=tuple(dict.fromkeys((*own, "magic", *read_kinds(rule.kind)))),
        spell=Spell(weapon, skill, raise_die=attack.raise_die, selective=rule.selective),
        bearings=asked.bearings,
    )
    require_range(view, caster, rule, target, intent.situation)
    fray = engage(view, [caster], target, intent)
    if asked.who is None:
        require_meant(view, fray)
    return fray
