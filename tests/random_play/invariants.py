"""What must hold of every state and every reply, whatever was asked for."""

import re

from bot.rules.basics.cards import DECK
from bot.rules.engine.stats import Stats
from bot.rules.gm.stalling import ListStall
from bot.rules.turns.deck import in_play
from bot.service.commands.dice.rolling import RerollDice, RollDice
from bot.service.numbers.answer import GiveNumbers
from tests.discord_limits import reply_breaches

TRAP = "@everyone **x** <@1> `y` [a](http://b)"
"""Text that users type, which must never come back as Markdown or as a mention."""


async def check_state(exchange):
    table = exchange.after
    if table is exchange.before:
        return
    assert table.pool >= 0
    assert len({figure.name for figure in table.figures}) == len(table.figures)
    for figure in table.figures:
        assert min(figure.bennies, figure.conviction, figure.points_spent) >= 0
        assert len(figure.fatigue) <= 3
        assert not figure.queue or figure.waiting
        assert (Stats(figure, table).parry or 0) >= 0
    if fight := table.fight:
        held = [hand.card for hand in fight.hands if hand.card]
        held += [card for spare in fight.spare.values() for card in spare]
        assert len(held) == len(in_play(fight))
        assert len(set(fight.drawn)) == len(fight.drawn)
        assert set(held) <= set(fight.drawn) <= set(DECK)
        groups = {figure.card_group for figure in table.present}
        assert {hand.card_group for hand in fight.hands} == groups
        assert fight.turn is None or fight.hand(fight.turn)


async def check_reply(exchange):
    check_sendable(exchange.reply, exchange.messages)


def check_sendable(reply, messages):
    """Check that a reply fits Discord, and that users' text has stayed text."""
    breaches = reply_breaches(reply)
    assert not breaches, f"Discord would not show it whole: {breaches}"
    texts = [*(each.text for each in messages), *(reply.tracker.pages if reply.tracker else ())]
    for text in texts:
        assert "went wrong inside" not in text, "The bot crashed"
        assert not re.search(r"@everyone|<@1>", text), "A user's text became a mention"
        outside_code = re.sub(r"(?s)```.*?```|(?<!\\)`[^`]*`", "", text)
        assert not re.search(r"(?<!\\)\*\*x|\]\(http://", outside_code), "Text became Markdown"


class Refusals:
    """A refusal changes nothing; and if it threw dice, trying again throws no new ones."""

    def __init__(self):
        self._repeating = False

    async def __call__(self, exchange):
        if self._repeating or not exchange.reply.refused or not exchange.orders:
            return
        given = exchange.orders[0]
        # Numbers are kept though the move that waited for them is refused; and a move that lacks
        # one is listed as waiting, which is a step like any other.
        if not any(isinstance(each, GiveNumbers | ListStall) for each in exchange.orders):
            assert exchange.after == exchange.before, "A refusal changed the table"
        # A formula's dice are never kept, or one could be written to save its best.
        if exchange.thrown and not isinstance(given, RollDice | RerollDice):
            self._repeating = True
            again = await exchange.repeat()
            self._repeating = False
            assert not again.thrown, "A refusal bought new dice"
