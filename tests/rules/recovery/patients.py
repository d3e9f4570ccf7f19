"""Figures that are already hurt."""

from bot.rules.state.damage_steps import Blow
from bot.rules.state.figure import Down, Fatigue, Health, Wound

BLOW = 900


def wounds(count, at=0, kinds=(), blow=BLOW):
    return (Wound((blow,), at, kinds),) * count


def down(health=Health.INCAPACITATED, kinds=(), **fields):
    return Down(health, Blow(kinds=kinds, id=BLOW), **fields)


def fatigue(count, cause=""):
    return (Fatigue(cause),) * count
