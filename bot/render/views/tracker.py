"""A table at a glance: the public tracker, and the GM's screen."""

from collections.abc import Sequence

from msgspec.structs import replace

from bot.render.audience import Audience
from bot.render.durations import time_of
from bot.render.events.changes import changes_line
from bot.render.events.party_roll import poll_lines
from bot.render.events.props import prop_lines
from bot.render.events.unit_reports import unit_line
from bot.render.figure_summary import numbers, state
from bot.render.markup import at_most, counted, escape, length, pages, shorten_line
from bot.render.pictures import emoji
from bot.render.story import story
from bot.render.vehicle_summary import vehicle_lines
from bot.render.views.powers import power_lines
from bot.rules.basics.names import together
from bot.rules.engine.audience import who_is
from bot.rules.engine.stats import Stats
from bot.rules.engine.view import User, View
from bot.rules.figures.changes import Noticed, as_last_shown, changes
from bot.rules.figures.last_side import is_decided
from bot.rules.powers.points import points_left
from bot.rules.scene_running.course import scene_stands
from bot.rules.scene_running.kinds import KINDS
from bot.rules.state.damage_steps import Jolt, Wounding
from bot.rules.state.fight import Hand
from bot.rules.state.figure import Figure
from bot.rules.state.scene import Cards
from bot.rules.state.table import Light, Table
from bot.rules.waits import Awaited, Wait, waits

MOST_WAITS = 6
EMBED_LIMIT = 4096
TRACKER_LIMIT = 5600
"""Of a message's 6,000 for all its embeds, leaving room for the title and for wide characters."""

_PAGE = EMBED_LIMIT - 500
_MOST_STANDING = 3
_WIDEST_STANDING = 160


def title(table: Table) -> str:
    fight, scene = table.fight, table.live_scene
    if scene and (fight is None or not fight.round or scene.cards is Cards.OWN):
        return f"{KINDS[scene.kind].title} · {table.book.title}"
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
    lines += vehicle_lines(table, audience)
    return (lines or ["Nobody is here yet."]) + _footer(table, audience)


def standing_lines(view: View, figures: Sequence[Figure], audience: Audience) -> list[str]:
    """How a few figures and their units stand, and whose turn it is."""
    table = view.table
    one_each = {
        (f.unit, f.id if f.wild or not f.unit else 0): f for f in figures if audience.sees(f)
    }
    lines = [
        (_place(table, hand) if (hand := table.hand(figure)) else "")
        + _card_group(table, [figure], audience, brief=False)
        for figure in list(one_each.values())[:_MOST_STANDING]
    ]
    if up := view.roll_call(each for each in table.up if each.fights_on and audience.sees(each)):
        lines.append(f"Round {view.fight.round}. Up now: {audience.names(up)}")
    return [shorten_line(line, _WIDEST_STANDING) for line in lines + _waiting(table, audience)]


def tracker_pages(table: Table) -> tuple[str, ...]:
    """The overview for players.

    If it is too long, its pictures become text, then crowds are counted, and then lines are cut.
    """
    lines = overview(table, Audience())
    widest = EMBED_LIMIT // 4
    if _length(lines) <= TRACKER_LIMIT and max(map(length, lines)) <= widest:
        return tuple(pages(lines, _PAGE))
    lines = [emoji.with_emoji(line) for line in lines]
    if _length(lines) > TRACKER_LIMIT:
        lines = [emoji.with_emoji(line) for line in overview(table, Audience(), brief=True)]
    while _length(shown := [shorten_line(line, widest) for line in lines]) > TRACKER_LIMIT:
        widest = widest * 9 // 10
    return tuple(pages(shown, _PAGE))


def _length(lines: Sequence[str]) -> int:
    return sum(map(length, lines)) + len(lines)


def _place(table: Table, hand: Hand) -> str:
    """Whether the turn is here (▶) or has been (✓), the card, and why it may be passed over."""
    if table.fight is None:
        return ""
    words = ["▶"] if table.fight.is_up(hand.card_group) else ["✓"] * hand.done
    words += [emoji.card(hand.card)] if hand.card else []
    words += ["On Hold:"] * hand.holding + ["Surprised:"] * hand.surprised
    return "".join(f"{word} " for word in words)


