"""The dice language: text in, a checked script out.

`scanner` and `tokens` part rolls from plain words, `parser` reads each roll by `dice.lark`, and
`script` and `terms` check it and rewrite its shorthand into `core`.
"""

from grammar.core import Script
from grammar.errors import NotationError
from grammar.macros import check_name
from grammar.script import parse

__all__ = ["NotationError", "Script", "check_name", "parse"]
