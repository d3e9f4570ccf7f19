"""The shapes that an area attack covers."""

from enum import StrEnum


class Template(StrEnum):
    CONE = "cone"
    STREAM = "stream"
    SMALL = "small"
    MEDIUM = "medium"
    LARGE = "large"

    @property
    def bursts(self) -> bool:
        return self not in (Template.CONE, Template.STREAM)

    @property
    def rule(self) -> str:
        return f"{self.title()}{' Burst' if self.bursts else ''} Template"


HEAD_COUNTS = {
    Template.CONE: 3,
    Template.STREAM: 3,
    Template.SMALL: 2,
    Template.MEDIUM: 3,
    Template.LARGE: 4,
}
"""The foes that a template catches when there is no map."""
