import pytest
from msgspec.structs import replace

from bot.rules.actions.take_action import TakeAction
from bot.rules.basics.clock import DAY, HOUR, ROUND
from bot.rules.basics.refusal import Refusal
from bot.rules.basics.sheet import Die, Power
from bot.rules.content.conditions import Condition
from bot.rules.content.hazards import Hazard
from bot.rules.damage.fatigue import ChangeFatigue
from bot.rules.damage.resolve import Damaged
from bot.rules.engine.choice import Choice
from bot.rules.engine.events import Checked
from bot.rules.engine.missing import MissingNumber
from bot.rules.engine.view import View
from bot.rules.figures.benny_awards import ResetBennies
from bot.rules.figures.start_and_end import EndFight
from bot.rules.figures.transfer import arrived, packed
from bot.rules.hazards.disease import DiseaseFact
from bot.rules.hazards.ordeals import OrdealFact
from bot.rules.options.questions import questions
from bot.rules.powers.casting import CastPower
from bot.rules.powers.heal_command import Treat
from bot.rules.recovery.endangering import Danger, move_for
from bot.rules.recovery.healing_skill import Heal
from bot.rules.recovery.passing_time import PassTime
from bot.rules.state.figure import Fatigue, Health, Wound
from bot.rules.state.ordeal import Ordeal
from bot.rules.state.turn import Action
from bot.rules.turns.initiative import Deal
from bot.service.data.validate.table import check_table
from tests.rules.tabletop import BO, GM, Tabletop

BOTH = pytest.mark.parametrize("edition", ["explorer", "swade"])


def party(edition="swade", traits="", tired=0, **fields):
    top = Tabletop(edition)
    top.hero(traits=f"athletics d6, swimming d6, {traits}".strip(", "), **fields)
    top.hero("Bo", "healing d8, spellcasting d8", BO.user, power_points=20)
    top["Ana"].fatigue = (Fatigue(lasts=99 * DAY),) * tired
    return top


def run(top, kind, dice="", seconds=None, end=False, **terms):
    danger = Danger(Hazard(kind), "Ana", **terms)
    top.do(move_for(View(top.table, GM), danger, seconds, end=end), dice)
    check_table(top.table, 999)


def totals(top):
    return [each.roll.total for each in top.told(Checked)]


def levels(top):
    return len(top["Ana"].fatigue)


def next_round(top, dice=""):
    top.do(Deal(), dice, cards="AS 2C")


def test_a_fall_of_six_inches():
    top = party(traits="vigor d8")
    run(top, "falling", "6 2 3 1", amount='6"')
    assert top.told(Damaged)[0].roll.total == 15
    assert (top["Ana"].shaken, len(top["Ana"].wounds)) == (True, 2)


def test_the_same_fall_into_water():
    top = party(traits="vigor d8")
    run(top, "falling", "5 1  6 2 3 1", amount="6", situation="water")
    assert top.told(Damaged)[0].roll.total == 7
    assert (top["Ana"].shaken, top["Ana"].wounds) == (True, ())


@pytest.mark.parametrize(
    ("edition", "height", "situation", "dive", "dice", "damage"),
    [
        ("swade", "7", None, "", 3, 6),
        ("swade", "11 ft", None, "", 0, None),
        ("swade", "100 yards", "snow 3", "", 10, 17),
        ("swade", "10", "water", "6 2 1", 0, None),
        ("swade", "10", "water", "2 1", 5, 10),
        ("swade", "12", "water", "", 6, 12),
        ("explorer", "39", None, "", 3, 6),
        ("explorer", "10 m", None, "", 3, 6),
        ("explorer", "50", "water", "2 1", 2, 4),
        ("explorer", "200", "water", "4 1", 0, None),
    ],
)
def test_falls(edition, height, situation, dive, dice, damage):
    top = party(edition, toughness=30)
    run(top, "falling", dive + " 1" * dice, amount=height, situation=situation)
    assert [each.roll.total for each in top.told(Damaged)] == [damage] * bool(dice)


