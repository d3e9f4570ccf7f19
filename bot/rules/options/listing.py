"""Everything that a figure can do now, by id, and the reason wherever it cannot.

Autocomplete and the buttons of a turn are both made from this list.
"""

from collections.abc import Iterable, Iterator
from enum import Enum
from typing import NamedTuple

from bot.rules.actions.catalogue import RULES, Rule
from bot.rules.actions.take_action import TakeAction, why_not_take
from bot.rules.actions.trait_roll import RollTrait
from bot.rules.attack.attack import Attack
from bot.rules.attack.intent import Intent
from bot.rules.attack.weapons import UNARMED, unusable
from bot.rules.basics.refusal import Refusal
from bot.rules.chases import maneuvers
from bot.rules.chases.parties import party_with
from bot.rules.content.conditions import Condition
from bot.rules.damage.shaken import Unshake, why_not_shrug_off, why_not_unshake
from bot.rules.engine.crews import driven_by
from bot.rules.engine.play import Move
from bot.rules.engine.view import View
from bot.rules.movement.running import ChangeGait, Gait, why_not_move
from bot.rules.options.vehicle_options import seat_moves
from bot.rules.powers.casting import CastPower
from bot.rules.powers.heal_command import Treat
from bot.rules.powers.maintaining import DropPower, MaintainPower, cast_by
from bot.rules.powers.points import ChangePoints, can_afford, why_not_pay
from bot.rules.powers.repertoire import known_powers
from bot.rules.powers.saving import recipe
from bot.rules.rolls.bennies import can_pay
from bot.rules.rolls.conviction import SpendConviction
from bot.rules.showdown.intimidation import IntimidateUnit
from bot.rules.showdown.surrender import may_surrender
from bot.rules.showdown.troops import typical
from bot.rules.state.figure import Figure
from bot.rules.state.turn import Action, Cost
from bot.rules.status.action_economy import unfit
from bot.rules.vehicles.driving import RamWithVehicle, why_not_ram

_GAITS = {
    Gait.RUN: "Run",
    Gait.ALL_OUT: "All-Out Move",
    Gait.STAND: "Stand up",
    Gait.PRONE: "Prone",
}


class Kind(Enum):
    ATTACK = "attack"
    POWER = "power"
    ACTION = "action"
    HEALING = "healing"
    MOVEMENT = "movement"
    MANEUVER = "maneuver"
    RECOVERY = "recovery"
    TRAIT = "trait"
    UPKEEP = "upkeep"
    """Conviction, Power Points and running powers."""


class Option(NamedTuple):
    kind: Kind
    id: str
    """Unique within its kind."""
    name: str
    move: Move
    cost: Cost
    why_not: str = ""
    """Empty where nothing that is known before a target is chosen stands in the way."""
    for_groups: bool = False
    rolls: bool = False
    """Whether it makes a roll that takes a modifier."""
    points: int | None = None
    """The Power Points that a power costs on one target, if that is known."""

    @property
    def key(self) -> str:
        """Unique among a figure's options, and short enough for a menu."""
        return f"{self.kind.value} {self.id}"[:100]


def options(view: View, figure: Figure, only: Kind | None = None) -> list[Option]:
    """List the options of every kind, or of `only` one, which is cheaper."""
    makers = {
        (Kind.RECOVERY,): _recovery,
        (Kind.ACTION,): _demands,
        (Kind.ATTACK,): _attacks,
        (Kind.POWER,): _powers,
        (Kind.ACTION, Kind.HEALING, Kind.TRAIT): _actions,
        (Kind.ACTION, Kind.MOVEMENT): _vehicles,
        (Kind.UPKEEP,): _upkeep,
        (Kind.MOVEMENT,): _movement,
        (Kind.MANEUVER,): _maneuvers,
    }
    return [
        option
        for kinds, maker in makers.items()
        if only is None or only in kinds
        for option in maker(view, figure)
        if only in (None, option.kind)
    ]


def listed(view: View, figure: Figure, kind: Kind, id: str) -> list[Move]:
    """Return the move of one option, unless something stands in its way."""
    rules = [rule for rule in RULES if rule.action.value == id] if kind is Kind.ACTION else []
    found = _by_the_rules(view, figure, rules) if rules else options(view, figure, kind)
    return [each.move for each in found if each.id == id and not each.why_not]


def _recovery(view: View, figure: Figure) -> Iterator[Option]:
    who = (figure.id,)
    roll, benny = why_not_unshake(view, figure), why_not_shrug_off(view, figure)
    yield Option(
        Kind.RECOVERY, "unshake", "Unshake", Unshake(who), Cost.NOTHING, roll, for_groups=True
    )
    yield Option(Kind.RECOVERY, "benny", "Benny to act", Unshake(who, True), Cost.NOTHING, benny)


def _demands(view: View, figure: Figure) -> Iterator[Option]:
    """These are listed for each broken unit of the enemy's that everyone can see."""
    for unit in view.table.units:
        troop = typical(view.table, unit) if may_surrender(view, unit) else None
        if troop and troop.side != figure.side and not troop.hidden:
            name, why_not = f"Demand surrender: {unit.name}", unfit(view, figure, physical=False)
            move = IntimidateUnit(figure.name, unit.name, who=(figure.id,))
            yield Option(Kind.ACTION, name.lower(), name, move, Cost.ACTION, why_not, rolls=True)


