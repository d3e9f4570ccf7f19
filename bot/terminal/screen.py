"""A reply as the lines that a terminal prints."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import replace

from bot.render.hints import drawn, for_terminal
from bot.service.reply import Button, Form, Menu, MenuChoice, Message, Reply, Tracker
from bot.terminal.forms import BLANK
from bot.terminal.plain import Style, paint, plain, printable

WIDTH = 96
LONGEST_LIST = 4
"""A menu of more choices is printed as running text."""


class Screen:
    def __init__(self, names: Mapping[str, str], colour: bool) -> None:
        self._names = names
        self._colour = colour

    def show(self, reply: Reply, channel: int, known: Collection[Menu] = ()) -> str:
        """Draw a reply. A redrawn panel gives only what is chosen in the menus that are `known`."""
        lines: list[str] = []
        for message in reply.messages:
            lines += self._message(message, reply.refused)
        # A mark is not printed: the reply that makes one says what has changed.
        redrawn = [reply.redraw, *(edit.message for edit in reply.edits)]
        for message in dict.fromkeys(filter(None, redrawn)):
            is_a_closed_panel = message.private and not message.controls and reply.messages
            if not is_a_closed_panel:
                lines += self._message(message, refused=False, known=known)
        if reply.form:
            lines += self._form(reply.form)
        if reply.tracker and reply.tracker.fresh and reply.tracker.channel == channel:
            lines += self._tracker(reply.tracker)
        return "\n".join(line for line in lines if line)

    def _message(
        self, message: Message, refused: bool, known: Collection[Menu] = ()
    ) -> Iterator[str]:
        text = plain(drawn(message.text, for_terminal), self._names, self._colour)
        if refused:
            yield f"{paint('Refused:', Style.RED, self._colour)} {text}"
        elif message.private:
            yield f"{paint('(private)', Style.DIM, self._colour)} {text}"
        else:
            yield text
        for file in message.files:
            offer = f"File {file.name}: .save writes it to disk."
            yield printable(file.as_text.rstrip() or offer)
        for menu in message.menus:
            yield from self._menu(menu, briefly=_listing(menu) in map(_listing, known))
        yield self._buttons(message.buttons)

    def _menu(self, menu: Menu, *, briefly: bool) -> Iterator[str]:
        several = f" (up to {menu.most})" if menu.most > 1 else ""
        heading = printable(menu.prompt + several)
        heading += "" if heading.endswith("?") else ":"
        if briefly:
            chosen = ", ".join(choice.label for choice in menu.choices if choice.chosen)
            yield f"{heading} {printable(chosen) or 'nothing chosen'}"
            return
        yield heading
        rows: list[str] = []
        for choice in menu.choices:
            more = f" · {choice.description}" if choice.description else ""
            text = printable(f"  ({'x' if choice.chosen else ' '}) {choice.label}{more}")
            if rows and len(menu.choices) > LONGEST_LIST and len(rows[-1] + text) <= WIDTH:
                rows[-1] += text
            else:
                rows.append(text)
        yield from (paint(row, Style.GREEN, self._colour) for row in rows)

    def _form(self, form: Form) -> Iterator[str]:
        yield paint(printable(form.heading), Style.BOLD, self._colour)
        first, *others = form.fields
        if others:
            for field in form.fields:
                example = f"such as {field.example}" if field.example else "empty"
                yield printable(f"  {field.label}: {field.filled or example}")
            yield f"Fill in each with .answer TEXT, or pass over one with .answer {BLANK}"
            return
        if first.filled:
            yield printable(f"It now says:\n{first.filled}")
        elif first.example:
            yield printable(f"For example: {first.example}")
        yield "Fill it in with .form FILE or .answer TEXT."

    def _tracker(self, tracker: Tracker) -> Iterator[str]:
        yield paint(plain(tracker.title, self._names), Style.BOLD, self._colour)
        yield from (
            plain(drawn(page, for_terminal), self._names, self._colour) for page in tracker.pages
        )
        yield self._buttons(tracker.buttons)

    def _buttons(self, buttons: Sequence[Button]) -> str:
        labels = (f"[{printable(button.label)}]" for button in buttons)
        return " ".join(paint(label, Style.GREEN, self._colour) for label in labels)


def _listing(menu: Menu) -> list[MenuChoice]:
    return [replace(choice, chosen=False) for choice in menu.choices]
