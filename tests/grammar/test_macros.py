import pytest

from grammar import NotationError, check_name, parse


def refusal(text, saved):
    with pytest.raises(NotationError) as caught:
        parse(text, saved)
    return caught.value


@pytest.mark.parametrize(
    ("typed", "name"), [(" Sword ", "sword"), ("long_bow2", "long_bow2"), ("Épée", "épée")]
)
def test_a_name_is_kept_in_lower_case(typed, name):
    assert check_name(typed) == name
    assert parse(typed, {name: "s8"}).lines[0].source == "s8"


@pytest.mark.parametrize(
    "name", ["", "long bow", "2hand", "a-b", "s8", "d20", "adv", "df", "x", "xd6", "a" * 33]
)
def test_a_name_is_one_word_that_does_not_read_as_dice(name):
    with pytest.raises(NotationError):
        check_name(name)


def test_quotes_and_comments_keep_a_name_from_rolling():
    assert len(parse('"sword" d6 # sword', {"sword": "s8"}).lines) == 1


def test_a_cycle_is_refused_with_its_path():
    error = refusal("d6+one", {"one": "two+1", "two": "one"})
    assert (error.cause, error.span) == ("endless", (3, 6))
    assert "one → two → one" in error.reason


def test_a_fault_in_a_saved_roll_is_laid_at_its_name():
    error = refusal("d6 bad", {"bad": "d0"})
    assert error.reason.startswith("In the saved roll `bad`: A die needs")
    assert error.pointer == ("d6 bad", "   ^^^")


def test_several_rolls_cannot_stand_in_a_sum():
    assert refusal("both+1", {"both": "s8 2d6!"}).cause == "arithmetic"


def test_saved_rolls_that_double_each_other_are_stopped_by_the_length_limit():
    saved = {f"roll{n}": f"roll{n + 1}+roll{n + 1}" for n in range(40)} | {"roll40": "1"}
    assert "the limit is 2,000" in refusal("roll0", saved).reason


def test_a_long_line_of_saved_rolls_is_stopped_by_the_depth_limit():
    saved = {f"roll{n}": f"roll{n + 1}" for n in range(99)} | {"roll99": "d6"}
    assert "the limit is 50" in refusal("roll0", saved).reason
