"""The course of a casting: its price, resisting it, backlash, the Power Edges and the map."""

import pytest

from bot.rules.attack.preview import Previewed
from bot.rules.basics.refusal import Refusal
from bot.rules.basics.sheet import Power
from bot.rules.basics.sheet_overrides import Numbers
from bot.rules.basics.templates import Template
from bot.rules.content.conditions import Condition
from bot.rules.damage.answer_wait import AnswerWait
from bot.rules.damage.resolve import Damaged, Struck
from bot.rules.engine.audience import PLAYERS
from bot.rules.engine.events import Checked
from bot.rules.engine.objections import Objection
from bot.rules.engine.view import View
from bot.rules.gm.corrections import CorrectFigure
from bot.rules.powers.backlash import BacklashFact
from bot.rules.powers.casting import CastFact, CastPower
from bot.rules.powers.declaring import declare
from bot.rules.powers.maintaining import MaintainPower
from bot.rules.powers.points import ChangePoints
from bot.rules.powers.power_edges import DrainSoul, Repel
from bot.rules.powers.preview import CastPreviewed, PreviewCast
from bot.rules.powers.resisting import Resist
from bot.rules.recovery.passing_time import PassTime
from bot.rules.state.figure import StandingOrders
from bot.rules.triggers.dispel_from_hold import AnswerCasting
from bot.rules.turns.initiative import Deal, EndTurn
from bot.rules.waits import Awaited, waits
from tests.rules.attack.mapped import lay_out, paint
from tests.rules.powers.casters import circle, fighting, next_round, running
from tests.rules.powers.test_instant_powers import SWADE, SWEX, cast
from tests.rules.tabletop import ANA, BO, GM


@pytest.mark.parametrize(
    ("move", "cost"),
    [
        (CastPower("Bolt", "Orc", modifiers="damage, ap 2, heavy, range 2"), 1 + 2 + 1 + 2 + 1),
        (CastPower("Bolt", "Orc", modifiers="AP 6; lingering; fatigue; glow"), 1 + 3 + 2 + 2 + 1),
        (CastPower("Bolt", "Orc", damage="3d6"), 3),
        (CastPower("Bolt", "Orc", damage="3d6", modifiers="damage"), 3),
        (CastPower("Blast", "Orc", template=Template.LARGE), 4),
        (CastPower("Blast", "Orc", modifiers="large", cost=2), 2),
        (CastPower("Stun", "Orc, Bo", modifiers="large, selective", short=2), 4),
        (CastPower("Boost Trait", "Ana, Bo", trait="vigor"), 5),
        (CastPower("Invisibility", "Ana, Bo"), 8),
    ],
)
def test_prices(move, cost):
    assert declare(View(circle(SWADE).table, ANA), move).cost == cost


def test_a_sheets_cost_is_the_base_of_the_price():
    top = circle(SWADE)
    top.add("Hag", "faith d8", powers=(Power("Bolt", 2),))
    assert declare(View(top.table, GM), CastPower("Bolt", "Bo", "Hag", modifiers="dam")).cost == 4


@pytest.mark.parametrize(
    ("edition", "move", "cause"),
    [
        (SWADE, CastPower("Bolt", "Orc", modifiers="ap 2, ap 4"), "only once"),
        (SWADE, CastPower("Bolt", "Orc", modifiers="wings"), "It has: damage, ap 2"),
        (SWADE, CastPower("Burst", "Orc", modifiers="range 2"), "no modifier called"),
        (SWADE, CastPower("Bolt", "Orc", short=2), "that much at most"),
        (SWADE, CastPower("Bolt", "Orc", situation="13 inches"), 'reaches 12"'),
        (SWADE, CastPower("Resurrection", "Bo"), "not dead"),
        (SWEX, CastPower("Bolt", "Orc", modifiers="ap 2"), "no modifier called"),
        (SWEX, CastPower("Bolt", "Orc", short=1), "Adventure Edition only"),
    ],
)
def test_refusals(edition, move, cause):
    with pytest.raises(Refusal, match=cause):
        circle(edition).do(move, by=ANA)


