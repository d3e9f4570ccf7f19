"""Every setting that a GM can change, as one table.

A new one is a field of `Settings` and a row here. `/gm settings`, its panel, `/rule`, the checks
on an export and the manual all follow from the row.
"""

import re
from difflib import get_close_matches
from enum import Enum
from typing import NamedTuple

from bot.rules.basics.hint import Hint
from bot.rules.basics.names import letters, or_list
from bot.rules.basics.refusal import Refusal, quoted
from bot.rules.basics.settings import Settings

Chosen = bool | int | str
"""A setting's value as it is stored."""

OWN_OPTIONS = (
    *("edition", "wound_cap", "hide_numbers", "gritty_damage", "jokers_wild"),
    *("difficult_healing", "all_out_move", "desperate_attack", "stream_template"),
    *("defeat_the_caster", "high_altitude", "auto_morale", "morale_losses", "morale_strength"),
    *("morale_penalty", "morale_command", "change_formation", "remind_hours", "style"),
    *("turn_pings", "strict_actions", "ammunition", "bystanders"),
)
"""Those with an option of `/gm settings`. Discord allows no more, so the rest use `rule`."""

_TRUTH = {"on": True, "true": True, "yes": True, "off": False, "false": False, "no": False}
_DEFAULTS = Settings()


class Group(Enum):
    TABLE = "The table"
    RULES = "Setting rules"
    CHIPS = "Coloured Bennies"
    SHOWDOWN = "Showdown"


class Switch(NamedTuple):
    name: str
    """Its field in `Settings`."""
    title: str
    about: str
    """What it does when it is on, in at most 100 characters."""
    group: Group = Group.RULES
    most: int | None = None
    """The highest value of one that is a number."""

    @property
    def values(self) -> dict[str, Chosen]:
        """What it can be set to, by the word for each. A number has none."""
        default = getattr(_DEFAULTS, self.name)
        if isinstance(default, Enum):
            return {each.value: each.value for each in type(default)}
        return {"on": True, "off": False} if self.most is None else {}

    @property
    def takes(self) -> str:
        return or_list(self.values or [f"a number from 0 to {self.most}"])

    @property
    def turning_on(self) -> Hint:
        if self.name in OWN_OPTIONS:
            return Hint("gm settings", **{self.name: True})
        return Hint("gm settings", rule=self.title, value="on")

    def word(self, settings: Settings) -> str:
        value = getattr(settings, self.name)
        if isinstance(value, Enum):
            return str(value.value)
        return str(value) if self.most is not None else "on" if value else "off"

    def read(self, typed: str) -> Chosen:
        """The value that a GM means by these words."""
        text = typed.strip().casefold()
        if self.most is not None and re.fullmatch("[0-9]{1,6}", text) and int(text) <= self.most:
            return int(text)
        known = _TRUTH if "on" in self.values else self.values
        for word, value in known.items():
            if letters(word) == letters(text):
                return value
        raise Refusal(f"{self.title} is {self.takes}, not {quoted(typed)}.")


