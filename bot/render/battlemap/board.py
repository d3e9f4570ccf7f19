"""A map as one viewer may know it. Nothing else is drawn from, so a drawing keeps every secret."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import count
from typing import NamedTuple

from bot.render.battlemap.framing import Subject, extent, frame
from bot.rules.basics.names import stem, together
from bot.rules.field.areas import outline, outline_on
from bot.rules.field.fog import in_the_open
from bot.rules.field.squares import base
from bot.rules.field.terrain import Terrain, terrain
from bot.rules.state.field import Block, Door, Field, Ground, Layout, Mark, Point, Square
from bot.rules.state.figure import FOES, PARTY, Figure
from bot.rules.state.table import Table

_GLIMPSE = 0.12
"""Inches beyond a square that has been seen, in which its walls and doors are known."""
_NO_GLYPHS = "\u0900"
"""The typeface has few letters from here on."""


class Token(NamedTuple):
    name: str
    label: str
    """Two or three characters, unlike those of any other token."""
    block: Block
    side: int
    """0 for the party, 1 for its foes, and then any other sides."""
    wild: bool = False
    up: bool = False
    shaken: bool = False
    wounds: int = 0
    fallen: bool = False
    aloft: bool = False
    riding: bool = False
    secret: bool = False
    """Only the GM sees it."""
    portrait: str = ""


class Board(NamedTuple):
    size: tuple[int, int]
    window: Block
    """The squares that are drawn."""
    round: int
    up: str
    """Whose turn it is, if that is known."""
    tokens: tuple[Token, ...]
    ground: Terrain
    walls: tuple[tuple[Point, ...], ...]
    doors: tuple[tuple[Door, bool], ...]
    """Each with whether it is open."""
    unseen: frozenset[Square]
    """The window's squares that the party has not seen."""
    trails: tuple[tuple[Point, ...], ...]
    template: tuple[Point, ...]
    picture: str
    gm: bool

    @property
    def title(self) -> str:
        whose = "'" if self.up.endswith("s") else "'s"
        parts = (self.round and f"Round {self.round}", self.up and f"{self.up}{whose} turn")
        return " · ".join(part for part in parts if part) or "The map"

    @property
    def cropped(self) -> bool:
        return extent(self.window) != self.size

    def in_view(self, token: Token) -> bool:
        return any(map(self.window.holds, token.block))


def board_of(table: Table, field: Field, *, gm: bool = False, whole: bool = False) -> Board:
    layout = field.layout
    figures = [f for f in table.pieces if f.at is not None and (gm or in_the_open(field, f))]
    tokens = tuple(_tokens(table, field, figures))
    fogged = field.fog and not gm

    def known(square: Square) -> bool:
        return not fogged or field.shows(square)

    movers = {figure.id: base(figure) for figure in figures}
    trails = tuple(
        run
        for trail in field.trails
        if (block := movers.get(trail.figure)) and trail.squares[-1:] == (block.first,)
        for run in _runs([each if known(each) else None for each in trail.squares], block)
    )
    area = field.area
    shown = area and known(Square(int(area.origin[0]), int(area.origin[1])))
    template = tuple(outline(area)) if area and shown else ()

    everywhere = Block(Square(0, 0), Square(layout.columns - 1, layout.rows - 1))
    seen = set(filter(field.shows, everywhere.squares)) if field.fog else set()
    window = frame(
        everywhere,
        [Subject(each.block, each.side, each.up, each.fallen) for each in tokens],
        [*(point for trail in trails for point in trail), *template],
        seen if fogged else (),
        whole=whole,
    )

    ground, walls = terrain(field), layout.walls
    doors = tuple((door, place in field.opened) for place, door in enumerate(layout.doors))
    if fogged:
        cover = {square: level for square, level in ground.cover.items() if square in seen}
        ground = Terrain(ground.solid & seen, cover, ground.difficult & seen, ground.dark & seen)
        walls, doors = _glimpsed(walls, doors, seen) if walls or doors else ((), ())
    if area and template:
        # Only the walls that the viewer knows may cut it, or its shape would show the others.
        shut = tuple(door for door, opened in doors if not opened)
        solid = tuple(Mark(Ground.WALL, Block(each, each)) for each in ground.solid)
        as_known = Field(Layout(layout.columns, layout.rows, walls, shut), solid)
        template = tuple(outline_on(as_known if fogged else field, area))
    units = {unit.id: unit.name for unit in table.units}
    called = {each.name: units.get(each.unit or 0, each.name) for each in figures}
    acting = dict.fromkeys(called[each.name] for each in tokens if each.up)
    if gm:
        tokens += tuple(_traps(field, 1 + max((1, *(each.side for each in tokens)))))
    return Board(
        size=(layout.columns, layout.rows),
        window=window,
        round=table.fight.round if table.fight else 0,
        up=together(acting),
        tokens=tokens,
        ground=ground,
        walls=walls,
        doors=doors,
        unseen=frozenset(window.squares) - seen if field.fog else frozenset(),
        trails=trails,
        template=template,
        picture=layout.picture,
        gm=gm,
    )


