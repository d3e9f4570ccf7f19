"""A unit's fire and its melee: ordinary attacks, all rolled at once and told in sum."""

from collections.abc import Callable, Sequence
from itertools import cycle

from msgspec.structs import replace

from bot.rules.attack import AttackPlan, Intent, Maneuver, plan_attack, read_situation
from bot.rules.attack.situation import MAX_GANG_UP
from bot.rules.attack.strike import Swung, strike
from bot.rules.attack.weapons import UNARMED, Use, take_up
from bot.rules.basics.hint import Hint
from bot.rules.basics.refusal import Refusal
from bot.rules.basics.roll_plans import TraitPlan
from bot.rules.basics.sheet import Weapon
from bot.rules.damage.resolve import require_affordable
from bot.rules.engine.events import Summary, Who
from bot.rules.engine.play import Move, Play
from bot.rules.showdown.black_powder import take_aim
from bot.rules.showdown.troops import (
    assign,
    commanded,
    figures_called,
    free_hands,
    order,
    require_steady,
    show_themselves,
    standing,
    typical,
    unit_of,
    who_are,
    who_of,
)
from bot.rules.state.figure import Figure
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
    idle: int
    """Figures, or an Irregular unit's cells, that could not join in."""
    unspent: int
    """Attacks that found nobody left standing."""
    wild_cards: tuple[int, ...]
    """Those among the targets."""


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
        intent = self._intent(play, unit)
        targets = _targets(play, unit, self.target)
        shooters, idle = take_aim(play, unit, self.cells)
        _exchange(play, unit, shooters, targets, lambda _: intent, idle)

    def _intent(self, play: Play, unit: Unit) -> Intent:
        situation = read_situation(self.situation, play.book.edition)
        if situation.rounds > 1:
            raise Refusal("Showdown has no double taps or three-round bursts.")
        if unit.arms:
            example = order("free", unit, rearm=True)
            raise Refusal(f"Prisoners lose their weapons, and {unit.name} still has none.", example)
        if not (situation.distant or situation.adjacent):
            situation = replace(situation, band=0)
        intent = Intent(self.weapon, situation, self.mod, shots=1)

        troop = typical(play.table, unit)
        armed = any(each.range or not each.damage.strength for each in troop.sheet.weapons)
        wielded = take_up(troop, intent) if armed or self.weapon else None
        if wielded is None or wielded.melee:
            example = order("melee", unit, target=self.target[:60])
            raise Refusal(f"Nobody of {unit.name} has anything to shoot or throw.", example)
        if wielded.template or wielded.use is Use.LAID:
            example = Hint("attack", target=self.target[:60], who=troop.name)
            raise Refusal(
                f"{wielded.weapon.name} covers an area, so each is aimed by itself.", example
            )
        return intent


class UnitMelee(Move, frozen=True, tag="UnitMelee"):
    name: str
    target: str
    count: int | None = None
    """How many of the unit are in reach of the foe; all, unless it is given."""
    against: int | None = None
    """How many of the foe are in their reach."""
    situation: str | None = None
    mod: int = 0
    weapon: str | None = None
    maneuver: Maneuver | None = None

    def apply(self, play: Play) -> None:
        unit = commanded(play, self.name)
        able = free_hands(play, unit)
        fighters = able[: self.count]
        targets = _targets(play, unit, self.target)[: self.against]
        intent = self._intent(play, unit)
        assign(fighters, Action.FIGHTING)

        def ganged_up(crowd: int) -> Intent:
            if intent.situation.gang_up is not None:
                return intent
            bonus = min(crowd - 1, MAX_GANG_UP)
            return replace(intent, situation=replace(intent.situation, gang_up=bonus))

        idle = min(self.count or unit.strength, len(standing(play.table, unit))) - len(fighters)
        _exchange(play, unit, fighters, targets, ganged_up, idle)

    def _intent(self, play: Play, unit: Unit) -> Intent:
        situation = read_situation(self.situation, play.book.edition)
        if situation.distant:
            raise Refusal("Melee has no range.", order("fire", unit, target=self.target[:60]))
        intent = Intent(self.weapon, replace(situation, adjacent=True), self.mod, self.maneuver)
        wielded = take_up(typical(play.table, unit), intent)
        if self.weapon and not wielded.melee:
            example = order("melee", unit, target=self.target[:60], weapon="Str+d4")
            raise Refusal(f"{wielded.weapon.name} is not a melee weapon.", example)
        return intent if wielded.melee else replace(intent, weapon=UNARMED.name)


def _targets(play: Play, unit: Unit, text: str) -> list[Figure]:
    targets = figures_called(play, text)
    if any(figure.unit == unit.id for figure in targets):
        raise Refusal(f"A unit cannot attack itself. Name a target other than {unit.name}.")
    return targets


def _exchange(
    play: Play,
    unit: Unit,
    attackers: Sequence[Figure],
    targets: Sequence[Figure],
    intent_for: Callable[[int], Intent],
    idle: int,
) -> None:
    """Roll each attacker's attack, and tell them in sum.

    Attacks are dealt round the targets like cards, passing over any who has fallen.
    """
    show_themselves(play, unit)
    start, retakes = len(play.events), len(play.retakes)
    struck = who_are(play.table, targets)
    extras = [figure for figure in targets if not figure.wild]
    before = {figure.id: (figure.shaken, len(figure.wounds)) for figure in extras}

    plans: list[AttackPlan] = []
    line = cycle(enumerate(targets))
    for figure in attackers:
        if not any(each.standing for each in targets):
            break
        place, target = next(each for each in line if each[1].standing)
        crowd = len(range(place, len(attackers), len(targets)))
        plans.append(plan_attack(play, figure, [target], intent_for(max(crowd, 1))))
        if len(plans) == 1:
            each_throws = sum(len(each.damage.dice) for each in plans[0].target_plans)
            require_affordable(len(attackers) * each_throws)
        strike(play, plans[-1], in_group=True)

    # One Benny button for each of twenty shots would bury those that matter.
    wild = {figure.id for figure in targets if figure.wild}
    play.retakes[retakes:] = [each for each in play.retakes[retakes:] if each.who.id in wild]
    for foe in filter(None, (unit_of(play.table, figure) for figure in targets)):
        foe.foe = attackers[0].id

    dice = play.events[start:]
    up = [figure for figure in extras if figure.standing]
    summary = Exchanged(
        who=who_of(play.table, unit),
        targets=struck,
        weapon=plans[0].wielded.weapon,
        melee=plans[0].wielded.melee,
        formation=unit.formation,
        roll=plans[0].roll,
        attacks=len(plans),
        hits=sum(isinstance(e, Swung) and bool(e.only and e.only.successes) for e in dice),
        out=len(extras) - len(up),
        shaken=sum(figure.shaken and not before[figure.id][0] for figure in up),
        wounded=sum(len(figure.wounds) > before[figure.id][1] for figure in up),
        idle=idle,
        unspent=len(attackers) - len(plans),
        wild_cards=tuple(wild),
        covers=len(dice),
    )
    play.tell(summary)
