"""Damage against Toughness: what one blow would do, before any Soak. It changes nothing."""

from enum import Enum

from msgspec.structs import replace

from bot.rules.basics.record import Value
from bot.rules.basics.roll_plans import RAISE, Mod, added, nonzero
from bot.rules.content.damage_kinds import WEAKNESS
from bot.rules.content.hooks import Hook
from bot.rules.content.prose.defences import resistance_of
from bot.rules.engine.leadership import led
from bot.rules.engine.missing import MissingNumber
from bot.rules.engine.stats import Stats
from bot.rules.engine.view import View
from bot.rules.state.damage_steps import Blow, Location
from bot.rules.state.figure import Figure
from bot.rules.status.action_count import tentacles_in

WOUND_CAP = 4
_LIMBS = {each.value for each in (Location.ARM, Location.LEFT_ARM, Location.RIGHT_ARM)}


class Shield(Enum):
    """A rule that lessened a blow."""

    HEAVY_ARMOR = "Heavy Armor"
    INVULNERABLE = "Invulnerability"
    SWARM = "Swarm"
    INTANGIBLE = "Intangibility"
    HARDY = "Hardy"
    TENTACLE = "Tentacle"
    HALVED = "half damage"
    WOUND_CAP = "Wound Cap"


def wounds_from(damage: int, toughness: int, *, shaken: bool) -> int:
    """Wounds that a hit causes before any Soak."""
    if damage < toughness:
        return 0
    raises = (damage - toughness) // RAISE
    return max(raises, 1) if shaken else raises


class Impact(Value, frozen=True):
    shakes: bool = False
    wounds: int = 0
    from_second_shaken: bool = False
    shield: Shield | None = None


