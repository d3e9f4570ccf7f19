import pytest

from bot.rules.actions.party_roll import AskParty, ClosePoll
from bot.rules.actions.trait_roll import RollTrait
from bot.rules.basics.refusal import Refusal
from bot.rules.content.conditions import Condition
from bot.rules.damage.shaken import Unshake
from bot.rules.engine.events import Checked
from bot.rules.figures.start_and_end import EndFight
from bot.rules.hazards.fear import FearFact, Frightened
from bot.rules.recovery.healing_skill import Heal
from bot.rules.recovery.passing_time import PassTime
from bot.rules.state.poll import Fear
from tests.rules.actions.scenes import (
    EDITIONS,
    act,
    conditions,
    duel,
    end_turn,
    mods,
    next_round,
    refused,
    rolled,
)

FAILS = "2 1"
STUNNED = {"Stunned", "Distracted", "Vulnerable", "Prone"}


def fright(edition, dice, fear=Fear.TERROR, mod=0, who="Ana", **hero):
    top = duel(edition, "guts d6", "guts d6, healing d12", **hero)
    top.do(AskParty(fear=fear, mod=mod, who=who))
    top.do(ClosePoll(top.table.poll.id), dice)
    return top


@pytest.mark.parametrize(("edition", "trait"), [("explorer", "guts"), ("swade", "spirit")])
@pytest.mark.parametrize("fear", Fear)
def test_a_success_leaves_no_trace(edition, trait, fear):
    top = fright(edition, "5 1", fear, -1)
    assert rolled(top).plan.trait == trait
    assert not conditions(top, "Ana")


def test_asking_for_fear_by_name_means_terror():
    top = duel()
    top.do(AskParty("Fear"))
    assert (top.table.poll.trait, top.table.poll.fear) == ("guts", Fear.TERROR)


@pytest.mark.parametrize("edition", EDITIONS)
def test_the_fearless_never_roll(edition):
    assert fright(edition, "", edges="Fearless").table.poll.answers[0].outcome == ("Fearless",)


@pytest.mark.parametrize(
    ("edition", "faces", "more", "left", "scar"),
    [
        ("swade", (1, 3), "", {"Surge"}, None),
        ("swade", (4, 6), "", {"Distracted"}, None),
        ("swade", (7, 9), "", {"Vulnerable"}, None),
        ("swade", (10, 12), "", {"Shaken"}, None),
        ("swade", (13,), "", STUNNED, "Mark of Fear"),
        ("swade", (14, 15), "", {"Hesitant"}, None),
        ("swade", (16, 17), "3", {"Shaken"}, None),
        ("swade", (18, 19), "", set(), "Minor Phobia"),
        ("swade", (20,), "", set(), "Major Phobia"),
        ("explorer", (1, 4), "", {"Surge"}, None),
        ("explorer", (5, 8), "", {"Shaken"}, None),
        ("explorer", (9, 12), "3", {"Shaken"}, None),
        ("explorer", (13, 16), "", set(), "Minor Phobia"),
        ("explorer", (17, 18), "", set(), "Major Phobia"),
        ("explorer", (19, 20), "", {"Shaken"}, "Mark of Fear"),
    ],
)
def test_both_ends_of_every_row(edition, faces, more, left, scar):
    for face in faces:
        top = fright(edition, f"{FAILS} {face} {more}")
        assert conditions(top, "Ana") == left
        assert [injury.name for injury in top["Ana"].injuries] == ([scar] if scar else [])


@pytest.mark.parametrize(
    ("edition", "dice", "options", "result"),
    [
        ("swade", f"{FAILS} 20", {"mod": -1}, "Major Phobia"),
        ("swade", f"{FAILS} 2", {"mod": -2}, "Distracted"),
        ("swade", f"{FAILS} 4", {"mod": 1}, "Distracted"),
        ("swade", "1 1 2", {}, "Distracted"),
        ("explorer", "1 1 4", {}, "Surge"),
        ("swade", "2 1 4", {"mod": -1, "edges": "Brave"}, "Surge"),
        ("swade", "2 1 1", {"mod": -1, "edges": "Brave"}, "Surge"),
    ],
)
def test_what_is_added_to_the_d20(edition, dice, options, result):
    assert fright(edition, dice, **options).told(Frightened)[0].result == result


