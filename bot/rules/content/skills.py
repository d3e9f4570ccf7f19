"""The standard skills of each edition, and the attribute that each is linked to."""

from bot.rules.basics.settings import Edition

_SHARED = {
    "agility": "boating, driving, fighting, piloting, riding, shooting, stealth",
    "smarts": "gambling, healing, notice, psionics, repair, spellcasting, survival, taunt, "
    "weird science",
    "spirit": "faith, intimidation, persuasion",
}
_OWN = {
    Edition.EXPLORER: {
        "agility": "lockpicking, swimming, throwing",
        "smarts": "investigation, knowledge, streetwise, tracking",
        "spirit": "guts",
        "strength": "climbing",
    },
    Edition.SWADE: {
        "agility": "athletics, thievery",
        "smarts": "academics, battle, common knowledge, electronics, hacking, language, occult, "
        "research, science",
        "spirit": "focus, performance",
    },
}


def _linked(*lists: dict[str, str]) -> dict[str, str]:
    return {
        skill: attribute
        for each in lists
        for attribute, skills in each.items()
        for skill in skills.split(", ")
    }


LINKED = _linked(_SHARED, *_OWN.values())
STANDARD = {edition: sorted(_linked(_SHARED, own)) for edition, own in _OWN.items()}
