"""A roll of the dice language, or its refusal, as Discord Markdown."""

from collections.abc import Callable
from functools import lru_cache

from bot.dice.results import Goal, Part, Result, Rolled, Thrown, Worked, faces
from bot.render.markup import code, counted, escape, number, shorten
from bot.render.roll_breakdown import success_or_failure
from grammar import NotationError, core
from grammar.core import Judged

_OPERATORS = {"+": " + ", "-": " − ", "*": " × ", "/": " / ", "//": " // ", "%": " % "}
_FATE_FACES = {-1: "−", 0: "0", 1: "+"}
_LADDER = (
    *("Terrible", "Poor", "Mediocre", "Average", "Fair", "Good"),
    *("Great", "Superb", "Fantastic", "Epic", "Legendary"),
)
_LOWEST_RUNG = -2
_SHORTENED = "*Too long to show every die.*"
_CRITICAL_MARK = "†"
_LONGEST_RECAP = 300

# A table rolls the same few things all evening.
_code = lru_cache(maxsize=512)(code)
_label = lru_cache(maxsize=512)(escape)


def show_roll(rolled: Rolled, limit: int = 1800) -> str:
    """The roll in at most `limit` characters, unless its bare totals take more than that.

    Dice are given up first, then verdicts, then the player's own words; totals never are.
    """
    if (text := _alone(rolled)) and len(text) <= limit:
        return text
    for show in (_in_full, _verdicts, _bare):
        if text := _laid_out(rolled, show, limit):
            return text
    totals = " ".join(map(_bare, rolled.results)).replace(",", "")
    ending = f"{totals}\n{_footnote(rolled, _bare)}"
    room = limit - len(ending) - 1
    if room < 20:
        return ending
    return f"{shorten(escape(rolled.script.text), room)}\n{ending}"


def recap(rolled: Rolled) -> str:
    """The totals and verdicts on one line, or nothing if they are too many for that."""
    text = "; ".join(map(_verdicts, rolled.results)).replace("\n", "; ")
    return text if len(text) <= _LONGEST_RECAP else ""


def show_error(error: NotationError) -> str:
    parts = error.reason.split("`")
    reason = "".join(code(part) if index % 2 else part for index, part in enumerate(parts))
    if not error.pointer:
        return reason
    line, carets = error.pointer
    # A code span's way with backticks and mentions suits a code block too, but not with spaces.
    inert = " ".join(code(word)[1:-1] if word else "" for word in line.split(" "))
    return f"{reason}\n```\n{inert}\n{carets}\n```"


def _alone(rolled: Rolled) -> str:
    """The whole reply if it is one roll with no words, as most are. That needs no laying out."""
    script, lines = rolled.script, rolled.lines
    line = script.lines[0]
    if len(lines) > 1 or len(lines[0]) > 1 or rolled.counts:
        return ""
    if line.words or script.words or script.comment:
        return ""
    return f"{_code(line.source)} {_in_full(lines[0][0])}"


def _laid_out(rolled: Rolled, show: Callable[[Result], str], limit: int) -> str:
    """The whole reply at one level of detail, or nothing if it is too long."""
    script = rolled.script
    lines: list[str] = []
    room = limit
    for line, results in zip(script.lines, rolled.lines, strict=True):
        heading = _code(line.source)
        if line.words:
            heading = f"{escape(line.words)} {heading}"
        if rolled.counts and show is _in_full:
            counts = [_unbracketed(part) for at, part in rolled.counts if at == len(lines)]
            heading += f" {', '.join(counts)} times:" if counts else ""

        shown = []
        for result in results:
            shown.append(show(result))
            room -= len(shown[-1])
            if room < 0:
                return ""
        if show is _bare or len(shown) == 1:
            lines.append(f"{heading} {', '.join(shown)}")
        else:
            lines.append("\n".join([heading, *shown]))

    text = "\n".join(lines)
    if script.words:
        text += ("\n" if "\n" in lines[-1] else " · ") + escape(script.words)
    if script.comment:
        text += f"\n> {escape(script.comment)}"
    if show is not _in_full:
        text += f"\n{_footnote(rolled, show)}"
    return text if len(text) <= limit else ""


def _footnote(rolled: Rolled, show: Callable[[Result], str]) -> str:
    marked = show is _bare and rolled.critical
    return f"{_SHORTENED} {_CRITICAL_MARK} critical failure" if marked else _SHORTENED


def _in_full(result: Result) -> str:
    roll, working = result.roll, result.working
    text = _working(working)
    if roll.label:
        text = f"{escape(roll.label)}: {text}"
    if len(result.totals) == 1:
        text = f"{text} = {_judged(result, result.totals[0])}"
    else:
        text = "\n".join([text, *(f"= {_judged(result, total)}" for total in result.totals)])
    if result.goal and result.goal.parts:
        rolled = [_unbracketed(part) for part in result.goal.parts if not isinstance(part, int)]
        text += f" · target from {', '.join(rolled)}"
    if roll.meant:
        text += f"\n*That is one sum. For a total from each die, roll* `{roll.meant}`"
    return text


def _verdicts(result: Result) -> str:
    label = f"{escape(result.roll.label)}: " if result.roll.label else ""
    return "\n".join(label + _judged(result, total) for total in result.totals)


def _bare(result: Result) -> str:
    mark = _CRITICAL_MARK if result.critical else ""
    return ", ".join(number(total) + mark for total in result.totals)


def against(goal: Goal) -> str:
    """The target in words, such as `vs 6`."""
    text = f"vs {number(goal.number)}"
    if goal.judged is Judged.AT_MOST:
        return f"{text} or less"
    return text if goal.step == core.DEFAULT_STEP else f"{text} in steps of {goal.step}"


