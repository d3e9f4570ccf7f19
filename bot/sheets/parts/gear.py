"""Sorts a list of gear into weapons and everything else."""

import re
from collections.abc import Collection, Iterable, Iterator
from itertools import pairwise

from bot.rules.basics.refusal import quoted
from bot.rules.basics.sheet import NAMELESS, Sheet, Weapon
from bot.sheets.limits import MAX_LABEL, MAX_PROSE
from bot.sheets.parts import abilities, weapons
from bot.sheets.parts.weapons import CODE, KIND, RANGE, STATISTIC, TEMPLATE
from bot.sheets.reading import Unread
from bot.sheets.text.lists import brackets, items, masked

_STATS_BEGIN = re.compile(
    rf"\b1-[2-9]d[0-9]|(?!strength(?! ?\+)){CODE}|{RANGE}"
    r"|\b(?:range|damage|dmg|ap|rof):? ?(?:[0-9]|str|d[0-9]|melee)",
    re.I,
)
_STRAY_STATISTIC = re.compile(rf"{STATISTIC}|{KIND}$|{TEMPLATE}|{RANGE}|{CODE}", re.I)
_WEAPON_LINE = re.compile(
    rf"\n(?=([A-Z][^\n,;:]{{1,40}}?)(?::| [-—]|,)? (?i:{_STATS_BEGIN.pattern}))"
)
_JOINER = re.compile(r"^[ ,;.]*(?:(?:and|or|but|plus|with|&) )?", re.I)
_QUALIFIER = re.compile(r"(?:long|short|great|heavy|light|battle|hand|war|throwing) \(", re.I)
_ARMOR = re.compile(
    r"[(\[] ?(?:(?:armou?r:? ?\+?|\+)([0-9]{1,2})(?: armou?r)?)(?= ?[)\],;/*])", re.I
)
_BEFORE_THE_NOUN = re.compile(
    r".*(?:^| )(?:carr(?:y|ies|ying)|wield(?:s|ing)?|us(?:es?|ing)|keeps?|ha(?:s|ve)|bears?|holds?"
    r"|prefers?|favou?rs?|packs?|swings?|throws?|brings?|owns?|includ(?:es?|ing)|such as|typically"
    r"|gets?|given|issued"
    r"|usually|often|sometimes|either|(?:armed|equipped|fights?|attacks?) with"
    rf"|(?<!^)with an?(?! (?:[\w-]+ ){{0,2}}(?:{weapons.ORNAMENT}))) (?=\S)"
    r"|(?:[A-Z][a-z]* )?(?:[a-z]+ ){3,}(?<!of )(?<!with )(?=an? |their |his |her )"
)
_ARTICLE = re.compile(r"^(?:an?|the|their|his|her|its|some) (?=\S)")
_KNOWN_WEAPON = re.compile(
    r"(?:\w*(?:sword|axe|crossbow|gun)|(?:long|short)?bow|dagger|kni(?:fe|ve)|spear|mace|club|rapier"
    r"|sab(?:er|re)|cutlass|katana|scimitar|halberd|pike|lance|flail|maul|warhammer|javelin|sling"
    r"|pistol|revolver|rifle|carbine|musket|blunderbuss|smg|grenade|machete|hatchet|cudgel"
    r"|derringer|dynamite)e?s?",
    re.I,
)
_AFTER_THE_NOUN = re.compile(r" (?:with|for|in) |(?<!stick)(?<!sticks) of | [x×] ?[0-9]")
_NOT_TORSO = re.compile(
    r"helm|\bhat\b|coif|\bcap\b|shield|buckler|greave|legging|bracer|\bstowed\b", re.I
)


def gear(
    text: str, unread: Unread, *, commas_in_names: bool = False
) -> tuple[list[Weapon], list[str]]:
    """Sort a list of gear into its weapons and the rest.

    `commas_in_names` is for lists in which every item has brackets: “Sword, Long (…)”.
    """
    arms: list[Weapon] = []
    rest: list[str] = []
    for item in (each for run in _runs(text) for each in _whole_items(items(run), commas_in_names)):
        if item.count("(") != item.count(")") and weapons.hints_at_weapon(item):
            unread.note(f"The brackets of {quoted(item)} do not pair up, so check it.")
        if weapon := _weapon(item, unread):
            arms.append(weapon)
        else:
            rest.append(item)
    return arms, rest


def kept(
    rest: Iterable[str], listed_as_weapons: Collection[str], unread: Unread
) -> tuple[str, ...]:
    """Gear for the sheet, with a note on each piece that may have been meant as a weapon."""
    pieces = tuple(unread.clipped(item, MAX_PROSE) for item in rest)
    for item in pieces:
        if item in listed_as_weapons or _has_statistics(item):
            unread.note(f"{quoted(item)} was kept as gear: no damage could be read in it.")
        elif re.search(r"\(.*\bheavy armou?r", item[:MAX_LABEL], re.I):
            unread.note(f"{quoted(item)} speaks of Heavy Armor, which was not applied.")
    if bare := [item for item in pieces if _is_bare_weapon(item) and item not in listed_as_weapons]:
        unread.note(f"No damage is given for {quoted(', '.join(bare), 100)}: kept as gear.")
    return pieces


