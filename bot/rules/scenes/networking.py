"""Networking: each hero may make one roll for some hours of asking around."""

from collections.abc import Sequence
from enum import Enum, auto

from bot.rules.basics.roll_plans import Mod
from bot.rules.engine.play import Move, Offer, Play
from bot.rules.engine.view import View
from bot.rules.scenes.finding import is_over, meant, scene_in_play
from bot.rules.scenes.kind import Attempt, Kind, Standing, button
from bot.rules.scenes.rolling import require_a_part, roll_part
from bot.rules.scenes.toll import bruise
from bot.rules.state.figure import Figure
from bot.rules.state.scene import Outcome, Scene

THREATS = "intimidation"
MEANS = 2
"""What money or violence adds."""


class NetworkFact(Enum):
    NOTHING = auto()
    MOST = auto()
    MORE = auto()
    SHUT_OUT = auto()


class Network(Move, frozen=True, tag="Network"):
    """Ask around with the help of money, or else of violence."""

    scene: int
    violence: bool = False

    def lapsed(self, view: View) -> bool:
        return is_over(view, self.scene)

    def apply(self, play: Play) -> None:
        scene = scene_in_play(play, self.scene)
        figure = meant(play, Networking().waited_on(play, scene), None)[0]
        attempt = Attempt(figure, THREATS if self.violence else "persuasion")
        means = Mod("Violence" if self.violence else "Money", MEANS)
        _ask_around(play, scene, attempt, [means], violence=self.violence)


def _ask_around(
    play: Play, scene: Scene, attempt: Attempt, mods: list[Mod], *, violence: bool = False
) -> None:
    figure = attempt.figure
    require_a_part(scene, figure)
    entry = roll_part(play, scene, attempt, mods)
    if attempt.supports:
        return
    found = (NetworkFact.NOTHING, NetworkFact.MOST, NetworkFact.MORE)
    play.note(found[min(entry.successes, 2)], figure)
    if entry.trait == THREATS and (entry.critical or (violence and not entry.successes)):
        bruise(play, figure)
    elif entry.critical:
        play.note(NetworkFact.SHUT_OUT, figure)


class Networking(Kind):
    id = "networking"
    title = "Networking"
    moves = (Network,)

    def roll(self, play: Play, scene: Scene, attempt: Attempt) -> None:
        _ask_around(play, scene, attempt, [])

    def may_support(self, view: View, scene: Scene, ally: Figure) -> bool:
        return self.is_due(scene, ally)

    def usual_trait(self, view: View, scene: Scene, figure: Figure | None) -> str:
        return "persuasion"

    def standing(self, view: View, scene: Scene) -> Standing:
        return Standing(scene.successes, None if self.waited_on(view, scene) else Outcome.ENDED)

    def further_offers(self, view: View, scene: Scene) -> Sequence[Offer]:
        money, violence = Network(scene.id), Network(scene.id, violence=True)
        return [button(view, "Spend money", money), button(view, "Use violence", violence)]
