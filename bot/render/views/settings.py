"""A table's settings in words."""

from bot.rules.basics.settings import Settings
from bot.rules.basics.switches import SWITCHES, Group, Switch
from bot.rules.content.editions import BOOKS, in_force


def setting(switch: Switch, settings: Settings) -> str:
    title = f" ({BOOKS[settings.edition].title})" * (switch.name == "edition")
    return f"`{switch.name}` {switch.word(settings)}{title}"


def overview(settings: Settings, changed: Switch | None = None) -> str:
    """Every setting by group, with those in bold that differ from the edition's defaults.

    The many setting rules that start off share one line for as long as they stay so.
    """
    usual = in_force(Settings(settings.edition))

    def marked(switch: Switch) -> str:
        text = setting(switch, settings)
        return text if switch.word(settings) == switch.word(usual) else f"**{text}**"

    lines = ["**This table's settings**"]
    for group in Group:
        members = [each for each in SWITCHES.values() if each.group is group]
        idle = [each for each in members if each.word(settings) == each.word(usual) == "off"]
        idle = idle if group is Group.RULES else []
        lines += [f"-# {group.value}", *(marked(each) for each in members if each not in idle)]
        lines += [f"Off: {', '.join(f'`{each.name}`' for each in idle)}"] * bool(idle)
    if changed:
        return "\n".join([*lines, f"**{changed.title} is now {changed.word(settings)}.**"])
    return "\n".join([*lines, "-# Pick one to change it. `/rule` explains each."])


def one(switch: Switch, settings: Settings) -> str:
    return f"**{switch.title}** · {setting(switch, settings)}\n{switch.about}."


def change(switch: Switch, word: str) -> str:
    """The label of the choice that sets a switch so. With no word, it asks for a number."""
    if word in ("on", "off"):
        return f"{switch.title}: turn {word}"
    return f"{switch.title}: {word or 'change'}"
