"""Words for a fight's course: who joins, the cards, the turns, and the recap."""

from bot.render.figures import kind, numbers
from bot.render.hints import hint
from bot.render.markup import counted, escape, signed
from bot.render.telling import Audience, bold, phrases, told
from bot.render.working import card_name
from bot.render.wounds import LASTS
from bot.rules.cards import JOKERS
from bot.rules.checks import JOKER
from bot.rules.deck import DeckFact, Drew, Spared
from bot.rules.fights import Ended, FightFact
from bot.rules.figure import Health
from bot.rules.initiative import SurpriseFact
from bot.rules.joining import Joined, JoinFact
from bot.rules.roster import singular
from bot.rules.shaken import ShakenFact
from bot.rules.turns import TurnCame, TurnFact

phrases(
    {
        FightFact.BEGINS: "**A fight begins**, under {edition} rules.",
        FightFact.PARTY_JOINS: "Already here: {group}.",
        FightFact.LIGHT: "The light is **{light}**: {signed} on attacks.",
        JoinFact.CLAIMED: "{who} now has a player.",
        JoinFact.RETURNS: "**{who}** is at the table.",
        JoinFact.MOVED: "{hero} comes from another table, with any Wounds and Bennies.",
        JoinFact.LEFT: "Removed from play: {group}.",
        TurnFact.ROUND: "**Round {n}**",
        TurnFact.PASSED_UNSEEN: "{who} is hidden, so its card passed unseen. It may still act.",
        TurnFact.NOBODY_UP: "Nobody else has a card to play. `/next` deals the next round.",
        TurnFact.HOLDS: "On Hold: {group}.",
        TurnFact.GOES_FIRST: "{who} goes before {other}.",
        TurnFact.GOES_AFTER: "{who} goes straight after {other}.",
        TurnFact.AT_ONCE: "{who} and {other} act at the same moment.",
        DeckFact.RESHUFFLED: "A Joker was drawn last round, so the deck is reshuffled.",
        DeckFact.RAN_DRY: "The deck has run out, so the discards are shuffled in.",
        DeckFact.HEROES_JOKER: "Joker's Wild: every hero gets a Benny.",
        DeckFact.FOES_JOKER: "Joker's Wild: the GM's pool and each enemy Wild Card get a Benny.",
        SurpriseFact.AMBUSH: "**Ambush!** The ambushers start on Hold.",
        SurpriseFact.SURPRISED: "**surprised**, no card in round 1",
        SurpriseFact.ALERT: "success, dealt in as usual",
        ShakenFact.STILL_SHAKEN: "failure, **still Shaken**",
        ShakenFact.RECOVERS_SLOWLY: "success, no longer Shaken, but that takes the turn",
        ShakenFact.RECOVERS: "success, no longer Shaken and may act",
        ShakenFact.RECOVERS_AT_ONCE: "a raise, no longer Shaken and may act",
        ShakenFact.SHRUGS_IT_OFF: "{who} is no longer Shaken, and may act.",
        ShakenFact.STILL_STUNNED: "failure, **still Stunned**",
        ShakenFact.COMES_ROUND: "success, no longer Stunned, but Distracted and Vulnerable for now",
    }
)


@told.register
def _joined(event: Joined, audience: Audience) -> list[str]:
    first, stats = event.figures[0], event.stats
    figure = stats.figure
    facts = [kind(figure, len(event.figures))]
    if event.leader and audience.sees(event.leader):
        facts.append(f"on {escape(event.leader.name)}'s card")
    facts += ["hidden"] * first.hidden
    if figure.quick:
        facts += map(escape, figure.sheet.edges) if audience.knows(first) else ()
    if audience.knows(first):
        facts += numbers(stats)
        facts += [counted(figure.bennies, "Benny", "Bennies")] * (figure.wild or figure.bennies > 0)
    source = " (no sheet matched)" if figure.quick else ""
    lines = [f"**{audience.names(event.figures)}**: {', '.join(facts)}{source}"]
    if not figure.wild and singular(first.name) != first.name:
        lines.append(f"-# That is one figure. A count, as in “3 {escape(first.name)}”, makes more.")
    return lines


@told.register
def _drew(event: Drew, audience: Audience) -> list[str]:
    line = f"{card_name(event.card)}: **{audience.names(event.band)}**"
    if event.discards:
        passed_over = ", ".join(map(card_name, event.discards))
        line += f" ({' and '.join(event.edges)}, over {passed_over})"
    joker = f" · {signed(JOKER.amount)} to traits and damage, acts at any time"
    return [line + joker * (event.card in JOKERS)]


@told.register
def _spared(event: Spared, audience: Audience) -> list[str]:
    cards = " and ".join(map(card_name, event.cards))
    giving = hint("action", what="tactician")
    return [f"{bold(event.who)} may give allied Extras the {cards}, with {giving}."]


@told.register
def _turn_came(event: TurnCame, audience: Audience) -> list[str]:
    card = f" ({card_name(event.card)})" if event.card else ""
    line = f"▶ Up now: **{audience.names(event.band)}**{card}{audience.ping(event.band)}"
    if event.shaken:
        line += " · Shaken" + (f": {audience.names(event.shaken)}" * (event.shaken != event.band))
    after = [f"Next: {audience.names(event.following) or 'a new round'}"]
    after += [f"On Hold: {audience.names(event.holding)}"] if event.holding else []
    return [line, "-# " + " · ".join(after)]


@told.register
def _ended(event: Ended, audience: Audience) -> list[str]:
    lines = [f"**The fight is over** after {counted(event.rounds, 'round')}."]
    for health in reversed(Health):
        if fallen := audience.names(who for who, state in event.fallen if state is health):
            lines.append(f"{health.value.capitalize()}: {fallen}")
    lines += [
        f"{escape(who.name)}'s injury: {injury.name}, {LASTS[injury.lasts]}"
        for who, injury in event.injuries
    ]
    if best := event.best:
        lines.append(f"Best roll: {escape(best.name)}, {escape(best.trait.title())} {best.total}")
    return lines
