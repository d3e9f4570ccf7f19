"""Rolls a script. Dice are thrown in reading order, each with its aces before the next."""

from collections.abc import Callable, Sequence
from typing import Any

from bot.dice.results import Amount, Goal, Part, Result, Rolled, Thrown, Worked
from bot.rules.basics.chance import Dice
from bot.rules.basics.roll_plans import mostly_ones
from grammar import NotationError, Script, core, limits, values
from grammar.core import Term
from grammar.errors import Span

_NONE_DROPPED = frozenset[int]()


def roll(script: Script, dice: Dice) -> Rolled:
    return Roller(dice).script(script)


class Roller:
    """One pass over a script, with its variables and what it has spent of the budget."""

    __slots__ = ("asked", "counts", "critical", "face", "line", "throws", "totals", "variables")

    def __init__(self, dice: Dice) -> None:
        self.face = dice.face
        self.asked = self.throws = self.totals = self.line = 0
        self.critical = False
        self.variables: dict[str, int] = {}
        self.counts: list[tuple[int, Part]] = []

    def script(self, script: Script) -> Rolled:
        lines = []
        try:
            for line in script.lines:
                lines.append(self._item(line.item))
                self.line += 1
        except NotationError as error:
            error.text = script.text
            raise
        return Rolled(script, lines, self.counts)

    def _item(self, item: core.Roll | core.Repeat) -> list[Result]:
        if isinstance(item, core.Roll):
            return [self._roll(item)]
        count, times = self._amount(item.times)
        if not isinstance(count, int):
            self.counts.append((self.line, count))
        results = []
        for _ in range(values.check_times(times)):
            for inner in item.items:
                results += self._item(inner)
        return results

    def _roll(self, roll: core.Roll) -> Result:
        self.critical = False
        target = roll.target
        goal = self._goal(target) if target and target.first else None
        working = self._term(roll.term)
        if target and not goal:
            goal = self._goal(target)

        value = working if isinstance(working, int) else working.value
        totals = (value,) if isinstance(value, int) else value
        self.totals += len(totals)
        if self.totals > limits.TOTALS:
            raise limits.too_many_totals()
        return Result(roll, working, totals, goal, self.critical)

    def _goal(self, target: core.Target) -> Goal:
        if isinstance(target.number, int) and isinstance(target.step, int):
            return Goal(target.judged, target.number, target.step)
        number_part, number = self._amount(target.number)
        step_part, step = self._amount(target.step)
        values.check_step(step, target.span)
        return Goal(target.judged, number, step, (number_part, step_part))

    def _amount(self, term: Term) -> tuple[Part, int]:
        """A count, size, bound or target, in which snake eyes are no critical failure."""
        critical = self.critical
        part = self._term(term)
        self.critical = critical
        return part, _single(part)

    def _term(self, term: Term) -> Part:
        return term if isinstance(term, int) else _ROLLING[type(term)](self, term)

    def _enclosed(self, term: core.Bracket | core.Label) -> Worked:
        part = self._term(term.term)
        return Worked(term, part if isinstance(part, int) else part.value, [part])

    def _negative(self, negative: core.Negative) -> Worked:
        part = self._term(negative.term)
        return Worked(negative, _calculate(0, "-", _value(part), (0, 0)), [part])

    def _store(self, store: core.Store) -> Worked:
        part = self._term(store.term)
        self.variables[store.name] = _single(part)
        return Worked(store, _value(part), [part])

    def _recall(self, recall: core.Recall) -> Worked:
        return Worked(recall, self.variables[recall.name], [])

    def _table(self, dice: core.TableDice) -> Thrown:
        self._ask(dice.digits, dice.span)
        digits = [self.face(6) for _ in range(dice.digits)]
        return Thrown(dice, int("".join(map(str, digits))), digits)

    def _chain(self, chain: core.Chain) -> Worked:
        part = self._term(chain.first)
        parts = [part]
        value = part if isinstance(part, int) else part.value
        for operator, term, span in chain.steps:
            part = term if isinstance(term, int) else self._term(term)
            parts.append(part)
            right = part if isinstance(part, int) else part.value
            if isinstance(value, int) and isinstance(right, int):
                value = values.calculate(value, operator, right, span)
            else:
                value = _calculate(value, operator, right, span)
        return Worked(chain, value, parts)

    def _clamp(self, clamp: core.Clamp) -> Worked:
        parts = [self._term(clamp.term)]
        bounds: list[int | None] = []
        for bound in (clamp.low, clamp.high):
            if bound is not None:
                parts.append(self._amount(bound)[0])
            bounds.append(None if bound is None else _single(parts[-1]))
        low, high = bounds
        value = _value(parts[0])
        if isinstance(value, int):
            return Worked(clamp, values.clamp(value, low, high, clamp.span), parts)
        return Worked(clamp, tuple(values.clamp(v, low, high, clamp.span) for v in value), parts)

    def _group(self, group: core.Group) -> Worked:
        parts = list(map(self._term, group.members))
        scores = list(map(_single, parts))
        dropped = _NONE_DROPPED
        if group.pick:
            part, picked = self._amount(group.picked)
            parts.append(part)
            values.check_pick(group.pick, len(scores), picked, group.span)
            dropped = _dropped(scores, group.pick, group.pick.kept(len(scores), picked))
        self.critical |= tuple(scores) == group.ones
        return Worked(group, values.bounded(_sum(scores, dropped), group.span), parts, dropped)

    def _computed(self, computed: core.Computed) -> Worked:
        parts, numbers = [], {}
        for field, term in computed.amounts:
            part, numbers[field] = self._amount(term)
            parts.append(part)
        thrown = self._term(values.settled(computed.shape, numbers))
        value = _value(thrown)
        values.bounded(value if isinstance(value, int) else max(value), computed.shape.span)
        return Worked(computed, value, [*parts, thrown])

    def _dice(self, dice: core.Dice) -> Thrown:
        count = dice.thrown if dice.pick else dice.count
        self._ask(count, dice.span)
        rerolled: tuple[tuple[int, ...], ...] = ()
        if dice.reroll:
            scores, rerolled = self._rerolling(dice, count)
        elif dice.aces:
            scores = self._acing(dice.sides, count)
        elif count == 1:
            scores = [self.face(dice.sides)]
        else:
            scores = list(map(self.face, [dice.sides] * count))
        if dice.fate:
            scores = [score - 2 for score in scores]

        if dice.pick:
            dropped = _dropped(scores, dice.pick, dice.pick.kept(dice.count, dice.picked))
            return Thrown(dice, _sum(scores, dropped), scores, dropped, rerolled)
        total = sum(scores if dice.success is None else map(dice.worth, scores))
        return Thrown(dice, total, scores, _NONE_DROPPED, rerolled)

    def _rerolling(
        self, dice: core.Dice, count: int
    ) -> tuple[list[int], tuple[tuple[int, ...], ...]]:
        scores, rerolled = [], []
        matching = dice.rerolled
        for _ in range(count):
            discarded: list[int] = []
            face = self.face(dice.sides)
            while face in matching and not (discarded and dice.reroll == "ro"):
                discarded.append(face)
                face = self._again(dice.sides)
            scores.append(self._aced(face, dice.sides) if dice.aces else face)
            rerolled.append(tuple(discarded))
        return scores, tuple(rerolled)

    def _trait(self, trait: core.Trait) -> Thrown:
        self._ask(trait.thrown, trait.span)
        scores = self._acing(trait.sides, trait.count)
        if trait.wild is None:
            return Thrown(trait, scores[0], scores)

        wild = self._aced(self.face(trait.wild), trait.wild)
        scores.append(wild)
        if wild == 1 and mostly_ones(scores.count(1), len(scores)):
            self.critical = True
        kept = sorted(scores)[1:]
        return Thrown(trait, kept[0] if trait.count == 1 else tuple(kept), scores)

    def _acing(self, sides: int, count: int) -> list[int]:
        scores = []
        for _ in range(count):
            face = self.face(sides)
            scores.append(self._aced(face, sides) if face == sides else face)
        return scores

    def _aced(self, face: int, sides: int) -> int:
        score = face
        while face == sides:
            face = self._again(sides)
            score += face
        return score

    def _ask(self, count: int, span: Span) -> None:
        self.asked += count
        self.throws += count
        if self.asked > limits.DICE:
            raise limits.too_many_dice(span)
        if self.throws > limits.THROWS:
            raise _too_many_throws()

    def _again(self, sides: int) -> int:
        self.throws += 1
        if self.throws > limits.THROWS:
            raise _too_many_throws()
        return self.face(sides)