def open_tokens(table: Table, field: Field) -> list[Token]:
    """Return the players' tokens, which takes far less time than their whole board."""
    return list(_tokens(table, field, [f for f in table.pieces if in_the_open(field, f)]))


def _tokens(table: Table, field: Field, figures: Sequence[Figure]) -> Iterator[Token]:
    # The secret come last, so that the GM and the players use the same labels for the rest.
    figures = sorted(figures, key=lambda each: not in_the_open(field, each))
    sides = list(dict.fromkeys([PARTY, FOES, *(each.side for each in figures)]))
    initials = _initials(figures)
    up = table.fight.up if table.fight else []
    for figure in figures:
        group, number = stem(figure.name)
        yield Token(
            figure.name,
            initials[group, number is None] + str(number if number is not None else ""),
            base(figure),
            sides.index(figure.side),
            wild=figure.wild,
            up=figure.card_group in up and figure.standing,
            shaken=figure.shaken and figure.standing,
            wounds=len(figure.wounds) if figure.standing else 0,
            fallen=not figure.standing,
            aloft=figure.aloft,
            riding=figure.carried,
            secret=not in_the_open(field, figure),
            portrait=figure.sheet.portrait,
        )


def _traps(field: Field, side: int) -> Iterator[Token]:
    for square in dict.fromkeys(square for trap in field.traps for square in trap.squares):
        yield Token("Trap", "!", Block(square, square), side, secret=True)


def _initials(figures: Sequence[Figure]) -> Mapping[tuple[str, bool], str]:
    """Choose letters for each name: two for one that stands alone, and one before a number."""
    chosen: dict[tuple[str, bool], str] = {}
    for figure in figures:
        group, number = stem(figure.name)
        if (key := (group, number is None)) not in chosen:
            taken = set(chosen.values())
            chosen[key] = next(each for each in _spellings(*key) if each not in taken)
    return chosen


def _spellings(name: str, alone: bool) -> Iterator[str]:
    kept = "".join(each if each.isalpha() and each < _NO_GLYPHS else " " for each in name)
    words = kept.split() or ["z"]
    first, rest = words[0].upper()[0], "".join(words).lower()[1:]
    if not (alone and rest):
        yield first
    yield from (first + word[0].upper()[0] for word in words[1:])
    yield from (first + letter for letter in (*rest, *"abcdefghijklmnopqrstuvwxyz"))
    yield from (f"{first}{number}·" for number in count(1))


def _runs(squares: Sequence[Square | None], mover: Block) -> Iterator[tuple[Point, ...]]:
    """Yield the stretches of a path that are known, as the mover's centre went along them."""
    half = mover.width / 2
    run: list[Point] = []
    for square in (*squares, None):
        if square is not None:
            run.append((square.column + half, square.row + half))
            continue
        if len(run) > 1:
            yield tuple(run)
        run = []


def _glimpsed(
    walls: Sequence[Sequence[Point]], doors: Sequence[tuple[Door, bool]], seen: set[Square]
) -> tuple[tuple[tuple[Point, ...], ...], tuple[tuple[Door, bool], ...]]:
    """Cut walls and doors down to those in or beside the squares that have been seen."""
    # Imported here so that the bot starts without loading Shapely.
    import shapely

    rows: list[list[int]] = []
    for row, column in sorted((row, column) for column, row in seen):
        if rows and rows[-1][1:] == [row, column]:
            rows[-1][2] += 1
        else:
            rows.append([column, row, column + 1])
    squares = shapely.union_all([shapely.box(x, y, end, y + 1) for x, y, end in rows])
    known, near = (squares.buffer(by, join_style="mitre") for by in (_GLIMPSE, 0.5))
    cut = shapely.get_parts([known.intersection(shapely.LineString(each)) for each in walls])
    return (
        tuple(tuple((x, y) for x, y in part.coords) for part in cut if part.length),
        tuple(each for each in doors if shapely.intersects_xy(near, *each[0].middle)),
    )
