"""Which words are plain, which look like dice, and what to say of those that cannot be read."""

import re
from collections.abc import Container
from functools import lru_cache

from grammar.errors import NotationError, Span, quoted

CODE = r"adv|dis|sw|df|dl|dh|pl|ph|kh|kl|ie|ro|rr|tn|tr|vs|[dsekxfwtr]"
NAME = r"[^\W\d_]\w*"
MENTION = r"<(?:@[!&]?|\#|a?:\w+:|t:|/[\w -]+:)[0-9]+(?::[a-z])?>"
DIE = r"(?:sw|[dse])[0-9(@]|d%|d\[\[|df(?![^\W\d_])|df(?:k|t|adv|dis)[hln]?(?![^\W\d_])"
OPERAND = rf"[0-9({{@]|\[\[|{DIE}"

_FOREIGN_CODE = r"xo|ra|ir|min|max|mi|ma|cs|cf|p"
_DIGIT = r"[\d²³¹⁰⁴-⁹₀-₉]"
_ORDINAL = re.compile(r"\d+(?:st|nd|rd|th)\b(?!.*\d)")
_DICE_LIKE = re.compile(
    rf"""^(?:{CODE}|{_FOREIGN_CODE})?{_DIGIT}
    | \dd\d
    | [-+*/%<>=(\[{{] \.? (?:{_DIGIT}|@\w)
    | ^\.\d
    | [\W_] \d* (?:(?:sw|d)\d|d%|df\b)
    | (?:[^\w']|_|^') \d* [se]\d
    | [?@]\{{
    """,
    re.VERBOSE,
)
_CODES = re.compile(CODE)
_ROLL_PART = re.compile(rf"@?{NAME}|[^0-9\s()\[\]{{}}+*/%!<>=,.-]")
# Codes with no digit among them are more likely a word, such as `str` or `dex`.
# Runs of codes are matched possessively: `tr` is also `t` and `r`, so retrying takes for ever.
_CODED = re.compile(rf"{CODE}|(?=.*[0-9]|x?df)(?:{CODE}|[0-9])++")

_UNSUPPORTED = [
    (r"\d*\.\d+", "Decimals are", "For one and a half times, write `d6*3/2`."),
    (r"[?@]\{", "Roll20's queries and attributes are", "Type the number, or save a roll."),
    (
        r"\b(?:floor|ceil|round|abs|min|max|sqrt)\(",
        "Functions are",
        "`d6//2` rounds down, and `{d6,d8}kh1` takes the higher.",
    ),
    (r"(?<![a-z])xo(?![a-z])", "Acing only once (`xo`) is", "`2d6!` aces without limit."),
    (r"!p(?![a-z])", "Penetrating dice (`!p`) are", "`2d6!` aces."),
    (r"(?<![a-z])ra(?![a-z])", "Reroll and add (`ra`) is", "`2d6!` aces; `2d6ro1` rerolls."),
    (r"(?<![a-z])ir(?![a-z])", "`ir` is", "`2d6rr1` rerolls until no 1 shows."),
    (
        r"(?<![a-z])(?:min?|max?)(?![a-z])",
        "A least or greatest face (`mi`, `ma`, `min`, `max`) is",
        "`d6[2:]` and `d6[:5]` clamp a total.",
    ),
    (r"(?<![a-z])c[sf](?![a-z])", "`cs` and `cf` are", "`6d10s7f1` counts successes."),
]
_GAME_ALIAS = re.compile(
    r"\b(?:\d+(?:cod|wod|wh|yz|hs[nkh]?)\d*|dndstats|(?:sr|ex|sp|snm|ed|dd)\d+)\b"
)


def is_dice_like(word: str) -> bool:
    return bool(_DICE_LIKE.search(word)) and not _ORDINAL.match(word.lstrip("(["))


def are_plain(text: str, saved: Container[str]) -> bool:
    """Whether the inside of round brackets is a remark, such as `at bandit 2`."""
    words = [word for word in re.split(r"[\s,;:]+", text) if word and not word.isdecimal()]
    if re.search(rf"[-+*/]\s*(?:{OPERAND})|^\s*\"|@|\bd(?:%|f\b)", text):
        return False
    if all(name.lower() in saved for name in re.findall(NAME, text)):
        return False
    return not any(map(is_dice_like, words))


def is_arithmetic(text: str, saved: Container[str] = ()) -> bool:
    """Whether the inside of square brackets holds only numbers, dice and operators."""
    parts = _ROLL_PART.findall(text)
    named = [part for part in parts if part[0] == "@" or part.lower() in saved]
    if not (named or re.search(r"[0-9]|d%|\bdf\b", text)):
        return False
    return all(part in named or _CODED.fullmatch(part) for part in parts)


@lru_cache(maxsize=256)
def codes_in(letters: str) -> tuple[str, ...]:
    """A run of letters as codes, such as `xdf` in `3xdF`, or none if it is something else."""
    codes = tuple(_CODES.findall(letters))
    return codes if sum(map(len, codes)) == len(letters) else ()


def game_alias(folded: str) -> NotationError | None:
    if alias := _GAME_ALIAS.search(folded):
        reason = (
            f"Shorthand for other games, such as {quoted(alias[0])}, is not supported. "
            "Write the dice out, as in `4d10s8` or `6x4d6k3`."
        )
        return NotationError("unsupported", reason, alias.span())
    return None


def unreadable(word: str, span: Span, expected: str = "") -> NotationError:
    """The refusal for dice-like text, which names the other tool's notation where it knows it."""
    for pattern, what, nearest in _UNSUPPORTED:
        if re.search(pattern, word):
            return NotationError("unsupported", f"{what} not supported. {nearest}", span)
    if alias := game_alias(word):
        return NotationError("unsupported", alias.reason, span)
    if re.search(r"(?<![a-z])p\d", word):
        reason = "`p` could drop low dice or high: write `4d6pl1` or `4d6ph1`."
        return NotationError("ambiguous", reason, span)
    advice = expected or _advice(word)
    return NotationError("syntax", f"{quoted(word)} cannot be read as dice. {advice}", span)


def _advice(word: str) -> str:
    if re.match(rf"(?:{CODE})\d", word):
        return "A suffix must follow its dice, as in `4d6k3`; if it is text, put it in quotes."
    return "Expected a number or dice, as in `d8!+d6!`; if it is text, put it in quotes."
