"""The moves that the rules offer, as buttons."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from bot.render.controls.offers import LIKELIEST, label_of, owned_label
from bot.render.markup import escape
from bot.rules.engine.choice import Choice
from bot.rules.engine.play import Offer, Redirected
from bot.service.context import Context
from bot.service.reply import Button, Reply
from bot.service.telling.messages import MOST_BUTTONS, messages
from bot.service.telling.turn_buttons import panel_buttons, post_buttons
from bot.store.buttons import Life

_PASS_THE_TURN = (Choice.HOLD, Choice.END_TURN)
_PICK_PART = "PickPart"
"""Named by its tag, since that menu makes moves, and every move's reply is made with these."""
_KEPT_FREE = 2
"""For the tracker's own buttons."""


def offer_buttons(context: Context, offers: Sequence[Offer]) -> list[Button]:
    """Make a button of each offer. Those that play the turn go before those that pass it on."""
    if not offers:
        return []
    offers = offers[:MOST_BUTTONS]
    labels = Counter(map(label_of, offers))
    buttons = [offer_button(context, offer, labels[label_of(offer)] > 1) for offer in offers]
    passing = [place for place, offer in enumerate(offers) if offer.kind in _PASS_THE_TURN]
    if passing:
        room = max(MOST_BUTTONS - len(buttons) - _KEPT_FREE, 0)
        panel = panel_buttons(context, context.table)[:room]
        if any(button.primary for button in panel):
            # A turn's first step is to act, so Attack alone stands out.
            for place in passing:
                buttons[place] = replace(buttons[place], primary=False)
        buttons[passing[0] : passing[0]] = panel
        buttons += post_buttons(context)[: max(MOST_BUTTONS - len(buttons) - _KEPT_FREE, 0)]
    return buttons


def offer_button(context: Context, offer: Offer, among_its_like: bool = False) -> Button:
    picks = offer.kind is Choice.PICK_A_TRAIT
    return context.button(
        owned_label(offer, among_its_like=among_its_like),
        context.orders.tagged(_PICK_PART, roll=offer.move) if picks else offer.move,
        Life.ONCE if offer.once else Life.STEP if offer.lasting else Life.FLEETING,
        primary=offer.kind in LIKELIEST,
        for_gm=offer.for_gm,
        owner=offer.who.player if offer.who else None,
    )


def redirect(context: Context, refusal: Redirected) -> Reply:
    """Return a refusal with the buttons that are offered in its place."""
    buttons = [offer_button(context, each, len(refusal.instead) > 1) for each in refusal.instead]
    return Reply(messages([escape(refusal.cause)], private=True, buttons=buttons), refused=True)
