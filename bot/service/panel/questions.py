"""What a panel's menus ask: who acts, with which option, and the move's own questions."""

from typing import NamedTuple

from msgspec.structs import replace

from bot.render.controls import panel as words
from bot.rules.attack.engagement import MAX_ATTACKERS
from bot.rules.basics.refusal import Refusal
from bot.rules.engine.figure_lookup import require_command
from bot.rules.engine.view import View
from bot.rules.options.listing import Kind
from bot.rules.options.outlook import Outlook
from bot.rules.options.question import Answer, Question
from bot.rules.options.turn import Topic, on_the_card
from bot.rules.state.figure import Figure
from bot.service.panel.draft import Draft, Panel
from bot.service.panel.paging import page_of
from bot.service.reply import MenuChoice

OPTION, WHO = "option", "who"
_PROMPTS = {Topic.ATTACK: "Weapon", Topic.CAST: "Power", Topic.MANEUVER: "Maneuver"}


def commanded_figures(view: View) -> list[Figure]:
    up = [figure for figure in on_the_card(view) if view.actor.sees(figure)]
    if not up:
        raise Refusal("Nobody on this card can act now.")
    own = list(filter(view.actor.commands, up))
    if not own:
        require_command(view, up[0])
    return own


def which_option(panel: Panel) -> Question:
    figure = panel.figures[0]
    answers = [Answer(each.key, words.called(figure, each.name)) for each in panel.options]
    prompt, chosen = _PROMPTS.get(panel.draft.topic, "Action"), (panel.option.key,)
    return Question(OPTION, prompt, answers, chosen, panel.move, lambda _: panel.move)


def who_acts(panel: Panel) -> Question:
    answers = [Answer(str(each.id), each.name, each) for each in commanded_figures(panel.view)]
    chosen = tuple(map(str, panel.draft.figures))
    most = 1 if panel.draft.topic in (Topic.CAST, Topic.MANEUVER) else MAX_ATTACKERS
    return Question(WHO, "Who acts", answers, chosen, panel.move, lambda _: panel.move, most)


def question_called(panel: Panel, id: str) -> Question | None:
    return next((each for each in (which_option(panel), *panel.questions) if each.id == id), None)


def with_answer(panel: Panel, question: Question, picked: list[str]) -> Draft:
    if question.id == WHO:
        return replace(panel.draft, figures=tuple(map(int, picked[: question.most])))
    if question.id == OPTION:
        return panel.switched(picked[0])
    return panel.draft.holding(question.settle(picked))


class Listing(NamedTuple):
    prompt: str
    choices: list[MenuChoice]
    kept: tuple[str, ...]
    """What is chosen on its other pages."""


def listing(panel: Panel, question: Question, outlook: Outlook | None) -> Listing:
    """Return the page of a question's answers that its menu is to show."""
    draft, answers, chosen = panel.draft, question.answers, question.chosen
    number = draft.page[1] if draft.page and draft.page[0] == question.id else None
    first = next((place for place, each in enumerate(answers) if each.id in chosen), 0)
    page = page_of(len(answers), number, first)
    shown = answers[page.shown]

    about = {each.id: words.about_answer(panel.view, each, outlook) for each in shown}
    if question.id == OPTION:
        figure = panel.figures[0]
        about = {
            each.key: words.about_power(panel.view, figure, each)
            if each.kind is Kind.POWER
            else words.about_option(panel.view, figure, each)
            for each in panel.options
            if each.key in about
        }
    # Discord marks no more choices than can be picked at once, so the prompt names a pile of them.
    marked = chosen if len(chosen) <= question.most else ()
    choices = [MenuChoice(a.name, a.id, about[a.id], a.id in marked) for a in shown]
    choices += page.turners
    prompt = question.prompt if marked == chosen else ", ".join(words.chosen_names(question))
    elsewhere = tuple(id for id in chosen if id not in {each.id for each in shown})
    return Listing(prompt, choices, elsewhere if question.most > 1 else ())
