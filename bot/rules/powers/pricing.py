"""What a casting costs, item by item."""

from collections.abc import Sequence

from bot.rules.attack.bodies import swarm_area
from bot.rules.basics.refusal import Refusal
from bot.rules.basics.roll_plans import Mod, TraitRoll, added, nonzero
from bot.rules.basics.templates import Template
from bot.rules.content.general_modifiers import GADGET, MOST_FOR_A_GADGET
from bot.rules.content.hooks import Hook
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
    *,
    retrapped: bool,
) -> tuple[Mod, ...]:
    """The items for so many targets or bolts, the power's own first. A typed cost is the whole."""
    if asked.cost is not None:
        return (Mod(rule.name, asked.cost),)
    added_on = [*extras(view, rule, chosen, targets, count), Mod("Wizard", int(retrapped))]
    items = (Mod(rule.name, rule.cost or 0), *nonzero(added_on))
    if (GADGET, 1) in chosen and added(items) > MOST_FOR_A_GADGET:
        raise Refusal(f"Gadgeteer: a gadget casts a power of {MOST_FOR_A_GADGET} points at most.")
    return items


def shorted(view: View, items: tuple[Mod, ...], short: int) -> tuple[Mod, ...]:
    if short and not view.book.arcana.general_modifiers:
        raise Refusal("Shorting is a rule of Adventure Edition only.")
    if not 0 <= short <= added(items):
        raise Refusal(f"Shorting: this casting costs {added(items)}, so short that much at most.")
    return nonzero([*items, Mod("shorted", -short)])


def charged(view: View, caster: Figure, items: tuple[Mod, ...], roll: TraitRoll) -> tuple[Mod, ...]:
    """What a casting comes to once it is rolled: less for a failure, or by an Edge for a raise."""
    cost, least = added(items), view.book.arcana.failure_cost
    if not roll.successes:
        return items if least is None else nonzero([Mod("failure", min(cost, least))])
    stats, raises = view.stats(caster), roll.successes - 1
    savings = [(each, min(raises, 1)) for each in stats.mods(Hook.RAISE_DISCOUNT)]
    for edge, times in savings + [(each, raises) for each in stats.mods(Hook.EACH_RAISE_DISCOUNT)]:
        items = (*items, Mod(edge.cause, -min(edge.amount * times, added(items))))
    return nonzero(items)


def extras(
    view: View, rule: PowerRule, chosen: Chosen, targets: Sequence[Figure], count: int
) -> list[Mod]:
    """What further targets, their Sizes and the modifiers add to a power's own cost."""
    whole = rule.cost or 0
    usual = whole if rule.like else min(view.book.arcana.further_target_cost or whole, whole)
    further = (usual if rule.more is None else rule.more) * (count - 1)
    stats = [view.stats(each) for each in targets]
    swarms = [each for each in stats if rule.swarm_cost and each.has(Hook.SWARM)]
    sizes = sum(max(each.size - rule.free_size, 0) for each in stats if each not in swarms)
    count_up = rule.summon.per if rule.summon else ""
    heads = count + sum(times for each, times in chosen if each.name == count_up)
    return [
        Mod(f"for {count - 1} more", further),
        Mod("Size", rule.size_cost * sizes),
        Mod("Swarm", rule.swarm_cost * sum(swarm_area(e) is not Template.SMALL for e in swarms)),
        *(
            Mod(f"{each.name} {times}" if times > 1 else each.name, each.cost * times * paid)
            for each, times in chosen
            for paid in [heads if each.each else 1]
        ),
    ]
