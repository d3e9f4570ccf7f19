"""Rolling to resist a power: a foe at once, and a player's hero on a button."""

from collections.abc import Iterator, Sequence
from enum import Enum, auto

from msgspec.structs import replace

from bot.rules.basics.hint import Hint
from bot.rules.basics.refusal import Refusal, out_of_date
from bot.rules.basics.roll_plans import TARGET, Mod, TraitPlan, TraitRoll, successes
from bot.rules.content.conditions import Condition
from bot.rules.content.hooks import Hook
from bot.rules.content.power_rules import OWN_ARCANE_SKILL, Aim, Feat, ResistPart
from bot.rules.engine import figure_lookup
from bot.rules.engine.choice import Choice
from bot.rules.engine.figure_lookup import Ref
from bot.rules.engine.play import Move, Offer, Play, offer_of
from bot.rules.engine.view import View
from bot.rules.hazards.fear import FearFact, frighten
from bot.rules.powers.affecting import affect
from bot.rules.powers.arcane_skills import arcane_skill
from bot.rules.powers.dispelling import in_force
from bot.rules.powers.subjects import is_willing
from bot.rules.powers.touching import touches
from bot.rules.rolls.trait_rolls import check, plan_trait
from bot.rules.rolls.wards import warded
from bot.rules.state.figure import Figure
from bot.rules.state.poll import Fear
from bot.rules.state.working import Threat, Working
from bot.rules.status import effects

MAX_THREATS = 60
"""Past this many that wait at one table, the rolls are made unasked."""
AFTER_A_RAISE = -2


class ResistFact(Enum):
    RESISTS = auto()
    SUCCUMBS = auto()
    MUST_RESIST = auto()
    LAPSES = auto()
    NO_DIE = auto()


def confront(
    play: Play, caster: Figure, working: Working, roll: TraitRoll, targets: Sequence[Figure]
) -> None:
    """Bring a casting that has worked to each of its targets, who may have a roll to resist it."""
    rule, unopposed, threats = working.rule, [], list[Threat]()
    for target in targets:
        hostile = rule.aimed_at is Aim.FOE or (rule.resist and target.side != caster.side)
        own = warded(play, roll, target) if hostile else roll
        if not own.successes:
            continue
        if rule.touch and target.side != caster.side and not touches(play, caster, target):
            continue
        if rule.feat is Feat.FRIGHTEN and play.stats(target).has(Hook.FEARLESS):
            play.note(FearFact.FEARLESS, target)
            continue
        if rule.resist and not is_willing(rule, caster, target):
            threats += _threats(play, working, target, own)
        else:
            unopposed.append((target, own.successes))
    if unopposed or not targets:
        affect(play, caster, working, unopposed)
    for threat in threats:
        _put(play, threat)


def _threats(play: Play, working: Working, target: Figure, roll: TraitRoll) -> Iterator[Threat]:
    """The target's own roll; or against Dispel, one for each caster with powers at stake."""
    threat = Threat(working, target.id, target.id, roll.total, roll.successes)
    stakes = [each for each in in_force(play) if each.id in working.subjects]
    for rival in dict.fromkeys(power.caster for power in stakes):
        own = tuple(power.id for power in stakes if power.caster == rival)
        yield replace(threat, working=replace(working, subjects=own), roller=rival)
    if not stakes:
        yield threat


def _put(play: Play, threat: Threat) -> None:
    roller = play.table.figure(threat.roller)
    if roller is None or not _is_asked(play, threat) or len(play.table.threats) >= MAX_THREATS:
        _settle(play, threat)
        return
    play.table.threats += (threat,)
    trait = _trait(play, threat, roller).title()
    play.note(ResistFact.MUST_RESIST, roller, trait=trait, power=threat.working.rule.name)
    play.offers.append(_offer(play, threat, roller))


def _roller(view: View, threat: Threat) -> Figure | None:
    """Whoever can still make the roll."""
    roller = view.table.figure(threat.roller)
    defends_own = threat.working.subjects and threat.roller == threat.working.caster
    return roller if roller and roller.standing and not defends_own else None


def _is_asked(view: View, threat: Threat) -> bool:
    roller = _roller(view, threat)
    if roller is None or view.table.settings.simple:
        return False
    return roller.run_by is not None and not roller.orders.resist


def _trait(view: View, threat: Threat, roller: Figure) -> str:
    rule = threat.working.rule
    trait = rule.resist.trait if rule.resist else ""
    if trait != OWN_ARCANE_SKILL:
        return trait
    skills = (each.skill for each in in_force(view) if each.id in threat.working.subjects)
    return next(filter(None, skills), "") or arcane_skill(roller, None)


