"""Nothing is replaced unasked, and a backup comes before every upgrade and restore."""

import gzip
import re
import resource
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest
from django.apps import apps
from django.core.management import CommandError
from django.db import connection, models

from games.management.backups.files import read_heading, read_rows
from games.models import Group
from tests.groups.host import remember
from tests.hosting.commands import run

STORED = Path(__file__).parent.parent / "stored"
for_real = pytest.mark.django_db(transaction=True)


@pytest.fixture
def backups(settings, tmp_path):
    settings.DATA_DIR = tmp_path
    return tmp_path / "backups"


@pytest.fixture
def outdated(fresh):
    fresh.data.mkdir()
    database = gzip.decompress((STORED / "third.sqlite3.gz").read_bytes())
    (fresh.data / "gamenight.sqlite3").write_bytes(database)
    return fresh


def saved_in(output):
    return Path(re.search(r"backed up to (.+)", output)[1])


@for_real
def test_a_restore_asks_before_it_replaces_a_group(client):
    remember(client)
    with pytest.raises(CommandError, match="would replace 1 remembered group with"):
        run("restore", STORED / "third.backup")


@for_real
def test_a_restore_asks_about_the_rows_of_a_model_that_it_has_never_heard_of():
    class Trophy(models.Model):  # noqa: DJ008
        class Meta:
            app_label = "games"

    try:
        with connection.schema_editor() as editor:
            editor.create_model(Trophy)
        Trophy.objects.create()
        with pytest.raises(CommandError, match="would replace 1 other record with"):
            run("restore", STORED / "third.backup")
    finally:
        with connection.schema_editor() as editor:
            editor.delete_model(Trophy)
        del apps.all_models["games"]["trophy"]
        apps.clear_cache()


@for_real
@pytest.mark.slow
def test_the_last_five_restores_can_each_be_taken_back(client, backups, tmp_path):
    empty = tmp_path / "empty.backup"
    run("backup", empty)
    saved = []
    for number in range(6):
        remember(client, title=f"Class {number}")
        saved.append(saved_in(run("restore", empty, "--yes")))
    assert sorted(backups.iterdir()) == saved[1:]

    remember(client)
    run("restore", saved[1], "--yes")  # the oldest, which that restore's own backup must spare
    assert Group.objects.get().title == "Class 1"


@pytest.mark.slow
@pytest.mark.parametrize("command", [["migrate"], ["plan", "--players=2", "--minutes=9", "--json"]])
def test_any_command_backs_up_before_it_upgrades_and_says_where(outdated, command):
    output, errors = outdated.start(*command).communicate()
    backup = saved_in(output if command == ["migrate"] else errors)
    heading = read_heading(backup)
    assert ("games", "0004_phones_and_tables") in heading.migrations
    assert not re.search(r"\d", heading.release)  # or release 1.1.0 would refuse it as newer
    assert "games.playgroup" in dict(read_rows(backup))
    assert "backed up" not in outdated.run(*command)


@pytest.mark.slow
def test_an_upgrade_that_keeps_failing_keeps_one_backup(outdated):
    with closing(sqlite3.connect(outdated.data / "gamenight.sqlite3")) as database:
        database.execute("ALTER TABLE games_night ADD used_at")
    attempts = [outdated.start("links").communicate()[1] for _ in range(2)]
    assert all("duplicate column" in attempt for attempt in attempts)
    assert list((outdated.data / "backups").iterdir()) == [saved_in(attempts[1])]


@pytest.mark.slow
@pytest.mark.parametrize("command", ["backup", "migrate"])
def test_a_backup_with_no_room_is_one_sentence_and_stops_an_upgrade(outdated, tmp_path, command):
    arguments = [tmp_path / "dice.backup"] if command == "backup" else ["--verbosity=0"]
    process = outdated.start(command, *arguments)
    resource.prlimit(process.pid, resource.RLIMIT_FSIZE, (33_000, 33_000))
    _, errors = process.communicate()
    assert (process.returncode, len(errors.splitlines())) == (1, 1), errors
    assert "Cannot write" in errors
    assert "[ ] 0005" in outdated.run("showmigrations", "games")
