"""Words for what Showdown units do and suffer: fire, movement, morale and surrender."""

from collections import Counter
from collections.abc import Sequence

from bot.render.audience import Audience, bold
from bot.render.markup import counted, escape, signed, tallied
from bot.render.roll_breakdown import modifiers
from bot.render.words import Words
from bot.rules.basics.roll_plans import Mod, TraitPlan
from bot.rules.showdown.black_powder import PowderFact
from bot.rules.showdown.cells import FULL_CELL
from bot.rules.showdown.cohesion import CohesionFact
from bot.rules.showdown.distances import CLOSE_ORDER, OPEN_ORDER, RETREAT_SIGHT, SURRENDER_RANGE
from bot.rules.showdown.fighting import Exchanged
from bot.rules.showdown.formation import Deployed
from bot.rules.showdown.guards import Guarded, Watch
from bot.rules.showdown.idle import Idle
from bot.rules.showdown.losses import Thinned
from bot.rules.showdown.marching import Marched, MarchFact
from bot.rules.showdown.morale import MoraleFact, Retreats
from bot.rules.showdown.outnumbering import OUTNUMBERED
from bot.rules.showdown.prisoners import PrisonerFact
from bot.rules.showdown.reactions import Routed, Tallied, Unshook
from bot.rules.showdown.surrender import HeadsCounted, SurrenderFact
from bot.rules.showdown.troops import TroopFact, inches
from bot.rules.state.unit import Formation

_CLOSE, _OPEN, _NEAR = map(inches, (CLOSE_ORDER, OPEN_ORDER, SURRENDER_RANGE))

COHESION = {
    Formation.FORMED: f"Cohesion: each figure within {_CLOSE} of another.",
    Formation.IRREGULAR: f"Cohesion: each figure within {_CLOSE} of {FULL_CELL - 1} others in its "
    f"cell, and each cell within {_OPEN} of another.",
    None: f"Cohesion: each figure within {_OPEN} of another.",
}
RETREAT = (
    'Retreat **{inches}"** (half Pace), away from enemies in sight within '
    f"{inches(RETREAT_SIGHT)}; with none, toward their own table edge."
)

WORDS = Words(
    {
        TroopFact.REVEALED: "Out of hiding: **{who}**.",
        CohesionFact.LOST: "**{who}**: out of cohesion at {group}. The order **Close ranks** "
        "mends that.",
        CohesionFact.REGAINED: "-# {who}: in cohesion again.",
        MoraleFact.HOLDS: "success, they hold",
        MoraleFact.BREAKS: "failure, **broken**",
        MoraleFact.MAY_SURRENDER: "-# All are Shaken until they recover. The GM presses "
        f"**Surrender** if unshaken enemies within {_NEAR} are more than twice their friends.",
        MoraleFact.MAY_BE_OUTNUMBERED: "-# All are Shaken until they recover, and surrender if "
        f"unshaken enemies within {_NEAR} are more than twice their friends.",
        MarchFact.ONLY_DECLARED: "-# That only counts against their Pace. To move them on the map, "
        "add `to:`.",
        MarchFact.CORNERED: "**{who}**: no room to fall back.",
        MarchFact.TO_THE_REAR: f"-# No enemy is in sight within {inches(RETREAT_SIGHT)}, so they "
        "make for their own table edge.",
        MoraleFact.ROUTS: "they **rout**, and leave the table",
        MoraleFact.STILL_BROKEN: "**still broken**",
        MoraleFact.RALLIES_SLOWLY: "success, they rally, but that takes the turn",
        MoraleFact.RALLIES: "a raise, they rally and may act",
        MoraleFact.RETREATS: RETREAT,
        MoraleFact.RULED_STEADY: "**{who}**: steady, by the GM's word.",
        MoraleFact.RULED_BROKEN: "**{who}**: **broken**, by the GM's word.",
        PowderFact.RELOADS_THIS_TURN: "**{who}**: reloading this turn, unless they fight or move "
        'more than half Pace ({inches}").',
        PowderFact.RELOADED: "**{who}**: loaded, and may fire next turn.",
        PowderFact.NOT_RELOADED: "**{who}**: still not loaded.",
        PrisonerFact.DETACHED: "Only part of {who} gives up: {n}, now called {unit_name}.",
        PrisonerFact.TAKEN: "**{who}**: {n} taken **prisoner**. They are disarmed, and move at "
        "Pace {inches} on their captors' card.",
        PrisonerFact.FREED: "**{who}**: free again, on a card of their own.",
        PrisonerFact.UNARMED: "-# They are unarmed until `/unit free` with `rearm:true`.",
        PrisonerFact.REARMED: "**{who}**: armed again.",
        SurrenderFact.PLEADS: "**{other}** would surrender. Bloodthirsty **{who}** may refuse.",
        SurrenderFact.REFUSED: "No quarter from **{who}**. {other}: still broken.",
        SurrenderFact.COWED: f"{{who}} is broken, and surrenders if {{other}} is within {_NEAR}.",
    },
    news=dict.fromkeys((PowderFact.RELOADS_THIS_TURN, CohesionFact.LOST), False),
)


