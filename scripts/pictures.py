"""Make the README's pictures, from the demo in Chromium: `python -m scripts.pictures`."""

import asyncio
from pathlib import Path

from bot.demo.stage import staged
from bot.rules.basics.chance import Fair, Loaded
from scripts.browser import Tab, chromium

FOLDER = Path(__file__).parents[1] / "docs" / "pictures"
PHONE, TALL = 390, 6000
SHOWN = {
    "panel": "to hit ·",
    "attack": "Troll hits",
    "tracker": "Round 2 ·",
    "odds": "s8+1",
    "map": "Up now: Mara",
}
"""Each picture, and some text of its message."""


async def main() -> None:
    chance = Loaded(Fair(1))
    async with staged(chance) as stage:
        gm, channel = stage.gm, stage.channel
        await stage.bo.slash(channel, "orders", soak=True)
        await gm.slash(channel, "gm set", who="Tobin", wounds=2, bennies=1)
        await gm.slash(channel, "map place", who="Tobin", at="H7")
        chance.fix_cards(["9H", "4C", "6D", "KS", "5S"])
        await gm.slash(channel, "fight deal")
        chance.fix_faces([7, 3, 9, 5, 2, 1, 5, 6, 2, 3, 4, 3])
        await gm.slash(channel, "attack", who="Troll", target="Tobin")
        await stage.ana.slash(channel, "odds", dice="s8+1")
        await gm.slash(channel, "go", who="Bandit 1", to="I5")
        await gm.slash(channel, "gm set", who="Bandit 2", shaken=True)
        await gm.slash(channel, "next")
        await stage.ana.click(channel.pinned_messages()[0], label="Attack")

        FOLDER.mkdir(exist_ok=True)
        async with stage.page() as page, chromium() as browser:
            tab = await Tab.open(browser, page.url, "Ana", width=PHONE, scale=2)
            # With every message in view, no scrolling can move one while it is pictured.
            await tab.page.set_viewport_size({"width": PHONE, "height": TALL})
            for name, text in SHOWN.items():
                await tab.message(text).screenshot(path=FOLDER / f"{name}.png")


if __name__ == "__main__":
    asyncio.run(main())
