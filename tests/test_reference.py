import pytest

from bot.demo.stage import staged
from scripts.reference import FOLDER, PAGES, page


@pytest.mark.parametrize("name", PAGES)
def test_a_page_of_the_reference_is_up_to_date(name):
    written = (FOLDER / name).read_text(encoding="utf-8")
    assert written == page(name), "Run: python -m scripts.reference"


async def test_it_names_every_command_and_option_that_the_bot_publishes():
    async with staged() as stage:
        published = [c for c in stage.env.bot.tree.walk_commands() if hasattr(c, "parameters")]
    entries = {
        each.split("`")[1]: each for each in page("commands.md").split("\n\n") if each[0] == "*"
    }
    assert set(entries) == {f"/{command.qualified_name}" for command in published}
    for command in published:
        _, *lines = entries[f"/{command.qualified_name}"].splitlines()
        listed = [line.split("`")[1] for line in lines]
        assert listed == [
            option.display_name if option.required else f"[{option.display_name}]"
            for option in command.parameters
        ]
