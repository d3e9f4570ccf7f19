"""The built-in Edges, Hindrances, abilities, powers, creatures and gear."""

from bot.render.rulings.features import KINDS, described
from bot.render.rulings.powers import GENERAL_MODIFIERS, modifier_line
from bot.render.rulings.powers import described as described_power
from bot.rules.basics.settings import Edition
from bot.rules.content.features import Feature, Kind
from bot.rules.content.ruleset import catalogue, ruleset
from scripts.reference.markdown import table

_TITLES = {"Edge": "Edges", "Hindrance": "Hindrances", "Ability": "Abilities"}
_EDITIONS = [ruleset(Edition.EXPLORER), ruleset(Edition.SWADE)]


def features() -> list[str]:
    parts = [
        "# Edges, Hindrances and abilities",
        "These are all that the bot knows, with what it does for each. † marks a rule that it "
        "leaves to you, and a dash one that it lacks in that edition. `/rule` says the same for "
        "your table's edition and packs.",
    ]
    for sort, title in _TITLES.items():
        rows = [{r.name: r for r in each.features if each.sort_of(r) == sort} for each in _EDITIONS]
        lines, bare = [], []
        for name in sorted({name for each in rows for name in each}):
            old, new = (each.get(name) for each in rows)
            if old and old == new and old.kind is Kind.STORY and not old.about:
                bare.append(name)
            else:
                first, second = _cell(old), _cell(new)
                lines.append((name, first, "The same" if first == second else second))
        parts += [f"## {title}", table(("Name", "Explorer's", "Adventure"), lines)]
        parts += [f"With {KINDS[Kind.STORY]}: {', '.join(bare)}."] if bare else []
    return parts


def _cell(row: Feature | None) -> str:
    return "-" if row is None else "† " * (row.kind is Kind.YOURS) + described(row)


def powers() -> list[str]:
    parts = [
        "# Powers",
        "These are all the powers that the bot knows. `/rule` gives any one of them, and "
        "[Rulings](rulings.md#powers) has the rules of casting.",
    ]
    for rules in _EDITIONS:
        rows = []
        for _, row in sorted(rules.powers.items()):
            terms, *does = described_power(row, rules.book)
            rows.append((row.name, terms, " ".join(does)))
        columns = ("Name", "Cost, range and duration", "What it does")
        parts += [f"## {rules.book.title}", table(columns, rows)]
    general = (f"- {modifier_line(each)}" for each in GENERAL_MODIFIERS)
    return [*parts, "## General modifiers, Adventure Edition", "\n".join(general)]


def ready_made() -> list[str]:
    parts = [
        "# Starters and common gear",
        "Put `(starter)` after one of these names, as in `/fight add name:Troll (starter)`. Their "
        "numbers are the bot's own, and `/sheet show` gives them.",
    ]
    for pack in catalogue():
        if names := dict.fromkeys(row.name for row in pack.creature):
            parts += [f"## {pack.name}", ", ".join(names) + "."]
    old, new = ({row.label: row for row in rules.gear} for rules in _EDITIONS)
    rows = []
    for label, row in sorted((old | new).items()):
        first, second = (
            each[label].text.removeprefix(label).strip(" ()") if label in each else "-"
            for each in (old, new)
        )
        names = f"{label} ({', '.join(row.also)})" if row.also else label
        rows.append((names, first, "The same" if first == second else second))
    return [
        *parts,
        "## Gear",
        "A sheet that gives only one of these names gets its numbers.",
        table(("Name", "Explorer's", "Adventure"), rows),
    ]
