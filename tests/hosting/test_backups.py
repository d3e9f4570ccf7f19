"""Backups through a pipe, which is how they leave a container's volume and come back."""

import subprocess

from tests.loopback.process import FROM_CHECKOUT
from tests.loopback.saved import Saved
from tests.loopback.scenes import duel


def wilddie(*arguments, fed=b""):
    return subprocess.run([*FROM_CHECKOUT[:2], *arguments], input=fed, capture_output=True)


async def test_a_piped_backup_of_a_running_bot_restores_elsewhere(discord, bot, tmp_path):
    await duel(discord)
    copy = wilddie("backup", "-", "--db", bot.database).stdout
    (tmp_path / "new").mkdir()
    new = tmp_path / "new" / "game.db"
    assert wilddie("restore", "-", "--db", new, fed=copy).returncode == 0

    for broken in (b"", b"not a database" * 100, copy[: len(copy) // 2]):
        refused = wilddie("restore", "-", "--db", new, fed=broken)
        assert (refused.returncode, len(refused.stderr.splitlines())) == (2, 1)
    assert list(new.parent.iterdir()) == [new]
    assert Saved(new).table() == bot.saved.table()
