"""Hindering a foe without harming it: Tests, Tests of Wills and Tricks."""

from enum import Enum, auto

from msgspec.structs import replace

from bot.rules.actions.action_args import ActionArgs, Choices, Setback
from bot.rules.actions.creative_combat import press_advantage
from bot.rules.actions.nearness import crowd_around, require_near_to_test
from bot.rules.basics.cards import JOKERS
from bot.rules.basics.refusal import Refusal
from bot.rules.basics.sheet import ATTRIBUTES
from bot.rules.content.conditions import Condition
from bot.rules.content.hooks import Hook
from bot.rules.engine.events import Contested
from bot.rules.engine.play import Play
from bot.rules.rolls.circumstances import advantage
from bot.rules.rolls.opposed import TESTS_OF_WILL, best, contest, margin, resistance, worst
from bot.rules.rolls.trait_names import linked_attribute, trait_named
from bot.rules.rolls.trait_rolls import roll_trait
from bot.rules.state.effect import UNTIL_NEXT_TURN, Modifier, Source
from bot.rules.state.figure import Figure
from bot.rules.state.turn import Action
from bot.rules.status.action_economy import use_feature
from bot.rules.status.effects import (
    add_effect,
    condition,
    drop,
    end,
    gain,
    is_condition,
    is_from,
    remove,
)
from bot.rules.turns.deck import Drew

WILLS = "Test of Wills"
WILLS_BONUS = 2
MOST_ROUSED = 10
_WILL_SKILLS = dict.fromkeys(TESTS_OF_WILL, 0)
TRICKS = {"agility": 0, "smarts": 0}


class HinderFact(Enum):
    WINS_WILLS = auto()
    TRICKED = auto()
    PROVOKED = auto()
    BOLSTERS = auto()


def _contest(
    play: Play, figure: Figure, foe: Figure, args: ActionArgs, choices: Choices, reason: str
) -> tuple[int, str]:
    """Make the opposed roll, and return its margin with the trait that was used."""
    test = args.what is Action.TEST
    plan = args.plan(play, figure, choices, *[Hook.TEST] * test, foe=foe)
    require_near_to_test(play, figure, foe, plan.trait)
    if plan.trait == "intimidation" and play.stats(foe).has(Hook.FEARLESS):
        example = args.example.plus(target=foe.name, trait="Taunt")
        raise Refusal(f"{foe.name} is Fearless, and cannot be Intimidated.", example)
    resist = resistance(play, foe, linked_attribute(plan.trait), plan.trait, test=test)
    if test and plan.trait == "fighting" and play.stats(figure).has(Hook.FEINT):
        resist = worst([resist, resistance(play, foe, "smarts", plan.trait, test=True)])
    if test and plan.trait == "athletics" and play.stats(foe).has(Hook.BRUTE):
        resist = best([resist, resistance(play, foe, "strength", plan.trait, test=True)])
    return contest(play, figure, plan, foe, resist, reason), plan.trait


def skill_test(play: Play, figure: Figure, args: ActionArgs) -> None:
    foe = args.standing_other(play, figure)
    skill = trait_named(play, args.trait, [figure]) if args.trait else None
    if skill in ATTRIBUTES:
        example = args.example.plus(target=foe.name, trait="Taunt")
        raise Refusal("A Test is made with a skill, and resisted with its attribute.", example)

    result, skill = _contest(play, figure, foe, args, {skill: 0} if skill else _WILL_SKILLS, "Test")
    _settle(play, figure, foe, args, skill, result)
    if result > 0:
        _bolster(play, figure)


