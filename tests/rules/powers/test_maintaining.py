import pytest

from bot.render.audience import Audience
from bot.render.views.powers import power_lines
from bot.rules.basics.refusal import Refusal
from bot.rules.damage.manual_conditions import SetCondition
from bot.rules.damage.manual_damage import DealDamage
from bot.rules.damage.resolve import OutrightFact
from bot.rules.engine.choice import Choice
from bot.rules.engine.events import Checked
from bot.rules.figures.start_and_end import EndFight
from bot.rules.gm.corrections import CorrectFigure
from bot.rules.powers.casting import CastPower
from bot.rules.powers.disruption import DisruptionFact
from bot.rules.powers.maintaining import DropPower, MaintainPower
from bot.rules.recovery.passing_time import PassTime
from bot.rules.turns.initiative import EndTurn
from tests.rules.powers.casters import circle, fighting, next_round, running
from tests.rules.tabletop import ANA, BO

ARMOR = CastPower("Armor", "Bo", "Ana")
WITCH = "Arcane Background (Witchcraft)"


def armored(*arguments, rounds_on=0, **settings):
    top = fighting(*arguments, **settings)
    top.do(ARMOR, "4 2")
    for _ in range(rounds_on):
        next_round(top)
    return top


def maintaining(**settings):
    """In round 4 of an Armor that is paid for until round 6."""
    top = armored(**settings)
    top.do(MaintainPower(times=3), by=ANA)
    for _ in range(3):
        next_round(top)
    return top


@pytest.mark.parametrize(("edition", "rounds"), [("explorer", 3), ("swade", 5)])
def test_a_power_ends_with_the_casters_turn_in_its_last_round(edition, rounds):
    top = armored(edition, rounds_on=rounds - 1)
    assert top.stats("Bo").armor == 2
    top.do(EndTurn())
    assert (running(top), top.stats("Bo").armor) == ([], 0)


@pytest.mark.parametrize(("edition", "first", "more"), [("explorer", 3, 1), ("swade", 5, 5)])
def test_the_last_round_offers_upkeep_on_a_button_that_works_once(edition, first, more):
    top = armored(edition, rounds_on=first - 1)
    (button,) = [offer.move for offer in top.play.offers if offer.kind is Choice.MAINTAIN]
    spent = top["Ana"].points_spent
    with pytest.raises(Refusal, match="not yours"):
        top.do(button, by=BO)
    top.do(button, by=ANA)
    assert (top["Ana"].points_spent, top.table.powers[0].until) == (spent + 1, (first + more) * 6)
    with pytest.raises(Refusal, match="out of date"):
        top.do(button, by=ANA)


def test_automatic_upkeep_is_paid_until_the_points_run_out():
    top = armored(points=4)
    top.do(MaintainPower(automatic=True), by=ANA)
    for _ in range(4):
        next_round(top)
    assert (running(top), top["Ana"].points_spent) == (["Armor"], 4)
    top.do(EndTurn())
    assert running(top) == []


def test_automatic_upkeep_stops_with_the_fight():
    top = fighting("swade")
    top.do(CastPower("Darksight"), "4 2", by=ANA)
    top.do(MaintainPower(automatic=True), by=ANA)
    top.do(EndFight())
    assert power_lines(top.table, Audience()) == ["Ana's Darksight: 1 hour left"]


def test_only_a_power_past_its_first_duration_hinders_casting():
    for top, total in ((armored(), 7), (maintaining(), 6)):
        top.do(CastPower("Speed"), "7 2", by=ANA)
        assert top.told(Checked)[0].roll.total == total


@pytest.mark.parametrize(("dice", "left"), [("6 2", []), ("7 2", ["Armor"])])
def test_when_damaged_the_arcane_roll_must_beat_the_damage(dice, left):
    top = maintaining()
    top.do(DealDamage("Ana", "6"), dice)
    assert running(top) == left


