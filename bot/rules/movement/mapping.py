"""The GM's orders for the map: a new one, placing figures, marking squares, and its end."""

from collections.abc import Mapping
from enum import Enum, auto

from msgspec.structs import replace

from bot.rules.basics.hint import Hint
from bot.rules.basics.names import plain
from bot.rules.basics.refusal import Refusal, quoted
from bot.rules.engine.figure_lookup import Ref, several
from bot.rules.engine.play import Move, Play
from bot.rules.engine.view import View
from bot.rules.field.fog import eyes_of, in_the_open, looked_from, watched_by
from bot.rules.field.squares import base, block_named, gaps, size_named, span
from bot.rules.field.steps import steps_on
from bot.rules.field.terrain import terrain
from bot.rules.figures.joining import Recruit, bring
from bot.rules.figures.leaving import dismiss
from bot.rules.movement.placing import around, carrier_on_map, line_up, put
from bot.rules.state.field import (
    MAX_MARKS,
    MEDIUM_COVER,
    Block,
    Field,
    Ground,
    Layout,
    Mark,
    Square,
)
from bot.rules.state.figure import Figure

USUAL_SIZE = 30, 20
USUAL_GAP = 12
COVER_LEVELS = ("light", "medium", "heavy", "near total")
_OFF = "off"


class MapFact(Enum):
    LAID = auto()
    FOGGY = auto()
    PLACED = auto()
    PLACED_AROUND = auto()
    LIFTED = auto()
    NO_ROOM = auto()
    MARKED = auto()
    TRAP_LIFTED = auto()
    ENDED = auto()
    UNSEEN_GO = auto()


def the_field(view: View) -> Field:
    if view.table.field is None:
        raise Refusal("This table has no map. The GM can lay one out.", Hint("map new"))
    return view.table.field


def named_block(field: Field, text: str, example: Hint | None = None) -> Block:
    block = block_named(field, text)
    if block is None:
        raise Refusal(f"{quoted(text)} is no square, such as C3, or block, such as C3:F5.", example)
    return block


def lay_field(play: Play, field: Field, places: Mapping[int, Square] | None = None) -> None:
    """Put a field on the table in place of any other, and line up those with no place given."""
    clear_field(play)
    play.table.field = field
    play.note(MapFact.LAID, columns=field.layout.columns, rows=field.layout.rows)
    if field.fog:
        play.note(MapFact.FOGGY)
    find_places(play, field, play.table.pieces, places)


def clear_field(play: Play) -> None:
    play.table.field = None
    _go_with_the_map(play, [each for each in play.table.figures if each.unmet])
    for figure in play.table.figures:
        figure.at, figure.aloft = None, False


def _go_with_the_map(play: Play, figures: list[Figure]) -> None:
    if figures:
        play.note(MapFact.UNSEEN_GO, group=figures, for_gm=True)
        dismiss(play, figures)


def find_places(
    play: Play, field: Field, figures: list[Figure], places: Mapping[int, Square] | None = None
) -> None:
    """Line figures up, and say where they stand."""
    for figure in figures:
        figure.at = None
    for figure in sorted(figures, key=lambda each: each.hidden) if places else ():
        if places and figure.id in places:
            put(play, field, [figure], around(field, places[figure.id]))
    if left := line_up(play, field, [each for each in figures if each.at is None]):
        play.note(MapFact.NO_ROOM, group=left)
    if field.fog:
        field = looked_from(field, eyes_of(figures).values())
        play.table.field = field = watched_by(field, play.table.present)
    for side in dict.fromkeys(figure.side for figure in figures):
        _tell_places(play, field, [each for each in figures if each.side == side])


