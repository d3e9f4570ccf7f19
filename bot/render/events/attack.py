"""Words for attacks and templates."""

from bot.render.audience import Audience, bold
from bot.render.events.engine import shown_roll
from bot.render.hints import hint
from bot.render.markup import escape, signed
from bot.render.roll_breakdown import modifiers, number, trait_dice, with_raises
from bot.render.words import Words
from bot.rules.attack.attack import Attacked, LaidOpen
from bot.rules.attack.strike import AttackFact, Compared, Drifted, Swung

WORDS = Words(
    {
        AttackFact.STRAYS: "Berserk: {who}'s blow hits a random neighbour. The GM picks whom.",
        AttackFact.ALREADY_OUT: "{who} is already out.",
        AttackFact.NO_VITALS: "{who} has no vitals, so the called shot adds no damage.",
        AttackFact.BULLETS: "-# {who} spends {n} bullets.",
        AttackFact.UNLOADED: "-# {gun} is empty: Reload {n}, with " + hint("action", what="reload"),
        AttackFact.EVADES: "gets clear",
        AttackFact.CAUGHT: "caught",
        AttackFact.HEAD_COUNT: "-# With no map, a {template} catches {n}. "
        "Name them to choose others.",
        AttackFact.IDLE: "-# {group} cannot act.",
        AttackFact.SPARED: "Improved Sweep spares {who}.",
        AttackFact.NO_TARGET_LEFT: "No target is left standing for {group}.",
    }
)


@WORDS.tells
def _attacked(event: Attacked, audience: Audience) -> list[str]:
    verb = "attacks" if len(event.attackers) == 1 else "attack"
    weapons = " and ".join(map(escape, event.weapons))
    armed = "unarmed" if event.weapons == ("Unarmed",) else f"with {weapons}"
    if not all(map(audience.knows, event.attackers)) and any(map(str.isdigit, weapons)):
        armed = ""
    rules = f"({', '.join(event.rules)})" if event.rules else ""
    attackers, targets = audience.names(event.attackers), audience.names(event.targets)
    heading = " ".join(filter(None, (f"**{attackers}** {verb} **{targets}**", armed, rules)))
    return [heading, *([f"> {escape(event.note)}"] if event.note else [])]


def _hit_or_miss(result: Compared, audience: Audience) -> str:
    """“hit” with its raises, or “miss”.

    Against hidden numbers it tells of one raise at most, which is all that the bonus die shows.
    """
    successes = result.successes if audience.knows(result.who) else min(result.successes, 2)
    return with_raises("hit", successes) if successes else "miss"


def _verdict(result: Compared, audience: Audience) -> str:
    against = f" vs {result.number}"
    if result.parried:
        against = f" vs Parry {result.number}" if audience.knows(result.who) else ""
    return f"{against}: {_hit_or_miss(result, audience)}"


def _repeats(swung: Swung, last: Swung) -> bool:
    """Whether one of a group rolls the same skill and modifiers at the same target as the last."""
    if not (swung.in_group and last.only and swung.only):
        return False
    return (last.roll.plan, last.only.who) == (swung.roll.plan, swung.only.who)


@WORDS.tells
def _swung(event: Swung, audience: Audience) -> list[str]:
    last, audience.last_swing = audience.last_swing, event
    if last and _repeats(event, last) and event.only and not event.roll.critical:
        dice = f"{' · '.join(trait_dice(event.roll))} = **{number(event.roll.total)}**: "
        shown = dice if audience.knows(event.who) else ""
        return [f"{bold(event.who)}: {shown}{_hit_or_miss(event.only, audience)}"]

    line = shown_roll(event.who, event.roll, audience)
    if event.roll.critical:
        line += ": critical failure"
    elif event.only:
        line += _verdict(event.only, audience)
    elif event.placed is not None:
        successes = event.roll.successes
        line += f" vs 4: {with_raises('on target', successes) if event.placed else 'miss'}"
    if not event.in_group:
        return [line]
    whom = f" on {escape(event.only.who.name)}" if event.only else ""
    return [f"{bold(event.who)}{whom}: {line}"]


@WORDS.tells
def _compared(event: Compared, audience: Audience) -> list[str]:
    total = " · ".join(modifiers(event.mods)) + " = " * bool(event.mods) + number(event.total)
    compared = event.mods or audience.knows(event.who) or not event.parried
    shown = f": {total}" if compared and audience.knows(event.by) else ""
    return [f"{bold(event.who)}{shown}{_verdict(event, audience)}"]


@WORDS.tells
def _drifted(event: Drifted, audience: Audience) -> list[str]:
    thrown = zip(event.sides, event.faces, strict=True)
    dice = " + ".join(f"d{sides} [{face}]" for sides, face in thrown)
    times = f", ×{event.times} for range" if event.times > 1 else ""
    inches = sum(event.faces) * event.times
    return [
        f"It drifts **{inches}\"** toward **{event.hour} o'clock** "
        f"({dice}{times}; d12 [{event.hour}]).",
        "-# Use `/damage` on anyone it lands on.",
    ]


@WORDS.tells
def _laid_open(event: LaidOpen, audience: Audience) -> list[str]:
    price = f"at {signed(event.parry)} Parry until" if event.parry else "Vulnerable through"
    verb = "is" if len(event.attackers) == 1 else "are"
    return [f"-# Wild Attack: {audience.names(event.attackers)} {verb} {price} the next turn."]
