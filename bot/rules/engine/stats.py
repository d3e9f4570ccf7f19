"""A figure's numbers as they stand now: its sheet, under its injuries and effects."""

from functools import lru_cache

from bot.rules.basics.sheet import ATTRIBUTES, Die, Tag, Vehicle, Weapon
from bot.rules.content.hooks import Hook
from bot.rules.engine.bonuses import Bonuses
from bot.rules.engine.crews import (
    driver_of,
    handling,
    in_inches,
    seems_driverless,
    speed,
    top_speed,
)
from bot.rules.engine.missing import MissingNumber
from bot.rules.state.effect import ActiveCondition

HERO_WOUNDS = 3
WORST_WOUND_PENALTY = 3
WORST_FATIGUE_PENALTY = 2
USUAL_PACE = 6
USUAL_RUN_DIE = Die(6)
LOWEST_PARRY = 2

_SCALES = ((12, 6), (8, 4), (4, 2), (-1, 0), (-2, -2), (-3, -4))
"""The least Size of each Scale, and its modifier."""
_TINY = -6
_MOST_DOUBLINGS = 3


def running_die(die: Die, steps: int, bonus: int) -> Die:
    """A running die so many steps up or down. One step below d4 is d4−1."""
    if (steps, die.sides) == (-1, 4) or (steps, die) == (1, Die(4, -1)):
        return Die(4, die.bonus + steps + bonus)
    stepped = die.stepped(steps)
    return Die(stepped.sides, stepped.bonus + bonus)


@lru_cache(maxsize=64)
def scale_of(size: int) -> int:
    return next((mod for least, mod in _SCALES if size >= least), _TINY)


