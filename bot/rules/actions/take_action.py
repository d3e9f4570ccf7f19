"""What all actions share: who may take one, and what it takes from the turn."""

from functools import partial

from msgspec.structs import asdict

from bot.rules.actions.action_args import ActionArgs
from bot.rules.actions.catalogue import COUNTERPARTS, RULES, Rule
from bot.rules.attack.reach import require_reach
from bot.rules.basics.hint import Hint
from bot.rules.basics.refusal import Refusal
from bot.rules.content.conditions import Condition
from bot.rules.content.hooks import Hook
from bot.rules.engine.figure_lookup import Ref, acting_figures, only, several, target
from bot.rules.engine.narration import narrate
from bot.rules.engine.objections import Objection
from bot.rules.engine.play import Play
from bot.rules.engine.view import View
from bot.rules.movement.running import why_not_stir
from bot.rules.state.figure import Figure
from bot.rules.state.turn import Action, Cost, Means
from bot.rules.status.action_count import tentacles_of
from bot.rules.status.action_economy import able, spend, why_not_act
from bot.rules.status.effects import reveal

MAX_TAKERS = 100

_RUNS = (Condition.RUNNING, Condition.ALL_OUT_MOVE)
_WITH_TENTACLES = (Action.GRAPPLE, Action.CRUSH)


class TakeAction(ActionArgs, frozen=True, tag="TakeAction"):
    def apply(self, play: Play) -> None:
        rule = rule_for(play, Action.RABBLE_ROUSE if self._rouses(play) else self.what)
        for option, value in asdict(self).items():
            if value is not None and option not in ("what", "who", "note", *rule.options):
                cause = f"{rule.title} has no use for {option}: in {play.book.title}. Leave it out."
                raise Refusal(cause)

        takers = _takers(play, rule, self.who)
        if rule.by_hand and self.target and (play.table.field or play.table.chase):
            other = target(play, self.target, vehicles=rule.aim.vehicles)
            require_reach(play, takers[0], other, rule.title)
        for figure in takers if rule.cost in (Cost.ACTION, Cost.TURN) else ():
            reveal(play, figure)
        narrate(play, min(takers, key=lambda figure: figure.hidden), self.note)
        for figure in takers:
            made = len(play.rolls)
            rule.do(play, figure, self)
            if not rule.recorded:
                continue
            own = (roll.plan for roll in play.rolls[made:] if roll.who.id == figure.id)
            trait = next((plan.trait for plan in own if plan), "")
            tentacles = tentacles_of(play, figure) if rule.action in _WITH_TENTACLES else 0
            means = Means(trait, limited=rule.title * rule.limited, tentacles=tentacles)
            cost = Cost.NOTHING if rule.cost is Cost.FREE else rule.cost
            spend(play, figure, rule.action, cost, rule.forgoes, means=means)

    def _rouses(self, view: View) -> bool:
        """Whether it is a Rabble-Rouser's Test of several foes."""
        if self.what is not Action.TEST or self.target is None:
            return False
        has_edge = view.stats(acting_figures(view, self.who)[0]).has(Hook.RABBLE_ROUSER)
        return has_edge and len(several(view, self.target)) > 1


def rule_for(view: View, action: Action) -> Rule:
    rules = [rule for rule in RULES if rule.action is action]
    for rule in rules:
        if rule.only in (None, view.book.edition):
            return rule
    instead, example = COUNTERPARTS[action]
    raise Refusal(f"{view.book.title} has no {rules[0].title}. {instead}", example)


def why_not_take(view: View, rule: Rule, figure: Figure) -> Refusal | None:
    """What stops the figure from taking this action now, whomever it is aimed at."""
    return (
        _out_of_place(view, rule)
        or _lacks(view, rule, figure)
        or _unfit_for(view, rule, figure)
        or _no_time(view, rule, figure)
    )


def _takers(play: Play, rule: Rule, who: Ref | None) -> list[Figure]:
    """Those of a group whom the action concerns, and who are fit to take it."""
    if refusal := _out_of_place(play, rule):
        raise refusal
    concerned = able(acting_figures(play, who), partial(_lacks, play, rule))
    figures = able(concerned, partial(_unfit_for, play, rule))
    if len(figures) > MAX_TAKERS:
        cause = f"That is {len(figures)} figures, and one action is limited to {MAX_TAKERS}."
        raise Refusal(f"{cause} Name them in parts.")
    for figure in figures if rule.for_groups else [only(figures)]:
        if refusal := _no_time(play, rule, figure):
            raise refusal
    return figures


def _out_of_place(view: View, rule: Rule) -> Refusal | None:
    if not rule.fight_only or view.table.fight:
        return None
    cause = f"{rule.title} lasts by turns, and there is no fight here."
    return Refusal(cause, Hint("fight start", names="Ana, Bo, Orcs"))


def _lacks(view: View, rule: Rule, figure: Figure) -> Refusal | None:
    need = rule.need
    return (
        Refusal(f"{figure.name} {need.otherwise}.") if need and not need.met(view, figure) else None
    )


def _unfit_for(view: View, rule: Rule, figure: Figure) -> Refusal | None:
    if rule.moves and (refusal := why_not_stir(view, figure)):
        return refusal
    if rule.cost is Cost.NOTHING:
        return None
    return why_not_act(view, figure, physical=rule.physical, free=rule.cost is Cost.FREE)


def _no_time(view: View, rule: Rule, figure: Figure) -> Refusal | None:
    if rule.cost is Cost.TURN and figure.turn.acted:
        return Refusal(f"{rule.title} takes a whole turn, and {figure.name} has already acted.")
    if rule.cost is Cost.TURN and figure.turn.declared > 1:
        cause = f"{rule.title} takes a whole turn, and {figure.name} has declared several actions."
        return Refusal(cause, Hint("action", what="declare", actions=1))
    if rule.forgoes and any(map(figure.has, _RUNS)):
        return Refusal(f"{rule.title} is not open to {figure.name}, who has run this turn.")
    walked = figure.at is not None and figure.turn.moved
    if rule.forgoes is Hook.NO_MOVE and walked and not view.actor.overrules:
        return Objection(f"{rule.title} is not open to {figure.name}, who has moved this turn.")
    return None
