"""Checks a whole input: its rolls, their targets and repeats, and the budget that they share."""

from collections.abc import Mapping
from functools import lru_cache
from types import MappingProxyType

from msgspec.structs import replace

from grammar import collisions, core, limits, suffixes, syntax, values, words
from grammar.core import Judged, Script, Term
from grammar.errors import NotationError
from grammar.macros import Macros
from grammar.parser import parse_roll
from grammar.scanner import Scanned
from grammar.spelling import fold, tidy
from grammar.syntax import Suffix
from grammar.terms import Terms

_NONE_SAVED: Mapping[str, str] = MappingProxyType({})

Item = core.Roll | core.Repeat


def parse(text: str, saved: Mapping[str, str] = _NONE_SAVED) -> Script:
    """Parse and check an input. `saved` maps the names of saved rolls to their text."""
    return _parse(text, saved) if saved else _parse_remembered(text)


@lru_cache(maxsize=512)
def _parse_remembered(text: str) -> Script:
    return _parse(text, _NONE_SAVED)


def _parse(text: str, saved: Mapping[str, str]) -> Script:
    if len(text) > limits.LENGTH:
        raise limits.exceeded("Too many characters", limits.LENGTH)
    shown = tidy(text)
    try:
        return _Checker(shown, Macros(saved, len(shown))).script()
    except NotationError as error:
        error.text = shown
        raise


class _Checker:
    def __init__(self, text: str, macros: Macros) -> None:
        self._text = text
        self._macros = macros
        self._variables: set[str] = set()
        self._dice = 0
        self._totals = 0

    def script(self) -> Script:
        scanned = self._macros.scan(self._text)
        if not scanned.rolls:
            reason = "No roll was found. Try `s8`, `e6` or `2d6!`."
            raise words.game_alias(fold(self._text)) or NotationError("no-roll", reason)
        lines, after = self._lines(scanned)
        used = tuple(self._macros.used.items())
        return Script(self._text, tuple(lines), after, scanned.comment, used)

    def _lines(self, scanned: Scanned) -> tuple[list[core.Line], str]:
        """The rolls of a text, and the words left after them."""
        lines: list[core.Line] = []
        carried = ""
        for found in scanned.rolls:
            before = f"{carried} {found.words}".strip()
            written = parse_roll(found.tokens)
            if use := _saved_alone(written):
                with self._macros.opened(use) as inner:
                    (first, *others), carried = self._lines(inner)
                heading = " ".join(filter(None, [before, found.source, first.words]))
                lines += [replace(first, words=heading), *others]
                carried = f"{carried} {inner.comment}"
            else:
                lines.append(core.Line(before, found.source, self._item(written)))
                carried = ""
        return lines, f"{carried} {scanned.words}".strip()

    def _item(self, written: syntax.Roll | syntax.Repeat) -> Item:
        if isinstance(written, syntax.Roll):
            return self._roll(written)

        terms = Terms(self._macros, self._variables)
        times = terms.amount(written.times)
        self._charge(terms.dice, 0)
        dice, totals = self._dice, self._totals
        items: list[Item] = []
        for roll in written.rolls:
            prefix = (*written.prefix, *terms.targets, *roll.prefix)
            if isinstance(roll.value, syntax.Saved) and not (prefix or roll.comparison):
                with self._macros.opened(roll.value) as inner:
                    items += [line.item for line in self._lines(inner)[0]]
            else:
                items.append(self._roll(replace(roll, prefix=prefix)))
        if all(isinstance(i, core.Roll) and values.fixed(i.term) is not None for i in items):
            raise collisions.times_or_repeat(None)
        return self._repeat(times, items, self._dice - dice, self._totals - totals)

    def _repeat(self, times: Term, items: list[Item], dice: int, totals: int) -> core.Repeat:
        """Build a repeat, and charge its further rounds to the budget if their number is fixed.

        `dice` and `totals` are those of one round, which have been charged already.
        """
        if isinstance(times, int):
            more = values.check_times(times) - 1
            self._charge(dice * more, totals * more)
        return core.Repeat(times, tuple(items))

    def _roll(self, written: syntax.Roll) -> Item:
        terms = Terms(self._macros, self._variables)
        known = self._variables.copy()
        term = terms.whole(written)
        aces = ladder = False
        for dice in terms.sets:
            if isinstance(dice, core.Dice):
                aces |= dice.aces
                ladder = dice.fate and dice.count == suffixes.FATE_DICE and len(terms.sets) == 1

        target = self._target(terms, known, aces=aces)
        item: Item = core.Roll(term, target, written.label, terms.trait, ladder, terms.meant)
        dice_before, totals_before = self._dice, self._totals
        self._charge(terms.dice, terms.totals)
        for times in reversed(terms.copies):
            spent = self._dice - dice_before, self._totals - totals_before
            item = self._repeat(times, [item], *spent)
        return item

    def _target(self, terms: Terms, known: set[str], *, aces: bool) -> core.Target | None:
        if not terms.prefix and not terms.targets:
            return core.Target(Judged.TRAIT) if terms.trait else None
        marks = [*terms.prefix, *terms.targets]
        aim = _only([mark for mark in marks if mark.code != "r"], "target")
        step = _only([mark for mark in marks if mark.code in ("r", "tr")], "raise step")
        judged = _judged(aim, stepped=bool(step), trait=terms.trait, aces=aces)

        if step and step in terms.targets and not terms.trait and _may_be_reroll(step, aim):
            raise collisions.step_or_reroll(step.span)

        # A target in front is worked out first, so it cannot use what its own roll stores.
        first = not terms.targets
        reader = Terms(self._macros, known if first else self._variables)
        number = _amount(reader, aim, core.DEFAULT_TARGET)
        size = number if step and step is aim else _amount(reader, step, core.DEFAULT_STEP)
        if reader.targets or reader.prefix:
            _only([*marks, *reader.targets, *reader.prefix], "target")
        if step and step is aim and not isinstance(size, int):
            raise NotationError("syntax", "`tr` takes a fixed number, as in `s8tr6`.", step.span)
        if step and isinstance(size, int):
            values.check_step(size, step.span)
        self._variables |= known
        terms.dice += reader.dice
        return core.Target(judged, number, size, step.span if step else None, first)

    def _charge(self, dice: int, totals: int) -> None:
        self._dice += dice
        self._totals += totals
        if self._dice > limits.DICE:
            raise limits.too_many_dice(None)
        if self._totals > limits.TOTALS:
            raise limits.too_many_totals()


