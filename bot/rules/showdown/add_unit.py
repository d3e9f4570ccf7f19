"""Bringing a unit to the table."""

from enum import Enum, auto

from msgspec.structs import replace

from bot.rules.basics.hint import Hint
from bot.rules.basics.names import tidy, together
from bot.rules.basics.refusal import Refusal
from bot.rules.basics.sheet import ATTRIBUTES, Damage, Die, Handling, Sheet, Tag, Weapon
from bot.rules.basics.sheet_overrides import Numbers
from bot.rules.engine import figure_lookup
from bot.rules.engine.events import Event, Groups
from bot.rules.engine.play import Move, Play
from bot.rules.figures.joining import Recruit, enlist
from bot.rules.figures.roster import singular
from bot.rules.showdown.cells import form_cells
from bot.rules.showdown.report import Report, report
from bot.rules.showdown.troops import called, disband, enrol, named, tell
from bot.rules.state.figure import Figure
from bot.rules.state.unit import Formation, Unit

MAX_TROOPS = 100

MUSKET = Weapon(
    "Musket",
    Damage((8, 8)),
    range=(10, 20, 40),
    two_hands=True,
    notes="Reload 2",
    handling=Handling((Tag.LONG_ARM,), reload=2),
)
BAYONET = Weapon("Bayonet", Damage((4,), strength=True), handling=Handling((Tag.EDGED,)))
_SKILLS = (
    *("fighting", "shooting", "throwing", "athletics", "climbing", "swimming", "riding"),
    *("notice", "stealth", "guts", "intimidation", "taunt"),
)
USUAL_DIE = Die(6)
ORDINARY = Sheet(
    "Ordinary troops",
    attributes=dict.fromkeys(ATTRIBUTES, USUAL_DIE),
    skills=dict.fromkeys(_SKILLS, USUAL_DIE),
    pace=6,
    parry=5,
    toughness=5,
)


class MusterFact(Enum):
    NO_FIGHT = auto()
    REMOVED = auto()


class Source(Enum):
    """Where a unit's numbers came from."""

    SHEET = auto()
    ORDINARY = auto()
    ALTERED = auto()
    """Ordinary troops, but for what was typed."""


class Mustered(Event, frozen=True):
    report: Report
    source: Source
    figures: str
    new_leader: Source | None
    first_of_its_kind: bool
    """No other unit has its formation, so the table has yet to hear the rules of it."""

    @property
    def subjects(self) -> Groups:
        return [(self.report.who,)]


class AddUnit(Move, frozen=True, tag="AddUnit"):
    gm_only = True
    recruit: Recruit
    formation: Formation | None = None
    bloodthirsty: bool = False
    leader: Recruit | None = None
    """One who is not at the table yet joins on the unit's card."""

    def apply(self, play: Play) -> None:
        name = tidy(self.recruit.name)
        self._require_room(play, name)
        officer = _officer(play, self.leader.name) if self.leader else None
        side = self.recruit.side or (officer.side if officer else None)
        recruit = replace(self.recruit, name=singular(name), side=side, wild=False, sheet_id=None)
        figures = enlist(play, replace(recruit, sheet=self._sheet(), numbers=Numbers()))
        figure_lookup.require_creatures(figures)

        first = figures[0]
        unit = Unit(play.table.new_id(), name, first.card_group, len(figures), self.formation)
        unit.player = first.player
        enrol(play.table, unit, figures)
        for figure in figures:
            figure.quick = self.recruit.sheet is None
        if self.formation is Formation.IRREGULAR:
            form_cells(unit, figures)
        new_leader = None
        if self.leader and not officer:
            officer = _commission(play, self.leader, first)
            new_leader = Source.ORDINARY if officer.quick else Source.SHEET
        unit.leader = officer.id if officer else None

        typed = Source.ORDINARY if recruit.numbers == Numbers() else Source.ALTERED
        listed = together(figure.name for figure in figures)
        source = Source.SHEET if recruit.sheet else typed
        novel = [each.formation for each in play.table.units].count(self.formation) == 1
        play.tell(Mustered(report(play.table, unit), source, listed, new_leader, novel))
        if play.table.fight is None and len(play.table.units) == 1:
            tell(play, MusterFact.NO_FIGHT, unit)

    def _require_room(self, play: Play, name: str) -> None:
        if same := called(play, name):
            example = Hint("unit add", name=f"Second {name}", count=12)
            raise Refusal(f"There is already a unit called {same.name}.", example)
        if not 1 <= (self.recruit.count or 0) <= MAX_TROOPS:
            example = Hint("unit add", name="Redcoats", count=12)
            raise Refusal(f"A unit has from 1 to {MAX_TROOPS} figures.", example)

    def _sheet(self) -> Sheet:
        numbers = self.recruit.numbers
        arms = () if numbers.weapons else (MUSKET, BAYONET)
        sheet = numbers.onto(self.recruit.sheet or replace(ORDINARY, weapons=arms))
        if self.formation and all(each.damage.strength or each.natural for each in sheet.weapons):
            sheet = replace(sheet, weapons=(*sheet.weapons, MUSKET))
        return Numbers(edges=("Bloodthirsty",) * self.bloodthirsty).onto(sheet)


class RemoveUnit(Move, frozen=True, tag="RemoveUnit"):
    gm_only = True
    name: str

    def apply(self, play: Play) -> None:
        unit = named(play, self.name)
        tell(play, MusterFact.REMOVED, unit)
        disband(play, unit)


def _officer(play: Play, name: str) -> Figure | None:
    try:
        return figure_lookup.target(play, name)
    except figure_lookup.NoHero:
        return None


def _commission(play: Play, leader: Recruit, troop: Figure) -> Figure:
    """Enlist a unit's leader as a Wild Card. With no sheet, he is like the troops, with Command."""
    sheet = leader.sheet or Numbers(edges=("Command",)).onto(troop.sheet)
    recruit = replace(leader, sheet=sheet, wild=True, follows=troop.name, hidden=troop.hidden)
    (officer,) = enlist(play, replace(recruit, sheet_id=None))
    officer.quick = leader.sheet is None
    return officer
