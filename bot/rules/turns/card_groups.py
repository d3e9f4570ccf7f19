"""Which figures of a card group count, when its turn is announced or played."""

from bot.rules.content.conditions import Condition
from bot.rules.engine.view import View
from bot.rules.state.figure import Figure


def seen(view: View, card_group: int | None) -> list[Figure]:
    """Those of a card group who are on their feet and known to the players."""
    return [
        figure
        for figure in view.table.figures
        if figure.card_group == card_group and not (figure.benched or figure.down or figure.hidden)
    ]


def standing(view: View, card_group: int) -> list[Figure]:
    """Those of a card group who are on their feet, the hidden too."""
    return [figure for figure in view.table.card_group(card_group) if figure.standing]


def on_automatic(card_group: list[Figure]) -> bool:
    """Whether these are left to the bot by their orders. Followers go with their Wild Card."""
    leaders = [each for each in card_group if each.wild] or card_group
    return all(each.orders.automatic for each in leaders)


def seen_up(view: View) -> list[Figure]:
    """Those whose turn it is, who are on their feet and known to the players."""
    return [figure for figure in view.table.up if not (figure.down or figure.hidden)]


def captors(card_group: list[Figure]) -> list[Figure]:
    """The card group without its prisoners, who share their captors' card but not their turn."""
    free = [each for each in card_group if not (each.effects and each.has(Condition.SURRENDERED))]
    return free or card_group
