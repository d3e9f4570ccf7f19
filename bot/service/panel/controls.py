"""The panel as a message, and the orders behind its menus and buttons."""

import dataclasses

from msgspec.structs import replace

from bot.render.controls import panel as words
from bot.render.events.maps import forewarnings
from bot.render.markup import MESSAGE_LIMIT, escape, shorten, signed
from bot.rules.attack.ammunition import OutOfShots
from bot.rules.basics.names import tidy
from bot.rules.basics.refusal import Refusal
from bot.rules.engine.narration import checked_note
from bot.rules.engine.objections import Objection
from bot.rules.engine.view import BETWEEN_FIGHTS, View
from bot.rules.field.measuring import on_map
from bot.rules.movement.mapping import named_block, the_field
from bot.rules.options.listing import Kind
from bot.rules.options.map_questions import WHERE
from bot.rules.options.outings import closings
from bot.rules.options.outlook import Outlook
from bot.rules.options.question import TARGET, Question, changed
from bot.rules.options.questions import unanswered
from bot.rules.options.turn import Topic, likeliest_actors, on_the_card
from bot.rules.options.unit_orders import units_up
from bot.rules.powers.casting import CastPower
from bot.rules.powers.repertoire import saved_as
from bot.rules.powers.saving import DeleteCasting, SaveCasting, recipe
from bot.rules.showdown.troops import typical
from bot.service.context import Context
from bot.service.orders import Request
from bot.service.panel.castings import Defining
from bot.service.panel.committing import commit_button
from bot.service.panel.draft import Draft, Panel
from bot.service.panel.moving import map_moves
from bot.service.panel.paging import turned_to
from bot.service.panel.questions import (
    WHO,
    commanded_figures,
    listing,
    question_called,
    which_option,
    who_acts,
    with_answer,
)
from bot.service.panel.queue_buttons import queue_buttons
from bot.service.panel.units import CommandUnit
from bot.service.playing.empty_guns import ways_on
from bot.service.playing.moves import make
from bot.service.playing.objections import ways_past
from bot.service.reply import ROW, ROWS, Button, Field, Menu, Message, Reply

MOST_MODIFIER = 50
_SAVING = (Field("Name", "Fireball"), Field("Kind of damage", "fire", required=False))
_WRITTEN = {
    "note": ("What it looks like", ""),
    "mod": ("Modifier", "-2"),
    WHERE: ("Which square, or block of squares?", "C4"),
}


class OpenPanel(Request, frozen=True, tag="OpenPanel"):
    """Open a panel for those of the presser's figures whose turn it is."""

    private = True
    topic: Topic
    stamp: int

    def lapsed(self, view: View) -> bool:
        return view.turn_over(self.stamp)

    async def run(self, context: Context) -> Reply:
        view = context.look()
        view.require_turn(self.stamp)
        if not any(map(view.actor.commands, on_the_card(view))):
            # The button is there for another's hero, and this player has only a unit up.
            for unit in units_up(view):
                if view.actor.commands(typical(view.table, unit)):
                    return await CommandUnit(unit.name, self.stamp).run(context)
        commanded = commanded_figures(view)
        own = [each for each in commanded if each in view.own_up()] or commanded
        figures = tuple(each.id for each in likeliest_actors(view, self.topic, own))
        draft = Draft(context.caller.user, self.stamp, self.topic, figures)
        return Reply((drawn(context, draft),))


class _OnPanel(Request, frozen=True):
    private = True
    draft: Draft

    def lapsed(self, view: View) -> bool:
        return view.turn_over(self.draft.stamp, self.draft.figures)


class ShowPanel(_OnPanel, frozen=True, tag="ShowPanel"):
    """Open a panel whose figures are already known, as one between fights is."""

    async def run(self, context: Context) -> Reply:
        return Reply((drawn(context, self.draft),))


class PickOnPanel(_OnPanel, frozen=True, tag="PickOnPanel"):
    """Answer one menu. With nothing picked, it is the button that shows the menu of who acts."""

    menu: str
    kept: tuple[str, ...] = ()
    """What is chosen on its other pages."""
    picked: tuple[str, ...] = ()

    async def run(self, context: Context) -> Reply:
        panel = Panel.of(context, self.draft)
        draft, page = panel.draft, turned_to(self.picked)
        question = who_acts(panel) if self.menu == WHO else question_called(panel, self.menu)
        valid = {answer.id for answer in question.answers} if question else set()
        picked = [id for id in dict.fromkeys((*self.kept, *self.picked)) if id in valid]
        if question and picked and (page is None or question.most > 1):
            draft = with_answer(panel, question, picked)
        if page is not None:
            draft = replace(draft, page=(self.menu, page))
        choosing = self.menu == WHO and (page is not None or not self.picked)
        return Reply(redraw=drawn(context, draft, choosing_who=choosing))


