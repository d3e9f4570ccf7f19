"""The options of one `/action`, with the lookups of its targets and its trait."""

from collections.abc import Mapping
from enum import Enum

from bot.rules.basics.hint import Hint
from bot.rules.basics.refusal import Refusal
from bot.rules.basics.roll_plans import Mod, TraitPlan, typed_mod
from bot.rules.content.hooks import Hook
from bot.rules.engine import figure_lookup
from bot.rules.engine.figure_lookup import Ref
from bot.rules.engine.play import Move, Play
from bot.rules.engine.view import View
from bot.rules.rolls.opposed import best
from bot.rules.rolls.trait_names import is_physical, trait_named
from bot.rules.rolls.trait_rolls import plan_trait
from bot.rules.state.figure import Figure
from bot.rules.state.turn import EDGE_ACTIONS, Action
from bot.rules.status.action_economy import fit_to_act


class Setback(Enum):
    """What a Test leaves its loser."""

    DISTRACTED = "distracted"
    VULNERABLE = "vulnerable"


Choices = Mapping[str, int]
"""The traits that may be rolled for something, each with its modifier."""


class ActionArgs(Move, frozen=True):
    what: Action
    who: Ref | None = None
    target: Ref | None = None
    trait: str | None = None
    mod: int | None = None
    inflict: Setback | None = None
    aids: str | None = None
    actions: int | None = None
    gallons: int | None = None
    card: str | None = None
    weapon: str | None = None
    note: str | None = None

    @property
    def example(self) -> Hint:
        return Hint("edge" if self.what in EDGE_ACTIONS else "action", what=self.what.value)

    def named_target(self) -> Ref:
        if self.target is None:
            raise Refusal("Add target: to say whom.", self.example.plus(target="Orc"))
        return self.target

    def other(self, play: Play, figure: Figure) -> Figure:
        """The target, which must be someone else."""
        other = figure_lookup.target(play, self.named_target())
        if other is figure:
            raise Refusal(f"The target must be someone other than {figure.name}.")
        return other

    def standing_other(self, play: Play, figure: Figure) -> Figure:
        other = self.other(play, figure)
        if not other.standing:
            raise Refusal(f"{other.name} is out of the fight.")
        return other

    def standing_others(self, play: Play, figure: Figure, most: int) -> list[Figure]:
        named = figure_lookup.several(play, self.named_target())
        others = [each for each in named if each.standing and each is not figure]
        if not 1 <= len(others) <= most:
            raise Refusal(f"Name 1 to {most} others who are still standing.")
        return others

    def plan(
        self,
        view: View,
        figure: Figure,
        choices: Choices,
        *hooks: Hook,
        foe: Figure | None = None,
        mishap: bool = False,
    ) -> TraitPlan:
        """The roll for this action: with the trait that was named, or else the best choice."""
        if self.trait:
            trait = trait_named(view, self.trait, [figure])
            if trait not in choices:
                allowed = [name.title() for name in choices]
                example = self.example.plus(trait=allowed[0])
                if foe and self.target:
                    example = example.plus(target=foe.name)
                raise Refusal(f"That is rolled with {' or '.join(allowed)}.", example)
            choices = {trait: choices[trait]}

        def plan(trait: str) -> TraitPlan:
            mods = [Mod(trait.title(), choices[trait]), typed_mod(self.mod or 0)]
            return plan_trait(
                view, figure, trait, Hook.ACTION, *hooks, mods=mods, against=foe, mishap=mishap
            )

        chosen = best(map(plan, usable(view, figure, choices)))
        if is_physical(chosen.trait) and Hook.ESCAPE not in hooks:
            fit_to_act(view, [figure])
        return chosen


def usable(view: View, figure: Figure, choices: Choices) -> list[str]:
    """The choices for which the figure has a die. With none, it must make do with the first."""
    stats = view.stats(figure)
    return [trait for trait in choices if stats.die(trait)] or list(choices)[:1]
