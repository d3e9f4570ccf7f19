"""The GM's last word on any number or state of a figure."""

from enum import Enum, auto

from msgspec.structs import replace

from bot.rules.basics.cards import cards_called
from bot.rules.basics.hint import Hint
from bot.rules.basics.names import pick, tidy
from bot.rules.basics.refusal import Refusal
from bot.rules.basics.sheet_overrides import Numbers
from bot.rules.damage import injury
from bot.rules.damage.down import put_down
from bot.rules.engine.events import Event
from bot.rules.engine.figure_lookup import only, several
from bot.rules.engine.numbering import make_way
from bot.rules.engine.play import Move, Play
from bot.rules.engine.stats import Stats
from bot.rules.figures.joining import count_heroes, namesake, side_named
from bot.rules.figures.recounting import advanced
from bot.rules.rolls.bennies import set_bennies
from bot.rules.state.figure import FATIGUE_LIMIT, Fatigue, Figure, Health, Wound
from bot.rules.state.table import Table
from bot.rules.state.turn import Action
from bot.rules.status.seats import give_up_controls, refresh_seats
from bot.rules.turns.deck import in_play
from bot.rules.turns.rounds import reorder

UP = "up"


class CorrectionFact(Enum):
    POINTS_CAPPED = auto()


class Corrected(Event, frozen=True):
    """A figure as it now stands."""

    stats: Stats
    table: Table


class CorrectFigure(Move, frozen=True, tag="Correct"):
    gm_only = True
    private = True
    who: str
    numbers: Numbers = Numbers()
    wounds: int | None = None
    fatigue: int | None = None
    bennies: int | None = None
    power_points: int | None = None
    shaken: bool | None = None
    health: str | None = None
    """`UP`, or the value of a `Health`."""
    lift_injury: str | None = None
    card: str | None = None
    name: str | None = None
    side: str | None = None
    wild: bool | None = None
    player: int | None = None
    max_power_points: int | None = None

    def apply(self, play: Play) -> None:
        figures = several(play, self.who, vehicles=True)
        if self.name:
            _rename(play, only(figures), tidy(self.name))
        if self.card:
            _give_card(play, figures[0], self.card)
        for figure in figures:
            if figure.sheet.vehicle:
                self._require_fit_for(figure)
            self._identity(play, figure)
            self._points(play, figure)
            self._state(play, figure)
            if figure.sheet.vehicle:
                self._refit(play, figure)
            play.tell(Corrected(play.stats(figure), play.table, for_gm=True))
        count_heroes(play)

    def _require_fit_for(self, vehicle: Figure) -> None:
        numbers = self.numbers
        of_creatures = (self.fatigue, self.bennies, self.power_points, self.max_power_points)
        traits = numbers.attributes or numbers.skills or numbers.edges or numbers.parry
        if any(of_creatures) or traits or self.shaken or self.wild or self.card:
            raise Refusal(
                f"{vehicle.name} is a vehicle. You can set its name, side, player, Toughness, "
                "Armor, Size, weapons, Wounds and health."
            )

    def _identity(self, play: Play, figure: Figure) -> None:
        sheet = figure.sheet if self.numbers.edges is None else replace(figure.sheet, edges=())
        figure.sheet = advanced(figure.sheet, self.numbers.onto(sheet), play.rules, self.numbers)
        figure.side = side_named(self.side) if self.side else figure.side
        figure.wild = figure.wild if self.wild is None else self.wild
        if self.player:
            figure.player, figure.lent_to = self.player, None

    def _refit(self, play: Play, vehicle: Figure) -> None:
        if self.wounds == 0:
            vehicle.craft = replace(vehicle.craft, faults=())
        if not vehicle.standing:
            give_up_controls(vehicle)
        refresh_seats(play, vehicle)

    def _points(self, play: Play, figure: Figure) -> None:
        """A figure with no Power Points on record takes those left as its maximum too."""
        left, most = self.power_points, self.max_power_points
        if most is None and left is not None:
            most = figure.sheet.power_points or left
        if most is None:
            return
        figure.sheet = replace(figure.sheet, power_points=most)
        spent = figure.points_spent if left is None else most - left
        figure.points_spent = min(max(spent, 0), most)
        if spent < 0:
            play.note(CorrectionFact.POINTS_CAPPED, figure, number=most, for_gm=True)

    def _state(self, play: Play, figure: Figure) -> None:
        now = play.table.clock
        if self.wounds is not None:
            limit = play.stats(figure).wound_limit
            if self.wounds > limit:
                example = Hint("gm set", who=figure.name, health="incapacitated")
                raise Refusal(f"{figure.name} can carry at most {limit} Wounds.", example)
            figure.wounds = (*figure.wounds, *[Wound(at=now)] * self.wounds)[: self.wounds]
            injury.lift_healed(play, figure)
        if self.fatigue is not None:
            figure.fatigue = (*figure.fatigue, *[Fatigue(at=now)] * self.fatigue)[: self.fatigue]
            if self.fatigue > FATIGUE_LIMIT and figure.standing:
                put_down(play, figure, Health.INCAPACITATED, by_fatigue=True)
            elif self.fatigue <= FATIGUE_LIMIT and figure.down and figure.down.by_fatigue:
                figure.down = None
        if self.health == UP:
            figure.down, figure.queue = None, ()
            figure.fatigue = figure.fatigue[:FATIGUE_LIMIT]
        elif self.health:
            figure.queue = ()
            put_down(play, figure, Health(self.health), figure.down.blow if figure.down else None)
        if self.lift_injury:
            name = pick("injury", self.lift_injury, [each.name for each in figure.injuries])
            last = [each for each in figure.injuries if each.name == name][-1]
            injury.lift(play, figure, lambda each: each is last)
        if self.bennies is not None:
            set_bennies(play, figure, self.bennies)
        figure.shaken = figure.shaken if self.shaken is None else self.shaken and figure.standing
        if self.shaken is False:
            figure.turn = figure.turn.without(Action.RECOVER)


def _rename(play: Play, figure: Figure, name: str) -> None:
    if namesake(play, name) not in (None, figure):
        raise Refusal(f"There is already a figure called {name}.")
    figure.name = name
    make_way(play, [figure])


def _give_card(play: Play, figure: Figure, typed: str) -> None:
    play.require_dealt()
    fight, hand = play.fight, play.table.hand(figure)
    if hand is None:
        raise Refusal(f"{figure.name} is dealt no card.")
    hand.card = next((card for card in cards_called(typed) if card not in in_play(fight)), None)
    if hand.card is None:
        raise Refusal(f"{typed.upper()} is already in play.")
    fight.drawn = list(dict.fromkeys((*fight.drawn, hand.card)))
    fight.joker_drawn |= hand.joker
    fight.joker_seen |= hand.joker and not figure.hidden
    if not fight.acted:
        reorder(play)
