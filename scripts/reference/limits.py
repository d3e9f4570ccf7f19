"""The limits that a user can meet, read from the constants that enforce them."""

from importlib import import_module

from scripts.reference.markdown import table

_MIB = 2**20

_LIMITS = {
    "A table": {
        "Figures": "bot.rules.figures.joining.MAX_FIGURES",
        "Action Cards that they share": "bot.rules.figures.joining.MAX_CARD_GROUPS",
        "Figures of one player": "bot.rules.figures.joining.MAX_OWN_FIGURES",
        "Units": "bot.rules.state.unit.MAX_UNITS",
        "Troops in a unit": "bot.rules.showdown.add_unit.MAX_TROOPS",
        "Figures in a unit, on a map": "bot.rules.state.unit.MOST_ON_A_MAP",
        "Coloured Bennies held": "bot.rules.rolls.pot.MOST_HELD",
        "Counters": "bot.rules.state.props.MAX_COUNTERS",
        "Cards in a hand": "bot.rules.state.props.MOST_IN_HAND",
        "Effects from `/effect`, in all": "bot.rules.damage.manual_conditions.MAX_TABLE_EFFECTS",
        "Edges defined in play": "bot.rules.gm.unknown_edges.MOST_DEFINED",
    },
    "A figure": {
        "Characters in its name": "bot.rules.basics.sheet.MAX_NAME",
        "Bennies": "bot.rules.rolls.bennies.MAX_BENNIES",
        "Effects from `/effect`": "bot.rules.damage.manual_conditions.MAX_EFFECTS",
        "Injuries": "bot.rules.damage.injury.MAX_INJURIES",
        "Running powers": "bot.rules.powers.casting.MAX_RUNNING",
        "Saved castings": "bot.rules.basics.sheet.MAX_SAVED",
    },
    "One command": {
        "Names in a list": "bot.rules.engine.figure_lookup.MAX_NAMES",
        "Figures who take one action": "bot.rules.actions.take_action.MAX_TAKERS",
        "Attackers": "bot.rules.attack.engagement.MAX_ATTACKERS",
        "Targets of an attack": "bot.rules.attack.engagement.MAX_TARGETS",
        "Figures harmed by `/damage` or a sudden hazard": "bot.rules.damage.resolve.MAX_HARMED",
        "Targets of a power": "bot.rules.powers.aiming.MAX_TARGETS",
        "Power modifiers": "bot.rules.powers.modifiers.MAX_MODIFIERS",
        "Rounds for which a power runs": "bot.rules.powers.maintaining.MAX_ROUNDS",
        "Dice in one damage roll": "bot.rules.basics.sheet.MAX_DAMAGE_DICE",
        "Damage dice of an `/attack`": "bot.rules.attack.attack.MAX_DAMAGE_DICE",
        "Damage dice of `/damage` or of a unit": "bot.rules.damage.resolve.MAX_DICE",
        "Faces on the damage dice of a preview": "bot.rules.attack.preview.MAX_FACES",
        "Added to a roll by Adjust": "bot.rules.mending.adjustment.MOST_ADDED",
        "Characters in a note": "bot.rules.engine.narration.MAX_NOTE",
        "Figures that it moves on a map": "bot.rules.map_moves.go.MAX_MOVERS",
        "Squares searched for one route": "bot.rules.field.paths.MOST_SEARCHED",
        "Stragglers who close ranks on one order": "bot.rules.map_moves.unit_moves.MOST_CLOSING",
        "Squares searched for all routes": "bot.rules.field.paths.MOST_EFFORT",
        "Days that pass": "bot.rules.recovery.passing_time.MAX_DAYS",
        "Figures left with neither food nor water": "bot.rules.recovery.hunger.MAX_MOUTHS",
        "Hours at High Altitude": "bot.rules.recovery.altitude.MAX_HOURS",
        "Figures in a forecast": "bot.forecast.matchup.MOST_FIGURES",
        "Seconds of work on a forecast": "bot.service.commands.forecasting.BUDGET",
        "Seconds for one of its fights": "bot.service.commands.forecasting.LONGEST_FIGHT",
    },
    "A user": {
        "Saved rolls": "bot.service.commands.dice.macros.MOST_MACROS",
        "Characters in a saved roll": "bot.service.commands.dice.macros.LONGEST_MACRO",
        "Characters in its name": "grammar.macros.NAME_LENGTH",
        "Sheets on one server": "bot.service.commands.sheets.filing.MOST_SHEETS",
        "Encounters on one server": "bot.service.commands.fights.encounters.MOST_ENCOUNTERS",
        "Commands under way": "bot.service.service.MOST_WAITING",
    },
    "Dice": {
        "Characters": "grammar.limits.LENGTH",
        "Depth of brackets and signs": "grammar.limits.DEPTH",
        "Dice asked for": "grammar.limits.DICE",
        "Throws, counting aces and rerolls": "grammar.limits.THROWS",
        "Repeats": "grammar.limits.REPEATS",
        "Totals in one reply": "grammar.limits.TOTALS",
        "A number that is typed": "grammar.limits.NUMBER",
        "Any value along the way": "grammar.limits.VALUE",
        "Rolls in one post": "bot.service.commands.posts.MOST_ROLLS",
    },
    "Sheets": {
        "Bytes in a JSON file": "bot.sheets.limits.MAX_BYTES",
        "Characters of stat blocks": "bot.sheets.limits.MAX_TEXT",
        "Lines of stat blocks": "bot.sheets.limits.MAX_LINES",
        "Characters in Discord's form": "bot.service.reply.LONGEST_ANSWER",
        "Sheets brought at once": "bot.sheets.limits.MAX_SHEETS",
        "Entries in each of a sheet's lists": "bot.sheets.limits.MAX_ENTRIES",
        "Defences read from one sheet": "bot.rules.content.prose.defences._MOST_DEFENCES",
        "Characters in a defence": "bot.rules.content.prose.defences._LONGEST_DEFENCE",
    },
    "Packs": {
        "Packs at a table": "bot.rules.gm.table_packs.MAX_PACKS",
        "Other tables that an import reaches": "bot.service.commands.pack_sharing.MOST_TABLES",
        "Bytes in the file": "bot.sheets.packs.pack_limits.MAX_PACK_BYTES",
        "Entries": "bot.sheets.packs.pack_limits.MAX_ROWS",
        "Creatures among them": "bot.sheets.packs.pack_limits.MAX_CREATURES",
        "Characters in a stat block": "bot.sheets.packs.pack_limits.MAX_BLOCK",
        "Characters in any other text": "bot.sheets.packs.pack_limits.MAX_TEXT",
        "Skills": "bot.sheets.packs.pack_limits.MAX_SKILLS",
        "Items in any other list": "bot.sheets.packs.pack_limits.MAX_LIST",
        "An amount, either way": "bot.sheets.packs.pack_limits.MAX_AMOUNT",
        "Further Action Cards": "bot.sheets.packs.pack_limits.MOST_CARDS",
    },
    "Maps": {
        "Squares each way": "bot.rules.state.field.MAX_SIDE",
        "Marks": "bot.rules.state.field.MAX_MARKS",
        "Traps": "bot.rules.state.field.MAX_TRAPS",
        "Squares of one trap": "bot.rules.state.field.LARGEST_TRAP",
        "The file": "bot.maps.limits.LARGEST_FILE",
        "Pixels in a PNG or JPEG": "bot.maps.limits.MOST_PIXELS",
        "Pixels in a WebP": "bot.maps.limits.MOST_WEBP_PIXELS",
        "Pixels on one side": "bot.maps.pictures._LONGEST_SIDE",
        "Points of wall in the file": "bot.maps.limits.MOST_POINTS",
        "Straight pieces of wall": "bot.maps.limits.MOST_WALLS",
        "Squares of wall in all": "bot.maps.limits.LONGEST_WALLS",
        "Doors and windows": "bot.maps.limits.MOST_DOORS",
        "Pixels that a picture is reduced to": "bot.maps.limits.MOST_STORED_PIXELS",
        "The size that it is reduced to": "bot.maps.limits.LARGEST_STORED",
    },
    "Storage": {
        "A table's present state": "bot.store.room.TABLE_BYTES",
        "The same, through play alone": "bot.store.room.TABLE_BYTES_IN_PLAY",
        "A member's sheets, encounters and tables": "bot.store.room.MEMBER_BYTES",
        "A server's sheets, encounters and tables": "bot.store.room.SERVER_BYTES",
        "What its GMs may add to that": "bot.store.room.GM_RESERVE",
        "Its tables that count toward no member": "bot.store.room.UNCLAIMED_BYTES",
        "A member's pictures": "bot.store.pictures.MEMBER_BYTES",
        "A server's pictures": "bot.store.pictures.SERVER_BYTES",
        "A server's export": "bot.service.data.export_file.LARGEST_FILE",
        "Log entries in an export": "bot.store.archive.LOG_ENTRIES",
        "Characters of log in an export": "bot.store.archive.LOG_CHARACTERS",
    },
    "History": {
        "A table's steps of undo": "bot.store.tables.UNDO_STEPS",
        "Their snapshots, and likewise their sheets": "bot.store.room.UNDO_BYTES",
        "A channel's log entries": "bot.store.history.MOST_ENTRIES",
        "Its buttons": "bot.store.history.MOST_BUTTONS",
        "The size of either": "bot.store.history.LIST_BYTES",
        "Its messages that the bot can still edit": "bot.store.posts.MOST_POSTS",
        "Its posts that are remembered as rolled": "bot.store.posts.MOST_ROLLED",
        "Characters remembered after leaving it": "bot.rules.figures.transfer.MAX_DEPARTED",
        "A server's undo, logs and buttons": "bot.store.history.SERVER_BYTES",
    },
}


def limits() -> list[str]:
    parts = [
        "# Limits",
        "A command that would pass a limit is refused, and the reply names it. History is the "
        "exception: [the oldest goes](../data.md#storage).",
    ]
    for title, constants in _LIMITS.items():
        rows = ((what, _value(constant)) for what, constant in constants.items())
        parts += [f"## {title}", table(("What", "At most"), rows)]
    return parts


def _value(constant: str) -> str:
    module, _, name = constant.rpartition(".")
    value = int(getattr(import_module(module), name))
    return f"{value // _MIB} MiB" if value % _MIB == 0 and value < 2**30 else f"{value:,}"
