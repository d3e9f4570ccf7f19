"""The buttons by which coloured Bennies are played on a move's rolls."""

from collections.abc import Sequence

from bot.render.controls.retakes import labelled_chips
from bot.rules.engine.play import Play
from bot.rules.engine.tape import Retake
from bot.rules.rolls.bennies import draws_on_pool, usable_chips
from bot.rules.state.table import Table
from bot.service.context import Context
from bot.service.reply import Button

MOST_CHIPS = 4
"""Buttons under one reply. Any more go behind one that answers in private."""
_ADD_CHIP, _SHOW_CHIPS = "AddChip", "ShowChips"
"""Named by their tags, since they tell a move again, with these same controls."""


def still_held(table: Table, retake: Retake) -> Retake:
    """The offer without any colour that has been spent since."""
    figure = table.figure(retake.who.id)
    held = usable_chips(table, figure) if figure else ()
    return retake._replace(chips=tuple(each for each in retake.chips if each in held))


def chip_buttons(context: Context, stamp: int, retakes: Sequence[Retake]) -> list[Button]:
    return [
        context.button(
            label,
            context.orders.tagged(_ADD_CHIP, key=key, figure=who.id, stamp=stamp, chip=chip),
            for_gm=who.player is None,
            owner=who.player,
        )
        for label, (key, who, *_), chip in labelled_chips(retakes)
    ]


def chip_controls(
    context: Context, play: Play, retakes: Sequence[Retake]
) -> list[tuple[Button, bool]]:
    """A button for each of a hero's colours, and one that names no colour for the GM's figures.

    With each is whether it is only for hidden figures.
    """
    table = play.table
    secret = {each.id for each in table.figures if each.hidden or draws_on_pool(each)}
    gms = [each for each in retakes if each.who.id in secret or each.covert]
    heroes = [still_held(table, each) for each in retakes if each not in gms]
    crowded = sum(len(each.chips) for each in heroes) > MOST_CHIPS
    buttons = [] if crowded else chip_buttons(context, play.stamp, heroes)
    controls = [(button, False) for button in buttons]
    if behind := gms + heroes * crowded:
        seen = [each for each in behind if not each.covert]
        figures = tuple(dict.fromkeys(each.who.id for each in seen or behind))
        order = context.orders.tagged(_SHOW_CHIPS, stamp=play.stamp, figures=figures)
        button = context.button("Chips" if crowded else "Chips (GM)", order, for_gm=not crowded)
        controls.append((button, not seen))
    return controls
