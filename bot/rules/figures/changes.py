"""How a figure differs from what it was, so that no number changes without the table seeing it."""

from collections import Counter
from collections.abc import Iterable, Mapping
from enum import Enum, auto
from typing import NamedTuple

from msgspec import Struct, structs, to_builtins

from bot.rules.basics.sheet import NAMELESS, Damage, Die, Sheet
from bot.rules.engine.events import Event, Who
from bot.rules.engine.play import Play
from bot.rules.engine.stats import Stats
from bot.rules.state.figure import Figure
from bot.rules.state.table import Table

_LABELS = {"ap": "AP", "rof": "RoF"}
_SINGULARS = {
    "castings": "Saved casting",
    "weapons": "Weapon",
    "abilities": "Ability",
    "powers": "Power",
}


class Change(NamedTuple):
    what: str
    before: str
    after: str
    of_a_list: bool = False
    """It holds only what a longer list has lost, or gained."""


class Noticed(Enum):
    """How the table comes to see a change."""

    HERE = auto()
    FROM_AFAR = auto()
    """The sheet was changed by a command in another channel."""
    RETURN = auto()
    FIRST_VISIT = auto()
    FORETOLD = auto()
    """The new sheet has yet to be saved."""


class Altered(Event, frozen=True):
    who: Who
    changes: tuple[Change, ...]
    noticed: Noticed


def tell_changes(play: Play, was: Figure, now: Figure, noticed: Noticed = Noticed.HERE) -> None:
    if found := changes(was, now, play.table):
        play.tell(Altered(play.who(now), found, noticed))


def as_last_shown(figure: Figure) -> Figure:
    return structs.replace(figure, sheet=figure.last_shown or figure.sheet)


def break_news(play: Play) -> None:
    """Tell of the sheets that were changed from other channels since the table last heard."""
    for figure in play.table.figures:
        if figure.last_shown:
            tell_changes(play, as_last_shown(figure), figure, Noticed.FROM_AFAR)
            figure.last_shown = None


def changes(was: Figure, now: Figure, table: Table) -> tuple[Change, ...]:
    before, after = _facts(was, table), _facts(now, table)
    found = (Change(what, before.get(what, ""), after.get(what, "")) for what in before | after)
    return tuple(_trimmed(each) for each in found if each.before != each.after)


def _facts(figure: Figure, table: Table) -> dict[str, str]:
    """What goes with a hero from table to table, and then everything on the sheet."""
    injuries = (f"{each.side} {each.name} ({each.lasts.value})".strip() for each in figure.injuries)
    return {
        "Health": figure.down.health.value if figure.down else "up",
        "Wounds": str(len(figure.wounds)),
        "Fatigue": str(len(figure.fatigue)),
        "Bennies": str(figure.bennies),
        "Conviction": str(figure.conviction),
        "Power Points spent": str(figure.points_spent),
        "Injuries": _listed(injuries),
        "Rank": "Wild Card" if figure.wild else "Extra",
    } | _sheet_facts(figure.sheet, table)


def _sheet_facts(sheet: Sheet, table: Table) -> dict[str, str]:
    """Every field is walked, so that one added to sheets later cannot be changed unseen."""
    stats = Stats(Figure(0, sheet.name, sheet, 0), table)
    derived = {"parry": stats.parry, "toughness": stats.toughness, "pace": stats.pace}
    fields = derived | structs.asdict(sheet) | derived
    del fields["wild_card"], fields["portrait"]

    facts: dict[str, str] = {}
    for field, value in fields.items():
        if field in ("attributes", "skills") and isinstance(value, Mapping):
            facts |= {f"{trait.title()} die": str(die) for trait, die in value.items()}
        elif field in _SINGULARS and isinstance(value, tuple):
            for each in value:
                what = NAMELESS if each.name == NAMELESS else f"{_SINGULARS[field]} {each.name}"
                facts[what] = " / ".join(filter(None, (facts.get(what), _words(each) or "yes")))
        else:
            facts["Starting Bennies" if field == "bennies" else _label(field)] = _words(value)
    return facts


def _label(field: str) -> str:
    return _LABELS.get(field, field.replace("_", " ").title())


def _words(value: object) -> str:
    match value:
        case None | False:
            return ""
        case True:
            return "yes"
        case Die() | Damage():
            return str(value)
        case Struct():
            given = (field for field in to_builtins(value) if field not in ("name", "handling"))
            return ", ".join(_detail(field, getattr(value, field)) for field in given)
        case (int(), *_):
            return "/".join(map(str, value))
        case tuple():
            return _listed(map(_words, value))
    return str(value)


def _detail(field: str, value: object) -> str:
    if value is True:
        return _label(field)
    bare = isinstance(value, str | Damage)
    return _words(value) if bare else f"{_label(field)} {_words(value)}"


def _listed(items: Iterable[str]) -> str:
    return "; ".join(sorted(items))


def _trimmed(change: Change) -> Change:
    """Of a list, only what went and what came."""
    before, after = (Counter(filter(None, each.split("; "))) for each in change[1:3])
    went, came = (", ".join(each.elements()) for each in (before - after, after - before))
    if not before & after or not (went or came):
        return change
    if went and came:
        return Change(change.what, went, came)
    return Change(f"{change.what} {'lost' if went else 'gained'}", went, came, of_a_list=True)
