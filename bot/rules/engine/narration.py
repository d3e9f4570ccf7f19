"""A few words from a player on what an action looks like."""

from bot.rules.basics.refusal import Refusal
from bot.rules.engine.events import Event, Who
from bot.rules.engine.play import Play
from bot.rules.state.figure import Figure

MAX_NOTE = 800


class Narrated(Event, frozen=True):
    who: Who
    text: str


def checked_note(note: str | None) -> str:
    if len(note or "") > MAX_NOTE:
        raise Refusal(f"A note is limited to {MAX_NOTE} characters.")
    return note or ""


def narrate(play: Play, figure: Figure, note: str | None) -> None:
    if text := checked_note(note):
        play.tell(Narrated(play.who(figure), text))
