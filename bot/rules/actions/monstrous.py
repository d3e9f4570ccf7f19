"""What only some creatures do: stomping on a crowd, and bursting up from the ground."""

from bot.rules.actions.action_args import ActionArgs
from bot.rules.actions.nearness import underfoot
from bot.rules.attack.reach import require_reach
from bot.rules.basics.roll_plans import TraitRoll, typed_mod
from bot.rules.basics.settings import Edition
from bot.rules.basics.sheet import Damage
from bot.rules.content.hooks import Hook
from bot.rules.damage.action_damage import deal_action_damage
from bot.rules.engine.events import Contested
from bot.rules.engine.play import Play
from bot.rules.rolls.opposed import contest, margin
from bot.rules.rolls.trait_rolls import plan_trait, roll_trait
from bot.rules.state.effect import THIS_TURN, Modifier, Source
from bot.rules.state.figure import Figure
from bot.rules.status.effects import gain, is_from, remove, reveal

MOST_STOMPED = 10
AMBUSH = 2
"""For a success, and as much again for a raise."""


def stomp(play: Play, figure: Figure, args: ActionArgs) -> None:
    """Set one Athletics roll, with no modifier for Scale, against the Agility of each underfoot.

    A vehicle cannot get clear, so only a critical failure misses it.
    """
    foes = args.standing_others(play, figure, MOST_STOMPED)
    if len(foes) == 1:
        require_reach(play, figure, foes[0], "Stomp")
        foes = underfoot(play, figure, foes[0])
    roll = roll_trait(play, figure, args.plan(play, figure, {"athletics": 0}, Hook.ATTACK))
    for foe in foes:
        if not (roll.critical if foe.sheet.vehicle else _gets_clear(play, figure, roll, foe)):
            deal_action_damage(play, figure, foe, Damage(strength=True), heavy=True)


def _gets_clear(play: Play, figure: Figure, roll: TraitRoll, foe: Figure) -> bool:
    dodge = roll_trait(play, foe, plan_trait(play, foe, "agility", Hook.EVADE))
    result = margin(roll, dodge, defender_wins_ties=True)
    play.tell(Contested(play.who(figure), roll, play.who(foe), dodge, result, "Stomp"))
    return result <= 0


def burst_up(play: Play, figure: Figure, args: ActionArgs) -> None:
    """Roll Stealth against a foe's Notice, for a bonus to this turn's attack on it."""
    foe, ability = args.standing_other(play, figure), play.stats(figure).source(Hook.BURROWS)
    reveal(play, figure)
    remove(figure, lambda effect: is_from(effect, Source.AMBUSH))
    plan = plan_trait(play, figure, "stealth", mods=[typed_mod(args.mod or 0)])
    level = min(contest(play, figure, plan, foe, plan_trait(play, foe, "notice"), ability), 2)
    if level <= 0:
        return

    def bonus(on: Hook, against: int | None) -> Modifier:
        amount = AMBUSH * level
        return Modifier(ability, on, amount, Source.AMBUSH, against, span=THIS_TURN, once=True)

    gain(play, figure, bonus(Hook.ATTACK, foe.id))
    if level > 1 or play.book.edition is Edition.EXPLORER:
        gain(play, figure, bonus(Hook.MELEE_DAMAGE, None))
