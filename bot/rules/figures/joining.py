"""Figures coming to a table: added by the GM, brought by a player, or claimed."""

from enum import Enum, auto

from msgspec.structs import replace

from bot.rules.basics.hint import Hint
from bot.rules.basics.names import plain, tidy
from bot.rules.basics.record import Value
from bot.rules.basics.refusal import Refusal
from bot.rules.basics.sheet import Sheet
from bot.rules.basics.sheet_overrides import Numbers
from bot.rules.engine.events import Event, Groups, Who
from bot.rules.engine.figure_lookup import several
from bot.rules.engine.numbering import make_way, next_number
from bot.rules.engine.play import Move, Play
from bot.rules.engine.stats import Stats
from bot.rules.engine.view import User
from bot.rules.figures.changes import Noticed, as_last_shown, tell_changes
from bot.rules.figures.recounting import advanced
from bot.rules.figures.transfer import arrived, last_visit
from bot.rules.rolls.bennies import POOL, award, is_hero, set_bennies, starting_bennies
from bot.rules.state.figure import FOES, PARTY, Figure

MAX_FIGURES = 400
MAX_CARD_GROUPS = 36
"""Leaves enough of the 54 cards for Edges that draw several."""
MAX_OWN_FIGURES = 8
_SIDES = dict.fromkeys(("hero", "heroes", "ally", "allies", "players", "pcs"), PARTY)
_SIDES |= dict.fromkeys(("foe", "enemy", "enemies"), FOES)


class JoinFact(Enum):
    CLAIMED = auto()
    RETURNS = auto()
    MOVED = auto()
    LEFT = auto()


class Recruit(Value, frozen=True):
    """A figure or group to bring in. What is None comes from the sheet, or has its usual value."""

    name: str
    count: int | None = None
    numbers: Numbers = Numbers()
    sheet: Sheet | None = None
    sheet_id: int | None = None
    wild: bool | None = None
    player: int | None = None
    side: str | None = None
    follows: str | None = None
    bennies: int | None = None
    hidden: bool = False
    arriving: Figure | None = None
    """A hero's live state, brought from another table."""


class Joined(Event, frozen=True):
    figures: tuple[Who, ...]
    stats: Stats
    """Of the first, whom the others are like."""
    leader: Who | None = None

    @property
    def subjects(self) -> Groups:
        return [self.figures[:1]]


def side_named(text: str) -> str:
    side = tidy(text).lower()
    return _SIDES.get(side, side)


def namesake(play: Play, name: str) -> Figure | None:
    """Return the figure of this name, if the caller may know of it.

    To say that a hidden figure's name is taken would give that figure away.
    """
    return next(
        (f for f in play.table.figures if plain(f.name) == plain(name) and play.actor.sees(f)), None
    )


def require_room(play: Play) -> None:
    if len(play.table.figures) > MAX_FIGURES:
        raise Refusal(f"A table is limited to {MAX_FIGURES} figures.", Hint("fight remove"))
    if len({figure.card_group for figure in play.table.present}) > MAX_CARD_GROUPS:
        raise Refusal(
            f"The deck serves at most {MAX_CARD_GROUPS} cards a round. "
            "Put more figures on one card.",
            Hint("fight add", name="Orc", count=6),
        )


def _typed_onto(play: Play, sheet: Sheet, numbers: Numbers) -> Sheet:
    return advanced(sheet, numbers.onto(sheet), play.rules, numbers)


def _waits_in_fog(play: Play, recruit: Recruit) -> bool:
    """Say whether these are foes with whom the GM stocks a map, for the party to come upon."""
    field = play.table.field
    if not (field and field.fog) or recruit.hidden or recruit.player:
        return False
    if recruit.follows:
        return several(play, recruit.follows)[0].unmet
    vehicle = recruit.sheet and recruit.sheet.vehicle
    return not vehicle and side_named(recruit.side or FOES) != PARTY


