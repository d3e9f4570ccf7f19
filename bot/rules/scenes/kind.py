"""The base class of every kind of scene, and how a scene is begun."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from enum import Enum
from typing import ClassVar, NamedTuple

from bot.rules.actions.party_roll import forget_closed_poll
from bot.rules.basics.hint import Hint
from bot.rules.basics.names import tidy
from bot.rules.basics.refusal import Refusal
from bot.rules.basics.roll_plans import Mod
from bot.rules.basics.settings import Edition
from bot.rules.engine.choice import Choice
from bot.rules.engine.events import Event, Noted, Who
from bot.rules.engine.figure_lookup import Ref, several
from bot.rules.engine.play import Move, Offer, Play, offer_of
from bot.rules.engine.view import View
from bot.rules.figures.start_and_end import forget_scene
from bot.rules.rolls.bennies import is_hero
from bot.rules.state.fight import Fight
from bot.rules.state.figure import Figure, ids
from bot.rules.state.scene import Cards, Outcome, Scene
from bot.rules.state.table import Table
from bot.rules.turns.rounds import match_hands_to_groups, new_round

_IN_EXPLORER = {"athletics": "agility", "battle": "knowledge (battle)"}


class Attempt(NamedTuple):
    """What a figure was asked to do, by `/scene roll` or a button."""

    figure: Figure
    trait: str | None = None
    """As it was typed."""
    mod: int = 0
    supports: Figure | None = None


class Standing(NamedTuple):
    tokens: int | dict[str, int] = 0
    outcome: Outcome | None = None
    """The scene ends after the first move that leaves it with one."""


class BeginScene(Move, frozen=True, tag="BeginScene"):
    """The GM's one command that begins a scene. At a table with no GM, its maker becomes one."""

    gm_only = True


class Kind(ABC):
    """The rules of one kind of scene. It holds no state: that is all in the `Scene`."""

    id: ClassVar[str]
    """Stored, and shown by `.state`."""
    title: ClassVar[str]
    moves: ClassVar[tuple[type[Move], ...]]
    """The move that begins it, and any others of its own."""
    supported: ClassVar[bool] = True
    """Whether one figure may Support another's roll."""
    one_part_a_round: ClassVar[bool] = False
    """Whether a round is one figure's roll, and not everyone's."""
    only_button: ClassVar[str] = ""
    """For a part that needs no trait, the label of the button that plays it."""

    @abstractmethod
    def roll(self, play: Play, scene: Scene, attempt: Attempt) -> None:
        """Play one figure's part, and add it to `scene.entries`."""

    @abstractmethod
    def standing(self, view: View, scene: Scene) -> Standing:
        """Work out the tokens and the outcome afresh."""

    def report(self, view: View, scene: Scene) -> Iterable[Event]:
        """How it stands, for the tracker and for the reply to each move that changes it."""
        return ()

    def waited_on(self, view: View, scene: Scene) -> list[Figure]:
        """Those who are pinged for their part. With cards, the turn does that."""
        if scene.dealt:
            return []
        due = set(scene.cast) - {each.figure for each in scene.entries if each.round == scene.round}
        return [figure for figure in view.table.present if figure.id in due and figure.standing]

    def is_due(self, scene: Scene, figure: Figure) -> bool:
        """Whether one figure has still to take its part, without listing all who have."""
        return figure.standing and figure.id in scene.cast and not scene.this_round(figure.id)

    def roller_of(self, view: View, scene: Scene, trait: str) -> Figure | None:
        """Whom the GM means by naming only this trait, if it is one figure's to roll."""
        return None

    def usual_trait(self, view: View, scene: Scene, figure: Figure | None) -> str:
        """The trait that is rolled when none is named, if there is one."""
        return in_this_edition(view, scene.trait, figure)

    def traits(self, view: View, scene: Scene, figure: Figure) -> Sequence[str]:
        """The only traits that the figure may roll, or none if it may roll any."""
        return ()

    def mods(self, view: View, scene: Scene, attempt: Attempt) -> list[Mod]:
        """What this kind adds to a figure's roll. The menu of traits counts it in the odds."""
        return []

    def may_support(self, view: View, scene: Scene, ally: Figure) -> bool:
        return self.supported and ally.in_party

    def offers(self, view: View, scene: Scene) -> list[Offer] | None:
        """Its own buttons, in place of the usual ones."""
        return None

    def further_offers(self, view: View, scene: Scene) -> Sequence[Offer]:
        """Buttons to go beside the usual ones."""
        return ()

    def recast(self, view: View, move: Move) -> Move:
        """The move to make in place of one for which this kind has a rule of its own."""
        return move

    def follow(self, play: Play, scene: Scene, before: Table) -> None:
        """Take in what any move has done at the table, before the scene's standing is asked."""
        return

    def close(self, play: Play, scene: Scene) -> None:
        """Put back whatever it changed at the table for as long as it lasted."""
        return

    def is_news(self, view: View, scene: Scene, was: Scene, before: Table) -> bool:
        """Whether a move has so changed the scene that the table is told how it stands."""
        return scene != was

    def check(self, scene: Scene) -> bool:
        """Whether a scene read from an export has the terms that this kind needs."""
        return True


