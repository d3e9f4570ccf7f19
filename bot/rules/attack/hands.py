"""Which hand an attack is made with, and whether an Edge pairs it with the other's."""

from bot.rules.attack.intent import Intent
from bot.rules.attack.weapons import UNARMED, WeaponInUse
from bot.rules.basics.settings import Edition
from bot.rules.content.features import AttackEdge
from bot.rules.content.hooks import Hook
from bot.rules.engine.view import View
from bot.rules.state.figure import Figure
from bot.rules.state.turn import PLAIN, Grip, Means
from bot.rules.status.action_count import tentacles_of

_LIMITED = (AttackEdge.FRENZY, AttackEdge.SWEEP)
_PAIRING = (Hook.BLOW_WITH_EACH_HAND, Hook.SHOT_WITH_EACH_HAND)


def means_of(view: View, figure: Figure, wielded: WeaponInUse, intent: Intent) -> Means:
    """How the attack goes on the record of the turn."""
    if intent.spell or intent.free:
        return PLAIN
    edge = intent.edge
    return Means(
        wielded.weapon.name,
        Grip.OFF if uses_off_hand(view, figure, wielded, intent) else Grip.MAIN,
        _pairs(view, figure, wielded, intent),
        edge.rule if edge and edge in _LIMITED and view.book.edition is Edition.SWADE else "",
        tentacles_of(view, figure) if "tentacle" in wielded.weapon.name.lower() else 0,
    )


def uses_off_hand(view: View, figure: Figure, wielded: WeaponInUse, intent: Intent) -> bool:
    """Say whether the attack is off-hand: declared so, or made with the second of a pair."""
    if intent.situation.off_hand:
        return True
    if not _pairs(view, figure, wielded, intent) or figure.turn.paired_hands != {Grip.MAIN}:
        return False
    weapon, first = wielded.weapon, next(e.means for e in figure.turn.taken if e.means.paired)
    twins = weapon.handling.count > 1 or weapon.name == UNARMED.name
    listed_twice = sum(each.title == weapon.name for each in figure.body.weapons) > 1
    return weapon.name != first.name or twins or listed_twice


def _pairs(view: View, figure: Figure, wielded: WeaponInUse, intent: Intent) -> bool:
    gifted = figure.sheet.edges or figure.sheet.abilities or figure.effects
    if not gifted or (stats := view.stats(figure)).hooks.isdisjoint(_PAIRING):
        return False
    hook = Hook.BLOW_WITH_EACH_HAND if wielded.melee else Hook.SHOT_WITH_EACH_HAND
    return not (intent.spell or intent.free) and wielded.pistol_sized and stats.has(hook)
