"""Rolling text with fixed faces, or in every way that its dice can fall."""

from collections.abc import Iterator
from math import sqrt

from bot.dice.results import Rolled
from bot.dice.rolling import roll
from bot.render.views.rolls import show_roll
from grammar import parse

SAVED = {"sword": "s8+1 t6", "might": "d8!", "both": "hit s8 hurt 2d6!", "volley": "2e6"}

_PIECES = """
    s8 3s8 e6 4e6 2d6 d20 d% dF d66 d8! kh1 kl dl1 adv dis ro<3 rr1 s4 f1 w10 t6 tn10- r3 tr6 >=6 vs
    3x 2x[ [[ ]] [2:] [:5] [fire] "hit" @a:= @a @b:= @b (d4) {d8!,d6!} // t6: x= ie 999999999
    <@1> @everyone − × ｓ ² \u200b “ İ 火
"""
PIECES = [*_PIECES.split(), *SAVED]
"""Parts of the notation, which random characters would seldom spell."""


class OutOfFaces(Exception):
    def __init__(self, sides: int) -> None:
        self.sides = sides


class Faces:
    def __init__(self, faces: tuple[int, ...]) -> None:
        self.left = list(reversed(faces))

    def face(self, sides: int) -> int:
        if not self.left:
            raise OutOfFaces(sides)
        assert self.left[-1] <= sides
        return self.left.pop()


def thrown(text: str, *faces: int) -> Rolled:
    """The roll, which must use just these faces."""
    dice = Faces(faces)
    rolled = roll(parse(text, SAVED), dice)
    assert not dice.left
    return rolled


def shown(text: str, *faces: int) -> str:
    return show_roll(thrown(text, *faces))


def every_way(text: str, least: float = 1e-11) -> Iterator[tuple[float, Rolled]]:
    """Each run of faces that is likelier than `least`, with its chance."""
    script = parse(text)
    runs: list[tuple[float, tuple[int, ...]]] = [(1.0, ())]
    while runs:
        chance, faces = runs.pop()
        try:
            yield chance, roll(script, Faces(faces))
        except OutOfFaces as next_die:
            if (share := chance / next_die.sides) > least:
                runs += [(share, (*faces, face + 1)) for face in range(next_die.sides)]


def deviation(outlook) -> float:
    mean = outlook.mean
    return sqrt(sum((total - mean) ** 2 * chance for total, chance in outlook.chances.items()))
