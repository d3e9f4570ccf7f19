"""Words for casting powers, what they leave, keeping them up and losing them."""

from bot.render.audience import Audience, bold
from bot.render.durations import duration, uncounted
from bot.render.markup import counted, escape, percent, small
from bot.render.roll_breakdown import itemised, planned
from bot.render.views.powers import recipe_line
from bot.render.words import Words
from bot.rules.basics.clock import ROUND
from bot.rules.basics.roll_plans import Mod, added
from bot.rules.powers.affecting import AffectFact
from bot.rules.powers.backlash import BacklashFact
from bot.rules.powers.banishing import BanishFact
from bot.rules.powers.barriers import BarrierFact
from bot.rules.powers.casting import CastFact
from bot.rules.powers.dispelling import DrainFact
from bot.rules.powers.disruption import DisruptionFact
from bot.rules.powers.flinging import FlingFact
from bot.rules.powers.healing import RemedyFact
from bot.rules.powers.lasting import LastingFact
from bot.rules.powers.later_harm import LaterFact
from bot.rules.powers.maintaining import Running, RunningFact
from bot.rules.powers.points import PointsChanged
from bot.rules.powers.power_edges import PowerEdgeFact
from bot.rules.powers.preview import CastPreviewed
from bot.rules.powers.resisting import ResistFact
from bot.rules.powers.saved import SavedFact
from bot.rules.powers.saving import CastingSaved
from bot.rules.powers.shaking_off import ShakeOffFact
from bot.rules.powers.swaying import SwayFact
from bot.rules.powers.touching import TouchFact
from bot.rules.triggers.dispel_from_hold import CounteringFact

WORDS = Words(
    {
        CastFact.BY_DEFAULT: "-# Cast as “{choice}”, the default. The other choices: {others}.",
        CastFact.UNPRICED: "-# That is not {power}'s usual damage, but it has the usual cost.",
        CastFact.AS_DESCRIBED: (
            "-# That is not how the bot's {power} works, so only what you typed is applied."
        ),
        CastFact.EFFORT_WOULD_HELP: (
            "-# Extra Effort would better that, for {n} more: Adjust it with “{effort}”."
        ),
        ResistFact.RESISTS: "resists",
        ResistFact.SUCCUMBS: "fails to resist",
        ResistFact.MUST_RESIST: "**{who} must roll {trait}** to resist {power}.",
        ResistFact.LAPSES: "-# The fight is over, so {who} need not resist {power}.",
        AffectFact.STORY: "For the GM to apply: {story}",
        AffectFact.STORY_ON: "For the GM to apply to {group}: {story}",
        BanishFact.SENT_HOME: "**{who} is sent home.**",
        BarrierFact.STANDS: "{power} stands as a wall on {block}.",
        SwayFact.PLAYED: "{who} is played by {other}'s player, on a card of its own.",
        TouchFact.TOUCHES: "touches",
        TouchFact.MISSES: "misses, so the power is lost",
        DrainFact.DRAINED: "{who} is drained of up to {n} Power Points.",
        FlingFact.THROWN: '{who} is thrown {n}".',
        FlingFact.MAY_HIT: "-# For the GM to apply: hitting something is 2d4 nonlethal damage.",
        FlingFact.HITS: "For the GM to apply: {who} hits something, for 2d4 nonlethal damage.",
        FlingFact.TELEPORTS: '{who} teleports up to {n}", and draws no free attacks.',
        FlingFact.FALLS_SHORT: 'That needed a raise, so {who} goes only {n}" of the way.',
        ResistFact.NO_DIE: "For the GM to apply: {who} is under {power}, with no die to resist.",
        CastFact.COUNTERED: "**{who}'s {power} is countered.**",
        CounteringFact.MAY_COUNTER: "**{other} begins to cast {power}.** {who} may counter it.",
        PowerEdgeFact.REPELS: "**{edge}: {who} drives back {group}**",
        PowerEdgeFact.SURGE: "Power Surge: {who} has a Joker.",
        PowerEdgeFact.SURGE_ROLLED: "Power Surge: {who} has a Joker, worth {n} Power Points.",
        RemedyFact.DISEASE_CURED: "{who} is cured of a disease.",
        RemedyFact.LIFTED: "{who} is no longer {setback}.",
        RemedyFact.NUMBED: "{who} ignores {n} of any penalty for Wounds and Fatigue.",
        RemedyFact.RAISED: "{who} lives again, with {wounds}.",
        BacklashFact.A_ONE: "Backlash: a 1 on {who}'s {skill} die.",
        BacklashFact.CRITICAL: "Backlash: the critical failure drains {who}.",
        BacklashFact.SHORTED: "Shorting: any failure is a critical failure for {who}.",
        BacklashFact.MALFUNCTION: (
            "For the GM to apply: the Weird Science die is a 1, so {who}'s device malfunctions."
        ),
        BacklashFact.BRAINBURN: "The backlash spreads to the allies around {who}.",
        BacklashFact.BRAINBURN_NEARBY: (
            "For the GM to apply: allies in a Large template on {who} roll Spirit or are Shaken."
        ),
        BacklashFact.FAILS_WITHOUT_POINTS: "No Power Points: the failure rebounds on {who}.",
        BacklashFact.DYNAMIC: "Dynamic Backlash for {who}: {n}.",
        BacklashFact.DISASTER: "For the GM to apply: a disaster befalls {who}.",
        BacklashFact.WRONG_TARGET: (
            "For the GM to apply: it works with a raise on the worst possible target, and cannot "
            "be dropped. If there is none, {who} is Stunned."
        ),
        BacklashFact.DRAINED: "{who} loses {n} more.",
        BacklashFact.SURGES: "{who}'s power works after all, with a raise and at no cost.",
        RemedyFact.TRY_SPENT: "Difficult Healing: that was {who}'s one try at what is left.",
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
        LastingFact.OUTWEIGHED: "{who} has a stronger {power} already, and only that one counts.",
        LastingFact.ON_NOBODY: "-# {power} counts for nobody, since no figure or square was named.",
        LastingFact.HOURS: "The raise makes it last {hours}.",
        LastingFact.FOR_GOOD: "{power} lasts until it is dropped, and its points stay spent.",
        LaterFact.STRIKES: "{power} strikes {who}.",
        LaterFact.NO_TOUGHNESS: "{power} would deal {who} {damage}, but no Toughness is known.",
        LaterFact.WHO_IS_ADJACENT: "{who}'s {power} deals {damage} to all who are adjacent. With "
        "no map the bot cannot tell who they are, so name them with `/power use`.",
        LaterFact.PAIN_SHARED: "failure, feels the Wound",
        LaterFact.PAIN_BORNE: "success, shuts out the pain",
        ShakeOffFact.HOLDS: "failure, it holds",
        ShakeOffFact.EASES: "success, it weakens",
        ShakeOffFact.REFUSES: "success, resists this once",
        ShakeOffFact.FREE: "shakes it off",
        ShakeOffFact.DUE: "{who} may roll {trait} to shake off {power}.",
        SavedFact.REMEMBERED: "-# {who}'s {power} is remembered, and needs no numbers next time.",
        SavedFact.DELETED: "{who}'s saved casting {power} is deleted.",
    }
)


