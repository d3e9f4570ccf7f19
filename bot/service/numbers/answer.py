"""The Give button and its form: keep the numbers, then make the moves that waited for them."""

from contextlib import nullcontext
from dataclasses import replace

from msgspec import structs

from bot.render.hints import explained, hint
from bot.render.markup import escape, mention
from bot.rules.basics.kept_dice import Keeping
from bot.rules.basics.names import stem, together
from bot.rules.basics.refusal import Refusal
from bot.rules.basics.sheet_overrides import Numbers
from bot.rules.engine.figure_lookup import require_command
from bot.rules.engine.missing import MissingNumber
from bot.rules.engine.play import Move
from bot.rules.engine.view import User, View
from bot.rules.figures.joining import is_namesake
from bot.rules.gm.corrections import CorrectFigure
from bot.rules.gm.lacks import figures_of, is_written, still_lacking, sure_to_need
from bot.rules.gm.stalling import StrikeStall
from bot.rules.state.figure import Figure
from bot.rules.state.stall import Lack
from bot.service.context import Context
from bot.service.numbers.fields import fields_for, read_answers, sent_back, typed_into
from bot.service.numbers.foresight import foresee
from bot.service.numbers.held import Held, held_under
from bot.service.numbers.question import ask
from bot.service.orders import Interim, Order, Outcome, Request
from bot.service.playing.moves import make
from bot.service.reply import MOST_FIELDS, Message, Reply, whisper
from bot.store import buttons
from bot.store.buttons import Life

_AGAIN = "Use the command again."


class GiveNumbers(Request, frozen=True, tag="GiveNumbers"):
    lack: Lack
    name: str
    """Of the figures, since after an undo their ids may be given to others."""
    ticket: str = ""
    """Of the move that waits for them, if one does."""
    fields: tuple[str, ...] = ()
    """The numbers on its form."""
    drafts: tuple[str, ...] = ()
    """What was typed into a form that was refused, for as many of its fields as could be read."""
    answers: tuple[str, ...] | None = None

    def lapsed(self, view: View) -> bool:
        lacking = still_lacking(view, self.lack) or _is_listed(view, self.ticket)
        return not (self._figures(view) and lacking)

    async def run(self, context: Context) -> Outcome:
        look = context.look()
        figures = self._figures(look)
        if not figures:
            raise Refusal("That figure has left the table, so its numbers are not needed.")
        if not is_namesake(figures[0], context.actor):
            require_command(look, figures[0])
        if self.answers is not None:
            return await self._keep(context, figures)
        if needed := still_lacking(look, self.lack):
            return self._form(context, figures, needed)
        if not _is_listed(look, self.ticket):
            raise Refusal("Those numbers have been given, and no move is waiting for them.")
        return await _go_on(context, [self.ticket], Reply())

    def _figures(self, view: View) -> list[Figure]:
        return [each for each in figures_of(view, self.lack) if stem(each.name)[0] == self.name]

    def _form(self, context: Context, figures: list[Figure], needed: list[str]) -> Reply:
        later = sure_to_need(context.look(), figures[0], needed)
        numbers = (*needed, *later)[:MOST_FIELDS]
        fields = fields_for(numbers, needed, dict(zip(self.fields, self.drafts, strict=False)))
        order = structs.replace(self, fields=numbers, drafts=())
        return Reply(form=context.form(order, _named(figures), *fields, life=Life.ALWAYS))

    async def _keep(self, context: Context, figures: list[Figure]) -> Outcome:
        first = figures[0]
        typed = typed_into(self.fields, self.answers or ())
        late = [number for number, text in typed.items() if text and is_written(first, number)]
        in_time = {number: text for number, text in typed.items() if number not in late}
        numbers, faults = read_answers(in_time, first.sheet, context.table.rules)
        if faults:
            return sent_back(context, self, typed, faults)

        stalls = context.table.fight.stalls if context.table.fight else ()
        tickets = [s.ticket for s in stalls if any(first.id in each.figures for each in s.lacks)]
        if numbers != Numbers() and self.ticket and self.ticket not in tickets:
            tickets.append(self.ticket)
        kept = await self._write(context, figures, numbers)
        notes = _notes(context, first, numbers, late)
        if not (self.ticket or tickets or late):
            notes += whisper(f"Kept for {escape(_named(figures))}.").messages
        return await _go_on(context, tickets, replace(kept, messages=notes))

    async def _write(self, context: Context, figures: list[Figure], numbers: Numbers) -> Reply:
        """Give the numbers to the figures. One that has since been given its own keeps them."""
        alike = [each for each in figures if each.sheet == figures[0].sheet]
        correction = CorrectFigure(together(each.name for each in alike), numbers)
        found = await held_under(context, self.ticket)
        in_time = found is not None and not found[0].why_not(context, found[1])
        kept = make(context, correction, structs.replace(context.actor, gm=True))
        if found and in_time and not isinstance(found[1], Move):
            found[0].put_by(context, again=True)
        return kept


