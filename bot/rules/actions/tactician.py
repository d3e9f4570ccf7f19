"""A Tactician hands a spare Action Card to allied Extras."""

from enum import Enum, auto

from bot.rules.actions.action_args import ActionArgs
from bot.rules.basics.cards import Card, cards_called, speed
from bot.rules.basics.refusal import Refusal
from bot.rules.engine.figure_lookup import several
from bot.rules.engine.leadership import command_range, in_command_range
from bot.rules.engine.objections import Objection, raise_unless_overruled
from bot.rules.engine.play import Play
from bot.rules.state.figure import Figure
from bot.rules.turns import deck, rounds


class TacticsFact(Enum):
    GIVES_CARD = auto()


def give(play: Play, figure: Figure, args: ActionArgs) -> None:
    fight = play.fight
    spare = fight.spare.get(figure.id)
    if not spare or not figure.standing:
        raise Refusal(f"{figure.name} has no spare card to give this round.")
    if fight.acted:
        raise Refusal("A Tactician gives out cards after the deal, and before anyone acts.")
    troops = _troops(play, figure, args)
    if not any(in_command_range(play, figure, each) for each in troops if play.actor.sees(each)):
        cause = f"Tactician: {troops[0].name} is beyond {figure.name}'s command range"
        raise_unless_overruled(play, Objection(f'{cause} of {command_range(play, figure)}".'))
    hand = play.table.hand(troops[0])
    if hand is None or hand.card is None:
        raise Refusal(f"{troops[0].name} has no card to swap this round.")

    old, hand.card = hand.card, _chosen(figure, spare, args)
    spare.remove(hand.card)
    if not spare:
        del fight.spare[figure.id]
    play.note(TacticsFact.GIVES_CARD, figure, troops[0])
    play.tell(deck.Drew(tuple(map(play.who, troops)), hand.card, (old,), ("Tactician",)))
    if hand.joker:
        deck.jokers_wild(play, troops[0])
    rounds.reorder(play)


def _troops(play: Play, figure: Figure, args: ActionArgs) -> list[Figure]:
    """Everyone on the card of those who were named."""
    first, *others = several(play, args.named_target())
    if any(other.card_group != first.card_group for other in others):
        raise Refusal("One spare card goes to the Extras of one card. Name just those.")
    card_group = play.table.card_group(first.card_group)
    if first.wild or first.side != figure.side:
        raise Refusal(f"A Tactician's cards are for allied Extras, and {first.name} is not one.")
    if any(member.wild for member in card_group):
        raise Refusal(f"{first.name} acts on a Wild Card's card, which a Tactician cannot swap.")
    return [first, *(member for member in card_group if member.standing and member is not first)]


def _chosen(figure: Figure, spare: list[Card], args: ActionArgs) -> Card:
    wanted = [card for card in spare if not args.card or card in cards_called(args.card)]
    if not wanted:
        raise Refusal(f"{figure.name} can give only {' or '.join(spare)}.")
    return max(wanted, key=speed)
