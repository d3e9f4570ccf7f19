"""Searches all that a player is sent for secrets.

What is secret is worked out here from the table, and not by the bot's own filter.
"""

import pickle
import re

from bot.render.pictures import emoji
from bot.rules.field.fog import in_the_open
from bot.rules.props.cards import Handing, PartWith
from bot.rules.state.figure import PARTY
from bot.service.commands.cards import PeekAtCards
from bot.service.reply import MAP_FILE, Topic
from tests.random_play import pictures
from tests.random_play.sitting import GM, PLAYERS

LURKER = r"zq[a-z]{6}x"
"""The name of each figure that is added hidden. No two are alike."""
SECRET_ROLLS = {GM: "73310+d4", "Ana": "73320+d4", "Bo": "73330+d4"}
_SECRET_DIE = r"d12\+[5-9]"
_LEAST_SECRET = 53
"""The foes of the openings have numbers from here up, which little else comes to."""
_NOT_A_STATISTIC = re.compile(
    r"(damage|to hit) \d+|= [−\d, ]+|best roll: .*|<[@#]\d+>|<[^ >]*:\d+[^ >]*>|[\d.]+%"
    r"|\+ ?7[025]\b|\d+:\d+|.*fair dice.*"
    r"|\d+ (entries|minutes|mph|feet|ft|days|hours|rounds)|\d+[\"″]"
)
"""A total, a mention, a chance, the heroes' own damage bonus, a time, luck, or some measure."""


class Secrecy:
    def __init__(self, sitting):
        self._sitting = sitting
        self._met = set()
        self._unmet = set()
        self._places = set()
        """Each name and square of a figure that is out of sight, and was never seen there."""
        self._open_places = set()
        self._numbers = set()
        self._open_numbers = set()
        self._face_down = {}
        """Each card that is face down, with the players who have been allowed to see it."""
        self._face_up = set()
        self._glimpses = []

    async def __call__(self, exchange):
        self._note_figures(exchange.after)
        self._note_places(exchange.after)
        self._note_cards(exchange)
        for message in exchange.messages:
            if exchange.speaker in PLAYERS or not message.private:
                for file in (each for each in message.files if each.name == MAP_FILE):
                    pictures.check(pickle.loads(file.data), exchange.after)
        for reader in PLAYERS:
            self._search(reader, "\n".join(_sent_to(reader, exchange)))

    async def look_around(self, player):
        """Have a player read the log, Catch up, the map and every list of completions."""
        sitting = self._sitting
        for line in ("/fight catchup", "/fight show log:true", "/map show", "/hand show"):
            await sitting.say(player, line)
        for topic in Topic:
            for typed in ("", "zq"):
                found = await sitting.service.suggest(sitting.caller, topic, typed)
                if topic is Topic.CARD:
                    found = map(emoji.card, found)
                self._search(player, "\n".join(f"{each} (completing {topic})" for each in found))

    def _note_figures(self, table):
        figures = table.figures
        self._met |= {each.name.lower() for each in figures if not each.hidden}
        self._unmet = {each.name.lower() for each in figures} - self._met
        hiding = table.settings.hide_numbers
        (self._numbers if hiding else self._open_numbers).add(table.pool)
        for each in figures:
            enemy = each.side != PARTY and each.player is None and each.lent_to is None
            veiled = each.hidden or (hiding and enemy and not each.numbers_shown)
            sheet = each.sheet
            numbers = {sheet.parry, sheet.toughness, sheet.armor, each.bennies}
            if any(die.bonus >= 5 for die in sheet.attributes.values()):
                numbers.add(_SECRET_DIE)
            (self._numbers if veiled else self._open_numbers).update(numbers)

    def _note_places(self, table):
        placed = [each for each in table.pieces if table.field and each.at]
        places = {(e.name.lower(), e.at.name.lower()): in_the_open(table.field, e) for e in placed}
        self._open_places |= {place for place, seen in places.items() if seen}
        self._places = places.keys() - self._open_places

    def _note_cards(self, exchange):
        table = exchange.after
        if exchange.face_down:
            self._face_down |= {card: {exchange.speaker} for card in exchange.drawn}
        else:
            self._face_up.update(exchange.drawn)
        if any(isinstance(e, PartWith) and e.how is Handing.PLAY for e in exchange.orders):
            self._face_up |= _in_hands(exchange.before) - _in_hands(table)
        for each in exchange.shown:
            if isinstance(each.order, PeekAtCards):
                self._glimpses += [(g.figure, g.person, g.cards) for g in each.order.glimpses]
        hands = [(hand.figure, hand.player, hand.cards) for hand in table.deck.hands]
        for id, person, cards in (*hands, *self._glimpses):
            figure = table.figure(id)
            users = (figure.player, figure.lent_to) if figure else (person,)
            for card in cards:
                self._face_down.setdefault(card, set()).update(map(self._sitting.name_of, users))

    def _search(self, reader, text):
        text = text.lower()
        known = " ".join(self._met)
        leaks = [name for name in re.findall(LURKER, text) if name not in known]
        lurking = (name for name in self._unmet if name.startswith("zq") and name in text)
        leaks += [name for name in lurking if re.search(rf"{re.escape(name)}(?!\w| \d)", text)]
        leaks += [roll[:4] for who, roll in SECRET_ROLLS.items() if who != reader]
        for card, knowers in self._face_down.items():
            if reader not in knowers and card not in self._face_up:
                leaks += [emoji.card(card), emoji.with_emoji(emoji.card(card)).lower()]
        secrets = [rf"(?<!\d){re.escape(each)}" for each in leaks if each in text]
        secrets += [rf"{re.escape(name)}\W* (\w+ ){{1,3}}{at}\b" for name, at in self._places]
        for number in self._numbers - self._open_numbers:
            if number == _SECRET_DIE:
                secrets.append(number)
            elif (number or 0) >= _LEAST_SECRET and str(number) in text:
                secrets.append(rf"(?<![\w.,]){number}(?!\d|[.,]\d)")
        self._require_none(secrets, reader, text)

    def _require_none(self, secrets, reader, text):
        for line in text.splitlines() if secrets else ():
            found = re.search("|".join(secrets), _NOT_A_STATISTIC.sub("", line))
            assert not found, f"A secret reached {reader}: {found[0]} in “{line}”"


def _in_hands(table):
    return {card for hand in table.deck.hands for card in hand.cards}


def _sent_to(reader, exchange):
    reply, own = exchange.reply, exchange.speaker == reader
    for message in exchange.messages:
        if own or not message.private:
            yield message.text
            yield from (button.label for button in message.buttons)
            for menu in message.menus:
                yield menu.prompt
                yield from (f"{each.label} {each.description}" for each in menu.choices)
        for file in message.files:
            # The GM is told that this log can be shared.
            if own or not message.private or file.name == "log.md":
                yield from (file.name, file.alt, file.as_text)
                if file.name.endswith((".md", ".json", ".txt", ".toml")):
                    yield file.data.decode()
    yield from (edit.mark for edit in reply.edits)
    if form := own and reply.form:
        yield form.heading
        yield from (text for field in form.fields for text in (field.example, field.filled))
    if tracker := reply.tracker:
        yield from (tracker.title, *tracker.pages, *(button.label for button in tracker.buttons))
    # Discord shows a command's options to everyone above a first answer that is public.
    public = reply.messages and not (reply.messages[0].private or reply.veiled)
    if public and not own and exchange.said.startswith("/"):
        yield f"(the command's options) {exchange.said}"
