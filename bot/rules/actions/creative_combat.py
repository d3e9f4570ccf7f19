"""Creative Combat: a Wild Card's raise on a Test rolls on a table, in place of Shaking the foe."""

from enum import Enum, auto

from bot.rules.basics.refusal import Refusal
from bot.rules.basics.roll_plans import BONUS_DIE, ace
from bot.rules.content.conditions import Condition
from bot.rules.content.hooks import Hook
from bot.rules.damage.fatigue import refresh
from bot.rules.damage.wounds import heal_wounds
from bot.rules.engine.choice import Choice
from bot.rules.engine.figure_lookup import acting_figure
from bot.rules.engine.play import Move, Play, offer_of
from bot.rules.engine.view import View
from bot.rules.rolls.bennies import award
from bot.rules.state.boon import Boon, Gain
from bot.rules.state.effect import Modifier, Source
from bot.rules.state.figure import Figure
from bot.rules.status.effects import add_effect, condition, gain, is_from, remove, shake


class CreativeFact(Enum):
    ROLLED = auto()
    SECOND_WIND = auto()
    BENNY = auto()
    SETBACK = auto()
    INSIGHT = auto()
    INSIGHT_USED = auto()
    EXTRA_TURN = auto()


def press_advantage(play: Play, figure: Figure, foe: Figure) -> None:
    """Apply the raise on a Test, a Test of Wills or a Trick."""
    if not (play.table.settings.creative_combat and figure.wild and play.table.fight):
        shake(play, foe)
        return
    row = play.throw(CreativeFact.ROLLED, figure, 6, 6)
    insights = (each for each in play.fight.boons if each.gain is Gain.INSIGHT)
    if row == 2 and figure.wounds and figure.fatigue:
        _grant(play, figure, CreativeFact.SECOND_WIND, Gain.SECOND_WIND)
    elif row == 2 and (figure.wounds or figure.fatigue):
        _recover(play, figure, wound=bool(figure.wounds))
    elif row == 3:
        award(play, figure)
        play.note(CreativeFact.BENNY, figure, number=figure.bennies)
    elif row in (4, 5):
        for setback in (Condition.DISTRACTED, Condition.VULNERABLE):
            gain(play, foe, condition(setback))
    elif row in (9, 10):
        play.note(CreativeFact.SETBACK, foe)
    elif row == 11 and all(each.figure != figure.id for each in insights):
        _grant(play, figure, CreativeFact.INSIGHT, Gain.INSIGHT, foe)
    elif row == 12:
        _grant(play, figure, CreativeFact.EXTRA_TURN, Gain.EXTRA_TURN)
    else:
        shake(play, foe)


def _grant(play: Play, figure: Figure, fact: Enum, won: Gain, foe: Figure | None = None) -> None:
    boon = Boon(figure.id, won, foe.id if foe else None)
    play.fight.boons += (boon,)
    play.note(fact, figure, foe)
    _offer(play, figure, boon)


def _recover(play: Play, figure: Figure, *, wound: bool) -> None:
    if not (figure.wounds if wound else figure.fatigue):
        raise Refusal(f"{figure.name} has no {'Wound' if wound else 'Fatigue'} to remove.")
    if wound:
        heal_wounds(play, figure, 1)
    else:
        refresh(play, figure, figure.fatigue[-1])


def _offer(play: Play, figure: Figure, boon: Boon) -> None:
    moves = {}
    if boon.gain is Gain.SECOND_WIND:
        moves = {"Remove a Wound": UseBoon(boon, wound=True), "Remove Fatigue": UseBoon(boon)}
    elif (foe := play.table.figure(boon.foe)) and foe.standing and not foe.hidden:
        moves = {f"Insight on {foe.name}": UseBoon(boon)}
    for label, move in moves.items():
        offer = offer_of(play, Choice.USE_BOON, move, figure, lasting=True, subject=label)
        play.offers.append(offer)


def offer_boons(play: Play, figures: list[Figure]) -> None:
    """Offer again, as its turn begins, whatever a figure has won and not used."""
    for boon in play.fight.boons:
        for figure in figures:
            if figure.id == boon.figure and figure.standing and not boon.used:
                _offer(play, figure, boon)


class UseBoon(Move, frozen=True, tag="UseBoon"):
    """Take a second wind, or roll an insight's die for the next action against its foe."""

    boon: Boon
    wound: bool = False

    def lapsed(self, view: View) -> bool:
        return view.table.fight is None or self.boon not in view.fight.boons

    def apply(self, play: Play) -> None:
        if self.lapsed(play):
            raise Refusal("That has been used, or its fight is over.")
        figure = acting_figure(play, (self.boon.figure,))
        play.fight.use(self.boon)
        if self.boon.gain is Gain.SECOND_WIND:
            _recover(play, figure, wound=self.wound)
            return
        foe = play.table.figure(self.boon.foe)
        if foe is None or foe.hidden:
            raise Refusal("That foe is no longer here.")
        faces = ace(play.dice(figure, play.key(figure, "insight")), BONUS_DIE)
        bonus = Modifier("Insight", Hook.ACTION, sum(faces), Source.INSIGHT, foe.id, once=True)
        add_effect(figure, bonus)
        shown = "+".join(map(str, faces))
        play.note(CreativeFact.INSIGHT_USED, figure, foe, number=bonus.amount, faces=shown)


def forget_insights(play: Play, figures: list[Figure]) -> None:
    for figure in figures:
        remove(figure, lambda effect: is_from(effect, Source.INSIGHT))
