"""Words for chases, and the row of cards as a line."""

from itertools import groupby

from bot.render.audience import Audience
from bot.render.chase_row.lineup import gap_of, marks_of
from bot.render.markup import escape, number, shorten
from bot.render.pictures import emoji
from bot.render.words import Words
from bot.rules.chases.bumps import BumpFact
from bot.rules.chases.clashes import ClashFact
from bot.rules.chases.complications import ComplicationFact
from bot.rules.chases.maneuvers import ManeuverFact
from bot.rules.chases.row import Row, Spot
from bot.rules.chases.starting import StartFact
from bot.rules.chases.steering import MishapFact

MOST_TOLD = 12

WORDS = Words(
    {
        StartFact.BORROWED: "-# This chase is by Adventure Edition's rules, with Agility on foot.",
        StartFact.HOW_IT_ENDS: "-# A side wins by stopping the other, or by Flee from a gap of 4. "
        "**Change Position** is free, so you can attack as well.",
        StartFact.LEFT_BEHIND: "{who} is not in the chase until someone drives it. "
        "`/vehicle board` seats them.",
        StartFact.MAP_IS_LAID: "The chase has not started: it has a row of cards in place of the "
        "map.",
        StartFact.PLACED: "{who}: put on card {n}.",
        ManeuverFact.MOVES: "{who}: now on card {n}.",
        ManeuverFact.DROPS_BACK: "**{who}: back to card {n}.**",
        ManeuverFact.BREAKS_FREE: "{who} breaks free of the boarders.",
        ManeuverFact.EVADES: "**{who}: evading.** Attacks on them and by them are at {signed} "
        "until their next turn.",
        ManeuverFact.HOLDS_STEADY: "**{who}: holding steady.** They have no penalty for footing, "
        "and attacks on them are at +2 until their next turn.",
        ManeuverFact.ESCAPES: "{who}: escaped.",
        BumpFact.BACK: "{who}: **Bumped** back to card {n}.",
        BumpFact.INSTEAD: "{who}: **Bumped** to card {n} instead.",
        ClashFact.BACKFIRES: "The Force turns on {who}.",
        ClashFact.RUN_OFF: "For {who}, the raise counts as a critical failure.",
        ClashFact.BOARDS: "{other} is **boarded** by {who}, and may only Change Position to get "
        "free.",
        ClashFact.ON_HOLD: "Those aboard {who} were ready, and are on Hold.",
        ComplicationFact.RISKS_A_BUMP: "**Complication** for {who} ({suit}, at {signed}): roll, or "
        "be Bumped.",
        ComplicationFact.RISKS_A_MISHAP: "**Complication** for {who} ({suit}, at {signed}): any "
        "failure is critical.",
        ComplicationFact.FAILED: "failure",
        ComplicationFact.CLEARED: "cleared",
        ComplicationFact.NOBODY_STEERS: "**Complication** for {who}, with nobody fit to steer.",
        MishapFact.LOSES_TURN: "{who}: a stumble, and the rest of the turn is lost (d6 [{n}]).",
        MishapFact.BRUISED: "{who}: a hard knock (d6 [{n}]).",
        MishapFact.MOUNT_TIRES: "{who}: the mount takes a Fatigue, which counts on Riding "
        "(d6 [{n}]).",
        MishapFact.MOUNT_FOUNDERS: "The mount founders, and {who} is on foot.",
    }
)


@WORDS.tells
def _row(event: Row, audience: Audience) -> list[str]:
    spots = [each for each in event.spots if audience.sees(each.who)]
    # The hidden come last, so that the GM and the players are told of the same ones.
    told = sorted(spots, key=lambda each: each.who.hidden)[:MOST_TOLD]
    cards = [
        f"{emoji.card(event.cards[place])} card {number(place)}: {', '.join(map(_named, here))}"
        for place, here in groupby(sorted(told, key=_place), _place)
    ]
    more = [f"and {len(spots) - len(told)} more"] * (len(spots) > len(told))
    gap = gap_of(spots, event.increment)
    # After three cards or more, a bare gap would seem to be that between the last two.
    notes = [f"least {gap}" if gap and len(cards) > 2 else gap, *["city streets"] * event.city]
    notes += [f"finish at card {number(event.finish)}"] if event.finish is not None else []
    parts = [" → ".join(cards), *more, *notes]
    return [" · ".join(filter(None, parts))]


def _place(spot: Spot) -> int:
    return spot.place


def _named(spot: Spot) -> str:
    marks = ", ".join([*marks_of(spot), *["hidden"] * spot.who.hidden])
    return f"**{escape(shorten(spot.who.name, 40))}**" + f" ({marks})" * bool(marks)
