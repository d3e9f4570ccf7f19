"""Helping an ally: Adventure Edition's Support, and Explorer's cooperative roll."""

from enum import Enum, auto

from msgspec.structs import replace

from bot.rules.actions.action_args import ActionArgs
from bot.rules.actions.nearness import require_near_to_help
from bot.rules.actions.task_clubs import complications, helps_a_task
from bot.rules.basics.refusal import Refusal
from bot.rules.basics.roll_plans import TARGET, successes
from bot.rules.content.hooks import Hook
from bot.rules.engine.leadership import command_range, in_command_range
from bot.rules.engine.play import Play
from bot.rules.field.measuring import on_map
from bot.rules.rolls.trait_names import trait_named
from bot.rules.rolls.trait_rolls import check
from bot.rules.state.effect import THIS_TURN, THROUGH_NEXT_TURN, Modifier, Source
from bot.rules.state.figure import Figure
from bot.rules.status.effects import add_effect

MOST_HELP = 4
MOST_INSPIRED = 25
CROWD_SKILLS = {"persuasion": 0, "performance": 0}


class SupportFact(Enum):
    HELPED = auto()
    HELPED_TO_THE_LIMIT = auto()


def support(play: Play, figure: Figure, args: ActionArgs) -> None:
    rule, ally = play.book.help, args.standing_other(play, figure)
    example = args.example.plus(target=ally.name, trait="Notice")
    if args.trait is None:
        raise Refusal(f"Add trait: to say what {figure.name} helps with.", example)
    trait = trait_named(play, args.trait, [figure])
    require_near_to_help(play, figure, ally, trait)
    aided = trait_named(play, args.aids, [ally]) if args.aids else None
    if rule.same_trait and aided not in (None, trait):
        raise Refusal("A cooperative roll uses the same trait as the roll that it helps.", example)
    if aided is None and (rule.same_trait or trait == "strength"):
        aided = trait

    plan = args.plan(play, figure, {trait: 0}, Hook.SUPPORT, mishap=True)
    clubs = complications(play, figure, ally) if helps_a_task(play, ally, aided) else []
    plan = plan.plus(*clubs, *play.stats(ally).mods(Hook.SUPPORTED))
    roll = check(play, figure, plan, rule.name)
    _lend(play, ally, roll.successes, aided, critical=roll.critical)


def work_the_room(play: Play, figure: Figure, args: ActionArgs) -> None:
    """Roll several dice with one Wild Die. The best result goes to the first ally, and so on."""
    dice = play.stats(figure).total(Hook.WORK_THE_ROOM)
    allies = args.standing_others(play, figure, dice)
    plan = replace(args.plan(play, figure, CROWD_SKILLS, Hook.SUPPORT, mishap=True), count=dice)
    roll = check(play, figure, plan, "Support")
    for ally, total in zip(allies, roll.totals, strict=False):
        aided = trait_named(play, args.aids, [ally]) if args.aids else None
        _lend_for(play, ally, total, aided, critical=roll.critical)


def inspire(play: Play, figure: Figure, args: ActionArgs) -> None:
    """Support one trait of all the leader's troops, or of those who are named as in range."""
    if args.aids is None:
        raise Refusal("Add aids: to say which roll it helps.", args.example.plus(aids="Fighting"))
    if args.target:
        near = args.standing_others(play, figure, MOST_INSPIRED)
    else:
        unit = next((each.id for each in play.table.units if each.leader == figure.id), None)
        near = [
            each
            for each in play.table.present
            if (
                in_command_range(play, figure, each)
                if on_map(play.table, figure, each)
                else each.card_group == figure.card_group or (unit and each.unit == unit)
            )
        ]
    natural = play.stats(figure).has(Hook.LEADS_WILD_CARDS)
    allies = (each for each in near if each.side == figure.side and each is not figure)
    troops = [each for each in allies if each.standing and (natural or not each.wild)]
    if not any(map(play.actor.sees, troops)):
        where = f"on {figure.name}'s card"
        where = f'within {command_range(play, figure)}"' if on_map(play.table, figure) else where
        cause = f"Inspire reaches allied Extras {where}, or those in target:."
        raise Refusal(cause, args.example.plus(aids=args.aids, target="Guards"))
    aided = trait_named(play, args.aids, troops)
    plan = args.plan(play, figure, {"battle": 0}, Hook.SUPPORT, mishap=True)
    roll = check(play, figure, plan, "Inspire")
    for ally in troops:
        _lend_for(play, ally, roll.total, aided, critical=roll.critical)


def _lend_for(play: Play, ally: Figure, total: int, aided: str | None, *, critical: bool) -> None:
    level = successes(total + play.stats(ally).total(Hook.SUPPORTED), TARGET)
    _lend(play, ally, level, aided, critical=critical)


def _lend(play: Play, ally: Figure, level: int, aided: str | None, *, critical: bool) -> None:
    """Add to the help that the ally has for one trait, or for whatever action comes next."""
    rule, on = play.book.help, aided or Hook.ACTION
    bonus = rule.on_a_critical if critical else min(level, rule.most_from_one or level)
    if not bonus:
        return
    earlier = {effect.on: effect.amount for effect in ally.modifiers(Source.SUPPORT)}
    total = earlier.pop(on, 0) + bonus
    room = max(MOST_HELP - sum(earlier.values()), 0)
    capped = total > room and aided != "strength"
    total = room if capped else total

    hand = play.table.hand(ally)
    span = THIS_TURN if hand and hand.begun and not hand.done else THROUGH_NEXT_TURN
    add_effect(ally, Modifier(rule.name, on, total, Source.SUPPORT, span=span, once=True))
    fact = SupportFact.HELPED_TO_THE_LIMIT if capped else SupportFact.HELPED
    play.note(fact, ally, number=total, aided=f"{aided.title()} roll" if aided else "action")
