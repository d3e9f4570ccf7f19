"""Who shares a trait roll: a Wild Card rolls alone, and like Extras roll as a group."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from msgspec.structs import replace

from bot.rules.basics.names import stem, together
from bot.rules.basics.roll_plans import TraitPlan, TraitRoll
from bot.rules.engine.events import Checked, Who
from bot.rules.engine.play import Play
from bot.rules.rolls.trait_rolls import roll_trait, use_up
from bot.rules.state.figure import Figure


class Roller(NamedTuple):
    figures: list[Figure]
    plan: TraitPlan

    def who(self, play: Play) -> Who:
        return replace(play.who(self.figures[0]), name=together(f.name for f in self.figures))

    def roll(self, play: Play) -> TraitRoll:
        first, *others = self.figures
        for figure in others:
            use_up(play, figure, self.plan.mods)
        return roll_trait(play, first, self.plan, sharers=others)

    def check(self, play: Play, reason: str = "") -> TraitRoll:
        roll = self.roll(play)
        group = self.who(play).name if len(self.figures) > 1 else ""
        play.tell(Checked(play.who(self.figures[0]), roll, reason, group=group))
        return roll


def rollers(
    play: Play, figures: Sequence[Figure], plan: Callable[[Figure], TraitPlan]
) -> list[Roller]:
    """Sort figures into those who share a roll: each Wild Card alone, and like Extras together.

    Extras are alike when they share a name and would roll the same die and modifiers.
    """
    groups: dict[object, Roller] = {}
    for figure in figures:
        own, who = plan(figure), play.who(figure)
        alike = (stem(figure.name)[0], own, who.player, who.hidden, who.veiled)
        groups.setdefault(figure.id if figure.wild else alike, Roller([], own)).figures.append(
            figure
        )
    return [
        Roller(members, replace(own, wild=True) if len(members) > 1 else own)
        for members, own in groups.values()
    ]
