"""The course of a round: the deal, then each card group's turn in the order of the cards."""

from enum import Enum, auto

from bot.rules.basics.clock import ROUND
from bot.rules.content.conditions import Condition
from bot.rules.damage.resolve import enqueue
from bot.rules.damage.shaken import may_roll, offer_benny, unshake, unstun
from bot.rules.engine.choice import Choice
from bot.rules.engine.events import Noted
from bot.rules.engine.left_out import leave_out
from bot.rules.engine.moment import Moment
from bot.rules.engine.play import Play
from bot.rules.engine.view import View
from bot.rules.rolls.bennies import can_pay
from bot.rules.rolls.conviction import KeepConviction
from bot.rules.state.boon import Gain
from bot.rules.state.damage_steps import Blow, Danger, Peril
from bot.rules.state.fight import Hand
from bot.rules.state.figure import Figure, Health
from bot.rules.state.scene import Cards
from bot.rules.state.table import Table
from bot.rules.state.turn import FRESH
from bot.rules.status import effects
from bot.rules.turns import deck
from bot.rules.turns.card_groups import seen, standing
from bot.rules.turns.together import companions

_ROLLS_TO_LIVE = {Health.DYING: Danger.DYING, Health.BLEEDING_OUT: Danger.BLEEDING_OUT}


class TurnFact(Enum):
    ROUND = auto()
    PASSED_UNSEEN = auto()
    NOBODY_UP = auto()
    HOLDS = auto()
    GOES_FIRST = auto()
    GOES_AFTER = auto()
    AT_ONCE = auto()
    EXTRA_TURN = auto()
    ENDS_EARLY = auto()
    JOINS = auto()
    STILL_UP = auto()


def still_to_act(view: View) -> list[Hand]:
    """The hands that have a turn to come this round, in order, without those that are up."""
    fight, up = view.fight, view.fight.up
    return [
        hand
        for hand in (fight.order() if fight.interrupted else fight.by_card())
        if hand.card or hand.card_group in fight.interrupted
        if not (hand.done or hand.holding or hand.card_group in up)
    ]


def new_round(play: Play) -> None:
    fight, table = play.fight, play.table
    first = fight.round == 0
    if not first:
        _close_round(play)
    if not first and (scene := table.live_scene) and scene.dealt:
        scene.next_round()
        if scene.out_of_time and ends_with_its_scene(table):
            return
    fight.round += 1
    fight.turn, fight.interrupted, fight.acted, fight.ending = None, [], False, False
    fight.together = []
    play.note(TurnFact.ROUND, number=fight.round)
    if not first:
        table.clock += ROUND
        effects.clock_moved(play)
    deck.gather(play)
    unfinished = {hand.card_group for hand in fight.hands if first or hand.holding}
    for figure in table.figures:
        figure.turn = figure.turn.carried_over() if figure.card_group in unfinished else FRESH

    play.reach(Moment.ROUND_BEGINS, table.present)
    for figure in table.present:
        roll_to_live(play, figure, Health.DYING)

    for hand in fight.hands:
        hand.done, hand.left = False, 0
        # Ambushers begin on Hold, yet are dealt in for the chance of a Joker.
        if not hand.surprised and (first or not hand.holding):
            deck.deal_to(play, hand)
    deck.deal_spares(play)
    advance(play, may_deal=False)


def ends_with_its_scene(table: Table) -> bool:
    """Whether the cards were dealt for a scene alone, and no fight has broken out in it."""
    if not (table.fight and table.scene and table.scene.cards is Cards.OWN):
        return False
    foes = (each for each in table.present if not each.in_party)
    newcomers = (each for each in foes if each.id not in table.scene.onlookers)
    return not any(each.standing and not each.hidden for each in newcomers)


def _close_round(play: Play) -> None:
    """End the turns that were skipped or lost, which still count for whatever lasts until them."""
    for hand in play.fight.hands:
        hand.surprised = False
        if hand.holding or (hand.done and not hand.begun):
            continue
        if not hand.begun:
            _skip_turn(play, hand)
        end_turn(play, hand)


def _skip_turn(play: Play, hand: Hand) -> None:
    """Do what befalls figures as a turn begins. Unshaking has a command, and is left to that."""
    card_group = play.table.card_group(hand.card_group)
    for figure in card_group:
        effects.turn_begins(play, figure)
        roll_to_live(play, figure, Health.BLEEDING_OUT)
        if hand.card:
            _roll_if_stunned(play, figure)
    play.reach(Moment.TURN_SKIPPED, card_group)


def _roll_if_stunned(play: Play, figure: Figure) -> None:
    if not (figure.standing and figure.has(Condition.STUNNED)):
        return
    if play.stats(figure).die("vigor"):
        unstun(play, figure)
    else:
        leave_out(play, figure, "Stunned", "vigor")


def roll_to_live(play: Play, figure: Figure, health: Health) -> None:
    if not (figure.down and figure.down.health is health):
        return
    danger = _ROLLS_TO_LIVE[health]
    if not any(isinstance(step, Peril) and step.danger is danger for step in figure.queue):
        enqueue(play, figure, Peril(danger, figure.down.blow or Blow()))


def advance(play: Play, *, may_deal: bool = True) -> None:
    """Give the turn to the next card group that has anyone to take it, and to its companions."""
    fight = play.fight
    fight.turn, fight.together, fight.stamp = None, [], play.stamp
    if fight.boons and _give_extra_turn(play):
        return
    while hands := still_to_act(play):
        hand = hands[0]
        give_turn(play, hand)
        if seen(play, hand.card_group):
            for other in companions(play, hand, hands[1:]):
                join_turn(play, other)
            return
        if _lurking(play, hand.card_group):
            latest = dict(fight.passed_unseen) | {hand.card_group: fight.round}
            fight.passed_unseen = tuple(latest.items())
        end_turn(play, hand)

    if may_deal:
        new_round(play)
    else:
        play.note(TurnFact.NOBODY_UP)


