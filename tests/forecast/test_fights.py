from collections import Counter
from math import sqrt

import pytest

from bot.forecast.fairness import Score
from bot.forecast.fights import Fate, Fought, Verdict, play_fights
from bot.forecast.matchup import MOST_FIGURES, TooLarge, matchup_of
from bot.forecast.tally import margin, tally
from bot.render.views.forecast import endings, show_forecast, show_found, verdict
from bot.rules.basics.refusal import Refusal
from bot.rules.engine.missing import MissingNumber
from bot.rules.figures.joining import Recruit
from bot.rules.showdown.add_unit import AddUnit
from bot.rules.showdown.cells import cells
from bot.rules.showdown.troops import troops
from bot.rules.state.fight import Fight, Hand
from bot.rules.state.figure import FOES, PARTY, StandingOrders, Wound
from bot.rules.state.unit import Formation
from bot.rules.tactics.brief import Tactic
from bot.rules.turns.initiative import Surprise
from bot.service.work.workers import Processes
from bot.terminal.forecast import play_all
from tests.forecast import bestiary
from tests.forecast.duels import Duellist, odds
from tests.rules.tabletop import Tabletop

VETERAN = Duellist(fighting=12, strength=10, blade=8, spirit=8, parry=5, toughness=6)
RECRUIT = Duellist(fighting=8, strength=6, blade=6, spirit=6, parry=3, toughness=5)
DEADLY = {"traits": "fighting d12+20, strength d12+40", "weapon": "Axe (Str+d6)"}
HARMLESS = {"traits": "fighting d4, strength d4", "parry": 2, "toughness": 4}


def duel(hero, foe, edition, tactic=Tactic.PLAIN):
    top = Tabletop(edition)
    for name, side, each in (("Ana", PARTY, hero), ("Orc", FOES, foe)):
        traits = f"fighting d{each.fighting}, strength d{each.strength}, spirit d{each.spirit}"
        numbers = {"parry": each.parry, "toughness": each.toughness}
        top.add(name, traits, weapon=f"Sword (Str+d{each.blade})", side=side, **numbers)
    return matchup_of(top.table, 1, tactic=tactic)


def forecast(matchup, fights):
    return tally(matchup, play_fights(matchup, 1, range(fights)))


@pytest.mark.parametrize(
    ("hero", "foe", "edition"), [(VETERAN, RECRUIT, "swade"), (RECRUIT, VETERAN, "explorer")]
)
def test_a_duel_comes_out_as_its_exact_odds_say(hero, foe, edition):
    wins, rounds = odds(hero, foe, edition)
    assert abs(wins - 0.5) > 0.2
    result = forecast(duel(hero, foe, edition), 200)
    assert result.party_wins == pytest.approx(wins, abs=3 * sqrt(wins * (1 - wins) / 200))
    assert result.rounds == pytest.approx(rounds, abs=0.15)


def test_a_mirror_match_comes_out_even():
    result = forecast(duel(VETERAN, VETERAN, "swade", Tactic.SHARP), 200)
    assert result.party_wins == pytest.approx(0.5, abs=0.1)


async def test_a_seed_repeats_on_any_number_of_workers():
    matchup, workers, told = duel(VETERAN, RECRUIT, "swade"), Processes(2), []
    before = matchup.table.copy()
    try:
        shared = await play_all(workers, matchup, 7, 25, told.append)
    finally:
        await workers.close()
    assert shared == play_fights(matchup, 7, range(25)) != play_fights(matchup, 8, range(25))
    assert told == [0, 20]
    assert matchup.table == before


def test_a_fight_that_cannot_end_is_a_stalemate():
    wall = RECRUIT._replace(parry=90, toughness=900)
    result = forecast(duel(wall, wall, "swade"), 1)
    assert (result.stalemates, result.party_wins) == (1, 0)
    assert verdict(result).startswith("**A stalemate**")


