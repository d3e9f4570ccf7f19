"""Parts an input into rolls, plain words and a comment."""

import re

from msgspec import Struct

from grammar import collisions, words
from grammar.errors import NotationError, Span, quoted
from grammar.parser import Token
from grammar.source import Source
from grammar.tokens import PREFIX, RollReader
from grammar.words import MENTION, OPERAND

_COMMAND = re.compile(r" *[/!](?:roll|r)(?: +dice:| |$)")
_GAP = re.compile(r"[ ,;]*")
_ROLL = re.compile(
    rf"(?![0-9]+(?:st|nd|rd|th)\b|@)(?:{OPERAND})|(?:tn|tr|t|r)[0-9]|{PREFIX}"
    r"|tn?\ +[0-9]+\ +r[0-9]+\ *:"
)
_SIGNS = re.compile(r"[-+][-+ ]*")
_VARIABLE = re.compile(rf"(@\w+)( *:=| *[-+*/%][-+*/ ]*(?:{OPERAND}))?")
_QUOTED = re.compile(rf"\"[^\"]*\"|'[^']*'(?!\w)|{MENTION}")
_WORD = re.compile(rf'.(?:(?!{MENTION})[^ ,;:#"])*:?')
_OPERATOR_THEN_DICE = re.compile(rf"[-+*/%<>=][-+*/<>= ]*(?:{OPERAND})")
_FULL_STOP = re.compile(r"[.?:]*")
_COMMA_IN_NUMBER = re.compile(r"[0-9],[0-9]")
_COUNTED_DICE = re.compile(r"[1-9][0-9]*(?:sw|[dsex])")
_SPACED_BANG = re.compile(r"!+ *")


class Found(Struct, frozen=True):
    """One roll, with the plain words that came before it."""

    words: str
    source: str
    tokens: list[Token]


class Scanned(Struct, frozen=True):
    rolls: list[Found]
    words: str
    comment: str


def scan(source: Source) -> Scanned:
    return _Scanner(source).scan()


class _Scanner:
    def __init__(self, source: Source) -> None:
        self.source = source
        self.text = source.folded
        command = _COMMAND.match(self.text)
        self.at = self.words_from = command.end() if command else 0
        self.rolls: list[Found] = []
        self.number: Token | None = None

    def scan(self) -> Scanned:
        while self.at < len(self.text):
            start = self.at = _end(_GAP, self.text, self.at)
            if start == len(self.text):
                break
            if self.text[start] == "#":
                return self._finished(start, start + 1)
            if self.text[start] == "!" and self._roll_at(start + 1):
                self._roll(start, start + 1)
            elif self._roll_at(start):
                self._roll(start, start)
            elif comment := self._comment_after_bang():
                return self._finished(start, comment)
            else:
                self._word()
        return self._finished(len(self.text), len(self.text))

    def _finished(self, end: int, comment: int) -> Scanned:
        text = self._words_before(end)
        if not self.rolls and self.number and self.text[self.words_from : end].strip().isdigit():
            self.rolls.append(Found("", self.number.text, [self.number]))
            text = ""
        return Scanned(self.rolls, text, self.source.shown[comment:].strip())

    def _words_before(self, end: int) -> str:
        return self.source.shown[self.words_from : end].strip(" ,;，；")

    def _roll_at(self, at: int) -> bool:
        if _ROLL.match(self.text, at):
            return self.text[at] != "(" or not self.source.remark_at(at)
        if signs := _SIGNS.match(self.text, at):
            return self._roll_at(signs.end())
        if variable := _VARIABLE.match(self.text, at):
            name = self.source.variable_in(variable[1])
            return bool(variable[2]) or name in self.source.variables
        return bool(self.source.saved_at(at))

    def _roll(self, start: int, first: int) -> None:
        if self.text[first] in "+-":
            self._check_sign(first)
        reader = RollReader(self.source, first)
        tokens = reader.read()
        self.at = reader.at

        is_number = len(tokens) == 1 and tokens[0].type == "NUMBER"
        if self.text[start - 1 : start] == ",":
            self._check_comma(start, is_number=is_number)
        if is_number:
            self.number = tokens[0]
            if self.rolls and not self.text[self.words_from : start].strip():
                roll = _short(self.rolls[-1].source)
                raise collisions.number_after(_short(tokens[0].text), roll, tokens[0].span)
            return

        written = self.source.shown[first : self.at].rstrip()
        if self.number and not self.text[self.number.span[1] : start].strip():
            number = self.number
            raise collisions.number_before(_short(number.text), _short(written), number.span)
        self.rolls.append(Found(self._words_before(start), written, tokens))
        self.words_from = self.at = _end(_FULL_STOP, self.text, self.at)

    def _check_comma(self, after: int, *, is_number: bool) -> None:
        """Refuse a comma inside a number.

        A comma parts rolls, so `d1,000` and `d6*1,5` would roll less than was meant.
        """
        comma = after - 1
        if not _COMMA_IN_NUMBER.match(self.text, max(comma - 1, 0)):
            return
        ends_roll = comma == self.words_from
        ends_number = self.number is not None and self.number.span[1] == comma
        opens_roll = ends_number and not is_number
        if opens_roll or (ends_roll and not _COUNTED_DICE.match(self.text, after)):
            raise collisions.comma_in_number((comma, after))

    def _check_sign(self, at: int) -> None:
        """Refuse a sign after a word: it is an operator on that word, or a modifier astray."""
        before = self.text[self.words_from : at].rstrip()
        if before and before[-1] not in ",;:" and (self.rolls or before[-1].isalnum()):
            reason = (
                f"{quoted(before.split()[-1])} is not a number or dice, so nothing can be added "
                "to it or taken from it. Keep modifiers with their roll, as in `s8-2 shooting`."
            )
            raise NotationError("syntax", reason, (at, at + 1))

    def _comment_after_bang(self) -> int:
        """Where the comment starts, if there is a spaced `!` here with a plain word after it."""
        bang = _SPACED_BANG.match(self.text, self.at)
        if not bang or not self.rolls or self.text[self.at - 1] != " ":
            return 0
        word = self.text[bang.end() :].split(" ", 1)[0]
        if word[:1].isalpha() and not words.is_dice_like(word) and not _ROLL.match(word):
            return bang.end()
        if self.text[self.words_from : self.at].strip():
            return 0
        reason = "An ace mark must touch its dice, as in `2d6!`."
        raise NotationError("syntax", reason, (self.at, self.at + 1))

    def _word(self) -> None:
        start = self.at
        if end := _end(_QUOTED, self.text, start) or self.source.remark_at(start):
            self.at = end
            return
        self.at = _end(_WORD, self.text, start)
        word = self.text[start : self.at]
        span: Span = (start, self.at)
        if words.is_dice_like(word):
            raise words.unreadable(word, span)
        # Spaces around an operator mean nothing, so `Str+ d6` is as unreadable as `Str+d6`.
        if word[-1] in "+-*/%<>=" and (joined := _OPERATOR_THEN_DICE.match(self.text, self.at - 1)):
            raise words.unreadable(self.text[start : joined.end()], span)
        for part in re.split(r"[-+*/]", word)[1:]:
            if part.lower() in self.source.saved and "-" + part not in word:
                raise words.unreadable(word, span)


def _end(pattern: re.Pattern[str], text: str, at: int) -> int:
    found = pattern.match(text, at)
    return found.end() if found else 0


def _short(text: str) -> str:
    return quoted(text)[1:-1]
