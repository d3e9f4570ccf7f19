"""An attack's circumstances, as they are read from a list such as “long range, dim, gang up 2”."""

import re
from collections.abc import Callable
from enum import Enum
from typing import Any

from bot.rules.basics.hint import Hint
from bot.rules.basics.names import items_in, unknown
from bot.rules.basics.record import Value
from bot.rules.basics.refusal import Refusal, quoted
from bot.rules.basics.settings import Edition
from bot.rules.content.conditions import Condition
from bot.rules.content.editions import BOOKS
from bot.rules.state.table import Light

MAX_ITEMS = 20
MAX_GANG_UP = 4
COVERS = ("Light cover", "Medium cover", "Heavy cover", "Near total cover")
BANDS = ("Short range", "Medium range", "Long range", "Extreme range")
DOUBLE_TAP, BURST, DOUBLE_BURST = 2, 3, 6
BURSTS = {DOUBLE_TAP: "Double tap", BURST: "Three-round burst", DOUBLE_BURST: "Double burst"}
"""By the bullets that each fires."""
FIRE_ANYWAY = "fire anyway"
NO_COVER = "no cover"
_TOPICS = {"inches": "band", "adjacent": "band", "exposed": "cover"}
"""Fields that say the same thing as another, so that the two cannot both be given."""
EXAMPLE = Hint("attack", target="Orc", situation="long range, light cover")


class Fuse(Enum):
    """What is done about a grenade by those among whom it lands."""

    THROWN_BACK = "thrown back"
    COVERED = "covered"


class Situation(Value, frozen=True):
    """The circumstances of an attack. None leaves a thing for the bot to work out."""

    cover: int | None = None
    band: int | None = None
    """Places in `COVERS` and `BANDS`."""
    inches: int | None = None
    adjacent: bool = False
    thrown: bool = False
    light: Light | None = None
    gang_up: int | None = None
    drop: bool = False
    off_hand: bool = False
    improvised: bool = False
    unstable: bool = False
    prone: bool = False
    running: bool = False
    actions: int = 1
    free: bool = False
    unarmed_defender: bool | None = None
    rounds: int = 1
    """Bullets in one shot. More than one is a key of `BURSTS`."""
    barrels: bool = False
    slugs: bool = False
    suppress: bool = False
    braced: bool = False
    moved: bool = False
    engaged: bool = False
    """The shooter is in melee with someone other than the target."""
    anyway: bool = False
    """The shot is made whatever the count of ammunition says."""
    mph: int = 0
    speed: int = 0
    """The target's, in inches."""
    unshielded: bool = False
    """The attack comes from a side that the target's shield does not guard."""
    mounted: bool = False
    charge: bool = False
    heavy: bool = False
    evasion: bool = False
    cooked: bool = False
    fuse: Fuse | None = None
    tinder: bool | Condition = False
    """Whether the target may catch fire, or the condition by which it does so more readily."""
    exposed: bool = False
    """The target has no cover, whatever the map says."""

    # Only the map or a chase gives these.
    measured: float | None = None
    """The distance, which `inches` rounds up."""
    gap: int | None = None
    """In a chase, the cards that the distance comes from."""
    reach: int = 0
    """The Reach by which the blow lands, if it needs any."""
    counted: str = ""
    """The names of those who were counted for gang up."""

    @property
    def placed(self) -> bool:
        """Whether it says how far away the target is."""
        return self.adjacent or self.band is not None or self.inches is not None

    @property
    def how_far(self) -> str:
        """The distance that was measured, as a sum names it."""
        return f'{self.inches}"' if self.gap is None else f'gap {self.gap}, {self.inches}"'

    @property
    def distant(self) -> bool:
        return self.band is not None or self.inches is not None or self.thrown


_UNSAID = Situation()
_ITEMS: tuple[tuple[str, str, str, object], ...] = (
    # As it is offered, other ways to type it, and what it sets.
    ("light cover", "cover|cover light", "cover", 0),
    ("medium cover", "cover medium|half cover", "cover", 1),
    ("heavy cover", "cover heavy", "cover", 2),
    ("near total cover", "near total|cover near total", "cover", 3),
    ("short range", "short|range short|close range|ranged?", "band", 0),
    ("medium range", "medium|range medium", "band", 1),
    ("long range", "long|range long", "band", 2),
    ("extreme range", "extreme|range extreme", "band", 3),
    ("adjacent", "(in )?melee", "adjacent", True),
    ("thrown", "throw(ing)?", "thrown", True),
    ("dim", "dim light(ing)?|light dim", "light", Light.DIM),
    ("dark", "darkness|light dark", "light", Light.DARK),
    ("pitch dark", "pitch( black| darkness)?", "light", Light.PITCH_DARK),
    ("bright", "bright light|daylight|lit", "light", Light.BRIGHT),
    ("the drop", "drop", "drop", True),
    ("off hand", "offhand", "off_hand", True),
    ("unstable platform", "unstable", "unstable", True),
    ("prone target", "(target )?prone", "prone", True),
    ("running", "run|ran", "running", True),
    ("free attack", "free|withdrawing|leaving melee", "free", True),
    ("unarmed defender", "unarmed( target| foe)?", "unarmed_defender", True),
    ("armed defender", "armed( target| foe)?", "unarmed_defender", False),
    ("double tap", "doubletap", "rounds", DOUBLE_TAP),
    ("three-round burst", "(3 round )?burst|3 ?rb", "rounds", BURST),
    ("double burst", "double tap burst", "rounds", DOUBLE_BURST),
    ("both barrels", "(double|two|2) barrels?", "barrels", True),
    ("slugs", "slug", "slugs", True),
    ("suppressive fire", "suppress(ive|ion|ing)?( fire)?|covering fire", "suppress", True),
    ("bipod", "tripod|braced|no recoil", "braced", True),
    ("moved", "moving|walked|on the move", "moved", True),
    ("engaged", "out of melee|from melee", "engaged", True),
    (FIRE_ANYWAY, "anyway", "anyway", True),
    ("improvised", "improvised weapon", "improvised", True),
    (
        "past the shield",
        "no shield|unshielded|(from )?behind|flank(ing)?|side|rear",
        "unshielded",
        True,
    ),
    ("mounted", "riding", "mounted", True),
    ("charge", "charging|mounted charge", "charge", True),
    ("heavy weapon", "hw", "heavy", True),
    ("may evade", "evade|evasion", "evasion", True),
    ("cooked", "cook(ing)?( off)?", "cooked", True),
    ("thrown back", "throws? (it )?back", "fuse", Fuse.THROWN_BACK),
    ("covered by a body", "(jumps|dives) on it|smothered", "fuse", Fuse.COVERED),
    ("flammable", "may set alight", "tinder", True),
    ("very flammable", "highly flammable", "tinder", Condition.VERY_FLAMMABLE),
    ("volatile", "explosive", "tinder", Condition.VOLATILE),
    (NO_COVER, "in the open", "exposed", True),
)

