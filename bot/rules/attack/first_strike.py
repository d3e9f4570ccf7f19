"""First Strike where no map says who has moved: a foe's first blow shows that it has closed."""

from collections.abc import Iterable, Iterator

from bot.rules.attack.plan import AttackPlan
from bot.rules.content.features import AttackEdge
from bot.rules.engine.play import Play
from bot.rules.field.measuring import on_map
from bot.rules.state.figure import Figure
from bot.rules.state.opening import Opening

MOST_PAIRS = 400


def first_strikes(play: Play, plans: Iterable[AttackPlan]) -> Iterator[Opening]:
    """The openings that these attacks give to foes whom their makers have not yet met."""
    for plan in plans:
        attacker = plan.attacker
        for target_plan in plan.target_plans if plan.wielded.melee else ():
            target = target_plan.target
            if not (_has_it(play, attacker) or _has_it(play, target)):
                continue
            if target.side == attacker.side or on_map(play.table, attacker, target):
                continue
            # Whoever strikes first has closed the distance, so the other has not moved into reach.
            _close_in(play, attacker, target)
            if _close_in(play, target, attacker) and not plan.intent.free:
                yield Opening(target.id, attacker.id, AttackEdge.FIRST_STRIKE, play.stamp)


def _has_it(play: Play, figure: Figure) -> bool:
    return play.stats(figure).technique(AttackEdge.FIRST_STRIKE) is not None


def _close_in(play: Play, figure: Figure, foe: Figure) -> bool:
    """Remember that a figure with First Strike has met a foe, and say whether that is new."""
    fight, pair = play.fight, (figure.id, foe.id)
    if pair in fight.engaged or not _has_it(play, figure):
        return False
    fight.engaged = (*fight.engaged, pair)[-MOST_PAIRS:]
    return True