def _attacks(view: View, figure: Figure) -> Iterator[Option]:
    cannot = unfit(view, figure)
    for name, weapon in {each.title: each for each in (*figure.body.weapons, UNARMED)}.items():
        refusal = unusable(figure, weapon, Intent())
        why_not = cannot or (refusal.cause if refusal else "")
        move = Attack((), (figure.id,), name)
        yield Option(
            Kind.ATTACK, name.lower(), name, move, Cost.ACTION, why_not, for_groups=True, rolls=True
        )


def _powers(view: View, figure: Figure) -> Iterator[Option]:
    cannot, pays = unfit(view, figure, physical=False), not view.table.settings.no_power_points
    for name in known_powers(view, figure):
        move, points = CastPower(name, who=(figure.id,)), None
        try:
            made = recipe(view, figure, move)
            points = made.cost
            name = made.rule.name if made.rule.name.lower() == name.lower() else name
            why_not = cannot or why_not_pay(figure, (points or 0) if pays else 0)
        except Refusal as refusal:
            why_not = refusal.cause
        yield Option(
            Kind.POWER, name.lower(), name, move, Cost.ACTION, why_not, rolls=True, points=points
        )


def _by_the_rules(view: View, figure: Figure, rules: Iterable[Rule]) -> Iterator[Option]:
    for rule in rules:
        if rule.action is Action.DISMOUNT and figure.has(Condition.ABOARD):
            continue
        if rule.only in (None, view.book.edition):
            move, refusal = TakeAction(rule.action, (figure.id,)), why_not_take(view, rule, figure)
            why_not = refusal.cause if refusal else ""
            name = "Multi-action" if rule.action is Action.DECLARE else rule.title
            yield Option(
                Kind.ACTION,
                rule.action.value,
                name,
                move,
                rule.cost,
                why_not,
                for_groups=rule.for_groups,
                rolls="mod" in rule.options,
            )


def _actions(view: View, figure: Figure) -> Iterator[Option]:
    yield from _by_the_rules(view, figure, RULES)
    heal = Treat((), (figure.id,))
    yield Option(
        Kind.HEALING, "heal", "Healing", heal, Cost.ACTION, unfit(view, figure), rolls=True
    )
    roll = RollTrait("notice" if figure.standing else "vigor", (figure.id,))
    why_not = unfit(view, figure) if figure.dead else ""
    yield Option(
        Kind.TRAIT, "roll", "Trait roll", roll, Cost.NOTHING, why_not, for_groups=True, rolls=True
    )


def _vehicles(view: View, figure: Figure) -> Iterator[Option]:
    # In a chase, Ram is among the maneuvers.
    if driven_by(view.table, figure) and not view.table.chase:
        refusal, move = why_not_ram(view, figure), RamWithVehicle((), (figure.id,))
        why_not = refusal.cause if refusal else ""
        yield Option(Kind.ACTION, "ram", "Ram", move, Cost.ACTION, why_not, rolls=True)
    for name, seating in seat_moves(view, figure):
        yield Option(Kind.MOVEMENT, name.lower(), name, seating, Cost.NOTHING)


def _upkeep(view: View, figure: Figure) -> Iterator[Option]:
    """These are listed only for a figure that has the means and the use for them."""
    who, moves = (figure.id,), dict[str, Move]()
    if view.book.conviction and figure.conviction and not figure.has(Condition.CONVICTION):
        moves["Conviction"] = SpendConviction(who)
    spent = figure.points_spent > 0 and not view.table.settings.no_power_points
    if spent and view.book.arcana.points_for_a_benny and can_pay(view, figure):
        moves["Benny for Power Points"] = ChangePoints(who, benny=True)
    for power in cast_by(view, figure):
        if can_afford(figure, power.upkeep) and figure.fights_on:
            moves[f"Maintain {power.name}"] = MaintainPower(power.name, who)
        moves[f"Drop {power.name}"] = DropPower(power.name, who)
    for name, move in moves.items():
        yield Option(Kind.UPKEEP, name.lower(), name, move, Cost.NOTHING)


def _maneuvers(view: View, figure: Figure) -> Iterator[Option]:
    """These are listed in a chase, for whoever leads a party."""
    party = party_with(view, figure) if view.table.chase else None
    if party is None or all(each is not figure for each in party.rollers):
        return
    who = tuple(each.id for each in party.rollers if each is figure or view.actor.commands(each))
    for what, rule in maneuvers.RULES.items():
        for action in (False, True) if "action" in rule.options else (False,):
            refusal = maneuvers.why_not(view, party, what, action=action)
            name = what.title() + " as an action" * action
            yield Option(
                Kind.MANEUVER,
                name.lower(),
                name,
                maneuvers.Maneuver(what, who, action=action),
                Cost.ACTION if action else rule.cost,
                refusal.cause if refusal else "",
                rolls="mod" in rule.options,
            )


def _movement(view: View, figure: Figure) -> Iterator[Option]:
    for gait in Gait:
        move, refusal = ChangeGait(gait, (figure.id,)), why_not_move(view, figure, gait)
        cost = Cost.TURN if gait is Gait.ALL_OUT else Cost.NOTHING
        why_not = refusal.cause if refusal else ""
        yield Option(Kind.MOVEMENT, gait.value, _GAITS[gait], move, cost, why_not, for_groups=True)
