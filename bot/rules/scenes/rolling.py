"""A figure's trait roll in a scene, with the Support that the scene's ledger holds for it."""

from collections.abc import Iterable

from bot.rules.actions.support import MOST_HELP, SupportFact
from bot.rules.basics.hint import Hint
from bot.rules.basics.refusal import Refusal
from bot.rules.basics.roll_plans import Mod, TraitPlan, TraitRoll, typed_mod
from bot.rules.content.hooks import Hook
from bot.rules.engine.play import Play
from bot.rules.engine.view import View
from bot.rules.rolls.trait_names import is_physical, trait_named
from bot.rules.rolls.trait_rolls import check, plan_trait
from bot.rules.scenes.kind import Attempt, in_this_edition
from bot.rules.state.effect import Source
from bot.rules.state.figure import Figure
from bot.rules.state.scene import Entry, Scene
from bot.rules.state.turn import Action, Means
from bot.rules.status.action_economy import fit_to_act, spend
from bot.rules.status.effects import reveal

EXAMPLE = Hint("scene roll", trait="Notice")


def trait_of(view: View, attempt: Attempt) -> str:
    figure = attempt.figure
    if not attempt.trait:
        raise Refusal(f"Add trait: to say what {figure.name} rolls.", EXAMPLE)
    return in_this_edition(view, trait_named(view, attempt.trait, [figure], EXAMPLE), figure)


def require_a_part(scene: Scene, figure: Figure) -> None:
    if not (figure.in_party or figure.id in scene.cast):
        raise Refusal(f"{figure.name} is not of the party, so has no roll to make in this scene.")


def require_a_go(view: View, scene: Scene, figure: Figure) -> None:
    """Refuse a second roll in a round, beyond the actions that a turn has declared."""
    allowed = max(figure.turn.declared, 1) if scene.dealt else 1
    if len(scene.this_round(figure.id)) >= allowed:
        when = "in this scene" if scene.rounds == 1 else "this round"
        raise Refusal(f"{figure.name} has already rolled {when}. A Benny can still reroll it.")


def take_part(play: Play, scene: Scene, attempt: Attempt, trait: str) -> None:
    """Check that the figure can act. With cards, this is an action of its turn."""
    figure = attempt.figure
    if scene.dealt:
        fit_to_act(play, [figure], physical=is_physical(trait))
        action = Action.SUPPORT if attempt.supports else Action.TASK
        spend(play, figure, action, means=Means(trait))
    elif figure.waiting or not figure.standing:
        fit_to_act(play, [figure])
    reveal(play, figure)
    play.acting.add(figure.id)


def worth(view: View, entry: Entry) -> int:
    """What one roll to help adds."""
    rule = view.book.help
    most = rule.most_from_one or entry.successes
    return rule.on_a_critical if entry.critical else min(entry.successes, most)


def help_for(view: View, scene: Scene, figure: Figure, trait: str) -> int:
    """The Support that a figure has been given since its own last roll."""
    total = 0
    for entry in scene.entries:
        if entry.figure == figure.id and entry.helps is None:
            total = 0
        elif entry.helps == figure.id and (entry.trait == trait or not view.book.help.same_trait):
            total += worth(view, entry)
    lent = sum(each.amount for each in figure.modifiers(Source.SUPPORT))
    return total if trait == "strength" else min(total, max(MOST_HELP - lent, 0))


def plan_part(
    view: View,
    scene: Scene,
    attempt: Attempt,
    trait: str,
    mods: Iterable[Mod] = (),
    foe: Figure | None = None,
) -> TraitPlan:
    """The roll with all that the figure, the scene and its helpers bring to it."""
    figure, ally = attempt.figure, attempt.supports
    mods = [*mods, typed_mod(attempt.mod)]
    if ally:
        mods += view.stats(ally).mods(Hook.SUPPORTED)
    else:
        mods.append(Mod("Difficulty", scene.mod))
        mods.append(Mod(view.book.help.name, help_for(view, scene, figure, trait)))
    hooks = (Hook.ACTION, *[Hook.SUPPORT] * bool(ally))
    return plan_trait(view, figure, trait, *hooks, mods=mods, against=foe, mishap=True)


def _enter(play: Play, scene: Scene, attempt: Attempt, roll: TraitRoll) -> Entry:
    """Write a roll in the scene's ledger."""
    figure, ally = attempt.figure, attempt.supports
    hand = play.table.hand(figure) if scene.dealt else None
    helps, card = ally.id if ally else None, hand.card if hand else None
    entry = Entry(
        figure.id, scene.round, roll.successes, roll.critical, roll.plan.trait, helps, card
    )
    scene.entries += (entry,)
    return entry


def roll_part(play: Play, scene: Scene, attempt: Attempt, mods: Iterable[Mod] = ()) -> Entry:
    """Make, tell and enter a figure's one roll of the round, for itself or as Support."""
    figure, ally, trait = attempt.figure, attempt.supports, trait_of(play, attempt)
    require_a_go(play, scene, figure)
    take_part(play, scene, attempt, trait)
    plan = plan_part(play, scene, attempt, trait, mods)
    roll = check(play, figure, plan, play.book.help.name if ally else "")
    entry = _enter(play, scene, attempt, roll)
    if ally and worth(play, entry):
        aided = f"{trait.title()} roll" if play.book.help.same_trait else "roll"
        total = help_for(play, scene, ally, trait if play.book.help.same_trait else "")
        play.note(SupportFact.HELPED, ally, number=total, aided=aided)
    return entry
