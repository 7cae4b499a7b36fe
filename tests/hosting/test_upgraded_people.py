"""The second stored database and backup, whose people were still JSON, after an upgrade.

They were made by driving release 1.0.0, and are never regenerated. second.json is what that release
showed for each night and match, and the totals that it gave after one more tap on each open pad.
"""

import gzip
import json
import re
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import pytest
from lxml import html

from gamenight.folders import SHIPPED
from games.engine.pad import KINDS
from games.engine.rulebook import rules_for
from games.models import Match, Night, Result
from games.planning.stored import StoredPlan
from tests.hosting.commands import run
from tests.matches.phone import Phone
from tests.nights.host import guests, post

STORED = Path(__file__).parent.parent / "stored"
RELEASED = json.loads((STORED / "second.json").read_text())
ON_POSTGRESQL = pytest.param("PostgreSQL", marks=[pytest.mark.ci_only, pytest.mark.postgres])
# Run in place of manage.py. It dies, as in a power cut, just before the named SQL is sent.
DYING = """
import os, sys, django
from django.core.management import call_command
from django.db import connection

def die(execute, sql, params, many, context):
    if sys.argv[1] in str(sql):
        os._exit(9)
    return execute(sql, params, many, context)

os.environ["DJANGO_SETTINGS_MODULE"] = "gamenight.settings"
django.setup()
with connection.execute_wrapper(die):
    call_command("migrate")
"""


def unpack_database(installation):
    installation.data.mkdir()
    copy = installation.data / "gamenight.sqlite3"
    copy.write_bytes(gzip.decompress((STORED / "second.sqlite3.gz").read_bytes()))
    return copy


def text(element):
    return " ".join(element.text_content().split())


def totals(page):
    found = re.findall(r"data-total>([^<]+)", page.text)
    return [int(total.replace(",", "").replace("−", "-")) for total in found]


def assert_shows_what_the_release_did(browser):
    for night in RELEASED["nights"]:
        page = html.fromstring(browser.visit(f"/nights/{night['guest_key']}/").text)
        rows = page.xpath("//table[@class='standings']/tbody/tr")
        assert [[text(cell) for cell in row] for row in rows] == night["standings"]
        assert [text(line) for line in page.xpath("//ul[@class='told']/li")] == night["told"]
    for match in RELEASED["matches"]:
        page = browser.visit(f"/matches/{match['key']}/")
        results = html.fromstring(page.text).xpath("//*[@data-result]")
        assert (page.status, totals(page)) == (200, match["totals"]), match["game"]
        assert (text(results[0]) if results else None) == match["result"]


def test_the_stored_data_has_every_kind_of_pad_and_matches_left_on_screen():
    pads = {match["sheet"] for match in RELEASED["matches"] if match["mode"] == "pad"}
    assert len(pads & set(KINDS)) == 11
    assert any(match["mode"] == "screen" and not match["result"] for match in RELEASED["matches"])


@pytest.mark.parametrize(
    "source", ["database", pytest.param("backup", marks=pytest.mark.slow), ON_POSTGRESQL]
)
@pytest.mark.slow
def test_it_shows_the_same_standings_and_totals_and_every_pad_adds_up_as_before(
    request, fresh, source
):
    if source == "database":
        unpack_database(fresh)
    else:
        if source == "PostgreSQL":
            fresh.settings["DATABASE_URL"] = request.getfixturevalue("postgres")
        assert "7 nights" in fresh.run("restore", STORED / "second.backup")
    with fresh.server() as server:
        browser = server.browser()
        assert_shows_what_the_release_did(browser)
        for match in RELEASED["matches"]:
            if "next" in match:
                address = f"/matches/{match['key']}/"
                revision = re.search(r'data-revision="(\d+)"', browser.visit(address).text)[1]
                assert browser.visit(address, match["next"] | {"revision": revision}).status == 302
                assert totals(browser.visit(address)) == match["then"], match["game"]
    assert "Traceback" not in server.log


@pytest.mark.slow
@pytest.mark.parametrize(
    "moment",
    ['INSERT INTO "games_seat"', 'DROP COLUMN "winners"', 'INSERT INTO "django_migrations"'],
)
def test_an_interrupted_upgrade_changes_nothing_and_is_simply_done_again(fresh, moment):
    def contents():
        with closing(sqlite3.connect(copy)) as database:
            return list(database.iterdump())

    copy = unpack_database(fresh)
    before = contents()
    command, folder = [sys.executable, "-c", DYING, moment], {"GAMENIGHT_DATA_DIR": str(fresh.data)}
    assert subprocess.run(command, cwd=SHIPPED, env=folder, capture_output=True).returncode == 9
    assert contents() == before
    with fresh.server() as server:
        assert_shows_what_the_release_did(server.browser())


@pytest.fixture
def restored(transactional_db):
    run("restore", STORED / "second.backup", "--yes")


def test_every_guest_seat_and_result_is_carried_over(restored):
    for released in RELEASED["nights"]:
        night = Night.objects.get(host_key=released["host_key"])
        assert night.stored_plan.keys() == StoredPlan.__required_keys__
        rows = night.guests.values_list("number", "name", "away")
        assert list(map(list, rows)) == released["guests"]
        assert [
            [slot.game.key, slot.plays, slot.minutes, list(map(list, slot.seats))]
            for slot in night.plan.slots
        ] == released["games"]
        assert [
            [result.title, result.table, result.players, result.winners, result.plays]
            for result in night.results.all()
        ] == released["results"]
    for released in RELEASED["matches"]:
        match = Match.objects.get(key=released["key"])
        assert (match.names, match.computers) == (released["names"], released["computers"])
        if match.night and match.night.title != "A number used twice":
            assert match.guests == released["guests"]

    # Cy left, and Xavier was given Cy's number.
    cys = Match.objects.filter(night__title="A number used twice")
    assert [(match.names[2], match.guests) for match in cys] == [("Cy", [1, 2, None])] * 2

    games = dict(Result.objects.values_list("title", "game__slug"))
    assert [title for title, slug in games.items() if not slug] == ["Teapot Dice"]  # deleted
    assert (games["Fifty"], games["Knock Out: Ten rounds"]) == ("fifty", "knock-out")  # removed
    assert (games["Buck Dice"], games["Kettle Dice"]) == ("buck-dice", "kettle-dice")


@pytest.mark.slow
def test_nights_and_matches_on_screen_play_on(restored, client):
    for match in Match.objects.filter(mode="screen", finished_at=None):
        phone = Phone(client, match.get_absolute_url())
        if match.rules_version == rules_for(match.game.slug).version:
            [move] = {"Skip", "Roll", "Shake", "Play it for me"} & set(phone.buttons)
            phone.press(move)
        else:  # its rules have moved on since, so it goes on as a pad
            phone.press("End with this result")
        assert (phone.status, phone.match.revision) == (200, match.revision + 1)

    night = Night.objects.get(title="Family Friday")
    post(client, night, "edit", action="rename", guest=1, name="Alice")
    hog = Phone(client, night.matches.get(game__slug="hog").get_absolute_url())
    assert hog.press("End with this result", winner=0).result == "Alice wins."
    leader = html.fromstring(client.get(guests(night)).text).xpath("//tr[@class='leader']")[0]
    assert [text(cell) for cell in leader] == ["1", "Alice 2 wins alone", "9"]
