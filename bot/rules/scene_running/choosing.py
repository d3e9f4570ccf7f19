"""The traits that a figure may pick from in a scene, and what each roll would be."""

from bot.rules.basics.roll_plans import TraitPlan
from bot.rules.basics.sheet import ATTRIBUTES
from bot.rules.content.skills import STANDARD
from bot.rules.engine.missing import MissingNumber
from bot.rules.engine.view import View
from bot.rules.scene_running.kinds import KINDS
from bot.rules.scenes.kind import Attempt
from bot.rules.scenes.rolling import plan_part
from bot.rules.state.figure import Figure
from bot.rules.state.scene import Scene


def traits_for(view: View, scene: Scene, figure: Figure) -> list[str]:
    """The usual trait, the sheet's skills from the best down, attributes, and then the rest."""
    kind, skills = KINDS[scene.kind], figure.sheet.skills
    if only := kind.traits(view, scene, figure):
        return list(only)
    own = sorted(skills, key=lambda skill: (-skills[skill].rank, skill))
    every = (kind.usual_trait(view, scene, figure), *own, *ATTRIBUTES, *STANDARD[view.book.edition])
    return list(dict.fromkeys(filter(None, every)))


def plan_for(view: View, scene: Scene, attempt: Attempt, trait: str) -> TraitPlan | None:
    """The roll as it would be made, or None where the bot would have to ask for the die."""
    try:
        return plan_part(view, scene, attempt, trait, KINDS[scene.kind].mods(view, scene, attempt))
    except MissingNumber:
        return None
