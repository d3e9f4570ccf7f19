"""/luck: how a person's dice have fallen on this server."""

from bot.render.hints import hint
from bot.render.markup import escape
from bot.render.views.luck import luck_lines
from bot.service.context import Context
from bot.service.orders import Request
from bot.service.reply import Reply, whisper
from bot.service.telling.messages import messages
from bot.store import journal


class ShowLuck(Request, frozen=True, tag="ShowLuck"):
    """Show how a person's dice have fallen.

    Dice from behind the screen are shown to their thrower alone. Anyone else could ask before a
    secret roll and after it, and so read its faces.
    """

    user: int | None = None
    name: str = ""

    async def run(self, context: Context) -> Reply:
        tx, row, caller = context.tx, context.row, context.caller
        user, name = self.user or caller.user, escape(self.name or caller.name)
        seen = await journal.luck(tx, row, user, screened=False)
        unseen = await journal.luck(tx, row, user, screened=True) if user == caller.user else []
        if not (seen or unseen):
            roll = hint("roll", dice="s8")
            return whisper(f"{name} has thrown no dice in the open on this server. Try {roll}")

        own = luck_lines("Your secret rolls, and your dice as GM", unseen) if unseen else []
        public = luck_lines(f"The dice of {name} on this server", seen) if seen else []
        return Reply(messages(own, private=True) + messages(public))
