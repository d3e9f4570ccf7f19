"""An opening for a free attack: offering it, taking it, and its closing with the round."""

from bot.rules.attack.attack import Attack
from bot.rules.attack.intent import Intent
from bot.rules.attack.weapons import UNARMED, for_melee, unusable
from bot.rules.basics.hint import Hint
from bot.rules.basics.refusal import out_of_date
from bot.rules.content.conditions import Condition
from bot.rules.content.features import AttackEdge
from bot.rules.engine.choice import Choice
from bot.rules.engine.play import Move, Play, offer_of
from bot.rules.engine.view import View
from bot.rules.state.figure import Figure
from bot.rules.state.opening import Opening
from bot.rules.status.halts import MOST_OFFERED, striker_of

MOST_OPEN = 48


def free_attack(figure: Figure, edge: AttackEdge | None, *foes: int) -> Attack:
    """The figure's free Fighting attack, with its fists if it has nothing else to strike with."""
    weapons = figure.body.weapons
    usable = (for_melee(each) and not unusable(figure, each, Intent()) for each in weapons)
    empty = figure.has(Condition.DISARMED) or (weapons and not any(usable))
    weapon = UNARMED.name if empty else None
    situation = None if edge else "free attack, adjacent"
    return Attack(foes, (figure.id,), weapon, edge=edge, situation=situation)


class TakeOpening(Move, frozen=True, tag="TakeOpening"):
    opening: Opening

    def lapsed(self, view: View) -> bool:
        return self._striker(view) is None

    def _striker(self, view: View) -> Figure | None:
        """The figure that may strike, for as long as it still may."""
        fight = view.table.fight
        return striker_of(view, self.opening) if fight and self.opening in fight.openings else None

    def apply(self, play: Play) -> None:
        figure, opening = self._striker(play), self.opening
        if figure is None:
            raise out_of_date("That chance to strike has passed", Hint("fight show"))
        play.fight.openings = tuple(each for each in play.fight.openings if each != opening)
        free_attack(figure, opening.edge, opening.foe).apply(play)


def offer_opening(play: Play, figure: Figure, foe: Figure, edge: AttackEdge | None) -> None:
    fight, opening = play.fight, Opening(figure.id, foe.id, edge, play.stamp)
    offered = sum(offer.kind is Choice.FREE_ATTACK for offer in play.offers)
    if opening in fight.openings or offered >= MOST_OFFERED:
        return
    if striker_of(play, opening):
        fight.openings = (*fight.openings, opening)[-MOST_OPEN:]
        offer = offer_of(
            play,
            Choice.FREE_ATTACK,
            TakeOpening(opening),
            figure,
            lasting=True,
            subject=subject_of(play, opening),
        )
        play.offers.append(offer)


def subject_of(view: View, opening: Opening) -> str:
    foe, rule = view.table.figure(opening.foe), opening.edge.rule if opening.edge else "Free attack"
    return f"{rule} on {foe.name}" if foe else rule


def close_openings(play: Play, figures: list[Figure]) -> None:
    if play.table.fight:
        play.fight.openings = ()
