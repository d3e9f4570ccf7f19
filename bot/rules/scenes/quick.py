"""Quick Encounters: each hero rolls once, and the party needs a success for each of them."""

from collections.abc import Sequence
from enum import Enum, auto

from msgspec.structs import replace

from bot.rules.basics.hint import Hint
from bot.rules.basics.refusal import Refusal
from bot.rules.basics.roll_plans import Mod
from bot.rules.engine.crews import driven_by
from bot.rules.engine.events import Event
from bot.rules.engine.play import Play
from bot.rules.engine.view import View
from bot.rules.rolls.trait_names import trait_named
from bot.rules.scenes.kind import Attempt, BeginScene, Kind, Standing, begin, heroes, note, titled
from bot.rules.scenes.rolling import require_a_part, roll_part
from bot.rules.scenes.toll import endanger, use_supplies
from bot.rules.state.figure import Figure, ids
from bot.rules.state.scene import Outcome, QuickTerms, Scene


class QuickFact(Enum):
    SUCCESSES = auto()
    DANGEROUS = auto()
    SETBACK = auto()


class BeginQuick(BeginScene, frozen=True, tag="BeginQuick"):
    mod: int = 0
    dangerous: bool = False
    trait: str | None = None
    who: str | None = None
    supplies: bool = False
    name: str | None = None
    spares_drivers: bool = False

    def apply(self, play: Play) -> None:
        if self.spares_drivers and not self.dangerous:
            cause = "Only a dangerous Quick Encounter has Wounds for a vehicle to take."
            raise Refusal(cause, Hint("scene quick", dangerous=True, spare_drivers=True))
        cast = heroes(play, self.who)
        scene = Scene(play.stamp, Quick.id, titled(self.name), ids(cast))
        scene.rounds, scene.mod = 1, self.mod
        scene.trait = trait_named(play, self.trait, cast) if self.trait else ""
        scene.terms = QuickTerms(self.dangerous, self.supplies, self.spares_drivers)
        begin(play, scene)


def _terms(scene: Scene) -> QuickTerms:
    assert isinstance(scene.terms, QuickTerms)
    return scene.terms


class Quick(Kind):
    id = "quick"
    title = "Quick Encounter"
    moves = (BeginQuick,)

    def roll(self, play: Play, scene: Scene, attempt: Attempt) -> None:
        figure, terms = attempt.figure, _terms(scene)
        require_a_part(scene, figure)
        entry = roll_part(play, scene, attempt, self.mods(play, scene, attempt))
        if terms.dangerous:
            vehicle = driven_by(play.table, figure)
            endanger(play, figure, entry, vehicle=vehicle, spared=terms.spares_drivers)
        elif entry.critical:
            play.note(QuickFact.SETBACK, figure)
        if terms.supplies:
            entry = replace(entry, bullets=use_supplies(play, figure, entry.trait))
            scene.entries = (*scene.entries[:-1], entry)

    def mods(self, view: View, scene: Scene, attempt: Attempt) -> list[Mod]:
        """A helper runs the same risks, so Support is as hard as any other roll."""
        return [Mod("Difficulty", scene.mod)] if attempt.supports else []

    def may_support(self, view: View, scene: Scene, ally: Figure) -> bool:
        return self.is_due(scene, ally)

    def standing(self, view: View, scene: Scene) -> Standing:
        got = scene.successes
        if self.waited_on(view, scene):
            return Standing(got)
        if not scene.entries:
            return Standing(got, Outcome.ENDED)
        return Standing(got, Outcome.WON if got >= len(scene.entries) else Outcome.LOST)

    def report(self, view: View, scene: Scene) -> Sequence[Event]:
        needed = len(scene.entries) + len(self.waited_on(view, scene))
        warning = [note(QuickFact.DANGEROUS)] * (_terms(scene).dangerous and not scene.entries)
        return [*warning, note(QuickFact.SUCCESSES, number=scene.successes, goal=needed)]

    def check(self, scene: Scene) -> bool:
        return isinstance(scene.terms, QuickTerms)
