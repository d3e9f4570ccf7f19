"""The names of traits: which one was meant, and which one resists it."""

from collections.abc import Iterable, Sequence

from bot.rules.basics.hint import Hint
from bot.rules.basics.names import or_list, plain, unknown
from bot.rules.basics.refusal import Refusal, quoted
from bot.rules.basics.sheet import ATTRIBUTES
from bot.rules.content.skills import LINKED, STANDARD
from bot.rules.engine.figure_lookup import visible
from bot.rules.engine.view import View
from bot.rules.state.figure import Figure

MENTAL = ("smarts", "spirit")

_RESISTED_BY = {
    "taunt": "smarts",
    "intimidation": "spirit",
    "persuasion": "spirit",
    "stealth": "notice",
    "thievery": "notice",
    "notice": "stealth",
}
_ANY_OTHER_SKILL = "unskilled"
_EXAMPLE = Hint("trait", trait="Notice")


def linked_attribute(skill: str) -> str:
    """The attribute that a skill is linked to: Smarts, for one of the table's own invention."""
    return skill if skill in ATTRIBUTES else LINKED.get(skill, "smarts")


def is_physical(trait: str) -> bool:
    return linked_attribute(trait) not in MENTAL


def usual_resistance(trait: str) -> str:
    return _RESISTED_BY.get(trait, trait)


def _skills(figures: Iterable[Figure]) -> list[str]:
    return sorted({skill for figure in figures for skill in figure.sheet.skills})


def trait_names(view: View) -> list[str]:
    """The traits to suggest: attributes, the skills of the caller's figures, then the edition's."""
    own = _skills(filter(view.actor.commands, visible(view)))
    names = dict.fromkeys((*ATTRIBUTES, *own, *STANDARD[view.book.edition], _ANY_OTHER_SKILL))
    return [name.title() for name in names]


def _short_name(trait: str) -> str:
    """A trait's short name: “str” for Strength, and “battle” for Knowledge (Battle)."""
    return trait[:3] if trait in ATTRIBUTES else trait.partition("(")[2].rstrip(")")


def trait_named(view: View, typed: str, figures: Sequence[Figure], example: Hint = _EXAMPLE) -> str:
    """The trait that was meant for these figures. What their sheets list is tried first."""
    key = plain(typed)
    # Another's sheet answers only to a whole name, so that guessing at letters reads nothing out.
    own = [*ATTRIBUTES, *_skills(filter(view.actor.commands, figures))]
    standard = [*LINKED, _ANY_OTHER_SKILL]
    guesses = (
        [name for name in (*ATTRIBUTES, *_skills(figures)) if plain(name) == key],
        [name for name in own if plain(_short_name(name)) == key],
        [name for name in own if plain(name).startswith(key)],
        [name for name in standard if plain(name) == key],
        [name for name in standard if plain(name).startswith(key)],
    )
    found = next(filter(None, guesses), []) if key else []
    if not found:
        raise unknown("trait", typed, (name.title() for name in (*own, *standard)), example)
    if len(found) > 1:
        choices = or_list(name.title() for name in found[:6])
        raise Refusal(f"{quoted(typed)} could be {choices}. Type more of it.", example)
    return found[0]