def test_a_lethal_poison_and_its_cure():
    top = party()
    run(top, "poison", "5 3  2 3", situation="lethal", mod=-2)
    ana = top["Ana"]
    assert ana.has(Condition.DISTRACTED) and ana.has(Condition.STUNNED)
    assert (len(ana.wounds), ana.poisoning.dies) == (1, 5 * ROUND)
    top.do(Heal("Ana", "Bo"), "7 2")
    assert totals(top) == [5]
    top.do(PassTime(5))
    assert (top["Ana"].standing, len(top["Ana"].wounds)) == (True, 1)


def test_eight_hours_at_ten_degrees():
    top = party(traits="vigor d8")
    run(top, "cold", "5 2  7 1", 8 * HOUR, amount="10°F")
    assert (totals(top), levels(top)) == ([3, 4], 1)


@pytest.mark.parametrize(
    ("edition", "kind", "terms", "total"),
    [
        ("swade", "cold", {"amount": "13"}, 5),
        ("swade", "cold", {"amount": "-40 C", "situation": "heated"}, 5),
        ("explorer", "cold", {"amount": "-8F", "situation": "light clothes"}, 1),
        ("explorer", "cold", {"amount": "-100"}, 2),
        ("swade", "heat", {"situation": "extreme heat, exertion"}, 2),
        ("explorer", "heat", {"situation": "less water, at rest"}, 3),
        ("swade", "smoke", {"situation": "wet cloth"}, 7),
        ("swade", "hunger", {"situation": "under half"}, 4),
        ("swade", "thirst", {}, 1),
        ("explorer", "thirst", {"situation": "short rations"}, 5),
        ("explorer", "radiation", {"mod": -1}, 4),
    ],
)
def test_modifiers(edition, kind, terms, total):
    top = party(edition)
    run(top, kind, "5 2", **terms)
    assert totals(top) == [total]


@pytest.mark.parametrize(
    ("fields", "total"),
    [
        ({"hindrances": ("Anemic",)}, 3),
        ({"abilities": ["Environmental Resistance (Cold)"]}, 9),
        ({"abilities": ["Environmental Weakness (Cold)"]}, 1),
        ({"abilities": ["Environmental Resistance (Heat)"]}, 5),
    ],
)
@BOTH
def test_features(edition, fields, total):
    top = party(edition, **fields)
    run(top, "cold", "5 2")
    assert totals(top) == [total]


@pytest.mark.parametrize(("kind", "source"), [("heat", "Heat"), ("radiation", "Radiation")])
def test_a_resistance_counts_by_the_hazards_own_name(kind, source):
    top = party(abilities=[f"Environmental Resistance ({source})"])
    run(top, kind, "2 1")
    assert totals(top) == [6]


@pytest.mark.parametrize("kind", ["smoke", "electricity"])
def test_a_soldier_rerolls_for_nothing(kind):
    top = party(edges="Soldier")
    run(top, kind, "2 1")
    assert [each.free for each in top.play.retakes] == [True]


@BOTH
def test_environmental_protection_holds_while_it_lasts(edition):
    top = party(edition)
    top.do(CastPower("Environmental Protection", "Ana", "Bo", modifiers="radiation"), "7 1")
    run(top, "radiation", "", 59 * 60, situation="strong")
    top.do(PassTime(1), "2 1")
    assert levels(top) == 1


@pytest.mark.parametrize(
    ("kind", "ability"), [("drowning", "Aquatic"), ("cold", "Immunity (Cold)")]
)
def test_the_immune_never_roll(kind, ability):
    top = party(abilities=[ability])
    run(top, kind, "", DAY)
    assert top["Ana"].ordeals == ()


@pytest.mark.parametrize(("edition", "minutes"), [("swade", 60), ("explorer", 30)])
def test_cold_lifts_only_in_warmth(edition, minutes):
    top = party(edition)
    run(top, "cold", "2 1")
    top.do(PassTime(hours=3))
    run(top, "cold", end=True)
    top.do(PassTime(minutes - 1))
    assert levels(top) == 1
    top.do(PassTime(1))
    assert levels(top) == 0


