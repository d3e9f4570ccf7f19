"""A casting worked out before any die is rolled: its power, its targets, its price and its roll."""

from dataclasses import dataclass

from msgspec.structs import replace

from bot.rules.attack.attack import Engagement, engage, require_meant
from bot.rules.attack.intent import Intent, Spell
from bot.rules.attack.situation import read_situation
from bot.rules.basics.hint import Hint
from bot.rules.basics.refusal import Refusal
from bot.rules.basics.roll_plans import Mod, TraitPlan, added, nonzero
from bot.rules.basics.sheet import ATTRIBUTES, Damage, Weapon
from bot.rules.content.damage_kinds import kinds_in, read_kinds
from bot.rules.content.hooks import Hook
from bot.rules.content.power_rules import Aim, AttackPart, PowerRule
from bot.rules.engine import figure_lookup
from bot.rules.engine.figure_lookup import Ref
from bot.rules.engine.stats import MissingNumber
from bot.rules.engine.view import View
from bot.rules.powers import maintaining
from bot.rules.powers.casting_options import Casting, overruled
from bot.rules.powers.modifiers import Chosen, choose
from bot.rules.powers.pricing import price
from bot.rules.powers.repertoire import UnknownPower, look_up
from bot.rules.powers.saved import recalled
from bot.rules.powers.subjects import require_fit_targets
from bot.rules.recovery.treatment import patient_mods
from bot.rules.rolls.trait_and_damage import plan_trait
from bot.rules.state.active_power import ARCANE_SKILLS
from bot.rules.state.figure import Figure

MAX_TARGETS = 20
MAGES_SKILL = "spellcasting"


@dataclass(frozen=True)
class Declared:
    """A casting that is ready to roll. It changes nothing, and the caster may not afford it."""

    caster: Figure
    rule: PowerRule
    """With every modifier and option applied."""
    chosen: Chosen
    targets: list[Figure]
    price: tuple[Mod, ...]
    """The items of what a success costs."""
    roll: TraitPlan
    """The roll that makes it work, without what counts against one target."""
    fray: Engagement | None = None
    """The attack, for a power that is one."""

    @property
    def cost(self) -> int:
        return added(self.price)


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


def shaped(view: View, caster: Figure, asked: Casting) -> tuple[PowerRule, Chosen]:
    """The power as its modifiers leave it, and those modifiers. It needs no target or trait."""
    asked = recalled(view, caster, asked)
    rule = look_up(view, caster, asked)
    chosen = choose(view, rule, asked.modifiers)
    for modifier, _ in chosen:
        rule = rule.changed_by(modifier)
    return rule, chosen


def declare(view: View, asked: Casting) -> Declared:
    """Work out a casting, or refuse it for what was asked."""
    caster = figure_lookup.acting_figure(view, asked.who)
    asked = recalled(view, caster, asked)
    rule, chosen = shaped(view, caster, asked)
    if asked.cost is None and rule.cost is None and caster.sheet.power_points is not None:
        # Any example would hold numbers, which a player would take for the rule.
        raise UnknownPower(
            f"Say what {rule.name} costs: the bot does not know that power. Cast it again with "
            "cost: from your book, and with rounds: if it lasts.",
            caster,
            rule.name,
        )
    rule, skill = overruled(view, rule, asked), arcane_skill(caster, asked.skill)
    rule = replace(rule, renewal=rule.renewal or view.book.arcana.renewal)

    kept_up = len(maintaining.maintained_by(view, caster))
    mods = nonzero(
        [
            Mod("Maintaining", view.book.arcana.maintaining_penalty * kept_up),
            Mod("Shorting", -asked.short),
            Mod(rule.name, rule.mod),
        ]
    )
    fray = _engage(view, caster, rule, asked, skill, mods) if rule.attack else None
    targets = fray.targets if fray else _targets(view, caster, rule, asked)
    require_fit_targets(view, rule, targets)
    count = (fray.intent.shots or 1) if fray else 1 if rule.template else max(len(targets), 1)
    items = price(view, rule, chosen, asked, targets, count)

    hooks = [Hook.ACTION, *([Hook.HEAL, Hook.HEAL_POWER] if rule.heal else [])]
    own = [
        *(patient_mods(view, targets[0]) if rule.heal else ()),
        *mods,
        Mod("Modifier", asked.mod),
    ]
    foe = targets[0] if rule.resist and len(targets) == 1 else None
    roll = plan_trait(view, caster, skill, *hooks, mods=own, against=foe, mishap=True)
    return Declared(caster, rule, chosen, targets, items, roll, fray)


def _named_target(rule: PowerRule, asked: Casting) -> Ref:
    if asked.target is None:
        raise Refusal(
            f"Add target: to say whom {rule.name} is for.",
            Hint("power cast", name=rule.name, target="Orc"),
        )
    return asked.target


def damage_of(attack: AttackPart) -> Damage:
    damage = Damage.read(attack.damage)
    return replace(damage, dice=damage.dice + damage.dice[:1] * attack.more_dice)


def _engage(
    view: View, caster: Figure, rule: PowerRule, asked: Casting, skill: str, mods: tuple[Mod, ...]
) -> Engagement:
    """Work out the attack that a power with damage makes."""
    attack, target = rule.attack, _named_target(rule, asked)
    assert attack is not None
    bolts = asked.bolts or (1 if rule.template else len(figure_lookup.targets(view, target)))
    if not 1 <= bolts <= attack.bolts:
        raise Refusal(
            f"One casting of {rule.name} makes {attack.bolts} at most, not {bolts}. "
            "A template can catch more targets."
        )
    bands = rule.range if isinstance(rule.range, tuple) else ()
    weapon = Weapon(
        rule.name, damage_of(attack), attack.ap, attack.bolts, bands, 0, attack.heavy, natural=True
    )
    intent = Intent(
        situation=read_situation(asked.situation, view.book.edition),
        mod=asked.mod,
        shots=bolts,
        called=asked.called,
        template=rule.template,
        kinds=tuple(dict.fromkeys((*kinds_in(rule.name), "magic", *read_kinds(rule.kind)))),
        spell=Spell(weapon, skill, mods),
        bearings=asked.bearings,
    )
    fray = engage(view, [caster], target, intent)
    if asked.who is None:
        require_meant(view, fray)
    return fray


def _targets(view: View, caster: Figure, rule: PowerRule, asked: Casting) -> list[Figure]:
    if rule.template and (asked.target or rule.aimed_at is Aim.FOE):
        spell = Spell(Weapon(rule.name, Damage()), "")
        intent = Intent(template=rule.template, spell=spell)
        targets = engage(view, [caster], _named_target(rule, asked), intent).targets
    elif rule.heal and asked.target:
        targets = [figure_lookup.only(figure_lookup.targets(view, asked.target))]
    elif asked.target or rule.aimed_at is Aim.FOE:
        targets = figure_lookup.targets(view, _named_target(rule, asked))
    else:
        targets = [caster] if rule.aimed_at is Aim.FRIEND else []
    if len(targets) > MAX_TARGETS:
        raise Refusal(f"One casting is limited to {MAX_TARGETS} targets.")
    for bonus in rule.bonus:
        trait = bonus.on.removesuffix(" die")
        for target in targets if trait != bonus.on else ():
            # Boosting a skill that is truly lacking, and not just unknown, starts it at d4.
            if bonus.amounts[0] < 0 or target.quick or trait in ATTRIBUTES:
                view.stats(target).needed_die(trait)
    return targets
