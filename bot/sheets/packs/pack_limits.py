"""What a table's own pack must keep to, whether it is imported or comes in a server's export."""

import re
from collections.abc import Iterator, Sequence

import msgspec
from msgspec import Struct, structs

from bot.rules.basics.names import plain, unknown
from bot.rules.basics.refusal import Refusal, quoted
from bot.rules.basics.settings import Edition
from bot.rules.basics.sheet import ATTRIBUTES, MAX_NAME
from bot.rules.content.features import Bonus, Feature
from bot.rules.content.hooks import Hook
from bot.rules.content.lasting_parts import TRAIT_DIE
from bot.rules.content.packs import Pack, Written, check_pack, check_power
from bot.rules.content.power_rules import PowerRule
from bot.rules.content.skills import LINKED
from bot.rules.powers.casting_options import MAX_COST
from bot.rules.powers.maintaining import MAX_ROUNDS
from bot.rules.state.table import Table
from bot.sheets.limits import UNPRINTABLE
from bot.sheets.packs.pack_powers import check_own_power

MAX_PACK_BYTES = 200_000
MAX_ROWS = 300
MAX_CREATURES = 100
MAX_SKILLS = 300
MAX_BLOCK = 4000
MAX_TEXT = 250
MAX_LIST = 12
MAX_AMOUNT = 100
SECTIONS = ("edge", "hindrance", "ability", "power", "gear", "creature")
"""The parts of the format that a table's own pack may have."""

_RANGES = {
    **dict.fromkeys(("cost", "upkeep", "more", "size_cost"), (0, MAX_COST)),
    "rounds": (0, MAX_ROUNDS),
    "renewal": (1, MAX_ROUNDS),
    "range": (1, 1000),
    "dice": (0, 3),
    "bolts": (1, 5),
    "more_dice": (0, 10),
    "farther": (1, 10),
    "raise_die": (2, 20),
    **dict.fromkeys(("most", "years"), (1, MAX_AMOUNT)),
    **dict.fromkeys(("ap", "inches"), (0, MAX_AMOUNT)),
    **dict.fromkeys(("pace", "flies", "armor", "raised_hours"), (0, MAX_AMOUNT)),
    "uses": (1, MAX_AMOUNT),
}
MOST_CARDS = 3

Row = Feature | PowerRule | Written


def place(section: str, number: int, name: str) -> str:
    """Where a row is, as in “[[edge]] 2, “Brush Fighter””."""
    return f"[[{section}]] {number}" + (f", {quoted(name)}" if name.strip() else "")


def check_counts(pack: Pack) -> None:
    rows = sum(len(getattr(pack, section)) for section in SECTIONS)
    if not rows:
        raise Refusal(f"That pack is empty. Its sections can be: {', '.join(SECTIONS)}.")
    if rows > MAX_ROWS or len(pack.creature) > MAX_CREATURES:
        raise Refusal(
            f"A pack is limited to {MAX_ROWS} entries, of which {MAX_CREATURES} may be creatures."
        )


def check_own_pack(pack: Pack) -> None:
    check_counts(pack)
    if pack.condition:
        raise Refusal(f"A pack's sections can be: {', '.join(SECTIONS)}.")
    if len(msgspec.json.encode(pack)) > 2 * MAX_PACK_BYTES:
        raise Refusal(f"A pack is limited to {MAX_PACK_BYTES // 1000} kB.")
    if len(pack.skills) > MAX_SKILLS:
        raise Refusal(f"A pack is limited to {MAX_SKILLS} skills.")
    _check_values("name", pack.name)
    for skill in pack.skills:
        _check_values("skills", skill)
    for where, section, row in _rows(pack):
        try:
            _check_values(section, row)
            _check_row(pack, row)
            check_pack(structs.replace(Pack(pack.name, pack.skills), **{section: (row,)}))
        except Refusal as refusal:
            raise Refusal(f"{where}: {refusal.cause.removeprefix(f'{row.name}: ')}") from None


