"""The Again button, which repeats a figure's last attack, and when that button lapses."""

from collections.abc import Iterable, Sequence

from bot.rules.attack.ammunition import is_dry, is_used_up
from bot.rules.attack.attack import Attack
from bot.rules.attack.engagement import MAX_ATTACKERS
from bot.rules.attack.intent import Intent
from bot.rules.attack.manners import as_options, named
from bot.rules.attack.memory import bearings_of, recollection
from bot.rules.attack.weapons import unusable
from bot.rules.basics.record import Value
from bot.rules.basics.refusal import Refusal
from bot.rules.engine.figure_lookup import Ref, ids_in
from bot.rules.engine.play import Play
from bot.rules.engine.view import View
from bot.rules.state.figure import Figure, ids
from bot.rules.state.recollection import LastAttack
from bot.rules.state.turn import Cost


def actions_spent(figure: Figure) -> int:
    return sum(each.cost in (Cost.ACTION, Cost.TURN) for each in figure.turn.taken)


class Instant(Value, frozen=True):
    """A point in one turn, which passes when the turn ends or these figures spend an action."""

    stamp: int
    figures: tuple[int, ...]
    spent: int = 0

    @classmethod
    def now(cls, view: View, figures: tuple[int, ...]) -> "Instant":
        spent = sum(actions_spent(each) for each in view.table.figures if each.id in figures)
        return cls(view.turn_stamp, figures, spent)

    def passed(self, view: View) -> bool:
        return view.turn_over(self.stamp, self.figures) or self != Instant.now(view, self.figures)

    def is_moot(self, view: View, targets: Ref | None) -> bool:
        """Say whether it has passed, or none of a button's targets is still standing."""
        figures = map(view.table.figure, ids_in(targets))
        return self.passed(view) or not any(each and each.standing for each in figures)

    def require(self, view: View) -> None:
        view.require_turn(self.stamp, self.figures)
        if self.passed(view):
            raise Refusal("That button is from before the last action, so nothing was rolled.")


class Again(Attack, frozen=True, tag="Again", kw_only=True):
    offered: Instant

    def apply(self, play: Play) -> None:
        self.offered.require(play)
        super().apply(play)

    def lapsed(self, view: View) -> bool:
        return self.offered.is_moot(view, self.target)


def still_in_sight(view: View, targets: Iterable[int]) -> tuple[int, ...]:
    """Return those of the targets who are still standing, and whom everyone can see."""
    found = filter(None, map(view.table.figure, targets))
    return ids(each for each in found if each.standing and not (each.hidden or each.benched))


def again(view: View, ready: Sequence[Figure]) -> Again | None:
    """The last attack of the first of these figures that has one, with all who made it too.

    It is made only on those of its targets who are still standing, and in everyone's sight.
    """
    lasts = [(each, last) for each in ready if (last := recollection(view, each).last)]
    for _, last in lasts:
        figures = [each for each, its in lasts if its == last and _armed(each, last)]
        targets = still_in_sight(view, last.targets)
        if figures and targets:
            who = ids(figures[:MAX_ATTACKERS])
            return Again(
                targets[: len(who)] if last.shared else targets,
                who,
                last.weapon,
                ap=last.ap,
                kind=last.kind,
                bearings={id: b for id, b in bearings_of(view, figures).items() if id in targets},
                offered=Instant.now(view, who),
                **as_options(named(last.manners)),
            )
    return None


def _armed(figure: Figure, last: LastAttack) -> bool:
    intent = Intent()
    for manner in named(last.manners):
        intent = manner.on(intent)
    same = [weapon for weapon in figure.body.weapons if weapon.title == last.weapon]
    return not any(
        is_dry(figure, each) or is_used_up(figure, each) or unusable(figure, each, intent)
        for each in same[:1]
    )
