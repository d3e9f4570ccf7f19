"""The question: what a move lacks, put to whoever runs each figure."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from msgspec import structs

from bot.render.hints import span
from bot.render.markup import escape, mention
from bot.rules.basics.names import stem, together
from bot.rules.engine.missing import MissingNumber, lacking
from bot.rules.engine.play import Move
from bot.rules.engine.view import View
from bot.rules.figures.joining import is_namesake
from bot.rules.gm.lacks import figures_of
from bot.rules.gm.stalling import ListStall
from bot.rules.state.figure import Figure
from bot.rules.state.stall import Lack, Stall
from bot.service.context import Context
from bot.service.numbers.held import Held
from bot.service.numbers.rehearsal import lacks_of
from bot.service.orders import Order
from bot.service.playing.moves import make
from bot.service.reply import Button, Message, Reply
from bot.service.telling.number_buttons import GIVE


@dataclass(frozen=True)
class _Part:
    """One figure's share of a question."""

    lack: Lack
    figure: Figure
    names: str
    player: int | None

    @property
    def line(self) -> str:
        return escape(lacking(self.figure.name, self.lack.numbers))


def ask(
    context: Context, held: Held, order: Order, met: MissingNumber, *, again: bool = False
) -> Reply:
    """Put the order by, and ask for all that it lacks. The caller's own numbers stay private."""
    caller, move = context.actor, order if isinstance(order, Move) else None
    view = View(context.table, held.maker)
    rehearsed = move if move and not move.private else None
    parts = [_part(view, lack) for lack in lacks_of(view, rehearsed, met, context.row.last + 1)]
    if not parts:
        raise met

    def is_callers(part: _Part) -> bool:
        return part.player == caller.user or (caller.gm and (part.player is None or not move))

    covert = held.covert or (held.maker.gm and any(part.figure.hidden for part in parts))
    first, *others = parts
    parts = [first, *(part for part in others if held.maker.sees(part.figure))]
    involved = caller.user == held.maker.user or first.figure.id in held.asked
    if covert or (involved and all(map(is_callers, parts))):
        held, message = structs.replace(held, covert=covert), _to_caller(context, parts, met)
    else:
        message = _to_table(context, held, parts)
        asked = (*held.asked, *(id for part in parts for id in part.lack.figures))
        held = structs.replace(held, asked=tuple(dict.fromkeys(asked)))

    listing = Reply()
    lacks = tuple(part.lack for part in parts if not part.figure.hidden)
    if move and context.table.fight and (held.listed or not message.private):
        stall = Stall(held.ticket, held.gist, lacks, held.clock, held.turn(move))
        listing = make(context, ListStall(stall), held.maker)
        if listing.tracker and not message.private:
            context.log([message.text], [message.text], context.row.now.revision)
        held = structs.replace(held, listed=True)
    held.put_by(context, again=again)

    public = (
        line for each in listing.messages if not each.private for line in each.text.split("\n")
    )
    news = [line for line in public if "<@" not in line]
    if message.private and not caller.gm:
        parts = list(filter(is_callers, parts))
    buttons = _buttons(context, parts, held.ticket, private=message.private)
    message = replace(message, text="\n".join([*news, message.text]), buttons=buttons)
    return replace(listing, messages=(message,), refused=True)


def _part(view: View, lack: Lack) -> _Part:
    figures, maker = figures_of(view, lack), view.actor
    first = view.table.figure(lack.figures[0])
    assert first is not None
    player = maker.user if is_namesake(first, maker) and not maker.gm else first.run_by
    names = together(each.name for each in sorted(figures, key=lambda each: each.id))
    return _Part(lack, first, names or first.name, player)


def _to_caller(context: Context, parts: Sequence[_Part], met: MissingNumber) -> Message:
    one = len(parts) == len(parts[0].lack.numbers) == 1
    way_on = f"Give {'it' if one else 'them'} and the move goes ahead."
    if one and context.actor.gm and met.hint:
        way_on = f"Give it and the move goes ahead, or use {span(met.hint)}"
    elif not context.actor.gm and parts[0].player != context.actor.user:
        way_on = "Once the GM has given it, use the command again."
    return Message(" ".join([*(part.line for part in parts), way_on]), private=True)


def _to_table(context: Context, held: Held, parts: Sequence[_Part]) -> Message:
    whose = f"{escape(held.movers)}'s move" if held.movers else "A move"
    lines, pings = [f"**{whose} is {'still ' * bool(held.asked)}waiting for numbers.**"], set()
    simple = context.table.settings.simple
    for part in parts:
        user = None if simple else part.player or context.row.gm
        line = "One is for the GM's eyes only." if part.figure.hidden else part.line
        lines.append(f"{mention(user)}: {line}" if user else line)
        if user and user != context.caller.user and part.figure.id not in held.asked:
            pings.add(user)
    if not held.asked:
        lines.append("-# It goes ahead once they are given. The GM can answer for anyone.")
    return Message("\n".join(lines), pings=frozenset(pings))


def _buttons(
    context: Context, parts: Sequence[_Part], ticket: str, *, private: bool
) -> tuple[Button, ...]:
    buttons: list[Button] = []
    for part in parts:
        label = f"Give {part.lack.numbers[0].title()}"
        if part.figure.hidden and not private:
            label = "Give a number"
        elif len(parts) > 1:
            label = f"{label} ({part.names})"
        # A GM who is giving numbers may as well go on with the first, whoever's it is.
        owner = None if context.actor.gm and not buttons else part.player
        name, for_gm = stem(part.figure.name)[0], part.player is None and not private
        order = context.orders.tagged(GIVE, lack=part.lack, name=name, ticket=ticket)
        buttons.append(context.button(label, order, primary=True, for_gm=for_gm, owner=owner))
    return tuple(buttons)
