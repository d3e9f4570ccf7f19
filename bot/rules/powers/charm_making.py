"""From a casting's lasting parts to the charms that it leaves. It changes nothing."""

from collections.abc import Iterable, Iterator

from msgspec.structs import replace

from bot.rules.basics.roll_plans import TARGET
from bot.rules.basics.sheet import DIE_TYPES, Damage
from bot.rules.content.damage_kinds import kinds_in, read_kinds
from bot.rules.content.features import Bonus, When
from bot.rules.content.hooks import Hook
from bot.rules.content.lasting_parts import BonusPart, Subject, Whose
from bot.rules.content.power_rules import PowerRule
from bot.rules.content.power_timing import Strikes
from bot.rules.engine.view import View
from bot.rules.powers.subjects import edge_granted, is_willing, weapon_meant
from bot.rules.state.effect import THROUGH_NEXT_TURN, UNTIL_REMOVED, Charm, Grasp, Harm
from bot.rules.state.figure import Figure
from bot.rules.state.working import Working

SMALLEST_SIZE = -2
LEAST_TOUGHNESS = 2
LINGERING = "Lingering Damage"
_SHAPE = "shape"
"""The family of all borrowed shapes, since a figure has only one body."""


def charms_for(
    view: View, caster: Figure, target: Figure, working: Working, *, raised: bool
) -> Iterator[tuple[Figure, Charm]]:
    """Each charm that a casting leaves for one target, with the figure that is to bear it."""
    rule = working.rule
    power = working.id if rule.rounds else None
    span = UNTIL_REMOVED if rule.rounds or rule.shake_off else THROUGH_NEXT_TURN
    blank = Charm(rule.name, family=rule.like or rule.name, power=power, span=span, raised=raised)

    own = _main(view, target, working, blank)
    marked = rule.rounds and not (rule.summon or rule.condition)
    if favours := bonuses_for(working, rule.bonus, Whose.CASTER, raised=raised):
        yield caster, replace(blank, bonus=favours, against=target.id)
    if own.bonus or own.grants or own.form or own.grasp or own.harm or (marked and not favours):
        yield target, own
    shared = bonuses_for(working, rule.bonus, Whose.BOTH, raised=raised)
    if shared and not any(each.power == power for each in caster.charms) and caster is not target:
        yield caster, replace(blank, bonus=shared, rides=True)

    for rider in rule.riders:
        if rider.bonus:
            lasts = UNTIL_REMOVED if rule.rounds else THROUGH_NEXT_TURN
            charm = Charm(
                rider.name, family=rider.family or rider.name, bonus=rider.bonus, rides=True
            )
            yield target, replace(charm, power=power, span=lasts)


def bonuses_for(
    working: Working, parts: Iterable[BonusPart], *whose: Whose, raised: bool
) -> tuple[Bonus, ...]:
    found = (
        part.at(raised=raised, times=1 + working.chosen.get(part.per, 0))
        for part in parts
        if part.whose in whose
    )
    return tuple(bonus for bonus in found if bonus.amount)


def _main(view: View, target: Figure, working: Working, blank: Charm) -> Charm:
    rule, raised = working.rule, blank.raised
    subject, grants = rule.subject, rule.grants
    if rule.names is Subject.WEAPON and any(each.on == Hook.MELEE_DAMAGE for each in rule.bonus):
        subject = weapon_meant(target, subject)
    elif rule.names is Subject.EDGE:
        subject, grants = "", (*grants, edge_granted(view, subject, raised=raised))

    def bonuses(*, raised: bool) -> tuple[Bonus, ...]:
        found = bonuses_for(working, rule.bonus, Whose.TARGET, Whose.BOTH, raised=raised)
        if rule.names is Subject.WEAPON and subject:
            found = tuple(map(_for_its_weapon, found))
        return _within_least_size(view, target, found)

    bonus = bonuses(raised=raised)
    stepped = [each.on for each in bonus if each.on.endswith(" die")]
    about = stepped[0] if len(rule.bonus) == len(stepped) == 1 else subject or rule.subject
    harm = harm_of(rule, raised=raised)
    return replace(
        blank,
        family=_SHAPE if rule.form else f"{blank.family} {about}".strip(),
        about=about,
        bonus=bonus,
        subject=subject,
        shelters=rule.names is Subject.HAZARD,
        grants=grants,
        form=rule.form.sheet() if rule.form else None,
        harm=harm if harm and harm.when in (Strikes.TURN_END, Strikes.NEXT_TURN) else None,
        grasp=_grasp(view, target, working, bonuses(raised=False), raised=raised),
    )


