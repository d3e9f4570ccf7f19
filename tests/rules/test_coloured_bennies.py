"""Coloured Bennies: the pot, what each chip buys, and that the colours always match the count."""

import random
import re
from collections import Counter
from contextlib import suppress
from pathlib import Path

import pytest

import bot
from bot.rules.actions.trait_roll import RollTrait
from bot.rules.apply import apply
from bot.rules.attack.attack import Attack
from bot.rules.attack.events import Swung
from bot.rules.basics.chance import Fair
from bot.rules.basics.refusal import Refusal
from bot.rules.damage.answer_wait import AnswerWait
from bot.rules.damage.manual_damage import DealDamage
from bot.rules.damage.shaken import Unshake
from bot.rules.engine.tape import RetakeBy
from bot.rules.figures.benny_awards import ChangePool, GiveBennies, ResetBennies, SpendBenny
from bot.rules.figures.coloured_bennies import AddLegends, ChipsDrawn
from bot.rules.figures.joining import AddFigures, Recruit
from bot.rules.figures.leaving import Remove
from bot.rules.gm.configuring import Configure
from bot.rules.gm.corrections import CorrectFigure
from bot.rules.mending.course import Made
from bot.rules.powers.casting import CastPower
from bot.rules.rolls.pot import chips_of, left_in_pot
from bot.rules.state.chips import Chip, Pot
from bot.rules.turns.initiative import BuyCard, Deal
from bot.service.data.validate.table import check_table
from tests.rules.tabletop import ANA, BO, GM, Tabletop

WHITE, RED, BLUE, LEGEND = Chip
EDITIONS = pytest.mark.parametrize("edition", ["explorer", "swade"])


def holding(*chips, edition="explorer", seed=1, edges="", **settings):
    top = Tabletop(edition, coloured_bennies=True, **settings)
    top.table.pot = Pot(seed)
    traits, gun = "shooting d8, notice d8, spellcasting d8", "Colt (12/24/48, 2d6)"
    top.hero(traits=traits, weapon=gun, edges=edges, bennies=len(chips), chips=chips)
    top.add("Orc", "fighting d6", toughness=20)
    return top


def offered(top):
    return {each.what: each for each in top.play.retakes if each.means is RetakeBy.CHIP}


def play_chip(top, chip, dice, what=None):
    offer = offered(top)[what] if what else next(iter(offered(top).values()))
    assert chip in offer.chips
    top.mend(lambda made: made.with_chip(offer.key, chip), dice)


@EDITIONS
def test_a_red_chip_turns_a_3_into_a_raise_and_the_gm_draws(edition):
    top = holding(WHITE, RED, edition=edition)
    top.do(Attack("Orc", "Ana"), "3 2")
    play_chip(top, RED, "6 1  1 1 1")
    [swung] = (each for each in top.play.events if isinstance(each, Swung))
    assert (swung.roll.total, swung.only.successes) == (10, 2)
    assert (top["Ana"].chips, top.table.pool, len(top.table.pot.pool)) == ((WHITE,), 1, 1)
    assert [each.for_gm for each in top.told(ChipsDrawn)] == [True]


@EDITIONS
def test_a_red_pays_for_a_soak_and_a_blue_makes_it_with_no_draw(edition):
    top = holding(RED, BLUE, edition=edition)
    top.do(DealDamage("Ana", "2 wounds"))
    top.do(AnswerWait("Ana"), "2 1")
    assert top["Ana"].chips == (BLUE,)
    play_chip(top, BLUE, "3")
    assert top.play.rolls[0].total == 5
    assert (len(top["Ana"].wounds), top["Ana"].bennies, top.table.pool) == (1, 0, 0)


