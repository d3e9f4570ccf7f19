"""Words for a roll that has been mended."""

from bot.render.audience import Audience
from bot.render.markup import escape, shorten, signed
from bot.render.roll_breakdown import modifier
from bot.render.words import Words
from bot.rules.mending.adjustment import Adjustment, Mended
from bot.rules.mending.unknowable import Claim, WouldChange

STANDS = "This result stands"
WORDS = Words(news={Mended: True})


def adjustment_text(adjustment: Adjustment) -> str:
    parts = [signed(adjustment.mod)] if adjustment.mod else []
    parts += [f"{signed(adjustment.damage)} damage"] if adjustment.damage else []
    return shorten(escape(", ".join(parts + adjustment.items)), 400)


def roll_of(names: str, speaker: str) -> str:
    return "the roll" if names == speaker else f"the roll of {names}"


@WORDS.tells
def _mended(event: Mended, audience: Audience) -> list[str]:
    if event.restored:
        return [f"-# {STANDS} again."]
    if event.adjustment is None:
        price = event.price or ("a free reroll" if event.free else "a Benny")
        return [f"-# Played again with {price}. {STANDS}."]
    names = audience.names(event.figures)
    if not names or (event.secret and not audience.gm):
        return [f"-# The GM has made an adjustment. {STANDS}."]
    by = escape(event.by) or "The GM"
    deed = f"{by} adjusts {roll_of(names, by)}"
    if event.allowed:
        deed = f"The roll of {names} is adjusted, as the GM allows"
    return [f"{deed}: **{adjustment_text(event.adjustment)}**. {STANDS}."]


@WORDS.tells
def _would_change(event: WouldChange, audience: Audience) -> list[str]:
    named = " or ".join(_claim(claim, audience) for claim in event.claims)
    return [f"-# {named} would change this. If it applies, use Adjust."]


def _claim(claim: Claim, audience: Audience) -> str:
    cause, amount, ask = claim.bonus
    circumstance = shorten(escape(ask), 100)
    what = f"{modifier(amount)} {circumstance}" if amount else circumstance
    return f"{audience.names(claim.bearers)}'s {escape(cause)} ({what})"
