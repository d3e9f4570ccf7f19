"""What a casting leaves on the targets that it has taken hold of."""

from collections.abc import Sequence

from bot.rules.content.power_rules import PowerRule
from bot.rules.engine.play import Play
from bot.rules.powers import maintaining
from bot.rules.state.active_power import ActivePower
from bot.rules.state.effect import ActiveCondition, Modifier, Source
from bot.rules.state.figure import Figure
from bot.rules.state.table import ROUND
from bot.rules.state.working import Working
from bot.rules.status import effects


def take_hold(
    play: Play, caster: Figure, working: Working, reached: Sequence[tuple[Figure, int]], level: int
) -> None:
    """Apply a casting's lasting parts to those whom it reached, each with its success and raises.

    `level` is the casting's own, for a power that has no targets. A hero who resists on a button
    comes in a later call, with the same `working`.
    """
    rule = working.rule
    running = any(each.id == working.id for each in play.table.powers)
    power = _begin(play, working, [target for target, _ in reached]) if rule.rounds else None
    for target, own in reached:
        raised = own > 1
        for bonus in rule.bonus:
            _supersede(play, target, working, bonus.on)
            modifier = Modifier(
                rule.name, bonus.on, bonus.amounts[raised], Source.POWER, power=power
            )
            effects.gain(play, target, modifier)
        if part := rule.condition:
            for id in (raised and part.raised) or part.success:
                inflicted = ActiveCondition(id, power=power) if power else effects.condition(id)
                effects.gain(play, target, inflicted)
            if part.shakes:
                effects.shake(play, target)
    if power and not running:
        play.tell(maintaining.Running(play.who(caster), rule.name, rule.rounds))


def _begin(play: Play, working: Working, targets: list[Figure]) -> int:
    """Record a power as running, or add these targets to it, and return its id.

    A second casting on one figure, for another trait, is named for it to tell the two apart.
    """
    table, rule = play.table, working.rule
    power = next((each for each in table.powers if each.id == working.id), None)
    if power is None:
        own = [each.on for each in rule.bonus]
        others = {e.on for each in targets for e in _left_by(each, rule)}.difference(own)
        until = table.clock + rule.rounds * ROUND
        power = ActivePower(
            id=working.id,
            name=f"{rule.name} ({own[0]})" if others and own else rule.name,
            caster=working.caster,
            until=until,
            upkeep=0,
            renewal=rule.renewal or rule.rounds,
            skill=working.skill,
            maintained_from=until,
        )
        table.powers.append(power)
    power.targets += tuple(target.id for target in targets)
    power.upkeep = rule.upkeep * max(len(power.targets), 1)
    return power.id


def _left_by(figure: Figure, rule: PowerRule) -> list[Modifier]:
    """What earlier castings of this power left on the figure. A power is known by its name."""
    return [each for each in figure.modifiers(Source.POWER) if each.label == rule.name]


def _supersede(play: Play, target: Figure, working: Working, on: str) -> None:
    """Take earlier castings of this power off the target, since the same power does not stack."""
    earlier = {each.power for each in _left_by(target, working.rule) if each.on == on}
    for power in [each for each in play.table.powers if each.id in earlier - {working.id}]:
        power.upkeep -= power.upkeep // len(power.targets)
        power.targets = tuple(each for each in power.targets if each != target.id)
        if not power.targets:
            play.table.powers.remove(power)
    maintaining.sweep(play, [target])
