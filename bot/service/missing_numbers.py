"""A move that lacks a hero or a number: get that one thing, and make the move after all."""

from dataclasses import replace

from msgspec import structs

from bot.render.audience import Audience
from bot.render.hints import span
from bot.render.markup import escape
from bot.render.story import story
from bot.rules.apply import apply
from bot.rules.basics.chance import Fair
from bot.rules.basics.kept_dice import Keeping, Kept
from bot.rules.basics.refusal import Refusal
from bot.rules.basics.sheet import ATTRIBUTES, Die
from bot.rules.engine.figure_lookup import NoHero, require_command, stem, together
from bot.rules.engine.play import Move, Tape
from bot.rules.engine.stats import MissingNumber
from bot.rules.engine.view import User
from bot.rules.figures.joining import is_namesake
from bot.rules.gm.corrections import CorrectFigure
from bot.service.commands.fights import JoinFight, own_character
from bot.service.commands.typed_numbers import Typed
from bot.service.context import Context
from bot.service.messages import messages
from bot.service.moves import Soak, TakeBack, make, replay_given
from bot.service.orders import Order, Outcome, Request, encode
from bot.service.reply import Message, Reply
from bot.service.workers import Job
from bot.store.buttons import Life
from bot.store.tables import Snapshot

_EXAMPLES = {"parry": "5", "toughness": "8 (1)", "weapon": "Str+d6"}
_SKILL = "d6, or none if unskilled"


async def seat_hero(context: Context, lack: NoHero) -> Reply:
    """Bring the caller's own character, if that is who was meant."""
    filed = await own_character(context, lack.name)
    if filed is None or any(each.sheet_id == filed.id for each in context.table.figures):
        raise lack
    return await JoinFight(filed.sheet.name).run(context)


def ask_for_number(context: Context, order: Order, lack: MissingNumber, actor: User) -> Reply:
    """Ask for the number that a move lacks, with a button to give it.

    The question is private if the caller can answer it. Otherwise whoever can must see it.
    """
    figure = lack.figure
    own = context.actor.commands(figure) or order.private or not isinstance(order, Move | TakeBack)
    kept = context.chance.left(refused=True) if isinstance(context.chance, Keeping) else ()
    give = GiveNumber(encode(order), actor, figure.id, lack.number, kept=kept)
    label = f"Give {lack.number.title()}"
    button = context.button(label, give, Life.FLEETING, primary=True)
    whose = "the GM" if figure.run_by is None else "its player or the GM"
    text = f"{escape(lack.cause)} Once {whose} gives it, the move goes ahead."
    if context.actor.gm and lack.hint:
        text = f"{escape(lack.cause)} Give it and the move goes ahead, or use {span(lack.hint)}"
    elif context.actor.commands(figure):
        text = f"{escape(lack.cause)} Give it and the move goes ahead."
    return Reply((Message(text, own, (button,)),), refused=True)


def foresee(context: Context, move: Move, actor: User) -> Job[Reply | Request]:
    """Hand a slow move to a worker, which has the table as it stands and none of its dice."""
    return Job(_foreseen, context.row.now, move, actor, context.row.last + 1)


def _foreseen(snapshot: Snapshot, move: Move, actor: User, stamp: int) -> Reply | Request:
    try:
        play = apply(snapshot.table(), move, actor, Fair(seed=0), stamp)
    except MissingNumber as lack:
        return AskForNumber(encode(move), actor, lack.figure.id, lack.number)
    return Reply(messages(story(play.events, Audience(gm=actor.gm)), private=True))


class AskForNumber(Request, frozen=True, tag="AskForNumber"):
    """What a worker gives back for a move that lacks a number, since it can make no button."""

    order: str
    actor: User
    figure: int
    number: str

    async def run(self, context: Context) -> Reply:
        figure, order = context.table.figure(self.figure), context.orders.decode(self.order)
        if figure is None or order is None:
            raise Refusal("Play has moved on. Use the command again.")
        return ask_for_number(context, order, MissingNumber(figure, self.number), self.actor)


class GiveNumber(Request, frozen=True, tag="GiveNumber"):
    order: str
    actor: User
    """Who made the move that lacked it."""
    figure: int
    number: str
    tape: Tape | None = None
    """The dice thrown so far, on a button of format 1."""
    text: str | None = None
    kept: Kept = ()
    """The table's kept dice, which the service would not remember after a restart."""

    async def run(self, context: Context) -> Outcome:
        figure, order = context.table.figure(self.figure), context.orders.decode(self.order)
        if figure is None or order is None:
            raise Refusal("That question is out of date. Use the command again.")
        if not is_namesake(figure, context.actor):
            require_command(context.look(), figure)
        if self.text is None:
            example = _EXAMPLES.get(self.number, "d6" if self.number in ATTRIBUTES else _SKILL)
            form = context.form(self, figure.name, self.number.title(), example, life=Life.FLEETING)
            return Reply(form=form)

        group = stem(figure.name)[0], figure.sheet
        alike = [
            each
            for each in context.table.card_group(figure.card_group)
            if (stem(each.name)[0], each.sheet) == group
        ]
        numbers = _read(self.number, self.text.strip()).read()
        correction = CorrectFigure(together(each.name for each in alike), numbers)
        replay = replay_given(context, correction) if isinstance(order, TakeBack | Soak) else None
        given = make(context, correction, structs.replace(context.actor, gm=True), carried=replay)
        given = replace(given, messages=())
        if order.private and self.actor.user != context.caller.user:
            return replace(given, messages=(Message("Noted.", private=True),))
        if isinstance(order, Move) and order.slow:
            return foresee(context, order, self.actor)
        if isinstance(context.chance, Keeping):
            context.chance.add(self.kept)
        try:
            if isinstance(order, Move):
                return given.then(make(context, order, self.actor, tape=self.tape))
            outcome = await order.run(context)
        except MissingNumber as lack:
            return given.then(ask_for_number(context, order, lack, self.actor))
        return given.then(outcome) if isinstance(outcome, Reply) else outcome


def _read(number: str, text: str) -> Typed:
    if number == "weapon" and text:
        return Typed(weapon=text)
    if number not in (*_EXAMPLES, *ATTRIBUTES) and text.lower() in ("none", "unskilled"):
        return Typed(traits=f"{number} d4-2")
    if number not in _EXAMPLES:
        return Typed(traits=f"{number} {Die.read('d' + text if text.isdecimal() else text)}")

    parts = text.replace("(", " ").replace(")", " ").split()
    most = 1 if number == "parry" else 2
    if not 0 < len(parts) <= most or not all(p.isdecimal() and len(p) < 4 for p in parts):
        raise Refusal(f"{number.title()} is written like this: {_EXAMPLES[number]}")
    first, *armor = map(int, parts)
    if number == "parry":
        return Typed(parry=first)
    return Typed(toughness=first, armor=armor[0] if armor else None)
