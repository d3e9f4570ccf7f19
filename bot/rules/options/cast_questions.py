"""What is left to say about a casting: its modifiers, its targets, and the trait that it changes.

A panel has room for three of these beside the power, so bolts and shorting are among the modifiers.
"""

import math
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import NamedTuple

from bot.rules.basics.refusal import Refusal
from bot.rules.content.lasting_parts import Subject
from bot.rules.content.power_rules import Aim, Feat, PowerModifier, PowerRule, Reach
from bot.rules.damage.down import finished
from bot.rules.damage.manual_conditions import changeable
from bot.rules.engine.figure_lookup import ids_in
from bot.rules.engine.play import Move
from bot.rules.engine.view import View
from bot.rules.field.measuring import on_map
from bot.rules.options import attack_questions, map_questions
from bot.rules.options.question import Answer, Bought, Question, changed, one_of
from bot.rules.options.targets import whom
from bot.rules.powers.aiming import MAX_TARGETS, inches_of
from bot.rules.powers.casting import CastPower
from bot.rules.powers.countering import held_casting
from bot.rules.powers.declaring import shaped
from bot.rules.powers.dispelling import dispellable
from bot.rules.powers.healing import could_help
from bot.rules.powers.maintaining import is_known
from bot.rules.powers.modifiers import MAX_MODIFIERS, modifiers_of
from bot.rules.powers.points import points_left
from bot.rules.powers.repertoire import look_up
from bot.rules.powers.saved import recalled
from bot.rules.powers.saving import recipe
from bot.rules.powers.subjects import has_risen, weapon_meant
from bot.rules.state.figure import Figure

MODIFIERS = "modifiers"
NO_MODIFIERS = Answer("#none", "No modifiers")
MOST_TIMES = 6
MOST_SHORTED = 4
_BOLTS, _SHORT = "#bolts", "#short"


class _Extra(NamedTuple):
    answer: Answer
    group: str
    times: int = 1


def askers(
    view: View, figure: Figure, move: CastPower
) -> Iterator[Callable[[CastPower], Question]]:
    """Each reads the casting as the earlier answers have left it. An unknown power has none."""
    try:
        rule, _, cost, _ = recipe(view, figure, move)
    except Refusal:
        return
    if cost is None:
        return
    if _extras(view, figure, move):
        yield partial(_modifiers, view, figure)
    field = on_map(view.table, figure)
    untargeted = (rule.summon and not rule.summon.corpses) or (field and rule.wall)
    if rule.range is not Reach.SELF and not untargeted:
        yield partial(_targets, view, figure, rule)
    if field and (rule.wall or rule.feat is Feat.TELEPORT):
        yield partial(map_questions.where, view, field, figure, rule)
    elif rule.attack:
        ranged = isinstance(rule.range, tuple) and (rule.template is None or rule.template.bursts)
        yield partial(attack_questions.situation, view, ranged=ranged, melee=False)
    elif look_up(view, figure, move).names_a_trait:
        yield partial(_trait, view, figure)
    elif rule.names is Subject.WEAPON:
        yield partial(_weapon, view)
    elif rule.feat is Feat.DISPEL:
        yield partial(_running, view, figure)


def _extras(view: View, figure: Figure, move: CastPower) -> dict[str, _Extra]:
    rule = look_up(view, figure, move)
    extras = [
        _Extra(Answer(f"{_BOLTS} {n}", f"{n} bolts", about="Each is paid for"), _BOLTS, n)
        for n in range(2, rule.attack.bolts + 1 if rule.attack else 0)
    ]
    extras += [
        _Extra(_answer(rule, each, times), each.group or each.name, times)
        for each in modifiers_of(view, rule, figure)
        for times in range(1, min(each.most, MOST_TIMES) + 1)
    ]
    pays = points_left(figure) is not None and not view.table.settings.no_power_points
    if view.book.arcana.general_modifiers and pays:
        extras += [
            _Extra(Answer(f"{_SHORT} {n}", f"Short {n}", about=_shorting(n)), _SHORT, n)
            for n in range(1, min(recipe(view, figure, move).cost or 0, MOST_SHORTED) + 1)
        ]
    return {each.answer.id: each for each in extras}


def _shorting(points: int) -> str:
    return f"−{points} PP · −{points} to the roll, and any failure is critical"


def _typed(modifier: PowerModifier, times: int) -> str:
    return f"{modifier.name} {times}" if times > 1 else modifier.name


def _answer(rule: PowerRule, modifier: PowerModifier, times: int) -> Answer:
    typed = _typed(modifier, times)
    name = typed.upper() if typed.startswith("ap ") else typed.capitalize()
    return Answer(typed, name, modifier=Bought(rule, modifier, times))


def _held(view: View, figure: Figure, move: CastPower) -> list[str]:
    made = recipe(view, figure, move)
    return [
        *[f"{_BOLTS} {made.bolts}"] * (made.bolts > 1),
        *(_typed(each, times) for each, times in made.chosen),
        *[f"{_SHORT} {move.short}"] * bool(move.short),
    ]


