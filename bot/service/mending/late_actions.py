"""Actions declared late: the turn is played again, with the penalty on its rolls from the first."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace

from msgspec import structs

from bot.rules.actions.multi_action import DeclareLate, LateFact
from bot.rules.actions.take_action import TakeAction
from bot.rules.apply import apply
from bot.rules.basics.refusal import Refusal
from bot.rules.engine.figure_lookup import acting_figures
from bot.rules.engine.objections import Objection
from bot.rules.engine.play import Move, Play
from bot.rules.engine.tape import Tape
from bot.rules.mending.adjustment import Mended
from bot.rules.mending.course import InTheWay, Made, Step, preceded
from bot.rules.state.turn import Action, Turn
from bot.rules.status.action_count import is_counted
from bot.service.context import Context
from bot.service.mending.adjusting import require_leave
from bot.service.mending.history import MOST_WORK, Course, History
from bot.service.mending.retelling import retold, was_public
from bot.service.playing.moves import conclude, make
from bot.service.playing.objections import objected
from bot.service.playing.replays import replay_of
from bot.service.reply import Edit, Reply
from bot.service.telling.roll_buttons import move_tag

_MOST_WASTED = MOST_WORK // 4
"""Work of the replays that have failed, after which no shorter one is tried."""


async def make_in_order(context: Context, move: Move) -> Reply:
    """Make a move. A declaration that comes after an action is made before it instead."""
    late = move if isinstance(move, DeclareLate) else _as_late(context, move)
    if late is None:
        try:
            return make(context, move)
        except Objection as objection:
            return objected(context, move, objection)
    require_leave(context)
    if context.table.settings.strict_actions:
        context.require_gm()
    made = Made(late, context.actor, context.row.last + 1, Tape())
    now = Step(
        made, context.table, apply(context.table, late, made.actor, context.chance, made.stamp)
    )

    turns = [figure.turn for figure in context.table.figures if figure.id in late.who]
    owing = sorted({e.stamp for turn in turns for e in turn.actions if e.one_of < late.actions})
    history = await History.load(context)
    first = made._replace(move=structs.replace(late, after=None))
    work = 0
    for place, stamp in enumerate(owing):
        if work > _MOST_WASTED:
            break
        with suppress(Refusal, InTheWay):
            was = await history.course(stamp)
            work += sum(step.play.work for step in was.steps)
            loose = {e.stamp for turn in turns for e in turn.actions if e.stamp >= stamp}
            steps = preceded(was.steps, first, loose, context.chance, context.table.serial)
            return _replayed(context, late, was, steps, loose, whole=place == 0)
    _announce(now.play, late, whole=False)
    return conclude(context, late, now.play, replay_of(now, context.row.now.revision))


def _as_late(context: Context, move: Move) -> DeclareLate | None:
    """The late declaration that an ordinary one comes to, if its maker may adjust rolls."""
    if not (isinstance(move, TakeAction) and move.what is Action.DECLARE and move.actions):
        return None
    view, actions = context.look(), move.actions
    if not (view.dealt and (view.actor.gm or view.table.settings.players_adjust)):
        return None
    # It is refused for whatever any declaration would be.
    apply(context.table, move, context.actor, context.chance, context.row.last + 1)
    figures = acting_figures(view, move.who)
    turns = [figure.turn for figure in figures if is_counted(view, figure)]
    late = any(each.one_of < actions for turn in turns for each in turn.actions)
    return DeclareLate(tuple(figure.id for figure in figures), actions) if late else None


def _announce(play: Play, late: DeclareLate, *, whole: bool) -> None:
    group = [figure for figure in play.table.figures if figure.id in late.who]
    penalty = Turn(late.actions).penalty
    play.note(LateFact.DECLARED, group=group, number=penalty, actions=late.actions)
    if not whole:
        play.note(LateFact.ROLL_STANDS, group=group)


def _replayed(
    context: Context,
    late: DeclareLate,
    was: Course,
    steps: Sequence[Step],
    loose: set[int],
    *,
    whole: bool,
) -> Reply:
    """Save the new course as one step, and tell its actions again in one message."""
    places = [place for place, step in enumerate(steps) if step.made.stamp in loose]
    parts = [retold(context, Course(was.base, list(steps), place), Mended()) for place in places]
    last, made = parts[-1], steps[places[-1]].made
    play = Play(last.table, made.actor, context.chance, made.stamp, made.tape)
    play.rolls, play.retakes, play.acting = last.rolls, last.retakes, last.acting
    _announce(play, late, whole=whole)
    for part in parts:
        for event in part.events:
            if not isinstance(event, Mended):
                play.tell(event)
        play.thrown += part.thrown
        play.offers += [offer for offer in part.offers if offer not in play.offers]

    *earlier, latest = (replay_of(step, was.base) for step in steps)
    stamps = tuple(steps[place].made.stamp for place in places)
    replay = structs.replace(latest, earlier=tuple(earlier), mended=stamps[-1], with_it=stamps[:-1])
    told = [step for step in was.steps if step.made.stamp in loose and was_public(step)]
    marks = tuple(Edit(move_tag(step.made.stamp), mark="Adjusted") for step in told)
    return replace(conclude(context, made.move, play, replay), edits=marks)
