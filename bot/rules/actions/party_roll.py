"""The GM asks the party for a roll, each player presses one button, and the results gather."""

from enum import Enum, auto
from typing import ClassVar

from bot.rules.actions.trait_roll import off_the_record
from bot.rules.basics.hint import Hint
from bot.rules.basics.names import plain
from bot.rules.basics.refusal import Refusal
from bot.rules.basics.roll_plans import TARGET, Mod, TraitPlan, typed_mod
from bot.rules.content.hooks import Hook
from bot.rules.engine.audience import who_is
from bot.rules.engine.choice import Choice
from bot.rules.engine.events import Event, Groups, Summary, Who
from bot.rules.engine.figure_lookup import Ref, several
from bot.rules.engine.missing import MissingNumber
from bot.rules.engine.play import Move, Offer, Play
from bot.rules.engine.view import View
from bot.rules.hazards.fear import FearFact, frighten
from bot.rules.rolls.groups import Roller, rollers
from bot.rules.rolls.trait_names import trait_named
from bot.rules.rolls.trait_rolls import plan_trait
from bot.rules.state.figure import Figure, ids
from bot.rules.state.poll import Answer, Fear, Poll
from bot.rules.state.table import Table

_EXAMPLE = Hint("gm ask", trait="Notice")
MOST_TOLD = 2
"""More answers than this in one move have their dice kept behind a button."""


class PollFact(Enum):
    CALLED_OFF = auto()


class RolledFor(Summary, frozen=True):
    """Many figures have answered at once. Their results are in the poll's own message."""

    figures: tuple[Who, ...]

    @property
    def subjects(self) -> Groups:
        return [self.figures]


class Polled(Event, frozen=True):
    """A poll as it stands: told when it is asked, and then kept true by edits."""

    poll: Poll
    figures: tuple[Who, ...]
    """Those asked who have answered or still can."""

    @property
    def subjects(self) -> Groups:
        return [self.figures]


def waited_on(table: Table, poll: Poll) -> list[Figure]:
    unanswered = set(poll.unanswered)
    return [figure for figure in table.present if figure.id in unanswered and figure.standing]


def standing_of(table: Table, poll: Poll) -> Polled:
    gone = set(poll.unanswered) - {figure.id for figure in waited_on(table, poll)}
    asked = (table.figure(id) for id in poll.asked if id not in gone)
    return Polled(poll, tuple(who_is(table, figure) for figure in asked if figure))


class AskParty(Move, frozen=True, tag="AskParty"):
    gm_only: ClassVar[bool] = True

    trait: str | None = None
    mod: int = 0
    tn: int | None = None
    fear: Fear | None = None
    who: Ref | None = None

    def apply(self, play: Play) -> None:
        figures = self._asked(play)
        says_fear = plain(self.trait or "") == "fear"
        fear = self.fear or (Fear.TERROR if says_fear else None)
        if self.trait and not says_fear:
            trait = trait_named(play, self.trait, figures, _EXAMPLE)
        elif fear:
            trait = play.book.fear.trait
        else:
            raise Refusal("Name a trait to ask for, or a kind of fear.", _EXAMPLE)

        target = TARGET if self.tn is None else self.tn
        asked = ids(figures)
        self._put(play, Poll(play.stamp, trait, asked, self.mod, target, fear), figures)

    def _put(self, play: Play, poll: Poll, figures: list[Figure]) -> None:
        # The hidden roll at once, since a poll that waited for them would give them away.
        _answer(play, poll, [figure for figure in figures if figure.hidden])
        if not poll.closed:
            if (old := play.table.poll) and not old.closed:
                play.note(PollFact.CALLED_OFF, trait=old.trait.title())
            play.table.poll, poll.tagged = poll, True
            play.offers += poll_offers(poll)
        play.tell(standing_of(play.table, poll))

    def _asked(self, play: Play) -> list[Figure]:
        party = [f for f in play.table.present if f.in_party and not f.hidden]
        figures = [f for f in (several(play, self.who) if self.who else party) if f.standing]
        if not figures and self.who:
            raise Refusal("Those who are out of the fight cannot be asked to roll.", _EXAMPLE)
        if not figures:
            raise Refusal("There is no party here to ask. Add who: to name some figures.")
        return figures


class AskSecretly(AskParty, frozen=True, tag="AskSecretly"):
    """Roll for the party behind the screen. The players hear nothing, so spend no Bennies."""

    private: ClassVar[bool] = True

    def _put(self, play: Play, poll: Poll, figures: list[Figure]) -> None:
        if poll.fear:
            raise Refusal("A Fear check cannot be secret, since the players must see what it does.")
        with off_the_record(play):
            _answer_for_the_rest(play, poll)
        play.tell(standing_of(play.table, poll))
        play.rolls, play.retakes = [], []


