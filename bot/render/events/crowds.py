"""Words for a reply about many figures: outcomes alone, with those who fared alike on one line."""

from typing import NamedTuple

from bot.render.audience import Audience
from bot.render.events.attempts import casting, purpose, roller, verdict, winning
from bot.render.events.strikes import fumbled, harm
from bot.render.layout import Crowd
from bot.render.markup import escape, headline, small
from bot.render.roll_breakdown import number
from bot.render.scenes import Attempt, Scene, Strike, gist
from bot.render.words import Words
from bot.rules.attack.strike import Swung
from bot.rules.engine.events import Checked, Contested, Noted, Rerolled
from bot.rules.engine.figure_lookup import together
from bot.rules.hazards.fire import FireFact

_FIRE: dict[object, str] = {FireFact.CATCHES: ": Burning", FireFact.DOES_NOT_CATCH: ""}

WORDS = Words()


class _Fared(NamedTuple):
    """Figures, and the words that follow their names."""

    names: list[str]
    words: str
    shared: bool = True
    """Whether others who fared the same can be named with them."""


@WORDS.tells
def _crowd(event: Crowd, audience: Audience) -> list[str]:
    lines: list[str | _Fared] = []
    run: dict[str, _Fared] = {}
    for each in event.events:
        if isinstance(each, Scene):
            brief = _briefly(each, audience)
        elif isinstance(each, Noted) and each.who and each.fact in _FIRE:
            brief = [_Fared([each.who.name], words)] if (words := _FIRE[each.fact]) else []
        else:
            lines += audience.say(each)
            run = {}
            continue
        audience.aside += audience.say(each)
        for line in brief:
            if not (isinstance(line, _Fared) and _joined(run, line)):
                lines.append(line)
    return [
        line if isinstance(line, str) else f"**{escape(together(line.names))}**{line.words}"
        for line in lines
    ]


def _joined(run: dict[str, _Fared], fared: _Fared) -> bool:
    """Add the figure to an earlier line with the same words, if there is one that lacks it."""
    earlier = run.setdefault(fared.words, fared) if fared.shared else fared
    if earlier is fared or fared.names[0] in earlier.names:
        return False
    earlier.names.extend(fared.names)
    return True


def _briefly(scene: Scene, audience: Audience) -> list[str | _Fared]:
    lines: list[str | _Fared] = []
    if isinstance(scene, Strike):
        lines.append(_strike(scene))
    elif isinstance(scene, Attempt):
        lines += _attempt(scene, audience)
    besides = (each for each in (*scene.circumstances, *scene.prices) if gist(each) is not Rerolled)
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
