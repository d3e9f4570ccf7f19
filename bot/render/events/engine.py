"""Words for the events that every rule shares: notes, plain dice and rerolls."""

from bot.render.audience import Audience, phrase
from bot.render.grouping import Folded
from bot.render.roll_breakdown import damage_working, plain_dice, trait_working
from bot.render.words import Words
from bot.rules.basics.roll_plans import TraitRoll
from bot.rules.engine.events import Noted, Rerolled, Threw
from bot.rules.engine.left_out import LeftOutFact

WORDS = Words(
    {LeftOutFact.LACKS: "-# {rule}: not rolled, with no {lacking} for {who}. `/gm set` gives one."}
)


@WORDS.tells
def _noted(event: Noted, audience: Audience) -> list[str]:
    return list(filter(None, [phrase(event, audience)]))


@WORDS.tells
def _threw(event: Threw, audience: Audience) -> list[str]:
    said = phrase(Noted(event.fact, event.who, None, event.number, (), event.values), audience)
    return [f"{said.removesuffix('.')} ({plain_dice(event.sides, event.faces)})."]


@WORDS.tells
def _rerolled(event: Rerolled, audience: Audience) -> list[str]:
    if not audience.knows(event.who):
        return []
    dropped = event.dropped
    working = trait_working(dropped) if isinstance(dropped, TraitRoll) else damage_working(dropped)
    return [f"-# Not kept: {working}"]


@WORDS.tells
def _folded(event: Folded, audience: Audience) -> list[str]:
    audience.aside += Audience(audience.gm, audience.words).tell(event.events, in_full=True)
    return []
