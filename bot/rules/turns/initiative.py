"""The moves that pass the turn: deal, next, Hold, acting from Hold, surprise, another card."""

from enum import Enum, auto

from bot.rules.basics.cards import speed
from bot.rules.basics.hint import Hint
from bot.rules.basics.names import together
from bot.rules.basics.refusal import Refusal
from bot.rules.basics.roll_plans import typed_mod
from bot.rules.content.conditions import Condition
from bot.rules.engine.choice import Choice
from bot.rules.engine.events import Checked, Noted, Who
from bot.rules.engine.figure_lookup import (
    Ref,
    acting_figure,
    acting_figures,
    figure_in,
    ids_in,
    several,
)
from bot.rules.engine.play import Move, Play, Redirected, offer_of
from bot.rules.engine.view import View
from bot.rules.rolls.bennies import pay
from bot.rules.rolls.opposed import contest
from bot.rules.rolls.trait_rolls import plan_trait, roll_trait, verdict_of
from bot.rules.state.fight import Hand
from bot.rules.state.figure import PARTY, Figure, ids
from bot.rules.status.effects import reveal
from bot.rules.status.halts import require_not_halted
from bot.rules.turns import deck, hold, rounds
from bot.rules.turns.card_groups import seen, seen_up, standing
from bot.rules.turns.hold import HoldFact
from bot.rules.turns.rounds import TurnFact
from bot.rules.turns.together import turn_meant


class SurpriseFact(Enum):
    AMBUSH = auto()
    SURPRISED = auto()
    ALERT = auto()


def _hand_of(play: Play, figures: list[Figure]) -> Hand:
    play.require_dealt()
    hand = play.fight.hand(figures[0].card_group)
    if hand is None or any(figure.card_group != hand.card_group for figure in figures):
        raise Refusal("Name one figure, or one group that shares a card.")
    if not any(figure.standing for figure in figures):
        raise Refusal(f"{figures[0].name} is out of the fight.")
    if hand.done or not (hand.card or hand.holding or hand.begun):
        raise Refusal(f"{figures[0].name} has no turn left this round.")
    return hand


def _overrules(play: Play, stamp: int | None) -> bool:
    """Whether this is the GM's typed word, and not a press that a thumb could make by mistake."""
    return play.actor.gm and stamp is None


def _warn(play: Play, fact: HoldFact, about: tuple[Who, ...]) -> None:
    if not play.table.settings.simple:
        play.tell(Noted(fact, group=about))


class Deal(Move, frozen=True, tag="Deal"):
    gm_only = True
    stamp: int | None = None

    def lapsed(self, view: View) -> bool:
        return view.turn_over(self.stamp)

    def apply(self, play: Play) -> None:
        play.require_turn(self.stamp)
        if not play.fight.hands:
            raise Refusal("Nobody is in the fight yet.", Hint("fight add", name="Orc", count=3))
        rounds.new_round(play)


class EndTurn(Move, frozen=True, tag="Next"):
    stamp: int | None = None
    who: Ref | None = None
    """Whose, if several are up together."""

    def lapsed(self, view: View) -> bool:
        return view.turn_over(self.stamp, ids_in(self.who))

    def apply(self, play: Play) -> None:
        play.require_turn(self.stamp, ids_in(self.who))
        hand = turn_meant(play, self.who, None if self.stamp is None else self._for)
        if not play.dealt:
            Deal().apply(play)
            return
        play.fight.acted = True
        if hand:
            rounds.end_turn(play, hand)
        if hand and play.fight.up:
            known = [each for each in play.table.card_group(hand.card_group) if not each.hidden]
            play.tell(Noted(TurnFact.ENDS_EARLY, group=play.roll_call(known)))
        else:
            rounds.advance(play)

    def _for(self, figure: Figure) -> tuple[Choice, Move]:
        return Choice.END_TURN, EndTurn(self.stamp, (figure.id,))


