"""Rules about armor and Size read the shape that a figure is in, and not its own sheet."""

from bot.rules.basics.roll_plans import DamagePlan, Mod
from bot.rules.basics.sheet import Ability, Sheet
from bot.rules.content.features import ORDINARY, When
from bot.rules.damage.manual_damage import DealDamage
from bot.rules.damage.soak import UNARMORED, soak_plan
from bot.rules.engine.play import Play
from bot.rules.engine.view import View
from bot.rules.rolls.damage_rolls import plan_damage_by
from bot.rules.state.effect import Charm
from tests.rules.tabletop import GM, NothingLeft, Tabletop

AS_A_WOLF = (Charm("Shape Change", form=Sheet("Wolf")),)


def test_heavy_armor_goes_with_the_gear():
    top = Tabletop("swade")
    top.hero(armor=8, heavy_armor=True, effects=AS_A_WOLF)
    top.do(DealDamage("Ana", "5"))
    assert top["Ana"].shaken


def test_a_hero_whose_armor_has_gone_is_unarmored():
    top = Tabletop("swade", unarmored_hero=True)
    ana = top.hero(armor=2, effects=AS_A_WOLF)
    assert UNARMORED in soak_plan(View(top.table, GM), ana).mods


def test_a_gargantuan_shape_crushes_with_its_own_size():
    top = Tabletop()
    form = Sheet("Titan", size=9, abilities=(Ability("Gargantuan"),))
    ana, orc = top.hero(effects=(Charm("Shape Change", form=form),)), top.add("Orc")
    play = Play(top.table, GM, NothingLeft())
    play.tape.granted["Gargantuan (when it crushes)"] = (ana.id,)
    plan = plan_damage_by(play, ana, orc, DamagePlan((6,)), ORDINARY.plus(When.MELEE))
    assert Mod("Size", 9) in plan.mods
