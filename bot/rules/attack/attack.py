"""The attack as it is typed: who attacks whom, one figure or a whole group."""

import dataclasses
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from itertools import cycle

from msgspec.structs import replace

from bot.rules.attack.ammunition import OutOfShots
from bot.rules.attack.firing import is_rapid
from bot.rules.attack.first_strike import first_strikes
from bot.rules.attack.intent import Called, Intent, Maneuver
from bot.rules.attack.legality import require_own_fire, technique_of
from bot.rules.attack.manners import manners_of
from bot.rules.attack.memory import remember_attack, remember_bearings
from bot.rules.attack.pairing import by_nearness, first_open, pair_off
from bot.rules.attack.placing import Found, found_by, require_no_square, spot_for
from bot.rules.attack.plan import AttackPlan, plan_attack
from bot.rules.attack.situation import FIRE_ANYWAY, MAX_GANG_UP, read_situation
from bot.rules.attack.strike import AttackFact, strike
from bot.rules.attack.to_hit import NEAR
from bot.rules.attack.weapons import Use, for_melee, mounted, take_up
from bot.rules.basics.hint import Hint
from bot.rules.basics.refusal import Refusal
from bot.rules.basics.roll_plans import TraitRoll
from bot.rules.basics.settings import Style
from bot.rules.basics.templates import HEAD_COUNTS, Template
from bot.rules.content.conditions import Condition
from bot.rules.content.damage_kinds import read_kinds
from bot.rules.content.features import AttackEdge
from bot.rules.content.hooks import Hook
from bot.rules.damage.down import finished
from bot.rules.engine import figure_lookup
from bot.rules.engine.events import Event, Groups, Who
from bot.rules.engine.figure_lookup import Ref
from bot.rules.engine.play import Move, Play
from bot.rules.engine.view import View
from bot.rules.field.measuring import on_map
from bot.rules.movement.running import Skipped, went_all_out
from bot.rules.state.figure import Figure
from bot.rules.state.recollection import Bearing, LastAttack
from bot.rules.status.action_economy import fit_to_act, unfit
from bot.rules.status.effects import reveal
from bot.rules.status.halts import halt, require_not_halted
from bot.rules.status.narration import checked_note

MAX_ATTACKERS = 30
MAX_TARGETS = 30
MAX_BLOWS = 120
"""Chances to hit in one command: each attacker's dice, or the targets of its Sweep or template."""
MAX_DAMAGE_DICE = 500
"""In one command, if every blow were to land."""
MOST_EXCUSES = 2
"""More of a group who cannot act than this are told of in one line."""


class WeaponFact(Enum):
    CAPPED = auto()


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


class LaidOpen(Event, frozen=True):
    """Attackers have left themselves open by making a Wild Attack."""

    attackers: tuple[Who, ...]
    parry: int
    """The change in Parry; 0 where they are Vulnerable instead."""


@dataclass(frozen=True)
class Engagement:
    """Who can attack, and whom. It changes nothing."""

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
            return dataclasses.replace(plan, area=found.area, unseen=tuple(found.unseen))
        if not self.shares_targets or take_up(figure, intent).template:
            return plan_attack(view, figure, [instead] if instead else self.targets, intent)

        # The Shaken cannot strike, but they still crowd a foe.
        crowd = [
            *self.attackers,
            *(f for f in self.idle if f.standing and not f.has(Condition.STUNNED)),
        ]
        foes = {each.id: foe for each, foe in zip(crowd, cycle(self.targets))}
        foes |= self.pairs or {}
        target = instead or foes[figure.id]
        foes[figure.id] = target
        if intent.situation.gang_up is None and not on_map(view.table, figure, target):
            heads = sum(foes[each.id] is target and _in_melee(each, intent) for each in crowd)
            bonus = min(max(heads - 1, 0), MAX_GANG_UP)
            intent = replace(intent, situation=replace(intent.situation, gang_up=bonus))
        return plan_attack(view, figure, [target], intent)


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