def plan_resistance(view: View, threat: Threat, roller: Figure) -> TraitPlan:
    rule, trait = threat.working.rule, _trait(view, threat, roller)
    resist = rule.resist or ResistPart()
    flies = roller.aloft or view.stats(roller).has(Hook.FLYING_PACE)
    mods = [
        Mod("Raise", AFTER_A_RAISE * (threat.level > 1 and not resist.opposed)),
        Mod("Strong" if resist.mod < 0 else rule.name, resist.mod),
        Mod("Flying", resist.flier_mod * flies),
    ]
    hooks = [Hook.RESIST_POWER, *[Hook.FEAR] * (rule.feat is Feat.FRIGHTEN)]
    hooks += [Hook.OPPOSED_PSIONICS] * (resist.opposed and trait == "psionics")
    target = threat.total if resist.opposed else TARGET
    return plan_trait(view, roller, trait, *hooks, mods=mods, target=target)


def _settle(play: Play, threat: Threat) -> None:
    """Make the roll, if anyone can, and apply the power unless it succeeds."""
    working, roller, level = threat.working, _roller(play, threat), threat.level
    caster, target = play.table.figure(working.caster), play.table.figure(threat.target)
    rule = working.rule
    if caster is None or target is None:
        return
    if (
        roller
        and roller.hidden
        and not play.stats(roller).die(_trait(play, threat, roller))
        and roller.quick
    ):
        # Asking for the number would give it away.
        play.note(ResistFact.NO_DIE, roller, power=rule.name)
        return
    if roller:
        verdicts = (ResistFact.SUCCUMBS, ResistFact.RESISTS)
        roll = check(play, roller, plan_resistance(play, threat, roller), "", *verdicts)
        if rule.feat is Feat.THROW:
            effects.gain(play, target, effects.condition(Condition.DISTRACTED))
        if roll.successes:
            return
        if rule.resist and rule.resist.opposed:
            level = max(successes(threat.total, roll.total), 1)
        if rule.feat is Feat.FRIGHTEN:
            frighten(play, target, Fear.TERROR, roll, AFTER_A_RAISE * (level > 1))
    affect(play, caster, working, [(target, level)])


class Resist(Move, frozen=True, tag="Resist"):
    """Roll against the powers that a figure has yet to resist."""

    who: Ref | None = None
    casting: int | None = None
    """A button answers only the casting that it was made for."""

    def lapsed(self, view: View) -> bool:
        return self.casting is not None and not any(map(self._is_meant, view.table.threats))

    def _is_meant(self, threat: Threat) -> bool:
        own = not isinstance(self.who, tuple) or threat.roller in self.who
        return own and self.casting in (None, threat.working.id)

    def apply(self, play: Play) -> None:
        if self.lapsed(play):
            raise out_of_date("That roll has been made")
        figures = figure_lookup.acting_figures(play, self.who) if self.who else self._callers(play)
        ids = {figure.id for figure in figures}
        owed = [each for each in play.table.threats if each.roller in ids and self._is_meant(each)]
        if not owed:
            raise Refusal("No roll to resist a power is waiting.")
        _settle_all(play, owed)

    def _callers(self, play: Play) -> list[Figure]:
        return [each for each in figure_lookup.visible(play) if play.actor.commands(each)]


def _settle_all(play: Play, threats: Sequence[Threat]) -> None:
    play.table.threats = tuple(each for each in play.table.threats if each not in threats)
    for threat in threats:
        _settle(play, threat)


def _offer(view: View, threat: Threat, roller: Figure) -> Offer:
    move, power = Resist((roller.id,), threat.working.id), threat.working.rule.name
    return offer_of(view, Choice.RESIST, move, roller, lasting=True, subject=power)


def resist_offers(view: View, figure: Figure) -> list[Offer]:
    return [_offer(view, each, figure) for each in view.table.threats if each.roller == figure.id]


def turn_begins(play: Play, card_group: list[Figure]) -> None:
    """Put the button under the turn of a figure that cannot act until it has rolled."""
    for figure in card_group:
        play.offers += resist_offers(play, figure)


def settle_unasked(play: Play, figures: list[Figure]) -> None:
    """Settle what no longer needs a press: its roller has fallen, or has left orders to roll."""
    _settle_all(play, [each for each in play.table.threats if not _is_asked(play, each)])


def let_lapse(play: Play, figures: list[Figure]) -> None:
    for threat in play.table.threats:
        if roller := play.table.figure(threat.roller):
            play.note(ResistFact.LAPSES, roller, power=threat.working.rule.name)
    play.table.threats = ()


def require_settled(play: Play, figures: list[Figure]) -> None:
    for threat in play.table.threats:
        if roller := _roller(play, threat):
            raise Refusal(
                f"Time cannot pass while {roller.name} has a power to resist. "
                "You may roll for them.",
                Hint("power resist", who=roller.name),
            )
