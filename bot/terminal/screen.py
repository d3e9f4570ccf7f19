"""A reply as the lines that a terminal prints."""

from collections.abc import Iterator, Mapping, Sequence

from bot.render.hints import drawn, for_terminal
from bot.service.reply import Button, Form, Message, Reply, Tracker
from bot.terminal.plain import Style, paint, plain, printable


class Screen:
    def __init__(self, names: Mapping[str, str], colour: bool) -> None:
        self._names = names
        self._colour = colour

    def show(self, reply: Reply, channel: int) -> str:
        lines: list[str] = []
        for message in reply.messages:
            lines += self._message(message, reply.refused)
        if reply.redraw:
            lines += self._message(reply.redraw, refused=False)
        if reply.form:
            lines += self._form(reply.form)
        if reply.tracker and reply.tracker.fresh and reply.tracker.channel == channel:
            lines += self._tracker(reply.tracker)
        return "\n".join(line for line in lines if line)

    def _message(self, message: Message, refused: bool) -> Iterator[str]:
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
        yield self._buttons(message.buttons)

    def _form(self, form: Form) -> Iterator[str]:
        yield paint(printable(f"{form.title}: {form.label}"), Style.BOLD, self._colour)
        if form.filled:
            yield printable(f"It now says:\n{form.filled}")
        elif form.example:
            yield printable(f"For example: {form.example}")
        yield "Fill it in with .form FILE or .answer TEXT."

    def _tracker(self, tracker: Tracker) -> Iterator[str]:
        yield paint(plain(tracker.title, self._names), Style.BOLD, self._colour)
        yield from (plain(page, self._names, self._colour) for page in tracker.pages)
        yield self._buttons(tracker.buttons)

    def _buttons(self, buttons: Sequence[Button]) -> str:
        labels = (f"[{printable(button.label)}]" for button in buttons)
        return " ".join(paint(label, Style.GREEN, self._colour) for label in labels)
