"""Write docs/catalogue.md from the built-in Edges, Hindrances, abilities and powers."""

from pathlib import Path

from bot.render.rulings.features import KINDS, described
from bot.render.rulings.powers import GENERAL_MODIFIERS, modifier_line
from bot.render.rulings.powers import described as described_power
from bot.rules.basics.settings import Edition
from bot.rules.content.features import Feature, Kind
from bot.rules.content.ruleset import Ruleset, ruleset

PAGE = Path(__file__).parents[1] / "docs" / "catalogue.md"

_HEAD = """\
# The catalogue

Every Edge, Hindrance, ability and power that the bot knows, and what it does with each. `/rule`
says the same for your table's edition and packs, and [the rules](rules.md) explain how sheets sort
them. † marks a rule that the bot leaves to you, and a dash one that it lacks in that edition.
`python -m scripts.catalogue` writes this page from `bot/rules/content/catalogue`, and a test fails
when it is out of date."""

_TITLES = {"Edge": "Edges", "Hindrance": "Hindrances", "Ability": "Abilities"}
_COLUMNS = "| Name | Explorer's | Adventure |\n|---|---|---|"


def catalogue_page() -> str:
    parts = [_HEAD]
    editions = [ruleset(Edition.EXPLORER), ruleset(Edition.SWADE)]
    for sort, title in _TITLES.items():
        rows = [{r.name: r for r in each.features if each.sort_of(r) == sort} for each in editions]
        lines, bare = [], []
        for name in sorted({name for each in rows for name in each}):
            old, new = (each.get(name) for each in rows)
            if old and old == new and old.kind is Kind.STORY and not old.about:
                bare.append(name)
            else:
                first, second = _cell(old), _cell(new)
                lines.append(f"| {name} | {first} | {'The same' if first == second else second} |")
        parts += [f"## {title}", "\n".join([_COLUMNS, *lines])]
        parts += [f"With {KINDS[Kind.STORY]}: {', '.join(bare)}."] if bare else []
    parts += [_powers(each) for each in editions]
    general = (f"- {modifier_line(each)}" for each in GENERAL_MODIFIERS)
    parts += ["## General modifiers, Adventure Edition", "\n".join(general)]
    return "\n\n".join(parts) + "\n"


def _powers(rules: Ruleset) -> str:
    lines = [
        f"## Powers, {rules.book.title}",
        "",
        "| Name | Cost, range and duration | What it does |",
        "|---|---|---|",
    ]
    for _, row in sorted(rules.powers.items()):
        terms, *does = described_power(row, rules.book)
        lines.append(f"| {row.name} | {terms} | {' '.join(does)} |")
    return "\n".join(lines)


def _cell(row: Feature | None) -> str:
    return "-" if row is None else "† " * (row.kind is Kind.YOURS) + described(row)


if __name__ == "__main__":
    PAGE.write_text(catalogue_page(), encoding="utf-8")
