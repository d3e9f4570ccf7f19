"""Words for a player's narration, and for a weapon that is too heavy for its wielder."""

from bot.render.audience import Audience
from bot.render.markup import escape
from bot.render.words import Words
from bot.rules.attack.attack import WeaponFact
from bot.rules.status.narration import Narrated

WORDS = Words({WeaponFact.CAPPED: "-# Strength {strength} caps the weapon's {die}."})


@WORDS.tells
def _narrated(event: Narrated, audience: Audience) -> list[str]:
    return [f"> {escape(event.text)}"]
