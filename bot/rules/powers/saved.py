"""Castings that a caster keeps under a name, and what has been said of a power with no row."""

from enum import Enum, auto
from typing import Any

from msgspec.structs import replace

from bot.rules.attack.memory import remember_casting
from bot.rules.basics.hint import Hint
from bot.rules.basics.names import items_in, plain
from bot.rules.basics.refusal import Refusal
from bot.rules.basics.sheet import MAX_SAVED, MAX_SAVED_TEXT, Saved
from bot.rules.content.power_rules import Aim, PowerRule
from bot.rules.engine.play import Play
from bot.rules.engine.view import View
from bot.rules.powers.casting_options import Casting
from bot.rules.powers.modifiers import choose
from bot.rules.powers.repertoire import look_up, meant, saved_as
from bot.rules.state.figure import Figure, ids
from bot.rules.state.recollection import LastCasting

_DESCRIBING = ("rounds", "upkeep", "bonus", "on", "condition", "resist", "damage", "template")
_OPTIONS = (*_DESCRIBING, "bolts", "kind", "trait", "skill")
"""Those that a `Saved` and a `Casting` hold alike."""


class SavedFact(Enum):
    REMEMBERED = auto()
    DELETED = auto()


def _described_anew(saved: Saved, asked: Casting) -> bool:
    described = any(getattr(asked, option) is not None for option in _DESCRIBING)
    return not saved.like and asked.cost is not None and described


def recalled(view: View, caster: Figure, asked: Casting) -> Casting:
    """The casting, with what is saved under its name wherever it says nothing else."""
    saved = saved_as(caster.sheet, meant(view, caster, asked)) if caster.sheet.castings else None
    if saved is None or _described_anew(saved, asked):
        return asked
    unsaid = {key: getattr(saved, key) for key in _OPTIONS if getattr(asked, key) is None}
    modifiers = _merged(view, caster, asked, saved.modifiers)
    return replace(asked, name=saved.name, modifiers=modifiers, **unsaid)


def _merged(view: View, caster: Figure, asked: Casting, saved: str | None) -> str | None:
    """Both lists of modifiers as one. Of two that rule each other out, the typed one stays."""
    rule, typed = look_up(view, caster, asked), asked.modifiers
    if not (saved and typed):
        return saved or typed
    by_group = {}
    for item in items_in(saved) + items_in(typed):
        modifier, _ = choose(view, caster, rule, Casting(rule.name, modifiers=item))[-1]
        by_group[modifier.group or modifier.name] = item
    return ", ".join(by_group.values())


def as_saved(view: View, caster: Figure, name: str, asked: Casting) -> Saved:
    """A casting as it is kept. It names a power of the sheet or the table, never another saved."""
    asked = recalled(view, caster, asked)
    power = meant(view, caster, asked)
    earlier = saved_as(caster.sheet, power)
    like = (earlier.like or earlier.name) if earlier else power
    known = look_up(view, caster, asked).like or plain(like) != plain(name)
    options: dict[str, Any] = {key: _fit(getattr(asked, key)) for key in (*_OPTIONS, "modifiers")}
    cost = earlier.cost if earlier and asked.cost is None else asked.cost
    return Saved(name, like if known else "", cost, **options)


def _fit(option: object) -> object:
    if type(option) is not str:
        return option
    if len(option) > MAX_SAVED_TEXT:
        raise Refusal(f"What a saved casting says is limited to {MAX_SAVED_TEXT} characters.")
    return "".join(filter(str.isprintable, " ".join(option.split())))


def keep(play: Play, caster: Figure, saved: Saved) -> None:
    """Write a casting on the sheet, in place of any of that name."""
    castings = {plain(each.name): each for each in (*caster.sheet.castings, saved)}
    if len(castings) > MAX_SAVED:
        raise Refusal(f"A sheet keeps {MAX_SAVED} castings. Delete one first.", Hint("power list"))
    write(play, caster, tuple(castings.values()))


def write(play: Play, caster: Figure, castings: tuple[Saved, ...]) -> None:
    """Give these to the caster, and to the GM's other figures that were made from its sheet."""
    was = caster.sheet
    sheet = replace(was, castings=castings)
    for figure in play.table.figures:
        twin = figure.sheet == was and not (figure.sheet_id or figure.player or caster.player)
        if figure is caster or twin:
            figure.sheet = sheet


def remember(
    play: Play, caster: Figure, asked: Casting, rule: PowerRule, targets: list[Figure]
) -> None:
    """Write down what a casting teaches: an unknown power's numbers, and what Again repeats."""
    _learn(play, caster, asked, rule, len(targets))
    if rule.aimed_at is Aim.FOE and not rule.rounds:
        overruled = (*_DESCRIBING, "cost", "skill", "called")
        last = LastCasting(
            rule.name, ids(targets), asked.modifiers, asked.bolts, asked.kind, asked.trait
        )
        repeats = all(getattr(asked, option) is None for option in overruled) and not asked.short
        remember_casting(play, caster, last if repeats else None)


def _learn(play: Play, caster: Figure, asked: Casting, rule: PowerRule, targets: int) -> None:
    """Keep the numbers that were typed for a power with no row, so that they are typed once.

    A cost is the whole of one casting, so one for several targets says nothing of the next.
    """
    if rule.like or asked.cost is None or (targets > 1 and not rule.template):
        return
    earlier = saved_as(caster.sheet, rule.name)
    if _described_anew(earlier, asked) if earlier else len(caster.sheet.castings) < MAX_SAVED:
        saved = replace(as_saved(play, caster, rule.name, asked), skill=None)
        if saved != earlier:
            keep(play, caster, saved)
            secret = play.who(caster).veiled
            play.note(SavedFact.REMEMBERED, caster, for_gm=secret, power=rule.name)
