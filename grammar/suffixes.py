"""What the suffixes on dice mean, in whatever order and dialect they are written."""

from collections.abc import Sequence
from typing import Any

from grammar import collisions, values
from grammar.core import WILD_DIE, Bracket, Chain, Dice, Group, Label, Pick, Term, Trait
from grammar.errors import NotationError
from grammar.syntax import Node, Suffix, Throw

TARGETS = frozenset(["t", "tn", "r", "tr"])
EDGES = frozenset(["adv", "dis"])
PICKS = {
    "k": Pick.KEEP_HIGHEST,
    "kh": Pick.KEEP_HIGHEST,
    "kl": Pick.KEEP_LOWEST,
    "d": Pick.DROP_LOWEST,
    "dl": Pick.DROP_LOWEST,
    "pl": Pick.DROP_LOWEST,
    "dh": Pick.DROP_HIGHEST,
    "ph": Pick.DROP_HIGHEST,
    "adv": Pick.ADVANTAGE,
    "dis": Pick.DISADVANTAGE,
}
FATE_DICE = 4

_ACES = frozenset(["!", "!!", "x", "x=", "e", "ie"])

# The numbers of a set of dice as they were written, under the names of the fields they fill.
Amounts = dict[str, Node | None]


def dice_of(throw: Throw, suffixes: Sequence[Suffix]) -> tuple[Dice, Amounts]:
    fate = throw.code == "df"
    amounts: Amounts = {"count": throw.count, "sides": throw.size}
    options: dict[str, Any] = {}
    for suffix in suffixes:
        code = suffix.code
        if fate and code not in PICKS:
            reason = "Fate dice can only be kept or dropped, as in `5dFk4`."
            raise NotationError("syntax", reason, suffix.span)
        if code in _ACES:
            _once("aces" in options, "ace mark", suffix)
            options["aces"], amounts["top"] = True, suffix.amount
        elif code in ("ro", "rr"):
            _once("reroll" in options, "reroll", suffix)
            options.update(reroll=code, compare=suffix.mode)
            amounts["face"] = suffix.amount
        elif code in PICKS:
            _once(bool({"picked", "success", "failure"} & amounts.keys()), _ONE_PICK, suffix)
            options["pick"], amounts["picked"] = PICKS[code], suffix.amount
        elif code in ("s", "f"):
            field = "success" if code == "s" else "failure"
            _once("picked" in amounts or field in amounts, _ONE_PICK, suffix)
            amounts[field] = suffix.amount
        else:
            raise values.misplaced(code, suffix.span)
    if "failure" in amounts and "success" not in amounts:
        reason = "`f` needs `s` to say what succeeds, as in `12d10s7f1`."
        raise NotationError("syntax", reason, throw.span)
    return Dice(FATE_DICE if fate else 1, 3, throw.span, fate, **options), amounts


_ONE_PICK = "keep, drop or count"


def trait_of(throw: Throw, suffixes: Sequence[Suffix]) -> tuple[Trait, Amounts]:
    wild_card = throw.code != "e"
    amounts: Amounts = {"count": throw.count if wild_card else None, "sides": throw.size}
    for suffix in suffixes:
        if suffix.code == "w" and wild_card:
            _once("wild" in amounts, "Wild Die", suffix)
            amounts["wild"] = suffix.amount
        elif suffix.code not in _ACES:
            raise values.misplaced(suffix.code, suffix.span)
        elif suffix.amount is not None and (suffix.code == "x" or suffix.amount != throw.size):
            raise collisions.times_or_repeat(suffix.span)
    return Trait(1, 2, throw.span, WILD_DIE if wild_card else None), amounts


def _once(already: bool, what: str, suffix: Suffix) -> None:
    if already:
        raise NotationError("syntax", f"A set of dice takes only one {what}.", suffix.span)


def written_out(group: Group) -> tuple[tuple[int, ...], str]:
    """Recognise a trait roll written out as a group that drops the lowest of single acing dice.

    Return its `ones`, or else the spelling that was probably meant.
    """
    picked, size = values.fixed(group.picked), len(group.members)
    if not group.pick or not group.pick.keeps_high or picked is None:
        return (), ""
    dice = [die for member in group.members if (die := _lone_acing_die(member))]
    if len(dice) < size or group.pick.kept(size, picked) != size - 1:
        return (), ""
    if size == 2:
        pairs = zip(group.members, dice, strict=True)
        ones = [values.fixed(values.swapped(member, die, 1)) for member, die in pairs]
        return tuple(one or 0 for one in ones), ""
    wild = "" if dice[-1].sides == WILD_DIE else f"w{dice[-1].sides}"
    alike = len({die.sides for die in dice[:-1]}) == 1
    return (), f"{size - 1}s{dice[0].sides}{wild}" if alike else ""


def _lone_acing_die(term: Term) -> Dice | None:
    """The die of a term that is one acing die with fixed modifiers."""
    match term:
        case Dice(count=1, aces=True, reroll="", pick=None, success=None):
            return term
        case Bracket() | Label():
            return _lone_acing_die(term.term)
        case Chain():
            steps = [("+", term.first), *((operator, part) for operator, part, _ in term.steps)]
            rolled = [index for index, (_, part) in enumerate(steps) if values.fixed(part) is None]
            if len(rolled) != 1 or steps[rolled[0]][0] != "+":
                return None
            added = all(operator in "+-" for operator, _ in steps[rolled[0] :])
            return _lone_acing_die(steps[rolled[0]][1]) if added else None
        case _:
            return None
