"""A pack of rules as data, and the checks that every pack passes, built in or a table's own."""

import tomllib

import msgspec

from bot.rules.basics.record import Value
from bot.rules.basics.refusal import Refusal, quoted
from bot.rules.basics.settings import Edition
from bot.rules.basics.sheet import ATTRIBUTES, DIE_TYPES, Damage
from bot.rules.content.bodies import Body
from bot.rules.content.conditions import Condition
from bot.rules.content.features import NAMED_TRAIT, Bonus, ConditionRule, Feature, When
from bot.rules.content.hooks import ROLLED, Hook
from bot.rules.content.lasting_parts import TRAIT_DIE, LastingParts, Whose
from bot.rules.content.power_rules import OWN_ARCANE_SKILL, PowerRule
from bot.rules.content.skills import LINKED

_AT_ANY_TIME = {When.JOKER, When.LOW_CARD, When.MOUNTED, When.BARE}


class Written(Value, frozen=True, forbid_unknown_fields=True):
    """A creature or a piece of gear, as a stat block prints it. `bot.sheets` reads the text."""

    text: str
    name: str = ""
    """A creature's, so that it can be found without reading its text."""
    also: tuple[str, ...] = ()
    only: Edition | None = None

    @property
    def label(self) -> str:
        """The name of a piece of gear: what stands before its brackets."""
        return self.text.partition("(")[0].strip()


class Pack(Value, frozen=True, forbid_unknown_fields=True, cache_hash=True):
    name: str
    skills: tuple[str, ...] = ()
    """Skills of its own, in lower case, that its bonuses may name."""
    edge: tuple[Feature, ...] = ()
    hindrance: tuple[Feature, ...] = ()
    ability: tuple[Feature, ...] = ()
    condition: tuple[ConditionRule, ...] = ()
    power: tuple[PowerRule, ...] = ()
    gear: tuple[Written, ...] = ()
    creature: tuple[Written, ...] = ()

    @property
    def features(self) -> tuple[Feature, ...]:
        """Whatever a sheet can list."""
        return (*self.edge, *self.hindrance, *self.ability)


def read_pack(text: str) -> Pack:
    """The pack that some TOML describes. One that could not be applied as written is refused."""
    try:
        pack = msgspec.convert(tomllib.loads(text), Pack)
    except (tomllib.TOMLDecodeError, msgspec.ValidationError) as error:
        raise Refusal(f"That pack cannot be read: {error}.") from None
    check_pack(pack)
    return pack


def check_pack(pack: Pack) -> None:
    traits = {*ATTRIBUTES, *LINKED, *pack.skills, NAMED_TRAIT}
    for feature in (*pack.features, *pack.condition):
        for bonus in (*feature.bonus, *(feature.use.bonus if feature.use else ())):
            _check_bonus(feature.name, bonus, traits)
        for step in feature.steps:
            if step.on not in traits or not step.plain:
                raise Refusal(f"{feature.name}: steps are for a trait, and hold at all times.")
        for roll in feature.free_reroll:
            _check_bonus(feature.name, Bonus(roll), traits)
    for power in pack.power:
        check_power(power, traits)
    for rule in pack.condition:
        if rule.id not in list(Condition):
            raise Refusal(f"{rule.name} is not a condition that the bot knows.")


def check_power(power: PowerRule, traits: set[str]) -> None:
    for parts in (power, *power.modifier):
        for bonus in parts.bonus:
            if bonus.on != TRAIT_DIE:
                _check_bonus(power.name, bonus.at(raised=False), traits)
        _check_lasting(power.name, parts, traits)
        for trait in (roll.trait for roll in (parts.resist, parts.shake_off) if roll):
            if trait not in ("", OWN_ARCANE_SKILL, *traits):
                raise Refusal(f"{power.name}: there is no trait called {quoted(trait)}.")
        if parts.attack and parts.attack.raise_die not in DIE_TYPES:
            raise Refusal(f"{power.name}: a raise die has 4, 6, 8, 10 or 12 sides.")
        if parts.attack and parts.attack.damage:
            Damage.read(parts.attack.damage)


def _check_lasting(name: str, parts: LastingParts, traits: set[str]) -> None:
    if any(each.whose is Whose.OTHERS and not each.ask for each in parts.bonus):
        raise Refusal(f"{name}: a bonus for others needs an “ask”, to say when it counts.")
    for bonus in (each for rider in parts.riders for each in rider.bonus):
        _check_bonus(name, bonus, traits)
    if parts.shake_off and parts.shake_off.or_trait not in ("", *traits):
        raise Refusal(f"{name}: there is no trait called {quoted(parts.shake_off.or_trait)}.")
    if parts.harm and any(e.strength or not e.dice for e in map(Damage.read, parts.harm.damage)):
        raise Refusal(f"{name}: its harm needs dice, and cannot use Strength.")
    summon = parts.summon
    for body in filter(None, (parts.form, summon.body if summon else None)):
        body.sheet()
    Body(attacks=summon.attacks if summon else ()).sheet()


def _check_bonus(name: str, bonus: Bonus, traits: set[str]) -> None:
    if bonus.on not in list(Hook) and bonus.on.removesuffix(" die") not in traits:
        raise Refusal(f"{name}: there is no trait or number called {quoted(bonus.on)}.")
    if bonus.counted_in not in ("", *traits):
        raise Refusal(f"{name}: there is no trait called {quoted(bonus.counted_in)}.")
    of_rolls = [need for need in bonus.needs if need not in _AT_ANY_TIME]
    if of_rolls and bonus.on not in ROLLED and bonus.on not in traits:
        raise Refusal(f"{name}: “{of_rolls[0]}” is true of a roll, and {bonus.on} is not one.")