def enlist(play: Play, recruit: Recruit, leader: Figure | None = None) -> list[Figure]:
    """Make the figures, without telling. They share the card of a `leader`."""
    table, count = play.table, 1 if recruit.count is None else recruit.count
    if not 1 <= count <= MAX_FIGURES:
        raise Refusal(f"A group has from 1 to {MAX_FIGURES} figures.")
    name = tidy(recruit.name)
    leader = several(play, recruit.follows)[0] if recruit.follows else leader
    player = recruit.player or (leader.player if leader else None)
    sheet = _typed_onto(play, recruit.sheet or Sheet(name), recruit.numbers)
    if sheet.vehicle and (sheet.attributes or sheet.skills):
        raise Refusal(f"{name} is a vehicle, and has no traits. Those are its crew's.")
    wild = sheet.wild_card if recruit.wild is None else recruit.wild
    if sheet.vehicle:
        wild = False
    elif wild is None:
        wild = recruit.player is not None and count == 1 and leader is None
    side = leader.side if leader else FOES if player is None else PARTY

    rivals = [figure for figure in table.figures if recruit.hidden or not figure.hidden]
    first = next_number(rivals, name)
    is_free = all(plain(figure.name) != plain(name) for figure in rivals)
    alone = count == 1 and is_free and (first == 1 or wild)
    names = [name] if alone else _numbered(name, first, count)
    figures: list[Figure] = []
    for each in names:
        number = table.new_id()
        first_of_group = figures[0] if figures and not wild else None
        shares_with = None if sheet.vehicle else leader or first_of_group
        card_group = shares_with.card_group if shares_with else number
        figure = Figure(
            number, each, sheet, card_group, wild, side_named(recruit.side or side), player
        )
        figure.sheet_id = recruit.sheet_id if count == 1 else None
        figure.quick, figure.hidden = recruit.sheet is None, recruit.hidden
        figure.unwritten = not (sheet.attributes or sheet.skills or sheet.vehicle)
        if recruit.arriving:
            figure = _welcomed(play, recruit.arriving, figure)
        figures.append(figure)
    table.figures += figures
    for figure in figures:
        usual = figure.bennies if recruit.arriving else starting_bennies(play, figure)
        set_bennies(play, figure, usual if recruit.bennies is None else recruit.bennies)
    make_way(play, figures)
    require_room(play)
    count_heroes(play)
    return figures


def _welcomed(play: Play, arriving: Figure, figure: Figure) -> Figure:
    return replace(arrived(arriving, figure, play.table.clock), arrived_at=play.stamp)


def _numbered(name: str, first: int, count: int) -> list[str]:
    return [f"{name} {number}" for number in range(first, first + count)]


def count_heroes(play: Play) -> None:
    """Add a Benny to the GM's pool for each hero not yet counted this game night."""
    table = play.table
    heroes = (each for each in table.present if is_hero(each) and not each.dead)
    new = [each.id for each in heroes if each.id not in table.pool_counted]
    if new and not table.settings.hard_choices:
        award(play, POOL, len(new))
    table.pool_counted = (*table.pool_counted, *new)[-MAX_FIGURES:]


