"""Edges that no rule knows: naming each once, and the GM's definition or dismissal of it."""

from enum import Enum, auto
from functools import lru_cache
from typing import ClassVar

from msgspec.structs import replace

from bot.rules.basics.hint import Hint
from bot.rules.basics.names import comma_parts, plain, unknown
from bot.rules.basics.refusal import Refusal
from bot.rules.basics.sheet import ATTRIBUTES, MAX_NAME
from bot.rules.content.features import Bonus, Feature, Kind
from bot.rules.content.hooks import Hook
from bot.rules.content.packs import Pack, check_pack
from bot.rules.content.prose.defences import claims
from bot.rules.content.ruleset import Ruleset
from bot.rules.content.skills import LINKED
from bot.rules.engine.audience import PLAYERS
from bot.rules.engine.events import Event, Who
from bot.rules.engine.play import Move, Play
from bot.rules.engine.view import View
from bot.rules.gm.table_packs import MAX_PACKS, pack_called
from bot.rules.state.figure import Figure

OWN_PACK = "Defined in play"
MOST_NAMED = 3
"""In one move. The rest wait for the next roll."""
MOST_DEFINED = 200
MOST_BONUS = 10
MOST_TRAITS = 6
MOST_OWN_SKILLS = 12
_ROLLS = (
    *(Hook.TRAITS, Hook.ACTION, Hook.ATTACK, Hook.DAMAGE, Hook.MELEE_DAMAGE),
    *(Hook.SOAK, Hook.UNSHAKE, Hook.FEAR),
)
"""What a definition may add to, besides a trait."""


class EdgeFact(Enum):
    DEFINED = auto()
    DISMISSED = auto()


class EdgesUnknown(Event, frozen=True):
    who: Who
    edges: tuple[str, ...]


@lru_cache(maxsize=256)
def _without_a_row(rules: Ruleset, edges: tuple[str, ...]) -> tuple[str, ...]:
    return tuple(edge for edge in edges if rules.row_named(edge) is None)


def _bare(edge: str) -> str:
    return edge.partition("(")[0].strip() or edge


def _could_name_a_row(name: str) -> bool:
    return len(name) <= MAX_NAME and name.isprintable() and any(map(str.isalpha, name))


def unknown_edges(view: View, figure: Figure) -> list[str]:
    """The figure's Edges that the bot makes nothing of, without their brackets."""
    edges = _without_a_row(view.rules, figure.sheet.edges) if figure.sheet.edges else ()
    read = {ability.name for ability in claims(figure.sheet)} if edges else ()
    names = (_bare(edge) for edge in edges if edge not in read)
    return list(dict.fromkeys(filter(_could_name_a_row, names)))


def name_unknown_edges(play: Play, *, private: bool) -> None:
    """Name the unknown Edges of those who have rolled, once for all who share them.

    Only a move of the GM's has a private answer for the GM, so the GM's figures wait for one.
    """
    if not play.rolls or play.table.settings.simple:
        return
    room = MOST_NAMED
    for who in {roll.who.id: roll.who for roll in play.rolls}.values():
        figure = play.table.figure(who.id)
        if figure is None or not figure.sheet.edges:
            continue
        secret = private or who.player is None or not PLAYERS.knows(who)
        if secret and not play.actor.gm:
            continue
        new = [edge for edge in unknown_edges(play, figure) if edge not in figure.edges_named]
        if edges := tuple(new[:room]):
            room -= len(edges)
            play.tell(EdgesUnknown(who, edges, for_gm=secret))
            for each in play.table.figures:
                if each.run_by == figure.run_by and each.sheet.edges == figure.sheet.edges:
                    each.edges_named = tuple(dict.fromkeys((*each.edges_named, *edges)))


def is_settled(view: View, edge: str) -> bool:
    """Whether a rule has been given for the Edge, or nobody here has it any more."""
    return not _bearers(view, edge)


def require_unsettled(view: View, edge: str) -> None:
    if is_settled(view, edge):
        raise Refusal("That Edge has been settled, or nobody here has it now.")


