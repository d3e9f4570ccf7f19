"""The Power Edges that act outside a casting: Power Surge, Soul Drain and Holy Warrior."""

from enum import Enum, auto

from bot.rules.basics.cards import JOKERS
from bot.rules.basics.refusal import Refusal
from bot.rules.basics.roll_plans import Mod
from bot.rules.basics.settings import Edition
from bot.rules.content.hooks import Hook
from bot.rules.damage.fatigue import tire
from bot.rules.damage.resolve import enqueue
from bot.rules.damage.wounds import take_wounds
from bot.rules.engine.figure_lookup import Ref, acting_figure, several
from bot.rules.engine.play import Move, Play
from bot.rules.powers.aiming import MAX_TARGETS
from bot.rules.powers.points import change_points, require_points, spend
from bot.rules.powers.ranging import within_range
from bot.rules.rolls.trait_rolls import check, plan_trait
from bot.rules.state.damage_steps import Blow, Wounding
from bot.rules.state.figure import FATIGUE_LIMIT, Figure, ids
from bot.rules.state.turn import Action
from bot.rules.status import action_economy
from bot.rules.status.effects import shake
from bot.rules.turns.deck import Drew

SURGE = 10
POINTS_FOR_A_FATIGUE = 5
_DRAIN = "Soul Drain"


class PowerEdgeFact(Enum):
    SURGE = auto()
    SURGE_ROLLED = auto()
    REPELS = auto()


def surge(play: Play, event: Drew) -> None:
    for who in event.card_group if event.card in JOKERS else ():
        figure = play.table.figure(who.id)
        if figure and figure.points_spent > 0 and play.stats(figure).has(Hook.POWER_SURGE):
            if play.book.edition is Edition.SWADE:
                play.note(PowerEdgeFact.SURGE, figure)
                change_points(play, figure, SURGE)
            else:
                change_points(play, figure, play.throw(PowerEdgeFact.SURGE_ROLLED, figure, 6, 6))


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
        drain = _pay_in_fatigue if play.book.edition is Edition.SWADE else _risk_a_wound
        drain(play, figure, wanted)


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
        _wound(play, figure, 1)


def _wound(play: Play, figure: Figure, wounds: int) -> None:
    blow = Blow(kinds=("magic",), id=play.table.new_id())
    enqueue(play, figure, *take_wounds(play, figure, Wounding(blow, wounds)))


class Repel(Move, frozen=True, tag="Repel"):
    """Explorer's Holy or Unholy Warrior. Whoever names the targets says that they are its foes."""

    target: Ref
    who: Ref | None = None

    def apply(self, play: Play) -> None:
        figure = acting_figure(play, self.who)
        if not (edge := play.stats(figure).source(Hook.REPELS)):
            raise Refusal(f"{figure.name} is no Holy or Unholy Warrior of Explorer's Edition.")
        action_economy.fit_to_act(play, [figure], physical=False)
        foes = [each for each in several(play, self.target) if each.standing and each is not figure]
        if not 0 < len(foes) <= MAX_TARGETS:
            raise Refusal(f"{edge}: name from 1 to {MAX_TARGETS} standing foes.")
        spirit = play.stats(figure).die("spirit")
        within_range(play, figure, ids(foes), edge, inches=spirit.sides if spirit else None)
        cost = 0 if play.table.settings.no_power_points else 1
        require_points(play, figure, cost)

        action_economy.spend(play, figure, Action.CAST)
        play.note(PowerEdgeFact.REPELS, figure, group=foes, edge=edge)
        for foe in foes:
            roll = check(play, foe, plan_trait(play, foe, "spirit"))
            if roll.ones:
                _wound(play, foe, 1 if foe.wild else play.stats(foe).wound_limit + 1)
            elif not roll.successes:
                shake(play, foe)
        spend(play, figure, cost)