class Hold(Move, frozen=True, tag="Hold"):
    who: Ref | None = None
    stamp: int | None = None

    def lapsed(self, view: View) -> bool:
        if self.stamp is None or view.turn_over(self.stamp, ids_in(self.who)):
            return self.stamp is not None
        return not hold.anyone_may_hold(view)

    def _for(self, figure: Figure) -> tuple[Choice, Move]:
        return Choice.HOLD, Hold((figure.id,), self.stamp)

    def apply(self, play: Play) -> None:
        play.require_turn(self.stamp, ids_in(self.who))
        fight = play.fight
        up = turn_meant(play, self.who, self._for) if self.stamp is not None else None
        figures = (up and seen(play, up.card_group)) or acting_figures(play, self.who)
        hand = _hand_of(play, figures)
        card_group = standing(play, hand.card_group)
        if hand.holding:
            raise Refusal(f"{figures[0].name} is already on Hold.", Hint("act"))
        require_not_halted(play, card_group)
        if not hold.fit_to_hold(play, card_group):
            raise Refusal("In Adventure Edition one who is Shaken or Stunned cannot Hold.")
        acted = play.roll_call(hold.turn_taken(seen(play, hand.card_group)))
        if not _overrules(play, self.stamp):
            if acted:
                names = together(who.name for who in acted)
                cause = f"Hold is in place of acting, and {names} already acted this round."
                gms_word = Hint("hold", who=figures[0].name)
                raise Refusal(cause, gms_word if play.actor.gm else Hint("next"))
            if hand.card_group in fight.interrupted:
                raise Refusal(f"{figures[0].name} goes after this turn, and may Hold then.")

        hand.holding = fight.acted = True
        fight.leave(hand)
        play.tell(Noted(TurnFact.HOLDS, play.who(figures[0]), group=play.roll_call(card_group)))
        if acted:
            _warn(play, HoldFact.ALLOWED_AFTER_ACTING, acted)
        if fight.turn == hand.card_group:
            fight.step_down(hand.card_group)
            if not fight.up:
                rounds.advance(play)


class ActFromHold(Move, frozen=True, tag="Act"):
    """Take a turn now. Whoever was up carries on afterwards."""

    who: Ref | None = None
    interrupt: bool = False
    """Roll to get in before the action of whoever is up."""
    stamp: int | None = None

    def lapsed(self, view: View) -> bool:
        if self.stamp is None or view.turn_over(self.stamp):
            return self.stamp is not None
        figure = figure_in(view, self.who)
        hand = view.table.hand(figure) if figure else None
        return bool(hand and not hand.holding) or (self.interrupt and not hold.interruptible(view))

    def apply(self, play: Play) -> None:
        play.require_turn(self.stamp)
        fight = play.fight
        figures = self._meant(play)
        hand = _hand_of(play, figures)
        if fight.is_up(hand.card_group):
            raise Refusal(f"It is already the turn of {together(each.name for each in figures)}.")
        if self.interrupt and not (hand.holding or hand.joker):
            raise Refusal("Only one who is on Hold or has a Joker can interrupt.", Hint("hold"))
        for figure in figures:
            reveal(play, figure)

        rival = self._rival(play, figures) if self.interrupt and not hand.joker else None
        if rival and not _wins(play, figures[0], rival):
            hand.holding = False
            fight.interrupted.append(hand.card_group)
            fight.stamp = play.stamp
        else:
            hold.step_in(play, hand, alone=self.interrupt)

    def _rival(self, play: Play, figures: list[Figure]) -> Figure | None:
        """Whom the interrupt is rolled against. It is refused if they have all acted."""
        up, rivals = seen_up(play), hold.interruptible(play)
        if rivals or not up:
            return next(iter(rivals), None)
        called = play.roll_call(up)
        if _overrules(play, self.stamp):
            _warn(play, HoldFact.ALLOWED_LATE, called)
            return up[0]
        act = ActFromHold(ids(figures), stamp=play.fight.stamp)
        raise Redirected(
            f"It is too late to interrupt: {together(who.name for who in called)} already acted. "
            f"{figures[0].name} is still on Hold, and can act now.",
            offer_of(play, Choice.ACT_NOW, act, figures[0], lasting=True),
        )

    def _meant(self, play: Play) -> list[Figure]:
        if self.who is None and play.actor.gm:
            holding = [hand.card_group for hand in play.fight.hands if hand.holding]
            if len(holding) != 1:
                raise Refusal("Say who acts.", Hint("act", who="Ana"))
            return standing(play, holding[0]) or play.table.card_group(holding[0])
        return acting_figures(play, self.who)


