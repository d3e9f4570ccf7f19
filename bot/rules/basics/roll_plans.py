"""Trait rolls and damage rolls: each is planned, then rolled."""

from collections.abc import Iterable
from enum import Enum
from operator import attrgetter

from msgspec.structs import replace

from bot.rules.basics.chance import Dice
from bot.rules.basics.memo import remembered
from bot.rules.basics.record import Value
from bot.rules.basics.sheet import Die

TARGET = 4
RAISE = 4
WILD_DIE = 6
BONUS_DIE = 6
FAILS = -99
"""The modifier of a roll that cannot succeed."""

Chain = tuple[int, ...]
"""The faces of one die and its aces."""


def ace(dice: Dice, sides: int) -> Chain:
    faces = [dice.face(sides)]
    while faces[-1] == sides:
        faces.append(dice.face(sides))
    return tuple(faces)


def successes(total: int, target: int = TARGET, step: int = RAISE) -> int:
    """Count a total's successes: 0 for a failure, 1 for a success, and one more for each raise."""
    return 0 if total < target else 1 + (total - target) // step


def mostly_ones(ones: int, dice: int) -> bool:
    """Whether so many 1s spoil a roll of so many dice. A Wild Die must be among the 1s."""
    return 2 * ones > dice


class Mod(Value, frozen=True):
    cause: str
    """Only for showing: no rule reads it."""
    amount: int
    once: str = ""
    """The id of the feature whose one use of the round this is."""
    effect: str = ""
    """The key of the effect that it uses up."""
    afterwards: bool = False
    """It was added once the dice had been seen, so it has no say in which trait is rolled."""


_AMOUNT = attrgetter("amount")


def typed_mod(amount: int) -> Mod:
    """Return the modifier that someone has typed into a command."""
    return Mod("Modifier", amount)


def added(mods: Iterable[Mod]) -> int:
    total = 0
    for mod in mods:
        total += mod.amount
    return total


def nonzero(mods: Iterable[Mod]) -> tuple[Mod, ...]:
    return tuple(filter(_AMOUNT, mods))


def offsetting(mods: Iterable[Mod], penalty: int) -> list[Mod]:
    """Return these bonuses, cut down so that together they at most cancel a negative `penalty`."""
    capped = []
    for mod in mods:
        capped.append(replace(mod, amount=min(mod.amount, -penalty)))
        penalty += capped[-1].amount
    return capped


class Fumble(Enum):
    """When a 1 with no Wild Die beside it is checked for a critical failure."""

    NEVER = "never"
    IF_IT_WOULD_SUCCEED = "if it would succeed"
    ALWAYS = "always"


class TraitPlan(Value, frozen=True):
    trait: str
    die: Die
    wild: bool = False
    count: int = 1
    mods: tuple[Mod, ...] = ()
    target: int = TARGET
    conviction: bool = False
    fumble: Fumble = Fumble.NEVER
    stepped_by: tuple[str, ...] = ()
    """The injuries and powers that have made the die differ from the sheet's."""
    free_reroll: str = ""
    """The feature that lets it be made again without a Benny."""
    wild_sides: int = WILD_DIE

    @property
    def bonus(self) -> int:
        return self.die.bonus + added(self.mods) if self.mods else self.die.bonus

    def plus(self, *mods: Mod) -> "TraitPlan":
        return replace(self, mods=(*self.mods, *mods))

    def is_critical(self, ones: int, *, wild_one: bool) -> bool:
        """Whether so many trait dice showing 1 are a critical failure, with no confirming die."""
        if self.wild:
            return wild_one and mostly_ones(ones + 1, self.count + 1)
        return self.fumble is not Fumble.NEVER and self.count > 1 and mostly_ones(ones, self.count)

    def confirms(self, total: int) -> bool:
        """Whether a lone 1 that comes to this total calls for the confirming d6."""
        if self.wild or self.count > 1 or self.fumble is Fumble.NEVER:
            return False
        return self.fumble is Fumble.ALWAYS or total >= self.target

    def roll(self, dice: Dice) -> "TraitRoll":
        chains = tuple([ace(dice, self.die.sides) for _ in range(self.count)])
        wild = ace(dice, self.wild_sides) if self.wild else ()
        conviction = ace(dice, BONUS_DIE) if self.conviction else ()
        doubt = chains[0] == (1,) and self.confirms(1 + self.bonus + sum(conviction))
        return TraitRoll(self, chains, wild, conviction, dice.face(6) if doubt else 0)


