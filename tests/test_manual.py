"""Every link in the manual leads somewhere, and every page can be reached."""

import re
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/**/*.md"))]


def prose(page):
    return re.sub(r"(?s)```.*?```", "", page.read_text(encoding="utf-8"))


def links(page):
    """The file and the anchor of each link or picture that stays in the repository."""
    text = re.sub(r"`[^`\n]*`", "", prose(page))
    for target in re.findall(r'(?:\]\(|src=")([^)"]+)', text):
        if "://" not in target:
            file, _, anchor = target.partition("#")
            yield (page.parent / file).resolve() if file else page, anchor


def anchors(page):
    """As GitHub makes them from headings."""
    headings = re.findall(r"(?m)^#+ (.*)", prose(page))
    return {re.sub(r"[^\w -]", "", each.lower()).replace(" ", "-") for each in headings}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_its_links_lead_to_a_file_and_a_heading(page):
    for file, anchor in links(page):
        assert file.exists(), file
        assert not anchor or anchor in anchors(file), f"{file}#{anchor}"


def test_every_page_and_picture_is_linked_from_another():
    linked = {file for page in PAGES for file, _ in links(page) if file != page}
    assert {file for file in ROOT.glob("docs/**/*") if file.is_file()} <= linked


def test_every_page_that_the_code_names_exists():
    folders = ("bot", "cogs", "grammar", "scripts", "benchmarks", "tests")
    files = [ROOT / ".env.example", *(file for f in folders for file in ROOT.glob(f"{f}/**/*.py"))]
    text = "\n".join(file.read_text(encoding="utf-8") for file in files)
    named = set(re.findall(r"docs/[\w/-]+\.md", text))
    assert named
    assert [page for page in named if not (ROOT / page).exists()] == []
