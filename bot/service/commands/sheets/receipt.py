"""Telling someone where their sheets went, and what to do next."""

from collections.abc import Sequence

from msgspec.structs import replace

from bot.render.hints import hint, span
from bot.render.markup import escape, mention
from bot.rules.basics.hint import Hint
from bot.rules.basics.sheet import Sheet
from bot.rules.figures.change_sheet import figure_of
from bot.service.context import Context
from bot.store.sheets import Filed


def as_played(filed: Filed) -> Sheet:
    return replace(filed.sheet, wild_card=filed.wild)


def where_and_next(context: Context, kept: Sequence[Filed], in_use: Filed | None) -> list[str]:
    lines = []
    if characters := [each for each in kept if each.character]:
        lines.append(_characters(context, characters, in_use))
    if entries := [each for each in kept if not each.character]:
        lines.append(_entries(context, entries))
    return lines


def second_thoughts(context: Context, kept: Sequence[Filed]) -> list[str]:
    """A tip on refiling, for those whose sheets the defaults are likeliest to have misplaced."""
    first = kept[0]
    if first.owner != context.caller.user:
        return []
    if context.actor.gm and first.character:
        return ["-# If it is a player's hero, bring it again with the `player` option."]
    if not context.actor.gm and first.character and context.row.gm is None:
        return ["-# If it is for a game that you will run, move it to your bestiary."]
    return []


def _entries(context: Context, entries: Sequence[Filed]) -> str:
    name, one = entries[0].sheet.name, len(entries) == 1
    what = f"{escape(name)} is" if one else f"{len(entries)} sheets are"
    step = f"{hint('fight add', name=name)} puts {'it' if one else 'one'} in play."
    if not context.actor.gm:
        step = f"`/fight start` makes you GM of a table that has none. Then {step}"
    return f"{what} in your private **bestiary**. {step}"


def _characters(context: Context, characters: Sequence[Filed], in_use: Filed | None) -> str:
    first = characters[0]
    name, own = escape(first.sheet.name), first.owner == context.caller.user
    whose = "your" if own else f"{mention(first.owner)}'s"
    using = in_use is not None and in_use.id == first.id
    where = f"{name} is {whose} **character**{', and the one in use' * using}."
    if len(characters) > 1:
        where = f"{len(characters)} sheets are {whose} **characters**."
        where += f" {name} is the one in use." * using

    figure = figure_of(context.table, first.id)
    if figure and not figure.benched:
        return where
    command = Hint("fight join") if own else Hint("fight add")
    if not (own and using):
        command = command.plus(name=first.sheet.name)
    return f"{where} {span(command)} brings {name} to a table."