@pytest.mark.parametrize(("dice", "left"), [("3 2", []), ("4 2", ["Armor"])])
def test_shaken_otherwise_it_is_a_smarts_roll(dice, left):
    top = maintaining()
    top.do(SetCondition("Shaken", "Ana"), dice)
    assert running(top) == left


def test_what_does_not_disrupt():
    adventure = maintaining(edition="swade")
    for top, damage in ((maintaining(), "4"), (armored(), "6"), (adventure, "6")):
        top.do(DealDamage("Ana", damage))
        assert running(top)


OVERCOME = [
    CorrectFigure("Ana", health="incapacitated"),
    CorrectFigure("Ana", health="dead"),
    SetCondition("Surrendered", "Ana"),
]


@pytest.mark.parametrize("edition", ["explorer", "swade"])
@pytest.mark.parametrize("defeat", OVERCOME)
def test_every_power_of_a_witch_ends_the_moment_she_is_overcome(edition, defeat):
    top = armored(edition, edges=WITCH)
    top.do(CastPower("Light"), "4 2", by=ANA)
    top.do(defeat)
    assert (running(top), top.stats("Bo").armor) == ([], 0)
    assert top.told(DisruptionFact.CASTER_DEFEATED)


def test_a_witch_who_is_only_shaken_or_wounded_is_not_overcome():
    top = armored(edges=WITCH)
    top.do(DealDamage("Ana", "13"))
    assert running(top)


@pytest.mark.parametrize(
    "settings",
    [
        {"edges": "Arcane Background (Alchemy)"},
        {"edges": "Arcane Background (Mad Tinkerer)"},
        {"edges": "Arcane Background (Magic)"},
        {"edges": WITCH, "defeat_the_caster": False},
    ],
)
def test_other_powers_last_out_what_was_paid_for_and_no_longer(settings):
    top = armored(**settings)
    top.do(MaintainPower(automatic=True), by=ANA)
    top.do(OVERCOME[1])
    with pytest.raises(Refusal, match="cannot maintain"):
        top.do(MaintainPower("Armor"))
    top.table.clock = 12
    top.do(CorrectFigure("Bo"))
    assert running(top)
    top.do(EndTurn())
    top.do(EndTurn())
    top.do(EndTurn(), cards="2S 2H")
    assert (running(top), top["Ana"].points_spent) == ([], 2)


@pytest.mark.parametrize(("switch", "left"), [(True, ["Armor"]), (False, [])])
def test_only_without_the_setting_rule_does_falling_drop_a_maintained_power(switch, left):
    top = maintaining(defeat_the_caster=switch)
    top.do(OVERCOME[0])
    assert running(top) == left


def test_brief_powers_end_with_the_fight_and_long_ones_with_the_clock():
    top = armored()
    top.do(CastPower("Light"), "4 2", by=ANA)
    top.do(EndFight())
    assert (running(top), top["Bo"].effects) == (["Light"], ())
    top.do(PassTime(9))
    assert running(top)
    top.do(PassTime(1))
    assert not running(top)


def test_a_power_is_dropped_only_by_its_caster_or_the_gm():
    top = circle()
    top.do(ARMOR, "4 2")
    with pytest.raises(Refusal, match="Bo has no power running"):
        top.do(DropPower("Armor"), by=BO)
    top.do(DropPower("Armor"))
    assert not running(top)


def test_the_tracker_counts_down_and_keeps_secrets():
    top = armored(rounds_on=1)
    assert power_lines(top.table, Audience()) == ["Ana's Armor on Bo: 2 rounds left"]
    top["Bo"].hidden = True
    assert power_lines(top.table, Audience()) == ["Ana's Armor: 2 rounds left"]
    top["Ana"].hidden = True
    assert power_lines(top.table, Audience()) == []
    assert power_lines(top.table, Audience(gm=True)) == ["Ana's Armor on Bo: 2 rounds left"]


def test_damage_with_no_total_names_the_disruption_roll_that_it_cannot_make():
    top = maintaining()
    top.do(DealDamage("Ana", "shaken"))
    assert top.told(OutrightFact.NO_DISRUPTION)
    assert running(top)
