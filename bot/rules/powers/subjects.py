"""The weapon, hazard or Edge that a casting names, and the checks on its targets."""

from collections.abc import Sequence

from msgspec.structs import replace

from bot.rules.attack.weapons import for_melee
from bot.rules.basics.hint import Hint
from bot.rules.basics.names import pick, tidy
from bot.rules.basics.refusal import Refusal
from bot.rules.content.damage_kinds import read_kinds
from bot.rules.content.features import Kind
from bot.rules.content.lasting_parts import Subject
from bot.rules.content.power_rules import PowerRule
from bot.rules.engine.view import View
from bot.rules.figures.joining import MAX_FIGURES
from bot.rules.powers.misfit import Misfit
from bot.rules.state.figure import Figure


def with_subject(view: View, rule: PowerRule, typed: str) -> PowerRule:
    """The power with what the caster has named. A weapon is looked for on each target later."""
    subject = tidy(typed)
    if rule.names is Subject.EDGE:
        rows = (row for row in view.rules.features if row.kind is not Kind.YOURS)
        edges = [row.name for row in rows if view.rules.sort_of(row) == "Edge"]
        subject = pick("Edge", subject, edges, Hint("power cast", name=rule.name, on="Block"))
    elif rule.names is Subject.HAZARD:
        subject = next(iter(read_kinds(subject)), subject)
    return replace(rule, subject=subject)


def weapon_meant(target: Figure, typed: str) -> str:
    """The weapon that was named, or else the one last used, or else the first for melee."""
    weapons = target.body.weapons
    titles = [each.title for each in weapons]
    if typed:
        if not titles:
            raise Refusal(f"{target.name} has no weapons on record, so leave out on:.")
        return pick(f"weapon of {target.name}", typed, titles)
    if target.wielding in titles:
        return target.wielding
    return next((each.title for each in weapons if for_melee(each)), titles[0] if titles else "")


def edge_granted(view: View, name: str, *, raised: bool) -> str:
    edge = view.rules.feature_named(name)
    if edge is None:
        return name
    family = [each.name for each in view.rules.kin(edge)]
    return family[min(family.index(edge.name) + raised, len(family) - 1)]


def is_willing(rule: PowerRule, caster: Figure, target: Figure) -> bool:
    """Whether it is a friend, under a power that only the unwilling resist."""
    return rule.resist is not None and rule.resist.unwilling and target.side == caster.side


def has_risen(view: View, corpse: Figure) -> bool:
    """Whether a running power has raised this corpse, or made the creature that it is left of."""
    return any(corpse.id in (*each.corpses, *each.summoned) for each in view.table.powers)


def require_fit_targets(view: View, rule: PowerRule, targets: Sequence[Figure]) -> None:
    """Refuse, before the roll, a casting that could not take hold."""
    if rule.names is Subject.EDGE and not rule.subject:
        example = Hint("power cast", name=rule.name, on="Block")
        raise Misfit(f"Say which Edge {rule.name} gives.", example)
    for target in targets:
        if rule.names is Subject.WEAPON:
            if rule.subject and not view.actor.knows(view.who(target)):
                raise Refusal(f"Only the GM can name a weapon of {target.name}. Leave out on:.")
            weapon_meant(target, rule.subject)
        if rule.summon and (target.standing or (target.wild and not target.dead)):
            raise Misfit(f"{rule.name} needs a corpse, and {target.name} is not dead.")
        if rule.summon and has_risen(view, target):
            raise Refusal(f"{target.name} has already risen once, and cannot be raised again.")
    if rule.summon and len(view.table.figures) >= MAX_FIGURES:
        raise Refusal(f"A table is limited to {MAX_FIGURES} figures.", Hint("fight remove"))
