"""The manners and circumstances of an attack that can be chosen from a list, each by its id."""

from collections.abc import Collection, Sequence
from contextlib import suppress
from functools import lru_cache
from operator import attrgetter
from typing import Any, NamedTuple

from msgspec.structs import replace

from bot.rules.attack.firing import MAX_SHOTS
from bot.rules.attack.intent import CALLED_SHOTS, MANEUVERS, Intent, Maneuver
from bot.rules.attack.legality import require_legal
from bot.rules.attack.situation import BURST, DOUBLE_BURST, DOUBLE_TAP, MAX_GANG_UP, Situation
from bot.rules.attack.weapons import WeaponInUse, for_melee, has_two_barrels, take_up
from bot.rules.basics.refusal import Refusal
from bot.rules.basics.settings import Edition
from bot.rules.basics.sheet import Tag
from bot.rules.basics.templates import Template
from bot.rules.content.features import AttackEdge
from bot.rules.engine.view import View
from bot.rules.state.figure import Figure
from bot.rules.state.table import Light


class Manner(NamedTuple):
    """One value for one field of an `Intent` or its `Situation`. Two of one field do not mix."""

    id: str
    """For a field of the situation, this is how the item is typed."""
    name: str
    field: str
    value: Any = True
    to_hit: int = 0
    damage: int = 0

    @property
    def situational(self) -> bool:
        return self.field in Situation.__struct_fields__

    def on(self, intent: Intent) -> Intent:
        change = {self.field: self.value}
        if self.situational:
            return replace(intent, situation=replace(intent.situation, **change))
        return replace(intent, **change)


def _item(id: str, field: str, value: object = True, to_hit: int = 0, damage: int = 0) -> Manner:
    return Manner(id, id.capitalize(), field, value, to_hit, damage)


def _maneuver(id: Maneuver) -> Manner:
    rule, to_hit, damage = MANEUVERS[id]
    name = rule if id is Maneuver.WILD else f"{rule} +{to_hit}"
    return Manner(id.value, name, "maneuver", id, to_hit, damage)


MANNERS = (
    *map(_maneuver, Maneuver),
    *(Manner(edge.value, edge.rule, "edge", edge) for edge in AttackEdge),
    *(Manner(f"{n} shots", f"{n} shots", "shots", n) for n in range(2, MAX_SHOTS + 1)),
    _item("double tap", "rounds", DOUBLE_TAP),
    _item("three-round burst", "rounds", BURST),
    _item("double burst", "rounds", DOUBLE_BURST),
    _item("both barrels", "barrels"),
    _item("slugs", "slugs"),
    _item("suppressive fire", "suppress"),
    _item("bipod", "braced"),
    _item("thrown", "thrown"),
    _item("cooked", "cooked"),
    _item("charge", "charge"),
    *(Manner(each.value, each.rule, "template", each) for each in Template),
    *(
        Manner(called.value, f"Called shot: {called}", "called", called, shot.to_hit, shot.damage)
        for called, shot in CALLED_SHOTS.items()
    ),
    Manner("nonlethal", "Nonlethal", "nonlethal"),
    _item("off hand", "off_hand"),
    _item("mounted", "mounted"),
    _item("heavy weapon", "heavy"),
)
"""What the attacker chooses, or brings along. Again repeats these."""

IN_MELEE = tuple(_item(f"gang up {n}", "gang_up", n) for n in range(1, MAX_GANG_UP + 1))
AT_RANGE = (
    _item("unstable platform", "unstable"),
    _item("moved", "moved"),
    Manner("engaged", "Shooting out of a melee", "engaged"),
)
ANYWHERE = (
    _item("the drop", "drop"),
    *(_item(light.value, "light", light) for light in Light),
)
CIRCUMSTANCES = (*IN_MELEE, *AT_RANGE, *ANYWHERE)
"""What is so for one attack alone, and is not remembered."""
_PATHS = {each.field: "situation." * each.situational + each.field for each in MANNERS}
_DECLARED = attrgetter(*_PATHS.values())


def manners_of(intent: Intent) -> tuple[str, ...]:
    return _manners_among(_DECLARED(intent))


@lru_cache(maxsize=256)
def _manners_among(values: tuple[object, ...]) -> tuple[str, ...]:
    fields = dict(zip(_PATHS, values, strict=True))
    return tuple(manner.id for manner in MANNERS if fields[manner.field] == manner.value)


def named(ids: Collection[str], among: Sequence[Manner] = MANNERS) -> list[Manner]:
    return [manner for manner in among if manner.id in ids]


def as_options(chosen: Sequence[Manner]) -> dict[str, Any]:
    """The fields of an `Attack` that declare these manners and circumstances, and no others."""
    plain = Intent()
    fields = {m.field: getattr(plain, m.field) for m in MANNERS if not m.situational}
    fields |= {manner.field: manner.value for manner in chosen if not manner.situational}
    return fields | {"situation": ", ".join(m.id for m in chosen if m.situational) or None}


def open_manners(view: View, figure: Figure, weapon: str | None) -> list[Manner]:
    """The manners that are legal, and worth offering, with this weapon."""
    found = []
    for manner in MANNERS:
        intent = manner.on(Intent(weapon))
        with suppress(Refusal):
            wielded = take_up(figure, intent)
            require_legal(view, figure, wielded, (), intent)
            found += [_priced(view, manner)] * _worth_offering(view, manner, wielded)
    return found


def _priced(view: View, manner: Manner) -> Manner:
    """The manner with what it adds, where that differs between the editions."""
    if manner.field == "rounds":
        bonus = view.book.guns.bursts[manner.value]
        return manner._replace(to_hit=bonus, damage=bonus)
    if manner.field == "barrels":
        return manner._replace(damage=view.book.guns.both_barrels)
    return manner


def _worth_offering(view: View, manner: Manner, wielded: WeaponInUse) -> bool:
    """Leave out what only a ruling allows, such as a template for a sword. It can be typed."""
    weapon = wielded.weapon
    match manner.field:
        case "edge":
            return not manner.value.free
        case "rounds" if manner.value == DOUBLE_TAP:
            return weapon.has(Tag.DOUBLE_TAP) or view.book.guns.bursts_are_earned
        case "rounds":
            return weapon.has(Tag.BURST)
        case "barrels":
            return has_two_barrels(weapon)
        case "suppress":
            quick = weapon.handling.shots >= view.book.guns.suppression_bullets
            return weapon.rof > 1 or (quick and not view.book.guns.suppression_is_resisted)
        case "cooked":
            return weapon.has(Tag.GRENADE) and view.book.edition is Edition.SWADE
        case "braced":
            return weapon.has(Tag.MACHINE_GUN) and not weapon.has(Tag.BRACED)
        case "thrown":
            return for_melee(weapon) and bool(weapon.range)
        case "template":
            return manner.value is Template.STREAM and weapon.handling.template is Template.CONE
        case "nonlethal":
            return wielded.melee and not weapon.nonlethal
        case "called" if CALLED_SHOTS[manner.value].row:
            return any(map(view.actor.sees, view.table.vehicles))
        case "off_hand":
            return wielded.pistol_sized and not weapon.natural
    return manner.field not in ("mounted", "heavy")
