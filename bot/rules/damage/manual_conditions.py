"""Conditions and modifiers that a person puts on a figure or takes off it."""

from enum import Enum, auto
from functools import partial

from msgspec.structs import replace

from bot.rules.basics.clock import ROUND
from bot.rules.basics.hint import Hint
from bot.rules.basics.names import pick, plain, tidy, unknown
from bot.rules.basics.refusal import Refusal, quoted
from bot.rules.basics.sheet import ATTRIBUTES
from bot.rules.content.conditions import Condition
from bot.rules.content.hooks import Hook
from bot.rules.engine.figure_lookup import acting_figures, require_creatures
from bot.rules.engine.play import Move, Play
from bot.rules.engine.view import View
from bot.rules.state.effect import Effect, Ends, Modifier, Source, Span
from bot.rules.state.figure import Figure, Health
from bot.rules.status import effects
from bot.rules.status.action_economy import able
from bot.rules.status.seats import unseat, why_not_ride

SHAKEN = "Shaken"
_OF_THINGS = (Condition.VULNERABLE, Condition.BURNING, Condition.VERY_FLAMMABLE, Condition.VOLATILE)
"""The conditions that a vehicle can have."""
MAX_EFFECTS = 25
"""Of those that people put on one figure. What the rules put there is never refused."""
MAX_TABLE_EFFECTS = 800
"""The same for all of a table's figures together, since every move reads and writes them all."""
_CHANGEABLE = (
    *(Hook.TRAITS, Hook.ATTACK, Hook.DAMAGE, Hook.PARRY, Hook.TOUGHNESS, Hook.ARMOR, Hook.PACE),
    *(Hook.ACTION, Hook.AGAINST, Hook.SHOT_AT, Hook.SOAK, Hook.UNSHAKE),
    *(Hook.ATTACKED, Hook.MELEE_DAMAGE),
)
_USUAL_SKILLS = ("fighting", "shooting", "throwing", "athletics", "notice", "stealth")


class MarkFact(Enum):
    LASTS = auto()
    ONLY_A_LABEL = auto()


def condition_names(view: View) -> list[str]:
    return [SHAKEN, *(condition.title() for condition in view.rules.settable)]


def changeable(figures: list[Figure]) -> list[str]:
    """What a modifier can be put on. “vigor die” moves the die type and not the total."""
    skills = (skill for figure in figures for skill in figure.sheet.skills)
    traits = list(dict.fromkeys((*ATTRIBUTES, *_USUAL_SKILLS, *skills)))
    return [*map(str, _CHANGEABLE), *traits, *(f"{trait} die" for trait in traits)]


def _gain(play: Play, figures: list[Figure], effect: Effect, rounds: int | None) -> None:
    if rounds:
        effect = replace(effect, span=Span(Ends.CLOCK, play.table.clock + rounds * ROUND))
    for figure in figures:
        effects.gain(play, figure, effect)
    if rounds:
        play.note(MarkFact.LASTS, number=rounds, group=figures)


def labels_on(figure: Figure) -> list[str]:
    """What a person can take off the figure, as the tracker names it."""
    return [effect.label for effect in figure.all_effects] + [SHAKEN] * figure.shaken


def _take_off(play: Play, figures: list[Figure], typed: str) -> None:
    had = [label for figure in figures for label in labels_on(figure)]
    label = pick(f"condition or effect on {figures[0].name}", typed, had)
    for figure in (each for each in figures if label in labels_on(each)):
        if label == Condition.ABOARD.title():
            unseat(play, figure)
        effects.remove(figure, lambda effect: effect.label == label)
        figure.turn = figure.turn.lifted(label)
        figure.shaken &= label != SHAKEN
        figure.loads = {} if label == Condition.UNLOADED.title() else figure.loads
        play.note(effects.EffectFact.ENDED, figure, effect=label)


class SetCondition(Move, frozen=True, tag="SetCondition"):
    name: str
    who: str | None = None
    remove: bool = False
    rounds: int | None = None

    def apply(self, play: Play) -> None:
        figures = acting_figures(play, self.who, vehicles=True)
        if self.remove:
            _take_off(play, figures, self.name)
        elif plain(self.name) in (plain(health.value) for health in Health):
            raise Refusal(
                "The GM sets that.", Hint("gm set", who=figures[0].name, health=self.name)
            )
        elif plain(self.name) == plain(SHAKEN):
            require_creatures(figures)
            if not any(figure.standing for figure in figures):
                raise Refusal(f"{figures[0].name} is out of the fight, and cannot be Shaken.")
            for figure in figures:
                effects.shake(play, figure)
        elif known := play.rules.condition_named(self.name):
            if known not in _OF_THINGS:
                require_creatures(figures)
            if known is Condition.MOUNTED:
                figures = able(figures, partial(why_not_ride, play))
            _gain(play, figures, effects.condition(known), self.rounds)
        else:
            raise unknown(
                "condition",
                self.name,
                condition_names(play),
                Hint("effect", name="Invisible", rounds=3),
            )


class SetEffect(Move, frozen=True, tag="SetEffect"):
    name: str
    who: str | None = None
    mod: int = 0
    on: str | None = None
    rounds: int | None = None
    remove: bool = False

    def apply(self, play: Play) -> None:
        figures = acting_figures(play, self.who, vehicles=True)
        if self.remove:
            _take_off(play, figures, self.name)
            return
        example = Hint("effect", name="Blessed", mod=2, on="attacks", rounds=3)
        if self.on and not self.mod:
            raise Refusal(f"Say by how much it changes {quoted(self.on)}.", example)
        on = pick("trait or number", self.on or Hook.TRAITS, changeable(figures), example)
        effect = Modifier(tidy(self.name), on if self.mod else "", self.mod)
        for figure in figures:
            others = sum(each.key != effect.key for each in figure.modifiers(Source.TABLE))
            if others >= MAX_EFFECTS:
                raise Refusal(f"{figure.name} already has {others} effects, which is the limit.")
        _require_room(play, figures, effect)
        _gain(play, figures, effect, self.rounds)
        namesakes = [name for name in condition_names(play) if plain(name) == plain(self.name)]
        if namesakes and not self.mod:
            play.note(MarkFact.ONLY_A_LABEL, group=figures, condition=namesakes[0])


def _require_room(view: View, figures: list[Figure], effect: Modifier) -> None:
    held = sum(len(each.modifiers(Source.TABLE)) for each in view.table.figures)
    new = sum(all(m.key != effect.key for m in each.modifiers(Source.TABLE)) for each in figures)
    if new and held + new > MAX_TABLE_EFFECTS:
        raise Refusal(f"A table holds {MAX_TABLE_EFFECTS} effects in all, and this one has {held}.")
