"""The scene and the figure that a command or a button means."""

from bot.rules.basics.hint import Hint
from bot.rules.basics.refusal import Refusal, out_of_date
from bot.rules.engine.figure_lookup import Ref, acting_figures
from bot.rules.engine.play import Move
from bot.rules.engine.view import View
from bot.rules.state.figure import Figure
from bot.rules.state.scene import Scene


def is_over(view: View, id: int | None, round: int | None = None) -> bool:
    """Whether a button's scene is over, or its round. A command names neither."""
    scene = view.table.live_scene
    if id is None:
        return False
    return scene is None or scene.id != id or round not in (None, scene.round)


def scene_in_play(view: View, id: int | None = None, round: int | None = None) -> Scene:
    scene = view.table.live_scene
    if is_over(view, id) or (scene is None and view.table.scene):
        raise Refusal("That scene is over.")
    if scene is None:
        raise Refusal("There is no scene here.", Hint("scene task", tokens=4, rounds=3))
    if is_over(view, id, round):
        raise out_of_date("That round is over", Hint("fight show"))
    return scene


def meant(view: View, due: list[Figure], who: Ref | None) -> list[Figure]:
    """Those who are named; or else the caller's figure, and first of all one of those `due`."""
    if who is None:
        own = [each for each in due if view.actor.user in (each.player, each.lent_to)]
        if view.actor.gm:
            own = own or [each for each in due if each.run_by is None] or due * (len(due) == 1)
        if own:
            return own[:1]
        if view.actor.gm and due:
            cause = "Several heroes are still to go, so say whose part this is."
            raise Refusal(cause, Hint("scene roll", who=due[0].name))
    return acting_figures(view, who)


class RoundButton(Move, frozen=True):
    """A button that is good for one round of one scene."""

    scene: int
    round: int

    def lapsed(self, view: View) -> bool:
        return is_over(view, self.scene, self.round)
