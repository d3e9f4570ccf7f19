"""Writing down an attack, for the next one to start from, and reading it back."""

from collections.abc import Sequence

from msgspec.structs import replace

from bot.rules.attack.plan import AttackPlan
from bot.rules.attack.weapons import for_melee
from bot.rules.engine.play import Play
from bot.rules.engine.view import View
from bot.rules.field.measuring import on_map
from bot.rules.state.figure import Figure
from bot.rules.state.recollection import IN_THE_OPEN, Bearing, LastAttack, LastCasting, Recollection

MOST_BEARINGS = 12
"""For each attacker."""
_NOTHING = Recollection()


def recollection(view: View, figure: Figure) -> Recollection:
    return view.table.fight.recalled.get(figure.id, _NOTHING) if view.table.fight else _NOTHING


def bearings_of(view: View, figures: Sequence[Figure]) -> dict[int, Bearing]:
    """The range and cover of those whom the figures have attacked. The first figure's win.

    On the map it is measured afresh each time, and not remembered. So is a chase's range.
    """
    known: dict[int, Bearing] = {}
    for figure in reversed(figures):
        known |= recollection(view, figure).bearings
    if known and view.table.chase:
        return {id: Bearing(each.cover) for id, each in known.items() if each.cover is not None}
    if on_map(view.table, *figures):
        placed = {figure.id for figure in view.table.figures if figure.at is not None}
        return {id: bearing for id, bearing in known.items() if id not in placed}
    return known


def likely_bearings(view: View, figures: Sequence[Figure], *, ranged: bool) -> dict[int, Bearing]:
    """What the figures remember, and for a shot at anyone else what the last attacks have shown.

    That is the cover in which a friend found the target, and the range from which it shot at them.
    """
    known, table = bearings_of(view, figures), view.table
    if not (ranged and figures and table.fight) or table.field:
        return known
    own, ours = recollection(view, figures[0]).last, {each.id: each for each in figures}
    guessed: dict[int, Bearing] = {}

    def guess(id: int, **found: int) -> None:
        guessed[id] = replace(guessed.get(id, IN_THE_OPEN), **found)

    for id, theirs in table.fight.recalled.items():
        other = table.figure(id) if theirs.bearings else None
        if other is None or other.hidden or theirs.last is None:
            continue
        for target in theirs.bearings.keys() & theirs.last.targets:
            bearing = theirs.bearings[target]
            if other.side == figures[0].side:
                if bearing.cover is not None and not (own and target in own.targets):
                    guess(target, cover=bearing.cover)
            elif target in ours and (band := _band_back(ours[target], other, theirs.last, bearing)):
                guess(id, band=band)
    return guessed | known


def _band_back(figure: Figure, foe: Figure, last: LastAttack, bearing: Bearing) -> int:
    """The nearest range at which the figure's own weapon can have a foe who has just shot at it."""
    fired = next((each.range for each in foe.body.weapons if each.title == last.weapon), ())
    inches = bearing.inches or 0
    if bearing.band and bearing.band <= len(fired):
        inches = fired[bearing.band - 1] + 1
    guns = (each for each in figure.body.weapons if each.range)
    gun = min(guns, key=lambda each: (each.title != figure.wielding, for_melee(each)), default=None)
    return sum(inches > limit for limit in gun.range[:-1]) if gun else 0


def forget_bearings(play: Play) -> None:
    """Drop every range and cover, since everyone has left the place where they held."""
    if fight := play.table.fight:
        fight.recalled = {id: replace(each, bearings={}) for id, each in fight.recalled.items()}


def remember_bearings(play: Play, plan: AttackPlan) -> None:
    before = recollection(play, plan.attacker).bearings
    known = dict(before)
    for each in plan.target_plans:
        if not known and each.bearing == IN_THE_OPEN:
            continue
        known.pop(each.target.id, None)
        bearing = Bearing(each.bearing.cover) if play.table.chase else each.bearing
        if bearing != IN_THE_OPEN and not on_map(play.table, plan.attacker, each.target):
            known[each.target.id] = bearing
    if known or before:
        _write(play, plan.attacker, bearings=dict(list(known.items())[-MOST_BEARINGS:]))


def remember_exchange(
    play: Play, troops: Sequence[Figure], targets: Sequence[Figure], plans: Sequence[AttackPlan]
) -> None:
    """Write down a unit's range and cover, in place of what any of it knew of these targets."""
    fight, met = play.table.fight, {each.id for each in targets}
    first = plans[0].target_plans[0].bearing
    plain = not (first.band or first.inches) and first.cover is None
    if fight is None or (plain and not any(each.bearings for each in fight.recalled.values())):
        return
    for troop in troops:
        known = recollection(play, troop).bearings
        _write(play, troop, bearings={id: each for id, each in known.items() if id not in met})
    for plan in plans:
        remember_bearings(play, plan)
        aimed = tuple(each.target.id for each in plan.target_plans)
        _write(play, plan.attacker, last=LastAttack(plan.wielded.weapon.name, aimed))


def remember_attack(play: Play, figure: Figure, attack: LastAttack) -> None:
    figure.wielding = attack.weapon
    _write(play, figure, last=attack, cast=None)


def remember_casting(play: Play, figure: Figure, casting: LastCasting | None) -> None:
    _write(play, figure, cast=casting)


def _write(play: Play, figure: Figure, **changes: object) -> None:
    before = recollection(play, figure)
    if (fight := play.table.fight) and (after := replace(before, **changes)) != before:
        fight.recalled = fight.recalled | {figure.id: after}
