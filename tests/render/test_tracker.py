"""The tracker's lines, and the emoji on them."""

from io import BytesIO

from PIL import Image

from bot.render.hints import drawn
from bot.render.markup import code, escape, length
from bot.render.pictures import emoji
from bot.rules.basics.cards import DECK

UPLOADED = {name: 2**64 - 1 - place for place, name in enumerate(emoji.PICTURES)}
TRAITS = 'traits:"agility d8, spirit d6, vigor d8"'
TABLE = f"""
/fight start
/fight add Mara player:Ana {TRAITS}
/fight add Tobin player:Bo {TRAITS}
/fight add Troll wild:true {TRAITS}
.cards 8S QD JH
/fight deal
"""


async def lines(game, uploaded=None):
    await game("/fight show")
    return drawn("\n".join(game.reply.tracker.pages), emoji=uploaded).splitlines()


async def test_each_card_has_one_line(game):
    await game(f"{TABLE}\n/gm set Mara wounds:2 shaken:true power_points:10\n/next")
    assert (await lines(game))[:3] == [
        "✓ Q♦ **Tobin** · 3 Bennies",
        "▶ J♥ **Troll** · 2 Bennies",
        "8♠ **Mara** · **Shaken** · 2 Wounds · 3 Bennies · 10/10 PP",
    ]
    names = ("8_of_spades", "shaken", "wounds_2", "bennies_3")
    card, *marks = (f"<:{name}:{UPLOADED[name]}>" for name in names)
    assert (await lines(game, UPLOADED))[2] == f"{card} **Mara** {' '.join(marks)} · 10/10 PP"


async def test_hidden_numbers_keep_a_foes_power_points_and_bennies_off_it(game):
    await game(f"{TABLE}\n/gm set Troll power_points:10\n/gm settings hide_numbers:true")
    assert "J♥ **Troll**" in await lines(game)


async def test_a_lost_interrupt_shows_the_true_order_and_then_a_tick(game):
    await game(f"{TABLE}\n.as Bo\n/hold\n.as GM\n/next\n.cards 8S JH\n/next")
    await game(".as Bo\n.dice 2 2 7 2\n.press Interrupt")
    order = ["▶ J♥ **Troll**", "**Tobin**", "8♠ **Mara**"]
    assert [line.split(" · ")[0] for line in (await lines(game))[:3]] == order
    await game(".as GM\n/next\n/next")
    order = ["✓ J♥ **Troll**", "✓ **Tobin**", "▶ 8♠ **Mara**"]
    assert [line.split(" · ")[0] for line in (await lines(game))[:3]] == order


async def test_it_shows_what_play_waits_for(game):
    await game(f"{TABLE}\n/damage Mara 14\n/damage Troll 14")
    await game.terminal.run_line(".as Bo")
    await game.terminal.run_line("/attack Troll")
    waits = [line for line in await lines(game) if line.startswith("Waiting")]
    assert waits[:2] == [
        "Waiting for **Mara**: Soak or take it",
        "Waiting for **Troll** (GM): Soak or take it",
    ]
    assert "Waiting for **Tobin**: the numbers that a move lacks" in waits


async def test_a_table_too_large_for_pictures_is_shown_whole_in_text(game):
    names = [f"Knight {first}{second}" for first in "ABCDEF" for second in "abcdef"]
    await game("/fight start")
    for name in names:
        await game(f'/fight add "{name}" wild:true\n/gm set "{name}" wounds:1 shaken:true')
    await game("/fight deal")
    shown = await lines(game, UPLOADED)
    assert all(f"**{name}** · **Shaken** · 1 Wound" in "".join(shown) for name in names)
    assert length("\n".join(shown)) < 6000 - length(game.reply.tracker.title)


def test_an_emoji_is_never_longer_once_it_is_drawn():
    written = [*map(emoji.card, DECK), emoji.wounds(9), emoji.bennies(0), emoji.SHAKEN]
    for each in written:
        assert len(drawn(each)) < len(drawn(each, emoji=UPLOADED)) <= len(each)


def test_counts_past_the_pictures_are_words():
    assert drawn(emoji.bennies(12), emoji=UPLOADED) == "12 Bennies"


def test_a_user_cannot_write_an_emoji():
    forged = escape(emoji.SHAKEN) + code(emoji.SHAKEN)
    assert drawn(forged, emoji=UPLOADED) == forged


def test_no_two_pictures_differ_by_colour_alone():
    def ink(png):
        picture = Image.open(BytesIO(png)).resize((22, 22))
        on_white = Image.alpha_composite(Image.new("RGBA", (22, 22), "white"), picture)
        return on_white.convert("L").point(lambda light: 255 * (light > 150)).tobytes()

    assert len({ink(png) for png in emoji.PICTURES.values()}) == len(emoji.PICTURES) > len(DECK)