def test_a_chip_mends_a_second_soak_and_an_incapacitation_roll_that_wait():
    top = holding(WHITE, WHITE, BLUE)
    top.do(DealDamage("Ana", "1 wound"))
    top.do(AnswerWait("Ana"), "2 1")
    top.do(AnswerWait("Ana"), "3 1")
    play_chip(top, BLUE, "1")
    assert (top["Ana"].wounds, top["Ana"].waiting) == ((), None)

    top = holding(BLUE)
    top.do(DealDamage("Ana", "4 wounds"))
    top.do(AnswerWait("Ana", benny=False), "5 2")
    assert top["Ana"].waiting
    play_chip(top, BLUE, "6 1  1 1")
    assert (top["Ana"].standing, top["Ana"].waiting) == (True, None)


@pytest.mark.parametrize(("again", "total"), [("4 2", 5), ("7 2", 7)])
def test_a_roll_has_one_chip_and_a_later_reroll_has_no_d6(again, total):
    top = holding(WHITE, BLUE, BLUE)
    top.do(RollTrait("notice", "Ana"), "2 2")
    play_chip(top, BLUE, "3")
    assert not offered(top)
    top.spend_benny(again)
    assert (top.play.rolls[0].total, top["Ana"].chips, offered(top)) == (total, (BLUE,), {})


def test_a_chip_goes_on_the_reroll_that_came_before_it():
    top = holding(WHITE, BLUE)
    top.do(RollTrait("notice", "Ana"), "2 2")
    top.spend_benny("3 2")
    play_chip(top, BLUE, "4")
    assert top.play.rolls[0].total == 7


def test_the_d6_cancels_the_mishap_of_a_one():
    top = holding(BLUE)
    top.table.figures[0].sheet = top.add("Mage", "spellcasting d8", power_points=10).sheet
    top.do(CastPower("Armor", None, "Ana"), "1 4")
    assert top["Ana"].shaken
    play_chip(top, BLUE, "2")
    assert not top["Ana"].shaken


def test_a_legend_adds_two_more_and_is_gone():
    top = holding(LEGEND)
    top.do(RollTrait("notice", "Ana"), "2 2")
    play_chip(top, LEGEND, "3")
    assert (top.play.rolls[0].total, top.table.pool) == (2 + 3 + 2, 0)
    assert left_in_pot(top.table) == {WHITE: 20, RED: 10, BLUE: 5}


def test_only_a_legend_rerolls_damage_in_explorers_or_a_final_critical_failure():
    top = holding(WHITE, BLUE, LEGEND)
    top.do(Attack("Orc", "Ana"), "5 2  1 1")
    assert offered(top)["damage"].chips == (LEGEND,)
    play_chip(top, LEGEND, "5 4", "damage")
    assert (top.play.rolls[1].total, top["Ana"].chips) == (9, (WHITE, BLUE))

    top = holding(WHITE, BLUE, LEGEND, edition="swade")
    top.do(RollTrait("notice", "Ana"), "1 1")
    assert offered(top)["Notice"].chips == (LEGEND,)
    play_chip(top, LEGEND, "5 2")
    assert top.play.rolls[0].total == 5


def test_the_gm_draws_nothing_for_his_own_red():
    top = holding()
    top.table.pool, top.table.pot.pool = 1, (RED,)
    top.do(RollTrait("notice", "Orc"), "3")
    play_chip(top, RED, "4")
    assert (top.play.rolls[0].total, top.table.pool) == (3 - 2 + 4, 0)


def test_a_gift_and_a_hard_choice_keep_their_colour():
    top = holding(RED, BLUE, edges="Common Bond", hard_choices=True)
    top.hero("Bo", player=BO.user)
    top.do(GiveBennies("Bo"), by=ANA)
    top.do(SpendBenny("Ana"))
    assert (top["Bo"].chips, top.table.pot.pool) == ((RED,), (BLUE,))


def test_a_new_night_puts_every_chip_back_before_anyone_draws():
    top = holding(LEGEND, white_chips=0, red_chips=0, blue_chips=3)
    top.do(ResetBennies())
    assert Counter(top["Ana"].chips + top.table.pot.pool) == {BLUE: 3, LEGEND: 1}
    top.do(GiveBennies("Ana"))
    assert top["Ana"].chips[0] is WHITE


