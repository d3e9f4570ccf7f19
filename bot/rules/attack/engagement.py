"""Who of those named can attack, and whom each of them goes for."""

from collections.abc import Iterator, Sequence
from itertools import cycle

from msgspec import Struct
from msgspec.structs import replace

from bot.rules.attack.intent import Intent
from bot.rules.attack.legality import require_own_fire, technique_of
from bot.rules.attack.pairing import by_nearness, first_open, pair_off
from bot.rules.attack.plan import AttackPlan, plan_attack
from bot.rules.attack.situation import MAX_GANG_UP
from bot.rules.attack.template_aiming import Found, found_by, require_no_square, spot_for
from bot.rules.attack.weapons import mounted, take_up
from bot.rules.basics.hint import Hint
from bot.rules.basics.names import comma_parts
from bot.rules.basics.refusal import Refusal
from bot.rules.basics.templates import HEAD_COUNTS, Template
from bot.rules.content.conditions import Condition
from bot.rules.content.features import AttackEdge
from bot.rules.damage.down import finished
from bot.rules.engine import figure_lookup
from bot.rules.engine.figure_lookup import Ref
from bot.rules.engine.play import Play
from bot.rules.engine.view import View
from bot.rules.field.measuring import on_map
from bot.rules.movement.running import went_all_out
from bot.rules.state.figure import Figure
from bot.rules.status.action_economy import fit_to_act, unfit

MAX_ATTACKERS = 30
MAX_TARGETS = 30


class Engagement(Struct, frozen=True):
    """The attackers and targets of one attack, from which each attacker's plan is made."""

    attackers: list[Figure]
    idle: list[Figure]
    targets: list[Figure]
    intent: Intent
    head_count: Template | None
    spared: list[Figure]
    pairs: dict[int, Figure] | None = None
    """On the map, the target of each of a group, by its id."""
    far: Sequence[Figure] = ()
    """Those of a group who can get at no target."""

    @property
    def shares_targets(self) -> bool:
        group = len(self.attackers) + len(self.idle) + len(self.far) > 1
        return group and self.intent.edge is not AttackEdge.SWEEP

    def plan(self, view: View, figure: Figure, instead: Figure | None = None) -> AttackPlan:
        """One attacker's part, against the target that falls to it or the one given `instead`."""
        intent = self.intent
        if intent.situation.charge and went_all_out(figure) and mounted(figure, intent):
            intent = replace(intent, edge=intent.edge or AttackEdge.CHARGE_IN)
        if intent.spot and (field := on_map(view.table, figure)):
            found = _sparing(
                view, figure, found_by(view, field, figure, intent, intent.spot), intent
            )
            plan = plan_attack(view, figure, [instead] if instead else found.figures, intent)
            return replace(plan, area=found.area, unseen=tuple(found.unseen))
        if not self.shares_targets or take_up(figure, intent).template:
            return plan_attack(view, figure, [instead] if instead else self.targets, intent)

        # The Shaken cannot strike, but they still crowd a foe.
        crowd = self.attackers + [
            each for each in self.idle if each.standing and not each.has(Condition.STUNNED)
        ]
        foes = {each.id: foe for each, foe in zip(crowd, cycle(self.targets))}
        foes |= self.pairs or {}
        target = instead or foes[figure.id]
        foes[figure.id] = target
        if intent.situation.gang_up is None and not on_map(view.table, figure, target):
            heads = [each for each in crowd if foes[each.id] is target and _in_melee(each, intent)]
            bonus = min(max(len(heads) - 1, 0), MAX_GANG_UP)
            intent = replace(intent, situation=replace(intent.situation, gang_up=bonus))
        return plan_attack(view, figure, [target], intent)

    def first_plans(self, view: View) -> Iterator[AttackPlan]:
        """Each attacker's plan as things stand, to refuse by and to announce.

        Only the first is rolled as it is: the others are made afresh when their turn comes. So one
        who is just like an earlier attacker, and has the same target, borrows that one's plan.
        """
        table, apart = view.table, len(self.targets) if self.shares_targets else 1
        placed = table.field or table.scene or table.powers or self.pairs or self.intent.spot
        plans: list[AttackPlan] = []
        for place, figure in enumerate(self.attackers):
            earlier = plans[place - apart] if place >= apart and not placed else None
            if earlier and _alike(view, figure, earlier.attacker) and figure not in self.targets:
                plans.append(replace(earlier, attacker=figure))
            else:
                plans.append(self.plan(view, figure))
            yield plans[-1]


