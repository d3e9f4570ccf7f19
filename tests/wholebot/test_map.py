"""A fight on a map, through the real discord.py client in simcord."""

from io import BytesIO

import discord
import pytest
from PIL import Image

from bot.rules.basics.refusal import Refusal
from bot.service.service import Service
from bot.service.telling.illustrations import Sketch
from tests.maps.files import two_rooms
from tests.wholebot.night import controls, game_night

NUMBERS = {"traits": "fighting d8, strength d6, vigor d6", "parry": 5, "toughness": 5}


def pictured(night):
    return [each for each in night.channel.history(viewer=night.bo) if each.attachments]


async def test_a_hero_fights_through_a_door_and_only_the_newest_picture_stays(tmp_path):
    async with game_night(tmp_path) as night:
        gm, ana, bo = night.gm, night.ana, night.bo
        await night.slash(gm, "fight start", edition="swade")
        for name, more in (("Ana", {"player": ana}), ("Orc", {}), ("Lurker", {"hidden": True})):
            await night.slash(gm, "fight add", name=name, weapon="Axe (Str+d6)", **NUMBERS, **more)
        await night.slash(gm, "map new", file=("rooms.dd2vtt", two_rooms()), fog=True)
        for who, at in (("Ana", "F4"), ("Orc", "J4"), ("Lurker", "B7")):
            await night.slash(gm, "map place", who=who, at=at)
        night.fix(cards="KS 9C 2C")
        await night.click(gm, night.tracker, "Deal")

        (turn,) = pictured(night)
        (file,) = turn.attachments
        assert "Up now" in turn.content and [user.id for user in turn.mentions] == [ana.id]
        assert file.description.endswith("Ana's turn. Squares A1 to L8. Ana at F4.")
        assert Image.open(BytesIO(await file.read())).width > 1000
        assert (await night.click(gm, night.tracker, "Map")).ephemeral
        assert "Lurker at B7" in night.last(gm).attachments[0].description

        await night.restart()
        await night.slash(ana, "map mark", what="open", at="F4")
        await night.slash(ana, "go", to="Orc")
        night.fix("6 2  5 5")
        await night.slash(ana, "attack", target="Orc")
        assert "Orc is out" in night.last(bo).content
        await night.slash(bo, "map show")
        (shown,) = pictured(night)
        assert shown.id != turn.id
        assert shown.attachments[0].description.endswith("Ana at I4. Orc at J4 (fallen).")


async def test_the_ping_does_not_wait_for_the_drawing(tmp_path, monkeypatch, unpainted):
    async with game_night(tmp_path) as night:
        await night.slash(night.gm, "fight start")
        await night.slash(night.gm, "fight add", name="Ana", player=night.ana)
        await night.slash(night.gm, "map new")
        drawn, announced = Sketch.drawn, []

        def watched(sketch):
            announced.append(night.last(night.ana).content)
            return drawn(sketch)

        watched.__name__ = "drawn"
        monkeypatch.setattr(Sketch, "drawn", watched)
        await night.slash(night.gm, "fight deal")
        assert "Up now" in announced[0] and pictured(night) == [night.last(night.bo)]


async def test_a_picture_that_cannot_be_drawn_leaves_a_line_until_the_next(
    tmp_path, monkeypatch, unpainted
):
    async def lost(*_):
        raise Refusal("That could not be worked out.")

    async with game_night(tmp_path) as night:
        await night.slash(night.gm, "fight start")
        await night.slash(night.gm, "fight add", name="Ana", player=night.ana)
        await night.slash(night.gm, "map new")
        with monkeypatch.context() as patch:
            patch.setattr(Service, "draw", lost)
            await night.slash(night.gm, "fight deal")

        def excused():
            history = night.channel.history(viewer=night.bo)
            return [m for m in history if any("not be drawn" in e.description for e in m.embeds)]

        (turn,) = excused()
        assert "Up now" in turn.content and not pictured(night)
        await night.slash(night.gm, "fight deal")
        assert len(pictured(night)) == 1 and not excused()


async def test_a_hero_lines_up_moves_and_attacks_by_pressing(tmp_path, unpainted):
    async with game_night(tmp_path) as night:
        gm, ana = night.gm, night.ana
        await night.slash(gm, "fight start")
        start = next(m for m in night.channel.history(viewer=gm) if "A fight begins" in m.content)
        await night.click(gm, start, "Line up on a map")
        for name, more in (("Ana", {"player": ana}), ("Orc", {})):
            await night.slash(gm, "fight add", name=name, weapon="Axe (Str+d6)", **NUMBERS, **more)
        night.fix(cards="KS 9C")
        await night.click(gm, night.tracker, "Deal")

        (turn,) = (m for m in night.channel.history(viewer=ana) if "Up now" in m.content)
        await night.click(ana, turn, "Move")
        await night.click(ana, night.last(ana), 'Up to Orc (11")')
        night.fix("5")
        await night.click(ana, night.last(ana), "Run")
        assert "Ana moves up to Orc" in night.last(night.bo).content
        await night.click(ana, turn, "Attack")
        night.fix("7 2  5 5")
        await night.click(ana, night.last(ana), "Roll")
        assert "Orc is out" in night.last(night.bo).content


async def test_undo_redraws_the_picture_and_the_maps_end_takes_it_down(tmp_path, unpainted):
    async with game_night(tmp_path) as night:
        gm = night.gm
        await night.slash(gm, "fight start")
        await night.slash(gm, "fight add", name="Ana", player=night.ana)
        await night.slash(gm, "map new")
        await night.slash(gm, "map place", who="Ana", at="B2")
        await night.slash(gm, "map show")
        for command, shown in (("gm undo", 1), ("map end", 0), ("gm undo", 1), ("gm undo", 0)):
            await night.slash(gm, command)
            assert pictured(night) == [night.last(night.bo)] * shown


@pytest.mark.parametrize("restores", [False, True])
async def test_forgetting_or_restoring_a_server_takes_its_picture_down(
    tmp_path, unpainted, restores
):
    async with game_night(tmp_path) as night:
        staff = night.guild.create_role("Staff", permissions=discord.Permissions(manage_guild=True))
        admin = night.guild.add_member(night.env.create_user("al"), roles=[staff])
        await night.slash(admin, "fight start")
        await night.slash(admin, "gm export")
        export = await night.last(admin).attachments[0].read()
        await night.slash(admin, "map new")
        assert pictured(night)
        if restores:
            await night.slash(admin, "gm restore", file=("server.json", export))
        else:
            await night.slash(admin, "gm forget")
        (button,) = controls(asked := night.last(admin))
        await night.click(admin, asked, button["label"])
        assert not pictured(night)