def _tell_places(
    play: Play, field: Field, figures: list[Figure], asked: Square | None = None
) -> None:
    placed = [figure for figure in figures if figure.at is not None]
    for secret in (False, True):
        if group := [each for each in placed if in_the_open(field, each) != secret]:
            fact = MapFact.PLACED_AROUND if len(group) > 1 else MapFact.PLACED
            middle = base(group[(len(group) - 1) // 2]).first
            square = (asked if asked and len(group) == len(figures) else middle).name
            play.note(fact, group=group, for_gm=secret, square=square)


class NewMap(Move, frozen=True, tag="NewMap"):
    """Lay out a blank field."""

    gm_only = True
    size: str | None = None
    apart: int | None = None
    fog: bool = False

    def apply(self, play: Play) -> None:
        apart = USUAL_GAP if self.apart is None else self.apart
        usual = max(USUAL_SIZE[0], min(apart + 10, 100)), USUAL_SIZE[1]
        columns, rows = size_named(self.size) if self.size else usual
        if self.apart is not None and apart >= columns:
            cause = f'A field of {columns} squares across cannot have its sides {apart}" apart.'
            raise Refusal(cause, Hint("map new", apart=min(apart, 90)))
        lay_field(play, Field(Layout(columns, rows), fog=self.fog, apart=apart))


class LineUp(Move, frozen=True, tag="LineUp"):
    """The button that lays out a blank field as a fight starts."""

    gm_only = True

    def lapsed(self, view: View) -> bool:
        table = view.table
        if table.field or table.settings.simple:
            return True
        return table.fight is None or table.fight.round > 1

    def apply(self, play: Play) -> None:
        if self.lapsed(play):
            raise Refusal("That button is out of date.", Hint("map new"))
        NewMap().apply(play)


class PlaceFigures(Move, frozen=True, tag="PlaceFigures"):
    gm_only = True
    who: Ref
    at: str

    def apply(self, play: Play) -> None:
        field, named = the_field(play), several(play, self.who, vehicles=True)
        if plain(self.at) == _OFF:
            for figure in named:
                figure.at, figure.aloft = None, False
            play.note(MapFact.LIFTED, group=named)
            return
        figures = list({(m := carrier_on_map(play, each) or each).id: m for each in named}.values())
        block = named_block(field, self.at, Hint("map place", who="Ana", at="C4"))
        spots = block.squares if block.first != block.last else around(field, block.first)
        if block.first == block.last and not steps_on(field).fits(block.first):
            raise Refusal(f"A wall runs through {block.name}, so nobody can stand there.")
        if field.fog and _is_starting_out(play, field, figures):
            play.table.field = field = replace(field, seen=b"")
        if left := put(play, field, figures, spots):
            wide = span(left[0])
            needs = f", who takes {wide} squares each way" if wide > 1 else ""
            raise Refusal(f"There is no room at {block.name} for {left[0].name}{needs}.")
        about = block.first if len(figures) > 1 and block.first == block.last else None
        _tell_places(play, field, figures, about)


class AddAndPlace(Move, frozen=True, tag="AddAndPlace"):
    """Add figures on the squares that the GM names."""

    gm_only = True
    recruit: Recruit
    at: str

    def apply(self, play: Play) -> None:
        named_block(the_field(play), self.at, Hint("fight add", name="Orc", at="C4"))
        serial = play.table.serial
        bring(play, self.recruit, placed=True)
        newcomers = tuple(each.id for each in play.table.pieces if each.id > serial)
        PlaceFigures(newcomers or self.recruit.name, self.at).apply(play)


def _is_starting_out(view: View, field: Field, figures: list[Figure]) -> bool:
    """Say whether these are the whole party, which has seen only what it sees from where it is.

    The GM is then still setting up, so what it sees is forgotten if it is moved or walled in.
    """
    eyes = eyes_of(view.table.present)
    if not eyes or field.trails or eyes.keys() - {each.id for each in figures}:
        return False
    return looked_from(replace(field, seen=b""), eyes.values()).seen == field.seen


class MarkMap(Move, frozen=True, tag="MarkMap"):
    gm_only = True
    what: Ground
    at: str
    level: str | None = None

    def apply(self, play: Play) -> None:
        field, example = the_field(play), Hint("map mark", what="cover", at="C3:F3")
        block = named_block(field, self.at, example)
        if self.level and (self.what is not Ground.COVER or self.level not in COVER_LEVELS):
            raise Refusal("Only cover has a level.", example.plus(level="heavy"))
        level = COVER_LEVELS.index(self.level) if self.level else MEDIUM_COVER

        def outdone(old: Mark) -> bool:
            return self.what in (old.ground, Ground.CLEAR) and all(map(block.holds, old.block))

        marks = tuple(old for old in field.marks if not outdone(old))
        if marks or self.what is not Ground.CLEAR:
            marks = (*marks, Mark(self.what, block, level))
        if len(marks) > MAX_MARKS:
            cause = f"A map is limited to {MAX_MARKS} marks. Clear some, or mark whole blocks."
            raise Refusal(cause, Hint("map mark", what="clear", at="C3:F5"))
        was, field = field, replace(field, marks=marks)
        lifted = self.what is Ground.CLEAR and [t for t in was.traps if gaps(t, block) == (0, 0)]
        if lifted:
            field = replace(field, traps=tuple(t for t in was.traps if t not in lifted))
            play.note(MapFact.TRAP_LIFTED, for_gm=True, blocks=", ".join(t.name for t in lifted))
        play.table.field = field
        if lifted and terrain(field) == terrain(was):
            return
        what = f"{COVER_LEVELS[level]} cover" if self.what is Ground.COVER else _NAMES[self.what]
        unseen = not all(map(field.shows, block.squares))
        play.note(MapFact.MARKED, for_gm=unseen, block=block.name, what=what)
        if self.what is Ground.WALL:
            if field.fog and not play.dealt and _is_starting_out(play, was, play.table.present):
                play.table.field = field = replace(field, seen=b"")
            step_out_of_walls(play, field)


_NAMES = {
    Ground.WALL: "wall",
    Ground.DIFFICULT: "Difficult Ground",
    Ground.DARK: "dark",
    Ground.CLEAR: "clear",
}


def step_out_of_walls(play: Play, field: Field) -> None:
    steps = steps_on(field)
    for figure in play.table.pieces:
        if figure.at is not None and not steps.fits(figure.at, span(figure)):
            if put(play, field, [figure], around(field, figure.at)):
                where = Hint("map place", who=figure.name, at="A1")
                raise Refusal(f"That would wall in {figure.name}. Move them first.", where)
            _tell_places(play, field, [figure])


class EndMap(Move, frozen=True, tag="EndMap"):
    gm_only = True

    def apply(self, play: Play) -> None:
        the_field(play)
        if not play.table.tracked:
            foes = (each for each in play.table.present if not (each.in_party or each.unit))
            _go_with_the_map(play, [each for each in foes if each.hidden and each.at])
        clear_field(play)
        play.note(MapFact.ENDED)
