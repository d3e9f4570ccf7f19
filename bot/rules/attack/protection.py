"""What a target's shield and worn armor do against one attack."""

from msgspec.structs import replace

from bot.rules.attack.intent import Intent
from bot.rules.attack.weapons import Use, WeaponInUse
from bot.rules.basics.roll_plans import Mod, nonzero
from bot.rules.basics.sheet import HeldShield, Part, Sheet, Tag, Worn
from bot.rules.content.damage_kinds import PHYSICAL
from bot.rules.engine.view import View
from bot.rules.state.damage_steps import Blow, Location
from bot.rules.state.figure import Figure

OTHER_EDITIONS_SHIELD = 2
"""The cover of a shield that is printed with Armor, and the Armor of one printed with cover."""
KEVLAR = 4
"""In Explorer's Edition, its Armor against bullets and the AP that it cancels."""

_PARTS: dict[Location | None, Part] = {
    None: Part.TORSO,
    Location.GUTS: Part.TORSO,
    Location.HEAD: Part.HEAD,
    Location.LEG: Part.LEGS,
    Location.ARM: Part.ARMS,
    Location.LEFT_ARM: Part.ARMS,
    Location.RIGHT_ARM: Part.ARMS,
}


def shield_cover(view: View, wielded: WeaponInUse, target: Figure, intent: Intent) -> list[Mod]:
    """A shield as cover. A shot in melee is against Parry, which has counted it already."""
    shield = _raised(wielded, target, intent)
    if not shield or not view.book.shields_give_cover or intent.situation.adjacent:
        return []
    return [Mod(shield.name, -(shield.cover or OTHER_EDITIONS_SHIELD * bool(shield.armor)))]


def parry_passed(wielded: WeaponInUse, target: Figure, intent: Intent) -> int:
    """The shield's share of Parry, if the attack goes round it."""
    sheet = target.body
    if not sheet.shield or not (
        intent.situation.unshielded or wielded.weapon.has(Tag.PAST_SHIELDS)
    ):
        return 0
    if sheet.parry is None:
        return 0 if _is_slung(target) else sheet.shield.parry
    fighting = sheet.skills.get("fighting")
    room = sheet.parry - 2 - (fighting.half if fighting else 0)
    return max(min(sheet.shield.parry, room), 0)


def against_gear(
    view: View, blow: Blow, wielded: WeaponInUse, target: Figure, intent: Intent
) -> Blow:
    """The blow as it meets the armor on the part that it hits, and any shield."""
    sheet = target.body
    if not (sheet.worn or sheet.shield) or intent.called_shot.unarmored:
        return blow
    part = _PARTS[blow.called]
    pieces = _covering(sheet, part)
    mods = [_away_from_the_torso(sheet, part, pieces)]
    shield = _raised(wielded, target, intent)
    if shield and not view.book.shields_give_cover:
        mods.append(Mod(shield.name, shield.armor or OTHER_EDITIONS_SHIELD * bool(shield.cover)))

    vest = next((piece for piece in pieces if piece.ballistic), None)
    if vest and _is_bullet(wielded, intent):
        if stops := view.book.ballistic_stops:
            blow = replace(blow, stopped=(Mod(vest.name, -stops),))
        else:
            thicker = max((vest.against_bullets or KEVLAR) - vest.armor, 0)
            mods.append(Mod(f"{vest.name} against bullets", thicker))
            blow = replace(blow, ap=max(blow.ap - KEVLAR, 0))
    return replace(blow, to_armor=nonzero(mods))


def _raised(wielded: WeaponInUse, target: Figure, intent: Intent) -> HeldShield | None:
    """The shield that stands between a target and a ranged attack."""
    situation = intent.situation
    if not target.body.shield or wielded.melee or wielded.template:
        return None
    return None if situation.unshielded or target.down or _is_slung(target) else target.body.shield


def _is_slung(figure: Figure) -> bool:
    """Whether both its hands are on the weapon that it last used."""
    return any(w.two_hands and w.title == figure.wielding for w in figure.body.weapons)


def _covering(sheet: Sheet, part: Part) -> list[Worn]:
    """The pieces on one part. A suit that names no parts gives way to a piece that names this."""
    named = [piece for piece in sheet.worn if part in piece.parts]
    suits = [piece for piece in sheet.worn if not piece.parts]
    return named + suits if part is Part.TORSO else named or suits


def _away_from_the_torso(sheet: Sheet, part: Part, pieces: list[Worn]) -> Mod:
    usual = min(sum(piece.counted for piece in sheet.worn), sheet.armor)
    layers = min(sum(piece.counted for piece in pieces), usual)
    best = max((piece for piece in pieces if not piece.counted), key=_thickness, default=None)
    if best and best.armor > layers:
        return Mod(best.name, best.armor - usual)
    return Mod(f"{'thinner' if layers else 'bare'} {part}", layers - usual)


def _thickness(piece: Worn) -> int:
    return piece.armor


def _is_bullet(wielded: WeaponInUse, intent: Intent) -> bool:
    weapon = wielded.weapon
    if wielded.use is not Use.SHOT or wielded.template or intent.spell:
        return False
    kinds = weapon.handling.kinds
    missile = weapon.damage.strength or weapon.natural or weapon.has(Tag.LAUNCHED)
    return not (missile or weapon.has(Tag.NO_BULLETS)) and (not kinds or PHYSICAL in kinds)
