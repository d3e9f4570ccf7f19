"""Hindering a foe without harming it: Tests, Tests of Wills and Tricks."""

from enum import Enum, auto

from bot.rules.actions.action_args import ActionArgs, Choices, Setback
from bot.rules.basics.refusal import Refusal
from bot.rules.basics.sheet import ATTRIBUTES
from bot.rules.content.conditions import Condition
from bot.rules.content.hooks import Hook
from bot.rules.engine.play import Play
from bot.rules.rolls.opposed import TESTS_OF_WILL, resistance
from bot.rules.rolls.trait_and_damage import contest
from bot.rules.rolls.trait_names import linked_attribute, trait_named
from bot.rules.state.effect import UNTIL_NEXT_TURN, Modifier, Source
from bot.rules.state.figure import Figure
from bot.rules.state.turn import Action
from bot.rules.status.effects import add_effect, condition, gain, is_from, remove, shake

WILLS = "Test of Wills"
WILLS_BONUS = 2
_WILL_SKILLS = dict.fromkeys(TESTS_OF_WILL, 0)
TRICKS = {"agility": 0, "smarts": 0}


class HinderFact(Enum):
    WINS_WILLS = auto()
    TRICKED = auto()


def _contest(
    play: Play, figure: Figure, foe: Figure, args: ActionArgs, choices: Choices, reason: str
) -> int:
    plan = args.plan(play, figure, choices, foe=foe)
    if plan.trait == "intimidation" and play.stats(foe).has(Hook.FEARLESS):
        example = args.example.plus(target=foe.name, trait="Taunt")
        raise Refusal(f"{foe.name} is Fearless, and cannot be Intimidated.", example)
    test = args.what is Action.TEST
    resist = resistance(play, foe, linked_attribute(plan.trait), plan.trait, test=test)
    return contest(play, figure, plan, foe, resist, reason)


def skill_test(play: Play, figure: Figure, args: ActionArgs) -> None:
    foe = args.standing_other(play, figure)
    skill = trait_named(play, args.trait, [figure]) if args.trait else None
    if skill in ATTRIBUTES:
        example = args.example.plus(target=foe.name, trait="Taunt")
        raise Refusal("A Test is made with a skill, and resisted with its attribute.", example)

    result = _contest(play, figure, foe, args, {skill: 0} if skill else _WILL_SKILLS, "Test")
    if result > 0:
        gain(play, foe, condition(Condition((args.inflict or Setback.DISTRACTED).value)))
    if result > 1:
        shake(play, foe)


def contest_wills(play: Play, figure: Figure, args: ActionArgs) -> None:
    foe = args.standing_other(play, figure)
    result = _contest(play, figure, foe, args, _WILL_SKILLS, WILLS)
    if result > 0:
        add_effect(
            figure, Modifier(WILLS, Hook.ACTION, WILLS_BONUS, Source.WILLS, foe.id, once=True)
        )
        play.note(HinderFact.WINS_WILLS, figure, foe, number=WILLS_BONUS)
    if result > 1:
        shake(play, foe)


def trick(play: Play, figure: Figure, args: ActionArgs) -> None:
    foe = args.standing_other(play, figure)
    result = _contest(play, figure, foe, args, TRICKS, "Trick")
    if result > 0:
        add_effect(foe, condition(Condition.TRICKED, UNTIL_NEXT_TURN))
        play.note(HinderFact.TRICKED, foe, number=play.rules.amount(Condition.TRICKED, Hook.PARRY))
    if result > 1:
        shake(play, foe)


def forget_wills(play: Play, figures: list[Figure]) -> None:
    for figure in figures:
        remove(figure, lambda effect: is_from(effect, Source.WILLS))
