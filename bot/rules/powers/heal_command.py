"""/heal: the choice between the skill, the power and nature."""

from enum import Enum

from bot.rules.attack.reach import require_reach
from bot.rules.basics.refusal import Refusal
from bot.rules.engine.figure_lookup import Ref, acting_figure, target
from bot.rules.engine.play import Move, Play
from bot.rules.powers.casting import CastPower
from bot.rules.recovery import Heal, HealNaturally
from bot.rules.status.narration import narrate


class Remedy(Enum):
    SKILL = "skill"
    POWER = "power"
    NATURAL = "natural"


class Treat(Move, frozen=True, tag="Treat"):
    target: Ref
    who: Ref | None = None
    how: Remedy = Remedy.SKILL
    mod: int = 0
    supplies: bool | None = None
    note: str | None = None

    def apply(self, play: Play) -> None:
        if self.supplies is not None and self.how is not Remedy.SKILL:
            raise Refusal("Only the Healing skill has a use for supplies:. Leave it out.")
        match self.how:
            case Remedy.SKILL:
                if (play.table.field or play.table.chase) and play.dealt:
                    require_reach(
                        play, acting_figure(play, self.who), target(play, self.target), "Healing"
                    )
                if self.note:
                    narrate(play, acting_figure(play, self.who), self.note)
                Heal(self.target, self.who, self.mod, self.supplies is not False).apply(play)
            case Remedy.POWER:
                CastPower("Healing", self.target, self.who, self.mod, note=self.note).apply(play)
            case Remedy.NATURAL if self.who:
                raise Refusal("Natural healing has no healer. Leave out who:.")
            case Remedy.NATURAL:
                HealNaturally(self.target, self.mod).apply(play)
