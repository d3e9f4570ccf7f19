"""A unit's fire and its melee: ordinary attacks, all rolled at once and told in sum."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from itertools import cycle

from msgspec.structs import replace

from bot.rules.attack.events import comparisons
from bot.rules.attack.intent import Intent, Maneuver
from bot.rules.attack.memory import remember_exchange
from bot.rules.attack.pairing import by_nearness, can_get_at
from bot.rules.attack.plan import AttackPlan, plan_attack
from bot.rules.attack.reach import reach_of
from bot.rules.attack.situation import MAX_GANG_UP, Situation, read_situation
from bot.rules.attack.strike import strike
from bot.rules.attack.weapons import UNARMED, Use, take_up
from bot.rules.basics.hint import Hint
from bot.rules.basics.refusal import Refusal
from bot.rules.basics.roll_plans import TraitPlan
from bot.rules.basics.sheet import Weapon
from bot.rules.content.features import AttackEdge
from bot.rules.damage.resolve import Damaged, Struck, require_affordable
from bot.rules.engine.events import Event, Summary, Who
from bot.rules.engine.objections import Objection, raise_unless_overruled
from bot.rules.engine.play import Move, Play
from bot.rules.engine.view import View
from bot.rules.field.measuring import adjacent, on_map, work_of_a_look
from bot.rules.showdown.black_powder import take_aim
from bot.rules.showdown.idle import Idle, why_unable
from bot.rules.showdown.troops import (
    assign,
    commanded,
    figures_called,
    free_hands,
    order,
    require_steady,
    show_themselves,
    standing,
    troops,
    typical,
    unit_of,
    who_are,
    who_of,
    whole_forces,
)
from bot.rules.state.figure import Figure, ids
from bot.rules.state.turn import Action
from bot.rules.state.unit import Formation, Unit


class Exchanged(Summary, frozen=True):
    """What a unit's shots or blows came to. Only Extras are counted as `out` or `shaken`."""

    who: Who
    targets: Who
    weapon: Weapon
    melee: bool
    formation: Formation | None
    roll: TraitPlan | None
    """The first attack's, whom the others are like."""
    attacks: int
    hits: int
    out: int
    shaken: int
    wounded: int
    idle: tuple[Idle, ...]
    """A cause for each figure, or each of an Irregular unit's cells, that could not join in."""
    unspent: int
    """Attacks that found nobody left standing."""
    told_in_full: frozenset[int]
    """The Wild Cards and vehicles among the targets that came to harm."""
    measured: tuple[TraitPlan, ...] = ()
    """Each attack's roll, where the map has given each its own modifiers."""
    inches: tuple[int, ...] = ()
    """The distance of each shot that the map measured."""
    frenzy: bool = False


_Open = Callable[[Figure, Figure], bool]
"""Says whether an attacker can get at a target."""
_MOST_TRIED, _MOST_LOOKS = 16, 640
"""An attacker looks for a target among so many of the nearest, and a whole unit so many times."""


class UnitFire(Move, frozen=True, tag="UnitFire"):
    name: str
    target: str
    situation: str | None = None
    mod: int = 0
    weapon: str | None = None
    cells: str | None = None

    def apply(self, play: Play) -> None:
        unit = commanded(play, self.name)
        require_steady(play, unit)
        blind, measured = self._intents(play, unit)
        targets = _targets(play, unit, self.target)

        def is_open(figure: Figure, target: Figure) -> bool:
            return can_get_at(play, figure, target, measured)

        def intent_for(figure: Figure, target: Figure, crowd: int) -> Intent:
            return measured if on_map(play.table, figure, target) else blind

        shooters, idle = take_aim(
            play, unit, self.cells, lambda figure: _nearest_open(unit, figure, targets, is_open)
        )
        if field := on_map(play.table, *shooters):
            play.count(len(shooters) * work_of_a_look(field))
        _exchange(play, unit, shooters, targets, intent_for, is_open, idle)

    def _intents(self, play: Play, unit: Unit) -> tuple[Intent, Intent]:
        """The shot at short range unless another is given, and the shot for the map to measure."""
        situation = read_situation(self.situation, play.book.edition)
        if situation.rounds > 1:
            raise Refusal("Showdown has no double taps or three-round bursts.")
        if unit.arms:
            example = order("free", unit, rearm=True)
            raise Refusal(f"Prisoners lose their weapons, and {unit.name} still has none.", example)
        given = situation.distant or situation.adjacent
        intent = Intent(
            self.weapon, situation if given else replace(situation, band=0), self.mod, shots=1
        )

        troop = typical(play.table, unit)
        wielded = take_up(troop, intent) if self.weapon or _can_shoot(troop) else None
        if wielded is None or wielded.melee:
            example = order("melee", unit, target=self.target[:60])
            raise Refusal(f"Nobody of {unit.name} has anything to shoot or throw.", example)
        if wielded.template or wielded.use is Use.LAID:
            example = Hint("attack", target=self.target[:60], who=troop.name)
            raise Refusal(
                f"{wielded.weapon.name} covers an area, so each is aimed by itself.", example
            )
        situation = replace(situation, thrown=wielded.use is Use.THROWN)
        return intent, replace(intent, weapon=wielded.weapon.name, situation=situation)


