"""Reading a scene off a table."""

from bot.rules.engine.view import View
from bot.rules.scene_running.kinds import KINDS
from tests.rules.tabletop import GM


def standing(top):
    """The scene's tokens and its outcome, as `.state` has them."""
    scene = top.table.scene
    tokens = KINDS[scene.kind].standing(View(top.table, GM), scene).tokens
    return tokens, scene.outcome and scene.outcome.value


def reported(top):
    scene = top.table.scene
    report = KINDS[scene.kind].report(View(top.table, GM), scene)
    return [getattr(event, "fact", None) for event in report]


def total(top):
    return top.play.rolls[0].total


def harm(figure):
    return len(figure.wounds), len(figure.fatigue), figure.shaken
