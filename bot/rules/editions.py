"""Where the two editions differ, as data. Their Edges and conditions are in `features`."""

from dataclasses import dataclass

from bot.rules.settings import Edition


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
    cover: tuple[int, int, int, int]
    light: tuple[int, int, int]
    ranges: tuple[int, ...]
    prone_cover: int
    prone_shields_from_blasts: int
    ammunition: tuple[int, ...]
    """Bullets spent for one die, two and so on; empty where each die uses the rate of fire."""
    has_bursts: bool
    aim_cancels: int
    joker_doubles_once: bool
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

    # Wounds
    bleeding_out: bool
    """Adventure Edition's Incapacitation, in place of the errata's."""


EXPLORER = Book(
    edition=Edition.EXPLORER,
    title="Explorer's Edition",
    criticals_are_final=False,
    extras_fumble=False,
    defender_wins_ties=False,
    bennies_reroll_damage=False,
    bennies_buy_cards=False,
    conviction=False,
    jokers_wild=False,
    deals_to_the_fallen=False,
    shaken_may_hold=True,
    unshaking_takes_the_turn=True,
    interrupt_trait="agility",
    max_actions=10,
    throwing_skill="throwing",
    cover=(-1, -2, -4, -6),
    light=(-1, -2, -4),
    ranges=(0, -2, -4),
    prone_cover=-2,
    prone_shields_from_blasts=0,
    ammunition=(),
    has_bursts=True,
    aim_cancels=0,
    joker_doubles_once=False,
    relative_scale=False,
    drop_knocks_out=False,
    drop_stands_alone=False,
    wild_attack_lasts=False,
    shaken_may_run=False,
    cones_are_opposed=True,
    blasts_gain_raise_die=False,
    fired_drift=(10,),
    thrown_drift=(6,),
    bleeding_out=False,
)

SWADE = Book(
    edition=Edition.SWADE,
    title="Adventure Edition",
    criticals_are_final=True,
    extras_fumble=True,
    defender_wins_ties=True,
    bennies_reroll_damage=True,
    bennies_buy_cards=True,
    conviction=True,
    jokers_wild=True,
    deals_to_the_fallen=True,
    shaken_may_hold=False,
    unshaking_takes_the_turn=False,
    interrupt_trait="athletics",
    max_actions=3,
    throwing_skill="athletics",
    cover=(-2, -4, -6, -8),
    light=(-2, -4, -6),
    ranges=(0, -2, -4, -8),
    prone_cover=-4,
    prone_shields_from_blasts=4,
    ammunition=(1, 5, 10, 20, 40, 50),
    has_bursts=False,
    aim_cancels=4,
    joker_doubles_once=True,
    relative_scale=True,
    drop_knocks_out=True,
    drop_stands_alone=True,
    wild_attack_lasts=True,
    shaken_may_run=True,
    cones_are_opposed=False,
    blasts_gain_raise_die=True,
    fired_drift=(6, 6),
    thrown_drift=(6,),
    bleeding_out=True,
)

BOOKS = {book.edition: book for book in (EXPLORER, SWADE)}
