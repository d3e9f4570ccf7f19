"""A roll from the sheet: alone, as a group, or opposed."""

from collections.abc import Iterator
from contextlib import contextmanager
from itertools import product

from bot.rules.basics.hint import Hint
from bot.rules.basics.refusal import Refusal
from bot.rules.basics.roll_plans import TARGET, TraitPlan, typed_mod
from bot.rules.content.hooks import Hook
from bot.rules.engine.events import Contested
from bot.rules.engine.figure_lookup import Ref, acting_figures, several
from bot.rules.engine.narration import narrate
from bot.rules.engine.play import Move, Play
from bot.rules.rolls.groups import rollers
from bot.rules.rolls.opposed import margin, resistance
from bot.rules.rolls.trait_names import trait_named, usual_resistance
from bot.rules.rolls.trait_rolls import plan_trait
from bot.rules.state.figure import Figure
from bot.rules.status.action_economy import unfit

_OPPOSED = Hint("trait", trait="Stealth", against="Guard", resist="Notice")


class RollTrait(Move, frozen=True, tag="RollTrait"):
    trait: str
    who: Ref | None = None
    mod: int = 0
    tn: int | None = None
    against: str | None = None
    resist: str | None = None
    note: str | None = None

    def apply(self, play: Play) -> None:
        if self.resist and not self.against:
            raise Refusal("Add against: to say who resists.", _OPPOSED)
        if self.against and self.tn is not None:
            raise Refusal("An opposed roll has no target number. Leave out tn.", _OPPOSED)

        figures = _living(acting_figures(play, self.who))
        play.acting.update(figure.id for figure in figures)
        trait = trait_named(play, self.trait, figures)
        figures = _fit_to_roll(figures, trait)
        narrate(play, min(figures, key=lambda figure: figure.hidden), self.note)
        if self.against:
            self._oppose(play, figures, trait, _living(several(play, self.against)))
            return
        for roller in rollers(play, figures, lambda figure: self._plan(play, figure, trait)):
            roller.check(play)

    def _plan(self, play: Play, figure: Figure, trait: str, foe: Figure | None = None) -> TraitPlan:
        hooks = [Hook.ACTION] if _is_an_action(play, figure) else []
        target = TARGET if self.tn is None else self.tn
        mods = [typed_mod(self.mod)]
        return plan_trait(play, figure, trait, *hooks, mods=mods, target=target, against=foe)

    def _oppose(self, play: Play, figures: list[Figure], trait: str, foes: list[Figure]) -> None:
        foes = [foe for foe in foes if foe not in figures]
        if not foes:
            raise Refusal("A figure cannot oppose itself.", _OPPOSED)
        resist = trait_named(play, self.resist, foes) if self.resist else usual_resistance(trait)
        foes = _fit_to_roll(foes, resist)

        lone_foe = foes[0] if len(foes) == 1 else None
        ours = rollers(play, figures, lambda figure: self._plan(play, figure, trait, lone_foe))
        theirs = rollers(play, foes, lambda foe: resistance(play, foe, resist, trait))
        if len(ours) > 1 and len(theirs) > 1:
            raise Refusal("One side of an opposed roll must be one figure or one group.", _OPPOSED)

        rolls = [(roller.who(play), roller.roll(play)) for roller in ours]
        answers = [(roller.who(play), roller.roll(play)) for roller in theirs]
        for (who, roll), (foe, resisted) in product(rolls, answers):
            result = margin(roll, resisted, defender_wins_ties=play.book.defender_wins_ties)
            play.tell(Contested(who, roll, foe, resisted, result))


class RollTraitSecretly(RollTrait, frozen=True, tag="RollTraitSecretly"):
    private = True

    def apply(self, play: Play) -> None:
        with off_the_record(play):
            super().apply(play)


@contextmanager
def off_the_record(play: Play) -> Iterator[None]:
    """Keep the rolls made within from being the fight's best, which the recap tells everyone."""
    fight = play.table.fight
    best = fight.best if fight else None
    yield
    if fight:
        fight.best = best


def _fit_to_roll(figures: list[Figure], trait: str) -> list[Figure]:
    """Those who can roll the trait. One who is down has only Vigor, which needs no effort."""
    fit = [figure for figure in figures if figure.standing or trait == "vigor"]
    if not fit and (down := figures[0].down):
        raise Refusal(f"{figures[0].name} is {down.health.value}, and can roll only Vigor.")
    return fit


def _living(figures: list[Figure]) -> list[Figure]:
    living = [figure for figure in figures if not figure.dead]
    if not living:
        raise Refusal(f"{figures[0].name} is dead.")
    return living


def _is_an_action(play: Play, figure: Figure) -> bool:
    """Whether the roll is an action. One out of turn, or by one who cannot act, is free."""
    own_turn = not play.dealt or play.fight.is_up(figure.card_group)
    return own_turn and not unfit(play, figure, physical=False)
