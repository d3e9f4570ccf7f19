"""Ana against orcs, and ways to read what an attack's events say."""

from bot.rules.attack.events import Compared, Swung
from bot.rules.content.conditions import Condition
from bot.rules.damage.resolve import Damaged
from bot.rules.state.effect import ActiveCondition
from bot.rules.state.fight import Hand
from bot.rules.status.effects import add_effect
from tests.rules.tabletop import Tabletop

EDITIONS = ("explorer", "swade")
SKILLS = "strength d8, fighting d8, shooting d8, throwing d8, athletics d8"
SWORD = "Sword (Str+d6)"
RIFLE = "Rifle (24/48/96, 2d8, RoF 3, AP 2)"
PISTOL = "Pistol (12/24/48, 2d6, RoF 1)"


class Duel(Tabletop):
    """Ana's turn. Each orc has Parry 6 and Toughness 8 (1)."""

    def __init__(
        self, edition="explorer", weapon=SWORD, edges="", *, traits=SKILLS, orcs=1, **settings
    ):
        super().__init__(edition, **settings)
        self.hero("Ana", traits, weapon=weapon, edges=edges)
        names = ["Orc"] if orcs == 1 else [f"Orc {number + 1}" for number in range(orcs)]
        for name in names:
            self.foe(name, card_group=99)
        self.mid_fight()

    def add(self, name, *details, **fields):
        """One who comes late is given a place in the round, so that no card is drawn."""
        figure, fight = super().add(name, *details, **fields), self.table.fight
        if fight and not fight.hand(figure.card_group):
            fight.hands.append(Hand(figure.card_group))
        return figure

    def foe(self, name, traits="fighting d8", **fields):
        usual = {"weapon": "Axe (Str+d6)", "parry": 6, "toughness": 8, "armor": 1}
        return self.add(name, traits, **usual | fields)

    def mark(self, name, condition, **fields):
        add_effect(self[name], ActiveCondition(Condition(condition.lower()), **fields))

    @property
    def roll(self):
        return self.told(Swung)[0].roll

    @property
    def mods(self):
        return {mod.cause: mod.amount for mod in self.roll.plan.mods}

    @property
    def results(self):
        """Each total against each target, as (name, total, number, successes)."""
        compared = [event.only for event in self.told(Swung) if event.only] + self.told(Compared)
        return [(each.who.name, each.total, each.number, each.successes) for each in compared]

    @property
    def damage(self):
        return [event.roll.total for event in self.told(Damaged)]

    @property
    def damage_mods(self):
        return {mod.cause: mod.amount for mod in self.told(Damaged)[0].roll.plan.mods}
