"""The table from which a forecast's fights start: a copy, with no map and nobody hidden."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from msgspec.structs import replace

from bot.rules.apply import apply
from bot.rules.basics.chance import Fair
from bot.rules.basics.hint import Hint
from bot.rules.basics.refusal import Refusal
from bot.rules.basics.settings import Style
from bot.rules.engine.figure_lookup import stem
from bot.rules.engine.play import Play
from bot.rules.engine.view import REFEREE, View
from bot.rules.figures.joining import Recruit, dismiss, enlist
from bot.rules.figures.start_and_end import BeginFight, stand_down
from bot.rules.movement.mapping import clear_field
from bot.rules.state.figure import PARTY, Figure, StandingOrders
from bot.rules.state.table import Table
from bot.rules.tactics import Tactic, unused
from bot.rules.turns.rounds import match_hands_to_groups
from bot.sheets.abilities import is_statistic

MOST_FIGURES = 100
_EXAMPLE = Hint("gm forecast", names="4 Goblins (starter)")


class TooLarge(Refusal):
    def __init__(self) -> None:
        super().__init__("That fight is too large to forecast in the time allowed. Try fewer foes.")


class Matchup(NamedTuple):
    table: Table
    stamp: int
    """Higher than that of any move that led to the table."""
    tactic: Tactic = Tactic.SHARP

    @property
    def party(self) -> list[Figure]:
        return [each for each in self.table.present if each.side == PARTY and not each.dead]

    @property
    def heroes(self) -> list[Figure]:
        return [each for each in self.party if each.wild]

    @property
    def foes(self) -> dict[str, list[Figure]]:
        """Those who still fight against the party, by the name that they share."""
        kinds: dict[str, list[Figure]] = {}
        for figure in self.table.present:
            if figure.side != PARTY and figure.fights_on:
                kinds.setdefault(stem(figure.name)[0], []).append(figure)
        return kinds

    @property
    def variable(self) -> list[str]:
        """The foes whose number can be changed: Extras first, and the most numerous first."""
        foes = {name: all for name, all in self.foes.items() if all[0].unit is None}
        return sorted(foes, key=lambda name: (foes[name][0].wild, -len(foes[name])))

    def uncounted(self) -> dict[str, list[str]]:
        """Return what the fights make nothing of, by whose it is."""
        view, found = View(self.table, REFEREE), dict[str, list[str]]()
        for figure in self.table.present:
            name = stem(figure.name)[0]
            if figure.fights_on and name not in found:
                things = unused(view, figure, self.tactic)
                found[name] = [each for each in things if not is_statistic(each)]
        found |= {each.name: ["its driving and its guns"] for each in self.table.vehicles}
        return {name: things for name, things in found.items() if things}

    def with_counts(self, counts: Mapping[str, int]) -> "Matchup":
        """Return it with so many of each foe. Newcomers are unhurt, and the last go first."""
        play, foes = _play(self.table, self.stamp), self.foes
        for name, count in counts.items():
            if name not in self.variable:
                raise Refusal(f"{name} is no longer in this fight.", Hint("gm forecast"))
            model, more = foes[name][0], count - len(foes[name])
            if len(play.table.present) + more > MOST_FIGURES:
                raise TooLarge
            dismiss(play, foes[name][count:])
            if more > 0:
                recruit = Recruit(name, more, sheet=model.sheet, wild=model.wild, side=model.side)
                for figure in enlist(play, recruit, None if model.wild else model):
                    figure.quick, figure.unwritten = model.quick, model.unwritten
        match_hands_to_groups(play)
        return _checked(self._replace(table=play.table, stamp=self.stamp + 1))


def matchup_of(
    table: Table, stamp: int, recruits: Sequence[Recruit] = (), tactic: Tactic = Tactic.SHARP
) -> Matchup:
    """Return the fight on the table, or with recruits a new one between them and the party."""
    play = _play(table, stamp)
    table = play.table
    clear_field(play)
    table.scene = table.poll = None
    if table.settings.style is Style.POST:
        table.settings = replace(table.settings, style=Style.LIVE)
    if recruits:
        _keep_only_the_party(play)
    if fight := table.fight:
        fight.halts, fight.stalls, fight.openings, fight.queued = (), (), (), ()
        fight.handover, fight.ending = None, False
    else:
        shown = tuple(replace(each, hidden=False) for each in recruits)
        table = apply(table, BeginFight(shown), REFEREE, Fair(seed=0), stamp).table
    for figure in table.figures:
        figure.hidden, figure.orders = False, StandingOrders()
    return _checked(Matchup(table, stamp + 1, tactic))


def _play(table: Table, stamp: int) -> Play:
    return Play(table.copy(), REFEREE, Fair(seed=0), stamp)


def _keep_only_the_party(play: Play) -> None:
    table = play.table
    dismiss(play, [each for each in table.figures if each.side != PARTY])
    manned = {each.unit for each in table.figures}
    table.units = [unit for unit in table.units if unit.id in manned]
    if table.fight:
        stand_down(play)


def _checked(matchup: Matchup) -> Matchup:
    if len(matchup.table.present) > MOST_FIGURES:
        raise TooLarge
    if not any(each.fights_on for each in matchup.party):
        named = Hint("gm forecast", names="Fighter (starter), 4 Goblins (starter)")
        raise Refusal("No hero or ally is standing here. Have them join, or name them too.", named)
    if not matchup.foes:
        raise Refusal("No foe is standing here. Name some, or an encounter.", _EXAMPLE)
    return matchup
