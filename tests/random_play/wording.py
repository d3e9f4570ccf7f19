"""What a user might type into a command or a form: mostly sense, and now and then not."""

import re

from discord import AppCommandOptionType as OptionType

from bot.rules.state.figure import PARTY
from bot.service.reply import Topic
from bot.terminal import options
from tests.random_play.invariants import TRAP
from tests.random_play.secrecy import SECRET_ROLLS
from tests.random_play.sitting import GM, PLAYERS

STAT_BLOCK = (
    "Rover Attributes: Agility d6, Smarts d6, Spirit d6, Strength d6, Vigor d6 "
    "Skills: Fighting d6 Pace: 6; Parry: 5; Toughness: 5 Gear: Club (Str+d4)"
)
POSTS = (STAT_BLOCK, "I leap s8+1 and land 2d6!", TRAP)
_NONSENSE = ("2d6", "25", "AS", "fire", "vigor d8", "Str+d6", "-", "C4", "all", TRAP)
_NAMES = ("Blessed", "Wolf", "Ford", "Sentry")
_WORDS = {
    "amount": ("2d6", "3d6+75", "90", "12", "6", "2 wounds", "shaken"),
    "gm hazard amount": ("30 ft", "10 F", "40 C"),
    "card": ("AS", "2C", "JOKER"),
    "cause": ("cold", "hunger"),
    "cells": ("1", "1-2"),
    "damage": ("2d6", "2d6+75"),
    "dice": ("s8", "2d6!", "e6+1", "3d6+2", "sword"),
    "edges": ("Quick", "Level Headed, Sweep", "Berserk, Frenzy", "Fear", "Moon Eyed", "Luck"),
    "height": ("12000", "5000 m"),
    "kind": ("fire", "magic"),
    "level": ("light", "heavy"),
    "lift_injury": ("Battered", "Leg"),
    "names": ("2 Wolves", "Cy, 2 Sentries", "Ogre wild"),
    "note": ("With a flourish", TRAP),
    "places": ("Ana at 2", "Ana, Bo at 1"),
    "remove": ("Sweep", "Bow"),
    "rename": _NAMES,
    "side": ("foes", "party", "rebels"),
    "size": ("16x10", "20x12"),
    "sizes": ("2, 2",),
    "steps": ("Notice 1, Athletics 2",),
    "text": (STAT_BLOCK,),
    "traits": ("vigor d8, fighting d6", "shooting d6, spirit d4, strength d6"),
    "vigor": ("d8",),
    "weapon": ("Str+d6", "Pistol (12/24/48, 2d6, AP 1)"),
}
_FILES = {
    "map new": "transcripts/tomb.dd2vtt",
    "pack import": "../docs/examples/frontier.toml",
    "sheet import": "sheets/samples/01_swade_clean_beast.txt",
    "sheet portrait": "../docs/pictures/map.png",
}
_ANSWERS = {"Stat block": STAT_BLOCK, "Trait": "Notice", "What it looks like": "With a flourish"}
_AIMED = ("target", "who", "against", "ambushers", "to")
_NAMING = (Topic.FIGURE, Topic.FIGURES, Topic.OWN_FIGURES, Topic.UNIT, Topic.DESTINATION)


class Wording:
    def __init__(self, sitting, random):
        self._sitting = sitting
        self._random = random

    async def line(self, speaker, name, table, *, plainly=False):
        """Write a command. `plainly` gives it no options but those that it needs to aim it."""
        self._sitting.speak_as(speaker)
        command, given = self._sitting.commands[name], {}
        for option in command.parameters:
            aimed = option.name in _AIMED and (speaker == GM or option.name != "who")
            odds = 0.6 if aimed else 0 if plainly else min(1.5 / len(command.parameters), 0.4)
            if option.required or self._random.random() < odds:
                given[option.display_name] = await self._value(speaker, command, option, table)
        if "dice" in given and given.get("secret") == "true":
            given["dice"] = SECRET_ROLLS[speaker]
        quoted = {key: str(value).replace('"', '\\"') for key, value in given.items()}
        return " ".join([f"/{name}", *(f'{key}:"{text}"' for key, text in quoted.items())])

    async def _value(self, speaker, command, option, table):
        pick, chance, name = self._random.choice, self._random.random(), command.qualified_name
        if option.type in (OptionType.user, OptionType.role):
            return pick(PLAYERS)
        if option.type is OptionType.attachment:
            return _FILES.get(name, _FILES["pack import"])
        if option.type in (OptionType.integer, OptionType.number) and not option.choices:
            near = pick((-1, 0, 1, 1, 1, 2, 2, 3, 4, 8))
            return near if option.min_value is None else max(near, int(option.min_value))
        offered = await options.offered(command, option, "", self._sitting.interaction())
        if option.choices or option.type is OptionType.boolean:
            return pick(offered)
        if chance < 0.03:
            return pick(_NONSENSE)

        topic = getattr(command._params[option.name]._annotation, "_topic", None)
        if option.name == "at" or (topic is Topic.DESTINATION and chance < 0.6):
            return self._square(table) + f":{self._square(table)}" * (0.6 < chance < 0.7)
        if topic in _NAMING and offered:
            return self._figures(speaker, topic, offered, table)
        words = _WORDS.get(f"{name} {option.name}") or _WORDS.get(option.name)
        if offered and not (words and topic is Topic.MACRO):
            # The first completions are the likeliest to be of use.
            return pick(offered[: pick((3, 8, 25))])
        return pick(words or _NAMES)

    def _figures(self, speaker, topic, offered, table):
        pick, chance = self._random.choice, self._random.random()
        hidden = [each.name for each in table.figures if each.hidden and each.name[:2] == "Zq"]
        if hidden and chance < 0.06:
            # The start of a name, since an answer may repeat what was typed.
            return pick(hidden)[:7]
        side = table.up[0].side if table.up else PARTY
        if topic is Topic.OWN_FIGURES and speaker == GM:
            offered += [each.name for each in table.up] * 10
        elif topic in (Topic.FIGURE, Topic.FIGURES):
            foes = [each.name for each in table.pieces if each.side != side and each.standing]
            offered += [name for name in foes if name in offered] * 2
        several = topic is Topic.FIGURES and chance > 0.8
        return f"{pick(offered)}, {pick(offered)}" if several else pick(offered)

    def _square(self, table):
        placed = [each.at for each in table.pieces if each.at] or [(3, 3)]
        column, row = (
            max(each + self._random.randint(-3, 3), 0) for each in self._random.choice(placed)
        )
        return f"{chr(ord('A') + column % 26)}{row + 1}"

    def answer(self, field):
        if self._random.random() < 0.08:
            return self._random.choice(_NONSENSE)
        if not field.required and self._random.random() < 0.4:
            return ""
        example = re.split(" · |, or ", field.example)[0]
        fresh = _ANSWERS.get(field.label) or example or field.filled or "1"
        return self._random.choice((field.filled or fresh, fresh))
