"""A power's wall on the map, which stands for as long as the power runs."""

from enum import Enum, auto

from msgspec.structs import replace

from bot.rules.basics.hint import Hint
from bot.rules.basics.refusal import Refusal
from bot.rules.content.power_rules import PowerRule
from bot.rules.engine.play import Play
from bot.rules.movement.mapping import step_out_of_walls
from bot.rules.state.active_power import ActivePower
from bot.rules.state.field import MAX_MARKS, Block, Field, Ground, Mark
from bot.rules.state.figure import Figure


class BarrierFact(Enum):
    STANDS = auto()


def require_room(field: Field, rule: PowerRule, chosen: dict[str, int], block: Block) -> None:
    """Refuse a wall on more squares than the casting pays for."""
    assert rule.wall is not None
    asked, most = len(block.squares), rule.wall.squares + chosen.get(rule.wall.per, 0)
    if asked > most:
        more = f"{rule.wall.per} {asked - rule.wall.squares}"
        cure = Hint("power cast", name=rule.name, target=block.name, modifiers=more)
        cause = f"{block.name} is {asked} squares, and this {rule.name} fills {most}."
        raise Refusal(cause, cure if rule.wall.per else None)
    if len(field.marks) >= MAX_MARKS:
        raise Refusal(f"A map is limited to {MAX_MARKS} marks, so it has no room for a wall.")


def build(play: Play, caster: Figure, power: ActivePower, block: Block) -> None:
    if field := play.table.field:
        marks = (*field.marks, Mark(Ground.WALL, block, power=power.id))
        play.table.field = field = replace(field, marks=marks)
        unseen = not all(map(field.shows, block.squares))
        play.note(BarrierFact.STANDS, caster, for_gm=unseen, power=power.name, block=block.name)
        step_out_of_walls(play, field)


def take_down(play: Play, power: ActivePower) -> None:
    if field := play.table.field:
        marks = tuple(each for each in field.marks if each.power != power.id)
        play.table.field = replace(field, marks=marks)
