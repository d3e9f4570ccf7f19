"""What stacks, what lingers, and how the things that powers leave come to an end."""

import msgspec
import pytest

from bot.render.audience import Audience
from bot.render.story import story
from bot.render.views.powers import power_lines
from bot.rules.actions.trait_roll import RollTrait
from bot.rules.attack.attack import Attack
from bot.rules.basics.refusal import Refusal
from bot.rules.basics.sheet import Die
from bot.rules.content.conditions import Condition
from bot.rules.content.packs import read_pack
from bot.rules.damage.manual_damage import DealDamage
from bot.rules.damage.resolve import Damaged
from bot.rules.engine.choice import Choice
from bot.rules.engine.view import View
from bot.rules.figures.leaving import Depart
from bot.rules.figures.start_and_end import EndFight
from bot.rules.map_moves.go import Go
from bot.rules.powers.casting import CastPower
from bot.rules.powers.later_harm import UsePower
from bot.rules.powers.maintaining import DropPower
from bot.rules.powers.repertoire import is_caster
from bot.rules.powers.saving import recipe
from bot.rules.recovery.passing_time import PassTime
from bot.rules.state.active_power import ActivePower
from bot.rules.state.effect import Modifier, Source, Tie
from bot.rules.state.field import Field, Layout, Square
from bot.rules.state.figure import Down, Health
from bot.rules.state.table import Light, Table
from bot.rules.status.links import linked
from bot.rules.turns.initiative import Deal
from bot.service.data.validate.table import check_table
from tests.rules.powers.coven import POINTS, Coven
from tests.rules.tabletop import ANA, BO, GM


def names(top):
    return [each.name for each in top.table.figures]


def on_a_map(top, **squares):
    top.table.field = Field(Layout(20, 20))
    for name, square in squares.items():
        top[name].at = Square(*square)


def test_only_the_best_casting_on_a_trait_counts_and_the_lesser_outlasts_it():
    top = Coven().cast("Boost Trait", "Bo", raised=True, trait="fighting", rounds=1)
    top.cast("Boost Trait", "Bo", trait="fighting")
    assert top.stats("Bo").die("fighting") == Die(10)
    top.end_turn()
    assert top.stats("Bo").die("fighting") == Die(8)


def test_a_casting_that_is_as_good_takes_the_place_of_the_old_and_others_add_up():
    top = Coven().cast("Protection", "Bo, Ana").cast("Protection", "Bo", raised=True)
    assert [(len(each.targets), each.upkeep) for each in top.table.powers] == [(1, 1), (1, 1)]
    top.cast("Growth", "Bo").cast("Boost Trait", "Bo", trait="vigor")
    assert (top.stats("Bo").toughness, top.stats("Bo").armor) == (9, 0)


def test_a_power_that_format_one_stored_carries_on_until_a_new_casting_replaces_it():
    top = Coven("explorer")
    top.table.powers = [ActivePower(50, "Armor", top["Ana"].id, 18, 1, 1, (top["Bo"].id,))]
    top["Bo"].effects = (Modifier("Armor", "armor", 4, Source.POWER, power=50),)
    top.cast("Speed", "Bo", mod=1)
    assert top.stats("Bo").armor == 4
    top.cast("Armor", "Bo", mod=1)
    assert (top.stats("Bo").armor, len(top.table.powers)) == (2, 2)


@pytest.mark.parametrize(
    ("name", "options", "cost"),
    [("Boost Trait", {"trait": "vigor"}, 5), ("Fly", {}, 5), ("Invisibility", {}, 8)],
)
def test_a_second_target_costs_what_the_power_says(name, options, cost):
    assert Coven().cast(name, "Ana, Bo", **options).spent == cost


def test_deflection_may_be_for_ranged_attacks_and_confusion_for_vulnerable():
    top = Coven().cast("Deflection", "Bo", modifiers="ranged")
    assert (top.to_hit("Orc", "Bo"), top.to_hit("Orc", "Bo", "Pistol")) == (0, -2)
    assert top.cast("Confusion", "Orc", modifiers="vulnerable").labels("Orc") == ["Vulnerable"]


