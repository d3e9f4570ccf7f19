"""Each lasting power's cost, duration, success and raise. Pairs are for a success and a raise."""

import pytest

from bot.rules.basics.refusal import Refusal
from bot.rules.basics.roll_plans import FAILS
from bot.rules.basics.sheet import Die
from bot.rules.content.features import Occasion, When
from bot.rules.content.hooks import Hook
from bot.rules.damage.manual_damage import DealDamage
from bot.rules.damage.resolve import Damaged
from bot.rules.damage.toughness import defence_of
from bot.rules.engine.view import View
from bot.rules.movement.pace import flying_pace
from bot.rules.movement.running import ChangeGait, Gait, Ran
from bot.rules.powers.later_harm import UsePower
from bot.rules.state.damage_steps import Blow
from bot.rules.state.figure import StandingOrders
from bot.rules.state.table import Light
from bot.rules.state.turn import Turn
from tests.rules.powers.coven import Coven
from tests.rules.tabletop import GM

CASES = {}
HOUR, TEN_MINUTES = 600, 100
GENERAL = Occasion(frozenset([When.GENERAL]))


def power(edition, name, cost, rounds, target=None, then="", **options):
    """List a check of what the power has done, once it is cast on `target`."""

    def listed(check):
        CASES[edition, name] = (cost, rounds, target, then, options, check)
        return check

    return listed


def dice(top, name, *traits):
    return [str(top.stats(name).die(trait)) for trait in traits]


def ran(top, name, face):
    top.do(ChangeGait(Gait.RUN, name), str(face))
    return top.told(Ran)[0].inches


@power("swade", "Arcane Protection", 1, 5, "Orc")
def _(top, raised):
    assert top.stats("Orc").total(Hook.CAST_AT) == (-2, -4)[raised]
    assert top.least_to_shake("Orc", "magic") == (7, 9)[raised]
    assert top.least_to_shake("Orc") == 5


@power("explorer", "Armor", 2, 3, "Bo")
def _(top, raised):
    assert (top.stats("Bo").toughness, top.stats("Bo").armor) == ((7, 2), (9, 4))[raised]


@power("swade", "Protection", 1, 5, "Bo")
def _(top, raised):
    assert (top.stats("Bo").toughness, top.stats("Bo").armor) == ((7, 2), (7, 0))[raised]


@power("swade", "Barrier", 3, 5, modifiers="damage")
def _(top, raised):
    assert "Hardness 10" in top.said
    top.do(UsePower("Orc"), "2 3")
    assert top["Orc"].shaken


@power("explorer", "Barrier", 4, 3, modifiers="more 3")
def _(top, raised):
    assert "Toughness 10" in top.said
    assert top.table.powers[0].upkeep == 4


@power("swade", "Beast Friend", 1, TEN_MINUTES, "Orc")
def _(top, raised):
    assert top.labels("Orc") == ["Beast Friend"]
    assert ("even when afraid" in top.said) == raised


@power("explorer", "Beast Friend", 3, TEN_MINUTES, "Orc")
def _(top, raised):
    assert top.labels("Orc") == ["Beast Friend"]


@power("swade", "Blind", 2, 0, "Orc")
def _(top, raised):
    assert top.to_hit("Orc", "Bo") == (-2, -4)[raised]
    assert top.offered("Orc", Hook.ACTION, occasion=GENERAL) == [(-2, -4)[raised]]
    assert top.added("Orc", "vigor") == 0


@power("swade", "Boost Trait", 3, 5, "Bo", trait="fighting")
@power("explorer", "Boost Trait", 2, 3, "Bo", trait="fighting")
def _(top, raised):
    assert dice(top, "Bo", "fighting") == [("d8", "d10")[raised]]
    assert top.stats("Bo").parry == (6, 7)[raised]


@power("swade", "Lower Trait", 3, 0, "Ana", trait="faith")
@power("explorer", "Lower Trait", 2, 3, "Ana", "3 3", trait="faith")
def _(top, raised):
    assert dice(top, "Ana", "faith") == [("d10", "d8")[raised]]


