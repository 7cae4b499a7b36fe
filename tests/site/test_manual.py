"""The parts of the manual that can be checked against the code."""

import re
from pathlib import Path

import pytest

from games.catalogue.filters import FILTERS
from games.nights.forms.edits.base import ACTIONS
from games.planning.standings import POINTS

ROOT = Path(__file__).parents[2]
PAGES = [ROOT / "README.md", ROOT / "CHANGELOG.md", *sorted((ROOT / "docs").glob("*.md"))]


def column(page, heading, place=0):
    """One column of the table whose first heading is this."""
    table = (ROOT / "docs" / page).read_text().split(f"\n| {heading} |")[1].split("\n\n")[0]
    return " ".join(row.split("|")[place + 1] for row in table.splitlines()[2:])


@pytest.mark.parametrize(("heading", "known"), [("`action`", ACTIONS), ("Filter", FILTERS)])
def test_the_reference_lists_them_all(heading, known):
    assert set(re.findall(r"`([\w-]+)`", column("reference.md", heading))) == set(known)


def test_the_points_are_those_that_are_given():
    assert re.findall(r"\d+", column("nights.md", "Result", 1)) == list(map(str, POINTS.values()))


def test_every_file_that_is_named_exists():
    text = " ".join(page.read_text() for page in PAGES)
    named = re.findall(r"`((?:games|gamenight|templates|static|tests|docs)/[\w./-]*)`", text)
    assert len(named) > 30
    assert [path for path in named if not (ROOT / path).exists()] == []


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_link_leads_somewhere(page):
    for path, anchor in re.findall(r"\]\(([\w./-]*)#?([\w-]*)\)", page.read_text()):
        target = page.parent / path if path else page
        assert target.exists()
        if anchor:
            headings = re.findall(r"^#+ (.+)", target.read_text(), re.MULTILINE)
            assert anchor in [re.sub(r"\W+", "-", heading.lower()) for heading in headings]
