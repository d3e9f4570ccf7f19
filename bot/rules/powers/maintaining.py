"""Powers that last: counting them down, maintaining them, and dropping them."""

from collections.abc import Iterable
from enum import Enum, auto

from bot.rules.basics.clock import DAY, ROUND
from bot.rules.basics.hint import Hint
from bot.rules.basics.names import pick
from bot.rules.basics.refusal import Refusal, out_of_date
from bot.rules.content.power_rules import PowerRule
from bot.rules.engine import figure_lookup
from bot.rules.engine.audience import Viewer, who_is
from bot.rules.engine.choice import Choice
from bot.rules.engine.events import Event, Who
from bot.rules.engine.figure_lookup import Ref
from bot.rules.engine.play import Move, Play, offer_of
from bot.rules.engine.view import View
from bot.rules.figures.joining import JoinFact
from bot.rules.figures.leaving import dismiss
from bot.rules.powers.barriers import take_down
from bot.rules.powers.points import can_afford, require_points, spend
from bot.rules.powers.swaying import lend_the_swayed
from bot.rules.state.active_power import ActivePower
from bot.rules.state.figure import Figure
from bot.rules.state.table import Table

MAX_ROUNDS = DAY // ROUND
FIGHTS_END_ROUNDS = 10
"""A power with no more than this left ends with the fight."""


class RunningFact(Enum):
    LAST_ROUND = auto()
    AUTOMATIC = auto()
    BY_HAND = auto()
    RUNS_OUT = auto()
    OUTLIVED = auto()
    DROPPED = auto()
    ENDS = auto()


class Running(Event, frozen=True):
    """A power has been paid for so many rounds."""

    who: Who
    name: str
    rounds: int
    renewed: bool = False


