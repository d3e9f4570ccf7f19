"""The free attacks that melee brings: Counterattack, and the one on a foe who leaves."""

from collections.abc import Iterator

from bot.rules.actions.withdraw import WithdrawFact
from bot.rules.attack.events import Compared, Swung
from bot.rules.attack.reach import within_reach
from bot.rules.content.features import AttackEdge
from bot.rules.engine.events import Noted
from bot.rules.engine.play import Play
from bot.rules.triggers.free_attacks import offer_opening

_MELEE_SKILLS = ("fighting", "riding")
"""A rider's blow is rolled with the lower of the two."""


def answer_blows(play: Play) -> None:
    if not (play.rolls and play.dealt):
        return
    for blow in _blows(play):
        figure = None if blow.successes else play.table.figure(blow.who.id)
        if not (figure and play.stats(figure).technique(AttackEdge.COUNTERATTACK)):
            continue
        foe = play.table.figure(blow.by.id)
        if foe and foe.side != figure.side and within_reach(play, figure, foe):
            offer_opening(play, figure, foe, AttackEdge.COUNTERATTACK)


def answer_withdrawals(play: Play) -> None:
    for event in play.events:
        if isinstance(event, Noted) and event.fact is WithdrawFact.OPEN_TO and event.who:
            leaver = play.table.figure(event.who.id)
            for figure in (play.table.figure(each.id) for each in event.group):
                if figure and leaver:
                    offer_opening(play, figure, leaver, None)


def _blows(play: Play) -> Iterator[Compared]:
    """Each Fighting total that the move set against a Parry."""
    fighting = False
    for event in play.events:
        if isinstance(event, Swung):
            fighting = event.roll.plan.trait in _MELEE_SKILLS
            if fighting and event.only:
                yield event.only
        elif fighting and isinstance(event, Compared):
            yield event
