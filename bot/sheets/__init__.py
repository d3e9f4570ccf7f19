"""Readers of stat blocks and character exports. Bad input raises `Refusal`."""

from bot.sheets.exports.own_format import export
from bot.sheets.limits import MAX_BYTES, MAX_SHEETS, check
from bot.sheets.options import read_list, read_traits, read_weapons
from bot.sheets.reading import Reading
from bot.sheets.sources import check_size, read_file, read_text
from bot.sheets.writing import stat_block, summary

__all__ = [
    "MAX_BYTES",
    "MAX_SHEETS",
    "Reading",
    "check",
    "check_size",
    "export",
    "read_file",
    "read_list",
    "read_text",
    "read_traits",
    "read_weapons",
    "stat_block",
    "summary",
]
