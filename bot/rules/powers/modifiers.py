"""The modifiers that a power can take, and reading a list of them."""

import re

from bot.rules.basics.hint import Hint
from bot.rules.basics.refusal import Refusal
from bot.rules.content.power_rules import PowerModifier, PowerRule
from bot.rules.engine import figure_lookup
from bot.rules.engine.view import View

MAX_MODIFIERS = 12
_TIMES = re.compile(r"(.*?) ?([0-9]{1,3})")

Chosen = list[tuple[PowerModifier, int]]
"""Each with how many times over it is bought."""


def modifiers_of(view: View, rule: PowerRule) -> list[PowerModifier]:
    """All that a casting of this power can choose from, its own first."""
    return list(rule.modifier)


def choose(view: View, rule: PowerRule, text: str | None) -> Chosen:
    """The modifiers that a list names, after the defaults of the groups that it leaves out."""
    items = [item for part in re.split("[,;]", text or "") if (item := " ".join(part.split()))]
    if len(items) > MAX_MODIFIERS:
        raise Refusal(f"One casting is limited to {MAX_MODIFIERS} modifiers.")
    offered = modifiers_of(view, rule)
    chosen = [_read(rule, offered, item.lower()) for item in items]
    taken: dict[str, str] = {}
    for modifier, _ in chosen:
        if rival := taken.get(key := modifier.group or modifier.name):
            both = "" if rival == modifier.name else f", or else {modifier.name}"
            raise Refusal(f"A casting takes {rival} only once{both}.")
        taken[key] = modifier.name
    return [(each, 1) for each in offered if each.default and each.group not in taken] + chosen


def _read(rule: PowerRule, offered: list[PowerModifier], item: str) -> tuple[PowerModifier, int]:
    if not offered:
        raise Refusal(f"{rule.name} has no modifiers.")
    named = {name: each for each in reversed(offered) for name in (each.name, *each.also)}
    numbered, times = _TIMES.fullmatch(item), 1
    if numbered and numbered[1] in named and named[numbered[1]].most > 1:
        item, times = numbered[1], int(numbered[2])
    try:
        modifier = named[figure_lookup.pick("modifier", item, list(named))]
    except Refusal:
        raise Refusal(
            f"{rule.name} has no modifier called “{item[:40]}”. "
            f"It has: {', '.join(each.name for each in offered)}.",
            Hint("power cast", name=rule.name, modifiers=offered[0].name),
        ) from None
    if not 1 <= times <= modifier.most:
        raise Refusal(f"{rule.name} takes {modifier.name} from 1 to {modifier.most}.")
    return modifier, times
