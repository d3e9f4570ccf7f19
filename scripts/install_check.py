"""Install from a wheel and from a git URL, away from the checkout, and play and draw with each.

    python -m scripts.install_check 3.11 3.13

It needs uv. The git URL is this repository's, so it installs what is committed.
"""

import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

ROOT = Path(__file__).parents[1]
FIGHT = ROOT / "tests" / "transcripts" / "first_fight.txt"
ON_A_MAP = '/fight start\n/fight add "Bandit (starter)"\n/map new\n/map show'
DRAW_EMOJI = "from bot.render.pictures.emoji import PICTURES; print(len(dict(PICTURES)))"
UV = shutil.which("uv") or ROOT / ".uv" / "bin" / "uv"


def run(*command: object, folder: Path) -> str:
    return subprocess.check_output(list(map(str, command)), cwd=folder, encoding="utf-8")


def check(python: str, source: str, folder: Path) -> None:
    home = Path(tempfile.mkdtemp(dir=folder))
    run(UV, "venv", "--quiet", "--python", python, home, folder=folder)
    run(UV, "pip", "install", "--quiet", "--python", home, source, folder=folder)
    wilddie = home / ("Scripts" if os.name == "nt" else "bin") / "wilddie"

    fought = run(wilddie, "play", FIGHT, folder=folder).splitlines()
    lines = FIGHT.read_text(encoding="utf-8").splitlines()
    expected = [line[3:] for line in lines if line.startswith("#> ")]
    if missing := [line for line in expected if line not in fought]:
        sys.exit(f"Python {python}, from {source}: the fight lacks “{missing[0]}”")
    run(wilddie, "odds", "s8", folder=folder)

    # A map's picture needs the font, and a starter needs the built-in packs.
    script, picture = home / "map.txt", home / "map.webp"
    script.write_text(f"{ON_A_MAP}\n.save {picture}", encoding="utf-8")
    printed = run(wilddie, "play", script, folder=folder)
    if "Refused" in printed or "no sheet matched" in printed or not picture.exists():
        sys.exit(f"Python {python}, from {source}: no starter on a map\n{printed}")
    emoji = int(run(wilddie.with_name("python"), "-c", DRAW_EMOJI, folder=folder))
    print(f"Python {python}, from {source}: {len(expected)} lines, a map and {emoji} emoji")


def main(pythons: list[str]) -> None:
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        run(UV, "build", "--quiet", "--wheel", "--out-dir", folder, ROOT, folder=folder)
        (wheel,) = folder.glob("*.whl")
        for python in pythons:
            for source in (str(wheel), f"git+{ROOT.as_uri()}"):
                check(python, source, folder)


if __name__ == "__main__":
    main(sys.argv[1:] or [sys.executable])
