"""Everything that a figure can do now, by id, and the reason wherever it cannot.

Autocomplete and the buttons of a turn are both made from this list.
"""

from collections.abc import Iterator
from enum import Enum
from typing import Any, NamedTuple

from msgspec.structs import replace

from bot.rules.actions.catalogue import RULES
from bot.rules.actions.take_action import TakeAction, why_not_take
from bot.rules.attack.attack import Attack
from bot.rules.attack.intent import Intent
from bot.rules.attack.weapons import UNARMED, unusable
from bot.rules.damage.shaken import Unshake, why_not_shrug_off, why_not_unshake
from bot.rules.engine.figure_lookup import Ref
from bot.rules.engine.play import Move
from bot.rules.engine.view import View
from bot.rules.movement.running import ChangeGait, Gait, why_not_move
from bot.rules.powers.casting import CastPower
from bot.rules.powers.casting_options import known_powers
from bot.rules.powers.heal_command import Treat
from bot.rules.powers.points import why_not_pay
from bot.rules.state.figure import Figure
from bot.rules.state.turn import Cost
from bot.rules.status.action_economy import unfit


class Kind(Enum):
    ATTACK = "attack"
    POWER = "power"
    ACTION = "action"
    HEALING = "healing"
    MOVEMENT = "movement"
    RECOVERY = "recovery"


class Option(NamedTuple):
    kind: Kind
    id: str
    """Unique within its kind."""
    name: str
    move: Move
    cost: Cost
    why_not: str = ""
    """Empty where nothing that is known before a target is chosen stands in the way."""
    takes_target: bool = False

    def against(self, target: Ref) -> Move:
        aimed: dict[str, Any] = {"target": target}
        return replace(self.move, **aimed)


def options(view: View, figure: Figure) -> list[Option]:
    makers = (_recovery, _attacks, _powers, _actions, _movement)
    return [option for maker in makers for option in maker(view, figure)]


def _recovery(view: View, figure: Figure) -> Iterator[Option]:
    who = (figure.id,)
    roll, benny = why_not_unshake(view, figure), why_not_shrug_off(view, figure)
    yield Option(Kind.RECOVERY, "unshake", "Unshake", Unshake(who), Cost.NOTHING, roll)
    yield Option(Kind.RECOVERY, "benny", "Benny to act", Unshake(who, True), Cost.NOTHING, benny)


def _attacks(view: View, figure: Figure) -> Iterator[Option]:
    cannot = unfit(view, figure)
    for name, weapon in {each.title: each for each in (*figure.sheet.weapons, UNARMED)}.items():
        refusal = unusable(figure, weapon, Intent())
        why_not = cannot or (refusal.cause if refusal else "")
        move = Attack((), (figure.id,), name)
        yield Option(Kind.ATTACK, name.lower(), name, move, Cost.ACTION, why_not, True)


def _powers(view: View, figure: Figure) -> Iterator[Option]:
    cannot = unfit(view, figure, physical=False)
    for power in known_powers(view, figure):
        why_not = cannot or why_not_pay(figure, power.cost or 0)
        move = CastPower(power.name, who=(figure.id,))
        yield Option(Kind.POWER, power.name.lower(), power.name, move, Cost.ACTION, why_not, True)


def _actions(view: View, figure: Figure) -> Iterator[Option]:
    for rule in RULES:
        if rule.only in (None, view.book.edition):
            move, refusal = TakeAction(rule.action, (figure.id,)), why_not_take(view, rule, figure)
            why_not, aimed = refusal.cause if refusal else "", "target" in rule.options
            yield Option(
                Kind.ACTION, rule.action.value, rule.title, move, rule.cost, why_not, aimed
            )
    heal = Treat((), (figure.id,))
    yield Option(Kind.HEALING, "heal", "Healing", heal, Cost.ACTION, unfit(view, figure), True)


def _movement(view: View, figure: Figure) -> Iterator[Option]:
    for gait in Gait:
        move, refusal = ChangeGait(gait, (figure.id,)), why_not_move(view, figure, gait)
        cost, why_not = (
            Cost.TURN if gait is Gait.ALL_OUT else Cost.NOTHING,
            refusal and refusal.cause,
        )
        yield Option(Kind.MOVEMENT, gait.value, gait.title(), move, cost, why_not or "")