class TraitRoll(Value, frozen=True, dict=True):
    plan: TraitPlan
    dice: tuple[Chain, ...]
    wild: Chain = ()
    conviction: Chain = ()
    confirming: int = 0
    lucky: bool = False
    """By Dumb Luck it stands in for a critical failure, whose mishap still happens."""
    chip: Mod | None = None
    """The one chip that a roll may have. It counts only if it is among the plan's modifiers."""

    @property
    def totals(self) -> list[int]:
        """A total for each trait die, highest first, after the Wild Die has replaced the lowest."""
        sums = sorted(map(sum, (*self.dice, self.wild)), reverse=True)
        bonus = self.plan.bonus + sum(self.conviction)
        return [value + bonus for value in sums[: self.plan.count]]

    @remembered
    def total(self) -> int:
        return max(map(sum, (*self.dice, self.wild))) + self.plan.bonus + sum(self.conviction)

    @property
    def critical(self) -> bool:
        ones, wild_one = self.dice.count((1,)), self.wild == (1,)
        if self.confirming == 1:
            return True
        return ones > 0 and self.plan.is_critical(ones, wild_one=wild_one)

    @property
    def chipped(self) -> bool:
        """Whether a chip's d6 is in the total, which cancels the mishap of a 1 on a trait die."""
        return self.chip is not None and self.chip in self.plan.mods

    @property
    def ones(self) -> int:
        """The trait dice that show a 1, for the rules that punish that."""
        return 0 if self.chipped else self.dice.count((1,))

    @property
    def mishap(self) -> bool:
        """Whether the side effects of a critical failure follow."""
        return self.lucky or self.critical

    @remembered
    def successes(self) -> int:
        return 0 if self.critical else successes(self.total, self.plan.target)

    @property
    def rank(self) -> tuple[int, ...]:
        """A key for comparing attempts: the better has the higher rank."""
        hits = sum(total >= self.plan.target for total in self.totals)
        return (not self.critical, hits, *self.totals)


class Keep(Value, frozen=True):
    """A run of a plan's dice, of which only the highest or the lowest count."""

    first: int
    count: int
    kept: int
    high: bool = True


class DamagePlan(Value, frozen=True):
    dice: tuple[int, ...] = ()
    bonus: int = 0
    mods: tuple[Mod, ...] = ()
    raise_die: bool = False
    conviction: bool = False
    doubler: Mod | None = None
    """The feature that doubles the total."""
    keeps: tuple[Keep, ...] = ()
    raise_sides: int = BONUS_DIE
    extra: tuple[str, ...] = ()
    """The features that each add a bonus die."""

    @property
    def sides(self) -> tuple[int, ...]:
        """Every die, in the order thrown."""
        raised = (self.raise_sides,) * self.raise_die
        return self.dice + raised + (BONUS_DIE,) * (self.conviction + len(self.extra))

    def plus(self, *mods: Mod) -> "DamagePlan":
        return replace(self, mods=(*self.mods, *mods))

    def total(self, thrown: int) -> int:
        return max(thrown + self.bonus + added(self.mods), 0) * (2 if self.doubler else 1)

    def roll(self, dice: Dice) -> "DamageRoll":
        return DamageRoll(self, tuple([ace(dice, sides) for sides in self.sides]))


class DamageRoll(Value, frozen=True):
    plan: DamagePlan
    dice: tuple[Chain, ...] = ()

    @property
    def dropped(self) -> list[int]:
        """Where the dice that do not count are. Of equal dice, the earlier is kept."""
        dropped: list[int] = []
        for keep in self.plan.keeps:
            run = range(keep.first, keep.first + keep.count)
            best_first = sorted(run, key=lambda place: sum(self.dice[place]), reverse=keep.high)
            dropped += best_first[keep.kept :]
        return dropped

    @property
    def total(self) -> int:
        lost = sum(sum(self.dice[place]) for place in self.dropped) if self.plan.keeps else 0
        return self.plan.total(sum(map(sum, self.dice)) - lost)
