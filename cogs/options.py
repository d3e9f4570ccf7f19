"""The kinds of option that commands share."""

import re
from collections.abc import Iterable
from enum import Enum
from typing import Annotated

from discord import Interaction, Member, app_commands
from discord.app_commands import Choice, Range

from bot.rules.attack.intent import Called, Maneuver
from bot.rules.basics.settings import Edition
from bot.rules.basics.switches import values_for
from bot.rules.basics.templates import Template
from bot.rules.content.hazards import Hazard
from bot.rules.engine.narration import MAX_NOTE
from bot.rules.rolls.bennies import MAX_BENNIES
from bot.rules.state.damage_steps import Location
from bot.rules.state.figure import Lasts
from bot.rules.state.table import Light
from bot.service.reply import Topic
from cogs.frontend import frontend_of

_QUOTED = re.compile(r"""(?s)["“”„](?!.*[ ,]["“„]\S)(.+)["”“]|['‘](?!.*[ ,]['‘]\S)(.+)['’]""")


def unquoted(text: str) -> str:
    """The text without one pair of outer quotes, which Discord hands over as part of it."""
    found = _QUOTED.fullmatch(text.strip())
    return (found and (found[1] or found[2]).strip()) or text


def _given(interaction: Interaction, option: str) -> str:
    """Return what has been typed into another option. The terminal's stand-in has none."""
    return str(getattr(getattr(interaction, "namespace", None), option, None) or "")


class Text(app_commands.Transformer):
    """Text of a limited length, less the quotes that people who know other bots put round it."""

    def __init__(self, longest: int) -> None:
        self._longest = longest

    @property
    def max_value(self) -> int:
        return self._longest

    async def transform(self, interaction: Interaction, value: str, /) -> str:
        return unquoted(value)


class Suggested(Text):
    """Text that autocompletes."""

    def __init__(self, topic: Topic, longest: int = 500) -> None:
        super().__init__(longest)
        self._topic = topic

    async def autocomplete(
        self, interaction: Interaction, value: int | float | str, /
    ) -> list[Choice[int | float | str]]:
        found = await frontend_of(interaction).suggest(interaction, self._topic, str(value))
        return [Choice(name=text, value=text) for text in found]


class DiceText(Suggested):
    """A roll, in which quotes mark a label and so must stay."""

    async def transform(self, interaction: Interaction, value: str, /) -> str:
        return value


class ModifierList(Suggested):
    """Power modifiers, which complete to those of the power that has been named."""

    async def autocomplete(
        self, interaction: Interaction, value: int | float | str, /
    ) -> list[Choice[int | float | str]]:
        power = _given(interaction, "power") or _given(interaction, "name")
        return await super().autocomplete(interaction, f"{power}\n{value}")


class CircumstanceList(Suggested):
    """A hazard's circumstances, which complete to those of the `kind` that has been chosen."""

    async def autocomplete(
        self, interaction: Interaction, value: int | float | str, /
    ) -> list[Choice[int | float | str]]:
        return await super().autocomplete(interaction, f"{_given(interaction, 'kind')}\n{value}")


class SwitchWords(Text):
    """A setting's value, which completes to those of the `rule` that has been given."""

    async def autocomplete(
        self, interaction: Interaction, value: int | float | str, /
    ) -> list[Choice[int | float | str]]:
        words = values_for(_given(interaction, "rule"), str(value))
        return [Choice(name=word, value=word) for word in words]


class OneOf(app_commands.Transformer):
    """Members of an enum, offered by their values where discord.py would show their names."""

    def __init__(self, members: Iterable[Enum]) -> None:
        self._members = {member.value: member for member in members}

    @property
    def choices(self) -> list[Choice[int | float | str]]:
        return [Choice(name=value, value=value) for value in self._members]

    async def transform(self, interaction: Interaction, value: str, /) -> Enum:
        return self._members[value]


CalledName = Annotated[Called, OneOf(Called)]
ManeuverName = Annotated[Maneuver, OneOf(Maneuver)]
TemplateName = Annotated[Template, OneOf(Template)]
EditionName = Annotated[Edition, OneOf(Edition)]
HazardName = Annotated[Hazard, OneOf(Hazard)]
LightName = Annotated[Light, OneOf(Light)]
LocationName = Annotated[Location, OneOf(Location)]
LastsName = Annotated[Lasts, OneOf(Lasts)]

FigureName = Annotated[str, Suggested(Topic.FIGURE)]
Destination = Annotated[str, Suggested(Topic.DESTINATION, 60)]
FigureNames = Annotated[str, Suggested(Topic.FIGURES)]
OwnFigures = Annotated[str, Suggested(Topic.OWN_FIGURES)]
UnitName = Annotated[str, Suggested(Topic.UNIT)]
TraitName = Annotated[str, Suggested(Topic.TRAIT, 60)]
WeaponName = Annotated[str, Suggested(Topic.WEAPON, 100)]
Situation = Annotated[str, Suggested(Topic.SITUATION, 300)]
PowerName = Annotated[str, Suggested(Topic.POWER, 60)]
PowerModifiers = Annotated[str, ModifierList(Topic.POWER_MODIFIERS, 200)]
EffectName = Annotated[str, Suggested(Topic.EFFECT, 60)]
ConditionName = Annotated[str, Suggested(Topic.CONDITION, 60)]
Changeable = Annotated[str, Suggested(Topic.CHANGEABLE, 60)]
SheetName = Annotated[str, Suggested(Topic.SHEET, 60)]
HeroName = Annotated[str, Suggested(Topic.HERO, 60)]
RecruitName = Annotated[str, Suggested(Topic.RECRUIT, 60)]
EncounterName = Annotated[str, Suggested(Topic.ENCOUNTER, 60)]
PackName = Annotated[str, Suggested(Topic.PACK, 60)]
SwitchName = Annotated[str, Suggested(Topic.SWITCH, 60)]
SwitchValue = Annotated[str, SwitchWords(60)]
CounterName = Annotated[str, Suggested(Topic.COUNTER, 60)]
HeldCards = Annotated[str, Suggested(Topic.CARD, 200)]
Circumstances = Annotated[str, CircumstanceList(Topic.CIRCUMSTANCES, 200)]
RuleTopic = Annotated[str, Suggested(Topic.RULE, 60)]

Modifier = Range[int, -50, 50]
Statistic = Range[int, 0, 200]
Size = Range[int, -4, 30]
Bennies = Range[int, 0, MAX_BENNIES]
Rounds = Range[int, 1, 1000]
Line = Annotated[str, Text(1000)]
Word = Annotated[str, Text(60)]

NOTE = "What it looks like, for the table to read"
Note = Range[str, 1, MAX_NOTE]
WHO = "Who does it. Default: your hero, or for the GM whoever is up"
NUMBERS = {
    "parry": "Parry",
    "toughness": "Toughness, with Armor included",
    "armor": "How much of Toughness is Armor",
    "traits": "Dice, such as: vigor d8, fighting d6",
    "edges": "Edges, Hindrances and abilities, such as: Quick, Hard to Kill",
    "weapon": "Such as: Str+d6, or Pistol (12/24/48, 2d6, AP 1)",
}
"""Descriptions of the options that give a figure its numbers."""


def id_of(player: Member | None) -> int | None:
    return player.id if player else None
