"""Odds as a picture, with type large enough to read on a phone."""

from __future__ import annotations

from importlib.resources import files
from io import BytesIO
from math import ceil
from typing import TYPE_CHECKING

from bot.dice.odds.outlook import Odds, Outlook
from bot.render.views.odds import (
    Column,
    columns,
    mean,
    notes,
    percent,
    setting,
    verdict_name,
    verdicts,
)
from bot.render.views.rolls import number

if TYPE_CHECKING:
    from PIL.ImageDraw import ImageDraw
    from PIL.ImageFont import FreeTypeFont

_WIDTH = 900
_MARGIN = 32
_AXIS = 92
_MOST_PANELS = 4
_MOST_BARS = 40
_HEADING, _FIGURES, _TICKS, _NOTE = 76, 96, 60, 44

_PAPER, _INK, _FAINT, _GRID = "#1e1f24", "#f2f3f5", "#b5bac1", "#3a3d45"
# By successes, from a critical failure up. They differ in lightness, for the colour-blind.
_COLOURS = {-1: "#f0564f", 0: "#686e7a", 1: "#4c9be8", 2: "#6fdcb8", 3: "#ffe28a"}
_BEST = max(_COLOURS)


def chart(odds: Odds) -> bytes:
    """A PNG with a panel for each of the first few totals."""
    # Imported here so that the bot starts, and plain rolls run, without loading Pillow.
    from PIL import Image, ImageDraw, ImageFont

    shown = odds.outlooks[:_MOST_PANELS]
    footnotes = notes(odds, len(shown))
    plot = 340 if len(shown) == 1 else 170
    heights = [_HEADING + _FIGURES * bool(outlook.judged) + plot + _TICKS for outlook in shown]
    image = Image.new("RGB", (_WIDTH, sum(heights) + _NOTE * len(footnotes) + _MARGIN), _PAPER)

    typeface = files("bot.render").joinpath("fonts/DejaVuSans.ttf").read_bytes()
    large, small = (ImageFont.truetype(BytesIO(typeface), size) for size in (38, 26))
    pen = _Pen(ImageDraw.Draw(image), large, small)
    top = _MARGIN - 8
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
        self._draw.text((_WIDTH - _MARGIN, top), average, _FAINT, self._large, anchor="ra")
        room = _WIDTH - 3 * _MARGIN - self._large.getlength(average)
        title = outlook.name[:60] + setting(outlook)
        while len(title) > 2 and self._large.getlength(title) > room:
            title = title[:-2] + "…"
        self._draw.text((_MARGIN, top), title, _INK, self._large)

    def figures(self, outlook: Outlook, top: int) -> None:
        """Draw the legend: the chance of each verdict or better, in the colour of its bars."""
        levels = {verdict_name(outlook.judged, level): level for level in _COLOURS}
        chances = [(name, chance) for name, chance in verdicts(outlook) if name in levels]
        for index, (name, chance) in enumerate(chances):
            left = _MARGIN + index * (_WIDTH - 2 * _MARGIN) // 4 * 0.98
            colour = _COLOURS[levels[name]]
            self._draw.text((left, top), percent(chance), colour, self._large)
            self._draw.text((left, top + 46), name, _FAINT, self._small)

    def plot(self, bars: list[Column], floor: int, height: int) -> None:
        left, right = _MARGIN + _AXIS, _WIDTH - _MARGIN
        tallest = max(bar.chance for bar in bars)
        step = _round_step(tallest * 100 / (3 if height > 200 else 2))
        lines = ceil(tallest * 100 / step - 1e-9)
        scale = height / (lines * step / 100)
        for line in range(lines + 1):
            y = floor - line * height / lines
            self._draw.line((left, y, right, y), _GRID, 2)
            self._draw.text((left - 12, y), f"{line * step:g}%", _FAINT, self._small, anchor="rm")

        slot = min((right - left) / len(bars), 120)
        widest = max(self._small.getlength(number(bar.low)) for bar in bars)
        every = ceil((widest + 20) / slot)
        for index, bar in enumerate(bars):
            x = left + index * slot
            self._bar(bar, x + slot * 0.08, x + slot * 0.92, floor, scale)
            labelled = (bar.low if bar.low == bar.high else index) % every == 0
            middle = x + slot / 2
            if labelled and widest / 2 < middle < _WIDTH - widest / 2:
                label = number(bar.low)
                self._draw.text((middle, floor + 10), label, _INK, self._small, anchor="ma")

    def _bar(self, bar: Column, left: float, right: float, floor: float, scale: float) -> None:
        for successes, chance in sorted(bar.by_successes.items()):
            top = floor - chance * scale
            if floor - top > 0.2:
                self._draw.rectangle((left, top, right, floor), _COLOURS[min(successes, _BEST)])
            floor = top

    def note(self, text: str, top: int) -> None:
        self._draw.text((_MARGIN, top), text, _FAINT, self._small)


def _round_step(least: float) -> float:
    return next(step for step in (0.5, 1, 2, 2.5, 5, 10, 20, 25, 50, 100) if step >= least - 1e-9)
