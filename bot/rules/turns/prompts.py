"""What a table is waiting for, and the buttons that answer it."""

from bot.rules.basics.cards import Card
from bot.rules.damage.answer_wait import AnswerWait
from bot.rules.damage.holy_soak import points_to_soak
from bot.rules.damage.shaken import Unshake, may_roll
from bot.rules.damage.soak import soak_chance, soaker
from bot.rules.engine.choice import Choice
from bot.rules.engine.events import Event, Noted, Who
from bot.rules.engine.play import Move, Offer, Play, offer_of
from bot.rules.engine.view import View
from bot.rules.state.damage_steps import Jolt, Question, Wounding
from bot.rules.state.figure import Figure
from bot.rules.turns.card_groups import captors, seen
from bot.rules.turns.hold import interruptible, may_hold
from bot.rules.turns.initiative import ActFromHold, Deal, EndTurn, Hold
from bot.rules.turns.rounds import TurnFact, still_to_act

MOST_HOLDERS = 4


class TurnCame(Event, frozen=True):
    card_group: tuple[Who, ...]
    card: Card | None
    shaken: tuple[Who, ...]
    following: tuple[Who, ...]
    """Who is next; nobody if the round ends with this turn."""
    holding: tuple[Who, ...]
    others: tuple[tuple[tuple[Who, ...], Card | None], ...] = ()
    """Each further card group that is up with this one, and its card."""


class Asked(Event, frozen=True):
    who: Who
    step: Question
    bennies: int
    chance: float | None = None
    """Of Soaking every Wound with one more Benny."""
    deathless: bool = False
    """Heroes Never Die is in force."""


def awaited(view: View) -> list[Event]:
    """The choices and the turn that are open."""
    report = turn_report(view) if view.table.fight else None
    asked = _asked(view, view.table.pieces)
    return [*asked, report] if report else asked


def _asked(view: View, figures: list[Figure]) -> list[Event]:
    events: list[Event] = []
    for figure in figures:
        if step := figure.waiting:
            chance = soak_chance(view, figure, step) if isinstance(step, Wounding) else None
            bennies, deathless = soaker(view, figure).bennies, view.table.settings.heroes_never_die
            events.append(Asked(view.who(figure), step, bennies, chance, deathless))
    return events


def prompt(play: Play, *, turn: bool | None = None) -> None:
    """Announce whichever choices and turn have come up in this move. `turn` overrules that.

    An older choice is asked again as its figure's turn comes, since it holds that turn up.
    """
    if turn is None:
        turn = play.table.fight is not None and play.table.fight.stamp == play.stamp
    queued = [each for each in play.table.figures if each.queue and not each.benched]
    up_now = {each.id for each in play.table.up} if turn and queued else ()
    due = [f for f in queued if f.waiting and (f.waiting.asked == play.stamp or f.id in up_now)]
    for event in _asked(play, due):
        play.tell(event)
    if turn and (report := turn_report(play)):
        play.tell(report)
    for figure in due:
        play.offers += choice_offers(play, figure)
    if turn:
        play.offers += turn_offers(play)
    elif play.table.fight and play.fight.together and any(map(_changes_who_is_up, play.events)):
        up = [figure for figure in play.table.up if not figure.hidden]
        play.tell(Noted(TurnFact.STILL_UP, group=play.roll_call(up)))
        play.offers += turn_offers(play)


def _changes_who_is_up(event: Event) -> bool:
    facts = (TurnFact.ENDS_EARLY, TurnFact.JOINS, TurnFact.HOLDS)
    return isinstance(event, Noted) and event.fact in facts


def _lasting(view: View, kind: Choice, move: Move, figure: Figure | None = None) -> Offer:
    return offer_of(view, kind, move, figure, lasting=True)


def choice_offers(view: View, figure: Figure) -> list[Offer]:
    step = figure.waiting
    if step is None:
        return []
    if isinstance(step, Jolt):
        return [_lasting(view, Choice.CONTROL, AnswerWait((figure.id,), False, step.asked), figure)]
    kinds = (Choice.REROLL, Choice.ACCEPT)
    if isinstance(step, Wounding):
        kinds = (Choice.SOAK_AGAIN if step.best else Choice.SOAK, Choice.TAKE_WOUNDS)
    offers = [
        _lasting(view, kind, AnswerWait((figure.id,), benny, step.asked), figure)
        for kind, benny in zip(kinds, (True, False), strict=True)
    ]
    if isinstance(step, Wounding) and (points := points_to_soak(view, figure, step)):
        move = AnswerWait((figure.id,), True, step.asked, points=True)
        holy = offer_of(
            view, Choice.POINTS_TO_SOAK, move, figure, lasting=True, subject=str(points)
        )
        offers = [holy, *offers[not figure.bennies :]]
    return offers


def turn_offers(view: View) -> list[Offer]:
    fight = view.fight
    stamp = fight.stamp
    if not view.dealt:
        return [_lasting(view, Choice.DEAL, Deal(stamp))]

    offers = []
    up = [seen(view, each) for each in fight.up]
    if [figure for each in up for figure in each if figure.shaken and may_roll(view, figure)]:
        offers.append(_lasting(view, Choice.UNSHAKE, Unshake(stamp=stamp)))
    if any(may_hold(view, each) for each in up if each):
        offers.append(_lasting(view, Choice.HOLD, Hold(stamp=stamp)))
    offers.append(
        _lasting(view, Choice.NEXT if fight.turn is None else Choice.END_TURN, EndTurn(stamp))
    )

    holders = [seen(view, hand.card_group) for hand in fight.hands if hand.holding]
    for first, *_ in list(filter(None, holders))[:MOST_HOLDERS]:
        offers.append(_lasting(view, Choice.ACT_NOW, ActFromHold((first.id,), stamp=stamp), first))
        if interruptible(view):
            offers.append(
                _lasting(view, Choice.INTERRUPT, ActFromHold((first.id,), True, stamp), first)
            )
    return offers


def turn_report(view: View) -> TurnCame | None:
    fight = view.fight
    up: list[tuple[tuple[Who, ...], Card | None]] = []
    shaken: list[Who] = []
    for id in fight.up:
        hand, card_group = fight.hand(id), seen(view, id)
        if hand and card_group:
            up.append((view.roll_call(captors(card_group)), hand.card))
        shaken += [view.who(each) for each in card_group if each.shaken and not each.unit]
    if not up:
        return None
    following: list[Figure] = []
    for hand in still_to_act(view):
        if following := seen(view, hand.card_group):
            break
    holding = [
        figure for each in fight.hands if each.holding for figure in seen(view, each.card_group)
    ]
    return TurnCame(
        card_group=up[0][0],
        card=up[0][1],
        others=tuple(up[1:]),
        shaken=tuple(shaken),
        following=view.roll_call(captors(following)),
        holding=view.roll_call(holding) if holding else (),
    )
