import pytest

from bot.rules.actions.take_action import TakeAction
from bot.rules.attack.attack import Attack
from bot.rules.attack.events import AttackFact
from bot.rules.basics.refusal import Refusal
from bot.rules.content.conditions import Condition
from bot.rules.movement.running import ChangeGait, Gait, Ran
from bot.rules.state.effect import Link, Tie
from bot.rules.state.figure import PARTY
from bot.rules.state.turn import Action, Turn
from bot.rules.turns.initiative import Deal, EndTurn
from tests.rules.attack.duel import EDITIONS, PISTOL, SKILLS, Duel

both = pytest.mark.parametrize("edition", EDITIONS)
ALL_OUT, RUN = ChangeGait(Gait.ALL_OUT), ChangeGait(Gait.RUN)
CHARGE_IN = Attack("Orc", edge="charge-in")


@both
def test_a_sweep_is_one_roll_against_every_parry_with_damage_for_each(edition):
    duel = Duel(edition, edges="Sweep")
    duel.foe("Knight", parry=7)
    duel.foe("Squire", parry=2, side=PARTY)
    duel.do(Attack("Orc, Knight, Squire", edge="sweep"), "7 2  1 1")
    assert duel.results == [("Orc", 5, 6, 0), ("Knight", 5, 7, 0), ("Squire", 5, 2, 1)]
    duel.do(Deal(), cards="AS 2C 3C 4C")
    duel.do(Attack("Orc, Squire", edge="sweep"), "8 1 2  1 1  2 2 2")
    assert duel.damage == [2, 6]


def test_an_opening_counts_only_against_the_one_who_gives_it():
    duel = Duel("swade", edges="Sweep", orcs=2)
    duel.mark("Orc 2", "Vulnerable")
    duel.do(Attack("Orc", edge="sweep"), "6 2  1 1")
    assert duel.results == [("Orc 1", 4, 6, 0), ("Orc 2", 6, 6, 1)]


@pytest.mark.parametrize(
    ("edition", "edge", "weapon", "price"),
    [
        ("explorer", "Sweep", "Maul (Str+d8, two hands)", -2),
        ("explorer", "Improved Sweep", "Club (Str+d4)", 0),
        ("swade", "Sweep", "Maul (Str+d8, two hands)", 0),
        ("swade", "Improved Sweep", "Club (Str+d4)", -2),
    ],
)
def test_the_price_of_a_sweep(edition, edge, weapon, price):
    duel = Duel(edition, weapon, edge)
    duel.do(Attack("Orc", edge="sweep"), "2 2")
    assert duel.roll.total == 2 + price


def test_improved_sweep_spares_friends_in_swade():
    duel = Duel("swade", edges="Improved Sweep")
    duel.foe("Squire", side=PARTY)
    duel.do(Attack("Orc, Squire", edge="sweep"), "2 2")
    assert [name for name, *_ in duel.results] == ["Orc"]


@both
@pytest.mark.parametrize("first", ["sweep", "frenzy"])
@pytest.mark.parametrize("second", ["sweep", "frenzy"])
def test_a_round_holds_one_sweep_or_one_frenzy(edition, first, second):
    duel = Duel(edition, edges="Sweep, Frenzy")
    dice = {"sweep": "2 2", "frenzy": "2 2 2"}
    duel.do(Attack("Orc", edge=first), dice[first])
    with pytest.raises(Refusal, match=f"^{second.title()}: (only once|never in) a round"):
        duel.do(Attack("Orc", edge=second))
    duel.do(Deal(), cards="AS 2C")
    duel.do(Attack("Orc", edge=second), dice[second])


