"""Seeded play on a cluttered field, in which nobody may end up where nobody can be."""

import random

import pytest

from bot.render.audience import Audience
from bot.render.story import story
from bot.rules.actions.take_action import TakeAction
from bot.rules.apply import apply
from bot.rules.attack.attack import Attack
from bot.rules.basics.refusal import Refusal
from bot.rules.engine.view import View
from bot.rules.field.squares import base, span
from bot.rules.field.steps import steps_on
from bot.rules.map_moves.go import Go
from bot.rules.movement.mapping import MarkMap, PlaceFigures
from bot.rules.movement.placing import carrier_on_map
from bot.rules.movement.running import ChangeGait, Gait
from bot.rules.options.outings import closings, outings
from bot.rules.state.field import Block, Ground, Square
from bot.rules.state.figure import PARTY
from bot.rules.state.turn import Action
from bot.rules.turns.initiative import EndTurn
from tests.rules.field.ground import field_of, fight_on
from tests.rules.tabletop import ANA, GM


class Dice(random.Random):
    def face(self, sides):
        return self.randint(1, sides)

    def card(self, left):
        return self.choice(left)


def cluttered(seed):
    walls = [(6, -2), (6, 4.6)], [(6, 5.4), (6.5, 9)]
    field = field_of(
        *walls, doors=[((6, 4.6), (6, 5.4))], size=(12, 9), fog=seed % 4 > 1, cover="I4:I5"
    )
    return fight_on(
        field,
        ("explorer", "swade")[seed % 2],
        ana_edges="First Strike, Extraction",
        Horse=("C6", {"side": PARTY, "size": 4 * (seed % 3 == 0)}),
        Ogre=("J2", {"size": 4, "wild": True}),
        Bat=("D2", {"abilities": ["Flight: Pace 8."], "edges": "First Strike"}),
        Lurker=("E6", {"hidden": True}),
        **{"Orc 1": "E4", "Orc 2": "E5"},
    ).table


def anything(dice, table, offers):
    one, other = dice.choice(table.figures), dice.choice(table.figures)
    who = dice.choice([one.name, one.name, "Ana", "Orcs"])
    square = Square(dice.randrange(12), dice.randrange(9))
    gait, aloft = dice.choice([None, None, Gait.RUN]), dice.choice([None, None, True, False])
    view = View(table, GM)
    makers = [
        lambda: [Go(square.name, who, gait, aloft, partly=True)],
        lambda: [Go(dice.choice([other.name, "away", "cover"]), who, gait)],
        lambda: [each.move for each in outings(view, table.field, [one])],
        lambda: [each.move for each in closings(view, Attack(other.name, who))],
        lambda: [offer.move for offer in offers],
        lambda: [offer.move for offer in offers],
        lambda: [
            EndTurn(),
            ChangeGait(dice.choice(list(Gait)), who),
            PlaceFigures(who, square.name),
        ],
        lambda: [
            TakeAction(Action.PUSH, who, other.name),
            TakeAction(Action.MOUNT, "Ana", "Horse"),
            TakeAction(Action.DISMOUNT, "Ana"),
            MarkMap(dice.choice(list(Ground)), Block(square, square).name),
        ],
    ]
    return dice.choice(dice.choice(makers)() or [EndTurn()])


@pytest.mark.parametrize("seed", range(4))
def test_figures_keep_to_squares_of_their_own_and_the_hidden_go_unnamed(seed):
    dice, table, offers, made = Dice(seed), cluttered(seed), [], 0
    for stamp in range(1, 60):
        move = anything(dice, table, offers)
        try:
            play = apply(table, move, dice.choice([GM, GM, GM, ANA]), dice, stamp)
        except Refusal:
            continue
        table, offers, made = play.table, play.offers, made + 1
        if table.fight is None:
            break
        hidden = [each.name for each in table.figures if each.hidden]
        told = "\n".join(story(play.events, Audience()))
        assert not any(name in told for name in hidden), told

        held = {id for halt in table.fight.halts for id in halt.figures}
        afoot = [each for each in table.present if each.standing and not carrier_on_map(play, each)]
        assert all(steps_on(table.field).fits(each.at, span(each)) for each in afoot), move
        squares = [s for each in afoot if each.id not in held for s in base(each).squares]
        assert len(squares) == len(set(squares)), move
    assert made > 10
