"""A table at a glance: the public tracker, and the GM's screen."""

from collections.abc import Sequence

from bot.render.audience import Audience
from bot.render.events.changes import changes_line
from bot.render.events.party_roll import poll_lines
from bot.render.events.powers import power_lines
from bot.render.events.unit_reports import unit_line
from bot.render.figure_summary import numbers, state
from bot.render.markup import counted, escape, pages, shorten
from bot.render.roll_breakdown import card_name
from bot.rules.engine.audience import who_is
from bot.rules.engine.figure_lookup import together
from bot.rules.engine.stats import Stats
from bot.rules.figures.changes import Noticed, as_last_shown, changes
from bot.rules.state.damage_steps import Wounding
from bot.rules.state.figure import Figure
from bot.rules.state.table import DAY, HOUR, Hand, Light, Table

EMBED_LIMIT = 4096
TRACKER_LIMIT = 5600
"""Of a message's 6,000 for all its embeds, leaving room for the title and for wide characters."""


def title(table: Table) -> str:
    fight = table.fight
    stage = "Between fights" if fight is None else f"Round {fight.round}"
    return f"{'Ready to deal' if fight and not fight.round else stage} · {table.book.title}"


def overview(table: Table, audience: Audience, *, brief: bool = False) -> list[str]:
    """A line for each card in order, then whatever concerns the whole table."""
    card_groups: dict[int, list[Figure]] = {}
    for figure in table.present:
        if audience.sees(figure):
            card_groups.setdefault(figure.card_group, []).append(figure)
    hands = table.fight.order() if table.fight else [Hand(card_group) for card_group in card_groups]
    lines = [
        _place(table, hand) + _card_group(table, card_groups[hand.card_group], audience, brief)
        for hand in hands
        if hand.card_group in card_groups
    ]
    return (lines or ["Nobody is here yet."]) + _footer(table, audience)


def tracker_pages(table: Table) -> tuple[str, ...]:
    """The overview for players. If it is too long, crowds are counted, and then lines are cut."""
    lines = overview(table, Audience())
    if _length(lines) > TRACKER_LIMIT:
        lines = overview(table, Audience(), brief=True)
    widest = EMBED_LIMIT // 4
    while _length(shown := [_cut(line, widest) for line in lines]) > TRACKER_LIMIT:
        widest = widest * 9 // 10
    return tuple(pages(shown, EMBED_LIMIT - 500))


def _length(lines: Sequence[str]) -> int:
    return sum(map(len, lines)) + len(lines)


def _cut(line: str, widest: int) -> str:
    return line if len(line) <= widest else shorten(line.replace("**", ""), widest)


def _place(table: Table, hand: Hand) -> str:
    fight = table.fight
    if fight is None:
        return ""
    words = [card_name(hand.card)] if hand.card else []
    words += ["On Hold"] * hand.holding + ["Surprised"] * hand.surprised
    if fight.turn == hand.card_group:
        return f"▶ **Now**, {', '.join(words) or 'from Hold'}: "
    return f"{'✓ ' * (hand.done and bool(words))}{', '.join(words)}: " if words else ""


def _card_group(table: Table, card_group: list[Figure], audience: Audience, brief: bool) -> str:
    units = {figure.unit for figure in card_group}
    free_first = sorted(table.units, key=lambda unit: unit.captivity is not None)
    parts = [unit_line(table, unit, audience) for unit in free_first if unit.id in units]
    alike: dict[tuple[str, ...], list[str]] = {}
    for figure in card_group:
        if figure.unit is None or figure.wild:
            marks = _marks(table, figure, audience)
            if brief and not figure.wild:
                marks = ["out" if figure.down else "Shaken" if figure.shaken else "up"]
            alike.setdefault(tuple(marks), []).append(figure.name)

    figures = []
    for shared, names in sorted(alike.items(), key=lambda group: group[0][:1] == ("out",)):
        name = escape(together(names))
        if brief and len(name) > 40:
            name = f"{escape(names[0])} and {len(names) - 1} more"
        figures.append(" · ".join((name if shared[:1] == ("out",) else f"**{name}**", *shared)))
    return " | ".join(filter(None, (*figures, *parts)))


def _marks(table: Table, figure: Figure, audience: Audience) -> list[str]:
    marks = state(figure, table.clock, known=audience.knows(who_is(table, figure)))
    if audience.gm and (figure.standing or figure.wild):
        stats = Stats(figure, table)
        marks += [*numbers(stats), f"Pace {stats.pace}"]
        if points := figure.sheet.power_points:
            marks.append(f"{points - figure.points_spent}/{points} Power Points")
        marks += ["*hidden*"] * figure.hidden
    return marks


def _news(table: Table, audience: Audience) -> list[str]:
    """What was changed from other channels, and has yet to be told here."""
    return [
        changes_line(figure.name, found, Noticed.FROM_AFAR)
        for figure in table.present
        if figure.last_shown and audience.knows(who_is(table, figure))
        if (found := changes(as_last_shown(figure), figure, table))
    ]


def _footer(table: Table, audience: Audience) -> list[str]:
    lines = [
        f"Waiting on **{escape(figure.name)}**: "
        + ("Soak or take it" if isinstance(step, Wounding) else "Benny or accept")
        for figure in table.present
        if (step := figure.waiting) and audience.sees(figure)
    ]
    if len(lines) > 6:
        lines[5:] = [f"Waiting on {len(lines) - 5} more."]
    lines += power_lines(table, audience) + poll_lines(table, audience) + _news(table, audience)

    notes = [] if table.light is Light.BRIGHT else [f"Light: {table.light.value}"]
    if audience.gm or not table.settings.hide_numbers:
        notes.append(f"GM's pool: {counted(table.pool, 'Benny', 'Bennies')}")
    if audience.gm:
        days, hours, minutes = table.clock // DAY, table.clock // HOUR % 24, table.clock // 60 % 60
        notes.append(f"Game time: day {days + 1}, {hours}:{minutes:02}")
        if away := [figure.name for figure in table.figures if figure.benched]:
            notes.append(f"Away: {escape(together(away))}")
    return lines + ([f"*{' · '.join(notes)}*"] if notes else [])
