"""The table from which a forecast's fights start: a copy, with no map and nobody hidden."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from msgspec.structs import replace

from bot.rules.apply import apply
from bot.rules.attack.memory import forget_bearings
from bot.rules.basics.chance import Fair
from bot.rules.basics.hint import Hint
from bot.rules.basics.names import plain, stem
from bot.rules.basics.refusal import Refusal
from bot.rules.basics.settings import Style
from bot.rules.basics.sheet_overrides import Numbers
from bot.rules.engine.crews import aboard
from bot.rules.engine.play import Play
from bot.rules.engine.view import REFEREE, View
from bot.rules.figures.joining import MAX_CARD_GROUPS, Recruit, enlist
from bot.rules.figures.leaving import dismiss
from bot.rules.figures.roster import singular
from bot.rules.figures.start_and_end import BeginFight, stand_down
from bot.rules.movement.mapping import clear_field
from bot.rules.rolls.bennies import is_hero
from bot.rules.showdown.cells import form_cells
from bot.rules.showdown.troops import standing
from bot.rules.state.figure import FOES, PARTY, Figure, StandingOrders
from bot.rules.state.table import Table
from bot.rules.state.unit import Formation
from bot.rules.tactics.brief import Tactic
from bot.rules.tactics.unused import unused
from bot.rules.turns.rounds import match_hands_to_groups
from bot.sheets.parts.abilities import is_statistic

MOST_FIGURES = 100
_EXAMPLE = Hint("gm forecast", names="4 Goblins (starter)")
_CREWED = "its armor and driving (it stands still, and those aboard use its weapons with no cover)"
_EMPTY = "the whole vehicle (nobody is aboard)"


class TooLarge(Refusal):
    def __init__(self) -> None:
        super().__init__("That fight is too large to forecast in the time allowed. Try fewer foes.")


class Matchup(NamedTuple):
    table: Table
    stamp: int
    """Higher than that of any move that led to the table."""
    tactic: Tactic = Tactic.SHARP
    side: str = PARTY
    """What the real table calls the side that is taken for the party."""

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
        """The foes in the order that a GM would vary them: Extras, and the most numerous, first."""
        foes = self.foes
        return sorted(foes, key=lambda name: (foes[name][0].wild, -len(foes[name])))

    def room_for(self, name: str) -> int:
        """Return the most of a foe that can be played. Each Wild Card needs a card of his own."""
        present, alike = self.table.present, self.foes[name]
        spare = MOST_FIGURES - len(present)
        if alike[0].wild:
            spare = min(spare, MAX_CARD_GROUPS - len({each.card_group for each in present}))
        return len(alike) + spare

    def original_of(self, figure: Figure) -> Figure:
        """Return a figure of one of its fights as it began, or the foe that it is one more of."""
        alike = self.foes.get(stem(figure.name)[0], [figure])
        known = self.table.figure(figure.id)
        return known if known and stem(known.name)[0] == stem(figure.name)[0] else alike[0]

    def uncounted(self) -> dict[str, list[str]]:
        """Return what the fights make nothing of, by whose it is."""
        view, found = View(self.table, REFEREE), dict[str, list[str]]()
        for figure in self.table.present:
            name = stem(figure.name)[0]
            if figure.fights_on and name not in found:
                things = unused(view, figure, self.tactic)
                found[name] = [each for each in things if not is_statistic(each)]
        for vehicle in self.table.vehicles:
            found[vehicle.name] = [_CREWED if aboard(self.table, vehicle) else _EMPTY]
        return {name: things for name, things in found.items() if things}

    def with_counts(self, counts: Mapping[str, int]) -> "Matchup":
        """Return it with so many of each foe. Newcomers are unhurt, and the last go first."""
        play, foes = _play(self.table, self.stamp), self.foes
        for name, count in counts.items():
            if name not in foes:
                raise Refusal(f"{name} is no longer in this fight.", Hint("gm forecast"))
            if len(play.table.present) + count - len(foes[name]) > MOST_FIGURES:
                raise TooLarge
            _recount(play, name, foes[name], count)
        _drop_empty_units(play.table)
        match_hands_to_groups(play)
        return _checked(self._replace(table=play.table, stamp=self.stamp + 1))

    def with_numbers(self, given: Mapping[str, Sequence[Numbers]], newer_than: int) -> "Matchup":
        """Return it with numbers laid over the sheets of those, by name, who were listed for it."""
        table = self.table.copy()
        for figure in (each for each in table.figures if each.id > newer_than):
            for numbers in given.get(stem(figure.name)[0], ()):
                figure.sheet = numbers.onto(figure.sheet)
                figure.unwritten &= not numbers.skills
        return self._replace(table=table)


def _recount(play: Play, name: str, alike: list[Figure], count: int) -> None:
    """Make it so many. A unit's strength follows, so that its morale sees no losses in it."""
    table, model, gone = play.table, alike[0], alike[count:]
    dismiss(play, gone)
    newcomers = []
    if (more := count - len(alike)) > 0:
        recruit = Recruit(name, more, sheet=model.sheet, wild=model.wild, side=model.side)
        newcomers = enlist(play, recruit, None if model.wild else model)
    for figure in newcomers:
        figure.quick, figure.unwritten, figure.unit = model.quick, model.unwritten, model.unit
    for unit in table.units:
        joined, left = (sum(each.unit == unit.id for each in some) for some in (newcomers, gone))
        if change := joined - left:
            unit.strength += change
            if unit.formation is Formation.IRREGULAR:
                form_cells(unit, standing(table, unit))


