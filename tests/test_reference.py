from bot.demo.stage import staged
from scripts.reference import PAGE, reference


def test_the_command_reference_is_up_to_date():
    assert PAGE.read_text(encoding="utf-8") == reference(), "Run: python -m scripts.reference"


async def test_it_names_every_command_and_option_that_the_bot_publishes():
    async with staged() as stage:
        published = [c for c in stage.env.bot.tree.walk_commands() if hasattr(c, "parameters")]
    entries = {entry.split("`")[1]: entry for entry in reference().split("\n\n") if entry[0] == "*"}
    assert set(entries) == {f"/{command.qualified_name}" for command in published}
    for command in published:
        _, *lines = entries[f"/{command.qualified_name}"].splitlines()
        listed = [line.split("`")[1] for line in lines]
        assert listed == [
            option.display_name if option.required else f"[{option.display_name}]"
            for option in command.parameters
        ]
