"""Handing out Bennies, and spending one for its own sake."""

from enum import Enum, auto

from bot.rules.basics.hint import Hint
from bot.rules.basics.names import plain
from bot.rules.basics.refusal import Refusal
from bot.rules.content.hooks import Hook
from bot.rules.engine.figure_lookup import acting_figure, several, targets, usual
from bot.rules.engine.leadership import leads
from bot.rules.engine.moment import Moment
from bot.rules.engine.play import Move, Play
from bot.rules.figures.coloured_bennies import require_choice_of_chip
from bot.rules.figures.joining import count_heroes
from bot.rules.rolls.bennies import (
    MAX_BENNIES,
    POOL,
    BennyFact,
    give,
    is_hero,
    pay,
    set_bennies,
    starting_bennies,
    take,
)
from bot.rules.rolls.conviction import require_conviction
from bot.rules.state.chips import Chip
from bot.rules.state.figure import Figure

_EVERYONE = ("all", "everyone", "party")
_RECEIVERS = {
    Hook.GIVES_BENNIES: "anyone",
    Hook.BENNIES_FOR_TROOPS: "one of {}'s troops",
    Hook.BENNIES_FOR_BEASTS: "an Extra on {}'s side, as an animal would be",
    Hook.BENNIES_FOR_SIDEKICK: "a Wild Card on {}'s side that no other player has",
}


class GiftFact(Enum):
    HANDED_OVER = auto()


def _heroes(play: Play) -> list[Figure]:
    heroes = [figure for figure in play.table.present if is_hero(figure) and not figure.dead]
    if not heroes:
        raise Refusal("This table has no heroes yet.", Hint("fight join"))
    return heroes


def _may_receive(play: Play, giver: Figure, figure: Figure, hook: Hook) -> bool:
    if hook is Hook.GIVES_BENNIES:
        return True
    if hook is Hook.BENNIES_FOR_TROOPS:
        return not figure.wild and leads(play, giver, figure)
    own = figure.side == giver.side and figure.player in (None, giver.player)
    return own and figure.wild == (hook is Hook.BENNIES_FOR_SIDEKICK)


def _changed(have: int, by: int, owner: str) -> int:
    if not 0 <= have + by <= MAX_BENNIES:
        raise Refusal(f"{owner} has {have}, and must keep from 0 to {MAX_BENNIES}.")
    return have + by


class SpendBenny(Move, frozen=True, tag="SpendBenny"):
    who: str | None = None
    chip: Chip | None = None

    def apply(self, play: Play) -> None:
        figure = acting_figure(play, self.who)
        if self.chip:
            require_choice_of_chip(play, figure)
        pay(play, figure, self.chip)


class GiveBennies(Move, frozen=True, tag="GiveBennies"):
    """The GM awards Bennies. A hero with Common Bond hands over their own."""

    who: str | None = None
    count: int = 1
    conviction: bool = False
    giver: str | None = None

    def apply(self, play: Play) -> None:
        if self.giver or not play.actor.gm:
            self._hand_over(play)
            return
        everyone = self.who is None or plain(self.who) in _EVERYONE
        for figure in _heroes(play) if everyone else several(play, self.who or ""):
            if self.conviction:
                require_conviction(play)
                figure.conviction = _changed(figure.conviction, self.count, figure.name)
                play.note(BennyFact.CONVICTION_HAS, figure, number=figure.conviction)
            else:
                set_bennies(play, figure, _changed(figure.bennies, self.count, figure.name))
                play.note(BennyFact.HAS, figure, number=figure.bennies)

    def _hand_over(self, play: Play) -> None:
        own = self.giver or usual(play)
        giver = acting_figure(play, self.giver) if own else None
        had = {hook: play.stats(giver).source(hook) for hook in _RECEIVERS} if giver else {}
        edges = {hook: name for hook, name in had.items() if name}
        first, edge = next(iter(edges.items()), (Hook.GIVES_BENNIES, ""))
        if giver is None or not edge:
            lacks = f"{giver.name} needs" if giver else "A hero needs"
            raise Refusal(f"Only this table's GM awards Bennies. {lacks} Common Bond to give one.")
        if self.conviction or self.count < 1 or self.who is None:
            example = Hint("benny give", who="Bo")
            raise Refusal(f"{edge} gives Bennies of one's own to someone who is named.", example)
        if giver.dead:
            raise Refusal(f"{giver.name} is dead.")

        for figure in targets(play, self.who):
            if figure is giver or figure.dead:
                raise Refusal(f"{figure.name} cannot be given {giver.name}'s Bennies.")
            fitting = [hook for hook in edges if _may_receive(play, giver, figure, hook)]
            if not fitting:
                whom = _RECEIVERS[first].format(giver.name)
                raise Refusal(f"{edge}: {figure.name} is not {whom}.")
            if giver.bennies < self.count:
                raise Refusal(f"{giver.name} has too few Bennies for that.")
            _changed(figure.bennies, self.count, figure.name)
            for _ in range(self.count):
                give(play, figure, take(play, giver))
            play.note(
                GiftFact.HANDED_OVER, giver, figure, number=self.count, edge=edges[fitting[0]]
            )
            play.note(BennyFact.HAS, figure, number=figure.bennies)
        play.note(BennyFact.HAS, giver, number=giver.bennies)


class ResetBennies(Move, frozen=True, tag="ResetBennies"):
    """Give everyone their starting Bennies for a new game night. Leftovers are lost."""

    gm_only = True

    def apply(self, play: Play) -> None:
        table = play.table
        for holder in (*table.figures, POOL):
            set_bennies(play, holder, 0)
        for figure in table.figures:
            set_bennies(play, figure, starting_bennies(play, figure))
            figure.used_up = {}
        table.pool_counted = ()
        count_heroes(play)
        play.note(BennyFact.RESET)
        for figure in _heroes(play):
            play.note(BennyFact.HAS, figure, number=figure.bennies)
        play.note(BennyFact.POOL, number=table.pool, for_gm=table.settings.hide_numbers)
        play.reach(Moment.NIGHT_BEGINS, table.present)


class ChangePool(Move, frozen=True, tag="ChangePool"):
    gm_only = True
    private = True
    change: int = 0

    def apply(self, play: Play) -> None:
        set_bennies(play, POOL, _changed(play.table.pool, self.change, "The pool"))
        play.note(BennyFact.POOL, number=play.table.pool)