def check_casting(table: Table, power: PowerRule) -> None:
    """Check a power that a table holds as it was cast, whose traits may be any figure's own."""
    _check_values("power", power)
    own = {skill for figure in table.figures for skill in figure.sheet.skills}
    skills = {skill for pack in table.packs for skill in pack.skills}
    check_power(power, {*ATTRIBUTES, *LINKED, *own, *skills})


def check_names(pack: Pack) -> None:
    """Refuse a name by which its row could never be found."""
    if capitals := [skill for skill in pack.skills if skill != skill.lower()]:
        raise Refusal(f"Write the pack's skills in lower case: {quoted(capitals[0].lower())}.")
    taken: set[tuple[str, str, Edition]] = set()
    for where, section, row in _rows(pack):
        if not all(any(map(str.isalpha, name)) for name in (row.name, *row.also)):
            raise Refusal(f"{where}: A name needs at least one letter.")
        if len(row.name) > MAX_NAME:
            raise Refusal(f"{where}: A name is limited to {MAX_NAME} characters.")
        among = "feature" if isinstance(row, Feature) else section
        keys = {(among, plain(row.name), each) for each in Edition if _is_in(row, each)}
        if keys & taken:
            raise Refusal(f"{where}: An earlier entry has that name.")
        taken |= keys


def _rows(pack: Pack) -> Iterator[tuple[str, str, Row]]:
    for section in SECTIONS:
        for number, row in enumerate(getattr(pack, section), 1):
            yield place(section, number, row.name), section, row


def _is_in(row: Row, edition: Edition) -> bool:
    return row.only in (None, edition)


def _check_values(key: str, value: object) -> None:
    """Check the limits on every value, at any depth, so that a new key has them too."""
    match value:
        case Struct():
            for field, each in structs.asdict(value).items():
                _check_values(field, each)
        case tuple():
            if len(value) > MAX_LIST:
                raise Refusal(f"The list “{key}” is limited to {MAX_LIST}.")
            for each in value:
                _check_values(key, each)
        case int():
            least, most = _RANGES.get(key, (-MAX_AMOUNT, MAX_AMOUNT))
            if not least <= value <= most:
                raise Refusal(f"“{key}” must be from {least} to {most:,}.")
        case str():
            longest = MAX_BLOCK if key == "text" else MAX_TEXT
            if len(value) > longest:
                raise Refusal(f"“{key}” is limited to {longest:,} characters.")
            if UNPRINTABLE.search(re.sub("[\n\t]", "", value) if key == "text" else value):
                raise Refusal(f"“{key}” holds a line break or a control character.")


def _check_row(pack: Pack, row: Row) -> None:
    traits = [*ATTRIBUTES, *LINKED, *pack.skills]
    if isinstance(row, Feature):
        for bonus in (*row.bonus, *(row.use.bonus if row.use else ())):
            _check_bonus(bonus, traits)
        for roll in row.free_reroll:
            _check_bonus(Bonus(roll), traits)
    if isinstance(row, PowerRule):
        _check_bonuses_of(row, traits)
        check_own_power(pack, row, traits)


def _check_bonus(bonus: Bonus, traits: Sequence[str]) -> None:
    try:
        check_pack(Pack("", tuple(traits), (Feature("", (Bonus(bonus.on),)),)))
    except Refusal:
        raise unknown("trait or number", bonus.on, [*traits, *Hook]) from None
    if bonus.on in (Hook.CARDS, Hook.SPARE_CARDS) and not 0 < bonus.amount <= MOST_CARDS:
        raise Refusal(f"“{bonus.on}” must be from 1 to {MOST_CARDS}.")


def _check_bonuses_of(power: PowerRule, traits: Sequence[str]) -> None:
    for parts in (power, *power.modifier):
        for bonus in parts.bonus:
            if bonus.on != TRAIT_DIE:
                _check_bonus(
                    Bonus(bonus.on, max(bonus.amounts) + MOST_CARDS * bool(bonus.per)), traits
                )
        for added in (bonus for rider in parts.riders for bonus in rider.bonus):
            _check_bonus(added, traits)
