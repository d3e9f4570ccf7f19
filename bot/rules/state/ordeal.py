"""A hazard that a figure is in, or a disease that is in the figure."""

from enum import Enum

from bot.rules.basics.record import Value
from bot.rules.basics.roll_plans import Mod
from bot.rules.content.hazards import Form, Hazard


class Stage(Enum):
    ENDURING = "enduring"
    COLLAPSED = "collapsed"
    DYING = "dying"
    """It dies when the ordeal is next due."""
    CARRIED_OUT = "carried out"
    """As `DYING`, but away from the hazard, so that the ordeal ends if the figure comes round."""


class Ordeal(Value, frozen=True):
    hazard: Hazard
    due: int | None = None
    """When it next does something, on the table's clock."""
    period: int = 0
    """The seconds between its rolls. For a treatment, those that the disease has left after it."""
    mods: tuple[Mod, ...] = ()
    form: Form = Form.USUAL
    rolls: int = 0
    stage: Stage = Stage.ENDURING

    @property
    def key(self) -> tuple[Hazard, Form | None]:
        """What identifies it on a figure.

        A figure has one ordeal of each hazard, but may have several diseases.
        """
        return self.hazard, self.form if self.hazard is Hazard.DISEASE else None

    @property
    def fatal(self) -> bool:
        return self.stage in (Stage.DYING, Stage.CARRIED_OUT)
