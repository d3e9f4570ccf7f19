"""What makes a target harder to hit: cover, lying prone, a shield and Dodge."""

from bot.rules.attack.intent import Intent
from bot.rules.attack.protection import shield_cover
from bot.rules.attack.situation import COVERS
from bot.rules.attack.weapons import WeaponInUse
from bot.rules.basics.roll_plans import Mod
from bot.rules.content.conditions import Condition
from bot.rules.content.features import Occasion, When
from bot.rules.content.hooks import Hook
from bot.rules.engine.view import View
from bot.rules.state.figure import Figure

PRONE_COVER_FROM = 3


def is_prone(target: Figure, intent: Intent) -> bool:
    return intent.situation.prone or target.has(Condition.PRONE)


def is_within(intent: Intent, inches: int) -> bool:
    given = intent.situation.inches
    return intent.situation.adjacent or (given is not None and given <= inches)


def _stands_over(intent: Intent) -> bool:
    """Whether the shooter is so near that lying prone is no cover."""
    measured = intent.situation.measured
    return measured < PRONE_COVER_FROM if measured else is_within(intent, PRONE_COVER_FROM - 1)


def best_cover(view: View, wielded: WeaponInUse, target: Figure, intent: Intent) -> list[Mod]:
    """The target's best of cover, lying prone and Dodge, which do not add together."""
    book, cover = view.book, intent.situation.cover
    covers = [] if cover is None else [Mod(COVERS[cover], book.cover[cover])]
    if not wielded.melee:
        if is_prone(target, intent) and not _stands_over(intent):
            covers.append(Mod("Prone target", book.prone_cover))
        covers += view.stats(target).mods(Hook.DODGE, occasion=defending(wielded, intent))
        covers += shield_cover(view, wielded, target, intent)
    return sorted(covers, key=lambda mod: mod.amount)[:1]


def shelter(view: View, wielded: WeaponInUse, target: Figure, intent: Intent) -> list[Mod]:
    """What protects one figure from suppressive fire: its cover, Dodge and the like."""
    occasion = defending(wielded, intent)
    wards = view.stats(target).mods(Hook.ATTACKED, Hook.SHOT_AT, occasion=occasion)
    return best_cover(view, wielded, target, intent) + [mod for mod in wards if mod.amount < 0]


def defending(wielded: WeaponInUse, intent: Intent) -> Occasion:
    """What is true of this attack, for its target's bonuses."""
    manner = When.MELEE if wielded.melee else When.RANGED
    occasion = Occasion(frozenset((manner,) if intent.situation.drop else (manner, When.AWARE)))
    close = intent.situation.adjacent and not wielded.melee
    return occasion.plus(When.SHOT_IN_MELEE) if close else occasion