class AnswerPoll(Move, frozen=True, tag="AnswerPoll"):
    """Answer the GM's call for a roll, for the caller's own figures."""

    poll: int

    def lapsed(self, view: View) -> bool:
        return _is_over(view.table, self.poll)

    def apply(self, play: Play) -> None:
        poll, actor = _open_poll(play, self.poll), play.actor

        def is_own(figure: Figure) -> bool:
            if figure.run_by is None:
                return actor.gm
            return actor.sees(figure) and actor.user in (figure.player, figure.lent_to)

        own = list(filter(is_own, waited_on(play.table, poll)))
        if not own:
            asked = any(is_own(f) for f in play.table.present if f.id in poll.asked)
            raise Refusal("You have no roll left to make." if asked else "You were not asked.")
        _answer(play, poll, own)


class ClosePoll(Move, frozen=True, tag="ClosePoll"):
    """Roll for whoever has not. One figure that lacks the die does not hold up the others."""

    gm_only: ClassVar[bool] = True

    poll: int

    def lapsed(self, view: View) -> bool:
        return _is_over(view.table, self.poll)

    def apply(self, play: Play) -> None:
        _answer_for_the_rest(play, _open_poll(play, self.poll))


def _answer_for_the_rest(play: Play, poll: Poll) -> None:
    for figure in waited_on(play.table, poll):
        try:
            _plan(play, poll, figure)
        except MissingNumber:
            poll.answers.append(Answer((figure.id,), outcome=(f"no {poll.trait.title()} die",)))
    _answer(play, poll, waited_on(play.table, poll))


def poll_offers(poll: Poll) -> list[Offer]:
    return [
        Offer(Choice.ANSWER_POLL, AnswerPoll(poll.id), lasting=True, subject=poll.trait.title()),
        Offer(Choice.CLOSE_POLL, ClosePoll(poll.id), lasting=True, for_gm=True),
    ]


def _is_over(table: Table, id: int) -> bool:
    return table.poll is None or table.poll.id != id or table.poll.closed


def _open_poll(play: Play, id: int) -> Poll:
    if play.table.poll is None or _is_over(play.table, id):
        raise Refusal("That call for a roll is over.")
    return play.table.poll


def _plan(play: Play, poll: Poll, figure: Figure) -> TraitPlan:
    hooks, mod = ([Hook.FEAR], Mod("Fear", poll.mod)) if poll.fear else ([], typed_mod(poll.mod))
    mishap = poll.fear is Fear.GORE
    return plan_trait(
        play, figure, poll.trait, *hooks, mods=[mod], target=poll.target, mishap=mishap
    )


def _answer(play: Play, poll: Poll, figures: list[Figure]) -> None:
    events, answers = len(play.events), len(poll.answers)
    fearless = [f for f in figures if poll.fear and play.stats(f).has(Hook.FEARLESS)]
    for figure in fearless:
        play.note(FearFact.FEARLESS, figure)
        poll.answers.append(Answer((figure.id,), outcome=("Fearless",)))

    rolling = [figure for figure in figures if figure not in fearless]
    for roller in rollers(play, rolling, lambda figure: _plan(play, poll, figure)):
        poll.answers.append(_roll(play, poll, roller))
    if len(poll.answers) - answers > MOST_TOLD:
        play.tell(RolledFor(play.roll_call(figures), covers=len(play.events) - events))
    poll.closed = not waited_on(play.table, poll)


def _roll(play: Play, poll: Poll, roller: Roller) -> Answer:
    roll = roller.check(play, "Fear" if poll.fear else "")
    outcome: list[str] = []
    if poll.fear and not roll.successes:
        for figure in roller.figures:
            outcome += frighten(play, figure, poll.fear, roll, poll.mod)
    figures = ids(roller.figures)
    return Answer(figures, roll.total, roll.successes, roll.critical, tuple(dict.fromkeys(outcome)))


def forget_closed_poll(play: Play, figures: list[Figure]) -> None:
    if play.table.poll and play.table.poll.closed:
        play.table.poll = None


def forget_poll_before_fight(play: Play, figures: list[Figure]) -> None:
    """Keep results from before a fight off its tracker."""
    fight = play.table.fight
    if fight and fight.stamp == play.stamp and not fight.round:
        forget_closed_poll(play, figures)
