"""Words for damage, Soak, Shaken, Fatigue, Incapacitation and injuries."""

from bot.render.audience import Audience, bold
from bot.render.markup import counted, escape, percent
from bot.render.roll_breakdown import plain_dice
from bot.render.words import Words
from bot.rules.damage.down import HealthFact
from bot.rules.damage.fatigue import FatigueFact
from bot.rules.damage.holy_soak import HolyFact
from bot.rules.damage.incapacitation import FallFact
from bot.rules.damage.injury import Injured, InjuryFact
from bot.rules.damage.manual_conditions import MarkFact
from bot.rules.damage.manual_damage import HarmFact
from bot.rules.damage.resolve import LimbFact, OutrightFact
from bot.rules.damage.shaken import ShakenFact
from bot.rules.damage.wounds import DamageFact, Healed, Wounded
from bot.rules.state.damage_steps import Danger, Jolt, Peril, Wounding
from bot.rules.state.figure import Lasts
from bot.rules.turns.prompts import Asked

WORDS = Words(
    {
        DamageFact.SOAKED_ALL: "{who} Soaks it all, and is not Shaken.",
        DamageFact.UNSTOPPABLE: "Unstoppable: {who} takes only {wounds}.",
        DamageFact.KNOCKED_OUT: "failure, **knocked out**",
        DamageFact.STAYS_AWAKE: "success, stays conscious",
        DamageFact.GOES_BERSERK: "failure, **goes Berserk**",
        DamageFact.KEEPS_CALM: "success, keeps calm",
        DamageFact.GRITTY: "Gritty Damage: the Wound leaves an injury.",
        FallFact.STAYS_UP: "{who} is not Incapacitated after all, only **Shaken**.",
        FallFact.UNCONSCIOUS: "{who} is **unconscious** for {hours}, or until healed.",
        FallFact.DYING: "{who} is **dying**.",
        FallFact.CLINGS_ON: "{who} clings on, and rolls Vigor when the next round is dealt.",
        FallFact.STABLE: "{who} is **stable**, and unconscious until healed.",
        FallFact.STAUNCHED: "{who} is **stable**, and Incapacitated until healed.",
        FallFact.INCAPACITATED: "{who} is **Incapacitated**, but in no danger of dying.",
        FallFact.NEVER_DIES: "{who} is **{state}**, but in no danger: Heroes Never Die.",
        FallFact.BLEEDING_OUT: "{who} is **Bleeding Out**, and rolls Vigor each turn.",
        FallFact.HOLDS_ON: "{who} holds on, still Bleeding Out.",
        FallFact.NO_WORSE: "{who} is still down, and no worse.",
        HealthFact.OUT_FOR_HOURS: "{who} is **unconscious** for {hours}.",
        HealthFact.DEAD: "{who} is **dead**.",
        HealthFact.CHEATS_DEATH: "Harder to Kill, d6 [{n}]: {who} lives, Incapacitated.",
        HealthFact.FAILS_TO_CHEAT_DEATH: "Harder to Kill, d6 [{n}]: odd, so no escape.",
        HealthFact.HITS_COME_TOO_LATE: "-# The damage that waited for {who} no longer matters.",
        HealthFact.UP: "{who} is no longer Incapacitated.",
        FatigueFact.FATIGUED: "{who} is **Fatigued** ({signed}).",
        FatigueFact.EXHAUSTED: "{who} is **Exhausted** ({signed}).",
        FatigueFact.COLLAPSED: "{who} is **Incapacitated** by Fatigue.",
        FatigueFact.RESTED: "{who} loses a level of Fatigue ({n} left).",
        InjuryFact.HEALED: "{who}'s injury ends: {injury}.",
        HarmFact.INCAPACITATED: "{who} takes one Wound too many.",
        HarmFact.LOOK_UP: "A look-up for a hero with Vigor and Spirit {die}. Nothing is changed.",
        HarmFact.NOT_COUNTED: "-# Not counted for {who}, since the bot cannot tell whether it "
        "applies: {features}.",
        HarmFact.CAP_WAIVED: "The GM waives the Wound Cap for this hit.",
        MarkFact.ONLY_A_LABEL: "-# Only a reminder. `/condition` applies the rule for {condition}.",
        MarkFact.LASTS: "It lasts {rounds}, counting this one.",
        ShakenFact.STILL_SHAKEN: "failure, **still Shaken**",
        ShakenFact.RECOVERS_SLOWLY: "success, no longer Shaken, but that takes the turn",
        ShakenFact.RECOVERS: "success, no longer Shaken and may act",
        ShakenFact.RECOVERS_AT_ONCE: "a raise, no longer Shaken and may act",
        ShakenFact.SHRUGS_IT_OFF: "{who} is no longer Shaken, and may act.",
        ShakenFact.STILL_STUNNED: "failure, **still Stunned**",
        ShakenFact.COMES_ROUND: "success, no longer Stunned, but Distracted and Vulnerable for now",
        OutrightFact.QUEUED: "The hit on {who} lands after the choice that is waiting.",
        OutrightFact.NO_DISRUPTION: (
            "-# With no damage total, {who}'s roll against Disruption is yours to call."
        ),
        LimbFact.SEVERED: "{who} **loses a tentacle**.",
        HolyFact.ADDS: "{edge}: {who} spends Power Points to Soak one more Wound[[ ({signed})]].",
    },
    news={Asked: False},
)

