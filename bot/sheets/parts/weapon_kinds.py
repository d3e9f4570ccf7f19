"""Reads the kinds of a weapon's damage from its name and notes.

A kind lets a blow through an Invulnerability or stops it at an Immunity, so a word counts only
where it describes the damage: a fire axe, a silver hilt and “not magical” give none.
"""

import re
from collections.abc import Sequence

from bot.rules.basics.sheet import Weapon
from bot.rules.content.damage_kinds import KINDS, PHYSICAL, kinds_in, kinds_named_in
from bot.sheets.parts.weapons import ORNAMENT, is_body_part

_OF_SOMETHING_ELSE = re.compile(
    r"\b(?:non|not|anti|fake|false|faux|imitation|mock)[- ]?(?:cold )?\w+"
    rf"|\b\w++[- ](?:{ORNAMENT}|proof|bane|slay|kill|break|eat|hunt|quench|ward|resist)\w*"
    r"|\b(?:fire|ice|water|frost)[- ]?(?:m[ae]n|fighter|axe?|hatchet|pick|poker|iron|hook|tongs"
    r"|shovel|saw|chisel|wood|place|pipe|giant|hardened)\w*|\bcold steel|\bflame-bladed"
    r"|\b(?:rapid|quick|auto|select|rim|cent(?:er|re))[- ]?fire|\bburnish\w*|\bburnt"
    r"|\bsilver\w+(?<!silvered)|\bspell ?book|\bmagician\w*|\w+['’]s\b|\bcolt \w+"
    r"|(?<=[a-z]-)\w+ing\b|\b\w+-(?!tipped|plated|edged|bladed|coated|headed|wreathed|infused"
    r"|charged|silvered|blessed|enchanted)\w+ed\b"
)
"""Words of a name that tell of its trimmings, its use or its owner."""
_KIND = (
    r"(?:magic(?:al)?|enchanted|silver(?:ed)?|cold[- ](?:wrought )?iron|holy|blessed|fire|fiery"
    r"|flam(?:es?|ing)|burning|heat|cold|ice|frost|acid|water|electric(?:al|ity)?|lightning"
    r"|sunlight|poison(?:ed)?|disease|(?:wooden )?stake)"
)
_KIND_NOTE = re.compile(
    r"(?:(?:it|this|these|they|which|its \w+|the \w+|damage) )?"
    r"(?:(?:is|are|counts? as|(?:is |are )?(?:treated as|considered)|deals?|does|made of|of"
    r"|(?:loaded |coated |tipped )?with|fires|shoots|\+[0-9]) )?(?:an? )?"
    rf"(?P<kinds>{_KIND}(?:(?: and | |/){_KIND}){{0,3}})"
    r"(?:[- ](?:damage|weapons?|attacks?|trappings?|blade|edged?|tip(?:ped|s)?|heads?|plated"
    r"|coated|based|bullets|rounds|shot|ammo|ammunition|arrows|bolts))?"
    r"(?: \+[0-9]| (?:for (?:the )?purposes? of|against (?:\w+ ){1,3}immune) .*)?"
)
_NOT_OF_ITS_DAMAGE = re.compile(
    r"\b(?:not|no|never|cannot|non|without|if|when|unless|against|vs|versus|immun\w*|resist\w*"
    r"|quench\w*|extinguish\w*|puts? out|rate of|rapid|to|raise|also|as well|fears?|near|under)\b"
    r"|n['’]t|\b(?:can|may) fire"
)
_BODILESS = re.compile(r"\b(?:touch|breath|aura|gaze|ray|beam|blast|spray|jet)\b|thrower")
_LIMB = re.compile(r"\b(?:fist|kick|punch|pincer|spike|spine|tooth|teeth|blade)")
_PROJECTILE = re.compile(r"bow\b|\b(?:arrow|bullet|dart|sling|quarrel)s?\b")
_GUN = re.compile(
    r"pistol|revolver|rifle|musket|carbine|gun\b|lock\b|derringer|blunderbuss|cannon|grenade"
)
_ELEMENTS = frozenset({"fire", "cold", "electricity", "acid", "water", "poison", "sunlight"})
_MATERIALS = frozenset({"silver", "iron", "wood"})
_CARRIED = ("poison", "disease")
"""A blade or a bite only carries these."""


def kinds_of(weapon: Weapon, notes: Sequence[str], *, sets_alight: bool) -> tuple[str, ...]:
    """The kinds of its damage, given the parts of its notes in lower case."""
    name = _OF_SOMETHING_ELSE.sub("", weapon.name.lower())
    named = set(kinds_in(name))
    solid = _is_solid(weapon, named)
    described = not solid and (not weapon.damage.strength or _BODILESS.search(name))
    kinds = named | ({"fire"} if sets_alight else set())
    for note in notes:
        if certain := _KIND_NOTE.fullmatch(note):
            kinds.update(kinds_in(certain["kinds"]), kinds_named_in(certain["kinds"]))
        elif described and not _NOT_OF_ITS_DAMAGE.search(note):
            # A breath or a flask is nothing but what its description says.
            kinds.update(set(kinds_named_in(_OF_SOMETHING_ELSE.sub("", note))) - _MATERIALS)
        elif denied := re.fullmatch(rf"(?:\w+ ){{0,3}}(?:not|non)[- ]?(?:\w+ )??({_KIND})", note):
            kinds.difference_update(kinds_in(denied[1]))
    if weapon.damage.strength:
        kinds.difference_update(_CARRIED)
    ordered = tuple(kind for kind in KINDS if kind in kinds)
    return (*ordered, PHYSICAL) if ordered and solid else ordered


def _is_solid(weapon: Weapon, named: set[str]) -> bool:
    """Whether it would still cut or bruise with its flame or its magic taken away."""
    name = weapon.name.lower()
    if _BODILESS.search(name):
        return False
    if weapon.damage.strength:
        return not weapon.natural or is_body_part(name) or bool(_LIMB.search(name))
    return bool(_PROJECTILE.search(name) or (_GUN.search(name) and not named & _ELEMENTS))
