import pytest

from bot.rules.basics.refusal import Refusal
from bot.rules.damage.answer_wait import AnswerWait
from bot.rules.damage.manual_damage import DealDamage
from bot.rules.damage.resolve import Damaged
from bot.rules.state.figure import Health
from tests.rules.tabletop import ANA, Tabletop


@pytest.fixture(params=["explorer", "swade"])
def top(request):
    return Tabletop(request.param)


def numberless(top, name="Ana", **fields):
    """A hero known by name alone."""
    top.hero(name, attributes={}, quick=True, **fields)
    assert top.stats(name).toughness is None


@pytest.mark.parametrize(
    ("amount", "dice", "total"),
    [
        ("2d6kh1", "2 5", 5),
        ("2d6kh1", "6 1  5", 7),
        ("2d6kl1+1", "6 1  5", 6),
        ("d8 + 3d6dl1 - (1 + 1)", "3  1 4 2", 7),
        ("d6adv", "2 4", 4),
        ("2 d 6 − 1", "6 2  3", 10),
        ("2D6!!", "1 2", 3),
        ("d66", "40", 40),
        ("+7", "", 7),
        ("-3", "", 0),
    ],
)
def test_dice_ace_and_may_be_kept_or_dropped(top, amount, dice, total):
    top.add("Wall", toughness=99)
    top.do(DealDamage("Wall", amount), dice)
    assert top.told(Damaged)[0].roll.total == total


@pytest.mark.parametrize(
    "amount",
    [
        *("", "lots", "2d6 fire", "s8", "2d6*2", "d6-d4", "4dF", "2d6kh1 t4", "2x d6", "Str+d6"),
        *("51d6", "51d6kh1", "(2d6kh1", "d1", "99999", "0 wounds", "21 wounds", "-1 wounds"),
    ],
)
def test_what_is_not_damage_is_refused_before_any_die(top, amount):
    top.add("Wall", toughness=99)
    with pytest.raises(Refusal):
        top.do(DealDamage("Wall", amount))


@pytest.mark.parametrize(
    ("amount", "wounds"), [("shaken", 0), ("1 wound", 1), ("2 Wounds", 2), ("shaken and 3w", 3)]
)
def test_an_outcome_needs_no_toughness(top, amount, wounds):
    numberless(top)
    top.do(DealDamage("Ana", amount))
    assert (top["Ana"].shaken, len(top["Ana"].wounds)) == (True, wounds)


@pytest.mark.parametrize(("abilities", "wounds"), [((), 1), (("Hardy",), 0)])
def test_shaken_again_is_a_wound_unless_hardy(top, abilities, wounds):
    numberless(top, shaken=True, abilities=abilities)
    top.do(DealDamage("Ana", "shaken"))
    assert len(top["Ana"].wounds) == wounds


def test_wounds_go_on_to_soak_and_a_further_hit_waits(top):
    top.hero("Ana", bennies=1)
    top.do(DealDamage("Ana", "2 wounds"))
    top.do(DealDamage("Ana", "1 wound"))
    assert top["Ana"].wounds == ()
    top.do(AnswerWait(), "4 1", by=ANA)
    assert len(top["Ana"].wounds) == 2


def test_wounds_go_on_to_incapacitation(top):
    top.hero("Ana")
    top.add("Orc")
    top.do(DealDamage("Ana, Orc", "4 wounds"), "1 1")
    assert (top["Ana"].down.health, top["Orc"].down.health) == (Health.DEAD, Health.INCAPACITATED)


def test_the_wound_cap_holds_for_an_outcome():
    top = Tabletop("swade", wound_cap=True)
    top.hero("Ana", bennies=1)
    top.do(DealDamage("Ana", "6 wounds"))
    assert top["Ana"].waiting.wounds == 4


def test_too_many_dice_for_the_targets_are_refused_before_the_first(top):
    for number in range(1, 42):
        top.add(f"Orc {number}")
    with pytest.raises(Refusal, match="2,050 damage dice"):
        top.do(DealDamage("Orc 1-41", "50d6"))
