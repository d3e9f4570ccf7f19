"""Powers that act on other powers and on points: Dispel, and Drain Power Points."""

from enum import Enum, auto

from msgspec.structs import replace

from bot.rules.basics.names import pick
from bot.rules.content.power_rules import Feat, PowerRule
from bot.rules.engine.play import Play
from bot.rules.engine.view import View
from bot.rules.powers import maintaining
from bot.rules.powers.countering import change, held_casting
from bot.rules.powers.misfit import Misfit
from bot.rules.powers.modifiers import try_with
from bot.rules.powers.points import change_points, points_left
from bot.rules.powers.shaking_off import left_by_instants, release
from bot.rules.state.active_power import ActivePower
from bot.rules.state.figure import Figure
from bot.rules.state.working import Working


class DrainFact(Enum):
    DRAINED = auto()


def in_force(view: View) -> list[ActivePower]:
    """The running powers, and as if they were such, the instant ones that still hold a victim."""
    found: dict[int, ActivePower] = {}
    for figure in view.table.figures:
        for charm, grasp in left_by_instants(figure):
            blank = ActivePower(
                grasp.casting, charm.label, grasp.caster, 0, 0, 0, skill=grasp.skill
            )
            found.setdefault(grasp.casting, blank).targets += (figure.id,)
    return [*view.table.powers, *found.values()]


def dispellable(view: View, caster: Figure, target: Figure) -> list[ActivePower]:
    """The powers that are on a figure or of its casting, with the likeliest to be meant first.

    That is the newest that the other side cast, and one on the target comes first.
    """

    def likeliness(power: ActivePower) -> tuple[bool, bool, int]:
        owner = view.table.figure(power.caster)
        return owner is None or owner.side != caster.side, target.id in power.targets, power.id

    powers = (p for p in in_force(view) if target.id in (p.caster, *p.targets, *p.summoned))
    return sorted(powers, key=likeliness, reverse=True)


def dispelled(
    view: View, caster: Figure, rule: PowerRule, target: Figure, name: str | None
) -> list[ActivePower]:
    """The powers that a Dispel is aimed at."""
    powers = dispellable(view, caster, target)
    if not powers:
        raise Misfit(f"{target.name} has no running power to dispel.", try_with(rule, "item"))
    if rule.feat is Feat.DISPEL_ALL:
        return powers
    if name:
        meant = pick("running power", name, list(dict.fromkeys(p.name for p in powers)))
        powers = [power for power in powers if power.name == meant]
    return powers[:1]


def dispel(play: Play, caster: Figure, working: Working, target: Figure, level: int) -> None:
    """End the powers that it was aimed at; or with none, counter the target's casting."""
    if not working.subjects and (held := held_casting(play, target)):
        change(play, held, replace(held, countered=True))
    maintaining.end(play, [each for each in play.table.powers if each.id in working.subjects])
    for victim in play.table.figures:
        for charm, grasp in left_by_instants(victim):
            if grasp.casting in working.subjects:
                release(play, victim, charm, grasp)


def drain(play: Play, caster: Figure, working: Working, target: Figure, level: int) -> None:
    """Take 1d6 points, which with a raise go to the caster, even past a full store."""
    points, left = play.throw(DrainFact.DRAINED, target, 6), points_left(target)
    if left is not None:
        points = min(points, left)
        change_points(play, target, -points, drained=True)
    if level > 1 and points and points_left(caster) is not None:
        change_points(play, caster, points, drained=True)
