"""The tokens of one roll, and where it ends. Here it is settled what a space means."""

import re

from grammar import collisions, limits, words
from grammar.errors import NotationError
from grammar.parser import Token, terminal
from grammar.source import Source
from grammar.words import CODE, DIE, MENTION, OPERAND

_AMOUNT = r"(?:[0-9]+|@\w+|\([^()]*\))"
PREFIX = rf"(?:(?:tn|tr|t|r)\ *{_AMOUNT}[-+]?)++\ *:\ *(?=[-+]|{OPERAND})"

_LEXEME = re.compile(
    r"(?P<number>[0-9]+)|(?P<letters>[^\W\d]+)|(?P<space> +)|(?P<variable>@\w+)"
    r'|(?P<label>"[^"]*")|(?P<sign>!!|//|:=|[<>]=|.)'
)
_OPERAND = re.compile(rf" *(?:{OPERAND})")
_NEW_ROLL = re.compile(rf"{PREFIX}|{MENTION}|\[\[")
_ENDING = re.compile(rf'[;,#"]|[.?:]+(?: |$)|{MENTION}')
_SPACED_X = re.compile(rf"x(?:(?![^\W\d])|{DIE}|{PREFIX})")
_SPACED_SUFFIX = re.compile(
    r"""(?:k[hl]?|[dp][hl]|adv|dis|ie)(?![^\W\d]|['.-][^\W\d]{2}|\.[^\W\d]\.)
    | e(?![\w(@'.-])
    | (?:r[or]?|t[nr]?|[wf])[0-9(@]
    | r[or]?\ *[<>=]
    | tn?\ +[0-9]+(?![0-9]*(?:[dsex][0-9]|st|nd|rd|th))
    | vs\ *(?:-?[0-9]+(?!\w)|\((?=[0-9@]|[dse][0-9]))
    | s[0-9]+f[0-9]
    """,
    re.VERBOSE,
)
_CLOSED_DICE = re.compile(r"[0-9]*d([0-9]+)(?:(?:k[hl]?|[dp][hl]?|adv|dis|r[or][<>=]*)[0-9]*)*$")
_SPACED_EXTRA = re.compile(r"e([0-9]+)")
_SPACED_DROP = re.compile(r"d1(?![0-9])")
_DICE_SO_FAR = re.compile(rf"d(?:[0-9]+|%|f)(?:{CODE}|[0-9!<>=])*+$")
_SQUARE = re.compile(r"[\[\]]")

_CLOSER = {"(": ")", "{": "}", "[[": "]]", "clamp": "]", "list": "]"}
_OPERATORS = frozenset("+-*/%<>=")
_WANT_OPERAND = frozenset(["+", "-", "*", "/", "//", ":=", ",", ":", "<", ">", "<=", ">=", "="])


