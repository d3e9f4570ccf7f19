"""What a table remembers of a roll that the GM has asked of the party."""

from bot.rules.value import Record


class Poll(Record):
    trait: str
