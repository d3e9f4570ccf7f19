"""Water and flame used against a creature: dousing it, beating out its fire, and a torch."""

from enum import Enum, auto

from bot.rules.actions.action_args import ActionArgs
from bot.rules.basics.refusal import Refusal
from bot.rules.basics.roll_plans import Mod, typed_mod
from bot.rules.basics.sheet import Damage
from bot.rules.content.conditions import Condition
from bot.rules.content.hooks import Hook
from bot.rules.content.prose.defences import resistance_of
from bot.rules.damage.action_damage import deal_action_damage
from bot.rules.engine import figure_lookup
from bot.rules.engine.play import Play
from bot.rules.rolls.trait_names import trait_named
from bot.rules.rolls.trait_rolls import check, plan_trait
from bot.rules.state.figure import Figure
from bot.rules.status.effects import end, is_condition

MAX_GALLONS = 1000
EACH_FURTHER_GALLON = 2
_D6 = Damage((6,))


class ElementFact(Enum):
    DOUSES = auto()
    ONLY_WET = auto()
    TORCHES = auto()


def douse(play: Play, figure: Figure, args: ActionArgs) -> None:
    gallons = 1 if args.gallons is None else args.gallons
    if not 1 <= gallons <= MAX_GALLONS:
        example = args.example.plus(target="Orc", gallons=2)
        raise Refusal(f"Dousing takes 1 to {MAX_GALLONS} gallons.", example)
    itself = args.target is None and figure.has(Condition.BURNING)
    target = figure if itself else figure_lookup.target(play, args.named_target(), vehicles=True)

    if args.trait:
        _beat_out(play, figure, target, args)
        return

    play.note(ElementFact.DOUSES, figure, target, number=gallons)
    burning, resistance = target.has(Condition.BURNING), resistance_of(target.body)
    end(play, target, lambda effect: is_condition(effect, Condition.BURNING))
    if "water" in resistance.harmed_by | resistance.weak_to:
        more = Mod("More water", EACH_FURTHER_GALLON * (gallons - 1))
        deal_action_damage(
            play, figure, target, _D6, more, typed_mod(args.mod or 0), kinds=("water",)
        )
    elif not burning:
        play.note(ElementFact.ONLY_WET, target)


def _beat_out(play: Play, figure: Figure, target: Figure, args: ActionArgs) -> None:
    """Put out a fire with no water, by a roll."""
    trait = play.book.nimbleness
    if args.gallons or trait_named(play, args.trait or "", [figure]) != trait:
        example = args.example.plus(trait=trait)
        raise Refusal(f"Put a fire out with water, or else with {trait.title()}.", example)
    if not target.has(Condition.BURNING):
        raise Refusal(f"{target.name} is not Burning.")
    plan = plan_trait(play, figure, trait, Hook.ACTION, mods=[typed_mod(args.mod or 0)])
    if check(play, figure, plan, "Beating out the flames").successes:
        end(play, target, lambda effect: is_condition(effect, Condition.BURNING))


def torch(play: Play, figure: Figure, args: ActionArgs) -> None:
    foe = args.other(play, figure)
    play.note(ElementFact.TORCHES, figure, foe)
    deal_action_damage(play, figure, foe, _D6, typed_mod(args.mod or 0), kinds=("fire",))
