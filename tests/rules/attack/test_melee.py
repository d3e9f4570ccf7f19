import pytest
from msgspec.structs import replace

from bot.rules.attack.attack import Attack
from bot.rules.attack.events import AttackFact, Swung
from bot.rules.attack.heading import Attacked
from bot.rules.basics.cards import RED_JOKER
from bot.rules.basics.refusal import Refusal
from bot.rules.damage.resolve import Struck
from bot.rules.engine.audience import PLAYERS
from bot.rules.engine.missing import MissingNumber
from bot.rules.movement.running import Skipped
from bot.rules.state.damage_steps import Location
from bot.rules.state.figure import Fatigue, Injury, Lasts
from bot.rules.state.table import Light
from bot.rules.state.turn import Turn
from bot.rules.turns.initiative import Deal, EndTurn
from tests.rules.attack.duel import EDITIONS, PISTOL, SKILLS, SWORD, Duel
from tests.rules.tabletop import ANA, BO

both = pytest.mark.parametrize("edition", EDITIONS)


@both
def test_two_raises_add_one_bonus_die(edition):
    duel = Duel(edition)
    duel.do(Attack("Orc"), "8 6 2  5 6 2 3", by=ANA)
    assert duel.results == [("Orc", 14, 6, 3)]
    assert duel.damage == [16]
    assert not duel["Orc"].standing


def test_parry_itself_is_a_hit_and_one_less_a_miss():
    duel = Duel()
    duel.do(Attack("Orc"), "5 2")
    assert duel.damage == []
    duel.do(Attack("Orc"), "6 2  4 4")
    assert duel.damage == [8]
    assert duel["Orc"].shaken


@both
def test_every_modifier_of_the_worked_example(edition):
    duel = Duel(edition)
    duel.mid_fight(Ana=RED_JOKER)
    duel["Ana"].fatigue = (Fatigue(),)
    duel.do(Attack("Orc", maneuver="wild", situation="2 actions, running, 3 attackers"), "5 2 1 1")
    assert sum(duel.mods.values()) == 1
    assert sum(duel.damage_mods.values()) == 4


@both
def test_a_critical_failure_misses_whatever_the_modifiers(edition):
    duel = Duel(edition)
    duel.do(Attack("Orc", mod=9), "1 1")
    assert duel.results == [("Orc", 10, 6, 0)]


@pytest.mark.parametrize(
    ("strength", "weapon", "dice", "bonus"),
    [
        ("d6", "Greatsword (Str+d10)", (6, 6), 0),
        ("d4", "Claws (Str+d6)", (4, 6), 0),
        ("d12+3", SWORD, (12, 6), 3),
        ("d8", "", (8,), 0),
    ],
)
def test_strength_caps_a_held_weapons_die(strength, weapon, dice, bonus):
    duel = Duel(weapon=weapon, traits=f"fighting d8, strength {strength}")
    duel.do(Attack("Orc"), "6 2 " + "2 " * len(dice))
    (blow,) = duel.told(Struck)
    assert blow.blow.damage == 2 * len(dice) + bonus
    assert tuple(throw.sides for throw in duel.play.thrown[2:]) == dice


def test_a_wild_attack_costs_two_parry_until_the_next_turn_in_explorers():
    duel = Duel()
    duel.do(Attack("Orc", maneuver="wild"), "4 2  1 1")
    assert (duel.results[0][1], duel.damage) == (6, [4])
    assert duel.stats("Ana").parry == 4
    duel.do(Deal(), cards="AS 2C")
    assert duel.stats("Ana").parry == 6


def test_a_wild_attack_lasts_the_turn_and_leaves_her_vulnerable_through_the_next_in_swade():
    duel = Duel("swade")
    duel.do(Attack("Orc", maneuver="wild"), "2 2")
    duel.do(Attack("Orc"), "2 2")
    assert duel.mods == {"Wild Attack": 2}
    duel.do(Deal(), cards="AS 2C")
    assert "Vulnerable" in duel.stats("Ana").conditions
    duel.do(EndTurn())
    assert "Vulnerable" not in duel.stats("Ana").conditions


