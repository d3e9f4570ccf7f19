"""What the demo adds to the simulator's page, at the width of a phone."""

import io

import discord
import pytest
import simcord
from discord import SelectOption, ui
from discord.ext.commands import Bot
from PIL import Image
from playwright.async_api import expect

from bot.demo.page import served
from bot.demo.stage import staged
from scripts.browser import CHROMIUM, Tab, chromium

pytestmark = pytest.mark.skipif(not CHROMIUM, reason="No Chromium or Chrome is on PATH.")

PHONE = 390


async def test_a_command_can_be_typed_whole_or_picked_with_suggestions():
    async with staged() as stage, stage.page() as page, chromium() as browser:
        gm = await Tab.open(browser, page.url, "GM", PHONE)
        line = gm.page.locator("#channel-composer-input")

        await line.press_sequentially("/fight deal\n\n")
        await gm.sees("Round 2")
        await gm.type("/attack target:Troll who:Mara")
        await expect(gm.message("vs Parry")).to_be_in_viewport()
        await gm.type("/roll 600 + 66 secret:true")
        await gm.sees("666")
        assert "666" not in str([each.content for each in stage.channel.history(viewer=stage.bo)])

        await line.fill("/attack taget:Troll")
        await line.press("Enter")
        assert "taget:Troll" in await line.evaluate("line => line.validationMessage")
        await expect(line).to_have_value("/attack taget:Troll")

        await line.fill("/attack")
        await line.press("Enter")
        await expect(gm.page.locator(".command-suggestion", has_text="Troll")).to_be_visible()
        await expect(gm.page.locator("#send-message")).to_be_in_viewport(ratio=1)


async def test_the_view_follows_the_newest_message_unless_one_is_reading_back():
    async with staged() as stage, stage.page() as page, chromium() as browser:
        bo = await Tab.open(browser, page.url, "Bo", PHONE)

        async def ana_rolls(*totals):
            for total in totals:
                await stage.ana.slash(stage.channel, "roll", dice=f"{total}+0")
            await page.refresh()
            await bo.sees(str(totals[-1]))
            await bo.idle()

        await ana_rolls(*range(7001, 7015))
        await expect(bo.message("7014")).to_be_in_viewport(ratio=0.9)

        await bo.message("7014").hover()
        await bo.page.mouse.wheel(0, -600)
        await expect(bo.message("7014")).not_to_be_in_viewport()
        await ana_rolls(7015)
        await expect(bo.message("7014")).not_to_be_in_viewport()

        await bo.type("/odds dice:s8")
        chart = bo.page.locator(".attachment-media").last
        await expect(chart.locator("img")).to_be_in_viewport(ratio=0.99)
        await chart.hover()
        await expect(chart.locator(".file-download")).to_be_hidden()

        await ana_rolls(7016)
        await bo.page.reload()
        await bo.idle()
        await expect(bo.page.get_by_label("Viewing as")).to_have_value(str(stage.bo.id))
        await expect(bo.message("7016")).to_be_in_viewport(ratio=0.9)


class Panel(ui.View):
    """Two menus and a form. Picking a weapon sets the target, so the bot overrules a pick."""

    def __init__(self, emoji):
        super().__init__(timeout=None)
        self.more.emoji = emoji

    @ui.select(placeholder="Target", options=[SelectOption(label=x) for x in ("Orc", "Troll")])
    async def target(self, interaction, menu):
        await self.redraw(interaction, menu.values[0])

    @ui.select(
        placeholder="Weapons", options=[SelectOption(label=x) for x in ("Axe", "Bow")], max_values=2
    )
    async def weapons(self, interaction, menu):
        await self.redraw(interaction, "Troll", *menu.values)

    async def redraw(self, interaction, *picked):
        for option in (*self.target.options, *self.weapons.options):
            option.default = option.label in picked
        await interaction.response.edit_message(content=" and ".join(picked), view=self)

    @ui.button(label="More")
    async def more(self, interaction, _):
        await interaction.response.send_modal(Form(title="More"))


class Form(ui.Modal):
    parry = ui.Label(text="Parry", component=ui.TextInput())
    cover = ui.Label(text="Cover", component=ui.Select(options=[SelectOption(label="Light")]))
    wild = ui.Label(text="Wild Attack", component=ui.Checkbox())

    async def on_submit(self, interaction):
        parry, cover, wild = (each.component for each in (self.parry, self.cover, self.wild))
        await interaction.response.edit_message(content=f"{parry} {cover.values[0]} {wild.value}")


class PanelBot(Bot):
    async def setup_hook(self):
        picture = io.BytesIO()
        Image.new("RGB", (48, 48), "red").save(picture, "PNG")
        emoji = await self.create_application_emoji(name="benny", image=picture.getvalue())

        @self.tree.command()
        async def panel(interaction):
            await interaction.response.send_message(f"{emoji}", view=Panel(emoji), ephemeral=True)

        await self.tree.sync()


async def test_a_private_panel_draws_uploaded_emoji_and_is_edited_by_menus_and_forms():
    async with simcord.run(PanelBot((), intents=discord.Intents(guilds=True))) as env:
        server = env.create_guild()
        channel, ana = (
            server.create_text_channel("table"),
            server.add_member(env.create_user("Ana")),
        )
        async with served(env, channel, [ana], 0) as page, chromium() as browser:
            tab = await Tab.open(browser, page.url, "Ana", PHONE)
            await tab.type("/panel")
            pictures = tab.message("More").get_by_alt_text("benny")
            assert await pictures.evaluate_all("all => all.map(x => x.naturalWidth)") == [48, 48]

            await tab.pick("Target", "Orc")
            await expect(tab.menu("Target")).to_have_text("Orc")
            await tab.pick("Weapons", "Axe", "Bow")
            await tab.sees("Troll and Axe and Bow")
            await expect(tab.menu("Target")).to_have_text("Troll")

            await tab.press("More")
            await tab.answer({"Parry": "7", "Cover": "Light", "Wild Attack": True})
            await tab.sees("7 Light True")
            await expect(tab.page.locator(".channel-message")).to_have_count(1)
