"""Words for counters, and for cards that are drawn by hand."""

from collections.abc import Iterable

from bot.render.audience import Audience, bold
from bot.render.markup import counted, escape, mention, number, signed
from bot.render.pictures import emoji
from bot.render.words import Words
from bot.rules.basics.cards import Card
from bot.rules.engine.view import User, View
from bot.rules.props.cards import Handing, Handled, SpareDeckFact
from bot.rules.props.counters import Counted, CounterFact
from bot.rules.props.hands import Holder, hands
from bot.rules.state.props import Counter
from bot.rules.state.table import Table

WORDS = Words(
    {
        CounterFact.REMOVED: "The counter {name} is removed.",
        SpareDeckFact.SHUFFLED: "-# The cards that are in nobody's hand are shuffled.",
        SpareDeckFact.RECALLED: "The GM takes back every hand, and shuffles.",
    }
)
_HANDINGS = {
    Handing.SHOW: "{who} draws {cards}",
    Handing.PEEK: "{who} draws {count} in secret.",
    Handing.KEEP: "{who} draws {count} to keep.",
    Handing.PLAY: "{who} plays {cards}",
    Handing.GIVE: "{who} gives {to} {count}.",
    Handing.DISCARD: "{who} discards {count}, face down.",
}


def holder_name(holder: Holder) -> str:
    return bold(holder.who) if holder.who else mention(holder.person or 0)


def faces(cards: Iterable[Card]) -> str:
    return " ".join(map(emoji.card, cards))


def _count(counter: Counter) -> str:
    goal = f" of {number(counter.goal)}" if counter.goal else ""
    return f"**{escape(counter.name)}** {number(counter.count)}{goal}"


def prop_lines(table: Table, audience: Audience) -> list[str]:
    """A tracker's lines for the counters, and for the size of each hand."""
    lines = [" · ".join(map(_count, table.counters))] if table.counters else []
    sizes = [
        f"{holder_name(holder)} {len(cards)}"
        for holder, cards in (hands(View(table, User(0))) if table.deck.hands else ())
        if holder.who is None or audience.sees(holder.who)
    ]
    return lines + ([f"Cards in hand: {' · '.join(sizes)}"] if sizes else [])


@WORDS.tells
def _counted(event: Counted, audience: Audience) -> list[str]:
    count, goal = event.counter.count, event.counter.goal
    change = f" ({signed(event.change)})" if event.change else ""
    reached = goal and (count >= goal if goal > 0 else count <= goal)
    return [_count(event.counter) + change + (": **the goal is reached**" if reached else "")]


@WORDS.tells
def _handled(event: Handled, audience: Audience) -> list[str]:
    return [
        _HANDINGS[event.how].format(
            who=holder_name(event.holder),
            to=holder_name(event.to) if event.to else "",
            cards=faces(event.cards),
            count=counted(event.count, "card"),
        )
    ]
