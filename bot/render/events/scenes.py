"""Words for how a scene stands, and for Dramatic Tasks."""

from bot.render.audience import Audience
from bot.render.markup import escape, signed
from bot.render.words import Words
from bot.rules.scenes.task import TaskFact
from bot.rules.staging.course import SceneStands

WORDS = Words(
    {
        TaskFact.TOKENS: "Tokens: **{n} of {goal}**",
        TaskFact.COUNTED: "Tokens: **{n}**",
        TaskFact.STEP: "Step {step} of {steps}: {trait}",
        TaskFact.COMPLICATIONS: "**Complication** for {group}: −2, and a failure loses the task. "
        "End the turn to decline.",
        TaskFact.BOTCHED: "{who} failed on a Complication.",
        TaskFact.OUT_OF_TIME: "Time has run out.",
    }
)


@WORDS.tells
def scene_lines(event: SceneStands, audience: Audience) -> list[str]:
    scene = event.scene
    name = escape(scene.name) or event.title
    details = [
        line for each in filter(audience.hears, event.details) for line in audience.say(each)
    ]
    if scene.outcome:
        return [f"**{name}: {scene.outcome.value}.**", *details]

    terms = [event.title] * bool(scene.name)
    if scene.rounds != 1:
        terms.append(f"round {scene.round}" + f" of {scene.rounds}" * bool(scene.rounds))
    if scene.trait or scene.mod:
        rolled = escape(scene.trait.title()) or "rolls"
        terms.append(rolled + f" at {signed(scene.mod)}" * bool(scene.mod))
    waiting = [f"Still to go: {audience.names(event.waiting)}."] if event.waiting else []
    return [" · ".join((f"**{name}**", *terms)), *details, *waiting]
