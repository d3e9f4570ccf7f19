import pytest

from tests.transcript import replayed, transcripts


@pytest.mark.parametrize("path", transcripts(), ids=lambda path: path.name)
async def test_a_script_prints_what_it_says_it_does(path):
    assert await replayed(path) == path.read_text(encoding="utf-8")
