import pytest

from bot.render.rulings import TOPICS, ruling
from bot.rules.basics.refusal import Refusal
from bot.rules.basics.settings import Edition, Settings

EXPLORER, SWADE = Settings(), Settings(Edition.SWADE)


def heading(topic, settings=EXPLORER):
    return ruling(topic, settings).split("**")[1]


@pytest.mark.parametrize("settings", [EXPLORER, SWADE])
def test_every_topic_answers_to_its_name_in_a_few_lines(settings):
    for topic in TOPICS:
        text = ruling(topic, settings)
        assert heading(topic, settings) == topic
        assert 2 <= len(text.splitlines()) <= 8 and len(text) < 900, topic


@pytest.mark.parametrize(
    ("typed", "topic"),
    [
        ("all out move", "All-Out Move"),
        ("WOUND_CAP", "Wound Cap"),
        ("desperate", "Desperate Attack"),
        ("altitude", "High Altitude"),
        ("injury", "Injury Table"),
        ("elemental", "Elementals"),
        ("incapacitaton", "Incapacitation"),
        ("black powder", "Formed units"),
    ],
)
def test_topics_are_matched_forgivingly(typed, topic):
    assert heading(typed) == topic


@pytest.mark.parametrize(
    ("typed", "hint"), [("wil", "Trait rolls or Wild Attack"), ("?!", "lists them")]
)
def test_what_fits_several_topics_or_none_is_refused(typed, hint):
    with pytest.raises(Refusal, match=hint):
        ruling(typed, EXPLORER)


def test_the_index_lists_them_all_in_one_message():
    listed = ruling("all", EXPLORER)
    assert all(topic in listed for topic in TOPICS) and len(listed) < 2000


def test_the_answer_follows_the_edition():
    assert "−1 / −2 / −4 / −6" in ruling("cover", EXPLORER)
    assert "−2 / −4 / −6 / −8" in ruling("cover", SWADE)
    assert "Bleeding Out" in ruling("Incapacitation", SWADE)
    assert "Bleeding Out" not in ruling("Incapacitation", EXPLORER)


def test_the_answer_follows_the_switches():
    assert "wound_cap:true" in ruling("Wound Cap", EXPLORER)
    assert "on at this table" in ruling("Wound Cap", Settings(wound_cap=True))
    assert "40%" in ruling("Morale", Settings(morale_losses=40))
