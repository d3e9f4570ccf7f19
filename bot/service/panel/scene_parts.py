"""The private menus on which a player picks a trait for a scene, or someone to Support."""

from msgspec.structs import replace

from bot.render.controls import scene_menus as words
from bot.rules.basics.refusal import Refusal
from bot.rules.engine.figure_lookup import visible
from bot.rules.engine.view import View
from bot.rules.scene_running.choosing import plan_for, traits_for
from bot.rules.scene_running.kinds import KINDS
from bot.rules.scene_running.moves import SceneRoll
from bot.rules.scenes.finding import meant, scene_in_play
from bot.rules.scenes.kind import Attempt
from bot.rules.scenes.rolling import require_a_go
from bot.rules.state.figure import Figure
from bot.rules.state.scene import Scene
from bot.service.context import Context
from bot.service.numbers.asking import make_and_fold
from bot.service.orders import Request
from bot.service.panel.paging import page_of, turned_to
from bot.service.reply import MOST_MENU_CHOICES, Menu, MenuChoice, Message, Reply

TRAIT, SUPPORT, WHO = "trait", "support", "who"
_NOBODY = "0"


class PickPart(Request, frozen=True, tag="PickPart"):
    """Open the menus, or take a pick from one. Picking a trait makes the roll."""

    private = True
    roll: SceneRoll
    menu: str = ""
    picked: tuple[str, ...] = ()

    def lapsed(self, view: View) -> bool:
        return self.roll.lapsed(view)

    async def run(self, context: Context) -> Reply:
        roll, page, value = self.roll, turned_to(self.picked), "".join(self.picked[:1])
        if self.menu == TRAIT and page is None:
            return await make_and_fold(context, replace(roll, trait=value), words.picked(value))
        if self.menu in (SUPPORT, WHO):
            ids = (int(value),) if value.isdecimal() and value != _NOBODY else None
            roll = (
                replace(roll, who=ids, supports=None)
                if self.menu == WHO
                else replace(roll, supports=ids)
            )
        message = _drawn(context, roll, page)
        return Reply(redraw=message) if self.menu else Reply((message,))


def _drawn(context: Context, roll: SceneRoll, number: int | None) -> Message:
    view = context.look()
    scene = scene_in_play(view, roll.scene, roll.round)
    kind, able = KINDS[scene.kind], [e for e in visible(view) if e.standing and not e.sheet.vehicle]
    due = kind.waited_on(view, scene)
    own = [each for each in able if view.actor.commands(each)]
    own.sort(key=lambda figure: (figure not in due, not figure.in_party, not figure.wild))
    if view.actor.gm and roll.who is None and not scene.dealt and own:
        figure = next((each for each in own if each.run_by is None and each in due), own[0])
    else:
        figure = meant(view, due, roll.who)[0]
    if len(own) < 2 and figure not in due:
        require_a_go(view, scene, figure)

    roll = replace(roll, who=(figure.id,))
    allies = [each for each in able if each is not figure and not each.hidden]
    allies = [each for each in allies if kind.may_support(view, scene, each)]
    ally = next((each for each in allies if (each.id,) == roll.supports), None)
    if roll.supports and ally is None:
        raise Refusal("That figure can no longer be Supported. Open the menu again.")

    menus = [_traits(context, scene, roll, Attempt(figure, supports=ally), number)]
    if allies:
        choices = [MenuChoice("Roll for myself", _NOBODY)] * bool(ally)
        choices += [_figure(f"Support {each.name}", each, ally) for each in allies]
        menus.append(
            context.menu(PickPart(roll, SUPPORT), "Or Support someone", choices[:MOST_MENU_CHOICES])
        )
    if len(own) > 1:
        choices = [_figure(each.name, each, figure) for each in own[:MOST_MENU_CHOICES]]
        menus.append(context.menu(PickPart(roll, WHO), "Who rolls", choices))
    return Message(words.heading(kind.title, figure, ally), private=True, menus=tuple(menus))


def _figure(label: str, figure: Figure, chosen: Figure | None) -> MenuChoice:
    return MenuChoice(label, str(figure.id), chosen=figure is chosen)


def _traits(
    context: Context, scene: Scene, roll: SceneRoll, attempt: Attempt, number: int | None
) -> Menu:
    view = context.look()
    traits = traits_for(view, scene, attempt.figure)
    page = page_of(len(traits), number, 0)
    plans = {trait: plan_for(view, scene, attempt, trait) for trait in traits[page.shown]}
    choices = [
        MenuChoice(words.label(trait, plan), trait, words.odds(plan))
        for trait, plan in plans.items()
    ]
    return context.menu(PickPart(roll, TRAIT), "Pick a trait to roll", [*choices, *page.turners])
