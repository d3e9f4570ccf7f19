"""A borrowed shape, as a layer over a sheet."""

from msgspec.structs import replace

from bot.rules.basics.sheet import Sheet
from bot.rules.content.skills import LINKED

_OF_THE_BODY = ("agility", "strength", "vigor")


def shaped(own: Sheet, form: Sheet) -> Sheet:
    """The sheet with another's body. Its mind, its Edges and its powers stay, and its gear goes."""
    kept = {
        skill: die for skill, die in own.skills.items() if LINKED.get(skill) not in _OF_THE_BODY
    }
    return replace(
        own,
        attributes=own.attributes | form.attributes,
        skills=kept | form.skills,
        pace=form.pace,
        run_die=form.run_die,
        parry=form.parry,
        toughness=form.toughness,
        armor=form.armor,
        heavy_armor=form.heavy_armor,
        size=form.size,
        abilities=form.abilities,
        weapons=form.weapons,
        worn=(),
        shield=None,
    )