def rounds_left(table: Table, power: ActivePower) -> int:
    """The rounds that a power still has to run, counting the present one."""
    return -((table.clock - power.until) // ROUND)


def on_the_hidden(table: Table, power: ActivePower) -> bool:
    """Whether it has taken hold on hidden figures alone, so that its running would betray them."""
    return power.unseen and all(each.hidden for each in table.figures if each.id in power.targets)


def is_known(table: Table, power: ActivePower, viewer: Viewer) -> bool:
    """Whether the viewer may know that it is running."""
    caster = table.figure(power.caster)
    if (caster and not viewer.sees(caster)) or (on_the_hidden(table, power) and not viewer.gm):
        return False
    concerned = (each for each in table.figures if each.id in (power.caster, *power.targets))
    return caster is None or any(viewer.knows(who_is(table, each)) for each in concerned)


def cast_by(view: View, figure: Figure) -> list[ActivePower]:
    return [power for power in view.table.powers if power.caster == figure.id]


def is_reused(view: View, caster: Figure, rule: PowerRule) -> bool:
    """Whether the caster has this power running, and so uses it again without its own cost."""
    return rule.reusable and any(each.name == rule.name for each in cast_by(view, caster))


def maintained_by(view: View, figure: Figure) -> list[ActivePower]:
    """The figure's powers that are past their first duration."""
    return [power for power in cast_by(view, figure) if power.maintained_from <= view.table.clock]


def end(play: Play, powers: Iterable[ActivePower], fact: RunningFact = RunningFact.ENDS) -> None:
    for power in list(powers):
        play.table.powers.remove(power)
        caster = play.table.figure(power.caster)
        told, secret = fact if caster else RunningFact.OUTLIVED, on_the_hidden(play.table, power)
        play.note(told, caster, for_gm=secret and fact is not RunningFact.DROPPED, power=power.name)
        if summoned := [each for each in play.table.figures if each.id in power.summoned]:
            if standing := [each for each in summoned if each.standing]:
                play.note(JoinFact.LEFT, group=standing)
            dismiss(play, summoned)
        take_down(play, power)
        if power.sways:
            # Disruption comes after the end of the move, at which this is otherwise done.
            lend_the_swayed(play, play.table.present)
    sweep(play, play.table.figures)


def sweep(play: Play, figures: list[Figure]) -> None:
    """Take away the effects of powers that have ended, or that were left at another table."""
    reach = {power.id: (power.caster, *power.targets) for power in play.table.powers}
    for figure in [each for each in figures if each.effects]:
        figure.effects = tuple(
            effect
            for effect in figure.effects
            if effect.power is None or figure.id in reach.get(effect.power, ())
        )


def _renew(play: Play, caster: Figure, power: ActivePower, times: int = 1) -> None:
    power.until += times * power.renewal * ROUND
    play.tell(Running(play.who(caster), power.name, times * power.renewal, renewed=True))
    spend(play, caster, times * power.upkeep)


def _expire(play: Play, power: ActivePower) -> None:
    caster = play.table.figure(power.caster)
    able = caster and caster.fights_on
    if able and play.table.settings.no_power_points:
        power.until += power.renewal * ROUND
    elif able and caster and power.automatic and can_afford(caster, power.upkeep):
        _renew(play, caster, power)
    else:
        end(play, [power], RunningFact.RUNS_OUT)


def turn_begins(play: Play, card_group: list[Figure]) -> None:
    for caster in () if play.table.settings.no_power_points else card_group:
        for power in cast_by(play, caster):
            if power.automatic or rounds_left(play.table, power) > 1 or not caster.fights_on:
                continue
            play.note(RunningFact.LAST_ROUND, caster, power=power.name)
            if can_afford(caster, power.upkeep):
                move = MaintainPower(asked=(power.id, power.until))
                offer = offer_of(
                    play, Choice.MAINTAIN, move, caster, lasting=True, subject=power.name
                )
                play.offers.append(offer)


def turn_ends(play: Play, card_group: list[Figure]) -> None:
    for caster in card_group:
        for power in cast_by(play, caster):
            if rounds_left(play.table, power) <= 1:
                _expire(play, power)


def round_begins(play: Play, figures: list[Figure]) -> None:
    """Renew or end overdue powers of casters who had no turn to end: on Hold, fallen or gone."""
    for power in list(play.table.powers):
        if rounds_left(play.table, power) < 1:
            _expire(play, power)


def time_passes(play: Play, figures: list[Figure]) -> None:
    _run_out(play, 0)


def fight_ends(play: Play, figures: list[Figure]) -> None:
    _run_out(play, FIGHTS_END_ROUNDS)
    for power in play.table.powers:
        power.automatic = False


def _run_out(play: Play, rounds: int) -> None:
    brief = (power for power in play.table.powers if rounds_left(play.table, power) <= rounds)
    end(play, brief, RunningFact.RUNS_OUT)


def _meant(play: Play, name: str | None, who: Ref | None) -> list[ActivePower]:
    """The caster's powers of that name. With no caster named, the GM means anyone's."""
    if who is None and name and play.actor.gm:
        powers, owner = play.table.powers, "Nobody has a"
    else:
        caster = figure_lookup.acting_figure(play, who)
        powers, owner = cast_by(play, caster), f"{caster.name} has no"
    if not powers:
        raise Refusal(f"{owner} power running.", Hint("power cast", name="Deflection"))

    return powers_called(name, powers)


def powers_called(name: str | None, powers: list[ActivePower]) -> list[ActivePower]:
    """Return those of the running powers that a name means. They must all be one caster's."""
    running = list(dict.fromkeys(power.name for power in powers))
    if name is None and len(running) > 1:
        raise Refusal(f"Which of {', '.join(running)}? Add name: to say.")
    meant = pick("running power", name, running) if name else running[0]
    found = [power for power in powers if power.name == meant]
    if len({power.caster for power in found}) > 1:
        raise Refusal(f"Several casters have {meant} running. Add who: to say whose.")
    return found


def _narrowed(play: Play, powers: list[ActivePower], target: str | None) -> list[ActivePower]:
    if target is None:
        return powers
    bearer = figure_lookup.target(play, target)
    if found := [power for power in powers if bearer.id in power.targets]:
        return found
    raise Refusal(f"That {powers[0].name} is not on {bearer.name}.")


class MaintainPower(Move, frozen=True, tag="MaintainPower"):
    name: str | None = None
    who: Ref | None = None
    target: str | None = None
    times: int = 1
    automatic: bool | None = None
    """Set or stop the paying of upkeep unasked, in place of paying now."""
    asked: tuple[int, int] | None = None
    """A button's power, and the time up to which it had been paid for."""

    def apply(self, play: Play) -> None:
        for power in self._powers(play):
            caster = play.table.figure(power.caster)
            if caster is None:
                raise Refusal(f"The caster of {power.name} has left, so it cannot be maintained.")
            figure_lookup.require_command(play, caster)
            if not caster.fights_on:
                raise Refusal(f"{caster.name} is out of the fight, and cannot maintain a power.")
            if self.automatic is None:
                self._pay(play, caster, power)
            else:
                power.automatic = self.automatic
                fact = RunningFact.AUTOMATIC if self.automatic else RunningFact.BY_HAND
                play.note(fact, caster, power=power.name)

    def lapsed(self, view: View) -> bool:
        running = ((each.id, each.until) for each in view.table.powers)
        return self.asked is not None and self.asked not in running

    def _powers(self, play: Play) -> list[ActivePower]:
        if self.asked is None:
            return _narrowed(play, _meant(play, self.name, self.who), self.target)
        if found := [each for each in play.table.powers if (each.id, each.until) == self.asked]:
            return found
        raise out_of_date("That power has ended or been maintained")

    def _pay(self, play: Play, caster: Figure, power: ActivePower) -> None:
        if (
            self.times < 1
            or rounds_left(play.table, power) + self.times * power.renewal > MAX_ROUNDS
        ):
            raise Refusal("Maintain a power at least once, and no more than a day ahead.")
        require_points(play, caster, self.times * power.upkeep)
        _renew(play, caster, power, self.times)


class DropPower(Move, frozen=True, tag="DropPower"):
    name: str | None = None
    who: Ref | None = None
    target: str | None = None

    def apply(self, play: Play) -> None:
        powers = _narrowed(play, _meant(play, self.name, self.who), self.target)
        end(play, powers, RunningFact.DROPPED)
