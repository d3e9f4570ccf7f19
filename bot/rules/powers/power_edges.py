"""The Power Edges that give Power Points: Power Surge, and Soul Drain."""

from enum import Enum, auto

from bot.rules.basics.cards import JOKERS
from bot.rules.basics.refusal import Refusal
from bot.rules.basics.roll_plans import Mod
from bot.rules.basics.settings import Edition
from bot.rules.content.hooks import Hook
from bot.rules.damage.fatigue import tire
from bot.rules.damage.resolve import enqueue
from bot.rules.damage.wounds import take_wounds
from bot.rules.engine.figure_lookup import Ref, acting_figure
from bot.rules.engine.play import Move, Play
from bot.rules.powers.points import change_points
from bot.rules.rolls.trait_and_damage import check, plan_trait
from bot.rules.state.damage_steps import Blow, Wounding
from bot.rules.state.figure import FATIGUE_LIMIT, Figure
from bot.rules.turns.deck import Drew

SURGE = 10
POINTS_FOR_A_FATIGUE = 5
_DRAIN = "Soul Drain"


class EdgeFact(Enum):
    SURGE = auto()
    SURGE_ROLLED = auto()


def surge(play: Play, event: Drew) -> None:
    for who in event.card_group if event.card in JOKERS else ():
        figure = play.table.figure(who.id)
        if figure and figure.points_spent > 0 and play.stats(figure).has(Hook.POWER_SURGE):
            if play.book.edition is Edition.SWADE:
                play.note(EdgeFact.SURGE, figure)
                change_points(play, figure, SURGE)
            else:
                change_points(play, figure, play.throw(EdgeFact.SURGE_ROLLED, figure, 6, 6))


class DrainSoul(Move, frozen=True, tag="DrainSoul"):
    """Gain Power Points by Soul Drain. Adventure Edition gives them five at a time."""

    who: Ref | None = None
    points: int = POINTS_FOR_A_FATIGUE

    def apply(self, play: Play) -> None:
        figure = acting_figure(play, self.who)
        if not play.stats(figure).has(Hook.SOUL_DRAIN):
            raise Refusal(f"{_DRAIN}: {figure.name} does not have that Edge.")
        if not figure.standing or figure.waiting:
            raise Refusal(f"{figure.name} is in no state to use {_DRAIN}.")
        if figure.points_spent <= 0 or self.points <= 0:
            raise Refusal(f"{figure.name} has no Power Points to regain.")
        wanted = min(self.points, figure.points_spent)
        (_pay_in_fatigue if play.book.edition is Edition.SWADE else _risk_a_wound)(
            play, figure, wanted
        )


def _pay_in_fatigue(play: Play, figure: Figure, wanted: int) -> None:
    levels = -(wanted // -POINTS_FOR_A_FATIGUE)
    if len(figure.fatigue) + levels > FATIGUE_LIMIT:
        raise Refusal(f"{_DRAIN}: that much Fatigue would Incapacitate {figure.name}.")
    for _ in range(levels):
        tire(play, figure, _DRAIN.lower())
    change_points(play, figure, levels * POINTS_FOR_A_FATIGUE)


def _risk_a_wound(play: Play, figure: Figure, wanted: int) -> None:
    play.acting.add(figure.id)
    plan = plan_trait(play, figure, "spirit", mods=[Mod("Points", -wanted)])
    if check(play, figure, plan, _DRAIN).successes:
        change_points(play, figure, wanted)
    else:
        enqueue(play, figure, *take_wounds(play, figure, Wounding(Blow(id=play.table.new_id()), 1)))
