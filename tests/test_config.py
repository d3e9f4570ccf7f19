from pathlib import Path

import pytest

from bot.config import Config, ConfigError, load_config

EXAMPLE = Path(__file__).parents[1] / ".env.example"


def test_the_environment_overrides_the_file_unless_it_is_empty(tmp_path):
    file = tmp_path / ".env"
    file.write_text("\ufeffDISCORD_TOKEN=Bot abc.def\nWILDDIE_SHARDS=2\nWILDDIE_DB=a.db", "utf-8")
    config = load_config(file, {"WILDDIE_DB": "b.db", "DISCORD_TOKEN": ""})
    assert (config.token, config.shards, config.database) == ("abc.def", 2, Path("b.db"))
    assert "abc.def" not in repr(config)


def test_the_example_shows_the_defaults(tmp_path):
    file = tmp_path / ".env"
    file.write_text(EXAMPLE.read_text().replace("# WILDDIE_", "WILDDIE_"))
    assert load_config(file, {}) == load_config(tmp_path / "none", {})


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("WILDDIE_TRACKER_DELAY", "soon"),
        ("WILDDIE_TRACKER_DELAY", "-1"),
        ("WILDDIE_DEFER_AFTER", "3"),
        ("WILDDIE_DEFER_AFTER", "nan"),
        ("WILDDIE_SHARDS", "0"),
        ("WILDDIE_LOG_LEVEL", "loud"),
    ],
)
def test_a_bad_setting_is_named(tmp_path, name, value):
    with pytest.raises(ConfigError, match=f"{name} .*{value}"):
        load_config(tmp_path / "none", {name: value})


@pytest.mark.parametrize("token", ["", "secret token", "secret…"])
def test_an_impossible_token_is_refused_without_being_repeated(token):
    with pytest.raises(ConfigError, match="DISCORD_TOKEN") as raised:
        Config(token=token).require_token()
    assert "secret" not in str(raised.value)
