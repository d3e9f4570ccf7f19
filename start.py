"""Run Wild Die from a checkout, with nothing installed but Python 3.11 or later.

    python3 start.py play      the bot's commands at this terminal
    python3 start.py test      the tests; further arguments go to pytest
    python3 start.py ...       anything else goes to `wilddie`

Packages go in .venv, and uv, if the machine has none, in .uv. The system's Python is left alone.
"""

import hashlib
import html
import os
import re
import shutil
import subprocess
import sys
import urllib.parse
import urllib.request
from pathlib import Path

ROOT = Path(__file__).resolve().parent
PACKAGES = ROOT / ".venv"
TOOLS = ROOT / ".uv"
UV = "uv>=0.8"


def main(arguments: "list[str]") -> None:
    if sys.version_info < (3, 11):  # noqa: UP036
        sys.exit(f"Wild Die needs Python 3.11 or later, and this is {sys.version.split()[0]}.")
    command = arguments[0] if arguments else ""
    try:
        install({"test": [], "demo": ["--no-dev", "--extra", "demo"]}.get(command, ["--no-dev"]))
    except (OSError, subprocess.CalledProcessError) as error:
        sys.exit(f"Could not install Wild Die's packages. Is the network up? {error}")

    if command == "test":
        os.chdir(ROOT)
        become("pytest", arguments[1:] or ["-q", "-n", "auto", "--maxprocesses", "4"])
    else:
        become("wilddie", arguments or ["--help"])


def install(selection: "list[str]") -> None:
    sync = ["sync", "--frozen", "--inexact", "--quiet", "--project", str(ROOT), *selection]
    if not program(PACKAGES, "python").exists():
        print("Installing Wild Die's packages, for this first run only...", file=sys.stderr)
        sync += ["--python", sys.executable]
    environment = {**os.environ, "UV_PROJECT_ENVIRONMENT": str(PACKAGES)}
    environment.pop("VIRTUAL_ENV", None)
    subprocess.run([find_uv(), *sync], env=environment, stdin=subprocess.DEVNULL, check=True)


def find_uv() -> str:
    own = program(TOOLS, "uv")
    if own.exists():
        return str(own)
    if found := shutil.which("uv"):
        return found

    make = [sys.executable, "-m", "venv", "--clear", str(TOOLS)]
    pip = ["-m", "pip"]
    if subprocess.run(make, capture_output=True).returncode:
        # Debian and Ubuntu ship Python without the part that puts pip in a new environment.
        subprocess.run([*make, "--without-pip"], check=True)
        pip = [str(download_pip() / "pip")]
    subprocess.run(
        [str(program(TOOLS, "python")), *pip, "install", "--quiet", UV],
        env={**os.environ, "PIP_USER": "0", "PIP_DISABLE_PIP_VERSION_CHECK": "1"},
        stdin=subprocess.DEVNULL,
        check=True,
    )
    return str(own)


def download_pip() -> Path:
    """pip's newest wheel, which runs as it is, from the index that the lock file names."""
    locked = re.findall(r'registry = "(.+?)"', (ROOT / "uv.lock").read_text(encoding="utf-8"))
    page = os.environ.get("PIP_INDEX_URL", locked[0]).rstrip("/") + "/pip/"
    wheels = r'href="([^"]*pip-([\d.]+)-py3-none-any\.whl)#sha256=(\w+)"'
    listed = re.findall(wheels, fetch(page).decode())
    if not listed:
        raise OSError("The package index lists no pip.")
    link, _, digest = max(listed, key=lambda wheel: [int(part) for part in wheel[1].split(".")])

    data = fetch(urllib.parse.urljoin(page, html.unescape(link)))
    if hashlib.sha256(data).hexdigest() != digest:
        raise OSError("pip arrived damaged.")
    wheel = TOOLS / "pip.whl"
    wheel.write_bytes(data)
    return wheel


def fetch(address: str) -> bytes:
    request = urllib.request.Request(address, headers={"Accept": "text/html, */*;q=0.1"})
    with urllib.request.urlopen(request, timeout=60) as response:
        return bytes(response.read())


def program(environment: Path, name: str) -> Path:
    return environment / (f"Scripts/{name}.exe" if os.name == "nt" else f"bin/{name}")


def become(name: str, arguments: "list[str]") -> None:
    """Hand over this process, so that signals reach the program itself."""
    command = [str(program(PACKAGES, name)), *arguments]
    if os.name == "nt":
        sys.exit(subprocess.call(command))
    os.execv(command[0], command)


if __name__ == "__main__":
    main(sys.argv[1:])
