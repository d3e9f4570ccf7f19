"""Demanding a surrender of broken troops, by Intimidation."""

from bot.rules.basics.refusal import Refusal
from bot.rules.basics.roll_plans import typed_mod
from bot.rules.content.conditions import Condition
from bot.rules.content.hooks import Hook
from bot.rules.engine import figure_lookup
from bot.rules.engine.choice import Choice
from bot.rules.engine.events import Contested, Noted
from bot.rules.engine.figure_lookup import Ref
from bot.rules.engine.objections import Objection, raise_unless_overruled
from bot.rules.engine.play import Move, Play, offer_of
from bot.rules.field.measuring import on_map
from bot.rules.rolls.opposed import margin, resistance
from bot.rules.rolls.trait_rolls import plan_trait, roll_trait
from bot.rules.showdown.distances import SURRENDER_RANGE
from bot.rules.showdown.morale import group_roll
from bot.rules.showdown.outnumbering import in_earshot
from bot.rules.showdown.surrender import SurrenderFact, give_up, require_broken
from bot.rules.showdown.troops import (
    assign,
    called,
    commanded,
    free_hands,
    in_the_field,
    show_themselves,
    standing,
    typical,
    unit_of,
    who_are,
    who_of,
)
from bot.rules.state.figure import Figure
from bot.rules.state.turn import Action
from bot.rules.state.unit import Unit
from bot.rules.status.action_economy import fit_to_act, spend

INTIMIDATION = "intimidation"


class IntimidateUnit(Move, frozen=True, tag="IntimidateUnit"):
    """Try to make broken troops surrender, by Intimidation opposed by Spirit.

    A unit rolls as a group on either side.
    """

    name: str
    target: str
    mod: int = 0
    count: int | None = None
    who: Ref | None = None
    """On a button, the figure that is meant by `name`."""

    def apply(self, play: Play) -> None:
        table, victim = play.table, in_the_field(play, self.target)
        figures = require_broken(play, victim, self.count)
        bullies = self._bullies(play, victim)
        if self.count is None and on_map(table, *figures, *bullies):
            near = [each for each in figures if in_earshot(each, bullies)]
            if not near:
                cause = f'Surrender: nobody of {victim.name} is within {SURRENDER_RANGE}".'
                raise_unless_overruled(play, Objection(cause))
            figures = near or figures
        for figure in bullies:
            spend(play, figure, Action.TEST)

        first, foe, mods = bullies[0], typical(table, victim), [typed_mod(self.mod)]
        group = len(bullies) > 1
        plan = plan_trait(
            play, first, INTIMIDATION, Hook.ACTION, mods=mods, against=foe, group=group
        )
        roll = roll_trait(play, first, plan)
        resisted = group_roll(play, victim, resistance(play, foe, "spirit", INTIMIDATION))
        result = margin(roll, resisted, defender_wins_ties=play.book.defender_wins_ties)
        play.tell(Contested(who_are(table, bullies), roll, who_of(table, victim), resisted, result))
        if result > 0:
            give_up(play, victim, figures, _with_comrades(play, bullies))

    def _bullies(self, play: Play, victim: Unit) -> list[Figure]:
        if self.who or called(play, self.name) is None:
            figures = fit_to_act(
                play, figure_lookup.acting_figures(play, self.who or self.name), physical=False
            )
        else:
            unit = commanded(play, self.name)
            figures = free_hands(play, unit)
            show_themselves(play, unit)
            assign(figures, Action.INTIMIDATING)
        if any(figure.unit == victim.id for figure in figures):
            raise Refusal("Surrender: it takes an enemy to intimidate a unit into it.")
        return figures


def _with_comrades(play: Play, figures: list[Figure]) -> list[Figure]:
    unit = unit_of(play.table, figures[0])
    return standing(play.table, unit) if unit else figures


class Cowed(Move, frozen=True, tag="Cowed"):
    """Have a broken figure surrender to one who has beaten it with Intimidation.

    It is the GM's word that the Test was made from within 8 inches.
    """

    gm_only = True
    figure: Ref
    by: Ref

    def apply(self, play: Play) -> None:
        figure, captor = (
            figure_lookup.target(play, self.figure),
            figure_lookup.target(play, self.by),
        )
        if unit := unit_of(play.table, figure):
            give_up(play, unit, [figure], _with_comrades(play, [captor]))


def notice_intimidation(play: Play, event: Contested) -> None:
    """Have a broken figure that has lost to Intimidation surrender, or with no map offer it."""
    figure = play.table.figure(event.other.id)
    alone = figure is not None and figure.name == event.other.name
    cowed = event.roll.plan.trait == INTIMIDATION and event.margin > 0
    if cowed and figure and alone and figure.has(Condition.BROKEN):
        bully, unit = play.table.figure(event.who.id), unit_of(play.table, figure)
        if bully and unit and on_map(play.table, figure, bully):
            if in_earshot(figure, [bully]):
                give_up(play, unit, [figure], _with_comrades(play, [bully]))
            return
        play.tell(Noted(SurrenderFact.COWED, event.other, event.who))
        move = Cowed((figure.id,), (event.who.id,))
        offer = offer_of(play, Choice.SURRENDER, move, figure, lasting=False)
        play.offers.append(offer._replace(others=(event.who,)))