def test_the_end_of_a_grapple_leaves_a_power_in_place():
    top = Coven().cast("Protection", "Bo")
    top["Bo"].effects += (linked(Condition.ENTANGLED, Tie.HELD_BY, top["Orc"]),)
    top["Orc"].benched = True
    top.do(RollTrait("notice", "Ana"), "2 3")
    assert top.labels("Bo") == ["Protection"]


def test_smite_is_for_the_weapon_in_hand_and_a_wrong_name_costs_nothing():
    top = Coven()
    with pytest.raises(Refusal, match="no weapon of Bo called"):
        top.do(CastPower("Smite", "Bo", "Ana", on="halberd"))
    top.cast("Smite", "Bo")
    assert (top.to_damage("Bo", "Orc"), top.to_damage("Bo", "Orc", "Pistol")) == (2, 0)


def test_smite_on_damage_is_for_every_weapon():
    top = Coven().cast("Smite", "Bo", on="damage")
    assert (top.to_damage("Bo", "Orc"), top.to_damage("Bo", "Orc", "Pistol")) == (2, 2)


def test_hinder_does_not_stack_and_on_an_instant_power_lasts_through_the_next_turn():
    top = Coven().cast("Confusion", "Orc", modifiers="hinder")
    top.cast("Entangle", "Orc", modifiers="hinder").on_to("Orc")
    assert top.stats("Orc").pace == 4
    top.deal()
    assert top.stats("Orc").pace == 6


def test_glow_shroud_and_hurry_last_as_the_power_does():
    top = Coven().cast("Protection", "Bo", modifiers="glow, hurry")
    top.cast("Farsight", "Orc", modifiers="shroud")
    assert (top.added("Bo", "stealth"), top.added("Orc", "stealth")) == (-4, -1)
    assert (top.stats("Bo").pace, top.to_hit("Bo", "Orc")) == (8, -1)
    top.table.light = Light.DIM
    assert top.to_hit("Orc", "Bo") == -1
    top.do(DropPower("Protection", "Ana"))
    assert (top.labels("Bo"), top.stats("Bo").pace) == ([], 6)


@pytest.mark.parametrize(("base", "later"), [("2d6", (4, 4)), ("2d4", (4,))])
def test_lingering_damage_comes_once_a_die_type_lower(base, later):
    top = Coven().cast("Bolt", "Orc", then="1 1", damage=base, modifiers="lingering")
    top.end_turn()
    top.end_turn(" ".join("1" * len(later)))
    assert top.told(Damaged)[0].roll.plan.sides == later
    assert top.labels("Orc") == []


def test_lingering_damage_comes_in_a_turn_that_an_early_deal_skips():
    top = Coven().cast("Bolt", "Orc", then="1 1", modifiers="lingering")
    top.do(Deal(), "1 1", "AH KH QH")
    assert top.told(Damaged)[0].roll.plan.sides == (4, 4)


def test_a_damage_field_on_a_map_harms_all_who_are_adjacent():
    top = Coven()
    on_a_map(top, Ana=(2, 2), Bo=(3, 3), Orc=(4, 2))
    top.cast("Damage Field", modifiers="damage").end_turn("2 3")
    assert (top["Bo"].shaken, top["Orc"].shaken, top.spent) == (True, False, 6)


def test_darkness_on_a_map_stays_where_it_was_cast():
    top = Coven()
    on_a_map(top, Ana=(0, 4), Bo=(0, 0), Orc=(6, 4))
    top.cast("Darkness", "Orc")
    assert top.to_hit("Bo", "Orc", "Pistol") == -4
    top.do(Go("L5", "Orc"))
    assert top.to_hit("Bo", "Orc", "Pistol") == 0
    top.do(Go("E5", "Ana"))
    assert (top.labels("Ana"), top.labels("Orc"), top.rounds) == (["Darkness"], [], [100])