class WriteOnPanel(_OnPanel, frozen=True, tag="WriteOnPanel"):
    """Ask in a form for the move's narration, a modifier, or a power's squares."""

    field: str
    text: str | None = None

    async def run(self, context: Context) -> Reply:
        panel = Panel.of(context, self.draft)
        if not hasattr(panel.move, self.field):
            return Reply(redraw=drawn(context, panel.draft))
        narrating = self.field == "note"
        if self.text is None:
            label, example = _WRITTEN[self.field]
            filled = str(getattr(panel.move, self.field) or "")
            field = Field(label, example, narrating, filled, required=False)
            return Reply(form=context.form(self, panel.option.name, field))
        value = self._read(panel.view, self.text.strip())
        draft = panel.draft.holding(changed(panel.move, **{self.field: value}))
        return Reply(redraw=drawn(context, draft))

    def _read(self, view: View, text: str) -> object:
        if self.field == WHERE:
            return named_block(the_field(view), text).name if text else None
        return checked_note(text) or None if self.field == "note" else _modifier(text)


def _modifier(text: str) -> int:
    try:
        if abs(amount := int(text.replace("−", "-").replace(" ", "") or 0)) <= MOST_MODIFIER:
            return amount
    except ValueError:
        pass
    raise Refusal(f"A modifier is a whole number such as 2 or -1, of {MOST_MODIFIER} at most.")


class SaveOnPanel(_OnPanel, frozen=True, tag="SaveOnPanel"):
    """Keep the panel's casting under a name that a form asks for, or delete a saved one."""

    delete: bool = False
    answers: tuple[str, ...] | None = None

    async def run(self, context: Context) -> Reply:
        panel = Panel.of(context, self.draft)
        move, option = panel.move, None
        if not isinstance(move, CastPower) or panel.option.key != self.draft.option:
            return Reply(redraw=drawn(context, panel.draft))
        if self.delete:
            reply = make(context, DeleteCasting(move.name, move.who))
        elif self.answers is None:
            attacks = recipe(panel.view, panel.actors[0], move).rule.attack is not None
            return Reply(form=context.form(self, "Save as", *_SAVING[: 1 + attacks]))
        else:
            name, kind, *_ = (each.strip() for each in (*self.answers, ""))
            reply = make(context, SaveCasting(name, replace(move, kind=kind or move.kind)))
            option, name = f"{Kind.POWER.value} {tidy(name).lower()}", tidy(name)
            move = replace(move, name=name, modifiers=None, bolts=None)
        draft = replace(panel.draft, option=option).holding(move)
        return _beneath(reply, drawn(context, draft))


class DefineOnPanel(Defining, frozen=True, tag="DefineOnPanel", kw_only=True):
    draft: Draft

    def lapsed(self, view: View) -> bool:
        return view.turn_over(self.draft.stamp, self.draft.figures)

    def asking(self, context: Context, page: int | None) -> Message:
        return drawn(context, self.draft, page=page)

    def answered(self, context: Context, saved: Reply) -> Reply:
        return _beneath(saved, drawn(context, self.draft))


def _beneath(reply: Reply, panel: Message) -> Reply:
    """A private move's answer as the last line of the panel, in place of a message of its own."""
    text = shorten(f"{panel.text}\n-# {reply.messages[0].text}", MESSAGE_LIMIT)
    return dataclasses.replace(reply, messages=(), redraw=dataclasses.replace(panel, text=text))


def drawn(
    context: Context, draft: Draft, *, choosing_who: bool = False, page: int | None = None
) -> Message:
    panel = Panel.of(context, draft)
    draft, view, option = panel.draft, panel.view, panel.option
    if choosing_who:
        return Message("**Who acts?**", True, menus=(_menu(context, panel, who_acts(panel)),))
    who = []
    if draft.stamp not in (None, BETWEEN_FIGHTS) and len(commanded_figures(view)) > 1:
        who = [context.button("Who acts", PickOnPanel(draft, WHO))]
    if draft.topic is Topic.MOVE:
        return _gaits(context, panel, who)

    if option.kind is Kind.POWER and option.points is None and not option.why_not:
        return _unknown(context, panel, who, page)

    # Shorting can make a power affordable, and a casting's outlook says all that stops it.
    why_not = "" if getattr(panel.move, "short", 0) else option.why_not
    outlook = Outlook(view, panel.move)
    heading = words.heading(panel.actors, option, panel.questions)
    lines = [heading, *words.casting_lines(view, outlook), *words.prospects(view, outlook)]
    if mod := getattr(panel.move, "mod", 0):
        lines[0] += f" · {signed(mod)}"
    if note := getattr(panel.move, "note", None):
        lines.append(f"> {shorten(escape(note), 300)}")
    if why_not or not unanswered(panel.questions):
        lines += words.cautions(panel.actors, option, why_not, outlook)

    buttons: list[Button] = []
    if unanswered(panel.questions):
        some = any(each.answers for each in panel.questions if each.id == TARGET)
        lines.append("Choose a target." if some else "There is nobody here to use it on.")
    elif not why_not:
        buttons = _ways_to_act(context, panel, outlook, heading)
    if not why_not and outlook.falls_short and draft.stamp is not None:
        found = closings(view, panel.move, outlook.refusal)
        lines += forewarnings(found)
        buttons[:0] = [
            commit_button(context, panel, each.label, each.move, heading) for each in found
        ]
    extras = _extras(context, panel)

    asked = sorted(panel.questions, key=lambda question: question.id != TARGET)
    asked.insert(1 if draft.topic is Topic.ATTACK else 0, which_option(panel))
    menus = tuple(_menu(context, panel, each, outlook) for each in asked if each.answers)
    # Under four menus there is one row of buttons, and the first extras give way to the rest.
    excess = len(buttons) + len(extras) + len(who) - ROW * (ROWS - len(menus))
    shown = (*buttons, *extras[max(excess, 0) :], *who)
    return Message(shorten("\n".join(lines), MESSAGE_LIMIT), True, shown, menus=menus)


