"""Using the demo's page in Chromium, as a person would. The demo's tests share it."""

import shutil
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass
from typing import Self

from playwright.async_api import Browser, Locator, Page, async_playwright

_NAMES = ("chromium", "chromium-browser", "google-chrome")
CHROMIUM = next(filter(None, map(shutil.which, _NAMES)), None)

_LOOPBACK_ONLY = (
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--no-proxy-server",
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
)
_FREE_TEXT = ("dice",)
"""Options that make suggestions, but whose value need not be among them."""
_IDLE = "window.simcordPreview?.ready && !window.simcordPreview.awaitingRevision"


@asynccontextmanager
async def chromium() -> AsyncIterator[Browser]:
    async with (
        async_playwright() as playwright,
        await playwright.chromium.launch(executable_path=CHROMIUM, args=_LOOPBACK_ONLY) as browser,
    ):
        yield browser


@dataclass(frozen=True)
class Tab:
    page: Page

    @classmethod
    async def open(
        cls, browser: Browser, address: str, viewer: str, width: int = 1280, scale: float = 1
    ) -> Self:
        page = await browser.new_page(
            viewport={"width": width, "height": 1000}, device_scale_factor=scale
        )
        tab = cls(page)
        await page.goto(address)
        await tab.idle()
        await page.get_by_label("Viewing as").select_option(label=viewer)
        await tab.idle()
        return tab

    async def idle(self) -> None:
        await self.page.wait_for_function(f"() => {_IDLE}")

    def message(self, text: str) -> Locator:
        """The newest message that holds this text."""
        return self.page.locator(".channel-message", has_text=text).last

    async def sees(self, text: str) -> None:
        """Wait for a message with this text."""
        await self.message(text).wait_for()

    async def press(self, label: str) -> None:
        """Press the newest button with this label."""
        messages = self.page.locator(".channel-message")
        await self._submit(messages.get_by_role("button", name=label, exact=True).last)

    async def command(self, name: str, **options: str) -> None:
        """Pick a slash command from the list, fill in its options, and send it."""
        page = self.page
        await page.locator("#channel-composer-input").fill(f"/{name}")
        await page.locator(".command-entry").get_by_text(f"/{name}", exact=True).click()
        for option, value in options.items():
            field = page.locator(f'.command-option-input[data-option="{option}"]')
            if not await field.count():
                await page.locator(".command-ghost").click()
                await page.locator(".command-suggestion").get_by_text(option, exact=True).click()
            await field.fill(value)
            if option not in _FREE_TEXT and await field.get_attribute("role") == "combobox":
                await page.locator(".command-suggestion").get_by_text(value, exact=True).click()
        await self._submit(page.locator("#send-message"))

    async def _submit(self, button: Locator) -> None:
        """The page refuses a click made before it has polled the latest news, so try again."""
        for _ in range(5):
            await self.idle()
            async with self.page.expect_response("**/api/action") as answered:
                await button.click()
            receipt = await (await answered.value).json()
            await self.idle()
            if not receipt["rejected"]:
                return
        raise AssertionError(f"The page refused the click: {receipt['diagnostics']}")
