from itertools import islice
from math import exp
from random import Random

import pytest

from bot.forecast.fairness import Score, nearest, next_trial
from bot.render.views.forecast import show_found


def search(wins, start, most=99):
    """Return the scores of a whole search, where `wins` gives the share of so many fights."""
    scores = {}
    while trial := next_trial(scores, start, most, 400):
        assert 1 <= trial.foes <= most
        assert scores.get(trial.foes, Score()).fights < trial.fights <= 400
        scores[trial.foes] = Score(wins(*trial), trial.fights)
    return scores


def odds(count, even):
    """About 15 points for each foe near an even fight."""
    return 1 / (1 + exp(min(0.6 * (count - even), 50)))


@pytest.mark.parametrize(
    ("start", "even", "most", "fair"),
    [(2, 11.2, 99, 11), (40, 5.8, 99, 6), (3, -9, 99, 1), (3, 500, 20, 20), (1, 1, 1, 1)],
)
def test_the_fair_number_is_the_nearest_to_even(start, even, most, fair):
    scores = search(lambda count, fights: odds(count, even), start, most)
    assert nearest(scores) == fair
    assert len(scores) <= 9


def test_a_run_of_luck_in_the_first_fights_does_not_put_it_one_out():
    def found(seed):
        def wins(count, fights):
            draws = iter(Random(seed * 100 + count).random, None)
            return sum(each < odds(count, 7) for each in islice(draws, fights)) / fights

        return nearest(search(wins, 3))

    assert [found(seed) for seed in range(40)] == [7] * 40


@pytest.mark.parametrize(
    ("scores", "settled", "said"),
    [
        ({1: Score(0, 12)}, True, "even Orc ×1 is too many"),
        ({9: Score(1, 12)}, True, "Orc ×9 is the most that can be played"),
        (
            {3: Score(0.55, 400), 4: Score(0.3, 400)},
            True,
            "fight.\n-# The party wins 30% ±4",
        ),
        ({3: Score(0.55, 20)}, False, "Time ran out"),
    ],
)
def test_it_says_how_fair_the_number_is(scores, settled, said):
    assert said in show_found("Orc", nearest(scores), scores, 9, settled=settled)
