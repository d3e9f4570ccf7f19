"""Finding, in the bestiary, the creature whose shape a casting asks for."""

from msgspec.structs import replace

from bot.rules.basics.hint import Hint
from bot.rules.basics.names import tidy
from bot.rules.basics.refusal import Refusal, quoted
from bot.rules.engine.figure_lookup import acting_figure
from bot.rules.engine.play import Move
from bot.rules.figures.joining import Recruit
from bot.rules.powers.casting import CastPower
from bot.rules.powers.preview import PreviewCast
from bot.rules.powers.repertoire import look_up
from bot.rules.state.shapes import body_of
from bot.service.commands.fights.recruiting import with_sheet
from bot.service.context import Context
from bot.sheets.packs.starters import starter_like


async def with_shape(context: Context, move: Move) -> Move:
    """The move with the body that its `on` names, if it casts a power that takes a shape."""
    if isinstance(move, PreviewCast):
        return replace(move, casting=await _shaped(context, move.casting))
    return await _shaped(context, move) if isinstance(move, CastPower) else move


async def _shaped(context: Context, casting: CastPower) -> CastPower:
    if not casting.on or casting.bonus is not None:
        return casting
    view = context.look()
    try:
        rule = look_up(view, acting_figure(view, casting.who), casting)
    except Refusal:
        return casting
    if not rule.shape_costs:
        return casting
    name = tidy(casting.on)
    sheet = (await with_sheet(context, Recruit(name))).sheet or starter_like(name, view.rules)
    if sheet is None or sheet.vehicle:
        cause = f"No creature called {quoted(name)} is in your bestiary, the packs or the starters."
        raise Refusal(cause, Hint("power cast", name=rule.name, on="Boar"))
    return replace(casting, on=None, form=body_of(sheet))
