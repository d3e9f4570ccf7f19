"""The Give buttons of the tracker and of reminders, for the moves that wait for numbers."""

from bot.rules.basics.names import stem
from bot.rules.gm.lacks import figures_of, still_lacking
from bot.rules.gm.stalling import open_stalls
from bot.service.context import Context
from bot.service.reply import Button

GIVE = "GiveNumbers"
"""Named by its tag, since an answer makes moves, and those may ask again."""
MOST_BUTTONS = 3


def number_buttons(context: Context) -> list[Button]:
    table = context.table
    if table.settings.simple:
        return []
    buttons: dict[int, Button] = {}
    for stall in open_stalls(table):
        for lack in stall.lacks:
            numbers, figures = still_lacking(context.look(), lack), figures_of(context.look(), lack)
            if not numbers or figures[0].hidden or min(lack.figures) in buttons:
                continue
            name, player = stem(figures[0].name)[0], figures[0].run_by
            order = context.orders.tagged(GIVE, lack=lack, name=name, ticket=stall.ticket)
            label = f"Give {numbers[0].title()} ({name})"
            buttons[min(lack.figures)] = context.button(
                label, order, for_gm=not player, owner=player
            )
    return list(buttons.values())[:MOST_BUTTONS]
