"""What can be done with a user's message, from its context menu."""

from bot.rules.basics.hint import Hint
from bot.rules.basics.refusal import Refusal
from bot.service.commands.dice.rolling import RollDice
from bot.service.commands.dice.written import written_dice
from bot.service.commands.sheets.bringing import ImportSheets, PasteSheets
from bot.service.context import Context
from bot.service.orders import Outcome, Request
from bot.service.reply import Reply
from bot.store import posts

MOST_ROLLS = 20


class ReadPost(Request, frozen=True, tag="ReadPost"):
    """Read the stat blocks in a message's file, or else in its text."""

    private = True
    text: str
    file: ImportSheets | None = None

    async def run(self, context: Context) -> Outcome:
        if self.file:
            return await self.file.run(context)
        if not self.text.strip():
            cause = "That message has no text and no file of text. A picture cannot be read."
            raise Refusal(cause, Hint("sheet paste"))
        return await PasteSheets(self.text).run(context)


class RollPost(Request, frozen=True, tag="RollPost"):
    """Roll the dice written in a message, for its author and only once."""

    message: int
    author: int
    text: str

    async def run(self, context: Context) -> Reply:
        if context.caller.user != self.author:
            raise Refusal("Only the one who wrote a post can roll it.")
        if await posts.was_rolled(context.tx, context.row.channel, self.message):
            raise Refusal("That post has been rolled already. Editing it does not buy new dice.")
        rolls = written_dice(self.text)
        if not rolls:
            raise Refusal(
                "That post has no dice in it. Write them as s8+1 or 2d6!, or put any roll "
                "between double square brackets. Then roll it again."
            )
        if len(rolls) > MOST_ROLLS:
            raise Refusal(f"A post may hold {MOST_ROLLS} rolls, and that one has {len(rolls)}.")
        reply = await RollDice("; ".join(rolls)).run(context)
        if not reply.refused:
            posts.note_rolled(context.tx, context.row, self.message)
        return reply