@WORDS.tells
def _running(event: Running, audience: Audience) -> list[str]:
    name, length = escape(event.name), duration(event.rounds * ROUND)
    if event.renewed:
        return [f"{escape(event.who.name)} maintains {name} for another {uncounted(length)}."]
    return [f"{name} lasts {length}" + (", counting this one." if "round" in length else ".")]


def _made_of(price: tuple[Mod, ...]) -> str:
    return f": {items}" if (items := itemised(price)) else ""


@WORDS.tells
def _previewed(event: CastPreviewed, audience: Audience) -> list[str]:
    roll, cost = event.roll, counted(added(event.price), "Power Point")
    held = (f"{escape(who.name)} {percent(chance)}" for who, chance in event.takes_hold)
    return [
        f"Odds for {bold(event.who)} casting {escape(event.name)}",
        planned(roll),
        f"Works {percent(event.works)} · with a raise {percent(event.raised)}",
        *[f"Works and is not resisted: {' · '.join(held)}"] * bool(event.takes_hold),
        small(f"It would cost {cost}{_made_of(event.price)}. Nothing was rolled."),
    ]


@WORDS.tells
def _points(event: PointsChanged, audience: Audience) -> list[str]:
    if not audience.knows(event.who):
        return []
    name, points = escape(event.who.name), counted(abs(event.change), "Power Point")
    items = _made_of(event.items)
    if event.left is None:
        return [
            f"-# It costs {points}{items}. {name} has no total on record, so they are not counted."
        ]
    if not (event.change or event.items):
        return [f"{name} has {event.left} of {counted(event.most or 0, 'Power Point')}."]
    verb = "regains" if event.change > 0 else "loses" if event.drained else "spends"
    line = f"{name} {verb} {points}{items} ({event.left} of {event.most} left)."
    is_a_price = event.change <= 0 and audience.previous is not None
    return [small(line) if is_a_price else line]


@WORDS.tells
def _saved(event: CastingSaved, audience: Audience) -> list[str]:
    return [f"Saved for {escape(event.who.name)}: {recipe_line(event.recipe)}"]
