"""A figure's numbers as they stand now: its sheet, under its injuries and effects."""

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from msgspec.structs import replace

from bot.rules.basics.cards import JOKERS, is_low
from bot.rules.basics.hint import Hint
from bot.rules.basics.refusal import Refusal
from bot.rules.basics.roll_plans import Mod, added
from bot.rules.basics.sheet import ATTRIBUTES, Die, Tag, Vehicle, Weapon
from bot.rules.content.conditions import Condition
from bot.rules.content.features import ORDINARY, AttackEdge, Feature, Occasion, Technique, When
from bot.rules.content.hooks import Hook
from bot.rules.content.ruleset import feature_names
from bot.rules.engine.charms import charmed
from bot.rules.engine.crews import (
    driver_of,
    handling,
    in_inches,
    seems_driverless,
    speed,
    top_speed,
)
from bot.rules.state.effect import ActiveCondition, Modifier
from bot.rules.state.figure import Figure
from bot.rules.state.table import Table

HERO_WOUNDS = 3
WORST_WOUND_PENALTY = 3
WORST_FATIGUE_PENALTY = 2
USUAL_PACE = 6
USUAL_RUN_DIE = Die(6)
LOWEST_PARRY = 2
MAX_ASK = 90

_SCALES = ((12, 6), (8, 4), (4, 2), (-1, 0), (-2, -2), (-3, -4))
"""The least Size of each Scale, and its modifier."""
_TINY = -6
_MOST_DOUBLINGS = 3


class MissingNumber(Refusal):
    """A rule needs a number that nobody has given yet."""

    def __init__(self, figure: Figure, number: str) -> None:
        options = {"parry": "5", "toughness": "6", "weapon": "Str+d6"}
        option = {number: options[number]} if number in options else {"traits": f"{number} d6"}
        hint = Hint("gm set", who=figure.name, **option)
        super().__init__(lacking(figure.name, [number]), hint)
        self.figure = figure
        self.number = number


def lacking(name: str, numbers: Sequence[str]) -> str:
    """As in “Ana has no weapon, Fighting or Strength yet.”"""
    *others, last = (number if number == "weapon" else number.title() for number in numbers)
    listed = f"{', '.join(others)} or {last}" if others else last
    return f"{name} has no {listed} yet."


def running_die(die: Die, steps: int, bonus: int) -> Die:
    """A running die so many steps up or down. One step below d4 is d4−1."""
    if (steps, die.sides) == (-1, 4) or (steps, die) == (1, Die(4, -1)):
        return Die(4, die.bonus + steps + bonus)
    stepped = die.stepped(steps)
    return Die(stepped.sides, stepped.bonus + bonus)


def _scale_of(size: int) -> int:
    return next((mod for least, mod in _SCALES if size >= least), _TINY)


def mod_of(modifier: Modifier) -> Mod:
    return Mod(modifier.label, modifier.amount, effect=modifier.key if modifier.once else "")


class Unknowable(NamedTuple):
    """A bonus that counts only in a circumstance that the bot cannot know."""

    cause: str
    amount: int
    ask: str

    @property
    def name(self) -> str:
        """What it is called on a tape and in a menu. It can be typed as one item of a list."""
        return f"{self.cause} ({self.ask})".replace(",", "").replace(";", "")[:MAX_ASK]


Judge = Callable[[Figure, Unknowable], bool]
"""Says whether someone has ruled that a figure's circumstance holds."""


def _basis(figure: Figure, table: Table) -> tuple[object, ...]:
    """All that decides which features, conditions and modifiers a figure has, but for powers."""
    return figure.sheet, figure.injuries, figure.all_effects, table.settings, table.packs


