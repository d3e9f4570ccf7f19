"""An attack's odds, as a table narrow enough for a phone."""

from collections.abc import Sequence

from bot.render.audience import Audience, bold
from bot.render.markup import escape, percent
from bot.render.roll_breakdown import planned
from bot.render.words import Words
from bot.rules.attack.preview import Previewed, Prospect

_LABEL, _CELL = 9, 5
_HEADINGS = {
    "Desperate +2": "D+2",
    "Desperate +4": "D+4",
    "Frenzy": "Frz",
    "Head shot": "Head",
    "Full auto": "Auto",
    "Double tap": "Tap",
    "Three-round burst": "3RB",
}

WORDS = Words()


@WORDS.tells
def _previewed(event: Previewed, audience: Audience) -> list[str]:
    lines = [f"Odds for {bold(event.who)} against {bold(event.target)} with {escape(event.weapon)}"]
    if roll := event.roll:
        working = " · ".join([*map(escape, event.rules), planned(roll)])
        lines.append(f"{working} vs Parry {roll.target}" if event.parried else working)
    if others := audience.names(event.others):
        lines.append(f"It would catch {others} too.")
    labels = [prospect.label for prospect in event.prospects]
    key = [f"{_HEADINGS[label]}: {label}." for label in labels if label in _HEADINGS]
    footnote = " ".join([*key, "Wounds are before any Soak. Nothing was rolled."])
    return [*lines, "\n".join(["```", *_table(event.prospects), "```"]), f"-# {footnote}"]


def _table(prospects: Sequence[Prospect]) -> list[str]:
    most = len(prospects[0].wounds)
    wounds = ["1 Wound", *(f"{count} Wounds" for count in range(2, most)), f"{most}+ Wounds"]
    labels = ["", "Miss", "No effect", "Shaken", *wounds, "Goes down"]
    columns = [
        [
            _HEADINGS.get(each.label, each.label),
            *map(percent, (each.miss, each.no_effect, each.shaken, *each.wounds, each.out)),
        ]
        for each in prospects
    ]
    return [
        label.ljust(_LABEL) + "".join(cell.rjust(_CELL) for cell in cells)
        for label, *cells in zip(labels, *columns, strict=True)
    ]
