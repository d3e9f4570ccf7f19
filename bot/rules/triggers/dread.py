"""A creature's Fear, offered to the GM as it comes into sight."""

from bot.rules.actions.party_roll import AskParty
from bot.rules.basics.hint import Hint
from bot.rules.basics.names import plain, stem
from bot.rules.basics.refusal import out_of_date
from bot.rules.engine.choice import Choice
from bot.rules.engine.play import Move, Play, offer_of
from bot.rules.engine.view import View
from bot.rules.hazards.menaces import fear_of
from bot.rules.state.figure import PARTY
from bot.rules.state.poll import Fear
from bot.rules.state.table import Table


class FaceFear(Move, frozen=True, tag="FaceFear"):
    """Ask the party for the Fear check that one kind of creature causes."""

    gm_only = True
    creature: int
    kind: str
    mod: int
    round: int

    def lapsed(self, view: View) -> bool:
        fight, creature = view.table.fight, view.table.figure(self.creature)
        if fight is None or creature is None or creature.hidden:
            return True
        return fight.fears.get(self.kind, True) or fight.round > self.round + 1

    def apply(self, play: Play) -> None:
        if self.lapsed(play):
            raise out_of_date(
                "That Fear check has been made or passed over", Hint("gm ask", trait="Fear")
            )
        play.fight.fears = play.fight.fears | {self.kind: True}
        AskParty(mod=self.mod, fear=Fear.TERROR).apply(play)


def offer_fear(play: Play, before: Table) -> None:
    """Offer one check for each kind of frightening creature that is new to this fight."""
    fight = play.fight
    earlier = before.figures if before.fight else ()
    seen = {each.id for each in earlier if not (each.hidden or each.benched)}
    for figure in play.table.figures:
        if figure.id in seen or figure.hidden or figure.benched or figure.down:
            continue
        if figure.side == PARTY or figure.player:
            continue
        kind = plain(stem(figure.name)[0])
        if kind not in fight.fears and (mod := fear_of(play, figure)) is not None:
            fight.fears = fight.fears | {kind: False}
            check = FaceFear(figure.id, kind, mod, fight.round)
            play.offers.append(offer_of(play, Choice.FEAR_CHECK, check, figure, lasting=True))
