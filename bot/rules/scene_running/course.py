"""How a scene stands after each move: what it says, what it offers, and whether it is over."""

from bot.rules.basics.hint import Hint
from bot.rules.basics.refusal import Refusal
from bot.rules.chases.row import in_sight
from bot.rules.engine.choice import Choice
from bot.rules.engine.events import Event, Who
from bot.rules.engine.moment import Moment
from bot.rules.engine.play import Move, Offer, Play
from bot.rules.engine.view import View
from bot.rules.figures.start_and_end import stand_down
from bot.rules.scene_running.kinds import KINDS
from bot.rules.scene_running.moves import RollForTheRest, SceneRoll
from bot.rules.scenes.kind import button
from bot.rules.state.figure import Figure
from bot.rules.state.scene import Outcome, Scene
from bot.rules.state.table import Table
from bot.rules.turns.card_groups import seen_up
from bot.rules.turns.rounds import ends_with_its_scene

MOST_ENTRIES = 500


class SceneStands(Event, frozen=True):
    scene: Scene
    title: str
    details: tuple[Event, ...]
    waiting: tuple[Who, ...]
    one_will_do: bool = False


def scene_stands(view: View, scene: Scene) -> SceneStands:
    kind = KINDS[scene.kind]
    details, waiting = tuple(kind.report(view, scene)), view.roll_call(scene_waits_on(view))
    return SceneStands(scene, kind.title, details, waiting, kind.one_part_a_round)


def row_if_changed(view: View, before: Table) -> SceneStands | None:
    """How a chase stands, if a mend has moved anyone whom the players see."""
    scene = view.table.live_scene
    moved = view.table.chase and in_sight(view) != in_sight(View(before, view.actor))
    return scene_stands(view, scene) if scene and moved else None


def scene_waits_on(view: View) -> list[Figure]:
    scene = view.table.live_scene
    due = KINDS[scene.kind].waited_on(view, scene) if scene else []
    return [figure for figure in due if not figure.hidden]


def recast(view: View, move: Move) -> Move:
    scene = view.table.live_scene
    return KINDS[scene.kind].recast(view, move) if scene else move


def settle_scene(play: Play, scene: Scene, before: Table) -> None:
    """End the scene if it is decided, and say how it stands if the move has changed it."""
    was = before.scene if before.scene and before.scene.id == scene.id else None
    if was and was.outcome:
        return
    if len(scene.entries) > MOST_ENTRIES:
        raise Refusal(f"A scene is limited to {MOST_ENTRIES} rolls.", Hint("scene end"))
    kind = KINDS[scene.kind]
    kind.follow(play, scene, before)
    outcome = scene.outcome or kind.standing(play, scene).outcome
    if scene.dealt and play.table.fight is None:
        outcome = outcome or Outcome.ENDED
    if outcome and not play.tape.scene_goes_on:
        play.unsettled = play.table.copy()
        scene.outcome = outcome
        kind.close(play, scene)
        if ends_with_its_scene(play.table):
            play.reach(Moment.FIGHT_ENDS, play.table.present)
            stand_down(play)
        for figure in play.table.figures:
            figure.benched |= figure.id in scene.stand_ins
    if was is None or kind.is_news(play, scene, was, before):
        play.tell(scene_stands(play, scene))
    new_turn = scene.dealt and not play.turn_over(play.stamp)
    if scene.dealt and before.fight and before.fight.together and play.table.fight:
        new_turn |= before.fight.up != play.fight.up
    if was is None or new_turn or (scene != was and not scene.dealt):
        play.offers += scene_offers(play)
    elif scene.dealt and not scene.outcome and (own := kind.offers(play, scene)):
        play.offers += own if own != scene_offers(View(before, play.actor)) else []


def scene_offers(view: View) -> list[Offer]:
    """The scene's buttons. With cards, they are for whoever of the party is up."""
    scene = view.table.live_scene
    if scene is None:
        return []
    kind = KINDS[scene.kind]
    if (own := kind.offers(view, scene)) is not None:
        return own
    if scene.dealt and not any(each.in_party for each in seen_up(view)):
        return []
    roll, trait = SceneRoll(scene=scene.id, round=scene.round), kind.usual_trait(view, scene, None)
    if kind.only_button:
        return [button(view, kind.only_button, roll), *kind.further_offers(view, scene)]
    usual = button(view, f"Roll {trait.title()}", roll)
    label = ("Other trait" if trait else "Roll") + " or Support" * kind.supported
    offers = [*[usual] * bool(trait), Offer(Choice.PICK_A_TRAIT, roll, lasting=True, subject=label)]
    offers += kind.further_offers(view, scene)
    if not scene.dealt:
        rest = RollForTheRest(scene.id, scene.round)
        offers.append(Offer(Choice.ROLL_FOR_THE_REST, rest, lasting=True, for_gm=True))
    return offers
