"""Finding the order behind a control, and carrying out an order inside its transaction."""

from dataclasses import replace

from msgspec import structs

from bot.rules.attack.ammunition import OutOfShots
from bot.rules.basics.refusal import Refusal
from bot.rules.engine.figure_lookup import NoHero
from bot.rules.engine.missing import MissingNumber
from bot.rules.engine.play import Move, Redirected
from bot.rules.powers.repertoire import UnknownPower
from bot.rules.scenes.kind import BeginScene
from bot.service.commands.pack_sharing import bring_packs
from bot.service.commands.shapes import with_shape
from bot.service.context import Context
from bot.service.mending.late_actions import make_in_order
from bot.service.numbers.asking import seat_hero
from bot.service.numbers.foresight import foresee
from bot.service.orders import STALE, Order, Outcome, needs_table
from bot.service.panel.castings import ask_about
from bot.service.playing.empty_guns import out_of_shots
from bot.service.reply import Reply
from bot.service.telling.offer_buttons import redirect
from bot.store import buttons, hosting, journal, tables
from bot.store.buttons import Life


class Lacking(Exception):
    """An order lacks a number, which is asked for once its transaction has been taken back."""

    def __init__(self, order: Order, lack: MissingNumber) -> None:
        self.order = order
        self.lack = lack


async def offered(context: Context, id: str) -> Order:
    """Return the order of a button, menu or form, and note whether it is to be used up."""
    stored = await buttons.get(context.tx, context.row, id)
    order = context.orders.decode(stored.body) if stored else None
    if stored is None or order is None:
        raise Refusal(STALE)
    if not stored.works_at(context.row.now.revision):
        raise Refusal(f"Play has moved on. {STALE}" if stored.life is Life.FLEETING else STALE)
    if stored.life is Life.ONCE:
        context.single_use = id
    return order


def use_up(context: Context, outcome: Outcome) -> None:
    """Spend a control that works once, unless it was refused and is still there to be pressed."""
    stays = isinstance(outcome, Reply) and outcome.refused and not outcome.redraw
    if context.single_use and not stays:
        buttons.spend(context.tx, context.row, context.single_use)


def with_entered(order: Order, **entered: object) -> Order:
    """Return the order with what a user entered, in whichever of these fields it has."""
    taken = {name: value for name, value in entered.items() if name in order.__struct_fields__}
    if not taken:
        raise Refusal(STALE)
    return structs.replace(order, **taken)


async def carry_out(context: Context, order: Order) -> Outcome:
    """Run a request or make a move. A refusal that has a way on becomes a reply with buttons."""
    if context.row.server is None and needs_table(order):
        raise Refusal("That needs a server that has added the bot. /roll and /odds work anywhere.")
    if isinstance(order, BeginScene) and context.row.gm is None:
        context.row.gm = context.caller.user
        await bring_packs(context, new_gm=True)
        tables.set_gm(context.tx, context.row, context.caller.user)
    if order.gm_only:
        context.require_gm()
    try:
        if not isinstance(order, Move):
            return await order.run(context)
        order = await with_shape(context, order)
        if order.slow:
            return foresee(context, order, context.actor)
        return await make_in_order(context, order)
    except NoHero as lack:
        if order.private or not isinstance(order, Move):
            raise
        return await _seated_first(context, order, lack)
    except Redirected as refusal:
        return redirect(context, refusal)
    except UnknownPower as unknown:
        return ask_about(context, order, unknown)
    except OutOfShots as lack:
        return out_of_shots(context, lack)
    except MissingNumber as lack:
        raise Lacking(order, lack) from lack


async def _seated_first(context: Context, move: Move, lack: NoHero) -> Reply:
    """Bring the caller's own character to the table, and begin the move afresh."""
    revision = context.row.last
    seated = await seat_hero(context, lack)
    if context.row.last == revision:
        # A hero who sits at another table is only asked for, and the move must wait.
        return seated
    made = await carry_out(context, move)
    assert isinstance(made, Reply), "A slow move lacks its hero only in the worker."
    # The hero stays even if the move stops at a question, so this is no refusal.
    return replace(seated.then(made), refused=False)


def record_dice_and_interaction(context: Context) -> None:
    if context.row.server is not None:
        journal.tally(context.tx, context.row, context.thrown)
    if context.caller.interaction is not None:
        hosting.note_interaction(context.tx, context.caller.interaction)
