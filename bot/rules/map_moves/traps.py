"""Traps: marking one in secret, coming upon it, and the GM's buttons that settle it."""

from enum import Enum, StrEnum, auto

from msgspec.structs import replace

from bot.rules.actions.party_roll import AskParty
from bot.rules.attack.target_plan import plan_evasion
from bot.rules.basics.hint import Hint
from bot.rules.basics.refusal import Refusal, out_of_date
from bot.rules.basics.settings import Edition
from bot.rules.content.hazards import Hazard
from bot.rules.damage.amounts import read_damage
from bot.rules.damage.resolve import deal_damage
from bot.rules.engine.choice import Choice
from bot.rules.engine.figure_lookup import target
from bot.rules.engine.play import Move, Offer, Play
from bot.rules.engine.view import View
from bot.rules.field.fog import eyes_of
from bot.rules.field.squares import base, gaps
from bot.rules.movement.mapping import named_block, the_field
from bot.rules.recovery.endangering import Danger, Endanger
from bot.rules.rolls.trait_rolls import check
from bot.rules.state.damage_steps import Blow
from bot.rules.state.field import LARGEST_TRAP, MAX_TRAPS, Block, Field, Square
from bot.rules.state.figure import Figure, ids
from bot.rules.state.table import Table


class TrapFact(Enum):
    MARKED = auto()
    COMES_UPON = auto()
    SPRUNG = auto()
    CAUGHT = auto()
    EVADES = auto()


class Trap(StrEnum):
    DARTS = "darts"
    BLADE = "blade"
    PIT = "pit"
    NEEDLE = "needle"


_LABELS = {
    Trap.DARTS: "Darts 2d6",
    Trap.BLADE: "Blade 3d6",
    Trap.PIT: "Pit 24 ft",
    Trap.NEEDLE: "Poison needle",
}
_DAMAGE = {Trap.DARTS: "2d6", Trap.BLADE: "3d6"}
_HAZARDS = {Trap.PIT: Danger(Hazard.FALLING, amount="24 ft"), Trap.NEEDLE: Danger(Hazard.POISON)}
_MOST_OFFERED = 2
"""Traps of one move that get buttons, which must leave room for the turn's own."""


class MarkTrap(Move, frozen=True, tag="MarkTrap"):
    gm_only = True
    private = True
    at: str

    def apply(self, play: Play) -> None:
        field, example = the_field(play), Hint("map mark", what="trap", at="C3:C4")
        block = named_block(field, self.at, example)
        if len(block.squares) > LARGEST_TRAP:
            raise Refusal(f"A trap is limited to {LARGEST_TRAP} squares.", example)
        traps = tuple(dict.fromkeys((*field.traps, block)))
        if len(traps) > MAX_TRAPS:
            raise Refusal(f"A map is limited to {MAX_TRAPS} traps.", example.plus(what="clear"))
        play.table.field = replace(field, traps=traps)
        play.note(TrapFact.MARKED, for_gm=True, block=block.name)


def traps_under(field: Field, figure: Figure) -> list[Block]:
    """Return the marked traps that a figure stands on. They wait only for the party, on foot."""
    if not field.traps or figure.aloft or not eyes_of([figure]):
        return []
    return [each for each in field.traps if gaps(base(figure), each) == (0, 0)]


def notice_traps(play: Play, field: Field, before: Table) -> None:
    """Use up each marked trap that this move has brought one of the party onto."""
    were = {each.id: (each.at, each.aloft) for each in before.present if each.at}
    finders = []
    for figure in play.table.present:
        moved = figure.id in were and were[figure.id] != (figure.at, figure.aloft)
        if moved and (found := traps_under(field, figure)):
            field = replace(field, traps=tuple(t for t in field.traps if t not in found))
            finders.append(figure)
    if finders:
        play.table.field = field
        _come_upon(play, finders)


class ComeUponTrap(Move, frozen=True, tag="ComeUponTrap"):
    """Put a trap where a figure stands."""

    gm_only = True
    figure: int

    def apply(self, play: Play) -> None:
        figure = target(play, (self.figure,))
        if figure.at is None or figure.hidden or not figure.standing:
            raise out_of_date(f"{figure.name} is no longer walking the map", Hint("map show"))
        _come_upon(play, [figure])


def _come_upon(play: Play, figures: list[Figure]) -> None:
    """Tell the table that each of these is at a trap, and ask the GM what comes of it."""
    field = the_field(play)
    at_traps = tuple(dict.fromkeys((*ids(figures), *field.at_traps)))[:MAX_TRAPS]
    play.table.field = replace(field, at_traps=at_traps)
    for figure in figures:
        play.note(TrapFact.COMES_UPON, figure)
    for figure in () if play.table.settings.simple else figures[:_MOST_OFFERED]:
        whose = f": {figure.name}" * (len(figures) > 1)
        play.offers += [
            Offer(Choice.ON_THE_MAP, move, lasting=True, for_gm=True, subject=f"{way}{whose} (GM)")
            for way, move in _ways(play, figure).items()
        ]


def _ways(view: View, figure: Figure) -> dict[str, Move]:
    at = base(figure).first
    disarming = "thievery" if view.book.edition is Edition.SWADE else "lockpicking"
    ways: dict[str, Move] = {
        f"Ask for {trait.title()}": AskAtTrap(figure.id, at, trait)
        for trait in ("notice", disarming)
    }
    return ways | {label: SpringTrap(figure.id, at, trap) for trap, label in _LABELS.items()}


class _AtTrap(Move, frozen=True):
    gm_only = True
    figure: int
    at: Square

    def lapsed(self, view: View) -> bool:
        field, figure = view.table.field, view.table.figure(self.figure)
        if not (field and figure and figure.id in field.at_traps):
            return True
        return figure.at != self.at or figure.hidden or not figure.standing

    def victim(self, play: Play) -> Figure:
        if self.lapsed(play):
            hint = Hint("damage", target="Ana", amount="2d6")
            raise out_of_date("That trap has been sprung or left behind", hint)
        return target(play, (self.figure,))


class AskAtTrap(_AtTrap, frozen=True, tag="AskAtTrap"):
    """Ask the one at the trap for a roll to spot it or to disarm it."""

    trait: str

    def apply(self, play: Play) -> None:
        AskParty(self.trait, who=(self.victim(play).id,)).apply(play)


class SpringTrap(_AtTrap, frozen=True, tag="SpringTrap"):
    trap: Trap

    def apply(self, play: Play) -> None:
        figure, field = self.victim(play), the_field(play)
        others = tuple(id for id in field.at_traps if id != figure.id)
        play.table.field = replace(field, at_traps=others)
        play.note(TrapFact.SPRUNG, what=_LABELS[self.trap])
        plan = plan_evasion(play, figure)
        if check(play, figure, plan, "", TrapFact.CAUGHT, TrapFact.EVADES).successes:
            return
        if self.trap in _DAMAGE:
            deal_damage(play, figure, read_damage(_DAMAGE[self.trap]), Blow())
        else:
            Endanger(replace(_HAZARDS[self.trap], who=(figure.id,))).apply(play)
