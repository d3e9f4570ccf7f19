"""The attack as it is typed: who attacks whom, one figure or a whole group."""

from collections.abc import Iterable
from enum import Enum, auto

from msgspec.structs import replace

from bot.rules.attack.ammunition import OutOfShots
from bot.rules.attack.engagement import Engagement, engage, require_meant, still_worth_making
from bot.rules.attack.events import AttackFact
from bot.rules.attack.first_strike import first_strikes
from bot.rules.attack.heading import announce
from bot.rules.attack.intent import Called, Intent, Maneuver
from bot.rules.attack.manners import manners_of
from bot.rules.attack.memory import remember_attack, remember_bearings
from bot.rules.attack.plan import AttackPlan
from bot.rules.attack.situation import FIRE_ANYWAY, read_situation
from bot.rules.attack.strike import strike
from bot.rules.attack.weapons import Use, for_melee
from bot.rules.basics.refusal import Refusal
from bot.rules.basics.roll_plans import TraitRoll
from bot.rules.basics.templates import Template
from bot.rules.content.conditions import Condition
from bot.rules.content.damage_kinds import read_kinds
from bot.rules.content.features import AttackEdge
from bot.rules.content.hooks import Hook
from bot.rules.engine import figure_lookup
from bot.rules.engine.events import Event, Who
from bot.rules.engine.figure_lookup import Ref
from bot.rules.engine.narration import checked_note
from bot.rules.engine.play import Move, Play
from bot.rules.engine.view import View
from bot.rules.state.recollection import Bearing, LastAttack
from bot.rules.status.effects import reveal
from bot.rules.status.halts import halt, require_not_halted

MAX_BLOWS = 120
"""Chances to hit in one command: each attacker's dice, or the targets of its Sweep or template."""
MAX_DAMAGE_DICE = 500
"""In one command, if every blow were to land."""


class WeaponFact(Enum):
    CAPPED = auto()


class LaidOpen(Event, frozen=True):
    """Attackers have left themselves open by making a Wild Attack."""

    attackers: tuple[Who, ...]
    parry: int
    """The change in Parry; 0 where they are Vulnerable instead."""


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
            plans = affordable(fray.first_plans(play))
            if self.held_up(play, fray, plans):
                return
            made = make_attack(play, fray, note, plans)
        except OutOfShots as lack:
            self.show_ways_on(lack, fray)
            raise
        targets = tuple([target.id for target in fray.targets])
        if spot := fray.intent.spot:
            targets = (spot.figure,) if spot.figure else ()
        for plan, _ in [] if fray.intent.free else made:
            wielded = plan.wielded
            thrown = wielded.use is Use.THROWN and for_melee(wielded.weapon)
            intent = fray.intent
            if intent.situation.thrown != thrown:
                intent = replace(intent, situation=replace(intent.situation, thrown=thrown))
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
        named = tuple(figure.id for figure in (*fray.attackers, *fray.idle, *fray.far))
        return halt(play, fray.attackers, openings, replace(self.plain(), who=named))

    def plain(self) -> "Attack":
        """Return it without what a subclass adds, such as the moment at which Again lapses."""
        return Attack(**{name: getattr(self, name) for name in Attack.__struct_fields__})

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


def make_attack(
    play: Play, fray: Engagement, note: str = "", plans: list[AttackPlan] | None = None
) -> list[tuple[AttackPlan, TraitRoll | None]]:
    """Make each attacker's attack in turn, and give back each with its roll to hit."""
    plans = plans or affordable(fray.first_plans(play))
    if fray.pairs and any(figure.hidden for figure in fray.attackers):
        # They give themselves away as they attack, and so count toward each other's gang up.
        for figure in fray.attackers:
            reveal(play, figure)
        plans = [fray.plan(play, figure) for figure in fray.attackers]
    announce(play, fray, plans, note)

    upright = [target for target in fray.targets if target.standing]
    made: list[tuple[AttackPlan, TraitRoll | None]] = []
    stranded = []
    for place, figure in enumerate(fray.attackers):
        plan = still_worth_making(play, fray, plans[place], upright) if place else plans[0]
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
    for plan, roll in made:
        if roll and roll.successes and plan.target_plans:
            _explain_cap(play, plan)
            break
    wild = [play.who(p.attacker) for p, _ in made if p.intent.maneuver is Maneuver.WILD]
    if wild and play.table.fight:
        play.tell(LaidOpen(tuple(wild), play.rules.amount(Condition.WILD_ATTACK, Hook.PARRY)))
    return made


def _explain_cap(play: Play, plan: AttackPlan) -> None:
    """Say why the weapon's die was rolled smaller than it is printed."""
    code, rolled = plan.wielded.weapon.damage, plan.target_plans[0].damage.dice
    capped = code.strength and code.dice and max(code.dice) > max(rolled)
    if capped and not play.table.settings.simple:
        play.note(
            WeaponFact.CAPPED,
            plan.attacker,
            for_gm=play.who(plan.attacker).veiled,
            strength=f"d{rolled[0]}",
            die=f"d{max(code.dice)}",
        )


def affordable(plans: Iterable[AttackPlan]) -> list[AttackPlan]:
    """Make the plans, and refuse before any roll as soon as they are too much for one command."""
    made, blows, dice = [], 0, 0
    for plan in plans:
        blows += len(plan.target_plans)
        for target_plan in plan.target_plans:
            dice += len(target_plan.damage.dice)
        if blows > MAX_BLOWS or dice > MAX_DAMAGE_DICE:
            raise Refusal(
                f"One command is limited to {MAX_BLOWS} blows and {MAX_DAMAGE_DICE:,} damage dice. "
                "Split the attackers or the targets between commands."
            )
        made.append(plan)
    return made
