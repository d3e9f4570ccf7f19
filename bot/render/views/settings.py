"""A table's settings in words."""

from bot.rules.basics.settings import Settings
from bot.rules.basics.switches import SWITCHES, Group, Switch
from bot.rules.content.editions import BOOKS, in_force

_SIMPLE = (
    *("edition", "style", "hide_numbers", "turn_pings"),
    *("gritty_damage", "jokers_wild", "wound_cap"),
)
"""The settings that bear on dice, cards and Wounds."""


def setting(switch: Switch, settings: Settings) -> str:
    title = f" ({BOOKS[settings.edition].title})" * (switch.name == "edition")
    return f"`{switch.name}` {switch.word(settings)}{title}"


def listed(settings: Settings, changed: Switch | None) -> dict[Group, list[Switch]]:
    """The panel's settings by group. A simple table has its own few, and any that it has set."""
    usual = in_force(Settings(settings.edition))
    groups: dict[Group, list[Switch]] = {}
    for each in SWITCHES.values():
        touched = each is changed or each.word(settings) != each.word(usual)
        if touched or each.name in _SIMPLE or not settings.simple:
            groups.setdefault(each.group, []).append(each)
    return groups


def overview(settings: Settings, changed: Switch | None = None) -> str:
    """The settings by group, with those in bold that differ from the edition's defaults.

    The many setting rules that start off share one line for as long as they stay so.
    """
    usual = in_force(Settings(settings.edition))

    def marked(switch: Switch) -> str:
        text = setting(switch, settings)
        return text if switch.word(settings) == switch.word(usual) else f"**{text}**"

    lines = ["**This table's settings**"]
    for group, members in listed(settings, changed).items():
        idle = [each for each in members if each.word(settings) == each.word(usual) == "off"]
        idle = idle if group is Group.RULES else []
        lines += [f"-# {group.value}", *(marked(each) for each in members if each not in idle)]
        lines += [f"Off: {', '.join(f'`{each.name}`' for each in idle)}"] * bool(idle)
    if changed:
        return "\n".join([*lines, f"**{changed.title} is now {changed.word(settings)}.**"])
    more = " The style **live** has more." * settings.simple
    return "\n".join([*lines, f"-# Pick one to change it. `/rule` explains each.{more}"])


def one(switch: Switch, settings: Settings) -> str:
    return f"**{switch.title}** · {setting(switch, settings)}\n{switch.about}."


def change(switch: Switch, word: str) -> str:
    """The label of the choice that sets a switch so. With no word, it asks for a number."""
    if word in ("on", "off"):
        return f"{switch.title}: turn {word}"
    return f"{switch.title}: {word or 'change'}"
