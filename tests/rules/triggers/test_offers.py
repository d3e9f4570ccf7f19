import pytest

from bot.rules.actions.take_action import TakeAction
from bot.rules.attack.attack import Attack
from bot.rules.attack.heading import Attacked
from bot.rules.basics.refusal import Refusal
from bot.rules.basics.settings import Style
from bot.rules.content.conditions import Condition
from bot.rules.engine.choice import Choice
from bot.rules.figures.start_and_end import BeginFight
from bot.rules.gm.concealing import Conceal
from bot.rules.state.figure import Down, Health
from bot.rules.state.turn import Action
from bot.rules.status.effects import add_effect, condition
from bot.rules.turns.initiative import EndTurn
from tests.rules.tabletop import ANA, BO, Tabletop

both = pytest.mark.parametrize("edition", ["explorer", "swade"])


def offered(top, kind=Choice.FREE_ATTACK):
    return [offer for offer in top.play.offers if offer.kind is kind]


def brawl(edition, edges, orcs=4, weapon="Sabre (Str+d6)", **settings):
    """Ana has Parry 6, against orcs of Parry 6 whose turn it is."""
    top = Tabletop(edition, **settings)
    for number in range(1, orcs + 1):
        top.add(f"Orc {number}", "fighting d8", weapon="Axe (Str+d6)", card_group=1)
    top.hero("Ana", "fighting d8", edges=edges, weapon=weapon)
    top.mid_fight(**{"Orc 1": "QS", "Ana": "9H"})
    return top


def misses(top, orc=1):
    top.do(Attack("Ana", f"Orc {orc}"), "2")
    return offered(top)


def lair(edition, **settings):
    top = Tabletop(edition, **settings)
    top.hero("Ana", "guts d6")
    for name in ("Wraith 1", "Wraith 2", "Wraith 3"):
        top.add(name, abilities=["Fear (-2)"], hidden=True)
    top.mid_fight()
    return top


@both
def test_fear_is_offered_once_for_a_kind_as_it_is_revealed(edition):
    top = lair(edition)
    top.table.fight = None
    top.do(BeginFight())
    assert offered(top, Choice.FEAR_CHECK) == []
    top.do(Conceal("Wraith 1-2", False))
    (offer,) = offered(top, Choice.FEAR_CHECK)
    top.do(Conceal("Wraith 3", False))
    assert offered(top, Choice.FEAR_CHECK) == []

    with pytest.raises(Refusal, match="Only this table's GM"):
        top.do(offer.move, by=ANA)
    top.do(offer.move)
    poll = top.table.poll
    trait = "guts" if edition == "explorer" else "spirit"
    assert (poll.trait, poll.mod, poll.fear.value) == (trait, -2, "terror")
    with pytest.raises(Refusal, match="out of date"):
        top.do(offer.move)


def test_the_offer_of_fear_lapses_after_the_next_round():
    top = lair("swade")
    top.do(Conceal("Wraith 1", False))
    (offer,) = offered(top, Choice.FEAR_CHECK)
    top.table.fight.round = 2
    assert not offer.move.lapsed(top.play)
    top.table.fight.round = 3
    assert offer.move.lapsed(top.play)


def test_a_simple_table_is_offered_nothing():
    top = lair("swade", style=Style.SIMPLE)
    top.do(Conceal("Wraith 1", False))
    assert offered(top, Choice.FEAR_CHECK) == []
    assert misses(brawl("swade", "Counterattack, First Strike", style=Style.SIMPLE)) == []


@pytest.mark.parametrize(
    ("edition", "edge", "total", "uses"),
    [
        ("swade", "Counterattack", 3, 1),
        ("swade", "Improved Counterattack", 3, 3),
        ("explorer", "Counterattack", 1, 1),
        ("explorer", "Improved Counterattack", 3, 1),
    ],
)
def test_counterattack_has_its_penalty_and_its_uses(edition, edge, total, uses):
    top = brawl(edition, edge)
    for orc in range(1, uses + 1):
        (offer,) = misses(top, orc)
        top.do(offer.move, "3 2", by=ANA)
        assert top.play.rolls[0].total == total
        assert offer.move.lapsed(top.play)
    assert misses(top, 4) == []
    assert not top["Ana"].turn.acted


@both
def test_a_rider_who_misses_with_the_riding_die_is_countered(edition):
    top = brawl(edition, "Counterattack")
    top.do(Attack("Ana", "Orc 1", situation="mounted"), "2")
    assert top.play.rolls[0].plan.trait == "riding"
    assert len(offered(top)) == 1


