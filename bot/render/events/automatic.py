"""Words for the turns that the bot plays."""

from bot.render.words import Words
from bot.rules.automatic import AutomaticFact

_GO_ON = "`/fight play` goes on."

WORDS = Words(
    {
        AutomaticFact.PLAYED: "-# The bot plays {group}.",
        AutomaticFact.IDLE: "-# The bot finds nothing for {group} to do.",
        AutomaticFact.NEW_ROUND: f"-# Automatic play stops between rounds. {_GO_ON}",
        AutomaticFact.HELD: f"-# Automatic play stops, since {{group}} may act from Hold. {_GO_ON}",
        AutomaticFact.CARD_FOR_SALE: (
            f"-# Automatic play stops, since {{group}} may buy a new card: `/benny card`. {_GO_ON}"
        ),
        AutomaticFact.LONG: f"-# Automatic play has done all that one reply holds. {_GO_ON}",
        AutomaticFact.LACKS_A_NUMBER: "-# The bot lacks a number, which `/fight play` asks for.",
    }
)
