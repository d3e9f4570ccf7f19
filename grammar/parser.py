"""The tokens of one roll, through the lark grammar, to its syntax tree.

Lark sees only the kinds of the tokens, and answers with the steps that build the tree. Those are
remembered, since most rolls differ from an earlier one only in their numbers.
"""

import re
from collections.abc import Callable, Iterator
from functools import cache, lru_cache
from importlib.resources import files
from typing import Any, ClassVar, cast

from lark import Lark, UnexpectedToken
from lark.lexer import Lexer
from msgspec import Struct
from msgspec.structs import replace

from grammar import syntax
from grammar.errors import NotationError, Span, quoted
from grammar.syntax import Node, Suffix

_MOST_REMEMBERED = 64
"""Tokens."""
_CLOSERS = {"RPAR": "`)`", "RBRACE": "`}`", "RSQB": "`]`"}
_EXAMPLES = {
    "d": "2d6",
    "s": "s8",
    "sw": "sw8",
    "e": "e6",
    "w": "s8w10",
    "f": "6d10s7f1",
    "ro": "2d6ro1",
    "rr": "2d6rr1",
}


class Token(Struct, eq=False):
    type: str
    text: str
    span: Span


class _Slot(Struct, eq=False):
    """As much of a token as lark reads. Its own class takes ten times as long to make."""

    type: str
    place: int

    start_pos: ClassVar[None] = None
    end_pos = line = end_line = column = end_column = start_pos


class _Rule(Struct, eq=False):
    """A rule that lark has reduced. A child that was left out is None."""

    name: str
    children: "list[_Rule | _Slot | None]"


_Step = tuple[Callable[[list[Any]], Any], list[int]]
"""A method of `_Builder`, and its children's places in a list: None, the tokens, what is built."""


def parse_roll(tokens: list[Token]) -> syntax.Roll | syntax.Repeat:
    kinds = tuple([token.type for token in tokens])
    try:
        steps = _remembered(kinds) if len(kinds) <= _MOST_REMEMBERED else _steps(kinds)
    except UnexpectedToken as error:
        raise _explained(error, tokens) from None
    built: list[Any] = [None, *tokens]
    for build, places in steps:
        built.append(build([built[place] for place in places]))
    tree: syntax.Roll | syntax.Repeat = built[-1]
    return tree


def _steps(kinds: tuple[str, ...]) -> list[_Step]:
    slots = [_Slot(kind, place) for place, kind in enumerate(kinds, 1)]
    rules = [cast("_Rule", _parser().parse(cast("str", slots)))]
    for rule in rules:
        rules += [child for child in rule.children if isinstance(child, _Rule)]
    rules.reverse()
    places: dict[object, int] = {each: at for at, each in enumerate([None, *slots, *rules])}
    return [(getattr(_BUILDER, r.name), [places[child] for child in r.children]) for r in rules]


_remembered = lru_cache(maxsize=512)(_steps)


@lru_cache(maxsize=256)
def terminal(text: str) -> str:
    """The grammar's name for a code or a sign."""
    for known in _parser().terminals:
        if re.fullmatch(known.pattern.to_regexp(), text):
            return str(known.name)
    return "UNKNOWN"


class _Scanned(Lexer):
    """Hands lark the tokens that the scanner has made."""

    def __init__(self, _configuration: object) -> None:
        pass

    def lex(self, slots: list[_Slot]) -> Iterator[_Slot]:  # type: ignore[override]
        return iter(slots)


