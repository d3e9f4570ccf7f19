"""The surrender of broken troops who are outnumbered, and the answer of their captors."""

from collections.abc import Sequence
from enum import Enum, auto

from msgspec.structs import replace

from bot.rules.basics.names import together
from bot.rules.basics.refusal import Refusal
from bot.rules.content.conditions import Condition
from bot.rules.content.hooks import Hook
from bot.rules.engine import figure_lookup
from bot.rules.engine.choice import Choice
from bot.rules.engine.events import Event, Noted, Who
from bot.rules.engine.play import Move, Offer, Play
from bot.rules.engine.view import View
from bot.rules.field.measuring import on_map
from bot.rules.showdown.morale import MoraleFact
from bot.rules.showdown.outnumbering import OUTNUMBERED, Odds, count_heads
from bot.rules.showdown.prisoners import captors_called, capture
from bot.rules.showdown.troops import (
    at_liberty,
    broken,
    in_the_field,
    order,
    standing,
    still_up,
    typical,
    who_are,
    who_of,
)
from bot.rules.state.figure import Figure, ids
from bot.rules.state.unit import MAX_UNITS, Plea, Unit


class SurrenderFact(Enum):
    PLEADS = auto()
    REFUSED = auto()
    COWED = auto()


class HeadsCounted(Event, frozen=True):
    who: Who
    enemies: int
    friends: int
    outnumbered: bool
    most_enemies: int = 0
    """On the map, where some of those counted for have more enemies near than `enemies`."""


def require_broken(play: Play, unit: Unit, count: int | None) -> list[Figure]:
    if unit.captivity:
        raise Refusal(f"Prisoners: {unit.name} surrendered already.", order("show", unit))
    figures = broken(play.table, unit)
    if not figures:
        cause = "Surrender: only troops broken by a failed morale roll give up"
        raise Refusal(f"{cause}, and nobody of {unit.name} is.", order("morale", unit))
    if count is not None and not 0 < count <= len(figures):
        raise Refusal(f"From 1 to {len(figures)} of {unit.name} can surrender.")
    return figures[-count:] if count else figures


def _likeliest_captors(play: Play, unit: Unit, near: Sequence[Figure] = ()) -> list[Figure]:
    """The captors of a unit that surrenders, when none are named.

    They are whoever last attacked it; or the enemy whose turn it is; or the first enemy there is.
    Failing those it is any other unit, for a GM who has not troubled to give them sides.
    On the map they are chosen from those who are `near`.
    """
    table, own = play.table, typical(play.table, unit)
    others = [
        figure
        for figure in at_liberty(table.present)
        if not figure.hidden and (figure.side != own.side or figure.unit not in (None, unit.id))
    ]
    foe = table.figure(unit.foe)
    up = table.fight.up if table.fight else []

    def likelihood(figure: Figure) -> tuple[bool, ...]:
        attacked = foe is not None and figure.card_group == foe.card_group
        enemy, steady = figure.side != own.side, not figure.has(Condition.BROKEN)
        return attacked, enemy, steady, figure.card_group in up, figure.unit is not None

    first = max(near or others, key=likelihood, default=None)
    return [
        each
        for each in others
        if first and (each.card_group, each.unit) == (first.card_group, first.unit)
    ]


def give_up(play: Play, unit: Unit, figures: Sequence[Figure], captors: Sequence[Figure]) -> None:
    """Surrender figures to their captors. The Bloodthirsty are asked, and all others accept."""
    if not any(play.stats(figure).has(Hook.BLOODTHIRSTY) for figure in captors):
        capture(play, unit, figures, captors)
        return
    unit.plea = Plea(ids(figures), ids(captors), play.stamp)
    who = who_are(play.table, captors)
    play.tell(Noted(SurrenderFact.PLEADS, who, who_of(play.table, unit)))
    play.offers += plea_offers(play, unit)


def plea_offers(view: View, unit: Unit) -> list[Offer]:
    if unit.plea is None:
        return []
    who, asked = who_are(view.table, still_up(view.table, unit.plea.captors)), unit.plea.asked
    return [
        Offer(kind, GiveQuarter(unit.name, accept, asked), who, True, who.player is None)
        for kind, accept in ((Choice.ACCEPT_SURRENDER, True), (Choice.REFUSE_SURRENDER, False))
    ]


def _tell_odds(play: Play, unit: Unit, counted: Sequence[Odds]) -> None:
    """Tell the head counts, together for all who have as many friends and the same fate."""
    whole = len(counted) == len(standing(play.table, unit))
    kinds = dict.fromkeys((each.friends, each.hopeless) for each in counted)
    for friends, hopeless in kinds:
        alike = [each for each in counted if (each.friends, each.hopeless) == (friends, hopeless)]
        who, heads = who_of(play.table, unit), [len(each.enemies) for each in alike]
        if len(kinds) > 1 or not whole:
            who = replace(who, name=together(each.figure.name for each in alike))
        play.tell(HeadsCounted(who, min(heads), friends, hopeless, max(heads)))


