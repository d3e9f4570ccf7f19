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
from bot.rules.damage.wounds import Wounded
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
    passages = [each for each in events if isinstance(each, Passage)]
    blows: dict[int, list[Strike]] = {}
    for each in passages:
        if isinstance(each, Strike) and not _is_lone(each):
            blows.setdefault(each.who.id, []).append(each)
    lines = _merged(line for passage in passages for line in _briefly(passage, blows, audience))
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
    """A line that comes several times in a row is said once."""
    if isinstance(line, str):
        return [line] * times
    text = f"**{escape(together(_by_group(line.names)))}**{line.words}"
    return [_so_many(text, times)] if line.shared else [text] * times


def _by_group(names: list[str]) -> list[str]:
    """Return the names with each group's together and in order, as in “Orc 1-3, Ana”."""
    groups = {group: place for place, group in enumerate(dict.fromkeys(stem(n)[0] for n in names))}
    return sorted(names, key=lambda name: (groups[stem(name)[0]], stem(name)[1] or 0))


def _briefly(
    passage: Passage, blows: dict[int, list[Strike]], audience: Audience
) -> list[str | _Fared]:
    """The passage in short. All of `blows` at one figure are told in the place of the first."""
    lines: list[str | _Fared] = []
    if isinstance(passage, Strike) and _is_lone(passage):
        lines.append(_lone(passage))
    elif isinstance(passage, Strike):
        lines += [_suffered(blows[passage.who.id])] * (blows[passage.who.id][0] is passage)
    elif isinstance(passage, Attempt):
        lines += _attempt(passage, audience)
    besides = (
        each for each in (*passage.circumstances, *passage.prices) if gist(each) is not Rerolled
    )
    return lines + [small(line) for each in besides for line in audience.say(each)]


def _is_lone(strike: Strike) -> bool:
    """Say whether it is the only blow of its roll, and so is told under its attacker's name."""
    return bool(strike.compared) and isinstance(strike.aim, Swung)


def _lone(strike: Strike) -> _Fared:
    miss = "critical failure" if fumbled(strike) else "miss"
    result = ", ".join(filter(None, ("hit" if strike.lands else miss, harm(strike))))
    harmless = strike.struck is None or not strike.struck.impact.shakes
    by = [strike.compared.by.name] if strike.compared else []
    return _Fared(by, f" on {escape(strike.who.name)}: {result}", harmless)


def _suffered(blows: list[Strike]) -> _Fared:
    """What all these blows at one figure came to. A miss is told only if none landed."""
    landed = [each for each in blows if each.lands]
    felling = [e for e in landed if isinstance(e.ending, Wounded) and e.ending.overwhelmed]
    results = [harm(each) or "hit" for each in felling[:1] or landed]
    harms = groupby(results or ["missed" if each.compared else "clear" for each in blows])
    told = ", then ".join(_so_many(text, len(list(run))) for text, run in harms)
    return _Fared([blows[0].who.name], f": {told}")


def _so_many(text: str, times: int) -> str:
    return f"{text} ({times} times)" if times > 1 else text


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
