"""What a panel asks about the map: where a template, a wall or a Teleport is to go."""

import math
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import count, islice, takewhile

from bot.rules.attack.template_aiming import foreseen
from bot.rules.basics.templates import Template
from bot.rules.content.power_rules import PowerRule
from bot.rules.damage.down import finished
from bot.rules.engine.figure_lookup import ids_in, visible
from bot.rules.engine.play import Move
from bot.rules.engine.view import View
from bot.rules.field.areas import caught, lay
from bot.rules.field.measuring import distance, in_sight
from bot.rules.field.squares import base
from bot.rules.field.steps import STEPS, steps_on
from bot.rules.options.question import TARGET, Answer, Question, changed
from bot.rules.powers.aiming import inches_of
from bot.rules.powers.casting import CastPower
from bot.rules.state.field import Block, Field, Square
from bot.rules.state.figure import Figure

WHERE = "at"
_MOST_AIMS = 12
_MOST_PLACES = 6
_FOES_TO_A_FRIEND = 3
"""A template is presumed to catch a friend only to catch more than so many more foes."""
_NOWHERE = Answer("#nowhere", "Not on the map", about="The GM says where")
_Places = Iterator[tuple[str, Block]]


def _known(view: View, figure: Figure) -> list[Figure]:
    """Return those whose place the caller knows, the nearest to this figure first."""
    placed = (each for each in visible(view) if each.at and not finished(view, each))
    return sorted(foreseen(view, placed), key=lambda each: distance(figure, each))


def _foes(figure: Figure, known: list[Figure]) -> list[Figure]:
    return [f for f in known if f.side != figure.side and f.standing and not f.hidden]


def aimed(
    view: View,
    field: Field,
    figure: Figure,
    move: Move,
    template: Template,
    ask: Callable[[Move], Question],
    *,
    within: float = math.inf,
    selective: bool = False,
) -> Question:
    """Ask at whom a template is aimed, presuming the aim that catches most foes and no friend."""
    known, catches = _known(view, figure), dict[int, tuple[int, int]]()
    for foe in _foes(figure, known)[:_MOST_AIMS]:
        if distance(figure, foe) <= within and in_sight(field, figure, foe):
            under = caught(field, lay(template, figure, base(foe).centre), known)
            sides = [f.side == figure.side for f in under if template.bursts or f is not figure]
            catches[foe.id] = sides.count(False), 0 if selective else sum(sides)

    if catches and not getattr(move, TARGET):
        best = max(catches, key=lambda id: catches[id][0] - _FOES_TO_A_FRIEND * catches[id][1])
        move = changed(move, target=(best,))

    def told(answer: Answer) -> Answer:
        foes, friends = catches.get(answer.figure.id if answer.figure else -1, (0, 0))
        about = f"catches {foes} foe{'s' * (foes != 1)}"
        about += f" and {friends} of your side" * bool(friends)
        return answer._replace(about=about) if foes else answer

    asked = ask(move)
    return asked._replace(answers=list(map(told, asked.answers)))


def where(view: View, field: Field, caster: Figure, rule: PowerRule, move: CastPower) -> Question:
    """Ask for the squares of a wall, or the square that a Teleport goes to."""
    found: Iterable[tuple[str, Block]]
    if rule.wall:
        reach = inches_of(view, caster, rule) or math.inf
        found = _walls(view, field, caster, rule.wall.squares, reach)
    else:
        targets = map(view.table.figure, ids_in(move.target))
        mover = next((each for each in targets if each and each.at), caster)
        # Distances from one who is under fog would give its place away.
        found = _landings(view, field, mover, min(rule.inches)) if foreseen(view, [mover]) else ()
    places = {block.name: name for name, block in found}
    answers = [Answer(at, f"{name} ({at})") for at, name in islice(places.items(), _MOST_PLACES)]
    at = next(iter(places), "") if move.at is None else move.at
    if at and all(each.id != at for each in answers):
        answers.insert(0, Answer(at, at))

    def settle(picked: Sequence[str]) -> Move:
        return changed(move, at="" if _NOWHERE.id in picked else picked[0])

    chosen = (at or _NOWHERE.id,)
    return Question(WHERE, "Where", [*answers, _NOWHERE], chosen, settle(chosen), settle)


def _along(start: Square, step: tuple[int, int], inches: int) -> Square:
    across, down = (int(inches * each / math.hypot(*step)) for each in step)
    return Square(start.column + across, start.row + down)


def _free(view: View, field: Field, known: list[Figure]) -> Callable[[Square], bool]:
    taken, steps = {s for f in known if f.standing for s in base(f).squares}, steps_on(field)
    sees = view.actor.sees_through_fog
    return lambda each: each not in taken and steps.fits(each) and (sees or field.shows(each))


def _walls(view: View, field: Field, caster: Figure, long: int, reach: float) -> _Places:
    """Yield a wall across the way to each of the nearest foes, and on each side of the caster."""
    known, start = _known(view, caster), base(caster).first
    free = _free(view, field, known)
    wanted = []
    for foe in _foes(caster, known)[:2]:
        across, down = (end - begin for begin, end in zip(start, base(foe).first, strict=True))
        sideways = abs(across) >= abs(down)
        way = (1 if across > 0 else -1, 0) if sideways else (0, 1 if down > 0 else -1)
        middle = Square(start.column + int(across / 2), start.row + int(down / 2))
        wanted.append((f"Between you and {foe.name}", middle, way))
    for name, way in (("north", (0, -1)), ("east", (1, 0)), ("south", (0, 1)), ("west", (-1, 0))):
        wanted.append((f"To your {name}", _along(start, way, 1), way))
    given = set()
    for name, middle, way in wanted:
        if free(middle) and in_sight(field, caster, middle):
            block = _line(field, middle, (abs(way[1]), abs(way[0])), long, free)
            if distance(caster, block) <= reach and block not in given:
                given.add(block)
                yield name, block


def _line(
    field: Field, middle: Square, step: tuple[int, int], long: int, free: Callable[[Square], bool]
) -> Block:
    """Return up to `long` free squares in a line through one, stopping at walls."""
    found = [middle]
    for sign in (-1, 1):
        ray = (_along(middle, step, sign * inches) for inches in count(1))
        found += islice(takewhile(lambda s: free(s) and in_sight(field, middle, s), ray), long)
    kept = sorted(found, key=lambda each: distance(each, middle))[:long]
    return Block(min(kept), max(kept))


def _landings(view: View, field: Field, mover: Figure, inches: int) -> _Places:
    """Yield the square farthest from the foes, and one beside each of the nearest figures."""
    known, start = _known(view, mover), base(mover).first
    free, foes = _free(view, field, known), _foes(mover, known)[:_MOST_AIMS]

    def fit(square: Square) -> bool:
        return free(square) and distance(mover, square) <= inches and in_sight(field, mover, square)

    rays = (_along(start, step, far) for step in STEPS for far in range(2, inches + 1))
    if foes and (spots := list(filter(fit, rays))):
        clear = max(spots, key=lambda square: min(distance(square, foe) for foe in foes))
        yield "Away from the foes", Block(clear, clear)
    for other in [each for each in known if distance(mover, each) > 2][:_MOST_PLACES]:
        at = base(other).first
        ring = [s for x, y in STEPS if fit(s := Square(at.column + x, at.row + y))]
        if ring := [each for each in ring if in_sight(field, each, other)]:
            nearest = min(ring, key=lambda each: distance(mover, each))
            yield f"Beside {other.name}", Block(nearest, nearest)