class Stats:
    def __init__(self, figure: Figure, table: Table, judge: Judge | None = None) -> None:
        self._judge = judge
        self.figure = figure
        self.sheet = figure.body if figure.effects else figure.sheet
        self._table = table
        self._rules = table.rules
        sheet = self.sheet
        counted = (*sheet.attributes, *sheet.skills) if sheet.bonuses_counted else ()
        self._innate = self._rules.innate(feature_names(sheet), counted)
        self.features: Sequence[Feature] = self._injured() if figure.injuries else self._innate
        """Its Edges, Hindrances and abilities, with those that injuries and powers have brought."""
        if figure.effects or table.powers:
            self.features = charmed(self.features, figure, table)
        self._conditions: dict[Condition, str] = {}
        """Implied ones too. Each has the key of the effect that a roll uses up, if any."""
        self._modifiers: list[Modifier] = []
        for effect in figure.all_effects:
            if isinstance(effect, Modifier):
                self._modifiers.append(effect)
                continue
            self._conditions[effect.id] = effect.key if effect.once else ""
            for implied in self._rules.conditions[effect.id].implies:
                self._conditions.setdefault(implied, "")
        self._basis = None if table.powers else _basis(figure, table)
        self._keys = {modifier.on for modifier in self._modifiers}
        """Every hook and trait that anything may add to. Most that rules ask about are not here."""
        suffered = [self._rules.conditions[id] for id in self._conditions]
        self.minds_occasion = False
        """Whether it has any bonus that counts only at times."""
        for rule in (*self._innate, *self.features, *suffered):
            for bonus in rule.bonus:
                self._keys.add(bonus.on)
                self.minds_occasion |= bool(bonus.needs)

    def is_current(self, figure: Figure, table: Table) -> bool:
        """Whether these are still the stats of that figure. Running powers rest on too much."""
        same = figure is self.figure and table is self._table and not table.powers
        return same and self._basis == _basis(figure, table)

    def _injured(self) -> list[Feature]:
        features = list(self._innate)
        for injury in self.figure.injuries:
            if injury.hindrance:
                gained = self._rules.worsened(features, injury.hindrance)
                family = {each.id for each in self._rules.kin(gained)}
                features = [each for each in features if each.id not in family] + [gained]
        return features

    def suffers(self, condition: Condition) -> bool:
        """Whether it has the condition, or another that implies it."""
        return condition in self._conditions

    def mods(
        self, *keys: str, occasion: Occasion = ORDINARY, but: Condition | None = None
    ) -> list[Mod]:
        """What each feature, condition and modifier adds to these hooks or traits."""
        if self._keys.isdisjoint(keys):
            return []
        return [mod for mod in self._found(keys, occasion, but) if mod.amount]

    def free_reroll(self, keys: Sequence[str]) -> Feature | None:
        """The first feature that rerolls one of these traits or hooks without a Benny."""
        for feature in self.features:
            if feature.free_reroll and any(on in keys for on in feature.free_reroll):
                return feature
        return None

    def giver(self, hook: Hook, occasion: Occasion = ORDINARY) -> Mod | None:
        """The first feature, condition or modifier that has this hook."""
        return next(self._found((hook,), occasion), None) if hook in self._keys else None

    def source(self, hook: Hook) -> str:
        """The name of what has this hook, or nothing."""
        return giver.cause if (giver := self.giver(hook)) else ""

    def has(self, hook: Hook) -> bool:
        return hook in self._keys and self.giver(hook) is not None

    def total(self, key: str) -> int:
        return added(self._found((key,), ORDINARY)) if key in self._keys else 0

    def gained(self, hook: Hook) -> int:
        """What play has added to a hook, beyond what a printed number already counts."""
        return self.total(hook) - self._listed(hook) if hook in self._keys else 0

    def technique(self, edge: AttackEdge) -> Technique | None:
        """How it makes this kind of attack, if it has an Edge for it."""
        for feature in self.features:
            if feature.use and feature.use.edge is edge:
                return feature.use
        return None

    def price(self, use: Technique, key: str, occasion: Occasion) -> list[Mod]:
        """What a technique adds to a roll of the attack that uses it."""
        mod = self._mod(Feature(use.edge.rule, use.bonus), (key,), occasion)
        return [mod] if mod else []

    def _listed(self, hook: Hook) -> int:
        if hook not in self._keys:
            return 0
        bonuses = (bonus for feature in self._innate for bonus in feature.bonus)
        return sum(bonus.amount for bonus in bonuses if bonus.on == hook and bonus.plain)

    def _found(
        self, keys: Sequence[str], occasion: Occasion, but: Condition | None = None
    ) -> Iterator[Mod]:
        for feature in self.features:
            if mod := self._mod(feature, keys, occasion):
                yield mod
        for id, used_up in self._conditions.items():
            if id is not but and (mod := self._mod(self._rules.conditions[id], keys, occasion)):
                yield replace(mod, effect=used_up)
        for modifier in self._modifiers:
            if modifier.on in keys and modifier.against is None:
                yield mod_of(modifier)

    def _mod(self, feature: Feature, keys: Sequence[str], occasion: Occasion) -> Mod | None:
        bonuses = [
            bonus
            for bonus in feature.bonus
            if bonus.on in keys
            and all(self._holds(need, feature, occasion) for need in bonus.needs)
            and (not bonus.ask or self._granted(Unknowable(feature.name, bonus.amount, bonus.ask)))
        ]
        if not bonuses:
            return None
        once = any(When.ONCE_A_ROUND in bonus.needs for bonus in bonuses)
        amount, asked = sum(each.amount for each in bonuses), all(each.ask for each in bonuses)
        return Mod(feature.name, amount, feature.id * once, afterwards=asked)

    def _granted(self, bonus: Unknowable) -> bool:
        return self._judge is not None and self._judge(self.figure, bonus)

    def _holds(self, need: When, feature: Feature, occasion: Occasion) -> bool:
        match need:
            case When.JOKER | When.LOW_CARD:
                card = hand.card if (hand := self._table.hand(self.figure)) else None
                return card is not None and (card in JOKERS if need is When.JOKER else is_low(card))
            case When.MOUNTED if self.suffers(Condition.MOUNTED):
                return True
            case When.RUNNING if self.suffers(Condition.RUNNING):
                return True
            case When.ONCE_A_ROUND:
                return feature.id not in self.figure.turn.used
            case When.MOBILE:
                return not (self.has(Hook.NO_MOVE) or self.burden)
            case When.NO_SUCH_WEAPON:
                carried = (weapon.name.lower() for weapon in self.sheet.weapons)
                return not (feature.weapon and any(feature.weapon.lower() in w for w in carried))
            case When.ITS_WEAPON | When.ITS_TRAIT:
                return bool(feature.weapon) and feature.weapon.lower() in occasion.weapon.lower()
        return need in occasion.holds

    def _printed(self, trait: str) -> Die | None:
        return self.sheet.attributes.get(trait) or self.sheet.skills.get(trait)

    def die(self, trait: str) -> Die | None:
        die = self._printed(trait)
        steps = self.total(f"{trait} die")
        for injury in self.figure.injuries:
            steps -= injury.lowers == trait
        if die is None and steps > 0 and trait not in ATTRIBUTES:
            return Die(4).stepped(steps - 1)
        return die.stepped(steps) if die and steps else die

    def stepped_by(self, trait: str) -> tuple[str, ...]:
        """The names of the injuries and modifiers that change the trait's die type."""
        if not (self.figure.injuries or self._modifiers):
            return ()
        injuries = (each.name for each in self.figure.injuries if each.lowers == trait)
        plain = (each for each in self._modifiers if each.on == f"{trait} die")
        charms = (each for each in self.figure.charms if each.total(f"{trait} die"))
        return (*injuries, *(each.label for each in (*plain, *charms)))

    def needed_die(self, trait: str) -> Die:
        die = self.die(trait)
        if die is None:
            raise MissingNumber(self.figure, trait)
        return die

    def _half_change(self, trait: str) -> int:
        if not (self._keys or self.figure.injuries):
            return 0
        now, printed = self.die(trait), self._printed(trait)
        return now.half - printed.half if now and printed else 0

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
        """The steps by which its Strength is short of its armor and shield, added together."""
        return self._burden(self.die("strength")) if self.sheet.worn or self.sheet.shield else 0

    def _burden(self, strength: Die | None) -> int:
        if strength is None or not self._rules.book.armor_needs_strength:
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
        return max(self.sheet.armor + change(Hook.ARMOR), 0)

    @property
    def toughness(self) -> int | None:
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
        if self._modifiers and (flying := self.total(Hook.FLYING_PACE)):
            base, slowed = flying, 0
        pace = max(base + self.gained(Hook.PACE) - self.wound_penalty - slowed, min(base, 1))
        return self._hastened(pace, Hook.PACE_DOUBLED) if self._modifiers else pace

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
        levels = min(len(self.figure.fatigue), WORST_FATIGUE_PENALTY)
        return levels and max(levels - max(self.total(Hook.NUMBED) - self._hurt, 0), 0)

    @property
    def scale(self) -> int:
        return _scale_of(self.figure.size)

    @property
    def wound_limit(self) -> int:
        """The Wounds that it can carry. One more Incapacitates it."""
        # A size that a power has lent it brings no further Wounds.
        own = _scale_of(self.figure.sheet.size)
        by_scale = max(own, 0) // 2 if self._rules.book.scale_adds_wounds else 0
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
                names += [each.title() for each in self._rules.conditions[effect.id].implies]
        return list(dict.fromkeys(names))
