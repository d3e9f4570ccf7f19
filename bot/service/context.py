"""What one command works with: who is asking, the table's row, and the open transaction."""

import hashlib
import secrets
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from functools import partial

from bot.render.hints import drawn
from bot.rules.basics.chance import Chance
from bot.rules.basics.hint import Hint
from bot.rules.basics.refusal import Refusal, only_for_the_gm
from bot.rules.engine.tape import Throw
from bot.rules.engine.view import User, View
from bot.rules.state.table import Table
from bot.service.orders import Order, OrderRegistry, encode
from bot.service.reply import Button, Caller, Field, Form, Menu, MenuChoice
from bot.store import buttons, journal, room, tables
from bot.store.buttons import Life, NewButton
from bot.store.sqlite import Transaction
from bot.store.tables import Snapshot, TableRow, Unreadable


@dataclass
class Context:
    caller: Caller
    tx: Transaction
    row: TableRow
    chance: Chance
    now: float
    orders: OrderRegistry
    """Handed in, since the list of all orders imports every command that takes this."""
    thrown: list[Throw] = field(default_factory=list)
    """Dice to count toward `/luck` when the command is done."""
    away: bool = False
    """At another table than the one where the command was given."""
    unwritten: list[NewButton] | None = None
    """If there is a list, buttons are put in it instead of being stored."""
    single_use: str | None = None
    """The id of the button or form that gave the order, if it works only once."""
    _damaged: Snapshot | None = None
    """A snapshot that cannot be read, and is to be taken for a blank table."""

    def __post_init__(self) -> None:
        self.row.user = self.caller.user
        if self.row.server is not None:
            server, gm = self.row.server, self.server_gm
            self.tx.guard = partial(room.check_server, server=server, server_gm=gm)

    @property
    def server_gm(self) -> bool:
        """Whether the caller is a GM everywhere on the server, and not only of this table."""
        return self.caller.manages_server or self.row.gm_role in self.caller.roles

    @property
    def actor(self) -> User:
        caller = self.caller
        return User(caller.user, caller.name, self.server_gm or caller.user == self.row.gm)

    @property
    def table(self) -> Table:
        """The state in play. Later commands share it, so it must never be written on."""
        return Table() if self.row.now is self._damaged else self.row.now.shared_table

    def overlook_damage(self) -> None:
        """Use a blank table if this one cannot be read, for a command that needs little of it."""
        try:
            self.look()
        except Unreadable:
            self._damaged = self.row.now

    def look(self) -> View:
        """The table as the caller may see it, for rules that only read."""
        return View(self.table, self.actor)

    async def at(self, channel: int) -> "Context":
        """The same caller at another of this server's tables."""
        if channel == self.row.channel:
            return self
        row = await tables.load(self.tx, self.row.server, channel)
        return replace(self, caller=replace(self.caller, channel=channel), row=row, away=True)

    def require_gm(self) -> None:
        if self.actor.gm:
            return
        if self.row.gm is None:
            raise Refusal(
                "This table has no GM yet. Whoever starts a fight is.", Hint("fight start")
            )
        raise only_for_the_gm()

    def require_server_gm(self) -> None:
        if not self.server_gm:
            raise Refusal("That takes Manage Server, or the server's GM role.")

    def require_asker(self, user: int) -> None:
        if self.caller.user != user:
            raise Refusal("That button is for whoever asked.")

    def face(self, sides: int) -> int:
        """Throw a die and record it as the caller's, for a roll that is no move at the table."""
        self.thrown.append(Throw(self.caller.user, sides, self.chance.face(sides)))
        return self.thrown[-1].face

    def log(
        self,
        public: Iterable[str],
        full: Iterable[str],
        revision: int | None = None,
        news: str | None = None,
    ) -> None:
        """Write down what the players were told, and what the GM may read."""
        if self.row.server is not None:
            texts = drawn("\n".join(public)), drawn("\n".join(full))
            entry = journal.Entry(
                self.now, self.caller.user, self.caller.name, *texts, revision, news
            )
            journal.write(self.tx, self.row, entry)

    def button(
        self,
        label: str,
        order: Order,
        life: Life = Life.ALWAYS,
        *,
        primary: bool = False,
        for_gm: bool = False,
        owner: int | None = None,
    ) -> Button:
        """Make a button for an order.

        Anyone who sees it can press it, so its order must check who did.
        """
        return Button(label, self._offer(order, life), primary, for_gm or order.gm_only, owner)

    def menu(
        self,
        order: Order,
        prompt: str,
        choices: Iterable[MenuChoice],
        life: Life = Life.ALWAYS,
        *,
        most: int = 1,
    ) -> Menu:
        """Make a menu whose pick runs the order with the chosen values as its `picked`.

        The order must check those values, and differ from every other order on its message.
        """
        return Menu(self._offer(order, life), prompt, tuple(choices), most)

    def form(self, order: Order, title: str, *fields: Field, life: Life = Life.ONCE) -> Form:
        """Make a form whose order gets the `answers`, or for a single field its `text`."""
        self.tx.insist()
        return Form(self._offer(order, life), title, fields)

    def _offer(self, order: Order, life: Life) -> str:
        # A lasting button's id comes from what it does, so an unchanged tracker needs no edit.
        body = encode(order)
        if life in (Life.ALWAYS, Life.STEP):
            rest = hashlib.blake2b(body.encode(), digest_size=10).hexdigest()
        else:
            rest = secrets.token_hex(10)
        # The buttons of one move or turn sort together, and so are written to one page of the disk.
        id = f"{(getattr(order, 'stamp', 0) or 0) & 0xFFFF:04x}{rest}"
        button = NewButton(id, body, life, self.caller.user, self.now)
        if self.unwritten is None:
            buttons.put(self.tx, self.row, *button)
        else:
            self.unwritten.append(button)
        return id
