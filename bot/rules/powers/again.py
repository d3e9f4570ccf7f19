"""The last casting once more, if it was an instant one against foes."""

from collections.abc import Sequence
from contextlib import suppress

from msgspec.structs import replace

from bot.rules.attack.again import Instant, still_in_sight
from bot.rules.attack.memory import bearings_of, recollection
from bot.rules.basics.refusal import Refusal
from bot.rules.engine.play import Play
from bot.rules.engine.view import View
from bot.rules.powers.casting import CastPower
from bot.rules.powers.declaring import Declared, declare
from bot.rules.powers.points import can_afford
from bot.rules.state.figure import Figure


class CastAgain(CastPower, frozen=True, tag="CastAgain", kw_only=True):
    offered: Instant

    def apply(self, play: Play) -> None:
        self.offered.require(play)
        super().apply(play)

    def lapsed(self, view: View) -> bool:
        return self.offered.is_moot(view, self.target)


def cast_again(view: View, ready: Sequence[Figure]) -> tuple[CastAgain, int] | None:
    """The casting and its cost, on those of its targets who are still standing and in sight.

    The whole table reads the button, so there is none for a caster whose numbers are secret.
    """
    for caster in ready:
        last = recollection(view, caster).cast
        if last is None or view.who(caster).veiled:
            continue
        targets = still_in_sight(view, last.targets)
        move = CastAgain(
            last.name,
            targets,
            (caster.id,),
            modifiers=last.modifiers,
            bolts=last.bolts,
            kind=last.kind,
            trait=last.trait,
            bearings={id: b for id, b in bearings_of(view, [caster]).items() if id in targets},
            offered=Instant.now(view, (caster.id,)),
        )
        with suppress(Refusal):
            own = View(view.table, replace(view.actor, gm=True))
            declared = declare(own, move) if targets else None
            if declared and can_afford(caster, declared.cost) and not _friendly_fire(declared):
                return move, declared.cost
    return None


def _friendly_fire(declared: Declared) -> bool:
    """Say whether its template would now catch the caster's side, with no warning."""
    caster = declared.caster
    placed = declared.rule.template is not None and caster.at is not None
    return placed and any(f.side == caster.side and not f.hidden for f in declared.targets)
