from collections import Counter
from math import sqrt

import pytest
from msgspec.structs import replace

from bot.rules.apply import apply
from bot.rules.attack.attack import Attack
from bot.rules.attack.preview import PreviewAttack, Previewed
from bot.rules.basics.cards import RED_JOKER
from bot.rules.basics.chance import Fair
from bot.rules.basics.refusal import Refusal
from bot.rules.damage.resolve import Struck
from bot.rules.damage.wounds import Wounded
from tests.rules.attack.duel import PISTOL, RIFLE, SWORD, Duel
from tests.rules.tabletop import ANA, GM

ATTACKS = 1500
CONE = "Breath (2d8, Cone Template, opposed by Agility)"
GRENADE = "Grenade (5/10/20, 3d6, MBT)"


def prospects(duel, attack, by=GM):
    duel.do(PreviewAttack(attack), by=by)
    return {each.label: each for each in duel.told(Previewed)[0].prospects}


def test_the_odds_of_a_miss_are_those_of_the_dice():
    shown = prospects(Duel(), Attack("Orc"))
    assert shown["Plain"].miss == pytest.approx(5 / 8 * 5 / 6)
    assert shown["Wild"].miss == pytest.approx(3 / 8 * 3 / 6)
    assert shown["Desperate +4"].miss == pytest.approx(1 / 8 * 1 / 6)


@pytest.mark.parametrize(
    ("duel", "labels"),
    [
        (Duel(), "Plain, Wild, Desperate +2, Desperate +4"),
        (Duel(edges="Frenzy", desperate_attack=False), "Plain, Wild, Frenzy"),
        (Duel(weapon=PISTOL), "Plain, Head shot"),
        (Duel(weapon=RIFLE), "Plain, Head shot, Full auto"),
        (Duel(weapon=GRENADE), "Plain"),
    ],
)
def test_only_what_is_open_to_the_attacker_is_shown(duel, labels):
    assert list(prospects(duel, Attack("Orc"))) == labels.split(", ")


def test_a_berserker_has_no_plain_attack_in_swade():
    duel = Duel("swade")
    duel.mark("Ana", "Berserk")
    assert list(prospects(duel, Attack("Orc"))) == ["Wild"]


def test_a_preview_changes_nothing():
    duel = Duel(edges="Charge In")
    before = duel.table.copy()
    prospects(duel, Attack("Orc", "Ana", edge="charge-in", maneuver="wild"))
    assert duel.table == before


def test_hidden_numbers_keep_their_odds_from_players():
    duel = Duel(hide_numbers=True)
    assert prospects(duel, Attack("Orc"))
    with pytest.raises(Refusal, match="numbers hidden"):
        prospects(duel, Attack("Orc"), by=ANA)


def outcome(events):
    struck = [event for event in events if isinstance(event, Struck)]
    wounds = sum(event.taken for event in events if isinstance(event, Wounded))
    if wounds:
        return 2 + min(wounds, 4)
    return 0 if not struck else 1 + any(event.impact.shakes for event in struck)


@pytest.mark.parametrize(
    ("edition", "weapon", "edges", "foe", "label", "options"),
    [
        ("explorer", SWORD, "", {}, "Plain", {}),
        ("swade", SWORD, "", {"shaken": True}, "Desperate +4", {"maneuver": "desperate+4"}),
        ("explorer", SWORD, "Frenzy, Berserk", {"edges": "Hardy"}, "Frenzy", {"edge": "frenzy"}),
        ("swade", RIFLE, "Dead Shot", {"size": 12, "toughness": 22}, "Full auto", {"shots": 3}),
        ("swade", SWORD, "", {"size": 8, "edges": "Unstoppable"}, "Wild", {"maneuver": "wild"}),
        ("swade", CONE, "", {}, "Plain", {}),
        ("explorer", GRENADE, "", {}, "Plain", {"situation": "may evade"}),
    ],
)
def test_the_odds_hold_against_real_attacks(edition, weapon, edges, foe, label, options):
    duel = Duel(edition, weapon, edges, orcs=0)
    duel.foe("Orc", **foe)
    duel.mid_fight(**{"Ana": RED_JOKER} if edges == "Dead Shot" else {})
    if "Berserk" in edges:
        duel.mark("Ana", "Berserk")
    attack = Attack("Orc", **options)
    shown = prospects(duel, replace(attack, edge=None, shots=None))[label]
    expected = [shown.miss, shown.no_effect, shown.shaken, *shown.wounds]
    assert sum(expected) == pytest.approx(1, abs=1e-5)

    dice = Fair(7)
    plays = [apply(duel.table, attack, GM, dice, 1) for _ in range(ATTACKS)]
    seen = Counter(outcome(play.events) for play in plays)
    seen[len(expected)] = sum(not play.table.figures[1].standing for play in plays)
    for place, chance in enumerate([*expected, shown.out]):
        spread = sqrt(chance * (1 - chance) / ATTACKS)
        assert abs(seen[place] / ATTACKS - chance) <= 4 * spread + 1e-3
