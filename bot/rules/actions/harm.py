"""Damage that an action deals without an attack roll."""

from bot.rules.checks import JOKER, use_up
from bot.rules.damage import hurt
from bot.rules.dice import DamagePlan, Mod, nonzero
from bot.rules.figure import Figure
from bot.rules.hooks import Hook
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
    stats, joker = play.stats(figure), play.holds_joker(figure)
    dice, bonus, hooks = damage.dice, damage.bonus, [Hook.DAMAGE]
    if damage.strength:
        strength = stats.needed_die("strength")
        dice, bonus = (strength.sides, *dice), bonus + strength.bonus
        hooks.append(Hook.MELEE_DAMAGE)
    found = nonzero([*mods, *stats.mods(*hooks), *([JOKER] if joker else [])])
    plan = DamagePlan(dice, bonus, found, raised, stats.has(Hook.CONVICTION))
    hurt(play, victim, plan, Blow(kinds=kinds, joker=joker), figure)
    use_up(figure, found)
