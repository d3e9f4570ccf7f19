"""A figure's numbers as they stand now: its sheet, under its injuries and effects."""

from collections.abc import Iterable
from dataclasses import replace
from functools import lru_cache

from bot.rules.dice import Mod
from bot.rules.features import Feature, condition_named, edge_named, kin
from bot.rules.figure import Figure
from bot.rules.hint import Hint
from bot.rules.hooks import Hook
from bot.rules.refusal import Refusal
from bot.rules.settings import Edition
from bot.rules.sheet import ATTRIBUTES, Die, Sheet

HERO_WOUNDS = 3
WORST_WOUND_PENALTY = 3
WORST_FATIGUE_PENALTY = 2
USUAL_PACE = 6
LOWEST_PARRY = 2

_SCALES = ((12, 6), (8, 4), (4, 2), (-1, 0), (-2, -2), (-3, -4))
"""The least Size of each Scale, and its modifier."""
_TINY = -6


class MissingNumber(Refusal):
    """A rule needs a number that nobody has given yet."""

    def __init__(self, figure: Figure, number: str) -> None:
        options = {"parry": "5", "toughness": "6", "weapon": "Str+d6"}
        option = {number: options[number]} if number in options else {"traits": f"{number} d6"}
        name = number if number == "weapon" else number.title()
        hint = Hint("gm set", who=figure.name, **option)
        super().__init__(f"{figure.name} has no {name} yet.", hint)
        self.figure = figure
        self.number = number


def feature_names(sheet: Sheet) -> tuple[str, ...]:
    """Everything on a sheet that may be a feature. Regeneration's speed may be in its text."""
    abilities = (
        f"{'Slow' if 'day' in ability.text or 'slow' in ability.text.lower() else 'Fast'} Regen"
        if ability.name.lower() == "regeneration"
        else ability.name
        for ability in sheet.abilities
    )
    return (*sheet.edges, *sheet.hindrances, *abilities)


@lru_cache(maxsize=512)
def _innate(names: tuple[str, ...], edition: Edition, counted: bool) -> tuple[Feature, ...]:
    known = {each.name: each for name in names if (each := edge_named(name, edition))}
    greatest = [
        feature
        for feature in known.values()
        if [each for each in kin(feature, edition) if each.name in known][-1] is feature
    ]
    if not counted:
        return tuple(greatest)
    return tuple(
        replace(each, numbers={k: v for k, v in each.numbers.items() if isinstance(k, Hook)})
        for each in greatest
    )


def innate(sheet: Sheet, edition: Edition) -> tuple[Feature, ...]:
    return _innate(feature_names(sheet), edition, sheet.bonuses_counted)


def worsened(features: Iterable[Feature], hindrance: str, edition: Edition) -> Feature:
    """The Hindrance that an injury brings: the next of its family, if one is had already."""
    named = edge_named(hindrance, edition) or Feature(hindrance)
    family = kin(named, edition)
    names = {feature.name for feature in features}
    return family[-1] if any(each.name in names for each in family) else named


def _total(features: Iterable[Feature], key: str) -> int:
    return sum(feature.numbers.get(key, 0) for feature in features)