def test_the_costs_are_counted_from_where_the_hero_stands_and_laid_on_the_right_foe():
    top = Tabletop("swade")
    top.hero("Ana", "fighting d4", parry=2, toughness=4, bennies=1, wounds=(Wound(),))
    top.add("Reaper", **DEADLY, parry=90, toughness=90, hidden=True)
    top.add("Rat", "fighting d4-20", parry=90, toughness=90)
    result = forecast(matchup_of(top.table, 1, tactic=Tactic.PLAIN), 3)
    ana = result.heroes["Ana"]
    assert (result.party_wins, result.someone_down, ana.down, ana.wounds) == (0, 1, 1, 2)
    assert ana.bennies == 1
    assert result.harm == {"Reaper": 2, "Rat": 0}
    assert top["Reaper"].hidden


def test_listed_foes_take_the_place_of_those_on_the_table_and_their_number_can_change():
    top = Tabletop()
    top.hero("Ana", **DEADLY)
    sheet = top.add("Rat", **HARMLESS).sheet
    top.add("Troll", **DEADLY)
    top.mid_fight(Ana="AS", Rat="3C", Troll="2C")
    listed = matchup_of(top.table, 1, [Recruit("Bat", 3, sheet=sheet, hidden=True)])
    for count in (1, 3, 5):
        assert forecast(listed.with_counts({"Bat": count}), 1).foes == {"Bat": count}

    fought = matchup_of(top.table, 1)
    assert forecast(fought.with_counts({"Troll": 0, "Rat": 2}), 2).foes == {"Rat": 2}
    with pytest.raises(Refusal, match="No foe is standing"):
        fought.with_counts({"Troll": 0, "Rat": 0})
    with pytest.raises(TooLarge):
        fought.with_counts({"Rat": MOST_FIGURES})


def test_standing_orders_make_no_difference():
    def fights(**orders):
        top = Tabletop("swade")
        top.hero("Ana", "fighting d6", bennies=3, orders=StandingOrders(**orders))
        top.add("Orc", "fighting d8", weapon="Axe (Str+d8)", orders=StandingOrders(**orders))
        return play_fights(matchup_of(top.table, 1), 1, range(3))

    assert fights(automatic=True, soak=True, keep_one=True) == fights()


def test_it_names_what_it_cannot_count_but_not_what_the_numbers_hold():
    top = Tabletop("swade")
    top.hero("Ana", edges="Block")
    top.add("Ogre", abilities=["Size +2: Big.", "Stench: Those nearby retch."])
    assert matchup_of(top.table, 1).uncounted() == {"Ogre": ["Stench"]}


def test_a_slice_stops_in_time_and_a_fight_that_overruns_is_too_large():
    matchup = duel(VETERAN, RECRUIT, "swade")
    assert len(play_fights(matchup, 1, range(50), seconds=0)) == 1
    with pytest.raises(TooLarge):
        play_fights(matchup, 1, range(1), longest=-1)


def test_a_missing_number_is_not_guessed():
    top = Tabletop()
    top.hero("Ana", **DEADLY, parry=90)
    top.add("Orc", sheet=type(top["Ana"].sheet)("Orc"), quick=True, unwritten=True)
    with pytest.raises(MissingNumber, match="Orc has no"):
        forecast(matchup_of(top.table, 1), 1)


def test_the_margin_is_half_the_interval_and_never_nothing():
    assert margin(0.71, 1000) == pytest.approx(0.028, abs=0.0005)
    assert margin(0.5, 400) < 0.05
    assert margin(1, 10) == pytest.approx((1 - 0.7225) / 2, abs=0.0005)


def test_the_answer_is_one_line():
    top = Tabletop()
    top.hero("Ana", **DEADLY)
    top.add("Rat", **HARMLESS)
    fought = [
        Fought(Verdict.WON if n < 84 else Verdict.LOST, 4, (fate,), Counter())
        for n in range(120)
        for fate in [Fate(n < 60, False, n < 10, 1, 1)]
    ]
    assert verdict(tally(matchup_of(top.table, 1), fought)) == (
        "**The party wins 7 times in 10**, in about 4 rounds; "
        "someone goes down in half, and dies in 1 of 12."
    )


