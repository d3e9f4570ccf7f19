"""Finding the number of one foe against which the party wins half the time."""

from collections.abc import Awaitable, Callable

EVEN = 0.5


async def fair_count(wins: Callable[[int], Awaitable[float]], start: int, most: int) -> int:
    """Return the count from 1 to `most` whose chance is nearest to even.

    It widens from `start` until the party loses, and then halves the gap.
    """
    tried: dict[int, float] = {}
    easy, hard, count = 0, most + 1, min(start, most)
    while hard - easy > 1:
        tried[count] = await wins(count)
        easy, hard = (count, hard) if tried[count] > EVEN else (easy, count)
        count = min(2 * easy, most) if hard > most else (easy + hard) // 2
    return min(tried.keys() & {easy, hard}, key=lambda each: (abs(tried[each] - EVEN), each))
