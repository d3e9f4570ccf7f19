"""Interludes: each hero who wishes draws a card, tells a tale, and gains a Benny."""

from enum import Enum, auto

from bot.rules.basics.cards import DECK, JOKERS, Card
from bot.rules.basics.names import plain
from bot.rules.basics.refusal import Refusal
from bot.rules.engine.events import Event, Who
from bot.rules.engine.play import Play
from bot.rules.engine.view import View
from bot.rules.rolls.bennies import BennyFact, award, is_hero
from bot.rules.scenes.kind import Attempt, BeginScene, Kind, Standing, begin, heroes
from bot.rules.scenes.rolling import require_a_part
from bot.rules.state.figure import ids
from bot.rules.state.scene import Entry, Outcome, Scene
from bot.rules.status.effects import reveal

TALES = {
    "Downtime": {"S": "Reflection", "H": "Practice", "D": "Study", "C": "Brooding"},
    "Backstory": {"S": "Victory", "H": "Love", "D": "Desire", "C": "Misfortune"},
    "Trek": {"S": "Obstacle", "H": "Endurance", "D": "Discovery", "C": "Hardship"},
}
"""Each kind of tale, with its theme for each suit."""


class InterludeFact(Enum):
    JOKER = auto()


class TaleDrawn(Event, frozen=True):
    who: Who
    card: Card
    themes: tuple[tuple[str, str], ...]
    """Each kind of tale that may be told, with its theme. A Joker has none, and allows any."""


class BeginInterlude(BeginScene, frozen=True, tag="BeginInterlude"):
    who: str | None = None

    def apply(self, play: Play) -> None:
        cast = ids(heroes(play, self.who))
        begin(play, Scene(play.stamp, Interlude.id, cast=cast, rounds=1))


class Interlude(Kind):
    id = "interlude"
    title = "Interlude"
    moves = (BeginInterlude,)
    supported = False
    only_button = "Draw a card"

    def roll(self, play: Play, scene: Scene, attempt: Attempt) -> None:
        figure = attempt.figure
        require_a_part(scene, figure)
        if figure.dead:
            raise Refusal(f"{figure.name} is dead.")
        if scene.this_round(figure.id):
            raise Refusal(f"{figure.name} has already drawn a card in this Interlude.")
        reveal(play, figure)
        drawn = {entry.card for entry in scene.entries}
        card = play.card([card for card in DECK if card not in drawn] or DECK)
        scene.entries += (Entry(figure.id, scene.round, card=card),)

        tales = [tale for tale in TALES if plain(tale) == plain(attempt.trait or "")] or TALES
        themes = () if card in JOKERS else tuple((tale, TALES[tale][card[-1]]) for tale in tales)
        play.tell(TaleDrawn(play.who(figure), card, themes))
        award(play, figure)
        if card in JOKERS:
            play.note(InterludeFact.JOKER)
            for hero in (each for each in play.table.present if is_hero(each) and not each.dead):
                award(play, hero)
        play.note(BennyFact.HAS, figure, number=figure.bennies)

    def standing(self, view: View, scene: Scene) -> Standing:
        return Standing(0, None if self.waited_on(view, scene) else Outcome.ENDED)
