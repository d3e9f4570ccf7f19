import pytest

from bot.rules.basics.names import plain, plurals, together
from bot.rules.basics.refusal import Refusal
from bot.rules.engine import figure_lookup
from bot.rules.engine.figure_lookup import several
from bot.rules.engine.play import Play
from bot.rules.engine.view import View
from bot.rules.figures.roster import guessed, read_roster
from tests.rules.tabletop import ANA, GM, Tabletop


def look(actor=GM):
    top = Tabletop()
    top.hero("Zoë Ash")
    for name in ("Wolf 1", "Wolf 2", "Wolf 3", "Wolf 10"):
        top.add(name)
    top.add("Sniper", hidden=True)
    return Play(top.table, actor, None)


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("zoe ash", ["Zoë Ash"]),
        ("ZOE", ["Zoë Ash"]),
        ("wolf1", ["Wolf 1"]),
        ("Wolf 1-3", ["Wolf 1", "Wolf 2", "Wolf 3"]),
        ("Wolf 1, 3, zoë", ["Wolf 1", "Wolf 3", "Zoë Ash"]),
        ("wolves 2", ["Wolf 2"]),
        ("Wolves", ["Wolf 1", "Wolf 2", "Wolf 3", "Wolf 10"]),
    ],
)
def test_names_are_matched_forgivingly(typed, meant):
    assert [figure.name for figure in figure_lookup.several(look(), typed)] == meant


def test_a_shortened_list_can_be_typed_again():
    listed = ["Zoë Ash", "Wolf 1", "Wolf 2", "Wolf 10"]
    assert together(listed) == "Zoë Ash, Wolf 1-2, 10"
    assert [each.name for each in figure_lookup.several(look(), together(listed))] == listed


def test_a_whole_group_is_not_struck_for_want_of_a_number():
    with pytest.raises(Refusal, match="Which Wolf"):
        figure_lookup.targets(look(), "Wolf")


def test_suggestions_leave_out_what_the_caller_cannot_see():
    with pytest.raises(Refusal, match="Did you mean Sniper"):
        figure_lookup.several(look(), "Snipr")
    with pytest.raises(Refusal) as refusal:
        figure_lookup.several(look(ANA), "Snipr")
    assert "Sniper" not in refusal.value.cause


@pytest.mark.parametrize(
    ("typed", "name", "count", "wild", "side", "edges"),
    [
        ("Ana", "Ana", None, True, "party", None),
        ("Bo quick", "Bo", None, True, "party", ("Quick",)),
        ("Cy (Improved Level-Headed)", "Cy", None, True, "party", ("Improved Level Headed",)),
        ("Marcus", "Marcus", None, True, "party", None),
        ("James hero", "James", None, True, "party", None),
        ("Orcs", "Orcs", None, None, None, None),
        ("3 Wolves", "Wolf", 3, None, None, None),
        ("4 Harpies hesitant", "Harpy", 4, None, None, ("Hesitant",)),
        ("2 Zombies", "Zombie", 2, None, None, None),
        ("3 Ninjas", "Ninja", 3, None, None, None),
        ("Thomas", "Thomas", None, True, "party", None),
        ("Spearman x5 allies", "Spearman", 5, False, "party", None),
        ("Troll wild", "Troll", None, True, "foes", None),
        ("Sergeant wild ally", "Sergeant", None, True, "party", None),
    ],
)
def test_a_roster_entry(typed, name, count, wild, side, edges):
    (found,) = map(guessed, read_roster(typed))
    assert (found.name, found.count, found.wild, found.side) == (name, count, wild, side)
    assert found.numbers.edges == edges


@pytest.mark.parametrize(
    "words",
    """Gorillas:Gorilla Commandos:Commando Yetis:Yeti Emus:Emu Heroes:Hero Foes:Foe Foxes:Fox
    Axes:Axe Sphinxes:Sphinx Liches:Lich Pixies:Pixie Valkyries:Valkyrie Mummies:Mummy Knives:Knife
    Elves:Elf Thieves:Thief Slaves:Slave Horses:Horse Octopuses:Octopus Mantises:Mantis Men:Man
    Women:Woman Spearmen:Spearman Mice:Mouse Children:Child ORCS:ORC WOLVES:WOLF Boss:Boss
    Cyclops:Cyclops Mantis:Mantis Pegasus:Pegasus Chaos:Chaos Atlas:Atlas Specimen:Specimen
    Wives:Wife Iroquois:Iroquois Samurai:Samurai""".split(),  # noqa: SIM905
)
def test_figures_are_named_in_the_singular(words):
    typed, name = words.split(":")
    assert [each.name for each in read_roster(f"3 {typed}, 2 Red {typed}")] == [name, f"Red {name}"]
    assert plain(typed) in plurals(name)


def horde():
    top = Tabletop()
    for number in range(1, 400):
        top.add(f"Orc {number}")
    return Play(top.table, GM, None)


@pytest.mark.parametrize("group", ["Orc", "orcs"])
def test_a_range_looks_over_the_table_only_once(group, monkeypatch):
    play, looks, visible = horde(), [], figure_lookup.visible
    monkeypatch.setattr(figure_lookup, "visible", lambda view: looks.append(view) or visible(view))
    assert figure_lookup.several(play, f"{group} 1-399") == play.table.figures
    assert len(looks) == 1


def test_more_names_than_a_table_holds_are_refused():
    with pytest.raises(Refusal, match="limited to 400 names"):
        figure_lookup.several(horde(), "Orc " + "1-399," * 82)


def test_the_nearest_name_is_found_among_hundreds():
    with pytest.raises(Refusal, match="Did you mean Orc 237"):
        figure_lookup.several(horde(), "Ork 237")


@pytest.mark.parametrize("typed", ["<@2>", "<@!2>", " <@2> ", "<@2> <@!2>", "<@2>, Zoë"])
def test_a_mention_means_that_players_hero(typed):
    assert [figure.name for figure in figure_lookup.several(look(), typed)] == ["Zoë Ash"]


@pytest.mark.parametrize("typed", ["<@987654>", "<@&987654>", "<#987654>", "Wolf <@!987654> x"])
def test_a_refusal_shows_no_raw_id(typed):
    with pytest.raises(Refusal) as refusal:
        figure_lookup.several(look(), typed)
    assert "987654" not in refusal.value.cause


def test_a_mention_does_not_find_a_hidden_figure():
    top = Tabletop()
    top.hero("Spy", player=3, hidden=True)
    with pytest.raises(Refusal, match="has no hero"):
        figure_lookup.several(Play(top.table, ANA, None), "<@3>")


@pytest.mark.parametrize(
    ("typed", "numbers"), [("Spider 1", [1]), ("Spiders", [1, 2, 3]), ("spider 2-3", [2, 3])]
)
def test_one_word_of_a_groups_name_is_enough(typed, numbers):
    top = Tabletop()
    for name in ("Giant Spider 1", "Giant Spider 2", "Giant Spider 3", "Giant Rat 1"):
        top.add(name)
    view = View(top.table, GM)
    assert [each.name for each in several(view, typed)] == [f"Giant Spider {n}" for n in numbers]
    with pytest.raises(Refusal, match="no figure called"):
        several(view, "Giant 1")
