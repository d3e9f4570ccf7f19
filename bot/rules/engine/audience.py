"""Who may know what. Replies, the tracker, names, menus, odds and the log all ask here."""

from bot.rules.engine.events import Event, Who
from bot.rules.state.figure import Figure
from bot.rules.state.table import Table


def who_is(table: Table, figure: Figure) -> Who:
    """The figure as events name it, with what the GM is keeping back about it just now."""
    veiled = table.settings.hide_numbers and not (figure.in_party or figure.numbers_shown)
    return Who(figure.id, figure.name, figure.run_by, figure.hidden, veiled)


class Viewer:
    """Someone who looks at a table: its GM, or anyone else.

    `gm` is looked at last, and only for a secret, so that a telling can note whether it had any.
    """

    __slots__ = ()
    gm: bool

    def sees(self, who: Who | Figure) -> bool:
        """Whether they may know that the figure is there at all."""
        return not who.hidden or self.gm

    def knows(self, who: Who) -> bool:
        """Whether they may know its Parry, Toughness, Bennies and trait dice."""
        return not (who.veiled or who.hidden) or self.gm

    def hears(self, event: Event) -> bool:
        """Whether they may be told of the event, leaving out any figures that they do not see."""
        if event.for_gm:
            return self.gm
        return all(any(map(self.sees, group)) for group in event.subjects) or self.gm


class _Players(Viewer):
    gm = False


PLAYERS: Viewer = _Players()