class _Builder:
    """Builds the syntax tree. Each rule's method is given its children, once they are built."""

    def repeat(self, children: list[Any]) -> syntax.Repeat:
        prefix, times, body = children
        return syntax.Repeat(prefix or (), times, body if isinstance(body, tuple) else (body,))

    def item(self, children: list[Any]) -> syntax.Roll:
        label, roll = children
        return cast("syntax.Roll", replace(roll, label=label.text if label else ""))

    def roll(self, children: list[Any]) -> syntax.Roll:
        prefix, value, comparison = children
        return syntax.Roll(prefix or (), value, comparison)

    def comparison(self, children: list[Any]) -> Suffix:
        code, sign, amount = children
        return Suffix(code.text, self.signed([sign, amount]) if sign else amount, code.span)

    def operation(self, children: list[Any]) -> Node:
        left, operator, right = children
        step = (operator.text, right, operator.span)
        if isinstance(left, syntax.Arithmetic):
            return syntax.Arithmetic(left.first, (*left.steps, step))
        return syntax.Arithmetic(left, (step,))

    def signed(self, children: list[Any]) -> Node:
        sign, value = children
        return syntax.Negated(value) if sign.text == "-" else cast("Node", value)

    def assignment(self, children: list[Any]) -> Node:
        name, value = children
        return syntax.Assignment(name.text, value, name.span)

    def saved(self, children: list[Any]) -> Node:
        return syntax.Saved(children[0].text, children[0].span)

    def throw(self, children: list[Any]) -> Node:
        count, code = children[:2]
        size = children[2] if len(children) > 2 else None
        start, end = code.span
        if isinstance(size, Token):
            return syntax.Throw(count, "d", 100, (start, end + 1), percentile=True)
        start -= len(str(count)) if isinstance(count, int) else 0
        end += len(str(size)) if isinstance(size, int) else 0
        return syntax.Throw(count, code.text, size, (max(start, 0), end))

    def brackets(self, children: list[Any]) -> Node:
        return syntax.Brackets(tuple(children))

    def suffixed(self, children: list[Any]) -> Node:
        base, suffix = children
        if isinstance(base, syntax.Suffixed):
            return syntax.Suffixed(base.base, (*base.suffixes, suffix))
        return syntax.Suffixed(base, (suffix,))

    def clamped(self, children: list[Any]) -> Node:
        base, bracket, low, high = children
        return syntax.Clamped(base, low, high, bracket.span)

    def noted(self, children: list[Any]) -> Node:
        return syntax.Labelled(children[0], children[1].text)

    def labelled(self, children: list[Any]) -> Node:
        return syntax.Labelled(children[1], children[0].text)

    def number(self, children: list[Any]) -> Node:
        return int(children[0].text)

    def variable(self, children: list[Any]) -> Node:
        return syntax.Variable(children[0].text, children[0].span)

    def suffix(self, children: list[Any]) -> Suffix:
        return _suffix(children[0], children[1], "")

    def loose(self, children: list[Any]) -> Suffix:
        return replace(_suffix(children[0], children[1], ""), spaced=True)

    def reroll(self, children: list[Any]) -> Suffix:
        code, compare, amount = children
        return _suffix(code, amount, compare.text if compare else "=")

    def target(self, children: list[Any]) -> Suffix:
        code, amount, direction = children
        return _suffix(code, amount, direction.text if direction else "")

    prefix = list = tuple


_BUILDER = _Builder()


def _suffix(code: Token, amount: Node | None, mode: str) -> Suffix:
    start, end = code.span
    digits = len(str(amount)) if isinstance(amount, int) else 0
    return Suffix(code.text, amount, (start, end + digits), mode)


@cache
def _parser() -> Lark:
    source = files("grammar").joinpath("dice.lark").read_text(encoding="utf-8")
    parser = Lark(source, parser="lalr", lexer=_Scanned, tree_class=_Rule)
    # lark leaves the rules' names as its own tokens, which are slow to compare at each reduction.
    for rule in parser.rules:
        rule.origin.name = str(rule.origin.name)
    return parser


def _explained(error: UnexpectedToken, tokens: list[Token]) -> NotationError:
    at_end = error.token.type == "$END"
    index = len(tokens) if at_end else cast("_Slot", error.token).place - 1
    found = Token("$END", "", (tokens[-1].span[1],) * 2) if at_end else tokens[index]
    before = tokens[index - 1].text if index else None
    place = f"after {quoted(before)}" if before is not None else "at the start"
    accepted = error.accepts or error.expected

    if "D" in accepted and "NUMBER" in accepted and "FATE" in accepted:
        reason = f"Expected a number or dice {place}, as in `s8+2`."
    elif "NUMBER" in accepted and "TIMES" not in accepted:
        reason = f"Expected a number {place}, as in `{_EXAMPLES.get(before or '', 's8t6')}`."
    elif tokens[0].type == "TARGET" and "COLON" in accepted:
        reason = "A target needs its roll: write `s8t6` or `t6:s8`."
    elif any(token.type in ("COMPARE", "VS") for token in tokens[max(index - 2, 0) : index + 1]):
        reason = "A comparison must end the roll: write `s8+2>=6`, or `s8>=(4+2)`."
    elif found.type in ("LPAR", "NUMBER", "VARIABLE", "SAVED"):
        reason = f"Expected an operator {place}. To multiply, write `*`, as in `2*(d6+1)`."
    else:
        closer = next((text for name, text in _CLOSERS.items() if name in accepted), "")
        wanted = closer or ("the end of the roll" if "$END" in accepted else "a closing bracket")
        instead = "" if at_end else f", not {quoted(found.text)}"
        reason = f"Expected an operator or {wanted} {place}{instead}."
    return NotationError("syntax", reason, found.span)
