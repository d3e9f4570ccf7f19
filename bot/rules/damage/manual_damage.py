"""Damage and Incapacitation from causes that the bot has not rolled for."""

from enum import Enum, auto

from bot.rules.basics.hint import Hint
from bot.rules.basics.refusal import Refusal
from bot.rules.basics.sheet import Die, Sheet
from bot.rules.content.damage_kinds import WEAKNESS, read_kinds
from bot.rules.damage.amounts import read_damage, read_outcome
from bot.rules.damage.incapacitation import incapacitate
from bot.rules.damage.resolve import (
    deal_damage,
    deal_outright,
    enqueue,
    require_affordable,
    require_few,
)
from bot.rules.damage.toughness import defence_of
from bot.rules.damage.wounds import add_wounds
from bot.rules.engine.figure_lookup import acting_figure, targets
from bot.rules.engine.play import Move, Play
from bot.rules.state.damage_steps import Blow, Location
from bot.rules.state.figure import Figure
from bot.rules.state.table import Table
from bot.rules.status.effects import lose_hold


class HarmFact(Enum):
    INCAPACITATED = auto()
    LOOK_UP = auto()
    CAP_WAIVED = auto()
    NOT_COUNTED = auto()


class DealDamage(Move, frozen=True, tag="DealDamage"):
    """Deal damage with no attack roll. Dice are rolled anew for each target.

    An `amount` of “2 wounds” or “shaken” is the outcome itself, and needs no Toughness.
    """

    target: str
    amount: str
    ap: int = 0
    kind: str | None = None
    nonlethal: bool = False
    called: Location | None = None
    uncapped: bool = False
    heavy: bool = False

    def apply(self, play: Play) -> None:
        victims, wounds = targets(play, self.target, vehicles=True), read_outcome(self.amount)
        if not any(map(play.actor.commands, play.table.figures)):
            raise Refusal(
                "Only the GM and this table's players can deal damage.", Hint("fight join")
            )
        require_few(len(victims))
        if wounds is not None and self.ap:
            raise Refusal("Armor Piercing needs a number to work on. Leave out ap:, or give dice.")
        if self.uncapped and not play.actor.gm:
            raise Refusal("Only the GM can waive the Wound Cap.")
        if self.uncapped and play.table.settings.wound_cap:
            play.note(HarmFact.CAP_WAIVED)
        blow = Blow(
            ap=self.ap,
            kinds=read_kinds(self.kind),
            nonlethal=self.nonlethal,
            called=self.called,
            heavy=self.heavy,
            uncapped=self.uncapped,
        )
        if wounds is not None:
            for victim in victims:
                deal_outright(play, victim, wounds, blow)
            return
        plan = read_damage(self.amount)
        require_affordable(len(victims) * len(plan.dice))
        for victim in victims:
            unjudged = _unjudged(play, victim, blow)
            deal_damage(play, victim, plan, blow)
            if unjudged:
                secret = play.who(victim).veiled
                play.note(HarmFact.NOT_COUNTED, victim, for_gm=secret, features=unjudged)


def _unjudged(play: Play, victim: Figure, blow: Blow) -> str:
    """The victim's defences that hang on something which the bot cannot know."""
    if play.table.settings.simple or WEAKNESS in blow.kinds:
        return ""
    defence_of(play, victim, blow)
    causes = (bonus.cause for (id, _), bonus in play.unknowable.items() if id == victim.id)
    return ", ".join(dict.fromkeys(causes))


class Incapacitate(Move, frozen=True, tag="Incapacitate"):
    """Incapacitate a figure, and roll for what becomes of it.

    With no figure named, it is rolled for a stand-in whose Vigor and Spirit are `die`.
    """

    who: str | None = None
    die: str = "d6"
    nonlethal: bool = False
    called: Location | None = None

    def apply(self, play: Play) -> None:
        if self.who:
            figure = acting_figure(play, self.who)
            if figure.dead or figure.waiting:
                state = "is dead" if figure.dead else "has a choice to make first"
                raise Refusal(f"{figure.name} {state}.")
            play.note(HarmFact.INCAPACITATED, figure)
            self._fell(play, figure)
            return

        die = Die.read(self.die)
        sheet = Sheet("Hero", attributes={"vigor": die, "spirit": die})
        stand_in = Figure(0, sheet.name, sheet, card_group=0, wild=True, numbers_shown=True)
        real, play.table = play.table, Table(play.table.settings, [stand_in])
        play.note(HarmFact.LOOK_UP, die=str(die))
        self._fell(play, stand_in)
        play.table = real

    def _fell(self, play: Play, figure: Figure) -> None:
        blow = Blow(nonlethal=self.nonlethal, called=self.called, id=play.table.new_id())
        add_wounds(play, figure, play.stats(figure).wound_limit + 1, blow)
        figure.shaken = figure.standing
        lose_hold(play, figure)
        enqueue(play, figure, *incapacitate(play, figure, blow))