def _lurking(view: View, card_group: int) -> list[Figure]:
    return [each for each in standing(view, card_group) if each.hidden]


def tell_of_unseen_cards(play: Play, before: Table) -> None:
    """Tell the GM of the hidden figures whose cards have passed since the GM's last move.

    Discord lets nothing private to the GM follow a player's press, and any public sign would
    give the figures away. So would a step of undo, for a move that otherwise changes nothing.
    """
    if not play.events or (not play.rolls and play.table == before):
        return
    passed, play.fight.passed_unseen = play.fight.passed_unseen, ()
    for card_group, number in passed:
        if lurking := _lurking(play, card_group):
            group = play.roll_call(lurking)
            play.tell(Noted(TurnFact.PASSED_UNSEEN, number=number, group=group, for_gm=True))


def _give_extra_turn(play: Play) -> bool:
    """Give another turn to a figure that has won one and ended its own, and say if any had."""
    for boon in play.fight.boons:
        figure = play.table.figure(boon.figure) if boon.gain is Gain.EXTRA_TURN else None
        hand = play.table.hand(figure) if figure else None
        if figure and hand and hand.done:
            play.fight.use(boon)
            if figure in seen(play, hand.card_group):
                hand.done, figure.turn = False, FRESH
                play.note(TurnFact.EXTRA_TURN, figure)
                give_turn(play, hand)
                return True
    return False


def give_turn(play: Play, hand: Hand) -> None:
    fight = play.fight
    fight.turn, fight.together, fight.stamp = hand.card_group, [], play.stamp
    _take_up(play, hand)


def join_turn(play: Play, hand: Hand) -> None:
    """Put a hand up together with those that already are."""
    fight = play.fight
    fight.together = list(dict.fromkeys((*(fight.together or fight.up), hand.card_group)))
    _take_up(play, hand)


def _take_up(play: Play, hand: Hand) -> None:
    """Begin a hand's turn, unless it is only being resumed."""
    fight = play.fight
    if fight.interrupted:
        fight.interrupted = [each for each in fight.interrupted if each != hand.card_group]
    hand.holding = False
    if hand.begun:
        return

    hand.begun = True
    card_group = play.table.card_group(hand.card_group)
    for figure in card_group:
        if figure.effects or figure.down or figure.shaken:
            _begin_turn(play, figure)
    play.reach(Moment.TURN_BEGINS, card_group)


def _begin_turn(play: Play, figure: Figure) -> None:
    """Count down a figure's effects, and make the rolls that its turn begins with."""
    convinced = figure.has(Condition.CONVICTION)
    effects.turn_begins(play, figure)
    if convinced and not figure.has(Condition.CONVICTION) and can_pay(play, figure):
        play.offer(Choice.KEEP_CONVICTION, KeepConviction((figure.id,)), figure)
    roll_to_live(play, figure, Health.BLEEDING_OUT)
    _roll_if_stunned(play, figure)
    if (
        play.table.orders_of(figure).unshake
        and may_roll(play, figure)
        and play.stats(figure).die("spirit")
    ):
        unshake(play, figure)
        offer_benny(play, figure)


def end_turn(play: Play, hand: Hand) -> None:
    card_group = play.table.card_group(hand.card_group)
    play.reach(Moment.TURN_ENDS, card_group)
    for figure in card_group:
        effects.turn_ends(play, figure)
        figure.turn = figure.turn.ended()
    hand.begun, hand.done, hand.ended = False, True, play.stamp
    play.fight.leave(hand)
    play.fight.step_down(hand.card_group)


def reorder(play: Play) -> None:
    """After a card has changed, give the turn to whoever now has the highest."""
    due = [each for each in play.fight.by_card() if _is_due(play, each)]
    first = [due[0], *companions(play, due[0], due[1:])] if due else []
    if first and {each.card_group for each in first} != set(play.fight.up):
        advance(play, may_deal=False)


def _is_due(play: Play, hand: Hand) -> bool:
    return bool(hand.card and not hand.done and not hand.holding and seen(play, hand.card_group))


def match_hands_to_groups(play: Play) -> None:
    """Keep one hand for each card group, whatever a move has done. Late joiners draw now."""
    fight = play.table.fight
    if fight is None:
        return
    card_groups = {figure.card_group: None for figure in play.table.present}
    if fight.interrupted:
        fight.interrupted = [each for each in fight.interrupted if each in card_groups]
    held = {hand.card_group for hand in fight.hands}
    if held != card_groups.keys():
        fight.hands = [hand for hand in fight.hands if hand.card_group in card_groups]
        for card_group in (each for each in card_groups if each not in held):
            fight.hands.append(Hand(card_group))
            if play.dealt:
                deck.deal_to(play, fight.hands[-1])

    if fight.turn is None:
        return
    if not fight.together and seen(play, fight.turn):
        return
    for card_group in dict.fromkeys((fight.turn, *fight.up)):
        if all(each.hidden for each in play.table.card_group(card_group)):
            if hand := fight.hand(card_group):
                end_turn(play, hand)
            fight.step_down(card_group)
    if fight.turn not in fight.up:
        fight.step_down(fight.turn)
    if not fight.up:
        advance(play, may_deal=False)
