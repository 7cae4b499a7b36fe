"""Every later version must open the database and the backup in tests/stored/.

These files are never regenerated: they stand for what people already have. If a test here fails,
write a migration. They hold the same data: a night with a typed result and a played one, a score
pad, a half-played match, an owner's game, an edited shipped game and a house rule.
"""

import gzip
import re
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from tests.matches.phone import Buttons
from tests.pages import words_on

STORED = Path(__file__).parent.parent / "stored"
HOSTS, GUESTS = "/nights/XQCfceZRLF6xdt2nyLXGUg/", "/nights/6TS-cbFkPfnsWCS5Y_AyZA/"
PAD, FINISHED = "/matches/y4pwbVhj0VvS70YgdT1J5w/", "/matches/lFvYSupAqNZSPhSRZOxLQA/"
HALF_PLAYED = "/matches/DX4xqPS-vJtgjN2WfBCf8A/"
ON_POSTGRESQL = pytest.param(
    "backup on PostgreSQL", marks=[pytest.mark.ci_only, pytest.mark.postgres]
)
PAGES = {
    "/games/kettle-dice/": "Reach 40 first.",
    "/games/kettle-dice/play/": "Keep score",
    "/games/pig/": "The one that Gran always wins.",
    "/games/yacht/": "The youngest player goes first.",
    FINISHED: "Chloé wins.",
    GUESTS: "Kettle Dice: Chloé won.",
    **{HOSTS + page: "Friday at ours" for page in ("", "print/", "delete/")},
    **{HOSTS + page: "Chloé" for page in ("details/", "again/", "live/")},
}


@pytest.fixture(params=["database", "database of older rules", "backup", ON_POSTGRESQL])
def upgraded(request, fresh):
    if request.param.startswith("database"):
        fresh.data.mkdir()
        copy = fresh.data / "gamenight.sqlite3"
        copy.write_bytes(gzip.decompress((STORED / "first.sqlite3.gz").read_bytes()))
        if "older" in request.param:
            with closing(sqlite3.connect(copy)) as database, database:
                database.execute("UPDATE games_match SET rules_version = rules_version - 1")
    else:
        if "PostgreSQL" in request.param:
            fresh.settings["DATABASE_URL"] = request.getfixturevalue("postgres")
        assert "3 matches, 1 night" in fresh.run("restore", STORED / "first.backup")
    return fresh


def totals(page):
    return [int(total) for total in re.findall(r"data-total>(\d+)", page.text)]


def press(browser, address, wanted, **typed):
    buttons = Buttons(browser.visit(address).text).found
    action, fields = next(button[1:] for button in buttons if button[0] in wanted)
    form = {name: each[0] if isinstance(each, list) else each for name, each in fields.items()}
    assert browser.visit(action, form | typed).status == 302
    return browser.visit(address)


@pytest.mark.slow
def test_it_opens_prints_and_plays_on(upgraded):
    with upgraded.server() as server:
        browser = server.browser()
        for address, words in PAGES.items():
            page = browser.visit(address)
            assert (page.status, words in words_on(page)) == (200, True), address
        for address in (f"{HOSTS}pack.pdf", "/print.pdf?games=kettle-dice,pig,yacht"):
            assert browser.visit(address).text.startswith("%PDF")

        assert totals(press(browser, PAD, ["Add"], points=7)) == [12, 80, 7]
        press(browser, PAD, ["End with this result"])
        assert "Pig: Bo won." in words_on(browser.visit(GUESTS))

        assert totals(browser.visit(HALF_PLAYED)) == [81, 41]
        # On screen while its rules stand, and as a score pad once they have moved on.
        page = press(browser, HALF_PLAYED, ["Roll", "Play it for me", "End with this result"])
        assert 'data-revision="31"' in page.text
    assert "Traceback" not in server.log
