import pytest

from bot.rules.actions.take_action import TakeAction
from bot.rules.attack.attack import Attack
from bot.rules.attack.intent import Maneuver
from bot.rules.basics.chance import Fair
from bot.rules.basics.roll_plans import TraitPlan, TraitRoll
from bot.rules.basics.sheet import Die, Power
from bot.rules.content.conditions import Condition
from bot.rules.content.features import AttackEdge
from bot.rules.damage.shaken import Unshake
from bot.rules.engine.view import View, owner
from bot.rules.field.fog import looked_from
from bot.rules.field.paths import Effort
from bot.rules.map_moves.advancing import Advance
from bot.rules.map_moves.routes import Planner
from bot.rules.movement.running import Gait
from bot.rules.powers.casting import CastPower
from bot.rules.sparring import play_turn, sides_left
from bot.rules.state.damage_steps import Blow, Wounding
from bot.rules.state.effect import Tie
from bot.rules.state.fight import Fight, Hand
from bot.rules.state.figure import FOES, PARTY, Load, StandingOrders, Wound
from bot.rules.state.turn import Action
from bot.rules.status.effects import add_effect
from bot.rules.status.links import linked
from bot.rules.tactics.answering import answer, questions
from bot.rules.tactics.arms import weapons
from bot.rules.tactics.brief import Brief, Tactic
from bot.rules.tactics.turn import next_moves
from bot.rules.tactics.unused import unused
from tests.rules.field.ground import at, field_of, fight_on
from tests.rules.tabletop import GM, Tabletop

PLAIN, SHARP = Brief(Tactic.PLAIN), Brief(Tactic.SHARP)
EDITIONS = pytest.mark.parametrize("edition", ["explorer", "swade"])
MAGE = {"powers": (Power("Bolt"), Power("Fly")), "power_points": 10, "arcane_skill": "faith"}


def choice(top, brief):
    return next((move for _, move in next_moves(View(top.table, GM), brief)), None)


def duel(edition="explorer", traits="fighting d8", weapon="Str+d6", **hero):
    top = Tabletop(edition)
    top.hero("Ana", traits, weapon=weapon, **hero)
    top.add("Orc", "fighting d6", weapon="Str+d6", parry=6, toughness=8)
    top.mid_fight()
    return top


def test_plain_makes_a_plain_attack_with_the_best_weapon():
    top = duel(weapon="Knife (Str+d4), Axe (Str+d10)", edges="Frenzy")
    assert choice(top, PLAIN) == Attack((2,), (1,), "Axe")


@pytest.mark.parametrize(("held", "used"), [(None, "Colt"), ("Axe", "Axe")])
def test_with_no_map_a_gun_in_hand_is_not_dropped_for_a_better_blade(held, used):
    arms = "Colt (2d4, Range 12/24/48, Shots 6), Axe (Str+d12)"
    top = duel(traits="fighting d8, shooting d8, strength d12", weapon=arms)
    top["Ana"].wielding = held
    assert choice(top, Brief(under_orders=True)).weapon == used
    assert choice(top, SHARP).weapon == "Axe"


def test_sharp_uses_a_maneuver_and_an_edge():
    move = choice(duel(edges="Improved Frenzy"), SHARP)
    assert (move.maneuver, move.edge) == (Maneuver.WILD, AttackEdge.FRENZY)


@pytest.mark.parametrize(
    ("edition", "die", "gun", "twice"),
    [
        ("swade", "d12", "Shots 6", True),
        ("swade", "d12", "Reload 2", False),
        ("swade", "d4", "Shots 6", False),
        ("explorer", "d12", "Shots 6", False),
    ],
)
def test_sharp_shoots_twice_if_the_rules_the_odds_and_the_gun_allow(edition, die, gun, twice):
    """At −2, a d12 with a Wild Die hits 65% of the time, not 88%; a d4 hits 32%, not 63%."""
    top = duel(edition, f"shooting {die}", f"Gun (Range 9/18/36, 3d8, {gun})")
    assert (choice(top, SHARP) == TakeAction(Action.DECLARE, (1,), actions=2)) == twice


@pytest.mark.parametrize(("edges", "rerolls"), [("", True), ("Tough as Nails", False)])
def test_a_soak_is_rerolled_for_one_wound_only_if_that_would_fell_the_hero(edges, rerolls):
    top = duel("swade", edges=edges, bennies=2, wounds=(Wound(),) * 3)
    failed = TraitRoll(TraitPlan("vigor", Die(6), wild=True), ((2,),), (2,))
    top["Ana"].queue = (Wounding(Blow(), 1, best=failed, asked=1),)
    view = View(top.table, GM)
    [wait] = questions(view)
    assert next(answer(view, wait, SHARP)).benny is rerolls


def test_recovery_comes_first():
    assert choice(duel(shaken=True), PLAIN) == Unshake((1,))


def test_one_who_is_caught_in_a_whirlwind_tries_to_escape():
    top = duel()
    add_effect(top["Ana"], linked(Condition.WHIRLWIND, Tie.HELD_BY, top["Orc"]))
    assert choice(top, PLAIN) == TakeAction(Action.ESCAPE, (top["Ana"].id,))


def test_a_throw_is_weighed_with_the_skill_that_would_be_rolled():
    top = duel("swade", "fighting d4, throwing d12", "Fists (Str), Shuriken (Range 3/6/12, Str+d6)")
    swings = {a.move.weapon: a.swing for a in weapons(View(top.table, GM), top["Ana"], sharp=False)}
    assert (swings["Shuriken"].sides, swings["Shuriken"].to_hit) == (12, 0)


def test_the_last_gun_is_reloaded():
    top = duel(weapon="Musket (Range 10/20/40, 2d8, Reload 2)", loads={"Musket": Load(0, 2)})
    assert choice(top, PLAIN) == TakeAction(Action.RELOAD, (1,))


