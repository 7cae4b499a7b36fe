from pathlib import Path

import pytest
from django.core.exceptions import ImproperlyConfigured

from gamenight import database, environment, folders


@pytest.mark.parametrize(
    ("name", "value", "command"),
    [
        ("GAMENIGHT_HTTPS", "perhaps", "serve"),
        ("GAMENIGHT_DATABASE_CONNECTIONS", "0", "migrate"),
        ("GAMENIGHT_PRINT_WORKERS", "9" * 5000, "pdf"),
        ("GAMENIGHT_ALLOWED_HOSTS", "example.org/dice", "check"),
        ("GAMENIGHT_TRUSTED_PROXY", "10.0.0.0/8", "createsuperuser"),
        ("GAMENIGHT_SECRET_KEY", "hunter2", "backup"),
        ("DATABASE_URL", "mysql://ann:hunter2@localhost/dice", "restore"),
    ],
    ids=lambda value: value[:30],
)
@pytest.mark.slow
def test_a_bad_setting_stops_any_command_by_name(fresh, name, value, command):
    refusal = fresh.refusal(command, **{name: value})
    assert refusal.startswith(f"{name} must")
    assert "hunter2" not in refusal


def test_a_data_folder_that_cannot_be_written_is_named(fresh):
    fresh.data.write_text("a file is in the way")
    assert f"Cannot write to the data folder {fresh.data}" in fresh.refusal("serve")


@pytest.mark.parametrize("command", ["serve --port=0", "migrate", "pdf pig"])
@pytest.mark.slow
def test_a_damaged_database_is_named_and_left_alone(fresh, command):
    fresh.data.mkdir()
    file = fresh.data / "gamenight.sqlite3"
    file.write_bytes(b"not a database" * 100)
    assert f"The database {file} is damaged" in fresh.refusal(*command.split())
    assert file.read_bytes() == b"not a database" * 100


def test_damage_deep_in_the_database_stops_a_backup(used, tmp_path):
    with (used.data / "gamenight.sqlite3").open("r+b") as file:
        file.seek(-40_960, 2)
        file.write(b"\xff" * 40_960)
    assert "is damaged" in used.refusal("backup", tmp_path / "dice.backup")
    assert not (tmp_path / "dice.backup").exists()


def test_host_names_may_be_copied_from_the_address_bar(monkeypatch):
    monkeypatch.setenv("HOSTS", "https://Dice.example.org/, pi.local:8000 *.example.org [::2]")
    names = ["dice.example.org", "pi.local", ".example.org", "[::2]"]
    assert environment.host_names("HOSTS") == names


@pytest.mark.parametrize("url", ["nonsense", "postgres://ann:a/b@localhost:x", "sqlite://:memory:"])
def test_a_database_address_that_cannot_work_is_refused(url):
    with pytest.raises(ImproperlyConfigured, match="must look like postgres://"):
        database.configure(url, Path())


def test_a_sqlite_address_gets_the_same_care_as_the_default(tmp_path):
    url = f"sqlite:///{tmp_path}/gamenight.sqlite3"
    assert database.configure(url, Path()) == database.configure("", tmp_path)


def test_a_missing_driver_says_how_to_add_it(monkeypatch):
    monkeypatch.setattr(database, "find_spec", lambda name: None)
    with pytest.raises(ImproperlyConfigured, match=r"pip install .*\[postgres\]"):
        database.configure("postgres://localhost/dice", Path())


def test_the_deployment_check_is_clean_with_https_on(fresh):
    output = fresh.run("check", "--deploy", "--fail-level=WARNING", GAMENIGHT_HTTPS="1")
    assert "no issues (0 silenced)" in output


def test_the_version_is_game_nights_own(fresh):
    assert fresh.run("--version") == f"Game Night {folders.release()}\n"


@pytest.mark.slow
def test_creating_the_owner_can_be_the_very_first_command(fresh):
    fresh.create_owner()
    assert "no terminal" in fresh.refusal("createsuperuser")
