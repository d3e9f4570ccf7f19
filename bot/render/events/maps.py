"""Words for the map: laying it out, its doors, and moving on it."""

from bot.render.hints import hint
from bot.render.words import Words
from bot.rules.movement.displacing import DisplacedFact
from bot.rules.movement.doors import DoorFact
from bot.rules.movement.mapping import MapFact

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
        MapFact.ENDED: "**The map is put away.**",
        DoorFact.OPENS: "{who} **opens the door**.",
        DoorFact.SHUTS: "{who} **shuts the door**.",
        DoorFact.OPENED: "The door beside {square} **opens**.",
        DoorFact.SHUT: "The door beside {square} **shuts**.",
        DisplacedFact.LANDS: "-# {who} ends up at {square}.",
        DisplacedFact.STOPPED_SHORT: "-# {who} is stopped short, at {square}.",
        DisplacedFact.APPEARS: "{who} appears at {square}.",
    }
)
