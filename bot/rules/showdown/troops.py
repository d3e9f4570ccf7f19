"""A unit's figures: who they are, what they are called, and which of them can still act."""

from collections.abc import Iterable, Sequence
from enum import Enum, auto

from msgspec.structs import replace

from bot.rules.basics.hint import Hint
from bot.rules.basics.names import comma_parts, pick, plain, plurals, together
from bot.rules.basics.refusal import Refusal
from bot.rules.content.conditions import Condition
from bot.rules.content.hooks import Hook
from bot.rules.engine import figure_lookup
from bot.rules.engine.audience import who_is
from bot.rules.engine.events import Noted, Who
from bot.rules.engine.leadership import in_command_range
from bot.rules.engine.numbering import unveil
from bot.rules.engine.play import Play
from bot.rules.engine.stats import Stats
from bot.rules.engine.view import View
from bot.rules.figures.leaving import dismiss
from bot.rules.state.figure import Figure, unhidden_if_any
from bot.rules.state.table import Table
from bot.rules.state.turn import DUTIES, Action, Cost, Taken
from bot.rules.state.unit import MAX_UNITS, Unit
from bot.rules.status.action_economy import record, unfit

_BLOWS = (Action.ATTACK, Action.WILD_ATTACK)


class TroopFact(Enum):
    REVEALED = auto()


def troops(table: Table, unit: Unit) -> list[Figure]:
    return [figure for figure in table.figures if figure.unit == unit.id]


def standing(table: Table, unit: Unit) -> list[Figure]:
    return [figure for figure in troops(table, unit) if figure.standing]


def broken(table: Table, unit: Unit) -> list[Figure]:
    return [figure for figure in standing(table, unit) if figure.has(Condition.BROKEN)]


def still_up(table: Table, wanted: Sequence[int]) -> list[Figure]:
    return [figure for figure in table.present if figure.id in wanted and figure.standing]


def unit_of(table: Table, figure: Figure) -> Unit | None:
    return next((unit for unit in table.units if unit.id == figure.unit), None)


def typical(table: Table, unit: Unit) -> Figure:
    """The figure whose numbers stand for them all. One in sight gives its whole unit away."""
    return min(troops(table, unit), key=lambda figure: (not figure.standing, figure.hidden))


def who_of(table: Table, unit: Unit) -> Who:
    return replace(who_is(table, typical(table, unit)), name=unit.name)


def who_are(table: Table, figures: Sequence[Figure]) -> Who:
    """Several figures under one name, which is their unit's if they have one."""
    shown = unhidden_if_any(figures)
    units = {unit.id: unit.name for unit in table.units}
    called = dict.fromkeys(units.get(figure.unit or 0, figure.name) for figure in shown)
    return replace(who_is(table, shown[0]), name=together(called))


def whole_forces(table: Table, figures: Sequence[Figure]) -> list[Figure]:
    """Return these figures, then the rest of the Extras on their cards, fallen or not."""
    cards = {(each.card_group, each.unit) for each in figures if not each.wild}
    rest = (f for f in table.present if (f.card_group, f.unit) in cards and not f.wild)
    return list({each.id: each for each in (*figures, *rest)}.values())


def led(table: Table, unit: Unit) -> bool:
    """Whether the unit has a standing leader with Command."""
    leaders = still_up(table, [unit.leader] if unit.leader else [])
    return any(Stats(each, table).has(Hook.COMMAND) for each in leaders)


def leader_in_range(view: View, unit: Unit) -> bool:
    """Whether any of the unit is in its leader's command range. With no map, all are."""
    leader = view.table.figure(unit.leader)
    if leader is None or (leader.hidden and leader.at and not typical(view.table, unit).hidden):
        return False
    return any(in_command_range(view, leader, each) for each in standing(view.table, unit))


def enrol(table: Table, unit: Unit, figures: Iterable[Figure]) -> None:
    if len(table.units) >= MAX_UNITS:
        raise Refusal(f"A table is limited to {MAX_UNITS} units.", Hint("unit remove"))
    table.units.append(unit)
    for figure in figures:
        figure.unit = unit.id


def disband(play: Play, unit: Unit) -> None:
    dismiss(play, troops(play.table, unit))
    play.table.units.remove(unit)


def tell(play: Play, fact: Enum, unit: Unit, *, number: int = 0, **values: str | float) -> None:
    play.tell(Noted(fact, who_of(play.table, unit), None, number, (), values))


def show_themselves(play: Play, unit: Unit) -> None:
    """Reveal the whole of a hidden unit, as it acts."""
    hidden = typical(play.table, unit).hidden
    unveil(play, troops(play.table, unit))
    if hidden:
        tell(play, TroopFact.REVEALED, unit)


def inches(distance: float) -> str:
    return f'{distance:g}"'


