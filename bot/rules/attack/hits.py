"""One hit: whom it falls on, its damage, and what it carries."""

from collections.abc import Sequence

from msgspec.structs import replace

from bot.rules.attack.chi import with_chi
from bot.rules.attack.disarming import strike_arm, strike_weapon
from bot.rules.attack.events import AttackFact
from bot.rules.attack.fanatics import FanaticFact, fanatic_for
from bot.rules.attack.intent import Called
from bot.rules.attack.plan import AttackPlan, plan_latecomer
from bot.rules.attack.target_plan import TargetPlan
from bot.rules.basics.settings import Edition
from bot.rules.basics.sheet import Damage, Tag
from bot.rules.damage.down import finished
from bot.rules.damage.resolve import deal_damage, require_affordable
from bot.rules.damage.toughness import is_unhurt_at
from bot.rules.engine.missing import MissingNumber
from bot.rules.engine.play import Play
from bot.rules.hazards.fire import ignite, quench
from bot.rules.hazards.menaces import venoms_of
from bot.rules.rolls.trait_rolls import use_up
from bot.rules.state.figure import Figure
from bot.rules.state.venom import Bane, Exposure, Venom

STUNNING_RAISE = -2


def hit(play: Play, plan: AttackPlan, target_plan: TargetPlan, level: int, *, first: bool) -> None:
    figure, target = plan.attacker, target_plan.target
    if target.down and finished(play, target):
        play.note(AttackFact.ALREADY_OUT, target)
        return
    meant = target
    if play.table.settings.fanatics and not plan.wielded.template:
        plan, target_plan = _shielded(play, plan, target_plan)
        target = target_plan.target
    tags = plan.wielded.weapon.handling.tags
    if tags and Tag.STUNS in tags:
        if not target.sheet.vehicle:
            target.exposures += (Exposure(Venom(Bane.STUN, STUNNING_RAISE * (level > 1))),)
        if plan.wielded.weapon.damage == Damage():
            return
    damage = with_chi(play, plan, plan.damage(target_plan, level, first=first))
    called = plan.intent.called_shot
    if first and called.damage and is_unhurt_at(play, target, called.location):
        play.note(AttackFact.NO_VITALS, target)
    blow, wielded = target_plan.blow, plan.wielded
    if venoms := venoms_of(play, figure, wielded.weapon, melee=wielded.melee):
        blow = replace(blow, venoms=venoms)
    disarms = plan.intent.called is Called.DISARM
    if disarms and play.book.edition is Edition.SWADE:
        strike_weapon(play, figure, target, damage)
        return
    deal_damage(play, target, damage, blow, figure, meant=meant)
    if disarms:
        strike_arm(play, target)
    use_up(play, figure, (*damage.mods, *filter(None, [damage.doubler])))

    tinder = plan.intent.situation.tinder
    if tinder or (tags and Tag.SETS_ALIGHT in tags):
        ignite(play, target, tinder)
    elif "water" in target_plan.blow.kinds:
        quench(play, target)


def _shielded(play: Play, plan: AttackPlan, aimed: TargetPlan) -> tuple[AttackPlan, TargetPlan]:
    """The attack as it falls on a henchman who steps in, with no called shot; or else as it was."""
    henchman = fanatic_for(play, aimed.target)
    if henchman is None:
        return plan, aimed
    play.note(FanaticFact.STEPS_IN, henchman, aimed.target)
    plan = plan.astray()
    return plan, plan_latecomer(play, plan, henchman)


def latecomers(play: Play, plan: AttackPlan, figures: Sequence[Figure]) -> list[TargetPlan]:
    """Plan for those whom the attack turns out to find. A number that one lacks stops nothing."""
    planned = []
    for figure in figures:
        try:
            planned.append(plan_latecomer(play, plan, figure))
        except MissingNumber:
            play.note(AttackFact.NO_NUMBERS, figure)
    if planned:
        require_affordable(sum(len(each.damage.dice) for each in planned))
    return planned
