"""What a roll's purpose, its foe and its maker's load mean for the bonuses that count."""

from bot.rules.basics.roll_plans import (
    Mod,
)
from bot.rules.content.conditions import Condition
from bot.rules.content.features import ORDINARY, Occasion, When
from bot.rules.content.hooks import Hook
from bot.rules.engine.bonuses import mod_of
from bot.rules.engine.stats import Stats
from bot.rules.engine.view import View
from bot.rules.rolls.charmed_rolls import concealment
from bot.rules.rolls.trait_names import linked_attribute
from bot.rules.state.effect import Modifier, Source
from bot.rules.state.figure import Figure

_FOE_IS = {
    When.FOE_PRONE: Condition.PRONE,
    When.FOE_DISTRACTED: Condition.DISTRACTED,
    When.FOE_VULNERABLE: Condition.VULNERABLE,
}
_NO_PURPOSE = ((), (Hook.ACTION,))
_WRESTLING = {Hook.GRAPPLE, Hook.ESCAPE}
_OF_WITS = ("agility", "smarts")
_STEERING = ("boating", "driving", "piloting")


def _attribute_of(stats: Stats, trait: str) -> str:
    return "strength" if trait == "athletics" and stats.has(Hook.BRUTE) else linked_attribute(trait)


def weighed_down(stats: Stats, trait: str) -> list[Mod]:
    """The penalty of too heavy armor, less what an export has already put on the die."""
    burden = stats.burden
    if not burden or _attribute_of(stats, trait) != "agility":
        return []
    die = stats.die(trait)
    counted = min(die.bonus, 0) if die and stats.sheet.bonuses_counted else 0
    return [Mod("Min Str (worn)", min(-burden - counted, 0))]


def keys_of(
    view: View, stats: Stats, trait: str, hooks: tuple[Hook, ...], *, skilled: bool
) -> tuple[str, ...]:
    """Return the traits and hooks whose bonuses add to this roll."""
    keys: tuple[str, ...] = (Hook.TRAITS, trait, *hooks)
    if trait == "athletics" and (hooks in _NO_PURPOSE or _WRESTLING.intersection(hooks)):
        keys += (Hook.ACROBATICS,)
    if (stats.figure.effects or view.table.packs) and _attribute_of(stats, trait) in _OF_WITS:
        keys += (Hook.WITS,)
    if not skilled and linked_attribute(trait) == "smarts":
        keys += (Hook.UNSKILLED_SMARTS,)
    return keys


def occasion_for(
    view: View,
    stats: Stats,
    trait: str,
    hooks: tuple[Hook, ...],
    foe: Figure | None,
    given: Occasion,
) -> Occasion:
    """The given occasion, with what the roll's purpose, trait and foe make true."""
    facts = {
        When.ACTION: Hook.ACTION in hooks,
        When.GENERAL: hooks in _NO_PURPOSE,
        When.STEELED: Hook.FEAR in hooks and stats.total(Hook.FEAR) > 0,
        When.STEERING: trait in _STEERING,
    }
    occasion = facing(view, foe, given) if foe else given
    return occasion.plus(*[fact for fact, holds in facts.items() if holds])


def facing(view: View, foe: Figure, occasion: Occasion = ORDINARY) -> Occasion:
    """The occasion, with what is true of the foe that the roll is made against."""
    if not (foe.shaken or foe.effects):
        return occasion
    stats = view.stats(foe)
    states = [when for when, condition in _FOE_IS.items() if stats.suffers(condition)]
    states += [When.FOE_OPEN] * (When.FOE_VULNERABLE in states)
    return occasion.plus(*states, *[When.FOE_SHAKEN] * foe.shaken)


def advantage(view: View, figure: Figure, foe: Figure, but: Condition | None = None) -> list[Mod]:
    """What any action gains against this foe."""
    earned = []
    if figure.effects:
        aimed = (each for each in figure.effects if isinstance(each, Modifier) and each.against)
        earned = [mod_of(e) for e in aimed if (e.against == foe.id) != (e.source is Source.PROVOKE)]
    if foe.effects:
        earned += concealment(view, figure, foe)
    return [*view.stats(foe).mods(Hook.AGAINST, but=but), *earned]
