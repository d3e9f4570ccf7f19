"""People at a table of the real bot: what they do, what they are shown, and what came of it."""

import itertools
import pickle
import tempfile
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import NamedTuple

import pytest

from bot.render.hints import explained
from bot.rules.basics.refusal import Refusal
from bot.rules.state.table import Table
from bot.service.commands.cards import DrawCards
from bot.service.reply import Button, Form, Menu, Reply, whisper
from bot.service.service import Service
from bot.terminal import options, slash
from bot.terminal.names import Kind
from bot.terminal.posts import Post, find_menu
from bot.terminal.session import Terminal
from cogs import COGS
from tests.random_play.dice import Dice
from tests.threads import Threads

GM, PLAYERS = "GM", ("Ana", "Bo")
_TESTS = Path(__file__).parents[1]


@contextmanager
def quickened():
    """Have each picture be what it is drawn from, pickled, and a forecast play two fights."""
    with pytest.MonkeyPatch.context() as patch:
        for painter in ("battlemap", "chase_row"):
            patch.setattr(f"bot.render.{painter}.painting.picture", lambda of, *_: pickle.dumps(of))
        patch.setattr("bot.service.commands.forecasting.FIGHTS", 2)
        yield


class Shown(NamedTuple):
    control: Button | Menu | Form
    only_for: str | None
    order: object
    goals: tuple[str, ...]


@dataclass
class Exchange:
    speaker: str
    said: str
    before: Table
    after: Table | None = None
    reply: Reply = field(default_factory=Reply)
    orders: list = field(default_factory=list)
    """The one that was given, and those that it carried out in its turn."""
    steps: int = 0
    thrown: int = 0
    """How many new dice and cards it took."""
    drawn: tuple[str, ...] = ()
    face_down: bool = False
    shown: list[Shown] = field(default_factory=list)
    repeat: object = None

    @property
    def messages(self):
        reply = self.reply
        return [*filter(None, (*reply.messages, reply.redraw, *(e.message for e in reply.edits)))]

    def __str__(self):
        told = ("(private) " * each.private + each.text for each in self.messages)
        labels = (getattr(each.control, "label", None) or each.goals[-1] for each in self.shown)
        answer = "Refused: " * self.reply.refused + "\n".join((*told, " | ".join(labels)))
        return f"{self.speaker}> {self.said}\n    " + answer.strip().replace("\n", "\n    ")


class Sitting(Terminal):
    """The terminal's way into the cogs, without its printing."""

    @classmethod
    async def begin(cls, goals, seed):
        dice = Dice(seed)
        sitting = cls(await Service.open(None, dice, Threads()), dice, COGS)
        sitting.service.clock = itertools.count(1_700_000_000).__next__
        sitting.goals, sitting.checks, sitting.history = goals, [], []
        goals.want(f"/{name}" for name in sitting.commands)
        goals.want(f"post menu {menu.name}" for menu in sitting.menus)
        return sitting

    def speak_as(self, name):
        self.speaker = self.names.find(Kind.USER, name)

    def name_of(self, user):
        return self.names.known.get(f"<@{user}>")

    async def table(self):
        return (await self.service.table(self.caller))[0]

    async def check_kept_table(self, exchange):
        async with self.service._context(self.caller) as context:
            stored = context.row.now.table()
        assert exchange.after == stored, "The table that is kept in memory has been written on"

    async def play(self, interaction, order):
        self.goals.obeyed.append(order)
        self.chance.face_down = isinstance(order, DrawCards) and (
            order.draw.secret or order.draw.keep
        )
        await super().play(interaction, order)

    async def say(self, speaker, line):
        command, rest = slash.find_command(self.commands, line)

        async def act():
            interaction = self.interaction()
            try:
                given = slash.read_options(command, rest)
                values = await options.arguments(command, given, interaction, self.names, _TESTS)
            except Refusal as refusal:
                return replace(whisper(explained(refusal)), refused=True)
            await command.callback(command.binding, interaction, **values)
            return interaction.reply

        return await self._exchange(speaker, line, act, [f"/{command.qualified_name}"])

    async def restore_last_export(self, speaker):
        exports = (file for past in self.history for each in past.messages for file in each.files)
        *_, last = (each for each in exports if each.name == "wilddie-export.json")
        with tempfile.TemporaryDirectory() as folder:
            (path := Path(folder, last.name)).write_bytes(last.data)
            await self.say(speaker, f'/gm restore "{path.as_posix()}"')

    async def use_on_post(self, speaker, name, text):
        menu = find_menu(self.menus, name)

        async def act():
            await menu.callback(interaction := self.interaction(), Post(self.speaker, text))
            return interaction.reply

        return await self._exchange(speaker, f".menu {name}: {text}", act, [f"post menu {name}"])

    async def use(self, speaker, shown, *values):
        control, service = shown.control, self.service
        way = {Button: service.press, Menu: service.pick, Form: service.submit}[type(control)]

        async def act():
            self.goals.obeyed += filter(None, [shown.order])
            return await way(self.caller, control.id, *values)

        said = f".{way.__name__} {getattr(control, 'label', None) or list(values)}"
        exchange = await self._exchange(speaker, said, act, shown.goals)
        if exchange.reply.refused:
            self.goals.note_refused(control, shown.goals[-1])
        return exchange

    async def _exchange(self, speaker, said, act, goals):
        self.speak_as(speaker)
        dice, service = self.chance, self.service
        before, first = await service.table(self.caller)
        exchange = Exchange(speaker, said, before)
        self.history.append(exchange)
        self.goals.obeyed.clear()
        dice.thrown, dice.drawn, dice.face_down = 0, [], False

        exchange.reply = await self._completed(await act())
        exchange.after, last = await service.table(self.caller)
        exchange.orders, exchange.steps = list(self.goals.obeyed), last - first
        exchange.thrown, exchange.drawn = dice.thrown, tuple(dice.drawn)
        exchange.face_down = dice.face_down
        exchange.shown = list(self._shown(exchange))
        exchange.repeat = lambda: self._exchange(speaker, said, act, goals)
        self.goals.credit(goals, exchange.orders, refused=exchange.reply.refused)
        for check in self.checks:
            await check(exchange)
        return exchange

    async def _completed(self, reply):
        """Add what a front end adds: the sequel, the pictures and the tracker."""
        while reply.sequel:
            reply = replace(reply, messages=reply.messages[:-1]).then(await reply.sequel())
        messages = list(reply.messages)
        for place, each in enumerate(messages):
            if file := each.illustration and await self.service.illustrate(
                self.caller, each.illustration
            ):
                messages[place] = replace(each, files=(*each.files, file))
        tracker = reply.tracker and await self.service.drawn(reply.tracker)
        return replace(reply, messages=tuple(messages), tracker=tracker)

    def _shown(self, exchange):
        reply = exchange.reply
        own = reply.tracker and reply.tracker.channel == self.channel.id
        found = [(button, False) for button in (reply.tracker.buttons if own else ())]
        for message in exchange.messages:
            folded = (choice.button for menu in message.menus for choice in menu.choices)
            controls = (*message.menus, *message.buttons, *filter(None, folded))
            found += [(control, message.private) for control in controls]
        for control, private in found + [(reply.form, True)] * bool(reply.form):
            only_for = exchange.speaker if private else None
            yield Shown(control, only_for, *self.goals.behind(control))
