"""What a charm does, in a few words."""

from bot.render.markup import escape, number, signed
from bot.render.rulings.features import bonus_words
from bot.rules.basics.names import or_list
from bot.rules.content.features import Bonus, When
from bot.rules.content.hooks import Hook
from bot.rules.content.power_timing import Strikes
from bot.rules.state.effect import Charm

_MOST_LOST = 20
_HARMS = {Strikes.NEXT_TURN: "as its next turn starts", Strikes.TURN_END: "to all who are adjacent"}


def charm_label(charm: Charm) -> str:
    """Its name, with the shape or the Edge that it lends."""
    chosen = charm.grants[-1] if charm.grants and charm.about else ""
    lent = charm.form.name if charm.form else chosen
    return escape(charm.label + (f" ({lent})" if lent else ""))


def charm_effects(charm: Charm) -> list[str]:
    said = [_words(charm, bonus) for bonus in charm.bonus if When.SHOT_IN_MELEE not in bonus.needs]
    if charm.against is not None and said:
        traits = escape(or_list(bonus.on.title() for bonus in charm.bonus))
        said = [f"{signed(charm.bonus[0].amount)} to {traits} on its subject"]
    if form := charm.form:
        attacks = (f"{escape(each.name)} {each.damage}" for each in form.weapons)
        said = [f"Size {number(form.size)}", *attacks, *said]
    if charm.shelters and not said:
        said = [f"safe from {escape(charm.subject)}"]
    if charm.harm:
        said.append(f"{charm.harm.damage} {_HARMS[charm.harm.when]}")
    return said


def _words(charm: Charm, bonus: Bonus) -> str:
    amount, subject = signed(bonus.amount), escape(charm.subject)
    if When.ITS_WEAPON in bonus.needs:
        return f"{amount} to {bonus.on} with {subject}"
    if (bonus.on, bonus.needs) == (Hook.ACTION, (When.RUNNING,)) and bonus.amount > 0:
        return f"{amount} against the penalty for running"
    if bonus.on == Hook.HAZARD:
        return f"{amount} to {subject} damage"
    if bonus.on in (Hook.ATTACKED, Hook.MELEE_DAMAGE) and bonus.plain:
        return f"{amount} to {bonus.on}"
    if bonus.on == Hook.SIZE and bonus.plain:
        return f"{amount} Size"
    if bonus.on == Hook.EXPOSED:
        return "Parry 2" if bonus.amount > _MOST_LOST else f"{signed(-bonus.amount)} Parry"
    return bonus_words(bonus)