def pace(table: Table, unit: Unit) -> float:
    full = Stats(typical(table, unit), table).pace
    return full / 2 if unit.captivity else full


def order(command: str, unit: Unit, **options: str | int) -> Hint:
    """A hint at one of this unit's commands."""
    return Hint(f"unit {command}", name=unit.name, **options)


def known_units(view: View) -> list[Unit]:
    return [unit for unit in view.table.units if view.actor.sees(typical(view.table, unit))]


def unit_names(view: View) -> list[str]:
    return [unit.name for unit in known_units(view)]


def called(view: View, typed: str) -> Unit | None:
    """The unit with this name, in the singular or the plural."""
    key, units = plain(typed), known_units(view)
    exact = (unit for unit in units if plain(unit.name) == key)
    akin = (
        unit for unit in units if key in plurals(unit.name) or plain(unit.name) in plurals(typed)
    )
    return next(exact, None) or next(akin, None)


def named(view: View, typed: str) -> Unit:
    units = {unit.name: unit for unit in known_units(view)}
    example = (
        Hint("unit show")
        if units
        else Hint("unit add", name="Redcoats", count=12, formation="formed")
    )
    return called(view, typed) or units[pick("unit", typed, list(units), example)]


def in_the_field(view: View, typed: str) -> Unit:
    unit = named(view, typed)
    if not standing(view.table, unit):
        raise Refusal(f"Nobody of {unit.name} is left standing.", Hint("unit show"))
    return unit


def commanded(view: View, typed: str) -> Unit:
    unit = in_the_field(view, typed)
    if not view.actor.commands(typical(view.table, unit)):
        raise Refusal(f"You do not command {unit.name}. The unit's player or the GM does.")
    return unit


def figures_called(view: View, text: str, *, vehicles: bool = False) -> list[Figure]:
    """Those on their feet among a list of units, groups and single figures."""
    whole = called(view, text)
    parts = [text] if whole else comma_parts(text)
    units = {part: unit for part in parts if (unit := called(view, part))}
    found = [figure for unit in units.values() for figure in troops(view.table, unit)]
    if (others := [part for part in parts if part not in units]) or not units:
        found += figure_lookup.several(view, ",".join(others), vehicles=vehicles)
    up = {figure.id: figure for figure in found if figure.standing and view.actor.sees(figure)}
    if not up:
        seen = [figure for figure in found if view.actor.sees(figure)]
        raise Refusal(
            f"Already out of the fight: {who_are(view.table, seen).name}.", Hint("unit show")
        )
    return list(up.values())


def duties_of(figures: Iterable[Figure]) -> set[Action]:
    """The unit's orders that these figures have carried out this round."""
    turns = (figure.turn for figure in figures)
    return {each.action for turn in turns for each in turn.earlier + turn.taken} & set(DUTIES)


def duty_of(figure: Figure) -> Action | None:
    """What a figure's turn has gone on. An /attack counts as an order does, unless it is free."""
    ordered, turn = duties_of([figure]), figure.turn
    struck = any(each.action in _BLOWS and each.is_action for each in turn.earlier + turn.taken)
    return next((duty for duty in DUTIES if duty in ordered), Action.FIGHTING if struck else None)


def assign(figures: Iterable[Figure], duty: Action) -> None:
    for figure in figures:
        record(figure, Taken(duty, Cost.NOTHING))


def next_turn(view: View) -> Hint:
    """The command that leads on to a unit's next turn."""
    return (
        Hint("next")
        if view.dealt
        else Hint("fight deal")
        if view.table.fight
        else Hint("fight start")
    )


def require_steady(view: View, unit: Unit) -> None:
    if unit.captivity:
        raise Refusal(f"Prisoners: {unit.name} surrendered, and cannot act.", order("free", unit))
    if broken(view.table, unit) == standing(view.table, unit):
        raise Refusal(
            f"Retreat: {unit.name} broke, and broken troops can only fall back until they recover.",
            order("show", unit),
        )


def free_hands(view: View, unit: Unit) -> list[Figure]:
    """Those who are fit to act and still have their turn. With none, the order is refused."""
    require_steady(view, unit)
    up = standing(view.table, unit)
    if able := [each for each in up if not unfit(view, each) and not duty_of(each)]:
        return able
    require_idle(view, unit, up)
    raise Refusal(f"Nobody of {unit.name} can act. {unfit(view, up[0])}", next_turn(view))


def require_idle(view: View, unit: Unit, figures: Iterable[Figure]) -> None:
    if duty := next(filter(None, (duty_of(figure) for figure in figures)), None):
        raise Refusal(
            f"One action a turn: {unit.name} spent this one {duty.value}.", next_turn(view)
        )


def at_liberty(figures: list[Figure]) -> list[Figure]:
    return [figure for figure in figures if figure.fights_on]