@both
@pytest.mark.parametrize("amount", [2, 4])
def test_a_desperate_attack_trades_damage_for_aim(edition, amount):
    duel = Duel(edition)
    duel.do(Attack("Orc", maneuver=f"desperate+{amount}"), f"{6 - amount} 1  5 4")
    assert duel.mods == {"Desperate Attack": amount}
    assert duel.damage == [9 - amount]
    duel.do(Attack("Orc"), "2 2")
    assert duel.mods == {}


def test_a_desperate_attack_obeys_its_switch_and_needs_fighting():
    with pytest.raises(Refusal, match="Desperate Attack is switched off"):
        Duel(desperate_attack=False).do(Attack("Orc", maneuver="desperate+2"))
    with pytest.raises(Refusal, match="Desperate Attack needs a Fighting attack"):
        Duel(weapon=PISTOL).do(Attack("Orc", maneuver="desperate+2"))


def test_a_desperate_attack_never_goes_with_a_wild_one():
    duel = Duel("swade")
    duel.do(Attack("Orc", maneuver="wild"), "2 2")
    with pytest.raises(Refusal, match="Desperate Attack never goes with Wild Attack"):
        duel.do(Attack("Orc", maneuver="desperate+4"))


@pytest.mark.parametrize(
    ("edition", "called", "to_hit", "damage", "location"),
    [
        ("explorer", "head", -4, 4, Location.HEAD),
        ("explorer", "guts", -4, 4, Location.GUTS),
        ("explorer", "left arm", -2, 0, Location.LEFT_ARM),
        ("explorer", "small", -4, 0, None),
        ("explorer", "tiny", -6, 0, None),
        ("swade", "leg", -2, 0, Location.LEG),
        ("swade", "hand", -4, 0, Location.ARM),
        ("swade", "face", -5, 4, Location.HEAD),
        ("swade", "armor gap", -6, 0, None),
    ],
)
def test_called_shots(edition, called, to_hit, damage, location):
    duel = Duel(edition)
    duel.do(Attack("Orc", called=called, mod=-to_hit), "6 2  1 1")
    (struck,) = duel.told(Struck)
    assert (duel.results[0][1], duel.damage) == (6, [2 + damage])
    assert struck.blow.called is location
    assert struck.defence.pierced == (called in ("face", "armor gap"))


def test_a_called_shot_of_the_other_edition_is_refused():
    with pytest.raises(Refusal, match="Called shot"):
        Duel().do(Attack("Orc", called="armor gap"))


def test_the_undead_have_no_vitals():
    duel = Duel()
    duel.foe("Ghoul", edges="Undead")
    duel.do(Attack("Ghoul", called="head", mod=4), "6 2  1 1")
    assert duel.damage == [2]
    assert duel.told(AttackFact.NO_VITALS)


@pytest.mark.parametrize(("edition", "bonus"), [("explorer", 8), ("swade", 4)])
def test_only_explorers_adds_other_openings_to_the_drop(edition, bonus):
    duel = Duel(edition)
    duel.foe("Monk", weapon="", parry=20)
    duel.mark("Monk", "Vulnerable")
    duel.do(Attack("Monk", situation="the Drop"), "2 2")
    assert sum(duel.mods.values()) == bonus


def test_the_drop_adds_damage_and_may_knock_out_in_swade():
    duel = Duel("swade")
    duel.do(Attack("Orc", situation="drop"), "2 2  2 2  3")
    assert duel.damage == [8]
    assert duel["Orc"].down.health.value == "unconscious"