LASTS = {
    Lasts.FIGHT: "until the fight ends",
    Lasts.WOUNDS: "until the Wounds heal",
    Lasts.DAY: "for a day, or until the Wounds heal",
    Lasts.PERMANENT: "permanent",
}
_AT_STAKE = {
    Danger.INCAPACITATION: "a permanent injury, and perhaps death",
    Danger.CLINGING: "death",
    Danger.DYING: "death",
    Danger.BLEEDING_OUT: "death",
}


@WORDS.tells
def _wounded(event: Wounded, audience: Audience) -> list[str]:
    taken = f"{escape(event.who.name)} takes {counted(event.taken, 'Wound')}"
    if event.overwhelmed:
        return [f"{taken} and is **{'Incapacitated' if event.wild else 'out'}**."]
    total = f" ({event.total} in all)" * (event.total != event.taken)
    return [f"{taken}{total}{' and is **Shaken**' * event.shaken}."]


@WORDS.tells
def _asked(event: Asked, audience: Audience) -> list[str]:
    who, step = event.who, event.step
    if not audience.knows(who):
        return [f"{bold(who)} waits for the GM's choice."]
    bennies = counted(event.bennies, "Benny", "Bennies")
    match step:
        case Peril():
            dead = step.best and step.best.critical
            stake = "death" if dead else _AT_STAKE[step.danger]
            if event.deathless and step.danger is Danger.INCAPACITATION:
                stake = "a permanent injury"
            question = f"that roll means {stake}. Spend a Benny on it? ({bennies})"
        case Jolt():
            question = "roll to keep control."
        case Wounding():
            wounds = counted(step.left, "Wound")
            odds = "" if event.chance is None else f", {percent(event.chance)} to Soak it all"
            ask = f"{wounds} left. Reroll the Soak" if step.best else f"Soak {wounds}"
            question = f"{ask}? ({bennies}{odds})"
            if step.best and not event.bennies:
                question = f"{wounds} left. Add Power Points to the Soak?"
    return [f"{bold(who)}{audience.ping([who])}: {question}"]


@WORDS.tells
def _injured(event: Injured, audience: Audience) -> list[str]:
    injury = event.injury
    row = "Called shot" if event.row is None else str(event.row)
    if event.faces:
        row = f"{plain_dice((6, 6), event.faces)} = {row}"
    place = event.location.value.title() if event.location else ""
    detail = f": {place} · d6 [{event.detail}]" if event.detail else ""
    name = injury.title

    effect = event.hindrance or "no effect on rolls"
    if injury.lowers:
        known = event.die and (event.who is None or audience.knows(event.who))
        change = f"is now {event.die}" if known else "drops a die type, to no less than d4"
        effect = f"{injury.lowers.title()} {change}"
    elif injury.side:
        effect = f"useless, as {effect}; if it was the main arm, the other is an off hand"
    heading = f"Injury to {bold(event.who)}" if event.who else "Injury"
    lasts = f", {LASTS[injury.lasts]}" if event.who else ""
    return [f"{heading}: **{name}** ({effect}){lasts}.", f"-# {row}{detail}"]


@WORDS.tells
def _healed(event: Healed, audience: Audience) -> list[str]:
    left = f"{event.left} left" if event.left else "none left"
    return [f"{escape(event.who.name)} heals {counted(event.wounds, 'Wound')} ({left})."]
