"""Catch up drops the pings from what it retells, and keeps a mention that a sentence needs."""

from bot.render.views.catching_up import digest


def test_a_ping_goes_and_a_mention_in_a_sentence_stays():
    told = ["**Bo** <@2> <@3>: Soak 1 Wound?", "**Ana** is lent to <@2>.", "<@2> draws a card."]
    assert digest((line, None) for line in told) == ["**Bo**: Soak 1 Wound?", *told[1:]]