class UnitMelee(Move, frozen=True, tag="UnitMelee"):
    name: str
    target: str
    count: int | None = None
    """How many of the unit are in reach of the foe. Left out, it is all, or as the map says."""
    against: int | None = None
    """How many of the foe are in their reach."""
    situation: str | None = None
    mod: int = 0
    weapon: str | None = None
    maneuver: Maneuver | None = None
    frenzy: bool = False

    def apply(self, play: Play) -> None:
        unit = commanded(play, self.name)
        able = free_hands(play, unit)
        targets = _targets(play, unit, self.target)[: self.against]
        intent = self._intent(play, unit)
        typed = (
            self.count or self.against or read_situation(self.situation, play.book.edition).adjacent
        )
        field = None if typed else play.table.field

        def is_open(figure: Figure, target: Figure) -> bool:
            if not (field and figure.at and target.at):
                return True
            return adjacent(
                field, figure, target, reach_of(play, figure, take_up(figure, intent).weapon)
            )

        fighters = [
            each for each in able[: self.count] if _nearest_open(unit, each, targets, is_open)
        ]
        if not fighters:
            cause = f"Nobody of {unit.name} is within reach of {who_are(play.table, targets).name}."
            raise_unless_overruled(play, Objection(cause, order("move", unit, to=self.target[:60])))
            fighters, field = able, None
        idle = self._left_out(play, unit, fighters)
        assign(fighters, Action.FIGHTING)

        def ganged_up(figure: Figure, target: Figure, crowd: int) -> Intent:
            if intent.situation.gang_up is not None or (field and figure.at and target.at):
                return intent
            bonus = min(crowd - 1, MAX_GANG_UP)
            return replace(intent, situation=replace(intent.situation, gang_up=bonus))

        _exchange(play, unit, fighters, targets, ganged_up, is_open, idle)

    def _left_out(self, view: View, unit: Unit, fighters: Sequence[Figure]) -> list[Idle]:
        """Return a cause for each who was meant to fight, and does not."""
        fighting = ids(fighters)
        others = (each for each in standing(view.table, unit) if each.id not in fighting)
        causes = [why_unable(view, each) or Idle.OUT_OF_REACH for each in others]
        return causes[: self.count and self.count - len(fighters)]

    def weapon_of(self, play: Play, unit: Unit) -> Weapon:
        return take_up(typical(play.table, unit), self._intent(play, unit)).weapon

    def _intent(self, play: Play, unit: Unit) -> Intent:
        situation = read_situation(self.situation, play.book.edition)
        if situation.distant:
            raise Refusal("Melee has no range.", order("fire", unit, target=self.target[:60]))
        intent = Intent(self.weapon, replace(situation, adjacent=True), self.mod, self.maneuver)
        intent = replace(intent, edge=AttackEdge.FRENZY) if self.frenzy else intent
        wielded = take_up(typical(play.table, unit), intent)
        if self.weapon and not wielded.melee:
            example = order("melee", unit, target=self.target[:60], weapon="Str+d4")
            raise Refusal(f"{wielded.weapon.name} is not a melee weapon.", example)
        return intent if wielded.melee else replace(intent, weapon=UNARMED.name)


def _can_shoot(troop: Figure) -> bool:
    return any(
        each.range or not (each.damage.strength or each.natural) for each in troop.sheet.weapons
    )


def gun_of(view: View, unit: Unit) -> Weapon | None:
    """Return what the unit fires or throws when the order names no weapon, if it can obey."""
    troop = typical(view.table, unit)
    with suppress(Refusal):
        wielded = take_up(troop, Intent(situation=Situation(band=0), shots=1))
        if _can_shoot(troop) and wielded.use in (Use.SHOT, Use.THROWN) and not wielded.template:
            return wielded.weapon
    return None


