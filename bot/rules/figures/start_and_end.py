"""A fight's beginning and its end."""

from enum import Enum, auto

from msgspec.structs import replace

from bot.rules.basics.hint import Hint
from bot.rules.basics.refusal import Refusal, out_of_date
from bot.rules.basics.settings import Edition
from bot.rules.damage import injury
from bot.rules.damage.answer_wait import AnswerWait
from bot.rules.engine.events import Event, Noted, Who
from bot.rules.engine.moment import Moment
from bot.rules.engine.play import Move, Play
from bot.rules.engine.view import View
from bot.rules.field.fog import in_the_open
from bot.rules.figures.joining import Recruit, bring, count_heroes
from bot.rules.figures.leaving import dismiss
from bot.rules.state.effect import ActiveCondition, Charm, Effect, Ends
from bot.rules.state.fight import BestRoll, Fight
from bot.rules.state.figure import Figure, Health, Injury, Lasts, Timer, ids
from bot.rules.state.scene import Cards
from bot.rules.state.table import Light
from bot.rules.state.turn import FRESH
from bot.rules.turns.rounds import roll_to_live


class FightFact(Enum):
    BEGINS = auto()
    PARTY_JOINS = auto()
    LIGHT = auto()


class EndingFact(Enum):
    AWAITS_CHOICE = auto()
    NO_BENNY = auto()
    UNSETTLED = auto()
    LEFT_ON_THE_MAP = auto()


class Ended(Event, frozen=True):
    rounds: int
    fallen: tuple[tuple[Who, Health], ...]
    """Without those whose fate the Aftermath has just told."""
    injuries: tuple[tuple[Who, Injury], ...]
    best: BestRoll | None


class BeginFight(Move, frozen=True, tag="Start"):
    gm_only = True
    recruits: tuple[Recruit, ...] = ()
    edition: Edition | None = None

    def apply(self, play: Play) -> None:
        table = play.table
        if (scene := table.live_scene) and scene.cards is Cards.OWN:
            cause = "A scene has dealt the cards here. Add foes to it, or end it first."
            raise Refusal(cause, Hint("fight add", name="Orc", count=3))
        if table.fight:
            raise Refusal("A fight is already under way here. End it first.", Hint("fight end"))
        if self.edition:
            table.settings = replace(table.settings, edition=self.edition)
        forget_scene(play)
        table.fight = Fight(stamp=play.stamp)
        play.note(FightFact.BEGINS, edition=play.book.title)

        for figure in table.figures:
            figure.benched |= figure.dead
        old_hands = [figure for figure in table.present if not figure.hidden]
        for recruit in self.recruits:
            bring(play, recruit)
        count_heroes(play)
        named = {who.id for event in play.events if (who := getattr(event, "who", None))}
        if unnamed := [figure for figure in old_hands if figure.id not in named]:
            play.tell(Noted(FightFact.PARTY_JOINS, group=play.roll_call(unnamed)))


class EndFight(Move, frozen=True, tag="End"):
    gm_only = True
    decided: int | None = None
    """A button ends only the fight that it was offered for, while one side is down."""

    def lapsed(self, view: View) -> bool:
        fight = view.table.fight
        return self.decided is not None and (fight is None or fight.decided != self.decided)

    def apply(self, play: Play) -> None:
        if self.lapsed(play):
            raise out_of_date("The fight has moved on", Hint("fight show"))
        fight = play.fight
        if waiting := _choosing(play):
            raise Refusal(
                f"The fight cannot end while {waiting[0].name} has a choice to make. You may "
                "answer for them, on the buttons under that question.",
                Hint("soak", who=waiting[0].name),
            )
        _settle_leavers(play)
        for figure in play.table.present:
            roll_to_live(play, figure, Health.DYING)
        if waiting := _choosing(play):
            fight.ending = True
            play.note(EndingFact.AWAITS_CHOICE, group=waiting)
        else:
            _close(play)


def finish_ending(play: Play) -> None:
    """Close a fight that the GM has ended, once the last choice that held it up is made."""
    if play.table.fight and play.fight.ending and not _choosing(play):
        _close(play)


