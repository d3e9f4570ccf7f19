import pytest

from bot.rules.attack.attack import Attack
from bot.rules.attack.events import Swung
from bot.rules.basics.refusal import Refusal
from bot.rules.basics.roll_plans import Mod
from bot.rules.basics.settings import Style
from bot.rules.figures.leaving import Remove
from bot.rules.figures.start_and_end import BeginFight
from bot.rules.map_moves.advancing import Advance
from bot.rules.queueing import HandedBack, QueueTurn, WithdrawTurn
from bot.rules.turns.initiative import Deal, EndTurn
from tests.rules.field.ground import at, field_of
from tests.rules.tabletop import ANA, BO, Tabletop

MISS, HIT, NO_HARM = "2 2", "5 2", "1 1"


@pytest.fixture(params=["explorer", "swade"])
def top(request):
    """The Orc is up. Ana and Bo come next, and then the Troll."""
    top = Tabletop(request.param, style=Style.POST)
    for user in (ANA, BO):
        top.hero(user.name, "fighting d6", user.user, weapon="Sabre (Str+d6)")
    for name in ("Orc", "Troll"):
        top.add(name, parry=5, toughness=5)
    top.do(BeginFight())
    top.do(Deal(), cards="9S 8S KS 2S")
    top["Ana"].bennies = 2
    return top


def queue(top, user=ANA, *, benny=False, by=None, after=0, foe="Orc", weapon="Sabre"):
    hero = top[user.name].id
    attack = Attack((top[foe].id,), (hero,), weapon)
    top.do(QueueTurn(hero, attack, "Sabre on Orc", benny, after), by=by or user)


def up(top):
    return [figure.name for figure in top.table.up]


def reasons(top):
    return [event.reason for event in top.told(HandedBack)]


@pytest.mark.parametrize(
    ("benny", "dice", "left"),
    [
        (False, MISS, 2),
        (True, f"{HIT} {NO_HARM}", 2),
        (True, f"{MISS} {HIT} {NO_HARM}", 1),
        (True, f"{MISS} {MISS}", 1),
    ],
)
def test_it_is_played_and_ended_with_at_most_the_benny_that_was_allowed(top, benny, dice, left):
    queue(top, benny=benny)
    top.do(EndTurn(), dice)
    assert (up(top), top["Ana"].bennies, top.table.fight.queued) == (["Bo"], left, ())
    assert len(top.play.thrown) == len(dice.split())


def test_a_replay_spends_the_benny_only_once(top):
    queue(top, benny=True)
    top.do(EndTurn(), f"{MISS} {MISS}")
    played = top.table
    top.mend(lambda made: made)
    assert top.table == played


def test_the_second_of_two_is_handed_back_when_the_first_fells_its_target(top):
    queue(top, BO)
    queue(top, ANA)
    top.do(EndTurn(), f"{HIT} 5 5")
    assert (up(top), reasons(top)) == (["Bo"], ["Orc is already out of the fight."])


def test_play_goes_on_to_the_foe_when_all_have_queued(top):
    queue(top, ANA)
    queue(top, BO)
    top.do(EndTurn(), f"{MISS} {MISS}")
    assert up(top) == ["Troll"]


def test_a_hero_who_stays_shaken_gets_the_turn_back(top):
    queue(top)
    top["Ana"].shaken = True
    top.do(EndTurn(), MISS)
    assert (up(top), reasons(top)) == (["Ana", "Bo"], ["Ana is still Shaken."])


def test_a_hero_who_recovers_with_a_raise_goes_on_to_act(top):
    queue(top)
    top["Ana"].shaken = True
    top.do(EndTurn(), f"6 3 2 {MISS}")
    assert (up(top), reasons(top)) == (["Bo"], [])


def test_a_target_that_hid_reads_as_one_that_left(top):
    queue(top)
    before = top.table.copy()
    top.do(Remove("Orc"))
    left, top.table = reasons(top), before
    top["Orc"].hidden = True
    top.do(EndTurn())
    assert reasons(top) == left == ["Its target is no longer in sight."]


def test_one_queued_in_ones_own_turn_waits_for_the_next_round(top):
    top.do(EndTurn())
    queue(top)
    for _ in range(2):
        top.do(EndTurn())
    top.do(EndTurn(), MISS, "AH 3H KH 2H")
    assert (top.table.fight.round, up(top)) == (2, ["Orc"])


def test_only_its_own_player_queues_or_withdraws_it(top):
    with pytest.raises(Refusal, match="not yours"):
        queue(top, by=BO)
    queue(top)
    with pytest.raises(Refusal, match="not yours"):
        top.do(WithdrawTurn("Ana"), by=BO)
    top.do(WithdrawTurn(), by=ANA)
    top.do(EndTurn())
    assert up(top) == ["Ana", "Bo"]


def test_two_actions_are_each_at_minus_two_and_replay_from_the_tape(top):
    queue(top)
    queue(top, after=1, foe="Troll", weapon="Unarmed", benny=True)
    top.do(EndTurn(), f"{MISS} {MISS} {MISS}")
    assert [Mod("Multi-action", -2) in each.roll.plan.mods for each in top.told(Swung)] == [
        True
    ] * 2
    assert (up(top), top["Ana"].bennies, top.table.fight.queued) == (["Bo"], 1, ())
    played = top.table
    top.mend(lambda made: made)
    assert top.table == played


def test_a_second_action_is_handed_back_when_the_first_fells_its_target(top):
    queue(top)
    queue(top, after=1, weapon="Unarmed")
    top.do(EndTurn(), "6 1 2 5 5")
    assert (up(top), reasons(top)) == (["Ana", "Bo"], ["Orc is already out of the fight."])
    assert top["Ana"].turn.has_action_left


def test_nothing_is_declared_if_a_later_action_has_lost_its_target(top):
    queue(top)
    queue(top, after=1, foe="Troll", weapon="Unarmed")
    top.do(Remove("Troll"))
    top.do(EndTurn())
    assert (len(reasons(top)), top["Ana"].turn.declared) == (1, 1)


def test_a_turn_holds_only_the_actions_that_its_edition_allows(top):
    with pytest.raises(Refusal, match="no longer has that turn"):
        queue(top, after=1)
    explorer = top.table.settings.edition.value == "explorer"
    for count in range(1 if explorer else 3):
        queue(top, after=count)
    with pytest.raises(Refusal, match="no action twice" if explorer else "3 actions at most"):
        queue(top, after=count + 1)


@pytest.mark.parametrize(("square", "walks"), [("H2", True), ("J2", False)])
def test_a_move_and_attack_goes_to_where_its_target_now_is_if_pace_allows(top, square, walks):
    top.table.field = field_of()
    top["Ana"].at, top["Orc"].at = at("A2"), at("D2")
    hero = top["Ana"].id
    top.do(QueueTurn(hero, Advance(Attack((top["Orc"].id,)), (hero,)), "Sabre"), by=ANA)
    top["Orc"].at = at(square)
    top.do(EndTurn(), MISS if walks else "")
    if walks:
        assert (top["Ana"].at, len(top.told(Swung)), up(top)) == (at("G2"), 1, ["Bo"])
    else:
        assert (top["Ana"].at, reasons(top)) == (at("A2"), ["Orc is too far away to walk to."])


def test_choosing_the_second_action_again_replaces_it(top):
    queue(top)
    for benny in (False, True):
        queue(top, after=1, weapon="Unarmed", benny=benny)
    assert [action.benny for action in top.table.fight.queued] == [False, True]