_TABLE, _SHOWDOWN = Group.TABLE, Group.SHOWDOWN
SWITCHES = {
    each.name: each
    for each in (
        Switch(
            "edition",
            "Edition",
            "explorer is Explorer's Edition with its errata; swade is Adventure Edition",
            _TABLE,
        ),
        Switch(
            "style",
            "Style",
            "live has everything; simple is dice, cards and Wounds; post is for play-by-post",
            _TABLE,
        ),
        Switch(
            "hide_numbers",
            "Hide Numbers",
            "Keep enemies' Parry, Toughness and Bennies from players",
            _TABLE,
        ),
        Switch(
            "ammunition",
            "Ammunition",
            "Whose shots are counted, where a weapon's Shots are known",
            _TABLE,
        ),
        Switch(
            "strict_actions",
            "Strict Actions",
            "Refuse an undeclared second action. Off only warns of it",
            _TABLE,
        ),
        Switch(
            "players_adjust",
            "Players Adjust",
            "Let players adjust their own rolls. Off keeps Adjust to the GM",
            _TABLE,
        ),
        Switch("turn_pings", "Turn Pings", "Notify a player when their turn comes", _TABLE),
        Switch(
            "remind_hours",
            "Reminders",
            "Remind a player after this many hours; 0 for never",
            _TABLE,
            720,
        ),
        Switch("all_out_move", "All-Out Move", "Allow the All-Out Move and Charge In"),
        Switch("bystanders", "Innocent Bystanders", "A shot that misses on a 1 hits someone else"),
        Switch(
            "creative_combat", "Creative Combat", "A Wild Card's raise on a Test rolls on a table"
        ),
        Switch(
            "critical_failures",
            "Critical Failures",
            "Double 1s cannot be rerolled. In Adventure Edition they never can",
        ),
        Switch(
            "defeat_the_caster", "Defeat the Caster", "A Witch's powers end when she is overcome"
        ),
        Switch("desperate_attack", "Desperate Attack", "Allow trading damage for accuracy"),
        Switch("difficult_healing", "Difficult Healing", "A caster gets one try at each Wound"),
        Switch("dumb_luck", "Dumb Luck", "One Benny, and only one, may reroll a critical failure"),
        Switch(
            "dynamic_backlash", "Dynamic Backlash", "A critical failure in casting rolls on a table"
        ),
        Switch("fanatics", "Fanatics", "A henchman may take a hit for an enemy Wild Card"),
        Switch("fast_healing", "Fast Healing", "Wild Cards roll natural healing every day"),
        Switch("gritty_damage", "Gritty Damage", "Every hit that wounds a Wild Card injures too"),
        Switch("hard_choices", "Hard Choices", "The GM has only the Bennies that players spend"),
        Switch("heroes_never_die", "Heroes Never Die", "No Incapacitation roll kills a Wild Card"),
        Switch("high_altitude", "High Altitude", "Allow /gm altitude"),
        Switch(
            "jokers_wild",
            "Joker's Wild",
            "A Joker gives its side Bennies. Starts on in Adventure Edition",
        ),
        Switch("no_power_points", "No Power Points", "Powers cost nothing, and are harder to cast"),
        Switch("stream_template", "Stream Template", "Allow a Stream in place of a Cone"),
        Switch("unarmored_hero", "Unarmored Hero", "A Wild Card in no armor has +2 to Soak"),
        Switch("wound_cap", "Wound Cap", "One hit causes four Wounds at most"),
        Switch(
            "coloured_bennies",
            "Coloured Bennies",
            "Bennies are chips drawn from a pot, and a red or a blue can add a d6",
            Group.CHIPS,
        ),
        Switch("white_chips", "White Chips", "The white chips in a full pot", Group.CHIPS, 200),
        Switch("red_chips", "Red Chips", "The red chips in a full pot", Group.CHIPS, 200),
        Switch("blue_chips", "Blue Chips", "The blue chips in a full pot", Group.CHIPS, 200),
        Switch(
            "auto_morale",
            "Automatic Morale",
            "Roll units' morale when losses call for it",
            _SHOWDOWN,
        ),
        Switch(
            "morale_losses",
            "Morale Losses",
            "Percent of a unit lost in a round that calls for morale",
            _SHOWDOWN,
            100,
        ),
        Switch(
            "morale_strength",
            "Morale Strength",
            "At this percent of its strength or less, any loss calls for morale",
            _SHOWDOWN,
            100,
        ),
        Switch(
            "morale_penalty",
            "Morale Penalty",
            "Taken off morale once a unit is down to morale_strength",
            _SHOWDOWN,
            10,
        ),
        Switch(
            "morale_command",
            "Morale Command",
            "Added to morale by a leader with Command",
            _SHOWDOWN,
            10,
        ),
        Switch(
            "change_formation",
            "Change Formation",
            "Let a unit spend an action to change formation",
            _SHOWDOWN,
        ),
    )
}


def switch_named(typed: str) -> Switch:
    """The switch with this name or title, or the only one that starts so."""
    known = {letters(name): each for each in SWITCHES.values() for name in (each.name, each.title)}
    key = letters(typed[:100])
    fitting = list(dict.fromkeys(each for name, each in known.items() if name.startswith(key)))
    if key in known or len(fitting) == 1:
        return known.get(key, fitting[0])
    near = fitting or [known[name] for name in get_close_matches(key, known, 1)]
    advice = f" Did you mean {or_list(each.title for each in near[:4])}?" if key and near else ""
    raise Refusal(f"There is no one setting called {quoted(typed)}.{advice}", Hint("gm settings"))


def values_for(rule: str, typed: str) -> list[str]:
    """The values to suggest: those of the rule, or of every switch until one is named."""
    try:
        switches = [switch_named(rule)]
    except Refusal:
        switches = sorted(SWITCHES.values(), key=lambda each: "on" not in each.values)
    words = dict.fromkeys(word for each in switches for word in each.values)
    return [word for word in words if word.startswith(typed.strip().casefold())]
