"""The questions that each kind of move leaves open, and the likeliest answer to each."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from typing import Any

from bot.rules.actions.action_args import Setback
from bot.rules.actions.take_action import TakeAction, rule_for
from bot.rules.actions.trait_roll import RollTrait
from bot.rules.attack.attack import Attack
from bot.rules.basics.sheet import ATTRIBUTES
from bot.rules.chases.maneuvers import Maneuver
from bot.rules.content.skills import STANDARD
from bot.rules.engine.crews import vehicle_of
from bot.rules.engine.figure_lookup import acting_figures
from bot.rules.engine.play import Move
from bot.rules.engine.view import View
from bot.rules.options import attack_questions, cast_questions, chase_questions
from bot.rules.options.question import TARGET, Question, one_of
from bot.rules.options.targets import whom
from bot.rules.powers.casting import CastPower
from bot.rules.powers.heal_command import Treat
from bot.rules.recovery.treatment import could_treat
from bot.rules.state.figure import Figure
from bot.rules.state.turn import Action
from bot.rules.vehicles.driving import RamWithVehicle

_Asker = Callable[[Any], Question]
"""Given the move as the earlier questions have left it."""
_INSPIRED = ("fighting", "shooting", "athletics", "notice", "stealth", *ATTRIBUTES)


def questions(view: View, move: Move) -> tuple[Move, list[Question]]:
    """The move with every question answered as it is likeliest to be, and those questions."""
    asked = []
    for ask in _askers(view, acting_figures(view, getattr(move, "who", None))[0], move):
        asked.append(ask(move))
        move = asked[-1].move
    return move, asked


def lacks_targets(view: View, figure: Figure, move: Move) -> bool:
    asked = (ask(move) for ask in _askers(view, figure, move))
    return any(each.id == TARGET and not each.answers for each in asked)


def unanswered(asked: Sequence[Question]) -> bool:
    return any(each.id == TARGET and not each.chosen for each in asked)


def _askers(view: View, figure: Figure, move: Move) -> Iterable[_Asker]:
    match move:
        case Attack():
            return [partial(step, view, figure) for step in attack_questions.STEPS]
        case CastPower():
            return cast_questions.askers(view, figure, move)
        case TakeAction():
            return _action(view, figure, move)
        case RamWithVehicle():
            return [partial(_rammed, view, figure)]
        case Maneuver():
            return chase_questions.askers(view, figure, move)
        case Treat():
            return [partial(_patient, view, figure)]
        case RollTrait():
            traits = (*ATTRIBUTES, *figure.body.skills, *STANDARD[view.book.edition])
            return [partial(_trait, "trait", "Trait", traits)]
    return ()


def _trait(field: str, prompt: str, traits: Iterable[str], move: Move) -> Question:
    return one_of(move, field, prompt, {trait.title(): trait for trait in traits})


def _rammed(view: View, figure: Figure, move: Move) -> Question:
    own = vehicle_of(view.table, figure)

    def suits(other: Figure) -> bool:
        return other.standing and other is not own and not vehicle_of(view.table, other)

    return whom(view, figure, move, suits, vehicles=True)


def _patient(view: View, figure: Figure, move: Move) -> Question:
    return whom(view, figure, move, partial(could_treat, view), friendly=True)


def _action(view: View, figure: Figure, move: TakeAction) -> Iterator[_Asker]:
    rule = rule_for(view, move.what)
    if "target" in rule.options:
        suits, friendly, optional, most, vehicles = rule.aim
        ask = partial(whom, friendly=friendly, most=most, optional=optional, vehicles=vehicles)
        yield lambda now: ask(view, figure, now, partial(suits, view, figure))
    if rule.traits:
        yield partial(_trait, "trait", "Trait", _best_first(view, figure, rule.traits(figure)))
    if "inflict" in rule.options:
        setbacks = {each.value.title(): each for each in Setback}
        yield lambda now: one_of(now, "inflict", "What a win does", setbacks)
    if "actions" in rule.options:
        counts = {f"{n} actions": n for n in range(2, view.book.max_actions + 1)}
        yield lambda now: one_of(now, "actions", "How many", counts | {"1 action": 1})
    if rule.action is Action.INSPIRE:
        yield partial(_trait, "aids", "The roll that it helps", _INSPIRED)
    if rule.action is Action.RELOAD and len(figure.loads) > 1:
        guns = {gun.title(): gun for gun in (*figure.empty_guns, *figure.loads)}
        yield lambda now: one_of(now, "weapon", "Which weapon", guns)
    if "card" in rule.options and (spare := view.fight.spare.get(figure.id)):
        cards = {"The best card": None} | {card: card for card in spare}
        yield lambda now: one_of(now, "card", "Which card", cards)


def _best_first(view: View, figure: Figure, traits: Sequence[str]) -> list[str]:
    stats = view.stats(figure)
    return sorted(traits, key=lambda trait: -die.sides if (die := stats.die(trait)) else 0)
