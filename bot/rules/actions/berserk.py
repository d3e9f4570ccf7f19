"""How a Berserk rage ends: by calming down, or by wearing out."""

from enum import Enum, auto

from msgspec.structs import replace

from bot.rules.actions.deed import Deed
from bot.rules.actions.rollers import typed_mod
from bot.rules.checks import check, plan_trait
from bot.rules.dice import Mod
from bot.rules.effects import drop, put
from bot.rules.figure import Figure
from bot.rules.health import tire
from bot.rules.play import Play
from bot.rules.refusal import Refusal
from bot.rules.settings import Edition

BERSERK = "Berserk"
_TRIED = "calm"
_CALMING = Mod("Rage", -2)
_TIRING_ROUNDS = {Edition.EXPLORER: (), Edition.SWADE: (5, 10)}
"""After each of these a rage costs a level of Fatigue, and the last ends it."""


class BerserkFact(Enum):
    RAGES_ON = auto()
    CALMS = auto()
    TIRES = auto()
    BURNS_OUT = auto()


def calm(play: Play, figure: Figure, deed: Deed) -> None:
    if _TRIED in figure.used:
        raise Refusal(f"{figure.name} has had this round's roll to calm down.")
    if play.dealt:
        figure.used += (_TRIED,)
    plan = plan_trait(play, figure, "smarts", mods=[_CALMING, typed_mod(deed.mod or 0)])
    if check(play, figure, plan, "Calm down", BerserkFact.RAGES_ON, BerserkFact.CALMS).successes:
        drop(figure, BERSERK)


def count_rounds(play: Play, figures: list[Figure]) -> None:
    """The round in which a rage began is its first."""
    tiring = _TIRING_ROUNDS[play.book.edition]
    for figure in figures:
        rage = figure.effect(BERSERK)
        if not (rage and tiring):
            continue
        rounds = rage.amount + 1
        put(figure, replace(rage, amount=rounds))
        if rounds == tiring[-1]:
            drop(figure, BERSERK)
        if rounds in tiring:
            fact = BerserkFact.TIRES if figure.effect(BERSERK) else BerserkFact.BURNS_OUT
            play.note(fact, figure, number=rounds)
            tire(play, figure, BERSERK)
