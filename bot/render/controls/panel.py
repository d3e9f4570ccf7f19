"""The words of a turn's private panel, and of its Again button."""

import re
from collections.abc import Sequence

from bot.render.figure_summary import state
from bot.render.markup import counted, escape, percent, shorten, signed
from bot.render.roll_breakdown import itemised, planned
from bot.render.rulings.powers import about, summary
from bot.rules.attack.again import Again
from bot.rules.attack.ammunition import uses_left
from bot.rules.attack.heading import map_rules
from bot.rules.attack.manners import manners_of, named
from bot.rules.attack.plan import AttackPlan
from bot.rules.attack.template_aiming import foreseen
from bot.rules.basics.names import capitalised, together
from bot.rules.basics.plan_odds import chance_of_reaching
from bot.rules.engine.figure_lookup import several
from bot.rules.engine.view import View
from bot.rules.options.attack_questions import PLAIN, bearing_names
from bot.rules.options.cast_questions import NO_MODIFIERS
from bot.rules.options.listing import Kind, Option
from bot.rules.options.outlook import Outlook
from bot.rules.options.question import TARGET, Answer, Question
from bot.rules.options.targets import NOBODY
from bot.rules.powers.again import CastAgain
from bot.rules.powers.casting import CastPower
from bot.rules.powers.points import points_left
from bot.rules.powers.saving import recipe
from bot.rules.state.figure import Figure
from bot.rules.state.turn import Cost
from bot.rules.turns.card_groups import seen

LONGEST_AGAIN = 80
LONGEST_NAMES = 150
MOST_PAIRINGS = 6
_MARKUP = re.compile(r"\\(.)|\*\*|\u200b")
_UNREMARKABLE = ((PLAIN.id,), (NO_MODIFIERS.id,))
_ABOUT = {
    "recovery unshake": "Roll Spirit to stop being Shaken",
    "recovery benny": "Spend a Benny to stop being Shaken",
    "action defend": "Be harder to hit",
    "action full-defense": "Roll Fighting for a better Parry",
    "action aim": "Stand still, for a better shot next turn",
    "action declare": "Take several actions this turn, at a penalty on each",
    "action support": "Help an ally's next roll",
    "action test": "Rattle a foe with a skill",
    "action trick": "Fool a foe, to lower its Parry",
    "action grapple": "Take hold of a foe",
    "action escape": "Break free",
    "action mount": "Get into the saddle",
    "action ram": "Drive into a vehicle or a creature",
    "action douse": "Throw water",
    "action torch": "Strike with a burning torch",
    "action jack-of-all-trades": "Pick up a skill for a while",
    "action mcgyver": "Rig a bomb or a gun",
    "action liquid-courage": "Take a drink",
    "action stomp": "Crush those underfoot",
    "action burrow": "Burst up beside a foe",
    "healing heal": "Treat Wounds, or stop a death",
    "trait roll": "Any attribute or skill",
    "upkeep conviction": "Add a d6 to every roll for a round",
    "maneuver change position": "Free: move a card, or two with a raise",
    "maneuver change position as an action": "The same roll, at +2",
    "maneuver drop back": "Free, with no roll",
    "maneuver evade": "Free: −2 to attacks on you and by you",
    "maneuver evade as an action": "−4 to attacks on you and by you",
    "maneuver hold steady": "Free: no penalty for your footing, and +2 to attacks on you",
    "maneuver flee": "Get away for good",
    "maneuver force": "Bump a foe, or with a raise make them lose control",
    "maneuver ram": "Each damages the other",
    "maneuver board": "Hold fast to a vehicle",
    "attack ": "You will be asked for its damage",
}


def names(figures: Sequence[Figure]) -> str:
    return shorten(together(figure.name for figure in figures), LONGEST_NAMES)


def again_label(view: View, again: Again) -> str:
    """Name the attack as the table may know it. A group is named too, since it may be split."""
    figures = several(view, again.offered.figures)
    weapon = called(figures[0], again.weapon or "")
    if any(map(str.isdigit, weapon)) and view.who(figures[0]).veiled:
        weapon = "attack"
    group = f"{names(figures)}, " * (len(seen(view, figures[0].card_group)) > 1)
    manners = "".join(f", {each.name}" for each in named(manners_of(again.intent(view))))
    what = f"Again: {group}{weapon} on {names(several(view, again.target, vehicles=True))}"
    return shorten(shorten(what, max(LONGEST_AGAIN - len(manners), 40)) + manners, LONGEST_AGAIN)


