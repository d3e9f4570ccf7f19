"""What happens to units unasked: as a round or a turn begins and ends, and after every move."""

from bot.rules.content.conditions import Condition
from bot.rules.damage.shaken import may_roll, unshake
from bot.rules.engine.choice import Choice
from bot.rules.engine.events import Event, Summary, Who
from bot.rules.engine.play import Offer, Play
from bot.rules.showdown.black_powder import (
    PowderFact,
    awaits_reloading,
    may_reload,
    reload,
    spoil_reloading,
)
from bot.rules.showdown.cohesion import check_cohesion
from bot.rules.showdown.formation import Regroup, gains_by_regrouping
from bot.rules.showdown.guards import count_guards
from bot.rules.showdown.losses import count_losses
from bot.rules.showdown.morale import losses_call_for_morale, roll_morale, roll_recovery
from bot.rules.showdown.prisoners import release
from bot.rules.showdown.surrender import offer_surrender, surrender_if_outnumbered
from bot.rules.showdown.troops import (
    at_liberty,
    broken,
    duties_of,
    pace,
    standing,
    still_up,
    tell,
    troops,
    who_of,
)
from bot.rules.state.figure import Figure, ids
from bot.rules.state.turn import Action
from bot.rules.state.unit import Round, Unit
from bot.rules.status.effects import drop


class Unshook(Summary, frozen=True):
    """A unit's figures who were Shaken by damage have each rolled to recover."""

    who: Who
    ready: int
    slow: int
    """Recovered, at the cost of the turn."""
    shaken: int


class Tallied(Event, frozen=True):
    """A unit after the fight, once its fallen have rolled for their Aftermath."""

    who: Who
    standing: int
    """Those who never fell."""
    scratched: int
    incapacitated: int
    dead: int
    captive: bool


class Routed(Event, frozen=True):
    who: Who
    lost: int
    fled: int


def _units_among(play: Play, figures: list[Figure]) -> list[Unit]:
    present = {figure.unit for figure in at_liberty(figures)}
    return [unit for unit in play.table.units if unit.id in present and not unit.captivity]


def round_begins(play: Play, figures: list[Figure]) -> None:
    for unit in play.table.units:
        unit.round = Round()


def turn_begins(play: Play, card_group: list[Figure]) -> None:
    table = play.table
    for unit in _units_among(play, card_group):
        _unshake_each(play, unit)
        if broken(table, unit) and not unit.round.recovery_rolled:
            roll_recovery(play, unit)
        if may_reload(play, unit):
            tell(play, PowderFact.RELOADS_THIS_TURN, unit, inches=pace(table, unit) / 2)
        if gains_by_regrouping(table, unit) and not broken(table, unit):
            who = who_of(table, unit)
            play.offers.append(
                Offer(Choice.REGROUP, Regroup(unit.name), who, True, who.player is None)
            )


def _unshake_each(play: Play, unit: Unit) -> None:
    shaken = [figure for figure in standing(play.table, unit) if may_roll(play, figure)]
    if not shaken:
        return
    start = len(play.events)
    for figure in shaken:
        unshake(play, figure)
    still = sum(figure.shaken for figure in shaken)
    slow = sum(figure.turn.doing(Action.RECOVER) for figure in shaken)
    ready, told = len(shaken) - still - slow, len(play.events) - start
    play.tell(Unshook(who_of(play.table, unit), ready, slow, still, covers=told))


def turn_ends(play: Play, card_group: list[Figure]) -> None:
    for unit in _units_among(play, card_group):
        fired = Action.FIRING in duties_of(troops(play.table, unit))
        if may_reload(play, unit):
            reload(play, unit)
        elif awaits_reloading(unit) and not (fired or broken(play.table, unit)):
            tell(play, PowderFact.NOT_RELOADED, unit)


def fight_ends(play: Play, figures: list[Figure]) -> None:
    """Tally each unit, free any prisoners, and leave each loaded and at its new strength."""
    table = play.table
    for unit in table.units:
        fallen = [figure for figure in troops(table, unit) if not figure.standing]
        up, dead = len(standing(table, unit)), sum(figure.dead for figure in fallen)
        captive = unit.captivity is not None
        # The Aftermath has been rolled, so those who are up and counted as fallen were scratched.
        scratched = sum(figure.id in unit.fallen for figure in standing(table, unit))
        hurt = len(fallen) - dead
        play.tell(Tallied(who_of(table, unit), up - scratched, scratched, hurt, dead, captive))
        if captive:
            release(play, unit)
        unit.loaded, unit.round, unit.foe, unit.target = True, Round(), None, None
        unit.fallen, unit.strength = ids(fallen), up or unit.strength
    for rout in table.fight.routs if table.fight else ():
        play.tell(Routed(Who(0, rout.name, hidden=rout.hidden), rout.lost, rout.fled))


def move_made(play: Play, figures: list[Figure]) -> None:
    table = play.table
    manned = {figure.unit for figure in table.figures}
    table.units = [unit for unit in table.units if unit.id in manned]
    for unit in list(table.units):
        _keep_true(play, unit)
        feel_losses(play, unit)
    for unit in table.units:
        _drop_stale_plea(play, unit)
        count_guards(play, unit)
    if table.units:
        offer_surrender(play)


def feel_losses(play: Play, unit: Unit) -> None:
    if count_losses(play, unit) and losses_call_for_morale(play, unit):
        roll_morale(play, unit)


def watch_units(play: Play) -> None:
    """Apply what the map shows once everyone has come to rest: surrender, and cohesion."""
    for unit in list(play.table.units):
        surrender_if_outnumbered(play, unit)
        check_cohesion(play, unit)


def _keep_true(play: Play, unit: Unit) -> None:
    """Bring a unit's state into line with its figures'.

    A Benny or the GM may have ended one figure's Shaken, or lifted a surrender.
    """
    for figure in troops(play.table, unit):
        if figure.effects and not figure.shaken:
            drop(figure, Condition.BROKEN)
    if play.table.field:
        spoil_reloading(play, unit)
    unit.retreating &= bool(broken(play.table, unit))
    up = standing(play.table, unit)
    if unit.captivity and up and at_liberty(up) == up:
        release(play, unit)


def _drop_stale_plea(play: Play, unit: Unit) -> None:
    if plea := unit.plea:
        pleading = any(figure.id in plea.troops for figure in broken(play.table, unit))
        if not (pleading and at_liberty(still_up(play.table, plea.captors))):
            unit.plea = None
