"""Mending an earlier roll gives the table that making it so at first would have, or is refused."""

import random
from collections import Counter
from dataclasses import dataclass, field

from bot.rules.engine.play import Play
from bot.terminal.session import Terminal

HERO = (
    'traits:"fighting d8, strength d8, notice d6, spirit d6, vigor d6, smarts d6, agility d6, '
    'healing d8, spellcasting d8, taunt d6, intimidation d6" '
    'weapon:"Sabre (Str+d6)" parry:5 toughness:5'
)
FOE = (
    'traits:"fighting d6, strength d6, spirit d6, vigor d6, smarts d4, agility d6, notice d6" '
    'weapon:"Axe (Str+d6)" parry:5 toughness:6'
)
SETTING = f"""/fight add Ana player:Ana {HERO}
/fight add Bo player:Bo {HERO}
/fight add Troll wild:true {FOE}
/fight add Orc count:3 {FOE}
/gm set "Ana, Bo" power_points:30
/fight deal"""
HEROES, FOES = ("Ana", "Bo"), ("Troll", "Orc 1")
ROLLS = (
    '/attack "{foe}" who:{hero}',
    '/attack "{foe}" who:{hero}',
    '/attack {hero} who:"{foe}"',
    '/attack {hero} who:"Orc 1-3"',
    "/trait notice who:{hero}",
    '/trait notice who:"Orc 1-3"',
    "/action support who:{hero} target:{friend} trait:notice",
    '/action test who:{hero} target:"{foe}"',
    "/power cast deflection who:{hero}",
    '/power cast bolt who:{hero} target:"{foe}"',
    "/heal {friend} who:{hero} how:skill",
)
OTHERS = (
    "/next",
    "/next",
    "/soak {hero}",
    "/soak {hero} take:true",
    '/soak "{foe}" take:true',
    "/benny give {hero}",
    "/benny spend who:{hero}",
    "/fight add Rat",
    '/damage "{foe}" 9',
)
MODS = {"+2 to the roll": 2, "+4 to the roll": 4, "−2 to the roll": -2, "−4 to the roll": -4}


@dataclass
class Line:
    text: str
    number: int
    buttons: list = field(default_factory=list)
    mod: int = 0
    cover: bool = False
    bennies: int = 0

    @property
    def as_mended(self):
        return self.text + f" mod:{self.mod}" * bool(self.mod) + ' situation:"cover"' * self.cover


class Sitting:
    """A table whose dice depend only on the line and the roll that throw them."""

    def __init__(self, monkeypatch, seed):
        self.seed, self.number = seed, 0
        monkeypatch.setattr(Play, "new_face", lambda play, _, *die: self._face(play, *die))

    def _face(self, play, key, sides):
        thrown = sum(each == sides for each, _ in play.tape.faces[key])
        return random.Random(f"{self.seed} {self.number} {key} {sides} {thrown}").randint(1, sides)

    async def open(self):
        self.terminal, self.number = await Terminal.open(seed=self.seed), 0
        edition = ("swade", "explorer")[self.seed % 2]
        for text in (f"/fight start edition:{edition}", *SETTING.splitlines()):
            assert await self.run(text, 0)

    async def run(self, text, number):
        self.number = number
        assert "went wrong inside" not in await self.terminal.run_line(text), text
        self.reply = self.terminal.last_reply
        return not self.reply.refused

    async def use(self, line, label, pick=None):
        """Press one of a line's buttons. None means that it has no such button or choice."""
        service, caller, self.number = self.terminal.service, self.terminal.caller, line.number
        button = next((b for b in line.buttons if b.label.startswith(label)), None)
        if button is None or button.label.startswith("Benny to act"):
            return None
        self.reply = await service.press(caller, button.id)
        if pick and not self.reply.refused:
            panel = self.reply.messages[0]
            menu = panel.menus[-1]
            # Once some of a group have rolled again, the panel is for the others alone.
            partial = "/attack" in line.text and "1-3" in line.text and "1-3" not in panel.text
            if partial or pick not in (choice.value for choice in menu.choices):
                return None
            self.reply = await service.pick(caller, menu.id, pick)
        assert "went wrong inside" not in self.reply.messages[0].text
        if not self.reply.refused:
            self.keep_buttons(line)
        return not self.reply.refused

    def keep_buttons(self, line):
        """Keep Adjust, and the Benny of the line's own roll if it comes first."""
        shown = [button for message in self.reply.messages for button in message.buttons]
        bennies = [b for b in shown if b.label.startswith(("Benny (", "Benny:"))][:1]
        plain = line.text.startswith(("/trait", "/attack"))
        own = [b for b in bennies if plain and "damage" not in b.label]
        line.buttons = own + [button for button in shown if button.label.startswith("Adjust")]

    async def table(self):
        return await self.terminal.run_line(".state"), await self.terminal.run_line("/gm screen")


async def mend_one(sitting, line, chance):
    pick = chance.choice([*MODS, "Light cover", "Benny", "Benny"])
    before = await sitting.table()
    done = await (sitting.use(line, "Benny") if pick == "Benny" else sitting.use(line, "Adj", pick))
    if done:
        line.mod += MODS.get(pick, 0)
        line.cover |= pick == "Light cover"
        line.bennies += pick == "Benny"
    else:
        assert await sitting.table() == before
    return done


async def improvise(sitting, seed, seen):
    chance, lines = random.Random(seed), []
    for number in range(1, 19):
        hero, friend = chance.sample(HEROES, 2)
        text = chance.choice(chance.choice([ROLLS, ROLLS, OTHERS]))
        line = Line(text.format(hero=hero, friend=friend, foe=chance.choice(FOES)), number)
        if await sitting.run(line.text, number):
            lines.append(line)
            if text in ROLLS:
                sitting.keep_buttons(line)
        if open_rolls := [each for each in lines[-4:] if each.buttons]:
            line = chance.choice(open_rolls)
            done = await mend_one(sitting, line, chance)
            seen["kept, with later moves"] += bool(done) and line is not lines[-1]
            seen["in the way"] += "depended" in sitting.reply.messages[0].text
    return lines


async def check(monkeypatch, seed, seen):
    sitting = Sitting(monkeypatch, seed)
    await sitting.open()
    lines = await improvise(sitting, seed, seen)
    mended = await sitting.table()
    await sitting.terminal.close()

    await sitting.open()
    for line in lines:
        assert await sitting.run(line.as_mended, line.number), (seed, line)
        sitting.keep_buttons(line)
        for _ in range(line.bennies):
            assert await sitting.use(line, "Benny"), (seed, line)
    at_first = await sitting.table()
    await sitting.terminal.close()
    assert mended == at_first, seed


async def test_a_mend_is_as_if_made_so_at_first_or_changes_nothing(monkeypatch):
    seen = Counter()
    for seed in range(8):
        await check(monkeypatch, seed, seen)
    assert seen["kept, with later moves"] >= 20 and seen["in the way"] >= 2