def _card_group(table: Table, card_group: list[Figure], audience: Audience, brief: bool) -> str:
    units = {figure.unit for figure in card_group}
    free_first = sorted(table.units, key=lambda unit: unit.captivity is not None)
    parts = [unit_line(table, unit, audience) for unit in free_first if unit.id in units]
    alike: dict[tuple[str, ...], list[str]] = {}
    last, marks = None, []
    for figure in card_group:
        if figure.unit is None or figure.wild:
            if audience.gm or not (last and _is_twin(figure, last)):
                last, marks = figure, _marks(table, figure, audience)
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


def _is_twin(figure: Figure, other: Figure) -> bool:
    """Say whether players are sure to be told the same of both. Effects may reach other figures."""
    renamed = replace(figure, id=other.id, name=other.name, at=other.at)
    return renamed == other and not (figure.effects or figure.injuries)


def _marks(table: Table, figure: Figure, audience: Audience) -> list[str]:
    known = audience.knows(who_is(table, figure))
    marks = state(figure, table, known=known, pictures=True)
    counts_points = known and figure.standing and not table.settings.no_power_points
    untouched = table.settings.simple and not figure.points_spent
    if counts_points and not untouched and (points := figure.sheet.power_points):
        marks.append(f"{points_left(figure)}/{points} PP")
    if audience.gm and (figure.standing or figure.wild):
        stats = Stats(figure, table)
        marks += [*numbers(stats), f"Pace {stats.pace}"]
        marks += ["*not yet seen*" if figure.unmet else "*hidden*"] * figure.hidden
    return marks


def _news(table: Table, audience: Audience) -> list[str]:
    """What was changed from other channels, and has yet to be told here."""
    return [
        changes_line(figure.name, found, Noticed.FROM_AFAR)
        for figure in table.present
        if figure.last_shown and audience.knows(who_is(table, figure))
        if (found := changes(as_last_shown(figure), figure, table))
    ]


def _awaited(table: Table, wait: Wait) -> str:
    """What is wanted; nothing for a turn or an asked roll, which have lines of their own."""
    match wait.kind:
        case Awaited.DEAL:
            return "deal the next round" if table.fight and table.fight.round else ""
        case Awaited.SHAKE_OFF:
            return "roll to shake off a power"
        case Awaited.CHOICE:
            figure = table.figure(wait.figures[0].id)
            if figure and isinstance(figure.waiting, Jolt):
                return "roll for control"
            wounding = figure and isinstance(figure.waiting, Wounding)
            return "Soak or take it" if wounding else "Benny or accept"
        case Awaited.PLEA:
            return "accept or refuse the surrender"
        case Awaited.STRIKE:
            return "take the free attack or let it pass"
        case Awaited.RESIST:
            return "roll to resist"
        case Awaited.COUNTER:
            return "counter the casting or let it pass"
        case Awaited.NUMBERS:
            return "the numbers that a move lacks"
        case Awaited.TURN | Awaited.SCENE | Awaited.ROLL:
            return ""


def _waiting(table: Table, audience: Audience) -> list[str]:
    lines = []
    for wait in waits(View(table, User(0, gm=audience.gm))):
        if wanted := _awaited(table, wait):
            names = audience.names(wait.figures)
            whom = f"**{names}**{' (GM)' * (wait.user is None)}" if names else "**the GM**"
            lines.append(f"Waiting for {whom}: {wanted}")
    return at_most(lines, MOST_WAITS, "Waiting for {} more.")


def _footer(table: Table, audience: Audience) -> list[str]:
    lines = ["**One side is down.** The GM can end the fight."] * is_decided(table)
    if scene := table.live_scene:
        lines += story([scene_stands(View(table, User(0)), scene)], Audience(audience.gm))
    lines += prop_lines(table, audience) + _waiting(table, audience)
    lines += power_lines(table, audience) + poll_lines(table, audience) + _news(table, audience)

    notes = [] if table.light is Light.BRIGHT else [f"Light: {table.light.value}"]
    if audience.gm or not table.settings.hide_numbers:
        notes.append(f"GM's pool: {counted(table.pool, 'Benny', 'Bennies')}")
    if audience.gm:
        notes.append(f"Game time: {time_of(table.clock)}")
        if away := [figure.name for figure in table.figures if figure.benched]:
            notes.append(f"Away: {escape(together(away))}")
    return lines + ([f"*{' · '.join(notes)}*"] if notes else [])
