"""Taking hold of a foe, crushing it, letting it go, and getting free."""

from enum import Enum, auto

from msgspec.structs import replace

from bot.rules.actions.deed import Choices, Deed, usable
from bot.rules.actions.harm import harm
from bot.rules.actions.opposed import best
from bot.rules.actions.rollers import typed_mod
from bot.rules.checks import check, contest, plan_trait
from bot.rules.dice import Mod
from bot.rules.effects import HOLDS, condition, drop, end, gain, held_by, put, shake
from bot.rules.figure import Effect, Figure
from bot.rules.hooks import Hook
from bot.rules.names import only
from bot.rules.play import Play
from bot.rules.refusal import Refusal
from bot.rules.settings import Edition
from bot.rules.sheet import Damage

GRAPPLES = ("Grappled", "Entangled", "Bound")
_STRUGGLES: dict[Edition, Choices] = {
    Edition.EXPLORER: {"strength": 0, "agility": 0},
    Edition.SWADE: {"athletics": 0, "strength": -2},
}
_WORST_FIRST = ("Bound", "Whirlwind", "Grappled", "Entangled")
_BURDENS = {"Grappling": "Bound", "Whirling": "Whirlwind"}
"""The condition of one who keeps a foe in each of these holds."""


class GrappleFact(Enum):
    STILL_HELD = auto()
    BREAKS_FREE = auto()
    LOOSENS = auto()
    RELEASES = auto()
    EXPOSED = auto()
    CRUSHES = auto()


def _wrestle(play: Play, figure: Figure, foe: Figure, deed: Deed, skill: str) -> int:
    plan = deed.plan(play, figure, {skill: 0}, Hook.ATTACK, foe=foe)
    return contest(play, figure, plan, foe, plan_trait(play, foe, skill), "Grapple")


def seize(play: Play, figure: Figure, deed: Deed) -> None:
    """Explorer's grapple."""
    foe = deed.standing_other(play, figure)
    result = _wrestle(play, figure, foe, deed, "fighting")
    if result > 0:
        gain(play, foe, condition("Grappled", figure))
    if result > 1:
        shake(play, foe)


def entangle(play: Play, figure: Figure, deed: Deed) -> None:
    """Adventure Edition's grapple."""
    foe = deed.standing_other(play, figure)
    if foe.effect("Bound"):
        raise Refusal(f"{foe.name} is already Bound.")
    result = _wrestle(play, figure, foe, deed, "athletics")
    if result > 1 or (result > 0 and foe.effect("Entangled")):
        foe.effects = tuple(e for e in foe.effects if (e.name, e.other) != ("Entangled", figure.id))
        gain(play, foe, condition("Bound", figure))
        play.note(GrappleFact.EXPOSED, figure, foe)
    elif result > 0:
        gain(play, foe, condition("Entangled", figure))


def _struggle(
    play: Play, figure: Figure, foe: Figure, deed: Deed, choices: Choices, *hooks: Hook
) -> int:
    """An opposed roll in which the foe answers with its best of the same choices."""
    plan = deed.plan(play, figure, choices, *hooks, foe=foe)
    resist = best(
        plan_trait(play, foe, trait, mods=[Mod(trait.title(), choices[trait])])
        for trait in usable(play, foe, choices)
    )
    return contest(play, figure, plan, foe, resist, deed.what.value.title())


def hold_on(figure: Figure) -> Effect | None:
    """The hold that the figure must get out of first."""
    return next(filter(None, map(figure.effect, _WORST_FIRST)), None)


def escape(play: Play, figure: Figure, deed: Deed) -> None:
    hold = hold_on(figure)
    assert hold
    choices = {"strength": 0} if hold.name == "Whirlwind" else _STRUGGLES[play.book.edition]
    if holder := play.table.figure(hold.other):
        result = _struggle(play, figure, holder, deed, choices, Hook.ESCAPE)
    else:
        plan = deed.plan(play, figure, choices, Hook.ESCAPE)
        result = check(play, figure, plan, "Escape").successes

    state = "in the Whirlwind" if hold.name == "Whirlwind" else hold.name
    if result <= 0:
        play.note(GrappleFact.STILL_HELD, figure, name=state)
        return
    drop(figure, hold.name)
    if hold.name == "Bound" and result == 1:
        put(figure, replace(hold, name="Entangled"))
        play.note(GrappleFact.LOOSENS, figure)
        return
    if hold.name == "Bound":
        drop(figure, "Entangled")
    play.note(GrappleFact.BREAKS_FREE, figure, name=state)


def _held(play: Play, figure: Figure, deed: Deed, *holds: str) -> list[Figure]:
    held = held_by(play, figure, *holds)
    if deed.target is None:
        return held
    foe = deed.other(play, figure)
    if foe not in held:
        raise Refusal(f"{figure.name} is not holding {foe.name}.")
    return [foe]


def crush(play: Play, figure: Figure, deed: Deed) -> None:
    foe = only(_held(play, figure, deed, *GRAPPLES))
    play.note(GrappleFact.CRUSHES, figure, foe)
    harm(play, figure, foe, Damage(strength=True), typed_mod(deed.mod or 0))


def crush_if_stronger(play: Play, figure: Figure, deed: Deed) -> None:
    foe = only(_held(play, figure, deed, *GRAPPLES))
    result = _struggle(play, figure, foe, deed, _STRUGGLES[play.book.edition])
    if result > 0:
        harm(play, figure, foe, Damage(strength=True), raised=result > 1)


def release(play: Play, figure: Figure, deed: Deed) -> None:
    for foe in _held(play, figure, deed):
        foe.effects = tuple(e for e in foe.effects if e.name not in HOLDS or e.other != figure.id)
        play.note(GrappleFact.RELEASES, figure, foe)


def keep_holds_true(play: Play, figures: list[Figure]) -> None:
    """A hold needs both figures in the fight, and burdens the holder only while it lasts."""
    standing = {figure.id for figure in figures if figure.standing}
    holds: set[tuple[int | None, str]] = set()
    for figure in figures:
        for hold in (e for e in figure.effects if e.name in HOLDS and e.other is not None):
            if {figure.id, hold.other} <= standing:
                holds.add((hold.other, hold.name))
            else:
                end(play, figure, hold.__eq__)

    for figure in figures:
        for burden, name in _BURDENS.items():
            if (figure.id, name) not in holds:
                drop(figure, burden)
            elif not figure.effect(burden):
                put(figure, Effect(burden))
