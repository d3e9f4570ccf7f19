"""What a casting does to those whom it reaches: each of its parts in turn."""

from collections.abc import Callable, Sequence
from enum import Enum, auto

from bot.rules.actions.shoving import knock_back
from bot.rules.content.power_rules import Feat
from bot.rules.damage.fatigue import tire
from bot.rules.engine.play import Play
from bot.rules.powers.banishing import banish
from bot.rules.powers.dispelling import dispel, drain
from bot.rules.powers.flinging import teleport, throw
from bot.rules.powers.healing import remedy
from bot.rules.powers.lasting import take_hold
from bot.rules.state.figure import FATIGUE_LIMIT, Figure
from bot.rules.state.working import Working

Reached = Sequence[tuple[Figure, int]]
"""Each target, with the casting's success and raises against it."""


class AffectFact(Enum):
    STORY = auto()
    STORY_ON = auto()


def affect(play: Play, caster: Figure, working: Working, reached: Reached) -> None:
    rule = working.rule
    for target, level in reached:
        if rule.heal:
            remedy(play, caster, working, target, level)
        if rule.feat in _FEATS:
            _FEATS[rule.feat](play, caster, working, target, level)
    take_hold(play, caster, working, reached, 1 + working.raised)
    for target, _ in reached:
        if rule.tires and target.standing and len(target.fatigue) < FATIGUE_LIMIT:
            tire(play, target)
    _tell_story(play, caster, working, reached)


def _push(play: Play, caster: Figure, working: Working, target: Figure, level: int) -> None:
    knock_back(play, caster, target, min(level, 2))


_FEATS: dict[Feat, Callable[[Play, Figure, Working, Figure, int], None]] = {
    Feat.BANISH: banish,
    Feat.DISPEL: dispel,
    Feat.DISPEL_ALL: dispel,
    Feat.DRAIN: drain,
    Feat.PUSH: _push,
    Feat.TELEPORT: teleport,
    Feat.THROW: throw,
}
"""Fear is not here, since it follows from the victim's own roll."""


def _tell_story(play: Play, caster: Figure, working: Working, reached: Reached) -> None:
    """Say what is left for the GM to apply."""
    added = [each.tells for each in working.rule.riders if each.tells]
    own = working.rule.tells or [""] * bool(added)
    if not own:
        return
    # For a success, and for a raise.
    tells = [" ".join((each, *added)).strip() for each in (own[0], own[:2][-1])]
    if not reached:
        play.note(AffectFact.STORY, caster, story=tells[working.raised])
    for story in dict.fromkeys(tells):
        if told := [each for each, level in reached if tells[level > 1] == story]:
            play.note(AffectFact.STORY_ON, group=told, story=story)
