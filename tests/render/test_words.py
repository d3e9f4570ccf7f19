"""Every event and every fact has words, which ask for nothing that the rule does not give."""

import ast
import importlib
import pkgutil
from collections import defaultdict
from enum import Enum
from pathlib import Path
from string import Formatter

import pytest

import bot
from bot.render import events, grouping, passages
from bot.render.story import WORDS
from bot.render.views.guide import TOUR
from bot.render.words import Words
from bot.rules.attack.events import Compared, Swung
from bot.rules.attack.heading import Attacked
from bot.rules.damage.resolve import Damaged, Struck
from bot.rules.engine.events import Checked, Contested, Event, Summary
from bot.rules.powers.casting import Cast
from bot.rules.showdown.report import Report

ROOT = Path(bot.__file__).parent
SOURCES = [
    path for folder in ("rules", "service") for path in sorted((ROOT / folder).rglob("*.py"))
]
MODULES = [
    importlib.import_module(".".join(path.relative_to(ROOT.parent).with_suffix("").parts))
    for path in SOURCES
    if path.stem != "__init__"
]
FACTS = {
    f"{name}.{fact.name}": fact
    for module in MODULES
    for name, kind in vars(module).items()
    if name.endswith("Fact") and issubclass(kind, Enum)
    for fact in kind
}
TOLD_WITHIN_OTHERS = {Report, Attacked, Swung, Compared, Damaged, Struck, Checked, Contested, Cast}
NUMBER = {"n", "signed", "wounds", "bennies", "rounds", "hours", "gallons"}
POSITIONS = {
    "note": ("fact", "who", "other"),
    "throw": ("fact", "who"),
    "tell": ("play", "fact", "who"),
    "tell_of": ("play", "fact", "who", "other"),
    "Noted": ("fact", "who", "other", "number", "group"),
}
"""The calls that report a fact, and what they take by position."""


def kinds_of(event):
    return {kind for each in event.__subclasses__() for kind in (each, *kinds_of(each))}


def facts_in(node):
    names = (ast.unparse(each) for each in ast.walk(node) if isinstance(each, ast.Attribute))
    return {FACTS[name] for name in names if name in FACTS}


def reports_in(node):
    """Each report of a fact: the facts written in the call, and the placeholders that it fills."""
    for call in (each for each in ast.walk(node) if isinstance(each, ast.Call)):
        called, *args = (
            call.args if ast.unparse(call.func) == "partial" else (call.func, *call.args)
        )
        name = ast.unparse(called).removeprefix("self._").removeprefix("play.")
        given = dict(zip(POSITIONS.get(name, ()), args, strict=False))
        given |= {keyword.arg: keyword.value for keyword in call.keywords}
        if "fact" in given:
            numbered = "number" in given or name == "throw"
            values = getattr(given.get("values"), "keys", ())
            given |= {key.value: key for key in values if isinstance(key, ast.Constant)}
            yield facts_in(given["fact"]), {*given, *(NUMBER if numbered else ())}


def given_with_each_fact():
    """What each call that may report a fact gives it.

    A fact that reaches its call through a variable is matched with such calls in its own function.
    Failing that it has what any such call gives, in a file that defines or names one of its kind.
    """
    given, nearby = defaultdict(list), defaultdict(set)
    for module in (*MODULES, grouping):
        tree = ast.parse(Path(module.__file__).read_text(encoding="utf-8"))
        for function in (each for each in ast.walk(tree) if isinstance(each, ast.FunctionDef)):
            for fact in facts_in(function):
                reports = list(reports_in(function))
                direct = [filled for named, filled in reports if fact in named]
                given[fact] += direct or [filled for named, filled in reports if not named]
        defined = {fact for fact in FACTS.values() if type(fact).__module__ == module.__name__}
        loose = {name for named, filled in reports_in(tree) if not named for name in filled}
        for fact in {each for named in facts_in(tree) for each in type(named)} | defined:
            nearby[fact] |= loose
    # A verdict is reported with its roll, which gives it only the figure.
    return {fact: given[fact] or [nearby[fact] | {"who"}] for fact in FACTS.values()}


def placeholders(phrase):
    return {name for _, name, _, _ in Formatter().parse(phrase) if name}


def test_every_file_of_words_is_in_the_list():
    for found in pkgutil.iter_modules(events.__path__):
        words = importlib.import_module(f"{events.__name__}.{found.name}").WORDS
        assert words.phrases.items() <= WORDS.phrases.items(), found.name
        assert words.tellers.items() <= WORDS.tellers.items(), found.name


def test_every_event_has_words():
    kinds = {kind for kind in kinds_of(Event) if kind.__module__.startswith("bot.")}
    assert kinds - {Summary, passages.Passage} - TOLD_WITHIN_OTHERS == set(WORDS.tellers)


def test_every_fact_has_words():
    assert set(FACTS.values()) - set(passages.DODGES) == set(WORDS.phrases)


def test_a_phrase_uses_only_what_its_rule_gives():
    given = given_with_each_fact()
    lacking = {
        fact: missing
        for fact, phrase in WORDS.phrases.items()
        for filled in given[fact]
        if (missing := placeholders(phrase) - filled)
    }
    assert lacking == {}


def test_two_files_cannot_both_have_words_for_one_fact():
    with pytest.raises(ValueError, match="two sets of words"):
        Words.joined(WORDS, events.damage.WORDS)


def test_the_gms_page_of_help_names_packs():
    assert "`/pack import`" in TOUR["GM"]