# Looking a term up takes a fraction of the time that `match` does.
_ROLLING: dict[type, Callable[[Roller, Any], Part]] = {
    core.Dice: Roller._dice,
    core.Trait: Roller._trait,
    core.TableDice: Roller._table,
    core.Computed: Roller._computed,
    core.Group: Roller._group,
    core.Bracket: Roller._enclosed,
    core.Label: Roller._enclosed,
    core.Negative: Roller._negative,
    core.Clamp: Roller._clamp,
    core.Store: Roller._store,
    core.Recall: Roller._recall,
    core.Chain: Roller._chain,
}


def _too_many_throws() -> NotationError:
    return limits.exceeded("Too many throws, counting aces and rerolls", limits.THROWS)


def _value(part: Part) -> Amount:
    return part if isinstance(part, int) else part.value


def _single(part: Part) -> int:
    value = part if isinstance(part, int) else part.value
    assert isinstance(value, int), "parsing refuses several totals where one is needed"
    return value


def _calculate(left: Amount, operator: str, right: Amount, span: Span) -> Amount:
    if isinstance(left, int):
        if isinstance(right, int):
            return values.calculate(left, operator, right, span)
        return tuple(values.calculate(left, operator, each, span) for each in right)
    assert isinstance(right, int), "parsing refuses several totals on both sides"
    return tuple(values.calculate(each, operator, right, span) for each in left)


def _sum(scores: list[int], dropped: frozenset[int]) -> int:
    total = sum(scores)
    for index in dropped:
        total -= scores[index]
    return total


def _dropped(scores: Sequence[int], pick: core.Pick, kept: int) -> frozenset[int]:
    """Where the scores that do not count are. Of equal scores, the earlier is kept."""
    best_first = sorted(range(len(scores)), key=scores.__getitem__, reverse=pick.keeps_high)
    return frozenset(best_first[kept:])
