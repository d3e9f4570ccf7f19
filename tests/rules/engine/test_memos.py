"""What is kept with a sheet from move to move is bounded, and never outlives what it rests on."""

import pickle

import pytest
from msgspec import json
from msgspec.structs import replace

from bot.rules.apply import REACTIONS
from bot.rules.attack.attack import Attack
from bot.rules.attack.intent import Intent
from bot.rules.attack.situation import Situation
from bot.rules.attack.weapons import take_up
from bot.rules.basics.chance import Loaded
from bot.rules.basics.memo import MOST_KEPT
from bot.rules.basics.settings import Edition
from bot.rules.content.conditions import Condition
from bot.rules.content.features import Bonus, Feature, When
from bot.rules.content.hooks import Hook
from bot.rules.content.packs import Pack
from bot.rules.engine.play import Play
from bot.rules.engine.stats import Stats
from bot.rules.engine.view import View
from bot.rules.state.effect import ActiveCondition, Modifier
from bot.rules.state.figure import Figure, Injury, Lasts, Load, Timer
from bot.rules.state.table import Table
from tests.rules.tabletop import GM, NothingLeft, Tabletop

PRONE = ActiveCondition(Condition.PRONE)
BATTERED = Injury("Battered", Lasts.WOUNDS, lowers="vigor")


@pytest.fixture
def top():
    top = Tabletop("swade")
    top.hero("Ana", "fighting d8", edges="Knack", weapon="Sabre (Str+d6), Musket (2d8)")
    return top


def with_knack(top, *bonuses):
    top.table.packs = (Pack("Own", edge=(Feature("Knack", bonuses),)),)


def test_a_memo_is_no_part_of_its_sheet(top):
    sheet = top["Ana"].sheet
    before = json.encode(sheet), pickle.dumps(sheet)
    assert top.stats("Ana").parry == 6
    assert sheet.memo and not replace(sheet, name="Bo").memo
    assert (json.encode(sheet), pickle.dumps(sheet)) == before


def test_a_memo_is_bounded(top):
    ana = top["Ana"]
    for amount in range(3 * MOST_KEPT):
        ana.effects = (Modifier("Guard", Hook.PARRY, amount),)
        assert top.stats("Ana").parry == 6 + amount
        assert len(ana.sheet.memo) <= MOST_KEPT


def test_one_sheet_at_two_tables_has_each_tables_rules(top):
    with_knack(top, Bonus(Hook.PARRY, 2))
    other = Table(top.table.settings, top.table.figures)
    assert [Stats(top["Ana"], table).parry for table in (top.table, other, top.table)] == [8, 6, 8]


def test_figures_that_share_a_sheet_keep_their_own_injuries(top):
    twin = Figure(9, "Twin", top["Ana"].sheet, 9, injuries=(BATTERED,))
    assert [Stats(each, top.table).toughness for each in (top["Ana"], twin)] == [5, 4]


def test_stats_that_are_out_of_date_leave_nothing_wrong_behind(top):
    ana, held = top["Ana"], top.stats("Ana")
    ana.injuries = (BATTERED,)
    assert held.toughness == 4
    ana.injuries = ()
    assert top.stats("Ana").toughness == 5


def test_parry_follows_the_weapon_in_hand(top):
    bo = top.add("Bo", "fighting d6", weapon="Club (Str+d4), Rapier (Str+d4, Parry +1)")
    assert top.stats("Bo").parry == 5
    bo.wielding = "Rapier"
    assert top.stats("Bo").parry == 6


def test_a_number_that_rests_on_the_card_is_not_kept(top):
    with_knack(top, Bonus(Hook.PARRY, 2, when=When.JOKER))
    for card, parry in (("RED JOKER", 8), ("5C", 6)):
        top.mid_fight(Ana=card)
        assert top.stats("Ana").parry == parry


def test_a_number_that_rests_on_a_ruling_is_asked_about_each_time(top):
    with_knack(top, Bonus(Hook.TOUGHNESS, 2, ask="at home"))
    judges = (lambda *_: False, lambda *_: True, None)
    assert [Stats(top["Ana"], top.table, judge).toughness for judge in judges] == [5, 7, 5]


def test_a_view_sees_a_gun_run_dry(top):
    view, ana = View(top.table, GM), top["Ana"]
    assert not view.stats(ana).suffers(Condition.UNLOADED)
    ana.loads["Musket"] = Load(0, 2)
    assert view.stats(ana).suffers(Condition.UNLOADED)


@pytest.mark.parametrize(
    ("change", "intent"),
    [
        ({"wielding": "Musket"}, Intent()),
        ({"effects": (ActiveCondition(Condition.AIM),)}, Intent()),
        ({}, Intent(situation=Situation(band=1))),
        ({}, Intent("musket")),
    ],
)
def test_the_weapon_taken_up_follows_the_figure_and_the_intent(top, change, intent):
    ana = top.add("Bo", "fighting d8", weapon="Sabre (Str+d6), Musket (10/20/40, 2d8)")
    assert take_up(ana, Intent()).weapon.name == "Sabre"
    assert take_up(replace(ana, **change), intent).weapon.name == "Musket"


def test_an_empty_musket_is_put_down_though_it_was_chosen_before(top):
    ana = replace(top["Ana"], wielding="Musket")
    assert take_up(ana, Intent()).weapon.name == "Musket"
    assert take_up(replace(ana, loads={"Musket": Load(0, 2)}), Intent()).weapon.name == "Sabre"


def test_a_borrowed_plan_is_the_one_that_would_have_been_made(top):
    top.hero("Bo", "fighting d6")
    sheet = top.add("Orc 1", "fighting d6", weapon="Axe (Str+d6)", card_group=50).sheet
    for number in range(2, 7):
        top.add(f"Orc {number}", sheet=sheet, card_group=50)
    top["Orc 5"].effects = (ActiveCondition(Condition.DISTRACTED),)
    view = View(top.table, GM)
    fray = Attack("Ana, Bo", "Orc 1-6").engagement(view)
    plans = list(fray.first_plans(view))
    assert plans == [fray.plan(view, each) for each in fray.attackers]
    assert plans[2].roll is plans[0].roll and plans[4].roll != plans[0].roll


@pytest.mark.parametrize("edition", Edition)
@pytest.mark.parametrize(
    "state",
    [
        {},
        {"shaken": True, "timers": {Timer.FED: 0}},
        {"effects": (PRONE,)},
    ],
)
def test_a_reaction_that_is_skipped_would_have_done_nothing(edition, state):
    top = Tabletop(edition.value)
    top.hero("Ana", **state)
    top.add("Orc")
    top.mid_fight(Ana="KS", Orc="2C")
    skipped = [
        each.rule
        for each in REACTIONS
        if (each.if_table and not getattr(top.table, each.if_table))
        or (each.if_fight and not getattr(top.table.fight, each.if_fight))
        or (each.if_any and not getattr(top["Ana"], each.if_any))
    ]
    assert skipped
    for rule in skipped:
        play = Play(top.table.copy(), GM, Loaded(NothingLeft()))
        rule(play, play.table.present)
        assert (play.table, play.events, play.offers) == (top.table, [], []), rule
