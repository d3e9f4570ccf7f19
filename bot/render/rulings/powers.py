"""A power and its modifiers, in words made from their rows of the catalogue."""

from msgspec.structs import replace

from bot.render.durations import span, uncounted
from bot.render.markup import counted, escape, number, signed
from bot.render.rulings.fine_points import OF_POWERS
from bot.render.rulings.lasting import lasting_effects
from bot.render.rulings.shape import Ruling
from bot.rules.basics.clock import MINUTE, ROUND
from bot.rules.basics.names import capitalised
from bot.rules.basics.settings import Settings
from bot.rules.basics.sheet import Damage
from bot.rules.content.bodies import Body
from bot.rules.content.book import Book
from bot.rules.content.editions import BOOKS
from bot.rules.content.general_modifiers import EFFORTS, GADGET, GENERAL, NO_DEVICE
from bot.rules.content.power_rules import (
    AttackPart,
    Feat,
    HealPart,
    PowerModifier,
    PowerRule,
    Reach,
    Remedy,
    ResistPart,
)
from bot.rules.content.ruleset import Ruleset, ruleset

_REACHES = {
    Reach.SELF: "the caster only",
    Reach.TOUCH: "touch",
    Reach.SMARTS: "range Smarts",
    Reach.SMARTS_2: "range Smarts ×2",
    Reach.SMARTS_5: "range Smarts ×5",
    Reach.SIGHT: "within sight",
}
_FEATS = {
    Feat.BANISH: "Shaken, and a Wound for each raise; if Incapacitated it is sent home",
    Feat.DISPEL: "ends one power",
    Feat.DISPEL_ALL: "ends all the target's powers",
    Feat.DRAIN: "it loses 1d6 Power Points, which with a raise the caster gains",
    Feat.FRIGHTEN: "Extras panic, and Wild Cards roll on the Fear table",
    Feat.PUSH: "a Push, with the casting's total",
    Feat.THROW: 'all are Distracted, and those who fail to resist are thrown 2d6"',
    Feat.TELEPORT: 'moves the target {0}", or with a raise {1}"',
}
_REMEDIES = {
    Remedy.WOUNDS: "heals {wounds}, or with a raise {1}, {age}",
    Remedy.POISON: "cures a poison",
    Remedy.DISEASE: "cures a disease",
    Remedy.INJURY: "mends a permanent injury",
    Remedy.SETBACKS: "lifts {0}, or with a raise {1}, of {setbacks}",
    Remedy.PAIN: "ignores {0}, or with a raise {1}, of the penalties for Wounds and Fatigue",
    Remedy.DEATH: "one dead for up to {years} lives, with {wounds}, or with a raise {1}",
}
GENERAL_MODIFIERS = (*(each for each, _ in GENERAL), *EFFORTS, NO_DEVICE, GADGET)
"""Adventure Edition's."""


def summary(power: PowerRule) -> str:
    """What a casting does, in one line that starts with its chief effect."""
    applied = (power.attack, power.heal, power.feat, power.condition, power.bonus, power.summon)
    told = [] if any(applied) else [escape(each).removesuffix(".") for each in power.tells[:1]]
    return "; ".join([*told, *_effects(power)]) or "what it does is the GM's to apply"


def described(power: PowerRule, book: Book) -> list[str]:
    """Lines for its cost, range and duration, what it does, its modifiers and any fine point."""
    usual = power
    for modifier in power.modifier:
        usual = usual.changed_by(modifier) if modifier.default else usual
    does = capitalised("; ".join(_effects(usual)))
    success, *raised = map(escape, usual.tells or [""])
    told = " ".join([success, *(f"With a raise: {each}" for each in raised)])
    modifiers = "; ".join(modifier_line(each, power) for each in power.modifier)
    lines = (
        " · ".join(_terms(power, book)),
        does and f"{does}.",
        told and f"Yours to apply: {told}",
        modifiers and f"Modifiers: {modifiers}.",
        OF_POWERS.get(power.name) if power in ruleset(book.edition).powers.values() else "",
    )
    return [line for line in lines if line]


def _terms(power: PowerRule, book: Book) -> list[str]:
    if power.cost is None:
        cost = "Its cost is asked for"
    else:
        cost = counted(power.cost, "Power Point") + " a bolt" * _has_bolts(power)
    if power.size_cost:
        cost += f", {signed(power.size_cost)} for each Size above {power.free_size}"
    if power.swarm_cost:
        cost += f", {signed(power.swarm_cost)} for a swarm"
    if power.more:
        cost += f", {signed(power.more)} for each further target"
    bands, cone = power.range, power.template is not None and not power.template.bursts
    reach = f"range {'/'.join(map(str, bands))}" if isinstance(bands, tuple) else _REACHES[bands]
    lasts = _span(power.rounds) if power.rounds else "instant"
    terms = [cost, "from the caster" if cone else reach, lasts]
    if power.rounds:
        renewal = power.renewal or book.arcana.renewal or power.rounds
        terms[-1] += f", then {power.upkeep} for each {uncounted(_span(renewal))}"
    return terms + [f"{signed(power.mod)} to cast"] * bool(power.mod)


def _has_bolts(power: PowerRule) -> bool:
    return power.attack is not None and power.attack.bolts > 1


def _span(rounds: int) -> str:
    return counted(rounds, "round") if rounds * ROUND % MINUTE else span(rounds * ROUND)


