"""Harm that a power does after it is cast: Lingering Damage, fields, walls and linked minds."""

from enum import Enum, auto

from bot.rules.basics.clock import ROUND
from bot.rules.basics.hint import Hint
from bot.rules.basics.refusal import Refusal, out_of_date
from bot.rules.basics.roll_plans import DamagePlan
from bot.rules.content.hooks import Hook
from bot.rules.content.power_timing import Strikes
from bot.rules.damage.down import finished
from bot.rules.damage.resolve import deal_damage
from bot.rules.damage.wounds import Wounded
from bot.rules.engine import figure_lookup
from bot.rules.engine.choice import Choice
from bot.rules.engine.figure_lookup import Ref
from bot.rules.engine.play import Move, Play, offer_of
from bot.rules.engine.view import View
from bot.rules.field.measuring import beside, on_map
from bot.rules.powers.maintaining import powers_called
from bot.rules.rolls.trait_rolls import check, plan_trait
from bot.rules.state.active_power import ActivePower
from bot.rules.state.damage_steps import Blow
from bot.rules.state.effect import Charm, Harm
from bot.rules.state.figure import Figure
from bot.rules.state.turn import Action
from bot.rules.status import effects
from bot.rules.status.action_economy import fit_to_act, spend

MOST_OFFERED = 4
MAX_TOUCHED = 20


class LaterFact(Enum):
    STRIKES = auto()
    NO_TOUGHNESS = auto()
    WHO_IS_ADJACENT = auto()
    PAIN_SHARED = auto()
    PAIN_BORNE = auto()


def _strike(play: Play, victim: Figure, name: str, harm: Harm, by: Figure | None = None) -> None:
    play.note(LaterFact.STRIKES, victim, power=name)
    blow = Blow(ap=harm.ap, kinds=harm.kinds, heavy=harm.heavy)
    deal_damage(play, victim, DamagePlan(harm.damage.dice, harm.damage.bonus), blow, by)


def _strike_unasked(play: Play, victim: Figure, name: str, harm: Harm) -> None:
    if finished(play, victim):
        return
    # A missing Toughness must not stop the turn from passing.
    if play.stats(victim).toughness is None:
        play.note(LaterFact.NO_TOUGHNESS, victim, power=name, damage=str(harm.damage))
    else:
        _strike(play, victim, name, harm)


def linger(play: Play, victim: Figure, charm: Charm) -> None:
    """Leave damage for the victim's next turn. Where there are no turns, it comes at once."""
    assert charm.harm is not None
    if not play.table.fight:
        _strike_unasked(play, victim, charm.label, charm.harm)
    elif not finished(play, victim):
        effects.gain(play, victim, charm)


def _harms(figure: Figure, when: Strikes) -> list[tuple[Charm, Harm]]:
    charms = figure.charms if figure.effects else ()
    return [(each, each.harm) for each in charms if each.harm and each.harm.when is when]


def turn_begins(play: Play, card_group: list[Figure]) -> None:
    for figure in card_group:
        for charm, harm in _harms(figure, Strikes.NEXT_TURN):
            alike = [e for e in figure.effects if isinstance(e, Charm) and e.family == charm.family]
            effects.remove(figure, alike.__contains__)
            _strike_unasked(play, figure, charm.label, harm)


def turn_ends(play: Play, card_group: list[Figure]) -> None:
    """A field harms its bearer's neighbours. With no map, someone must say who they are."""
    for bearer in (each for each in card_group if each.effects and each.standing):
        for charm, harm in _harms(bearer, Strikes.TURN_END):
            if field := on_map(play.table, bearer):
                for victim in beside(field, bearer, play.table.present):
                    _strike_unasked(play, victim, charm.label, harm)
                continue
            play.note(LaterFact.WHO_IS_ADJACENT, bearer, power=charm.label, damage=str(harm.damage))
            for power in (each for each in play.table.powers if each.id == charm.power):
                power.touched = ()
                _offer_neighbours(play, bearer, power)


