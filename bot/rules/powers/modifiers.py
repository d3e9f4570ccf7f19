"""The modifiers that a power can take, and reading a list of them."""

import re

from msgspec.structs import replace

from bot.rules.basics.hint import Hint
from bot.rules.basics.names import items_in, pick
from bot.rules.basics.refusal import Refusal, quoted
from bot.rules.basics.sheet import Damage
from bot.rules.basics.templates import Template
from bot.rules.content.bodies import Body
from bot.rules.content.general_modifiers import EFFORTS, GADGET, GENERAL, NO_DEVICE, PREPARED
from bot.rules.content.hooks import Hook
from bot.rules.content.power_rules import AreaPart, Parts, PowerModifier, PowerRule
from bot.rules.engine.view import View
from bot.rules.powers.arcane_skills import own_arcane_skill
from bot.rules.powers.casting_options import Casting
from bot.rules.state.figure import Figure

MAX_MODIFIERS = 12
_TIMES = re.compile(r"(.*?) ?([0-9]{1,3})")
_STREAM = PowerModifier(
    "stream", about="a Stream in place of the Cone", area=AreaPart(Template.STREAM)
)

Chosen = list[tuple[PowerModifier, int]]
"""Each with how many times over it is bought."""


def modifiers_of(view: View, rule: PowerRule, caster: Figure | None = None) -> list[PowerModifier]:
    """All that a casting of this power can choose from: its own, the general, and the caster's."""
    offered = list(rule.modifier)
    if view.table.settings.stream_template and _may_be_a_cone(rule):
        group = next((each.group for each in offered if _is_a_cone(each)), "area")
        offered.append(replace(_STREAM, group=group))
    if view.book.arcana.general_modifiers:
        offered += [each for each, suits in GENERAL if suits(rule)]
    if caster and view.book.arcana.general_modifiers:
        stats, skill = view.stats(caster), own_arcane_skill(caster)
        offered += EFFORTS if stats.has(Hook.EXTRA_EFFORT) and skill == "focus" else ()
        offered += [NO_DEVICE] * (skill == "weird science") + [GADGET] * stats.has(Hook.GADGETS)
    offered += [PREPARED] * view.table.settings.no_power_points
    return list({each.name: each for each in reversed(offered)}.values())[::-1]


def _is_a_cone(parts: Parts) -> bool:
    return parts.area is not None and parts.area.template is Template.CONE


def _may_be_a_cone(rule: PowerRule) -> bool:
    return any(map(_is_a_cone, (rule, *rule.modifier)))


def choose(view: View, caster: Figure, rule: PowerRule, asked: Casting) -> Chosen:
    """The modifiers that a casting names, after the defaults of the groups that it leaves out."""
    items = items_in(asked.modifiers)
    if len(items) > MAX_MODIFIERS:
        raise Refusal(f"One casting is limited to {MAX_MODIFIERS} modifiers.")
    offered = modifiers_of(view, rule, caster)
    chosen = [_read(rule, offered, item.lower()) for item in items]
    chosen += [(_borrowed(rule, asked.form), 1)] if asked.form else []
    taken: dict[str, str] = {}
    for modifier, _ in chosen:
        if rival := taken.get(key := modifier.group or modifier.name):
            both = "" if rival == modifier.name else f", or else {modifier.name}"
            raise Refusal(f"A casting takes {rival} only once{both}.")
        taken[key] = modifier.name
    for modifier in _implied(rule, offered, asked):
        if (key := modifier.group or modifier.name) not in taken:
            taken[key] = modifier.name
            chosen.append((modifier, 1))
    defaults = (each for each in offered if each.default and not (each.subject and asked.on))
    return [(each, 1) for each in defaults if each.group not in taken] + chosen


def _borrowed(rule: PowerRule, form: Body) -> PowerModifier:
    """A creature's shape as one more of the power's own, at the price of its Size."""
    cost = next((cost for size, cost in rule.shape_costs if form.size <= size), None)
    if cost is None:
        raise Refusal(f"{form.name} is Size {form.size}, which is too large for {rule.name}.")
    group = next((each.group for each in rule.modifier if each.form), "")
    return PowerModifier(form.name.lower(), cost, group, form=form)


def names(asked: Casting, modifier: PowerModifier) -> bool:
    """Whether a casting's list holds this modifier, whole or by its start."""
    items = map(str.lower, items_in(asked.modifiers))
    return any(name.startswith(item) for item in items for name in (modifier.name, *modifier.also))


def try_with(rule: PowerRule, modifier: str) -> Hint | None:
    """A hint to cast the power with one of its own modifiers, if it has that one."""
    has_it = any(each.name == modifier for each in rule.modifier)
    return Hint("power cast", name=rule.name, modifiers=modifier) if has_it else None


def times_bought(chosen: Chosen) -> dict[str, int]:
    return {each.name: times for each, times in chosen}


def _implied(rule: PowerRule, offered: list[PowerModifier], asked: Casting) -> list[PowerModifier]:
    """The modifiers that would give the damage or template that was typed, and so must be paid."""

    def gives(modifier: PowerModifier) -> bool:
        if modifier.area and modifier.area.template:
            return modifier.area.template is asked.template is not rule.template
        if not (asked.damage and modifier.attack and modifier.attack.more_dice):
            return False
        attack = rule.changed_by(modifier).attack
        return attack is not None and attack.rolled == Damage.read(asked.damage)

    return list(filter(gives, offered))


def _read(rule: PowerRule, offered: list[PowerModifier], item: str) -> tuple[PowerModifier, int]:
    if not offered:
        raise Refusal(f"{rule.name} has no modifiers.")
    named = {name: each for each in reversed(offered) for name in (each.name, *each.also)}
    numbered, times = _TIMES.fullmatch(item), 1
    if numbered and numbered[1] in named and named[numbered[1]].most > 1:
        item, times = numbered[1], int(numbered[2])
    try:
        modifier = named[pick("modifier", item, list(named))]
    except Refusal:
        raise Refusal(
            f"{rule.name} has no modifier called {quoted(item)}. "
            f"It has: {', '.join(each.name for each in offered)}.",
            Hint("power cast", name=rule.name, modifiers=offered[0].name),
        ) from None
    if not 1 <= times <= modifier.most:
        raise Refusal(f"{rule.name} takes {modifier.name} from 1 to {modifier.most}.")
    return modifier, times
