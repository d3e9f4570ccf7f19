"""Reading a creature's Fear, Poison and the like from its sheet, and which attacks they go with."""

import re
from collections.abc import Iterator

from bot.rules.basics.clock import HOUR, ROUND
from bot.rules.basics.settings import Edition
from bot.rules.basics.sheet import Ability, Weapon
from bot.rules.content.hooks import Hook
from bot.rules.content.prose.provisos import is_denied
from bot.rules.engine.view import View
from bot.rules.state.figure import Figure
from bot.rules.state.venom import Bane, Venom

_BANES = {
    Hook.STUN: Bane.STUN,
    Hook.PARALYSIS: Bane.PARALYSIS,
    Hook.POISON: Bane.POISON,
    Hook.INFECTION: Bane.INFECTION,
}
_POISONS = {
    Bane.MILD: r"\bmild\b",
    Bane.KNOCKOUT: r"\bknock-?out\b",
    Bane.PARALYZING: r"\bparaly",
    Bane.LETHAL: r"(?<!non-)(?<!not )(?<!never )\blethal\b",
}
_FAILURE = re.compile(
    r"\b(?:vigor\b[^.;]{0,40}?\bor|(?:on|with) a failure|failure (?:means|causes|brings)"
    r"|(?:who|that|it|they) fails?)\b(?P<result>[^.;]{1,80})",
    re.I,
)
_RESULTS = {
    Bane.MILD: r"\b(?:a|one|1) (?:level of )?fatigue\b|\bfatigued\b",
    Bane.KNOCKOUT: r"\bunconscious|\basleep|\bpass(?:es)? out",
    Bane.PARALYZING: r"\bparaly",
    Bane.WOUNDING: r"\b(?:an?|one|1|another) (?:(?:automatic|additional|extra) )?wound\b",
}
_MORE_TO_IT = re.compile(
    r"\b(?:rais|success|critical|die[sd]?|death|dead|each|every|per|until|exhaust|incapacit|not\b)"
    r"|\b(?:second|again|after)\b",
    re.I,
)
_SIGNED = r"([-+−–]) ?([0-9])(?![0-9d])"
_IN_NAME = re.compile(r"(?<![\w+−–-])([-+−–]?) ?([0-9])(?!\w)|(?<=[a-z])" + _SIGNED)
_IN_TEXT = re.compile(
    rf"\b(?:vigor|guts|spirit|fear|poison|infection)\)?(?: (?:roll|check|test)s?)?"
    rf"(?: at| with)?(?: an?)? ?\(?{_SIGNED}",
    re.I,
)
_SECONDS = {"round": ROUND, "minute": 60, "hour": HOUR}
_LASTS = re.compile(r"\bfor ([1-9]?)d(4|6|8|10|12) (round|minute|hour)", re.I)


def _abilities(view: View, figure: Figure, hook: Hook) -> Iterator[Ability]:
    for ability in (*figure.body.abilities, *map(Ability, figure.sheet.edges)):
        row = view.rules.feature_named(ability.name)
        if row and any(bonus.on == hook for bonus in row.bonus) and not is_denied(ability):
            yield ability


def modifier_of(ability: Ability) -> int:
    """The modifier in its name, or else beside the roll in its text. A bare number is a penalty."""
    found = _IN_NAME.search(ability.name) or _IN_TEXT.search(ability.text)
    if found is None:
        return 0
    sign, size = (part for part in found.groups() if part is not None)
    return int(size) if sign == "+" else -int(size)


def fear_of(view: View, figure: Figure) -> int | None:
    """The modifier of the Fear check that the figure causes, if it causes one."""
    if not view.stats(figure).has(Hook.CAUSES_FEAR):
        return None
    return next(map(modifier_of, _abilities(view, figure, Hook.CAUSES_FEAR)), None)


def venoms_of(view: View, figure: Figure, weapon: Weapon, *, melee: bool) -> tuple[Venom, ...]:
    """What a hit with this weapon carries."""
    stats = view.stats(figure)
    if stats.hooks.isdisjoint(_BANES):
        return ()
    hooks = {bonus.on for feature in stats.features for bonus in feature.bonus}
    venoms = (
        _venom(view, ability, bane)
        for hook, bane in _BANES.items()
        if hook in hooks
        for ability in _abilities(view, figure, hook)
        if _carries(figure, ability, weapon, melee)
    )
    return tuple({venom.bane: venom for venom in venoms}.values())


def _carries(figure: Figure, ability: Ability, weapon: Weapon, melee: bool) -> bool:
    """Whether it is a weapon that the ability names, or else one of the body's own, or any blow."""
    if named := _named_in(ability, figure):
        return weapon.title in named
    return melee and (weapon.natural or not any(each.natural for each in figure.body.weapons))


def _named_in(ability: Ability, figure: Figure) -> list[str]:
    said = f"{ability.name} {ability.text}".lower()
    return [each.title for each in figure.body.weapons if _mentions(said, each)]


def _mentions(text: str, weapon: Weapon) -> bool:
    words = re.findall(r"[a-z]{3,}", weapon.title.lower())
    stems = (re.sub(r"(?:er|s)$", "", word) for word in words if word not in ("and", "the"))
    return any(re.search(rf"\b{stem}(?:s|er|ers|ed)?\b", text) for stem in stems)


def _venom(view: View, ability: Ability, bane: Bane) -> Venom:
    classed = view.book.edition is Edition.SWADE
    if bane is Bane.POISON:
        named = _class_of(ability.name) or (_class_of(ability.text) if classed else None)
        bane = named or _result_in(ability.text) or bane
    elif bane is Bane.INFECTION and classed and _is_debilitating(ability):
        bane = Bane.DEBILITATING
    lasts = _LASTS.search(ability.text)
    if lasts is None:
        return Venom(bane, modifier_of(ability))
    dice = (int(lasts[2]),) * int(lasts[1] or 1)
    return Venom(bane, modifier_of(ability), dice, _SECONDS[lasts[3].lower()])


def _is_debilitating(ability: Ability) -> bool:
    """Whether it is the mildest class of disease, which one with no words of its own is."""
    said = f"{ability.name} {ability.text}".lower()
    return "debilitating" in said or not (ability.text or re.search("chronic|lethal", said))


def _result_in(text: str) -> Bane | None:
    """The one plain result that a poison's text gives a failure. Any other is the GM's."""
    failure = _FAILURE.search(text)
    if failure is None or _MORE_TO_IT.search(text):
        return None
    named = [bane for bane, words in _RESULTS.items() if re.search(words, text, re.I)]
    if len(named) != 1 or not re.search(_RESULTS[named[0]], failure["result"], re.I):
        return None
    lasting = re.search(r"\bfor [0-9d]", failure["result"])
    return (
        None if lasting and not (named[0] is Bane.PARALYZING and _LASTS.search(text)) else named[0]
    )


def reaches(view: View, figure: Figure, hook: Hook, weapon: Weapon, *, melee: bool) -> bool:
    """Whether an ability with this hook goes with this weapon: any melee one, if it names none."""
    for ability in _abilities(view, figure, hook):
        if named := _named_in(ability, figure):
            return weapon.title in named
    return melee


def _class_of(text: str) -> Bane | None:
    """The one class of poison that the words name. With several, the result is the GM's."""
    named = [bane for bane, words in _POISONS.items() if re.search(words, text, re.I)]
    return named[0] if len(named) == 1 else None
