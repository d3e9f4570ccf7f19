"""What a casting costs, item by item."""

from collections.abc import Sequence

from bot.rules.basics.refusal import Refusal
from bot.rules.basics.roll_plans import Mod, added, nonzero
from bot.rules.content.power_rules import PowerRule
from bot.rules.engine.view import View
from bot.rules.powers.casting_options import Casting
from bot.rules.powers.modifiers import Chosen
from bot.rules.state.figure import Figure


def price(
    view: View,
    rule: PowerRule,
    chosen: Chosen,
    asked: Casting,
    targets: Sequence[Figure],
    count: int,
) -> tuple[Mod, ...]:
    """The items for so many targets or bolts. A cost that was typed is the whole of it."""
    if asked.cost is None:
        items = [Mod(rule.name, rule.cost or 0), *_extras(view, rule, chosen, targets, count)]
    else:
        items = [Mod(rule.name, asked.cost)]
    if not 0 <= asked.short <= added(items):
        raise Refusal(f"Shorting: this casting costs {added(items)}, so short that much at most.")
    return nonzero([*items, Mod("shorted", -asked.short)])


def _extras(
    view: View, rule: PowerRule, chosen: Chosen, targets: Sequence[Figure], count: int
) -> list[Mod]:
    whole = rule.cost or 0
    usual = whole if rule.like else min(view.book.arcana.further_target_cost or whole, whole)
    further = (usual if rule.more is None else rule.more) * (count - 1)
    sizes = sum(max(view.stats(each).size - rule.free_size, 0) for each in targets)
    return [
        Mod(f"{count - 1} more", further),
        Mod("Size", rule.size_cost * sizes),
        *(
            Mod(f"{each.name} {times}" if times > 1 else each.name, each.cost * times * paid)
            for each, times in chosen
            for paid in [count if each.each else 1]
        ),
    ]
