"""Recovering from being Shaken or Stunned."""

from enum import Enum, auto

from bot.rules.basics.hint import Hint
from bot.rules.basics.names import together
from bot.rules.basics.refusal import Refusal
from bot.rules.content.conditions import Condition
from bot.rules.content.hooks import Hook
from bot.rules.engine.choice import Choice
from bot.rules.engine.events import Checked
from bot.rules.engine.figure_lookup import Ref, acting_figures, visible
from bot.rules.engine.leadership import led
from bot.rules.engine.play import Move, Play, offer_of
from bot.rules.engine.view import View
from bot.rules.rolls.bennies import can_pay, pay
from bot.rules.rolls.trait_rolls import check, plan_trait, roll_trait, verdict_of
from bot.rules.state.effect import THIS_TURN, THROUGH_NEXT_TURN
from bot.rules.state.figure import Figure
from bot.rules.state.turn import Action, Cost, Taken
from bot.rules.status.action_economy import record, spend, unsettled_hit
from bot.rules.status.effects import add_effect, condition, drop


class ShakenFact(Enum):
    STILL_SHAKEN = auto()
    RECOVERS_SLOWLY = auto()
    RECOVERS = auto()
    RECOVERS_AT_ONCE = auto()
    SHRUGS_IT_OFF = auto()
    STILL_STUNNED = auto()
    COMES_ROUND = auto()


def unshake(play: Play, figure: Figure) -> None:
    plan = plan_trait(play, figure, "spirit", Hook.UNSHAKE, mods=led(play, figure, Hook.COMMAND))
    # No retake: the Benny that would buy a reroll ends Shaken outright.
    roll = roll_trait(play, figure, plan, retake=False)
    slow = play.book.unshaking_takes_the_turn and play.dealt
    on_a_success = ShakenFact.RECOVERS_SLOWLY if slow else ShakenFact.RECOVERS
    verdict = verdict_of(roll, ShakenFact.STILL_SHAKEN, on_a_success, ShakenFact.RECOVERS_AT_ONCE)
    play.tell(Checked(play.who(figure), roll, "Unshake", verdict))

    figure.shaken = not roll.successes
    spend(play, figure, Action.UNSHAKE, Cost.NOTHING)
    if verdict is ShakenFact.RECOVERS_SLOWLY:
        record(figure, Taken(Action.RECOVER, Cost.TURN))


def unstun(play: Play, figure: Figure) -> None:
    if figure.has(Condition.PARALYZED):
        return
    plan = plan_trait(play, figure, "vigor", Hook.UNSTUN, mods=led(play, figure, Hook.COMMAND))
    roll = check(play, figure, plan, "Stunned", ShakenFact.STILL_STUNNED, ShakenFact.COMES_ROUND)
    if roll.successes:
        drop(figure, Condition.STUNNED)
        add_effect(figure, condition(Condition.DISTRACTED, THIS_TURN))
        span = THIS_TURN if roll.successes > 1 else THROUGH_NEXT_TURN
        add_effect(figure, condition(Condition.VULNERABLE, span))


def _no_roll(view: View, figure: Figure) -> Refusal | None:
    if cause := view.stats(figure).source(Hook.NO_RECOVERY):
        return Refusal(f"{cause}: {figure.name} cannot recover yet.")
    if figure.has(Condition.BROKEN):
        return Refusal(
            "Broken troops recover together, by one roll on their card.", Hint("unit morale")
        )
    if figure.waiting:
        return unsettled_hit(figure)
    if figure.turn.times(Action.UNSHAKE):
        cause = f"{figure.name} has had this round's roll to unshake. A Benny still works."
        return Refusal(cause, Hint("unshake", benny=True))
    return None


def may_roll(view: View, figure: Figure) -> bool:
    return figure.shaken and not why_not_unshake(view, figure)


def why_not_unshake(view: View, figure: Figure) -> str:
    if not (figure.shaken and figure.standing):
        return f"{figure.name} is not Shaken."
    return refusal.cause if (refusal := _no_roll(view, figure)) else ""


def why_not_shrug_off(view: View, figure: Figure) -> str:
    if not held_back(figure) or view.stats(figure).has(Hook.NO_RECOVERY):
        return why_not_unshake(view, figure)
    return "" if can_pay(view, figure) else f"{figure.name} has no Bennies left."


def held_back(figure: Figure) -> bool:
    return figure.standing and (figure.shaken or figure.turn.doing(Action.RECOVER))


def offer_benny(play: Play, figure: Figure) -> None:
    """In the figure's own turn the offer lasts, since a free action may come first."""
    if held_back(figure) and can_pay(play, figure):
        is_up = play.dealt and any(each is figure for each in play.table.up)
        move = Unshake((figure.id,), True, play.fight.stamp if is_up else None)
        play.offers.append(offer_of(play, Choice.SHRUG_OFF, move, figure, lasting=is_up))


def _shrug_off(play: Play, figure: Figure) -> None:
    if play.stats(figure).has(Hook.NO_RECOVERY) and (refusal := _no_roll(play, figure)):
        raise refusal
    pay(play, figure)
    figure.shaken = False
    figure.turn = figure.turn.without(Action.RECOVER)
    play.note(ShakenFact.SHRUGS_IT_OFF, figure)


class Unshake(Move, frozen=True, tag="Unshake"):
    who: Ref | None = None
    benny: bool = False
    """Spend a Benny in place of the roll, or after it."""
    stamp: int | None = None

    def lapsed(self, view: View) -> bool:
        if self.stamp is None or view.turn_over(self.stamp):
            return self.stamp is not None
        if self.benny:
            own = (each for each in view.table.up if (each.id,) == self.who)
            return not any(held_back(each) and can_pay(view, each) for each in own)
        return not any(may_roll(view, each) for each in view.table.up)

    def apply(self, play: Play) -> None:
        play.require_turn(self.stamp)
        meant = self._meant(play)
        shaken = [each for each in meant if each.shaken or (self.benny and held_back(each))]
        if not shaken:
            names = together(figure.name for figure in meant)
            raise Refusal(f"{names} {'is' if len(meant) == 1 else 'are'} not Shaken.")
        if self.benny:
            for figure in shaken:
                _shrug_off(play, figure)
            return

        untried = [figure for figure in shaken if may_roll(play, figure)]
        if not untried:
            raise _no_roll(play, shaken[0]) or Refusal(f"{shaken[0].name} is out of the fight.")
        for figure in untried:
            unshake(play, figure)
        for figure in untried if len(untried) == 1 else [each for each in untried if each.wild]:
            offer_benny(play, figure)

    def _meant(self, play: Play) -> list[Figure]:
        """The figures that the move is for.

        With no name: all of the caller's on the card that is up, or else the caller's own.
        """
        if self.who is None and play.dealt:
            up = play.own_up()
            if not up and self.stamp is not None:
                raise Refusal("That button is for whoever's turn it is.", Hint("unshake"))
            if any(map(held_back, up)) or self.stamp is not None:
                return up[:1] if self.benny and up[0].wild and held_back(up[0]) else up
        if self.who is None and play.actor.gm and not play.dealt:
            return [figure for figure in visible(play) if figure.shaken] or acting_figures(
                play, None
            )
        return acting_figures(play, self.who)
