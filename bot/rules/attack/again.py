"""The Again button, which repeats a figure's last attack, and when that button lapses."""

from collections.abc import Sequence

from bot.rules.attack.ammunition import is_dry
from bot.rules.attack.attack import Attack
from bot.rules.attack.engagement import MAX_ATTACKERS
from bot.rules.attack.intent import Intent
from bot.rules.attack.manners import as_options, named
from bot.rules.attack.memory import bearings_of, recollection
from bot.rules.attack.weapons import unusable
from bot.rules.basics.record import Value
from bot.rules.basics.refusal import Refusal
from bot.rules.engine.play import Play
from bot.rules.engine.view import View
from bot.rules.state.figure import Figure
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
        return cls(view.fight.stamp, figures, spent)

    def passed(self, view: View) -> bool:
        return view.turn_over(self.stamp, self.figures) or self != Instant.now(view, self.figures)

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
        targets = [view.table.figure(id) for id in self.target if isinstance(id, int)]
        return self.offered.passed(view) or not any(each and each.standing for each in targets)


def again(view: View, ready: Sequence[Figure]) -> Again | None:
    """The last attack of the first of these figures that has one, with all who made it too.

    It is made only on those of its targets who are still standing, and in everyone's sight.
    """
    lasts = [(each, last) for each in ready if (last := recollection(view, each).last)]
    for _, last in lasts:
        figures = [each for each, its in lasts if its == last and _armed(each, last)]
        found = map(view.table.figure, last.targets)
        targets = [f.id for f in found if f and f.standing and not (f.hidden or f.benched)]
        if figures and targets:
            who = tuple(each.id for each in figures[:MAX_ATTACKERS])
            return Again(
                tuple(targets[: len(who)] if last.shared else targets),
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
    return not any(is_dry(figure, each) or unusable(figure, each, intent) for each in same[:1])
