"""What `/rule` says, and the settings of a table."""

from bot.render.hints import drawn
from bot.render.rulings import CHAPTERS, FROM_SWITCHES, lines_of
from bot.render.rulings.shape import Ruling
from bot.rules.basics.settings import Edition, Settings
from bot.rules.basics.switches import SWITCHES
from bot.rules.content.editions import in_force
from scripts.reference.markdown import table

_EDITIONS = {Edition.EXPLORER: "Explorer's", Edition.SWADE: "Adventure"}


def rulings() -> list[str]:
    parts = [
        "# Rulings",
        "This is how the bot applies each rule, and how it settles what the books leave open. "
        "`/rule` says the same for your table's edition and settings.",
    ]
    for title, chapter in CHAPTERS.items():
        if title != FROM_SWITCHES:
            parts += [f"## {title}", *map(_topic, chapter)]
    return list(map(drawn, parts))


def settings() -> list[str]:
    rows = []
    for name, each in SWITCHES.items():
        starts = dict.fromkeys(each.word(in_force(Settings(edition))) for edition in _EDITIONS)
        start = next(iter(starts)) if len(starts) == 1 or name == "edition" else "by edition"
        rows.append((each.title, f"`{name}`", each.takes, start, each.about))
    return [
        "# A table's settings",
        "`/gm settings` opens a panel of them all. `/gm settings rule:Wound Cap value:on` changes "
        "any one by its title or its name, and most are also options of that command. "
        "[Rulings](rulings.md#setting-rules) explains each setting rule.",
        table(("Setting", "Name", "Takes", "Starts", "What it does"), rows),
    ]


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
