"""Summoned allies and zombies, who join on their caster's card."""

from collections.abc import Sequence
from itertools import zip_longest

from msgspec.structs import replace

from bot.rules.basics.sheet import MAX_NAME, Ability, Sheet
from bot.rules.content.bodies import Body, natural_weapon
from bot.rules.content.lasting_parts import SummonPart
from bot.rules.engine.play import Play
from bot.rules.field.measuring import on_map
from bot.rules.field.squares import base
from bot.rules.figures.joining import Joined, Recruit, enlist
from bot.rules.figures.leaving import dismiss
from bot.rules.movement.placing import around, put
from bot.rules.powers.arcane_skills import own_arcane_skill
from bot.rules.state.active_power import ARCANE_SKILLS
from bot.rules.state.figure import Figure
from bot.rules.state.working import Working


def summon(
    play: Play, caster: Figure, working: Working, corpses: Sequence[Figure], *, raised: bool
) -> list[Figure]:
    """Bring in a casting's creatures. An Extra's corpse is used up."""
    part = working.rule.summon
    assert part is not None
    body = (part.body or Body()).sheet()
    body = replace(body, name=body.name or working.rule.name)
    graves = [each.at for each in corpses]
    more = working.chosen.get(part.per, 0)
    if part.double:
        calls = [(_double(caster), 1 + more)]
    else:
        calls = [(_risen(each.sheet, body), 1) for each in corpses]
        calls += [(body, count)] if (count := more + (not corpses)) else []
    dismiss(play, [each for each in corpses if not each.wild and each.unit is None])

    joined: list[Figure] = []
    for sheet, count in calls:
        sheet = _outfitted(sheet, part, raised=raised)
        recruit = Recruit(sheet.name, count, sheet=sheet, wild=False, side=caster.side)
        figures = enlist(play, replace(recruit, player=caster.player), caster)
        for figure in figures:
            figure.lent_to, figure.quick = caster.lent_to, part.double and caster.quick
        whos = tuple(map(play.who, figures))
        play.tell(Joined(whos, play.stats(figures[0]), play.who(caster)))
        joined += figures
    if field := on_map(play.table, caster):
        near = working.destination or base(caster).first
        for figure, grave in zip_longest(joined, graves[: len(joined)]):
            put(play, field, [figure], around(field, grave or near))
    return joined


def _double(caster: Figure) -> Sheet:
    """The caster with skills a step lower, and with nothing to cast by."""
    own, arcane = caster.sheet, (*ARCANE_SKILLS, own_arcane_skill(caster))
    skills = {skill: die.stepped(-1) for skill, die in own.skills.items() if skill not in arcane}
    lost = own.skills["fighting"].half - skills["fighting"].half if "fighting" in skills else 0
    return replace(
        own,
        name=f"Double of {caster.name}"[:MAX_NAME].strip(),
        wild_card=False,
        bennies=None,
        skills=skills,
        parry=own.parry and max(own.parry - lost, 0),
        powers=(),
        castings=(),
        arcane_skill="",
        power_points=None,
        notes=(),
    )


def _risen(dead: Sheet, body: Sheet) -> Sheet:
    """A corpse keeps its frame and its arms. Its mind and its skills are the body's."""
    mind = {trait: die for trait, die in body.attributes.items() if trait in ("smarts", "spirit")}
    return replace(
        body,
        name=f"{body.name} {dead.name}"[:MAX_NAME].strip(),
        attributes=body.attributes | dead.attributes | mind,
        size=dead.size,
        armor=dead.armor,
        pace=dead.pace,
        weapons=dead.weapons or body.weapons,
    )


def _outfitted(sheet: Sheet, part: SummonPart, *, raised: bool) -> Sheet:
    names = (*part.abilities, *(part.raised_abilities if raised else ()))
    flight = [Ability("Flight", f"Pace {part.flies}.")] if part.flies else []
    step = part.raised_trait if raised else ""
    return replace(
        sheet,
        attributes={key: die.stepped(key == step) for key, die in sheet.attributes.items()},
        skills={key: die.stepped(key == step) for key, die in sheet.skills.items()},
        abilities=(*sheet.abilities, *map(Ability, names), *flight),
        weapons=(*map(natural_weapon, part.attacks), *sheet.weapons),
        armor=sheet.armor + part.armor,
        toughness=sheet.toughness and sheet.toughness + part.armor,
        pace=part.flies or sheet.pace,
    )
