"""The Chi Edge, which is spent once in a fight: on a reroll, a foe's reroll, or a damage die."""

from enum import Enum, auto

from msgspec.structs import replace

from bot.rules.attack.bodies import bare_handed
from bot.rules.attack.plan import AttackPlan
from bot.rules.basics.roll_plans import DamagePlan, TraitRoll
from bot.rules.content.conditions import Condition
from bot.rules.content.hooks import Hook
from bot.rules.engine.events import Rerolled
from bot.rules.engine.play import Play
from bot.rules.state.figure import Figure
from bot.rules.status.effects import add_own_effect, condition


class ChiFact(Enum):
    SPENT = auto()


def _spends(play: Play, figure: Figure, hook: Hook) -> str:
    """Use up the figure's Chi if it has been ruled to go on this, and give back the Edge's name."""
    if not figure.sheet.edges or figure.has(Condition.CHI_SPENT):
        return ""
    if edge := play.stats(figure).source(hook):
        add_own_effect(play, figure, condition(Condition.CHI_SPENT))
        play.note(ChiFact.SPENT, figure, edge=edge)
    return edge


def after_chi(play: Play, plan: AttackPlan, roll: TraitRoll) -> TraitRoll:
    """The roll to hit that stands: a miss may be made again, or a target may spoil a hit."""
    figure, foes = plan.attacker, [each.target for each in plan.target_plans]
    if not roll.successes:
        again = bool(_spends(play, figure, Hook.SECOND_TRY))
    else:
        again = not plan.wielded.template and any(_spends(play, f, Hook.FOILS) for f in foes)
    if not again:
        return roll
    play.tell(Rerolled(play.who(figure), roll))
    return roll.plan.roll(play.dice(figure, play.key(figure, "chi")))


def with_chi(play: Play, plan: AttackPlan, damage: DamagePlan) -> DamagePlan:
    """The damage of a hit, with Chi's die if it is unarmed."""
    edge = bare_handed(plan.wielded.weapon) and _spends(play, plan.attacker, Hook.CHI_DIE)
    return replace(damage, extra=(*damage.extra, edge)) if edge else damage
