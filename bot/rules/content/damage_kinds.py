"""Kinds of damage, and the words that name them."""

import re

KINDS = {
    "magic": r"magic|enchant|arcane|spell",
    "fire": r"fire(?!arm|lock)|fiery|flam(?:e|ing)|torch|lantern|burn",
    "water": r"(?<!holy )water|dous",
    "silver": r"silver",
    "cold": r"cold(?![- ](?:iron|wrought))|ice\b|frost",
    "electricity": r"electric|lightning",
    "acid": r"acid",
    "iron": r"cold[- ](?:wrought )?iron",
    "holy": r"holy|blessed",
    "sunlight": r"sunlight",
    "wood": r"stake",
    "poison": r"poison",
    "disease": r"disease",
}
PHYSICAL = "physical"
"""Joins the kinds of a blow that would harm without them, as a flaming sword's would."""
WEAKNESS = "weakness"
"""Joins the kinds of a blow that is ruled to be its victim's weakness, whatever that is."""

_WORDS = {kind: re.compile(rf"(?:\b|non)(?:{words})", re.I) for kind, words in KINDS.items()}
_NOUNS = {
    "magic": r"magic(?:al)?|enchanted",
    "fire": r"fire|flames?|heat",
    "water": r"(?<!holy )water",
    "silver": r"silver(?:ed)?",
    "cold": r"cold(?![- ](?:iron|wrought))|ice|frost",
    "electricity": r"electric(?:al|ity)?|lightning",
    "acid": r"acids?",
    "iron": r"cold[- ](?:wrought )?iron",
    "holy": r"holy|blessed",
    "sunlight": r"sunlight",
    "wood": r"(?:wooden )?stakes?",
    "poison": r"poisons?|toxins?",
    "disease": r"diseases?",
}
_MENTIONS = {kind: re.compile(rf"(?<!non-)\b(?:{noun})\b") for kind, noun in _NOUNS.items()}
_WHOLE = {
    kind: re.compile(
        r"(?:(?:all|any|both|an?) )?(?:(?:(?:forms?|kinds?|types?|sorts?) of|damage from"
        rf"|the effects of) )?(?:{noun})(?:-?(?: ?based)?)"
        r"(?: (?:attacks?|damage|effects?|weapons?|items?))?(?: of (?:any|all|every) \w+)?"
    )
    for kind, noun in _NOUNS.items()
}


def kinds_in(text: str) -> tuple[str, ...]:
    return tuple(kind for kind, words in _WORDS.items() if words.search(text))


def read_kinds(text: str | None) -> tuple[str, ...]:
    """The kinds of damage in a user's list. An unknown one is kept: it may be a Weakness."""
    if not text:
        return ()
    typed = filter(None, map(str.strip, text.lower().split(",")))
    return tuple(dict.fromkeys(kind for each in typed for kind in kinds_in(each) or (each,)))[:9]


def kinds_named_in(prose: str) -> tuple[str, ...]:
    """The kinds that prose names outright. “Silver burns it” speaks of no fire."""
    return tuple(kind for kind, noun in _MENTIONS.items() if noun.search(prose))


def kind_named(phrase: str) -> str | None:
    """The kind that a phrase names whole: “all fire damage” does, and “dragon fire” does not."""
    return next((kind for kind, whole in _WHOLE.items() if whole.fullmatch(phrase)), None)