@pytest.mark.parametrize(
    ("edition", "edge", "dice", "totals"),
    [
        ("explorer", "Frenzy", "2 5 4", [3, 2]),
        ("explorer", "Improved Frenzy", "2 5 4", [5, 4]),
        ("swade", "Frenzy", "2 5 4", [5, 4]),
        ("swade", "Improved Frenzy", "2 5 3 4", [5, 4, 3]),
    ],
)
def test_frenzy_rolls_more_dice_beside_one_wild_die(edition, edge, dice, totals):
    duel = Duel(edition, edges=edge)
    duel.do(Attack("Orc", edge="frenzy"), dice)
    assert [total for _, total, _, _ in duel.results] == totals


def test_each_hit_of_a_frenzy_is_settled_before_the_next():
    duel = Duel("swade", edges="Improved Frenzy")
    duel.do(Attack("Orc", edge="frenzy"), "7 7 7 2  4 4  4 4")
    assert not duel["Orc"].standing
    assert duel.told(AttackFact.ALREADY_OUT)


@pytest.mark.parametrize("edge", ["sweep", "frenzy", "first-strike", "charge-in"])
def test_an_edge_must_be_had(edge):
    with pytest.raises(Refusal, match="does not have that Edge"):
        Duel().do(Attack("Orc", edge=edge))


@both
def test_first_strike_is_free_once_a_round_and_keeps_the_hold(edition):
    duel = Duel(edition, edges="First Strike")
    duel.table.fight.hands[0].holding = True
    duel["Ana"].turn = Turn(declared=2)
    duel.do(Attack("Orc", edge="first-strike"), "2 2")
    assert duel.mods == {}
    assert duel.table.fight.hands[0].holding
    with pytest.raises(Refusal, match="First Strike: only once a round"):
        duel.do(Attack("Orc", edge="first-strike"))
    duel.do(ALL_OUT, "3")


def test_first_strike_is_not_for_the_shaken():
    duel = Duel(edges="First Strike")
    duel["Ana"].shaken = True
    with pytest.raises(Refusal, match="Shaken"):
        duel.do(Attack("Orc", edge="first-strike"))


def test_improved_first_strike_meets_three_foes_in_swade_and_all_in_explorers():
    duels = {edition: Duel(edition, edges="Improved First Strike") for edition in EDITIONS}
    for duel in [*duels.values()] * 3 + [duels["explorer"]]:
        duel.do(Attack("Orc", edge="first-strike"), "2 2")
    with pytest.raises(Refusal, match="only 3 times a round"):
        duels["swade"].do(Attack("Orc", edge="first-strike"))


def test_running_adds_a_die_that_does_not_ace_and_costs_two_that_turn():
    duel = Duel()
    duel.do(RUN, "6")
    assert duel.told(Ran)[0].inches == 12
    duel.do(Attack("Orc"), "2 2")
    assert duel.mods == {"Running": -2}
    with pytest.raises(Refusal, match="already run"):
        duel.do(RUN)
    duel.do(Deal(), cards="AS 2C")
    assert not duel["Ana"].has(Condition.RUNNING)


def test_the_shaken_may_run_only_in_swade():
    explorer, swade = map(Duel, EDITIONS)
    explorer["Ana"].shaken = swade["Ana"].shaken = True
    swade.do(RUN, "2")
    with pytest.raises(Refusal, match="half Pace"):
        explorer.do(RUN)


@pytest.mark.parametrize("move", [RUN, ALL_OUT])
@pytest.mark.parametrize("condition", ["Prone", "Entangled"])
def test_what_keeps_a_figure_from_running(move, condition):
    duel = Duel("swade")
    duel.mark("Ana", condition)
    with pytest.raises(Refusal, match=f"^{condition}:"):
        duel.do(move)


@pytest.mark.parametrize("what", ["defend", "aim"])
def test_a_turn_spent_standing_ground_has_no_running(what):
    duel = Duel("swade", PISTOL)
    duel.do(TakeAction(Action(what)))
    with pytest.raises(Refusal, match=f"^{what.title()}"):
        duel.do(RUN)


