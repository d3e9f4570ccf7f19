"""How two armies stand, worked out from a Mass Battle's ledger."""

from dataclasses import dataclass, field
from enum import Enum

from bot.rules.actions.support import MOST_HELP
from bot.rules.basics.settings import Edition
from bot.rules.state.scene import Army, BattleTerms, Entry, Outcome, Role, Scene

FULL_STRENGTH = 10
SWAY = 2
"""What a Battle Effect adds to a roll, or takes off it."""


class BattleEffect(Enum):
    """A row of the Battle Effects table. Its value is the highest 2d6 that gives it."""

    REGAINS = 2
    DISMAYS = 4
    AIDS = 9
    HINDERS = 11
    BREAKS = 12

    @classmethod
    def rolled(cls, total: int) -> "BattleEffect":
        return next(effect for effect in cls if total <= effect.value)


@dataclass
class Round:
    """What the heroes have done for an army, or to it, in the round that is being fought."""

    support: int = 0
    hindered: int = 0
    dismayed: int = 0
    broken: int = 0
    """The tokens that Battle Effects have cost it, which leave its Battle roll alone."""


@dataclass
class Force:
    army: Army
    tokens: int
    round: Round = field(default_factory=Round)
    morale: Entry | None = None
    """The roll that it failed."""

    @property
    def lost(self) -> int:
        return self.army.tokens - self.tokens

    @property
    def beaten(self) -> bool:
        return self.tokens == 0 or self.morale is not None

    def lose(self, tokens: int) -> None:
        self.tokens = max(self.tokens - tokens, 0)


def force_tokens(party: int, foes: int) -> tuple[int, int]:
    """Return each army's tokens: 10 for the stronger, and for the other its share of 10."""
    most = max(party, foes)
    ours, theirs = (
        max((2 * FULL_STRENGTH * each + most) // (2 * most), 1) for each in (party, foes)
    )
    return ours, theirs


def losses(edition: Edition, margin: int) -> tuple[int, int]:
    """The tokens that the party and the foes lose to an opposed Battle roll."""
    if edition is Edition.EXPLORER:
        winner, loser = 0, abs(margin)
    else:
        winner, loser = {0: (1, 1), 1: (1, 2)}.get(abs(margin), (0, 2))
    return (winner, loser) if margin >= 0 else (loser, winner)


def terms_of(scene: Scene) -> BattleTerms:
    assert isinstance(scene.terms, BattleTerms)
    return scene.terms


def forces(edition: Edition, scene: Scene) -> tuple[Force, Force]:
    """The party's army and the foes'. An entry's `foes` is the place of its own."""
    terms = terms_of(scene)
    both = Force(terms.party, terms.party.tokens), Force(terms.foes, terms.foes.tokens)
    kept = {(each.figure, each.round) for each in scene.entries if each.role is Role.KEEPS_EFFECT}
    round = 1
    for entry in scene.entries:
        if entry.round != round:
            round, both[0].round, both[1].round = entry.round, Round(), Round()
        own, other = both[entry.foes], both[not entry.foes]
        if entry.role is Role.COMMAND:
            own.lose(entry.lost)
        elif entry.role is Role.MORALE and not entry.successes:
            own.morale = entry
        elif entry.effect and (entry.critical or (entry.figure, entry.round) in kept):
            _take_effect(BattleEffect.rolled(entry.effect), own, other)
        elif entry.role is Role.PART:
            own.round.support += min(entry.successes, 2)
    for force in both:
        if round != scene.round:
            force.round = Round()
        if edition is not Edition.EXPLORER:
            force.round.support = min(force.round.support, MOST_HELP)
    return both


def _take_effect(effect: BattleEffect, own: Force, other: Force) -> None:
    match effect:
        case BattleEffect.REGAINS:
            own.tokens = min(own.tokens + 1, own.army.tokens)
        case BattleEffect.DISMAYS:
            other.round.dismayed -= SWAY
        case BattleEffect.AIDS:
            own.round.support += SWAY
        case BattleEffect.HINDERS:
            other.round.hindered -= SWAY
        case BattleEffect.BREAKS:
            other.lose(1)
            other.round.broken += 1


def outcome_of(party: Force, foes: Force) -> Outcome | None:
    """An army with no tokens has lost, even if the other's morale fails in the same round."""
    ours, theirs = party.beaten, foes.beaten
    if ours and theirs:
        ours, theirs = not party.tokens, not foes.tokens
        if ours == theirs:
            return Outcome.ENDED
    return Outcome.LOST if ours else Outcome.WON if theirs else None