def _offer_neighbours(play: Play, bearer: Figure, power: ActivePower) -> None:
    """Offer a button for each figure that the bearer has last attacked, or been attacked by."""
    if play.table.settings.simple:
        return
    last = {id: each.last.targets for id, each in play.fight.recalled.items() if each.last}
    met = [
        each
        for each in play.table.present
        if each.id in last.get(bearer.id, ()) or bearer.id in last.get(each.id, ())
        if each.standing and not each.hidden
    ]
    for foe in met[:MOST_OFFERED]:
        move = UsePower((foe.id,), asked=(power.id, play.table.clock))
        offer = offer_of(
            play,
            Choice.USE_POWER,
            move,
            bearer,
            lasting=True,
            subject=f"{power.name} on {foe.name}",
        )
        play.offers.append(offer)


def share_pain(play: Play, event: Wounded) -> None:
    """When one of several linked minds is Wounded, the others roll Smarts or are Shaken."""
    hurt = play.table.figure(event.who.id) if play.table.powers else None
    links = _links(hurt) if hurt else {}
    for other in play.table.present if links else ():
        shared = [links[id] for id in _links(other) if id in links]
        if shared and other is not hurt and other.standing and play.stats(other).die("smarts"):
            verdicts = (LaterFact.PAIN_SHARED, LaterFact.PAIN_BORNE)
            plan = plan_trait(play, other, "smarts")
            if not check(play, other, plan, shared[0], *verdicts).successes:
                effects.shake(play, other)


def _links(figure: Figure) -> dict[int | None, str]:
    charms = (each for each in figure.effects if isinstance(each, Charm))
    return {each.power: each.label for each in charms if each.total(Hook.MIND_LINK)}


class UsePower(Move, frozen=True, tag="UsePower"):
    """Deal the damage of a running power, to those who touch it or whom it is turned on."""

    target: Ref
    name: str | None = None
    who: Ref | None = None
    asked: tuple[int, int] | None = None
    """A button's power, and the time at which it was offered."""

    def lapsed(self, view: View) -> bool:
        if self.asked is None:
            return False
        id, at = self.asked
        power = next((each for each in view.table.powers if each.id == id), None)
        return power is None or view.table.clock > at + ROUND or self.target[0] in power.touched

    def apply(self, play: Play) -> None:
        if self.lapsed(play):
            raise out_of_date("That damage has been dealt or passed over")
        power = self._power(play)
        victims, caster = figure_lookup.targets(play, self.target), play.table.figure(power.caster)
        assert power.harm is not None
        wielded = power.harm.when is Strikes.ACTION
        if len(victims) > (1 if wielded else MAX_TOUCHED):
            raise Refusal(f"{power.name} harms {1 if wielded else MAX_TOUCHED} at a time, at most.")
        if wielded:
            if caster is None:
                raise Refusal(f"The caster of {power.name} has left.")
            fit_to_act(play, [caster], physical=False)
            spend(play, caster, Action.ATTACK)
        power.touched = (*power.touched, *(each.id for each in victims))[-MAX_TOUCHED:]
        for victim in victims:
            _strike(play, victim, power.name, power.harm, caster if wielded else None)

    def _power(self, play: Play) -> ActivePower:
        """The power that is meant, among those whose caster or bearer the caller runs."""
        named = {figure_lookup.acting_figure(play, self.who).id} if self.who else None
        own = named or {each.id for each in play.table.figures if play.actor.commands(each)}
        powers = [
            power
            for power in play.table.powers
            if power.harm and (self.asked is None or power.id == self.asked[0])
            if power.caster in own
            or (power.harm.when is Strikes.TURN_END and not own.isdisjoint(power.targets))
            or (play.actor.gm and not named)
        ]
        if not powers:
            raise Refusal("You have no running power that deals damage.", Hint("fight show"))
        return powers_called(self.name, powers)[-1]
