"""The pages of docs/reference, each made from the code's own data."""

from collections.abc import Callable
from pathlib import Path

from scripts.reference import catalogue, command_line, commands, limits, pack_keys, rulings

FOLDER = Path(__file__).parents[2] / "docs" / "reference"
PAGES: dict[str, Callable[[], list[str]]] = {
    "commands.md": commands.commands,
    "command-line.md": command_line.command_line,
    "settings.md": rulings.settings,
    "rulings.md": rulings.rulings,
    "edges.md": catalogue.features,
    "powers.md": catalogue.powers,
    "starters.md": catalogue.ready_made,
    "pack-keys.md": pack_keys.pack_keys,
    "limits.md": limits.limits,
}
"""For each page, what gives its paragraphs."""

_NOTICE = "<!-- Generated: change the code, and run `python -m scripts.reference`. -->"


def page(name: str) -> str:
    return "\n\n".join([_NOTICE, *PAGES[name]()]) + "\n"