def test_the_frozen_die_in_2d6_hours_unless_warmed():
    top = party(tired=2)
    run(top, "cold", "2 1  1 2")
    frozen = top.table
    top.do(PassTime(59, 2))
    assert top["Ana"].down.health is Health.INCAPACITATED
    top.do(PassTime(1))
    assert top["Ana"].dead

    top.table = frozen
    run(top, "cold", end=True)
    top.do(PassTime(hours=3), "1 1")
    assert top["Ana"].standing


def test_in_explorers_edition_the_frozen_roll_each_hour():
    top = party("explorer", "vigor d8", tired=2)
    run(top, "cold", "2 1  7 1  2 1", 6 * HOUR)
    assert top["Ana"].dead
    assert top["Ana"].down.at == 6 * HOUR


def test_heat_stroke():
    top = party(tired=2)
    run(top, "heat", "5 4  4 2")
    assert totals(top) == [3, 2]
    assert top["Ana"].down.health is Health.INCAPACITATED
    assert top.stats("Ana").die("vigor") == Die(4)


def test_heat_stroke_in_explorers_edition_and_at_its_worst():
    top = party("explorer", tired=2)
    run(top, "heat", "5 4  4 2")
    dice = [top.stats("Ana").die(each).sides for each in ("smarts", "strength", "vigor")]
    assert dice == [4, 4, 6]
    run(top := party(tired=2), "heat", "5 4  1 1")
    assert top["Ana"].dead


@pytest.mark.parametrize(("situation", "rounds"), [("underwater", 8), ("unready", 4)])
def test_holding_breath(situation, rounds):
    top = party()
    run(top, "drowning", "", rounds * ROUND, situation=situation)
    assert levels(top) == 0
    run(top, "drowning", "", ROUND, situation=situation)
    assert levels(top) == 1


def test_swimming_round_by_round():
    top = party()
    top.mid_fight()
    run(top, "drowning", "2 3")
    assert (top.told(Checked)[0].verdict, levels(top)) == (OrdealFact.NO_HEADWAY, 0)
    next_round(top, "1 1")
    assert levels(top) == 1
    top.do(EndFight())
    assert top["Ana"].ordeals == ()


@pytest.mark.parametrize(
    ("edition", "kind", "seconds", "revival"),
    [("swade", "drowning", 36, 5), ("explorer", "drowning", 18, 3), ("swade", "smoke", 360, 5)],
)
def test_the_suffocating_die_unless_revived(edition, kind, seconds, revival):
    top = party(edition, tired=2)
    run(top, kind, "1 1")
    run(top, kind, end=True)
    ashore = top.table
    top.do(PassTime(10))
    assert (top["Ana"].dead, top["Ana"].down.at) == (True, seconds)

    top.table = ashore
    top.do(Heal("Ana", "Bo", mod=1), "7 1")
    assert totals(top) == [revival + 1]
    top.do(PassTime(10))
    assert (top["Ana"].standing, levels(top)) == (True, 2)


def test_the_drowned_die_as_rounds_pass():
    top = party("explorer", tired=2)
    top.mid_fight()
    run(top, "drowning", "2 3")
    for _ in range(2):
        top.do(Deal(), cards="AS 2C" if top.table.book.deals_to_the_fallen else "AS")
    assert not top["Ana"].dead
    top.do(Deal(), cards="KS")
    assert top["Ana"].dead


@pytest.mark.parametrize(
    ("edition", "hours", "rolled"), [("swade", 72, [9, 7, 7]), ("explorer", 48, [9, 7, 5, 5])]
)
def test_going_without_sleep_gets_harder(edition, hours, rolled):
    top = party(edition, "vigor d12")
    run(top, "sleep", "11 1 " * len(rolled), hours * HOUR)
    assert totals(top) == rolled


def test_thirst_in_great_heat_and_at_its_worst():
    top = party()
    run(top, "thirst", "6 5 1  1 1", 28 * HOUR, situation="great heat")
    assert levels(top) == 2
    run(top, "thirst", end=True)
    top.do(PassTime(hours=2))
    assert (levels(top), top["Ana"].ordeals) == (0, ())


