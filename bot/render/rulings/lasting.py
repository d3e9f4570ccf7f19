"""What a power leaves behind, in words made from its lasting parts."""

from bot.render.markup import escape, signed
from bot.render.rulings.features import bonus_words
from bot.rules.content.features import When
from bot.rules.content.hooks import Hook
from bot.rules.content.lasting_parts import (
    TRAIT_DIE,
    BonusPart,
    ConditionPart,
    LastingParts,
    ShakeOffPart,
    Subject,
    Whose,
)
from bot.rules.content.power_timing import Respite, Strikes

_WHOSE = {Whose.CASTER: "the caster has {} on it", Whose.OTHERS: "for others, {}"}
_RESPITES = {
    Respite.TURN_END: "as each of its turns ends",
    Respite.TURN_START: "as each of its turns starts",
    Respite.PROVOKED: "when it is given cause",
    Respite.ACTION: "as an action",
}
_STRIKES = {
    Strikes.NEXT_TURN: "as the victim's next turn starts",
    Strikes.TURN_END: "to all who are adjacent as its bearer's turn ends",
    Strikes.TOUCHED: "to whoever touches it",
    Strikes.ACTION: "to one target, as an action",
}
_SUBJECTS = {
    Subject.WEAPON: "for one weapon",
    Subject.HAZARD: "for one hazard",
    Subject.EDGE: "one Combat Edge, or with a raise its Improved form",
}


def lasting_effects(power: LastingParts) -> list[str]:
    """A phrase for each thing that the power leaves."""
    harm, summon = power.harm, power.summon
    damage = " or with a raise ".join(dict.fromkeys(harm.damage)) if harm else ""
    parts = (
        _bonuses(power.bonus),
        power.names and _SUBJECTS[power.names],
        power.condition and _conditions(power.condition),
        power.grants and f"gives {escape(', '.join(power.grants))}",
        harm and f"{escape(damage)} damage {_STRIKES[harm.when]}",
        summon and f"{'corpses rise' if summon.corpses else 'an Extra joins'} on the caster's card",
        power.sways and "the caster's player plays an Extra",
        power.wall and "on a map it is a wall on the squares named",
        power.shake_off and _shake_off(power.shake_off),
    )
    return [part for part in parts if isinstance(part, str) and part]


def _or_raised(success: str, raised: str) -> str:
    if raised in ("", success):
        return success
    return f"{success}, or with a raise {raised}" if success else f"with a raise {raised}"


def _bonuses(parts: tuple[BonusPart, ...]) -> str:
    success, raised = _phrases(parts, raised=False), _phrases(parts, raised=True)
    more = [each for each in raised if each not in success]
    if success and more and set(success) < set(raised):
        return f"{', '.join(success)}, and with a raise {', '.join(more)}"
    return _or_raised(", ".join(success), ", ".join(raised))


def _phrases(parts: tuple[BonusPart, ...], *, raised: bool) -> list[str]:
    by_whose: dict[Whose, list[str]] = {}
    for part in parts:
        bonus = part.at(raised=raised)
        if bonus.amount and When.SHOT_IN_MELEE not in bonus.needs:
            # A power gives any Toughness that goes with a Size as a bonus of its own.
            words = f"{signed(bonus.amount)} Size" if bonus.on == Hook.SIZE else bonus_words(bonus)
            by_whose.setdefault(part.whose, []).append(words.replace(_A_TRAIT, "a trait"))
    return [
        phrase
        for whose, words in by_whose.items()
        for phrase in ([_WHOSE[whose].format(", ".join(words))] if whose in _WHOSE else words)
    ]


_A_TRAIT = escape(TRAIT_DIE.removesuffix(" die").title())


def _conditions(part: ConditionPart) -> str:
    success = [*part.success, *["shaken"] * part.shakes]
    raised = [*(part.raised or part.success), *["shaken"] * (part.shakes or part.raise_shakes)]
    return _or_raised(*(" and ".join(map(str.title, names)) for names in (success, raised)))


def _shake_off(part: ShakeOffPart) -> str:
    traits = " or ".join(filter(None, (part.trait or "spirit", part.or_trait)))
    rolls = escape(traits.title().replace(" Or ", " or "))
    return f"the victim rolls {rolls} to shake it off {_RESPITES[part.when]}"
