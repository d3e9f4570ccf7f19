"""The map and the examples of docs/architecture.md are true."""

import re
import shutil
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).parent.parent
PAGE = (ROOT / "docs" / "architecture.md").read_text(encoding="utf-8")
SCRIPT = """
/fight start edition:swade
/fight add Ana wild:true side:party edges:Opportunist traits:fighting d8, strength d6 weapon:Str+d6
/fight add Orc parry:5 toughness:20
/condition Dazzled who:Orc
/condition Vulnerable who:Orc
.dice 3 2  1 1
/attack Orc who:Ana
/condition Distracted who:Ana
/steady who:Ana
/fight add Hag wild:true traits:spellcasting d8, smarts d8
/gm set Orc traits:vigor d6
.dice 7 1  2
/power cast Frostbite target:Orc who:Hag modifiers:numbing
/scene watch
.dice 4 3 2
.press Roll Notice
"""


def test_every_folder_is_on_the_map():
    folders = [path.parent for path in ROOT.glob("bot/**/__init__.py") if path.parent.name != "bot"]
    assert [each for each in folders if not re.search(rf"[`/]{each.name}/?`", PAGE)] == []


def test_each_example_works_when_it_is_added_as_described(tmp_path):
    for package in ("bot", "cogs", "grammar"):
        shutil.copytree(ROOT / package, tmp_path / package)
    edge, power, condition = re.findall(r"```toml\n(.*?)```", PAGE, re.DOTALL)
    move, command, kind, opening = re.findall(r"```python\n(.*?)```", PAGE, re.DOTALL)

    def add(file, after, text):
        before, found, rest = (tmp_path / file).read_text(encoding="utf-8").partition(after)
        assert found, after
        (tmp_path / file).write_text(before + found + text + rest, encoding="utf-8")

    imported = "from bot.rules.actions.steady import Steady\n"
    add("bot/rules/content/catalogue/edges.toml", "edge = [\n", edge)
    add("bot/rules/content/catalogue/powers.toml", 'instant powers"\n', power)
    add("bot/rules/content/catalogue/conditions.toml", "condition = [\n", condition)
    add("bot/rules/content/conditions.py", '"prone"\n', '    DAZZLED = "dazzled"\n')
    (tmp_path / "bot/rules/actions/steady.py").write_text(move, encoding="utf-8")
    add("bot/service/known_orders.py", '"""\n\n', imported)
    add("bot/service/known_orders.py", "    Unshake,\n", "    Steady,\n")
    add("cogs/wounds.py", '"""\n\n', imported)
    add("cogs/wounds.py", "(Commands):\n", re.sub(r"(?m)^(?=.)", "    ", command))

    imported = "from bot.rules.scenes.watch import BeginWatch, Watch\n"
    (tmp_path / "bot/rules/scenes/watch.py").write_text(kind, encoding="utf-8")
    add("bot/rules/scene_running/kinds.py", '"""\n\n', imported)
    add("bot/rules/scene_running/kinds.py", "    Task(),\n", "    Watch(),\n")
    add("cogs/scenes.py", '"""\n\n', imported)
    add("cogs/scenes.py", 'other scenes")\n', re.sub(r"(?m)^(?=.)", "    ", opening))

    played = subprocess.run(
        [sys.executable, "-X", "utf8", "-m", "bot", "play"],
        input=SCRIPT,
        cwd=tmp_path,
        capture_output=True,
        encoding="utf-8",
        check=True,
    ).stdout
    assert "vs Parry 4" in played
    assert "+2 Opportunist" in played
    assert "Distracted ends for Ana" in played
    assert "Orc: Frostbite, −2 to attacks" in played
    assert "It costs 3 Power Points" in played
    assert "Night Watch: won" in played
