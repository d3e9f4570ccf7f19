"""Push and Disarm."""

import pytest

from bot.rules.actions.shoving import PushFact
from bot.rules.attack.disarming import DisarmFact
from bot.rules.basics.sheet import HeldShield
from bot.rules.engine.events import Checked, Contested
from bot.rules.movement.running import ChangeGait, Gait
from tests.rules.actions.scenes import EDITIONS, act, conditions, duel, mods


@pytest.mark.parametrize("edition", EDITIONS)
@pytest.mark.parametrize(
    ("size", "faces", "inches", "prone"),
    [
        (0, "2 2 5", [], False),
        (0, "5 2 3 4", [1], False),
        (0, "5 2 3 3", [1], True),
        (0, "7 2 3 5", [2], True),
        (4, "7 2 3 5", [4], True),
    ],
)
def test_anyone_can_push(edition, size, faces, inches, prone):
    top = duel(edition, "strength d8", "athletics d6", size=size)
    act(top, "push", faces, target="Orc")
    assert [each.number for each in top.told(PushFact.PUSHED)] == inches
    assert ("Prone" in conditions(top, "Orc")) == prone


def test_a_run_and_a_shield_help_a_push():
    top = duel("swade", shield=HeldShield("Shield", parry=2))
    top.do(ChangeGait(Gait.RUN), "3")
    act(top, "push", "2 2 5", target="Orc")
    assert mods(top.told(Contested)[0].roll) == {"Running": -2, "Run-up": 2, "Shield": 2}


@pytest.mark.parametrize("edition", EDITIONS)
@pytest.mark.parametrize(("strength", "verdict"), [(4, DisarmFact.DROPS), (5, DisarmFact.KEEPS)])
def test_a_disarmed_foe_rolls_strength_against_the_damage(edition, strength, verdict):
    top = duel(edition, "fighting d8", weapon="Sword (Str+d6)")
    top.add("Guard", "fighting d6", weapon="Axe (Str+d6)", card_group=top["Orc"].card_group)
    # Seven, less two, meets Parry 5. The damage of 5 meets Toughness 5.
    act(top, "disarm", f"7 1 2 3 {strength}", target="Guard")
    assert [each.verdict for each in top.told(Checked)] == [verdict]
    assert top["Guard"].shaken == (edition == "explorer")
    assert top["Ana"].turn.counted == 1


@pytest.mark.parametrize("edition", EDITIONS)
@pytest.mark.parametrize(("footing", "left"), [(4, "Mounted"), (3, "Prone")])
def test_a_rider_who_is_pushed_over_is_unhorsed(edition, footing, left):
    top = duel(edition, "strength d8", "athletics d6")
    act(top, "mount", who="Orc")
    act(top, "push", f"5 2 3 {footing}", target="Orc")
    assert list(conditions(top, "Orc")) == [left]
