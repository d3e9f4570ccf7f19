"""Words for effects that are gained and lost, actions past the count, held moves and narration."""

from bot.render.audience import Audience
from bot.render.charms import charm_effects, charm_label
from bot.render.figure_summary import bonus
from bot.render.markup import escape
from bot.render.words import Words
from bot.rules.engine.narration import Narrated
from bot.rules.state.effect import Charm, Modifier
from bot.rules.status.action_count import BreachFact
from bot.rules.status.effects import EffectFact, Gained
from bot.rules.status.halts import HaltFact

WORDS = Words(
    {
        EffectFact.ENDED: "{effect} ends for {who}.",
        EffectFact.SHAKEN: "{who} is **Shaken**.",
        EffectFact.HOLD_LOST: "{who} loses the Hold, and this round's turn.",
        EffectFact.REVEALED: "**{who}** comes out of hiding.",
        HaltFact.HELD_UP: "**{rule}:** {who} may strike before {group} can go on.",
        HaltFact.PASSED: "{who} lets the chance pass.",
        HaltFact.STOPPED: "That stops {group}.",
        HaltFact.DROPPED: "-# The turn has moved on, so the held move of {group} is dropped.",
        BreachFact.UNDECLARED: "{group}: **not declared**. With {actions} actions in a turn, each "
        "is at {signed}.",
        BreachFact.REPEATED: "{group}: **the same action twice**. This edition allows each once a "
        "turn, and one attack with each weapon.",
        BreachFact.TOO_MANY: "{group}: **too many actions**. A turn holds {actions} at most.",
    }
)


@WORDS.tells
def _gained(event: Gained, audience: Audience) -> list[str]:
    effect, name = event.effect, escape(event.who.name)
    if isinstance(effect, Charm) and not effect.stepped:
        does = charm_effects(effect) if audience.knows(event.who) else []
        return [f"{name}: **{charm_label(effect)}**{''.join(f', {each}' for each in does)}."]
    if not (isinstance(effect, Modifier) and (effect.on or effect.stepped)):
        return [f"{name}: **{escape(effect.label)}**."]
    before, after = event.dice
    change = bonus(effect)
    if after:
        change = f"{escape(effect.stepped.title())} {before or 'unskilled'} → {after}"
    return [f"{name}: **{escape(effect.label)}**{f', {change}' * audience.knows(event.who)}."]


@WORDS.tells
def _narrated(event: Narrated, audience: Audience) -> list[str]:
    return [f"> {escape(event.text)}"]
