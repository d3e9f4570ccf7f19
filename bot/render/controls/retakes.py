"""The labels of the buttons that mend a roll."""

from collections import Counter
from collections.abc import Sequence

from bot.render.controls.offers import owned
from bot.rules.engine.events import Who
from bot.rules.engine.tape import Retake
from bot.rules.state.chips import Chip

MOST_SOAKS = 2
"""Buttons under one reply. `/soak` reaches the rest."""


def labelled(retakes: Sequence[Retake], user: int | None) -> list[tuple[str, Retake]]:
    """The retakes to offer, each with its label. Those of `user`, or with None the GM's, lead."""
    ordered = sorted(retakes, key=lambda retake: retake.who.player != user)
    rerolls = [retake for retake in ordered if not retake.soak]
    soaks = [retake for retake in ordered if retake.soak][:MOST_SOAKS]
    alone = len({each.who.id for each in rerolls}) == 1 and rerolls[0].who.player == user
    spread = len({each.victim.id for each in rerolls if each.victim}) > 1
    labels = [_reroll(each, named=not alone, spread=spread) for each in rerolls]
    if alone and len(rerolls) == 1:
        labels = ["Benny"]
    labels += [f"Soak for {each.who.name}" for each in soaks]

    offered = []
    for label, retake in zip(_numbered(labels), (*rerolls, *soaks), strict=True):
        says_whose = retake.who.player and (retake.soak or not alone)
        offered.append((label if says_whose else owned(label, retake.who), retake))
    return offered


def labelled_free(retakes: Sequence[Retake]) -> list[tuple[str, Retake]]:
    """Free rerolls, each with its label. One among several says which roll it is for."""
    if len(retakes) == 1:
        return [(owned("Free reroll", retakes[0].who), retakes[0])]
    labels = [f"Free reroll: {each.who.name}, {each.what}" for each in retakes]
    return list(zip(_numbered(labels), retakes, strict=True))


def labelled_chips(retakes: Sequence[Retake]) -> list[tuple[str, Retake, Chip]]:
    """Each chip that could be played on each roll, with its label."""
    rolls = Counter(each.who.id for each in retakes if each.chips)
    crowd = len({each.who.id for each in retakes if each.chips and each.who.player is None}) > 1
    plays = [(each, chip) for each in retakes for chip in each.chips]
    labels = []
    for each, chip in plays:
        about = [each.who.name] * (crowd and each.who.player is None)
        about += [each.what] * (rolls[each.who.id] > 1 or each.what == "damage")
        label = f"{chip.title()} chip" + f": {', '.join(about)}" * bool(about)
        labels.append(owned(label, each.who))
    return [(label, *play) for label, play in zip(_numbered(labels), plays, strict=True)]


def labelled_fanatics(hits: Sequence[Retake]) -> list[tuple[str, Retake, Who]]:
    """Hits that a henchman could take, each with its label and the henchman."""
    pairs = [(each, each.victim) for each in hits if each.victim]
    labels = _numbered([f"{henchman.name} takes the hit" for _, henchman in pairs])
    return [(f"{label} (GM)", *pair) for label, pair in zip(labels, pairs, strict=True)]


def _numbered(labels: list[str]) -> list[str]:
    """The labels, with a number after each that is not the only one of its kind."""
    if len(set(labels)) == len(labels):
        return labels
    repeats, seen = Counter(labels), Counter[str]()
    numbered = []
    for label in labels:
        seen[label] += 1
        numbered.append(label + f" #{seen[label]}" * (repeats[label] > 1))
    return numbered


def _reroll(retake: Retake, *, named: bool, spread: bool) -> str:
    victim = retake.victim
    what = retake.what + (f" to {victim.name}" if victim and spread else "")
    return f"Benny: {retake.who.name}, {what}" if named else f"Benny: {what}"
