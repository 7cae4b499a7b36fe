"""The third stored database and backup: remembered groups, taken seats, tallies and undo.

They were made by driving release 1.1.0, and are never regenerated. third.json holds the cookies of
the browsers that made them, and what that release showed to each.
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

pytestmark = pytest.mark.slow
STORED = Path(__file__).parent.parent / "stored"
RELEASED = json.loads((STORED / "third.json").read_text())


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


@pytest.fixture
def browsers(settings, monkeypatch):
    """Each as it was left, and before its cookies have expired."""
    settings.SECRET_KEY = RELEASED["secret_key"]
    monkeypatch.setattr(signing, "time", SimpleNamespace(time=lambda: RELEASED["made_at"]))
    clients = {name: Client() for name in RELEASED["cookies"]}
    for name, client in clients.items():
        client.cookies.load(RELEASED["cookies"][name])
    return clients


@pytest.fixture(params=["database", "backup"])
def restored(request, transactional_db, fresh, tmp_path):
    backup = STORED / "third.backup"
    if request.param == "database":
        fresh.data.mkdir()
        database = gzip.decompress((STORED / "third.sqlite3.gz").read_bytes())
        (fresh.data / "gamenight.sqlite3").write_bytes(database)
        backup = tmp_path / "upgraded.backup"
        fresh.run("migrate")
        fresh.run("backup", backup)
    run("restore", backup, "--yes")


def test_every_browser_sees_what_it_saw_and_plays_on(restored, browsers):
    for view in RELEASED["views"]:
        assert shown(browsers[view["browser"]].get(view["address"])) == view["shown"], view
    host, links = browsers["host"], RELEASED["links"]
    assert host.get(links["table"] + "history.csv").getvalue().decode() == RELEASED["spreadsheet"]

    pad = Phone(host, links["pad"])
    before = pad.totals
    assert pad.send(**RELEASED["tap"]).totals == before
    assert sum(pad.reload().enter(50).totals) == sum(before) + 50

    bidder = Phone(browsers["Ann"], links["bluffing"])
    revision = bidder.match.revision
    assert bidder.send(do="advised").match.revision == revision + 1

    night = Night.objects.get(title="Next Friday")
    assert post(host, night, "edit", action="undo").status_code == 302
    assert keys_of(night) == RELEASED["before_the_last_edit"]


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
