import pytest
from msgspec.structs import replace

from bot.render.audience import Audience
from bot.render.controls.offers import label_of
from bot.render.grouping import Folded
from bot.render.story import WORDS
from bot.rules.attack.attack import Attack
from bot.rules.attack.events import Swung
from bot.rules.attack.intent import Maneuver
from bot.rules.basics.roll_plans import Mod
from bot.rules.damage.resolve import Struck
from bot.rules.showdown.fighting import Exchanged, UnitFire, UnitMelee
from bot.rules.showdown.idle import Idle
from tests.rules.showdown.field import KILL, MISS, SHAKE, Field, skirmish
from tests.rules.vehicles.garage import park

NO_MORALE = {"auto_morale": False}
FIRE = UnitFire("Redcoats", "Militia")


def swings(field):
    (folded,) = field.told(Folded)
    return [event for event in folded.events if isinstance(event, Swung)]


def test_every_figure_shoots_once_and_the_dice_are_folded_away():
    field = skirmish(settings=NO_MORALE)
    field.do(FIRE, KILL + MISS + SHAKE + "4 1 1")
    (told,) = field.told(Exchanged)
    assert (told.attacks, told.hits, told.out, told.shaken) == (4, 3, 1, 1)
    assert field.out() == ["Militia 1"]
    assert field["Militia 3"].shaken
    assert len(swings(field)) == 4
    assert not field.told(Swung)


def test_shots_go_round_those_who_still_stand():
    field = skirmish(militia=2, settings=NO_MORALE)
    field.do(FIRE, KILL + MISS * 3)
    assert [each.only.who.name for each in swings(field)] == ["Militia 1"] + ["Militia 2"] * 3


def test_a_second_shaken_in_one_volley_is_a_wound():
    field = skirmish(militia=2, settings=NO_MORALE)
    field.do(FIRE, SHAKE + MISS + SHAKE + MISS)
    assert field.out() == ["Militia 1"]


def test_shots_with_nobody_left_are_not_rolled_but_still_empty_the_muskets():
    field = skirmish("formed", militia=1)
    field.do(FIRE, KILL)
    assert field.told(Exchanged)[0].unspent == 3
    assert not field.state("Redcoats")["loaded"]


def test_the_shaken_do_not_fire():
    field = skirmish()
    field["Redcoat 2"].shaken = True
    field.do(FIRE, MISS * 3)
    assert field.told(Exchanged)[0].idle == (Idle.SHAKEN,)


@pytest.mark.parametrize(("edition", "cover"), [("explorer", -1), ("swade", -2)])
def test_range_and_cover_are_those_of_any_attack(edition, cover):
    field = skirmish(redcoats=1, edition=edition)
    field.do(UnitFire("Redcoats", "Militia", "11 inches, light cover"), "5")
    assert swings(field)[0].roll.total == 5 - 2 + cover


def test_a_unit_may_fire_at_a_group_and_another_unit_at_once():
    field = skirmish(militia=1)
    field.add("Orc 1", toughness=5)
    field.add("Orc 2", toughness=5)
    field.mid_fight()
    field.do(UnitFire("Redcoats", "Militia, Orc"), MISS * 4)
    assert {each.only.who.name for each in swings(field)} == {"Militia", "Orc 1", "Orc 2"}


def test_hits_on_a_wild_card_are_told_in_the_open_and_wait_for_a_soak():
    field = Field()
    field.unit("Redcoats", 4)
    field.hero("Ana", bennies=1)
    field.deal()
    field.do(UnitFire("Redcoats", "Ana"), MISS + "4 1 1 " + KILL + KILL)
    assert [each.impact.wounds for each in field.told(Struck)] == [2]
    assert len(field.told(Swung)) == 2
    assert len(field["Ana"].queue) == 2
    assert [label_of(offer) for offer in field.play.offers] == ["Soak", "Take it"]


def test_a_volley_leaves_a_benny_button_only_for_wild_cards():
    field = skirmish(settings=NO_MORALE)
    field.add("Captain", wild=True)
    field.mid_fight()
    field.table.pool = 3
    field.do(UnitFire("Redcoats", "Militia 1, Captain"), KILL + KILL + MISS * 2)
    assert [(each.who.name, each.soak) for each in field.play.retakes] == [("Captain", True)]


def test_a_hidden_unit_that_fires_is_seen():
    field = skirmish(hidden=True)
    field["Redcoat 4"].shaken = True
    field.do(FIRE, MISS * 3)
    assert not any(figure.hidden for figure in field.table.figures)


