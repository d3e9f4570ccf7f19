"""Damage that an action deals without an attack roll."""

from bot.rules.basics.roll_plans import DamagePlan, Mod
from bot.rules.basics.sheet import Damage
from bot.rules.content.features import ORDINARY, When
from bot.rules.damage.resolve import deal_damage
from bot.rules.engine.play import Play
from bot.rules.rolls.damage_rolls import plan_damage_by
from bot.rules.rolls.trait_rolls import use_up
from bot.rules.state.damage_steps import Blow
from bot.rules.state.figure import Figure


def deal_action_damage(
    play: Play,
    figure: Figure,
    victim: Figure,
    damage: Damage,
    *mods: Mod,
    kinds: tuple[str, ...] = (),
    raised: bool = False,
    heavy: bool = False,
) -> None:
    dice, bonus, occasion = damage.dice, damage.bonus, ORDINARY
    if damage.strength:
        strength = play.stats(figure).needed_die("strength")
        dice, bonus = (strength.sides, *dice), bonus + strength.bonus
        occasion = occasion.plus(When.MELEE)
    plan = plan_damage_by(play, figure, victim, DamagePlan(dice, bonus, mods, raised), occasion)
    deal_damage(
        play, victim, plan, Blow(kinds=kinds, heavy=heavy, joker=play.holds_joker(figure)), figure
    )
    use_up(play, figure, plan.mods)
