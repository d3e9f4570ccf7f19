"""Undoes what PDFs, wikis and chat do to text.

What comes out has single spaces, `\\n` line ends, and three marks that later steps rely on:
`BULLET`, `EMBLEM` and `HEADING`. A horizontal rule becomes a line holding `RULE`.
"""

import html
import re
import unicodedata

from bot.sheets.text.grids import ASIDE, without_grids
from bot.sheets.text.spelling import rejoined, with_ligatures

BULLET = "•"
EMBLEM = "★"
"""A picture character: a Wild Card's mark beside a name, and a bullet anywhere else."""
HEADING = "\x01"
RULE = "\x02"
PICTURE = "\x03"
"""Opens a line that began with a picture."""

_LINE_END = re.compile("\r\r?\n|[\r\x0b\x0c\x85\u2028\u2029]")
_INVISIBLE = re.compile(
    r"\x1b\[[0-9;]{0,20}m|"
    "\xad ?\n{1,2}(?=[a-z])|(?<=[a-z])\xad (?=[a-z])|"
    "[\xad\u200b\u200c\u200e\u200f\u202a-\u202e\u2060-\u2069\ufeff\ufe0f\x1a\ud800-\udfff]"
)
_SOFT_AT_PAGE_END = re.compile("\xad(?=\n{1,3}[^a-z\n])")
_CONTROL = re.compile("[\x00-\x08\x0e-\x1f\x7f-\x9f]")
_BULLETS = re.compile("[•●○◦■□▪▫‣⁃∙◆◇►▶▸➢➤❖➔→⇒✓✔❑❒◘◙♢⬥⬦⦁]|(?<=\\s)»(?= [A-Z])")
_EMBLEMS = re.compile("[\ue000-\uf8ff\U000f0000-\U0010ffff★☆♠♣♥♦✪✦✯⭐🃏☠⚔⚜☼✶✷✸✹✵✴❂❋♔♕♚♛💀👑]")
_MINUS = re.compile("[‐‑‒–−⁃˗]|—(?=[0-9])")
_SPLIT_LIGATURE = re.compile(r"(?<!ci-)(?<![WwHh]i-)(f[il]) (?=[a-z])")
_SINGLE_BREAK = re.compile(r"(?<!\n)\n(?!\n)")
_WRAPPED_OVER_A_GAP = re.compile(r",\n\n|\n\n[a-z]")
_PICTURE_OVER_CAPTION = re.compile(f"{PICTURE}\\n(?=[A-Z][a-z]* [a-z][^\\n:]{{1,80}}(?:\\n\\n|$))")
_SPLIT_WORD = re.compile(r"(?<=[^\W\d_])-\n(?=([^\W\d_]))")

_BREAKING_TAG = re.compile(r"</?(?:br|p|div|ul|ol|dt|tr|table|h[1-6])\b[^<>]{0,300}>|</li>", re.I)
_TAG = re.compile(r"</?[a-z!][^<>]{0,300}>", re.I)
_ENTITY = re.compile(r"&#?\w{1,10};")
_PICTURE_HERE = "\ufffc"
_MARKUP = (
    (re.compile(r"<(head|script|style)\b[^<>]{0,300}>[^<]{0,20000}</\1>", re.I), ""),
    (re.compile(r"<title>[^<]{0,300}</title>", re.I), ""),
    (re.compile(r"!\[wild ?card\]\([^()]{0,400}\)", re.I), EMBLEM),
    (
        re.compile(
            r"!\[[^\[\]]{0,300}\]\([^()]{0,400}\)|<img\b[^<>]{0,400}>|\[img\][^\[]{0,400}\[/img\]"
            r"|!\[\[[^\[\]]{0,300}\]\]|\[\[(?:file|image):[^\[\]]{0,300}\]\]|<figcaption>",
            re.I,
        ),
        _PICTURE_HERE,
    ),
    (re.compile(r"<!--[^<]{0,2000}?-->|\[(?:edit(?: source)?|\^?[0-9]{1,2}(?=\][.,]))\]"), ""),
    (re.compile(r"</t[dh]>\s{0,40}<t[dh]\b[^<>]{0,300}>", re.I), " | "),
    (re.compile(r"\s{0,40}<tr\b[^<>]{0,300}>\s{0,40}(?=<t[dh])", re.I), "\n| "),
    (re.compile(r"</t[dh]>\s{0,40}</tr>", re.I), " |"),
    (re.compile(r"</dt>\s{0,40}<dd>", re.I), ": "),
    (re.compile(r"<li\b[^<>]{0,300}>", re.I), "\n" + BULLET),
    (re.compile(r"<h[1-6]\b[^<>]{0,300}>", re.I), "\n# "),
    (_BREAKING_TAG, "\n"),
    (_TAG, ""),
    (
        re.compile(
            r"\[/?(?:[biu]|url|size|color|list|quote|font|center|spoiler|indent|code|h[1-6])(?:=[^\[\]]{0,300})?\]",
            re.I,
        ),
        "",
    ),
    (re.compile(r"\[\*\]"), BULLET),
    (re.compile(r"\{\{\w{1,12}>[^{}]{0,200}\}\}"), ""),
    (re.compile(r"@\w{1,20}\[[^\[\]]{0,300}\]\{([^{}]{0,200})\}"), r"\1"),
    (re.compile(r"@\w{1,20}\[(?:[^\[\]]{0,300}\.)?([^\[\].]{0,100})\]"), r"\1"),
    (re.compile(r"\[\[/\w{1,9} ([^\[\]]{0,100})\]\](?:\{[^{}]{0,100}\})?"), r"\1"),
    (re.compile(r"(?<![\w.])@str\b", re.I), "Str"),
    (re.compile(r"\[\[(?:[^\[\]|]{0,200}\|)?([^\[\]]{0,200})\]\]"), r"\1"),
    (re.compile(r"\[([^\[\]]{0,200})\]\((?:https?:|[/#.]|[\w/%-]{1,99}\.\w)[^()]{0,300}\)"), r"\1"),
    (re.compile(r"\[https?:[^\s\[\]]{1,300} ([^\[\]]{1,200})\]"), r"\1"),
    (re.compile(r"\\([-+*_.#()\[\]!])"), r"\1"),
)
_RULE = re.compile(r"(?:[-*_=~—] ?){3,}")
_HEADING = re.compile(r"#{1,6}(?![0-9]) ?|={2,6} ?")
_EMPHASIS = re.compile(r"\*{2,3}|__|`+|'{2,5}(?=[\w:])|(?<![0-9])'{2,5}|'{3}|~~|(?<!:)//")
_ITALICS = re.compile(r"(?<![\w*])([*_])(?=\S)([^*_]{1,300})(?<=\S)\1(?![\w*])")
_LINE_BULLET = re.compile(
    r"(?:[-*+—·o»~] |[-*·](?=[^\W\d_])|\ufffd+ ?|\?+ |[0-9]{1,2}[.)] (?=[A-Z]))"
)
_QUOTED = re.compile(r'^"([^"]*)"$')
_MARK_RUN = re.compile(f"([{BULLET}{EMBLEM}])[{BULLET}{EMBLEM} ]*")
_DOUBLE_DASH = re.compile(r"(?<=[\w)]) ?-{2,3} ?(?=[\w+(\"“\n])")
_DASH_FOR_COLON = re.compile(
    r"\b((?:Attributes|Skills|Edges|Hindrances|Gear|Weapons|Powers|(?:Special )?Abilities)"
    r"(?= ?— ?| -\s)|(?:Pace|Parry|Toughness)(?= ?[-—] ?[0-9])"
    r"|(?:Agility|Smarts|Spirit|Strength|Vigor)(?= ?[-—] ?d[0-9])) ?[-—] ?"
)
_SPACE_BEFORE_COLON = re.compile(r"(?<=[\w)]) :")
_FENCE = re.compile(r"```\w{0,12}")
_FOOTER = re.compile(r"created with savaged\.us.{0,60}", re.I)