@pytest.mark.parametrize("situation", ["long range", "12 inches"])
def test_an_adventure_bolt_has_no_range_penalty(situation):
    top = circle(SWADE)
    cast(top, "Bolt", "Orc", "4 2  1 1", situation=situation)
    assert top.told(Struck)


@pytest.mark.parametrize(("dice", "spent"), [("5 2", 3), ("3 2", 1)])
def test_a_bolt_that_cover_alone_stops_is_paid_in_full(dice, spent):
    top = circle(SWADE)
    assert cast(top, "Bolt", "Orc", dice, modifiers="damage", situation="medium cover") == spent
    assert not top.told(Struck)


def test_general_modifiers_go_with_a_hit_and_a_trapping_finds_a_weakness():
    top = fighting(SWADE)
    top.add(
        "Troll",
        toughness=20,
        card_group=top["Bo"].card_group,
        abilities=["Environmental Weakness (Fire)"],
    )
    modifiers = "ap 4, heavy, fatigue, hinder, lingering"
    cast(top, "Bolt", "Troll", "5 2  2 3", modifiers=modifiers, kind="fire")
    blow = top.told(Struck)[0].blow
    assert (blow.ap, blow.heavy, blow.kinds) == (4, True, ("magic", "fire"))
    assert (len(top["Troll"].fatigue), top.stats("Troll").pace) == (1, 4)
    top.do(EndTurn(), "3 3")
    assert top.told(Damaged)[0].roll.plan.sides == (4, 4)
    top.do(EndTurn())
    assert top.stats("Troll").pace == 6


@pytest.mark.parametrize(("dice", "lasting", "tired"), [("5 2", ["Smite"], 0), ("4 2", [], 1)])
def test_shorting_is_a_point_off_the_roll_and_makes_any_failure_critical(dice, lasting, tired):
    top = circle(SWADE, points=1)
    top["Ana"].bennies = 3
    assert cast(top, "Smite", None, dice, short=1) == 1
    assert (running(top), len(top["Ana"].fatigue)) == (lasting, tired)
    assert bool(top.play.retakes) == bool(lasting)


def test_a_choice_that_is_left_out_is_stated():
    top = circle(SWADE)
    cast(top, "Havoc", "Orc", "5 2  4")
    assert top.told(CastFact.BY_DEFAULT)[0].values["choice"] == "medium"


def stunning(**settings):
    top = fighting(SWADE, **settings)
    top.add("Hag", "spellcasting d8", card_group=top["Orc"].card_group)
    return top


def test_a_hero_resists_on_a_button_and_only_he_is_held_up():
    top = stunning()
    top["Bo"].bennies = 1
    top.do(CastPower("Stun", "Ana, Bo", "Hag", modifiers="medium"), "5")
    asked = [each.user for each in waits(View(top.table, GM)) if each.kind is Awaited.RESIST]
    assert asked == [ANA.user, BO.user]
    with pytest.raises(Refusal, match="first roll to resist"):
        top.do(CastPower("Smite"), by=ANA)
    with pytest.raises(Refusal, match="not yours"):
        top.do(Resist("Ana"), by=BO)
    with pytest.raises(Refusal, match="Time cannot pass"):
        top.do(PassTime(5))
    top.do(Resist(), "3 2", by=BO)
    assert top["Bo"].has(Condition.STUNNED) and top.play.retakes
    top.do(Resist("Ana"), "4 2")
    assert not top["Ana"].has(Condition.STUNNED) and not top.table.threats


def test_standing_orders_roll_to_resist():
    top = stunning()
    top["Bo"].orders = StandingOrders(resist=True)
    top.do(CastPower("Stun", "Bo", "Hag"), "5  3 2")
    assert top["Bo"].has(Condition.STUNNED)


def held_up():
    top = fighting(SWADE)
    top["Ana"].bennies = 0
    top.add("Hag", "faith d8", powers=(Power("dispel"),), card_group=top["Orc"].card_group)
    top.table.hand(top["Hag"]).holding = True
    top.do(CastPower("Smite"), by=ANA)
    assert not running(top)
    return top, top["Hag"].id, top.table.fight.castings[0].stamp


