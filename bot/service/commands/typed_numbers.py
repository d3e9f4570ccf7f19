"""A figure's numbers as they are typed into a command's options."""

from bot.rules.basics.record import Value
from bot.rules.basics.sheet_overrides import Numbers
from bot.rules.content.ruleset import Ruleset
from bot.sheets import read_list, read_traits, read_weapons


class Typed(Value, frozen=True, kw_only=True):
    parry: int | None = None
    toughness: int | None = None
    armor: int | None = None
    pace: int | None = None
    size: int | None = None
    traits: str | None = None
    edges: str | None = None
    weapon: str | None = None

    def read(self, rules: Ruleset) -> Numbers:
        attributes, skills = read_traits(self.traits) if self.traits else ({}, {})
        return Numbers(
            parry=self.parry,
            toughness=self.toughness,
            armor=self.armor,
            pace=self.pace,
            size=self.size,
            attributes=attributes,
            skills=skills,
            edges=read_list(self.edges) if self.edges else None,
            weapons=read_weapons(self.weapon, rules) if self.weapon else (),
        )