def one_line(text: str) -> str:
    """One line with no invisible characters: a name, or a string from a JSON export."""
    text = _CONTROL.sub(" ", _INVISIBLE.sub("", text))
    return " ".join(_MINUS.sub("-", unicodedata.normalize("NFC", text)).split())


def tidied(text: str) -> str:
    text = _LINE_END.sub("\n", text)
    for markup, replacement in _MARKUP:
        text = markup.sub(replacement, text)
    text = _ENTITY.sub(lambda entity: html.unescape(entity[0]), text)

    text = with_ligatures(_INVISIBLE.sub("", _SOFT_AT_PAGE_END.sub("-", text)))
    text = text.replace("″", '"').replace("′′", '"').replace("™", "")
    text = _CONTROL.sub(BULLET, unicodedata.normalize("NFKC", text))
    text = _EMBLEMS.sub(EMBLEM, _BULLETS.sub(BULLET, _MINUS.sub("-", text)))
    text = _SPLIT_LIGATURE.sub(r"\1", text)

    rows = without_grids([_line(line) for line in text.split("\n")])
    lines = (" ".join(row.split()) for row in rows)
    text = re.sub(r"\n{3,}", "\n\n", "\n".join(lines)).strip()
    text = _PICTURE_OVER_CAPTION.sub(PICTURE, text)
    if not _SINGLE_BREAK.search(text) and _WRAPPED_OVER_A_GAP.search(text):
        text = text.replace("\n\n", "\n")
    text = with_whole_words(text)
    return _DASH_FOR_COLON.sub(r"\1: ", _DOUBLE_DASH.sub(" — ", text)).replace(" \n", "\n")


def with_whole_words(text: str) -> str:
    """Joins the words that a line's end or a stray gap has split."""
    return rejoined(_SPLIT_WORD.sub(lambda split: split[0] if split[1].isupper() else "", text))


def flowed(text: str) -> str:
    """Tidied text on one line, without its marks."""
    return " ".join(re.sub(f"[{BULLET}{EMBLEM}{HEADING}{RULE}{PICTURE}{ASIDE}]", " ", text).split())


def _line(line: str) -> str:
    if line.strip().count("\t") > 1 and not _LINE_BULLET.match(" ".join(line.split())):
        return "\t".join(map(_line, line.strip().split("\t")))
    line = " ".join(line.split()).lstrip("> ").rstrip("\\ ")
    if _RULE.fullmatch(line) or _FOOTER.fullmatch(line):
        return RULE
    if _FENCE.fullmatch(line):
        return ""
    line = _ITALICS.sub(r"\2", _EMPHASIS.sub("", line)).strip()
    pictured = line.startswith(_PICTURE_HERE)
    line = _SPACE_BEFORE_COLON.sub(":", " ".join(line.replace(_PICTURE_HERE, " ").split()))
    if pictured:
        line = PICTURE + line
    elif heading := _HEADING.match(line):
        line = HEADING + line[heading.end() :].strip("#= ")
    elif bullet := _LINE_BULLET.match(line):
        line = BULLET + _QUOTED.sub(r"\1", line[bullet.end() :])
    return " ".join(_MARK_RUN.sub(r"\1 ", line).split())
