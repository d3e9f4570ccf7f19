"""Reads `openings.toml`, and plays an opening's script."""

import random
import re
import tomllib
from collections import deque
from pathlib import Path
from string import Template

import msgspec

from bot.terminal.names import Kind
from tests.random_play.invariants import TRAP
from tests.random_play.sitting import GM
from tests.random_play.wording import STAT_BLOCK

_FILE = tomllib.loads(Path(__file__).with_suffix(".toml").read_text(encoding="utf-8"))


class Opening(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    name: str
    script: str
    aims: tuple[str, ...] = ()
    turns: int = 0
    edition: str | None = None
    style: str | None = None

    def aims_at(self, goal):
        return any(goal.startswith(aim) if aim[0] == "/" else aim in goal for aim in self.aims)

    async def stage(self, sitting, seed, improviser, secrecy):
        speaker = GM
        for line in filter(None, map(str.strip, _filled(self.script, seed).splitlines())):
            word, _, rest = line.partition(" ")
            match word:
                case ".as":
                    speaker = rest
                case ".in":
                    sitting.channel = sitting.names.find(Kind.CHANNEL, rest)
                case ".dice":
                    sitting.chance.faces = deque(map(int, rest.split()))
                case ".cards":
                    sitting.chance.cards = deque(rest.split())
                case ".turns":
                    for _ in range(int(rest)):
                        await improviser.turn()
                case ".new":
                    while await improviser.try_what_is_new():
                        pass
                case ".look":
                    await secrecy.look_around(speaker)
                case ".answer":
                    await _answer(sitting, speaker, rest.replace(r"\n", "\n").split("|"))
                case ".restore":
                    await sitting.restore_last_export(speaker)
                case ".press" | ".pick":
                    await _use(sitting, speaker, rest)
                case ".menu":
                    await sitting.use_on_post(speaker, *rest.split(": ", 1))
                case _:
                    await sitting.say(speaker, line)


def _filled(script, seed):
    """Put in the file's parts, and a new hidden name for each of $LURKER1 to $LURKER9."""
    parts, letters = {"TRAP": TRAP, "STAT_BLOCK": STAT_BLOCK, **_FILE["parts"]}, random.Random(seed)
    for number in range(1, 10):
        parts[f"LURKER{number}"] = f"Zq{''.join(letters.choices('aeiouklmrt', k=6))}x"
    while re.search(r"\$[A-Z]", script):
        script = Template(script).substitute(parts)
    return script


async def _use(sitting, speaker, start):
    """Use the newest button or line of a menu whose label starts so, if the dice brought one."""
    for shown in (each for past in sitting.history[::-1] for each in past.shown[::-1]):
        if getattr(shown.control, "label", "").startswith(start):
            return await sitting.use(speaker, shown)
        for choice in getattr(shown.control, "choices", ()):
            if choice.label.startswith(start):
                return await sitting.use(speaker, shown, choice.value)
    return None


async def _answer(sitting, speaker, answers):
    if sitting.history[-1].reply.form:
        await sitting.use(speaker, sitting.history[-1].shown[-1], *answers)


OPENINGS = {each.name: each for each in msgspec.convert(_FILE["opening"], list[Opening])}
