"""What a weapon's name and notes mean, and which abilities are attacks at all."""

import pytest

from bot.render.views.sheets import show_reading, show_sheet
from bot.rules.basics.settings import Edition
from bot.rules.basics.sheet import Sheet, Tag
from bot.rules.content.prose.defences import resistance_of
from bot.rules.figures.changes import changes
from bot.rules.state.figure import Figure
from bot.rules.state.table import Table
from bot.sheets.options import read_weapons
from tests.sheets.test_real_layouts import beast, with_ability


def carried(entry):
    [weapon] = beast(f"Gear: {entry}").sheet.weapons
    return weapon.handling


def natural(entry):
    [weapon] = with_ability(entry).sheet.weapons
    return weapon


@pytest.mark.parametrize(
    ("notes", "shots", "reload", "reach"),
    [
        ("Shots 6", 6, 0, 0),
        ("Shots: 6; Reload: 2", 6, 2, 0),
        ("6 shots, 2 actions to reload", 6, 2, 0),
        ("Shots 6 Reload 1", 6, 1, 0),
        ("Shots 2 (Reload 3), Reach 1", 2, 3, 1),
        ("Reload 2, carries 20 shots", 0, 2, 0),
        ("Reload 2, fires 2 shots per action", 0, 2, 0),
        ("powder for 12 shots, Shots 2", 2, 0, 0),
        ("jams after 3 shots", 0, 0, 0),
        ("Reload 3 if wet", 0, 0, 0),
        ("Reach 1 when held in both hands", 0, 0, 0),
    ],
)
def test_only_a_statistic_by_itself_is_read(notes, shots, reload, reach):
    read = carried(f"Flintlock (5/10/20, 2d6+1, {notes})")
    assert (read.shots, read.reload, read.reach) == (shots, reload, reach)


@pytest.mark.parametrize(
    ("entry", "kinds"),
    [
        ("club (Str+d4, not magical)", ""),
        ("non-magical spikes (Str+d4)", ""),
        ("knife (Str+d4, magical under a full moon)", ""),
        ("fire axe (Str+d6)", ""),
        ("ice pick (Str+d4)", ""),
        ("water-stained cudgel (Str+d4)", ""),
        ("silver-hilted sabre (Str+d6)", ""),
        ("dagger with a silver pommel (Str+d4)", ""),
        ("trident (Str+d6, hurts fire spirits)", ""),
        ("Colt Lightning (12/24/48, 2d6)", ""),
        ("smoke pot (3/6/12, 2d4, does not set targets on fire)", ""),
        ("flaming sword (Str+d8)", "fire physical"),
        ("sword of frost (Str+d8)", "cold physical"),
        ("silver-plated axe (Str+d6)", "silver physical"),
        ("cold-iron knife (Str+d4)", "iron physical"),
        ("mace (Str+d6, blessed, counts as magical)", "magic holy physical"),
        ("witch-burning stake (Str+d4)", "wood physical"),
        ("fire arrows (12/24/48, 2d6)", "fire physical"),
        ("pistol (5/10/20, 2d6, loaded with silver bullets)", "silver physical"),
        ("flamethrower (Cone Template, 2d10)", "fire"),
        ("wand (12/24/48, 2d6 lightning damage)", "electricity"),
    ],
)
def test_a_word_gives_a_kind_only_where_it_describes_the_damage(entry, kinds):
    assert carried(entry).kinds == tuple(kinds.split())


@pytest.mark.parametrize(
    ("entry", "kinds"),
    [
        ("Fiery Touch: Str+d6.", "fire"),
        ("Scorch: Str+d4 fire damage.", "fire"),
        ("Breath: Cone Template, 2d8. A gout of flame that melts silver.", "fire"),
        ("Burning Bite: Str+d6.", "fire physical"),
        ("Claws: Str+d4. On a raise the victim takes 2d6 cold damage as well.", ""),
        ("Claws: Str+d4. These beasts dread all holy symbols.", ""),
    ],
)
def test_the_kinds_of_a_natural_attack(entry, kinds):
    assert natural(entry).handling.kinds == tuple(kinds.split())


