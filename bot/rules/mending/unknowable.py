"""Bonuses whose condition only a person can judge, and whether one would change an outcome."""

from collections.abc import Collection, Iterator
from copy import deepcopy
from typing import NamedTuple

from bot.rules.actions.party_roll import Polled
from bot.rules.attack.events import Compared, Swung
from bot.rules.basics.names import plain
from bot.rules.basics.refusal import Refusal
from bot.rules.basics.roll_plans import successes
from bot.rules.damage.resolve import Struck
from bot.rules.engine.bonuses import Unknowable
from bot.rules.engine.events import Checked, Contested, Event, Noted, Who
from bot.rules.engine.play import Play
from bot.rules.engine.tape import roller_of
from bot.rules.mending.course import Step, retrace
from bot.rules.turns.prompts import Asked, TurnCame

MOST_TRIALS = 6
MOST_TRIAL_WORK = 4000
"""`Play.work` of all the times that one move is tried again."""
_RAISE_TO_HIT = 2
"""An attack gains nothing from a second raise."""


class Claim(NamedTuple):
    """An unknowable bonus, with the figures of one move that have it."""

    bonus: Unknowable
    bearers: tuple[Who, ...]

    def answers_to(self, typed: str) -> bool:
        bonus = self.bonus
        return plain(typed) in map(plain, (bonus.name, bonus.cause, bonus.ask))

    def is_granted(self, play: Play) -> bool:
        granted = play.tape.granted.get(self.bonus.name, ())
        return all(who.id in granted for who in self.bearers)


class WouldChange(Event, frozen=True):
    """These bonuses were not counted, and any one of them would change the outcome."""

    claims: tuple[Claim, ...]


def concerned(play: Play) -> Iterator[Who]:
    """The figures that a move is about, leaving out those that it only calls on next."""
    told = (event for event in play.events if not isinstance(event, Asked | TurnCame))
    return (who for event in told for group in event.subjects for who in group)


def claims_of(play: Play, figures: Collection[int], *, victims: bool) -> list[Claim]:
    """What these figures' rolls could count; and with `victims`, what those hit by them could."""
    rolls = [roll for roll in play.rolls if roll.who.id in figures]
    own = _claims(play, {*figures, *(roller_of(key) for roll in rolls for key in roll.sharers)})
    hit = {event.who.id for event in play.events if victims and isinstance(event, Struck)}
    return list((_claims(play, hit) | own).values())


def _claims(play: Play, ids: Collection[int]) -> dict[str, Claim]:
    claims: dict[str, Claim] = {}
    for (id, name), bonus in play.unknowable.items():
        if id in ids and (figure := play.table.figure(id)):
            earlier = claims[name].bearers if name in claims else ()
            claims[name] = Claim(bonus, (*earlier, play.who(figure)))
    return claims


def would_change(step: Step) -> WouldChange | None:
    """Try the move with each uncounted bonus, and report those that alter its outcome.

    Where a secret number or a hidden figure has a part in it, the report is the GM's alone.
    """
    play = step.play
    if not (play.unknowable and play.rolls) or play.table.settings.simple:
        return None
    claims = claims_of(play, {roll.who.id for roll in play.rolls}, victims=True)
    trials = min(MOST_TRIALS, MOST_TRIAL_WORK // max(play.work, 1))
    uncounted = [claim for claim in claims if not claim.is_granted(play)][:trials]
    telling = tuple(claim for claim in uncounted if _matters(step, claim))
    if not telling:
        return None
    figures = (*concerned(play), *(who for claim in telling for who in claim.bearers))
    return WouldChange(telling, for_gm=any(who.hidden or who.veiled for who in figures))


def _matters(step: Step, claim: Claim) -> bool:
    tape = deepcopy(step.made.tape)
    tape.granted[claim.bonus.name] = tuple(who.id for who in claim.bearers)
    try:
        (tried,) = retrace(step.before, [step.made._replace(tape=tape)])
    except Refusal:
        # It has taken a course that needs dice or numbers which this one did not.
        return True
    return _outcome(tried.play) != _outcome(step.play)


def _outcome(play: Play) -> list[object]:
    """What a move came to, without the totals that led there."""
    outcome: list[object] = []
    for event in play.events:
        match event:
            case Checked():
                outcome.append(event.verdict or event.roll.successes)
            case Contested():
                outcome.append(event.margin)
            case Compared(successes=level) | Swung(only=Compared(successes=level)):
                outcome.append(min(level, _RAISE_TO_HIT))
            case Struck():
                outcome.append((event.impact.shakes, event.impact.wounds))
            case Noted():
                outcome.append(event.fact)
            case Polled():
                outcome += [successes(r.total, r.plan.target) for r in play.rolls if r.plan]
    return outcome
