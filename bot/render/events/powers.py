"""Words for casting powers, keeping them up and losing them."""

from bot.render.audience import Audience
from bot.render.events.recovery import span
from bot.render.markup import counted, escape, small
from bot.render.words import Words
from bot.rules.engine.audience import who_is
from bot.rules.powers.casting import CastFact
from bot.rules.powers.disruption import DisruptionFact
from bot.rules.powers.healing import DifficultFact
from bot.rules.powers.maintaining import Running, RunningFact, rounds_left
from bot.rules.powers.points import PointsChanged
from bot.rules.rolls.wards import WardFact
from bot.rules.state.active_power import ActivePower
from bot.rules.state.table import ROUND, Table

MAX_LINES = 8
_ROUNDS_COUNTED = 20

WORDS = Words(
    {
        CastFact.RESISTS: "resists",
        CastFact.SUCCUMBS: "fails to resist",
        CastFact.BACKLASH: "Backlash: a 1 on {who}'s Spellcasting die.",
        CastFact.CRITICAL_BACKLASH: "Backlash: the critical failure drains {who}.",
        WardFact.WEAKENS: "{rule}: the casting is weaker against {who}[[ ({signed})]].",
        WardFact.TURNS_ASIDE: "{rule}: the power does not reach {who}[[ ({signed})]].",
        DifficultFact.TRY_SPENT: "Difficult Healing: that was {who}'s one try at what is left.",
        DisruptionFact.DISRUPTED: "failure, **disrupted**",
        DisruptionFact.KEEPS_HOLD: "success, the powers hold",
        DisruptionFact.CASTER_DEFEATED: "Defeat the Caster: {who} is a Witch, and is overcome.",
        RunningFact.LAST_ROUND: "{who}'s {power} runs out with this turn, unless maintained.",
        RunningFact.AUTOMATIC: "{who} will pay for {power} as it falls due, until the fight ends.",
        RunningFact.BY_HAND: "{who} will be asked before paying for {power} again.",
        RunningFact.RUNS_OUT: "{who}'s {power} runs out.",
        RunningFact.OUTLIVED: "{power} ends.",
        RunningFact.DROPPED: "{who} drops {power}.",
        RunningFact.ENDS: "{who}'s {power} ends.",
    }
)


def _duration(rounds: int) -> str:
    return counted(rounds, "round") if rounds <= _ROUNDS_COUNTED else span(rounds * ROUND)


@WORDS.tells
def _running(event: Running, audience: Audience) -> list[str]:
    name, length = escape(event.name), _duration(event.rounds)
    if event.renewed:
        return [
            f"{escape(event.who.name)} maintains {name} for another {length.removeprefix('1 ')}."
        ]
    return [f"{name} lasts {length}" + (", counting this one." if "round" in length else ".")]


@WORDS.tells
def _points(event: PointsChanged, audience: Audience) -> list[str]:
    if not audience.knows(event.who):
        return []
    name, points = escape(event.who.name), counted(abs(event.change), "Power Point")
    if event.left is None:
        return [f"-# It costs {points}. {name} has no total on record, so they are not counted."]
    if not event.change:
        return [f"{name} has {event.left} of {counted(event.most or 0, 'Power Point')}."]
    verb = "regains" if event.change > 0 else "spends"
    line = f"{name} {verb} {points} ({event.left} of {event.most} left)."
    is_a_price = event.change < 0 and audience.previous is not None
    return [small(line) if is_a_price else line]


def power_lines(table: Table, audience: Audience) -> list[str]:
    """The running powers, for the tracker."""
    lines = [line for power in table.powers if (line := _power_line(table, power, audience))]
    if len(lines) > MAX_LINES:
        lines[MAX_LINES - 1 :] = [f"And {len(lines) - MAX_LINES + 1} more powers."]
    return lines


def _power_line(table: Table, power: ActivePower, audience: Audience) -> str:
    caster = table.figure(power.caster)
    if caster and not audience.sees(who_is(table, caster)):
        return ""
    bearers = [who_is(table, each) for each in table.figures if each.id in power.targets]
    others = power.targets != (power.caster,) and audience.names(bearers)
    owner = f"{escape(caster.name)}'s " if caster else ""
    rounds = rounds_left(table, power)
    left = "last round" if rounds <= 1 else f"{_duration(rounds)} left"
    left = "kept up" if power.automatic else left
    return f"{owner}{escape(power.name)}{f' on {others}' if others else ''}: {left}"
