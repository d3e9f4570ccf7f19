"""A figure's trait rolls: every modifier found and named, and Bennies' rerolls."""

from collections.abc import Iterable
from enum import Enum

from msgspec.structs import replace

from bot.rules.basics.refusal import Refusal
from bot.rules.basics.roll_plans import (
    TARGET,
    WILD_DIE,
    Fumble,
    Mod,
    TraitPlan,
    TraitRoll,
    nonzero,
    offsetting,
)
from bot.rules.basics.sheet import ATTRIBUTES, Die
from bot.rules.content.conditions import Condition
from bot.rules.content.features import ORDINARY, Occasion
from bot.rules.content.hooks import Hook
from bot.rules.engine.audience import PLAYERS
from bot.rules.engine.events import Checked, Rerolled
from bot.rules.engine.leadership import led
from bot.rules.engine.missing import MissingNumber
from bot.rules.engine.play import Play
from bot.rules.engine.tape import Retake, Roll
from bot.rules.engine.view import View
from bot.rules.rolls.bennies import BennyFact, can_pay, pay
from bot.rules.rolls.charmed_rolls import insight
from bot.rules.rolls.chip_dice import offer_chips, with_chip
from bot.rules.rolls.circumstances import (
    advantage,
    keys_of,
    occasion_for,
    weighed_down,
)
from bot.rules.rolls.rerolls import is_final, replaces, takes_luck, why_final
from bot.rules.state.fight import BestRoll
from bot.rules.state.figure import Figure
from bot.rules.status.action_economy import use_feature
from bot.rules.status.effects import is_condition, remove

JOKER = Mod("Joker", 2)
UNSKILLED = Mod("Unskilled", -2)
SOCIAL_SKILLS = ("persuasion", "streetwise")


def plan_trait(
    view: View,
    figure: Figure,
    trait: str,
    *hooks: Hook,
    mods: Iterable[Mod] = (),
    target: int = TARGET,
    count: int = 1,
    against: Figure | None = None,
    group: bool = False,
    mishap: bool = False,
    ignore_wounds: bool = False,
    occasion: Occasion = ORDINARY,
) -> TraitPlan:
    """A trait roll with every modifier that the figure brings to it.

    `hooks` say what the roll is for, and `mishap` that a critical failure would matter.
    """
    stats = view.stats(figure)
    die = stats.die(trait)
    blank = (figure.quick and figure.unwritten) or not (
        stats.sheet.attributes or stats.sheet.skills
    )
    if die is None and (trait in ATTRIBUTES or blank):
        raise MissingNumber(figure, trait)

    found = [] if die else [UNSKILLED]
    if figure.wounds and not ignore_wounds:
        wounds = stats.wound_penalty
        found.append(Mod("Wound" if wounds == 1 else "Wounds", -wounds))
    if figure.fatigue:
        found.append(Mod("Fatigue", -stats.fatigue_penalty))
    keys: tuple[str, ...] = ()
    if stats.hooks or stats.features:
        keys = keys_of(view, stats, trait, hooks, skilled=die is not None)
    if stats.minds_occasion:
        occasion = occasion_for(view, stats, trait, hooks, against, occasion)
    found += stats.mods(*keys, occasion=occasion) if keys else ()
    if stats.sheet.worn or stats.sheet.shield:
        found += weighed_down(stats, trait)
    if trait in SOCIAL_SKILLS:
        found.append(Mod("Charisma", stats.charisma))
    if trait == "spirit":
        found += led(view, figure, Hook.TROOP_SPIRIT)
    if view.holds_joker(figure):
        found.append(JOKER)
    if against:
        found += advantage(view, figure, against)
        found += insight(figure, against, trait) if figure.effects else ()
    found += mods
    if figure.turn.declared > 1 and Hook.ACTION in hooks:
        found += offsetting(stats.mods(Hook.MULTI_ACTION), figure.turn.penalty)
    if isinstance(view, Play) and view.tape.adjusted:
        found.append(adjustment_to(view, view.coming_key(figure, trait)))

    free = mastery = None
    if keys:
        if ignoring := stats.mods(Hook.IGNORE_PENALTIES, occasion=occasion):
            found += offsetting(ignoring, sum(min(mod.amount, 0) for mod in found))
        free = stats.free_reroll(keys)
        if figure.wild and Hook.WILD_DIE in stats.hooks:
            mastery = stats.giver(Hook.WILD_DIE, Occasion(occasion.holds, trait))
    fumble = Fumble.ALWAYS if mishap else Fumble.IF_IT_WOULD_SUCCEED
    return TraitPlan(
        trait=trait,
        die=die or Die(4),
        wild=figure.wild or group,
        count=count,
        mods=nonzero(found),
        target=target,
        conviction=bool(keys) and stats.has(Hook.CONVICTION),
        fumble=fumble if view.book.extras_fumble else Fumble.NEVER,
        stepped_by=stats.stepped_by(trait),
        free_reroll=free.name if free else "",
        wild_sides=Die(WILD_DIE).stepped(mastery.amount).sides if mastery else WILD_DIE,
    )


