"""What a GM chooses for a table."""

from enum import Enum

from bot.rules.basics.record import Value


class Edition(Enum):
    EXPLORER = "explorer"
    SWADE = "swade"

    # Every rule looks up its book by this, and an enum's own hash runs in Python.
    __hash__ = object.__hash__


class Style(Enum):
    """How much of the rules the bot runs and offers at a table."""

    LIVE = "live"
    SIMPLE = "simple"
    """Dice, cards and Wounds, with no offers, warnings or ammunition."""
    POST = "post"
    """`LIVE`, paced for play-by-post."""


# Every attack asks for it several times, and looking up an enum's member is slow.
_SIMPLE = Style.SIMPLE


class Ammunition(Enum):
    """Whose shots are counted."""

    OFF = "off"
    WILD_CARDS = "wild-cards"
    EVERYONE = "everyone"


class Settings(Value, frozen=True):
    edition: Edition = Edition.EXPLORER
    all_out_move: bool = True
    desperate_attack: bool = True
    stream_template: bool = True
    defeat_the_caster: bool = True
    high_altitude: bool = True
    wound_cap: bool = False
    difficult_healing: bool = False
    gritty_damage: bool = False
    jokers_wild: bool | None = None
    """None until the GM chooses, which leaves it to the edition."""
    hide_numbers: bool = False
    auto_morale: bool = True
    morale_losses: int = 25
    """The percentage of a unit that must fall in one round to call for morale."""
    morale_strength: int = 50
    """At this percentage of its starting figures or less, any loss calls for morale."""
    morale_penalty: int = 2
    morale_command: int = 1
    change_formation: bool = False
    remind_hours: int = 0
    """Remind a player who has been waited on for this long; 0 for never."""
    style: Style = Style.LIVE
    turn_pings: bool = True
    """Whether a player is notified when their figure's turn comes."""
    players_adjust: bool = True
    """Whether players may adjust their own rolls, or only the GM."""
    strict_actions: bool = False
    """Whether an action that was not declared is refused, rather than warned of."""
    ammunition: Ammunition = Ammunition.WILD_CARDS
    bystanders: bool = False
    """Whether a shot that misses badly hits someone else."""
    no_power_points: bool = False
    """Whether half a casting's cost comes off its roll, and nothing is paid."""
    dynamic_backlash: bool = False
    """Whether a critical failure in casting rolls on a table, in place of the Fatigue."""
    creative_combat: bool = False
    critical_failures: bool = False
    """Whether a critical failure is final even in an edition where it would not be."""
    dumb_luck: bool = False
    fanatics: bool = False
    fast_healing: bool = False
    hard_choices: bool = False
    heroes_never_die: bool = False
    unarmored_hero: bool = False
    coloured_bennies: bool = False
    white_chips: int = 20
    red_chips: int = 10
    blue_chips: int = 5

    @property
    def simple(self) -> bool:
        """Whether the table has only dice, cards and Wounds."""
        return self.style is _SIMPLE
