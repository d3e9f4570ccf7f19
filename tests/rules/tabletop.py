"""A table for tests of the pure rules, with fixed dice that must all be used."""

from msgspec.structs import replace

from bot.render.grouping import arranged
from bot.rules.apply import apply
from bot.rules.basics.chance import Loaded
from bot.rules.basics.settings import Edition, Settings
from bot.rules.basics.sheet import Ability, Sheet
from bot.rules.engine.stats import Stats
from bot.rules.engine.view import User
from bot.rules.mending.course import Made
from bot.rules.state.fight import Fight, Hand
from bot.rules.state.figure import FOES, PARTY, Figure
from bot.rules.state.table import Table
from bot.sheets import read_list, read_traits, read_weapons

GM = User(1, "GM", gm=True)
ANA = User(2, "Ana")
BO = User(3, "Bo")
ORDINARY = "agility d6, smarts d6, spirit d6, strength d6, vigor d6"


class NothingLeft:
    def face(self, sides):
        raise AssertionError(f"a d{sides} was rolled that the test did not fix")

    def card(self, left):
        raise AssertionError("a card was drawn that the test did not fix")


class Tabletop:
    def __init__(self, edition="explorer", **settings):
        self.table = Table(Settings(Edition(edition), **settings))
        self.play = None
        self._stamp = 0

    def __getitem__(self, name):
        return next(figure for figure in self.table.figures if figure.name == name)

    def add(self, name, traits="", edges="", weapon="", abilities=(), sheet=None, **fields):
        """An Extra with d6 in each attribute. Other keywords are fields of its sheet or itself."""
        attributes, skills = read_traits(traits) if traits else ({}, {})
        sheet = sheet or Sheet(
            name,
            attributes=read_traits(ORDINARY)[0] | attributes,
            skills=skills,
            edges=read_list(edges) if edges else (),
            weapons=read_weapons(weapon) if weapon else (),
            abilities=tuple(Ability(*map(str.strip, each.split(":", 1))) for each in abilities),
        )
        printed = {key: fields.pop(key) for key in list(fields) if key not in Figure.__slots__}
        number = self.table.new_id()
        fields = {"card_group": number, "side": FOES} | fields
        self.table.figures.append(Figure(number, name, replace(sheet, **printed), **fields))
        return self[name]

    def hero(self, name="Ana", traits="", player=ANA.user, **fields):
        """A player's Wild Card, with no Bennies unless it is given some."""
        return self.add(name, traits, wild=True, side=PARTY, player=player, **fields)

    def mid_fight(self, **cards):
        """Round 1, in the first figure's turn, with a card for each figure that is named."""
        held = {self[name].card_group: card for name, card in cards.items()}
        card_groups = dict.fromkeys(figure.card_group for figure in self.table.figures)
        hands = [Hand(card_group, held.get(card_group)) for card_group in card_groups]
        hands[0].begun = True
        self.table.fight = Fight(1, hands, hands[0].card_group, drawn=list(held.values()))

    def do(self, move, dice="", cards="", by=GM):
        """Make a move, and give back its events. The table is replaced, figures and all."""
        chance = Loaded(NothingLeft())
        chance.fix_faces(map(int, dice.split()))
        chance.fix_cards(cards.split())
        self._stamp += 1
        self._last = (self.table, move, by)
        self.play = apply(self.table, move, by, chance, self._stamp)
        assert not chance.faces, f"faces left over: {list(chance.faces)}"
        assert not chance.cards, f"cards left over: {list(chance.cards)}"
        self.table = self.play.table
        return self.play.events

    def rule_on(self, name, words="", dice=""):
        """Make the last move again, as Adjust would, counting what it asked about one figure."""
        tape, id = self.play.tape, self[name].id
        asked = [bonus for bearer, bonus in self.play.unknowable if bearer == id and words in bonus]
        assert asked, "the move asked about no such bonus"
        tape.granted |= dict.fromkeys(asked, (id,))
        chance = Loaded(NothingLeft())
        chance.fix_faces(map(int, dice.split()))
        self.play = apply(*self._last, chance, self._stamp, tape)
        assert not chance.faces, f"faces left over: {list(chance.faces)}"
        self.table = self.play.table

    def mend(self, change, dice=""):
        """Make the last move again with a `change` to its `Made`, as a button under it would."""
        table, move, by = self._last
        chance = Loaded(NothingLeft())
        chance.fix_faces(map(int, dice.split()))
        tape = change(Made(move, by, self._stamp, self.play.tape)).tape
        self.play = apply(table, move, by, chance, self._stamp, tape)
        assert not chance.faces, f"faces left over: {list(chance.faces)}"
        self.table = self.play.table

    def spend_benny(self, dice):
        """Spend a Benny on the last move's first roll."""
        self.mend(lambda made: made.with_benny(self.play.rolls[0].key), dice)

    def unknowable(self, name, keys, **occasion):
        """The bonuses that a figure's numbers would ask the table about."""
        asked = {}
        stats = Stats(self[name], self.table, lambda _, bonus: asked.setdefault(bonus))
        stats.mods(*keys, **occasion)
        return list(asked)

    def stats(self, name):
        return Stats(self[name], self.table)

    def told(self, kind):
        """The last move's events of one class, or with one fact, as they are read."""
        events = arranged(self.play.events)
        if isinstance(kind, type):
            return [event for event in events if isinstance(event, kind)]
        return [event for event in events if getattr(event, "fact", None) is kind]
