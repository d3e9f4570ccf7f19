"""Losing powers against one's will: Disruption, and Defeat the Caster."""

from enum import Enum, auto

from bot.rules.checks import check, plan_trait
from bot.rules.damage import Struck
from bot.rules.dice import TraitPlan
from bot.rules.effects import EffectFact
from bot.rules.events import Event, Noted
from bot.rules.figure import Figure
from bot.rules.hooks import Hook
from bot.rules.play import Play
from bot.rules.powers.arcana import arcana
from bot.rules.powers.running import cast_by, end, maintained_by, overcome


class DisruptionFact(Enum):
    DISRUPTED = auto()
    KEEPS_HOLD = auto()
    CASTER_DEFEATED = auto()


def defeat_casters(play: Play, figures: list[Figure]) -> None:
    for caster in figures:
        if not (overcome(caster) and cast_by(play, caster)):
            continue
        if play.table.settings.defeat_the_caster:
            if play.stats(caster).has(Hook.WITCHCRAFT):
                play.note(DisruptionFact.CASTER_DEFEATED, caster)
                end(play, cast_by(play, caster))
        elif arcana(play).disruption and caster.down:
            end(play, maintained_by(play, caster))


def disrupt(play: Play, figures: list[Figure]) -> None:
    """One roll for each time that this move hurt or Shook a caster who is maintaining."""
    if not (play.table.powers and arcana(play).disruption):
        return
    running = {power.caster for power in play.table.powers}
    casters = {figure.id: figure for figure in figures if figure.id in running}
    for event in list(play.events):
        if isinstance(event, Struck | Noted) and event.who and event.who.id in casters:
            caster = casters[event.who.id]
            if caster.standing and (plan := _to_keep_hold(play, caster, event)):
                verdicts = (DisruptionFact.DISRUPTED, DisruptionFact.KEEPS_HOLD)
                if not check(play, caster, plan, "Disruption", *verdicts).successes:
                    end(play, maintained_by(play, caster))


def _to_keep_hold(play: Play, caster: Figure, event: Event) -> TraitPlan | None:
    match event:
        case Struck(who, blow, _, impact) if who.id == caster.id and impact.shakes:
            powers = maintained_by(play, caster)
            if powers:
                return plan_trait(play, caster, powers[0].skill, target=blow.damage + 1)
        case Noted(EffectFact.SHAKEN, who) if who and who.id == caster.id:
            if maintained_by(play, caster) and play.stats(caster).die("smarts"):
                return plan_trait(play, caster, "smarts")
    return None
