"""A figure's trait and damage rolls: every modifier found and named, and Bennies' rerolls."""

from collections.abc import Iterable
from enum import Enum

from msgspec.structs import replace

from bot.rules.bennies import can_pay, pay
from bot.rules.cards import is_low
from bot.rules.dice import (
    TARGET,
    DamagePlan,
    DamageRoll,
    Fumble,
    Mod,
    TraitPlan,
    TraitRoll,
    nonzero,
    successes,
)
from bot.rules.events import Checked, Contested, Rerolled
from bot.rules.figure import Figure
from bot.rules.hooks import Hook
from bot.rules.play import Play, Retake, veiled
from bot.rules.refusal import Refusal
from bot.rules.sheet import ATTRIBUTES, Die
from bot.rules.stats import MissingNumber
from bot.rules.table import BestRoll

JOKER = Mod("Joker", 2)
UNSKILLED = Mod("Unskilled", -2)
CALCULATING = "Calculating"
SOCIAL_SKILLS = ("persuasion", "streetwise")


def plan_trait(
    play: Play,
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
) -> TraitPlan:
    """`hooks` say what the roll is for, and `mishap` that a critical failure would matter."""
    stats = play.stats(figure)
    die = stats.die(trait)
    blank = (figure.quick and figure.unwritten) or not (
        stats.sheet.attributes or stats.sheet.skills
    )
    if die is None and (trait in ATTRIBUTES or blank):
        raise MissingNumber(figure, trait)

    wounds = 0 if ignore_wounds else stats.wound_penalty
    found = [
        *([] if die else [UNSKILLED]),
        Mod("Wound" if wounds == 1 else "Wounds", -wounds),
        Mod("Fatigue", -stats.fatigue_penalty),
        *stats.mods(Hook.TRAITS, trait, *hooks),
        Mod("Charisma", stats.charisma if trait in SOCIAL_SKILLS else 0),
        *([JOKER] if play.holds_joker(figure) else []),
        *(advantage(play, figure, against) if against else []),
        *mods,
    ]
    if Hook.ACTION in hooks and stats.has(Hook.CALCULATING) and _may_calculate(play, figure):
        found.append(Mod(CALCULATING, min(-sum(min(mod.amount, 0) for mod in found), 2)))

    fumble = Fumble.ALWAYS if mishap else Fumble.IF_IT_WOULD_SUCCEED
    return TraitPlan(
        trait=trait,
        die=die or Die(4),
        wild=figure.wild or group,
        count=count,
        mods=nonzero(found),
        target=target,
        conviction=stats.has(Hook.CONVICTION),
        fumble=fumble if play.book.extras_fumble else Fumble.NEVER,
    )


def advantage(play: Play, figure: Figure, foe: Figure) -> list[Mod]:
    """What any action gains against this foe."""
    earned = [Mod(e.name, e.amount) for e in figure.effects if e.on and e.other == foe.id]
    return [*play.stats(foe).mods(Hook.AGAINST), *earned]


def _may_calculate(play: Play, figure: Figure) -> bool:
    hand = play.table.hand(figure)
    return bool(hand and hand.card and is_low(hand.card)) and CALCULATING not in figure.used


def use_up(figure: Figure, mods: Iterable[Mod]) -> None:
    """End whatever was good for only one roll, now that it has been counted."""
    causes = {mod.cause for mod in mods}
    figure.effects = tuple(e for e in figure.effects if not (e.once and e.name in causes))
    if CALCULATING in causes:
        figure.used += (CALCULATING,)


def may_reroll(play: Play, roll: TraitRoll) -> bool:
    return not (roll.critical and play.book.criticals_are_final)


def retry_plan(play: Play, figure: Figure, first: TraitRoll) -> TraitPlan:
    elan = [mod for mod in play.stats(figure).mods(Hook.REROLL) if mod not in first.plan.mods]
    return replace(first.plan, mods=(*first.plan.mods, *elan))


