"""`/adjust`, and the private panel that adjusts a roll with no typing."""

from collections.abc import Sequence
from dataclasses import replace

from bot.render.audience import Audience
from bot.render.hints import hint
from bot.render.markup import escape, signed
from bot.render.roll_breakdown import modifier
from bot.rules.attack.events import Swung
from bot.rules.basics.refusal import Refusal
from bot.rules.basics.settings import Edition
from bot.rules.engine.tape import Roll
from bot.rules.engine.view import View
from bot.rules.mending.adjustment import (
    Adjustment,
    attack_in,
    first_rolls,
    has_situation,
    held_back,
    threw_grenade,
)
from bot.rules.mending.unknowable import claims_of
from bot.service.context import Context
from bot.service.mending.adjusting import Adjust, latest_roll, require_leave
from bot.service.mending.history import Course, course_of, has_lapsed, require_open
from bot.service.orders import Request
from bot.service.reply import MOST_MENU_CHOICES, MenuChoice, Message, Reply

MOST_CLAIMS = 6
_PLAIN = {f"{signed(mod)} to the roll": Adjustment(mod) for mod in (1, 2, 4, -1, -2, -4)}
_DAMAGE = {f"Damage {signed(more)}": Adjustment(damage=more) for more in (1, 2, 4, -2)}


def _situations(*labels: str) -> dict[str, Adjustment]:
    return {label: Adjustment(situation=label.lower()) for label in labels}


_ANY_ATTACK = _situations("Light cover", "Medium cover", "Heavy cover", "No cover", "Dim", "Dark")
_MELEE = _situations("Gang up +1", "Gang up +2", "Gang up +3", "No gang up", "Wild Attack")
_RANGED = _situations("Short range", "Medium range", "Long range")
_CALLED = _situations("Called shot to the head")
_THROWN_BACK, _COVERED = _situations("Thrown back"), _situations("Covered by a body")
_ALL = _PLAIN | _DAMAGE | _ANY_ATTACK | _MELEE | _RANGED | _CALLED | _THROWN_BACK | _COVERED


class AdjustLatest(Request, frozen=True, tag="AdjustLatest"):
    """Adjust the latest roll of the caller's, or of `who`."""

    adjustment: Adjustment
    who: str | None = None

    async def run(self, context: Context) -> Reply:
        require_leave(context)
        course, rolls = await latest_roll(context, self.who)
        together = course.step.play.acting and rolls == _on_one_side(course, rolls)
        if len(rolls) > 1 and not self.who and not together:
            raise Refusal("Several figures rolled at once. Add who: to say whose roll it is.")
        stamp, figures = course.step.made.stamp, tuple(roll.who.id for roll in rolls)
        if not self.who:
            figures = _with_the_held_back(course, figures)
        return Adjust(self.adjustment, stamp, figures).upon(context, course)


class OpenLatest(Request, frozen=True, tag="OpenLatest"):
    """Open the panel on the latest roll of the caller's, or of `who`."""

    private = True
    who: str | None = None

    async def run(self, context: Context) -> Reply:
        require_leave(context)
        course, rolls = await latest_roll(context, self.who)
        return Reply((_panel(context, course, [roll.who.id for roll in rolls]),))


class OpenAdjust(Request, frozen=True, tag="OpenAdjust"):
    """Open the panel on a move, or turn it to the rolls that are picked."""

    private = True
    stamp: int
    figures: tuple[int, ...]
    picked: tuple[str, ...] = ()

    def lapsed(self, view: View) -> bool:
        return has_lapsed(view, self.stamp, self.figures)

    async def run(self, context: Context) -> Reply:
        require_leave(context)
        course = await course_of(context, self.stamp)
        if not self.picked:
            return Reply((_panel(context, course, self.figures),))
        picked = [id for id in self.figures if str(id) in self.picked]
        return Reply(redraw=_panel(context, course, picked, picked=True))


class PickAdjustment(Request, frozen=True, tag="PickAdjustment"):
    stamp: int
    figures: tuple[int, ...]
    picked: tuple[str, ...] = ()

    async def run(self, context: Context) -> Reply:
        course = await course_of(context, self.stamp)
        named = (choice.value for choice in _unknowable(context, course, self.figures))
        offered = {name: Adjustment(situation=name) for name in named} | _ALL
        if len(self.picked) != 1 or self.picked[0] not in offered:
            raise Refusal("Pick one adjustment from the menu.")
        reply = Adjust(offered[self.picked[0]], self.stamp, self.figures).upon(context, course)
        if self.picked[0] not in _ALL:
            course = await course_of(context, self.stamp)
        # Drawn afresh, the menu has nothing chosen, and so takes the same pick again.
        return replace(reply, redraw=_panel(context, course, self.figures, picked=True))