def matchup_of(
    table: Table, stamp: int, recruits: Sequence[Recruit] = (), tactic: Tactic = Tactic.SHARP
) -> Matchup:
    """Return the fight on the table, or with recruits a new one between them and the party."""
    play = _play(table, stamp)
    table = play.table
    clear_field(play)
    forget_bearings(play)
    table.scene = table.poll = None
    side = _stand_in(table) if all(each.side != PARTY for each in recruits) else PARTY
    for figure in (each for each in table.figures if each.side == side):
        figure.side = PARTY
    if table.settings.style is Style.POST:
        table.settings = replace(table.settings, style=Style.LIVE)
    if table.fight and not recruits:
        fight = table.fight
        fight.halts, fight.stalls, fight.openings, fight.queued = (), (), (), ()
        fight.handover, fight.ending = None, False
    else:
        table = _new_fight(play, recruits)
    for figure in table.figures:
        figure.hidden, figure.orders = False, StandingOrders()
    for vehicle in table.vehicles:
        vehicle.craft = replace(vehicle.craft, mph=0)
    return _checked(Matchup(table, stamp + 1, tactic, side))


def _stand_in(table: Table) -> str:
    """Return the side to take for the party. A battle of units need have none of that name."""
    if not table.units or any(each.side == PARTY for each in table.present):
        return PARTY
    armed = [each for each in table.present if each.fights_on and each.side != FOES]
    return min(armed, key=lambda each: each.run_by is None).side if armed else PARTY


def _new_fight(play: Play, recruits: Sequence[Recruit]) -> Table:
    """Begin a fight. A recruit with no sheet is like the foe of that name on the table, if any."""
    table = play.table
    seen = {plain(stem(f.name)[0]): f for f in reversed(table.figures) if f.side != PARTY}
    heroes = {plain(each.name) for each in table.figures if is_hero(each)}
    models, shown = {}, []
    for each in recruits:
        key = plain(each.name)
        model = seen.get(key) or seen.get(plain(singular(each.name)))
        if model and each.sheet is None and each.side != PARTY:
            models[key] = model
            wild = model.wild if each.wild is None else each.wild
            each = replace(each, sheet=model.sheet, wild=wild)
        # Under a hero's own name, a foe would be taken for the hero.
        rival = key in heroes and each.side == FOES
        shown.append(replace(each, name=f"Enemy {each.name}" if rival else each.name, hidden=False))
    if recruits:
        _keep_only_the_party(play)
    begun = apply(table, BeginFight(tuple(shown)), REFEREE, Fair(seed=0), play.stamp).table
    for figure in (each for each in begun.figures if each.id > table.serial):
        if model := models.get(plain(stem(figure.name)[0])):
            figure.quick, figure.unwritten = model.quick, model.unwritten
    return begun


def _play(table: Table, stamp: int) -> Play:
    return Play(table.copy(), REFEREE, Fair(seed=0), stamp)


def _keep_only_the_party(play: Play) -> None:
    table = play.table
    dismiss(play, [each for each in table.figures if each.side != PARTY])
    _drop_empty_units(table)
    if table.fight:
        stand_down(play)


def _drop_empty_units(table: Table) -> None:
    manned = {each.unit for each in table.figures}
    table.units = [unit for unit in table.units if unit.id in manned]


def _checked(matchup: Matchup) -> Matchup:
    if len(matchup.table.present) > MOST_FIGURES:
        raise TooLarge
    if not any(each.fights_on for each in matchup.party):
        named = Hint("gm forecast", names="Fighter (starter), 4 Goblins (starter)")
        raise Refusal("No hero or ally is standing here. Have them join, or name them too.", named)
    if not matchup.foes:
        if idle := [each.name for each in matchup.table.vehicles if each.side != PARTY]:
            raise Refusal(f"{idle[0]} is a vehicle, and does not fight by itself. Name some foes.")
        raise Refusal("No foe is standing here. Name some, or an encounter.", _EXAMPLE)
    return matchup