def _for_its_weapon(bonus: Bonus) -> Bonus:
    on_a_blow = bonus.on == Hook.MELEE_DAMAGE
    return replace(bonus, on=Hook.DAMAGE, when=When.ITS_WEAPON) if on_a_blow else bonus


def _within_least_size(view: View, target: Figure, found: tuple[Bonus, ...]) -> tuple[Bonus, ...]:
    """The bonuses of a power that shrinks, cut back to the least Size and Toughness."""
    asked = -sum(each.amount for each in found if each.on == Hook.SIZE)
    if asked <= 0:
        return found
    shrunk = [
        each for each in target.effects if isinstance(each, Charm) and each.total(Hook.SIZE) < 0
    ]
    stats = view.stats(replace(target, effects=tuple(e for e in target.effects if e not in shrunk)))
    sizes = min(asked, max(stats.size - SMALLEST_SIZE, 0))
    spare = asked if stats.toughness is None else stats.toughness - stats.armor - LEAST_TOUGHNESS
    cut = (replace(each, amount=int(each.amount * sizes / asked)) for each in found)
    kept = (
        replace(each, amount=max(each.amount, -max(spare, 0)))
        if each.on == Hook.TOUGHNESS
        else each
        for each in cut
    )
    return tuple(each for each in kept if each.amount)


def _grasp(
    view: View, target: Figure, working: Working, lesser: tuple[Bonus, ...], *, raised: bool
) -> Grasp | None:
    rule, caster = working.rule, view.table.figure(working.caster)
    part, marks = rule.shake_off, rule.condition
    if part is None or (caster and is_willing(rule, caster, target)):
        return None
    stats = view.stats(target)
    traits = filter(None, (part.trait or "spirit", part.or_trait))
    return Grasp(
        trait=max(traits, key=lambda trait: die.rank if (die := stats.die(trait)) else 0),
        when=part.when,
        mod=part.mod,
        target=working.total if part.opposed else TARGET,
        eased=lesser if part.by_degrees and raised else (),
        only_a_raise_frees=part.needs_raise,
        holds=((raised and marks.raised) or marks.success) if marks else (),
        casting=working.id,
        caster=working.caster,
        skill=working.skill,
    )


def kinds_of(rule: PowerRule) -> tuple[str, ...]:
    """The kinds of a power's damage: its trapping, and magic."""
    return tuple(dict.fromkeys((*kinds_in(rule.name), "magic", *read_kinds(rule.kind))))


def harm_of(rule: PowerRule, *, raised: bool) -> Harm | None:
    if rule.harm is None:
        return None
    return Harm(Damage.read(rule.harm.damage[raised]), rule.harm.when, kinds_of(rule))


def lingering(rule: PowerRule) -> Charm | None:
    """What a power with Lingering Damage leaves: its base damage, a die type lower."""
    if not (rule.attack and rule.attack.lingers):
        return None
    base = Damage.read(rule.attack.damage)
    dice = tuple(max((d for d in DIE_TYPES if d < sides), default=sides) for sides in base.dice)
    damage = Damage(dice[1:] if dice == base.dice else dice, base.bonus)
    harm = Harm(damage, Strikes.NEXT_TURN, kinds_of(rule), rule.attack.ap, rule.attack.heavy)
    return Charm(LINGERING, family=LINGERING, harm=harm, rides=True) if damage.dice else None