@both
def test_only_a_fighting_attack_that_misses_is_countered(edition):
    top = brawl(edition, "Counterattack")
    top.do(Attack("Ana", "Orc 1"), "6 1 1")
    assert offered(top) == []
    top.do(Attack("Ana", "Orc 2", "2d6", situation="short range"), "2")
    assert offered(top) == []


def test_the_shaken_and_the_stunned_are_offered_nothing():
    top = brawl("swade", "Counterattack, First Strike")
    top["Ana"].shaken = True
    assert misses(top) == []
    top["Ana"].shaken = False
    add_effect(top["Ana"], condition(Condition.STUNNED))
    assert misses(top, 2) == []


def test_an_opening_is_its_owners_and_closes_with_the_round():
    top = brawl("swade", "Counterattack")
    (offer,) = misses(top)
    with pytest.raises(Refusal):
        top.do(offer.move, by=BO)
    top.do(EndTurn())
    assert not offer.move.lapsed(top.play)
    top.do(EndTurn(), cards="KS 3H")
    with pytest.raises(Refusal, match="out of date"):
        top.do(offer.move, by=ANA)


def test_an_archer_counters_with_her_fists():
    top = brawl("swade", "Counterattack", weapon="Bow (12/24/48, 2d6)")
    top.do(misses(top)[0].move, "3 2", by=ANA)
    assert top.play.rolls[0].plan.trait == "fighting"


@pytest.mark.parametrize(
    ("edition", "edge", "agility", "strikers"),
    [
        ("swade", "", "", "2345"),
        ("swade", "Extraction", "", "345"),
        ("swade", "Improved Extraction", "", "5"),
        ("explorer", "", "", "2345"),
        ("explorer", "Extraction", "3 2", "2345"),
        ("explorer", "Extraction", "6 2 2", "345"),
        ("explorer", "Improved Extraction", "4 2", "345"),
        ("explorer", "Improved Extraction", "6 2 2", ""),
    ],
)
def test_extraction_avoids_free_attacks_and_the_shaken_have_none(edition, edge, agility, strikers):
    top = brawl(edition, edge, orcs=5)
    top["Orc 1"].shaken = True
    top.do(TakeAction(Action.WITHDRAW, "Ana", "Orc 1-5"), agility)
    assert [offer.who.name for offer in offered(top)] == [f"Orc {n}" for n in strikers]
    assert not top["Ana"].turn.acted


@both
def test_a_free_attack_on_one_who_leaves_is_made_once_and_by_its_owner(edition):
    top = brawl(edition, "")
    top.do(TakeAction(Action.WITHDRAW, "Ana", "Orc 1"), by=ANA)
    (offer,) = offered(top)
    with pytest.raises(Refusal):
        top.do(offer.move, by=ANA)
    top.do(offer.move, "6 3 2")
    assert top["Ana"].shaken
    assert not top["Orc 1"].turn.acted
    assert offer.move.lapsed(top.play)


@both
@pytest.mark.parametrize("weapon", ["Lance (Str+d8)", "Lance (Str+d8), Pistol (12/24/48, 2d6)"])
def test_a_lancer_on_foot_takes_a_free_attack_with_fists(edition, weapon):
    top = brawl(edition, "", orcs=1, weapon=weapon)
    top.do(TakeAction(Action.WITHDRAW, "Orc 1", "Ana"))
    (offer,) = offered(top)
    top.do(offer.move, "2 3", by=ANA)
    assert top.told(Attacked)[0].weapons == ("Unarmed",)


@both
def test_no_fear_check_is_offered_for_a_creature_that_lies_fallen(edition):
    top = Tabletop(edition)
    top.hero("Ana", "guts d6")
    top.add("Orc")
    top.add("Wraith", abilities=["Fear (-2)"], wild=True, down=Down(Health.INCAPACITATED))
    top.do(BeginFight())
    assert offered(top, Choice.FEAR_CHECK) == []


@both
def test_one_who_is_aiming_a_gun_takes_a_free_attack_with_a_blade(edition):
    top = brawl(edition, "", orcs=1, weapon="Rifle (24/48/96, 2d8), Sabre (Str+d6)")
    add_effect(top["Ana"], condition(Condition.AIM))
    top.do(TakeAction(Action.WITHDRAW, "Orc 1", "Ana"))
    (offer,) = offered(top)
    top.do(offer.move, "2 3", by=ANA)
    assert top.told(Attacked)[0].weapons == ("Sabre",)