def _targets(play: Play, unit: Unit, text: str) -> list[Figure]:
    targets = figures_called(play, text, vehicles=True)
    if any(figure.unit == unit.id for figure in targets):
        raise Refusal(f"A unit cannot attack itself. Name a target other than {unit.name}.")
    return targets


def _nearest_open(
    unit: Unit, figure: Figure, targets: Sequence[Figure], is_open: _Open
) -> Figure | None:
    if figure.at is None:
        return targets[0]
    most = min(_MOST_TRIED, _MOST_LOOKS // max(unit.strength, 1) + 1)
    near = by_nearness(figure, (each for each in targets if each.standing))[:most]
    return next((each for each in near if is_open(figure, each)), None)


def harmed_by(event: Event) -> int | None:
    """The figure that an event harms, or may yet harm once its earlier hits are settled."""
    if isinstance(event, Struck) and event.impact.shakes:
        return event.who.id
    return event.who.id if isinstance(event, Damaged) and event.queued else None


def _exchange(
    play: Play,
    unit: Unit,
    attackers: Sequence[Figure],
    targets: Sequence[Figure],
    intent_for: Callable[[Figure, Figure, int], Intent],
    is_open: _Open,
    idle: Sequence[Idle],
) -> None:
    """Roll each attacker's attack, and tell them in sum.

    Attacks are dealt round the targets like cards, passing over any who has fallen. On the map,
    one who cannot get at the target dealt to him takes the nearest that he can.
    """
    show_themselves(play, unit)
    start, retakes = len(play.events), len(play.retakes)
    struck = who_are(play.table, targets)
    wild = {figure.id for figure in targets if figure.wild or figure.sheet.vehicle}
    extras = [figure for figure in targets if figure.id not in wild]
    before = {figure.id: (figure.shaken, len(figure.wounds)) for figure in extras}

    plans: list[AttackPlan] = []
    line = cycle(enumerate(targets))
    for figure in attackers:
        if not any(each.standing for each in targets):
            break
        place, target = next(each for each in line if each[1].standing)
        if not is_open(figure, target):
            other = _nearest_open(unit, figure, targets, is_open)
            if other is None and plans:
                continue
            target = other or by_nearness(figure, targets)[0]
        crowd = max(len(range(place, len(attackers), len(targets))), 1)
        plans.append(plan_attack(play, figure, [target], intent_for(figure, target, crowd)))
        if len(plans) == 1:
            each_throws = sum(len(each.damage.dice) for each in plans[0].target_plans)
            require_affordable(len(attackers) * each_throws)
        strike(play, plans[-1], in_group=True)

    remember_exchange(play, troops(play.table, unit), whole_forces(play.table, targets), plans)
    # One Benny button for each of twenty shots would bury those that matter.
    play.retakes[retakes:] = [each for each in play.retakes[retakes:] if each.who.id in wild]
    for foe in filter(None, (unit_of(play.table, figure) for figure in targets)):
        foe.foe = attackers[0].id
    unit.target = next((each for each in targets if each.standing), targets[0]).id

    dice = play.events[start:]
    up = [figure for figure in extras if figure.standing]
    situations = [plan.intent.situation for plan in plans]
    summary = Exchanged(
        who=who_of(play.table, unit),
        targets=struck,
        weapon=plans[0].wielded.weapon,
        melee=plans[0].wielded.melee,
        formation=unit.formation,
        roll=plans[0].roll,
        attacks=sum(len(plan.target_plans) for plan in plans),
        hits=sum(each.successes > 0 for each in comparisons(dice)),
        out=len(extras) - len(up),
        shaken=sum(figure.shaken and not before[figure.id][0] for figure in up),
        wounded=sum(len(figure.wounds) > before[figure.id][1] for figure in up),
        idle=tuple(idle),
        unspent=len(attackers) - len(plans),
        told_in_full=frozenset(id for id in map(harmed_by, dice) if id in wild),
        measured=tuple(p.roll for p in plans if p.roll and on_map(play.table, p.attacker)),
        inches=tuple(at.inches for at in situations if at.measured and at.inches),
        frenzy=plans[0].intent.edge is AttackEdge.FRENZY,
        covers=len(dice),
    )
    play.tell(summary)
