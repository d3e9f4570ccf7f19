"""The moves that save a casting and delete one, and what a casting comes to before its targets."""

from typing import NamedTuple

from bot.rules.basics.hint import Hint
from bot.rules.basics.names import pick, tidy
from bot.rules.basics.refusal import Refusal
from bot.rules.basics.roll_plans import added
from bot.rules.content.power_rules import PowerRule
from bot.rules.engine.events import Event, Who
from bot.rules.engine.figure_lookup import Ref, acting_figure
from bot.rules.engine.play import Move, Play
from bot.rules.engine.view import View
from bot.rules.powers.arcane_skills import arcane_skill
from bot.rules.powers.casting import CastPower
from bot.rules.powers.casting_options import Casting, overruled
from bot.rules.powers.declaring import shaped
from bot.rules.powers.maintaining import is_reused
from bot.rules.powers.modifiers import Chosen
from bot.rules.powers.pricing import extras
from bot.rules.powers.saved import SavedFact, as_saved, keep, recalled, write
from bot.rules.state.figure import Figure


class Recipe(NamedTuple):
    """A casting on one target, of no great Size."""

    rule: PowerRule
    chosen: Chosen
    cost: int | None
    """None for a power whose cost nobody has given."""
    bolts: int = 1


def recipe(view: View, caster: Figure, asked: Casting) -> Recipe:
    asked = recalled(view, caster, asked)
    rule, chosen = shaped(view, caster, asked)
    if asked.trait or asked.on or not rule.names_a_trait:
        rule = overruled(view, rule, asked)
    if rule.cost is None:
        return Recipe(rule, chosen, asked.cost)
    bolts, own = asked.bolts or 1, 0 if is_reused(view, caster, rule) else rule.cost
    return Recipe(rule, chosen, own + added(extras(view, rule, chosen, (), bolts)), bolts)


class CastingSaved(Event, frozen=True):
    who: Who
    recipe: Recipe


class SaveCasting(Move, frozen=True, tag="SaveCasting"):
    """Keep a casting under a name. Under its own name, it gives an unknown power its numbers."""

    private = saves_castings = True
    name: str
    casting: CastPower

    def apply(self, play: Play) -> None:
        caster, name = acting_figure(play, self.casting.who), tidy(self.name)
        if not any(map(str.isalpha, name)):
            raise Refusal("A casting's name needs at least one letter.")
        if self.casting.skill:
            arcane_skill(caster, self.casting.skill)
        recipe(play, caster, self.casting)
        keep(play, caster, as_saved(play, caster, name, self.casting))
        made = recipe(play, caster, CastPower(name))
        if made.cost is None:
            example = Hint("power save", name=name, power="Bolt")
            raise Refusal(f"Give the cost of {name}, or the power that it is like.", example)
        play.tell(CastingSaved(play.who(caster), made))


class DeleteCasting(Move, frozen=True, tag="DeleteCasting"):
    private = saves_castings = True
    name: str
    who: Ref | None = None

    def apply(self, play: Play) -> None:
        caster = acting_figure(play, self.who)
        castings = caster.sheet.castings
        name = pick("saved casting", self.name, [c.name for c in castings], Hint("power list"))
        write(play, caster, tuple(each for each in castings if each.name != name))
        play.note(SavedFact.DELETED, caster, power=name)
