"""Using the demo's page in Chromium, as a person would. The demo's tests share it."""

import re
import shutil
from collections.abc import AsyncIterator, Awaitable, Callable, Sequence
from contextlib import asynccontextmanager
from dataclasses import dataclass
from typing import Self

from playwright.async_api import Browser, Locator, Page, Response, async_playwright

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
_ACTS = ("click", "select", "modal_submit", "run_command", "send_message")
_IDLE = "window.simcordPreview?.ready && !window.simcordPreview.awaitingRevision"


@asynccontextmanager
async def chromium() -> AsyncIterator[Browser]:
    async with (
        async_playwright() as playwright,
        await playwright.chromium.launch(executable_path=CHROMIUM, args=_LOOPBACK_ONLY) as browser,
    ):
        yield browser


def _is_receipt(response: Response) -> bool:
    """Whether this answers what a user did, and not a query that the page made by itself."""
    sent = response.request.post_data or ""
    return response.url.endswith("/api/action") and any(f'"kind":"{act}"' in sent for act in _ACTS)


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
        """Press the newest button with this label, whoever's it is."""
        # By its text, since its emoji is part of its accessible name.
        text = self.page.get_by_text(re.compile(rf"^{re.escape(label)}( \(.*\))?$"))
        await self._submit(self.page.locator(".channel-message button", has=text).last.click)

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
        await self._submit(page.locator("#send-message").click)

    async def type(self, line: str) -> None:
        """Type a whole line, such as `/attack target:Orc 1`, and send it."""
        await self.idle()
        await self.page.locator("#channel-composer-input").fill(line)
        await self._submit(self.page.locator("#send-message").click)

    def menu(self, prompt: str) -> Locator:
        """The newest menu with this placeholder. Its text is what is picked."""
        messages = self.page.locator(".channel-message")
        return messages.get_by_role("combobox", name=prompt, exact=True).last

    async def pick(self, prompt: str, *labels: str) -> None:
        """Pick from the newest menu with this placeholder. Picking a ticked choice unticks it."""
        await self._submit(lambda: self._choose(self.menu(prompt), labels))

    async def answer(self, fields: dict[str, str | list[str] | bool]) -> None:
        """Fill in the open form, by the labels of its fields, and submit it.

        A text field takes text, a lone checkbox takes a bool, and the others take choices' labels.
        """
        form = self.page.locator(".modal-dialog")
        for label, value in fields.items():
            field = form.locator(".modal-field", has=self.page.get_by_label(label))
            if isinstance(value, bool):
                if await field.get_by_role("checkbox").is_checked() != value:
                    await field.locator(".modal-choice").click()
            else:
                await self._fill(field, [value] if isinstance(value, str) else value)
        await self._submit(form.get_by_role("button", name="Submit").click)

    async def _fill(self, field: Locator, values: list[str]) -> None:
        await field.wait_for()
        if await field.get_by_role("textbox").count():
            await field.get_by_role("textbox").fill("\n".join(values))
        elif await field.get_by_role("combobox").count():
            await self._choose(field.get_by_role("combobox"), values)
        else:
            for label in values:
                await field.get_by_text(label, exact=True).click()

    async def _choose(self, menu: Locator, labels: Sequence[str]) -> None:
        await menu.click()
        choices = self.page.locator(".preview-select.is-open .select-list")
        several = await choices.get_by_role("listbox").get_attribute("aria-multiselectable")
        for label in labels:
            await choices.get_by_text(label, exact=True).click()
        if several == "true":
            await choices.get_by_role("button", name="Apply").click()

    async def _submit(self, act: Callable[[], Awaitable[None]]) -> None:
        """The page refuses a click made before it has polled the latest news, so try again."""
        for _ in range(5):
            await self.idle()
            async with self.page.expect_response(_is_receipt) as answered:
                await act()
            receipt = await (await answered.value).json()
            await self.idle()
            if not receipt["rejected"]:
                return
        raise AssertionError(f"The page refused the click: {receipt['diagnostics']}")
