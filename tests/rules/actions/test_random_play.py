import random

import pytest

from bot.render.audience import Audience
from bot.render.events.party_roll import poll_lines
from bot.render.story import story
from bot.rules.actions.catalogue import ACTIONS, RULES
from bot.rules.actions.party_roll import AnswerPoll, AskParty, ClosePoll
from bot.rules.actions.take_action import TakeAction
from bot.rules.actions.trait_roll import RollTrait
from bot.rules.apply import apply
from bot.rules.basics.chance import Fair
from bot.rules.basics.refusal import Refusal
from bot.rules.content.conditions import Condition
from bot.rules.damage.answer_wait import AnswerWait
from bot.rules.damage.shaken import Unshake
from bot.rules.state.effect import Tie
from bot.rules.state.figure import PARTY
from bot.rules.state.poll import Fear
from bot.rules.status.links import linked_to, ties_to
from bot.rules.turns.initiative import EndTurn
from tests.rules.actions.scenes import EDITIONS
from tests.rules.tabletop import ANA, GM, Tabletop

NAMES = ("Ana", "Horse", "Orc 1", "Orc 2", "Orcs", "Djinn")
TRAITS = (None, None, "taunt", "athletics", "strength", "agility")


def crowd(edition):
    top = Tabletop(edition)
    top.hero("Ana", "athletics d10, fighting d10", edges="Tactician, Berserk", bennies=3)
    top.add("Horse", side=PARTY)
    top.add("Orc 2", card_group=top.add("Orc 1").card_group)
    top.add("Djinn", "strength d10", "Push, Whirlwind", wild=True)
    top.add("Lurker", hidden=True)
    top.mid_fight(Ana="KS", Horse="QS", Djinn="JS")
    return top.table


def any_move(pick, table):
    poll, waiting = table.poll, [figure for figure in table.figures if figure.waiting]
    action = pick(ACTIONS)
    values = {"target": pick(NAMES), "trait": pick(TRAITS), "actions": pick((1, 2)), "gallons": 2}
    takes = next(rule.options for rule in RULES if rule.action is action)
    deed = TakeAction(action, pick(NAMES), **{k: v for k, v in values.items() if k in takes})
    return pick(
        [
            *[deed] * 8,
            EndTurn(),
            EndTurn(),
            Unshake(pick(NAMES)),
            RollTrait("notice", pick(NAMES), against=pick((None, "Lurker", *NAMES))),
            AskParty(fear=pick(list(Fear)), mod=-2, who=f"{pick(NAMES)}, Lurker"),
            *([AnswerPoll(poll.id), ClosePoll(poll.id)] if poll else []),
            *(AnswerWait(figure.name, False, figure.waiting.asked) for figure in waiting),
        ]
    )


@pytest.mark.parametrize("edition", EDITIONS)
@pytest.mark.parametrize("seed", range(4))
def test_any_run_of_actions_can_be_told_keeps_secrets_and_leaves_holds_true(edition, seed):
    pick, dice, table, made = random.Random(seed).choice, Fair(seed), crowd(edition), 0
    for stamp in range(1, 250):
        try:
            play = apply(table, any_move(pick, table), pick((GM, GM, GM, ANA)), dice, stamp)
        except Refusal:
            continue
        table, made = play.table, made + 1
        assert story(play.events, Audience(gm=True))
        assert "Lurker" not in str(story(play.events, Audience()) + poll_lines(table, Audience()))
        for figure in table.figures:
            held = linked_to(play, figure, Tie.HELD_BY)
            holds = {e.id for foe in held for e in foe.effects if ties_to(e, figure, Tie.HELD_BY)}
            assert figure.has(Condition.GRAPPLING) == (Condition.BOUND in holds)
            assert figure.has(Condition.WHIRLING) == (Condition.WHIRLWIND in holds)
    assert made > 50
