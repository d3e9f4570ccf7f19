"""Checks the expression of one roll and rewrites it into the core."""

from collections.abc import Sequence

from msgspec.structs import replace

from grammar import collisions, core, limits, suffixes, syntax, values
from grammar.core import Term
from grammar.errors import NotationError, Span
from grammar.macros import Macros
from grammar.parser import parse_roll
from grammar.syntax import Node, Suffix

# Each level of brackets may hold a sum, a product and a sign. Anything deeper than that comes of
# piling up labels, clamps or assignments, and would overflow the stack.
_TREE_DEPTH = 4 * limits.DEPTH + 10


class Terms:
    """Rewrites terms, and notes what the roll as a whole must be told of them."""

    def __init__(self, macros: Macros, variables: set[str]) -> None:
        self._macros = macros
        self._variables = variables
        self._depth = 0
        self._opening: Node = 0
        self._several = False
        self._edge: Suffix | None = None
        self.prefix: list[Suffix] = []
        self.targets: list[Suffix] = []
        self.sets: list[core.Dice | core.Trait | core.TableDice] = []
        self.copies: list[Term] = []
        self.trait = False
        self.meant = ""
        self.dice = 0
        self.totals = 1

    def whole(self, roll: syntax.Roll) -> Term:
        self._opening = roll.value
        term = self._aimed(roll)
        return self._with_edge(term, self._edge) if self._edge else term

    def amount(self, node: Node) -> Term:
        """Rewrite a count, size, bound or target, whose dice do not decide the kind of roll."""
        if isinstance(node, int):
            return node
        sets, trait = len(self.sets), self.trait
        term = self._single(node)
        del self.sets[sets:]
        self.trait = trait
        value = values.fixed(term)
        return term if value is None else value

    def _aimed(self, roll: syntax.Roll) -> Term:
        self.prefix += roll.prefix
        term = self._term(roll.value)
        if roll.comparison:
            self.targets.append(roll.comparison)
        return term

    def _single(self, node: Node) -> Term:
        several = self._several
        term = self._term(node)
        if self._several != several:
            raise _several_totals(None)
        return term

    def _term(self, node: Node) -> Term:
        if isinstance(node, int):
            return node
        self._depth += 1
        if self._depth > _TREE_DEPTH:
            raise limits.too_deep(None)
        term: Term
        match node:
            case syntax.Throw():
                term = self._throw(node, ())
            case syntax.Arithmetic():
                term = self._chain(node)
            case syntax.Suffixed():
                term = self._suffixed(node)
            case syntax.Brackets(members=(member,)):
                term = core.Bracket(self._term(member))
            case syntax.Brackets():
                term = core.Group(tuple(map(self._single, node.members)))
            case syntax.Negated():
                term = core.Negative(self._term(node.value))
            case syntax.Labelled():
                term = core.Label(self._term(node.base), node.label)
            case syntax.Clamped():
                term = self._clamp(node)
            case syntax.Assignment():
                term = core.Store(self._single(node.value), node.name)
                self._variables.add(node.name)
            case syntax.Variable():
                term = self._recall(node)
            case syntax.Saved():
                term = self._saved(node)
        self._depth -= 1
        return term

    def _chain(self, node: syntax.Arithmetic) -> Term:
        first = self._term(node.first)
        so_far = values.fixed(first)
        steps = []
        for operator, operand, span in node.steps:
            term = self._term(operand)
            right = term if isinstance(term, int) else values.fixed(term)
            if so_far is not None and right is not None:
                so_far = values.calculate(so_far, operator, right, span)
            else:
                so_far = None
                if right == 0:
                    values.calculate(1, operator, right, span)
            steps.append((operator, term, span))
        return core.Chain(first, tuple(steps))

    def _clamp(self, node: syntax.Clamped) -> Term:
        if node.low is None and node.high is None:
            reason = "A clamp needs a bound, as in `d6[2:]` or `d6[:5]`."
            raise NotationError("bad-value", reason, node.span)
        term = self._term(node.base)
        low = None if node.low is None else self.amount(node.low)
        high = None if node.high is None else self.amount(node.high)
        values.clamp(0, values.fixed(low), values.fixed(high), node.span)
        return core.Clamp(term, low, high, node.span)

    def _recall(self, node: syntax.Variable) -> Term:
        if node.name not in self._variables:
            name = node.name[:24]
            reason = f"`{name}` has not been set. Set it first, as in `{name}:=d6 {name}+1`."
            raise NotationError("arithmetic", reason, node.span)
        return core.Recall(node.name)

    def _saved(self, use: syntax.Saved) -> Term:
        with self._macros.opened(use) as scanned:
            body = parse_roll(scanned.rolls[0].tokens)
            leads = use is _leftmost(self._opening)
            if isinstance(body, syntax.Repeat) and len(body.rolls) == 1 and leads:
                self.prefix += body.prefix
                self.copies.append(self.amount(body.times))
                body = body.rolls[0]
            if len(scanned.rolls) > 1 or isinstance(body, syntax.Repeat):
                raise NotationError("arithmetic", "Several rolls stand where one is needed.")
            if leads:
                self._opening = body.value
            term = self._aimed(body)
        return core.Bracket(term) if isinstance(term, core.Chain) else term

    def _suffixed(self, node: syntax.Suffixed) -> Term:
        own: list[Suffix] = []
        targets: list[Suffix] = []
        for suffix in node.suffixes:
            (targets if suffix.code in suffixes.TARGETS else own).append(suffix)
        if own and own[-1].code in suffixes.EDGES and self._is_loose(own[-1], node.base):
            if self._edge:
                raise collisions.whose_advantage(own[-1].span)
            self._edge = own.pop()

        if isinstance(node.base, syntax.Throw):
            term = self._throw(node.base, own)
        elif own and isinstance(node.base, syntax.Brackets) and own[0].code in suffixes.PICKS:
            term = self._group(node.base, own)
        elif own:
            raise values.misplaced(own[0].code, own[0].span)
        else:
            term = self._term(node.base)
        self.targets += targets
        return term

    def _is_loose(self, edge: Suffix, base: Node) -> bool:
        """Whether `adv` or `dis` speaks of the whole roll, as in `1d20+5 adv`."""
        return not isinstance(base, syntax.Throw) or (edge.spaced and bool(self.sets))

    def _with_edge(self, term: Term, edge: Suffix) -> Term:
        if len(self.sets) > 1:
            raise collisions.whose_advantage(edge.span)
        dice = self.sets[0] if self.sets else None
        extra = 1 if edge.amount is None else edge.amount
        if not isinstance(dice, core.Dice) or not isinstance(extra, int):
            raise values.misplaced(edge.code, edge.span)
        if dice.pick or dice.success is not None:
            reason = "A set of dice takes only one keep, drop or count."
            raise NotationError("syntax", reason, edge.span)
        edged = replace(dice, pick=suffixes.PICKS[edge.code], picked=extra)
        values.check_pick(suffixes.PICKS[edge.code], dice.count, extra, edge.span)
        self.dice += extra
        swapped: Term = values.swapped(term, dice, edged)
        return swapped

    def _group(self, node: syntax.Brackets, own: Sequence[Suffix]) -> Term:
        suffix = own[0]
        if len(node.members) == 1:
            raise collisions.lone_member(suffix.span)
        if len(own) > 1 or suffix.code in suffixes.EDGES:
            reason = "A group takes only one keep or drop, as in `{2d6,d12}kh1`."
            raise NotationError("syntax", reason, own[-1].span)
        members = tuple(map(self._single, node.members))
        pick = suffixes.PICKS[suffix.code]
        picked = 1 if suffix.amount is None else self.amount(suffix.amount)
        if isinstance(picked, int):
            values.check_pick(pick, len(members), picked, suffix.span)

        group = core.Group(members, pick, picked, suffix.span)
        ones, meant = suffixes.written_out(group)
        self.trait |= bool(ones)
        self.meant = self.meant or meant
        return replace(group, ones=ones)

    def _throw(self, node: syntax.Throw, own: Sequence[Suffix]) -> Term:
        if node.code == "d" and node.count is None and not own and _is_table(node.size):
            table = core.TableDice(len(str(node.size)), node.span)
            self.sets.append(table)
            self.dice += table.digits
            return table

        shape: core.Dice | core.Trait
        if node.code in ("d", "df"):
            shape, written = suffixes.dice_of(node, own)
        else:
            shape, written = suffixes.trait_of(node, own)
            if node.code == "e" and node.count is not None:
                self._extras(node, node.count)

        numbers: dict[str, int] = {}
        rolled = []
        for field, amount in written.items():
            if amount is None:
                continue
            term = amount if isinstance(amount, int) else self.amount(amount)
            if isinstance(term, int):
                numbers[field] = term
            else:
                rolled.append((field, term))
        shape = replace(shape, **numbers) if rolled else values.settled(shape, numbers)

        varies = written["count"] is not None and "count" not in numbers
        if isinstance(shape, core.Trait):
            self._note_trait(shape, varies=varies)
        self.sets.append(shape)
        self.dice += 0 if varies else max(shape.thrown, 0)
        if self.dice > limits.DICE:
            raise limits.too_many_dice(node.span)
        return core.Computed(shape, tuple(rolled)) if rolled else shape

    def _extras(self, node: syntax.Throw, count: Node) -> None:
        if node is not _leftmost(self._opening):
            reason = "Several Extras must open the roll, as in `4e6+2`. For a sum, write `4d6!`."
            raise NotationError("syntax", reason, node.span)
        self.copies.append(self.amount(count))

    def _note_trait(self, trait: core.Trait, *, varies: bool) -> None:
        self.trait = True
        if varies or trait.count > 1:
            if self._several:
                raise _several_totals(trait.span)
            self._several, self.totals = True, trait.count


def _leftmost(node: Node) -> Node:
    while True:
        match node:
            case syntax.Arithmetic():
                node = node.first
            case syntax.Suffixed() | syntax.Clamped() | syntax.Labelled():
                node = node.base
            case _:
                return node


def _is_table(size: Node | None) -> bool:
    return isinstance(size, int) and size > 6 and not str(size).strip("6")


def _several_totals(span: Span | None) -> NotationError:
    reason = "Several totals stand where one is needed. Roll them apart, as in `3s8; 2s6`."
    return NotationError("arithmetic", reason, span)