def bring(play: Play, recruit: Recruit, *, placed: bool = False) -> None:
    """Add figures. A member of the party who is named again is refitted, not doubled.

    In a fight or a scene, foes wait in the fog only if the GM has `placed` them there.
    """
    known = _known(play, recruit)
    if recruit.arriving:
        play.note(JoinFact.MOVED, hero=recruit.name)
    record = _take_record(play, recruit)
    if known is None:
        unmet = (placed or not play.table.tracked) and _waits_in_fog(play, recruit)
        figures = enlist(play, replace(recruit, hidden=True) if unmet else recruit)
        for figure in figures:
            figure.unmet = unmet
        leader = play.who(several(play, recruit.follows)[0]) if recruit.follows else None
        play.tell(Joined(tuple(map(play.who, figures)), play.stats(figures[0]), leader))
        if record:
            tell_changes(play, record, figures[0], Noticed.RETURN)
        elif recruit.arriving:
            hero = figures[0]
            fresh = arrived(Figure(0, "", hero.sheet, 0), hero, 0)
            fresh = replace(fresh, bennies=starting_bennies(play, fresh))
            tell_changes(play, fresh, hero, Noticed.FIRST_VISIT)
        return

    was, known.last_shown = as_last_shown(known), None
    if recruit.sheet_id not in (None, known.sheet_id) and recruit.sheet:
        known.sheet, known.sheet_id, known.quick = recruit.sheet, recruit.sheet_id, False
    if recruit.arriving:
        figures = play.table.figures
        place = figures.index(known)
        known = figures[place] = _welcomed(play, recruit.arriving, known)
    known.sheet = _typed_onto(play, known.sheet, recruit.numbers)
    claimed = known.player is None and recruit.player is not None
    known.player = recruit.player or known.player
    known.benched = False
    known.unwritten &= not recruit.numbers.skills
    if recruit.bennies is not None:
        set_bennies(play, known, recruit.bennies)
    require_room(play)
    count_heroes(play)
    play.note(JoinFact.CLAIMED if claimed else JoinFact.RETURNS, known)
    if record:
        tell_changes(play, record, known, Noticed.RETURN)
    elif recruit.arriving or not play.actor.gm:
        tell_changes(play, was, known)


def _take_record(play: Play, recruit: Recruit) -> Figure | None:
    """The character as he was when he last left this table."""
    table = play.table
    record = last_visit(table, recruit.sheet_id, recruit.name) if recruit.sheet_id else None
    table.departed = [each for each in table.departed if each is not record]
    return record


def _known(play: Play, recruit: Recruit) -> Figure | None:
    figures = play.table.figures
    for figure in figures:
        if recruit.sheet_id is not None and figure.sheet_id == recruit.sheet_id:
            return figure
    same = namesake(play, recruit.name)
    if same is None or not is_hero(same) or (recruit.count or 1) > 1:
        return None
    if same.player and recruit.player not in (None, same.player):
        raise Refusal(f"Another player's hero is called {same.name}. Choose another name.")
    return same


def unclaimed(figure: Figure) -> bool:
    return is_hero(figure) and figure.player is None and not figure.hidden


def is_namesake(figure: Figure, caller: User) -> bool:
    return unclaimed(figure) and plain(figure.name) == plain(caller.name)


def claim_by_name(play: Play) -> None:
    """Give a player who has no figure the hero that the GM entered under their name."""
    caller = play.actor
    if caller.gm or any(figure.player == caller.user for figure in play.table.figures):
        return
    for figure in play.table.present:
        if is_namesake(figure, caller):
            figure.player = caller.user
            play.note(JoinFact.CLAIMED, figure)


class AddFigures(Move, frozen=True, tag="AddFigures"):
    gm_only = True
    recruit: Recruit

    def apply(self, play: Play) -> None:
        bring(play, self.recruit)


class Join(Move, frozen=True, tag="Join"):
    """A player brings a hero, or claims one that the GM has named."""

    recruit: Recruit

    def apply(self, play: Play) -> None:
        user = play.actor.user
        recruit = replace(self.recruit, player=user, side=PARTY)
        if recruit.sheet and recruit.sheet.vehicle:
            raise Refusal(f"{recruit.name} is a vehicle, which the GM adds.", Hint("fight add"))
        same = namesake(play, recruit.name)
        if same and not is_hero(same):
            raise Refusal(f"{same.name} is already in play, and is not a hero to claim.")
        own = [figure for figure in play.table.figures if figure.player == user and figure.wild]
        if len(own) >= MAX_OWN_FIGURES and not same:
            raise Refusal(f"A player is limited to {MAX_OWN_FIGURES} heroes at one table.")
        bring(play, recruit)
