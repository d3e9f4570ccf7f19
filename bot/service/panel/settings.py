"""`/gm settings`: changing a switch by name, and the panel on which all are read and pressed."""

from dataclasses import replace

from bot.render.views import settings as words
from bot.rules.basics.hint import Hint
from bot.rules.basics.refusal import Refusal
from bot.rules.basics.settings import Settings
from bot.rules.basics.switches import Chosen, Group, Switch, switch_named
from bot.rules.content.editions import in_force
from bot.rules.gm.configuring import Configure
from bot.service.context import Context
from bot.service.orders import GmRequest
from bot.service.panel.paging import page_of, turned_to
from bot.service.playing.moves import make
from bot.service.reply import Field, Menu, MenuChoice, Message, Reply, whisper

_TO = "="


class ChangeSettings(GmRequest, frozen=True, tag="ChangeSettings"):
    """Make the changes. With none, show the setting that is named, or else the panel."""

    changes: dict[str, Chosen] = {}
    rule: str | None = None
    value: str | None = None

    async def run(self, context: Context) -> Reply:
        changes = dict(self.changes)
        if self.rule is None and self.value is not None:
            example = Hint("gm settings", rule="Wound Cap", value="on")
            raise Refusal("Say which rule that value is for.", example)
        if self.rule is not None:
            switch = switch_named(self.rule)
            if self.value is None and not changes:
                return _one(context, switch)
            if self.value is None:
                raise Refusal(f"{switch.title} needs a value: {switch.takes}.")
            value = switch.read(self.value)
            if changes.setdefault(switch.name, value) != value:
                raise Refusal(f"{switch.title} was given two different values.")
        return make(context, Configure(changes)) if changes else Reply((_panel(context),))


def _one(context: Context, switch: Switch) -> Reply:
    settings = in_force(context.table.settings)
    buttons = [
        context.button(word.capitalize(), Configure({switch.name: value}))
        for word, value in switch.values.items()
        if word != switch.word(settings)
    ]
    buttons = buttons or [context.button("Change", WriteSetting(switch.name))]
    return whisper(words.one(switch, settings), *buttons)


class PickSetting(GmRequest, frozen=True, tag="PickSetting"):
    """Each choice names the value that it sets, so a panel that is out of date does no harm."""

    group: str
    picked: tuple[str, ...] = ()

    async def run(self, context: Context) -> Reply:
        if (page := turned_to(self.picked)) is not None:
            return Reply(redraw=_panel(context, page=(self.group, page)))
        name, _, word = "".join(self.picked[:1]).partition(_TO)
        return await WriteSetting(name, word or None).run(context)


class WriteSetting(GmRequest, frozen=True, tag="WriteSetting"):
    """Set one switch and draw the panel again. Without `text`, ask for it in a form."""

    name: str
    text: str | None = None

    async def run(self, context: Context) -> Reply:
        switch = switch_named(self.name)
        if self.text is None:
            field = Field(switch.takes.capitalize(), filled=switch.word(context.table.settings))
            return Reply(form=context.form(self, switch.title, field))
        reply = make(context, Configure({switch.name: switch.read(self.text)}))
        public = tuple(each for each in reply.messages if not each.private)
        return replace(reply, messages=public, redraw=_panel(context, changed=switch))


def _panel(
    context: Context, *, changed: Switch | None = None, page: tuple[str, int] | None = None
) -> Message:
    settings = in_force(context.table.settings)
    menus = tuple(
        _menu(context, group, changed, page[1] if page and page[0] == group.value else None)
        for group in words.listed(settings, changed)
    )
    return Message(words.overview(settings, changed), private=True, menus=menus)


def _menu(context: Context, group: Group, changed: Switch | None, number: int | None) -> Menu:
    settings = in_force(context.table.settings)
    members = words.listed(settings, changed)[group]
    choices = [(each, choice) for each in members for choice in _choices(each, settings)]
    last_used = next((place for place, (each, _) in enumerate(choices) if each is changed), 0)
    page = page_of(len(choices), number, last_used)
    shown = [choice for _, choice in choices[page.shown]]
    return context.menu(PickSetting(group.value), group.value, [*shown, *page.turners])


def _choices(switch: Switch, settings: Settings) -> list[MenuChoice]:
    others = [word for word in switch.values if word != switch.word(settings)] or [""]
    return [
        MenuChoice(words.change(switch, word), f"{switch.name}{_TO}{word}", switch.about)
        for word in others
    ]
