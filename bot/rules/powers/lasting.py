"""What a casting leaves on the targets that it has taken hold of."""

from collections.abc import Sequence
from enum import Enum, auto

from bot.rules.basics.clock import HOUR, ROUND
from bot.rules.content.lasting_parts import ConditionPart, Whose
from bot.rules.content.power_rules import Aim
from bot.rules.engine.play import Play
from bot.rules.powers import maintaining
from bot.rules.powers.barriers import build, take_down
from bot.rules.powers.charm_making import bonuses_for, charms_for, harm_of, lingering
from bot.rules.powers.later_harm import linger
from bot.rules.powers.maintaining import on_the_hidden
from bot.rules.powers.summoning import summon
from bot.rules.powers.zones import zone_of
from bot.rules.state.active_power import FOR_GOOD, ActivePower
from bot.rules.state.effect import UNTIL_REMOVED, ActiveCondition, Charm, Modifier, Source
from bot.rules.state.figure import Figure, ids
from bot.rules.state.working import Working
from bot.rules.status import effects


class LastingFact(Enum):
    OUTWEIGHED = auto()
    HOURS = auto()
    ON_NOBODY = auto()
    FOR_GOOD = auto()


def take_hold(
    play: Play, caster: Figure, working: Working, reached: Sequence[tuple[Figure, int]], level: int
) -> None:
    """Apply a casting's lasting parts to those whom it reached, each with its success and raises.

    `level` is the casting's own, for a power that has no targets. A hero who resists on a button
    comes in a later call, with the same `working`.
    """
    rule = working.rule
    running = any(
        e.id == working.id and not on_the_hidden(play.table, e) for e in play.table.powers
    )
    power = _begin(play, working, raised=level > 1) if rule.rounds else None
    if power and (zone := zone_of(play, caster, working)):
        power.zone, reached = zone, ()
    elif rule.area and rule.bonus and rule.aimed_at is Aim.PLACE and not reached:
        play.note(LastingFact.ON_NOBODY, caster, power=rule.name)
    if power and working.wall:
        build(play, caster, power, working.wall)
    if rule.summon:
        corpses = [target for target, _ in reached]
        risen = summon(play, caster, working, corpses, raised=level > 1)
        reached = [(each, level) for each in risen]
        if power:
            power.summoned += ids(risen)
            power.corpses += ids(corpses)
        if power and rule.summon.stays:
            power.until = power.maintained_from = FOR_GOOD
            power.binds = working.cost
    if power:
        power.targets += ids(target for target, _ in reached)
        # What a template costs must not tell of the hidden figures that it has caught.
        seen = (each for each in play.table.figures if not (rule.area and each.hidden))
        paid_for = sum(each.id in power.targets for each in seen)
        power.unseen = bool(rule.area and power.targets and not paid_for)
        paid_for = 1 if rule.area and rule.aimed_at is Aim.PLACE else paid_for
        power.upkeep = rule.upkeep * (max(paid_for, 1) + working.chosen.get(rule.upkeep_per, 0))

    for target, own in reached:
        for bearer, charm in charms_for(play, caster, target, working, raised=own > 1):
            if bearer.standing or not rule.attack:
                _lay(play, bearer, charm, power)
        if rule.condition:
            _inflict(play, target, working, rule.condition, raised=own > 1)
        if charm_left := lingering(rule):
            linger(play, target, charm_left)
    if running:
        return
    if power:
        if rule.summon and rule.summon.raised_hours and level > 1:
            hours = play.throw(LastingFact.HOURS, caster, rule.summon.raised_hours)
            power.until = power.maintained_from = play.table.clock + hours * HOUR
        if power.until == FOR_GOOD:
            play.note(LastingFact.FOR_GOOD, caster, power=rule.name)
        else:
            rounds = maintaining.rounds_left(play.table, power)
            secret = on_the_hidden(play.table, power)
            play.tell(maintaining.Running(play.who(caster), rule.name, rounds, for_gm=secret))


