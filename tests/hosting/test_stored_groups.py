"""The third and fourth stored databases and backups: groups, taken seats, tallies and undo.

They were made by driving releases 1.1.0 and 1.2.0, and are never regenerated. Each one's JSON holds
the cookies of the browsers that made it, and what its release showed to each.
"""

import gzip
import json
import sqlite3
from contextlib import closing
from pathlib import Path
from types import SimpleNamespace

import pytest
from django.core import signing
from django.test import Client
from lxml import html

from games.models import Night
from tests.hosting.commands import run
from tests.matches.phone import Phone
from tests.nights.host import keys_of, post
from tests.pages import words_on

pytestmark = pytest.mark.slow
STORED = Path(__file__).parent.parent / "stored"


def shown(response):
    """The facts on a page, by the marks that scripts rely on."""
    page = html.fromstring(response.text)

    def texts(path):
        return [" ".join(each.text_content().split()) for each in page.xpath(path)]

    ticked, typed = "//input[@name='person'][@checked]/..", "//textarea[@name='names']"
    names = list(filter(None, texts(f"{ticked} | {typed}")))
    facts = {
        "games": page.xpath("//@data-game"),
        "standings": texts("//table[contains(@class, 'standings')]/tbody/tr"),
        "totals": texts("//*[@data-total]"),
        "result": page.xpath("//@data-result"),
        "cups": page.xpath("//@data-cup"),
        "names": [" ".join(names)] if names else [],
    }
    return {name: found for name, found in facts.items() if found}


@pytest.fixture(params=["third", "fourth"])
def stem(request):
    return request.param


@pytest.fixture
def released(stem):
    return json.loads((STORED / f"{stem}.json").read_text())


@pytest.fixture
def browsers(released, settings, monkeypatch):
    """Each as it was left, and before its cookies have expired."""
    settings.SECRET_KEY = released["secret_key"]
    monkeypatch.setattr(signing, "time", SimpleNamespace(time=lambda: released["made_at"]))
    clients = {name: Client() for name in released["cookies"]}
    for name, client in clients.items():
        client.cookies.load(released["cookies"][name])
    return clients


@pytest.fixture(params=["database", "backup"])
def restored(request, transactional_db, fresh, tmp_path, stem):
    backup = STORED / f"{stem}.backup"
    if request.param == "database":
        fresh.data.mkdir()
        database = gzip.decompress((STORED / f"{stem}.sqlite3.gz").read_bytes())
        (fresh.data / "gamenight.sqlite3").write_bytes(database)
        backup = tmp_path / "upgraded.backup"
        fresh.run("migrate")
        fresh.run("backup", backup)
    run("restore", backup, "--yes")


def test_every_browser_sees_what_it_saw_and_plays_on(restored, browsers, released):
    for view in released["views"]:
        assert shown(browsers[view["browser"]].get(view["address"])) == view["shown"], view
    host, links = browsers["host"], released["links"]
    assert host.get(links["table"] + "history.csv").getvalue().decode() == released["spreadsheet"]

    pad = Phone(host, links["pad"])
    before = pad.totals
    assert pad.send(**released["tap"]).totals == before
    assert sum(pad.reload().enter(50).totals) == sum(before) + 50

    bidder = Phone(browsers["Ann"], links["bluffing"])
    revision = bidder.match.revision
    assert bidder.send(do="advised").match.revision == revision + 1

    night = Night.objects.get(title="Next Friday")
    assert post(host, night, "edit", action="undo").status_code == 302
    assert keys_of(night) == released["before_the_last_edit"]


@pytest.mark.parametrize("stem", ["fourth"])
def test_house_rules_print_choices_and_marks_are_kept(restored, browsers, released):
    host, links = browsers["host"], released["links"]
    rules = words_on(host.get(links["pad"]))
    assert "Target: 3,000" in rules
    assert "The loser washes up." in rules
    assert "large print" in words_on(host.get("/games/pig/"))
    assert Phone(host, links["rematch"]).match.marks == [1, 2, 0]


def test_an_offset_becomes_a_time_zone_and_an_open_question_leaves_two_people(fresh):
    fresh.data.mkdir()
    file = fresh.data / "gamenight.sqlite3"
    file.write_bytes(gzip.decompress((STORED / "third.sqlite3.gz").read_bytes()))
    guests = "SELECT night_id, number, name, person_id FROM games_guest ORDER BY id"
    with closing(sqlite3.connect(file)) as database, database:
        database.execute("UPDATE games_playgroup SET utc_offset = 600 WHERE title = 'Home'")
        database.execute("UPDATE games_guest SET might_be = 1 WHERE number = 2")
        before = database.execute(guests).fetchall()
    fresh.run("migrate")
    with closing(sqlite3.connect(file)) as database:
        zones = dict(database.execute("SELECT title, time_zone FROM games_group"))
        assert zones == {"Home": "Etc/GMT-10", "": ""}
        assert database.execute(guests).fetchall() == before
