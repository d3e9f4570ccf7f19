import asyncio
import re
import sys

import pytest

PATIENCE = 60


@pytest.fixture
async def demo(tmp_path):
    """`wilddie demo` as a child process, and the address that it printed."""
    process = await asyncio.create_subprocess_exec(
        *(sys.executable, "-m", "bot", "demo"),
        cwd=tmp_path,
        stdout=asyncio.subprocess.PIPE,
        stderr=asyncio.subprocess.PIPE,
    )
    try:
        welcome = await asyncio.wait_for(process.stdout.readuntil(b"stops it.\n"), PATIENCE)
        yield process, re.search(r"http://\S+", welcome.decode())[0]
    finally:
        if process.returncode is None:
            process.kill()
        await process.wait()