def _begin(play: Play, working: Working, *, raised: bool) -> ActivePower:
    """The record of the running power, which is made if there is none yet."""
    table, rule = play.table, working.rule
    if power := next((each for each in table.powers if each.id == working.id), None):
        return power
    until = table.clock + rule.rounds * ROUND
    power = ActivePower(
        id=working.id,
        name=rule.name,
        caster=working.caster,
        until=until,
        upkeep=0,
        renewal=rule.renewal or rule.rounds,
        skill=working.skill,
        maintained_from=until,
        around=bonuses_for(working, rule.bonus, Whose.OTHERS, raised=raised),
        harm=harm_of(rule, raised=raised),
        sways=rule.sways,
    )
    table.powers.append(power)
    return power


def _inflict(
    play: Play, target: Figure, working: Working, part: ConditionPart, *, raised: bool
) -> None:
    rule = working.rule
    for id in ((raised and part.raised) or part.success) if target.standing else ():
        inflicted = effects.condition(id, UNTIL_REMOVED if rule.shake_off else None)
        effects.gain(
            play, target, ActiveCondition(id, power=working.id) if rule.rounds else inflicted
        )
    if part.shakes or (raised and part.raise_shakes):
        effects.shake(play, target)


def _lay(play: Play, figure: Figure, charm: Charm, power: ActivePower | None) -> None:
    """Put a charm on a figure, in the place of any earlier casting of it that is no stronger.

    A stronger one stays, and the new one counts only once that has ended.
    """
    earlier = [each for each in figure.modifiers(Source.POWER) if _is_rival(each, charm)]
    stronger = [e for e in earlier if isinstance(e, Charm) and e.strength > charm.strength]
    for old in (each for each in earlier if each not in stronger):
        effects.remove(figure, effects.just(old))
        if old.power != charm.power and not charm.rides:
            let_off(play, figure, old)
    if stronger:
        effects.add_effect(figure, charm)
        play.note(LastingFact.OUTWEIGHED, figure, power=charm.label)
    else:
        effects.gain(play, figure, charm)

    # A second casting on one figure, for another trait, is named for it to tell the two apart.
    namesakes = (each for each in figure.modifiers(Source.POWER) if each.label == charm.label)
    if power and charm.about and any(not _is_rival(each, charm) for each in namesakes):
        power.name = f"{charm.label} ({charm.about})"


def _is_rival(old: Modifier, new: Charm) -> bool:
    if isinstance(old, Charm):
        return (old.family, old.against) == (new.family, new.against)
    # Format 1 stored a power's effect as a plain modifier, which only its name identifies.
    return old.label == new.label and (not old.stepped or old.on == new.about)


def let_off(play: Play, figure: Figure, effect: Modifier) -> None:
    """Take a figure out of the power that left this effect. One with no target left is over."""
    target = effect.against or figure.id
    for power in [each for each in play.table.powers if each.id == effect.power and not each.zone]:
        if target in power.targets:
            power.upkeep -= power.upkeep // len(power.targets)
            power.targets = tuple(each for each in power.targets if each != target)
            effects.remove(figure, lambda each: each.power == effect.power and target == figure.id)
        if not power.targets:
            play.table.powers.remove(power)
            take_down(play, power)
    maintaining.sweep(play, play.table.figures)


def end_the_spent(play: Play, figures: list[Figure]) -> None:
    """End the powers whose targets have all left, and the summonings whose caster has."""
    here, present = {each.id for each in play.table.figures}, {each.id for each in figures}
    spent = [
        power
        for power in play.table.powers
        if (power.targets and not power.zone and here.isdisjoint(power.targets))
        or (power.summoned and power.caster not in present)
    ]
    if spent:
        maintaining.end(play, spent)


def end_the_slain(play: Play, figures: list[Figure]) -> None:
    """End the summonings whose creatures have all fallen."""
    if summonings := [each for each in play.table.powers if each.summoned]:
        standing = {each.id for each in figures if each.standing}
        maintaining.end(play, [each for each in summonings if standing.isdisjoint(each.summoned)])
