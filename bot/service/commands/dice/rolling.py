"""Rolls of the dice language, their buttons, and their odds. None of them needs a table."""

import secrets

from msgspec.structs import replace

from bot.dice.odds import forecast
from bot.dice.results import Rolled
from bot.dice.rolling import roll
from bot.render.markup import escape
from bot.render.views.chart import chart
from bot.render.views.odds import alt_text, bars, show_odds
from bot.render.views.rolls import recap, show_roll
from bot.rules.basics.hint import Hint
from bot.rules.basics.refusal import Refusal
from bot.rules.figures.benny_awards import SpendBenny
from bot.rules.rolls.rerolls import is_final, replaces, takes_luck, why_final
from bot.service.commands.dice.benny import Attempt, payer
from bot.service.commands.dice.macros import unknown_roll
from bot.service.context import Context
from bot.service.orders import Outcome, Request
from bot.service.playing.moves import make
from bot.service.reply import Button, File, Message, Reply
from bot.service.telling.messages import PAGE, messages
from bot.service.work.workers import Job
from bot.store import macros
from bot.store.buttons import Life
from grammar import NotationError, Script, parse


class RollDice(Request, frozen=True, tag="RollDice"):
    anywhere = True
    dice: str
    saved: dict[str, str] | None = None
    """A button keeps the saved rolls that were used, so it rolls the same for anyone, any time."""

    async def run(self, context: Context) -> Reply:
        context.overlook_damage()
        saved = (
            await macros.of(context.tx, context.caller.user) if self.saved is None else self.saved
        )
        try:
            script = parse(self.dice, saved)
        except NotationError as error:
            return unknown_roll(context, error, self.dice, saved)
        rolled = roll(script, context)
        again = replace(self, dice=rolled.script.text, saved=dict(rolled.script.saved))
        benny = None
        if rolled.has_trait_roll:
            first = Attempt.of(rolled, 1)
            benny = RerollDice(again, context.caller.user, first, recap(rolled), attempts=1)
        return _told(context, rolled, again, benny)


class RollSecretly(RollDice, frozen=True, tag="RollSecretly"):
    private = True


class RerollDice(Request, frozen=True, tag="RerollDice"):
    """The Benny button. `best` is the attempt that stands, and `verdict` what it came to."""

    anywhere = True
    roll: RollDice | RollSecretly
    roller: int
    best: Attempt
    verdict: str
    attempts: int

    async def run(self, context: Context) -> Reply:
        settings = context.table.settings
        if context.caller.user != self.roller:
            raise Refusal(
                "Only the one who rolled can spend a Benny on it.", Hint("roll", dice="s8")
            )
        if is_final(self.best, settings):
            raise Refusal(why_final(self.best, settings))
        figure = payer(context.look())
        paid = make(context, SpendBenny(figure.name)) if figure else Reply()

        rolled = roll(parse(self.roll.dice, self.roll.saved or {}), context)
        attempt = Attempt.of(rolled, self.attempts + 1, lucky=takes_luck(self.best, settings))
        benny = replace(self, attempts=attempt.number)
        if replaces(attempt, self.best, settings):
            benny = replace(benny, best=attempt, verdict=recap(rolled))
        return paid.then(_told(context, rolled, self.roll, benny))


class Peek(Request, frozen=True, tag="Peek"):
    private = anywhere = True
    roller: int
    lines: tuple[str, ...]
    salt: str
    """A button's id is a hash of its order, from which a roll's few outcomes could be guessed."""

    async def run(self, context: Context) -> Reply:
        is_gm = context.row.server is not None and context.actor.gm
        if context.caller.user != self.roller and not is_gm:
            raise Refusal("That roll is secret. Only the one who made it and the GM can peek.")
        return Reply(messages(self.lines, private=True))


def _told(context: Context, rolled: Rolled, again: RollDice, benny: RerollDice | None) -> Reply:
    name, settings = escape(context.caller.name), context.table.settings
    heading, after = f"{name}: ", []
    buttons = [context.button("Roll again", again)]
    if benny and benny.attempts > 1:
        heading = f"{name}, attempt {benny.attempts}: "
        after.append(_standing(benny))
    if benny and is_final(benny.best, settings):
        after.append(why_final(benny.best, settings))
    elif benny:
        buttons.append(context.button("Benny", benny, Life.ONCE))

    room = PAGE - len("\n".join([heading, *after]))
    lines = [heading + show_roll(rolled, room), *after]
    if again.private:
        return _kept_secret(context, lines, buttons)
    context.log(lines, lines)
    return Reply(messages(lines, buttons=buttons))


def _standing(benny: RerollDice) -> str:
    if benny.best.number == benny.attempts:
        return "**This attempt stands.**"
    return f"**Attempt {benny.best.number} stands{':' if benny.verdict else '.'}** {benny.verdict}"


def _kept_secret(context: Context, lines: list[str], buttons: list[Button]) -> Reply:
    context.thrown[:] = [throw._replace(screened=True) for throw in context.thrown]
    notice = f"{escape(context.caller.name)} rolls in secret."
    peek = context.button("Peek", Peek(context.caller.user, tuple(lines), secrets.token_hex(16)))
    context.log([notice], [notice, *lines])
    # The private part goes first: Discord shows a command's options above its first answer.
    own = messages(lines, private=True, buttons=buttons)
    return Reply((*own, Message(notice, buttons=(peek,))))


class ShowOdds(Request, frozen=True, tag="ShowOdds"):
    anywhere = True
    dice: str

    async def run(self, context: Context) -> Outcome:
        saved = await macros.of(context.tx, context.caller.user)
        try:
            return Job(_charted, parse(self.dice, saved))
        except NotationError as error:
            return unknown_roll(context, error, self.dice, saved)


def _charted(script: Script) -> Reply:
    odds = forecast.odds(script)
    picture = File("odds.png", chart(odds), alt_text(odds), bars(odds, figures=False))
    return Reply((Message(show_odds(odds), files=(picture,)),))
