"""Words for what only the GM does: corrections, settings and secrets."""

from bot.render.audience import Audience
from bot.render.figure_summary import kind, numbers, power_points, state
from bot.render.markup import escape
from bot.render.views.settings import setting
from bot.render.words import Words
from bot.rules.basics.switches import SWITCHES
from bot.rules.content.editions import in_force
from bot.rules.figures.change_sheet import RemakeFact
from bot.rules.figures.rewinding import RewindFact
from bot.rules.gm.corrections import Configured, Corrected, ScreenFact

WORDS = Words(
    {
        ScreenFact.HIDDEN: "Hidden from the players: {group}.",
        ScreenFact.SHOWN: "Revealed: **{group}**.",
        ScreenFact.NUMBERS_HIDDEN: "The numbers of {group} are kept from the players.",
        ScreenFact.NUMBERS_SHOWN: "The players can now see the numbers of {group}.",
        ScreenFact.ALREADY_SEEN: "Already seen: {group}. The option `numbers` shows more.",
        ScreenFact.STILL_HIDDEN: "Still hidden: {group}. The players will see the numbers once "
        "they see the figure.",
        ScreenFact.POINTS_CAPPED: "{who} can have at most {n} Power Points. The option "
        "`max_power_points` changes that.",
        RemakeFact.UPDATED: "Updated from the sheet, with Wounds and Bennies kept: {group}.",
        RewindFact.ELSEWHERE: "{who} has since gone to another table, and stays there.",
        RewindFact.KEPT: "{who} has come from another table since then, and is left with the same "
        "Wounds, Bennies and sheet.",
    }
)


@WORDS.tells
def _corrected(event: Corrected, audience: Audience) -> list[str]:
    stats = event.stats
    figure = stats.figure
    facts = [kind(figure), *state(figure, event.table, known=True), *numbers(stats)]
    facts += power_points(figure)
    return [f"**{escape(figure.name)}**: {' · '.join(facts)}"]


@WORDS.tells
def _configured(event: Configured, audience: Audience) -> list[str]:
    settings = in_force(event.settings)
    changed = (setting(SWITCHES[name], settings) for name in event.changed if name in SWITCHES)
    return ["**Changed for this table**", *changed]
