"""The moves that every kind of scene shares."""

from bot.rules.basics.hint import Hint
from bot.rules.basics.refusal import Refusal
from bot.rules.engine.figure_lookup import Ref, target
from bot.rules.engine.play import Move, Play
from bot.rules.engine.view import View
from bot.rules.scene_running.kinds import KINDS
from bot.rules.scenes.finding import RoundButton, is_over, meant, scene_in_play
from bot.rules.scenes.kind import Attempt
from bot.rules.state.figure import Figure
from bot.rules.state.scene import Outcome, Scene

MOST_AT_ONCE = 25


class SceneRoll(Move, frozen=True, tag="SceneRoll"):
    trait: str | None = None
    who: Ref | None = None
    mod: int = 0
    supports: Ref | None = None
    scene: int | None = None
    round: int | None = None
    """With `scene`, what a button was offered for, so that a second tap plays no second round."""

    def lapsed(self, view: View) -> bool:
        return is_over(view, self.scene, self.round)

    def apply(self, play: Play) -> None:
        scene = scene_in_play(play, self.scene, self.round)
        kind = KINDS[scene.kind]
        own = kind.roller_of(play, scene, self.trait) if self.trait and play.actor.gm else None
        figures = meant(play, [own] if own else kind.waited_on(play, scene), self.who)
        if len(figures) > MOST_AT_ONCE:
            raise Refusal(f"One command rolls for {MOST_AT_ONCE} figures at most.")
        ally = target(play, self.supports) if self.supports else None
        if ally and not kind.supported:
            raise Refusal(f"Leave out supports:, which has no part in this {kind.title}.")
        if ally and (ally in figures or ally.hidden or not ally.standing):
            raise Refusal("Support goes to someone else, who is in sight and on their feet.")
        if ally and not kind.may_support(play, scene, ally):
            raise Refusal(f"{ally.name} has no roll to come in this scene that Support could help.")
        _roll_for(play, scene, [Attempt(figure, self.trait, self.mod, ally) for figure in figures])


class RollForTheRest(RoundButton, frozen=True, tag="RollForTheRest"):
    """Roll for whoever is waited on: the trait that is called for, or else their best skill."""

    gm_only = True

    def apply(self, play: Play) -> None:
        scene = scene_in_play(play, self.scene, self.round)
        kind = KINDS[scene.kind]
        due = [each for each in kind.waited_on(play, scene) if not (each.hidden or each.waiting)]
        if not due:
            raise Refusal("Nobody who is still to roll can do so just now.", Hint("soak"))
        traits = (kind.usual_trait(play, scene, each) or _best_skill(each) for each in due)
        _roll_for(play, scene, list(map(Attempt, due, traits))[:MOST_AT_ONCE])


def _best_skill(figure: Figure) -> str:
    skills = figure.sheet.skills
    return max(skills, key=lambda skill: skills[skill].rank, default="agility")


def _roll_for(play: Play, scene: Scene, attempts: list[Attempt]) -> None:
    """Play each part in order, until one of them ends the round or decides the scene."""
    kind, round = KINDS[scene.kind], scene.round
    for attempt in attempts:
        trait = attempt.trait or kind.usual_trait(play, scene, attempt.figure)
        kind.roll(play, scene, attempt._replace(trait=trait))
        if scene.round != round or kind.standing(play, scene).outcome:
            break


class EndScene(Move, frozen=True, tag="EndScene"):
    gm_only = True
    scene: int | None = None

    def lapsed(self, view: View) -> bool:
        return is_over(view, self.scene)

    def apply(self, play: Play) -> None:
        scene_in_play(play, self.scene).outcome = Outcome.ENDED
