"""Words for conditions and modifiers that are gained and lost."""

from bot.render.audience import Audience
from bot.render.charms import charm_effects, charm_label
from bot.render.figure_summary import bonus
from bot.render.markup import escape
from bot.render.words import Words
from bot.rules.state.effect import Charm, Modifier
from bot.rules.status.effects import EffectFact, Gained

WORDS = Words(
    {
        EffectFact.ENDED: "{effect} ends for {who}.",
        EffectFact.SHAKEN: "{who} is **Shaken**.",
        EffectFact.HOLD_LOST: "{who} loses the Hold, and this round's turn.",
        EffectFact.REVEALED: "**{who}** comes out of hiding.",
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
