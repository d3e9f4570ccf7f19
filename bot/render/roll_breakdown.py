"""A roll's working: every face, and every modifier with its cause."""

from collections.abc import Iterable

from bot.render.markup import escape, number, signed
from bot.rules.basics.roll_plans import (
    BONUS_DIE,
    FAILS,
    Chain,
    DamageRoll,
    Mod,
    TraitPlan,
    TraitRoll,
)


def chain(faces: Chain) -> str:
    return f"[{'+'.join(map(str, faces))}]"


def modifier(amount: int) -> str:
    return "fails" if amount == FAILS else signed(amount)


def modifiers(mods: Iterable[Mod]) -> list[str]:
    return [
        f"fails by {escape(mod.cause)}"
        if mod.amount == FAILS
        else f"{signed(mod.amount)} {escape(mod.cause)}"
        for mod in mods
        if mod.amount
    ]


def _sized(name: str, sides: int) -> str:
    """The name of a die that is usually a d6, with its size if it is not."""
    return name if sides == BONUS_DIE else f"{name} d{sides}"


def _trait_dice(roll: TraitRoll) -> list[str]:
    """The faces alone, as in “[8+3]”, “Wild [4]”."""
    parts = [" ".join(map(chain, roll.dice))]
    parts += [f"{_sized('Wild', roll.plan.wild_sides)} {chain(roll.wild)}"] if roll.wild else []
    parts += [f"Conviction {chain(roll.conviction)}"] if roll.conviction else []
    return parts + ([f"confirming d6 [{roll.confirming}]"] if roll.confirming else [])


def trait_working(roll: TraitRoll) -> str:
    """A trait roll's working, as in “Fighting d8 [8+3] · Wild [4] · −1 Wound = 10”."""
    plan = roll.plan
    first, *others = _trait_dice(roll)
    why = f" ({escape(', '.join(dict.fromkeys(plan.stepped_by)))})" if plan.stepped_by else ""
    parts = [
        f"{escape(plan.trait.title())} {plan.die}{why} {first}",
        *others,
        *modifiers(plan.mods),
    ]
    if any(mod.amount == FAILS for mod in plan.mods):
        return " · ".join(parts)
    return f"{' · '.join(parts)} = {', '.join(map(number, roll.totals))}"


def outcome(roll: TraitRoll) -> str:
    if roll.critical:
        return "critical failure"
    return with_raises("success", roll.successes) if roll.successes else "failure"


def with_raises(word: str, successes: int) -> str:
    """The word with its raises, as in “hit”, “hit with a raise”, “hit with 2 raises”."""
    raises = successes - 1
    return word + (
        "" if raises < 1 else " with a raise" if raises == 1 else f" with {raises} raises"
    )


def damage_working(roll: DamageRoll) -> str:
    """A damage roll's working, as in “d6 [5] + raise [2] + 2 · +2 Joker = 11”.

    A fixed amount is only its number.
    """
    plan = roll.plan
    names = [f"d{sides}" for sides in plan.dice]
    names += [_sized("raise", plan.raise_sides)] * plan.raise_die + ["Conviction"] * plan.conviction
    names += map(escape, plan.extra)
    thrown = [f"{name} {chain(each)}" for name, each in zip(names, roll.dice, strict=True)]
    for place in roll.dropped:
        thrown[place] = f"~~{thrown[place]}~~"
    dice = " + ".join(thrown)
    if not dice:
        dice = number(plan.bonus)
    elif plan.bonus:
        dice += f" {'+' if plan.bonus > 0 else '−'} {abs(plan.bonus)}"
    doubled = [f"×2 {escape(plan.doubler.cause)}"] if plan.doubler else []
    parts = [dice, *modifiers(plan.mods), *doubled]
    if len(parts) == 1 and not roll.dice:
        return str(roll.total)
    return f"{' · '.join(parts)} = {roll.total}"


def percent(chance: float) -> str:
    """A chance as a whole percentage, but never 0% or 100% for what may still go either way."""
    if 0 < chance < 0.005:
        return "<1%"
    return ">99%" if 0.995 <= chance < 1 - 1e-9 else f"{chance:.0%}"


def planned(plan: TraitPlan) -> str:
    """A trait roll that is yet to be made, as in “Spellcasting d8 · −1 Wound”."""
    return " · ".join([f"{escape(plan.trait.title())} {plan.die}", *modifiers(plan.mods)])
