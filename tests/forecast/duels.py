"""The exact odds of a duel between two Extras, worked out from the rules and not by the bot.

Each round's cards are taken to come from a full deck, which is true of the first and nearly true of
the few that follow.
"""

from collections import Counter
from functools import cache
from itertools import product
from typing import NamedTuple

JOKER = 2 / 54
BOTH_JOKERS = 2 / 54 * 1 / 53


class Duellist(NamedTuple):
    fighting: int
    strength: int
    blade: int
    spirit: int
    parry: int
    toughness: int


@cache
def acing(*dice):
    totals = {0: 1.0}
    for sides in dice:
        before, totals = totals, Counter()
        for (total, chance), aces, face in product(before.items(), range(8), range(1, sides)):
            totals[total + aces * sides + face] += chance / sides ** (aces + 1)
    return totals


def at_least(number, *dice):
    return sum(chance for total, chance in acing(*dice).items() if total >= number)


def blow(attacker, victim, bonus):
    """The chances that one attack equals Toughness without a raise, and that it has a raise."""
    raises = at_least(victim.parry + 4 - bonus, attacker.fighting)
    hits = at_least(victim.parry - bonus, attacker.fighting) - raises
    dice = attacker.strength, attacker.blade
    shakes, fells = (
        hits * at_least(number - bonus, *dice) + raises * at_least(number - bonus, *dice, 6)
        for number in (victim.toughness, victim.toughness + 4)
    )
    return shakes - fells, fells


def turn(states, duellists, up, bonus, acts_on):
    """A state is who is Shaken, or the winner. `acts_on` is the Spirit total that allows a blow."""
    after, me, other = Counter(), duellists[up], 1 - up
    shakes, fells = blow(me, duellists[other], bonus)
    for state, chance in states.items():
        if isinstance(state, int):
            after[state] += chance
            continue
        recovers = acts = 1
        if up in state:
            recovers, acts = (at_least(number - bonus, me.spirit) for number in (4, acts_on))
        clear = state - {up}
        after[state] += chance * (1 - recovers)
        after[clear] += chance * (recovers - acts * (shakes + fells))
        after[up if other in state else clear | {other}] += chance * acts * shakes
        after[up] += chance * acts * fells
    return after


def odds(hero, foe, edition):
    """The chance that the first wins, and the mean number of rounds."""
    acts_on = 4 if edition == "swade" else 8
    one, neither = JOKER - BOTH_JOKERS, 1 - 2 * JOKER + BOTH_JOKERS
    deals = {(0, 0): neither / 2, (2, 0): one, (2, 2): BOTH_JOKERS / 2}
    states, rounds = {frozenset(): 1.0}, 0
    for _ in range(60):
        rounds += sum(chance for state, chance in states.items() if not isinstance(state, int))
        before, states = states, Counter()
        for first, (bonuses, chance) in product((0, 1), deals.items()):
            played = before
            for up, bonus in zip((first, 1 - first), bonuses, strict=True):
                played = turn(played, (hero, foe), up, bonus, acts_on)
            states.update({state: each * chance for state, each in played.items()})
    return states[0], rounds
