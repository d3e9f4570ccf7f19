"""A figure's damage rolls: what its features add, and Bennies' rerolls."""

from msgspec.structs import replace

from bot.rules.basics.roll_plans import DamagePlan, DamageRoll, Mod, nonzero
from bot.rules.content.features import ORDINARY, Occasion, When
from bot.rules.content.hooks import Hook
from bot.rules.engine.events import Rerolled
from bot.rules.engine.leadership import led
from bot.rules.engine.play import Play
from bot.rules.engine.tape import Retake, Roll
from bot.rules.engine.view import View
from bot.rules.rolls.bennies import BennyFact, can_pay, pay
from bot.rules.rolls.chip_dice import offer_colours
from bot.rules.rolls.circumstances import facing
from bot.rules.rolls.trait_rolls import JOKER, adjustment_to, further_attempts
from bot.rules.state.chips import Chip
from bot.rules.state.figure import Figure

_ON_DAMAGE = (Hook.DAMAGE, Hook.MELEE_DAMAGE, Hook.CRUSHES, Hook.EXTRA_DIE, Hook.CONVICTION)
GIANT = 3
"""The Sizes by which a foe must be the larger to count as one."""


def damage_key(figure: int) -> str:
    """The name under which a tape holds what is added to all of a figure's damage."""
    return f"{figure} damage"


def plan_damage_by(
    view: View,
    figure: Figure,
    victim: Figure,
    plan: DamagePlan,
    occasion: Occasion = ORDINARY,
) -> DamagePlan:
    """The plan with all that the figure's features and its Joker add to any damage of its own."""
    stats, melee = view.stats(figure), When.MELEE in occasion.holds
    joker = (JOKER,) * view.holds_joker(figure)
    if stats.hooks.isdisjoint(_ON_DAMAGE):
        troops = led(view, figure, Hook.TROOP_DAMAGE) if melee else ()
        return replace(
            plan, mods=nonzero((*plan.mods, *joker, *troops)), conviction=False, extra=()
        )

    occasion = facing(view, victim, occasion)
    if stats.features and view.stats(victim).size - stats.size >= GIANT:
        occasion = occasion.plus(When.FOE_GIANT)
    hooks = [Hook.DAMAGE, *[Hook.MELEE_DAMAGE] * melee]
    mods = (*plan.mods, *stats.mods(*hooks, occasion=occasion), *joker)
    if melee:
        mods = (*mods, *led(view, figure, Hook.TROOP_DAMAGE))
        if stats.sheet.size > 0 and stats.has(Hook.CRUSHES):
            mods = (*mods, Mod("Size", stats.sheet.size))
    extra = tuple(mod.cause for mod in stats.mods(Hook.EXTRA_DIE, occasion=occasion))
    return replace(plan, mods=nonzero(mods), conviction=stats.has(Hook.CONVICTION), extra=extra)


def roll_damage(play: Play, figure: Figure | None, victim: Figure, plan: DamagePlan) -> DamageRoll:
    """Roll damage dealt by `figure`, who may be able to reroll it, or by nobody in particular."""
    key = play.key(figure, f"damage to {victim.id}")
    if figure and play.tape.adjusted:
        plan = replace(plan, mods=nonzero((*plan.mods, adjustment_to(play, damage_key(figure.id)))))
    best = plan.roll(play.dice(figure, key))
    if figure is None:
        return best

    stats = play.stats(figure)
    feature = stats.free_reroll([Hook.DAMAGE]) if stats.features else None
    who, giver = play.who(figure), feature.name if feature else ""
    attempts, legend = further_attempts(play, key, giver), f"{key} legend"
    if key in play.tape.chips:
        attempts.insert(play.tape.chips[key][1], (legend, False))
    for attempt, free in attempts:
        if free:
            play.note(BennyFact.FREE_REROLL, figure, feature=giver)
        else:
            pay(play, figure, Chip.LEGEND if attempt == legend else None)
        harder = plan.plus(*stats.mods(Hook.DAMAGE_REROLL))
        again = (plan if free else harder).roll(play.dice(figure, attempt))
        dropped, best = (best, again) if again.total > best.total else (again, best)
        play.tell(Rerolled(who, dropped))
    play.rolls.append(Roll(key, who, best.total))
    if victim.hidden and victim.at and not figure.hidden:
        # The offer of a reroll would tell the table that a blast had found somebody.
        return best
    if giver and plan.sides and key not in play.tape.free:
        play.retakes.append(Retake(key, who, "damage", victim=play.who(victim), free=True))
    allowed = play.book.bennies_reroll_damage or stats.has(Hook.DAMAGE_REROLL)
    if allowed and plan.sides and can_pay(play, figure):
        play.retakes.append(Retake(key, who, "damage", victim=play.who(victim)))
    elif play.table.settings.coloured_bennies and plan.sides and key not in play.tape.chips:
        offer_colours(play, figure, key, "damage", Chip.LEGEND, victim=play.who(victim))
    return best
