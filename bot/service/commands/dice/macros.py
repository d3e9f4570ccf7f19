"""Saved rolls: naming, listing, deleting and completing them."""

import re
from collections.abc import Mapping

from bot.render.hints import explained, hint, span
from bot.render.markup import code, shorten
from bot.render.views.rolls import show_error
from bot.rules.basics.hint import Hint
from bot.rules.basics.names import unknown
from bot.rules.basics.refusal import Refusal
from bot.service.context import Context
from bot.service.orders import Request
from bot.service.reply import LONGEST_SUGGESTION, MOST_SUGGESTIONS, Reply, refused, whisper
from bot.service.telling.messages import messages
from bot.store import macros
from grammar import NotationError, check_name, parse

MOST_MACROS = 100
LONGEST_MACRO = 500
_EXAMPLE = Hint("macro save", name="sword", dice="s8+1")
_LAST_WORD = re.compile(r"(|.*?(?:[-+*/ ,;:(\[{]|\dx))([^\W\d]\w*|)", re.IGNORECASE)


class SaveMacro(Request, frozen=True, tag="SaveMacro"):
    private = anywhere = True
    name: str
    dice: str

    async def run(self, context: Context) -> Reply:
        name = check_name(self.name)
        saved = await macros.of(context.tx, context.caller.user)
        if name not in saved and len(saved) >= MOST_MACROS:
            cause = f"You have {MOST_MACROS} saved rolls, which is the limit."
            raise Refusal(cause, Hint("macro delete", name=next(iter(saved))))
        if len(self.dice) > LONGEST_MACRO:
            raise Refusal(f"A saved roll is limited to {LONGEST_MACRO} characters.", _EXAMPLE)

        # The others have no cycle among them, so any new one passes through this roll.
        text = parse(self.dice, {**saved, name: self.dice}).text.strip()
        macros.save(context.tx, context.caller.user, name, text)
        was = f" It was {code(saved[name])}." if name in saved else ""
        return whisper(
            f"Saved {code(name)} as {code(text)}.{was} Roll it with {hint('roll', dice=name)}."
            + _also_changes(name, saved)
        )


class ListMacros(Request, frozen=True, tag="ListMacros"):
    private = anywhere = True

    async def run(self, context: Context) -> Reply:
        saved = await macros.of(context.tx, context.caller.user)
        if not saved:
            return whisper(f"You have no saved rolls. Try {span(_EXAMPLE)}")
        heading = f"**Your saved rolls** ({len(saved)} of {MOST_MACROS})"
        lines = [f"{code(name)}: {code(text)}" for name, text in saved.items()]
        return Reply(messages([heading, *lines], private=True))


class DeleteMacro(Request, frozen=True, tag="DeleteMacro"):
    private = anywhere = True
    name: str

    async def run(self, context: Context) -> Reply:
        name = check_name(self.name)
        saved = await macros.of(context.tx, context.caller.user)
        if name not in saved:
            raise unknown("saved roll", name, saved, Hint("macro list"))
        macros.delete(context.tx, context.caller.user, name)
        deleted = f"Deleted {code(name)}, which was {code(saved[name])}."
        return whisper(deleted + _also_changes(name, saved))


def unknown_roll(
    context: Context, error: NotationError, typed: str, saved: Mapping[str, str]
) -> Reply:
    """Refuse a lone word that is no dice, as the saved roll that it may have been meant for."""
    word = typed.strip()
    if error.cause != "no-roll" or not word.isidentifier() or word.lower() in saved:
        raise error
    lines = [show_error(error), explained(unknown("saved roll", word, saved, Hint("macro list")))]
    buttons = [context.button("My saved rolls", ListMacros())] if saved else []
    return refused("\n".join(lines), *buttons)


def _also_changes(name: str, saved: Mapping[str, str]) -> str:
    """A warning that lists the other saved rolls in which this name appears, if any do.

    There the word may turn from text to dice or back.
    """
    word = re.compile(rf"(?:\b|\dx){name}\b", re.IGNORECASE)
    others = [other for other, text in saved.items() if other != name and word.search(text)]
    return f"\nIt is named in {code(shorten(', '.join(others), 200))} too." if others else ""


async def macro_names(context: Context, typed: str) -> list[str]:
    """What has been typed, with its last word completed to each saved roll that begins so."""
    found = _LAST_WORD.fullmatch(typed) if len(typed) <= LONGEST_SUGGESTION else None
    if found is None:
        return []
    before, begun = found.groups()
    saved = await macros.of(context.tx, context.caller.user)
    completions = [before + name for name in saved if name.startswith(begun.lower())]
    # Enter takes the first completion, which must not change a roll that is already whole.
    if completions and _is_roll(typed, saved):
        completions.insert(0, typed)
    return list(dict.fromkeys(completions))[:MOST_SUGGESTIONS]


def _is_roll(text: str, saved: Mapping[str, str]) -> bool:
    try:
        parse(text, saved)
    except NotationError:
        return False
    return True
