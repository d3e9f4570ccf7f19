"""Words for saving a casting, and deleting it."""

from bot.render.audience import Audience
from bot.render.markup import escape
from bot.render.views.powers import recipe_line
from bot.render.words import Words
from bot.rules.powers.saved import SavedFact
from bot.rules.powers.saving import CastingSaved

WORDS = Words(
    {
        SavedFact.REMEMBERED: "-# {who}'s {power} is remembered, and needs no numbers next time.",
        SavedFact.DELETED: "{who}'s saved casting {power} is deleted.",
    }
)


@WORDS.tells
def _saved(event: CastingSaved, audience: Audience) -> list[str]:
    return [f"Saved for {escape(event.who.name)}: {recipe_line(event.recipe)}"]
