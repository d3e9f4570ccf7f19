"""Damage that an action deals without an attack roll."""

from bot.rules.checks import plan_damage_by, use_up
from bot.rules.damage import hurt
from bot.rules.dice import DamagePlan, Mod
from bot.rules.features import ORDINARY, When
from bot.rules.figure import Figure
from bot.rules.play import Play
from bot.rules.sheet import Damage
from bot.rules.steps import Blow


def harm(
    play: Play,
    figure: Figure,
    victim: Figure,
    damage: Damage,
    *mods: Mod,
    kinds: tuple[str, ...] = (),
    raised: bool = False,
) -> None:
    dice, bonus, occasion = damage.dice, damage.bonus, ORDINARY
    if damage.strength:
        strength = play.stats(figure).needed_die("strength")
        dice, bonus = (strength.sides, *dice), bonus + strength.bonus
        occasion = occasion.plus(When.MELEE)
    plan = plan_damage_by(play, figure, victim, DamagePlan(dice, bonus, mods, raised), occasion)
    hurt(play, victim, plan, Blow(kinds=kinds, joker=play.holds_joker(figure)), figure)
    use_up(play, figure, plan.mods)