def test_a_villain_who_leaves_puts_his_legend_back():
    top = holding()
    top.add("Boss", wild=True, bennies=1, chips=(LEGEND,))
    top.do(Remove("Boss"))
    assert top.table.pot.legends == 1


def test_switching_off_and_on_buys_no_new_colours():
    top = holding(WHITE, BLUE, BLUE)
    top.do(Configure({"coloured_bennies": False}))
    top.do(SpendBenny("Ana"))
    top.do(Configure({"coloured_bennies": True}))
    assert top["Ana"].chips == (BLUE, BLUE)


def test_draws_follow_the_pot():
    top, drawn = holding(), Counter()
    for seed in range(700):
        top.table.pot = Pot(seed)
        drawn.update(apply(top.table, GiveBennies("Ana", 2), GM, Fair(1), 1).table.figures[0].chips)
    # Of 1,400 chips, 4 in 7 should be white, 2 red and 1 blue. The margin is three deviations.
    assert all(abs(drawn[c] - due) < 56 for c, due in {WHITE: 800, RED: 400, BLUE: 200}.items())


def any_move(rng, names):
    who, count = rng.choice(names), rng.randint(-2, 3)
    switch = rng.choice(["coloured_bennies", "hard_choices", "dumb_luck"])
    return rng.choice(
        [
            *(SpendBenny(who), SpendBenny(who, rng.choice(list(Chip))), BuyCard(who), Unshake(who)),
            *(GiveBennies(who, count), GiveBennies(who, count, giver="Ana"), ChangePool(count)),
            *(ResetBennies(), AddLegends(), Deal(), CorrectFigure(who, bennies=abs(count))),
            *(AddFigures(Recruit("Boss", wild=True)), Remove("Boss"), DealDamage(who, "1 wound")),
            *(CorrectFigure(who, wounds=0, health="up"), AnswerWait(who), AnswerWait(who, False)),
            *[RollTrait("notice", who)] * 4,
            Configure({switch: rng.random() < 0.7}),
        ]
    )


@pytest.mark.parametrize("seed", range(2))
def test_the_count_and_the_colours_never_disagree(seed, monkeypatch):
    rng, chance = random.Random(seed), Fair(seed)
    top = holding(edition=["explorer", "swade"][seed % 2], edges="Common Bond", jokers_wild=True)
    top.hero("Bo", player=BO.user)
    top.mid_fight()
    table, played = top.table, 0
    for stamp in range(1, 250):
        made = Made(any_move(rng, [each.name for each in table.figures]), GM, stamp, None)
        with suppress(Refusal), monkeypatch.context() as patch:
            if not isinstance(made.move, Configure):
                # The move itself must keep them together, with nothing to square them afterwards.
                patch.setattr("bot.rules.apply.settle_chips", lambda play: None)
            play = apply(table, made.move, GM, chance, stamp)
            for retake in play.retakes[:1]:
                made, chips = made._replace(tape=play.tape), retake.chips
                key = retake.key
                made = made.with_chip(key, rng.choice(chips)) if chips else made.with_benny(key)
                play = apply(table, made.move, GM, chance, stamp, made.tape)
                played += bool(chips)
            table = play.table

        held = [chips_of(table, each) for each in (*table.figures, None)]
        if table.settings.coloured_bennies:
            assert [len(each) for each in held] == [*(f.bennies for f in table.figures), table.pool]
        colours = Counter(chip for each in held for chip in each)
        assert colours[RED] <= 10
        assert colours[BLUE] <= 5
    check_table(table, stamp)
    assert played


def test_only_one_function_writes_a_number_of_bennies():
    writes = re.compile(r"\b(\w+\.bennies|table\.pool)(, [\w.]+)* [-+]?= ")
    sources = Path(bot.__file__).parent.rglob("*.py")
    assert [each.name for each in sources if writes.search(each.read_text())] == ["bennies.py"]
