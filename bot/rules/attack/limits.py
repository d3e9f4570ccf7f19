"""What an attack may not be. Each refusal names its rule."""

from collections.abc import Sequence

from bot.rules.attack.intent import (
    DESPERATE_ATTACK,
    MANEUVERS,
    WILD_ATTACK,
    Edge,
    Intent,
    Template,
)
from bot.rules.attack.movement import require_all_out, went_all_out
from bot.rules.attack.weapons import Arm, Use, is_bare_code, mounted, printed_template
from bot.rules.figure import Figure
from bot.rules.hint import Hint
from bot.rules.hooks import Hook
from bot.rules.play import Play
from bot.rules.refusal import Refusal

MAX_SHOTS = 6

_HOOKS = {
    Edge.SWEEP: Hook.SWEEP,
    Edge.FRENZY: Hook.FRENZY,
    Edge.FIRST_STRIKE: Hook.FIRST_STRIKES,
    Edge.CHARGE_IN: Hook.CHARGE_IN,
}
_RIVALS = {Edge.SWEEP: Edge.FRENZY, Edge.FRENZY: Edge.SWEEP}


def finished(play: Play, figure: Figure) -> bool:
    """Whether more damage could mean nothing to it."""
    out = figure.dead or not (figure.standing or figure.wild)
    return out and not play.stats(figure).has(Hook.FAST_REGENERATION)


def must_go_wild(play: Play, figure: Figure, intent: Intent) -> bool:
    """Whether this figure's Fighting is a Wild Attack, asked for or not."""
    lasting = play.book.wild_attack_lasts and WILD_ATTACK in figure.used and not intent.free
    return lasting or play.stats(figure).has(Hook.ALWAYS_WILD)


def require_legal(
    play: Play, figure: Figure, arm: Arm, targets: Sequence[Figure], intent: Intent
) -> None:
    if intent.melee_rule and not arm.melee:
        cause = f"{intent.melee_rule} needs a Fighting attack, not a shot or a throw."
        raise Refusal(cause, Hint("attack", target="Orc", weapon="unarmed"))
    for target in targets:
        if target is figure and not arm.template:
            cause = f"{figure.name} cannot be both attacker and target. Say who attacks."
            raise Refusal(cause, Hint("attack", target=figure.name, who="Orc"))
        if finished(play, target):
            raise Refusal(f"{target.name} is already out of the fight.", Hint("fight show"))
    _check_maneuver(play, figure, intent)
    _check_edge(play, figure, intent)
    _check_situation(play, figure, arm, intent)
    _check_shots(play, arm, intent)
    _check_template(play, arm, intent)


def require_own_fire(play: Play, figure: Figure, arm: Arm) -> None:
    """A black powder unit's volleys and reloading cannot be got round one figure at a time."""
    muskets = arm.use is Use.SHOT and not arm.template
    for unit in play.table.units:
        if muskets and unit.id == figure.unit and unit.formation:
            cause = f"Black powder: {figure.name} fires only with the rest of {unit.name}."
            raise Refusal(cause, Hint("unit fire", name=unit.name, target="Orcs"))


def _check_maneuver(play: Play, figure: Figure, intent: Intent) -> None:
    if intent.maneuver is None or MANEUVERS[intent.maneuver].rule != DESPERATE_ATTACK:
        return
    if not play.table.settings.desperate_attack:
        cause = "Desperate Attack is switched off at this table."
        raise Refusal(cause, Hint("gm settings", desperate_attack=True))
    if must_go_wild(play, figure, intent):
        raise Refusal(
            "Desperate Attack never goes with Wild Attack, "
            f"and every blow of {figure.name}'s is a Wild Attack just now."
        )


def _check_edge(play: Play, figure: Figure, intent: Intent) -> None:
    edge, stats = intent.edge, play.stats(figure)
    if edge is None:
        return
    if edge is Edge.CHARGE_IN and not went_all_out(figure):
        require_all_out(play, figure)
    if not stats.has(_HOOKS[edge]) and not (edge is Edge.CHARGE_IN and mounted(figure, intent)):
        on_foot = ", and is not mounted" if edge is Edge.CHARGE_IN else ""
        cause = f"{edge.rule}: {figure.name} does not have that Edge{on_foot}."
        raise Refusal(cause, Hint("attack", target="Orc"))
    if edge is Edge.CHARGE_IN and intent.situation.actions > 1:
        raise Refusal("All-Out Move: it takes the whole turn, and Charge In is one attack.")
    if edge is not Edge.FIRST_STRIKE and intent.situation.free:
        raise Refusal(f"{edge.rule} is an action, so it cannot be a free attack.")

    allowed = stats.total(Hook.FIRST_STRIKES) if edge is Edge.FIRST_STRIKE else 1
    if figure.used.count(edge.rule) >= allowed:
        times = "once" if allowed == 1 else f"{allowed} times"
        raise Refusal(f"{edge.rule}: only {times} a round, and {figure.name} has used it.")
    if (rival := _RIVALS.get(edge)) and rival.rule in figure.used:
        raise Refusal(f"{edge.rule}: never in a round with {rival.rule}, which {figure.name} used.")


def _check_situation(play: Play, figure: Figure, arm: Arm, intent: Intent) -> None:
    situation, book = intent.situation, play.book
    if intent.spot.only not in (None, book.edition):
        cause = f"Called shot: {book.title} has no “{intent.called}”."
        raise Refusal(cause, Hint("attack", target="Orc", called="head"))
    if situation.actions > book.max_actions:
        raise Refusal(f"Multi-action: a turn is limited to {book.max_actions} actions.")
    if situation.charge and not mounted(figure, intent) and intent.edge is not Edge.CHARGE_IN:
        cause = f"A charge is for riders, and {figure.name} is on foot. Charge In is an Edge."
        raise Refusal(cause, Hint("attack", target="Orc", situation="mounted, charge"))
    if situation.adjacent and arm.use is Use.SHOT and not (arm.pistol_sized or arm.template):
        raise Refusal(f"Shooting in melee needs a pistol-sized weapon, not {arm.weapon.name}.")


def _check_shots(play: Play, arm: Arm, intent: Intent) -> None:
    shots, weapon = intent.shots or 1, arm.weapon
    improvised = is_bare_code(weapon) and not weapon.rof and arm.use is Use.SHOT
    most = MAX_SHOTS if improvised else min(max(weapon.rof, 1), MAX_SHOTS)
    if arm.melee or arm.template:
        most = 1
    if not 1 <= shots <= most:
        cause = f"Rate of fire: {weapon.name} allows {most} at most, not {shots}."
        raise Refusal(cause, Hint("attack", target="Orc", shots=most))
    if intent.situation.rounds > 1:
        if not play.book.has_bursts:
            raise Refusal(f"{play.book.title} has no double taps or three-round bursts.")
        if arm.use is not Use.SHOT or arm.reload or arm.template or shots > 1:
            raise Refusal("A double tap or burst is a single die from a repeating firearm.")


def _check_template(play: Play, arm: Arm, intent: Intent) -> None:
    if arm.template is None:
        return
    if intent.called:
        raise Refusal(f"Called shot: a {arm.template.rule} cannot pick its spot.")
    if intent.template is Template.STREAM:
        if not play.table.settings.stream_template:
            cause = "Stream Template is switched off at this table."
            raise Refusal(cause, Hint("gm settings", stream_template=True))
        printed = printed_template(arm.weapon)
        if printed and printed.bursts:
            raise Refusal(f"Stream Template: it stands in for a Cone, not a {printed.rule}.")
