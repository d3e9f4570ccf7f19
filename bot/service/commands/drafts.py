"""Text from a form that could not be read, which is kept so that it can be mended."""

from bot.render.hints import explained
from bot.render.markup import length
from bot.rules.basics.record import Value
from bot.rules.basics.refusal import Refusal
from bot.service.context import Context
from bot.service.orders import Order
from bot.service.reply import LONGEST_ANSWER, Reply, refused


class Draft(Value, frozen=True):
    text: str
    author: int
    """Named, so that forgetting a user deletes the button that holds their text."""


def fits_a_form(text: str) -> bool:
    return bool(text.strip()) and length(text) <= LONGEST_ANSWER


def sent_back(context: Context, refusal: Refusal, text: str, reopen: Order) -> Reply:
    """The refusal, with a button that opens the form again on the same text."""
    if not fits_a_form(text):
        raise refusal
    button = context.button("Edit the text", reopen, primary=True)
    return refused(explained(refusal), button)
