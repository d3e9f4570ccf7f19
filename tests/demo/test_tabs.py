"""Several people at the demo's table, each in a tab of their own."""

import pytest

from bot.demo.stage import staged
from scripts.browser import CHROMIUM, Tab, chromium

pytestmark = pytest.mark.skipif(not CHROMIUM, reason="No Chromium or Chrome is on PATH.")


async def test_what_one_presses_is_seen_by_another_who_does_nothing():
    async with staged() as stage, stage.page() as page, chromium() as browser:
        ana = await Tab.open(browser, page.url, "Ana")
        bo = await Tab.open(browser, page.url, "Bo")
        await ana.press("End turn")
        await bo.sees("Up now: Tobin")
