"""What is told before an attack's dice: who attacks whom, by which rules, and who is left out."""

from bot.rules.attack.engagement import Engagement
from bot.rules.attack.events import AttackFact
from bot.rules.attack.firing import is_rapid
from bot.rules.attack.plan import AttackPlan
from bot.rules.attack.to_hit import NEAR
from bot.rules.attack.weapons import Use
from bot.rules.basics.templates import HEAD_COUNTS
from bot.rules.engine.events import Event, Groups, Who
from bot.rules.engine.play import Play
from bot.rules.movement.running import Skipped
from bot.rules.status.action_economy import unfit
from bot.rules.status.effects import reveal

MOST_EXCUSES = 2
"""More of a group who cannot act than this are told of in one line."""


class Attacked(Event, frozen=True):
    """The heading of an attack. Each audience is told only of the targets that it knows."""

    attackers: tuple[Who, ...]
    targets: tuple[Who, ...]
    weapons: tuple[str, ...]
    rules: tuple[str, ...]
    note: str = ""
    square: str = ""
    """Where it is aimed, if not at a figure."""

    @property
    def subjects(self) -> Groups:
        return [self.attackers if self.square else self.targets]


def announce(play: Play, fray: Engagement, plans: list[AttackPlan], note: str) -> None:
    for figure in fray.attackers:
        reveal(play, figure)
    spot, targets = fray.intent.spot, fray.targets
    if spot:
        targets = sorted(targets, key=lambda each: each.id)
    elif fray.pairs:
        dealt = {each.target.id for plan in plans for each in plan.target_plans}
        targets = [each for each in targets if each.id in dealt]
    play.tell(
        Attacked(
            tuple(map(play.who, fray.attackers)),
            tuple(map(play.who, targets)),
            tuple({plan.wielded.weapon.called: None for plan in plans}),
            _rules_of(plans[0]),
            note,
            spot.name if spot and spot.figure is None else "",
        )
    )
    if fray.far:
        play.note(AttackFact.TOO_FAR, group=fray.far)
    if _range_unknown(plans[0]):
        play.note(AttackFact.RANGE_UNKNOWN, number=plans[0].intent.situation.inches or 0)
    if template := fray.head_count:
        play.note(AttackFact.HEAD_COUNT, number=HEAD_COUNTS[template], template=template.rule)
    if fray.spared:
        rule = "Selective" if fray.intent.spell else "Improved Sweep"
        play.note(AttackFact.SPARED, group=fray.spared, rule=rule)
    idle = [figure for figure in fray.idle if figure.standing and not figure.hidden]
    if len(idle) > MOST_EXCUSES:
        play.note(AttackFact.IDLE, group=idle)
    else:
        for figure in idle:
            play.tell(Skipped(play.who(figure), unfit(play, figure)))


def _range_unknown(plan: AttackPlan) -> bool:
    measured = plan.intent.situation.measured or 0
    return measured > NEAR and not (plan.wielded.weapon.range or plan.intent.spell)


def _rules_of(plan: AttackPlan) -> tuple[str, ...]:
    """The rules in play that no modifier would name."""
    intent, template = plan.intent, plan.wielded.template
    rules = (
        intent.edge.rule if intent.edge else "free attack" if intent.free else "",
        "suppressive fire" if intent.situation.suppress else "",
        template.rule if template else "",
        "Rapid Fire" if intent.shots and is_rapid(plan.wielded, intent) else "",
        "both barrels" if intent.situation.barrels else "",
        "slugs" if intent.situation.slugs else "",
        "thrown" if plan.wielded.use is Use.THROWN else "",
        "nonlethal" if intent.nonlethal or plan.wielded.weapon.nonlethal else "",
        "Wound Cap waived" if intent.uncapped else "",
    )
    return (*filter(None, rules), *map_rules(plan))


def map_rules(plan: AttackPlan) -> list[str]:
    """What the map gave that no modifier would name."""
    situation, weapon = plan.intent.situation, plan.wielded.weapon
    if situation.reach or situation.counted:
        cancelled = situation.counted and not situation.gang_up and len(plan.target_plans) == 1
        return [f"Reach {situation.reach}"] * bool(situation.reach) + [
            f"no gang up ({situation.counted})"
        ] * bool(cancelled)
    if situation.measured is None or situation.inches is None:
        return []
    if situation.adjacent:
        return ["in melee"]
    short = situation.inches <= min(weapon.range, default=situation.inches)
    far = f"short range ({situation.how_far})" if weapon.range else situation.how_far
    return [far] * short + ["out of a melee"] * situation.engaged
