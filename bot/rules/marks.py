"""Conditions, modifiers and Fatigue that a person puts on a figure or takes off it."""

from enum import Enum, auto

from msgspec.structs import replace

from bot.rules import effects
from bot.rules.features import CONDITIONS, condition_named
from bot.rules.figure import Effect, Ends, Figure, Health
from bot.rules.health import FATIGUE_LIMIT, refresh, tire
from bot.rules.hint import Hint
from bot.rules.hooks import Hook
from bot.rules.names import actors, pick, plain, tidy, unknown
from bot.rules.play import Move, Play
from bot.rules.refusal import Refusal
from bot.rules.sheet import ATTRIBUTES
from bot.rules.table import ROUND

MAX_MARKS = 25
"""A figure's reminders and modifiers. Conditions, and what powers give, do not count."""
SHAKEN = "Shaken"
CONDITION_NAMES = tuple(dict.fromkeys((SHAKEN, *(condition.name for condition in CONDITIONS))))
_CHANGEABLE = (
    *(Hook.TRAITS, Hook.ATTACK, Hook.DAMAGE, Hook.PARRY, Hook.TOUGHNESS, Hook.ARMOR, Hook.PACE),
    *(Hook.ACTION, Hook.AGAINST, Hook.SHOT_AT, Hook.SOAK, Hook.UNSHAKE),
    *(Hook.ATTACKED, Hook.MELEE_DAMAGE),
)
_USUAL_SKILLS = ("fighting", "shooting", "throwing", "athletics", "notice", "stealth")


class MarkFact(Enum):
    LASTS = auto()


def changeable(figures: list[Figure]) -> list[str]:
    """What a modifier can be put on. “vigor die” moves the die type and not the total."""
    skills = (skill for figure in figures for skill in figure.sheet.skills)
    traits = list(dict.fromkeys((*ATTRIBUTES, *_USUAL_SKILLS, *skills)))
    return [*map(str, _CHANGEABLE), *traits, *(f"{trait} die" for trait in traits)]


def _is_mark(play: Play, effect: Effect) -> bool:
    by_rule = effect.power is not None or effect.weapon or effect.once or effects.by_turns(effect)
    return not by_rule and bool(effect.on or not condition_named(effect.name, play.book.edition))


def _gain(play: Play, figures: list[Figure], effect: Effect, rounds: int | None) -> None:
    if rounds:
        effect = replace(effect, ends=Ends.CLOCK, when=play.table.clock + rounds * ROUND)
    for figure in figures:
        if _is_mark(play, effect):
            others = {(e.name, e.on) for e in figure.effects if _is_mark(play, e)}
            if len(others - {(effect.name, effect.on)}) >= MAX_MARKS:
                raise Refusal(f"{figure.name} already has {MAX_MARKS} effects, which is the limit.")
        effects.gain(play, figure, effect)
    if rounds:
        play.note(MarkFact.LASTS, number=rounds, for_gm=all(each.hidden for each in figures))


def _take_off(play: Play, figures: list[Figure], typed: str) -> None:
    had = [effect.name for figure in figures for effect in figure.effects]
    had += [SHAKEN] * any(figure.shaken for figure in figures)
    name = pick(f"condition or effect on {figures[0].name}", typed, had)
    for figure in figures:
        if figure.effect(name) or (name == SHAKEN and figure.shaken):
            figure.shaken &= name != SHAKEN
            effects.drop(figure, name)
            play.note(effects.EffectFact.ENDED, figure, name=name)


class SetCondition(Move, frozen=True):
    name: str
    who: str | None = None
    remove: bool = False
    rounds: int | None = None

    def apply(self, play: Play) -> None:
        figures = actors(play, self.who)
        if self.remove:
            _take_off(play, figures, self.name)
        elif plain(self.name) in (plain(health.value) for health in Health):
            raise Refusal(
                "The GM sets that.", Hint("gm set", who=figures[0].name, health=self.name)
            )
        elif plain(self.name) == plain(SHAKEN):
            if not any(figure.standing for figure in figures):
                raise Refusal(f"{figures[0].name} is out of the fight, and cannot be Shaken.")
            for figure in figures:
                effects.shake(play, figure)
        elif known := condition_named(self.name, play.book.edition):
            _gain(play, figures, effects.condition(known.name), self.rounds)
        else:
            raise unknown(
                "condition", self.name, CONDITION_NAMES, Hint("effect", name="Invisible", rounds=3)
            )


class SetEffect(Move, frozen=True):
    name: str
    who: str | None = None
    mod: int = 0
    on: str | None = None
    rounds: int | None = None
    remove: bool = False

    def apply(self, play: Play) -> None:
        figures = actors(play, self.who)
        if self.remove:
            _take_off(play, figures, self.name)
            return
        example = Hint("effect", name="Blessed", mod=2, on="attacks", rounds=3)
        if self.on and not self.mod:
            raise Refusal(f"Say by how much it changes {self.on[:40]}.", example)
        on = pick("trait or number", self.on or Hook.TRAITS, changeable(figures), example)
        effect = Effect(tidy(self.name), amount=self.mod, on=on if self.mod else "")
        _gain(play, figures, effect, self.rounds)


class ChangeFatigue(Move, frozen=True):
    who: str | None = None
    levels: int = 1
    cause: str = ""

    def apply(self, play: Play) -> None:
        figures = actors(play, self.who)
        for figure in figures:
            for _ in range(min(self.levels, FATIGUE_LIMIT + 1)):
                tire(play, figure, tidy(self.cause).lower() if self.cause else "")
            for level in figure.fatigue[::-1][: max(-self.levels, 0)]:
                refresh(play, figure, level)
        if not play.events:
            limit = "can take no more Fatigue" if self.levels > 0 else "has no Fatigue to lose"
            cause = f"{figures[0].name} {limit}." if self.levels else "That is no change."
            raise Refusal(cause, Hint("fatigue", levels=-1))