def _wins(play: Play, figure: Figure, rival: Figure) -> bool:
    def trait(one: Figure) -> str:
        riding = play.table.chase and one.has(Condition.MOUNTED)
        return "riding" if riding else play.book.interrupt_trait

    plans = [plan_trait(play, each, trait(each)) for each in (figure, rival)]
    margin = contest(play, figure, plans[0], rival, plans[1], "Interrupt", even=True)
    facts = (TurnFact.GOES_AFTER, TurnFact.AT_ONCE, TurnFact.GOES_FIRST)
    play.note(facts[(margin >= 0) + (margin > 0)], figure, rival)
    return margin >= 0


class Surprise(Move, frozen=True, tag="Surprise"):
    gm_only = True
    ambushers: str | None = None
    """Everyone outside the party, unless some are named."""
    mod: int = 0

    def apply(self, play: Play) -> None:
        fight, present = play.fight, play.table.present
        if play.dealt:
            raise Refusal("Surprise is settled before the first deal.", Hint("gm undo"))
        foes = [figure for figure in present if figure.side != PARTY and not figure.unmet]
        ambushers = several(play, self.ambushers) if self.ambushers else foes
        sides = {figure.side for figure in ambushers}
        if not sides or all(figure.side in sides for figure in present):
            raise Refusal(
                "An ambush needs two sides.", Hint("fight add", name="Orc", count=3, hidden=True)
            )

        play.note(SurpriseFact.AMBUSH)
        for hand in fight.hands:
            card_group = standing(play, hand.card_group)
            hand.holding = any(figure in ambushers for figure in card_group)
            hand.surprised = (
                bool(card_group)
                and card_group[0].side not in sides
                and self._misses(play, card_group)
            )
        fight.stamp = play.stamp

    def _misses(self, play: Play, card_group: list[Figure]) -> bool:
        lookout = max(card_group, key=lambda figure: (not figure.hidden, figure.wild))
        group = len(card_group) > 1 and not lookout.wild
        plan = plan_trait(play, lookout, "notice", mods=[typed_mod(self.mod)], group=group)
        roll = roll_trait(play, lookout, plan)
        verdict = verdict_of(roll, SurpriseFact.SURPRISED, SurpriseFact.ALERT)
        name = together(each.name for each in card_group if not each.hidden) if group else ""
        play.tell(Checked(play.who(lookout), roll, "", verdict, name))
        return not roll.successes


class BuyCard(Move, frozen=True, tag="BuyCard"):
    who: Ref | None = None

    def apply(self, play: Play) -> None:
        if not play.book.bennies_buy_cards:
            raise Refusal("A Benny buys another card only in Adventure Edition.")
        figure = acting_figure(play, self.who)
        hand = _hand_of(play, [figure])
        if play.fight.acted or hand.card is None or figure.turn.acted:
            raise Refusal("A Benny buys another card after the deal, and before anyone acts.")

        pay(play, figure)
        old, new = hand.card, deck.draw(play, figure)
        hand.card, worse = sorted((old, new), key=speed, reverse=True)
        play.tell(deck.Drew((play.who(figure),), hand.card, (worse,), ("Benny",)))
        if hand.card == new and hand.joker:
            deck.jokers_wild(play, figure)
        rounds.reorder(play)