class Attack(Move, frozen=True, tag="Attack"):
    target: Ref
    who: Ref | None = None
    weapon: str | None = None
    mod: int = 0
    maneuver: Maneuver | None = None
    edge: AttackEdge | None = None
    called: Called | None = None
    situation: str | None = None
    note: str | None = None
    nonlethal: bool = False
    shots: int | None = None
    template: Template | None = None
    ap: int | None = None
    kind: str | None = None
    uncapped: bool = False
    bearings: dict[int, Bearing] = {}

    def apply(self, play: Play) -> None:
        fray = self.engagement(play)
        note = checked_note(self.note)
        try:
            plans = affordable(fray.plan(play, figure) for figure in fray.attackers)
            if self.held_up(play, fray, plans):
                return
            made = make_attack(play, fray, note, plans)
        except OutOfShots as lack:
            self.show_ways_on(lack, fray)
            raise
        targets = tuple(target.id for target in fray.targets)
        if spot := fray.intent.spot:
            targets = (spot.figure,) if spot.figure else ()
        for plan, _ in [] if fray.intent.free else made:
            wielded = plan.wielded
            thrown = wielded.use is Use.THROWN and for_melee(wielded.weapon)
            intent = replace(fray.intent, situation=replace(fray.intent.situation, thrown=thrown))
            shared = fray.shares_targets and not wielded.template
            last = LastAttack(
                wielded.weapon.name, targets, manners_of(intent), shared, self.ap, self.kind
            )
            remember_attack(play, plan.attacker, last)

    def held_up(self, play: Play, fray: Engagement, plans: list[AttackPlan]) -> bool:
        """Put this attack off if a target has First Strike, and say whether it was put off."""
        if play.table.fight is None:
            return False
        require_not_halted(play, fray.attackers)
        openings = list(first_strikes(play, plans))
        if not openings:
            return False
        fields = {name: getattr(self, name) for name in Attack.__struct_fields__}
        named = tuple(figure.id for figure in (*fray.attackers, *fray.idle, *fray.far))
        return halt(play, fray.attackers, openings, replace(Attack(**fields), who=named))

    def show_ways_on(self, lack: OutOfShots, fray: Engagement) -> None:
        """Give the refusal this attack to make anyway, and all of a group who would reload."""
        situation = ", ".join(filter(None, (self.situation, FIRE_ANYWAY)))
        lack.anyway = replace(self, situation=situation)
        also = (each.id for each in fray.attackers if lack.gun in each.empty_guns)
        lack.figures = tuple(dict.fromkeys((*lack.figures, *also)))

    def engagement(self, view: View) -> Engagement:
        figures = figure_lookup.acting_figures(view, self.who)
        fray = engage(view, figures, self.target, self.intent(view))
        if self.who is None:
            require_meant(view, fray)
        return fray

    def intent(self, view: View) -> Intent:
        if self.uncapped and not view.actor.gm:
            raise Refusal("Wound Cap: only the GM can waive it.")
        return Intent(
            weapon=self.weapon,
            situation=read_situation(self.situation, view.book.edition),
            mod=self.mod,
            maneuver=Maneuver(self.maneuver) if self.maneuver else None,
            edge=AttackEdge(self.edge) if self.edge else None,
            called=Called(self.called) if self.called else None,
            nonlethal=self.nonlethal,
            shots=self.shots,
            template=Template(self.template) if self.template else None,
            ap=self.ap,
            kinds=read_kinds(self.kind),
            uncapped=self.uncapped,
            bearings=self.bearings,
        )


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
        require_own_fire(view, figure, taken_up[-1])

    template = taken_up[0].template
    if field := on_map(view.table, *attackers):
        intent = _aimed(view, attackers[0], target, template, intent)
    if field and intent.spot:
        found = (found_by(view, field, each, intent, intent.spot).figures for each in attackers)
        targets, counted = list({each.id: each for some in found for each in some}.values()), False
    else:
        targets, counted = _targets(view, target, template, intent)
        targets = [each for each in targets if not finished(view, each)] or targets
    if len(targets) > MAX_TARGETS:
        raise Refusal(f"One attack is limited to {MAX_TARGETS} targets.")

    spared = []
    if _spares_friends(view, attackers[0], intent):
        friends = [target for target in targets if target.side == attackers[0].side]
        spared = friends if len(friends) < len(targets) else []
    fray = Engagement(
        attackers,
        [figure for figure in named if figure not in attackers],
        [target for target in targets if target not in spared],
        intent,
        template if counted else None,
        spared,
    )
    if fray.shares_targets and not template and len(targets) > len(named):
        raise Refusal(f"{len(named)} attackers cannot share out {len(targets)} targets.")
    return _paired(view, fray) if view.table.field and len(named) > 1 and not template else fray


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
    return dataclasses.replace(
        fray,
        attackers=[each for each in fray.attackers if each.id in pairs],
        pairs=pairs,
        far=[each for each in fray.attackers if each.id not in pairs],
    )


def make_attack(
    play: Play, fray: Engagement, note: str = "", plans: list[AttackPlan] | None = None
) -> list[tuple[AttackPlan, TraitRoll | None]]:
    """Make each attacker's attack in turn, and give back each with its roll to hit."""
    plans = plans or affordable(fray.plan(play, figure) for figure in fray.attackers)
    if fray.pairs and any(figure.hidden for figure in fray.attackers):
        # They give themselves away as they attack, and so count toward each other's gang up.
        for figure in fray.attackers:
            reveal(play, figure)
        plans = [fray.plan(play, figure) for figure in fray.attackers]
    _announce(play, fray, plans, note)

    upright = [target for target in fray.targets if target.standing]
    made, stranded = [], []
    for place, figure in enumerate(fray.attackers):
        plan = _still_worth_making(play, fray, plans[place], upright) if place else plans[0]
        if plan is None and (fray.pairs or fray.intent.spot):
            stranded.append(figure)
            continue
        if plan is None:
            play.note(AttackFact.NO_TARGET_LEFT, group=fray.attackers[place:])
            break
        if figure.standing and not figure.shaken:
            made.append((plan, strike(play, plan, in_group=len(fray.attackers) > 1)))
            remember_bearings(play, plan)

    if stranded:
        play.note(AttackFact.NO_TARGET_LEFT, group=stranded)
    hits = (plan for plan, roll in made if roll and roll.successes and plan.target_plans)
    if landed := next(hits, None):
        _explain_cap(play, landed)
    wild = [play.who(p.attacker) for p, _ in made if p.intent.maneuver is Maneuver.WILD]
    if wild and play.table.fight:
        play.tell(LaidOpen(tuple(wild), play.rules.amount(Condition.WILD_ATTACK, Hook.PARRY)))
    return made


