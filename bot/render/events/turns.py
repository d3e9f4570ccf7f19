"""Words for the cards and the turns."""

from bot.render.audience import Audience, bold
from bot.render.hints import hint
from bot.render.markup import escape, signed
from bot.render.pictures import emoji
from bot.render.words import Words
from bot.rules.basics.cards import JOKERS
from bot.rules.rolls.trait_rolls import JOKER
from bot.rules.turns.deck import DeckFact, Drew, Spared
from bot.rules.turns.hold import HoldFact
from bot.rules.turns.initiative import SurpriseFact
from bot.rules.turns.prompts import TurnCame
from bot.rules.turns.rounds import TurnFact

_UNANNOUNCED = " · hidden: its turn is not called, and it may attack whenever you like"
"""A turn mostly passes on a player's press, and Discord lets nothing private follow that."""

WORDS = Words(
    {
        TurnFact.ROUND: "**Round {n}**",
        TurnFact.PASSED_UNSEEN: "The card of {group} passed unseen in round {n}. "
        "A hidden figure may still act.",
        TurnFact.NOBODY_UP: "Nobody else has a card to play. `/next` deals the next round.",
        TurnFact.HOLDS: "On Hold: {group}.",
        TurnFact.GOES_FIRST: "{who} goes before {other}.",
        TurnFact.GOES_AFTER: "{who} goes straight after {other}.",
        TurnFact.EXTRA_TURN: "{who} takes the extra turn.",
        TurnFact.ENDS_EARLY: "✓ Turn over: {group}.",
        TurnFact.JOINS: "▶ Up now too: {group}.",
        TurnFact.STILL_UP: "-# Still up: {group}",
        TurnFact.AT_ONCE: "{who} and {other} act at the same moment.",
        DeckFact.RESHUFFLED: "A Joker was drawn last round, so the deck is reshuffled.",
        DeckFact.RAN_DRY: "The deck has run out, so the discards are shuffled in.",
        DeckFact.HEROES_JOKER: "Joker's Wild: every hero gets a Benny.",
        DeckFact.FOES_JOKER: "Joker's Wild: the GM's pool and each enemy Wild Card get a Benny.",
        SurpriseFact.AMBUSH: "**Ambush!** The ambushers start on Hold.",
        SurpriseFact.SURPRISED: "**surprised**, no card in round 1",
        SurpriseFact.ALERT: "success, dealt in as usual",
        HoldFact.USED: "That uses up the Hold of {group}.",
        HoldFact.ALLOWED_AFTER_ACTING: "-# {group} already acted this round. The GM allows it.",
        HoldFact.ALLOWED_LATE: "-# {group} already acted. The GM allows the interrupt.",
    },
    news=dict.fromkeys((Drew, TurnCame, TurnFact.ENDS_EARLY, TurnFact.JOINS), False),
)


@WORDS.tells
def _drew(event: Drew, audience: Audience) -> list[str]:
    line = f"{emoji.card(event.card)} **{audience.names(event.card_group)}**"
    if event.discards:
        passed_over = ", ".join(map(emoji.card, event.discards))
        line += f" ({escape(' and '.join(event.edges))}, over {passed_over})"
    joker = f" · {signed(JOKER.amount)} to traits and damage, acts at any time"
    line += " · Incapacitated" if event.fallen else joker * (event.card in JOKERS)
    return [line + _UNANNOUNCED * all(who.hidden for who in event.card_group)]


@WORDS.tells
def _spared(event: Spared, audience: Audience) -> list[str]:
    cards = " and ".join(map(emoji.card, event.cards))
    giving = hint("action", what="tactician")
    return [f"{bold(event.who)} may give allied Extras the {cards}, with {giving}."]


@WORDS.tells
def _turn_came(event: TurnCame, audience: Audience) -> list[str]:
    up = [(event.card_group, event.card), *event.others]
    everyone = tuple(who for card_group, _ in up for who in card_group)
    cards = ", ".join(
        f"**{audience.names(card_group)}**"
        + (f" ({emoji.card(card)})" if card and len(up) == 1 else "")
        for card_group, card in up
    )
    line = f"▶ Up now{', in any order' * bool(event.others)}: {cards}{audience.ping(everyone)}"
    if event.shaken:
        line += " · Shaken" + (f": {audience.names(event.shaken)}" * (event.shaken != everyone))
    after = [f"Next: {audience.names(event.following) or 'a new round'}"]
    after += [f"On Hold: {audience.names(event.holding)}"] if event.holding else []
    return [line, "-# " + " · ".join(after)]
