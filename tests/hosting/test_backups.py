import gzip
import stat
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import pytest
from django.apps import apps
from django.contrib.auth.models import User
from django.core.management import CommandError
from django.db import connection

from games.management.backups import files, saving
from games.management.backups.rows import FLEETING, every_row, latest_migrations, snapshot
from games.models import Game, Group, Match, Night
from games.nights.bunco import PlannedFours
from games.planning.honours import Record
from tests.admin.forms import add, edit, plan_night
from tests.factories import GameFactory
from tests.groups.host import FAMILY, group_at, points
from tests.hosting.commands import answer, run
from tests.matches.guests import join
from tests.matches.phone import Phone
from tests.nights import host
from tests.pages import words_on

# Restoring changes tables, which SQLite cannot do inside a test's own transaction.
for_real = pytest.mark.django_db(transaction=True)


def everything():
    tables = apps.get_models(include_auto_created=True)
    return {
        table._meta.label: list(table._base_manager.order_by("pk").values())
        for table in tables
        if table._meta.label_lower not in FLEETING
    }


@pytest.fixture
def file(tmp_path):
    return tmp_path / "dice.backup"


@pytest.fixture(scope="module")
def backup(first_start, tmp_path_factory):
    path = tmp_path_factory.mktemp("backup") / "dice.backup"
    first_start[0].run("backup", path)
    return path


@for_real
def test_a_restore_brings_back_everything_exactly_and_new_rows_still_fit(admin_client, file):
    add(admin_client, name="Mémé's 🎲")
    edit(admin_client, "pig", win="Reach 60.", house_rules="No sulking.", hidden="on")
    night, match = (
        plan_night(admin_client, "pig"),
        Match.start(Game.objects.get(slug="pig"), "screen", ["Ann", "Bo"]),
    )
    night.record_result(night.plan.slots[0].number, 1, [1])
    Phone(admin_client, match.get_absolute_url()).press("Roll")
    match.play_again()
    pages = [night.get_absolute_url(), match.get_absolute_url()]
    before, shown = everything(), [words_on(admin_client.get(page)) for page in pages]
    run("backup", file)
    for table in (Night, Match, Game):
        table.objects.all().delete()
    User.objects.create_user("later")
    report = run("restore", file, "--noinput")
    assert "2 matches, 1 night, 2 added or changed games and 1 account" in report
    assert everything() == before
    assert [words_on(admin_client.get(page)) for page in pages] == shown
    assert GameFactory().pk > max(row["id"] for row in before["games.Game"])
    assert stat.S_IMODE(file.stat().st_mode) == 0o600


@for_real
def test_undo_taps_claims_tallies_and_remembered_groups_outlast_a_restore(client, file):
    night = host.plan(client, games="bunco", only=1, minutes=120, names=",".join(FAMILY))
    group = group_at(client.post(host.hosts(night, "remember/")))
    renaming = {"revision": 1, "tap": "once", "action": "rename", "guest": 1, "name": "Annie"}
    client.post(host.hosts(night, "edit/"), renaming)
    PlannedFours.find(host.fresh(night)).save_records({2: Record(11, 7, 3)}, is_all=True)
    match = Match.start(Game.objects.get(slug="pig"), "screen", ["Ann", "Bo"])
    phone = Phone(client, match.get_absolute_url())
    guest, rolling = join(phone, "Ann"), {"revision": 0, "tap": "once", "do": "roll"}
    assert guest.client.post(guest.address, rolling)["Tap"] == "saved"
    before, standings = everything(), points(group)
    for label in ("Edit", "Tap", "Tally", "Group", "Person"):
        assert before[f"games.{label}"]

    run("backup", file)
    for model in (Night, Match, Group):
        model.objects.all().delete()
    run("restore", file, "--yes")

    assert everything() == before
    assert points(group) == standings
    assert PlannedFours.find(host.fresh(night)).records == {2: Record(11, 7, 3)}
    assert client.post(host.hosts(night, "edit/"), renaming)["Tap"] == "saved"
    host.post(client, night, "edit", action="undo")
    assert host.fresh(night).plan.names == FAMILY
    assert guest.client.post(guest.address, rolling)["Tap"] == "saved"
    assert Match.objects.get().revision == 1
    assert Match.objects.get().seats.exclude(claim="").get().name == "Ann"


@for_real
def test_a_backup_is_one_moment_and_holds_up_no_writer():
    def write():
        User.objects.create_user("later")
        connection.close()

    with snapshot(), ThreadPoolExecutor() as other:
        migrations = latest_migrations()
        other.submit(write).result(timeout=15)
        labels = {label for label, _ in every_row(migrations)}
    assert "games.game" in labels
    assert "auth.user" not in labels
    assert User.objects.exists()


