"""A simple table sees no more than the first release showed, whatever is added for the others."""

import re

import pytest

from tests.transcript import OUTPUT, ROOT

SCRIPT = ROOT / "tests/transcripts/simple.txt"
FIRST_RELEASE = {
    *("Deal", "Join", "Use Adventure Edition", "Use Explorer's Edition", "Deal new round"),
    *("Hold", "End turn", "Act now: Bo", "Interrupt: Bo", "Unshake", "Benny to act"),
    *("Benny", "Soak", "Take it", "Soak for Orc 1", "Soak for Orc 2"),
    *("Benny: Fighting", "Benny: Shooting", "Benny: damage"),
    *("Give Toughness", "Roll again"),
}
"""The buttons that the first release showed for that fight. A label may now end with its owner."""


async def extras(game, settings):
    """Play the fight, and return the buttons, menus and pings that the first release lacked."""
    found = set()
    gm = game.terminal.speaker.id
    for line in SCRIPT.read_text(encoding="utf-8").splitlines():
        if line.startswith(OUTPUT):
            continue
        printed = await game.terminal.run_line(line.replace("style:simple", settings))
        if "simple" in settings:
            assert not printed.startswith("Refused") or "[Give " in printed, f"{line}\n{printed}"
        reply = game.reply
        for shown in filter(None, (*reply.messages, reply.redraw, reply.tracker)):
            labels = {re.sub(r" \((Ana|Bo|GM)\)$", "", each.label) for each in shown.buttons}
            found |= labels - FIRST_RELEASE
        for message in reply.messages:
            found |= {menu.prompt for menu in message.menus}
            found |= {"a ping of the GM"} if gm in message.pings else set()
    return found


@pytest.mark.parametrize("edition", ["explorer", "swade"])
async def test_a_simple_fight_shows_only_what_the_first_release_did(game, edition):
    assert await extras(game, f"style:simple edition:{edition}") == set()


async def test_the_same_fight_shows_more_at_a_live_table(game):
    assert {"Attack", "a ping of the GM"} <= await extras(game, "style:live")


REST = re.compile(
    r"\bmap|\bpack|\bscene|\bchase|forecast|by post|\bPP\b|Adjust|Play for me|Fear|Showdown|shots",
    re.I,
)
FROM_HELP = """\
.press Start
.as Ana
.press Gunslinger
.as Bo
.press Wizard
.as GM
/fight add name:Dragon (starter)
.cards 4C KS QS 3C
.press Deal
.as Ana
.dice 2 3
/attack target:Orc 1
.press End turn
.as Bo
.press Hold
.as GM
.dice 5  7 3
/attack who:Orc 1 target:Wizard
.press Take it
/fight show
/help
.press Players
.press GM
.press Dice
/fight end
/fight show"""


@pytest.mark.parametrize("edition", ["Explorer", "Adventure"])
@pytest.mark.parametrize(("style", "shows_more"), [("Simple", False), ("Live", True)])
async def test_a_table_that_picks_simple_is_never_told_of_the_rest(
    game, edition, style, shows_more
):
    await game(f"/help\n.press Start a fight\n.pick {edition}")
    printed = await game(f".pick {style}")
    for line in FROM_HELP.splitlines():
        printed += await game(line)
    assert bool(REST.findall(printed)) == shows_more, REST.findall(printed)


async def test_a_simple_tracker_shows_power_points_once_some_are_spent(game):
    await game("/gm settings style:simple\n/fight start names:Wizard (starter)")
    printed = await game(".dice 5 5\n/power cast name:Deflection who:Wizard\n/fight show")
    assert "8/10 PP" in printed


async def test_a_simple_tables_panel_has_its_few_settings_and_any_that_it_has_changed(game):
    await game("/gm settings style:simple auto_morale:false")
    panel = await game("/gm settings")
    assert all(name in panel for name in ("edition", "wound_cap", "auto_morale off"))
    assert not any(name in panel for name in ("ammunition", "fanatics", "chips", "morale_losses"))
    assert "morale_losses" in await game(".pick Style: live")


async def test_a_simple_table_is_told_of_poison_and_rolls_nothing_for_it(game):
    await game("""
        /gm settings style:simple
        /fight add Ana wild:true parry:4 toughness:5 traits:"vigor d6"
        /fight add Adder traits:"fighting d6, strength d6" weapon:Str+d4 edges:Poison
    """)
    told = await game(".dice 5  3 3\n/attack Ana who:Adder")
    assert "Ana is Shaken" in told
    assert "For the GM to apply: the poison, to Ana." in told
    assert "Vigor" not in told
