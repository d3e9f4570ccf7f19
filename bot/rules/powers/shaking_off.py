"""A victim's rolls to be free of a power. Foes make them unasked, and heroes on a button."""

from enum import Enum, auto

from msgspec.structs import replace

from bot.rules.basics.hint import Hint
from bot.rules.basics.names import pick
from bot.rules.basics.refusal import Refusal, out_of_date
from bot.rules.basics.roll_plans import Mod
from bot.rules.content.hooks import Hook
from bot.rules.content.power_timing import Respite
from bot.rules.engine.choice import Choice
from bot.rules.engine.figure_lookup import Ref, acting_figure, figure_in
from bot.rules.engine.play import Move, Offer, Play, offer_of
from bot.rules.engine.view import View
from bot.rules.powers.lasting import let_off
from bot.rules.rolls.trait_rolls import check, plan_trait
from bot.rules.state.effect import Charm, Grasp
from bot.rules.state.figure import Figure
from bot.rules.state.turn import Action
from bot.rules.status import effects
from bot.rules.status.action_economy import fit_to_act, spend

_BY_THE_TURN = (Respite.TURN_END, Respite.TURN_START)


class ShakeOffFact(Enum):
    HOLDS = auto()
    EASES = auto()
    REFUSES = auto()
    FREE = auto()
    DUE = auto()


def grasps(figure: Figure) -> list[tuple[Charm, Grasp]]:
    """Each power on the figure that it may roll against."""
    return [(e, e.grasp) for e in figure.effects if isinstance(e, Charm) and e.grasp]


def left_by_instants(figure: Figure) -> list[tuple[Charm, Grasp]]:
    """Those of them that no running power keeps up."""
    return [(charm, grasp) for charm, grasp in grasps(figure) if charm.power is None]


def release(play: Play, figure: Figure, charm: Charm, grasp: Grasp) -> None:
    """End a charm, with the conditions in which it held its victim."""
    effects.end(play, figure, effects.just(charm))
    effects.drop(figure, *grasp.holds)


def _change(figure: Figure, old: Charm, new: Charm) -> None:
    figure.effects = tuple(new if each == old else each for each in figure.effects)


def _owe(play: Play, figure: Figure, charm: Charm, grasp: Grasp) -> None:
    _change(figure, charm, replace(charm, grasp=replace(grasp, owed=play.stamp)))


def _roll(play: Play, figure: Figure, charm: Charm, grasp: Grasp) -> None:
    hooks = [Hook.ACTION, Hook.ESCAPE] if grasp.when is Respite.ACTION else [Hook.RESIST_POWER]
    mods = [Mod(charm.label, grasp.mod)]
    plan = plan_trait(play, figure, grasp.trait, *hooks, mods=mods, target=grasp.target)
    plain = ShakeOffFact.EASES if grasp.eased else ShakeOffFact.FREE
    plain = ShakeOffFact.REFUSES if grasp.only_a_raise_frees else plain
    verdicts = (ShakeOffFact.HOLDS, plain, ShakeOffFact.FREE)
    successes = check(play, figure, plan, charm.label, *verdicts).successes

    grasp = replace(grasp, owed=0)
    match verdicts[min(successes, len(verdicts) - 1)]:
        case ShakeOffFact.FREE:
            effects.remove(figure, effects.just(charm))
            effects.drop(figure, *grasp.holds)
            let_off(play, figure, charm)
        case ShakeOffFact.EASES:
            eased = replace(charm, bonus=grasp.eased, raised=False, grasp=replace(grasp, eased=()))
            _change(figure, charm, eased)
        case _:
            _change(figure, charm, replace(charm, grasp=grasp))


def _at(play: Play, card_group: list[Figure], moment: Respite) -> None:
    for figure in (each for each in card_group if each.effects and each.standing):
        # A roll that nobody pressed for is made now, so that none is lost.
        for charm, grasp in grasps(figure):
            if grasp.owed and charm in figure.effects and play.stats(figure).die(grasp.trait):
                _roll(play, figure, charm, grasp)
        for charm, grasp in grasps(figure):
            if grasp.when is moment and charm in figure.effects:
                _fall_due(play, figure, charm, grasp)
            elif moment is Respite.TURN_START and grasp.when not in _BY_THE_TURN:
                _remind(play, figure, charm)


