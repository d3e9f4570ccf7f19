"""Adjusting a roll: whose it is, whether the GM must allow it, and the change itself."""

from collections.abc import Sequence

from bot.render.audience import Audience
from bot.render.events.mending import adjustment_text, roll_of
from bot.render.markup import escape, mention
from bot.rules.basics.refusal import Refusal
from bot.rules.engine.audience import PLAYERS
from bot.rules.engine.figure_lookup import acting_figures
from bot.rules.engine.tape import Roll
from bot.rules.engine.view import User, View
from bot.rules.mending.adjustment import (
    Adjustment,
    Mended,
    adjusted,
    answers_grenade,
    claimed,
    first_rolls,
    require_same_dice,
    why_ask_gm,
)
from bot.rules.mending.unknowable import claims_of
from bot.rules.mending.unseen_rolls import unseen_rollers
from bot.rules.recovery.endangering import Endure
from bot.service.context import Context
from bot.service.mending.history import Course, History, course_of, has_lapsed, require_open
from bot.service.mending.retelling import keep, mended
from bot.service.orders import Request
from bot.service.playing.replays import Replay
from bot.service.reply import Message, Reply
from bot.store.buttons import Life


def require_leave(context: Context) -> None:
    if not (context.actor.gm or context.table.settings.players_adjust):
        raise Refusal("At this table only the GM adjusts rolls.")


def _has_seen(context: Context, replay: Replay) -> bool:
    move, caller = context.orders.decode(replay.move), context.actor
    if isinstance(move, Endure) and not context.table.settings.simple:
        return True  # The table is told how its heroes rolled.
    return caller.gm or replay.actor.user == caller.user or not (move is None or move.private)


async def latest_roll(context: Context, who: str | None) -> tuple[Course, list[Roll]]:
    """Find the newest move in which the figures rolled, or by default any of the caller's."""
    look, history = context.look(), await History.load(context)
    own = filter(look.actor.commands, filter(look.actor.sees, look.table.figures))
    ids = {figure.id for figure in (acting_figures(look, who) if who else own)}
    for replay in history:
        if not ids.isdisjoint(replay.rollers) and _has_seen(context, replay):
            course = await history.course(replay.stamp)
            known = ids if context.actor.gm else ids - unseen_rollers(course.step.play)
            if known.isdisjoint(replay.rollers):
                continue
            rolls = [roll for roll in first_rolls(course.step.play) if roll.who.id in known]
            chosen = [roll for roll in rolls if roll.who.id in course.step.play.acting]
            return course, rolls if who else chosen or rolls
    raise Refusal(f"{'That figure has' if who else 'You have'} no recent roll to adjust.")


class Adjust(Request, frozen=True, tag="Adjust"):
    """Add to the modifiers of some figures' rolls in one move, and keep their dice."""

    adjustment: Adjustment
    stamp: int
    figures: tuple[int, ...]
    asked_by: User | None = None
    """The player for whom the GM allows it."""

    def lapsed(self, view: View) -> bool:
        return has_lapsed(view, self.stamp, self.figures)

    async def run(self, context: Context) -> Reply:
        if self.asked_by:
            context.require_gm()
        return self.upon(context, await course_of(context, self.stamp))

    def upon(self, context: Context, course: Course) -> Reply:
        require_leave(context)
        if not self.asked_by and answers_grenade(course.step, self.adjustment):
            return self._answer_grenade(context, course)
        return self._make(context, course)

    def _answer_grenade(self, context: Context, course: Course) -> Reply:
        """Change the throw, from the roll of anyone who has a part in it. A player must ask."""
        for id in self.figures:
            require_open(context, course, id)
        play = course.step.play
        throw = Adjust(self.adjustment, self.stamp, tuple(sorted(play.acting)))
        if context.actor.gm:
            return throw._make(context, course)
        rolls = [roll for roll in first_rolls(play) if roll.who.id in play.acting]
        return throw._ask_gm(context, rolls, "That changes who is hurt")

    def _make(self, context: Context, course: Course) -> Reply:
        by = self.asked_by or context.actor
        claims = claims_of(course.step.play, self.figures, victims=by.gm)
        named = [claimed(item, claims) for item in self.adjustment.items]
        # A situation is the whole attack's, so it changes the roll of everyone who made it.
        shared = () if all(named) else course.step.play.acting
        for id in (*self.figures, *sorted(shared)):
            require_open(context, course, id)
        rolls = [roll for roll in first_rolls(course.step.play) if roll.who.id in self.figures]
        altered = adjusted(course.step, self.figures, self.adjustment, claims)
        if not context.actor.gm and (reason := why_ask_gm(course.step, altered)):
            return self._ask_gm(context, rolls, reason)

        now = mended(context, course, altered)
        require_same_dice(course.step.play, now.step.play)
        figures = tuple(roll.who for roll in rolls)
        bearers = (who for each in named for claim in each for who in claim.bearers)
        secret, name = not all(map(PLAYERS.knows, bearers)), "" if by.gm else by.name
        heading = Mended(figures, name, self.adjustment, bool(self.asked_by), secret=secret)
        reply = keep(context, course, now, heading, "Adjusted")
        return _answered(self, "allowed").then(reply) if self.asked_by else reply

    def _ask_gm(self, context: Context, rolls: Sequence[Roll], reason: str) -> Reply:
        asked = Adjust(self.adjustment, self.stamp, self.figures, context.actor)
        names, gm = Audience().names(roll.who for roll in rolls), context.row.gm
        asker = escape(context.actor.name)
        text = (
            f"{asker} asks to adjust {roll_of(names, asker)}: "
            f"**{adjustment_text(self.adjustment)}**. {reason}, so it waits for the GM."
        )
        context.log([text], [text])
        buttons = (
            context.button("Allow (GM)", asked, Life.ONCE, primary=True, for_gm=True),
            context.button("Decline (GM)", Decline(asked), Life.ONCE),
        )
        text += f" {mention(gm)}" if gm else ""
        return Reply((Message(text, buttons=buttons, pings=frozenset([gm] if gm else [])),))


class GrantDrop(Request, frozen=True, tag="GrantDrop"):
    """The GM's ruling that an attack from hiding had the Drop."""

    gm_only = True
    stamp: int
    figures: tuple[int, ...]

    def lapsed(self, view: View) -> bool:
        return has_lapsed(view, self.stamp, self.figures)

    async def run(self, context: Context) -> Reply:
        drop = Adjustment(situation="the Drop")
        return await Adjust(drop, self.stamp, self.figures).run(context)


class Decline(Request, frozen=True, tag="DeclineAdjust"):
    gm_only = True
    asked: Adjust

    def lapsed(self, view: View) -> bool:
        return self.asked.lapsed(view)

    async def run(self, context: Context) -> Reply:
        # The entry is the GM's, so forgetting the player would not find a name in it.
        said = [f"The GM declined an adjustment: {adjustment_text(self.asked.adjustment)}."]
        context.log(said, said)
        return _answered(self.asked, "declined")


def _answered(asked: Adjust, verdict: str) -> Reply:
    name = escape(asked.asked_by.name) if asked.asked_by else "a player"
    change = adjustment_text(asked.adjustment)
    return Reply(
        redraw=Message(f"The GM {verdict} the adjustment that {name} asked for: {change}.")
    )