class Stats:
    def __init__(self, figure: Figure, edition: Edition) -> None:
        self.figure = figure
        self.sheet = figure.sheet
        self.edition = edition
        self._innate = innate(figure.sheet, edition)
        self.features = [*self._injured(), *self._affected()]

    def _injured(self) -> list[Feature]:
        features = list(self._innate)
        for injury in self.figure.injuries:
            if injury.hindrance:
                gained = worsened(features, injury.hindrance, self.edition)
                family = {each.name for each in kin(gained, self.edition)}
                features = [each for each in features if each.name not in family] + [gained]
        return features

    def _affected(self) -> list[Feature]:
        conditions: dict[str, Feature] = {}
        modifiers = []
        for effect in self.figure.effects:
            if effect.on:
                if effect.other is None:
                    modifiers.append(Feature(effect.name, {effect.on: effect.amount}))
            elif condition := condition_named(effect.name, self.edition):
                for name in (condition.name, *condition.implies):
                    conditions[name] = condition_named(name, self.edition) or condition
        return [*conditions.values(), *modifiers]

    def source(self, hook: Hook) -> str:
        """The name of a feature that has this hook, or nothing."""
        return next((each.name for each in self.features if hook in each.numbers), "")

    def has(self, hook: Hook) -> bool:
        return bool(self.source(hook))

    def total(self, key: str) -> int:
        return _total(self.features, key)

    def gained(self, hook: Hook) -> int:
        """What play has changed. A printed number already counts what the sheet lists."""
        return self.total(hook) - _total(self._innate, hook)

    def mods(self, *keys: str) -> list[Mod]:
        return [
            Mod(feature.name, amount)
            for feature in self.features
            if (amount := sum(feature.numbers.get(key, 0) for key in keys))
        ]

    def _printed(self, trait: str) -> Die | None:
        return self.sheet.attributes.get(trait) or self.sheet.skills.get(trait)

    def die(self, trait: str) -> Die | None:
        die = self._printed(trait)
        lowered = sum(injury.lowers == trait for injury in self.figure.injuries)
        steps = self.total(f"{trait} die") - lowered
        if die is None and steps > 0 and trait not in ATTRIBUTES:
            return Die(4).stepped(steps - 1)
        return die.stepped(steps) if die and steps else die

    def needed_die(self, trait: str) -> Die:
        die = self.die(trait)
        if die is None:
            raise MissingNumber(self.figure, trait)
        return die

    def _half_change(self, trait: str) -> int:
        now, printed = self.die(trait), self._printed(trait)
        return now.half - printed.half if now and printed else 0

    @property
    def parry(self) -> int | None:
        base = self.sheet.parry
        if base is None:
            fighting = self._printed("fighting")
            if fighting is None and len(self.sheet.attributes) < len(ATTRIBUTES):
                return None
            base = 2 + (fighting.half if fighting else 0) + _total(self._innate, Hook.PARRY)
        parry = base + self._half_change("fighting") + self.gained(Hook.PARRY)
        return max(parry - self.total(Hook.EXPOSED), min(parry, LOWEST_PARRY), 0)

    @property
    def armor(self) -> int:
        return max(self.sheet.armor + self.total(Hook.ARMOR), 0)

    @property
    def toughness(self) -> int | None:
        base = self.sheet.toughness
        if base is None:
            vigor = self._printed("vigor")
            if vigor is None:
                return None
            built_in = self.sheet.armor + self.sheet.size + _total(self._innate, Hook.TOUGHNESS)
            base = 2 + vigor.half + built_in
        armor = self.armor - self.sheet.armor
        return max(base + self._half_change("vigor") + self.gained(Hook.TOUGHNESS) + armor, 1)

    @property
    def pace(self) -> int:
        base = self.sheet.pace
        if base is None:
            base = USUAL_PACE + _total(self._innate, Hook.PACE)
        return max(base + self.gained(Hook.PACE) - self.wound_penalty, min(base, 1))

    @property
    def run_die(self) -> Die:
        printed = self.sheet.run_die
        steps = self.gained(Hook.RUN_DIE) if printed else self.total(Hook.RUN_DIE)
        die = printed or Die(6)
        if steps == -1 and die.sides == 4:
            return Die(4, die.bonus - 1)
        return die.stepped(steps)

    @property
    def charisma(self) -> int:
        printed = self.sheet.charisma or _total(self._innate, Hook.CHARISMA)
        return printed + self.gained(Hook.CHARISMA)

    @property
    def wound_penalty(self) -> int:
        wounds = min(len(self.figure.wounds), WORST_WOUND_PENALTY)
        return max(wounds - self.total(Hook.IGNORE_WOUNDS), 0)

    @property
    def fatigue_penalty(self) -> int:
        return min(len(self.figure.fatigue), WORST_FATIGUE_PENALTY)

    @property
    def scale(self) -> int:
        return next((mod for size, mod in _SCALES if self.sheet.size >= size), _TINY)

    @property
    def wound_limit(self) -> int:
        """The Wounds that it can carry. One more Incapacitates it."""
        by_scale = max(self.scale, 0) // 2 if self.edition is Edition.SWADE else 0
        if self.figure.wild:
            return HERO_WOUNDS + self.total(Hook.HERO_WOUNDS) + by_scale
        return self.total(Hook.EXTRA_WOUNDS) + by_scale

    @property
    def conditions(self) -> list[str]:
        """Everything that a tracker would say of it, the gravest first."""
        figure = self.figure
        names = ["Shaken"] if figure.shaken else []
        if figure.down:
            names = [figure.down.health.value.title(), "Incapacitated", *names]
        for effect in figure.effects:
            condition = None if effect.on else condition_named(effect.name, self.edition)
            names += [effect.name, *(condition.implies if condition else ())]
        return list(dict.fromkeys(names))
