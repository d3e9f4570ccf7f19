"""A roll's working: every face, and every modifier with its cause."""

from collections.abc import Iterable, Sequence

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


def plain_dice(sides: Sequence[int], faces: Sequence[int]) -> str:
    """Dice that do not ace, as in “d20 [7]”, “2d6 [3, 4]” or “d4 [1] + d6 [5]”."""
    if len(sides) > 1 and len(set(sides)) == 1:
        return f"{len(sides)}d{sides[0]} [{', '.join(map(str, faces))}]"
    return " + ".join(f"d{n} [{face}]" for n, face in zip(sides, faces, strict=True))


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
    return "critical failure" if roll.critical else success_or_failure(roll.successes)


def success_or_failure(successes: int) -> str:
    return with_raises("success", successes) if successes else "failure"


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


def itemised(price: Sequence[Mod]) -> str:
    """What a price is made of, as in “3 Blast + 2 damage”; nothing if that is one thing."""
    if len(price) < 2:
        return ""
    first, *others = price
    rest = (f"{'+' if e.amount > 0 else '−'} {abs(e.amount)} {escape(e.cause)}" for e in others)
    return " ".join((f"{first.amount} {escape(first.cause)}", *rest))


def planned(plan: TraitPlan) -> str:
    """A trait roll that is yet to be made, as in “Spellcasting d8 · −1 Wound”."""
    return " · ".join([f"{escape(plan.trait.title())} {plan.die}", *modifiers(plan.mods)])