@pytest.mark.parametrize(
    ("counter", "dice", "works"), [(False, "5 2", True), (True, "3  5 2", True), (True, "5", None)]
)
def test_a_casting_waits_for_a_dispel_from_hold(counter, dice, works):
    top, hag, stamp = held_up()
    top.do(AnswerCasting(hag, stamp, counter), dice)
    if works is None:
        top.do(Resist(), "4 2", by=ANA)
    assert (running(top), top["Ana"].points_spent) == ((["Smite"], 2) if works else ([], 1))
    assert not top.table.fight.castings


def test_a_held_casting_goes_on_as_its_turn_ends():
    top, _, _ = held_up()
    top.do(EndTurn(), "5 2", by=ANA)
    assert running(top) == ["Smite"]


@pytest.mark.parametrize(
    ("skill", "shaken", "fact"),
    [
        ("psionics", True, BacklashFact.A_ONE),
        ("weird science", False, BacklashFact.MALFUNCTION),
    ],
)
def test_explorers_backlash_goes_by_background(skill, shaken, fact):
    top = circle(skill=skill)
    cast(top, "Armor", None, "1 5")
    assert top["Ana"].shaken == shaken and top.told(fact)


def test_a_psions_critical_failure_shakes_allies_nearby():
    top = lay_out(circle(skill="psionics"), "Ana C5, Bo E5, Orc D5")
    cast(top, "Armor", None, "1 1  3 2")
    assert (top["Bo"].shaken, top["Orc"].shaken) == (True, False)


@pytest.mark.parametrize(("dice", "works"), [("9 2  1 1 1", True), ("7 2", False)])
def test_no_power_points(dice, works):
    top = circle(SWADE, no_power_points=True)
    cast(top, "Smite", None, "5 2")
    assert cast(top, "Blast", "Orc", dice, modifiers="damage") == 0
    assert (bool(running(top)), top["Ana"].shaken) == (works, not works)


def test_without_points_preparing_cancels_two_and_powers_stay_up():
    top = fighting(SWADE, no_power_points=True)
    cast(top, "Fly", None, "4 2", modifiers="prepared")
    top.table.powers[0].until = 6
    next_round(top)
    assert (running(top), top["Ana"].points_spent) == (["Fly"], 0)


@pytest.mark.parametrize(
    ("dice", "spent", "state"),
    [
        ("2 2  4", 7, (0, 0, False, [])),
        ("3 4", 1, (0, 0, True, [])),
        ("4 5  4 2", 1, (1, 0, False, [])),
        ("5 6", 1, (0, 1, False, [])),
        ("6 6", 0, (0, 0, False, ["Fly"])),
    ],
)
def test_dynamic_backlash(dice, spent, state):
    top = circle(SWADE, dynamic_backlash=True)
    cast(top, "Protection", "Bo", "5 2")
    assert cast(top, "Fly", None, f"1 1  {dice}") == 1 + spent
    ana = top["Ana"]
    assert (len(ana.wounds), len(ana.fatigue), ana.has(Condition.STUNNED), running(top)) == state
    assert top.stats("Ana").total("casting") == -2 * state[2]


def test_dynamic_backlash_can_make_a_bolt_hit_with_a_raise():
    top = circle(SWADE, dynamic_backlash=True)
    assert cast(top, "Bolt", "Orc", "1 1  6 6  1 1 1") == 0
    assert top.told(Damaged)[0].roll.plan.sides == (6, 6, 6)


@pytest.mark.parametrize(("edition", "left"), [(SWADE, 10), (SWEX, 8)])
def test_adventure_points_come_back_only_at_rest(edition, left):
    top = circle(edition)
    top.do(ChangePoints(change=-10), by=ANA)
    top.do(PassTime(hours=2, resting=False))
    top.do(PassTime(59))
    assert top["Ana"].points_spent == left


def test_none_come_back_while_a_power_is_maintained():
    top = circle(SWADE, points=30)
    cast(top, "Darksight", None, "5 2", cost=19)
    top.do(MaintainPower(), by=ANA)
    top.do(PassTime(hours=2, minutes=59))
    assert top["Ana"].points_spent == 15


