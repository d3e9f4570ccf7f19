"""A hero's part in one round of a Mass Battle, and the choice that a raise gives."""

from enum import Enum, auto

from msgspec.structs import replace

from bot.rules.basics.refusal import Refusal
from bot.rules.basics.roll_plans import DamagePlan, typed_mod
from bot.rules.basics.settings import Edition
from bot.rules.content.hooks import Hook
from bot.rules.damage.resolve import deal_damage
from bot.rules.engine.events import Event, Who
from bot.rules.engine.figure_lookup import acting_figure
from bot.rules.engine.play import Play
from bot.rules.engine.view import View
from bot.rules.powers.arcane_skills import own_arcane_skill
from bot.rules.rolls.trait_rolls import check, plan_trait
from bot.rules.scenes.armies import BattleEffect
from bot.rules.scenes.finding import RoundButton, scene_in_play
from bot.rules.scenes.kind import Attempt
from bot.rules.scenes.rolling import EXAMPLE, require_a_go, take_part, trait_of
from bot.rules.scenes.toll import SUMMED_UP, TollFact, endanger, is_arcane, use_supplies
from bot.rules.state.figure import Figure
from bot.rules.state.scene import Entry, Role, Scene

_EXPLORER_DAMAGE = (4, 3, 2)
"""The d6s of damage for a failure, a success and a raise."""


class FrayFact(Enum):
    KEEPS = auto()


class EffectRolled(Event, frozen=True):
    who: Who
    faces: tuple[int, ...]
    effect: BattleEffect
    optional: bool
    """It may be kept in place of a raise's +2."""


def fighting_skills(figure: Figure) -> list[str]:
    return list(filter(None, ("fighting", "shooting", own_arcane_skill(figure))))


def join_the_fray(play: Play, scene: Scene, attempt: Attempt) -> None:
    figure, trait = attempt.figure, trait_of(play, attempt)
    explorer = play.book.edition is Edition.EXPLORER
    if explorer and trait not in fighting_skills(figure) and not is_arcane(figure, trait):
        cause = "In Explorer's Edition a hero fights with Fighting, Shooting or an arcane skill."
        raise Refusal(cause, EXAMPLE.plus(trait="Fighting"))
    require_a_go(play, scene, figure)
    take_part(play, scene, attempt, trait)
    mods = [typed_mod(attempt.mod)]
    plan = plan_trait(play, figure, trait, Hook.ACTION, Hook.SUPPORT, mods=mods, mishap=True)
    roll = check(play, figure, plan)
    entry = Entry(figure.id, scene.round, roll.successes, roll.critical, trait)

    if explorer:
        _take_damage(play, figure, roll.successes)
    else:
        if roll.critical or roll.successes > 1:
            faces = play.faces(figure, "battle effect", 6, 6)
            entry = replace(entry, effect=sum(faces))
            effect = BattleEffect.rolled(entry.effect)
            play.tell(EffectRolled(play.who(figure), faces, effect, _gives_a_choice(entry)))
        endanger(play, figure, entry, worse_by=1)
    bullets = use_supplies(play, figure, trait)
    scene.entries += (replace(entry, foes=not figure.in_party, bullets=bullets),)


def _take_damage(play: Play, figure: Figure, successes: int) -> None:
    if successes < len(_EXPLORER_DAMAGE):
        deal_damage(play, figure, DamagePlan((6,) * _EXPLORER_DAMAGE[successes]), SUMMED_UP)
    else:
        play.note(TollFact.UNHURT, figure)


def _gives_a_choice(entry: Entry) -> bool:
    rolled = entry.effect and not entry.critical
    return bool(rolled) and BattleEffect.rolled(entry.effect) is not BattleEffect.AIDS


def may_keep_effect(scene: Scene, figure: int) -> bool:
    done = scene.this_round(figure)
    return len(done) == 1 and _gives_a_choice(done[0])


class KeepEffect(RoundButton, frozen=True, tag="KeepEffect"):
    """Take a Battle Effect in place of +2. The choice is open until the commanders roll."""

    figure: int

    def lapsed(self, view: View) -> bool:
        scene = None if super().lapsed(view) else view.table.scene
        return scene is None or not may_keep_effect(scene, self.figure)

    def apply(self, play: Play) -> None:
        scene = scene_in_play(play, self.scene, self.round)
        figure = acting_figure(play, (self.figure,))
        if not may_keep_effect(scene, figure.id):
            raise Refusal(f"{figure.name} has no Battle Effect left to choose.")
        scene.entries += (Entry(figure.id, scene.round, role=Role.KEEPS_EFFECT),)
        play.note(FrayFact.KEEPS, figure)
