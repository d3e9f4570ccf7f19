"""What a changed sheet means for the figures that were made from it."""

from collections.abc import Sequence

from bot.render.markup import escape, shorten
from bot.rules.basics.names import plain, together
from bot.rules.basics.refusal import Refusal
from bot.rules.basics.sheet import Sheet
from bot.rules.figures.change_sheet import Remake, made_from
from bot.service.context import Context
from bot.service.orders import Request
from bot.service.playing.moves import make
from bot.service.reply import Button, Reply
from bot.store import sheets
from bot.store.sheets import Filed


class UpdateFigures(Request, frozen=True, tag="UpdateFigures"):
    """Give the figures at this table the numbers that their sheets have now."""

    gm_only = private = True
    owner: int
    names: tuple[tuple[str, str], ...]
    """Each sheet's name when the figures were made, and its name now."""

    async def run(self, context: Context) -> Reply:
        context.require_asker(self.owner)
        patterns = {}
        for old, new in self.names:
            filed = await sheets.owned(context.tx, context.row.server, self.owner, new)
            if filed is None:
                raise Refusal(f"You no longer have a sheet called {new}.")
            patterns[old] = filed.sheet
        return make(context, Remake(patterns))


def consequences(
    context: Context, mended: Sequence[tuple[Sheet, Filed]]
) -> tuple[list[str], list[Button]]:
    """Lines and a button, for sheets that are each given as it was and as it is now filed."""
    lines = [
        f"{escape(filed.sheet.name)} plays by this sheet at <#{filed.channel}>, where the table is "
        "shown what changed."
        for old, filed in mended
        if filed.character and filed.channel not in (None, context.row.channel)
        if old != filed.sheet
    ]
    stale, names = [], []
    for old, filed in mended if context.actor.gm else ():
        for name in {plain(each.name): each.name for each in (old, filed.sheet)}.values():
            found = [each for each in made_from(context.table, name) if each.sheet != filed.sheet]
            if found and filed.owner == context.caller.user:
                stale += found
                names.append((name, filed.sheet.name))

    if not stale:
        is_pattern = any(not filed.character for _, filed in mended)
        return lines + ["Figures already in play keep their numbers."] * is_pattern, []
    listed = escape(shorten(together(each.name for each in stale), 300))
    lines.append(f"Figures already in play keep their numbers, unless you update them: {listed}.")
    update = UpdateFigures(context.caller.user, tuple(names))
    return lines, [context.button("Update figures in play", update, primary=True)]