def test_fire_burns_at_once_and_then_as_time_passes():
    top = party(toughness=30)
    run(top, "fire", "1 2 3  6", situation="flamethrower")
    assert top.told(Damaged)[0].roll.total == 6
    top.do(PassTime(days=1), "4 2  4 1")
    assert not top["Ana"].has(Condition.BURNING)
    assert top["Ana"].ordeals == ()


def test_in_a_fight_fire_burns_once_a_turn():
    top = party("explorer", toughness=30)
    top.mid_fight()
    run(top, "fire", "9 6")
    next_round(top, "9 2")
    assert len(top.told(Damaged)) == 1


@pytest.mark.parametrize(("edition", "trait"), [("swade", "athletics"), ("explorer", "agility")])
def test_beating_out_the_flames(edition, trait):
    top = party(edition, toughness=30)
    run(top, "fire", "1 6")
    for dice, burning in (("3 1", True), ("4 1", False)):
        top.do(TakeAction(Action.DOUSE, "Ana", trait=trait), dice)
        assert top["Ana"].has(Condition.BURNING) == burning


def test_electricity():
    run(top := party(), "electricity", "6 1 1")
    assert top["Ana"].has(Condition.DISTRACTED) and not top["Ana"].has(Condition.STUNNED)
    run(top := party(), "electricity", "5 1")
    assert top["Ana"].has(Condition.STUNNED)
    run(top := party(toughness=9, armor=4), "electricity", "1 1 1 1 1", situation="wet")
    assert top["Ana"].shaken

    run(top := party("explorer"), "electricity", "5 1", situation="gripped")
    top.do(PassTime(1), "6 1 1  6 3 1")
    assert (totals(top), levels(top), top["Ana"].ordeals) == ([3, 4], 1, ())


def test_radiation_leaves_a_chronic_disease():
    top = party(tired=2)
    run(top, "radiation", "2 1")
    assert top.told(DiseaseFact.CHRONIC)


def test_a_debilitating_disease_and_a_dose():
    top = party()
    run(top, "disease", "3 2  4 5")
    top.do(Heal("Ana", "Bo"), "5 1")
    top.do(PassTime(59, 3))
    assert levels(top) == 0
    top.do(PassTime(1))
    with pytest.raises(Refusal, match="one a day"):
        top.do(Heal("Ana", "Bo"))
    top.do(PassTime(59, 19, 8))
    assert levels(top) == 1
    top.do(PassTime(1))
    assert levels(top) == 0


def test_a_chronic_disease_is_rolled_each_game_night():
    top = party()
    run(top, "disease", "3 2", situation="chronic")
    for dice, expected in (("3 2", 2), ("6 1 1", 1), ("6 3 1", 0), ("1 1", 2)):
        top.do(ResetBennies(), dice)
        assert bool(top.told(DiseaseFact.LAST_NIGHT)) == (dice == "1 1")
        top.do(PassTime(hours=9))
        assert levels(top) == expected


@pytest.mark.parametrize(
    "cure", [Heal("Ana", "Bo"), CastPower("Healing", "Ana", "Bo", modifiers="disease")]
)
def test_a_lethal_disease_wounds_each_turn_until_stopped(cure):
    top = party()
    top.mid_fight()
    run(top, "disease", "3 2", situation="lethal")
    next_round(top, "4 1")
    assert (levels(top), len(top["Ana"].wounds)) == (1, 1)
    top.do(cure, "7 1")
    assert top["Ana"].ordeals == ()


@BOTH
def test_bruises_outlast_other_fatigue_and_each_healer_has_one_try(edition):
    top = party(edition)
    top.do(ChangeFatigue("Ana"))
    run(top, "bruises", "2 1")
    both = top.table
    top.do(PassTime(hours=23))
    assert [each.cause for each in top["Ana"].fatigue] == ["bruises"]
    top.do(Heal("Ana", "Bo"), "2 1")
    with pytest.raises(Refusal, match="one try a healer"):
        top.do(Heal("Ana", "Bo"))

    for cause, left in (("", "bruises"), ("bumps", "")):
        top.table = both
        top.do(ChangeFatigue("Ana", -1, cause))
        assert [each.cause for each in top["Ana"].fatigue] == [left]


