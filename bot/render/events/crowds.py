"""Words for a reply about many figures: outcomes alone, with those who fared alike on one line."""

from collections.abc import Iterable
from itertools import groupby
from typing import NamedTuple

from bot.render.audience import Audience
from bot.render.events.attempts import casting, purpose, roller, verdict, winning
from bot.render.events.strikes import fumbled, harm
from bot.render.layout import Crowd
from bot.render.markup import escape, headline, number, small
from bot.render.passages import Attempt, Passage, Strike, gist
from bot.render.words import Words
from bot.rules.attack.events import Swung
from bot.rules.basics.names import stem, together
from bot.rules.engine.events import Checked, Contested, Event, Noted, Rerolled
from bot.rules.hazards.fire import FireFact

_FIRE = (FireFact.CATCHES, FireFact.DOES_NOT_CATCH)

WORDS = Words()


class _Fared(NamedTuple):
    """Figures, and the words that follow their names."""

    names: list[str]
    words: str
    shared: bool = True
    """Whether others who fared the same can be named with them."""


@WORDS.tells
def _crowd(event: Crowd, audience: Audience) -> list[str]:
    lines: list[str] = []
    for has_dice, run in groupby(event.events, _has_dice):
        events = list(run)
        whole = [line for each in events for line in audience.say(each)]
        if has_dice:
            audience.aside += whole
        lines += _outcomes(events, audience) if has_dice else whole
    return lines


def _has_dice(event: Event) -> bool:
    return isinstance(event, Passage) or gist(event) in _FIRE


def _outcomes(events: list[Event], audience: Audience) -> list[str]:
    passages = (each for each in events if isinstance(each, Passage))
    lines = _merged(line for passage in passages for line in _briefly(passage, audience))
    alight = [e.who for e in events if isinstance(e, Noted) and e.fact is FireFact.CATCHES]
    if names := audience.names(dict.fromkeys(filter(None, alight))):
        lines.append(f"**{names}**: Burning")
    return lines


def _merged(lines: Iterable[str | _Fared]) -> list[str]:
    """The lines, each figure added to an earlier one that has the same words and lacks it."""
    kept: list[str | _Fared] = []
    firsts: dict[str, _Fared] = {}
    for line in lines:
        if isinstance(line, _Fared) and line.shared:
            first = firsts.setdefault(line.words, line)
            if line.names[0] not in first.names:
                first.names.extend(line.names)
                continue
        kept.append(line)
    return [text for line, run in groupby(kept) for text in _told(line, len(list(run)))]


def _told(line: str | _Fared, times: int) -> list[str]:
    """A line that comes several times in a row, as a burst's misses do, is said once."""
    if isinstance(line, str):
        return [line] * times
    text = f"**{escape(together(_by_group(line.names)))}**{line.words}"
    return [f"{text} ({times} times)"] if times > 1 and line.shared else [text] * times


def _by_group(names: list[str]) -> list[str]:
    """Return the names with each group's together and in order, as in “Orc 1-3, Ana”."""
    groups = {group: place for place, group in enumerate(dict.fromkeys(stem(n)[0] for n in names))}
    return sorted(names, key=lambda name: (groups[stem(name)[0]], stem(name)[1] or 0))


def _briefly(passage: Passage, audience: Audience) -> list[str | _Fared]:
    lines: list[str | _Fared] = []
    if isinstance(passage, Strike):
        lines.append(_strike(passage))
    elif isinstance(passage, Attempt):
        lines += _attempt(passage, audience)
    besides = (
        each for each in (*passage.circumstances, *passage.prices) if gist(each) is not Rerolled
    )
    return lines + [small(line) for each in besides for line in audience.say(each)]


def _strike(strike: Strike) -> _Fared:
    compared, result = strike.compared, harm(strike)
    if compared and isinstance(strike.aim, Swung):
        miss = "critical failure" if fumbled(strike) else "miss"
        result = ", ".join(filter(None, ("hit" if strike.lands else miss, result)))
        harmless = strike.struck is None or not strike.struck.impact.shakes
        return _Fared([compared.by.name], f" on {escape(strike.who.name)}: {result}", harmless)
    if not strike.lands:
        result = "missed" if compared else "clear"
    return _Fared([strike.who.name], f": {result or 'hit'}")


def _attempt(attempt: Attempt, audience: Audience) -> list[str | _Fared]:
    roll = attempt.roll
    results = [line for each in attempt.results for line in audience.say(each)]
    if isinstance(roll, Contested):
        return [winning(roll), *results]
    if not isinstance(roll, Checked):
        return [*results]
    if attempt.cast:
        return [headline(casting(attempt.cast, roll.roll, audience)), *results]
    # The GM may read more into a bare roll than success or failure.
    bare = not (roll.reason or roll.verdict or results) and audience.knows(roll.who)
    total = f" ({number(roll.roll.total)})" if bare else ""
    words = f", {purpose(roll)}: {verdict(roll, audience)}{total}"
    return [_Fared([roller(roll)], words), *results]