class Defence(Value, frozen=True):
    """How one figure stands against one kind of blow."""

    toughness: int
    armor: int
    pierced: int
    to_damage: tuple[Mod, ...] = ()
    """What its Weaknesses and resistances add to the damage."""
    to_toughness: tuple[Mod, ...] = ()
    """What counts against this blow, and is no part of its own Toughness."""
    proof: Shield | None = None
    can_be_shaken: bool = False
    hardy: bool = False
    capped: bool = False
    halves: bool = False
    on_a_tentacle: bool = False
    passed: bool = False
    """The blow is ruled to be its weakness."""

    def against(self, damage: int, *, shaken: bool) -> Impact:
        damage += added(self.to_damage)
        if not self.halves:
            return self._meets(damage, shaken)
        impact = self._meets(damage // 2, shaken)
        return replace(impact, shield=impact.shield or Shield.HALVED)

    def _meets(self, damage: int, shaken: bool) -> Impact:
        toughness = self.toughness - self.pierced + added(self.to_toughness)
        if self.proof:
            return Impact(self.can_be_shaken and damage >= toughness, shield=self.proof)
        if damage < toughness:
            return Impact()

        if self.on_a_tentacle and damage > toughness:
            wounded = shaken and not self.hardy
            return Impact(True, int(wounded), wounded, Shield.TENTACLE)
        second_shaken = shaken and damage < toughness + RAISE
        if second_shaken and self.hardy:
            return Impact(True, shield=Shield.HARDY)
        wounds = wounds_from(damage, toughness, shaken=shaken)
        if self.capped and wounds > WOUND_CAP:
            return Impact(True, WOUND_CAP, shield=Shield.WOUND_CAP)
        return Impact(True, wounds, second_shaken)


def has_vitals(view: View, figure: Figure, called: Location | None) -> bool:
    """Whether a called shot adds its usual damage. A weak spot with no number of its own does."""
    if not view.stats(figure).has(Hook.NO_VITALS):
        return True
    resistance, spot = resistance_of(figure.body), [called.value] if called else []
    return resistance.is_weak_to(spot) and not resistance.extra_against(spot)


def is_unhurt_at(view: View, figure: Figure, called: Location | None) -> bool:
    """Whether a called shot finds neither vitals nor a weak spot."""
    weak = called is not None and resistance_of(figure.body).is_weak_to([called.value])
    return not weak and view.stats(figure).has(Hook.NO_VITALS)


def hazard_wards(figure: Figure, kinds: tuple[str, ...]) -> list[Mod]:
    """The best that a power takes off damage of these kinds."""
    charms = (each for each in figure.charms if each.subject in kinds)
    wards = nonzero(Mod(each.label, each.total(Hook.HAZARD)) for each in charms)
    return sorted(wards, key=lambda mod: mod.amount)[:1]


def require_toughness(view: View, figure: Figure, blow: Blow) -> None:
    """Refuse a blow before it is rolled, if the Toughness that it will meet is not known."""
    if blow.outright is None and view.stats(figure).toughness is None:
        raise MissingNumber(figure, "toughness")


def defence_of(view: View, figure: Figure, blow: Blow) -> Defence:
    stats = view.stats(figure)
    capped = view.table.settings.wound_cap and not blow.uncapped
    if blow.outright is not None:
        return Defence(0, 0, 0, hardy=stats.has(Hook.HARDY), capped=capped)

    toughness, armor = stats.toughness, stats.armor
    if toughness is None:
        raise MissingNumber(figure, "toughness")

    resistance = resistance_of(figure.body)
    kinds = (*blow.kinds, blow.called.value) if blow.called else blow.kinds
    proof = Shield.INVULNERABLE if resistance.ignores(kinds) else None
    if blow.keen and stats.has(Hook.SWARM):
        proof = Shield.SWARM
    if stats.heavy_armor and not blow.heavy:
        proof = Shield.HEAVY_ARMOR
    met = max(armor + added(blow.to_armor), 0)
    halved = met // 2 if blow.halves_armor else 0
    to_damage = [
        *blow.stopped,
        Mod("Weakness", resistance.extra_against(kinds)),
        Mod("Resistance", -resistance.lessens(kinds)),
    ]
    to_toughness = led(view, figure, Hook.TROOP_TOUGHNESS)
    if "magic" in kinds:
        to_damage += stats.mods(Hook.MAGIC_DAMAGE)
        to_toughness += stats.mods(Hook.MAGIC_ARMOR)
    if figure.effects:
        to_damage += hazard_wards(figure, kinds)
        to_toughness += stats.mods(Hook.AREA_ARMOR) if blow.area else ()
        proof = Shield.INTANGIBLE if stats.has(Hook.INTANGIBLE) and "magic" not in kinds else proof
    defence = Defence(
        toughness=toughness,
        armor=armor,
        pierced=min(halved + blow.ap, met),
        to_damage=nonzero(to_damage),
        to_toughness=(*blow.to_armor, *to_toughness),
        proof=proof,
        can_be_shaken=proof is Shield.INVULNERABLE and resistance.can_be_shaken,
        hardy=stats.has(Hook.HARDY),
        capped=capped,
        halves=blow.halved,
    )
    return _with_features(stats, defence, kinds) if stats.features else defence


def _with_features(stats: Stats, defence: Defence, kinds: tuple[str, ...]) -> Defence:
    """The defence, with the features that lessen or worsen a blow when someone rules that they do.

    Each is asked for only where it could count, since asking is what names it at the roll.
    """
    if more := stats.mods(Hook.DAMAGE_TAKEN):
        defence = replace(defence, to_damage=(*defence.to_damage, *more))
    if _LIMBS.intersection(kinds) and stats.has(Hook.TENTACLES):
        left = tentacles_in(stats.sheet)
        defence = replace(defence, on_a_tentacle=not left or left > stats.figure.severed)
    ignored = defence.proof is Shield.INVULNERABLE
    guarded = ignored or stats.has(Hook.FAST_REGENERATION)
    if WEAKNESS in kinds or (guarded and stats.has(Hook.WEAK_SPOT)):
        return replace(defence, proof=None if ignored else defence.proof, passed=True)
    if defence.proof:
        return defence
    if stats.has(Hook.NO_HARM):
        return replace(defence, proof=Shield.INVULNERABLE)
    if not resistance_of(stats.sheet).invulnerable and stats.has(Hook.NO_WOUNDS):
        return replace(defence, proof=Shield.INVULNERABLE, can_be_shaken=True)
    if "magic" not in kinds and "iron" not in kinds and stats.has(Hook.HALF_DAMAGE):
        return replace(defence, halves=True)
    return defence
