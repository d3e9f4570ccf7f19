"""Countering from Hold: asking those who could, and going on with the casting that they held up."""

from enum import Enum, auto

from msgspec import json
from msgspec.structs import asdict, replace

from bot.rules.basics.hint import Hint
from bot.rules.basics.refusal import out_of_date
from bot.rules.engine.choice import Choice
from bot.rules.engine.figure_lookup import require_command
from bot.rules.engine.play import Move, Offer, Play, offer_of
from bot.rules.engine.view import View
from bot.rules.powers.casting import CastPower, fizzle
from bot.rules.powers.casting_options import Casting
from bot.rules.powers.countering import change, dispel_of
from bot.rules.state.figure import Figure
from bot.rules.state.working import HeldCasting
from bot.rules.status.halts import HaltFact
from bot.rules.triggers.interrupts import going_on


class CounteringFact(Enum):
    MAY_COUNTER = auto()


def chances_to_counter(view: View) -> list[tuple[HeldCasting, Figure]]:
    """Each casting that is held up, with each foe who has yet to answer."""
    return [
        (held, rival)
        for held in (view.table.fight.castings if view.table.fight else ())
        for rival in map(view.table.figure, held.rivals)
        if rival and not held.countered and dispel_of(view, rival)
    ]


class AnswerCasting(Move, frozen=True, tag="AnswerCasting"):
    """Counter a casting that is held up, or let it pass."""

    figure: int
    stamp: int
    counter: bool

    def _chance(self, view: View) -> tuple[HeldCasting, Figure] | None:
        own = (
            e
            for e in chances_to_counter(view)
            if (e[0].stamp, e[1].id) == (self.stamp, self.figure)
        )
        return next(own, None)

    def lapsed(self, view: View) -> bool:
        return self._chance(view) is None

    def apply(self, play: Play) -> None:
        if (chance := self._chance(play)) is None:
            raise out_of_date("That chance to counter has passed", Hint("fight show"))
        held, rival = chance
        require_command(play, rival)
        if self.counter:
            CastPower(dispel_of(play, rival), (held.caster,), (rival.id,)).apply(play)
        else:
            play.note(HaltFact.PASSED, rival)
            change(play, held, replace(held, rivals=tuple(e for e in held.rivals if e != rival.id)))


def counter_offers(view: View, figure: Figure) -> list[Offer]:
    offers = []
    for held in (held for held, rival in chances_to_counter(view) if rival is figure):
        for kind, counter in ((Choice.COUNTER, True), (Choice.LET_PASS, False)):
            move = AnswerCasting(figure.id, held.stamp, counter)
            offers.append(offer_of(view, kind, move, figure, lasting=True, subject=held.power))
    return offers


def settle_castings(play: Play, figures: list[Figure]) -> None:
    """Ask about a casting that has just been held up, and go on with each that is now free."""
    chances = chances_to_counter(play)
    for held in play.fight.castings:
        rivals = [rival for each, rival in chances if each is held]
        for rival in rivals if held.stamp == play.stamp else ():
            caster = play.table.figure(held.caster)
            play.note(CounteringFact.MAY_COUNTER, rival, caster, power=held.power)
            play.offers += counter_offers(play, rival)
        if not rivals and all(threat.roller != held.caster for threat in play.table.threats):
            _go_on(play, held)


def turn_ends(play: Play, figures: list[Figure]) -> None:
    """A casting does not wait past its caster's turn."""
    for held in play.fight.castings:
        if any(each.id == held.caster for each in figures):
            _go_on(play, held)


def _go_on(play: Play, held: HeldCasting) -> None:
    change(play, held, None)
    if (caster := play.table.figure(held.caster)) is None:
        return
    with going_on(play, [caster]):
        casting = CastPower(**asdict(json.decode(held.move, type=Casting)))
        if held.countered:
            fizzle(play, casting)
        else:
            casting.cast(play)
