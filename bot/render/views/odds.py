"""Odds in words: for Discord, for a terminal, and for those who cannot see the chart."""

from collections import defaultdict
from math import ceil

from bot.dice.odds.outlook import Odds, Outlook
from bot.render.markup import ALT_TEXT_LIMIT, code, counted, number, percent, shorten, unbroken
from bot.render.views.rolls import against
from bot.rules.basics.record import Value
from grammar.core import Judged

_MESSAGE_ROOM = 1800
_NAME_LENGTH = 60
_RAISES_SHOWN = 4
_RARE = 0.002
_BAR_WIDTH = 32
_TERMINAL_ROWS = 30
_TERMINAL_CHARTS = 8
_EIGHTHS = " ▏▎▍▌▋▊▉"


class Column(Value, frozen=True):
    """Neighbouring totals that share a bar. `by_successes` has critical failures under -1."""

    low: int
    high: int
    by_successes: dict[int, float]
    or_more: float

    @property
    def chance(self) -> float:
        return sum(self.by_successes.values())

    @property
    def name(self) -> str:
        return number(self.low) + (f" to {number(self.high)}" if self.high > self.low else "")


def show_odds(odds: Odds) -> str:
    blocks: list[str] = []
    for outlook in odds.outlooks:
        heading = f"{code(shorten(outlook.name, _NAME_LENGTH))}{setting(outlook)}"
        lines = [f"{heading}: mean **{mean(outlook)}**, {usual(outlook)}"]
        if chances := verdicts(outlook):
            figures = (unbroken(f"{name} **{percent(chance, 1)}**") for name, chance in chances)
            lines.append(" · ".join(figures))
        if sum(map(len, [*blocks, *lines])) + len(blocks) > _MESSAGE_ROOM - 150:
            break
        blocks += ["\n".join(lines)]
    return "\n".join([*blocks, *(f"*{note}*" for note in notes(odds, len(blocks)))])


def bars(odds: Odds, *, figures: bool = True) -> str:
    """Bar charts as plain text, without their `figures` where a reply has given those."""
    shown = odds.outlooks[:_TERMINAL_CHARTS]
    if not figures:
        return "\n\n".join(f"{shorten(each.name, _NAME_LENGTH)}\n{_bars(each)}" for each in shown)
    charts = [f"{_figures(each)}\n{_bars(each)}" for each in shown]
    return "\n\n".join([*charts, *notes(odds, len(shown))])


def alt_text(odds: Odds) -> str:
    sentences = ["Bar chart of the chance of each total.", *notes(odds, len(odds.outlooks))]
    for outlook in odds.outlooks[:10]:
        likeliest = max(outlook.chances, key=lambda total: round(outlook.chances[total], 12))
        sentences.append(
            f"{_summary(outlook)}; no total is likelier than {number(likeliest)}, "
            f"at {percent(outlook.chances[likeliest], 1)}."
        )
        if chances := verdicts(outlook):
            sentences.append(", ".join(f"{name} {percent(p, 1)}" for name, p in chances) + ".")
    return shorten(" ".join(sentences), ALT_TEXT_LIMIT)


def notes(odds: Odds, shown: int) -> list[str]:
    left_out = len(odds.outlooks) - shown
    lines = [f"{counted(left_out, 'more total')} not shown."] if left_out else []
    if not odds.exact:
        lines.append(f"Estimated from {odds.samples:,} sampled rolls, so not exact.")
    return lines


def setting(outlook: Outlook) -> str:
    """What follows a total's name: whether it is repeated, and its target."""
    each = "" if outlook.times == 1 else " each"
    if outlook.goal:
        return f"{each} {against(outlook.goal)}"
    return f"{each} vs a rolled target" if outlook.judged else each


def mean(outlook: Outlook) -> str:
    return f"{round(outlook.mean, 2) + 0.0:.2f}".replace("-", "−")


def usual(outlook: Outlook) -> str:
    low, high = outlook.percentile(0.05), outlook.percentile(0.95)
    if len(outlook.chances) == 1:
        return f"always {number(low)}"
    return f"usually {number(low)}" + (f" to {number(high)}" if high > low else "")


def verdict_name(judged: Judged | None, successes: int) -> str:
    """The verdict for so many successes; -1 is a critical failure."""
    damage = judged is Judged.DAMAGE
    match successes:
        case -1:
            return "Critical failure"
        case 0:
            return "No effect" if damage else "Failure"
        case 1:
            return "Shaken" if damage else "Success"
        case 2:
            return "Wound" if damage else "Raise"
        case _:
            return f"{successes - 1} {'Wounds' if damage else 'raises'}"


def verdicts(outlook: Outlook) -> list[tuple[str, float]]:
    """The chance of each verdict or a better one, and of a critical failure."""
    chances = [
        (verdict_name(outlook.judged, count), chance)
        for count, chance in enumerate(outlook.successes[: 1 + _RAISES_SHOWN], 1)
        if count <= 2 or chance >= _RARE
    ]
    if outlook.critical:
        chances.append((verdict_name(outlook.judged, -1), outlook.critical))
    return chances


def columns(outlook: Outlook, most: int) -> list[Column]:
    """The totals in at most so many bars of one width, leaving out the far tails."""
    low, high = outlook.percentile(_RARE / 4), outlook.percentile(1 - _RARE)
    if max(outlook.chances) - min(outlook.chances) < most:
        low, high = min(outlook.chances), max(outlook.chances)
    width = ceil((high - low + 1) / most)
    shares: list[dict[int, float]] = [defaultdict(float) for _ in range(low, high + 1, width)]
    left = 1.0
    for total, chance in outlook.chances.items():
        if total < low:
            left -= chance
        elif (index := (total - low) // width) < len(shares):
            critical = outlook.critical_at.get(total, 0.0)
            shares[index][-1] += critical
            shares[index][outlook.goal.successes(total) if outlook.goal else 1] += chance - critical

    made = []
    for index, share in enumerate(shares):
        start = low + index * width
        made.append(Column(start, start + width - 1, dict(share), left))
        left -= made[-1].chance
    return made


def _summary(outlook: Outlook) -> str:
    name = shorten(outlook.name, _NAME_LENGTH)
    return f"{name}{setting(outlook)}: mean {mean(outlook)}, {usual(outlook)}"


def _figures(outlook: Outlook) -> str:
    lines = [_summary(outlook)]
    if chances := verdicts(outlook):
        lines.append(" · ".join(f"{name} {percent(chance, 1)}" for name, chance in chances))
    return "\n".join(lines)


def _bars(outlook: Outlook) -> str:
    rows = columns(outlook, _TERMINAL_ROWS)
    tallest = max(row.chance for row in rows)
    margin = max(len("total"), *(len(row.name) for row in rows))
    lines = [f"{'total':>{margin}}  {'chance':>6}  {'or more':>7}"]
    for row in rows:
        whole, eighths = divmod(round(8 * _BAR_WIDTH * row.chance / tallest), 8)
        figures = f"{row.name:>{margin}}  {percent(row.chance, 1):>6}  {percent(row.or_more, 1):>7}"
        lines.append(f"{figures}  {'█' * whole}{_EIGHTHS[eighths]}".rstrip())
    return "\n".join(lines)
