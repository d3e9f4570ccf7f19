"""Words for the table's summary of what passing time did to the heroes."""

from collections.abc import Iterator

from bot.render.audience import Audience, bold
from bot.render.durations import span
from bot.render.markup import counted, escape
from bot.render.roll_breakdown import outcome, trait_working
from bot.render.words import Words
from bot.rules.recovery.tidings import Fared, Faring

WORDS = Words()


@WORDS.tells
def _fared(event: Fared, audience: Audience) -> list[str]:
    lines = [f"**The heroes, {span(event.seconds)} later**" if event.seconds else "**The heroes**"]
    for hero in event.heroes:
        lines.append(f"{bold(hero.who)}: {'; '.join(_changes(hero)) or 'no change'}.")
        if hero.rolls:
            # Only the last roll is still open to a Benny.
            last, count = hero.rolls[-1], len(hero.rolls)
            reason = escape(last.reason) + f", the last of {count} rolls" * (count > 1)
            working = trait_working(last.roll)
            lines.append(f"-# {escape(hero.who.name)} · {reason} · {working}: {outcome(last.roll)}")
    return lines


def _changes(hero: Faring) -> Iterator[str]:
    was, now = hero.wounds
    if now < was:
        yield f"heals {counted(was - now, 'Wound')} ({now or 'none'} left)"
    elif now > was:
        yield f"takes {counted(now - was, 'Wound')} ({now} in all)"
    was, now = hero.fatigue
    if now != was:
        levels = counted(abs(now - was), "level")
        yield f"{'gains' if now > was else 'loses'} {levels} of Fatigue ({now or 'none'} now)"
    before, health = hero.health
    if health is not before:
        yield f"is {health.value}" if health else "is up again"
    yield from (f"is injured: {escape(name)}" for name in hero.injuries)
    yield from (f"{escape(name)} ends" for name in hero.ended)
    if hero.points > 0:
        yield f"regains {counted(hero.points, 'Power Point')}"
    if hero.bennies > 0:
        yield f"spends {counted(hero.bennies, 'Benny', 'Bennies')}"
