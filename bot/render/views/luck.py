"""A person's dice beside fair ones, in words that claim no more than the numbers do."""

from collections.abc import Sequence

from bot.dice.luck import ENOUGH_THROWS, Tally, share_below
from bot.render.markup import counted

_ORDINARY = 0.1
_UNUSUAL = 0.01
_RAREST_TOLD = 1000
"""Further out than one in this many, the bell curve is only a rough guide."""


def luck_lines(whose: str, tallies: Sequence[Tally]) -> list[str]:
    throws = counted(sum(tally.throws for tally in tallies), "throw")
    return [f"**{whose}**: {throws}", *map(_die, tallies), _verdict(share_below(tallies))]


def _die(tally: Tally) -> str:
    average = f"average {tally.total / tally.throws:.2f} (fair: {tally.fair_mean:g})"
    extremes = f"{counted(tally.tops, 'top face')}, {counted(tally.ones, 'one')}"
    expected = f"{tally.throws / tally.sides:.1f}".removesuffix(".0")
    return f"d{tally.sides} × {tally.throws}: {average} · {extremes} (fair: {expected} of each)"


def _verdict(below: float | None) -> str:
    if below is None:
        return f"Too few to tell luck from anything else. Ask again after {ENOUGH_THROWS} throws."
    tail = min(below, 1 - below)
    if tail >= _ORDINARY:
        lower = round(100 * below)
        return (
            f"**Ordinary luck.** Of 100 players with fair dice, about {lower} would have rolled "
            f"lower and {100 - lower} higher."
        )

    luck, way = ("lucky", "high") if below > 0.5 else ("unlucky", "low")
    share = f"about 1 in {round(1 / tail)}" if tail * _RAREST_TOLD > 1 else "fewer than 1 in 1,000"
    heading = luck.title() if tail >= _UNUSUAL else f"Very {luck}"
    return (
        f"**{heading} so far.** Of players with fair dice, {share} would have rolled this {way}. "
        "Fair dice owe nothing: the next roll has the usual odds."
    )