def _explain_cap(play: Play, plan: AttackPlan) -> None:
    """Say why the weapon's die was rolled smaller than it is printed."""
    code, rolled = plan.wielded.weapon.damage, plan.target_plans[0].damage.dice
    capped = code.strength and code.dice and max(code.dice) > max(rolled)
    if capped and play.table.settings.style is not Style.SIMPLE:
        play.note(
            WeaponFact.CAPPED,
            plan.attacker,
            for_gm=play.who(plan.attacker).veiled,
            strength=f"d{rolled[0]}",
            die=f"d{max(code.dice)}",
        )


def _announce(play: Play, fray: Engagement, plans: list[AttackPlan], note: str) -> None:
    for figure in fray.attackers:
        reveal(play, figure)
    play.tell(
        Attacked(
            tuple(map(play.who, fray.attackers)),
            tuple(map(play.who, fray.targets)),
            tuple(dict.fromkeys(plan.wielded.weapon.name for plan in plans)),
            rules_of(plans[0]),
            note,
            spot.name if (spot := fray.intent.spot) and spot.figure is None else "",
        )
    )
    if fray.far:
        play.note(AttackFact.TOO_FAR, group=fray.far)
    if _range_unknown(plans[0]):
        play.note(AttackFact.RANGE_UNKNOWN, number=plans[0].intent.situation.inches or 0)
    if template := fray.head_count:
        play.note(AttackFact.HEAD_COUNT, number=HEAD_COUNTS[template], template=template.rule)
    for friend in fray.spared:
        play.note(AttackFact.SPARED, friend)
    idle = [figure for figure in fray.idle if figure.standing and not figure.hidden]
    if len(idle) > MOST_EXCUSES:
        play.note(AttackFact.IDLE, group=idle)
    else:
        for figure in idle:
            play.tell(Skipped(play.who(figure), unfit(play, figure)))


def _range_unknown(plan: AttackPlan) -> bool:
    measured = plan.intent.situation.measured or 0
    return measured > NEAR and not (plan.wielded.weapon.range or plan.intent.spell)


def affordable(plans: Iterable[AttackPlan]) -> list[AttackPlan]:
    """Make the plans, and refuse before any roll as soon as they are too much for one command."""
    made, blows, dice = [], 0, 0
    for plan in plans:
        blows += len(plan.target_plans)
        dice += sum(len(target_plan.damage.dice) for target_plan in plan.target_plans)
        if blows > MAX_BLOWS or dice > MAX_DAMAGE_DICE:
            raise Refusal(
                f"One command is limited to {MAX_BLOWS} blows and {MAX_DAMAGE_DICE:,} damage dice. "
                "Split the attackers or the targets between commands."
            )
        made.append(plan)
    return made


def rules_of(plan: AttackPlan) -> tuple[str, ...]:
    """The rules in play that no modifier would name."""
    intent, template = plan.intent, plan.wielded.template
    rules = (
        intent.edge.rule if intent.edge else "free attack" if intent.free else "",
        "suppressive fire" if intent.situation.suppress else "",
        template.rule if template else "",
        "Rapid Fire" if is_rapid(plan.wielded, intent) else "",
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
    far = f'short range ({situation.inches}")' if weapon.range else f'{situation.inches}"'
    return [far] * short + ["out of a melee"] * situation.engaged


def _able(view: View, figures: Sequence[Figure], intent: Intent) -> list[Figure]:
    """Those fit to attack. An All-Out Move leaves room for Charge In, and for nothing else."""

    def free(figure: Figure) -> bool:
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
        )(view, text), False

    everyone = figure_lookup.several(view, text)
    parts = figure_lookup.comma_parts(text) if isinstance(text, str) else []
    singly = [part for part in parts if not figure_lookup.names_a_group(view, part)]
    if len(singly) == len(parts):
        return everyone, False
    caught = figure_lookup.several(view, ",".join(singly)) if singly else []
    others = [figure for figure in everyone if figure not in caught]
    others.sort(key=lambda figure: figure.hidden)
    return caught + others[: max(HEAD_COUNTS[template] - len(caught), 0)], True


def _still_worth_making(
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
