"""A caster's own powers in words: the list of them, and one that has just been saved."""

from bot.render.figure_summary import power_points
from bot.render.hints import hint
from bot.render.markup import escape
from bot.render.rulings.powers import summary
from bot.rules.basics.names import plain
from bot.rules.basics.refusal import Refusal
from bot.rules.engine.view import View
from bot.rules.powers.casting import CastPower
from bot.rules.powers.repertoire import is_caster, known_powers
from bot.rules.powers.saving import Recipe, recipe
from bot.rules.state.figure import Figure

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