class Stats(Bonuses):
    def _printed(self, trait: str) -> Die | None:
        return self.sheet.attributes.get(trait) or self.sheet.skills.get(trait)

    def die(self, trait: str) -> Die | None:
        die = self.sheet.attributes.get(trait) or self.sheet.skills.get(trait)
        if not (self.hooks or self.figure.injuries):
            return die
        steps = self.total(f"{trait} die")
        for injury in self.figure.injuries:
            steps -= injury.lowers == trait
        if die is None and steps > 0 and trait not in ATTRIBUTES:
            return Die(4).stepped(steps - 1)
        return die.stepped(steps) if die and steps else die

    def stepped_by(self, trait: str) -> tuple[str, ...]:
        """The names of the injuries and modifiers that change the trait's die type."""
        if not (self.figure.injuries or self._makeup.modifiers):
            return ()
        injuries = (each.name for each in self.figure.injuries if each.lowers == trait)
        plain = (each for each in self._makeup.modifiers if each.on == f"{trait} die")
        charms = (each for each in self.figure.charms if each.total(f"{trait} die"))
        return (*injuries, *(each.label for each in (*plain, *charms)))

    def needed_die(self, trait: str) -> Die:
        die = self.die(trait)
        if die is None:
            raise MissingNumber(self.figure, trait)
        return die

    def _half_change(self, trait: str) -> int:
        if not (self.hooks or self.figure.injuries):
            return 0
        now, printed = self.die(trait), self._printed(trait)
        if now and printed:
            return now.half - printed.half
        # Only a skill can be lent to one who lacks it.
        return now.half if now and self.sheet.parries_unskilled else 0

    def too_weak_for(self, weapon: Weapon) -> int:
        """The steps by which its Strength is short of a weapon's Minimum Strength."""
        least, code = weapon.handling.min_strength, weapon.damage
        if least is None and code.strength and code.dice and not weapon.natural:
            least = Die(max(code.dice))
        strength = self.die("strength") if least else None
        if not (least and strength):
            return 0
        return max(least.rank - strength.rank - self.total(Hook.GEAR_STRENGTH), 0)

    @property
    def burden(self) -> int:
        return self._burden(self.die("strength")) if self.sheet.worn or self.sheet.shield else 0

    def _burden(self, strength: Die | None) -> int:
        if strength is None or not self._table.book.armor_needs_strength:
            return 0
        has = strength.rank + self.total(Hook.GEAR_STRENGTH) + self.total(Hook.WORN_STRENGTH)
        layers = [piece for piece in self.sheet.worn if piece.counted]
        heavier = max(layers, key=lambda piece: piece.armor) if len(layers) > 1 else None
        return sum(
            max(item.min_strength.rank + (item is heavier) - max(has, Die(4).rank), 0)
            for item in (*self.sheet.worn, self.sheet.shield)
            if item and item.min_strength
        )

    def _parry_in_hand(self) -> int:
        """What its shield and its melee weapon add to a Parry that is not printed."""
        shield = self.sheet.shield.parry if self.sheet.shield else 0
        arms = [each for each in self.sheet.weapons if each.damage.strength]
        if not arms:
            return shield
        held = next((each for each in arms if each.title == self.figure.wielding), arms[0])
        bonus = held.handling.parry + (held.has(Tag.GUARDS) and not self.sheet.shield)
        bonus = 0 if bonus > 0 and self.too_weak_for(held) else bonus
        if held.two_hands:
            return bonus
        if self.sheet.shield or not self.has(Hook.AMBIDEXTROUS):
            return bonus + shield
        others = (each for each in arms if each is not held or each.handling.count > 1)
        usable = (each for each in others if not (each.two_hands or self.too_weak_for(each)))
        return bonus + max((0, *(each.handling.parry for each in usable)))

    def _parry_by_steering(self, built: Vehicle) -> int:
        table, vehicle = self._table, self.figure
        driver = driver_of(table, vehicle)
        steered = driver and driver.standing and not seems_driverless(table, vehicle)
        if not (driver and steered and speed(table, vehicle)):
            return LOWEST_PARRY
        die = Stats(driver, table).die(built.medium.value)
        return max(LOWEST_PARRY + (die.half if die else 0) + handling(table, vehicle), 0)

    @property
    def parry(self) -> int | None:
        if self.sheet.vehicle:
            return self._parry_by_steering(self.sheet.vehicle)
        return self._steadily(("parry", self.figure.injuries, self.figure.wielding), self._parry)

    def _parry(self) -> int | None:
        base = self.sheet.parry
        if base is None:
            fighting = self._printed("fighting")
            if fighting is None and len(self.sheet.attributes) < len(ATTRIBUTES):
                return None
            base = 2 + (fighting.half if fighting else 0) + self._listed(Hook.PARRY)
            base += self._parry_in_hand()
        parry = base + self._half_change("fighting") + self.gained(Hook.PARRY)
        return max(parry - self.total(Hook.EXPOSED), min(parry, LOWEST_PARRY), 0)

    @property
    def armor(self) -> int:
        change = self.total if self.sheet.toughness is None else self.gained
        return max(self.sheet.armor + (change(Hook.ARMOR) if self.hooks else 0), 0)

    @property
    def heavy_armor(self) -> bool:
        return self.sheet.heavy_armor or self.has(Hook.HEAVY_ARMOR)

    @property
    def toughness(self) -> int | None:
        return self._steadily(("toughness", self.figure.injuries), self._toughness)

    def _toughness(self) -> int | None:
        base = self.sheet.toughness
        if base is None:
            vigor = self._printed("vigor")
            if vigor is None:
                return None
            built_in = self.sheet.armor + self._own_size + self._listed(Hook.TOUGHNESS)
            base = 2 + vigor.half + built_in
        armor = self.armor - self.sheet.armor
        return max(base + self._half_change("vigor") + self.gained(Hook.TOUGHNESS) + armor, 1)

    @property
    def pace(self) -> int:
        if self.sheet.vehicle:
            return in_inches(self._table, top_speed(self._table, self.figure))
        base = self.sheet.pace
        if base is None:
            base = USUAL_PACE + self._listed(Hook.PACE)
        slowed = self.burden
        if self.sheet.pace is not None and (self.sheet.worn or self.sheet.shield):
            slowed -= self._burden(self._printed("strength"))
        if self._makeup.modifiers and (flying := self.total(Hook.FLYING_PACE)):
            base, slowed = flying, 0
        pace = max(base + self.gained(Hook.PACE) - self.wound_penalty - slowed, min(base, 1))
        return self._hastened(pace, Hook.PACE_DOUBLED) if self._makeup.modifiers else pace

    def _hastened(self, inches: int, doubler: Hook) -> int:
        inches <<= min(max(self.total(doubler), 0), _MOST_DOUBLINGS)
        return -(-inches // 2) if self.has(Hook.HALF_MOVE) else inches

    def run_for(self, face: int) -> int:
        """The inches that this face of its running die adds."""
        return self._hastened(max(face + self.run_die.bonus, 0), Hook.RUN_DOUBLED)

    @property
    def run_die(self) -> Die:
        printed = self.sheet.run_die
        change = self.gained if printed else self.total
        return running_die(printed or USUAL_RUN_DIE, change(Hook.RUN_DIE), change(Hook.RUNNING))

    @property
    def _own_size(self) -> int:
        return self.sheet.size or self._listed(Hook.SIZE)

    @property
    def size(self) -> int:
        return self._own_size + self.figure.growth

    @property
    def charisma(self) -> int:
        printed = self.sheet.charisma or self._listed(Hook.CHARISMA)
        return printed + self.gained(Hook.CHARISMA)

    @property
    def wound_penalty(self) -> int:
        return max(self._hurt - self.total(Hook.NUMBED), 0) if self.figure.wounds else 0

    @property
    def _hurt(self) -> int:
        wounds = min(len(self.figure.wounds), WORST_WOUND_PENALTY)
        return max(wounds - self.total(Hook.IGNORE_WOUNDS), 0)

    @property
    def fatigue_penalty(self) -> int:
        if not self.figure.fatigue:
            return 0
        levels = min(len(self.figure.fatigue), WORST_FATIGUE_PENALTY)
        return max(levels - max(self.total(Hook.NUMBED) - self._hurt, 0), 0)

    @property
    def scale(self) -> int:
        return scale_of(self.figure.size)

    @property
    def wound_limit(self) -> int:
        """The Wounds that it can carry. One more Incapacitates it."""
        # A size that a power has lent it brings no further Wounds.
        own = scale_of(self.figure.sheet.size)
        by_scale = max(own, 0) // 2 if self._table.book.scale_adds_wounds else 0
        if self.figure.wild or self.sheet.vehicle:
            return HERO_WOUNDS + self.total(Hook.HERO_WOUNDS) + by_scale
        return self.total(Hook.EXTRA_WOUNDS) + by_scale

    @property
    def conditions(self) -> list[str]:
        """Everything that a tracker would say of it, the gravest first."""
        figure = self.figure
        names = ["Shaken"] if figure.shaken else []
        if figure.down:
            names = [figure.down.health.value.title(), "Incapacitated", *names]
        for effect in figure.all_effects:
            names.append(effect.label)
            if isinstance(effect, ActiveCondition):
                names += [each.title() for each in self._table.rules.conditions[effect.id].implies]
        return list(dict.fromkeys(names))
