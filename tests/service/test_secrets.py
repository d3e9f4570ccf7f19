"""Random fights, in which everything that a player is sent is searched for the GM's secrets."""

import re

import pytest

from bot.render import audience
from bot.service.reply import Topic
from tests.service.improviser import GM, PLAYERS, SECRET_DIE, Improviser

TURNS = 150
LEAST_SECRET = 53
_NOT_A_STATISTIC = re.compile(
    r"([Dd]amage|To hit) \d+|= [−\d, ]+|Best roll: (Ana|Bo).*|<[@#]\d+>|\d+%|\+ ?7[025]\b|\d+:\d+"
    r"|.*fair dice.*|\d+ entries"
)
"""A total, a mention, a chance, the heroes' own damage bonus, a time, luck, and the log's size."""


def seen_by_players(exchange):
    reply, own = exchange.reply, exchange.speaker != GM
    for message in filter(None, (*reply.messages, reply.redraw)):
        if own or not message.private:
            yield message.text
            yield from (button.label for button in message.buttons)
            for menu in message.menus:
                yield menu.prompt
                yield from (f"{each.label}\n{each.description}" for each in menu.choices)
        for file in message.files:
            if own or not message.private or file.name == "log.md":
                yield from (file.name, file.alt, file.data.decode(errors="replace"))
    if form := own and reply.form:
        yield form.heading
        yield from (text for field in form.fields for text in (field.example, field.filled))
    if tracker := reply.tracker:
        yield from (tracker.title, *tracker.pages, *(button.label for button in tracker.buttons))
    # Discord shows a command's options to everyone above a first answer that is public.
    if not own and reply.messages and not (reply.messages[0].private or reply.veiled):
        yield exchange.said if exchange.said.startswith("/") else ""


class Watch:
    """Knows what is still secret, from the GM's view of the table and not from the bot's filter."""

    def __init__(self, table, hide_numbers):
        self.table = table
        self.hide_numbers = hide_numbers
        self.met = set()
        self.numbers = set()
        self.leaks = []

    async def look(self):
        state = await self.table.state()
        self.met |= {each["name"] for each in state["figures"] if not each["hidden"]}
        self.unmet = {each["name"] for each in state["figures"]} - self.met
        foes = [each for each in state["figures"] if each["side"] == "foes"]
        numbers = [each[name] or 0 for each in foes for name in ("parry", "toughness", "bennies")]
        self.numbers |= {n for n in (*numbers, 64, state["pool"]) if n >= LEAST_SECRET}

    def search(self, text, where):
        known = " ".join(self.met)
        secrets = [lurker for lurker in self.table.lurkers if lurker not in known]
        secrets += [rf"{name}\b" for name in self.unmet]
        if self.hide_numbers:
            secrets += [SECRET_DIE, *(rf"(?<![\d.]){number}(?!\d)" for number in self.numbers)]
        for line in text.splitlines():
            found = re.search("|".join(secrets) or "$.", _NOT_A_STATISTIC.sub("", line), re.I)
            if found:
                self.leaks.append(f"{found[0]} in “{line}”, after {where}")

    async def overhear(self, exchange):
        await self.look()
        for text in seen_by_players(exchange):
            self.search(text, f"{exchange.speaker}> {exchange.said}")

    async def autocomplete(self, player):
        terminal = self.table.terminal
        await terminal.run_line(f".as {player}")
        for topic in Topic:
            for typed in ("", "zq"):
                found = await terminal.service.suggest(terminal.caller, topic, typed)
                self.search("\n".join(found), f"{player} completes {topic}")


async def play(terminal, seed, edition, hide_numbers, turns=TURNS):
    table = Improviser(terminal, seed)
    watch = Watch(table, hide_numbers)
    for speaker, line in table.opening(edition, hide_numbers):
        await watch.overhear(await table.say(speaker, line))
    for turn in range(turns):
        async for exchange in table.turn():
            await watch.overhear(exchange)
        if turn % 10 == 0:
            await watch.autocomplete(table.random.choice(PLAYERS))
    for line in ("/fight end", "/gm undo", "/gm log file:true"):
        await watch.overhear(await table.say(GM, line))
    return watch


@pytest.mark.parametrize("edition", ["explorer", "swade"])
@pytest.mark.parametrize(("seed", "hide_numbers"), [(0, True), (1, True), (2, False)])
async def test_no_secret_reaches_a_player(game, unpainted, edition, seed, hide_numbers):
    watch = await play(game.terminal, seed, edition, hide_numbers)
    assert not watch.leaks, "\n".join(watch.leaks[:20])
    assert watch.table.carried_out["attack"]


@pytest.mark.parametrize("guard", ["sees", "knows"])
async def test_the_search_notices_a_broken_filter(game, unpainted, monkeypatch, guard):
    monkeypatch.setattr(audience.Audience, guard, lambda *_: True)
    watch = await play(game.terminal, 0, "explorer", hide_numbers=True, turns=30)
    assert watch.leaks


@pytest.mark.parametrize(
    ("targets", "veiled"), [("Ana, Lurker 1", True), ("Ana, lurkers", True), ("Ana, Bo", False)]
)
async def test_a_hidden_name_is_kept_back_though_the_move_never_touches_it(game, targets, veiled):
    numbers = 'traits:"fighting d6, strength d6" parry:5 toughness:5 weapon:Str+d6'
    await game.terminal.run_line("/fight start edition:swade")
    for who in ("Ana side:party edges:'First Strike'", "Bo", "Orc count:2", "Lurker hidden:true"):
        await game.terminal.run_line(f"/fight add {who} {numbers}".replace("'", '"'))
    await game.terminal.run_line('/gm set Lurker name:"Lurker 1"')
    await game.terminal.run_line("/fight deal")
    printed = await game.terminal.run_line(f'/attack "{targets}" who:"Orc 1, 2"')
    reply = game.terminal.last_reply
    assert "First Strike" in printed and not reply.messages[0].private
    assert reply.veiled == veiled


async def test_an_ally_who_spends_from_a_secret_pool_does_not_give_its_size_away(game):
    await game("/fight start\n/gm settings hide_numbers:true\n/fight add Ana player:Ana")
    await game('/fight add Dog side:party wild:false traits:"spirit d6"\n/damage Dog shaken')
    await game("/unshake who:Dog benny:true")
    (public,) = (each.text for each in game.reply.messages if not each.private)
    assert "Dog spends a Benny." in public