def cast_again_label(view: View, again: CastAgain, cost: int) -> str:
    what = f"Again: {again.name} on {names(several(view, again.target or (), vehicles=True))}"
    extras = [f"{again.bolts} bolts" if (again.bolts or 1) > 1 else "", again.modifiers or ""]
    price = f" ({cost} PP)"
    return shorten(", ".join(filter(None, (what, *extras))), LONGEST_AGAIN - len(price)) + price


def about_power(view: View, figure: Figure, option: Option) -> str:
    """A menu's second line for a power: its cost, and what it does."""
    if option.why_not or not isinstance(option.move, CastPower):
        return option.why_not
    if option.points is None:
        return "The bot will ask for its numbers, once"
    does = summary(recipe(view, figure, option.move).rule)
    return _MARKUP.sub(r"\1", f"{option.points} PP · {does}")


def called(figure: Figure, title: str) -> str:
    """A weapon's name without the number that was carried. Any other name is left as it is."""
    supplies = (each for each in figure.body.weapons if each.handling.supply)
    return next((each.called for each in supplies if each.title == title), title)


def about_option(view: View, figure: Figure, option: Option) -> str:
    weapons = [each for each in figure.sheet.weapons if each.title == option.name]
    parts = [_ABOUT.get(option.key, "")]
    for weapon in weapons[:1] if option.kind is Kind.ATTACK else ():
        parts += [str(weapon.damage), "/".join(map(str, weapon.range))]
        if (left := uses_left(view.table, figure, weapon)) is not None:
            parts.append(f"{left} left")
    parts += ["takes the whole turn"] * (option.cost is Cost.TURN)
    return option.why_not or " · ".join(filter(None, parts))


def about_answer(view: View, answer: Answer, outlook: Outlook | None) -> str:
    """A menu's second line, in plain text: a figure's state, or what the answer adds."""
    figure = answer.figure
    if answer.modifier:
        power, modifier, times = answer.modifier
        cost = f"{signed(modifier.cost * times)} PP{' each' * modifier.each}"
        cost = cost if modifier.cost else "Free"
        return _MARKUP.sub(r"\1", " · ".join(filter(None, (cost, about(power, modifier)))))
    if figure is None:
        amounts = (("to hit", answer.to_hit), ("damage", answer.damage))
        adds = ", ".join(f"{signed(amount)} {what}" for what, amount in amounts if amount)
        return answer.about or adds
    chance = outlook.chance(figure) if outlook else None
    marks = state(figure, view.table, known=False)
    parts = [] if answer.inches is None else [f'{answer.inches}" away']
    parts += [answer.about] * bool(answer.about)
    parts += [] if chance is None else [f"{percent(chance)} to hit"]
    parts += ["hidden"] * figure.hidden + [_MARKUP.sub(r"\1", mark) for mark in marks]
    return " · ".join(parts + ["unhurt"] * (not marks))


def chosen_names(question: Question) -> list[str]:
    named_so = {answer.id: answer.name for answer in question.answers}
    return [named_so[id] for id in question.chosen if id in named_so]


def heading(figures: Sequence[Figure], option: Option, asked: Sequence[Question]) -> str:
    """The move in one line, as in “Ana: Sabre on Orc 2 · Wild Attack”."""
    line, *details = heading_parts(figures, option, asked)
    return " · ".join([f"**{escape(line)}**", *map(escape, details)])


def heading_parts(
    figures: Sequence[Figure], option: Option, asked: Sequence[Question]
) -> list[str]:
    """Who does what to whom, and then each detail, as plain text."""
    line, details = f"{names(figures)}: {called(figures[0], option.name)}", []
    for question in asked:
        if question.id != TARGET:
            details += chosen_names(question) * (question.chosen not in _UNREMARKABLE)
        elif question.chosen and NOBODY not in question.chosen:
            line += f" on {shorten(together(chosen_names(question)), LONGEST_NAMES)}"
    return [line, *details]