@pytest.mark.parametrize(
    ("move", "cause"),
    [
        (UnitFire("Redcoats", "Redcoats"), "itself"),
        (UnitFire("Redcoats", "Militia", "double tap"), "no double taps"),
        (UnitFire("Redcoats", "Militia", "41 inches"), "farther than Musket"),
        (UnitFire("Redcoats", "Militia", cells="1"), "Only Irregular"),
        (UnitMelee("Redcoats", "Militia", weapon="Musket"), "not a melee weapon"),
        (UnitMelee("Redcoats", "Militia", situation="long range"), "no range"),
    ],
)
def test_an_impossible_order_is_refused(move, cause):
    skirmish().refused(move, cause)


def test_swordsmen_cannot_fire_and_grenades_are_thrown_one_at_a_time():
    skirmish(weapon="Str+d8").refused(FIRE, "anything to shoot")
    skirmish(weapon="Grenade (5/10/20, 3d6, MBT)").refused(FIRE, "covers an area")


def test_a_unit_has_one_action_a_turn():
    field = skirmish()
    field.do(FIRE, MISS * 4)
    field.refused(FIRE, "One action a turn")
    field.refused(UnitMelee("Redcoats", "Militia"), "spent this one firing")
    field.deal()
    field.do(FIRE, MISS * 4)


def test_a_blow_struck_with_attack_uses_that_figures_turn():
    field = skirmish()
    field.do(Attack("Militia 1", "Redcoat 1"), MISS)
    field.do(UnitMelee("Redcoats", "Militia"), MISS * 3)


@pytest.mark.parametrize(
    ("count", "against", "bonuses"),
    [(2, None, [0, 0]), (3, 2, [1, 0, 1]), (5, 1, [4] * 5), (6, 1, [4] * 6)],
)
def test_gang_up_counts_those_who_share_a_foe(count, against, bonuses):
    field = skirmish(redcoats=6)
    for figure in field.table.figures[6:]:
        figure.sheet = replace(figure.sheet, parry=12)
    field.do(UnitMelee("Redcoats", "Militia", count, against), MISS * count)
    assert [each.roll.total - 1 for each in swings(field)] == bonuses


def test_melee_is_against_parry_and_those_out_of_reach_keep_their_turn():
    field = skirmish(settings=NO_MORALE)
    field.do(UnitMelee("Redcoats", "Militia", count=2), "4 5 5 4 1")
    assert field.out() == ["Militia 2"]
    field.do(FIRE, MISS * 2)


def test_a_unit_may_wild_attack():
    field = skirmish(redcoats=1)
    field.do(UnitMelee("Redcoats", "Militia", maneuver=Maneuver.WILD), MISS)
    assert Mod("Wild Attack", 2) in swings(field)[0].roll.plan.mods
    assert field.stats("Redcoat").parry == 3


def test_troops_with_only_guns_fight_unarmed():
    field = skirmish(redcoats=1, weapon="Rifle (24/48/96, 2d8)")
    field.do(UnitMelee("Redcoats", "Militia"), MISS)
    assert field.told(Exchanged)[0].weapon.name == "Unarmed"


@pytest.mark.parametrize("edition", ["explorer", "swade"])
def test_a_units_harm_to_a_vehicle_is_told_as_a_wild_cards_is(edition):
    field = skirmish(redcoats=2, edition=edition)
    park(field, "Wagon", toughness=8, armor=0)
    field.do(UnitFire("Redcoats", "Wagon"), "4 4 5 " + "4 1 1")
    (summary,) = field.told(Exchanged)
    assert (summary.hits, summary.out, summary.wounded) == (2, 0, 0)
    assert [each.who.name for each in field.told(Struck)] == ["Wagon"]


@pytest.mark.parametrize("target", ["Wagon", "Ana"])
@pytest.mark.parametrize(("damage", "harmless"), [("1 1", True), ("2 3", False)])
def test_a_volley_says_when_it_did_no_harm(target, damage, harmless):
    field = skirmish(redcoats=2)
    park(field, "Wagon", toughness=5, armor=0)
    field.hero().card_group = field["Redcoat 1"].card_group
    field.do(UnitFire("Redcoats", target), f"4 1 1 4 {damage}")
    said = Audience(True, WORDS).tell(field.told(Exchanged))[0]
    assert said.endswith("2 hits, no harm done" if harmless else "2 hits")
