"""Finding the dice in a post, among words that were written for people.

The dice language refuses a word that it cannot read, and would take `S4E6` or a square of the map
for dice, so prose is sifted more strictly before it gets there.
"""

import re
from collections.abc import Iterator

_NOT_THE_AUTHORS = re.compile(r"^>>> [\s\S]*|^> .*|~~.+?~~|\b\w+://\S+|<[@#a:t/][^<>\s]*>", re.M)
"""Quotations, what is struck out, links, mentions and emoji."""
_DIE = r"""(?:
    [1-9]\d{0,2}(?:[dD]\d{1,3}|dF)
    | [1-9]?(?:sw|[se])(?:4|6|8|10|12)(?!\d)
    | d(?:(?:4|6|8|10|12|20|66|100)(?!\d)|%)
)"""
_SUFFIXES = r"(?:!{1,2}(?=[-+−\w])|(?:k[hl]?|d[hl]|tn?|[wr])\d{1,3}|adv|dis)*"
_TERM = rf"{_DIE}{_SUFFIXES}!?"
_SIGN = r"(?:[-+−]|[ ]\+[ ]?|[ ][-−](?=\d)|[ ][-−][ ](?=\d+[ ]*(?:$|[.,;)])))"
"""A dash between spaces is a minus only before a number that ends the phrase."""
_ROLL = re.compile(
    rf"""(?<![\w'’/.:#@\\-])(?:[1-9]\d?x)?{_TERM}
    (?:{_SIGN}(?:{_TERM}|\d{{1,3}}(?![\w%])(?![.,:/]\d)|\d{{1,3}}(?=t)))*
    (?:[ ]?(?:tn?|vs\.?)[ ]?\d{{1,3}})?
    (?![\w'’/]|!?[-+−.*]\w)""",
    re.VERBOSE | re.MULTILINE,
)
_MARKED = re.compile(r"\[\[(?P<brackets>.{1,200}?)\]\]|^[/!](?:r|roll) (?P<command>.+)", re.M)
_EMPHASIS = re.compile(r"\*{2,}|\|\||`+|(?<!\w)[*_]+|[*_]+(?!\w)")


def written_dice(post: str) -> list[str]:
    """Return each roll in a post. If it marks some as `[[s8]]` or `/roll s8`, only those count."""
    own = _NOT_THE_AUTHORS.sub(" ", post)
    marked = [found["brackets"] or found["command"] for found in _MARKED.finditer(own)]
    rolls = [text.strip().removeprefix("dice:") for text in marked if re.search(r"\d|d[F%]", text)]
    return rolls or list(_in_prose(_EMPHASIS.sub(" ", own)))


def _in_prose(text: str) -> Iterator[str]:
    for found in _ROLL.finditer(text):
        roll = found[0].replace("vs.", "vs")
        # In “I roll s8!” the mark ends a sentence: a trait roll aces without one.
        yield roll.removesuffix("!") if re.match(r"[\dx]*[se]", roll) else roll
