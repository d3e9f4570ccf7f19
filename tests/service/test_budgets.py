"""The work of one command is counted, and bounded."""

import pytest

from bot.rules.apply import apply
from bot.rules.basics.chance import Fair
from bot.rules.basics.plan_odds import damage_chances
from bot.rules.basics.refusal import Refusal
from bot.rules.basics.roll_plans import DamagePlan
from bot.rules.engine import leadership
from bot.rules.engine.view import REFEREE, View
from bot.rules.field.paths import Effort, TooMuchGround, Walker, explore
from bot.rules.field.squares import block_at
from bot.rules.field.terrain import walls
from bot.rules.map_moves.advancing import Advance
from bot.rules.map_moves.go import Go
from bot.rules.recovery import natural_healing, passing_time
from bot.rules.state.field import Field, Layout, Square
from bot.rules.tactics import knowledge
from bot.rules.tactics.brief import Brief
from bot.rules.tactics.turn import next_moves

CLIMB = "/gm altitude 12000 hours:240"


async def allies(game, count, vigor="d8"):
    await game(f"""
        /fight start edition:swade
        /gm settings high_altitude:true
        /fight add Ally count:{count} side:party traits:"vigor {vigor}" parry:5 toughness:6
        /fight end
    """)


@pytest.mark.parametrize("line", [CLIMB, "/gm time days:90 fed:false", "/gm time days:90"])
async def test_a_party_is_never_cut_short(game, line):
    await allies(game, 8)
    assert "clock stops" not in await game(line)


async def test_an_armys_climb_stops_early_says_so_and_can_go_on(game):
    await allies(game, 399, "d12+9")
    for _ in range(2):
        await game(CLIMB)
        # 399 rolls at a stop allow one stop, four hours: 236 hours are left.
        assert "in minutes: 14160" in "".join(each.text for each in game.reply.messages)


async def test_a_figure_with_nothing_due_is_asked_once(game, monkeypatch):
    await allies(game, 50)
    asked = []

    def spy(play, figure, stretch):
        asked.append(figure.name)
        return natural_healing.dying(play, figure, stretch)

    monkeypatch.setattr(passing_time, "SLOW_RULES", (*passing_time.SLOW_RULES, spy))
    await game(f'{CLIMB} who:"Ally 1"')
    assert asked.count("Ally 1") > 60
    assert asked.count("Ally 2") == 1


@pytest.mark.parametrize(
    ("options", "limit"),
    [
        ('"Foe 1-30" who:Orc edge:sweep', "120 blows"),
        ('"Foe 1-30" who:Orc weapon:50d100', "500 damage dice"),
        ('"Foe 1" who:"Orc 1" weapon:50d999 preview:true', "5,000 faces"),
    ],
)
async def test_too_much_is_refused_before_the_first_die(game, options, limit):
    await game("""
        /fight start edition:swade
        /fight add Orc count:30 traits:"fighting d8, strength d8" edges:Sweep weapon:Str+d6
        /fight add Foe count:30 side:party parry:5 toughness:6
    """)
    game.terminal.chance.face = None
    assert limit in await game.refused(f"/attack {options}")


async def test_no_move_throws_dice_without_end(game, monkeypatch):
    monkeypatch.setattr("bot.rules.damage.resolve.MAX_DICE", 10_000)
    await allies(game, 100)
    assert "5,000 dice" in await game.refused('/damage "Ally 1-100" 50d2')


@pytest.mark.parametrize(
    "line", ['/damage {} "1 wound"', "/damage {} 2d6", "/gm hazard poison who:{}"]
)
async def test_an_army_is_harmed_in_parts(game, monkeypatch, line):
    await allies(game, 101)
    with monkeypatch.context() as patch:
        patch.setattr(game.terminal.chance, "face", None)
        assert "limited to harming 100" in await game.refused(line.format('"Ally 1-101"'))
    await game(line.format('"Ally 1-100"'))


