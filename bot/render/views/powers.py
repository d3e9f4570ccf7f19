"""Powers in lists: a caster's own, and those that are running."""

from bot.render.audience import Audience
from bot.render.durations import ROUNDS_COUNTED, duration
from bot.render.figure_summary import power_points
from bot.render.hints import hint
from bot.render.markup import at_most, escape
from bot.render.rulings.powers import summary
from bot.rules.basics.clock import MINUTE, ROUND
from bot.rules.basics.names import plain
from bot.rules.basics.refusal import Refusal
from bot.rules.engine.audience import who_is
from bot.rules.engine.view import View
from bot.rules.powers.casting import CastPower
from bot.rules.powers.maintaining import is_known, rounds_left
from bot.rules.powers.repertoire import is_caster, known_powers
from bot.rules.powers.saving import Recipe, recipe
from bot.rules.state.active_power import FOR_GOOD, ActivePower
from bot.rules.state.figure import Figure
from bot.rules.state.table import Table

MAX_LINES = 8
_A_MINUTE = MINUTE // ROUND
UNKNOWN = "not known to the bot, which asks once when it is cast"


def recipe_line(made: Recipe) -> str:
    """As in “Fireball (Blast, damage) · 5 PP: 3d6 fire damage in a Medium Burst Template”."""
    rule = made.rule
    if made.cost is None:
        return f"**{escape(rule.name)}**: {UNKNOWN}"
    parts = [rule.like] * (plain(rule.like) not in plain(rule.name))
    parts += [f"{made.bolts} bolts"] * (made.bolts > 1)
    parts += [each.name + f" {times}" * (times > 1) for each, times in made.chosen]
    source = f" ({escape(', '.join(parts))})" if parts else ""
    return f"**{escape(rule.name)}**{source} · {made.cost} PP: {summary(rule)}"


def power_list(view: View, caster: Figure) -> list[str]:
    if not is_caster(caster):
        return [f"{escape(caster.name)} has no powers."]
    sheet, lines = caster.sheet, [" · ".join([f"**{escape(caster.name)}**", *power_points(caster)])]
    for name in known_powers(view, caster)[: None if sheet.powers else len(sheet.castings)]:
        try:
            lines.append(recipe_line(recipe(view, caster, CastPower(name))))
        except Refusal as refusal:
            lines.append(f"**{escape(name)}**: {escape(refusal.cause)}")
    lines += ["The sheet lists no powers, so any can be cast."] * (not sheet.powers)
    example = hint("power save", name="Fireball", power="Blast", modifiers="damage", kind="fire")
    return [*lines, f"-# To keep a casting under a name of your own: {example}"]


def power_lines(table: Table, audience: Audience) -> list[str]:
    """The running powers, for the tracker."""
    lines = [line for power in table.powers if (line := _power_line(table, power, audience))]
    return at_most(lines, MAX_LINES, "And {} more powers.")


def _power_line(table: Table, power: ActivePower, audience: Audience) -> str:
    if not is_known(table, power, audience):
        return ""
    caster = table.figure(power.caster)
    bearers = [who_is(table, each) for each in table.figures if each.id in power.targets]
    others = power.targets != (power.caster,) and audience.names(bearers)
    owner = f"{escape(caster.name)}'s " if caster else ""
    rounds = rounds_left(table, power)
    rounds = rounds if rounds <= ROUNDS_COUNTED else rounds + -rounds % _A_MINUTE
    left = "last round" if rounds <= 1 else f"{duration(rounds * ROUND)} left"
    left = "kept up" if power.automatic else left
    left = "until dropped" if power.until == FOR_GOOD else left
    whom = f" ({others})" if power.summoned else f" on {others}"
    whom = whom if others and others != escape(power.name) else ""
    return f"{owner}{escape(power.name)}{whom}: {left}"
