"""The limits on every number, list and text of a table that came from outside."""

from msgspec import Struct, structs

from bot.rules.basics.roll_plans import TraitRoll
from bot.rules.basics.sheet import DIE_TYPES, Damage, Sheet, Weapon
from bot.rules.content.hooks import Hook
from bot.rules.content.packs import Pack
from bot.rules.content.power_timing import Strikes
from bot.rules.figures.joining import MAX_FIGURES
from bot.rules.state.damage_steps import Blow
from bot.rules.state.effect import Charm, Harm
from bot.rules.state.field import Field
from bot.rules.state.opening import Halt
from bot.rules.state.queued_turn import QueuedAction
from bot.rules.state.working import HeldCasting
from bot.service.data.validate.halts import check_held_move
from bot.service.data.validate.requiring import require, within
from bot.sheets.limits import UNPRINTABLE, check, check_weapon
from bot.sheets.packs.pack_limits import MOST_CARDS, check_own_pack
from bot.store.exported import LARGEST_NUMBER
from bot.store.user_ids import LARGEST_ID

LARGEST_EDITED = 2**40
LARGEST_RESTORED = 2**48
"""Of a number in a file without a checksum, and with one, since anyone can work a checksum out.

No amount of play takes a number from the first to the second, or from there to `LARGEST_NUMBER`,
past which an export would leave its table out.
"""
LONGEST_LIST = 2 * MAX_FIGURES
LONGEST_TEXT = 250

_USERS = ("player", "lent_to")
_DISCORD_IDS = (*_USERS, "server", "channel", "gm", "gm_role", "user", "owner", "id")


def check_room_for_play(name: str, value: object, most: int) -> None:
    """Check that play can add to each number of a file's JSON, and still be exported."""
    match value:
        case dict():
            for key, each in value.items():
                check_room_for_play(key, each, most)
        case list():
            for each in value:
                check_room_for_play(name, each, most)
        case int() | float() if name not in _DISCORD_IDS:
            within(name, value, most, -most)


def check_values(name: str, value: object, checked: set[int]) -> None:
    """Check the limits on every value, at any depth, so that a new field has them too."""
    match value:
        case Sheet() | Pack() if id(value) in checked:
            pass
        case Sheet():
            check(value)
            checked.add(id(value))
        case Pack():
            check_own_pack(value)
            checked.add(id(value))
        case Field():
            pass  # Its lists are longer, and `check_field` has their limits.
        case Weapon():
            check_weapon(value)
        case Halt() | HeldCasting() | QueuedAction():
            check_held_move(value)
            check_values(name, structs.astuple(structs.replace(value, move="")), checked)
        case Struct():
            for field, each in structs.asdict(value).items():
                check_values(field, each, checked)
            if isinstance(value, TraitRoll):
                _roll(value)
            elif isinstance(value, Charm | Harm):
                _left_by_a_power(value)
            elif isinstance(value, Blow) and value.code:
                require(all(sides > 1 for sides in value.code.dice), "a die has one side")
        case list() | tuple() | dict():
            within(f"the length of {name}", len(value), LONGEST_LIST)
            for each in value.items() if isinstance(value, dict) else value:
                check_values(name, each, checked)
        case int() if name in _USERS:
            within(name, value, LARGEST_ID, least=1)
        case int() | float():
            within(name, value, LARGEST_NUMBER, -LARGEST_NUMBER)
        case str():
            sound = len(value) <= LONGEST_TEXT and not UNPRINTABLE.search(value)
            require(sound, f"{name} is too long, or holds control characters")


def _roll(roll: TraitRoll) -> None:
    whole = roll.plan.die.sides in DIE_TYPES and len(roll.dice) == roll.plan.count > 0
    require(whole and all(roll.dice), "a roll does not match its dice")


def _left_by_a_power(left: Charm | Harm) -> None:
    if isinstance(left, Harm):
        require(Damage.read(str(left.damage)).dice, "a power's harm has no dice")
        return
    borne = left.harm is None or left.harm.when in (Strikes.NEXT_TURN, Strikes.TURN_END)
    require(borne, "a figure bears a harm that belongs to a power")
    for hook in (Hook.CARDS, Hook.SPARE_CARDS):
        within("the cards that a power gives", left.total(hook), MOST_CARDS)
