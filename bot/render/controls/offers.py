"""The words on the buttons that the rules offer."""

from bot.rules.engine.choice import Choice
from bot.rules.engine.events import Who
from bot.rules.engine.play import Offer

_LABELS = {
    Choice.DEAL: "Deal",
    Choice.NEXT: "Next",
    Choice.END_TURN: "End turn",
    Choice.HOLD: "Hold",
    Choice.ACT_NOW: "Act now",
    Choice.INTERRUPT: "Interrupt",
    Choice.UNSHAKE: "Unshake",
    Choice.SHRUG_OFF: "Benny to act",
    Choice.SOAK: "Soak",
    Choice.SOAK_AGAIN: "Soak again",
    Choice.TAKE_WOUNDS: "Take it",
    Choice.BOARD: "{}",
    Choice.CONTROL: "Roll for control",
    Choice.REROLL: "Benny",
    Choice.ACCEPT: "Accept",
    Choice.KEEP_CONVICTION: "Keep Conviction",
    Choice.MAINTAIN: "Maintain {}",
    Choice.SHAKE_OFF: "Shake off {}",
    Choice.USE_POWER: "{}",
    Choice.RESIST: "Resist {}",
    Choice.COUNTER: "Counter {}",
    Choice.POINTS_TO_SOAK: "Add {} PP",
    Choice.ANSWER_POLL: "Roll {}",
    Choice.CLOSE_POLL: "GM: roll for the rest",
    Choice.REGROUP: "Regroup",
    Choice.SURRENDER: "Surrender",
    Choice.ACCEPT_SURRENDER: "Accept surrender",
    Choice.REFUSE_SURRENDER: "Refuse surrender",
    Choice.END_FIGHT: "End fight",
    Choice.FEAR_CHECK: "Fear check",
    Choice.FREE_ATTACK: "{}",
    Choice.LET_PASS: "Let it pass",
    Choice.LAND_BLAST: "{}",
    Choice.COUNT: "{}",
    Choice.END_HAZARD: "End the hazard (GM)",
    Choice.TEND: "{}",
    Choice.ON_THE_MAP: "{}",
    Choice.IN_A_SCENE: "{}",
    Choice.PICK_A_TRAIT: "{}",
    Choice.ROLL_FOR_THE_REST: "GM: roll for the rest",
    Choice.USE_BOON: "{}",
    Choice.DECLARE_LATE: "Make it a multi-action",
}
LIKELIEST = (Choice.DEAL, Choice.END_TURN, Choice.NEXT, Choice.SOAK)
ALWAYS_NAMED = (Choice.ACT_NOW, Choice.INTERRUPT, Choice.FEAR_CHECK, Choice.SURRENDER)
"""These stand under another figure's turn, so they say whose they are."""


def label_of(offer: Offer) -> str:
    return _LABELS[offer.kind].format(offer.subject)


def owned(label: str, who: Who) -> str:
    """The label with whose button it is: a player's figure, or the GM."""
    return f"{label} ({who.name if who.player else 'GM'})"


def owned_label(offer: Offer, *, among_its_like: bool) -> str:
    """The label, then whose button it is: a player's by the figure's name, or else the GM's."""
    label, who = label_of(offer), offer.who
    if who is None:
        return label
    if among_its_like or offer.kind in ALWAYS_NAMED:
        return f"{label}: {who.name}" + " (GM)" * (who.player is None)
    return owned(label, who)
