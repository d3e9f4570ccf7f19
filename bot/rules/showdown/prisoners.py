"""Prisoners: taking them, posting their guards and setting them free."""

from collections.abc import Sequence
from enum import Enum, auto

from msgspec.structs import replace

from bot.rules.basics.hint import Hint
from bot.rules.basics.refusal import Refusal
from bot.rules.content.conditions import Condition
from bot.rules.engine import figure_lookup
from bot.rules.engine.numbering import unveil
from bot.rules.engine.play import Move, Play
from bot.rules.figures.joining import require_room
from bot.rules.showdown.cells import form_cells
from bot.rules.showdown.guards import count_guards
from bot.rules.showdown.morale import steady
from bot.rules.showdown.troops import (
    at_liberty,
    called,
    commanded,
    enrol,
    figures_called,
    order,
    pace,
    standing,
    still_up,
    tell,
    troops,
    typical,
)
from bot.rules.state.figure import Figure, ids
from bot.rules.state.unit import Captivity, Formation, Unit
from bot.rules.status.effects import add_effect, condition, drop


class PrisonerFact(Enum):
    DETACHED = auto()
    TAKEN = auto()
    FREED = auto()
    UNARMED = auto()
    REARMED = auto()


def captors_called(play: Play, unit: Unit, text: str) -> list[Figure]:
    captors = at_liberty(figures_called(play, text))
    if not captors or any(figure.unit == unit.id for figure in captors):
        raise Refusal("Captors must be free, and of another unit.", Hint("unit show"))
    return captors


def capture(play: Play, unit: Unit, figures: Sequence[Figure], captors: Sequence[Figure]) -> None:
    table = play.table
    unit.plea = None
    if len(figures) < len(standing(table, unit)):
        unit = _detach(play, unit, figures)
    steady(play, unit)
    weapons = typical(table, unit).sheet.weapons
    if not all(each.natural for each in weapons):
        unit.arms = weapons
    unit.loaded = unit.formation is not Formation.FORMED
    unveil(play, troops(table, unit))
    for figure in troops(table, unit):
        add_effect(figure, condition(Condition.SURRENDERED))
        natural = tuple(each for each in figure.sheet.weapons if each.natural)
        figure.sheet = replace(figure.sheet, weapons=natural)
        figure.quick = figure.shaken = False

    _hand_over(play, unit, captors, captors)
    tell(play, PrisonerFact.TAKEN, unit, number=len(figures), inches=pace(table, unit))
    count_guards(play, unit, always=True)


def _detach(play: Play, unit: Unit, figures: Sequence[Figure]) -> Unit:
    """Split off those who surrender as a unit of their own, so that the rest fight on."""
    stem = f"{unit.name[:40]} detachment"
    choices = (stem, *(f"{stem} {number}" for number in range(2, len(play.table.units) + 3)))
    name = next(each for each in choices if not called(play, each))
    part = Unit(play.table.new_id(), name, play.table.new_id(), len(figures), unit.formation)
    part.player = unit.player
    enrol(play.table, part, figures)
    form_cells(part, figures)
    tell(play, PrisonerFact.DETACHED, unit, number=len(figures), unit_name=name)
    return part


def _hand_over(play: Play, unit: Unit, captors: Sequence[Figure], guards: Sequence[Figure]) -> None:
    """Put prisoners under guard and on their captors' card, for whoever runs those to move."""
    unit.captivity = Captivity(ids(captors), ids(guards))
    for figure in troops(play.table, unit):
        figure.card_group = captors[0].card_group if captors else unit.card_group
        figure.player, figure.lent_to = None, captors[0].run_by if captors else None


def release(play: Play, unit: Unit) -> None:
    unit.captivity = None
    for figure in troops(play.table, unit):
        drop(figure, Condition.SURRENDERED)
        figure.card_group, figure.player, figure.lent_to = unit.card_group, unit.player, None


class GuardPrisoners(Move, frozen=True, tag="GuardPrisoners"):
    name: str
    count: int | None = None
    """How many of the captors stand guard; all, unless it is given."""
    by: str | None = None

    def apply(self, play: Play) -> None:
        unit = commanded(play, self.name)
        if unit.captivity is None:
            raise Refusal(
                f"Guards are for prisoners. Name those, not {unit.name}.", Hint("unit show")
            )
        captors = at_liberty(still_up(play.table, unit.captivity.captors))
        if self.by:
            captors = captors_called(play, unit, self.by)
            for figure in captors:
                figure_lookup.require_command(play, figure)
        count = len(captors) if self.count is None else self.count
        if not captors or not 0 <= count <= len(captors):
            cause = f"Their captors can spare {len(captors)} at most. Name others with by."
            raise Refusal(cause, order("guard", unit, by="Redcoats"))

        # Attacks fall first on the front of a unit, so its guards are taken from the back.
        _hand_over(play, unit, captors, captors[len(captors) - count :])
        count_guards(play, unit, always=True)


class FreePrisoners(Move, frozen=True, tag="FreePrisoners"):
    name: str
    rearm: bool = False

    def apply(self, play: Play) -> None:
        unit = commanded(play, self.name)
        if not (unit.captivity or (self.rearm and unit.arms)):
            raise Refusal(f"Nobody of {unit.name} is a prisoner.", Hint("unit show"))
        if unit.captivity:
            release(play, unit)
            require_room(play)
            tell(play, PrisonerFact.FREED, unit)
        if self.rearm and unit.arms:
            for figure in troops(play.table, unit):
                figure.sheet = replace(figure.sheet, weapons=unit.arms)
            unit.arms = ()
        tell(play, PrisonerFact.UNARMED if unit.arms else PrisonerFact.REARMED, unit)