async def test_an_army_forages_only_for_so_many(game, monkeypatch):
    await allies(game, 105)
    with monkeypatch.context() as patch:
        patch.setattr(game.terminal.chance, "face", None)
        assert "rations:5" in await game.refused("/gm forage rations:4")
    await game("/gm forage rations:5")


async def test_an_army_goes_without_food_and_water_one_at_a_time(game):
    await allies(game, 101)
    assert "limited to 100 at once" in await game.refused("/gm time days:1 fed:false")
    await game('/fight remove "Ally 101"\n/gm time days:1 fed:false')


def test_the_odds_of_huge_damage_are_exact():
    chances = damage_chances(DamagePlan((100,) * 50))
    assert sum(chances.values()) == pytest.approx(1, abs=1e-5)
    # An acing die's mean is that of a plain one, times sides / (sides - 1).
    mean = sum(total * chance for total, chance in chances.items())
    assert mean == pytest.approx(50 * 50.5 * 100 / 99, rel=1e-5)


async def test_a_units_fire_is_checked_before_its_first_die(game):
    await game("/fight start\n/fight add Wall toughness:99")
    await game('/unit add Guns count:50 traits:"shooting d6" weapon:"Gun (12/24/48, 50d6)"')
    await game(".dice 5")
    assert "2,500 damage dice" in await game.refused("/unit fire Guns Wall")
    assert "5" in await game("/roll d100")


async def test_a_table_holds_only_so_many_typed_effects(game, monkeypatch):
    monkeypatch.setattr("bot.rules.damage.manual_conditions.MAX_TABLE_EFFECTS", 5)
    await allies(game, 3)
    await game("/effect Blessed who:Ally mod:1")
    assert "5 effects in all, and this one has 3" in await game.refused("/effect Keen who:Ally")
    await game('/effect Keen who:"Ally 1-2"\n/effect Blessed who:Ally mod:2')


async def test_searching_a_map_counts_as_work(game):
    await game("""/fight start edition:swade
        /fight add Ana wild:true side:party
        /map new 40x40
        /map place Ana A1""")
    table, stamp = await game.terminal.service.table(game.terminal.caller)
    near, far = (apply(table, Go(to, "Ana"), REFEREE, Fair(1), stamp).work for to in ("A2", "A31"))
    assert far - near >= 29


def test_equal_layouts_are_compared_once_and_then_found_by_identity():
    compared = []

    class Counted(float):
        __hash__ = float.__hash__

        def __eq__(self, other):
            compared.append(self)
            return float(self) == float(other)

    one, other = (Field(Layout(9, 9, (((Counted(1.25), 1), (7, 7)),))) for _ in range(2))
    assert all(walls(each) is walls(one) for each in [one, other] * 5)
    assert len(compared) <= 2


async def test_on_a_crowded_map_the_bot_moves_few_at_a_time(game):
    await game("""/fight start edition:swade
        /fight add "Orc (starter)" count:30
        /fight add Ally count:370 side:party parry:5 toughness:6
        /map new 100x100 apart:1
        .cards AS 2C
        /fight deal""")
    table, _ = await game.terminal.service.table(game.terminal.caller)
    _, move = next(next_moves(View(table, REFEREE), Brief()))
    assert len(move.who) == 2000 // 400


async def orcs_are_up(game, count, field):
    await game(f"""/fight start edition:swade
        /fight add "Orc (starter)" count:{count}
        /fight add Ally side:party parry:5 toughness:6
        /map new {field}
        .cards AS 2C
        /fight deal""")


async def test_the_bot_searches_no_more_once_a_search_has_run_out(game, monkeypatch):
    await orcs_are_up(game, 3, "30x30 apart:4")
    searches = []

    def run_out(*given):
        searches.append(given)
        raise TooMuchGround

    monkeypatch.setattr(Advance, "approaches", run_out)
    monkeypatch.setattr("bot.rules.tactics.turn.MAX_ATTACKERS", 1)
    await game("/fight play")
    assert len(searches) == 1