def _yield_to_numbers(
    play: Play, unit: Unit, lost: Sequence[Odds], captors: Sequence[Figure] | None = None
) -> None:
    near = list({each.id: each for odds in lost for each in odds.enemies}.values())
    figures = [odds.figure for odds in lost]
    give_up(play, unit, figures, captors or _likeliest_captors(play, unit, near))


def surrender_if_outnumbered(play: Play, unit: Unit) -> None:
    """Have those of a broken unit give up whom the map shows to be outnumbered."""
    table = play.table
    if unit.captivity or unit.plea or unit.round.refused:
        return
    figures = [each for each in broken(table, unit) if not each.hidden]
    lost = [odds for odds in count_heads(table, figures) if odds.hopeless] if figures else []
    # Some of a unit become a unit of their own, and wait for the rest if there is no room for one.
    if lost and (len(table.units) < MAX_UNITS or len(lost) == len(standing(table, unit))):
        _tell_odds(play, unit, lost)
        _yield_to_numbers(play, unit, lost)


def may_surrender(view: View, unit: Unit) -> bool:
    return not (unit.captivity or unit.plea) and bool(broken(view.table, unit))


def offer_surrender(play: Play) -> None:
    """Ask the GM about each unit that has just broken or fallen back where no map counts heads."""
    asks = (MoraleFact.MAY_SURRENDER, MoraleFact.RETREATS)
    named = {e.who.name for e in play.events if isinstance(e, Noted) and e.who and e.fact in asks}
    for unit in play.table.units:
        if unit.name in named and may_surrender(play, unit):
            move, who = UnitSurrender(unit.name, outnumbered=True), who_of(play.table, unit)
            play.offers.append(Offer(Choice.SURRENDER, move, replace(who, player=None), True, True))


class UnitSurrender(Move, frozen=True, tag="UnitSurrender"):
    gm_only = True
    name: str
    enemies: int | None = None
    friends: int | None = None
    """Both count the unshaken within 8 inches. The map gives any that is left out."""
    captor: str | None = None
    count: int | None = None
    outnumbered: bool = False
    """The GM's word, in place of the head counts."""

    def lapsed(self, view: View) -> bool:
        units = (each for each in view.table.units if each.name == self.name)
        return self.outnumbered and not any(may_surrender(view, each) for each in units)

    def apply(self, play: Play) -> None:
        unit = in_the_field(play, self.name)
        figures = require_broken(play, unit, self.count)
        if self.outnumbered:
            give_up(play, unit, figures, _likeliest_captors(play, unit))
            return
        enemies, friends = self.enemies, self.friends
        example = order("surrender", unit, enemies=9, friends=4)
        if min(enemies or 0, friends or 0) < 0:
            raise Refusal("A head count cannot be below 0.", example)
        named = captors_called(play, unit, self.captor) if self.captor else None
        if enemies is None or friends is None:
            if not on_map(play.table, *figures):
                cause = 'With no map, give both head counts: the unshaken within 8".'
                raise Refusal(cause, example)
            counted = count_heads(play.table, figures)
            if enemies is None and friends is None:
                _tell_odds(play, unit, counted)
                if lost := [odds for odds in counted if odds.hopeless]:
                    _yield_to_numbers(play, unit, lost, named)
                return
            enemies = max(len(each.enemies) for each in counted) if enemies is None else enemies
            friends = max(each.friends for each in counted) if friends is None else friends
        outnumbered = enemies > OUTNUMBERED * friends
        play.tell(HeadsCounted(who_of(play.table, unit), enemies, friends, outnumbered))
        if outnumbered:
            give_up(play, unit, figures, named or _likeliest_captors(play, unit))


class GiveQuarter(Move, frozen=True, tag="GiveQuarter"):
    """Bloodthirsty captors' answer to a surrender."""

    name: str
    accept: bool
    asked: int | None = None

    def lapsed(self, view: View) -> bool:
        pleas = (unit.plea.asked for unit in view.table.units if unit.plea)
        return self.asked is not None and self.asked not in pleas

    def apply(self, play: Play) -> None:
        unit = in_the_field(play, self.name)
        plea = unit.plea
        if plea is None or self.asked not in (None, plea.asked):
            raise Refusal(f"That surrender of {unit.name} is not on offer.", order("show", unit))
        captors = still_up(play.table, plea.captors)
        figure_lookup.require_command(play, captors[0])
        unit.plea = None
        if self.accept:
            figures = [each for each in broken(play.table, unit) if each.id in plea.troops]
            capture(play, unit, figures, captors)
        else:
            unit.round.refused = True
            who = who_are(play.table, captors)
            play.tell(Noted(SurrenderFact.REFUSED, who, who_of(play.table, unit)))
