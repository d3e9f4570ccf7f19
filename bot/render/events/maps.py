"""Words for the map: laying it out, its doors, and moving on it."""

import math
from collections.abc import Iterable

from bot.render.audience import Audience
from bot.render.hints import hint
from bot.render.markup import escape
from bot.render.words import Words
from bot.rules.basics.names import together
from bot.rules.content.features import AttackEdge
from bot.rules.map_moves.traps import TrapFact
from bot.rules.map_moves.walking import WalkFact, Went
from bot.rules.movement.displacing import DisplacedFact
from bot.rules.movement.doors import DoorFact
from bot.rules.movement.mapping import MapFact
from bot.rules.movement.upkeep import SightFact
from bot.rules.options.outings import Outing

WORDS = Words(
    {
        MapFact.LAID: '**The map is laid out:** {columns} by {rows} squares of 1".',
        MapFact.FOGGY: "-# Players see only what the party has seen.",
        MapFact.PLACED: "-# {group} at {square}.",
        MapFact.PLACED_AROUND: "-# {group} around {square}.",
        MapFact.LIFTED: "{group}: off the map.",
        MapFact.NO_ROOM: "There is no room on the map for {group}. Try "
        + hint("map place", who="Orc", at="C4"),
        MapFact.MARKED: "{block} is now **{what}**.",
        MapFact.TRAP_LIFTED: "There is no longer a trap at {blocks}.",
        MapFact.ENDED: "**The map is put away.**",
        MapFact.UNSEEN_GO: "Out of sight, and gone with the map: {group}.",
        TrapFact.MARKED: "{block} now holds a secret **trap**. A hero who steps there stops, and "
        "you get buttons to spring it.",
        TrapFact.COMES_UPON: "{who} **comes upon a trap**. The GM says what happens.",
        TrapFact.SPRUNG: "**The trap springs:** {what}.",
        TrapFact.CAUGHT: "caught",
        TrapFact.EVADES: "evades",
        SightFact.IN_SIGHT: "In sight: **{group}**.",
        DoorFact.OPENS: "{who} **opens the door**.",
        DoorFact.SHUTS: "{who} **shuts the door**.",
        DoorFact.OPENED: "The door beside {square} **opens**.",
        DoorFact.SHUT: "The door beside {square} **shuts**.",
        DisplacedFact.LANDS: "-# {who} ends up at {square}.",
        DisplacedFact.STOPPED_SHORT: "-# {who} is stopped short, at {square}.",
        DisplacedFact.APPEARS: "{who} appears at {square}.",
        WalkFact.RUNS_INTO: "{who} **runs into** {other}, and stops.",
        WalkFact.SEES_SOMEONE: "-# Stopped short on seeing someone: {group}.",
        WalkFact.TAKES_OFF: "{who} is **aloft**.",
        WalkFact.LANDS: "{who} **lands**.",
        WalkFact.STAYS: "-# No move for {group}.",
        WalkFact.FALLS_SHORT: "That leaves {group} out of reach, so that attack is not made.",
    }
)


@WORDS.tells
def _went(event: Went, audience: Audience) -> list[str]:
    strides = [each for each in event.strides if audience.sees(each.who)]
    first, toward = strides[0], event.toward
    goal = ""
    if toward and audience.sees(toward):
        goal = f" {'up to' if event.arrived else 'toward'} {escape(toward.name)}"
    if len(strides) > 1:
        sums = [f'{escape(each.who.name)}: {each.inches:g}" to {each.square}' for each in strides]
        sums += ["Difficult Ground"] * any(each.rough for each in strides)
        names = audience.names(sorted((each.who for each in strides), key=lambda who: who.id))
        return [f"**{names} move{goal}**", f"-# {' · '.join(sums)}"]
    sums = [f'{first.inches:g}"' + f" to {first.square}" * bool(goal)]
    sums += ["Difficult Ground"] * first.rough
    if first.left < math.inf and audience.knows(first.who):
        sums.append(f'{first.left:g}" of Pace left')
    where = goal or f" to {first.square}"
    return [f"**{escape(first.who.name)} moves{where}**", f"-# {' · '.join(sums)}"]


def forewarnings(outings: Iterable[Outing]) -> list[str]:
    """Say of each move that is offered who would get a free attack, and what cover it gives."""
    lines = []
    for outing in outings:
        notes = [outing.ends_in.lower()] * bool(outing.ends_in)
        for edge, what in ((None, "a free attack"), (AttackEdge.FIRST_STRIKE, "First Strike")):
            if foes := [each.foe.name for each in outing.threats if each.edge is edge]:
                notes.append(f"**{what}** from {escape(together(foes))}")
        if notes:
            lines.append(f"{escape(outing.name)}: {'; '.join(notes)}.")
    return lines
