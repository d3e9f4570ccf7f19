"""Words for Bennies, Conviction and wards."""

from bot.render.words import Words
from bot.rules.basics.roll_plans import BONUS_DIE
from bot.rules.rolls.bennies import BennyFact
from bot.rules.rolls.wards import WardFact

WORDS = Words(
    {
        BennyFact.SPENT: "{who} spends a Benny[[ ({n} left)]].",
        BennyFact.SPENT_FROM_POOL: "{who} spends a Benny[[ from the GM's pool ({n} left)]].",
        BennyFact.SPENT_CHIP: "{who} spends a {colour} chip[[ ({n} left)]].",
        BennyFact.SPENT_CHIP_FROM_POOL: "{who} spends a {colour} chip"
        "[[ from the GM's pool ({n} left)]].",
        BennyFact.GM_DRAWS: "The GM draws a chip.",
        BennyFact.FREE_REROLL: "{who} rerolls without a Benny[[ ({feature})]].",
        BennyFact.DUMB_LUCK: "Dumb Luck: the new roll counts, but the mishap still happens.",
        BennyFact.TO_THE_POOL: "Hard Choices: the GM's pool gains it.",
        BennyFact.HAS: "[[{who} has {bennies}.]]",
        BennyFact.POOL: "The GM's pool holds {bennies}.",
        BennyFact.RESET: "**A new game night.** Everyone's Bennies are reset.",
        BennyFact.CONVICTION_HAS: "{who} has {n} Conviction.",
        BennyFact.CONVICTION_SPENT: "{who} acts with Conviction: "
        f"an extra acing d{BONUS_DIE} until the next turn starts.",
        BennyFact.CONVICTION_ONCE: "{who} acts with Conviction: "
        f"an extra acing d{BONUS_DIE} on the next trait roll.",
        BennyFact.CONVICTION_KEPT: "{who} keeps Conviction for another round.",
        WardFact.WEAKENS: "{rule}: the casting is weaker against {who}[[ ({signed})]].",
        WardFact.TURNS_ASIDE: "{rule}: the power does not reach {who}[[ ({signed})]].",
    }
)
