"""A caster in her turn, with a friend and a foe, and ways to read what her powers change."""

from bot.render.audience import Audience
from bot.render.story import story
from bot.rules.apply import apply
from bot.rules.attack.attack import Attack
from bot.rules.attack.events import Swung
from bot.rules.damage.manual_damage import DealDamage
from bot.rules.damage.resolve import Damaged, Struck
from bot.rules.engine.view import View
from bot.rules.powers.casting import CastPower
from bot.rules.powers.maintaining import rounds_left
from bot.rules.powers.points import points_left
from bot.rules.rolls.trait_rolls import plan_trait
from bot.rules.turns.initiative import EndTurn
from tests.rules.tabletop import BO, GM, Tabletop

POINTS = 30
SUCCESS, RAISE = "6 2", "10 2"
"""Ana's Faith die and Wild Die. Either beats a victim's 3 by as much as it beats 4."""


class Twos:
    """Stands in for the dice of a move whose modifiers alone are looked at."""

    def face(self, sides):
        return 2


class Coven(Tabletop):
    """Ana, then Bo, then the Orc. Each has Pace 6, Parry 5 and Toughness 5."""

    def __init__(self, edition="swade", *, fight=True, **settings):
        super().__init__(edition, **settings)
        skills = "fighting d6, shooting d6, notice d6, athletics d6"
        arms = "Sword (Str+d6); Pistol (12/24/48, 2d6, RoF 1)"
        self.hero("Ana", f"{skills}, faith d12, taunt d6", weapon=arms, power_points=POINTS)
        self.hero("Bo", skills, BO.user, weapon=arms)
        self.add("Orc", skills, weapon=arms)
        if fight:
            self.mid_fight(Ana="AS", Bo="KS", Orc="QS")

    def cast(self, name, target=None, raised=False, then="", **options):
        dice = f"{RAISE if raised else SUCCESS} {then}"
        self.do(CastPower(name, target, options.pop("who", "Ana"), **options), dice)
        return self

    def end_turn(self, dice="", cards=""):
        return self.do(EndTurn(), dice, cards)

    def on_to(self, name):
        while self.table.fight.turn != self[name].card_group:
            self.end_turn()

    def deal(self, dice=""):
        """End the Orc's turn, and so the round."""
        number = self.table.fight.round + 1
        self.end_turn(dice, f"{number}S {number}H {number}D")

    @property
    def spent(self):
        return POINTS - points_left(self["Ana"])

    @property
    def rounds(self):
        return [rounds_left(self.table, power) for power in self.table.powers]

    def labels(self, name):
        return self.stats(name).conditions

    def trying(self, move):
        """The events of a move that is then thrown away."""
        return apply(self.table, move, GM, Twos(), 99).events

    def to_hit(self, who, target, weapon="Sword", **options):
        """All that is added to an attack. Nobody is Shaken or has acted, unless a test says so."""
        events = self.trying(Attack(target, who, weapon, **options))
        swung = next(each for each in events if isinstance(each, Swung))
        return sum(mod.amount for mod in swung.roll.plan.mods)

    def to_damage(self, who, target, weapon="Sword"):
        events = self.trying(Attack(target, who, weapon, mod=3))
        damaged = next(each for each in events if isinstance(each, Damaged))
        return sum(mod.amount for mod in damaged.roll.plan.mods)

    def least_to_shake(self, name, kind=None):
        for damage in range(1, 30):
            events = self.trying(DealDamage(name, str(damage), kind=kind))
            if next(each for each in events if isinstance(each, Struck)).impact.shakes:
                return damage
        return None

    def added(self, name, trait, *hooks, against=None):
        view, foe = View(self.table, GM), against and self[against]
        return sum(
            mod.amount for mod in plan_trait(view, self[name], trait, *hooks, against=foe).mods
        )

    def offered(self, name, *keys, **occasion):
        return [each.amount for each in self.unknowable(name, keys, **occasion)]

    @property
    def said(self):
        return "\n".join(story(self.play.events, Audience(gm=True)))
