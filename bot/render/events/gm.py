"""Words for what only the GM does: corrections, settings, packs and secrets."""

from bot.render.audience import Audience
from bot.render.figure_summary import kind, numbers, power_points, state
from bot.render.markup import escape
from bot.render.views.settings import setting
from bot.render.words import Words
from bot.rules.basics.switches import SWITCHES
from bot.rules.content.editions import in_force
from bot.rules.gm.concealing import ScreenFact
from bot.rules.gm.configuring import Configured
from bot.rules.gm.corrections import Corrected, CorrectionFact
from bot.rules.gm.fleshing_out import StarterFact
from bot.rules.gm.setting_up import SetUpFact
from bot.rules.gm.table_packs import PackFact
from bot.rules.gm.unknown_edges import EdgeFact, EdgesUnknown

WORDS = Words(
    {
        ScreenFact.HIDDEN: "Hidden from the players: {group}.",
        ScreenFact.SHOWN: "Revealed: **{group}**.",
        ScreenFact.NUMBERS_HIDDEN: "The numbers of {group} are kept from the players.",
        ScreenFact.NUMBERS_SHOWN: "The players can now see the numbers of {group}.",
        ScreenFact.ALREADY_SEEN: "Already seen: {group}. The option `numbers` shows more.",
        ScreenFact.STILL_HIDDEN: "Still hidden: {group}. The players will see the numbers once "
        "they see the figure.",
        CorrectionFact.POINTS_CAPPED: "{who} can have at most {n} Power Points. The option "
        "`max_power_points` changes that.",
        PackFact.ADDED: "This table now plays with the pack **{pack}**.",
        PackFact.REPLACED: "This table now plays with a new version of the pack **{pack}**.",
        PackFact.REMOVED: "This table no longer plays with the pack **{pack}**.",
        StarterFact.USED: "**{group}**: now using the starter sheet **{sheet}**.",
        SetUpFact.EDITION: "This table now plays by **{edition}** rules.",
        SetUpFact.LIVE: "This table now plays **live**, with every button and reminder of a rule.",
        SetUpFact.SIMPLE: "This table now plays **simple**: dice, cards and Wounds.",
        SetUpFact.POST: "This table now plays **by post**. Whoever it waits for is reminded after "
        "{hours}, and foes Soak and recover by themselves. Your hero can too.",
        SetUpFact.MADE_A_FOE: "**{who}** is an enemy Wild Card[[, with {bennies}]].",
        EdgeFact.DEFINED: "**{edge}** gives {signed} to {what} at this table, from the next roll.",
        EdgeFact.DISMISSED: "**{edge}** is left to the GM, and will not be named again.",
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


@WORDS.tells
def _unknown(event: EdgesUnknown, audience: Audience) -> list[str]:
    name, edges = escape(event.who.name), escape(", ".join(event.edges))
    return [f"-# Not counted, as the bot has no rule for it: {name}'s {edges}."]
