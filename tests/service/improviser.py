"""A GM and two players who use the bot's commands and buttons at random."""

import json
import random
from collections import Counter
from dataclasses import dataclass

from discord import AppCommandOptionType as OptionType

from bot.service.reply import Reply, Topic
from bot.terminal import options

GM, PLAYERS = "GM", ("Ana", "Bo")

HERO = (
    'traits:"agility d8, smarts d8, spirit d8, strength d8, vigor d8, fighting d8, shooting d8, '
    'notice d6, healing d8, spellcasting d10, athletics d8, survival d6, taunt d6" '
    'weapon:"Sabre (Str+d6), Maul (Str+d6+70), Bow (12/24/48, 2d6+72)" '
    'edges:"Sweep, Frenzy, First Strike, Command, Tactician, Arcane Background (Magic)"'
)
FOE = (
    'traits:"agility d12+7, smarts d12+7, spirit d12+7, strength d8, vigor d12+7, fighting d12+7, '
    'shooting d12+7, notice d12+7, spellcasting d12+7, athletics d12+7, stealth d12+7" '
    'weapon:"Axe (Str+d8), Musket (10/20/40, 2d8)" parry:57 toughness:79 armor:64'
)
"""Its numbers are ones that nothing else comes to, so that a search can tell them."""
SECRET_DIE = r"d12\+[5-9]"

_FOE_EDGES = ("Quick", "Level Headed", "Hardy, Sweep", "Berserk, Fast Regeneration", "Luck")
_WORDS = {
    "amount": ("2d6", "3d6+75", "90", "12"),
    "card": ("AS", "2C", "JOKER"),
    "cause": ("cold",),
    "cells": ("1", "1-2"),
    "damage": ("2d6", "2d6+75"),
    "dice": ("s8", "2d6!", "e6+1"),
    "height": ("12000", "5000 m"),
    "kind": ("fire", "magic"),
    "lift_injury": ("Battered", "Leg"),
    "sizes": ("2, 2",),
    "vigor": ("d8",),
}
_AIMED = ("target", "who", "against", "ambushers")
_NAMING = (Topic.FIGURE, Topic.FIGURES, Topic.OWN_FIGURES, Topic.UNIT)
_SCRIPTED = {
    # These make figures or open the GM's secrets to the table, so `_upkeep` gives them their lines.
    *("fight add", "fight start", "unit add", "gm reveal", "gm settings", "gm handover"),
    # These end the sitting, or draw a picture.
    *("gm forget", "gm restore", "forget", "odds"),
}
_LEFT_ALONE = {"gm set": ("side", "player", "name", "parry", "toughness", "armor")}
_OFTEN = {"attack": 14, "action": 12, "power cast": 8, "next": 8, "damage": 4, "trait": 3}
_SELDOM = ("fight end", "fight remove", "unit remove", "gm time", "gm forage", "benny reset")


@dataclass
class Exchange:
    speaker: str
    said: str
    reply: Reply


