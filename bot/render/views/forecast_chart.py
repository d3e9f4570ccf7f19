"""A forecast as a picture: how the fight ends, each hero's risk, and who does the harm."""

from collections.abc import Sequence
from io import BytesIO

from bot.forecast.tally import Forecast, Risk
from bot.render.markup import percent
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
from bot.render.views.forecast import costs, culprits, endings

_MOST_HEROES, _MOST_FOES = 8, 4
_TALLEST = 1800
_RIGHT = WIDTH - MARGIN
_NAMES = 300
"""The width of the column of names."""
_GAP = 28
_ENDS = GREEN, RED, GREY

_Part = tuple[float, str]
"""A share of a bar, and its colour."""


def forecast_chart(forecast: Forecast) -> bytes:
    """Return a PNG. Of a large party it shows those most likely to go down."""
    page = _Page()
    key = zip(endings(forecast).items(), _ENDS, strict=False)
    page.heading("The party", {f"{end} {often}": colour for (end, often), colour in key})
    shares = forecast.party_wins, forecast.party_loses, forecast.stalemates
    page.bar(MARGIN, _RIGHT, list(zip(shares, _ENDS, strict=True)))
    page.top += 40 + _GAP

    if heroes := sorted(forecast.heroes.items(), key=lambda each: -each[1].down):
        page.heading("Heroes", {"dead": RED, "left dying": YELLOW, "only down": BLUE})
        for name, risk in heroes[:_MOST_HEROES]:
            page.hero(name, risk)
        page.more(len(heroes) - _MOST_HEROES)

    harm = list(culprits(forecast).items())
    page.heading("Wounds dealt in a fight", {})
    for name, wounds in harm[:_MOST_FOES]:
        page.foe(name, wounds, harm[0][1] or 1)
    page.more(len(harm) - _MOST_FOES)
    return page.png()


class _Page:
    """A picture that is written from the top down."""

    def __init__(self) -> None:
        # Imported here so that the bot starts without loading Pillow.
        from PIL import Image, ImageDraw

        self._image = Image.new("RGB", (WIDTH, _TALLEST), PAPER)
        self._draw = ImageDraw.Draw(self._image)
        self._large, self._small = font(36), font(28)
        self.top = MARGIN - 8

    def heading(self, title: str, key: dict[str, str]) -> None:
        line, right = self.top + 36, float(_RIGHT)
        self._draw.text((MARGIN, line), title, TEXT, self._large, anchor="ls")
        for label, colour in reversed(key.items()):
            self._draw.text((right, line), label, TEXT, self._small, anchor="rs")
            right -= self._small.getlength(label) + 8
            self._draw.rectangle((right - 20, line - 21, right, line - 1), colour)
            right -= 38
        self.top += 56

    def bar(self, left: float, right: float, parts: Sequence[_Part]) -> None:
        width = right - left
        self._draw.rectangle((left, self.top, right, self.top + 34), GRID)
        for share, colour in parts:
            if share > 0:
                self._draw.rectangle((left, self.top, left + share * width, self.top + 34), colour)
                left += share * width

    def hero(self, name: str, risk: Risk) -> None:
        self._name(name)
        lives = risk.down - risk.dying - risk.dead
        self.bar(MARGIN + _NAMES, _RIGHT, [(risk.dead, RED), (risk.dying, YELLOW), (lives, BLUE)])
        below, chances = self.top + 40, f"down {percent(risk.down)}, dead {percent(risk.dead)}"
        self._draw.text((MARGIN, below), costs(risk), FAINT, self._small)
        self._draw.text((_RIGHT, below), chances, TEXT, self._small, anchor="ra")
        self.top += 92

    def foe(self, name: str, wounds: float, most: float) -> None:
        self._name(name)
        self.bar(MARGIN + _NAMES, _RIGHT - 90, [(wounds / most, FAINT)])
        self._draw.text((_RIGHT, self.top + 17), f"{wounds:.1f}", TEXT, self._small, anchor="rm")
        self.top += 50

    def more(self, count: int) -> None:
        if count > 0:
            self._draw.text((MARGIN, self.top), f"and {count} more", FAINT, self._small)
            self.top += 44
        self.top += _GAP // 2

    def _name(self, name: str) -> None:
        shown = fitted(name, self._small, _NAMES - 16)
        self._draw.text((MARGIN, self.top + 17), shown, TEXT, self._small, anchor="lm")

    def png(self) -> bytes:
        picture = BytesIO()
        self._image.crop((0, 0, WIDTH, self.top)).save(picture, "PNG")
        return picture.getvalue()