@power("swade", "Burrow", 2, 5, "Bo")
@power("explorer", "Burrow", 3, 3, "Bo")
def _(top, raised):
    assert top.stats("Bo").has(Hook.BURROWS)
    if top.table.book.edition.value == "swade":
        assert ("half Pace", "full Pace")[raised] in top.said
    else:
        assert top.table.powers[0].upkeep == 2


@power("swade", "Confusion", 1, 0, "Orc")
def _(top, raised):
    assert top.labels("Orc") == (["Distracted"], ["Distracted", "Vulnerable"])[raised]
    top.on_to("Orc")
    assert top.labels("Orc")
    top.deal()
    assert not top.labels("Orc")


@power("swade", "Damage Field", 4, 5)
def _(top, raised):
    top.do(UsePower("Orc"), "2 3")
    assert top.told(Damaged)[0].roll.plan.sides == (4, 4)


@power("swade", "Darksight", 1, HOUR, "Bo")
def _(top, raised):
    top.table.light = Light.PITCH_DARK
    assert top.to_hit("Bo", "Orc") == (-2, 0)[raised]
    top.table.light = Light.DIM
    assert top.to_hit("Bo", "Orc") == 0


@power("swade", "Deflection", 2, 5, "Bo")
def _(top, raised):
    assert top.to_hit("Orc", "Bo") == -2
    assert top.to_hit("Orc", "Bo", "Pistol") == (0, -2)[raised]
    assert top.to_hit("Orc", "Bo", "Pistol", situation="adjacent") == -2


@power("explorer", "Deflection", 2, 3, "Bo")
def _(top, raised):
    assert top.to_hit("Orc", "Bo") == top.to_hit("Orc", "Bo", "Pistol") == (-2, -4)[raised]
    area = defence_of(View(top.table, GM), top["Bo"], Blow(area=True))
    assert [mod.amount for mod in area.to_toughness] == [(2, 4)[raised]]
    assert top.least_to_shake("Bo") == 5


@power("swade", "Detect Arcana", 2, 5, "Bo")
def _(top, raised):
    top.cast("Invisibility", "Orc", raised=True)
    assert top.to_hit("Bo", "Orc") == (-2, 0)[raised]


@power("explorer", "Detect Arcana", 2, 3)
def _(top, raised):
    assert "sees whatever is magical" in top.said


@power("explorer", "Conceal Arcana", 2, HOUR)
def _(top, raised):
    assert "hides the magic" in top.said


@power("swade", "Conceal Arcana", 2, HOUR, "Bo")
@power("swade", "Disguise", 2, TEN_MINUTES, "Bo")
def _(top, raised):
    assert top.offered("Orc", "notice") == [(-2, -4)[raised]]
    assert top.offered("Bo", "notice") == []
    assert top.added("Orc", "notice") == 0


@power("swade", "Empathy", 1, 5, "Orc", "3")
def _(top, raised):
    assert top.added("Ana", "taunt", against="Orc") == (1, 2)[raised]
    assert top.added("Ana", "taunt", against="Bo") == 0
    assert top.added("Ana", "fighting", against="Orc") == 0
    assert top.offered("Ana", "persuasion", occasion=GENERAL) == [(1, 2)[raised]]


@power("swade", "Entangle", 2, 0, "Orc")
def _(top, raised):
    assert top.labels("Orc")[0] == ("Entangled", "Bound")[raised]


@power("explorer", "Entangle", 2, 0, "Orc", "3")
def _(top, raised):
    if raised:
        assert top.stats("Orc").has(Hook.NO_MOVE)
        with pytest.raises(Refusal, match="Entangle: Orc cannot"):
            top.to_hit("Orc", "Bo")
    else:
        assert (top.stats("Orc").pace, top.to_hit("Orc", "Bo")) == (4, -2)
        assert top.added("Orc", "notice") == top.added("Orc", "agility") == 0


@power("swade", "Environmental Protection", 2, HOUR, "Orc", modifiers="cold")
def _(top, raised):
    assert top.least_to_shake("Orc", "cold") == (9, 11)[raised]
    assert top.least_to_shake("Orc", "fire") == 5


@power("explorer", "Environmental Protection", 2, HOUR, "Bo")
def _(top, raised):
    assert top.labels("Bo") == ["Environmental Protection"]
    assert (top.table.powers[0].upkeep, top.table.powers[0].renewal) == (1, HOUR)