def note(
    fact: Enum, who: Who | None = None, *, group: tuple[Who, ...] = (), **values: str | int
) -> Noted:
    """A sentence of a scene's report. Its values are for the words to fill in, `number` too."""
    return Noted(fact, who, None, int(values.pop("number", 0)), group, values)


def button(view: View, label: str, move: Move, figure: Figure | None = None) -> Offer:
    """A scene's own button, which stays until its move says that it has lapsed."""
    return offer_of(view, Choice.IN_A_SCENE, move, figure, lasting=True, subject=label)


def in_this_edition(view: View, trait: str, figure: Figure | None = None) -> str:
    """The trait that stands for one which Explorer's Edition lacks, unless the sheet has it."""
    if view.book.edition is not Edition.EXPLORER or (figure and trait in figure.sheet.skills):
        return trait
    return _IN_EXPLORER.get(trait, trait)


def heroes(view: View, who: Ref | None = None) -> list[Figure]:
    """Those who are named for a scene; or else the party's Wild Cards, or its Extras if none."""
    pool = several(view, who) if who else [each for each in view.table.present if each.in_party]
    able = list(filter(can_take_part, pool))
    if not able and who:
        raise Refusal("Name someone who is in sight and on their feet to take part.")
    if not able:
        raise Refusal("This table has no heroes on their feet.", Hint("fight join"))
    return able if who else list(filter(is_hero, able)) or able


def can_take_part(figure: Figure) -> bool:
    return figure.standing and not (figure.hidden or figure.sheet.vehicle)


def titled(name: str | None) -> str:
    return tidy(name) if name else ""


def clear_the_stage(play: Play) -> None:
    """Refuse while a scene is under way, and forget one that is over."""
    if play.table.live_scene:
        raise Refusal("A scene is already under way here. End it first.", Hint("scene end"))
    forget_scene(play)


def begin(play: Play, scene: Scene, *, cards: bool = False) -> None:
    """Make this the table's scene. With `cards` it joins the fight, or else deals its own."""
    clear_the_stage(play)
    table = play.table
    table.scene = scene
    forget_closed_poll(play, [])
    if not cards:
        return
    others = [each for each in table.present if not each.in_party]
    fighting = table.fight and (play.dealt or not all(each.hidden for each in others))
    scene.cards = Cards.SHARED if fighting else Cards.OWN
    scene.onlookers = () if fighting else ids(each for each in others if not each.hidden)
    if table.fight is None:
        table.fight = Fight(stamp=play.stamp)
        match_hands_to_groups(play)
    if not play.dealt:
        new_round(play)
