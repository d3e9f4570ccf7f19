"""The exact chances of every total of a script."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import product
from math import prod

from msgspec.structs import replace

from bot.dice.odds import pools, spreads
from bot.dice.odds.outlook import Tally
from bot.dice.odds.spreads import NEGLIGIBLE, Chances, TooCostly, Work
from bot.dice.results import Goal
from bot.rules.basics.record import Value
from grammar import Script, core, limits, values
from grammar.core import Term
from grammar.errors import Span

Goals = list[tuple[float, Goal | None]]


class Spread(Value, frozen=True):
    """The chances of one total, and the part of them that is no critical failure.

    One critical failure spoils a whole roll, so the same arithmetic serves for both.
    """

    chances: Chances
    sound: Chances


def _plain(chances: Chances) -> Spread:
    return Spread(chances, chances)


def _applied(step: Callable[..., Chances], *operands: Spread) -> Spread:
    chances = step(*[operand.chances for operand in operands])
    if all(operand.sound is operand.chances for operand in operands):
        return _plain(chances)
    return Spread(chances, step(*[operand.sound for operand in operands]))


def _spoiled(chances: Chances, critical: Chances) -> Chances:
    return {total: max(p - critical.get(total, 0.0), 0.0) for total, p in chances.items()}


class _Undecided(Exception):
    """Raised when a variable is used, so that each value it may hold is followed by itself."""

    def __init__(self, store: core.Store, spread: Spread) -> None:
        self.store = store
        self.spread = spread


def exact_tallies(script: Script, work: Work) -> dict[int, list[Tally]]:
    tallies: dict[int, list[Tally]] = defaultdict(list)
    known: dict[Term, list[Spread]] = {}
    cases: list[tuple[float, dict[int, Spread]]] = [(1.0, {})]
    while cases:
        weight, decided = cases.pop()
        try:
            found = list(_Case(decided, known, work).script(script))
        except _Undecided as undecided:
            work.spend((5 + len(decided)) * len(undecided.spread.chances))
            for chance, value in _certainties(undecided.spread):
                cases.append((weight * chance, {**decided, id(undecided.store): value}))
            continue
        for roll, totals, goals in found:
            own = tallies[id(roll)]
            own += [Tally() for _ in range(len(totals) - len(own))]
            for tally, spread in zip(own, totals, strict=True):
                work.spend(3 * len(spread.chances) * len(goals))
                for share, goal in goals:
                    _record(tally, spread, weight * share, goal)
    return tallies


def _record(tally: Tally, spread: Spread, weight: float, goal: Goal | None) -> None:
    for total, chance in spread.chances.items():
        critical = chance - spread.sound.get(total, 0.0)
        is_noise = critical < 10 * NEGLIGIBLE
        tally.add(total, weight * chance, 0.0 if is_noise else weight * critical, goal)


def _certainties(spread: Spread) -> Iterator[tuple[float, Spread]]:
    for total, chance in spread.chances.items():
        sound = spread.sound.get(total, 0.0)
        if sound or not chance:
            yield sound, _plain({total: 1.0})
        if chance > sound:
            yield chance - sound, Spread({total: 1.0}, {})


class _Case:
    """One pass over a script, in which the `decided` stores hold one value each."""

    def __init__(
        self, decided: dict[int, Spread], known: dict[Term, list[Spread]], work: Work
    ) -> None:
        self._decided = decided
        self._known = known
        self._work = work
        self._variables: dict[str, tuple[core.Store, Spread]] = {}

    def script(self, script: Script) -> Iterator[tuple[core.Roll, list[Spread], Goals]]:
        for line in script.lines:
            yield from self._item(line.item)

    def _item(
        self, item: core.Roll | core.Repeat
    ) -> Iterator[tuple[core.Roll, list[Spread], Goals]]:
        if isinstance(item, core.Roll):
            early = self._goals(item.target) if item.target and item.target.first else None
            totals = self._term(item.term)
            yield item, totals, early or self._goals(item.target)
            return

        for times in self._amount(item.times):
            values.check_times(times)
        before = dict(self._variables)
        for inner in item.items:
            yield from self._item(inner)
        # Each round would start from what the last one stored, so the rounds are not alike.
        if any(self._variables[name] is not stored for name, stored in before.items()):
            raise TooCostly

    def _goals(self, target: core.Target | None) -> Goals:
        if target is None:
            return [(1.0, None)]
        return [
            (chance, Goal(target.judged, number, values.check_step(step, target.span)))
            for chance, (number, step) in self._choices([target.number, target.step])
        ]

    def _amount(self, term: Term) -> Chances:
        return self._term(term)[0].chances

    def _choices(self, terms: Sequence[Term]) -> Iterator[tuple[float, tuple[int, ...]]]:
        """Every way that some counts, sizes or bounds can come out, with its chance."""
        amounts = [self._amount(term).items() for term in terms]
        self._work.spend(15 * prod(map(len, amounts)))
        for choice in product(*amounts):
            yield prod(chance for _, chance in choice), tuple(number for number, _ in choice)

    def _mixed(self, cases: list[tuple[float, list[Spread]]]) -> list[Spread]:
        weights = [weight for weight, _ in cases]
        if len({len(totals) for _, totals in cases}) > 1:
            raise TooCostly

        def mix(*parts: Chances) -> Chances:
            return spreads.mixed(zip(weights, parts, strict=True), self._work)

        return [_applied(mix, *alike) for alike in zip(*[t for _, t in cases], strict=True)]

    def _term(self, term: Term) -> list[Spread]:
        """A spread for each total: several only under a trait roll of several dice."""
        self._work.spend(5)
        match term:
            case int():
                return [_plain({term: 1.0})]
            case core.Dice() | core.Trait() | core.TableDice():
                anywhere = replace(term, span=(0, 0))
                if anywhere not in self._known:
                    self._known[anywhere] = self._thrown(term)
                return self._known[anywhere]
            case core.Bracket() | core.Label():
                return self._term(term.term)
            case core.Negative():
                return self._combined([_plain({0: 1.0})], "-", self._term(term.term), (0, 0))
            case core.Chain():
                totals = self._term(term.first)
                for operator, operand, span in term.steps:
                    totals = self._combined(totals, operator, self._term(operand), span)
                return totals
            case core.Clamp():
                return self._clamp(term)
            case core.Group():
                return self._group(term)
            case core.Computed():
                return self._computed(term)
            case core.Store():
                spread = self._term(term.term)[0]
                spread = self._decided.get(id(term), spread)
                self._variables[term.name] = term, spread
                return [spread]
            case core.Recall():
                store, spread = self._variables[term.name]
                if id(store) not in self._decided and len(spread.chances) > 1:
                    raise _Undecided(store, spread)
                return [_plain(spread.chances)]

    def _thrown(self, dice: core.Dice | core.Trait | core.TableDice) -> list[Spread]:
        match dice:
            case core.Dice():
                return [_plain(pools.of_dice(dice, self._work))]
            case core.TableDice():
                return [_plain(pools.of_table(dice, self._work))]
            case core.Trait():
                if dice.count > limits.TOTALS:
                    raise limits.too_many_totals()
                return [
                    Spread(chances, _spoiled(chances, critical) if critical else chances)
                    for chances, critical in pools.of_trait(dice, self._work)
                ]

    def _combined(
        self, left: list[Spread], operator: str, right: list[Spread], span: Span
    ) -> list[Spread]:
        def step(one: Chances, other: Chances) -> Chances:
            return spreads.combined(one, operator, other, span, self._work)

        return [_applied(step, one, other) for one in left for other in right]

    def _clamp(self, clamp: core.Clamp) -> list[Spread]:
        totals = self._term(clamp.term)
        low = -limits.VALUE if clamp.low is None else clamp.low
        high = limits.VALUE if clamp.high is None else clamp.high
        cases = []
        for chance, (least, most) in self._choices([low, high]):
            change = partial(values.clamp, low=least, high=most, span=clamp.span)
            step = partial(spreads.mapped, change=change, work=self._work)
            cases.append((chance, [_applied(step, total) for total in totals]))
        return self._mixed(cases)

    def _computed(self, computed: core.Computed) -> list[Spread]:
        fields, terms = zip(*computed.amounts, strict=True)
        cases = []
        for chance, numbers in self._choices(terms):
            dice = values.settled(computed.shape, dict(zip(fields, numbers, strict=True)))
            cases.append((chance, self._term(dice)))
        return self._mixed(cases)

    def _group(self, group: core.Group) -> list[Spread]:
        members = [totals[0] for totals in map(self._term, group.members)]
        cases = []
        for chance, (picked,) in self._choices([group.picked]):
            kept = len(members)
            if group.pick:
                values.check_pick(group.pick, len(members), picked, group.span)
                kept = group.pick.kept(len(members), picked)
            cases.append((chance, [self._picked(group, members, kept)]))
        (spread,) = self._mixed(cases)
        if not group.ones:
            return [spread]
        both = prod(each.chances[one] for each, one in zip(members, group.ones, strict=True))
        return [Spread(spread.chances, _spoiled(spread.chances, {max(group.ones): both}))]

    def _picked(self, group: core.Group, members: list[Spread], kept: int) -> Spread:
        if group.pick and kept < len(members):
            high = group.pick.keeps_high
            return _applied(lambda *m: pools.of_pool(m, kept, self._work, highest=high), *members)
        total = members[:1]
        for member in members[1:]:
            total = self._combined(total, "+", [member], group.span or (0, 0))
        return total[0]