def test_brave_adds_two_to_the_check():
    assert rolled(fright("swade", FAILS, edges="Brave")).successes == 1


@pytest.mark.parametrize("edition", EDITIONS)
def test_an_extra_panics_with_a_run_die_that_does_not_ace(edition):
    top = fright(edition, "2 6", who="Orc")
    assert top.told(FearFact.FLEES)[0].number == 12
    assert top["Orc"].shaken


def test_a_fright_never_wounds_the_shaken():
    assert not fright("swade", f"{FAILS} 10", shaken=True)["Ana"].wounds


def test_the_hesitant_panic():
    assert fright("swade", f"{FAILS} 14 3", edges="Hesitant").told(FearFact.FLEES)


def test_hesitation_is_for_the_encounter():
    top = fright("swade", f"{FAILS} 14")
    top.do(EndFight())
    assert not conditions(top, "Ana")


def test_a_surge_is_good_for_one_action():
    top = fright("explorer", f"{FAILS} 1")
    for bonus in ({"Surge": 2}, {}):
        top.do(RollTrait("agility"), "3 1")
        assert mods(rolled(top)) == bonus


def test_explorers_mark_costs_a_point_of_charisma():
    assert fright("explorer", f"{FAILS} 19").stats("Ana").charisma == -1


@pytest.mark.parametrize(
    ("edition", "dice", "outcome"),
    [
        ("swade", FAILS, ("Shaken", "Fatigue")),
        ("swade", "1 2", ("Shaken", "Fatigue")),
        ("swade", "1 1 2", ("Shaken", "Fatigue", "Distracted")),
        ("explorer", f"{FAILS} 4 1", ("Shaken",)),
        ("explorer", f"{FAILS} 3 1", ("Shaken", "Fatigue")),
        ("explorer", "1 2 4 1 13", ("Shaken", "Minor Phobia")),
    ],
)
def test_gore(edition, dice, outcome):
    top = fright(edition, dice, Fear.GORE)
    assert top.table.poll.answers[0].outcome == outcome
    assert top["Ana"].shaken
    assert len(top["Ana"].fatigue) == ("Fatigue" in outcome)


def test_explorers_nausea_ends_with_the_fight():
    top = fright("explorer", f"{FAILS} 3 1", Fear.GORE)
    top.do(EndFight())
    assert not top["Ana"].fatigue


def test_a_heart_attack_endured_stuns_in_adventure_edition():
    top = fright("swade", f"{FAILS} 20 6 1 1", mod=-2)
    assert top.told(Checked)[-1].roll.total == 5
    assert conditions(top, "Ana") == STUNNED


def test_in_explorer_it_forbids_recovery_for_some_rounds():
    top = fright("explorer", f"{FAILS} 20 6 1 1 2", mod=-1)
    for _ in range(2):
        with pytest.raises(Refusal, match="Palpitations"):
            top.do(Unshake("Ana"))
        next_round(top)
    top.do(Unshake("Ana"), "5 1")
    assert not top["Ana"].shaken


def stricken():
    """Ana has three rounds to live, and it is the Orc's turn."""
    top = fright("explorer", f"{FAILS} 20 5 1 1 2", mod=-1)
    end_turn(top)
    return top


def test_a_heart_attack_kills_when_its_rounds_run_out():
    top = stricken()
    for card, dead in (("2C", False), ("3C", False), ("4C", True)):
        end_turn(top, card)
        assert top["Ana"].dead is dead


def test_ending_the_fight_is_no_cure():
    top = stricken()
    top.do(EndFight())
    assert top["Ana"].has(Condition.HEART_ATTACK)
    top.do(PassTime(days=5))
    assert top["Ana"].dead


def test_only_healing_at_minus_four_saves_her_and_she_stays_down():
    top = stricken()
    with pytest.raises(Refusal, match="heart attack"):
        top.do(Heal("Ana", "Orc"))
    act(top, "resuscitate", "7", target="Ana")
    assert top["Ana"].has(Condition.HEART_ATTACK)
    act(top, "resuscitate", "8", target="Ana")
    for card in ("2C", "3C", "4C"):
        end_turn(top, card)
    assert conditions(top, "Ana") == {"Incapacitated"}
    refused(top, "resuscitate", "not having a heart attack", target="Ana")
