"""Write docs/rulings.md from what `/rule` says."""

from pathlib import Path

from bot.render.hints import drawn
from bot.render.rulings import CHAPTERS, FROM_SWITCHES, lines_of
from bot.render.rulings.shape import Ruling
from bot.rules.basics.settings import Edition, Settings
from bot.rules.basics.switches import SWITCHES
from bot.rules.content.editions import in_force

PAGE = Path(__file__).parents[1] / "docs" / "rulings.md"

_HEAD = """\
# Rulings

How the bot applies each rule, and how it settles what the books leave open. `/rule` says the same
for your table's edition and settings. `python -m scripts.rulings` writes this page from
`bot/render/rulings`, and a test fails when it is out of date."""

_SETTINGS = """\
## Settings

`/gm settings` opens a panel of them all. `/gm settings rule:Wound Cap value:on` changes any one
by its title or its name, and most are also options of that command.

| Setting | Name | Takes | Starts | What it does |
|---|---|---|---|---|"""

_EDITIONS = {Edition.EXPLORER: "Explorer's", Edition.SWADE: "Adventure"}


def rulings() -> str:
    parts = [_HEAD, _settings()]
    for title, chapter in CHAPTERS.items():
        if title != FROM_SWITCHES:
            parts += [f"## {title}", *map(_topic, chapter)]
    return drawn("\n\n".join(parts)) + "\n"


def _settings() -> str:
    rows = []
    for name, each in SWITCHES.items():
        starts = dict.fromkeys(each.word(in_force(Settings(edition))) for edition in _EDITIONS)
        start = next(iter(starts)) if len(starts) == 1 or name == "edition" else "by edition"
        rows.append(f"| {each.title} | `{name}` | {each.takes} | {start} | {each.about} |")
    return "\n".join([_SETTINGS, *rows])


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
