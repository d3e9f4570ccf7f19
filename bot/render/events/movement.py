"""Words for running, the All-Out Move, and getting down and up."""

from bot.render.audience import Audience
from bot.render.hints import hint
from bot.render.markup import escape, signed
from bot.render.words import Words
from bot.rules.movement.running import Exposed, MovementFact, Ran, Skipped

WORDS = Words(
    {
        MovementFact.STANDS: '{who} stands up, for {n}" of movement.',
        MovementFact.DROPS: "{who} drops **prone**.",
        MovementFact.MAY_CHARGE: "-# {who} may end it with " + hint("attack", edge="charge-in"),
        MovementFact.KEEPS_FOOTING: "success, stays up",
        MovementFact.FALLS: "falls **prone**",
        MovementFact.UNHORSED: "falls **prone**, and off the mount",
    }
)


@WORDS.tells
def _skipped(event: Skipped, audience: Audience) -> list[str]:
    return [f"-# {escape(event.cause)}"]


def _price(event: Exposed) -> str:
    shot = f"{signed(event.to_be_shot)} to be shot"
    return f"{signed(event.parry)} Parry, and {shot}, until the next turn"


@WORDS.tells
def _exposed(event: Exposed, audience: Audience) -> list[str]:
    return [f"-# All-Out Move: {_price(event)}."]


@WORDS.tells
def _ran(event: Ran, audience: Audience) -> list[str]:
    mount = event.mount
    riding = f" on {escape(mount.name)}" if mount and audience.sees(mount) else ""
    does = "makes an All-Out Move of" if event.all_out else "runs"
    lines = [f'**{escape(event.who.name)} {does} {event.inches}"{riding}**']
    if audience.knows(event.who) and (mount is None or audience.knows(mount)):
        doubled = "2 × " * bool(event.all_out)
        plain = event.added == max(event.face + event.die.bonus, 0)
        hastened = "" if plain else f", which its powers make {event.added}"
        lines.append(f"-# {doubled}Pace {event.pace} + {event.die} [{event.face}]{hastened}")
    if event.all_out:
        return [*lines, f"-# It takes the whole turn: {_price(event.all_out)}."]
    return lines + [f"-# {signed(event.penalty)} to actions this turn."] * bool(event.penalty)
