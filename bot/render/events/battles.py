"""Words for a Mass Battle."""

from bot.render.audience import Audience
from bot.render.markup import escape, signed
from bot.render.roll_breakdown import plain_dice
from bot.render.words import Words
from bot.rules.scenes.armies import BattleEffect
from bot.rules.scenes.battle import Commands
from bot.rules.scenes.commanders import BattleFact
from bot.rules.scenes.fray import EffectRolled, FrayFact

WORDS = Words(
    {
        BattleFact.MADE_UP: "-# Nobody on that side has Battle, so {who} stands in, with a {die}.",
        BattleFact.ARMIES: "Force Tokens: **party {party}, foes {foes}**",
        BattleFact.LOSSES: "Tokens lost: party {party}, foes {foes}.",
        BattleFact.GIVES_WAY: "failure, **the army gives way**",
        BattleFact.FIGHTS_ON: "success, the army fights on",
        BattleFact.RETREAT: "{army} retreats in good order.",
        BattleFact.ROUT: "{army} is routed.",
        BattleFact.DESTROYED: "{army} has no tokens left.",
        BattleFact.LASTED: "-# It lasted about {n} hours.",
        BattleFact.AMMUNITION: "-# {who} used {n} shots in all.",
        FrayFact.KEEPS: "{who} keeps the Battle Effect, in place of +2.",
    }
)
_EFFECTS = {
    BattleEffect.REGAINS: "the army regains a token, if it has lost one",
    BattleEffect.DISMAYS: "−2 to the other army's morale this round",
    BattleEffect.AIDS: "+2 to the commander",
    BattleEffect.HINDERS: "−2 to the other commander",
    BattleEffect.BREAKS: "the other army loses a token, and must roll morale",
}


@WORDS.tells
def _commands(event: Commands, audience: Audience) -> list[str]:
    pairs = zip((event.ours, event.theirs), event.bonuses, strict=True)
    return ["-# In command: " + ", ".join(f"{escape(who.name)} {signed(by)}" for who, by in pairs)]


@WORDS.tells
def _effect_rolled(event: EffectRolled, audience: Audience) -> list[str]:
    line = f"Battle Effect, {plain_dice((6, 6), event.faces)}: {_EFFECTS[event.effect]}."
    choice = f" {escape(event.who.name)} may keep that in place of the raise's +2."
    return [line + choice * event.optional]