def _judged(result: Result, total: int) -> str:
    text = f"**{total}**" if total >= 0 else f"**−{-total}**"
    if result.roll.ladder:
        text += f" ({_LADDER[min(max(total - _LOWEST_RUNG, 0), len(_LADDER) - 1)]})"
    goal = result.goal
    if goal is None:
        return text
    verdict = "**critical failure**" if result.critical else _verdict(goal, total)
    return f"{text} {against(goal)}: {verdict}"


def _verdict(goal: Goal, total: int) -> str:
    successes = goal.successes(total)
    match goal.judged, successes:
        case Judged.TRAIT, _:
            return success_or_failure(successes)
        case Judged.DAMAGE, 0:
            return "no effect"
        case Judged.DAMAGE, 1:
            return "Shaken"
        case Judged.DAMAGE, _:
            return f"Shaken and {counted(successes - 1, 'Wound')}"
        case _:
            return f"{'success' if successes else 'failure'} by {abs(total - goal.number)}"


def _working(part: Part) -> str:
    if isinstance(part, int):
        return str(part) if part >= 0 else number(part)
    if isinstance(part, Thrown):
        dice = part.dice
        if isinstance(dice, core.Dice):
            return _dice(part, dice)
        if isinstance(dice, core.Trait):
            return _trait(part, dice)
        return f"d{'6' * dice.digits} [{', '.join(map(str, part.scores))}]"

    term, parts = part.term, part.parts
    if isinstance(term, core.Chain):
        text = _working(parts[0])
        for index, step in enumerate(term.steps, 1):
            text += _OPERATORS[step[0]] + _working(parts[index])
        return text
    if isinstance(term, core.Bracket):
        inside = _working(parts[0])
        return inside if isinstance(term.term, core.Label) else f"({inside})"
    if isinstance(term, core.Group):
        return _group(part, term)
    if isinstance(term, core.Label):
        return f"{_enclosed(parts[0])} {_label(term.text)}".rstrip()
    match term:
        case core.Negative():
            return f"−{_working(parts[0])}"
        case core.Clamp():
            bounds = [("at least", term.low), ("at most", term.high)]
            names = [name for name, bound in bounds if bound is not None]
            limits = [f"{name} {_working(p)}" for name, p in zip(names, parts[1:], strict=True)]
            return f"({_unbracketed(parts[0])}, {', '.join(limits)})"
        case core.Store():
            return f"{_working(parts[0])} as {escape(term.name)}"
        case core.Recall():
            return (
                f"{escape(term.name)} [{number(part.value) if isinstance(part.value, int) else ''}]"
            )
        case _:
            return f"({', '.join(map(_unbracketed, parts[:-1]))} → {_working(parts[-1])})"


def _unbracketed(part: Part) -> str:
    bracketed = isinstance(part, Worked) and isinstance(part.term, core.Bracket)
    return _working(part.parts[0] if isinstance(part, Worked) and bracketed else part)


def _enclosed(part: Part) -> str:
    is_sum = isinstance(part, Worked) and isinstance(part.term, core.Chain)
    return f"({_working(part)})" if is_sum else _working(part)


def _group(part: Worked, group: core.Group) -> str:
    shown = list(map(_working, part.parts[: len(group.members)]))
    for index in part.dropped:
        shown[index] = _struck(shown[index])
    text = f"{{{', '.join(shown)}}}"
    if group.pick and not isinstance(part.parts[-1], int):
        text += f" {group.pick.value} {_working(part.parts[-1])}"
    return text


def _struck(text: str) -> str:
    # Strikes do not nest. A player's own tildes are escaped one by one, so none is lost here.
    return f"~~{text.replace('~~', '')}~~"


def _trait(thrown: Thrown, trait: core.Trait) -> str:
    scores, sides = thrown.scores, trait.sides
    if trait.count == 1:
        text = f"d{sides} [{_chain(scores[0], sides)}]"
    else:
        text = f"{trait.count}d{sides} [{', '.join([_chain(s, sides) for s in scores[:-1]])}]"
    if trait.wild is None:
        return text
    name = "Wild" if trait.wild == core.WILD_DIE else f"Wild d{trait.wild}"
    return f"{text} · {name} [{_chain(scores[-1], trait.wild)}]"


def _dice(thrown: Thrown, dice: core.Dice) -> str:
    if dice.aces:
        shown = [_chain(score, dice.sides) for score in thrown.scores]
    elif dice.fate:
        shown = [_FATE_FACES[score] for score in thrown.scores]
    else:
        shown = list(map(str, thrown.scores))
    for index in thrown.dropped:
        shown[index] = f"~~{shown[index]}~~"

    name = f"{len(shown) if len(shown) != 1 else ''}d{'F' if dice.fate else dice.sides}"
    if dice.reroll:
        name += f" rerolling {_range(dice.rerolled)}"
        for index, discarded in enumerate(thrown.rerolled):
            if discarded:
                shown[index] = "".join([f"~~{face}~~→" for face in discarded]) + shown[index]
    if dice.success is not None:
        name += f" counting {number(dice.success)} and up"
        if dice.failure is not None:
            name += f", less {number(dice.failure)} and under"
    return f"{name} [{', '.join(shown)}]"


@lru_cache(maxsize=64)
def _range(span: range) -> str:
    if len(span) > 1:
        return f"{span[0]}–{span[-1]}"
    return str(span[0]) if span else "nothing"


def _chain(score: int, sides: int) -> str:
    return str(score) if score < sides else "+".join(map(str, faces(score, sides)))
