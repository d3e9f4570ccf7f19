"""Holding up a casting while a foe on Hold decides whether to counter it with Dispel.

`triggers/dispel_from_hold.py` asks, and goes on with the casting.
"""

from msgspec import json
from msgspec.structs import replace

from bot.rules.basics.hint import Hint
from bot.rules.basics.refusal import Refusal
from bot.rules.content.power_rules import Feat, PowerRule
from bot.rules.engine.play import Play
from bot.rules.engine.view import View
from bot.rules.powers.casting_options import Casting
from bot.rules.powers.points import can_afford
from bot.rules.powers.repertoire import listed_powers, power_on
from bot.rules.state.figure import Figure, ids
from bot.rules.state.working import HeldCasting
from bot.rules.status.action_economy import unfit
from bot.rules.status.effects import reveal

MOST_RIVALS = 4


def dispel_of(view: View, figure: Figure) -> str:
    """The name on its sheet of a Dispel that it is fit to cast from Hold, or nothing."""
    hand = view.table.hand(figure)
    if not (hand and hand.holding) or figure.hidden or unfit(view, figure, physical=False):
        return ""
    free = view.table.settings.no_power_points
    for power in listed_powers(view.rules, figure.sheet):
        rule = power_on(view.rules, figure.sheet, power.name)
        if rule.feat is Feat.DISPEL and (free or can_afford(figure, rule.cost or 0)):
            return power.name
    return ""


def held_casting(view: View, caster: Figure) -> HeldCasting | None:
    held = view.table.fight.castings if view.table.fight else ()
    return next((each for each in held if each.caster == caster.id), None)


def hold_up(play: Play, caster: Figure, rule: PowerRule, asked: Casting) -> bool:
    """Put a casting off if anyone could counter it, and say whether anyone could."""
    if held_casting(play, caster):
        cause = f"{caster.name}'s casting is held up, and goes on once it is countered or let pass."
        raise Refusal(cause, Hint("fight show"))
    plain = play.table.settings.simple
    if plain or not (play.dealt and play.book.arcana.counters) or rule.feat is Feat.DISPEL:
        return False
    foes = (each for each in play.table.present if each.side != caster.side and each.sheet.powers)
    rivals = ids(each for each in foes if dispel_of(play, each))[:MOST_RIVALS]
    if rivals:
        reveal(play, caster)
        options = {key: getattr(asked, key) for key in Casting.__struct_fields__}
        move = json.encode(replace(Casting(**options), who=(caster.id,))).decode()
        play.fight.castings += (HeldCasting(caster.id, rule.name, move, rivals, play.stamp),)
    return bool(rivals)


def change(play: Play, held: HeldCasting, now: HeldCasting | None) -> None:
    others = tuple(each for each in play.fight.castings if each != held)
    play.fight.castings = (*others, now) if now else others