class RollReader:
    """Reads from the start of a roll for as long as the text belongs to it."""

    def __init__(self, source: Source, start: int) -> None:
        self.source = source
        self.text = source.folded
        self.at = start
        self.tokens: list[Token] = []
        self.open: list[str] = []
        self.wants_operand = True
        self.in_prefix = False
        self.signs = 0
        # A repeat's `x` follows the first token outside brackets, and nothing else.
        self.outer_tokens = 0

    def read(self) -> list[Token]:
        while lexeme := _LEXEME.match(self.text, self.at):
            text = lexeme[0]
            match lexeme.lastgroup:
                case "number":
                    self._number(text)
                case "letters":
                    self._letters(text)
                case "space":
                    if not self._space(lexeme.end()):
                        break
                case "variable":
                    self._variable(text)
                case "label" if self.open:
                    self._label(len(text), text_from=1)
                case _:
                    if not self._sign(text):
                        break
        return self.tokens

    def _add(self, kind: str, text: str, length: int = 0, *, wants_operand: bool = False) -> None:
        start = self.at
        self.at = start + (length or len(text))
        self.tokens.append(Token(kind, text, (start, self.at)))
        self.wants_operand = wants_operand
        if kind != "SIGN":
            self.signs = 0
        if not self.open:
            self.outer_tokens += 1

    def _number(self, digits: str) -> None:
        if int(digits) > limits.NUMBER:
            raise limits.exceeded("That number is too large", limits.NUMBER, self._span(digits))
        self._add("NUMBER", digits)

    def _variable(self, text: str) -> None:
        if self.text[self.at + len(text) :].lstrip().startswith(":="):
            self.source.variables.add(text)
        self._add("VARIABLE", self.source.variable_in(text))

    def _letters(self, letters: str) -> None:
        if self.wants_operand and (name := self.source.saved_at(self.at)):
            self._add("SAVED", name.lower(), len(name))
        elif letters[0] == "x" and self._may_repeat():
            self._add("_REPEAT", "x", wants_operand=True)
        elif self._starts_item() and not self._roll_at(self.at):
            self._plain_label()
        elif codes := words.codes_in(letters):
            for code in codes:
                self._code(code)
        else:
            raise self._unreadable()

    def _code(self, code: str) -> None:
        kind = terminal(code)
        if kind == "TARGET" and self.wants_operand:
            self.in_prefix = True
        if kind == "EDGE" and self.text[self.at - 1] == " ":
            kind = "LOOSE_EDGE"
        if code == "x" and self.text.startswith("x=", self.at):
            code = "x="
        self._add(kind, code, wants_operand=code in ("t", "tn", "vs"))

    def _may_repeat(self) -> bool:
        return (
            self.outer_tokens == 1
            and not self.open
            and self.tokens[-1].type not in ("FATE", "SAVED")
            and not self.wants_operand
        )

    def _sign(self, sign: str) -> bool:
        """Reads punctuation, or says that it ends the roll."""
        if sign in ("+", "-"):
            self._plus_or_minus(sign)
        elif sign in ("!", "!!") and not self.wants_operand:
            self._add("BANG", sign)
        elif sign == "[":
            self._square_bracket()
        elif self.open and self.text.startswith(closer := _CLOSER[self.open[-1]], self.at):
            self._close(closer)
        elif sign in (";", ",") and self._in_list():
            self._add("SEMICOLON", ";", wants_operand=True)
        elif sign == ":" and (self.in_prefix or self.open[-1:] == ["clamp"]):
            self._add("COLON", sign, wants_operand=True)
            self.in_prefix, self.outer_tokens = False, 0 if self._unrepeated() else 2
        elif sign == "#" or (not self.open and self._ends_here()):
            return False
        elif sign in ("(", "{"):
            self._open(sign, terminal(sign), sign)
        elif sign == "%":
            self._add("PERCENT", sign, wants_operand=not self.tokens or self.tokens[-1].text != "d")
        elif sign in _WANT_OPERAND:
            if sign[0] in "<>=":
                self._check_comparison(sign)
            self._add(terminal(sign), sign, wants_operand=True)
        elif sign in ")]}":
            wanted = f"Expected `{_CLOSER[self.open[-1]]}` here." if self.open else ""
            reason = wanted or f"This `{sign}` closes nothing."
            raise NotationError("syntax", reason, self._span(sign))
        else:
            raise self._unreadable()
        return True

    def _unrepeated(self) -> bool:
        return not self.open and all(token.type != "_REPEAT" for token in self.tokens)

    def _ends_here(self) -> bool:
        if not self.tokens:
            return False
        if _ENDING.match(self.text, self.at):
            return True
        return not self.wants_operand and bool(self.source.remark_at(self.at))

    def _plus_or_minus(self, sign: str) -> None:
        follows_tn = "tn" in self.text and self._last_outer_code() == "tn"
        if follows_tn and not self._operand_at(self.at + 1):
            self._add("DIRECTION", sign)
            return
        self.signs += self.wants_operand
        if self.signs + len(self.open) > limits.DEPTH:
            raise limits.too_deep(self._span(sign))
        self._add("SIGN", sign, wants_operand=True)

    def _last_outer_code(self) -> str:
        """The token before the number or bracket that has just been read."""
        depth = 0
        for index in range(len(self.tokens) - 1, 0, -1):
            kind = self.tokens[index].type
            depth += (kind == "RPAR") - (kind == "LPAR")
            if depth <= 0:
                return self.tokens[index - 1].text
        return ""

    def _check_comparison(self, sign: str) -> None:
        before = self.tokens[-1].text if self.tokens else ""
        span = self._span(sign)
        if before in ("ro", "rr"):
            return
        if before == "r":
            raise collisions.step_or_reroll(span)
        if before in ("x", "e", "ie") or (before in ("!", "!!") and len(sign) == 1):
            raise collisions.ace_threshold(span)
        if len(sign) == 1 and not self.wants_operand:
            raise collisions.strict_comparison(span)

    def _open(self, bracket: str, kind: str, text: str) -> None:
        self.open.append(bracket)
        if len(self.open) > limits.DEPTH:
            raise limits.too_deep(self._span(text))
        self._add(kind, text, wants_operand=True)

    def _close(self, closer: str) -> None:
        if self._in_list() and self.tokens[-1].type == "SEMICOLON":
            self.tokens.pop()
        self.open.pop()
        self._add(terminal(closer), closer)

    def _square_bracket(self) -> None:
        run = len(self.text) - self.at - len(self.text[self.at :].lstrip("["))
        if self.tokens and self.tokens[-1].type == "_REPEAT" and run % 2:
            self._open("list", "_OPEN_LIST", "[")
            return
        if run > 1:
            self._open("[[", terminal("[["), "[[")
            return

        inside = self._inside_square()
        low, colon, high = inside.partition(":")
        sides = [side for side in (low, high) if side.strip()]
        if colon and all(words.is_arithmetic(side, self.source.saved) for side in sides):
            self._open("clamp", "CLAMP", "[")
        elif words.is_arithmetic(inside) and not self.source.is_unset(inside.strip()):
            raise collisions.lone_bound(self._span(f"[{inside}]"))
        else:
            shown = self.source.shown[self.at + 1 : self.at + 1 + len(inside)]
            self._add("NOTE", shown.strip(), len(inside) + 2)

    def _inside_square(self) -> str:
        depth = 0
        for bracket in _SQUARE.finditer(self.text, self.at):
            depth += 1 if bracket[0] == "[" else -1
            if not depth:
                return self.text[self.at + 1 : bracket.start()]
        raise NotationError("syntax", "Expected `]` to close this bracket.", self._span("["))

    def _in_list(self) -> bool:
        return bool(self.open) and self.open[-1] == "list"

    def _starts_item(self) -> bool:
        return self._in_list() and self.tokens[-1].type in ("_OPEN_LIST", "SEMICOLON", "LABEL")

    def _label(self, length: int, text_from: int) -> None:
        label = self.source.shown[self.at + text_from : self.at + length - text_from]
        if self._starts_item() and self.tokens[-1].type == "LABEL":
            label = f"{self.tokens.pop().text} {label}"
        self._add("LABEL", label, length, wants_operand=True)

    def _plain_label(self) -> None:
        word = re.split(r"[ ;,\]]", self.text[self.at :], maxsplit=1)[0]
        if words.is_dice_like(word) or self.text[self.at + len(word) :].lstrip()[:1] in _OPERATORS:
            raise self._unreadable()
        self._label(len(word), text_from=0)

    def _space(self, after: int) -> bool:
        """Steps over spaces, or says that they end the roll."""
        if after == len(self.text):
            return False
        if self.wants_operand or self._goes_on_at(after):
            self.at = after
        elif self._in_list():
            self._add("SEMICOLON", ";", after - self.at, wants_operand=True)
        elif self.open and self.text[after] != "#":
            reason = f"Expected an operator or `{_CLOSER[self.open[-1]]}` here."
            raise NotationError("syntax", reason, (after, after + 1))
        else:
            return False
        return True

    def _goes_on_at(self, at: int) -> bool:
        text, following = self.text, self.text[at]
        if not self.in_prefix and _NEW_ROLL.match(text, at):
            return False
        if following in _OPERATORS or following in "[)]}" or text.startswith(":=", at):
            return True
        if following in ",;:":
            return bool(self.open) or self.in_prefix
        if following == "x" and self._may_repeat():
            return bool(_SPACED_X.match(text, at) or self.source.saved_at(at + 1))
        if _SPACED_X.match(text, at):
            raise collisions.times_or_repeat((at, at + 1))
        if _SPACED_SUFFIX.match(text, at):
            return True

        so_far = "".join(token.text for token in self.tokens[-12:])
        extra = _SPACED_EXTRA.match(text, at)
        if extra and (dice := _CLOSED_DICE.search(so_far)) and int(dice[1]) == int(extra[1]):
            raise collisions.ace_or_extra(dice[0], dice[1], extra.span())
        return bool(_SPACED_DROP.match(text, at) and _DICE_SO_FAR.search(so_far))

    def _operand_at(self, at: int) -> bool:
        at = len(self.text) - len(self.text[at:].lstrip())
        return bool(_OPERAND.match(self.text, at) or self.source.saved_at(at))

    def _roll_at(self, at: int) -> bool:
        return self._operand_at(at) or bool(_NEW_ROLL.match(self.text, at))

    def _span(self, text: str) -> tuple[int, int]:
        return self.at, self.at + len(text)

    def _unreadable(self) -> NotationError:
        start = self.text.rfind(" ", 0, self.at) + 1
        word = self.text[start:].split(" ", 1)[0]
        wanted = "a number or dice" if self.wants_operand else "an operator or a suffix"
        expected = f"Expected {wanted}, as in `s8+2t6`; set text apart with a space or `#`."
        return words.unreadable(word, (self.at, start + len(word)), expected)
