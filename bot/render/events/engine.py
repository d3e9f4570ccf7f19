"""Words for the events that every rule shares: notes, trait rolls and rerolls."""

from bot.render.audience import Audience, bold, phrase
from bot.render.grouping import Folded
from bot.render.markup import escape
from bot.render.roll_breakdown import damage_working, number, outcome, trait_working, with_raises
from bot.render.words import Words
from bot.rules.basics.roll_plans import TARGET, TraitRoll
from bot.rules.engine.events import Checked, Contested, Noted, Rerolled, Threw, Who

WORDS = Words()


def shown_roll(who: Who, roll: TraitRoll, audience: Audience) -> str:
    """The working; or only the trait, where its die would give away Parry or Toughness."""
    return trait_working(roll) if audience.knows(who) else escape(roll.plan.trait.title())


@WORDS.tells
def _noted(event: Noted, audience: Audience) -> list[str]:
    return list(filter(None, [phrase(event, audience)]))


@WORDS.tells
def _threw(event: Threw, audience: Audience) -> list[str]:
    dice = " + ".join(f"d{n} [{face}]" for n, face in zip(event.sides, event.faces, strict=True))
    said = phrase(Noted(event.fact, event.who, None, event.number, (), event.values), audience)
    return [f"{said.removesuffix('.')} ({dice})."]


@WORDS.tells
def _checked(event: Checked, audience: Audience) -> list[str]:
    roll = event.roll
    name = f"**{escape(event.group)}**" if event.group else bold(event.who)
    heading = f"{name}, {escape(event.reason)}" if event.reason else name
    against = "" if roll.plan.target == TARGET else f" vs {number(roll.plan.target)}"
    result = outcome(roll)
    if event.verdict:
        verdict = phrase(Noted(event.verdict, event.who), audience)
        result = f"{result}, {verdict}" if roll.critical else verdict
    working = shown_roll(event.who, roll, audience) + against * audience.knows(event.who)
    return [f"{heading}: {working}: {result}"]


@WORDS.tells
def _contested(event: Contested, audience: Audience) -> list[str]:
    def side(who: Who, roll: TraitRoll, reason: str) -> str:
        heading = f"{bold(who)}, {escape(reason)}" if reason else bold(who)
        fumbled = ": critical failure" if roll.critical else ""
        return f"{heading}: {shown_roll(who, roll, audience)}{fumbled}"

    winner = escape((event.who if event.margin > 0 else event.other).name)
    result = with_raises(f"{winner} wins", abs(event.margin)) if event.margin else "A tie"
    if event.margin < 0 and event.roll.total > event.resisted.total and not event.roll.critical:
        result = f"Short of {TARGET}, so {winner} wins"
    return [
        side(event.who, event.roll, event.reason),
        side(event.other, event.resisted, ""),
        f"{result}.",
    ]


@WORDS.tells
def _rerolled(event: Rerolled, audience: Audience) -> list[str]:
    if not audience.knows(event.who):
        return []
    dropped = event.dropped
    working = trait_working(dropped) if isinstance(dropped, TraitRoll) else damage_working(dropped)
    return [f"-# Not kept: {working.replace('**', '')}"]


@WORDS.tells
def _folded(event: Folded, audience: Audience) -> list[str]:
    audience.aside += Audience(audience.gm, audience.words).tell(event.events)
    return []