def _ways_to_act(context: Context, panel: Panel, outlook: Outlook, heading: str) -> list[Button]:
    """Roll; or the buttons that queue the move, or get it past what refuses it."""
    if panel.draft.stamp is None:
        return queue_buttons(context, panel, outlook)
    if not outlook.barred:
        label = "Roll" if panel.option.rolls else panel.option.name
        return [commit_button(context, panel, label, panel.move, heading)]
    if isinstance(outlook.refusal, OutOfShots):
        ways = ways_on(outlook.refusal).items()
        return [commit_button(context, panel, label, way, heading) for label, way in ways]
    if isinstance(outlook.refusal, Objection):
        return ways_past(context, panel.move, outlook.refusal)
    return []


def _extras(context: Context, panel: Panel) -> list[Button]:
    """The buttons that open a form, in the order in which they give way."""
    draft = panel.draft
    extras = []
    if hasattr(panel.move, "note"):
        extras.append(context.button("Describe", WriteOnPanel(draft, "note")))
    if panel.option.rolls:
        extras.append(context.button("Modifier", WriteOnPanel(draft, "mod")))
    if any(each.id == WHERE for each in panel.questions):
        # It takes the place of Save as, since four menus leave room for one row of buttons.
        extras.append(context.button("Squares", WriteOnPanel(draft, WHERE)))
    elif isinstance(panel.move, CastPower):
        extras.append(_saving(context, panel, panel.move))
    return extras


def _saving(context: Context, panel: Panel, move: CastPower) -> Button:
    """Save as, or Delete for a saved casting that the panel has not changed."""
    saved = saved_as(panel.actors[0].sheet, move.name)
    if saved and not (move.modifiers or move.bolts) and move.trait in (None, saved.trait):
        return context.button(f"Delete {saved.name}", SaveOnPanel(panel.draft, delete=True))
    return context.button("Save as", SaveOnPanel(panel.draft))


def _unknown(context: Context, panel: Panel, who: list[Button], page: int | None) -> Message:
    name, caster = panel.option.name, panel.actors[0]
    question = DefineOnPanel(caster=caster.id, name=name, draft=panel.draft)
    menu, button = question.controls(context, page)
    text = (
        f"**{escape(caster.name)}: {escape(name)}**\nThe bot does not know this power. Give its "
        "numbers from your book, or say which power it is like. It asks only once."
    )
    return Message(
        text, True, (button, *who), menus=(_menu(context, panel, which_option(panel)), menu)
    )


def _gaits(context: Context, panel: Panel, who: list[Button]) -> Message:
    """The ways to move leave nothing to ask, so each is a button."""
    name = escape(words.names(panel.figures))
    buttons = [
        commit_button(context, panel, each.name, each.move, f"**{name}: {each.name}**")
        for each in panel.options
    ]
    if field := on_map(panel.view.table, panel.figures[0]):
        moves = map_moves(context, panel, field)
        going = [
            commit_button(
                context, panel, each.label, each.move, f"**{name}: {escape(each.label)}**"
            )
            for each in moves.outings
        ]
        buttons = [*going, *moves.buttons, *buttons, *who]
        return Message("\n".join(moves.lines), True, tuple(buttons), menus=moves.menus)
    pace = panel.view.stats(panel.figures[0]).pace
    text = f'**{name}: Move**\n-# Up to {pace}" is free, and needs no button.'
    return Message(text, True, (*buttons, *who))


def _menu(
    context: Context, panel: Panel, question: Question, outlook: Outlook | None = None
) -> Menu:
    prompt, choices, kept = listing(panel, question, outlook)
    order = PickOnPanel(panel.draft, question.id, kept)
    return context.menu(order, prompt, choices, most=min(question.most, len(choices)))
