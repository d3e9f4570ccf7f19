"""Figures that are already hurt."""

from bot.rules.figure import Down, Fatigue, Health, Wound
from bot.rules.steps import Blow

BLOW = 900


def wounds(count, at=0, kinds=(), blow=BLOW):
    return (Wound((blow,), at, kinds),) * count


def down(health=Health.INCAPACITATED, kinds=(), **fields):
    return Down(health, Blow(kinds=kinds, id=BLOW), **fields)


def fatigue(count, cause=""):
    return (Fatigue(cause),) * count
