"""A chase as a picture: the row of cards, and beneath it a lane of the road for each party."""

import cmath
import math
from collections.abc import Sequence
from io import BytesIO

from PIL import Image, ImageDraw

from bot.render.battlemap.painting import ENCODING
from bot.render.battlemap.tokens import GOLD, INK, Look, sprite
from bot.render.chase_row.lineup import Lineup, crew_of, face_of, marks_of
from bot.render.markup import number
from bot.render.palette import FAINT, PAPER, TEXT
from bot.render.typeface import fitted, font
from bot.rules.basics.cards import BLACK_JOKER, JOKERS, Card
from bot.rules.basics.names import stem
from bot.rules.chases.row import Spot
from bot.rules.state.figure import FOES

_WIDTH = 1080
"""A phone shows it at about a third of this, so no lettering is smaller than 32."""
_FINE = 2
"""It is drawn so many times too large, since Pillow smooths no edges."""
_EDGE, _TITLE, _NUMBERS, _CARD, _LANE, _FOOT = 22, 88, 48, 146, 108, 70
_TOKEN, _CHECK = 76, 18
_ROAD, _LIT, _STRIPE = "#2c2f36", "#3b3f49", "#6d727e"
_RED, _USED, _UNUSED = "#c4211b", "#ffffff", "#c9cbd1"
_Box = tuple[float, float, float, float]


def picture(lineup: Lineup) -> bytes:
    paint(lineup).save(file := BytesIO(), **ENCODING)
    return file.getvalue()


def paint(lineup: Lineup) -> Image.Image:
    page = _Page(lineup)
    page.captions()
    page.road()
    for column, (place, card) in enumerate(lineup.columns):
        page.card(column, place, card)
    for lane, spot in enumerate(lineup.spots):
        page.party(lane, spot)
    return page.image.reduce(_FINE)


