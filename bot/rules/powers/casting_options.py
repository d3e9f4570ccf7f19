"""A casting as it is asked for, and the options with which a command overrules a power's row."""

from msgspec.structs import replace

from bot.rules.attack.intent import Called
from bot.rules.basics.hint import Hint
from bot.rules.basics.names import pick
from bot.rules.basics.refusal import Refusal, quoted
from bot.rules.basics.sheet import ATTRIBUTES, Damage
from bot.rules.basics.templates import Template
from bot.rules.content.bodies import Body
from bot.rules.content.hooks import Hook
from bot.rules.content.lasting_parts import TRAIT_DIE, BonusPart, ConditionPart
from bot.rules.content.power_rules import (
    AreaPart,
    AttackPart,
    Feat,
    PowerRule,
    Remedy,
    ResistPart,
)
from bot.rules.damage.manual_conditions import changeable, condition_names
from bot.rules.engine import figure_lookup
from bot.rules.engine.figure_lookup import Ref
from bot.rules.engine.play import Move
from bot.rules.engine.view import View
from bot.rules.powers.maintaining import MAX_ROUNDS
from bot.rules.powers.misfit import Misfit
from bot.rules.powers.subjects import with_subject
from bot.rules.state.recollection import Bearing

MAX_COST = 100
_OWN_POWER = Hint("power cast", name="Wall of Thorns", cost=2, rounds=3)


class Casting(Move, frozen=True):
    """A casting as it was asked for. None leaves a number to the sheet or the catalogue."""

    name: str
    target: Ref | None = None
    who: Ref | None = None
    mod: int = 0
    trait: str | None = None
    cost: int | None = None
    rounds: int | None = None
    upkeep: int | None = None
    bonus: int | None = None
    on: str | None = None
    condition: str | None = None
    resist: str | None = None
    damage: str | None = None
    template: Template | None = None
    bolts: int | None = None
    kind: str | None = None
    situation: str | None = None
    skill: str | None = None
    note: str | None = None
    bearings: dict[int, Bearing] = {}
    called: Called | None = None
    modifiers: str | None = None
    """Their names, with commas between."""
    short: int = 0
    """The Power Points left unpaid."""
    form: Body | None = None
    """The creature whose shape it takes, which the service has found by the name in `on`."""
    at: str | None = None
    """The squares of a wall or a Teleport, from a panel. Typed, they end the targets."""


def overruled(view: View, rule: PowerRule, asked: Casting) -> PowerRule:
    """The power with whatever the command says of it."""
    if not all(0 <= (points or 0) <= MAX_COST for points in (asked.cost, asked.upkeep)):
        raise Refusal(f"A cost is from 0 to {MAX_COST} Power Points.", _OWN_POWER)
    if not 0 <= (asked.rounds or 0) <= MAX_ROUNDS:
        raise Refusal(f"A power lasts from 0 rounds to a day, which is {MAX_ROUNDS}.", _OWN_POWER)
    if asked.damage and not (
        rule.attack and rule.attack.damage and _deals(rule.attack, asked.damage)
    ):
        attack = replace(rule.attack or AttackPart(), damage=asked.damage, more_dice=0)
        rule = replace(rule, attack=attack)
    _require_use(rule, asked)

    marks = (asked.bonus or asked.condition) and not (rule.condition or rule.shake_off)
    rounds = rule.rounds or (view.book.arcana.usual_rounds if marks else 0)
    rule = replace(
        rule,
        rounds=rounds if asked.rounds is None else asked.rounds,
        upkeep=rule.upkeep if asked.upkeep is None else asked.upkeep,
        kind=asked.kind or rule.kind,
    )
    if asked.template:
        rule = replace(rule, area=replace(rule.area or AreaPart(), template=asked.template))
    if asked.condition:
        typed = pick("condition", asked.condition, condition_names(view))
        known = view.rules.condition_named(typed)
        rule = replace(rule, condition=ConditionPart((known,) if known else (), shakes=not known))
    if asked.resist:
        trait = pick("attribute", asked.resist, ATTRIBUTES)
        rule = replace(rule, resist=replace(rule.resist or ResistPart(opposed=True), trait=trait))
    return rule if _on_names_a_subject(rule) else _with_bonus(view, rule, asked)


def _on_names_a_subject(rule: PowerRule) -> bool:
    """Whether `on` says which power is dispelled, or which injury is mended."""
    return rule.feat is Feat.DISPEL or (rule.heal is not None and rule.heal.mends is Remedy.INJURY)


def _deals(attack: AttackPart, damage: str) -> bool:
    return attack.rolled == Damage.read(damage)


def _require_use(rule: PowerRule, asked: Casting) -> None:
    """Refuse an option that the power would ignore: it either attacks, heals or leaves a mark."""
    to_attack = ("damage", "bolts", "called", *["template"] * (not rule.area))
    to_attack += ("kind",) if isinstance(rule.range, tuple) else ("kind", "situation")
    to_mark = ("trait", "rounds", "upkeep", "bonus", "on", "condition", "resist")
    idle = (*to_attack, *to_mark) if rule.heal else to_mark if rule.attack else to_attack
    idle = tuple(each for each in idle if each != "on" or not _on_names_a_subject(rule))
    if given := [option for option in idle if getattr(asked, option)]:
        does = "heals" if rule.heal else "deals damage" if rule.attack else "deals no damage"
        refusal = Misfit if rule.heal else Refusal
        raise refusal(f"{rule.name} {does}, so it has no use for {given[0]}.")
    if (rule.summon and asked.damage) or (rule.feat is Feat.DISPEL and asked.bonus):
        raise Misfit(f"{rule.name} has no use for {'damage' if rule.summon else 'bonus'}.")


def _with_bonus(view: View, rule: PowerRule, asked: Casting) -> PowerRule:
    """The power with the trait, or the amount, that the command gives for its first bonus."""
    typed, example = asked.on or asked.trait, Hint("power cast", name=rule.name)
    known = changeable(figure_lookup.visible(view)) if typed or asked.bonus is not None else []
    a_number = rule.bonus and typed and typed.lower() in known
    if typed and rule.names and asked.bonus is None and not a_number:
        return with_subject(view, rule, typed)
    first, *others = rule.bonus or [BonusPart(Hook.TRAITS, (0, 0))]
    if asked.bonus is not None:
        on = first.on if first.on in (TRAIT_DIE, *known) else Hook.TRAITS
        first, others = BonusPart(on, (asked.bonus, asked.bonus)), []
    if rule.names_a_trait:
        example = example.plus(trait="fighting")
        if typed is None:
            raise Refusal(f"Say which trait {rule.name} changes.", example)
        dice = [each for each in known if each.endswith(" die")]
        traits = [each.removesuffix(" die") for each in dice]
        on = pick("trait", typed.removesuffix(" die"), traits, example) + " die"
        first, *others = (replace(b, on=on) if b.on == TRAIT_DIE else b for b in (first, *others))
    elif typed:
        example = example.plus(bonus=2, on="attacks", rounds=3)
        if not any(first.amounts):
            raise Refusal(f"Say by how much it changes {quoted(typed)}.", example)
        on = pick("trait or number", typed, known, example)
        first, others = BonusPart(on, (first.amounts[0], first.amounts[1] or first.amounts[0])), []
    bonuses = (first, *others) if any(first.amounts) else tuple(others)
    if bonuses and not (rule.rounds or rule.shake_off) and (asked.bonus or asked.rounds == 0):
        raise Misfit("A modifier needs at least one round to last.", _OWN_POWER.plus(bonus=2))
    return replace(rule, bonus=bonuses)