def test_with_no_map_it_is_offered_once_against_whoever_its_bearer_has_fought():
    top = Coven().cast("Damage Field")
    top.do(Attack("Orc", "Ana", "Sword"), "2 3")
    top.end_turn()
    (button,) = (each.move for each in top.play.offers if each.kind is Choice.USE_POWER)
    with pytest.raises(Refusal, match="no running power"):
        top.do(button, by=BO)
    top.do(button, "2 3", by=ANA)
    assert top["Orc"].shaken
    assert button.lapsed(View(top.table, GM))
    with pytest.raises(Refusal, match="no running power"):
        Coven().do(UsePower("Orc"))


@pytest.mark.parametrize(
    ("ally", "name", "cost", "parry", "toughness"),
    [
        ("bodyguard", "Bodyguard", 3, 5, 7),
        ("double", "Double of Ana", 5, 4, 5),
        ("sentinel", "Sentinel", 7, 7, 13),
    ],
)
def test_each_summoned_ally_has_its_numbers(ally, name, cost, parry, toughness):
    top = Coven().cast("Summon Ally", modifiers=ally)
    assert (top.spent, top.stats(name).parry, top.stats(name).toughness) == (cost, parry, toughness)
    assert not (top[name].wild or is_caster(top[name]))


def test_drained_points_are_told_as_lost():
    top = Coven(fight=False)
    top.add("Hag", "faith d6", power_points=10)
    top.cast("Drain Power Points", "Hag", then="2  4")
    assert "Hag loses 4 Power Points (6 of 10 left)" in top.said


def test_a_listed_casting_costs_what_it_is_then_charged():
    top, asked = Coven(), CastPower("Zombie", modifiers="more 2, armed")
    listed = recipe(View(top.table, GM), top["Ana"], asked).cost
    assert listed == top.cast("Zombie", modifiers=asked.modifiers).spent == 3 + 2 + 3


def test_an_ally_stands_by_its_caster_acts_on_her_card_and_is_her_players():
    top = Coven()
    on_a_map(top, Ana=(9, 9), Bo=(0, 0), Orc=(0, 2))
    top.cast("Summon Ally", modifiers="claws, flight")
    ally = top["Attendant"]
    assert (ally.card_group, ally.run_by, ally.side) == (top["Ana"].card_group, ANA.user, "party")
    assert max(abs(ally.at.column - 9), abs(ally.at.row - 9)) == 1
    assert (top.spent, top.stats("Attendant").pace) == (4, 12)
    assert str(ally.sheet.weapons[0].damage) == "Str+d6"


@pytest.mark.parametrize("ending", ["dropped", "runs out", "fight ends", "caster leaves"])
def test_an_ally_leaves_when_the_power_ends(ending):
    top = Coven().cast("Summon Ally", rounds=1)
    leaves = Depart(top["Ana"].id)
    moves = {"dropped": DropPower(who="Ana"), "fight ends": EndFight(), "caster leaves": leaves}
    if ending in moves:
        top.do(moves[ending])
    else:
        top.end_turn()
    assert ("Attendant" in names(top), top.table.powers) == (False, [])


def test_an_ally_outlasts_a_fallen_caster_only_for_the_time_that_is_paid_for():
    top = Coven().cast("Summon Ally", rounds=2)
    top["Ana"].down = Down(Health.UNCONSCIOUS)
    top.on_to("Orc")
    top.deal()
    assert "Attendant" in names(top)
    top.end_turn()
    assert "Attendant" not in names(top)


def test_arms_are_paid_for_each_zombie():
    top = Coven().cast("Zombie", modifiers="more 2, armed")
    assert (top.spent, len(names(top))) == (3 + 2 + 3, 6)


def test_a_summoning_ends_with_the_round_in_which_its_ally_falls():
    top = Coven().cast("Summon Ally")
    top.do(DealDamage("Attendant", "1 wound"))
    top.on_to("Orc")
    top.deal()
    assert (names(top), top.table.powers) == (["Ana", "Bo", "Orc"], [])


