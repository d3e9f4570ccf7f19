"""Which commands' options may be shown to the table.

Anyone who sees a command's first response, even a placeholder, can look up the options behind it.
"""

from discord import Interaction

from bot.service.orders import Order, needs_table


def options_are_secret(interaction: Interaction, order: Order) -> bool:
    """Whether even an answer that is all public must follow a private first response.

    A GM's own command may carry a foe's numbers, and an encounter's name may give away the plot.
    Whether any other names a hidden figure is for its reply to say.
    """
    given = {name for name, _ in interaction.namespace}
    return bool(given) and (order.private or order.gm_only or "encounter" in given)


def placeholder_is_private(interaction: Interaction, order: Order) -> bool:
    """Whether the placeholder for a slow answer must be private.

    Until the answer is known, any option of a command for a table may name a hidden figure.
    """
    return order.private or (needs_table(order) and any(interaction.namespace))
