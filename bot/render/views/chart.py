"""Odds as a picture, with type large enough to read on a phone."""

from __future__ import annotations

from io import BytesIO
from math import ceil
from typing import TYPE_CHECKING

from bot.dice.odds.outlook import Odds, Outlook
from bot.render.markup import number, percent
from bot.render.palette import FAINT, PAPER, TEXT
from bot.render.typeface import fitted, font
from bot.render.views.chart_style import (
    BLUE,
    GREEN,
    GREY,
    GRID,
    MARGIN,
    RED,
    WIDTH,
    YELLOW,
)
from bot.render.views.odds import (
    Column,
    columns,
    mean,
    notes,
    setting,
    verdict_name,
    verdicts,
)

if TYPE_CHECKING:
    from PIL.ImageDraw import ImageDraw
    from PIL.ImageFont import FreeTypeFont

_AXIS = 92
_MOST_PANELS = 4
_MOST_BARS = 40
_HEADING, _FIGURES, _TICKS, _NOTE = 76, 96, 60, 44

_COLOURS = {-1: RED, 0: GREY, 1: BLUE, 2: GREEN, 3: YELLOW}
"""By successes, from a critical failure up."""
_BEST = max(_COLOURS)


def chart(odds: Odds) -> bytes:
    """A PNG with a panel for each of the first few totals."""
    # Imported here so that the bot starts, and plain rolls run, without loading Pillow.
    from PIL import Image, ImageDraw

    shown = odds.outlooks[:_MOST_PANELS]
    footnotes = notes(odds, len(shown))
    plot = 340 if len(shown) == 1 else 170
    heights = [_HEADING + _FIGURES * bool(outlook.judged) + plot + _TICKS for outlook in shown]
    image = Image.new("RGB", (WIDTH, sum(heights) + _NOTE * len(footnotes) + MARGIN), PAPER)

    pen = _Pen(ImageDraw.Draw(image), font(38), font(26))
    top = MARGIN - 8
    for outlook, height in zip(shown, heights, strict=True):
        pen.heading(outlook, top)
        if outlook.judged:
            pen.figures(outlook, top + _HEADING - 10)
        pen.plot(columns(outlook, _MOST_BARS), top + height - _TICKS, plot - 24)
        top += height
    for index, note in enumerate(footnotes):
        pen.note(note, top + index * _NOTE)

    picture = BytesIO()
    image.save(picture, "PNG")
    return picture.getvalue()


class _Pen:
    def __init__(self, draw: ImageDraw, large: FreeTypeFont, small: FreeTypeFont) -> None:
        self._draw = draw
        self._large = large
        self._small = small

    def heading(self, outlook: Outlook, top: int) -> None:
        average = f"mean {mean(outlook)}"
        self._draw.text((WIDTH - MARGIN, top), average, FAINT, self._large, anchor="ra")
        room = WIDTH - 3 * MARGIN - self._large.getlength(average)
        title = fitted(outlook.name[:60] + setting(outlook), self._large, room)
        self._draw.text((MARGIN, top), title, TEXT, self._large)

    def figures(self, outlook: Outlook, top: int) -> None:
        """Draw the legend: the chance of each verdict or better, in the colour of its bars."""
        levels = {verdict_name(outlook.judged, level): level for level in _COLOURS}
        chances = [(name, chance) for name, chance in verdicts(outlook) if name in levels]
        for index, (name, chance) in enumerate(chances):
            left = MARGIN + index * (WIDTH - 2 * MARGIN) // 4 * 0.98
            colour = _COLOURS[levels[name]]
            self._draw.text((left, top), percent(chance, 1), colour, self._large)
            self._draw.text((left, top + 46), name, FAINT, self._small)

    def plot(self, bars: list[Column], floor: int, height: int) -> None:
        left, right = MARGIN + _AXIS, WIDTH - MARGIN
        tallest = max(bar.chance for bar in bars)
        step = _round_step(tallest * 100 / (3 if height > 200 else 2))
        lines = ceil(tallest * 100 / step - 1e-9)
        scale = height / (lines * step / 100)
        for line in range(lines + 1):
            y = floor - line * height / lines
            self._draw.line((left, y, right, y), GRID, 2)
            self._draw.text((left - 12, y), f"{line * step:g}%", FAINT, self._small, anchor="rm")

        slot = min((right - left) / len(bars), 120)
        widest = max(self._small.getlength(number(bar.low)) for bar in bars)
        every = ceil((widest + 20) / slot)
        for index, bar in enumerate(bars):
            x = left + index * slot
            self._bar(bar, x + slot * 0.08, x + slot * 0.92, floor, scale)
            labelled = (bar.low if bar.low == bar.high else index) % every == 0
            middle = x + slot / 2
            if labelled and widest / 2 < middle < WIDTH - widest / 2:
                label = number(bar.low)
                self._draw.text((middle, floor + 10), label, TEXT, self._small, anchor="ma")

    def _bar(self, bar: Column, left: float, right: float, floor: float, scale: float) -> None:
        for successes, chance in sorted(bar.by_successes.items()):
            top = floor - chance * scale
            if floor - top > 0.2:
                self._draw.rectangle((left, top, right, floor), _COLOURS[min(successes, _BEST)])
            floor = top

    def note(self, text: str, top: int) -> None:
        self._draw.text((MARGIN, top), text, FAINT, self._small)


def _round_step(least: float) -> float:
    return next(step for step in (0.5, 1, 2, 2.5, 5, 10, 20, 25, 50, 100) if step >= least - 1e-9)