def test_a_unit_changes_size_as_if_it_had_been_mustered_so():
    top = Tabletop()
    top.hero("Ana", **DEADLY)
    top.do(AddUnit(Recruit("Rangers", 6), Formation.IRREGULAR, leader=Recruit("Captain")))
    matchup = matchup_of(top.table, 9)
    assert matchup.variable == ["Ranger", "Captain"]
    for count, sizes in ((9, [3, 3, 3]), (4, [4])):
        table = matchup.with_counts({"Ranger": count}).table
        (unit,) = table.units
        assert unit.strength == len(troops(table, unit)) == count
        assert [len(cell) for cell in cells(table, unit)] == sizes
    assert forecast(matchup.with_counts({"Ranger": 0}), 1).foes == {"Captain": 1}


def test_there_is_room_for_only_as_many_wild_cards_as_the_deck_serves():
    top = Tabletop()
    top.hero("Ana", **DEADLY)
    top.add("Rat", **HARMLESS)
    top.add("Ogre", wild=True, **HARMLESS)
    matchup = matchup_of(top.table, 1)
    assert (matchup.room_for("Rat"), matchup.room_for("Ogre")) == (MOST_FIGURES - 2, 34)
    assert len(matchup.with_counts({"Ogre": 34}).foes["Ogre"]) == 34


def test_the_charts_endings_add_up_to_100():
    result = forecast(duel(VETERAN, RECRUIT, "swade"), 1)
    for wins in range(4, 397):
        shown = endings(result._replace(party_wins=wins / 400, stalemates=0))
        assert sum(int(each.rstrip("%")) for each in shown.values()) == 100


def test_fights_among_the_starters_come_to_an_end():
    assert {bestiary.outcome(seed) for seed in range(6)} <= {"won", "lost"}


@pytest.mark.parametrize("edition", ["swade", "explorer"])
def test_those_on_hold_come_off_it_and_ambushers_too(edition):
    def table():
        top, nimble = Tabletop(edition), "agility d6, athletics d6, notice d6, spirit d6"
        top.add("Ana", f"fighting d4-20, {nimble}", parry=2, toughness=4, side=PARTY)
        top.add("Orc", f"{DEADLY['traits']}, {nimble}", weapon=DEADLY["weapon"], parry=90)
        top.mid_fight(Ana="AS", Orc="2C")
        return top

    held, ambushed = table(), table()
    held.table.hand(held["Orc"]).holding = True
    ambushed.table.fight = Fight(hands=[Hand(each.card_group) for each in held.table.figures])
    ambushed.do(Surprise(), dice="1")
    for top in (held, ambushed):
        result = forecast(matchup_of(top.table, 9), 3)
        assert (result.party_loses, result.rounds) == (1, 1)


def test_the_longest_answer_leaves_room_for_its_footnote():
    names = [f"{'_' * 58}{n}" for n in range(36)]
    result = forecast(duel(VETERAN, RECRUIT, "swade", Tactic.SHARP), 1)._replace(
        foes=dict.fromkeys(names, 2),
        uncounted={name: ["Stench"] for name in names},
        stalemates=0.01,
    )
    scores = dict.fromkeys((10, 11, 12), Score(0.5, 12))
    found = show_found(names[0], 11, scores, 99, settled=False)
    assert len(found + show_forecast(result, "x" * 70)) < 2000 - 250


def test_a_battle_of_units_with_no_party_is_told_for_the_side_that_is_not_the_foes():
    top = Tabletop("explorer")
    top.do(AddUnit(Recruit("Redcoats", 2)))
    top.do(AddUnit(Recruit("Militia", 12, side="rebels")))
    result = forecast(matchup_of(top.table, 9), 3)
    assert (result.foes, result.party_wins) == ({"Redcoat": 2}, 1)
    assert "the party is the side called rebels" in show_forecast(result)
    assert {each.side for each in top.table.figures} == {FOES, "rebels"}