def cell_sizes(cells: Sequence[int]) -> str:
    """The sizes of a unit's cells, as in “4 cells of 3” or “cells of 4, 3, 2”."""
    if len(set(cells)) == 1:
        return f"{counted(len(cells), 'cell')} of {cells[0]}"
    return f"cells of {', '.join(map(str, cells))}"


def guarding(watch: Watch) -> str:
    if watch.lacking:
        return f"**too few guards** ({watch.guards} of {watch.needed})"
    return f"{counted(watch.needed, 'guard')} needed"


def _short_cells(cells: Sequence[int]) -> list[str]:
    if min(cells, default=FULL_CELL) >= FULL_CELL:
        return []
    mend = " **Regroup**, on their turn, forms new ones." * (sum(cells) >= FULL_CELL)
    return [f"-# A cell under {FULL_CELL} cannot fire.{mend}"]


def _shared_out(event: Exchanged, roll: TraitPlan) -> list[str]:
    """The modifiers, each with the number of attacks that had it if that was not all."""
    if not event.measured:
        return modifiers(roll.mods)
    # What the map adds in brackets, a distance or some names, is each attack's own.
    had = Counter(
        name
        for each in event.measured
        for name in modifiers(Mod(mod.cause.split(" (")[0], mod.amount) for mod in each.mods)
    )
    ends = (min(event.inches), max(event.inches)) if event.inches else ()
    span = "–".join(map(str, dict.fromkeys(ends)))
    return [f'at {span}"'] * bool(span) + [
        name + f" on {count}" * (count < len(event.measured)) for name, count in had.items()
    ]


_IDLE = {
    Idle.SHAKEN: "too Shaken to join in",
    Idle.RECOVERING: "still recovering from Shaken",
    Idle.UNABLE: "could not act",
    Idle.OUT_OF_REACH: "out of reach",
    Idle.IN_MELEE: "in melee could not fire",
    Idle.NO_SHOT: "had nobody in range and sight",
    Idle.SHORT_CELL: "under three could not fire",
    Idle.HURRIED: "moved too far to fire",
}


@WORDS.tells
def _exchanged(event: Exchanged, audience: Audience) -> list[str]:
    volley = event.formation is Formation.FORMED
    deed = "in melee with" if event.melee else "volley at" if volley else "fire at"
    deed = "in a Frenzy against" if event.frenzy else deed
    harm = tallied({"out": event.out, "wounded": event.wounded, "Shaken": event.shaken})
    attacks = counted(event.attacks, "blow" if event.melee else "shot")
    result = f"{attacks}, {counted(event.hits, 'hit')}" + (f": **{harm}**" if harm else "")
    result += ", no harm done" * bool(event.hits and not (harm or event.told_in_full))

    notes = []
    if event.roll and audience.knows(event.who):
        weapon, roll = event.weapon, event.roll
        named = "" if weapon.name == str(weapon.damage) else f"{escape(weapon.name)} "
        notes += [f"{escape(roll.trait.title())} {roll.die}", *_shared_out(event, roll)]
        notes.append(f"{named}{weapon.damage}")
    by_cells = event.formation is Formation.IRREGULAR and not event.melee
    for cause, count in Counter(event.idle).items():
        notes.append(f"{counted(count, 'cell' if by_cells else 'figure')} {_IDLE[cause]}")
    if event.unspent:
        notes.append(f"{event.unspent} more had no target left")
    notes += ["they must reload"] * (volley and not event.melee)
    heading = f"{bold(event.who)} {deed} {bold(event.targets)}: {result}"
    return [heading, *([f"-# {' · '.join(notes)}"] if notes else [])]


