"""What becomes of a figure that takes more Wounds than it can carry."""

from enum import Enum, auto

from msgspec.structs import replace

from bot.rules.basics.roll_plans import TraitRoll
from bot.rules.content.hooks import Hook
from bot.rules.damage.down import kill, knock_out, put_down
from bot.rules.damage.injury import injure
from bot.rules.engine.events import Checked
from bot.rules.engine.play import Play
from bot.rules.engine.tape import RetakeBy
from bot.rules.rolls.trait_rolls import may_reroll, plan_trait, roll_trait
from bot.rules.state.damage_steps import Blow, Danger, Peril, Step
from bot.rules.state.figure import Down, Figure, Health, Lasts


class FallFact(Enum):
    STAYS_UP = auto()
    UNCONSCIOUS = auto()
    DYING = auto()
    CLINGS_ON = auto()
    STABLE = auto()
    STAUNCHED = auto()
    INCAPACITATED = auto()
    BLEEDING_OUT = auto()
    HOLDS_ON = auto()
    NO_WORSE = auto()
    NEVER_DIES = auto()


def incapacitate(play: Play, figure: Figure, blow: Blow) -> list[Step]:
    """Put down a figure that has too many Wounds, or return the roll that a Wild Card must make."""
    if figure.down and (figure.dead or not figure.wild):
        # Burning a fallen troll keeps it down, so the kinds of every blow are remembered.
        earlier = figure.down.blow.kinds if figure.down.blow else ()
        blow = replace(blow, kinds=tuple(dict.fromkeys(earlier + blow.kinds)))
        if _would_pass(figure.down) and not blow.nonlethal:
            put_down(play, figure, Health.INCAPACITATED, blow)
        else:
            figure.down = replace(figure.down, blow=blow)
    elif blow.nonlethal and play.book.bleeding_out:
        if figure.standing:
            knock_out(play, figure, blow, 6)
    elif figure.wild:
        return [Peril(Danger.INCAPACITATION, blow)]
    elif blow.nonlethal:
        put_down(play, figure, Health.UNCONSCIOUS, blow, hours=1)
    else:
        put_down(play, figure, Health.INCAPACITATED, blow)
    return []


def roll_peril(play: Play, figure: Figure, peril: Peril) -> list[Step]:
    """Make the roll, and wait if it went badly and a Benny of the figure's own could mend it."""
    if peril.danger is not Danger.INCAPACITATION and not in_danger(figure):
        return []
    trait = "spirit" if peril.danger is Danger.CLINGING else "vigor"
    hard_to_kill = play.stats(figure).has(Hook.HARD_TO_KILL)
    plan = plan_trait(play, figure, trait, ignore_wounds=hard_to_kill)
    return weigh(play, figure, peril, roll_trait(play, figure, plan))


def in_danger(figure: Figure) -> bool:
    return figure.down is not None and figure.down.health in (Health.DYING, Health.BLEEDING_OUT)


def weigh(play: Play, figure: Figure, peril: Peril, roll: TraitRoll) -> list[Step]:
    hard_to_kill = play.stats(figure).source(Hook.HARD_TO_KILL)
    reason = peril.danger.value + (f", {hard_to_kill}" if hard_to_kill else "")
    play.tell(Checked(play.who(figure), roll, reason))
    grave = not roll.successes and not peril.blow.nonlethal
    if grave and figure.bennies and may_reroll(play, roll):
        play.retakes = [
            each
            for each in play.retakes
            if each.who.id != figure.id or each.soak or each.means is not RetakeBy.REROLL
        ]
        return [replace(peril, best=roll, asked=play.stamp)]
    return outcome(play, figure, peril, roll)


def outcome(play: Play, figure: Figure, peril: Peril, roll: TraitRoll) -> list[Step]:
    blow = peril.blow
    if peril.danger is Danger.INCAPACITATION:
        if play.table.settings.heroes_never_die and not roll.successes:
            return _spare(play, figure, blow)
        table = _adventure if play.book.bleeding_out else _errata
        return table(play, figure, blow, roll)
    if not in_danger(figure):
        return []

    if not roll.successes:
        kill(play, figure, blow)
    elif peril.danger is Danger.CLINGING:
        play.note(FallFact.CLINGS_ON, figure)
    elif peril.danger is Danger.BLEEDING_OUT and roll.successes == 1:
        play.note(FallFact.HOLDS_ON, figure)
    else:
        stabilise(play, figure)
    return []


