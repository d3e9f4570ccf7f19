"""Dramatic Tasks: so many tokens in so many rounds, with a Complication on every Club."""

import re
from collections.abc import Iterator, Sequence
from enum import Enum, auto
from typing import NamedTuple

from bot.rules.actions.task_clubs import complications, has_complication, is_club
from bot.rules.basics.hint import Hint
from bot.rules.basics.names import comma_parts
from bot.rules.basics.refusal import Refusal
from bot.rules.basics.roll_plans import Mod
from bot.rules.engine.events import Event
from bot.rules.engine.play import Play
from bot.rules.engine.view import View
from bot.rules.rolls.trait_names import trait_named
from bot.rules.scenes.kind import (
    Attempt,
    BeginScene,
    Kind,
    Standing,
    begin,
    heroes,
    in_this_edition,
    note,
    titled,
)
from bot.rules.scenes.rolling import require_a_part, roll_part
from bot.rules.state.figure import Figure
from bot.rules.state.scene import Outcome, Scene, Step, TaskTerms

MOST_TOKENS = 100
MOST_STEPS = 6
_EXAMPLE = Hint("scene task", tokens=6, rounds=4, steps="Notice 2, Repair 4")
_STEP = re.compile(r"(?P<before>\d{1,3})?\s*(?P<trait>\D+?)\s*(?P<after>\d{1,3})?")


class TaskFact(Enum):
    TOKENS = auto()
    COUNTED = auto()
    STEP = auto()
    COMPLICATIONS = auto()
    BOTCHED = auto()
    OUT_OF_TIME = auto()


class BeginTask(BeginScene, frozen=True, tag="BeginTask"):
    tokens: int
    """With 0 there is no goal, and tokens are counted as things saved."""
    rounds: int
    mod: int = 0
    trait: str | None = None
    steps: str | None = None
    name: str | None = None

    def apply(self, play: Play) -> None:
        cast = heroes(play)
        trait = trait_named(play, self.trait, cast, _EXAMPLE) if self.trait else ""
        steps: tuple[Step, ...] = (Step(self.tokens),) if self.tokens else ()
        if self.steps:
            steps = _read_steps(play, self.steps, cast)
            if (total := sum(step.tokens for step in steps)) != self.tokens:
                raise Refusal(f"Those steps come to {total} tokens, not {self.tokens}.", _EXAMPLE)
        scene = Scene(play.stamp, Task.id, titled(self.name))
        scene.rounds, scene.mod, scene.trait = self.rounds, self.mod, trait
        scene.terms = TaskTerms(steps)
        begin(play, scene, cards=True)


def _read_steps(view: View, text: str, cast: Sequence[Figure]) -> tuple[Step, ...]:
    steps = []
    for part in comma_parts(text)[: MOST_STEPS + 1]:
        found = _STEP.fullmatch(part[:80])
        tokens = int(found["before"] or found["after"] or 0) if found else 0
        if not found or not 1 <= tokens <= MOST_TOKENS:
            raise Refusal(f"Each step is a trait and from 1 to {MOST_TOKENS} tokens.", _EXAMPLE)
        steps.append(Step(tokens, trait_named(view, found["trait"], cast, _EXAMPLE)))
    if not 1 <= len(steps) <= MOST_STEPS:
        raise Refusal(f"A task has from 1 to {MOST_STEPS} steps.", _EXAMPLE)
    return tuple(steps)


class Progress(NamedTuple):
    step: int
    """How many steps are done."""
    tokens: int
    """Towards the next."""
    botched_by: int | None = None


def _steps(scene: Scene) -> tuple[Step, ...]:
    assert isinstance(scene.terms, TaskTerms)
    return scene.terms.steps


def _progress(scene: Scene) -> Progress:
    steps, done, tokens = _steps(scene), 0, 0
    for entry in (each for each in scene.entries if each.helps is None):
        tokens = max(tokens + entry.successes - entry.critical, 0)
        if is_club(entry.card) and not entry.successes:
            return Progress(done, tokens, entry.figure)
        if steps and tokens >= steps[done].tokens:
            if done == len(steps) - 1:
                break
            done, tokens = done + 1, 0
    return Progress(done, tokens)


class Task(Kind):
    id = "task"
    title = "Dramatic Task"
    moves = (BeginTask,)

    def roll(self, play: Play, scene: Scene, attempt: Attempt) -> None:
        require_a_part(scene, attempt.figure)
        roll_part(play, scene, attempt, self.mods(play, scene, attempt))

    def mods(self, view: View, scene: Scene, attempt: Attempt) -> list[Mod]:
        return complications(view, attempt.figure, attempt.supports)

    def standing(self, view: View, scene: Scene) -> Standing:
        steps, now = _steps(scene), _progress(scene)
        tokens = now.tokens + sum(step.tokens for step in steps[: now.step])
        if now.botched_by is not None:
            return Standing(tokens, Outcome.LOST)
        if steps and now.tokens >= steps[now.step].tokens:
            return Standing(tokens, Outcome.WON)
        if scene.out_of_time:
            return Standing(tokens, Outcome.LOST if steps else Outcome.ENDED)
        return Standing(tokens)

    def usual_trait(self, view: View, scene: Scene, figure: Figure | None) -> str:
        steps = _steps(scene)
        trait = (steps and steps[_progress(scene).step].trait) or scene.trait
        return in_this_edition(view, trait, figure)

    def report(self, view: View, scene: Scene) -> Iterator[Event]:
        steps, now = _steps(scene), _progress(scene)
        if len(steps) > 1:
            step = steps[now.step]
            yield note(TaskFact.STEP, step=now.step + 1, steps=len(steps), trait=step.trait.title())
            yield note(TaskFact.TOKENS, number=now.tokens, goal=step.tokens)
        elif steps:
            yield note(TaskFact.TOKENS, number=now.tokens, goal=steps[0].tokens)
        else:
            yield note(TaskFact.COUNTED, number=now.tokens)

        if botcher := view.table.figure(now.botched_by):
            yield note(TaskFact.BOTCHED, view.who(botcher))
        elif scene.out_of_time and scene.outcome is not Outcome.WON:
            yield note(TaskFact.OUT_OF_TIME)
        elif scene.outcome is None:
            party = (each for each in view.table.present if each.in_party and each.standing)
            to_roll = (each for each in party if not scene.this_round(each.id))
            if clubs := [each for each in to_roll if has_complication(view, each)]:
                yield note(TaskFact.COMPLICATIONS, group=view.roll_call(clubs))

    def check(self, scene: Scene) -> bool:
        return isinstance(scene.terms, TaskTerms) and scene.dealt
