"""A block that has been through a PDF, a wiki or another tool is the same, or is queried."""

import random
import re
import textwrap

import pytest

from bot.rules.basics.refusal import Refusal
from bot.rules.content.prose.defences import resistance_of
from bot.sheets import read_text, summary

CLEAN = [
    """Tidal Effigy (WC)
Wicker and wrack, it stands in the shallows and waits for the fleet.
Attributes: Agility d6, Smarts d4 (A), Spirit d10, Strength d12+2, Vigor d10
Skills: Athletics d6, Fighting d8, Intimidation d10, Notice d6
Pace: 5; Parry: 6; Toughness: 13 (2)
Edges: Combat Reflexes, Level Headed
Special Abilities:
• Armor +2: Stiff with salt. This counts as Heavy Armor.
• Construct: It has no heart to find.
• Fists: Str+d6, AP 1.
• Invulnerability: Effigies can only be harmed by fire or magic.
• Size +4: Twice the height of a door.
• Weakness (Fire): It takes +4 damage from fire.""",
    """Ferry Guard
Attributes: Agility d8, Smarts d6, Spirit d6, Strength d6, Vigor d8
Skills: Boating d6, Fighting d6, Notice d8, Shooting d10, Stealth d6
Pace: 6; Parry: 5; Toughness: 7 (1)
Hindrances: Loyal, Wanted (Minor)
Edges: Marksman, Quick, Steady Hands
Gear: Rifle (Range 24/48/96, Damage 2d8, RoF 1, AP 2), knife (Str+d4), stiff coat (+1).""",
    """Soot Finch
It nests in flues, and is fiercer than its size suggests.
Attributes: Agility d10, Smarts d6, Spirit d8, Strength d4, Vigor d6
Skills: Fighting d6, Notice d10, Spellcasting d8
Pace: 3; Parry: 5; Toughness: 3
Powers: Bolt, deflection, obscure. Power Points: 10
Special Abilities:
• Flight: Pace 12.
• Hardy: It is difficult to swat.
• Hot Breath: It puffs at a foe, causing 2d4 damage.
• Immunity: Immune to fire and poison.
• Size -2: It would fit in a mug.""",
]
LABEL = re.compile(r"(?:^|(?<=• )|(?<=; ))([A-Z][\w +()-]{2,20}):", re.M)
LABELS = [
    *(r"**\1:**", r"**\1** :", r"'''\1:'''", r"''\1'':", r"__\1__:"),
    *(r"<b>\1</b>:", r"[b]\1:[/b]", r"\1 --", r"\1 –", r"\1："),
]
PAGE_BREAKS = ["\n112\n", "\n47\nPat Example (Order #1234567)\n\nThe Tide Tables\n", "Page 3 of 9"]


def in_words(text, chance, gap):
    def broken(word):
        place = chance.randrange(2, len(word[0]) - 2)
        return word[0][:place] + gap + word[0][place:] if chance.random() < 0.15 else word[0]

    name, rest = text.split("\n", 1)
    return name + "\n" + re.sub("[A-Za-z][a-z]{5,}", broken, rest)


def with_ligatures(text, chance):
    gap = chance.choice(["", " "])
    for letters, ligature in {
        "ffi": "ﬃ" + gap,
        "fi": "ﬁ" + gap,
        "fl": "ﬂ" + gap,
        "ff": "ﬀ",
    }.items():
        text = text.replace(letters, ligature)
    return text


def wrapped(text, chance):
    name, *lines = text.split("\n")
    width = chance.randrange(28, 70)
    return "\n".join([name, *(textwrap.fill(x, width, break_on_hyphens=False) for x in lines)])


def with_line(text, chance, extra):
    lines = text.split("\n")
    lines.insert(chance.randrange(2, len(lines) + 1), extra)
    return "\n".join(lines)


def linked(text, chance):
    link = chance.choice(
        ["[[{0}]]", "[[rules:x|{0}]]", "[{0}](../x.md)", "@UUID[Item.x1]{{{0}}}", "<a>{0}</a>"]
    )
    return re.sub("Fighting|Quick|Hardy|Construct|Notice|magic", lambda w: link.format(w[0]), text)


MARKS = {
    "labels": lambda text, chance: LABEL.sub(chance.choice(LABELS), text),
    "links": linked,
    "bullets": lambda text, chance: text.replace(
        "• ", chance.choice(["", "- ", "* ", "\uf0b7 ", "\x84 ", "– ", "» ", "<li>", "•\t"])
    ),
    "signs": lambda text, chance: text.replace("-2", chance.choice(["−2", "–2", "‑2"])).replace(
        "+", chance.choice(["+", "＋", "\\+", "&#43;"])
    ),
    "separators": lambda text, chance: text.replace("; ", chance.choice([" ; ", ", ", " | ", " "])),
}
PRINT = {
    "ligatures": with_ligatures,
    "lost ligatures": lambda text, chance: re.sub(
        "(?<=[a-z])(?:fl|ti)(?=[a-z])", chance.choice(["\ufffd", "\ue01f", " ", "", "\x1f"]), text
    ),
    "soft hyphens": lambda text, chance: in_words(
        text, chance, chance.choice(["\xad", "\xad\n", "\xad ", "\u200b", "&shy;"])
    ),
    "split words": lambda text, chance: in_words(text, chance, chance.choice(["-\n", "- "])),
    "wraps": wrapped,
}
PAGE = {
    "page break": lambda text, chance: with_line(text, chance, chance.choice(PAGE_BREAKS)),
    "picture": lambda text, chance: with_line(text, chance, "![](art/p12.png) Seen at low water"),
    "spaces": lambda text, chance: text.replace(" ", chance.choice(["\xa0", "  ", "\u2009"])),
    "line ends": lambda text, chance: text.replace("\n", chance.choice(["\r\n", "<br>", "\n\n"])),
    "one line": lambda text, chance: text.replace("\n", " "),
}


def in_play(sheet):
    """All that changes a fight. Spaces are dropped: a name that no rule reads may keep a gap."""
    said = {**summary(sheet), "powers": [power.name for power in sheet.powers]}
    numbers = (sheet.heavy_armor, sheet.power_points, resistance_of(sheet))
    return {key: re.sub("[ ]|- ", "", str(value)) for key, value in said.items()}, numbers


@pytest.mark.parametrize("clean", CLEAN, ids=lambda text: text.split()[1])
def test_a_damaged_block_is_the_same_sheet_or_draws_a_warning(clean):
    [original] = read_text(clean)
    assert original.unread == ()
    same = 0
    for seed in range(150):
        chance, text = random.Random(seed), clean
        ways = [chance.choice(list(each)) for each in (MARKS, PRINT, PAGE) if chance.random() < 0.7]
        for way in ways:
            text = (MARKS | PRINT | PAGE)[way](text, chance)
        try:
            [reading] = read_text(text)
        except Refusal:
            continue
        if in_play(reading.sheet) == in_play(original.sheet):
            same += 1
        else:
            assert reading.unread, (seed, ways, text)
    assert same > 140