@for_real
@pytest.mark.slow
def test_a_backup_from_older_migrations_is_loaded_and_then_upgraded(file):
    # Before its second migration, this table had a column that today's model lacks.
    older = files.Heading("0.9.0", "long ago", [("contenttypes", "0001_initial")])
    row = {"id": 70, "name": "Relic", "app_label": "attic", "model": "relic"}
    files.write_backup(file, older, [("contenttypes.contenttype", row)])
    run("restore", file)
    assert {"id": 70, "app_label": "attic", "model": "relic"} in everything()[
        "contenttypes.ContentType"
    ]
    assert Game.objects.on_offer().count() == 53


@for_real
@pytest.mark.slow
def test_a_restore_that_fails_at_the_last_row_changes_nothing(backup, file):
    GameFactory()
    before = everything()
    rows = list(files.read_rows(backup))
    label, variation = next(row for row in rows if row[0] == "games.variation")
    orphan = (label, variation | {"id": 9999, "game_id": 9999})
    files.write_backup(file, files.read_heading(backup), [*rows, orphan])
    with pytest.raises(CommandError, match="nothing was changed"):
        run("restore", file, "--yes")
    assert everything() == before


@for_real
@pytest.mark.slow
def test_existing_data_is_replaced_only_when_the_owner_agrees(backup, monkeypatch, capsys):
    GameFactory(name="Kept")
    with pytest.raises(CommandError, match="no terminal to ask on: add --yes"):
        run("restore", backup)
    for typed in ("n\n", "\n", ""):
        answer(monkeypatch, typed)
        with pytest.raises(CommandError, match="Nothing was changed"):
            run("restore", backup)
    assert "This will replace 1 added or changed game" in capsys.readouterr().out
    assert Game.objects.filter(name="Kept")
    answer(monkeypatch, "Y\n")
    run("restore", backup)
    assert not Game.objects.filter(name="Kept")


def rezipped(change):
    return lambda data: gzip.compress(change(gzip.decompress(data)), 1)


SPOILED = {
    "empty": lambda data: b"",
    "foreign": lambda data: b"SQLite format 3\0",
    "foreign and zipped": lambda data: gzip.compress(b'{"backup": "other"}\n'),
    "cut short": lambda data: data[:-1],
    "cut in half": lambda data: data[: len(data) // 2],
    "one bit wrong": lambda data: data[:9000] + bytes([data[9000] ^ 1]) + data[9001:],
    "added to": lambda data: data + b"more",
    "edited": rezipped(lambda text: text.replace(b"Bunco", b"Bingo")),
    "without its checksum": rezipped(lambda text: text.rpartition(b'{"sha256')[0]),
    "only a heading": rezipped(lambda text: text.partition(b"\n")[0]),
}


@pytest.mark.parametrize("spoil", SPOILED.values(), ids=SPOILED)
@pytest.mark.slow
def test_a_damaged_or_foreign_file_is_refused_without_touching_the_database(backup, file, spoil):
    file.write_bytes(spoil(backup.read_bytes()))
    with pytest.raises(CommandError, match="is damaged, so nothing was changed"):
        run("restore", file, "--yes")


@pytest.mark.parametrize(
    ("changes", "format_number", "named"),
    [
        ({"release": "99.1.0"}, 1, "Game Night 99.1.0"),
        ({"release": "98.0.0"}, 2, "Game Night 98.0.0"),
        ({"migrations": [("games", "9999_new")]}, 1, "games.9999_new"),
    ],
)
def test_a_newer_releases_backup_is_refused_by_name(backup, file, changes, format_number, named):
    heading = replace(files.read_heading(backup), **changes)
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(files, "FORMAT", format_number)
        files.write_backup(file, heading, [])
    with pytest.raises(CommandError, match=named):
        run("restore", file, "--yes")


@for_real
@pytest.mark.slow
def test_a_backup_that_cannot_finish_leaves_the_last_one(backup, file, monkeypatch):
    def disk_fills(migrations):
        yield next(every_row(migrations))
        raise OSError(28, "No space left on device")

    file.write_bytes(backup.read_bytes())
    monkeypatch.setattr(saving, "every_row", disk_fills)
    with pytest.raises(CommandError, match="No space left"):
        run("backup", file)
    assert file.read_bytes() == backup.read_bytes()
    assert list(file.parent.iterdir()) == [file]


def test_a_backup_never_replaces_another_kind_of_file(file):
    file.write_text("My novel")
    for path, problem in [(file, "is not a backup"), (file.parent, "is a folder")]:
        with pytest.raises(CommandError, match=problem):
            run("backup", path)
    assert file.read_text() == "My novel"


@pytest.mark.slow
def test_a_missing_file_is_one_sentence_and_a_new_installation_is_not_asked(fresh, backup, file):
    assert f"Cannot use {file} (No such file" in fresh.refusal("restore", file)
    assert "1 account" in fresh.run("restore", backup)
