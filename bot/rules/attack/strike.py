"""A planned attack, rolled: to hit, then each hit's damage in turn, then what it leaves behind."""

from collections.abc import Sequence

from bot.rules.attack import ammunition, grenades
from bot.rules.attack.beasts import land_from_leap, takes_the_turn
from bot.rules.attack.blasts import cover_area, keep_heads_down
from bot.rules.attack.bodies import bare_handed
from bot.rules.attack.bystanders import endanger_bystanders, neighbours_hit
from bot.rules.attack.chi import after_chi
from bot.rules.attack.disarming import rearm
from bot.rules.attack.events import AttackFact, Compared, Swung
from bot.rules.attack.firing import bullets_for, is_rapid
from bot.rules.attack.hands import means_of
from bot.rules.attack.hits import hit, latecomers
from bot.rules.attack.intent import Maneuver
from bot.rules.attack.plan import AttackPlan
from bot.rules.attack.target_plan import Escape
from bot.rules.attack.template_aiming import mark
from bot.rules.attack.weapons import mounted
from bot.rules.basics.roll_plans import TraitRoll, added, successes
from bot.rules.content.conditions import Condition
from bot.rules.content.features import AttackEdge
from bot.rules.content.hooks import Hook
from bot.rules.engine.play import Play
from bot.rules.field.measuring import on_map
from bot.rules.movement.running import go_all_out, keep_footing, went_all_out
from bot.rules.rolls.trait_rolls import roll_trait, use_up
from bot.rules.state.effect import THROUGH_NEXT_TURN, UNTIL_NEXT_TURN
from bot.rules.state.figure import Figure
from bot.rules.state.turn import Action, Cost, Grip
from bot.rules.status.action_economy import spend, use_feature
from bot.rules.status.effects import add_own_effect, condition, drop, gain


def strike(play: Play, plan: AttackPlan, *, in_group: bool = False) -> TraitRoll | None:
    """Roll a planned attack, apply what follows, and give back the roll to hit, if it has one."""
    figure, intent = plan.attacker, plan.intent
    if intent.situation.cooked or intent.situation.fuse:
        grenades.require_grenade(play, plan)
    if figure.effects and not (intent.spell or bare_handed(plan.wielded.weapon)):
        rearm(play, figure, plan.wielded.weapon)
    charges_in = intent.edge is AttackEdge.CHARGE_IN
    if charges_in and not went_all_out(figure):
        play.tell(go_all_out(play, figure))
    wild, free = intent.maneuver is Maneuver.WILD, intent.free
    blow = Action.WILD_ATTACK if wild and not free else Action.ATTACK
    action, cost = Action.CAST if intent.spell else blow, Cost.FREE if free else Cost.ACTION
    if plan.wielded.weapon.handling.tags and takes_the_turn(play, plan.wielded, intent):
        action, cost = Action.BREATH, Cost.TURN
    means = means_of(play, figure, plan.wielded, intent)
    spend(play, figure, action, cost, means=means, one_of=intent.situation.actions)
    if intent.edge:
        use_feature(play, figure, intent.edge.value)

    plan, holder = grenades.cook(play, plan) if intent.situation.cooked else (plan, None)
    roll = roll_trait(play, figure, plan.roll) if plan.roll and not holder else None
    roll = after_chi(play, plan, roll) if roll and not intent.spell else roll
    mark(play, figure, plan.area)
    if roll and not plan.wielded.template:
        _aim_at_each(play, plan, roll, in_group)
    elif roll and plan.escape is Escape.SUPPRESSION:
        keep_heads_down(play, plan, roll, in_group)
    else:
        cover_area(play, plan, roll, in_group, holder)

    _use_supplies(play, plan, means.hand)
    engaged = intent.situation.engaged and not (plan.wielded.melee or intent.situation.adjacent)
    if engaged and play.book.guns.shooting_out_of_melee_exposes:
        gain(play, figure, condition(Condition.VULNERABLE))
    if wild:
        _lay_open(play, plan)
    if plan.wielded.melee and (figure.sheet.abilities or figure.sheet.edges or figure.effects):
        land_from_leap(play, figure)
    if charges_in:
        keep_footing(play, figure, riding=mounted(figure, intent))
    return roll


def _aim_at_each(play: Play, plan: AttackPlan, roll: TraitRoll, in_group: bool) -> None:
    strays = roll.ones if plan.ones_stray else 0
    true = 0 if roll.critical else len(roll.dice) - strays
    attacker = play.who(plan.attacker)
    results = []
    for place, target_plan in enumerate(plan.target_plans):
        die = place % len(roll.dice)
        total = roll.totals[die] + added(target_plan.mods)
        level = successes(total, target_plan.number) if die < true else 0
        target, by_parry = play.who(target_plan.target), target_plan.parried
        results.append(
            Compared(target, attacker, total, target_plan.mods, target_plan.number, by_parry, level)
        )
        use_up(play, plan.attacker, target_plan.mods)

    only = results[0] if len(results) == 1 else None
    play.tell(Swung(attacker, roll, only, in_group=in_group))
    first = True
    for target_plan, result in zip(plan.target_plans, results, strict=True):
        if only is None:
            play.tell(result)
        if result.successes:
            hit(play, plan, target_plan, result.successes, first=first)
            first = False
    for late in latecomers(play, plan, plan.unseen) if plan.unseen else ():
        total = roll.total + added(late.mods)
        level = successes(total, late.number) if true else 0
        play.tell(
            Compared(play.who(late.target), attacker, total, late.mods, late.number, True, level)
        )
        if level:
            hit(play, plan, late, level, first=False)
    if play.table.settings.bystanders:
        hits = sum(each.successes > 0 for each in results)
        _go_astray(play, plan, endanger_bystanders(play, plan, roll, hits))
    raging = plan.attacker.effects and plan.attacker.has(Condition.BERSERK)
    if strays or (raging and plan.wielded.melee and roll.mishap):
        if on_map(play.table, plan.attacker):
            _go_astray(play, plan, neighbours_hit(play, plan, strays or 1))
        else:
            play.note(AttackFact.STRAYS, plan.attacker)


def _go_astray(play: Play, plan: AttackPlan, victims: Sequence[Figure]) -> None:
    for victim in victims:
        play.note(AttackFact.STRAYS_INTO, plan.attacker, victim)
        stray = plan.astray()
        for each in latecomers(play, stray, [victim]):
            hit(play, stray, each, 1, first=False)


def _use_supplies(play: Play, plan: AttackPlan, grip: Grip | None) -> None:
    """Spend the Aim, the bullets and the powder."""
    figure, wielded = plan.attacker, plan.wielded
    if figure.effects and not plan.intent.free:
        drop(figure, Condition.AIM)
    if wielded.weapon.handling.supply and not wielded.melee:
        ammunition.use_one(play, figure, wielded.weapon)
    if not wielded.melee and (bullets := bullets_for(play, wielded, plan.intent)):
        ammunition.fire(play, figure, wielded.weapon, bullets, grip)
        if is_rapid(wielded, plan.intent):
            use_feature(play, figure, Hook.RAPID_FIRE.value)


def _lay_open(play: Play, plan: AttackPlan) -> None:
    span = THROUGH_NEXT_TURN if play.book.wild_attack_lasts else UNTIL_NEXT_TURN
    add_own_effect(play, plan.attacker, condition(Condition.WILD_ATTACK, span))
