"""Differences of spelling that never change a result."""

from string import ascii_uppercase

_INVISIBLE = [
    0x00AD,
    0x180E,
    0xFEFF,
    *range(0x200B, 0x2010),
    *range(0x202A, 0x202F),
    *range(0x2060, 0x206A),
]
_BLANK = [*range(0x20), *range(0x7F, 0xA1), 0x2028, 0x2029]
_SURROGATES = range(0xD800, 0xE000)

_TIDY = {
    **dict.fromkeys(_INVISIBLE, ""),
    **dict.fromkeys(_BLANK, " "),
    **dict.fromkeys(_SURROGATES, "\ufffd"),
}

_ALIKE = {
    " ": "\u1680\u202f\u205f\u3000" + "".join(map(chr, range(0x2000, 0x200B))),
    "-": "‐‑‒–—―⁃−⸺⸻﹘﹣˗➖",
    "*": "×",
    '"': "“”„‟",
    "'": "‘’‚‛",
}
_FULL_WIDTH_OFFSET = 0xFEE0

_FOLD = {
    **{ord(letter): letter.lower() for letter in ascii_uppercase},
    **{code + _FULL_WIDTH_OFFSET: chr(code).lower() for code in range(0x21, 0x7F)},
    **{ord(variant): plain for plain, variants in _ALIKE.items() for variant in variants},
}


def tidy(text: str) -> str:
    """The text as it is shown: on one line, with nothing invisible in it."""
    return text if text.isprintable() else text.translate(_TIDY)


def fold(tidied: str) -> str:
    """The text as it is read. Each character keeps its place, so labels keep their spelling."""
    return tidied.lower() if tidied.isascii() else tidied.translate(_FOLD)
