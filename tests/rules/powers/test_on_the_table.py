"""Powers that change who is at the table, who plays them, and what stands on the map."""

import pytest

from bot.render.audience import Audience
from bot.render.story import story
from bot.rules.attack.attack import Attack
from bot.rules.basics.refusal import Refusal
from bot.rules.damage.answer_wait import AnswerWait
from bot.rules.damage.manual_damage import DealDamage
from bot.rules.engine.objections import Objection
from bot.rules.field.terrain import terrain
from bot.rules.powers.casting import CastPower
from bot.rules.powers.flinging import FlingFact
from bot.rules.powers.lasting import LastingFact
from bot.rules.powers.maintaining import DropPower, MaintainPower
from bot.rules.powers.shaking_off import ShakeOff
from bot.rules.recovery.altitude import Altitude
from bot.rules.state.figure import Down, Health
from bot.service.data.validate.table import check_table
from tests.rules.attack.mapped import lay_out
from tests.rules.powers.coven import Coven
from tests.rules.tabletop import ANA

SWEX, SWADE = "explorer", "swade"


def names(top):
    return [each.name for each in top.table.present]


@pytest.mark.parametrize(("raised", "stays"), [(False, True), (True, False)])
def test_banish_sends_home_only_whom_it_incapacitates(raised, stays):
    top = Coven().cast("Banish", "Orc", raised, "3")
    assert ("Orc" in names(top), "sent home" in top.said) == (stays, not stays)


@pytest.mark.parametrize(("soak", "stays"), [("5 2", True), ("2 2  6 5 2  1 1", False)])
def test_a_wild_card_may_soak_before_it_is_sent_home(soak, stays):
    top = Coven(fight=False)
    top.add("Imp", wild=True, bennies=1)
    top.do(CastPower("Banish", "Imp", "Ana"), "12 7 2  3 2")
    assert "Imp" in names(top) and top["Imp"].waiting
    top.do(AnswerWait("Imp"), soak)
    assert ("Imp" in names(top), top.table.banished) == (stays, ())


@pytest.mark.parametrize(("dice", "moves"), [("2 2", False), ("3 2  3", True)])
def test_teleporting_a_foe_needs_fighting_at_two_more_to_reach_its_parry(dice, moves):
    top = Coven().cast("Teleport", "Orc", then=dice, modifiers="foe")
    assert (bool(top.told(FlingFact.TELEPORTS)), top.spent) == (moves, 4)


def test_a_touch_keeps_a_secret_parry():
    top = Coven(hide_numbers=True).cast("Teleport", "Orc", then="2 2", modifiers="foe")
    heard = "\n".join(story(top.play.events, Audience(gm=False)))
    assert "misses" in heard and "vs 5" not in heard


@pytest.mark.parametrize(("name", "then"), [("Puppet", "3"), ("Beast Friend", "")])
@pytest.mark.parametrize("edition", [SWEX, SWADE])
def test_the_caster_plays_an_extra_until_the_power_ends(edition, name, then):
    top = Coven(edition)
    top.add("Twin", card_group=top["Orc"].card_group)
    top.do(CastPower(name, "Orc", "Ana"), f"6 2 {then}", "2C")
    assert top.table.hand(top["Orc"]).card != top.table.hand(top["Twin"]).card
    check_table(top.table, 99)
    top.do(Attack("Twin", "Orc", "Sword", mod=-6), "2", by=ANA)
    top.do(DropPower(name, "Ana"))
    with pytest.raises(Refusal, match="not yours"):
        top.do(Attack("Twin", "Orc", "Sword"), "2", by=ANA)


def test_a_puppet_whose_group_has_acted_gets_no_second_turn():
    top = Coven()
    top.add("Twin", card_group=top["Orc"].card_group)
    top.table.hand(top["Orc"]).done = True
    hand = top.cast("Puppet", "Orc", then="3").table.hand(top["Orc"])
    assert (hand.card, hand.done) == (None, True)


def test_a_disrupted_caster_loses_the_puppet_at_once():
    top = Coven(SWEX).cast("Puppet", "Orc", then="3")
    top.table.powers[0].maintained_from = 0
    top.do(DealDamage("Ana", "6"), "2 2")
    assert (top.table.powers, top["Orc"].run_by) == ([], None)


def test_a_puppet_that_breaks_free_goes_back_to_the_gm():
    top = Coven().cast("Puppet", "Orc", then="3")
    top.do(ShakeOff(who="Orc"), "6 2")
    assert (top["Orc"].run_by, top.table.swayed) == (None, ())