def stabilise(play: Play, figure: Figure) -> None:
    """End the dying. Under the errata, only now is the lasting injury rolled."""
    was = figure.down
    blow = was.blow if was else None
    dying = was is not None and was.health is Health.DYING
    put_down(play, figure, Health.UNCONSCIOUS if dying else Health.INCAPACITATED, blow)
    play.note(FallFact.STABLE if dying else FallFact.STAUNCHED, figure)
    if dying:
        injure(play, figure, Lasts.PERMANENT, called=blow.called if blow else None)


def _would_pass(down: Down) -> bool:
    """Whether the figure will get up with time or rest, and needs no healing."""
    return down.by_fatigue or down.wakes is not None


def _no_worse(play: Play, figure: Figure, health: Health | None, *, lasting: bool = False) -> bool:
    """Whether a figure is already down as badly as `health`, which is then told.

    A new roll for one who is down can only keep or worsen that state. A `lasting` result is
    worse than any state that would pass.
    """
    down = figure.down
    if down is None or (lasting and _would_pass(down)):
        return False
    kept = health is None or down.health.gravity >= health.gravity
    if kept:
        play.note(FallFact.NO_WORSE, figure)
    return kept


def _spare(play: Play, figure: Figure, blow: Blow) -> list[Step]:
    """Apply a failed roll under Heroes Never Die, which injures as usual but leaves none dying."""
    if blow.nonlethal:
        if not _no_worse(play, figure, Health.UNCONSCIOUS):
            knock_out(play, figure, blow, 6)
        injure(play, figure, Lasts.WOUNDS, called=blow.called, blow=blow.id)
        return []
    health = Health.INCAPACITATED if play.book.bleeding_out else Health.UNCONSCIOUS
    if not _no_worse(play, figure, health, lasting=True):
        put_down(play, figure, health, blow)
        play.note(FallFact.NEVER_DIES, figure, state=health.value.title())
    injure(play, figure, Lasts.PERMANENT, called=blow.called)
    return []


def _errata(play: Play, figure: Figure, blow: Blow, roll: TraitRoll) -> list[Step]:
    if roll.successes > 1:
        if not _no_worse(play, figure, None):
            play.note(FallFact.STAYS_UP, figure)
        injure(play, figure, Lasts.FIGHT, called=blow.called)
    elif roll.successes or blow.nonlethal:
        falls = not _no_worse(play, figure, Health.UNCONSCIOUS)
        if falls and roll.successes:
            put_down(play, figure, Health.UNCONSCIOUS, blow, hours=1)
            play.note(FallFact.UNCONSCIOUS, figure, number=1)
        elif falls:
            knock_out(play, figure, blow, *((6, 6) if roll.critical else (6,)))
        injure(play, figure, Lasts.WOUNDS, called=blow.called, blow=blow.id)
    elif roll.critical:
        kill(play, figure, blow)
    else:
        put_down(play, figure, Health.DYING, blow)
        play.note(FallFact.DYING, figure)
        return [Peril(Danger.CLINGING, blow)]
    return []


def _adventure(play: Play, figure: Figure, blow: Blow, roll: TraitRoll) -> list[Step]:
    if roll.critical:
        kill(play, figure, blow)
        return []
    bleeds = not (roll.successes or play.stats(figure).has(Hook.NO_BLEEDING))
    health = Health.BLEEDING_OUT if bleeds else Health.INCAPACITATED
    if not _no_worse(play, figure, health, lasting=True):
        put_down(play, figure, health, blow)
        play.note(FallFact.BLEEDING_OUT if bleeds else FallFact.INCAPACITATED, figure)
    lasts = (Lasts.PERMANENT, Lasts.WOUNDS, Lasts.DAY)[min(roll.successes, 2)]
    injure(play, figure, lasts, called=blow.called)
    return []
