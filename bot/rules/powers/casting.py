"""The course of a casting: the arcane roll, what it does, backlash, and what it costs."""

from enum import Enum, auto
from functools import partial

from msgspec.structs import replace

from bot.rules.attack.attack import make_attack
from bot.rules.attack.plan import AttackPlan
from bot.rules.attack.template_aiming import mark
from bot.rules.basics.hint import Hint
from bot.rules.basics.refusal import Refusal
from bot.rules.basics.roll_plans import RAISE, TARGET, TraitPlan, TraitRoll, added
from bot.rules.basics.sheet import Die
from bot.rules.content.conditions import Condition
from bot.rules.content.general_modifiers import EFFORTS
from bot.rules.damage.resolve import Damaged, deal_damage
from bot.rules.engine import figure_lookup
from bot.rules.engine.events import Event, Who
from bot.rules.engine.narration import checked_note, narrate
from bot.rules.engine.play import Play
from bot.rules.engine.view import View
from bot.rules.powers import maintaining
from bot.rules.powers.affecting import affect
from bot.rules.powers.backlash import Twist, backlash, drain_further
from bot.rules.powers.casting_options import Casting
from bot.rules.powers.countering import hold_up
from bot.rules.powers.declaring import Declared, declare
from bot.rules.powers.healing import use_up_try
from bot.rules.powers.lasting import take_hold
from bot.rules.powers.modifiers import modifiers_of, times_bought
from bot.rules.powers.points import points_left, spend, why_not_pay
from bot.rules.powers.pricing import charged
from bot.rules.powers.resisting import confront
from bot.rules.powers.saved import remember
from bot.rules.rolls.trait_rolls import check
from bot.rules.state.turn import Action
from bot.rules.state.working import Working
from bot.rules.status import action_economy

MAX_RUNNING = 10


class CastFact(Enum):
    BY_DEFAULT = auto()
    UNPRICED = auto()
    AS_DESCRIBED = auto()
    COUNTERED = auto()
    EFFORT_WOULD_HELP = auto()


class Cast(Event, frozen=True):
    """The heading of a casting. Each audience is told only of the targets that it knows."""

    who: Who
    name: str
    targets: tuple[Who, ...]


class CastPower(Casting, frozen=True, tag="CastPower"):
    saves_castings = True

    def apply(self, play: Play) -> None:
        declared = ready(play, self)
        if not hold_up(play, declared.caster, declared.rule, self):
            self.cast(play, declared)

    def cast(self, play: Play, declared: Declared | None = None) -> None:
        """Make the casting, now that nobody is left who could counter it."""
        declared = declared or ready(play, self)
        caster, first = declared.caster, len(play.events)
        roll, plan = (
            self._attack(play, declared) if declared.fray else (self._roll(play, declared), None)
        )
        suffer = partial(backlash, play, caster, roll, declared.whole_cost, shorted=self.short > 0)
        # Dumb Luck's Backlash comes first, or it would end the power that the new roll has won.
        twist = suffer() if roll.lucky else None
        if roll.successes:
            _work(play, declared, roll, first)
        if self.short and not roll.successes:
            # It is a critical failure, which no Benny can take back.
            play.retakes = [each for each in play.retakes if each.who.id != caster.id]

        twist = twist or suffer()
        if twist is Twist.WORKS and not roll.successes:
            _work_regardless(play, declared, plan)
        for patient in declared.targets:
            if declared.rule.heal:
                use_up_try(play, caster, declared.rule.heal, patient)
        self._explain(play, declared, roll)
        _pay(play, declared, roll, twist)
        if declared.misfit:
            play.note(CastFact.AS_DESCRIBED, caster, power=declared.rule.name)
        else:
            # On a map it is the aim that Again repeats, and the template finds its victims afresh.
            placed = declared.rule.template and caster.at is not None
            aims = declared.targets[:1] if placed else declared.targets
            remember(play, caster, self, declared.rule, aims)

    def _roll(self, play: Play, declared: Declared) -> TraitRoll:
        caster = declared.caster
        action_economy.spend(play, caster, Action.CAST)
        play.tell(
            Cast(play.who(caster), declared.rule.name, tuple(map(play.who, declared.targets)))
        )
        narrate(play, caster, self.note)
        return check(play, caster, declared.roll)

    def _attack(self, play: Play, declared: Declared) -> tuple[TraitRoll, AttackPlan]:
        """Make the attack, and give its roll as it counts for making the power work.

        Range, light, cover and the like can make a power miss, but not fail.
        """
        assert declared.fray is not None
        ((plan, roll),) = make_attack(play, declared.fray, checked_note(self.note))
        assert roll is not None
        assert plan.roll is not None
        if play.book.arcana.failure_cost is None and not play.table.settings.no_power_points:
            return roll, plan
        on_a_reroll = roll.plan.mods[len(plan.roll.mods) :]
        own = replace(roll, plan=replace(declared.roll, mods=declared.roll.mods + on_a_reroll))
        return own if own.successes or not roll.successes else roll, plan

    def _explain(self, play: Play, declared: Declared, roll: TraitRoll) -> None:
        """Say what was chosen unasked, what was not charged for, and what an Edge could do."""
        caster, rule = declared.caster, declared.rule
        if play.table.settings.simple:
            return
        for choice in declared.defaults if roll.successes else ():
            others = (m.name for m in rule.modifier if m.group == choice.group and m is not choice)
            play.note(CastFact.BY_DEFAULT, caster, choice=choice.name, others=", ".join(others))
        if declared.unpriced:
            play.note(CastFact.UNPRICED, caster, power=rule.name)
        chosen = [each for each, _ in declared.chosen]
        if roll.critical or (self.short and not roll.successes) or {*chosen} & {*EFFORTS}:
            return
        for effort in (each for each in EFFORTS if each in modifiers_of(play, rule, caster)):
            helps = roll.total + effort.mod in (TARGET, TARGET + RAISE)
            if helps and not why_not_pay(caster, declared.cost + effort.cost):
                fact, secret = CastFact.EFFORT_WOULD_HELP, play.who(caster).veiled
                play.note(fact, caster, number=effort.cost, for_gm=secret, effort=effort.name)