class Improviser:
    def __init__(self, terminal, seed):
        self.terminal = terminal
        self.random = random.Random(seed)
        self.lurkers = []
        """The name of each figure or group that has been added hidden. No two are alike."""
        self.carried_out = Counter()
        self._buttons = []

    async def state(self):
        return json.loads(await self.terminal.run_line(".state"))

    async def say(self, speaker, line):
        await self.terminal.run_line(f".as {speaker}")
        await self.terminal.run_line(line)
        return self._heard(speaker, line, self.terminal.last_reply)

    def _heard(self, speaker, said, reply):
        assert not any("went wrong inside" in each.text for each in reply.messages), said
        self._buttons += [button for each in reply.messages for button in each.buttons]
        return Exchange(speaker, said, reply)

    def opening(self, edition, hide_numbers):
        yield GM, f"/gm settings edition:{edition} hide_numbers:{hide_numbers}"
        yield GM, "/fight start"
        for player in PLAYERS:
            yield player, f"/sheet new {player} {HERO}"
            yield player, "/fight join"
            yield player, "/effect name:Keen mod:50 on:attacks"
        yield GM, '/gm set "Ana, Bo" power_points:30'
        yield GM, f"/unit add Guards 6 formation:formed player:Bo leader:Bo {HERO}"
        yield GM, "/benny pool change:85"
        for _ in range(2):
            yield from self._reinforcements(hidden=False)
            yield from self._reinforcements(hidden=True)
        yield GM, self.random.choice(("/fight surprise", "/fight light dim"))
        yield GM, "/fight deal"

    def _reinforcements(self, *, hidden):
        pick = self.random.choice

        def named(usual):
            if not hidden:
                return usual
            self.lurkers.append("Zq" + "".join(self.random.choices("aeiouklmrt", k=6)) + "x")
            return self.lurkers[-1]

        rest = f'{FOE} hidden:{hidden} edges:"{pick(_FOE_EDGES)}"'
        leader = named("Troll")
        yield GM, f"/fight add {leader} wild:true bennies:95 {rest}"
        yield GM, f"/gm set {leader} power_points:30"
        follows = pick(("", f"follows:{leader}", "follows:Troll"))
        yield GM, f"/fight add {named('Orc')} count:2 {follows} {rest}"
        formation = pick(("", "formation:formed", "formation:irregular"))
        yield GM, f"/unit add {named(pick(('Raiders', 'Rebels')))} 4 {formation} {rest}"

    async def _upkeep(self, state):
        """Lines that keep a fight going, with something hidden in it."""
        hidden = [each["name"] for each in state["figures"] if each["hidden"]]
        if not state["round"]:
            return [(GM, "/fight start"), *self._reinforcements(hidden=False), (GM, "/fight deal")]
        if len(hidden) < 4:
            return list(self._reinforcements(hidden=True))
        fallen = [each["name"] for each in state["figures"] if each["conditions"]]
        cure = "health:up shaken:false wounds:0 fatigue:0"
        return [
            (GM, f'/gm reveal "{self.random.choice(hidden)}"'),
            *((GM, f'/gm set "{name}" {cure}') for name in fallen[:3]),
            (GM, '/gm set "Ana, Bo" bennies:3'),
        ]

    async def turn(self):
        """Do one thing, and yield each exchange that it took."""
        chance, speaker = self.random.random(), self.random.choice((GM, GM, *PLAYERS))
        state = await self.state()
        if chance < 0.04 or not state["round"]:
            for who, line in await self._upkeep(state):
                yield await self.say(who, line)
        else:
            name = self._command()
            exchange = await self.say(speaker, await self._line(speaker, name, state))
            self.carried_out[name] += not exchange.reply.refused
            yield exchange

        buttons, self._buttons = self._buttons[-6:], []
        for button in self.random.sample(buttons, len(buttons)):
            for presser in (self.random.choice(PLAYERS), GM)[: self.random.choice((1, 1, 2))]:
                async for exchange in self._press(presser, button):
                    yield exchange

    async def _press(self, speaker, button):
        await self.terminal.run_line(f".as {speaker}")
        service, caller = self.terminal.service, self.terminal.caller
        reply = await service.press(caller, button.id)
        yield self._heard(speaker, f".press {button.label}", reply)
        if reply.form:
            answers = [field.example[:20] for field in reply.form.fields]
            reply = await service.submit(caller, reply.form.id, *answers)
            yield self._heard(speaker, f".answer {answers}", reply)

    def _command(self):
        names = [name for name in self.terminal.commands if name not in _SCRIPTED]
        weights = [_OFTEN.get(name, 0.3 if name in _SELDOM else 1) for name in names]
        return self.random.choices(names, weights)[0]

    async def _line(self, speaker, name, state):
        await self.terminal.run_line(f".as {speaker}")
        command, words = self.terminal.commands[name], [f"/{name}"]
        for option in command.parameters:
            likely = option.name in _AIMED and (speaker == GM or option.name != "who")
            odds = 0.8 if likely else min(1.5 / len(command.parameters), 0.4)
            wanted = option.required or self.random.random() < odds
            if wanted and option.name not in _LEFT_ALONE.get(name, ()):
                value = await self._value(speaker, command, option, state)
                words += [f'{option.display_name}:"{value}"'] * (value is not None)
        return " ".join(words)

    async def _value(self, speaker, command, option, state):
        pick = self.random.choice
        if option.type is OptionType.user:
            return pick(PLAYERS)
        if option.type in (OptionType.integer, OptionType.number) and not option.choices:
            return max(pick((0, 1, 1, 2, 3)), option.min_value or 0)
        if option.name in _WORDS:
            return pick(_WORDS[option.name])

        offered = await options.offered(command, option, "", self.terminal.interaction())
        topic = getattr(command._params[option.name]._annotation, "_topic", None)
        if topic in _NAMING and offered:
            if self.random.random() < 0.06 and self.lurkers:
                return pick(self.lurkers)[:-1]
            if speaker == GM and topic is not Topic.UNIT:
                offered += [each["name"] for each in state["figures"] if each["wild"]] * 2
            if topic is Topic.FIGURES and self.random.random() < 0.25:
                return f"{pick(offered)}, {pick(offered)}"
        return pick(offered) if offered else "Blessed" if option.required else None