def _alike(view: View, figure: Figure, other: Figure) -> bool:
    """Whether two figures differ only in name, and have no bonus that rests on a ruling."""
    return replace(figure, id=other.id, name=other.name) == other and view.stats(figure).is_steady


def _spares_friends(view: View, figure: Figure, intent: Intent) -> bool:
    if intent.spell:
        return intent.spell.selective
    use = technique_of(view, figure, intent)
    return use is not None and use.spares_friends


def _sparing(view: View, figure: Figure, found: Found, intent: Intent) -> Found:
    foes = [each for each in found.figures if each.side != figure.side]
    if not (foes and _spares_friends(view, figure, intent)):
        return found
    return Found(foes, [each for each in found.unseen if each.side != figure.side])


def _in_melee(figure: Figure, intent: Intent) -> bool:
    try:
        return take_up(figure, intent).melee
    except Refusal:
        return False


def require_meant(view: View, fray: Engagement) -> None:
    """Refuse to turn whoever is up on its own side, when the GM has not said who attacks."""
    if not fray.targets or (fray.intent.spot and fray.intent.spot.figure is None):
        return
    figure, target = fray.attackers[0], fray.targets[0]
    if not view.actor.gm or figure.run_by == view.actor.user or figure in fray.targets:
        return
    foe = next((f for f in view.table.present if f.side != figure.side and f.standing), None)
    if foe and all(each.side == figure.side for each in fray.targets):
        raise Refusal(
            f"It is {figure.name}'s turn, and {target.name} is on the same side. "
            f"Add who: to say who attacks, even if it is {figure.name}.",
            Hint("attack", target=target.name, who=foe.name),
        )


def engage(view: View, named: list[Figure], target: Ref, intent: Intent) -> Engagement:
    """Work out which of the figures attack, and whom."""
    attackers = _able(view, named, intent)
    if len(attackers) > MAX_ATTACKERS:
        raise Refusal(f"One command is limited to {MAX_ATTACKERS} attackers.")
    taken_up = []
    for figure in attackers:
        taken_up.append(take_up(figure, intent))
        if figure.unit:
            require_own_fire(view, figure, taken_up[-1])

    template = taken_up[0].template
    if field := on_map(view.table, *attackers):
        intent = _aimed(view, attackers[0], target, template, intent)
    if field and intent.spot:
        found = (found_by(view, field, each, intent, intent.spot).figures for each in attackers)
        targets, counted = list({each.id: each for some in found for each in some}.values()), False
    else:
        targets, counted = _targets(view, target, template, intent)
        targets = [each for each in targets if not (each.down and finished(view, each))] or targets
    if len(targets) > MAX_TARGETS:
        raise Refusal(f"One attack is limited to {MAX_TARGETS} targets.")

    spared = []
    if (intent.spell or intent.edge) and _spares_friends(view, attackers[0], intent):
        friends = [target for target in targets if target.side == attackers[0].side]
        spared = friends if len(friends) < len(targets) else []
    fray = Engagement(
        attackers,
        [figure for figure in named if figure not in attackers] if attackers != named else [],
        [target for target in targets if target not in spared] if spared else targets,
        intent,
        template if counted else None,
        spared,
    )
    if fray.shares_targets and not template and len(targets) > len(named):
        raise Refusal(f"{len(named)} attackers cannot share out {len(targets)} targets.")
    measured = len(named) > 1 and (view.table.field or view.table.chase)
    return _paired(view, fray) if measured and not template else fray