def _choosing(play: Play) -> list[Figure]:
    return [figure for figure in play.table.pieces if figure.waiting and _stays(figure)]


def _settle_leavers(play: Play) -> None:
    """Let each result stand that a foe could still spend a Benny on, so that its fate is known."""
    for figure in [each for each in play.table.present if each.waiting and not _stays(each)]:
        if play.stats(figure).die("vigor"):
            play.note(EndingFact.NO_BENNY, figure)
            while figure.waiting:
                AnswerWait(benny=False).answer(play, figure, figure.waiting)


def _close(play: Play) -> None:
    fight, table = play.fight, play.table
    _settle_leavers(play)
    if unsettled := [each for each in table.pieces if each.waiting and not _stays(each)]:
        play.note(EndingFact.UNSETTLED, group=unsettled)
    rolled = {each.id: each.timers.get(Timer.AFTERMATH) for each in table.present}
    play.reach(Moment.FIGHT_ENDS, table.present)
    told = {f.id for f in table.present if f.timers.get(Timer.AFTERMATH) != rolled.get(f.id)}

    known = [each for each in table.present if not each.hidden and (each.wild or not each.unit)]
    needed = {*(table.scene.stand_ins if table.scene else ()), *ids(_left_on_the_map(play))}
    dismiss(play, [each for each in table.figures if not (_stays(each) or each.id in needed)])
    stand_down(play)

    fallen = tuple((play.who(f), f.down.health) for f in known if f.down and f.id not in told)
    lasting = (each for each in known if _stays(each) and not each.dead)
    injuries = tuple((play.who(figure), hurt) for figure in lasting for hurt in figure.injuries)
    play.tell(Ended(fight.round, fallen, injuries, fight.best))


def _left_on_the_map(play: Play) -> list[Figure]:
    """Return the foes who are still about, out of the party's sight, on a map that stays."""
    field = play.table.field
    if field is None or field.bare:
        return []
    foes = (f for f in play.table.present if f.at and f.fights_on and not _stays(f))
    unseen = (f for f in foes if not in_the_open(field, f))
    left = [f for f in unseen if f.unmet or not (f.unit or f.waiting or f.carried)]
    for figure in left:
        figure.unmet |= not figure.hidden
        figure.hidden = True
    if left:
        play.note(EndingFact.LEFT_ON_THE_MAP, group=left, for_gm=True)
    return left


def stand_down(play: Play) -> None:
    """Put the cards away, and end whatever lasts only for a fight."""
    table = play.table
    table.fight, table.light = None, Light.BRIGHT
    for figure in table.figures:
        figure.shaken, figure.turn, figure.loads = False, FRESH, {}
        figure.effects = tuple(each for each in figure.effects if _outlasts(play, each))
        injury.lift(play, figure, lambda each: each.lasts is Lasts.FIGHT)


def forget_scene(play: Play) -> None:
    """Drop a scene that is over, with the figures that were made for it."""
    table = play.table
    if table.scene and table.scene.outcome:
        made = (figure for figure in table.figures if figure.id in table.scene.stand_ins)
        dismiss(play, [figure for figure in made if figure.benched])
        table.scene = None


def _stays(figure: Figure) -> bool:
    return figure.in_party and (figure.wild or not figure.dead)


def _outlasts(play: Play, effect: Effect) -> bool:
    """Whether an effect stays after the fight. A power's go with the power."""
    if effect.power is not None:
        return True
    if isinstance(effect, ActiveCondition):
        return play.rules.conditions[effect.id].outlasts_a_fight
    if isinstance(effect, Charm):
        return effect.span.ends is Ends.CLOCK
    return effect.span.ends is Ends.NEVER


class SetLight(Move, frozen=True, tag="SetLight"):
    gm_only = True
    light: Light

    def apply(self, play: Play) -> None:
        play.table.light = self.light
        penalty = (0, *play.book.light)[list(Light).index(self.light)]
        play.note(FightFact.LIGHT, number=penalty, light=self.light.value)
