import pytest

from bot.rules.actions.take_action import TakeAction
from bot.rules.basics.refusal import Refusal
from bot.rules.content.conditions import Condition
from bot.rules.damage.manual_conditions import SetCondition
from bot.rules.state.turn import Action
from tests.rules.vehicles.garage import on_the_road


def stable():
    """Cy and Dee are in the Car, and Eve rides the Horse."""
    top = on_the_road()
    top.add("Eve")
    top.add("Horse")
    top.do(TakeAction(Action.MOUNT, who="Eve", target="Horse"))
    return top


@pytest.mark.parametrize(
    ("who", "cause"), [("Cy", "aboard Car"), ("Dee", "aboard Car"), ("Horse", "not a rider")]
)
def test_who_cannot_be_marked_as_mounted(who, cause):
    with pytest.raises(Refusal, match=cause):
        stable().do(SetCondition("Mounted", who))


def test_a_mount_cannot_take_to_the_saddle_of_an_unnamed_one():
    with pytest.raises(Refusal, match="not a rider"):
        stable().do(TakeAction(Action.MOUNT, who="Horse"))


def test_one_who_is_aboard_a_vehicle_is_no_mount():
    with pytest.raises(Refusal, match="cannot be ridden"):
        stable().do(TakeAction(Action.MOUNT, who="Eve", target="Dee"))


@pytest.mark.parametrize("who", ["Eve", "Dee"])
@pytest.mark.parametrize("held", ["Bound", "Entangled", "Grappled"])
def test_one_who_cannot_move_cannot_get_down(who, held):
    top = stable()
    top.do(SetCondition(held, who))
    with pytest.raises(Refusal, match=f"{held}: {who} cannot move"):
        top.do(TakeAction(Action.DISMOUNT, who=who))


def test_a_bound_rider_can_be_lifted_down_by_hand():
    top = stable()
    top.do(SetCondition("Bound", "Eve"))
    top.do(SetCondition("Mounted", "Eve", remove=True))
    assert not top["Eve"].has(Condition.MOUNTED)
