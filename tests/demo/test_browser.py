import asyncio
import signal

import pytest
from playwright.async_api import expect

from scripts.browser import CHROMIUM, Tab, chromium

pytestmark = pytest.mark.skipif(not CHROMIUM, reason="No Chromium or Chrome is on PATH.")


async def test_what_one_user_does_shows_in_the_tab_of_another(demo):
    process, address = demo
    async with chromium() as browser:
        gm = await Tab.open(browser, address, "GM")
        ana = await Tab.open(browser, address, "Ana")
        await expect(gm.page.locator("#who")).to_contain_text("You are GM.")
        await expect(ana.message("Up now: Tobin")).to_have_count(0)

        await ana.press("End turn")
        await gm.sees("Up now: Tobin")

        # 11 against Toughness 7 is one Wound, and Mara has Bennies to Soak it with.
        await gm.command("damage", target="Mara", amount="11")
        await ana.sees("Soak 1 Wound?")
        await ana.command("roll", dice="600+66", secret="True")
        await ana.sees("666")
        await ana.press("Take it")
        await gm.sees("Mara takes 1 Wound")
        await expect(gm.message("600+66")).to_have_count(0)

        process.send_signal(signal.SIGINT)
        assert await asyncio.wait_for(process.communicate(), 30) == (b"", b"")
    assert process.returncode == 0
