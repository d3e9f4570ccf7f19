"""What a table's own power must keep to, beyond the limits on its values."""

import re
from collections import Counter
from collections.abc import Sequence

from bot.rules.basics.names import unknown
from bot.rules.basics.refusal import Refusal, quoted
from bot.rules.basics.settings import Edition
from bot.rules.basics.sheet import MAX_NAME, Damage
from bot.rules.content.packs import Pack
from bot.rules.content.power_rules import OWN_ARCANE_SKILL, Parts, PowerRule
from bot.rules.content.ruleset import Ruleset, ruleset

_BANDS = 3
_MODIFIER_NAME = re.compile(r"[^\W\d_](?:[\w '-]*\w)?")


def check_own_power(pack: Pack, power: PowerRule, traits: Sequence[str]) -> None:
    """Check a row as each of its editions will read it, with what it takes from its model."""
    for parts in (power, *power.modifier):
        _check_parts(parts, traits)
    books = [ruleset(edition) for edition in Edition if power.only in (None, edition)]
    bases = [base for rules in books if (base := rules.powers.get(power.like.lower()))]
    if power.like and not bases:
        names = (each.name for rules in books for each in rules.powers.values())
        raise unknown("built-in power", power.like, names)

    wholes = [power.onto(base) for base in bases] or [power]
    if power.kind and not any(each.attack for each in wholes):
        raise Refusal("“kind” is a kind of damage, and this power deals none.")
    for whole in wholes:
        _check_modifiers(whole)
        for cast in (whole, *map(whole.changed_by, whole.modifier)):
            _check_casting(cast, whole)
    _check_grants(pack, power, books)


def _check_parts(parts: Parts, traits: Sequence[str]) -> None:
    resist, shake_off, summon = parts.resist, parts.shake_off, parts.summon
    named = (
        resist and resist.trait != OWN_ARCANE_SKILL and resist.trait,
        *((shake_off.trait, shake_off.or_trait) if shake_off else ()),
        summon and summon.raised_trait,
    )
    for trait in named:
        if trait and isinstance(trait, str) and trait not in traits:
            raise unknown("trait", trait, traits)
    bands = parts.range
    if isinstance(bands, tuple) and (len(bands) != _BANDS or list(bands) != sorted(bands)):
        raise Refusal("“range” is three distances: short, medium and long.")
    if parts.heal and min(parts.heal.amounts) < 0:
        raise Refusal("The “amounts” that it heals cannot be below 0.")


def _check_modifiers(power: PowerRule) -> None:
    names = [name for each in power.modifier for name in (each.name, *each.also)]
    for name, count in Counter(names).items():
        if not _MODIFIER_NAME.fullmatch(name) or name != name.lower() or len(name) > MAX_NAME:
            raise Refusal(f"Name the modifier {quoted(name)} in a few lower-case words.")
        if count > 1:
            raise Refusal(f"Two of its modifiers are called {quoted(name)}.")
    defaults = Counter(each.group for each in power.modifier if each.default)
    if "" in defaults or max(defaults.values(), default=0) > 1:
        raise Refusal("A default modifier needs a “group”, and a group has one default at most.")


def _check_casting(cast: PowerRule, power: PowerRule) -> None:
    if cast.attack and not cast.attack.damage:
        raise Refusal('Its attack needs its damage, as in: attack = { damage = "2d6" }')
    if cast.attack and Damage.read(cast.attack.damage).strength:
        raise Refusal("Its damage is dice alone, with no Strength.")
    names = [each.name for each in power.modifier]
    counted = (
        cast.upkeep_per,
        *(each.per for each in (cast.summon, cast.wall, *cast.bonus) if each),
    )
    for name in counted:
        if name and name not in names:
            raise unknown("modifier", name, names)


def _check_grants(pack: Pack, power: PowerRule, books: Sequence[Ruleset]) -> None:
    grants = [name for parts in (power, *power.modifier) for name in parts.grants]
    if not grants:
        return
    own = {name.lower() for row in pack.features for name in (row.name, *row.also)}
    for name in grants:
        if name.lower() not in own and not any(rules.row_named(name) for rules in books):
            rows = (*pack.features, *(row for rules in books for row in rules.features))
            raise unknown("Edge or ability", name, (row.name for row in rows))
