"""Words for the actions that are not attacks."""

from bot.render.markup import signed
from bot.render.words import Words
from bot.rules.actions.aim import AimFact
from bot.rules.actions.berserk import BerserkFact
from bot.rules.actions.creative_combat import CreativeFact
from bot.rules.actions.defend import DefendFact
from bot.rules.actions.grappling import GrappleFact
from bot.rules.actions.knacks import KnackFact
from bot.rules.actions.multi_action import LateFact, MultiActionFact
from bot.rules.actions.reload import ReloadFact
from bot.rules.actions.riding import RidingFact
from bot.rules.actions.shoving import PushFact
from bot.rules.actions.support import MOST_HELP, SupportFact
from bot.rules.actions.tactician import TacticsFact
from bot.rules.actions.tests_and_tricks import HinderFact
from bot.rules.actions.water_and_flame import ElementFact
from bot.rules.actions.withdraw import WithdrawFact

# What a group can do together is worded to fit one name or several.
WORDS = Words(
    {
        DefendFact.DEFENDS: "{who}: **Defend**, for {signed} Parry until their next turn.",
        DefendFact.FULL_DEFENSE: "that stands as Parry until their next turn",
        DefendFact.PARRY_STANDS: "Parry stays as it was",
        AimFact.AIMS: "{who}: **Aim**, standing still, for next turn's attack.",
        MultiActionFact.DECLARES: "{who}: {actions} actions this turn, each at {signed}.",
        MultiActionFact.DECLARES_ONE: "{who}: one action this turn, at no penalty.",
        MultiActionFact.EACH_HAND: "-# {who}: with {edge}, an attack with each hand counts as one.",
        LateFact.DECLARED: "{group}: {actions} actions this turn, each at {signed}, "
        "**declared late**.",
        LateFact.ROLL_STANDS: "-# Play has gone past an earlier action, so it stands as it was "
        "rolled.",
        ReloadFact.RELOADING: "{who}: reloading the {gun}, with {n} more to go.",
        ReloadFact.FUMBLES: "fumbles, and the action is lost",
        ReloadFact.MANAGES: "manages it on the run",
        ReloadFact.RELOADED: "{who}: the {gun} is loaded.",
        SupportFact.HELPED: "{who} has {signed} on the next {aided}.",
        SupportFact.HELPED_TO_THE_LIMIT: "{who} has {signed} on the next {aided}: "
        f"help stops at {signed(MOST_HELP)}.",
        HinderFact.WINS_WILLS: "{who} has {signed} on the next action against {other}.",
        HinderFact.TRICKED: "{who} is **Tricked**: {signed} Parry until their next turn.",
        HinderFact.PROVOKED: "{who} is **Provoked**: {signed} against anyone but {other}.",
        HinderFact.BOLSTERS: "{who} bolsters {other}, who is no longer {setback}.",
        GrappleFact.STILL_HELD: "{who} is still {hold}.",
        GrappleFact.STILL_WHIRLED: "{who} is still in the Whirlwind.",
        GrappleFact.LEAVES_WHIRLWIND: "{who} is no longer in the Whirlwind.",
        GrappleFact.BREAKS_FREE: "{who} is no longer {hold}.",
        GrappleFact.LOOSENS: "{who} is no longer Bound, but still **Entangled**.",
        GrappleFact.RELEASES: "{who} lets go of {other}.",
        GrappleFact.EXPOSED: "{who} is **Vulnerable** while keeping {other} Bound.",
        GrappleFact.CRUSHES: "{who} crushes {other}.",
        RidingFact.IN_THE_SADDLE: "{who}: **Mounted**.",
        RidingFact.MOUNTS: "{who}: **Mounted** on {other}, who now acts on the rider's card.",
        RidingFact.DISMOUNTS: "{who}: dismounted.",
        BerserkFact.RAGES_ON: "still Berserk",
        BerserkFact.CALMS: "no longer Berserk",
        BerserkFact.TIRES: "{who} has been Berserk for {rounds}.",
        BerserkFact.BURNS_OUT: "After {rounds}, {who} is no longer Berserk.",
        TacticsFact.GIVES_CARD: "{who} hands out a spare card.",
        PushFact.PUSHES: '{who} uses **Push**: up to {n}".',
        PushFact.PUSHED: '{who} is pushed {n}" away.',
        PushFact.STANDS_FIRM: "{who} is not moved.",
        GrappleFact.TRAPPED: "{who} is **caught in the Whirlwind**: {signed} on every roll. "
        "{other} cannot move meanwhile.",
        ElementFact.DOUSES: "{who} douses {other} with {gallons} of water.",
        ElementFact.ONLY_WET: "{who} is only wet.",
        ElementFact.TORCHES: "{who} puts a torch or lantern to {other}, and it goes out.",
        KnackFact.RIGS_NOTHING: "failure, nothing comes of it",
        KnackFact.RIGS: "success, **rigs a device**",
        KnackFact.RIGS_WELL: "a raise, **rigs a better device**",
        KnackFact.DEVICE: "{who} has a bomb (2d4, Small template) or a gun of one shot "
        "(2d6, 5/10/20).",
        KnackFact.BETTER_DEVICE: "{who} has a bomb (2d6, Medium template, or 2d4, Large) or a gun "
        "of five shots (2d8, 10/20/40).",
        KnackFact.DRINKS: "{who} drinks, and has **Liquid Courage** from the next round.",
        CreativeFact.ROLLED: "Creative Combat: {n}",
        CreativeFact.SECOND_WIND: "{who} may remove a Wound or a level of Fatigue.",
        CreativeFact.BENNY: "{who} gains a Benny[[, and has {n}]].",
        CreativeFact.SETBACK: "{who} suffers a setback of the GM's choosing, such as a lost turn.",
        CreativeFact.INSIGHT: "{who} has an insight: once in this fight, +d6 against {other}.",
        CreativeFact.INSIGHT_USED: "{who} uses the insight: d6 [{faces}], for **{signed}** on the "
        "next action against {other}.",
        CreativeFact.EXTRA_TURN: "{who} has a whole extra turn after this one.",
        WithdrawFact.LEAVES: "{who} leaves melee.",
        WithdrawFact.SLIPS_PAST: "Extraction: {who} slips past {group}.",
        WithdrawFact.OPEN_TO: "{who} is open to a **free attack** from {group}.",
    }
)