def _named(figures: list[Figure]) -> str:
    return together(each.name for each in sorted(figures, key=lambda each: each.id))


def _is_listed(view: View, ticket: str) -> bool:
    fight = view.table.fight
    return fight is not None and any(stall.ticket == ticket for stall in fight.stalls)


def _notes(context: Context, was: Figure, given: Numbers, late: list[str]) -> tuple[Message, ...]:
    """Tell whoever answered of any number that is not what they typed."""
    lines, name, figure = [], escape(was.name), context.table.figure(was.id) or was
    if late:
        named = " and ".join(number.title() for number in late)
        lines.append(f"{name} was given {named} while your form was open, and that stands.")
    if "vigor" in given.attributes and not is_written(figure, "toughness"):
        toughness = context.look().stats(figure).toughness or 0
        armored = {"toughness": toughness + 1, "armor": 1}
        command = hint("fight join", name=was.name, **armored)
        if context.actor.gm:
            command = hint("gm set", who=was.name, **armored)
        lines.append(f"{name} has Toughness {toughness} from Vigor. To add armor: {command}")
    return (Message("\n".join(lines), private=True),) if lines else ()


async def _go_on(context: Context, tickets: list[str], told: Reply) -> Outcome:
    """Make each move that waited, in the order that they were made."""
    replies = []
    for ticket in tickets:
        outcome = await _resume(context, ticket)
        if not isinstance(outcome, Reply):
            waiting = told.then(whisper("Working it out…"))
            return Interim(waiting, outcome) if told.messages or told.tracker else outcome
        replies += [outcome] if outcome.messages else []
        told = told.then(outcome)
    if not told.messages:
        told = told.then(whisper("Kept. No move is waiting for it now."))
    # What was given is kept either way. This tells a front end that no move has been made.
    return replace(told, refused=bool(replies) and all(each.refused for each in replies))


async def _resume(context: Context, ticket: str) -> Outcome:
    found = await held_under(context, ticket)
    if found is None:
        lost = _is_listed(context.look(), ticket)
        told = Reply((Message(f"The move that waited is no longer on record. {_AGAIN}"),) * lost)
        return _struck(context, ticket).then(told)
    held, order = found
    if held.listed and context.table.fight and not _is_listed(context.look(), ticket):
        return Reply()
    if held.covert and held.maker.user != context.caller.user and not context.actor.gm:
        return Reply()
    try:
        if cause := held.why_not(context, order):
            raise Refusal(f"{cause} {_AGAIN}")
        outcome = await _attempt(context, held, order)
    except MissingNumber as met:
        return ask(context, held, order, met, again=True)
    except Refusal as refusal:
        if not isinstance(order, Move) and not held.why_not(context, order):
            raise
        outcome = Reply((_dropped(context, held, refusal),))
    if not held.listed:
        buttons.spend(context.tx, context.row, ticket)
    struck = _struck(context, ticket)
    return outcome.then(struck) if isinstance(outcome, Reply) else outcome


async def _attempt(context: Context, held: Held, order: Order) -> Outcome:
    if order.private and held.maker.user != context.caller.user:
        return whisper("Noted.")
    if isinstance(order, Move) and order.slow:
        return foresee(context, order, held.maker)
    chance, dice = context.chance, held.dice_at(context.table.clock)
    with chance.attempt(dice) if isinstance(chance, Keeping) else nullcontext():
        if isinstance(order, Move):
            return make(context, held.as_meant(order, context.table), held.maker, tape=held.tape)
        return await _run_for(context, order, held.maker)


async def _run_for(context: Context, request: Request, maker: User) -> Outcome:
    """Run a request as its maker, since whose roll it means, and may touch, rests on who asks."""
    if maker.user == context.caller.user:
        return await request.run(context)
    caller = replace(
        context.caller, user=maker.user, name=maker.name, manages_server=False, roles=frozenset()
    )
    reply = await request.run(replace(context, caller=caller))
    assert isinstance(reply, Reply), "No slow request with a public answer can lack a number."
    # The reply goes to whoever gave the numbers, so what was for the maker alone is left out.
    public = tuple(each for each in reply.messages if not each.private)
    return replace(reply, messages=public, redraw=None)


def _struck(context: Context, ticket: str) -> Reply:
    if not _is_listed(context.look(), ticket):
        return Reply()
    return replace(make(context, StrikeStall(ticket)), messages=())


def _dropped(context: Context, held: Held, refusal: Refusal) -> Message:
    """Tell its maker why a move cannot go ahead. The GM's reasons may name what is hidden."""
    maker, own = held.maker, held.maker.user == context.caller.user
    whose = f"{escape(held.movers)}'s move" if held.movers else "the move"
    text = f"The numbers are kept, but {whose} cannot go ahead."
    if own or held.covert:
        return Message(f"{text} {explained(refusal)}", private=True)
    cause = _AGAIN if maker.gm else explained(refusal)
    return Message(f"{mention(maker.user)} {text} {cause}", pings=frozenset({maker.user}))
