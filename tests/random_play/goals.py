"""What random play must carry out, as the bot's own code lists it."""

import ast
import re
import sys
from collections import Counter, defaultdict
from contextlib import contextmanager
from functools import cache, wraps
from pathlib import Path

import pytest

from bot.rules.engine.play import Move
from bot.service import context
from bot.service.known_orders import ORDERS
from bot.service.reply import Button, Form, Menu
from tests.random_play.dice import Dice

ROOT = Path(context.__file__).parents[2]
_MAKER = re.compile(r".+\.(button|menu|form|form_of)|(Button|Menu|Form)")
_OUT_OF_REACH = {
    "Held": "It is stored like a button, and never shown or run.",
    "GiveNumber": "Only format 1 made it. tests/stored presses it.",
}
_SUSPECT = 6
_PART_OF_A_REFUSAL = ("ListStall", "AskForNumber", "RefusePack")
"""Their whole work is to hold up a move that lacks a number, or to say why a pack is unread."""


def tag_of(order):
    return order.__struct_config__.tag


def _label(control):
    return getattr(control, "label", "")


@cache
def _makers():
    """Name each call that makes a button, menu or form, by every file and line that it covers."""
    names = {}
    for path in sorted((ROOT / "bot" / "service").rglob("*.py")):
        source = "" if path.samefile(context.__file__) else path.read_text(encoding="utf-8")
        for node in (each for each in ast.walk(ast.parse(source)) if isinstance(each, ast.Call)):
            maker = ast.unparse(node.func)
            if not _MAKER.fullmatch(maker):
                continue
            given = ", ".join(map(ast.unparse, node.args[:2]))
            # A button with no label only keeps an order, and is never shown.
            if not given.startswith("'',"):
                place = f"{path.relative_to(ROOT).as_posix()}:{node.lineno}"
                lines = range(node.lineno, node.end_lineno + 1)
                names |= {(str(path), line): f"{maker}({given}) at {place}" for line in lines}
    return names


class Goals:
    """Every command, every order, and every place in the code that makes a control.

    One place makes the buttons of many orders, and no list says which. So an order whose controls
    are refused again and again becomes a further goal: to be carried out by one of them.
    """

    def __init__(self):
        orders = (f"order {tag}" for tag in ORDERS.by_tag if tag not in _OUT_OF_REACH)
        self.wanted = dict.fromkeys([*orders, *_makers().values()])
        self.reached = Counter()
        self._refused = defaultdict(set)
        self.obeyed = []
        """The orders that have run to their end since this was cleared."""
        self._controls = {}

    def want(self, goals):
        self.wanted |= dict.fromkeys(goals)

    @property
    def missing(self):
        return [goal for goal in self.wanted if not self.reached[goal]]

    def credit(self, goals, orders, *, refused):
        tags = [tag for tag in map(tag_of, orders) if not refused or tag in _PART_OF_A_REFUSAL]
        self.reached.update([*(() if refused else goals), *(f"order {tag}" for tag in tags)])

    def note_refused(self, control, goal):
        self._refused[goal].add(control.id)
        if len(self._refused[goal]) >= _SUSPECT:
            self.want([goal])

    def behind(self, control):
        """Return a control's order, and the goals that using it would reach."""
        known = self._controls
        order, maker = known.get((control.id, _label(control))) or known[control.id]
        kind = type(control).__name__.lower()
        return order, (maker, f"{kind} for {tag_of(order)}") if order else (maker,)

    @contextmanager
    def listening(self):
        with pytest.MonkeyPatch.context() as patch:
            for kind in (Button, Menu, Form):
                patch.setattr(kind, "__init__", self._noting_control(kind.__init__))
            for kind in ORDERS.by_tag.values():
                if issubclass(kind, Move):
                    patch.setattr(kind, "apply", self._noting_move(kind.apply))
                else:
                    patch.setattr(kind, "run", self._noting_request(kind.run))
            yield

    def _noting_control(self, initialise):
        def noted(control, *arguments, **options):
            initialise(control, *arguments, **options)
            frame, order = sys._getframe(1), None
            while frame.f_code.co_filename == context.__file__:
                frame, order = frame.f_back, frame.f_locals.get("order")
            if maker := _makers().get((frame.f_code.co_filename, frame.f_lineno)):
                # Two places may make buttons for one order, which then share an id.
                known = order, maker
                self._controls |= {control.id: known, (control.id, _label(control)): known}

        return noted

    def _noting_move(self, apply):
        @wraps(apply)
        def noted(move, play):
            apply(move, play)
            # A preview or a forecast plays with dice of its own, and carries nothing out.
            if isinstance(play._chance._chance, Dice):
                self.obeyed.append(move)

        return noted

    def _noting_request(self, run):
        @wraps(run)
        async def noted(request, context):
            outcome = await run(request, context)
            self.obeyed.append(request)
            return outcome

        return noted
