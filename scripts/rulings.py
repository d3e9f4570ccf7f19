"""Write docs/rulings.md from what `/rule` says."""

from pathlib import Path

from bot.render.hints import drawn
from bot.render.rulings import CHAPTERS, lines_of
from bot.render.rulings.shape import Ruling
from bot.rules.basics.settings import Edition, Settings

PAGE = Path(__file__).parents[1] / "docs" / "rulings.md"

_HEAD = """\
# Rulings

How the bot applies each rule, and how it settles what the books leave open. `/rule` says the same
for your table's edition and settings. `python -m scripts.rulings` writes this page from
`bot/render/rulings`, and a test fails when it is out of date."""

_EDITIONS = {Edition.EXPLORER: "Explorer's", Edition.SWADE: "Adventure"}


def rulings() -> str:
    parts = [_HEAD]
    for title, chapter in CHAPTERS.items():
        parts += [f"## {title}", *map(_topic, chapter)]
    return drawn("\n\n".join(parts)) + "\n"


def _topic(ruling: Ruling) -> str:
    bullets = []
    for said in zip(*(lines_of(ruling, Settings(edition)) for edition in _EDITIONS), strict=True):
        if len(set(said)) == 1:
            bullets += said[:1]
        else:
            named = zip(_EDITIONS.values(), said, strict=True)
            bullets += [f"*{edition}:* {line}" for edition, line in named if line]
    lines = (f"- {line.removeprefix('-# ')}" for line in bullets if line)
    return "\n".join([f"### {ruling.name}", "", *lines])


if __name__ == "__main__":
    PAGE.write_text(rulings(), encoding="utf-8")