@pytest.mark.parametrize(
    ("defence", "entry", "ignored"),
    [
        ("Immunity (Fire)", "flaming sword (Str+d8)", False),
        ("Immunity (Fire)", "flamethrower (Cone Template, 2d10)", True),
        ("Immunity: Immune to magic.", "enchanted mace (Str+d6)", False),
        ("Ethereal: Can only be harmed by magic.", "flaming sword (Str+d8)", True),
        ("Ethereal: Can only be harmed by magic.", "club (Str+d4, not magical)", True),
        ("Ethereal: Can only be harmed by magic.", "club (Str+d4, magical)", False),
    ],
)
def test_an_immunity_stops_the_flame_and_not_the_blade(defence, entry, ignored):
    assert resistance_of(with_ability(defence).sheet).ignores(carried(entry).kinds) == ignored


@pytest.mark.parametrize(
    ("entry", "tags"),
    [
        ("spiked club (Str+d4, well balanced, parries swords)", ()),
        ("blunted sword (Str+d4)", ()),
        ("musket butt (Str+d4)", ()),
        ("pistol (5/10/20, 2d6, no double tap)", ()),
        ("hose (Cone Template, 2d6, can't be evaded)", ()),
        ("hose (Cone Template, 2d6, those who do not evade are hit)", (Tag.EVADED,)),
        ("shard (Str+d4, edged)", (Tag.EDGED,)),
        ("rifle (24/48/96, 2d8, no scope, 3RB)", (Tag.LONG_ARM, Tag.BURST)),
    ],
)
def test_a_tag_is_not_taken_from_a_denial_or_a_passing_word(entry, tags):
    assert carried(entry).tags == tags


def test_the_sheet_shows_what_was_read():
    shown = show_sheet(beast("Gear: flaming sword (Str+d8)").sheet, Edition.SWADE)
    assert "-# flaming sword is read as: fire, physical, edged" in shown


@pytest.mark.parametrize(
    "entry",
    [
        "Spit: Range 3/6/12, the target must roll Vigor or be Stunned for 2d6 rounds.",
        "Howl: Large Blast Template. Listeners are deafened 1d6 minutes.",
        'Leap: Range 2/4/8, knocks the target back 1d6".',
        "Stampede: Range 3/6/12, Agility d8 or be trampled.",
        "Slime: Anyone who strikes it barehanded takes 2d4 damage.",
        "Hot Hide: 2d4 damage to anyone who grapples it.",
        "Sparks: Those touching it suffer 2d6 electrical damage.",
        "Roots: A foe who ends its turn beside the trunk takes 2d6 damage.",
        "Shatter: Destroying it sprays glass for 2d6 damage.",
        "Sap: Small Blast Template, restores 2d6 damage to saplings.",
    ],
)
def test_what_is_no_attack_is_left_to_the_gm(entry):
    reading = with_ability(entry)
    assert (reading.sheet.weapons, reading.unread) == ((), ())
    assert f"**Yours to apply:** {entry.partition(':')[0]}\n" in show_reading(reading)


@pytest.mark.parametrize(
    ("entry", "to_hit", "rider"),
    [
        ("Tail Lash: A free attack at −2 for Str+d4 damage.", -2, True),
        ("Branch: Makes a Fighting attack at +2, doing Str+d8 damage.", 2, False),
        ("Gore: Str+d8, -1 to hit.", -1, False),
        ("Overwind: It may strike with a -4 penalty, dealing Str+2d6 damage.", 0, True),
        ("Shards: Everyone in a Cone Template rolls Agility at -2 or takes 3d6 damage.", 0, True),
        ("Bite: Str+d6, or 2d10 if it swallows.", 0, True),
        ("Claws: Str+d4+1, AP 2, Reach 1.", 0, False),
        ("Spit: Range 3/6/12 for 2d6.", 0, False),
    ],
)
def test_the_rest_of_an_attack_is_applied_or_named(entry, to_hit, rider):
    assert natural(entry).to_hit == to_hit
    assert ("all but its damage" in show_reading(with_ability(entry))) == rider


def test_a_weapon_with_no_name_is_called_a_weapon_once():
    sheets = (Sheet("Al"), Sheet("Al", weapons=read_weapons("Str+5d12")))
    [change] = changes(*(Figure(0, "Al", sheet, 0) for sheet in sheets), Table())
    assert change[:3] == ("Weapon", "", "Str+5d12")