class _Page:
    def __init__(self, lineup: Lineup) -> None:
        self._lineup = lineup
        self._cell = min((_WIDTH - 2 * _EDGE) / len(lineup.columns), 150)
        self._left = (_WIDTH - self._cell * len(lineup.columns)) / 2
        self._top = _TITLE + _NUMBERS + _CARD + 16
        self._foot = self._top + _LANE * max(len(lineup.spots), 1)
        self._taken = {each.place for each in lineup.spots}
        self.image = Image.new("RGB", (_WIDTH * _FINE, (self._foot + _FOOT) * _FINE), PAPER)
        self._draw = ImageDraw.Draw(self.image)

    def _middle(self, column: int) -> float:
        return self._left + (column + 0.5) * self._cell

    def _box(self, box: _Box, fill: str, radius: float = 0) -> None:
        self._draw.rounded_rectangle([each * _FINE for each in box], radius * _FINE, fill)

    def _text(self, text: str, x: float, y: float, size: int, ink: str, anchor: str = "mm") -> None:
        face, place = font(size * _FINE), (x * _FINE, y * _FINE)
        self._draw.text(place, text, ink, face, anchor, stroke_width=size * _FINE / 60)

    def _polygon(self, x: float, y: float, radii: Sequence[float], turn: float, ink: str) -> None:
        """Draw a shape that the typeface lacks, with a corner at each of these distances."""
        angles = (turn + math.tau * n / len(radii) for n in range(len(radii)))
        corners = (cmath.rect(*each) + complex(x, y) for each in zip(radii, angles, strict=True))
        self._draw.polygon([(each.real * _FINE, each.imag * _FINE) for each in corners], ink)

    def captions(self) -> None:
        lineup, y = self._lineup, _TITLE / 2 + 4
        self._text(lineup.round, _WIDTH - _EDGE, y, 40, FAINT, "rm")
        room = _WIDTH - 4 * _EDGE - font(40).getlength(lineup.round)
        self._text(fitted(lineup.title, font(46), room), _EDGE, y, 46, TEXT, "lm")
        beyond = lineup.finish is not None and lineup.column_of(lineup.finish) is None
        notes = [lineup.gap.capitalize() or f'{lineup.increment}" a card', *["city"] * lineup.city]
        notes += [f"finish at {lineup.finish}"] * beyond
        notes += [f"{lineup.left_out} more"] * bool(lineup.left_out)
        y = self._foot + _FOOT / 2
        self._text(" · ".join(notes), _EDGE, y, 36, TEXT, "lm")
        self._text("ahead", _WIDTH - _EDGE - 34, y, 34, FAINT, "rm")
        self._polygon(_WIDTH - _EDGE - 14, y + 2, (14, 14, 14), 0, FAINT)

    def road(self) -> None:
        self._box((0, self._top, _WIDTH, self._foot), _ROAD)
        for column, (place, card) in enumerate(self._lineup.columns):
            x, half = self._middle(column), self._cell / 2 - 5
            if card and place in self._taken:
                self._box((x - half, self._top - 40, x + half, self._foot), _LIT)
            if card and place == self._lineup.finish:
                self._finish_line(x)
        for y in range(self._top + _LANE, self._foot, _LANE):
            for x in range(12, _WIDTH, 72):
                self._box((x, y - 1.5, x + 38, y + 1.5), _STRIPE)
        for y in (self._top, self._foot):
            self._box((0, y - 2, _WIDTH, y + 2), _STRIPE)

    def _finish_line(self, x: float) -> None:
        for row, y in enumerate(range(self._top, self._foot, _CHECK)):
            for side in (0, 1):
                left, ink = x + (side - 1) * _CHECK, "#8b909b" if (row + side) % 2 else INK
                self._box((left, y, left + _CHECK, y + _CHECK), ink)

    def card(self, column: int, place: int, card: Card | None) -> None:
        x, top, half = self._middle(column), _TITLE + _NUMBERS, self._cell / 2 - 5
        if card is None:
            self._text("…", x, top + _CARD / 2, 56, FAINT)
            return
        taken = place in self._taken
        self._text(number(place), x, top - _NUMBERS / 2, 36, TEXT if taken else FAINT)
        if any(each.up and each.place == place for each in self._lineup.spots):
            self._box((x - half - 5, top - 5, x + half + 5, top + _CARD + 5), GOLD, 16)
        self._box((x - half, top, x + half, top + _CARD), _USED if taken else _UNUSED, 12)
        rank, suit = face_of(card)
        ink = INK if suit in "♠♣" or card == BLACK_JOKER else _RED
        size = min(round(half * 1.25), 60)
        self._text(rank, x, top + _CARD * 0.3, size, ink)
        if card in JOKERS:
            self._polygon(x, top + _CARD * 0.72, (size * 0.5, size * 0.21) * 5, -math.pi / 2, ink)
        else:
            self._text(suit, x, top + _CARD * 0.7, size + 6, ink)

    def party(self, lane: int, spot: Spot) -> None:
        x = self._middle(self._lineup.column_of(spot.place) or 0)
        y = self._top + (lane + 0.5) * _LANE
        side = 0 if spot.friendly else 1 if spot.side == FOES else 2
        look = Look(_initials(spot.who.name), side, spot.wild, spot.up, spot.shaken, spot.wounds)
        token = sprite(look, _TOKEN * _FINE)
        corner = round(x * _FINE - token.width / 2), round(y * _FINE - token.height / 2)
        self.image.paste(token, corner, token)

        after, clear = x < _WIDTH * 0.55, _TOKEN * 0.78
        start, anchor = (x + clear, "lm") if after else (x - clear, "rm")
        room = (_WIDTH - start if after else start) - _EDGE
        about = " · ".join(filter(None, (*marks_of(spot), crew_of(spot), "mounted" * spot.mounted)))
        name = fitted(spot.who.name, font(40), room)
        self._text(name, start, y - 19 * bool(about), 40, GOLD if spot.up else TEXT, anchor)
        if about:
            self._text(fitted(about, font(32), room), start, y + 24, 32, FAINT, anchor)


def _initials(name: str) -> str:
    group, number = stem(name.partition(",")[0])
    letters = [each for each in group if each.isalpha()] or ["?"]
    return letters[0].upper() + ("".join(letters[1:2]) if number is None else str(number)[:2])
