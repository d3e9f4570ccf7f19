"""Words for who joins and leaves, for Bennies handed out, and for a fight's start and end."""

from bot.render.audience import Audience, bold
from bot.render.chips import colours
from bot.render.events.damage import LASTS
from bot.render.figure_summary import kind, numbers
from bot.render.hints import hint
from bot.render.markup import counted, escape, mention
from bot.render.words import Words
from bot.rules.figures.absence import Lent, Ordered
from bot.rules.figures.benny_awards import GiftFact
from bot.rules.figures.change_sheet import RefitFact, RemakeFact
from bot.rules.figures.coloured_bennies import ChipsDrawn, PotFact
from bot.rules.figures.joining import Joined, JoinFact
from bot.rules.figures.last_side import SideFact
from bot.rules.figures.rewinding import RewindFact
from bot.rules.figures.roster import is_plural
from bot.rules.figures.start_and_end import Ended, EndingFact, FightFact
from bot.rules.state.figure import Health

WORDS = Words(
    {
        FightFact.BEGINS: "**A fight begins**, under {edition} rules.",
        FightFact.PARTY_JOINS: "Already here: {group}.",
        FightFact.LIGHT: "The light is **{light}**: {signed} on attacks.",
        JoinFact.CLAIMED: "{who} now has a player.",
        JoinFact.RETURNS: "**{who}** is at the table.",
        JoinFact.MOVED: "{hero} comes from another table, with any Wounds and Bennies.",
        JoinFact.LEFT: "Removed from play: {group}.",
        RefitFact.NEW_SHEET: "**{who}** has a new sheet, and keeps any Wounds and Bennies.",
        RefitFact.RENAMED: "{was} is now called {who}.",
        GiftFact.HANDED_OVER: "**{who} gives {other} {bennies}**, by {edge}.",
        PotFact.LEGENDS_ADDED: "**A great deed.** The GM adds Legend chips to the pot: {n}.",
        PotFact.LEGENDS_LEFT: "Legend chips in the pot: {n}",
        SideFact.FOES_DOWN: "**No foes are left** standing in sight.",
        SideFact.PARTY_DOWN: "**The party is down.**",
        SideFact.ONE_LEFT: "**Only one side is left** standing in sight.",
        SideFact.NONE_LEFT: "**Nobody is left** standing in sight.",
        SideFact.STILL_HIDDEN: "Still hidden, and on their feet: {group}.",
        EndingFact.AWAITS_CHOICE: "The fight ends once the choice is made for {group}.",
        EndingFact.LEFT_ON_THE_MAP: "Still on the map, out of the party's sight: {group}.",
        EndingFact.NO_BENNY: "{who} spends no Benny, as the fight is ending.",
        EndingFact.UNSETTLED: "Gone with a hit that was never settled: {group}.",
        RemakeFact.UPDATED: "Updated from the sheet, with Wounds and Bennies kept: {group}.",
        RewindFact.ELSEWHERE: "{who} has since gone to another table, and stays there.",
        RewindFact.KEPT: "{who} has come from another table since then, and is left with the same "
        "Wounds, Bennies and sheet.",
    }
)


@WORDS.tells
def _ordered(event: Ordered, audience: Audience) -> list[str]:
    orders = event.orders
    kept = " but keep one Benny" if orders.keep_one else ""
    given = [f"always Soak{kept}"] if orders.soak else ["keep one Benny"] * orders.keep_one
    given += ["unshake as the turn starts"] * orders.unshake
    given += ["take free attacks that interrupt"] * orders.strike
    given += ["roll against powers"] * orders.resist
    given += ["roll for control of a vehicle"] * orders.control
    given += ["play on automatic"] * orders.automatic
    given += ["spend Bennies when played"] * orders.bennies
    given += ["cast powers when played"] * orders.powers
    names = audience.names(event.figures)
    lines = [f"Standing orders for **{names}**: {'; '.join(given) or 'none'}."]
    if not given:
        soak, away = hint("orders", soak=True), hint("orders", automatic=True)
        lines.append(f"-# {soak} Soaks without asking, and {away} has the bot play the turns.")
    asked_to_soak = event.wild and event.figures[0].player and not (orders.soak or orders.bennies)
    if orders.automatic and asked_to_soak:
        cure = hint("orders", soak=True)
        lines.append(f"-# Play still waits when there are Wounds to Soak. {cure} ends that.")
    return lines


@WORDS.tells
def _lent(event: Lent, audience: Audience) -> list[str]:
    if event.to is None:
        return [f"{bold(event.who)} is no longer lent to anyone."]
    return [f"{bold(event.who)} is lent to {mention(event.to)}. `/lend` alone takes the hero back."]


@WORDS.tells
def _joined(event: Joined, audience: Audience) -> list[str]:
    first, stats = event.figures[0], event.stats
    figure = stats.figure
    facts = [kind(figure, len(event.figures))]
    if event.leader and audience.sees(event.leader):
        facts.append(f"on {escape(event.leader.name)}'s card")
    facts += ["secret until seen" if figure.unmet else "hidden"] * first.hidden
    if figure.quick:
        facts += map(escape, figure.sheet.edges) if audience.knows(first) else ()
    if audience.knows(first):
        facts += numbers(stats)
        facts += [counted(figure.bennies, "Benny", "Bennies")] * (figure.wild or figure.bennies > 0)
    source = " (no sheet matched)" if figure.quick else ""
    lines = [f"**{audience.names(event.figures)}**: {', '.join(facts)}{source}"]
    if not figure.wild and is_plural(first.name):
        lines.append(f"-# That is one figure. A count, as in “3 {escape(first.name)}”, makes more.")
    return lines


@WORDS.tells
def _ended(event: Ended, audience: Audience) -> list[str]:
    lines = [f"**The fight is over** after {counted(event.rounds, 'round')}."]
    for health in reversed(Health):
        if fallen := audience.names(who for who, state in event.fallen if state is health):
            lines.append(f"{health.value.capitalize()}: {fallen}")
    lines += [
        f"{escape(who.name)}'s injury: {escape(injury.title)}, {LASTS[injury.lasts]}"
        for who, injury in event.injuries
    ]
    if best := event.best:
        lines.append(f"Best roll: {escape(best.name)}, {escape(best.trait.title())} {best.total}")
    return lines


@WORDS.tells
def _drawn(event: ChipsDrawn, audience: Audience) -> list[str]:
    holder = escape(event.who.name) if event.who else "The GM"
    return [f"-# {holder} draws {colours(event.chips)}."]