def test_a_raise_lifts_two_bruises():
    top = party()
    for _ in range(2):
        run(top, "bruises", "2 1")
    top.do(Heal("Ana", "Bo"), "8 1 1")
    assert levels(top) == 0


def test_an_ordeal_goes_with_its_hero_to_another_clock():
    top = party()
    run(top, "cold", "", HOUR)
    moved = arrived(packed(top["Ana"], top.table.clock), top["Bo"], DAY)
    assert moved.ordeals[0].due == DAY + 3 * HOUR


@pytest.mark.parametrize(
    ("kind", "terms", "cause"),
    [
        ("falling", {}, "height of the fall"),
        ("falling", {"amount": "-3"}, "height of the fall"),
        ("falling", {"amount": "9", "situation": "snow"}, "its depth"),
        ("falling", {"amount": "9", "seconds": 60}, "takes no time"),
        ("cold", {"amount": "0 C"}, "starts below"),
        ("heat", {"amount": "40"}, "starts at"),
        ("cold", {"situation": "hat"}, "It takes light clothes"),
        ("poison", {"situation": "mild, lethal"}, "not both"),
        ("smoke", {"amount": "3"}, "take an amount"),
        ("smoke", {"end": True}, "in that hazard"),
        ("cold", {"seconds": 91 * DAY}, "90 days"),
    ],
)
def test_refusals(kind, terms, cause):
    with pytest.raises(Refusal, match=cause):
        run(party(), kind, **terms)


def test_a_missing_vigor_is_asked_for_at_the_start():
    top = party()
    del top["Ana"].sheet.attributes["vigor"]
    with pytest.raises(MissingNumber):
        run(top, "cold", seconds=0)


def test_an_export_may_not_hold_an_ordeal_that_never_moves_on():
    top = party()
    top["Ana"].ordeals = (Ordeal(Hazard.COLD, due=0, period=0),)
    with pytest.raises(Refusal, match="cannot run so"):
        check_table(top.table, 9)


AILMENTS = [
    ("poison", "mild", "2 2", 0),
    ("poison", "knockout", "2 2 3 4", 0),
    ("disease", None, "2 2 3 4", 0),
    ("disease", "lethal", "2 2", 0),
    (Hazard.BRUISES, None, "2 2", 0),
    ("smoke", None, "2 2", 2),
]


@BOTH
@pytest.mark.parametrize(("kind", "situation", "dice", "tired"), AILMENTS)
def test_healing_is_offered_for_an_ailment_with_no_wound(edition, kind, situation, dice, tired):
    def patients():
        _, (whom,) = questions(View(top.table, BO), Treat((), (top["Bo"].id,)))
        return [each.name for each in whom.answers]

    top = party(edition, tired=tired)
    top.mid_fight()
    assert patients() == []
    run(top, kind, dice, situation=situation)
    assert patients() == ["Ana"]


@BOTH
def test_only_treating_the_poison_wakes_one_whom_it_has_knocked_out(edition):
    top = party(edition)
    run(top, "poison", "2 2 3 4", situation="knockout")
    top.do(Heal("Ana", "Bo"), "2 2")
    with pytest.raises(Refusal, match="one try a healer at a poison"):
        top.do(Heal("Ana", "Bo"))
    top["Ana"].wounds = (Wound(),)
    top.do(Heal("Ana", "Bo"), "7 2")
    assert (top["Ana"].wounds, top["Ana"].standing) == ((), False)


@BOTH
def test_a_fights_end_offers_to_revive_one_who_has_stopped_breathing(edition):
    top = party(edition, tired=2)
    top["Bo"].sheet = replace(top["Bo"].sheet, powers=(Power("Healing"),))
    top.mid_fight()
    run(top, "smoke", "2 2")
    top.do(EndFight())
    (offer,) = (each for each in top.play.offers if each.kind is Choice.TEND)
    assert not offer.move.lapsed(View(top.table, BO))
    top.do(offer.move, "7 2", by=BO)
    assert top["Ana"].standing and offer.move.lapsed(View(top.table, BO))
