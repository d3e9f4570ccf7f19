"""The attacks and harmful powers that a figure could use now, each as a `Swing` to be weighed."""

from collections.abc import Iterator
from typing import NamedTuple

from msgspec.structs import replace

from bot.rules.attack.ammunition import is_dry, require_shots
from bot.rules.attack.attack import Attack
from bot.rules.attack.gun_mods import RECOIL
from bot.rules.attack.intent import MANEUVERS, Intent, Maneuver
from bot.rules.attack.situation import BURST, DOUBLE_TAP
from bot.rules.attack.to_hit import skill_for
from bot.rules.attack.weapons import UNARMED, Use, take_up
from bot.rules.basics.refusal import Refusal
from bot.rules.basics.sheet import Damage, Die, Tag, Weapon
from bot.rules.basics.templates import HEAD_COUNTS
from bot.rules.content.conditions import Condition
from bot.rules.content.features import AttackEdge
from bot.rules.content.hooks import Hook
from bot.rules.content.power_rules import PowerRule
from bot.rules.engine.view import View
from bot.rules.options.listing import Kind, options
from bot.rules.powers.arcane_skills import arcane_skill
from bot.rules.powers.casting import CastPower
from bot.rules.powers.points import can_afford
from bot.rules.powers.saving import recipe
from bot.rules.state.figure import Figure
from bot.rules.tactics.worth import Swing

_UNSKILLED, _USUAL_DIE = Die(4, -2), Die(6)
_MOST_SHOTS = 3
_SWEPT = 2
"""Without a map, the foes that are taken to be within a Sweep."""
_BURSTS = {Tag.DOUBLE_TAP: (DOUBLE_TAP, "double tap"), Tag.BURST: (BURST, "three-round burst")}


class Arm(NamedTuple):
    """A way to do harm, with its target still to be chosen."""

    move: Attack | CastPower
    swing: Swing
    blows: int = 1
    """The chances to hit that it gives, which can go to different foes."""
    area: bool = False
    """Whether each of those must."""
    points: int = 0


def expendable(weapon: Weapon) -> bool:
    """Whether it is used up. A sheet may give no number, so tactics leave these to people."""
    return weapon.has(Tag.GRENADE) or weapon.has(Tag.MINE) or weapon.handling.supply > 0


def weapons(view: View, figure: Figure, *, sharp: bool) -> Iterator[Arm]:
    """Yield the plain attack with each weapon, and with `sharp` its other manners too."""
    if figure.quick and not figure.body.weapons:
        # Its weapon is unknown rather than absent, so the rules will ask for it.
        yield Arm(Attack((), (figure.id,)), _swing(view, figure, "fighting", UNARMED.damage))
        return
    held = {each.title: each for each in (*figure.body.weapons, UNARMED)}
    disarmed = figure.has(Condition.DISARMED)
    for option in options(view, figure, Kind.ATTACK):
        weapon, move = held[option.name], option.move
        in_hand = not (disarmed and weapon.title == figure.wielding and weapon is not UNARMED)
        if option.why_not or not in_hand or expendable(weapon) or is_dry(figure, weapon):
            continue
        assert isinstance(move, Attack)
        wielded = take_up(figure, Intent(option.name))
        swing = _swing(view, figure, skill_for(view, figure, wielded), weapon.damage)
        swing = swing._replace(ap=weapon.ap, to_hit=swing.to_hit + weapon.to_hit)
        if wielded.template:
            yield Arm(move, swing, HEAD_COUNTS[wielded.template] if sharp else 1, area=True)
            continue
        yield Arm(move, swing)
        if sharp and wielded.melee:
            yield from _with_edges(view, figure, move, swing)
        elif sharp and wielded.use is Use.SHOT:
            yield from _ways_to_fire(view, figure, weapon, move, swing)


def lasts_for_two(view: View, figure: Figure, arm: Arm) -> bool:
    """Say whether it is a weapon that would need no reloading between two attacks."""
    if not (isinstance(arm.move, Attack) and arm.move.weapon):
        return False
    try:
        require_shots(view.table, figure, take_up(figure, Intent(arm.move.weapon)).weapon, 2)
    except Refusal:
        return False
    return True


def gone_wild(arm: Arm) -> Arm:
    trade = MANEUVERS[Maneuver.WILD]
    assert isinstance(arm.move, Attack)
    move = replace(arm.move, maneuver=Maneuver.WILD)
    return arm._replace(move=move, swing=arm.swing.plus(trade.to_hit, trade.damage))


def _with_edges(view: View, figure: Figure, move: Attack, swing: Swing) -> Iterator[Arm]:
    stats = view.stats(figure)
    for edge in (AttackEdge.FRENZY, AttackEdge.SWEEP):
        if use := stats.technique(edge):
            price = sum(each.amount for each in use.bonus if each.plain and each.amount < 0)
            sweeps = edge is AttackEdge.SWEEP
            blows = _SWEPT if sweeps else 1 + use.dice
            yield Arm(replace(move, edge=edge), swing.plus(price), blows, area=sweeps)


def _ways_to_fire(
    view: View, figure: Figure, weapon: Weapon, move: Attack, swing: Swing
) -> Iterator[Arm]:
    if weapon.rof > 1:
        shots = min(weapon.rof, _MOST_SHOTS)
        steady = weapon.has(Tag.BRACED) or view.stats(figure).has(Hook.NO_RECOIL)
        yield Arm(replace(move, shots=shots), swing.plus(0 if steady else RECOIL.amount), shots)
    for tag, (rounds, item) in _BURSTS.items():
        if weapon.has(tag):
            bonus = view.book.guns.bursts[rounds]
            yield Arm(replace(move, situation=item), swing.plus(bonus, bonus))


def powers(view: View, figure: Figure) -> Iterator[tuple[CastPower, PowerRule, int]]:
    """Yield each power that is on its sheet and that it can pay for, with its cost."""
    if not (figure.sheet.powers or figure.sheet.castings):
        return
    for option in options(view, figure, Kind.POWER):
        if not option.why_not and option.points is not None:
            assert isinstance(option.move, CastPower)
            yield option.move, recipe(view, figure, option.move).rule, option.points


def spells(view: View, figure: Figure, move: CastPower, rule: PowerRule, cost: int) -> list[Arm]:
    """Return the ways to attack with a power."""
    if rule.attack is None:
        return []
    try:
        skill = arcane_skill(figure, None)
    except Refusal:
        return []
    swing = _swing(view, figure, skill, rule.attack.rolled)._replace(ap=rule.attack.ap)
    if rule.template:
        return [Arm(move, swing, HEAD_COUNTS[rule.template], True, cost)]
    return [
        Arm(replace(move, bolts=bolts) if bolts > 1 else move, swing, bolts, points=cost * bolts)
        for bolts in range(1, rule.attack.bolts + 1)
        if can_afford(figure, cost * bolts)
    ]


def _swing(view: View, figure: Figure, skill: str, damage: Damage) -> Swing:
    stats = view.stats(figure)
    die = stats.die(skill) or (_USUAL_DIE if figure.unwritten else _UNSKILLED)
    dice, bonus = damage.dice, damage.bonus
    if damage.strength:
        strength = stats.die("strength") or _USUAL_DIE
        dice, bonus = (strength.sides, *dice), bonus + strength.bonus
    to_hit = die.bonus - len(figure.wounds) + figure.turn.penalty
    return Swing(die.sides, figure.wild, to_hit, skill == "fighting", dice, bonus)
