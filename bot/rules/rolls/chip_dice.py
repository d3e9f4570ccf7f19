"""Playing a chip on a roll that has been made: a d6 on a trait's total, or a Legend's reroll."""

from msgspec.structs import replace

from bot.rules.basics.roll_plans import BONUS_DIE, Mod, TraitRoll, ace
from bot.rules.engine.events import Rerolled, Who
from bot.rules.engine.play import Play
from bot.rules.engine.tape import Retake, RetakeBy
from bot.rules.rolls.bennies import (
    POOL,
    BennyFact,
    award,
    can_pay,
    draws_on_pool,
    pay,
    usable_chips,
)
from bot.rules.rolls.rerolls import is_final
from bot.rules.state.chips import Chip
from bot.rules.state.figure import Figure

LEGEND_BONUS = 2


def with_chip(play: Play, figure: Figure, roll: TraitRoll, key: str, rerolls: int) -> TraitRoll:
    """The roll with the chip, if any, that was played on it after so many rerolls."""
    chip, after = play.tape.chips.get(key, (None, 0))
    if chip is None or after != rerolls:
        return roll
    pay(play, figure, chip)
    name = f"{chip.title()} chip"
    if roll.critical:
        play.tell(Rerolled(play.who(figure), roll))
        return replace(roll.plan.roll(play.dice(figure, f"{key} legend")), chip=Mod(name, 0))
    if chip is Chip.RED and not draws_on_pool(figure):
        award(play, POOL)
        play.note(BennyFact.GM_DRAWS, figure)

    faces = ace(play.dice(figure, f"{key} chip"), BONUS_DIE)
    further = LEGEND_BONUS * (chip is Chip.LEGEND)
    working = f"d6: {'+'.join(map(str, faces))}" + f", and {further}" * bool(further)
    mod = Mod(f"{name} ({working})", sum(faces) + further, afterwards=True)
    return replace(roll, plan=roll.plan.plus(mod), chip=mod)


def offer_chips(play: Play, figure: Figure, roll: TraitRoll, key: str, rerolls: int) -> TraitRoll:
    """Return the roll with its last chip counted, and offer chips if it has had none."""
    roll = with_chip(play, figure, roll, key, rerolls)
    if roll.chip is None and key not in play.tape.chips:
        # No d6 mends a critical failure, but a Legend chip rerolls what no Benny can.
        legend = [Chip.LEGEND] * is_final(roll, play.table.settings)
        colours = legend if roll.critical else [Chip.RED, Chip.BLUE, Chip.LEGEND]
        offer_colours(play, figure, key, roll.plan.trait.title(), *colours)
    return roll


def offer_colours(
    play: Play, figure: Figure, key: str, what: str, *colours: Chip, victim: Who | None = None
) -> None:
    """Offer to play a chip of these colours on a roll.

    A GM's figure has the offer whatever its colours are, or its lack would tell of them.
    """
    held = tuple(each for each in colours if each in usable_chips(play.table, figure))
    if held or (colours and draws_on_pool(figure) and can_pay(play, figure)):
        who = play.who(figure)
        play.retakes.append(Retake(key, who, what, victim=victim, means=RetakeBy.CHIP, chips=held))