def test_a_defender_is_unarmed_only_if_a_whole_sheet_says_so():
    duel = Duel()
    duel.foe("Archer", weapon="Bow (12/24/48, 2d6)")
    duel.foe("Wolf", weapon="Bite (Str+d4)")
    duel.foe("Thug", weapon="", quick=True)
    for move, mods in [
        (Attack("Archer"), {"Unarmed defender": 2}),
        (Attack("Archer", weapon="unarmed"), {}),
        (Attack("Archer", situation="armed defender"), {}),
        (Attack("Wolf"), {}),
        (Attack("Thug"), {}),
        (Attack("Thug", situation="unarmed defender"), {"Unarmed defender": 2}),
    ]:
        duel.do(move, "2 2")
        assert duel.mods == mods


def test_prone_costs_two_parry_once_and_two_fighting():
    duel = Duel()
    duel.do(Attack("Orc", situation="prone"), "2 2")
    assert duel.results == [("Orc", 2, 4, 0)]
    duel.mark("Orc", "Prone")
    duel.mark("Ana", "Prone")
    duel.do(Attack("Orc", situation="prone"), "2 2")
    assert duel.results == [("Orc", 0, 4, 0)]


@pytest.mark.parametrize(("edges", "mods"), [("", {"Off hand": -2}), ("Ambidextrous", {})])
def test_the_off_hand(edges, mods):
    duel = Duel(edges=edges)
    duel.do(Attack("Orc", situation="off-hand"), "2 2")
    assert duel.mods == mods
    duel["Ana"].injuries = (Injury("Arm", Lasts.WOUNDS, hindrance="One Arm", side="right"),)
    duel.do(Attack("Orc"), "2 2")
    assert duel.mods == mods


@pytest.mark.parametrize(("weapon", "mods"), [(SWORD, {"Nonlethal": -1}), ("Club (Str+d4)", {})])
def test_pulling_a_blow_is_harder_with_an_edge(weapon, mods):
    duel = Duel(weapon=weapon)
    duel.do(Attack("Orc", nonlethal=True), "7 2  1 1")
    assert duel.mods == mods
    assert duel.told(Struck)[0].blow.nonlethal


def test_what_the_turn_already_counts_is_not_counted_twice():
    duel = Duel()
    duel["Ana"].turn = Turn(declared=2)
    duel.mark("Ana", "Running")
    duel.do(Attack("Orc", situation="2 actions, running"), "2 2")
    assert sum(duel.mods.values()) == -4
    duel.do(Attack("Orc", situation="free attack"), "2 2")
    assert duel.mods == {}


def test_the_scenes_light_counts_unless_the_situation_names_another():
    duel = Duel()
    duel.table.light = Light.DARK
    duel.do(Attack("Orc"), "2 2")
    assert duel.mods == {"Dark": -2}
    duel.do(Attack("Orc", situation="bright"), "2 2")
    assert duel.mods == {}


@pytest.mark.parametrize(
    ("edition", "own", "size", "bonus"),
    [
        *[("explorer", 0, size, mod) for size, mod in [(-3, -2), (-1, 0), (3, 0), (4, 2), (12, 4)]],
        ("explorer", 8, 0, 0),
        ("swade", 0, 12, 6),
        ("swade", 8, 0, -4),
        ("swade", -2, 4, 4),
    ],
)
def test_size_and_scale(edition, own, size, bonus):
    duel = Duel(edition)
    duel["Ana"].sheet = replace(duel["Ana"].sheet, size=own)
    duel.foe("Beast", size=size, parry=20)
    duel.do(Attack("Beast"), "2 2")
    assert sum(duel.mods.values()) == bonus


@pytest.mark.parametrize(("weapon", "stands"), [(SWORD, True), ("Maul (Str+d6, HW)", False)])
def test_only_a_heavy_weapon_harms_heavy_armor(weapon, stands):
    duel = Duel(weapon=weapon)
    duel.foe("Tank", heavy_armor=True)
    duel.do(Attack("Tank"), "6 2  7 5")
    assert duel["Tank"].standing is stands