def ready(view: View, asked: Casting) -> Declared:
    """Work out a casting, and refuse it unless its caster is fit to make it and can pay."""
    caster = figure_lookup.acting_figure(view, asked.who)
    action_economy.fit_to_act(view, [caster], physical=False)
    if view.book.arcana.general_modifiers and caster.has(Condition.BOUND):
        raise Refusal(
            f"Bound: {caster.name} cannot cast until free.", Hint("action", what="escape")
        )
    declared = declare(view, asked)
    if declared.rule.rounds and len(maintaining.cast_by(view, caster)) >= MAX_RUNNING:
        raise Refusal(f"A caster is limited to {MAX_RUNNING} powers at once.", Hint("power drop"))
    if cause := why_not_pay(caster, declared.cost):
        if not view.book.arcana.general_modifiers:
            raise Refusal(cause)
        short = asked.short + declared.cost - (points_left(caster) or 0)
        cause += f" Add short:{short} to cast at −{short}, or buy more with a Benny."
        raise Refusal(cause, Hint("power points", benny=True))
    return declared


def fizzle(play: Play, asked: Casting) -> None:
    """Spend the action, and the points of a failure, for a casting that has been countered."""
    declared = ready(play, asked)
    action_economy.spend(play, declared.caster, Action.CAST)
    play.note(CastFact.COUNTERED, declared.caster, power=declared.rule.name)
    spend(play, declared.caster, min(declared.cost, play.book.arcana.failure_cost or declared.cost))


def _work(play: Play, declared: Declared, roll: TraitRoll, first: int) -> None:
    """Apply a power that has worked. An attack has dealt its damage since the `first` event."""
    caster, rule, aim = declared.caster, declared.rule, declared.aim
    working = Working(
        play.table.new_id(),
        caster.id,
        replace(rule, modifier=()),
        roll.plan.trait,
        roll.total,
        declared.cost,
        times_bought(declared.chosen),
        raised=roll.successes > 1,
        subjects=aim.subjects,
        source=aim.source,
        destination=aim.destination,
        wall=aim.wall,
    )
    if rule.reusable and rule.rounds:
        # It stays with its caster, and not with whoever it was first used on.
        take_hold(play, caster, working, [], roll.successes)
        working = replace(working, rule=replace(working.rule, rounds=0))
    if declared.fray is None:
        mark(play, caster, aim.area)
        confront(play, caster, working, roll, [*aim.targets, *aim.unseen])
        return
    blows = (each for each in play.events[first:] if isinstance(each, Damaged))
    hit = dict.fromkeys(each.who.id for each in blows if each.source)
    struck = filter(None, map(play.table.figure, hit))
    if victims := [(each, roll.successes) for each in struck if not each.sheet.vehicle]:
        affect(play, caster, working, victims)


def _work_regardless(play: Play, declared: Declared, plan: AttackPlan | None) -> None:
    """Make a casting that has failed work as if it had had a raise."""
    first = len(play.events)
    for place, aimed in enumerate(plan.target_plans if plan else ()):
        assert plan is not None
        damage = plan.damage(aimed, 2, first=not place)
        deal_damage(play, aimed.target, damage, aimed.blow, declared.caster)
    raised = TraitRoll(TraitPlan(declared.roll.trait, Die(12)), ((TARGET + RAISE,),))
    _work(play, declared, raised, first)


def _pay(play: Play, declared: Declared, roll: TraitRoll, twist: Twist) -> None:
    caster = declared.caster
    if twist is Twist.WORKS:
        return
    whole = twist is Twist.WHOLE_COST
    items = declared.price if whole else charged(play, caster, declared.price, roll)
    spend(play, caster, added(items), items)
    if whole:
        drain_further(play, caster)
