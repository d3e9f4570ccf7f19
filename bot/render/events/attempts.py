"""Words for trait rolls, opposed rolls and castings: the outcome, and then the sums."""

from collections.abc import Iterable

from bot.render.audience import Audience, phrase
from bot.render.markup import escape, headline, number, small
from bot.render.passages import Attempt, Passage
from bot.render.roll_breakdown import outcome, trait_working, with_raises
from bot.render.words import Words
from bot.rules.basics.roll_plans import TARGET, TraitRoll
from bot.rules.engine.events import Checked, Contested, Noted, Who
from bot.rules.powers.casting import Cast

WORDS = Words()


def shown_roll(who: Who, roll: TraitRoll, audience: Audience) -> str:
    """The working; or only the trait, where its die would give away Parry or Toughness."""
    return trait_working(roll) if audience.knows(who) else escape(roll.plan.trait.title())


def working(checked: Checked, audience: Audience) -> str:
    roll = checked.roll
    unusual = roll.plan.target != TARGET and audience.knows(checked.who)
    return shown_roll(checked.who, roll, audience) + f" vs {number(roll.plan.target)}" * unusual


def small_print(passage: Passage, sums: Iterable[str], audience: Audience) -> list[str]:
    before = (line for each in passage.circumstances for line in audience.say(each))
    after = (line for each in passage.prices for line in audience.say(each))
    return [small(line) for line in (*before, *sums, *after)]


def roller(checked: Checked) -> str:
    return checked.group or checked.who.name


def purpose(checked: Checked) -> str:
    return escape(checked.reason or checked.roll.plan.trait.title())


def verdict(checked: Checked, audience: Audience) -> str:
    if checked.verdict is None:
        return outcome(checked.roll)
    words = phrase(Noted(checked.verdict, checked.who), audience)
    if checked.roll.critical:
        return f"critical {words}" if words.startswith("failure") else f"critical failure, {words}"
    return words


def casting(cast: Cast, roll: TraitRoll, audience: Audience) -> str:
    others = cast.targets != (cast.who,) and audience.names(cast.targets)
    name, power = escape(cast.who.name), escape(cast.name) + (f" on {others}" if others else "")
    if roll.successes:
        return with_raises(f"{name} casts {power}", roll.successes)
    return f"{name} fails to cast {power}" + ": critical failure" * roll.critical


def winning(contest: Contested) -> str:
    winner, loser = (escape(each.name) for each in (contest.who, contest.other))
    if contest.margin < 0:
        winner, loser = loser, winner
    result = with_raises(f"{winner} wins against {loser}", abs(contest.margin))
    reason = f"{escape(contest.reason)}: " if contest.reason else ""
    return reason + (result if contest.margin else f"{winner} ties with {loser}")


def _opposed(contest: Contested, audience: Audience) -> list[str]:
    lines = [
        f"{escape(who.name)} · {shown_roll(who, roll, audience)}"
        + ": critical failure" * roll.critical
        for who, roll in ((contest.who, contest.roll), (contest.other, contest.resisted))
    ]
    roll = contest.roll
    if contest.margin < 0 and roll.total > contest.resisted.total and not roll.critical:
        lines[0] += f": short of {TARGET}"
    elif contest.margin < 0 and roll.total == contest.resisted.total and not roll.critical:
        lines[1] += ": a tie goes to the defender"
    return lines


@WORDS.tells
def _attempt(event: Attempt, audience: Audience) -> list[str]:
    roll, sums = event.roll, []
    lines = [line for each in event.results for line in audience.say(each)]
    if isinstance(roll, Contested):
        lines.insert(0, winning(roll))
        sums = _opposed(roll, audience)
    elif roll and lines and not (event.cast or roll.verdict):
        # What came of the roll says more than its success or failure, so it is the headline.
        name = escape(roller(roll))
        parts = ("" if lines[0].startswith(f"{name} ") else name, escape(roll.reason))
        whose = " · ".join(filter(None, (*parts, working(roll, audience))))
        sums = [f"{whose}: {outcome(roll.roll)}"]
    elif roll:
        result = f"{escape(roller(roll))}, {purpose(roll)}: {verdict(roll, audience)}"
        lines.insert(0, casting(event.cast, roll.roll, audience) if event.cast else result)
        sums = [working(roll, audience)] * audience.knows(roll.who)
    return [*map(headline, lines[:1]), *lines[1:], *small_print(event, sums, audience)]