@WORDS.tells
def _thinned(event: Thinned, audience: Audience) -> list[str]:
    change = f"{event.lost} lost" if event.lost > 0 else f"{-event.lost} back on their feet"
    left = f"{event.standing} of {event.strength} standing" if event.standing else "**wiped out**"
    cells = f", in {cell_sizes(event.cells)}" if event.cells else ""
    return [f"{bold(event.who)}: {change}, {left}{cells}.", *_short_cells(event.cells)]


@WORDS.tells
def _marched(event: Marched, audience: Audience) -> list[str]:
    some = f", {counted(event.cells, 'cell')}" if event.cells else ""
    line = f"{bold(event.who)}{some}: {'back' if event.retreating else 'moved'}"
    line += f" {inches(event.distance)}"
    line += f" from {escape(event.foes.name)}" if event.foes else ""
    line += f", to {event.squares}" * bool(event.squares)
    line += f", {inches(event.total)} in all" * (event.total != event.distance)
    if event.run:
        die, face = event.run
        working = f" (Pace {event.pace:g} + {die} [{face}])" * audience.knows(event.who)
        line += f" at a run{working}, {signed(event.penalty)} to actions"
    if event.formation and event.hurried:
        barred = "firing" if event.loaded else "reloading"
        line += f". That is more than half Pace, so no {barred} this turn"
    return [f"{line}.", *[f"-# {COHESION[event.formation]}"] * (not event.squares)]


@WORDS.tells
def _retreats(event: Retreats, audience: Audience) -> list[str]:
    return []


@WORDS.tells
def _deployed(event: Deployed, audience: Audience) -> list[str]:
    facts = [f"now {event.formation.title()}" if event.changed else "regrouped"]
    facts += [f"in {cell_sizes(event.cells)}"] if event.cells else []
    cost = " That takes their action." * event.changed
    line = f"{bold(event.who)}: {' '.join(facts)}.{cost}"
    return [line, *_short_cells(event.cells), f"-# {COHESION[event.formation]}"]


@WORDS.tells
def _unshook(event: Unshook, audience: Audience) -> list[str]:
    counts = {
        "may act": event.ready,
        "recovered but lost the turn": event.slow,
        "still Shaken": event.shaken,
    }
    return [f"{bold(event.who)}, Unshake: {tallied(counts)}."]


@WORDS.tells
def _heads_counted(event: HeadsCounted, audience: Audience) -> list[str]:
    enemies = counted(event.enemies, "unshaken enemy", "unshaken enemies")
    if event.most_enemies > event.enemies:
        enemies = f"{event.enemies} to {event.most_enemies} unshaken enemies"
    ratio = f"more than {OUTNUMBERED} × {counted(event.friends, 'unshaken friend')}"
    verdict = f"{ratio}." if event.outnumbered else f"not {ratio}. No surrender."
    return [f"{bold(event.who)}: {enemies} within {_NEAR} is {verdict}"]


@WORDS.tells
def _tallied(event: Tallied, audience: Audience) -> list[str]:
    left = tallied({"taken prisoner" if event.captive else "standing": event.standing})
    fates = tallied(
        {
            "only scratched": event.scratched,
            "Incapacitated": event.incapacitated,
            "dead": event.dead,
        }
    )
    return [f"{bold(event.who)}: {left or 'wiped out'}." + f" Aftermath: {fates}." * bool(fates)]


@WORDS.tells
def _guarded(event: Guarded, audience: Audience) -> list[str]:
    watch, captors = event.watch, event.watch.captors
    need = f"{counted(watch.needed, 'guard')} needed for {counted(watch.prisoners, 'prisoner')}"
    need += f", and {watch.guards} at hand."
    held = f", held by {bold(captors)}" if captors and audience.sees(captors) else ""
    if not watch.lacking:
        return [f"{bold(event.who)}{held}: {need}"]
    return [
        f"**Too few guards** on {escape(event.who.name)}{held}: {need}",
        "-# The GM decides what follows. See `/unit guard` and `/unit free`.",
    ]


@WORDS.tells
def _routed(event: Routed, audience: Audience) -> list[str]:
    lost = f", after losing {event.lost}" if event.lost else ""
    return [f"{bold(event.who)}: routed{lost}. {event.fled} fled."]