@pytest.mark.parametrize(
    ("edition", "edge", "dice", "spent"),
    [
        (SWADE, "Channeling", "5 2", 3),
        (SWADE, "Channeling", "12 1 2", 2),
        (SWEX, "Wizard", "9 2", 2),
        (SWEX, "Wizard", "12 1 2", 1),
    ],
)
def test_raises_save_points(edition, edge, dice, spent):
    assert cast(circle(edition, edges=edge), "Fly", None, dice) == spent


def test_a_wizard_pays_a_point_to_change_a_trapping():
    top = circle(SWADE, edges="Wizard")
    top.add("Hag", "faith d8", "Wizard", powers=(Power("bolt (ice)"),), power_points=5)
    top.do(CastPower("Bolt", "Orc", "Hag", kind="fire"), "5  1 1")
    assert (top.told(Struck)[0].blow.kinds, top["Hag"].points_spent) == (("magic", "fire"), 2)


def test_concentration_doubles_a_duration_and_its_renewal():
    top = circle(SWADE, edges="Concentration")
    cast(top, "Fly", None, "5 2")
    assert (top.table.powers[0].until, top.table.powers[0].renewal) == (60, 10)


def test_extra_effort_is_named_when_it_would_help_and_then_paid_for():
    top = circle(SWADE, "focus", "Extra Effort")
    cast(top, "Fly", None, "2 2")
    assert top.told(CastFact.EFFORT_WOULD_HELP)[0].values["effort"] == "effort 2"
    assert (cast(top, "Fly", None, "2 2", modifiers="effort 2"), running(top)) == (7, ["Fly"])


def test_only_the_gm_hears_of_the_extra_effort_of_a_foe_with_hidden_numbers():
    top = circle(SWADE, hide_numbers=True)
    top.add("Monk", "focus d8", "Extra Effort")
    top.do(CastPower("Fly", who="Monk"), "2")
    assert not PLAYERS.hears(top.told(CastFact.EFFORT_WOULD_HELP)[0])


def test_a_mentalist_has_two_more_only_in_an_opposed_roll():
    top = circle(SWADE, "psionics", "Mentalist")
    cast(top, "Mind Reading", "Orc", "2 2  3")
    assert top.told(Checked)[0].roll.total == 4
    cast(top, "Stun", "Orc", "2 2")
    assert top.told(Checked)[0].roll.total == 2


def test_a_gadget_is_at_two_less_and_costs_three_at_most():
    top = circle(SWADE, "weird science", "Gadgeteer")
    assert cast(top, "Fly", None, "5 2", modifiers="gadget") == 1
    with pytest.raises(Refusal, match="3 points at most"):
        cast(top, "Invisibility", None, "", modifiers="gadget")


@pytest.mark.parametrize(("edition", "dice", "spent"), [(SWADE, "", 5), (SWEX, "3 4", 8)])
def test_power_surge(edition, dice, spent):
    top = fighting(edition, edges="Power Surge", points=20)
    top["Ana"].points_spent = 15
    top.do(Deal(), dice, cards="JOKER 2S 3S")
    assert top["Ana"].points_spent == spent


@pytest.mark.parametrize(
    ("edition", "dice", "state"),
    [(SWADE, "", (3, 1, 0)), (SWEX, "6 1 2", (5, 0, 0)), (SWEX, "5 2", (8, 0, 1))],
)
def test_soul_drain(edition, dice, state):
    top = circle(edition, edges="Soul Drain")
    top["Ana"].points_spent = 8
    top.do(DrainSoul(points=3), dice, by=ANA)
    assert (top["Ana"].points_spent, len(top["Ana"].fatigue), len(top["Ana"].wounds)) == state


def test_a_holy_warrior_adds_up_to_four_points_to_a_soak():
    top = circle(SWADE, edges="Holy Warrior")
    top["Ana"].bennies = 1
    top.add("Hag", "faith d8")
    top.do(CastPower("Bolt", "Ana", "Hag", damage="13"), "5")
    top.do(AnswerWait(), "2 2", by=ANA)
    top.do(AnswerWait(points=True), by=ANA)
    assert (top["Ana"].points_spent, len(top["Ana"].wounds), top["Ana"].waiting) == (2, 1, None)