def _saved_alone(written: syntax.Roll | syntax.Repeat) -> syntax.Saved | None:
    """The saved roll that is all of a roll, if one is."""
    if isinstance(written, syntax.Roll) and isinstance(written.value, syntax.Saved):
        return None if written.prefix or written.comparison else written.value
    return None


def _amount(reader: Terms, mark: Suffix | None, default: int) -> Term:
    return default if mark is None or mark.amount is None else reader.amount(mark.amount)


def _may_be_reroll(step: Suffix, aim: Suffix | None) -> bool:
    return step.code == "r" and step.amount in (1, 2) and not (aim and aim.code == "t")


def _only(marks: list[Suffix], what: str) -> Suffix | None:
    if len(marks) > 1:
        reason = f"A roll can have only one {what}, as in `s8+2t6r3`."
        raise NotationError("arithmetic", reason, marks[1].span)
    return marks[0] if marks else None


def _judged(aim: Suffix | None, *, stepped: bool, trait: bool, aces: bool) -> Judged:
    if aim and (aim.code == "<=" or aim.mode == "-"):
        if stepped:
            raise NotationError("syntax", "A roll under a target has no raises.", aim.span)
        return Judged.AT_MOST
    if aim and aim.code in ("<", ">", "="):
        raise collisions.strict_comparison(aim.span)
    if trait:
        return Judged.TRAIT
    if stepped or not aim or aim.code == "t" or (aces and aim.code != "tn"):
        return Judged.DAMAGE
    return Judged.AT_LEAST
