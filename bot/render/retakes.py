"""The labels of the buttons on which a Benny takes back a roll."""

from collections import Counter
from collections.abc import Sequence

from bot.rules.engine.play import Retake

MOST_REROLLS = 4
MOST_SOAKS = 2
"""Buttons under one reply. `/soak` reaches the rest."""


def labelled(retakes: Sequence[Retake], user: int | None) -> list[tuple[str, Retake]]:
    """The retakes to offer, each with its label. Those of `user`, or with None the GM's, lead."""
    ordered = sorted(retakes, key=lambda retake: retake.who.player != user)
    rerolls = [retake for retake in ordered if not retake.soak][:MOST_REROLLS]
    soaks = [retake for retake in ordered if retake.soak][:MOST_SOAKS]
    labels = [_reroll(retake, rerolls, user) for retake in rerolls]
    labels += [f"Soak for {each.who.name}" + " (GM)" * (each.who.player is None) for each in soaks]

    seen: Counter[str] = Counter()
    numbered = []
    for label in labels:
        seen[label] += 1
        numbered.append(label if labels.count(label) == 1 else f"{label} #{seen[label]}")
    return list(zip(numbered, (*rerolls, *soaks), strict=True))


def _reroll(retake: Retake, rerolls: Sequence[Retake], user: int | None) -> str:
    own = retake.who.player == user and all(each.who.id == retake.who.id for each in rerolls)
    if own and len(rerolls) == 1:
        return "Benny"
    victim = retake.victim
    others = any(each.victim and each.victim != victim for each in rerolls)
    what = retake.what + (f" to {victim.name}" if victim and others and not victim.hidden else "")
    return f"Benny: {what}" if own else f"Benny: {retake.who.name}, {what}"
