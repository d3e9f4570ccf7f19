"""Words for the actions that are not attacks."""

from bot.render.markup import signed
from bot.render.words import Words
from bot.rules.actions.aim import AimFact
from bot.rules.actions.berserk import BerserkFact
from bot.rules.actions.defend import DefendFact
from bot.rules.actions.elementals import ElementFact
from bot.rules.actions.grappling import GrappleFact
from bot.rules.actions.multi_action import LateFact, MultiActionFact
from bot.rules.actions.reload import ReloadFact
from bot.rules.actions.riding import RidingFact
from bot.rules.actions.support import MOST_HELP, SupportFact
from bot.rules.actions.tactician import TacticsFact
from bot.rules.actions.tests_and_tricks import HinderFact
from bot.rules.attack.disarming import DisarmFact
from bot.rules.status.action_count import BreachFact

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
        BreachFact.UNDECLARED: "{group}: **not declared**. With {actions} actions in a turn, each "
        "is at {signed}.",
        BreachFact.REPEATED: "{group}: **the same action twice**. This edition allows each once a "
        "turn, and one attack with each weapon.",
        BreachFact.TOO_MANY: "{group}: **too many actions**. A turn holds {actions} at most.",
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
        DisarmFact.JARS: "{who} strikes the weapon, for {n} damage.",
        DisarmFact.DROPS: "drops the weapon",
        DisarmFact.REARMS: "-# {who} readies {weapon}, and is no longer Disarmed.",
        DisarmFact.KEEPS: "keeps hold of the weapon",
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
        ElementFact.PUSHES: "{who} uses **Push**: up to {n}″.",
        ElementFact.PUSHED: "{who} is pushed {n}″ away.",
        ElementFact.STANDS_FIRM: "{who} is not moved.",
        ElementFact.TRAPPED: "{who} is **caught in the Whirlwind**: {signed} on every roll. "
        "{other} cannot move meanwhile.",
        ElementFact.DOUSES: "{who} douses {other} with {gallons} of water.",
        ElementFact.ONLY_WET: "{who} is only wet.",
        ElementFact.TORCHES: "{who} puts a torch or lantern to {other}, and it goes out.",
    }
)
