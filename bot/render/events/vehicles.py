"""Words for vehicles: their crews, Critical Hits, going Out of Control, ramming and wrecks."""

from bot.render.audience import Audience
from bot.render.markup import counted, escape, rating
from bot.render.roll_breakdown import plain_dice
from bot.render.vehicle_summary import vehicle_card
from bot.render.words import Words
from bot.rules.state.vehicle import Critical
from bot.rules.vehicles.boarding import CrewFact
from bot.rules.vehicles.control import ControlFact
from bot.rules.vehicles.criticals import CriticalFact, CriticalHit
from bot.rules.vehicles.jolts import Jolted
from bot.rules.vehicles.ramming import RamFact
from bot.rules.vehicles.repair import RepairFact
from bot.rules.vehicles.showing import Inspected
from bot.rules.vehicles.wrecks import WreckFact


def _out_of_control(result: str) -> str:
    return "{who} is **Out of Control** (2d6 [{dice}]): " + result


WORDS = Words(
    {
        CrewFact.BOARDS: "{group}: **aboard** {who}.",
        CrewFact.DRIVES: "{other} is **driving** {who}.",
        CrewFact.LEAVES: "{group}: out of {who}.",
        CrewFact.SPEED: '{who} is doing **{n} mph** ({inches}" a round).',
        CrewFact.STOPS: "{who} **stops**.",
        RepairFact.NO_BETTER: "{who} is no better, after {hours} of work.",
        RepairFact.PATCHED: "{who} is patched up in {hours}. Wounds: {mended} mended, {left} left.",
        RepairFact.AS_NEW: "{who} is **repaired**, in {hours}.",
        ControlFact.LOST: "failure, **loses control**",
        ControlFact.KEPT: "success, keeps control",
        ControlFact.UNSEEN_DRIVER: "{who} is hidden, so makes no roll for {other}: a swerve would "
        "show that it has a driver.",
        ControlFact.NOBODY_STEERS: "Nobody is fit to steer {who}.",
        ControlFact.MAJOR_COLLISION: _out_of_control(
            "a bad collision, for {wounds} (d4), and all aboard are **Distracted**."
        ),
        ControlFact.MINOR_COLLISION: _out_of_control("a collision, for {wounds}."),
        ControlFact.DISTRACTED: _out_of_control("all aboard are **Distracted**."),
        ControlFact.VULNERABLE: _out_of_control("it and all aboard are **Vulnerable**."),
        ControlFact.GLITCH: _out_of_control("something breaks."),
        ControlFact.ROLLS_OVER: _out_of_control('it slides {n}", rolls over ×{times} and crashes.'),
        ControlFact.SPINS: _out_of_control("it spins {n}\" on, to face {hour} o'clock."),
        ControlFact.SKIDS: _out_of_control('it slides {n}" to one side.'),
        ControlFact.FLIPS: _out_of_control("it flips ×{times} and crashes."),
        CriticalFact.NOBODY_HIT: "-# Nobody is seen aboard {who}.",
        RamFact.RAMS: "**{who} rams {other}.**",
        RamFact.MISSES: "{who} misses {other}.",
        WreckFact.SINKS: "{who} sinks.",
        WreckFact.FALLS: "{who} falls. The GM rules on parachutes, which need Athletics.",
        WreckFact.THROWN_CLEAR: "{group}: out of the wreck.",
    }
)


@WORDS.tells
def _inspected(event: Inspected, audience: Audience) -> list[str]:
    return vehicle_card(event.stats, event.table, audience)


def jolt(event: Jolted) -> str:
    """What a blow did to a vehicle, without its name."""
    return (
        "wrecked" if event.wrecked else counted(event.taken, "Wound") if event.taken else "jolted"
    )


@WORDS.tells
def _jolted(event: Jolted, audience: Audience) -> list[str]:
    name, taken = escape(event.who.name), counted(event.taken, "Wound")
    if event.wrecked:
        return [f"{name} takes {taken} and is **wrecked**."]
    if not event.taken:
        return [f"{name} is jolted, and takes no Wound."]
    total = f" ({event.total} in all)" * (event.total != event.taken)
    return [f"{name} takes {taken}{total}."]


def _effect(event: CriticalHit, audience: Audience) -> str:
    known = audience.knows(event.who)
    match event.row:
        case Critical.STEERING:
            if event.handling is None:
                return "it turns only to one side"
            return f"Handling is now {rating(event.handling)}" if known else "it handles worse"
        case Critical.ENGINE:
            return "Acceleration is halved"
        case Critical.DRIVE:
            return f"Top Speed is now {event.mph} mph" if known else "it slows"
        case Critical.WEAPON | Critical.SYSTEM:
            return f"{escape(event.lost)} is lost"
        case Critical.CREW:
            return "it gets through to those aboard"
        case Critical.WRECKED:
            return "it is **wrecked**"
    return "no further harm"


@WORDS.tells
def _critical_hit(event: CriticalHit, audience: Audience) -> list[str]:
    how = plain_dice((6, 6), event.faces) if event.faces else "called shot"
    row = "" if event.row is Critical.WRECKED else f"**{event.row.value.title()}**, "
    return [f"Critical Hit on {escape(event.who.name)} ({how}): {row}{_effect(event, audience)}."]