def test_a_zombie_is_made_of_a_corpse_and_outlasts_the_fight_for_its_hour():
    top = Coven()
    top.add("Ogre", "strength d12", size=2, card_group=top["Orc"].card_group)
    with pytest.raises(Refusal, match="needs a corpse"):
        top.do(CastPower("Zombie", "Ogre", "Ana"))
    top.do(DealDamage("Ogre", "1 wound"))
    top.cast("Zombie", "Ogre", modifiers="armor")
    zombie = top.stats("Zombie Ogre")
    assert (top.spent, zombie.die("strength"), zombie.toughness) == (6, Die(12), 11)
    top.do(EndFight())
    assert names(top) == ["Ana", "Bo", "Zombie Ogre"]
    top.do(PassTime(hours=1))
    assert names(top) == ["Ana", "Bo"]


def test_a_lasting_zombie_keeps_its_points_spent_until_it_is_dropped():
    top = Coven(fight=False).cast("Zombie", modifiers="lasting").cast("Protection")
    top.do(PassTime(days=2))
    assert (top.spent, "Zombie" in names(top)) == (3, True)
    top.do(DropPower(who="Ana"))
    top.do(PassTime(hours=2))
    assert (top.spent, names(top)) == (0, ["Ana", "Bo", "Orc"])


def test_a_shape_is_a_layer_that_leaves_the_sheet_and_the_wounds_as_they_were():
    top = Coven()
    sheet = top["Ana"].sheet
    top.cast("Shape Change", modifiers="mammoth")
    assert (top.stats("Ana").size, top.stats("Ana").wound_limit, top.spent) == (8, 3, 15)
    with pytest.raises(Refusal, match="Sword"):
        top.to_hit("Ana", "Orc")
    top.cast("Shape Change")
    assert (top.stats("Ana").size, len(top.table.powers)) == (-1, 1)
    top.do(DropPower(who="Ana"))
    assert top["Ana"].sheet == top["Ana"].body == sheet


def test_a_power_ends_when_its_targets_have_left_the_table():
    top = Coven().cast("Slumber", "Orc", then="3").cast("Darksight", "Bo")
    top.do(EndFight())
    assert [each.name for each in top.table.powers] == ["Darksight"]
    top.do(Depart(top["Bo"].id))
    assert top.table.powers == []


def test_nobody_is_offered_a_roll_against_a_hidden_figures_power():
    top = Coven().cast("Disguise", "Orc")
    top["Orc"].hidden = True
    assert top.offered("Bo", "notice") == []


def test_a_power_that_holds_only_a_hidden_figure_is_not_told_to_the_players():
    top = Coven()
    top.add("Imp", hidden=True, card_group=top["Orc"].card_group)
    on_a_map(top, Ana=(0, 4), Bo=(0, 0), Orc=(5, 4), Imp=(5, 5))
    top.cast("Slumber", "Orc", then="5 2", modifiers="area")
    assert top.labels("Imp") == ["Slumber"]
    assert "lasts" not in " ".join(story(top.play.events, Audience()))
    assert power_lines(top.table, Audience()) == []


def test_all_that_powers_leave_can_be_stored_and_restored():
    top = Coven().cast("Shape Change").cast("Summon Ally").cast("Disguise").cast("Damage Field")
    top.cast("Blind", "Bo", raised=True).cast("Empathy", "Orc", then="3").on_to("Orc")
    assert top.spent < POINTS
    restored = msgspec.json.decode(msgspec.json.encode(top.table), type=Table)
    assert restored == top.table
    check_table(restored, 99)


@pytest.mark.parametrize(
    ("part", "cause"),
    [
        ('bonus = [{ on = "notice", whose = "others" }]', "needs an “ask”"),
        ('harm = { damage = ["Str+d4", "2d4"] }', "cannot use Strength"),
        ('form = { traits = "strength d7" }', "not a trait die"),
        ('summon = { attacks = ["2d6"] }', "needs a name and its dice"),
        ('shake_off = { or_trait = "luck" }', "no trait called"),
    ],
)
def test_a_packs_power_that_could_not_be_applied_is_refused(part, cause):
    with pytest.raises(Refusal, match=cause):
        read_pack(f'name = "Odd"\n[[power]]\nname = "Quag"\ncost = 1\n{part}')
