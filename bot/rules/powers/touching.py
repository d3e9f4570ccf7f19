"""The touch attack that a power needs to reach an unwilling foe."""

from enum import Enum, auto

from msgspec.structs import replace

from bot.rules.attack.intent import Intent
from bot.rules.attack.to_hit import plan_to_hit
from bot.rules.attack.weapons import UNARMED, Use, WeaponInUse
from bot.rules.basics.roll_plans import TARGET, Mod, TraitPlan
from bot.rules.engine.events import Checked
from bot.rules.engine.play import Play
from bot.rules.engine.view import View
from bot.rules.rolls.trait_rolls import roll_trait
from bot.rules.state.figure import Figure

TOUCH = Mod("Touch", 2)


class TouchFact(Enum):
    TOUCHES = auto()
    MISSES = auto()


def plan_touch(view: View, caster: Figure, foe: Figure) -> TraitPlan:
    plan = plan_to_hit(view, caster, WeaponInUse(UNARMED, Use.MELEE, None), foe, Intent(), 1)
    return plan.plus(TOUCH)


def touches(play: Play, caster: Figure, foe: Figure) -> bool:
    """Roll Fighting against Parry, and say whether it hit. The fallen are touched with no roll."""
    if not foe.standing:
        return True
    roll = roll_trait(play, caster, plan_touch(play, caster, foe))
    hit = roll.successes > 0
    if play.who(foe).veiled or foe.hidden:
        # Any other number to beat would be told, and this one is its Parry.
        roll = replace(roll, plan=replace(roll.plan, target=TARGET))
    verdict = TouchFact.TOUCHES if hit else TouchFact.MISSES
    play.tell(Checked(play.who(caster), roll, "Touch attack", verdict))
    return hit
