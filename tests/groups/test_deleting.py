"""Deleted means deleted."""

import csv
from datetime import timedelta

import pytest
from django.apps import apps
from django.conf import settings
from django.db import connection
from django.test import Client
from django.utils import timezone

from benchmarks.groups import repeat_night
from games.models import Edit, Group, Match, Night, Result
from tests.evening import NAMES, Evening, read
from tests.groups.host import change, hosts, plan_only
from tests.hosting.commands import run
from tests.hosting.installation import Installation
from tests.matches.tables import sit
from tests.nights.host import guests, post
from tests.pages import words_on
from tests.pdfs import text_of

pytestmark = pytest.mark.django_db


@pytest.fixture
def fresh(tmp_path):
    return Installation(tmp_path / "data")


def rows_naming(name):
    models = apps.get_models()
    return [row for model in models for row in model._base_manager.values() if name in str(row)]


def cached_words():
    """The text of every part in the print cache on disk."""
    files = [path.read_bytes() for path in (settings.DATA_DIR / "print-cache").glob("*")]
    return " ".join(text_of(data[data.index(b"%PDF") :]) for data in files if b"%PDF" in data)


def long_ago():
    then = timezone.now() - timedelta(days=400)
    for model, field in [(Group, "used_at"), (Night, "created"), (Match, "played_at")]:
        model.objects.update(**{field: then})
    Edit.objects.update(made=then)
    Result.objects.update(recorded=then)


def test_a_deleted_night_leaves_no_name_in_any_match(client):
    night = plan_only(client, "pig", names=", ".join(NAMES))
    phones = [sit(client, night).enter(5), sit(Client(), night, link=guests)]
    assert "Backups of this site" in words_on(client.get(f"/nights/{night.host_key}/delete/"))
    post(client, night, "delete")
    assert [phone.reload().status for phone in phones] == [404, 404]
    assert rows_naming(NAMES[0]) == []


@pytest.mark.parametrize("how", ["forget", "clear"])
def test_a_group_goes_with_the_games_that_were_taken_out_of_its_history(
    client, already_migrated, how
):
    evening = Evening.played_by(client)
    for key in (evening.night.host_key, evening.finished.key):
        change(client, evening.group, "take-out", occasion=key)
    assert client.post(evening.finished.get_absolute_url() + "rematch/").status_code == 302
    warning = words_on(client.get(hosts(evening.group, "forget/")))
    if how == "forget":
        client.post(hosts(evening.group, "forget/"))
    else:
        long_ago()
        run("clear", "--yes")
    assert rows_naming(NAMES[0]) == []
    assert [page for page in evening.pages if NAMES[0] in read(client, page)[1]] == []
    assert "That includes 2 that you took out of the history. Backups of this site" in warning


def test_a_night_that_has_gone_on_to_another_group_outlasts_the_first(client):
    evening, other = Evening.played_by(client), Client()
    change(client, evening.group, "take-out", occasion=evening.night.host_key)
    other.post(f"/nights/{evening.night.host_key}/remember/")
    client.post(hosts(evening.group, "forget/"))
    assert Night.objects.get().matches.count() == 2


@pytest.mark.slow
def test_no_name_or_title_reaches_the_print_cache_on_disk(client):
    night = plan_only(client, "pig", names=", ".join(NAMES), title="Zebedee's do")
    night.record_result(night.plan.slots[0].number, 1, [1])
    for address in (
        *(
            guests(night, page)
            for page in ("pack.pdf", "pack.pdf?layout=compact", "certificate.pdf")
        ),
        f"/print.pdf?games=pig&scores=1&names={NAMES[0]}",
    ):
        assert NAMES[0] in text_of(client.get(address).content)
    cached = cached_words()
    assert "Pig" in cached
    assert [word for word in [*NAMES, "Zebedee"] if word in cached] == []


def test_an_upgrade_drops_the_pages_that_an_earlier_release_cached(fresh):
    cached = fresh.data / "print-cache" / ("0" * 64)
    cached.parent.mkdir(parents=True)
    cached.write_text(NAMES[0])
    fresh.run("migrate")
    assert not cached.exists()


@pytest.mark.slow
def test_a_deleted_name_is_in_no_file_of_a_running_server(fresh):
    with fresh.server() as server:
        browser = server.browser()
        browser.visit("/nights/new/")
        made = browser.visit("/nights/new/", {"names": ", ".join(NAMES), "minutes": 30})
        browser.visit(f"{made.headers['Location']}delete/", {})
        files = [path for path in fresh.data.rglob("*") if path.is_file()]
        assert [path.name for path in files if NAMES[0].encode() in path.read_bytes()] == []


@pytest.mark.parametrize("form", [{}, {"keep_games": 1}])
def test_a_long_history_is_exported_and_forgotten_a_batch_at_a_time(client, form):
    evening = Evening.played_by(client)
    Match.objects.update(rematch=None, code=None)  # which no two copies could share
    repeat_night(evening.night, 599)
    sizes = []

    def measure(execute, sql, values, *details):
        sizes.append(len(values or ()))
        return execute(sql, values, *details)

    with connection.execute_wrapper(measure):
        spreadsheet = client.get(hosts(evening.group, "history.csv"))
        _, *rows = csv.reader(spreadsheet.getvalue().decode().splitlines())
        client.post(hosts(evening.group, "forget/"), form)

    assert max(sizes) <= 500
    assert spreadsheet.streaming
    assert (len(rows), rows) == (2 * 601, sorted(rows, key=lambda row: row[:2]))
    assert (Group.objects.count(), Night.objects.count()) == (0, 600 if form else 0)