def reroll(play: Play, figure: Figure, best: TraitRoll, key: str) -> TraitRoll:
    """Pay for another attempt, and give back the one that counts."""
    if not may_reroll(play, best):
        raise Refusal("A critical failure cannot be rerolled in Adventure Edition.")
    pay(play, figure)
    again = retry_plan(play, figure, best).roll(play.dice(figure, key))
    stands = again.rank > best.rank or not may_reroll(play, again)
    play.tell(Rerolled(play.who(figure), best if stands else again))
    _note_for_the_recap(play, figure, again)
    return again if stands else best


def roll_trait(play: Play, figure: Figure, plan: TraitPlan, *, retake: bool = True) -> TraitRoll:
    """Roll without telling. With `retake`, a Benny may later replay the move with a better try."""
    key = play.key(figure, plan.trait)
    best = plan.roll(play.dice(figure, key))
    for attempt in range(play.tape.bennies.get(key, 0)):
        best = reroll(play, figure, best, f"{key} again {attempt}")
    if retake and may_reroll(play, best) and can_pay(play, figure):
        play.retakes.append(Retake(key, play.who(figure), plan.trait.title()))

    use_up(figure, (*plan.mods, Mod("Conviction", 0)))
    _note_for_the_recap(play, figure, best)
    return best


def _note_for_the_recap(play: Play, figure: Figure, roll: TraitRoll) -> None:
    fight = play.table.fight
    known = not (figure.hidden or veiled(play.table, figure))
    if fight and known and roll.successes and (fight.best is None or roll.total > fight.best.total):
        fight.best = BestRoll(figure.name, roll.plan.trait, roll.total)


def check(
    play: Play, figure: Figure, plan: TraitPlan, reason: str = "", *verdicts: Enum
) -> TraitRoll:
    """Roll and tell. `verdicts` are what a failure, a success and a raise come to."""
    roll = roll_trait(play, figure, plan)
    play.tell(Checked(play.who(figure), roll, reason, verdict_of(roll, *verdicts)))
    return roll


def verdict_of(roll: TraitRoll, *verdicts: Enum) -> Enum | None:
    return verdicts[min(roll.successes, len(verdicts) - 1)] if verdicts else None


def margin(roll: TraitRoll, resisted: TraitRoll, *, defender_wins_ties: bool) -> int:
    """Success and raises, counted from the loser's total: above 0 if the one who acts won."""
    fails = roll.critical or (defender_wins_ties and roll.total < TARGET)
    if not fails and (resisted.critical or roll.total > resisted.total):
        return max(successes(roll.total, resisted.total), 1)
    if defender_wins_ties or (not resisted.critical and (fails or resisted.total > roll.total)):
        return -max(0 if resisted.critical else successes(resisted.total, roll.total), 1)
    return 0


def contest(
    play: Play,
    figure: Figure,
    plan: TraitPlan,
    foe: Figure,
    resist: TraitPlan,
    reason: str = "",
    *,
    even: bool = False,
) -> int:
    """An opposed roll's `margin`. In an `even` one neither side is the defender."""
    roll, resisted = roll_trait(play, figure, plan), roll_trait(play, foe, resist)
    result = margin(roll, resisted, defender_wins_ties=play.book.defender_wins_ties and not even)
    play.tell(Contested(play.who(figure), roll, play.who(foe), resisted, result, reason))
    return result


def roll_damage(play: Play, figure: Figure | None, victim: Figure, plan: DamagePlan) -> DamageRoll:
    """Damage dealt by `figure`, who may be able to reroll it, or by nobody in particular."""
    key = play.key(figure, f"damage to {victim.id}")
    best = plan.roll(play.dice(figure, key))
    if figure is None:
        return best

    stats = play.stats(figure)
    for attempt in range(play.tape.bennies.get(key, 0)):
        pay(play, figure)
        harder = replace(plan, mods=(*plan.mods, *stats.mods(Hook.DAMAGE_REROLL)))
        again = harder.roll(play.dice(figure, f"{key} again {attempt}"))
        dropped, best = (best, again) if again.total > best.total else (again, best)
        play.tell(Rerolled(play.who(figure), dropped))
    allowed = play.book.bennies_reroll_damage or stats.has(Hook.DAMAGE_REROLL)
    if allowed and plan.sides and can_pay(play, figure):
        play.retakes.append(Retake(key, play.who(figure), "damage", victim=play.who(victim)))
    return best
