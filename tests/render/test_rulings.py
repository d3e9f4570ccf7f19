import pytest

from bot.render.rulings import TOPICS, ruling, topics
from bot.render.rulings.features import described
from bot.render.rulings.fine_points import FINE_POINTS, OF_POWERS
from bot.render.rulings.powers import GENERAL_MODIFIERS
from bot.rules.basics.refusal import Refusal
from bot.rules.basics.settings import Edition, Settings
from bot.rules.content.packs import read_pack
from bot.rules.content.ruleset import ruleset
from bot.service.telling.messages import messages

EXPLORER, SWADE = Settings(), Settings(Edition.SWADE)


def heading(topic, settings=EXPLORER):
    return ruling(topic, settings).split("**")[1]


@pytest.mark.parametrize("settings", [EXPLORER, SWADE])
def test_every_topic_answers_to_its_name_in_a_few_lines(settings):
    for topic in TOPICS:
        text = ruling(topic, settings)
        assert heading(topic, settings) == topic
        assert 2 <= len(text.splitlines()) <= 10 and len(text) < 1100, topic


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
        ("recoil", "Rate of fire"),
        ("bolt", "Bolt"),
        ("frenzy", "Frenzy"),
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


def test_the_index_lists_them_all_with_no_need_of_a_file():
    listed = ruling("all", EXPLORER)
    assert all(topic in listed for topic in TOPICS)
    assert not any(each.files for each in messages(listed.splitlines()))


def test_the_answer_follows_the_edition():
    assert "−1 / −2 / −4 / −6" in ruling("cover", EXPLORER)
    assert "−2 / −4 / −6 / −8" in ruling("cover", SWADE)
    assert "Bleeding Out" in ruling("Incapacitation", SWADE)
    assert "Bleeding Out" not in ruling("Incapacitation", EXPLORER)


def test_the_answer_follows_the_switches():
    assert "wound_cap:true" in ruling("Wound Cap", EXPLORER)
    assert "on at this table" in ruling("Wound Cap", Settings(wound_cap=True))
    assert "40%" in ruling("Morale", Settings(morale_losses=40))


@pytest.mark.parametrize(
    ("typed", "settings", "said"),
    [
        (
            "protection",
            SWADE,
            "1 Power Point, +1 for each further target · range Smarts · 5 rounds",
        ),
        ("armour", SWADE, "+2 Armor, or with a raise +2 Toughness"),
        ("bolt (fire)", SWADE, "2d6 damage, or with a raise 3d6"),
        ("blast", EXPLORER, "range 24/48/96 · instant"),
        ("boost/lower trait", SWADE, "rolls Spirit to shake it off"),
        ("Havoc", EXPLORER, "only in the other edition"),
        ("lingering damage", SWADE, "*lingering* +2"),
        ("any age", SWADE, "Modifier of Healing · *any age* +10"),
        ("power modifiers", EXPLORER, "no general modifiers"),
    ],
)
def test_a_power_is_described_from_its_row(typed, settings, said):
    assert said in ruling(typed, settings)


@pytest.mark.parametrize("settings", [EXPLORER, SWADE])
def test_every_power_and_modifier_answers_in_one_message(settings):
    rules = ruleset(settings.edition)
    for row in rules.powers.values():
        text = ruling(row.name, settings)
        assert f"Power: {row.cost} Power Point" in text and len(text) < 1900, row.name
        assert all(f"*{each.name}*" in text for each in row.modifier), row.name
    for modifier in GENERAL_MODIFIERS if settings is SWADE else ():
        assert f"*{modifier.name}*" in ruling(modifier.name, settings)


def test_every_fine_point_belongs_to_a_topic():
    assert set(FINE_POINTS) <= set(TOPICS)
    assert set(OF_POWERS) <= {row.name for row in ruleset(Edition.SWADE).powers.values()}


def test_a_power_has_its_fine_point_unless_a_pack_has_replaced_it():
    own = read_pack('name = "P"\npower = [{ name = "Zombie", cost = 1 }]')
    assert "rises once" in ruling("Zombie", SWADE)
    assert "rises once" not in ruling("Zombie", SWADE, (own,))


@pytest.mark.parametrize("settings", [EXPLORER, SWADE])
def test_every_feature_is_suggested_and_answers_with_its_own_row(settings):
    rules = ruleset(settings.edition)
    suggested = set(topics(rules))
    for row in rules.features:
        assert described(row) in ruling(row.name, settings), row.name
        assert row.name in suggested or heading(row.name, settings) in suggested


@pytest.mark.parametrize(
    ("typed", "settings", "said"),
    [
        ("alertness", SWADE, "Edge, applied: +2 to Notice."),
        (
            "Woodsman",
            SWADE,
            "+2 to Survival. By Adjust, where it holds: +2 to Stealth in the wild.",
        ),
        ("fleet footed", EXPLORER, "+2 Pace; running die 2 steps up."),
        ("Charismatic", SWADE, "offered at the roll: A free reroll of Persuasion."),
        ("Loyal", SWADE, "Hindrance, no numbers"),
        ("Yellow", SWADE, "−2 to Fear checks"),
        ("phobia", EXPLORER, "Phobia (Major) · Hindrance, offered at the roll"),
        ("Nerves of Steel (Imp)", SWADE, "Ignores 2 points of Wound penalties."),
        ("menacng", SWADE, "+2 to Intimidation"),
        ("Menacing", EXPLORER, "only in the other edition"),
    ],
)
def test_a_feature_is_described_from_its_row(typed, settings, said):
    assert said in ruling(typed, settings)


def test_a_written_topic_is_shown_with_the_row_of_its_name():
    text = ruling("Frenzy", SWADE)
    assert "1 more skill die" in text and len(text.splitlines()) > 2


def test_a_tables_own_edge_answers_and_its_words_stay_text():
    bonus = '{ on = "damage", amount = 2, when = "melee" }'
    row = f'{{ name = "Brush Fighter", about = "*Sly*", bonus = [{bonus}] }}'
    packs = (read_pack(f'name = "P"\nedge = [{row}]'),)
    assert "+2 to damage in melee. \\*Sly\\*." in ruling("brush", SWADE, packs)
    assert "Brush Fighter" in topics(ruleset(Edition.SWADE, packs))


@pytest.mark.parametrize(
    ("topic", "words"),
    [
        ("Stomp", "critical failure"),
        ("Gargantuan", "critical failure"),
        ("Prisoners", "natural weapons"),
        ("Riding", "out of the saddle"),
    ],
)
def test_a_ruling_is_found_where_it_would_be_looked_for(topic, words):
    assert words in ruling(topic, SWADE)
