"""The shape of an edition's rules, wherever the two differ. `editions` fills it in for each."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import Enum, auto
from typing import NamedTuple

from bot.rules.basics.settings import Edition
from bot.rules.content.conditions import Condition
from bot.rules.content.gunnery import Gunnery


class Arcana(NamedTuple):
    """How powers are paid for, kept up and lost."""

    usual_rounds: int
    renewal: int | None
    """The rounds that upkeep buys; None for the power's whole duration again."""
    failure_cost: int | None
    further_target_cost: int | None
    """For these two, None is the power's full cost."""
    maintaining_penalty: int
    disruption: bool
    backlash_fatigues: bool
    """A critical failure tires the caster and ends his powers. Otherwise a mage's 1 Shakes him."""
    points_an_hour: int
    points_for_a_benny: int
    general_modifiers: bool
    """Whether it has those, and shorting."""
    counters: bool
    """Whether Dispel can counter a casting from Hold."""
    recharge_needs_rest: bool
    """And no power maintained."""


class Medicine(NamedTuple):
    """How Wounds are treated."""

    counts_patients_wounds: bool
    without_supplies: int
    one_try: bool
    critical_wounds: bool
    wakes_first: bool
    """One Healing roll ends Incapacitation, and the Wounds need another."""
    minutes: int
    minutes_per_wound: int
    comes_round_daily: bool
    scratched_on_a_raise: bool


class Blaze(NamedTuple):
    """How an edition's fire burns and grows."""

    die: int
    more_dice: int
    more_damage: int
    most_growth: int
    dies_down: bool
    """It grows on a 6 and shrinks on a 1. Otherwise it grows as readily as it caught."""


class Help(NamedTuple):
    """How one figure helps another's roll."""

    name: str
    most_from_one: int | None
    on_a_critical: int
    same_trait: bool


class Hardship(NamedTuple):
    """How Fatigue comes from want, and goes."""

    hours_between_rolls: Mapping[str, int]
    """For hunger and for thirst."""
    going_without: Mapping[str, int]
    """The penalty to those rolls for having none at all."""
    hours_to_lift_after_collapse: int
    fatigue_needs_rest: bool
    """Fatigue of no special cause lifts only with rest."""
    collapse_knocks_out: bool


class InjuryRow(NamedTuple):
    name: str
    lowers: str = ""
    hindrance: str = ""
    side: str = ""


class InjuryTable(NamedTuple):
    snake_eyes: InjuryRow
    last_leg_row: int
    leg: InjuryRow
    head: tuple[InjuryRow, ...]
    """For each face of a d6."""


class Fright(Enum):
    """What a row of the Fear table can do, besides bringing a condition."""

    SURGE = auto()
    SHAKEN = auto()
    PANIC = auto()
    HESITATION = auto()
    MINOR_PHOBIA = auto()
    MAJOR_PHOBIA = auto()
    MARK = auto()
    PALPITATIONS = auto()


class FearRow(NamedTuple):
    first: int
    name: str
    results: tuple[Fright | Condition, ...]
    heart_attack: bool = False
    """The results are for one who survives it."""


class FearRules(NamedTuple):
    trait: str
    after_a_critical: int
    gore_calls_for_vigor: bool
    """And a 1 on the check's die calls for the table. Otherwise gore always tires."""
    table: tuple[FearRow, ...]


@dataclass(frozen=True, kw_only=True)
class Book:
    edition: Edition
    title: str

    # Trait rolls and Bennies
    criticals_are_final: bool
    extras_fumble: bool
    defender_wins_ties: bool
    """And the one who acts must reach 4."""
    bennies_reroll_damage: bool
    bennies_buy_cards: bool
    conviction: bool

    # Cards and turns
    jokers_wild: bool
    deals_to_the_fallen: bool
    shaken_may_hold: bool
    unshaking_takes_the_turn: bool
    interrupt_trait: str
    max_actions: int

    # Attacks
    throwing_skill: str
    breath_skill: str
    improvised: int
    cover: tuple[int, int, int, int]
    light: tuple[int, int, int]
    ranges: tuple[int, ...]
    prone_cover: int
    prone_shields_from_blasts: int
    guns: Gunnery
    aim_cancels: int
    guards_cancel_gang_up: bool
    """Each ally of the defender who is next to both takes one off."""
    relative_scale: bool
    drop_knocks_out: bool
    drop_stands_alone: bool
    """Neither Vulnerable nor an unarmed defender adds to it."""
    wild_attack_lasts: bool
    """It holds for the whole turn, and its price through the next."""
    shaken_may_run: bool
    cones_are_opposed: bool
    blasts_gain_raise_die: bool
    fired_drift: tuple[int, ...]
    thrown_drift: tuple[int, ...]

    # Gear
    shields_give_cover: bool
    """Against ranged attacks. Otherwise they give Armor."""
    ballistic_stops: int
    """Taken off a bullet's damage. With none, such armor is thicker and cancels AP."""
    armor_needs_strength: bool
    armor_layers: bool
    """A second layer adds half its Armor."""

    # Wounds
    scale_adds_wounds: bool
    """And as many squares of Reach."""
    bleeding_out: bool
    """Adventure Edition's Incapacitation, in place of the errata's."""
    injuries: InjuryTable

    # Vehicles
    vehicles_handle: bool
    """Adventure Edition's rules for vehicles, with Handling, in place of Explorer's."""

    # Actions
    help: Help
    nimbleness: str
    """The trait for running, catching and keeping one's feet."""
    struggle: Mapping[str, int]
    """The traits for getting out of a hold, each with its modifier."""
    tiring_rage: tuple[int, ...]
    """After each of these rounds a rage costs a level of Fatigue, and the last ends it."""

    arcana: Arcana
    medicine: Medicine
    hardship: Hardship
    blaze: Blaze
    fear: FearRules