def rouse_rabble(play: Play, figure: Figure, args: ActionArgs) -> None:
    """Set one Taunt or Intimidation roll against each of several foes."""
    foes = args.standing_others(play, figure, MOST_ROUSED)
    foes = foes if foes[1:] else crowd_around(play, figure, foes[0])[:MOST_ROUSED]
    plan = args.plan(play, figure, _WILL_SKILLS, Hook.TEST)
    if plan.trait == "intimidation":
        foes = [foe for foe in foes if not play.stats(foe).has(Hook.FEARLESS)]
    if not foes:
        raise Refusal("The Fearless cannot be Intimidated.", args.example.plus(trait="Taunt"))
    roll, won = roll_trait(play, figure, plan), False
    for foe in foes:
        own = advantage(play, figure, foe)
        aimed = replace(roll, plan=roll.plan.plus(*own))
        resist = resistance(play, foe, linked_attribute(plan.trait), plan.trait, test=True)
        resisted = roll_trait(play, foe, resist)
        result = margin(aimed, resisted, defender_wins_ties=True)
        play.tell(Contested(play.who(figure), aimed, play.who(foe), resisted, result, "Test"))
        _settle(play, figure, foe, args, plan.trait, result)
        won = won or result > 0
    if won:
        _bolster(play, figure)


def _settle(
    play: Play, figure: Figure, foe: Figure, args: ActionArgs, skill: str, result: int
) -> None:
    if result > 0:
        gain(play, foe, condition(Condition((args.inflict or Setback.DISTRACTED).value)))
    if result > 1:
        press_advantage(play, figure, foe)
    provokes = result > 1 and skill == "taunt" and Hook.PROVOKE not in figure.turn.used
    if provokes and (edge := play.stats(figure).giver(Hook.PROVOKE)):
        remove(foe, lambda effect: is_from(effect, Source.PROVOKE))
        add_effect(foe, Modifier("Provoked", Hook.ACTION, edge.amount, Source.PROVOKE, figure.id))
        use_feature(play, figure, Hook.PROVOKE.value)
        play.note(HinderFact.PROVOKED, foe, figure, number=edge.amount)
    if result < -1 and skill in TESTS_OF_WILL and play.stats(foe).has(Hook.RETORT):
        gain(play, figure, condition(Condition.DISTRACTED))


def _bolster(play: Play, figure: Figure) -> None:
    """End one ally's Distracted or Vulnerable. Wild Cards come first."""
    if not play.stats(figure).has(Hook.BOLSTER):
        return
    allies = [f for f in play.table.present if f.side == figure.side and f is not figure]
    for ally in sorted(allies, key=lambda each: (each.hidden, not each.wild)):
        for setback in (Condition.DISTRACTED, Condition.VULNERABLE):
            if ally.standing and any(is_condition(each, setback) for each in ally.effects):
                drop(ally, setback)
                play.note(HinderFact.BOLSTERS, figure, ally, setback=setback.title())
                return


def contest_wills(play: Play, figure: Figure, args: ActionArgs) -> None:
    foe = args.standing_other(play, figure)
    result, _ = _contest(play, figure, foe, args, _WILL_SKILLS, WILLS)
    if result > 0:
        add_effect(
            figure, Modifier(WILLS, Hook.ACTION, WILLS_BONUS, Source.WILLS, foe.id, once=True)
        )
        play.note(HinderFact.WINS_WILLS, figure, foe, number=WILLS_BONUS)
    if result > 1:
        press_advantage(play, figure, foe)


def trick(play: Play, figure: Figure, args: ActionArgs) -> None:
    foe = args.standing_other(play, figure)
    result, _ = _contest(play, figure, foe, args, TRICKS, "Trick")
    if result > 0:
        add_effect(foe, condition(Condition.TRICKED, UNTIL_NEXT_TURN))
        play.note(HinderFact.TRICKED, foe, number=play.rules.amount(Condition.TRICKED, Hook.PARRY))
    if result > 1:
        press_advantage(play, figure, foe)


def forget_wills(play: Play, figures: list[Figure]) -> None:
    for figure in figures:
        remove(figure, lambda effect: is_from(effect, Source.WILLS))
        remove(figure, lambda effect: is_from(effect, Source.PROVOKE))


def end_provocation(play: Play, drew: Drew) -> None:
    """A Joker ends every Provoke. A hidden figure's does not, as that would give it away."""
    if drew.card in JOKERS and not all(who.hidden for who in drew.card_group):
        for figure in play.table.figures:
            end(play, figure, lambda effect: is_from(effect, Source.PROVOKE))