def _is_bare_weapon(item: str) -> bool:
    words = re.findall(r"[^\W\d_]+", _AFTER_THE_NOUN.split(masked(item))[0])
    return bool(words and _KNOWN_WEAPON.fullmatch(words[-1])) and not _has_statistics(item)


def _has_statistics(item: str) -> bool:
    return any(weapons.hints_at_weapon(item[start:end]) for start, end in brackets(item))


def _noun(words: str, unread: Unread) -> str:
    """The item that a phrase names: “cudgel” in “Most of them carry a cudgel”."""
    lead = _BEFORE_THE_NOUN.match(masked(words[:MAX_LABEL]))
    if not lead:
        return _ARTICLE.sub("", words)
    unread.pass_over(lead[0])
    return _ARTICLE.sub("", words[lead.end() :])


def _worn_armor(pieces: Iterable[str], *, layered: bool) -> int:
    """The best armor on the torso, and where it is `layered`, half of the next best."""
    found = (_ARMOR.search(item) for item in pieces if not _NOT_TORSO.search(item))
    best, second, *_ = sorted([0, 0, *(int(armor[1]) for armor in found if armor)], reverse=True)
    return best + second // 2 * layered


def _runs(text: str) -> Iterator[str]:
    """Part a list wherever a line gives a new name and then statistics with no brackets."""
    done = 0
    for found in _WEAPON_LINE.finditer(masked(text)):
        if not _STRAY_STATISTIC.match(found[1]) and weapons.has_damage(text[done : found.start()]):
            yield text[done : found.start()]
            done = found.end()
    yield text[done:]


def _whole_items(pieces: list[str], commas_in_names: bool) -> Iterator[str]:
    """Rejoin what commas cut apart, and part what they failed to."""
    held = ""
    for piece in (part for listed in pieces for part in _parted(listed)):
        if held and len(held) < 300 and _continues(held, piece, commas_in_names):
            held = f"{held}, {piece}"
            continue
        if held:
            yield held
        held = piece
    if held:
        yield held


def _continues(held: str, piece: str, commas_in_names: bool) -> bool:
    if "(" not in held and (commas_in_names or _QUALIFIER.match(piece)):
        return True
    if not _STRAY_STATISTIC.match(piece) or "(" in piece:
        return False
    loose = _STATS_BEGIN.search(masked(held))
    if not loose:
        return False
    return not (weapons.has_damage(piece) and weapons.has_damage(held[loose.start() :]))


def _parted(piece: str) -> Iterator[str]:
    """Part items that no comma divides, as in “Axe (Str+d8) or bow (2d6)”."""
    spans = brackets(piece)
    done = 0
    for (start, end), (following, _) in pairwise(spans):
        has_stats = _ARMOR.match(piece, start) or weapons.has_damage(piece[start + 1 : end - 1])
        if has_stats and _JOINER.sub("", piece[end:following]).strip():
            yield _JOINER.sub("", piece[done:end])
            done = end
    yield _JOINER.sub("", piece[done:]) if done else piece


def _weapon(item: str, unread: Unread) -> Weapon | None:
    item = item[:MAX_PROSE]
    for start, end in reversed(brackets(item)):
        stats = item[start + 1 : end - 1 if item[end - 1] in ")]" else end]
        if weapons.has_damage(stats):
            name = _noun(item[:start].strip(" :-—"), unread) or NAMELESS
            return weapons.weapon(name, f"{stats}, {_unwrapped(item[end:])}", unread)

    begins = _STATS_BEGIN.search(masked(item))
    if not begins:
        return None
    name = _noun(item[: begins.start()].strip(" :,-—="), unread) or NAMELESS
    if len(masked(name).split()) > 6:
        return None
    return weapons.weapon(name, _unwrapped(item[begins.start() :]), unread)


def _unwrapped(stats: str) -> str:
    """The statistics without their closing brackets: “Str+d6 (AP 1)” as “Str+d6, AP 1”."""
    spans = brackets(stats)
    if not spans or not stats.endswith(")"):
        return stats
    start, end = spans[-1]
    return f"{stats[:start]}, {stats[start + 1 : end - 1]}{stats[end:]}"


def implied_armor(sheet: Sheet, *, layered: bool = False) -> int:
    """The share of Toughness that abilities and gear give as armor."""
    natural = abilities.natural_armor(sheet.abilities)
    worn = _worn_armor(sheet.gear, layered=layered)
    if sheet.toughness is None:
        return natural + worn
    # Listed armor may be in a pack. It counts only if the printed Toughness has room for it.
    vigor = sheet.attributes.get("vigor")
    room = sheet.toughness - (2 + vigor.half + sheet.size) if vigor else 0
    if natural + worn <= room:
        return natural + worn
    return implied_armor(sheet) if layered else natural
