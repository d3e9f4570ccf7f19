"""Someone who types any command of the tree, and uses whatever buttons, menus and forms follow."""

from collections import defaultdict
from dataclasses import replace

from discord import AppCommandOptionType as OptionType

from bot.rules.basics.refusal import Refusal
from bot.service.reply import LONGEST_ANSWER, Button, Form, Menu, Topic, whisper
from bot.terminal import options
from bot.terminal.posts import LONGEST_POST

_FIGURES = (Topic.FIGURES, Topic.OWN_FIGURES)
_LISTS = (Topic.SITUATION, Topic.POWER_MODIFIERS, Topic.CIRCUMSTANCES, Topic.CARD)
_CROWDS = (1, 1, 1, 4, 10, 20, 25, 30, 30, 100, 400, 400)
"""How many figures to name at once. Most are the limit of some command."""
_AIMED = ("who", "target", "against", "names", "file")
_DAMAGE = ("2d6", "4d6", "5d100", "19d100", "50d2", "50d100", "900")
_DICE = ("s8", "1000d6!", "10000d2!", "100x100d6!", "100s12", "100e4", "+".join(["s8"] * 160))
_WORDS = {
    "amount": (*_DAMAGE, "-60F", "200F"),
    "at": ("C4", "AX50", "A1:CV100", "B2:AD20", "off"),
    "card": ("AS", "JOKER"),
    "cells": ("1", "1-100"),
    "damage": _DAMAGE,
    "dice": _DICE,
    "edges": ("Improved Sweep, Improved Frenzy, Quick, Level Headed, Command, First Strike",),
    "height": ("12000", "29000"),
    "names": ("200 Orcs, 200 Goblins", "400 Ogres", ", ".join(f"11 Kind{n}x" for n in range(36))),
    "side": ("party", "foes"),
    "size": ("100x100", "30x20"),
    "sizes": (", ".join(["1"] * 60), "50, 50"),
    "to": ("CV100", "A1", "AX50", "away", "cover"),
    "traits": ("agility d12, spirit d4, vigor d4, fighting d12, shooting d12",),
    "value": ("on", "off"),
    "vigor": ("d4",),
    "weapon": _DAMAGE,
}
_PROSE = ("a", "a ", "Orc, ", "1-400,", "(", "d6+", "Axe (Str+d6), ", "*_", "é")
_POSTED = ("[[1000d6!]] ", "[[s8]] ", "Orc\nAttributes: Vigor d6\nPace: 6\nGear: Axe (Str+d6)\n")