@pytest.mark.parametrize(
    ("die", "state"), [("4", (False, True)), ("3", (True, True)), ("1", (False, False))]
)
def test_an_explorers_holy_warrior_repels(die, state):
    top = circle(edges="Holy Warrior")
    top.do(Repel("Orc"), die, by=ANA)
    assert ((top["Orc"].shaken, top["Orc"].standing), top["Ana"].points_spent) == (state, 1)


@pytest.mark.parametrize("edges", [("Power Points", "Power Points"), ("Power Points (x2)",)])
def test_the_power_points_edge_counts_each_time(edges):
    top = circle(SWADE, edges="Power Points", points=15)
    top.do(CorrectFigure("Ana", numbers=Numbers(edges=edges)))
    assert top["Ana"].sheet.power_points == 20


def test_a_preview_gives_the_price_and_the_odds():
    top = circle(SWADE)
    top.add("Hag", "faith d8", power_points=9)
    top.do(PreviewCast(CastPower("Stun", "Orc", "Hag")))
    (shown,) = top.told(CastPreviewed)
    assert (shown.works, shown.raised) == pytest.approx((5 / 8, 1 / 8))
    assert shown.takes_hold[0][1] == pytest.approx(4 / 8 * 3 / 6 + 1 / 8 * 5 / 6)
    top.do(PreviewCast(CastPower("Bolt", "Orc", "Hag")))
    assert top.told(Previewed)[0].prospects[0].miss == pytest.approx(3 / 8)
    assert top["Hag"].points_spent == 0


@pytest.mark.parametrize(
    ("name", "square", "modifiers", "dice"),
    [("Stun", "I5", None, "2 2"), ("Bolt", "O5", None, "2 2"), ("Stun", "O5", "range 2", "2 2")],
)
def test_range_on_a_map_is_the_smarts_die(name, square, modifiers, dice):
    top = lay_out(circle(SWADE), f"Ana C5, Orc {square}")
    cast(top, name, "Orc", dice, modifiers=modifiers)
    top["Orc"].at = top["Orc"].at._replace(column=top["Orc"].at.column + 1)
    with pytest.raises(Objection, match="Range"):
        cast(top, name, "Orc", "", modifiers=modifiers)


@pytest.mark.parametrize(("modifiers", "caught"), [("medium", 1), ("medium, selective", 0)])
def test_a_template_on_a_square_finds_its_victims_and_the_hidden_too(modifiers, caught):
    top = circle(SWADE)
    top.add("Spy", hidden=True)
    lay_out(top, "Ana C5, Bo G4, Orc H5, Spy H6")
    cast(top, "Stun", "G5", "5 2  3  3", modifiers=modifiers)
    assert top["Orc"].has(Condition.STUNNED) and top["Spy"].has(Condition.STUNNED)
    assert len(top.table.threats) == caught and top.table.field.area


def test_a_selective_blast_spares_friends_on_the_map():
    top = lay_out(circle(SWADE), "Ana C5, Bo G4, Orc H5")
    cast(top, "Blast", "G5", "5 2  1 1", modifiers="selective")
    assert [each.who.name for each in top.told(Struck)] == ["Orc"]


@pytest.mark.parametrize(("dice", "square", "hits"), [("1 1", "J5", 0), ("3 3  1 1", "K5", 1)])
def test_havoc_throws_away_from_its_centre_and_walls_hurt(dice, square, hits):
    top = lay_out(circle(SWADE), "Ana C5, Orc H5")
    paint(top, "wall", "L1:L9")
    cast(top, "Havoc", "G5", f"5 2  3  {dice}")
    assert (top["Orc"].at.name, len(top.told(Struck))) == (square, hits)


@pytest.mark.parametrize(("dice", "square"), [("5 2", "O5"), ("9 2", "W5")])
def test_teleport_goes_as_far_toward_its_square_as_the_roll_allows(dice, square):
    top = lay_out(circle(SWADE), "Ana C5")
    with pytest.raises(Objection, match="24"):
        cast(top, "Teleport", "AB5", "")
    cast(top, "Teleport", "W5", dice)
    assert top["Ana"].at.name == square
