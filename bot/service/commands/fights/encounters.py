"""Encounters that a GM prepares ahead of time. Only their author can see or start them."""

from collections.abc import Mapping

from bot.render.hints import hint, span
from bot.render.markup import code, counted, escape, shorten
from bot.rules.apply import apply
from bot.rules.basics.hint import Hint
from bot.rules.basics.names import pick, plain, tidy, unknown
from bot.rules.basics.refusal import Refusal
from bot.rules.figures.roster import guessed, read_roster
from bot.rules.figures.start_and_end import BeginFight
from bot.rules.movement.laying import Setting, setting_of
from bot.rules.state.table import Table
from bot.service.context import Context
from bot.service.orders import GmRequest
from bot.service.reply import Reply, whisper
from bot.service.telling.messages import messages
from bot.store import encounters

MOST_ENCOUNTERS = 50
LONGEST_ROSTER = 1000
_EXAMPLE = Hint("gm prepare", name="Ford", names="4 Orcs, Troll wild, 2 Archers hidden")


async def _prepared(context: Context) -> dict[str, str]:
    return await encounters.of(context.tx, context.row, context.caller.user)


async def encounter_names(context: Context) -> list[str]:
    return list(await _prepared(context))


async def encounter_called(context: Context, name: str) -> tuple[str, Setting | None]:
    """Return the roster of one of the caller's encounters, and the map that it keeps."""
    prepared = await _prepared(context)
    name = pick("encounter of yours", name, list(prepared), _EXAMPLE)
    return prepared[name], await encounters.setting(
        context.tx, context.row, context.caller.user, name
    )


class Prepare(GmRequest, frozen=True, tag="Prepare"):
    """Save an encounter or delete one. Given less than that needs, show one or list them all."""

    name: str | None = None
    names: str | None = None
    delete: bool = False
    map: bool | None = None

    async def run(self, context: Context) -> Reply:
        prepared = await _prepared(context)
        if self.name is None:
            if self.names or self.delete or self.map is not None:
                raise Refusal("Say which encounter, with name:", _EXAMPLE)
            return _listed(prepared)
        if self.names and self.delete:
            raise Refusal("Give names: to save an encounter, or delete:, but not both.", _EXAMPLE)

        known = next((each for each in prepared if plain(each) == plain(self.name)), None)
        if self.names:
            name = tidy(self.name)
            saved = _saved(context, name, " ".join(self.names.split()), prepared, known)
            return whisper(saved + await self._map_line(context, name))
        if known is None:
            raise unknown("encounter of yours", self.name, prepared, _EXAMPLE)
        if self.delete:
            encounters.delete(context.tx, context.row, context.caller.user, known)
            return whisper(f"Deleted **{escape(known)}**, which was {code(prepared[known])}.")
        return whisper(
            f"**{escape(known)}**: {code(prepared[known])}" + await self._map_line(context, known)
        )

    async def _map_line(self, context: Context, name: str) -> str:
        """Keep or drop an encounter's map if that is asked for, and say what it now has."""
        place = context.tx, context.row, context.caller.user, name
        if self.map is not None:
            encounters.keep_setting(*place, setting_of(context.look()) if self.map else None)
        if (kept := await encounters.setting(*place)) is None:
            return "" if self.map is None else "\nIt keeps no map."
        layout, places = kept.field.layout, counted(len(kept.stations), "place")
        return f"\nIt keeps a map of {layout.columns} by {layout.rows} squares, with {places}."


def _listed(prepared: Mapping[str, str]) -> Reply:
    if not prepared:
        return whisper(f"You have prepared no encounters. Try {span(_EXAMPLE)}")
    heading = f"**Your encounters** ({len(prepared)} of {MOST_ENCOUNTERS})"
    lines = [f"**{escape(name)}**: {code(shorten(each, 80))}" for name, each in prepared.items()]
    return Reply(messages([heading, *lines], private=True))


def _saved(
    context: Context, name: str, roster: str, prepared: Mapping[str, str], replaced: str | None
) -> str:
    if replaced is None and len(prepared) >= MOST_ENCOUNTERS:
        cause = f"You have {MOST_ENCOUNTERS} encounters, which is the limit."
        raise Refusal(cause, Hint("gm prepare", name=next(iter(prepared)), delete=True))
    recruits = tuple(map(guessed, read_roster(roster)))
    if not recruits or len(roster) > LONGEST_ROSTER:
        raise Refusal(f"List who is in it, in at most {LONGEST_ROSTER} characters.", _EXAMPLE)

    # Started at an empty table, so that a mistake shows now and not on game night.
    trial = apply(
        Table(context.table.settings), BeginFight(recruits), context.actor, context.chance, 1
    )
    figures = trial.table.figures
    hidden = sum(figure.hidden for figure in figures)
    was = prepared[replaced] if replaced else ""
    encounters.save(context.tx, context.row, context.caller.user, name, roster, was)
    start = hint("fight start", encounter=name)
    return (
        f"{'Replaced' if replaced else 'Prepared'} **{escape(name)}**: "
        f"{counted(len(figures), 'figure')}{f', {hidden} hidden' if hidden else ''}. "
        f"Start it with {start}" + (f"\nIt was {code(was)}." if was else "")
    )