def _any_shape(costs: tuple[tuple[int, int], ...]) -> str:
    prices = ", ".join(f"{signed(cost)} up to Size {number(size)}" for size, cost in costs)
    return f"or any creature named in `on`, at {prices}"


def _effects(power: PowerRule) -> list[str]:
    area, summon = power.area, power.summon
    parts = (
        power.attack and _attack(power.attack, power.kind),
        power.heal and _heal(power.heal),
        power.feat and _FEATS[power.feat].format(*power.inches),
        power.form and _body(power.form),
        *lasting_effects(power),
        summon and summon.body and _body(summon.body),
        summon and summon.double and "the caster's double, with skills a step lower",
        summon
        and summon.raised_abilities
        and f"with a raise {escape(', '.join(summon.raised_abilities))}",
        area and area.template and area.template.rule + ", sparing friends" * area.selective,
        power.shape_costs and _any_shape(power.shape_costs),
        power.touch and "a foe must first be hit with a touch attack",
        power.resist and _resist(power.resist),
        power.tires and "and one Fatigue",
        power.passengers_tire and "each passenger costs the caster a Fatigue",
        power.reusable and "while it runs, it is used again for no points",
    )
    return [part for part in parts if isinstance(part, str) and part]


def _attack(attack: AttackPart, kind: str) -> str:
    damage = attack.rolled if attack.damage else Damage()
    raised = replace(damage, dice=(*damage.dice, attack.raise_die))
    parts = (
        f"{damage} {escape(kind) + ' ' if kind else ''}damage, or with a raise {raised}",
        attack.ap and f"AP {attack.ap}",
        attack.heavy and "a Heavy Weapon",
        attack.lingers and "it lingers",
        attack.bolts > 1 and f"up to {attack.bolts} bolts",
    )
    return "; ".join(part for part in parts if isinstance(part, str))


def _heal(heal: HealPart) -> str:
    words = _REMEDIES[heal.mends].format(
        *heal.amounts,
        wounds=counted(heal.amounts[0], "Wound"),
        age="of any age" if heal.any_age else "under an hour old",
        setbacks="Stunned, " * heal.stunned + "Shaken, Distracted and Vulnerable",
        years=counted(heal.years, "year"),
    )
    return words + ", and is left Exhausted" * heal.exhausts


def _resist(resist: ResistPart) -> str:
    trait = escape(resist.trait.title()) + f" at {signed(resist.mod)}" * bool(resist.mod)
    who = "the unwilling" if resist.unwilling else "targets"
    words = f"{who} oppose it with {trait}" if resist.opposed else f"{who} roll {trait} to resist"
    details = (
        not resist.opposed and "−2 after a raise",
        resist.flier_mod and f"{signed(resist.flier_mod)} for fliers",
        resist.foreign and f"the casting is at {signed(resist.foreign)} against another background",
    )
    listed = ", ".join(each for each in details if isinstance(each, str))
    return words + f" ({listed})" * bool(listed)


def _body(body: Body) -> str:
    attacks = "".join(f", {each}" for each in body.attacks)
    return escape(f"{body.name or 'a creature'} (Size {number(body.size)}{attacks})")


def _priced(modifier: PowerModifier) -> str:
    price = f" {signed(modifier.cost)}" * bool(modifier.cost) + " each" * modifier.each
    times = f" (up to {modifier.most} times)" * (modifier.most > 1)
    return f"*{escape(modifier.name)}*{price}{times}" + " (the default)" * modifier.default


def about(power: PowerRule, modifier: PowerModifier) -> str:
    """What a modifier does: its own few words, or else whatever it changes in the power's."""
    if modifier.about:
        return escape(modifier.about)
    was = _effects(power)
    new = [each for each in _effects(power.changed_by(modifier)) if each not in was]
    told = (*modifier.tells[:1], *(each.tells for each in modifier.riders if each.tells))
    return ", ".join([*new, *(escape(each).removesuffix(".") for each in told)])


def modifier_line(modifier: PowerModifier, power: PowerRule | None = None) -> str:
    words = about(power or PowerRule(""), modifier)
    return f"{_priced(modifier)}: {words}" if words else _priced(modifier)


def _general(settings: Settings) -> str:
    if not BOOKS[settings.edition].arcana.general_modifiers:
        return "This edition has no general modifiers."
    listed = "; ".join(modifier_line(each) for each, _ in GENERAL)
    return f"Any power that has a use for one can take: {listed}."


RULINGS = (
    Ruling(
        "Power modifiers",
        (
            "They are chosen before the roll, on the Cast panel or by `modifiers`. A power's own "
            "are listed under its name.",
            _general,
        ),
        also=("general modifiers",),
    ),
)


def by_modifier(rules: Ruleset) -> dict[str, list[str]]:
    """For each name that a modifier goes by, a line for each thing that it can mean."""
    meanings: dict[str, dict[str, list[str]]] = {}
    general = GENERAL_MODIFIERS if rules.book.arcana.general_modifiers else ()
    pairs = [(each, None) for each in general]
    for modifier, power in (*pairs, *((m, p) for p in rules.powers.values() for m in p.modifier)):
        for name in (modifier.name, *modifier.also):
            takers = meanings.setdefault(name, {}).setdefault(modifier_line(modifier, power), [])
            takers += [escape(power.name)] if power else []
    return {
        name: [
            f"Modifier of {', '.join(takers) or 'powers'} · {line}."
            for line, takers in lines.items()
        ]
        for name, lines in meanings.items()
    }