@power("swade", "Farsight", 2, 5, "Bo")
def _(top, raised):
    assert top.to_hit("Bo", "Orc", "Pistol", situation="long range") == (-4, -2)[raised]


@power("swade", "Fly", 3, 5, "Bo")
def _(top, raised):
    assert flying_pace(View(top.table, GM), top["Bo"]) == (12, 24)[raised]
    with pytest.raises(Refusal, match="may only move at Pace"):
        ran(top, "Bo", 3)


@power("explorer", "Fly", 6, 3, "Bo", modifiers="fast")
def _(top, raised):
    assert flying_pace(View(top.table, GM), top["Bo"]) == 12


@power("swade", "Growth", 8, 5, "Bo", modifiers="more sizes 3")
def _(top, raised):
    bo = top.stats("Bo")
    assert (bo.size, bo.toughness, bo.die("strength"), bo.wound_limit) == (4, 9, Die(12, 1), 3)
    assert top.to_hit("Orc", "Bo") == 2


@power("swade", "Shrink", 8, 5, "Orc", "3", modifiers="more sizes 3")
def _(top, raised):
    orc = top.stats("Orc")
    assert (orc.size, orc.toughness, orc.die("strength")) == (-2, 3, Die(4))


@power("swade", "Intangibility", 5, 5, "Bo")
def _(top, raised):
    assert top.least_to_shake("Bo") is None
    assert top.least_to_shake("Bo", "magic") == (5, 9)[raised]


@power("swade", "Invisibility", 5, 5)
@power("explorer", "Invisibility", 5, 3)
def _(top, raised):
    assert top.to_hit("Orc", "Ana") == (-4, -6)[raised]
    assert top.offered("Orc", "notice") == [(-4, -6)[raised]]


@power("swade", "Light", 2, TEN_MINUTES, "Orc")
@power("explorer", "Light", 1, TEN_MINUTES, "Orc")
def _(top, raised):
    top.table.light = Light.DIM
    assert top.to_hit("Bo", "Orc") == 0
    assert top.to_hit("Orc", "Bo") < 0


@power("swade", "Darkness", 2, TEN_MINUTES, "Orc")
def _(top, raised):
    assert top.to_hit("Bo", "Orc") == top.to_hit("Orc", "Bo") == (-4, -6)[raised]
    top.cast("Light", "Orc")
    assert top.to_hit("Bo", "Orc") == -2


@power("explorer", "Obscure", 2, 3, "Orc, Bo")
def _(top, raised):
    assert top.to_hit("Bo", "Orc") == -6
    assert top.table.powers[0].upkeep == 1


@power("swade", "Mind Link", 1, 300, "Bo")
def _(top, raised):
    assert ("1 mile", "5 miles")[raised] in top.said
    top.do(DealDamage("Bo", "1 wound"), "2 3")
    assert (top["Ana"].shaken, top["Ana"].wounds) == (True, ())


@power("swade", "Puppet", 3, 5, "Orc", "3")
@power("explorer", "Puppet", 3, 3, "Orc", "3")
def _(top, raised):
    assert top.labels("Orc") == ["Puppet"]
    swade = top.table.book.edition.value == "swade"
    assert ("even to do harm" in top.said) == (raised and swade)


@power("explorer", "Quickness", 4, 3, "Bo")
def _(top, raised):
    assert top.table.powers[0].upkeep == 2
    top["Bo"].turn = Turn(declared=2)
    assert top.to_hit("Bo", "Orc") == 0
    top.on_to("Orc")
    top.end_turn(cards="AS 7H 8H 2D" if raised else "AS 7H 2D")
    assert top.table.hand(top["Bo"]).card == ("7H", "8H")[raised]


@power("swade", "Shape Change", 8, 5, modifiers="bear")
@power("explorer", "Shape Change", 6, 10, modifiers="bear")
def _(top, raised):
    stronger = raised and top.table.book.edition.value == "swade"
    body = (["d12+1", "d12", "d8"], ["d12+2", "d12+1", "d8"])[stronger]
    assert dice(top, "Ana", "strength", "vigor", "fighting") == body
    assert dice(top, "Ana", "smarts", "faith") == ["d6", "d12"]
    ana = top.stats("Ana")
    assert (ana.size, ana.pace, ana.parry, ana.toughness) == (2, 8, 6, 10)
    assert [each.name for each in top["Ana"].body.weapons] == ["Claws"]