def prospects(view: View, outlook: Outlook) -> list[str]:
    """Who goes for whom, and the roll that each would make as far as the viewer may know it."""
    if roll := outlook.roll:
        return [f"-# {planned(roll)}"]
    by_target: dict[tuple[int, ...], list[AttackPlan]] = {}
    for plan in outlook.plans:
        by_target.setdefault(tuple(each.target.id for each in plan.target_plans), []).append(plan)
    lines = [_prospect(view, outlook, plans) for plans in list(by_target.values())[:MOST_PAIRINGS]]
    return [*_caught(view, outlook), *(f"-# {shorten(line, 160)}" for line in lines if line)]


def _caught(view: View, outlook: Outlook) -> list[str]:
    """Whom the map says that a template or a Sweep would find. Friends are named apart."""
    plans = [plan for plan in outlook.plans if plan.intent.spot]
    if (casting := outlook.casting) and casting.aim.area and not casting.fray:
        return [would_catch(view, casting.caster, [*casting.targets, *casting.aim.unseen])]
    if not plans:
        return []
    under = (f for p in plans for f in (*(each.target for each in p.target_plans), *p.unseen))
    return [would_catch(view, plans[0].attacker, list({f.id: f for f in under}.values()))]


def would_catch(view: View, figure: Figure, under: Sequence[Figure]) -> str:
    known = sorted(foreseen(view, under), key=lambda each: each.id)
    foes = escape(names([each for each in known if each.side != figure.side]))
    friends = escape(names([each for each in known if each.side == figure.side]))
    own = f", and on your own side **{friends}**" if friends else ""
    return f"It would catch {foes or 'no foe in sight'}{own}."


def casting_lines(view: View, outlook: Outlook) -> list[str]:
    """A casting's whole cost with its items, what it does, and its roll unless it is an attack."""
    casting = outlook.casting
    if casting is None:
        return []
    left = points_left(casting.caster)
    total = f"**Cost: {counted(casting.cost, 'Power Point')}**"
    total += "" if left is None else f" of {left}"
    if view.table.settings.no_power_points:
        total = f"**Cost: {casting.whole_cost}**, half of which is taken off the roll"
    lines = [" · ".join(filter(None, (total, itemised(casting.price))))]
    lines.append(f"-# {capitalised(summary(casting.rule))}")
    known = all(view.actor.knows(view.who(each)) for each in casting.targets)
    if casting.fray is None and known:
        works = chance_of_reaching(casting.roll, 1)
        lines.append(f"-# {percent(works)} to cast · {planned(casting.roll)}")
    return lines


def _prospect(view: View, outlook: Outlook, plans: list[AttackPlan]) -> str:
    plan = plans[0]
    targets = list({each.target.id: each.target for each in plan.target_plans}.values())
    if not targets or (plan.intent.spot and foreseen(view, targets) != targets):
        return ""
    first = plan.target_plans[0]
    chance = outlook.chance(first.target) if len(targets) == 1 else None
    parts = [] if chance is None else [f"{percent(chance)} to hit"]
    if len(outlook.plans) > len(plans) or len(plans) > 1:
        pairing = escape(f"{names([each.attacker for each in plans])} on {names(targets)}")
        parts = [pairing, *parts, *_placing(plan)]
    elif plan.roll and all(view.actor.knows(view.who(each)) for each in targets):
        if plan.wielded.template and plan.wielded.template.bursts and not plan.intent.spell:
            parts.append(f"{percent(chance_of_reaching(plan.roll, 1))} to land on target")
        parts += map(escape, map_rules(plan))
        parts.append(planned(plan.roll))
    return " · ".join(parts)


def _placing(plan: AttackPlan) -> list[str]:
    """The first target's distance and cover. A chase's distance is given by its gap."""
    situation, bearing = plan.intent.situation, plan.target_plans[0].bearing
    if situation.gap is None:
        return bearing_names(bearing)
    return [situation.how_far, *bearing_names(bearing, ranged=False)]


def cautions(
    figures: Sequence[Figure], option: Option, why_not: str, outlook: Outlook
) -> list[str]:
    if why_not or (outlook.refusal and outlook.barred):
        return [escape(why_not or str(outlook.refusal))]
    lines = []
    if outlook.refusal:
        lines.append(f"-# {escape(outlook.refusal.cause)} Roll, and it will be asked for.")
    spent = [figure for figure in figures if not figure.turn.has_action_left]
    if spent and option.cost is Cost.ACTION:
        done = f"{escape(names(spent))} {'has' if len(spent) == 1 else 'have'} already acted"
        lines.append(f"{done} this turn. A multi-action is declared first, under **More**.")
    return lines
