"""How many requests each channel can spare for taking spent buttons away."""

import math

from bot.client.latest import Latest

PER_INTERACTION = 2.45
AT_FIRST = 2.0
"""Together they keep a fight of fifty interactions or more within 2.5 requests for each."""
MOST = 4.0
"""That can be saved up, or owed."""
REMEMBERED = 2000


class Allowance:
    """Each command, press or pick earns some requests. Its answer and the tracker come first."""

    def __init__(self) -> None:
        self._left = Latest[int, float](REMEMBERED)

    def earn(self, channel: int, *, answered_in: int) -> None:
        self._add(channel, PER_INTERACTION - answered_in)

    def spend(self, channel: int, requests: int = 1) -> None:
        self._add(channel, -requests)

    def spare(self, channel: int) -> int:
        return max(math.floor(self._left.get(channel, AT_FIRST)), 0)

    def _add(self, channel: int, requests: float) -> None:
        left = self._left.get(channel, AT_FIRST) + requests
        self._left[channel] = min(max(left, -MOST), MOST)
