"""A blast that has drifted at a table with no map, where the GM says who is under it."""

from collections.abc import Sequence

from msgspec.structs import replace

from bot.rules.basics.refusal import out_of_date
from bot.rules.damage.amounts import read_damage
from bot.rules.damage.resolve import deal_damage
from bot.rules.engine.choice import Choice
from bot.rules.engine.events import Who
from bot.rules.engine.figure_lookup import target
from bot.rules.engine.play import Move, Offer, Play, Redirected
from bot.rules.engine.view import View
from bot.rules.state.damage_steps import Blow
from bot.rules.state.figure import Figure, ids

MOST_LISTED = 20


class LandBlast(Move, frozen=True, tag="LandBlast"):
    """Deal the blast's damage to a victim, or with none offer everyone whom it could catch."""

    gm_only = True

    amount: str
    ap: int
    kinds: tuple[str, ...]
    nonlethal: bool
    heavy: bool
    aimed: tuple[int, ...]
    round: int
    victim: int | None = None

    def lapsed(self, view: View) -> bool:
        """It outlasts its round, since the thrower's turn may be the last and soon over."""
        fight = view.table.fight
        return fight is None or fight.round - self.round not in (0, 1)

    def apply(self, play: Play) -> None:
        if self.lapsed(play):
            raise out_of_date("That blast is over")
        if self.victim is None:
            raise Redirected("Press each who is under the blast.", *self._victims(play))
        victim = target(play, (self.victim,), vehicles=True)
        blow = Blow(ap=self.ap, kinds=self.kinds, nonlethal=self.nonlethal, heavy=self.heavy)
        deal_damage(play, victim, read_damage(self.amount), blow)

    def _victims(self, view: View) -> list[Offer]:
        living = [each for each in view.table.present if not each.dead]
        living.sort(key=lambda each: (not each.standing, each.id not in self.aimed))
        return [_offer(f.name, replace(self, victim=f.id)) for f in living[:MOST_LISTED]]


def _offer(label: str, move: LandBlast, *named: Who) -> Offer:
    once = move.victim is not None
    return Offer(
        Choice.LAND_BLAST, move, lasting=True, for_gm=True, subject=label, others=named, once=once
    )


def offer_landing(
    play: Play, thrower: Figure, amount: str, aimed: Sequence[Figure], blow: Blow
) -> None:
    """Offer the GM the blast, with what of its `blow` holds against anyone."""
    if (fight := play.table.fight) is None:
        return
    move = LandBlast(
        amount, blow.ap, blow.kinds, blow.nonlethal, blow.heavy, ids(aimed), fight.round
    )
    if all(each.move != move for each in play.offers):
        play.offers.append(_offer("Who is under it? (GM)", move, play.who(thrower)))