async def test_the_bot_does_not_go_on_to_weigh_every_band_of_a_crowd(game, monkeypatch):
    await orcs_are_up(game, 300, "60x60 apart:30")
    weighed = []

    def run_out(*given):
        raise TooMuchGround

    def known_foes(view, figure):
        weighed.append(figure)
        return knowledge.known_foes(view, figure)

    monkeypatch.setattr(Advance, "approaches", run_out)
    monkeypatch.setattr("bot.rules.tactics.turn.known_foes", known_foes)
    await game("/fight play")
    assert 1 <= len(weighed) <= 5


async def test_thirty_who_must_go_round_a_wall_all_set_off(game):
    await game("""/fight start edition:swade
        /map new 40x16
        /map mark wall T1:T14
        /fight add Ally side:party count:5 parry:5 toughness:6 at:Z3
        /fight add "Orc (starter)" count:30 at:M4
        .cards 2C AS
        /fight deal""")
    told = await game("/fight play")
    assert "finds nothing" not in told
    assert "Orc 1-30 move" in told


async def test_a_crowd_s_turn_comes_to_an_end_however_often_it_is_paused(game):
    await orcs_are_up(game, 100, "60x60 apart:30")
    for _ in range(20):
        if "Up now: Ally" in await game("/fight play"):
            return
    pytest.fail("The Orcs' turn has not ended.")


async def test_a_table_holds_only_so_many_coloured_bennies(game):
    await game("/gm settings rule:coloured_bennies value:on\n/fight add Orc count:20")
    before = await game.state()
    assert "1,500 coloured" in await game.refused('/benny give "Orc 1-20" count:76')
    assert await game.state() == before
    await game('/benny give "Orc 1-20" count:70')


async def test_one_action_is_for_a_hundred_figures_at_most(game):
    await game("/fight start edition:swade\n/fight add Orc count:101")
    assert "101 figures" in await game.refused('/action mount who:"Orc 1-101"')
    await game('/action mount who:"Orc 1-100"')


def test_a_hopeless_search_leaves_most_of_the_effort_for_the_next():
    field, effort = Field(Layout(100, 100)), Effort(2000)
    for _ in range(6):
        left = effort.left
        list(explore(field, Square(0, 0), Walker(), effort, goal=block_at(Square(1, 0))))
        assert left * 0.7 < effort.left < left


@pytest.mark.parametrize(("budget", "replays"), [(10_000, 3), (0, 1)])
async def test_a_late_declaration_gives_up_on_costly_replays(game, monkeypatch, budget, replays):
    tried = []

    def failing(*given):
        tried.append(given)
        raise Refusal("It is in the way.")

    monkeypatch.setattr("bot.service.mending.late_actions.preceded", failing)
    monkeypatch.setattr("bot.service.mending.late_actions._MOST_WASTED", budget)
    await game("""/fight start edition:swade
        /fight add Ana wild:true traits:"fighting d8, strength d8" weapon:Str+d6
        /fight add Golem parry:5 toughness:200
        .cards AS 2C
        /fight deal""")
    await game("/attack Golem who:Ana\n" * 3 + "/action declare who:Ana actions:3")
    assert len(tried) == replays


async def test_a_crowd_of_leaders_is_not_searched_whole_for_each_roll(game, monkeypatch):
    await game("""
        /fight start edition:swade
        /fight add Ally count:100 side:party toughness:6 edges:"Command, Hold the Line!"
        /map new 40x40
    """)
    asked, leads = [], leadership.leads
    monkeypatch.setattr(leadership, "leads", lambda *given: asked.append(given) or leads(*given))
    # Each has a neighbour who holds the line, so a 6 falls short of a Toughness of 7.
    assert "Shaken" not in await game('/damage "Ally 1-100" 6')
    assert 100 <= len(asked) < 100 * 100 / 2


async def test_a_unit_too_large_for_a_map_is_refused_whichever_comes_first(game):
    await game("/fight start\n/unit add Reds 41")
    assert "at most 40 figures, and Reds has 41" in await game.refused("/map new")
    await game("/unit remove Reds\n/map new\n/unit add Reds 40")
    assert "Blues has 41" in await game.refused("/unit add Blues 41")
