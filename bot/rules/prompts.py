"""What a table is waiting for, and the buttons that answer it."""

from bot.rules.events import Event, Who
from bot.rules.figure import Figure
from bot.rules.initiative import Act, Deal, Hold, Next
from bot.rules.play import Move, Offer, Play
from bot.rules.shaken import Unshake, may_roll
from bot.rules.soak import Choose, soak_chance
from bot.rules.steps import Peril, Wounding
from bot.rules.turns import may_hold, seen, turn_report

MOST_HOLDERS = 4


class Asked(Event, frozen=True):
    who: Who
    step: Wounding | Peril
    bennies: int
    chance: float | None = None
    """Of Soaking every Wound with one more Benny."""


def awaited(play: Play, since: int = 0) -> list[Event]:
    """The choices and the turn that have come up since a stamp, and are still open."""
    events: list[Event] = []
    for figure in play.table.present:
        step = figure.waiting
        if step and step.asked >= since:
            chance = soak_chance(play, figure, step) if isinstance(step, Wounding) else None
            events.append(Asked(play.who(figure), step, figure.bennies, chance))
    fight = play.table.fight
    report = turn_report(play) if fight and fight.stamp >= since else None
    return [*events, report] if report else events


def prompt(play: Play) -> None:
    """Announce whichever choices and turn have come up in this move."""
    play.events += awaited(play, play.stamp)
    for figure in play.table.present:
        if figure.waiting and figure.waiting.asked == play.stamp:
            play.offers += choice_offers(play, figure)
    if play.table.fight and play.table.fight.stamp == play.stamp:
        play.offers += turn_offers(play)


def _lasting(play: Play, label: str, move: Move, figure: Figure | None = None) -> Offer:
    return play.offer_of(label, move, figure, lasting=True)


def choice_offers(play: Play, figure: Figure) -> list[Offer]:
    step = figure.waiting
    if step is None:
        return []
    labels = ("Benny", "Accept")
    if isinstance(step, Wounding):
        labels = ("Soak again" if step.best else "Soak", "Take it")
    return [
        _lasting(play, label, Choose(figure.name, benny, step.asked), figure)
        for label, benny in zip(labels, (True, False), strict=True)
    ]


def turn_offers(play: Play) -> list[Offer]:
    fight = play.fight
    stamp, band = fight.stamp, seen(play, fight.turn)
    if not play.dealt:
        return [_lasting(play, "Deal", Deal(stamp))]

    offers = []
    if any(may_roll(play, figure) for figure in band):
        offers.append(_lasting(play, "Unshake", Unshake(stamp=stamp)))
    if band and may_hold(play, band):
        offers.append(_lasting(play, "Hold", Hold(stamp=stamp)))
    offers.append(_lasting(play, "Next" if fight.turn is None else "End turn", Next(stamp)))

    holders = filter(None, (seen(play, hand.band) for hand in fight.hands if hand.holding))
    for first, *_ in list(holders)[:MOST_HOLDERS]:
        offers.append(_lasting(play, "Act now", Act(first.name, stamp=stamp), first))
        if band:
            offers.append(_lasting(play, "Interrupt", Act(first.name, True, stamp), first))
    return offers
