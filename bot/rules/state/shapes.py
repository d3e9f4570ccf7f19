"""A borrowed shape, as a layer over a sheet."""

from msgspec.structs import replace

from bot.rules.basics.sheet import Sheet
from bot.rules.content.bodies import Body
from bot.rules.content.skills import LINKED

_OF_THE_BODY = ("agility", "strength", "vigor")


def body_of(creature: Sheet) -> Body:
    """What a shape borrows from a creature: its frame, what that can do, and its natural arms."""
    dice = (creature.attributes | creature.skills).items()
    own = (f"{trait} {die}" for trait, die in dice if LINKED.get(trait, trait) in _OF_THE_BODY)
    return Body(
        creature.name,
        ", ".join(own),
        creature.pace,
        creature.size,
        0 if creature.worn else creature.armor,
        tuple(f"{each.name} {each.damage}" for each in creature.weapons if each.natural),
        abilities=tuple(f"{each.name}: {each.text}" for each in creature.abilities),
    )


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
