"""What an attack may not be. Each refusal names its rule."""

from collections.abc import Sequence

from bot.rules.attack.beasts import require_breath
from bot.rules.attack.firing import check_firing
from bot.rules.attack.intent import Intent, Maneuver
from bot.rules.attack.weapons import Use, WeaponInUse, mounted
from bot.rules.basics.hint import Hint
from bot.rules.basics.refusal import Refusal
from bot.rules.basics.templates import Template
from bot.rules.content.features import AttackEdge, Technique
from bot.rules.content.hooks import Hook
from bot.rules.damage.down import finished
from bot.rules.engine.view import View
from bot.rules.movement.running import Gait, went_all_out, why_not_move
from bot.rules.state.figure import Figure
from bot.rules.state.turn import Action


def technique_of(view: View, figure: Figure, intent: Intent) -> Technique | None:
    """How the figure uses the Edge that was chosen, if it can. Any rider can Charge In."""
    if intent.edge is None:
        return None
    if intent.edge is AttackEdge.CHARGE_IN and mounted(figure, intent):
        edge = view.rules.feature_named(intent.edge.rule)
        return edge.use if edge else None
    return view.stats(figure).technique(intent.edge)


def must_go_wild(view: View, figure: Figure, intent: Intent) -> bool:
    """Whether this figure's Fighting is a Wild Attack, asked for or not."""
    lasting = (
        bool(figure.turn.taken or figure.turn.earlier)
        and view.book.wild_attack_lasts
        and figure.turn.times(Action.WILD_ATTACK) > 0
        and not intent.free
    )
    return lasting or view.stats(figure).has(Hook.ALWAYS_WILD)


def require_legal(
    view: View, figure: Figure, wielded: WeaponInUse, targets: Sequence[Figure], intent: Intent
) -> None:
    if not wielded.melee and intent.melee_rule:
        cause = f"{intent.melee_rule} needs a Fighting attack, not a shot or a throw."
        raise Refusal(cause, Hint("attack", target="Orc", weapon="unarmed"))
    for target in targets:
        if target is figure and not wielded.template:
            cause = f"{figure.name} cannot be both attacker and target. Say who attacks."
            raise Refusal(cause, Hint("attack", target=figure.name, who="Orc"))
        if target.down and finished(view, target):
            raise Refusal(f"{target.name} is already out of the fight.", Hint("fight show"))
        if intent.called or intent.situation.suppress:
            _check_kind_of_target(target, intent)
    if intent.maneuver:
        _check_maneuver(view, figure, intent)
    if intent.edge:
        _check_edge(view, figure, intent.edge, intent)
    _check_situation(view, figure, wielded, intent)
    check_firing(view, figure, wielded, intent)
    if wielded.template:
        _check_template(view, wielded, wielded.template, intent)
    if wielded.weapon.handling.tags:
        require_breath(view, figure, wielded, intent)


def require_own_fire(view: View, figure: Figure, wielded: WeaponInUse) -> None:
    """Refuse a lone shot by one of a black powder unit, which would get round its reloading."""
    for unit in view.table.units:
        muskets = wielded.use is Use.SHOT and not wielded.template
        if muskets and unit.id == figure.unit and unit.formation:
            cause = f"Black powder: {figure.name} fires only with the rest of {unit.name}."
            raise Refusal(cause, Hint("unit fire", name=unit.name, target="Orcs"))


def _check_kind_of_target(target: Figure, intent: Intent) -> None:
    called, is_vehicle = intent.called_shot, target.sheet.vehicle is not None
    if is_vehicle and intent.situation.suppress:
        raise Refusal(f"Suppressive fire is for creatures, and {target.name} is a vehicle.")
    if (is_vehicle and called.location) or (called.row and not is_vehicle):
        cause = f"Called shot: {target.name} is {'a' if is_vehicle else 'no'} vehicle."
        part = "wheels" if is_vehicle else "head"
        raise Refusal(cause, Hint("attack", target=target.name, called=part))


def _check_maneuver(view: View, figure: Figure, intent: Intent) -> None:
    if intent.maneuver is Maneuver.WILD:
        return
    if not view.table.settings.desperate_attack:
        cause = "Desperate Attack is switched off at this table."
        raise Refusal(cause, Hint("gm settings", desperate_attack=True))
    if must_go_wild(view, figure, intent):
        raise Refusal(
            "Desperate Attack never goes with Wild Attack, "
            f"and every blow of {figure.name}'s is a Wild Attack just now."
        )


def _check_edge(view: View, figure: Figure, edge: AttackEdge, intent: Intent) -> None:
    use = technique_of(view, figure, intent)
    sets_off = edge is AttackEdge.CHARGE_IN and not went_all_out(figure)
    if sets_off and (refusal := why_not_move(view, figure, Gait.ALL_OUT)):
        raise refusal
    if use is None:
        on_foot = ", and is not mounted" if edge is AttackEdge.CHARGE_IN else ""
        cause = f"{edge.rule}: {figure.name} does not have that Edge{on_foot}."
        raise Refusal(cause, Hint("attack", target="Orc"))
    if edge is AttackEdge.CHARGE_IN and intent.situation.actions > 1:
        raise Refusal("All-Out Move: it takes the whole turn, and Charge In is one attack.")
    if not edge.free and intent.situation.free:
        raise Refusal(f"{edge.rule} is an action, so it cannot be a free attack.")

    if figure.turn.used.count(edge) >= use.uses:
        times = "once" if use.uses == 1 else f"{use.uses} times"
        raise Refusal(f"{edge.rule}: only {times} a round, and {figure.name} has used it.")
    if rival := next((each for each in use.excludes if each in figure.turn.used), None):
        raise Refusal(f"{edge.rule}: never in a round with {rival.rule}, which {figure.name} used.")


def _check_situation(view: View, figure: Figure, wielded: WeaponInUse, intent: Intent) -> None:
    situation, book = intent.situation, view.book
    if intent.called and intent.called_shot.only not in (None, book.edition):
        cause = f"Called shot: {book.title} has no “{intent.called}”."
        raise Refusal(cause, Hint("attack", target="Orc", called="head"))
    if situation.actions > book.max_actions:
        raise Refusal(f"Multi-action: a turn is limited to {book.max_actions} actions.")
    if situation.charge and not mounted(figure, intent) and intent.edge is not AttackEdge.CHARGE_IN:
        cause = f"A charge is for riders, and {figure.name} is on foot. Charge In is an Edge."
        raise Refusal(cause, Hint("attack", target="Orc", situation="mounted, charge"))
    if (
        (situation.adjacent or situation.engaged)
        and wielded.use is Use.SHOT
        and not (wielded.pistol_sized or wielded.template or situation.measured)
    ):
        raise Refusal(too_long(wielded))


def too_long(wielded: WeaponInUse) -> str:
    return f"Shooting in melee needs a pistol-sized weapon, not {wielded.weapon.name}."


def _check_template(view: View, wielded: WeaponInUse, template: Template, intent: Intent) -> None:
    if intent.called:
        raise Refusal(f"Called shot: a {template.rule} cannot pick its spot.")
    if intent.template is Template.STREAM:
        if not view.table.settings.stream_template:
            cause = "Stream Template is switched off at this table."
            raise Refusal(cause, Hint("gm settings", stream_template=True))
        printed = wielded.weapon.handling.template
        if printed and printed.bursts:
            raise Refusal(f"Stream Template: it stands in for a Cone, not a {printed.rule}.")