class Typist:
    """Every number is at one of its limits half of the time, and text is often at its longest."""

    def __init__(self, terminal, random, files=None):
        """`files` has the paths that each command may attach."""
        self.terminal = terminal
        self.random = random
        self._files = files or {}
        self._modest = False

    @property
    def names(self):
        """Every slash command, and everything on a post's menu."""
        return [*self.terminal.commands, *(menu.name for menu in self.terminal.menus)]

    async def line(self, name, *, modest=False):
        """Return a line for a command. A `modest` one names few figures and few options."""
        self._modest = modest
        if name not in self.terminal.commands:
            length = self.random.choice((240, 2500, LONGEST_POST))
            return f".post {self._prose(length, _POSTED)}\n.menu {name}"
        command, words = self.terminal.commands[name], [f"/{name}"]
        for option in command.parameters:
            odds = 0.85 if option.name in _AIMED else min(2 / len(command.parameters), 0.5)
            odds /= 1 + modest
            wanted = option.required or self.random.random() < odds
            if wanted and (value := await self._value(command, option)) is not None:
                words.append(f'{option.display_name}:"{value}"')
        return " ".join(words)

    async def send(self, line):
        try:
            if line.startswith(".post"):
                post, _, line = line.rpartition("\n")
                await self.terminal._obey(post)
            reply = await self.terminal._obey(line)
            return await self._drawn(reply)
        except Refusal as refusal:
            return replace(whisper(refusal.cause), refused=True)

    def controls(self, reply):
        """Return what a reply offers, in a random order."""
        shown = [*reply.messages, *filter(None, [reply.redraw])]
        found = [control for each in shown for control in (*each.buttons, *each.menus)]
        found += reply.tracker.buttons if reply.tracker else ()
        return [reply.form] if reply.form else self.random.sample(found, len(found))

    def use(self, control):
        """Return a line that says what is to be done with a control, and a call that does it."""
        service, caller, pick = self.terminal.service, self.terminal.caller, self.random.choice
        match control:
            case Button():
                said, way, given = f".press {control.label}", service.press, ()
            case Menu():
                most = min(control.most, len(control.choices))
                chosen = self.random.sample(control.choices, pick((1, most)))
                said = f".pick {', '.join(each.label for each in chosen)}"
                way, given = service.pick, [each.value for each in chosen]
            case Form():
                given = [
                    pick((each.filled or each.example,) * 2 + (self._prose(LONGEST_ANSWER), "50"))
                    for each in control.fields
                ]
                said, way = f".answer {' | '.join(given)}", service.submit

        async def act():
            return await self._drawn(await way(caller, control.id, *given))

        return said, act

    async def _drawn(self, reply):
        if not reply.tracker:
            return reply
        return replace(reply, tracker=await self.terminal.service.drawn(reply.tracker))

    async def _value(self, command, option):
        pick, name = self.random.choice, option.display_name
        if option.choices:
            return pick(options.spellings(option))
        match option.type:
            case OptionType.boolean:
                return pick(("true", "false"))
            case OptionType.integer | OptionType.number:
                least, most = int(option.min_value or 0), int(option.max_value)
                some = (2, 4, 30, 90, 240)
                return pick((least, most, most, max(least, min(pick(some), most)), max(least, 1)))
            case OptionType.attachment:
                return pick(self._files.get(command.qualified_name, [None]))
            case OptionType.user | OptionType.role:
                return "Ana"

        if not self._modest and self.random.random() < 0.06:
            return self._prose(option.max_value or options.LONGEST_TEXT)
        if name == "text":
            return self._prose(pick((2500, option.max_value)), _POSTED[-1:])
        topic = getattr(command._params[option.name]._annotation, "_topic", None)
        if topic in (*_FIGURES, Topic.FIGURE) or (topic is Topic.DESTINATION and pick((0, 1))):
            crowd = topic in _FIGURES and not self._modest
            return await self._figures(pick(_CROWDS) if crowd else 1, name)
        if name in _WORDS and topic is not Topic.CARD and (not topic or self.random.random() < 0.6):
            return pick(_WORDS[name])
        offered = await options.offered(command, option, "", self.terminal.interaction())
        if offered and topic in _LISTS:
            return ", ".join(self.random.sample(offered, min(len(offered), pick((1, 3, 12)))))
        return pick(offered) if offered else "Blessed" if option.required else None

    async def _figures(self, count, option):
        """Name about so many figures. Whoever is up is likeliest to be the one who acts."""
        table, _ = await self.terminal.service.table(self.terminal.caller)
        groups = defaultdict(list)
        for figure in table.pieces:
            stem, _, number = figure.name.rpartition(" ")
            groups[stem if number.isdecimal() else figure.name].append(figure)
        if not groups:
            return "Nobody"
        stems = self.random.sample(list(groups), len(groups))
        if table.up and self.random.random() < 0.6:
            side = table.up[0].side
            own = option == "who"
            stems.sort(key=lambda stem: (groups[stem][0].side == side) != own)
            stems.sort(key=lambda stem: (groups[stem][0] is table.up[0]) != own)
        names, side = [], groups[stems[0]][0].side
        for stem in stems:
            if count > 0 and (groups[stem][0].side == side or count > 100):
                first, *others = groups[stem][:count]
                last = f"-{others[-1].name.rpartition(' ')[2]}" if others else ""
                names.append(first.name + last)
                count -= 1 + len(others)
        return ", ".join(names)

    def _prose(self, length, pieces=_PROSE):
        return (self.random.choice(pieces) * length)[:length].strip()