def _aimed(
    view: View, figure: Figure, target: Ref, template: Template | None, intent: Intent
) -> Intent:
    """Return the intent of one who is on the map, with the spot that its area is aimed at."""
    if template:
        return replace(intent, spot=spot_for(view, figure, target, template))
    require_no_square(view, target)
    if intent.edge is not AttackEdge.SWEEP or intent.situation.placed:
        return intent
    if spot := spot_for(view, figure, target, None):
        return replace(intent, spot=spot)
    # Those who are listed are taken to be in reach.
    return replace(intent, situation=replace(intent.situation, adjacent=True))


def _paired(view: View, fray: Engagement) -> Engagement:
    """Leave out those of a group who can get at no target. If none can, the first is refused."""
    targets = fray.targets if fray.shares_targets else fray.targets[:1]
    pairs = pair_off(view, fray.attackers, targets, fray.intent)
    if not pairs:
        return fray
    return replace(
        fray,
        attackers=[each for each in fray.attackers if each.id in pairs],
        pairs=pairs,
        far=[each for each in fray.attackers if each.id not in pairs],
    )


def _able(view: View, figures: Sequence[Figure], intent: Intent) -> list[Figure]:
    """Those fit to attack. An All-Out Move leaves room for Charge In, and for nothing else."""

    def free(figure: Figure) -> bool:
        if not (intent.edge or intent.situation.charge):
            return intent.situation.free
        riding = intent.situation.charge and not intent.edge and mounted(figure, intent)
        return intent.free or (
            (intent.edge is AttackEdge.CHARGE_IN or riding) and went_all_out(figure)
        )

    physical = intent.spell is None
    able = [each for each in figures if not unfit(view, each, physical=physical, free=free(each))]
    return able or fit_to_act(view, figures[:1], physical=physical, free=free(figures[0]))


def _targets(
    view: View, text: Ref, template: Template | None, intent: Intent
) -> tuple[list[Figure], bool]:
    """Those named, and whether a group was cut down to the template's usual head count."""
    if template is None:
        return (
            figure_lookup.several if intent.edge is AttackEdge.SWEEP else figure_lookup.targets
        )(view, text, vehicles=True), False

    everyone = figure_lookup.several(view, text, vehicles=True)
    parts = comma_parts(text) if isinstance(text, str) else []
    singly = [part for part in parts if not figure_lookup.names_a_group(view, part)]
    if len(singly) == len(parts):
        return everyone, False
    caught = figure_lookup.several(view, ",".join(singly), vehicles=True) if singly else []
    others = [figure for figure in everyone if figure not in caught]
    others.sort(key=lambda figure: figure.hidden)
    return caught + others[: max(HEAD_COUNTS[template] - len(caught), 0)], True


def still_worth_making(
    play: Play, fray: Engagement, first: AttackPlan, upright: list[Figure]
) -> AttackPlan | None:
    """A later attacker's plan, made afresh. Nobody goes on beating a foe who has just fallen."""
    left = [each for each in fray.targets if each.standing or each not in upright]
    if fray.intent.spot or fray.pairs:
        return _still_open(play, fray, first, left)
    if not left:
        return None
    if first.wielded.template or not fray.shares_targets:
        intent = first.intent
        if intent.bearings:
            intent = replace(intent, situation=fray.intent.situation)
        return plan_attack(play, first.attacker, left, intent)
    return fray.plan(
        play, first.attacker, None if first.target_plans[0].target in left else left[0]
    )


def _still_open(
    play: Play, fray: Engagement, first: AttackPlan, left: list[Figure]
) -> AttackPlan | None:
    """The same on the map, where an attacker turns only to a foe that it can get at."""
    figure = first.attacker
    if fray.targets and not left:
        return None
    if fray.shares_targets and not fray.intent.spot:
        own = [each for each in left if each is first.target_plans[0].target]
        target = first_open(play, figure, own or by_nearness(figure, left), fray.intent)
        return fray.plan(play, figure, target) if target else None
    if not fray.intent.spot:
        return plan_attack(play, figure, left, fray.intent)
    named = play.table.figure(fray.intent.spot.figure)
    over = named and finished(play, named) and not any(p.target in left for p in first.target_plans)
    return None if over else fray.plan(play, figure)