@pytest.mark.parametrize(("allowed", "kind"), [(True, CastPower), (False, Attack)])
def test_a_hero_under_orders_casts_only_with_leave(allowed, kind):
    top = duel(traits="faith d10", weapon="", orders=StandingOrders(powers=allowed), **MAGE)
    assert type(choice(top, Brief(under_orders=True))) is kind


@pytest.mark.parametrize(("secret", "target"), [(False, "Goblin"), (True, "Orc")])
def test_secret_numbers_and_hidden_foes_have_no_part_in_the_choice(secret, target):
    top = Tabletop(hide_numbers=secret)
    top.hero("Ana", "fighting d8", weapon="Str+d6")
    top.add("Rat", parry=2, toughness=2, hidden=True)
    top.add("Goblin", parry=3, toughness=4)
    top.add("Orc", parry=9, toughness=14, shaken=True)
    top.mid_fight()
    assert choice(top, SHARP).target == (top[target].id,)


@pytest.mark.parametrize(("square", "gait"), [("G5", None), ("S5", Gait.RUN)])
def test_on_a_map_it_closes_in_and_runs_only_if_it_must(square, gait):
    move = choice(fight_on(field_of(), Orc=square), PLAIN)
    assert (type(move), move.gait, move.attack.target) == (Advance, gait, (2,))


def test_on_a_map_it_does_not_walk_past_one_foe_to_get_at_a_weaker():
    top = fight_on(field_of(), Orc="E5", Goblin=("H5", {"shaken": True}))
    assert choice(top, SHARP).attack.target == (top["Orc"].id,)


def test_a_hero_does_not_go_for_a_foe_in_the_fog():
    walled = field_of([(4, 0), (4, 12)], fog=True)
    assert choice(fight_on(walled, Orc="G5"), SHARP) is None


@pytest.mark.parametrize(("lookout", "comes"), [("G9", False), ("C9", True)])
def test_a_foe_in_the_fog_comes_only_once_one_of_its_side_has_seen_a_hero(lookout, comes):
    top = fight_on(field_of([(4, 0), (4, 11)], fog=True), Orc="G5", Goblin=lookout)
    top.table.fight.turn = top["Orc"].card_group
    assert isinstance(choice(top, SHARP), Advance) == comes


@pytest.mark.parametrize(("side", "finds_it"), [(PARTY, False), (FOES, True)])
def test_the_gms_ally_knows_no_way_that_the_party_has_not_seen(side, finds_it):
    field = looked_from(field_of([(4, 0), (4, 11)], fog=True), [at("B5")])
    top = fight_on(field, Squire=("C5", {"side": side}))
    planner = Planner(View(top.table, owner(top["Squire"])), field, top["Squire"], Effort())
    assert (at("K1") in planner.to(at("K1"), aloft=False).squares) == finds_it


def test_what_a_tactic_leaves_unused_is_named():
    top = duel(edges="Frenzy, Two-Fisted, Brawny, Moon Dancer", **MAGE)
    view = View(top.table, GM)
    assert unused(view, top["Ana"], Tactic.SHARP) == ["Two-Fisted", "Moon Dancer", "Fly"]
    assert {"Frenzy", "Bolt"} < set(unused(view, top["Ana"], Tactic.PLAIN))


def winners(table, briefs, seed):
    chance, stamp = Fair(seed), 0
    while len(sides_left(table)) > 1:
        *_, last = play_turn(table, lambda figure: briefs[figure.side], chance, stamp + 1)
        table, stamp = last.table, last.stamp
    assert not any(figure.waiting for figure in table.figures)
    return sides_left(table)


@EDITIONS
def test_sharp_beats_plain_with_the_same_figures(edition):
    """An even match would give 28 wins of 40 less than once in a hundred."""
    top = Tabletop(edition)
    for side in (PARTY, FOES):
        armed = {"traits": "fighting d8", "weapon": "Str+d8", "side": side}
        top.add(f"{side} chief", edges="Improved Frenzy", wild=True, bennies=1, **armed)
        for number in (1, 2):
            top.add(f"{side} {number}", card_group=top[f"{side} chief"].id, **armed)
    top.table.fight = Fight(hands=[Hand(1), Hand(4)])

    wins = 0
    for seed in range(40):
        sharp, plain = (PARTY, FOES) if seed % 2 else (FOES, PARTY)
        wins += winners(top.table, {sharp: SHARP, plain: PLAIN}, seed) == {sharp}
    assert wins >= 28


@pytest.mark.parametrize(("foes", "weapon"), [(1, "Axe"), (2, "Rifle")])
def test_a_wild_attack_must_beat_a_shot_by_more_than_it_risks(foes, weapon):
    top = Tabletop()
    # The wild blow fells 0.74 of an Orc and the shot 0.66, and each foe makes it 0.05 riskier.
    traits = "strength d8, fighting d6, shooting d10"
    top.hero("Ana", traits, weapon="Rifle (15/30/60, 2d8), Axe (Str+d6)")
    for number in range(foes):
        top.add(f"Orc {number + 1}", parry=5, toughness=5)
    top.mid_fight()
    assert choice(top, SHARP).weapon == weapon


@EDITIONS
@pytest.mark.parametrize(("square", "gait"), [("L5", None), ("R5", Gait.RUN)])
def test_a_rider_runs_only_at_a_foe_beyond_the_pace_of_the_mount(edition, square, gait):
    top = fight_on(field_of(), edition, Horse=("C5", {"side": PARTY, "pace": 10}), Orc=square)
    top.do(TakeAction(Action.MOUNT, "Ana", "Horse"))
    assert choice(top, PLAIN).gait is gait