@power("swade", "Sloth", 2, 0, "Orc")
def _(top, raised):
    assert top.stats("Orc").pace == 3
    assert ran(top, "Orc", 3) == 5
    assert len(top["Orc"].turn.actions) == raised


@power("swade", "Speed", 2, 5, "Bo")
@power("explorer", "Speed", 1, 3, "Bo")
def _(top, raised):
    assert ran(top, "Bo", 3) == {"swade": 18, "explorer": 15}[top.table.book.edition.value]
    assert top.to_hit("Bo", "Orc") == (-2, 0)[raised]


@power("swade", "Slumber", 2, HOUR, "Orc", "3")
def _(top, raised):
    assert top.stats("Orc").parry == 2
    with pytest.raises(Refusal, match="Slumber: Orc cannot"):
        top.to_hit("Orc", "Bo")


@power("swade", "Smite", 2, 5, "Bo", on="pistol")
@power("explorer", "Smite", 2, 3, "Bo", on="pistol")
def _(top, raised):
    assert top.to_damage("Bo", "Orc", "Pistol") == (2, 4)[raised]
    assert top.to_damage("Bo", "Orc", "Sword") == 0


@power("swade", "Sound", 1, 0, "Orc", "3")
def _(top, raised):
    assert top.labels("Orc") == (["Distracted"], ["Shaken", "Distracted"])[raised]


@power("swade", "Silence", 1, 5)
def _(top, raised):
    assert ("Notice by ear fails" in top.said) == raised
    assert top.offered("Orc", "notice") == ([-4], [FAILS])[raised]


@power("swade", "Summon Ally", 1, 5)
def _(top, raised):
    ally = top.stats("Attendant")
    assert (ally.pace, ally.parry, ally.toughness, ally.wound_limit) == (4, 4, 4, raised)
    assert ally.has(Hook.FEARLESS)


@power("swade", "Telekinesis", 5, 5, "Orc", "3")
def _(top, raised):
    assert top.stats("Orc").has(Hook.NO_MOVE)
    top.do(UsePower("Orc", who="Ana"), "2 2")
    assert top.told(Damaged)[0].roll.plan.sides == ((10, 6), (12, 6))[raised]
    assert len(top["Ana"].turn.actions) == 2


@power("explorer", "Telekinesis", 5, 3, "Orc", "3")
def _(top, raised):
    assert top.stats("Orc").has(Hook.NO_MOVE)
    assert ("10 lb", "50 lb")[raised] in top.said


@power("swade", "Wall Walker", 2, 5, "Bo")
def _(top, raised):
    assert top.offered("Bo", "athletics") == [4]
    assert ("half Pace", "full Pace")[raised] in top.said


@power("swade", "Warrior's Gift", 4, 5, "Bo", on="block")
def _(top, raised):
    assert top.stats("Bo").parry == (6, 7)[raised]


@power("swade", "Zombie", 3, HOUR)
def _(top, raised):
    assert dice(top, "Zombie", "smarts", "spirit", "fighting") == ["d4", "d4", ("d6", "d8")[raised]]
    assert top.stats("Zombie").toughness == 7


@power("explorer", "Zombie", 6, (HOUR, 5 * HOUR), then=("", "5"), modifiers="more")
def _(top, raised):
    assert [each.name for each in top.table.card_group(top["Ana"].card_group)] == [
        *("Ana", "Zombie 1", "Zombie 2")
    ]


@pytest.mark.parametrize("raised", [False, True], ids=["success", "raise"])
@pytest.mark.parametrize(("edition", "name"), CASES)
def test_a_power_costs_lasts_and_does_what_its_rule_says(edition, name, raised):
    cost, rounds, target, then, options, check = CASES[edition, name]
    rounds, then = (each[raised] if isinstance(each, tuple) else each for each in (rounds, then))
    top = Coven(edition)
    top["Ana"].orders = StandingOrders(resist=True)
    top.cast(name, target, raised, then, **options)
    assert (top.spent, top.rounds) == (cost, [rounds] if rounds else [])
    check(top, raised)