def _bearers(view: View, edge: str) -> list[Figure]:
    return [figure for figure in view.table.figures if edge in unknown_edges(view, figure)]


def _is_secret(view: View, edge: str) -> bool:
    whos = map(view.who, _bearers(view, edge))
    return not any(who.player and PLAYERS.knows(who) for who in whos)


def _write_down(play: Play, row: Feature, skills: tuple[str, ...] = ()) -> None:
    """Add a row to the table's own pack. That comes first, so an imported one can replace it."""
    own = pack_called(play.table, OWN_PACK) or Pack(OWN_PACK)
    others = [pack for pack in play.table.packs if pack is not own]
    if len(others) >= MAX_PACKS:
        raise Refusal(f"That needs a pack, and a table has {MAX_PACKS} at most.", Hint("pack list"))
    if len(own.edge) >= MOST_DEFINED:
        raise Refusal(f"A table can define or dismiss {MOST_DEFINED} Edges. More need a pack.")
    if twin := next((each for each in own.edge if plain(each.name) == plain(row.name)), None):
        raise Refusal(f"“{twin.name}” has been settled already. Spell it that way on the sheet.")
    own = replace(own, edge=(*own.edge, row), skills=tuple(dict.fromkeys(own.skills + skills)))
    if len(own.skills) > MOST_OWN_SKILLS:
        raise Refusal(f"Definitions can name {MOST_OWN_SKILLS} skills of the table's invention.")
    check_pack(own)
    play.table.packs = (own, *others)


class DefineEdge(Move, frozen=True, tag="DefineEdge"):
    """Give an unknown Edge a bonus to some rolls, for everyone at this table."""

    gm_only: ClassVar[bool] = True

    edge: str
    traits: str
    amount: int
    ask: str = ""

    def apply(self, play: Play) -> None:
        require_unsettled(play, self.edge)
        if not 0 < abs(self.amount) <= MOST_BONUS:
            raise Refusal(f"The bonus must be from −{MOST_BONUS} to +{MOST_BONUS}, and not 0.")
        if len(self.ask) > MAX_NAME or not self.ask.isprintable():
            raise Refusal(f"The circumstance is limited to {MAX_NAME} characters of plain text.")
        rolls, secret = self._rolls(play), _is_secret(play, self.edge)
        bonuses = tuple(Bonus(on, self.amount, ask=self.ask) for on in rolls)
        skills = tuple(on for on in rolls if on not in (*ATTRIBUTES, *LINKED, *_ROLLS))
        _write_down(play, Feature(self.edge, bonuses), skills)
        what = " ".join([" and ".join(on.title() for on in rolls), self.ask]).strip()
        play.note(EdgeFact.DEFINED, number=self.amount, for_gm=secret, edge=self.edge, what=what)

    def _rolls(self, view: View) -> list[str]:
        skills = (skill for figure in view.table.figures for skill in figure.sheet.skills)
        known = {plain(name): str(name) for name in (*ATTRIBUTES, *LINKED, *skills, *_ROLLS)}
        typed = comma_parts(self.traits)
        if not 0 < len(typed) <= MOST_TRAITS:
            raise Refusal(f"Name from 1 to {MOST_TRAITS} traits, with commas between them.")
        for each in typed:
            if plain(each) in (Hook.PARRY, Hook.TOUGHNESS, Hook.PACE, Hook.ARMOR):
                raise Refusal("A sheet's own numbers already count its Edges. Dismiss this one.")
            if plain(each) not in known:
                raise unknown("trait or roll", each, map(str.title, known.values()))
        return list(dict.fromkeys(known[plain(each)] for each in typed))


class DismissEdge(Move, frozen=True, tag="DismissEdge"):
    """Leave an unknown Edge to the GM, and never name it again at this table."""

    gm_only: ClassVar[bool] = True

    edge: str

    def lapsed(self, view: View) -> bool:
        return is_settled(view, self.edge)

    def apply(self, play: Play) -> None:
        require_unsettled(play, self.edge)
        play.note(EdgeFact.DISMISSED, for_gm=_is_secret(play, self.edge), edge=self.edge)
        _write_down(play, Feature(self.edge, kind=Kind.YOURS))
