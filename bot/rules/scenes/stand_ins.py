"""Someone whom a scene needs: a figure at the table, or one made on the spot from a die."""

import re
from collections.abc import Iterable

from bot.rules.basics.names import plain, tidy
from bot.rules.basics.refusal import Refusal
from bot.rules.basics.sheet import Die
from bot.rules.basics.sheet_overrides import Numbers
from bot.rules.engine.figure_lookup import target
from bot.rules.engine.play import Play
from bot.rules.figures.joining import Recruit, enlist
from bot.rules.scenes.kind import can_take_part
from bot.rules.state.figure import Figure
from bot.rules.state.scene import Scene
from bot.rules.status.effects import reveal

_MADE_UP = re.compile(r"(?i)(?P<name>.*?)\s*(?P<wild>\bwild\s+)?\b(?P<die>d\d+(?:[+-]\d+)?)")


def someone(
    play: Play, scene: Scene, text: str, title: str, skills: Iterable[str], *, wild: bool = False
) -> Figure:
    """The figure that is named; or for “Baron wild d8”, a new one with that Spirit and skills."""
    made_up = _MADE_UP.fullmatch(text.strip())
    if made_up is None or any(plain(each.name) == plain(text) for each in play.table.present):
        return _at_the_table(play, text)
    die, name = Die.read(made_up["die"]), tidy(made_up["name"] or title)
    numbers = Numbers(attributes={"spirit": die}, skills=dict.fromkeys(skills, die))
    (figure,) = enlist(play, Recruit(name, numbers=numbers, wild=wild or bool(made_up["wild"])))
    scene.stand_ins += (figure.id,)
    return figure


def _at_the_table(play: Play, text: str) -> Figure:
    try:
        figure = target(play, text)
    except Refusal as refusal:
        cause = f"{refusal.cause} For someone who is not at the table, add a die, as in “Baron d8”."
        raise Refusal(cause, refusal.hint) from None
    reveal(play, figure)
    if not can_take_part(figure):
        raise Refusal(f"{figure.name} cannot take that part. Name someone who is on their feet.")
    return figure
