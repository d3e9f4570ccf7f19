"""Words for a roll that the GM asks of the party."""

from bot.render.audience import Audience
from bot.render.markup import escape, number, signed
from bot.render.roll_breakdown import success_or_failure
from bot.render.words import Words
from bot.rules.actions.party_roll import Polled, PollFact, RolledFor, standing_of
from bot.rules.basics.roll_plans import TARGET
from bot.rules.engine.events import Who
from bot.rules.state.poll import Answer, Poll
from bot.rules.state.table import Table

WORDS = Words({PollFact.CALLED_OFF: "-# The open call for {trait} is called off."})


def poll_lines(table: Table, audience: Audience) -> list[str]:
    """The running tally of the table's poll, if it has one that this audience may know of."""
    return _tally(standing_of(table, table.poll), audience) if table.poll else []


@WORDS.tells
def _polled(event: Polled, audience: Audience) -> list[str]:
    lines = _tally(event, audience)
    if lines and not event.poll.closed:
        lines[-1] += audience.ping(filter(audience.sees, event.figures))
    return lines


@WORDS.tells
def _rolled_for(event: RolledFor, audience: Audience) -> list[str]:
    return [f"Rolled for {audience.names(event.figures)}."]


def _tally(standing: Polled, audience: Audience) -> list[str]:
    poll = standing.poll
    seen = {who.id: who for who in standing.figures if audience.sees(who)}
    if not seen:
        return []

    lines = [f"**{'Results' if poll.closed else 'The GM asks for a roll'}: {_question(poll)}**"]
    for answer in sorted(poll.answers, key=lambda each: poll.asked.index(each.figures[0])):
        if figures := [seen[id] for id in answer.figures if id in seen]:
            lines.append(f"- {audience.names(figures)}: {_result(answer, figures[0], audience)}")
    if waiting := [seen[id] for id in poll.unanswered if id in seen]:
        lines.append(f"Waiting for {audience.names(waiting)}.")
    return lines


def _question(poll: Poll) -> str:
    question = escape(poll.trait.title())
    question += f" at {signed(poll.mod)}" if poll.mod else ""
    question += f" vs {number(poll.target)}" if poll.target != TARGET else ""
    return question + (f", against {poll.fear.value}" if poll.fear else "")


def _result(answer: Answer, who: Who, audience: Audience) -> str:
    outcome = escape(", ".join(answer.outcome))
    if answer.total is None:
        return outcome
    result = success_or_failure(answer.successes)
    total = f"{number(answer.total)}, " if audience.knows(who) else ""
    return total + "critical " * answer.critical + result + (f" ({outcome})" if outcome else "")