def _panel(
    context: Context, course: Course, wanted: Sequence[int], *, picked: bool = False
) -> Message:
    """The panel for the wanted rolls, or if none of those is the caller's, for their own."""
    step, look = course.step, context.look()
    own = [
        roll
        for roll in first_rolls(step.play)
        if (figure := look.table.figure(roll.who.id))
        and look.actor.commands(figure)
        and look.actor.sees(figure)
        and not has_lapsed(look, step.made.stamp, [figure.id])
    ]
    rolls = [roll for roll in own if roll.who.id in wanted]
    if not rolls:
        # Someone who only resisted the roll has no button of their own, and uses this one.
        commanded = [id for id in wanted if (f := look.table.figure(id)) and look.actor.commands(f)]
        for id in commanded or ([] if own else wanted):
            require_open(context, course, id)
        rolls = own[:1]
    if not rolls:
        raise Refusal("That roll is closed.")
    if not (picked or step.play.acting):
        rolls = rolls[:1]
    rolls = rolls if picked else _on_one_side(course, rolls)

    stamp, figures = step.made.stamp, tuple(roll.who.id for roll in rolls)
    if picked:
        figures += tuple(id for id in held_back(step.play) if id in wanted)
    else:
        figures = _with_the_held_back(course, figures)
    choices = _unknowable(context, course, figures)
    choices += [MenuChoice(label, label) for label in _choices(course, rolls)]
    choices = choices[:MOST_MENU_CHOICES]
    menus = [context.menu(PickAdjustment(stamp, figures), "What was forgotten?", choices)]
    if len(own) > 1:
        listed = own[:MOST_MENU_CHOICES]
        whose = [MenuChoice(_name(r), str(r.who.id), chosen=r in rolls) for r in listed]
        order = OpenAdjust(stamp, tuple(roll.who.id for roll in listed))
        menus.insert(0, context.menu(order, "Whose roll?", whose, most=len(whose)))
    names = Audience(gm=look.actor.gm).names(roll.who for roll in rolls)
    traits = escape(", ".join(dict.fromkeys(map(_trait, rolls))))
    text = (
        f"**Adjust {names}: {traits}**\n"
        f"-# The dice are kept. For anything else, use {hint('adjust', mod=3)}"
    )
    return Message(text, private=True, menus=tuple(menus))


def _unknowable(context: Context, course: Course, figures: Sequence[int]) -> list[MenuChoice]:
    """The bonuses that the bot could not judge, each to be counted or, if it is, taken back."""
    play, choices = course.step.play, []
    for claim in claims_of(play, figures, victims=context.actor.gm)[:MOST_CLAIMS]:
        name, amount = claim.bonus.name, claim.bonus.amount
        label = f"No {name}" if claim.is_granted(play) else name
        choices.append(
            MenuChoice(label, label, claim.bearers[0].name + f": {modifier(amount)}" * bool(amount))
        )
    return choices


def _on_one_side(course: Course, rolls: list[Roll]) -> list[Roll]:
    """Those made on the first one's side. One move may hold a free attack and the blow after it."""
    sides = {figure.id: figure.side for figure in course.step.before.figures}
    return [each for each in rolls if sides.get(each.who.id) == sides.get(rolls[0].who.id)]


def _with_the_held_back(course: Course, figures: tuple[int, ...]) -> tuple[int, ...]:
    """An adjustment to a whole group's attack is also for those of it who have not yet rolled."""
    play = course.step.play
    return (*figures, *held_back(play)) if play.acting == set(figures) else figures


def _trait(roll: Roll) -> str:
    return roll.plan.trait.title() if roll.plan else "damage"


def _name(roll: Roll) -> str:
    return f"{roll.who.name}, {_trait(roll)}"


def _choices(course: Course, rolls: Sequence[Roll]) -> list[str]:
    step, figures = course.step, {roll.who.id for roll in rolls}
    labels: list[str] = []
    if grenade := threw_grenade(step):
        covers = step.before.settings.edition is Edition.SWADE and has_situation(step, figures)
        labels += [*_THROWN_BACK, *(_COVERED if covers else ())]
    labels += _PLAIN if any(roll.plan for roll in rolls) else []
    swung = any(isinstance(event, Swung) for event in step.play.events)
    if swung and has_situation(step, figures):
        labels += [*_ANY_ATTACK, *(_MELEE if _trait(rolls[0]) == "Fighting" else _RANGED)]
        labels += _CALLED if hasattr(attack_in(step.made.move), "called") and not grenade else []
    if any(roll.plan is None and roll.who.id in figures for roll in step.play.rolls):
        labels += _DAMAGE
    return labels
