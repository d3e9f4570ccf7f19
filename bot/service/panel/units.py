"""The private panel on which a unit is given its orders."""

from msgspec.structs import replace

from bot.render.controls import unit_panel as words
from bot.rules.attack.situation import BANDS, COVERS
from bot.rules.basics.refusal import Refusal
from bot.rules.engine.view import View
from bot.rules.options.unit_orders import (
    FIRE,
    MELEE,
    foes_of,
    last_given,
    likeliest_foe,
    orders_for,
    units_up,
)
from bot.rules.queueing import QueueTurn, UnitOrder, at_next_turn
from bot.rules.showdown.fighting import gun_of
from bot.rules.showdown.troops import commanded, typical
from bot.service.context import Context
from bot.service.numbers.asking import make_and_fold
from bot.service.orders import Request, encode
from bot.service.panel.paging import page_of, turned_to
from bot.service.panel.queue_buttons import queue_and_fold
from bot.service.reply import Menu, MenuChoice, Message, Reply
from bot.store.buttons import Life

_FOE, _BAND, _COVER = "foe", "band", "cover"
_IN_THE_OPEN = "No cover"


class _OnUnitsTurn(Request, frozen=True):
    unit: str
    stamp: int | None
    """None if the order is to be queued for the next turn."""

    def lapsed(self, view: View) -> bool:
        if self.stamp is None:
            return view.table.fight is None
        return view.turn_over(self.stamp) or all(each.name != self.unit for each in units_up(view))

    def require_open(self, view: View) -> None:
        view.require_turn(self.stamp)
        if self.lapsed(view):
            raise Refusal(f"{self.unit} can be given no more orders this turn.")


class CommandUnit(_OnUnitsTurn, frozen=True, tag="CommandUnit"):
    """Open the panel, or answer one of its menus."""

    private = True
    foe: str | None = None
    band: str | None = None
    cover: str | None = None
    """Until they are picked, both are as the table last gave them for that foe."""
    menu: str | None = None
    picked: tuple[str, ...] = ()

    async def run(self, context: Context) -> Reply:
        self.require_open(context.look())
        if self.menu is None:
            return Reply((self.drawn(context),))
        now, page = replace(self, picked=()), turned_to(self.picked)
        for value in self.picked[:1] if page is None else ():
            if self.menu == _FOE:
                now = now if value == now.foe else replace(now, foe=value, band=None, cover=None)
            elif value in BANDS:
                now = replace(now, band=value)
            elif value in (_IN_THE_OPEN, *COVERS):
                now = replace(now, cover=value)
        return Reply(redraw=now.drawn(context, page))

    def drawn(self, context: Context, page: int | None = None) -> Message:
        view = context.look()
        troop = typical(view.table, commanded(view, self.unit)).id
        if self.stamp is None:
            view = at_next_turn(view, (troop,))
        unit = commanded(view, self.unit)
        foes = foes_of(view, unit)
        if not foes:
            raise Refusal("There is no foe in sight to fight.")
        picked = next((each for each in foes if each.id == self.foe), None)
        foe = picked or likeliest_foe(view, unit, foes)
        gun, measured = gun_of(view, unit), foe.inches is not None
        last_band, last_cover = last_given(view, unit, foe.figures)
        far, behind = self.band or last_band or BANDS[0], self.cover or last_cover or _IN_THE_OPEN
        band = None if far == BANDS[0] or measured else far
        cover = None if behind == _IN_THE_OPEN or measured else behind
        orders = orders_for(view, unit, foe, band, cover)

        buttons = []
        for place, (label, move) in enumerate(orders.moves.items()):
            aimed = hasattr(move, "target") or getattr(move, "then", None)
            summary = words.given(unit, label, foe if aimed else None)
            if self.stamp is None:
                if not isinstance(move, UnitOrder):
                    continue
                given = getattr(move, "situation", None)
                move = QueueTurn(troop, move, " · ".join(filter(None, (summary, given))))
            order = GiveOrder(self.unit, self.stamp, encode(move), words.folded(summary))
            primary = not place and label in (FIRE, MELEE)
            buttons.append(context.button(label, order, Life.ONCE, primary=primary))

        def menu(id: str, prompt: str, choices: list[MenuChoice]) -> Menu:
            return context.menu(replace(self, foe=foe.id, menu=id), prompt, choices)

        def among(about: dict[str, str], chosen: str) -> list[MenuChoice]:
            return [MenuChoice(name, name, text, name == chosen) for name, text in about.items()]

        shown = page_of(len(foes), page, foes.index(foe))
        targets = [
            MenuChoice(each.name, each.id, words.about_force(view, each), each is foe)
            for each in foes[shown.shown]
        ]
        menus = [menu(_FOE, "Target", [*targets, *shown.turners])]
        if gun and FIRE in orders.moves and not measured:
            menus.append(menu(_BAND, "Range", among(words.about_bands(view, gun), far)))
        if MELEE in orders.moves and not measured:
            covers = {_IN_THE_OPEN: "", **words.about_covers(view)}
            menus.append(menu(_COVER, "Cover", among(covers, behind)))
        text = words.heading(view, unit, foe, orders.why_not, ahead=self.stamp is None)
        return Message(text, True, tuple(buttons), menus=tuple(menus))


class GiveOrder(_OnUnitsTurn, frozen=True, tag="GiveOrder"):
    """Make the move behind one of the panel's buttons, and fold the panel away."""

    move: str
    summary: str

    async def run(self, context: Context) -> Reply:
        self.require_open(context.look())
        move = context.orders.require_move(self.move)
        if self.stamp is None:
            return await queue_and_fold(context, move)
        return await make_and_fold(context, move, self.summary)