@pytest.mark.parametrize(
    ("move", "stands"),
    [
        (Attack("Ghost"), True),
        (Attack("Ghost", weapon="enchanted"), False),
        (Attack("Ghost", kind="magic"), False),
    ],
)
def test_a_weapons_name_or_kind_gets_past_invulnerability(move, stands):
    duel = Duel(weapon=f"{SWORD}, Enchanted Mace (Str+d6)")
    duel.foe("Ghost", abilities=["Invulnerability: Harmed only by magic."])
    duel.do(move, "6 2  7 5")
    assert duel["Ghost"].standing is stands


@pytest.mark.parametrize(
    ("riding", "trait", "total"),
    [(", riding d6", "riding", 3), (", riding d10", "fighting", 3), ("", "riding", 1)],
)
def test_a_rider_attacks_with_the_lower_of_fighting_and_riding(riding, trait, total):
    duel = Duel(traits=SKILLS + riding)
    duel.mark("Ana", "Mounted")
    duel.do(Attack("Orc"), "3 2")
    assert (duel.roll.plan.trait, duel.roll.total) == (trait, total)


def test_a_lance_and_a_charge_are_for_riders():
    duel = Duel(weapon=f"Lance (Str+d8), {SWORD}", traits=f"{SKILLS}, riding d8")
    with pytest.raises(Refusal, match="Lance: it can be used only when mounted"):
        duel.do(Attack("Orc", weapon="lance"))
    with pytest.raises(Refusal, match="charge is for riders"):
        duel.do(Attack("Orc", situation="charge"))
    duel.do(Attack("Orc"), "2 2")
    assert duel.told(Attacked)[0].weapons == ("Sword",)
    duel.mark("Ana", "Mounted")
    duel.do(Attack("Orc", situation="charge"), "6 2  1 1")
    assert (duel.told(Attacked)[0].weapons, duel.damage) == (("Lance",), [6])


def test_a_berserkers_one_strays_whatever_the_wild_die_in_explorers():
    duel = Duel()
    duel.mark("Ana", "Berserk")
    duel.do(Attack("Orc"), "1 5")
    assert duel.results == [("Orc", 7, 6, 0)]
    assert duel.told(AttackFact.STRAYS)
    duel.do(Attack("Orc"), "4 2  1 1")
    assert duel.damage == [4]


def test_every_blow_of_a_berserker_is_wild_in_swade():
    duel = Duel("swade")
    duel.mark("Ana", "Berserk")
    with pytest.raises(Refusal, match="never goes with Wild Attack"):
        duel.do(Attack("Orc", maneuver="desperate+2"))
    duel.do(Attack("Orc"), "1 4  1 1")
    assert (duel.damage, duel.play.thrown[2].sides) == ([4], 10)
    duel.do(Attack("Orc"), "1 1")
    assert duel.told(AttackFact.STRAYS)


@pytest.mark.parametrize(("edition", "second"), [("explorer", 8), ("swade", 4)])
def test_mighty_blow_doubles_the_jokers_bonus_too(edition, second):
    duel = Duel(edition, edges="Mighty Blow")
    duel.foe("Wall", toughness=30)
    duel.mid_fight(Ana=RED_JOKER)
    duel.do(Attack("Wall"), "4 2  1 1")
    assert duel.damage == [8]
    duel.do(Attack("Wall"), "4 2  1 1")
    assert duel.damage == [second]


def test_a_group_counts_its_own_gang_up_to_four():
    duel = Duel(orcs=6)
    duel.do(Attack("Ana", "Orc 1-6"), "1 " * 6)
    assert [total for _, total, _, _ in duel.results] == [5] * 6


def test_a_group_shares_out_its_targets_in_turn():
    duel = Duel(orcs=3)
    duel.hero("Bo", "fighting d8", BO.user, weapon=SWORD)
    duel.do(Attack("Ana, Bo", "Orcs"), "2 2 2")
    assert [result[:2] for result in duel.results] == [("Ana", 3), ("Bo", 2), ("Ana", 3)]


