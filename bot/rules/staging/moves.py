"""The moves that every kind of scene shares."""

from bot.rules.basics.hint import Hint
from bot.rules.basics.refusal import Refusal
from bot.rules.engine.figure_lookup import Ref, acting_figures, target
from bot.rules.engine.play import Move, Play
from bot.rules.engine.view import View
from bot.rules.scenes.kind import Attempt
from bot.rules.staging.kinds import KINDS
from bot.rules.state.figure import Figure
from bot.rules.state.scene import Outcome, Scene

MOST_AT_ONCE = 25


def is_over(view: View, id: int | None) -> bool:
    """Whether a button's scene is over. A command names none."""
    scene = view.table.live_scene
    return id is not None and (scene is None or scene.id != id)


def scene_in_play(view: View, id: int | None = None) -> Scene:
    scene = view.table.live_scene
    if is_over(view, id) or (scene is None and view.table.scene):
        raise Refusal("That scene is over.")
    if scene is None:
        raise Refusal("There is no scene here.", Hint("scene task", tokens=4, rounds=3))
    return scene


def meant(view: View, scene: Scene, who: Ref | None) -> list[Figure]:
    """Those who are named; or else the caller's figure, first of all one that is waited on."""
    if who is None:
        due = KINDS[scene.kind].waited_on(view, scene)
        own = [each for each in due if view.actor.user in (each.player, each.lent_to)]
        if view.actor.gm:
            own = own or [each for each in due if each.run_by is None] or due * (len(due) == 1)
        if own:
            return own[:1]
    return acting_figures(view, who)


class SceneRoll(Move, frozen=True, tag="SceneRoll"):
    trait: str | None = None
    who: Ref | None = None
    mod: int = 0
    supports: Ref | None = None
    scene: int | None = None

    def lapsed(self, view: View) -> bool:
        return is_over(view, self.scene)

    def apply(self, play: Play) -> None:
        scene = scene_in_play(play, self.scene)
        kind, figures = KINDS[scene.kind], meant(play, scene, self.who)
        if len(figures) > MOST_AT_ONCE:
            raise Refusal(f"One command rolls for {MOST_AT_ONCE} figures at most.")
        ally = target(play, self.supports) if self.supports else None
        if ally and not kind.supported:
            raise Refusal(f"Leave out supports:, which has no part in this {kind.title}.")
        if ally and (ally in figures or ally.hidden or not ally.standing):
            raise Refusal("Support goes to someone else, who is in sight and on their feet.")
        for figure in figures:
            trait = self.trait or kind.usual_trait(play, scene, figure)
            kind.roll(play, scene, Attempt(figure, trait, self.mod, ally))


class EndScene(Move, frozen=True, tag="EndScene"):
    gm_only = True
    scene: int | None = None

    def lapsed(self, view: View) -> bool:
        return is_over(view, self.scene)

    def apply(self, play: Play) -> None:
        scene_in_play(play, self.scene).outcome = Outcome.ENDED
