"""A chase as the players may know it. Pictures are drawn from this alone, so none can leak."""

from collections.abc import Sequence
from typing import NamedTuple

from bot.render.markup import ALT_TEXT_LIMIT, shorten
from bot.rules.basics.cards import JOKERS, SUIT_SIGNS, Card
from bot.rules.basics.names import together
from bot.rules.chases.row import Spot, row_of
from bot.rules.engine.view import User, View
from bot.rules.state.chase import FIRST_CARD, USUAL_ROW, ChaseTerms
from bot.rules.state.table import Table

MOST_LANES = 10
MOST_COLUMNS = 13


class Column(NamedTuple):
    place: int
    card: Card | None
    """None stands for a run of cards that is left out."""


class Lineup(NamedTuple):
    title: str
    round: str
    columns: tuple[Column, ...]
    spots: tuple[Spot, ...]
    """The foremost first."""
    left_out: int
    gap: str
    increment: int
    city: bool
    finish: int | None

    def column_of(self, place: int) -> int | None:
        found = (n for n, each in enumerate(self.columns) if each.place == place and each.card)
        return next(found, None)


def lineup_of(table: Table, chase: ChaseTerms) -> Lineup:
    row, scene = row_of(View(table, User(0)), chase), table.scene
    assert scene
    seen = [each for each in row.spots if not each.who.hidden]
    shown = sorted(seen, key=lambda each: (not each.up, not each.wild))[:MOST_LANES]
    while len(columns := _columns(row.cards, shown, row.finish)) > MOST_COLUMNS:
        shown.pop()
    return Lineup(
        scene.name or "Chase",
        f"Round {scene.round}" + f" of {scene.rounds}" * bool(scene.rounds),
        columns,
        tuple(each for each in sorted(seen, key=lambda each: -each.place) if each in shown),
        len(seen) - len(shown),
        gap_of(seen, row.increment),
        row.increment,
        row.city,
        row.finish,
    )


def _columns(
    cards: dict[int, Card], spots: Sequence[Spot], finish: int | None
) -> tuple[Column, ...]:
    """Nine cards that hold every party, or else the cards that matter with the rest left out.

    Only the places of the parties shown decide it, since a hidden one may have lengthened the row.
    """
    places = {each.place for each in spots} or {FIRST_CARD}
    ends = {*places, FIRST_CARD, USUAL_ROW, FIRST_CARD if finish is None else finish}
    last = min(max(ends), max(min(places) + USUAL_ROW - 1, max(places)))
    first = min(min(places), last - USUAL_ROW + 1)
    wanted = range(first, last + 1) if last - first < MOST_COLUMNS else sorted(places)
    columns: list[Column] = []
    for place in wanted:
        if columns and (skipped := place - columns[-1].place - 1):
            columns.append(Column(place - 1, cards[place - 1] if skipped == 1 else None))
        columns.append(Column(place, cards[place]))
    return tuple(columns)


def gap_of(spots: Sequence[Spot], increment: int) -> str:
    """The least gap between two sides that are in sight, or nothing if there is but one."""
    places = {(each.side, each.place) for each in spots if not each.who.hidden}
    gaps = [abs(here - there) for one, here in places for other, there in places if one != other]
    return f'gap {min(gaps)} ({min(gaps) * increment}")' if gaps else ""


def marks_of(spot: Spot) -> list[str]:
    marks = [spot.stance.value] if spot.stance else []
    marks += ["no driver"] * spot.unsteered
    return marks + ["boarded"] * spot.boarded + ["Complication"] * spot.complication


def crew_of(spot: Spot) -> str:
    return together(who.name for who in spot.crew)


def face_of(card: Card) -> tuple[str, str]:
    """A card's rank and the sign of its suit."""
    return ("Jk", "★") if card in JOKERS else (card[:-1], SUIT_SIGNS[card[-1]])


def alt_text(lineup: Lineup) -> str:
    cards = {each.place: "".join(face_of(each.card)) for each in lineup.columns if each.card}
    parts = [f"{lineup.title}, {lineup.round.lower()}, as a row of cards"]
    for spot in lineup.spots:
        about = [f"with {crew_of(spot)}"] * bool(spot.crew) + marks_of(spot) + ["up now"] * spot.up
        where = f"{shorten(spot.who.name, 40)} on card {spot.place} ({cards[spot.place]})"
        parts.append(", ".join((where, *about)))
    parts += [f"{lineup.left_out} more"] * bool(lineup.left_out) + [lineup.gap.capitalize()]
    return shorten(". ".join(filter(None, parts)) + ".", ALT_TEXT_LIMIT)


def characters(lineup: Lineup) -> str:
    """The row for a terminal, with a line for each party."""
    numbers = "".join(f"{each.place if each.card else '':>4}" for each in lineup.columns)
    faces = "".join(f"{''.join(face_of(card)) if card else '…':>4}" for _, card in lineup.columns)
    lines = [numbers, faces]
    for spot in lineup.spots:
        here, sign = lineup.column_of(spot.place), "O" if spot.friendly else "X"
        lane = "".join(f"{sign if n == here else '.':>4}" for n in range(len(lineup.columns)))
        lines.append(f"{lane}  {spot.who.name}")
    return "\n".join(lines)
