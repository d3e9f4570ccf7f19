"""Saving a mended course as one step, and telling its move again."""

import re
from collections.abc import Sequence
from dataclasses import replace

from msgspec import structs

from bot.render.audience import Audience
from bot.render.hints import drawn
from bot.render.markup import shorten
from bot.render.story import is_public, story
from bot.rules.actions.party_roll import Polled
from bot.rules.basics.hint import Hint
from bot.rules.basics.refusal import Refusal
from bot.rules.engine.choice import Choice
from bot.rules.engine.events import Event
from bot.rules.engine.play import Play
from bot.rules.gm.unknown_edges import EdgesUnknown
from bot.rules.mending.adjustment import Mended
from bot.rules.mending.course import InTheWay, Made, Step, mend
from bot.rules.mending.unknowable import would_change
from bot.rules.scene_running.course import SceneStands, row_if_changed, scene_stands
from bot.rules.state.table import Table
from bot.rules.turns.prompts import Asked, TurnCame
from bot.service.context import Context
from bot.service.mending.history import Course
from bot.service.playing.moves import conclude
from bot.service.playing.replays import replay_of
from bot.service.reply import Edit, Reply
from bot.service.telling.polls import poll_edits
from bot.service.telling.roll_buttons import move_tag
from bot.service.telling.told import sums_up_time

_MARKUP = re.compile(r"\\(.)|[*`]|<@\d+>|^-# ")
_POLLS_OWN = (Choice.ANSWER_POLL, Choice.CLOSE_POLL)


def mended(context: Context, course: Course, altered: Made) -> Course:
    """Return the course with its move altered, or refuse and name the move in the way."""
    try:
        steps = mend(course.steps, course.place, altered, context.chance, context.table.serial)
    except InTheWay as error:
        raise _in_the_way(context, error.step) from None
    place = [step.made.stamp for step in steps].index(altered.stamp)
    return Course(course.base, steps, place)


def _in_the_way(context: Context, step: Step) -> Refusal:
    gm = context.actor.gm
    lines = story(step.play.events, Audience(gm=gm)) if gm or not step.made.move.private else []
    cause = "A later move has depended on that roll, so it stands"
    if lines:
        first = _MARKUP.sub(lambda found: found[1] or "", drawn(lines[0])).strip(" .")
        cause += f": “{shorten(first, 150)}”"
    if gm:
        return Refusal(f"{cause}. To mend it, take that move back first.", Hint("gm undo"))
    return Refusal(f"{cause}. Nothing was spent. The GM can undo that move.")


def keep(context: Context, was: Course, now: Course, heading: Mended, mark: str) -> Reply:
    """Save the mended course, mark what was said of its move, and say what stands instead."""
    before, stamp = context.table, now.step.made.stamp
    *earlier, last = (replay_of(step, now.base) for step in now.steps)
    replay = structs.replace(last, earlier=tuple(earlier), mended=stamp)
    reply = conclude(context, now.step.made.move, retold(context, now, heading), replay)
    marks = (Edit(move_tag(stamp), mark=mark),) if was_public(was.step) else ()
    return replace(reply, edits=(*marks, *tally_edits(context, before, now)))


def play_again(context: Context, course: Course, altered: Made, heading: Mended, by: str) -> Reply:
    """Mend a course and save it. `by` is what paid for that, such as “a Benny”."""
    now = mended(context, course, altered)
    return keep(context, course, now, heading, f"Played again with {by}")


def was_public(step: Step) -> bool:
    if step.made.move.private:
        return sums_up_time(step.play)
    return is_public(step.play.events)


def retold(context: Context, course: Course, heading: Mended) -> Play:
    """The course's move as it is reported now. It asks only for what is still awaited."""
    made, _, first = course.step
    latest = course.steps[-1].play
    play = Play(latest.table, made.actor, context.chance, made.stamp, made.tape)
    play.rolls, play.retakes, play.acting = first.rolls, first.retakes, first.acting
    play.thrown = first.thrown

    # A poll has a message of its own, which is edited.
    events = [e for e in first.events if not isinstance(e, Polled) or e.poll.closed]
    offers = [offer for offer in first.offers if offer.kind not in _POLLS_OWN]
    if first is not latest:
        events = [event for event in events if _still_true(event, latest.table, made.stamp)]
        offers = [o for o in offers if o.lasting and not o.move.lapsed(latest)]
        # These lapse with any step, so the last move's are offered anew.
        if not course.steps[-1].made.move.private:
            offers += [offer for offer in latest.offers if not offer.lasting]
        if latest.table.scene and any(isinstance(each, SceneStands) for each in first.events):
            events.append(scene_stands(latest, latest.table.scene))
    told = any(isinstance(each, SceneStands) for each in events)
    if not told and (stands := row_if_changed(latest, context.table)):
        events.append(stands)
    play.tell(structs.replace(heading, for_gm=not is_public(events)))
    for event in events:
        play.tell(event)
    if remark := would_change(course.step):
        play.tell(remark)
    play.offers = offers
    return play


def _still_true(event: Event, table: Table, stamp: int) -> bool:
    if isinstance(event, SceneStands):
        return False
    if isinstance(event, EdgesUnknown):
        return not all(map(table.rules.row_named, event.edges))
    if isinstance(event, Asked):
        figure = table.figure(event.who.id)
        return bool(figure and figure.waiting and figure.waiting.asked == stamp)
    return not isinstance(event, TurnCame) or bool(table.fight and table.fight.stamp == stamp)


def tally_edits(context: Context, before: Table, course: Course) -> tuple[Edit, ...]:
    """Return the edits for a poll that the move answered, even one that is over and forgotten."""
    poll, now = course.step.play.table.poll, context.table.poll
    edits = poll_edits(context, before, context.table)
    if poll and poll != course.step.before.poll and not (now and now.id == poll.id):
        edits += poll_edits(context, Table(), _last_with(poll.id, course.steps))
    return edits


def _last_with(poll: int, steps: Sequence[Step]) -> Table:
    tables = (step.play.table for step in reversed(steps))
    return next(table for table in tables if table.poll and table.poll.id == poll)