def adjustment_to(play: Play, key: str) -> Mod:
    """Return what Adjust has added to the roll that the tape holds under this key."""
    return Mod("Adjusted", play.tape.adjusted.get(key, 0), afterwards=True)


def use_up(play: Play, figure: Figure, mods: Iterable[Mod]) -> None:
    """End whatever was good for only one roll, now that it has been counted."""
    for mod in mods:
        if mod.effect:
            figure.effects = tuple(each for each in figure.effects if each.key != mod.effect)
        if mod.once:
            use_feature(play, figure, mod.once)


def may_reroll(play: Play, roll: TraitRoll) -> bool:
    return not is_final(roll, play.table.settings)


def retry_plan(view: View, figure: Figure, first: TraitRoll) -> TraitPlan:
    elan = [mod for mod in view.stats(figure).mods(Hook.REROLL) if mod not in first.plan.mods]
    kept = (mod for mod in first.plan.mods if mod != first.chip)
    return replace(first.plan, mods=(*kept, *elan))


def further_attempts(play: Play, key: str, free_reroll: str) -> list[tuple[str, bool]]:
    """The rerolls that a roll has had, in order: each one's key, and whether it was free."""
    bought = play.tape.bennies.get(key, 0)
    attempts = [(f"{key} again {count}", False) for count in range(bought)] if bought else []
    if free_reroll and key in play.tape.free:
        attempts.insert(play.tape.free[key], (f"{key} free", True))
    return attempts


def reroll(
    play: Play, figure: Figure, best: TraitRoll, key: str, free: TraitPlan | None = None
) -> TraitRoll:
    """Pay for another attempt, or make one of a `free` plan, and give back the one that counts."""
    settings = play.table.settings
    if is_final(best, settings):
        raise Refusal(why_final(best, settings))
    if free:
        play.note(BennyFact.FREE_REROLL, figure, feature=free.free_reroll)
    else:
        pay(play, figure)
    again = (free or retry_plan(play, figure, best)).roll(play.dice(figure, key))
    if takes_luck(best, settings):
        again = replace(again, lucky=True)
        play.note(BennyFact.DUMB_LUCK, figure)
    stands = replaces(again, best, settings)
    play.tell(Rerolled(play.who(figure), best if stands else again))
    _note_for_the_recap(play, figure, again)
    return replace(again, chip=best.chip) if stands else best


def reroll_awaited(play: Play, figure: Figure, best: TraitRoll, purpose: str) -> TraitRoll:
    """Pay for another attempt at a roll of an earlier move, whose outcome has waited for it."""
    key = play.key(figure, purpose)
    best = reroll(play, figure, best, key)
    return offer_chips(play, figure, best, key, 0) if play.table.settings.coloured_bennies else best


def roll_trait(
    play: Play,
    figure: Figure,
    plan: TraitPlan,
    *,
    retake: bool = True,
    sharers: Iterable[Figure] = (),
) -> TraitRoll:
    """Roll without telling. With `retake`, a Benny may later replay the move with a better try."""
    key = play.key(figure, plan.trait)
    best = plan.roll(play.dice(figure, key))
    attempts = further_attempts(play, key, plan.free_reroll)
    for rerolls, (attempt, free) in enumerate(attempts):
        best = with_chip(play, figure, best, key, rerolls)
        best = reroll(play, figure, best, attempt, plan if free else None)
    if play.table.settings.coloured_bennies:
        best = offer_chips(play, figure, best, key, len(attempts))
    who = play.who(figure)
    shared = tuple(play.key(each, plan.trait) for each in sharers) if sharers else ()
    play.rolls.append(Roll(key, who, best.total, plan, shared))
    unused = plan.free_reroll and key not in play.tape.free
    if unused and may_reroll(play, best) and not takes_luck(best, play.table.settings):
        play.retakes.append(Retake(key, who, plan.trait.title(), free=True))
    if retake and can_pay(play, figure) and may_reroll(play, best):
        play.retakes.append(Retake(key, who, plan.trait.title()))

    use_up(play, figure, plan.mods)
    if figure.effects:
        remove(figure, lambda effect: effect.once and is_condition(effect, Condition.CONVICTION))
    _note_for_the_recap(play, figure, best)
    return best


def _note_for_the_recap(play: Play, figure: Figure, roll: TraitRoll) -> None:
    fight = play.table.fight
    if not fight or (fight.best and roll.total <= fight.best.total):
        return
    if roll.successes and PLAYERS.knows(play.who(figure)):
        name = figure.name if figure.wild else play.roll_call([figure])[0].name
        fight.best = BestRoll(name, roll.plan.trait, roll.total)


def check(
    play: Play, figure: Figure, plan: TraitPlan, reason: str = "", *verdicts: Enum
) -> TraitRoll:
    """Roll and tell. `verdicts` are what a failure, a success and a raise come to."""
    roll = roll_trait(play, figure, plan)
    play.tell(Checked(play.who(figure), roll, reason, verdict_of(roll, *verdicts)))
    return roll


def verdict_of(roll: TraitRoll, *verdicts: Enum) -> Enum | None:
    return verdicts[min(roll.successes, len(verdicts) - 1)] if verdicts else None
