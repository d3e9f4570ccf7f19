"""Every slash command that a release offered can still be typed as it was."""

import json
from pathlib import Path

import pytest

from tests.stored.offered import offered

RELEASES = sorted(Path(__file__).parent.glob("commands-*.json"))


def losses(then, now):
    for command, options in then.items():
        if command not in now:
            yield f"/{command} is gone"
            continue
        current = {option["name"]: option for option in now[command]}
        for old in options:
            if fault := _narrowed(old, current.get(old["name"])):
                yield f"/{command} {old['name']} {fault}"
        needed = {option["name"] for option in options if option["required"]}
        for name, option in current.items():
            if option["required"] and name not in needed:
                yield f"/{command} {name} is now required"
        # At the terminal, required options may go unnamed, or else the first if it is text.
        unnamed = len(needed) or sum(map(_is_text, options[:1]))
        if list(current)[:unnamed] != [each["name"] for each in options[:unnamed]]:
            yield f"/{command} has its first options in another order"


def _is_text(option):
    return option["type"] in ("string", "user")


def _narrowed(old, new):
    if new is None:
        return "is gone"
    if old["type"] != new["type"] and (old["type"], new["type"]) != ("integer", "number"):
        return "has another type"
    if new["choices"] and not (old["choices"] and set(old["choices"]) <= set(new["choices"])):
        return "has fewer choices"
    for bound, sign in (("least", -1), ("most", 1)):
        if new[bound] is not None and (old[bound] is None or sign * new[bound] < sign * old[bound]):
            return f"has a narrower {bound}"
    return None


@pytest.mark.parametrize("release", RELEASES, ids=lambda path: path.name)
def test_nothing_that_was_offered_is_lost(release):
    assert list(losses(json.loads(release.read_text(encoding="utf-8")), offered())) == []


def test_a_loss_is_noticed():
    now = offered()
    del now["next"]
    now["roll"][0]["most"] = 5
    assert list(losses(offered(), now)) == ["/next is gone", "/roll dice has a narrower most"]