def test_the_shaken_crowd_a_foe_and_the_stunned_do_not():
    duel = Duel("swade", orcs=3)
    duel["Orc 2"].shaken = True
    duel.mark("Orc 3", "Stunned")
    duel.do(Attack("Ana", "Orc 1-3"), "2")
    assert duel.mods == {"Gang up": 1}
    assert [event.who.name for event in duel.told(Skipped)] == ["Orc 2", "Orc 3"]


def test_a_group_stops_when_its_foe_falls():
    duel = Duel(orcs=3)
    duel.foe("Guard", toughness=5)
    duel.do(Attack("Guard", "Orcs"), "4  5 5")
    assert len(duel.told(Swung)) == 1
    assert duel.told(AttackFact.NO_TARGET_LEFT)[0].group == tuple(
        duel.play.who(duel[f"Orc {n}"]) for n in (2, 3)
    )


def test_who_may_attack_and_be_attacked():
    duel = Duel(orcs=2)
    with pytest.raises(Refusal, match="Which Orc"):
        duel.do(Attack("Orc"))
    with pytest.raises(Refusal, match="not yours to command"):
        duel.do(Attack("Ana", "Orc 1"), by=ANA)
    with pytest.raises(Refusal, match="one target at most"):
        duel.do(Attack("Orc 1-2"))
    with pytest.raises(Refusal, match="both attacker and target"):
        duel.do(Attack("Ana"))
    duel.do(Attack("Orc 1"), "6 2  7 5")
    with pytest.raises(Refusal, match="already out"):
        duel.do(Attack("Orc 1"))
    duel.do(Attack("Orc"), "2 2")
    assert duel.results[0][0] == "Orc 2"
    duel["Ana"].shaken = True
    with pytest.raises(Refusal, match="Shaken"):
        duel.do(Attack("Orc"))


def test_a_fallen_troll_can_still_be_burned():
    duel = Duel()
    duel.foe("Troll", edges="Fast Regeneration")
    duel.do(Attack("Troll"), "6 2  7 5")
    duel.do(Attack("Troll", kind="fire"), "6 2  7 5")
    assert duel.damage == [12]


def test_a_missing_number_is_asked_for_before_any_die():
    duel = Duel()
    duel.add("Thug", "fighting d6", quick=True)
    duel.add("Blob", attributes={}, quick=True, parry=2)
    with pytest.raises(MissingNumber, match="Thug has no weapon"):
        duel.do(Attack("Ana", "Thug"))
    with pytest.raises(MissingNumber, match="Blob has no Toughness"):
        duel.do(Attack("Blob"))
    duel.do(Attack("Ana", "Thug", weapon="Str+d4+1"), "6 1  2 1")
    assert duel.damage == [4]


def test_only_the_gm_waives_the_wound_cap():
    duel = Duel(wound_cap=True)
    with pytest.raises(Refusal, match="Wound Cap"):
        duel.do(Attack("Orc", uncapped=True), by=ANA)
    duel.do(Attack("Orc", weapon="Str+30", uncapped=True), "6 2  2")
    assert duel.told(Struck)[0].impact.wounds == 6


def test_attacking_gives_a_hidden_figure_away():
    duel = Duel()
    duel["Orc"].hidden = True
    with pytest.raises(Refusal, match="no figure called"):
        duel.do(Attack("Orc"), by=ANA)
    events = duel.do(Attack("Ana", "Orc"), "2")
    assert all(map(PLAYERS.hears, events))


def test_a_range_of_targets_passes_over_the_fallen():
    duel = Duel(edges="Sweep", orcs=3)
    duel.do(Attack("Orc 2"), "6 2  7 5")
    duel.do(Attack("Orc 1-3", edge="sweep"), "2 2")
    assert [name for name, *_ in duel.results] == ["Orc 1", "Orc 3"]


def test_many_who_cannot_act_take_one_line():
    duel = Duel(orcs=4)
    for number in (1, 2, 3):
        duel[f"Orc {number}"].shaken = True
    duel.do(Attack("Ana", "Orcs"), "2")
    assert [who.name for who in duel.told(AttackFact.IDLE)[0].group] == ["Orc 1", "Orc 2", "Orc 3"]
