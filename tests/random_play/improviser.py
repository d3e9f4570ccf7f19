"""Chooses what is done next, leaning towards whatever has been carried out least."""

import random
import re
from collections import Counter, deque

from bot.render.hints import drawn, for_terminal
from bot.service.reply import Button, Menu
from tests.random_play.sitting import GM, PLAYERS
from tests.random_play.wording import POSTS, Wording

_OFTEN = {"attack": 14, "next": 10, "action": 8, "power cast": 5, "damage": 3, "trait": 2}
_SWEEPING = (
    *("fight end", "fight remove", "fight start", "unit remove", "map end", "map new"),
    *("scene end", "gm settings", "gm time", "gm reveal"),
)
"""These undo what an opening has set up, so they are seldom used, and mostly taken back."""
_SLOW = ("gm forecast", "gm export", "odds", "sheet portrait")
_FINAL = ("gm forget", "forget", "gm restore", "gm handover")
"""These leave no table or no secrets, so only scripts use them."""
_REMEMBERED = 40
_TRIES = 3
"""In one sitting, of a goal that has not been reached."""


class Improviser:
    def __init__(self, sitting, opening, seed):
        self._sitting = sitting
        self._opening = opening
        self._reached = sitting.goals.reached
        self._random = random.Random(seed)
        self._wording = Wording(sitting, self._random)
        self._shown = deque(maxlen=_REMEMBERED)
        self._newest = []
        self._tried = Counter()
        self._refused = Counter()
        """How often each command has been refused since it was last carried out."""
        sitting.checks.append(self._look)

    async def _look(self, exchange):
        self._newest = exchange.shown
        self._shown.extend(exchange.shown)

    async def turn(self):
        chance = self._random.random()
        if await self.try_what_is_new():
            return
        if self._newest and chance < (0.85 if self._newest[-1].only_for else 0.55):
            await self._use(self._rarest(self._newest))
        elif self._shown and chance > 0.93:
            await self._use(self._rarest(self._shown))
        elif chance > 0.92:
            pick = self._random.choice
            await self._sitting.use_on_post(
                pick(PLAYERS), pick(self._sitting.menus).name, pick(POSTS)
            )
        else:
            await self._command()

    async def try_what_is_new(self):
        """Use the newest control that would reach a goal, and say whether there was one.

        Each person tries until it works. If it may have spoilt another such, it is taken back.
        """
        if new := self._new(self._shown):
            sitting = self._sitting
            dead = await sitting.service.lapsed(sitting.caller, [each.control.id for each in new])
            self._shown = deque((e for e in self._shown if e.control.id not in dead), _REMEMBERED)
        if not (new := self._new(self._shown)):
            return False
        shown = new[-1]
        self._tried.update(shown.goals)
        speakers = [GM] if getattr(shown.control, "for_gm", False) else [*PLAYERS, GM]
        for speaker in [shown.only_for] if shown.only_for else speakers:
            exchange = await self._use(shown, speaker)
            if not exchange.reply.refused:
                break
        while exchange.reply.form and not self._new(exchange.shown):
            exchange = await self._use(exchange.shown[-1])
        if exchange.steps == 1 and self._new(new[:-1]) and not self._new(exchange.shown):
            await self._sitting.say(GM, "/gm undo")
        return True

    def _new(self, shown):
        return [each for each in shown if any(map(self._is_new, each.goals))]

    def _is_new(self, goal):
        return not self._reached[goal] and self._tried[goal] < _TRIES

    def _rarest(self, shown):
        counts = [min(self._reached[goal] for goal in each.goals) for each in shown]
        return self._random.choices(shown, [(1 + count) ** -0.5 for count in counts])[0]

    async def _use(self, shown, speaker=None):
        control, pick = shown.control, self._random.choice
        owner = self._sitting.name_of(getattr(control, "owner", None)) or GM
        speaker = speaker or shown.only_for or pick((owner, owner, owner, GM, pick(PLAYERS)))
        if isinstance(control, Button):
            values = []
        elif isinstance(control, Menu):
            count = min(pick((1, 1, 1, 2)), control.most)
            values = [each.value for each in self._random.sample(control.choices, count)]
        else:
            values = [self._wording.answer(field) for field in control.fields]
        return await self._sitting.use(speaker, shown, *values)

    async def _command(self):
        sitting, pick, chance = self._sitting, self._random.choice, self._random.random
        table, names = await sitting.table(), list(sitting.commands)
        name = self._random.choices(names, list(map(self._weight, names)))[0]
        up = [sitting.name_of(each.run_by) or GM for each in table.up] or [GM]
        speaker = pick((GM, GM, pick(up), pick(up), pick(up), pick(PLAYERS)))
        if sitting.commands[name].description.startswith("GM") and chance() < 0.9:
            speaker = GM

        self._tried[f"/{name}"] += 1
        exchange = await sitting.say(speaker, await self._wording.line(speaker, name, table))
        if exchange.reply.refused and not exchange.shown:
            plainer = await self._wording.line(speaker, name, table, plainly=True)
            exchange = await sitting.say(speaker, plainer)
        self._refused[name] = (self._refused[name] + 1) * exchange.reply.refused

        if exchange.reply.refused:
            await self._take_the_hint(exchange)
        elif exchange.steps != 1 or name in ("gm undo", "gm redo"):
            return
        elif name in _SWEEPING and chance() < 0.7:
            await self._undo(exchange)
        elif chance() < 0.06:
            await self._undo(exchange)
            redone = await sitting.say(GM, "/gm redo")
            assert redone.after == exchange.after, "Redo did not bring the table back"

    def _weight(self, name):
        if name in _FINAL:
            return 0
        usual = _OFTEN.get(name, 0.2 if name in _SWEEPING + _SLOW else 0.5)
        aimed = 3 * self._opening.aims_at(f"/{name}")
        new = 4 if self._is_new(f"/{name}") else 1
        return (usual + aimed) * new / (1 + min(self._refused[name], 3))

    async def _take_the_hint(self, exchange):
        text = drawn("".join(each.text for each in exchange.messages), for_terminal)
        hinted = re.search(r"Try `(/[^`]+)`", text)
        if hinted and not exchange.shown and self._random.random() < 0.5:
            name = hinted[1].removeprefix("/")
            if not name.startswith((*_SWEEPING, *_FINAL)) or not exchange.after.tracked:
                await self._sitting.say(exchange.speaker, hinted[1])

    async def _undo(self, exchange):
        undone = await self._sitting.say(GM, "/gm undo")
        assert undone.after == exchange.before, "Undo did not bring the table back"