@pytest.mark.parametrize(("settings", "wild"), [({"hide_numbers": True}, False), ({}, True)])
def test_a_wild_card_or_a_secret_sheet_stays_with_the_gm(settings, wild):
    top = Coven(**settings)
    top["Orc"].wild = wild
    assert top.cast("Beast Friend", "Orc")["Orc"].run_by is None


@pytest.mark.parametrize(("modifiers", "cost"), [(None, 2), ("large swarm", 3)])
def test_a_swarm_is_priced_by_its_template_and_not_its_size(modifiers, cost):
    top = Coven(fight=False)
    top.add("Rats", abilities=["Swarm"], size=5)
    assert top.cast("Beast Friend", "Rats", modifiers=modifiers).spent == cost


@pytest.mark.parametrize("edition", [SWEX, SWADE])
def test_a_corpse_rises_once(edition):
    top = Coven(edition)
    top.add("Lord", wild=True, down=Down(Health.DEAD))
    top.cast("Zombie", "Lord")
    top["Zombie Lord"].down = Down(Health.INCAPACITATED)
    for corpse in ("Lord", "Zombie Lord"):
        with pytest.raises(Refusal, match="already risen"):
            top.cast("Zombie", corpse, cost=3)


@pytest.mark.parametrize("target", ["Bo", "F5"])
def test_an_ally_appears_where_its_target_says(target):
    top = lay_out(Coven(), "Ana A5, Bo F5, Orc M5").cast("Summon Ally", target)
    assert top["Attendant"].at.column in (4, 5, 6)


@pytest.mark.parametrize(
    ("edition", "fits", "too_long", "cost"),
    [(SWADE, None, "E1:E6", 2), (SWEX, "more 4", "E1:E6", 5)],
)
def test_a_barrier_is_a_wall_until_it_ends(edition, fits, too_long, cost):
    top = lay_out(Coven(edition), "Ana C3, Bo E2, Orc G3")
    with pytest.raises(Refusal, match="6 squares"):
        top.cast("Barrier", too_long, modifiers=fits)
    top.cast("Barrier", "E1:E5", modifiers=fits)
    solid = terrain(top.table.field).solid
    assert (len(solid), top.spent) == (5, cost) and top["Bo"].at not in solid
    with pytest.raises(Objection, match="wall"):
        top.do(CastPower("Bolt", "Orc", "Ana"), by=ANA)
    top.do(DropPower("Barrier", "Ana"))
    assert not top.table.field.marks


@pytest.mark.parametrize(("hers", "freed"), [("3", True), ("7", False)])
@pytest.mark.parametrize(("edition", "name"), [(SWADE, "Blind"), (SWEX, "Entangle")])
def test_dispel_ends_what_an_instant_power_left_unless_its_caster_resists(
    edition, name, hers, freed
):
    top = Coven(edition, fight=False)
    top.add("Hag", "faith d8")
    top.add("Squire", side=top["Ana"].side)
    top.do(CastPower(name, "Squire", "Hag"), "5 2" if edition == SWEX else "5")
    assert top.labels("Squire")
    top.cast("Dispel", "Squire", then=hers)
    assert (top.labels("Squire") == []) == freed


@pytest.mark.parametrize(("hazard", "rolls"), [("thin air", ""), ("cold", "2 2")])
@pytest.mark.parametrize("edition", [SWEX, SWADE])
def test_environmental_protection_spares_the_roll_for_its_own_hazard(edition, hazard, rolls):
    top = Coven(edition, fight=False, high_altitude=True)
    top.cast("Environmental Protection", modifiers=hazard)
    top.do(MaintainPower(who="Ana", times=4))
    top.do(Altitude("12000", who="Ana"), rolls)
    assert len(top["Ana"].fatigue) == bool(rolls)


@pytest.mark.parametrize(("target", "told"), [(None, True), ("Orc", False)])
def test_darkness_on_nobody_says_so(target, told):
    assert bool(Coven().cast("Darkness", target).told(LastingFact.ON_NOBODY)) == told


@pytest.mark.parametrize(("damage", "hindered"), [("1 1", True), ("5 5", False)])
def test_an_attack_leaves_no_modifier_on_one_whom_it_fells(damage, hindered):
    top = Coven().cast("Bolt", "Orc", then=damage, modifiers="hinder")
    assert ("Hinder" in top.said) == hindered