def _fall_due(play: Play, figure: Figure, charm: Charm, grasp: Grasp) -> None:
    simple = play.table.settings.simple
    unasked = simple or figure.run_by is None or figure.orders.resist
    # A missing trait must not stop the turn from passing, so its button asks for it.
    if unasked and play.stats(figure).die(grasp.trait):
        _roll(play, figure, charm, grasp)
        return
    _owe(play, figure, charm, grasp)
    play.note(ShakeOffFact.DUE, figure, power=charm.label, trait=grasp.trait.title())
    play.offers += [each for each in shake_off_offers(play, figure) if each not in play.offers]


def _remind(play: Play, figure: Figure, charm: Charm) -> None:
    if not play.table.settings.simple:
        move = ShakeOff(charm.label, (figure.id,))
        offer = offer_of(play, Choice.SHAKE_OFF, move, figure, lasting=False, subject=charm.label)
        if offer not in play.offers:
            play.offers.append(offer)


def turn_begins(play: Play, card_group: list[Figure]) -> None:
    _at(play, card_group, Respite.TURN_START)


def turn_skipped(play: Play, card_group: list[Figure]) -> None:
    """Leave owing the rolls that the turn would have begun with, for its end to make."""
    for figure in (each for each in card_group if each.standing):
        for charm, grasp in grasps(figure):
            if grasp.when is Respite.TURN_START:
                _owe(play, figure, charm, grasp)


def turn_ends(play: Play, card_group: list[Figure]) -> None:
    _at(play, card_group, Respite.TURN_END)


def time_passes(play: Play, figures: list[Figure]) -> None:
    """Between fights there are no turns, and any time is enough to shake off an instant power."""
    for figure in (each for each in figures if each.effects and not play.table.fight):
        for charm, grasp in left_by_instants(figure):
            release(play, figure, charm, grasp)


def shake_off_offers(view: View, figure: Figure) -> list[Offer]:
    """A button for each roll that the figure has been asked for."""
    due = {charm.label: grasp.owed for charm, grasp in grasps(figure) if grasp.owed}
    return [
        offer_of(view, Choice.SHAKE_OFF, move, figure, lasting=True, subject=label)
        for label, stamp in (due.items() if figure.standing else ())
        for move in [ShakeOff(label, (figure.id,), stamp)]
    ]


class ShakeOff(Move, frozen=True, tag="ShakeOff"):
    """Roll to be free of a power."""

    name: str | None = None
    who: Ref | None = None
    asked: int | None = None
    """A button answers only the question that it was made for."""

    def lapsed(self, view: View) -> bool:
        figure = figure_in(view, self.who)
        held = grasps(figure) if figure and figure.standing else []
        due = [(charm.label, grasp.owed) for charm, grasp in held]
        return self.asked is not None and (self.name, self.asked) not in due

    def apply(self, play: Play) -> None:
        figure = acting_figure(play, self.who)
        if self.lapsed(play):
            raise out_of_date("That roll has been made")
        if not figure.standing:
            raise Refusal(f"{figure.name} is out of the fight.")
        held = self._meant(figure)
        open_now = [
            (c, g) for c, g in held if g.owed or g.when not in _BY_THE_TURN or not play.dealt
        ]
        if not open_now:
            charm, grasp = held[0]
            edge = "end" if grasp.when is Respite.TURN_END else "start"
            raise Refusal(f"{figure.name} rolls against {charm.label} at the {edge} of each turn.")
        for charm, grasp in open_now:
            if grasp.when is Respite.ACTION:
                fit_to_act(play, [figure], physical=False)
                spend(play, figure, Action.ESCAPE)
            if charm in figure.effects:
                _roll(play, figure, charm, grasp)

    def _meant(self, figure: Figure) -> list[tuple[Charm, Grasp]]:
        held = grasps(figure)
        labels = list(dict.fromkeys(charm.label for charm, _ in held))
        if not labels:
            raise Refusal(f"{figure.name} is under no power that a roll can end.")
        if self.name is None and len(labels) > 1:
            example = Hint("power shake", name=labels[0])
            raise Refusal(f"Which of {', '.join(labels)}? Add name: to say.", example)
        label = pick(f"power on {figure.name}", self.name, labels) if self.name else labels[0]
        return [(charm, grasp) for charm, grasp in held if charm.label == label]