def _modifiers(view: View, figure: Figure, move: CastPower) -> Question:
    extras = _extras(view, figure, move)
    held = [id for id in _held(view, figure, move) if id in extras]
    built_in = _held(view, figure, CastPower(move.name, who=move.who))

    def settle(picked: Sequence[str]) -> Move:
        fresh = [id for id in picked if id not in held]
        if NO_MODIFIERS.id in fresh and held:
            picked = fresh = []
        # Of two that rule each other out, the one that was just picked stays.
        ordered = (id for id in (*picked, *fresh) if id in extras)
        by_group = {extras[id].group: extras[id] for id in ordered}
        bolts, short = by_group.pop(_BOLTS, None), by_group.pop(_SHORT, None)
        typed = [each.answer.id for each in by_group.values() if each.answer.id not in built_in]
        now = changed(
            move,
            modifiers=", ".join(typed[:MAX_MODIFIERS]) or None,
            bolts=bolts and bolts.times,
            short=0,
        )
        assert isinstance(now, CastPower)
        return changed(
            now, short=min(short.times, recipe(view, figure, now).cost or 0) if short else 0
        )

    answers = [NO_MODIFIERS, *(each.answer for each in extras.values())]
    chosen = tuple(held) or (NO_MODIFIERS.id,)
    return Question(MODIFIERS, "Modifiers", answers, chosen, move, settle, len(answers))


def _targets(view: View, figure: Figure, rule: PowerRule, move: CastPower) -> Question:
    area, aim = rule.template, rule.aimed_at
    within = (area and area.bursts and inches_of(view, figure, rule)) or math.inf
    victims = partial(attack_questions.victims, area=area, within=within, selective=rule.selective)
    if rule.attack:
        bolts = recalled(view, figure, move).bolts or 1
        return victims(view, figure, move, bolts)
    if rule.heal:
        most = 1 if rule.more is None else MAX_TARGETS
        return whom(view, figure, move, partial(could_help, rule.heal), friendly=True, most=most)
    if rule.summon:
        return whom(
            view, figure, move, partial(_is_a_corpse, view), most=MAX_TARGETS, optional=True
        )
    if aim is Aim.FOE and rule.feat in (Feat.DISPEL, Feat.DISPEL_ALL):
        return whom(view, figure, move, lambda o: o.side != figure.side or _known(view, figure, o))
    if aim is Aim.FOE:
        return victims(view, figure, move, MAX_TARGETS, vehicles=False)
    return whom(
        view,
        figure,
        move,
        lambda other: not finished(view, other),
        friendly=True,
        most=MAX_TARGETS,
        # Light or darkness that is centred on no figure would count for nobody.
        optional=aim is Aim.PLACE and not (area and rule.bonus),
    )


def _trait(view: View, figure: Figure, move: CastPower) -> Question:
    """Ask which trait a power changes. Skills are read only from sheets that the caster runs."""
    targets = map(view.table.figure, ids_in(move.target))
    own = [each for each in targets if each and view.actor.commands(each)]
    dice = [each for each in changeable([figure, *own]) if each.endswith(" die")]
    first = (recalled(view, figure, move).trait or "fighting").lower()
    traits = (first, "fighting", *(each.removesuffix(" die") for each in dice))
    return one_of(move, "trait", "Which trait", {trait.title(): trait for trait in traits})


def _is_a_corpse(view: View, figure: Figure) -> bool:
    return (figure.dead or not (figure.standing or figure.wild)) and not has_risen(view, figure)


def _known(view: View, figure: Figure, bearer: Figure) -> list[str]:
    """The powers that a Dispel on this bearer could end, as far as the caller may know."""
    powers = dispellable(view, figure, bearer)
    return [each.name for each in powers if is_known(view.table, each, view.actor)]


def _running(view: View, figure: Figure, move: CastPower) -> Question:
    """Ask which power a Dispel is to end, where its one target has several that are known of."""
    targets = [view.table.figure(id) for id in ids_in(move.target)]
    bearer = targets[0] if len(targets) == 1 else None
    names = {name: name for name in _known(view, figure, bearer)} if bearer else {}
    single = shaped(view, figure, move)[0]
    if len(names) > 1 and single.feat is Feat.DISPEL and single.aimed_at is Aim.FOE:
        countering = {"Its casting": None} if bearer and held_casting(view, bearer) else {}
        return one_of(move, "on", "Which power", countering | names)
    return _unasked(move, "Which power")


def _unasked(move: CastPower, prompt: str) -> Question:
    unnamed = changed(move, on=None)
    return Question("on", prompt, (), (), unnamed, lambda _: unnamed)


def _weapon(view: View, move: CastPower) -> Question:
    """Ask which weapon, where there is one target, who has several that the caster may know of."""
    targets = [view.table.figure(id) for id in ids_in(move.target)]
    bearer = targets[0] if len(targets) == 1 else None
    if bearer and len(bearer.body.weapons) > 1 and view.actor.knows(view.who(bearer)):
        titles = [each.title for each in bearer.body.weapons]
        likeliest = weapon_meant(bearer, "")
        return one_of(move, "on", "Which weapon", {each: each for each in (likeliest, *titles)})
    return _unasked(move, "Which weapon")