_ELSEWHERE = {
    "aim(ed|ing)?": Hint("action", what="aim"),
    "called shot|head( ?shot)?|guts|arm|leg": Hint("attack", target="Orc", called="head"),
    "wild( attack)?": Hint("attack", target="Orc", maneuver="wild"),
    "desperate( attack)?": Hint("attack", target="Orc", maneuver="desperate+2"),
}
"""What sounds like a situation, and where it belongs."""
_COUNTED: tuple[tuple[str, str, Callable[[int], int]], ...] = (
    (r"gang(?:ing)? ?up ?#|# gang ?up", "gang_up", lambda bonus: min(bonus, MAX_GANG_UP)),
    (r"# attackers?", "gang_up", lambda heads: min(max(heads - 1, 0), MAX_GANG_UP)),
    (r"# actions?|(?:multi ?)?actions? ?#", "actions", lambda count: max(count, 1)),
    (r"(?:range |at )?# ?(?:in|inch|inches)?", "inches", lambda inches: inches),
    (r"(?:range |at )?# ?(?:yd|yds|yards?)", "inches", lambda yards: (yards + 1) // 2),
    (r"# ?mph", "mph", lambda mph: mph),
    (r"speed ?#", "speed", lambda inches: inches),
)
_SHORTHAND = {
    "gang up": "gang up 1",
    "gangup": "gang up 1",
    "no gang up": "gang up 0",
    "multi action": "2 actions",
    "two actions": "2 actions",
    "three actions": "3 actions",
}


def situation_names(edition: Edition) -> list[str]:
    """Single items to offer while the list is being typed."""
    book = BOOKS[edition]
    absent = {band.lower() for band in BANDS[len(book.ranges) :]}
    counted = [f"gang up {bonus}" for bonus in range(1, MAX_GANG_UP + 1)]
    counted += ["2 actions", "3 actions"]
    named = [
        name
        for name, _, field, value in _ITEMS
        if name not in absent and (field != "rounds" or value in book.guns.bursts)
    ]
    return [*named[:12], *counted, *named[12:], "12 inches"]


def read_situation(text: str | None, edition: Edition) -> Situation:
    if not text:
        return _UNSAID
    items = items_in(text)
    if len(items) > MAX_ITEMS:
        raise Refusal(f"A situation is limited to {MAX_ITEMS} items.", EXAMPLE)

    fields: dict[str, Any] = {}
    said: dict[str, str] = {}
    for item in items:
        field, value = _read_item(item, edition)
        topic = _TOPICS.get(field, field)
        if field == "rounds" and {value, fields.get(field)} == {DOUBLE_TAP, BURST}:
            fields[field] = value = DOUBLE_BURST
        if topic in said and fields.get(field) != value:
            both = f"{quoted(said[topic])} and {quoted(item)}"
            raise Refusal(f"The situation cannot be both {both}.", EXAMPLE)
        fields[field], said[topic] = value, item
    return Situation(**fields)


def _read_item(item: str, edition: Edition) -> tuple[str, object]:
    if re.fullmatch(r"[-+−] ?\d+", item):
        raise Refusal("A plain modifier goes in mod.", Hint("attack", target="Orc", mod=-2))
    words = " ".join(re.findall(r"[^\W_]+", item.lower()))
    words = _SHORTHAND.get(words, words)
    for name, spellings, field, value in _ITEMS:
        if re.fullmatch(f"{name.replace('-', ' ')}|{spellings}", words):
            return field, value
    for spellings, field, meaning in _COUNTED:
        if found := re.fullmatch(spellings.replace("#", "([0-9]{1,5})"), words):
            return field, meaning(int(next(filter(None, found.groups()))))
    for spellings, example in _ELSEWHERE.items():
        if re.fullmatch(spellings, words):
            raise Refusal(f"{quoted(item)} is not given as a situation.", example)
    raise unknown("situation", item, situation_names(edition), EXAMPLE)