def test_dropping_prone_and_standing():
    duel = Duel()
    duel.do(ChangeGait(Gait.PRONE))
    assert duel.stats("Ana").parry == 4
    duel.do(ChangeGait(Gait.STAND))
    assert duel.stats("Ana").parry == 6
    with pytest.raises(Refusal, match="not prone"):
        duel.do(ChangeGait(Gait.STAND))


@both
def test_an_all_out_move_is_twice_pace_and_leaves_her_open_until_her_next_turn(edition):
    duel = Duel(edition, traits="fighting d12")
    duel.mid_fight(Ana="KS", Orc="QS")
    duel.do(ALL_OUT, "6")
    assert duel.told(Ran)[0].inches == 18
    duel.do(EndTurn())
    assert duel.stats("Ana").parry == 4
    duel.do(Attack("Ana", "Orc", weapon="2d6", situation="short range"), "2")
    assert duel.mods["All-Out Move"] == 1
    duel.do(Deal(), cards="2C AS")
    assert duel.stats("Ana").parry == 4
    duel.do(EndTurn())
    assert duel.stats("Ana").parry == 8


@pytest.mark.parametrize(("fighting", "parry"), [("d4", 2), ("d8", 2), ("d10", 3)])
def test_an_all_out_move_never_takes_parry_below_two(fighting, parry):
    duel = Duel(traits=f"fighting {fighting}")
    duel.do(ALL_OUT, "1")
    assert duel.stats("Ana").parry == parry


def test_an_all_out_move_is_the_whole_turn():
    duel = Duel()
    duel.do(ALL_OUT, "1")
    for move in (Attack("Orc"), RUN, ALL_OUT):
        with pytest.raises(Refusal, match="All-Out Move"):
            duel.do(move)
    duel = Duel(edges="Charge In")
    duel.do(Attack("Orc"), "2 2")
    for move in (ALL_OUT, CHARGE_IN):
        with pytest.raises(Refusal, match="All-Out Move"):
            duel.do(move)


@pytest.mark.parametrize("move", [ALL_OUT, CHARGE_IN])
def test_an_all_out_move_obeys_its_switch(move):
    with pytest.raises(Refusal, match="All-Out Move is switched off"):
        Duel(edges="Charge In", all_out_move=False).do(move)


@both
@pytest.mark.parametrize("moved", [True, False])
def test_charge_in_is_one_attack_at_minus_two_for_four_damage(edition, moved):
    duel = Duel(edition, edges="Charge In")
    if moved:
        duel.do(ALL_OUT, "1")
    duel.do(Attack("Orc", edge="charge-in", situation="running"), "8 1 2  1 1  6 1 2")
    assert (duel.mods, duel.damage) == ({"Charge In": -2}, [6])
    assert not duel["Ana"].has(Condition.PRONE)
    assert duel.stats("Ana").parry == 2
    with pytest.raises(Refusal, match="Charge In: only once"):
        duel.do(CHARGE_IN)


def test_a_charger_who_misses_still_rolls_agility_at_minus_two():
    duel = Duel(edges="Charge In")
    duel.do(CHARGE_IN, "2 2  5 5")
    assert duel["Ana"].has(Condition.PRONE)


@both
@pytest.mark.parametrize("attack", [CHARGE_IN, Attack("Orc", situation="charge")])
def test_a_rider_needs_no_edge_and_does_eight_more_in_all(edition, attack):
    duel = Duel(edition, traits=f"{SKILLS}, riding d6")
    horse = duel.add("Horse", pace=10)
    duel.mark("Ana", "Mounted", link=Link(Tie.RIDING, horse.id))
    duel.do(ALL_OUT, "3")
    assert duel.told(Ran)[0].inches == 23
    duel.do(attack, "6 2 2  1 1  5 5")
    assert (duel.roll.plan.trait, duel.roll.total, duel.damage) == ("riding", 6, [10])
    assert duel["Ana"].has(Condition.PRONE)
    assert not duel["Ana"].has(Condition.MOUNTED)
