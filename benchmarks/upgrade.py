"""Upgrade 10,000 nights and 100,000 matches from the first release; back up, restore and clear.

They are copies of those in tests/stored/. For PostgreSQL, run it under `.ci/postgres`.
"""

import os
import subprocess
import sys
import tempfile
import time
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import cycle, islice
from multiprocessing import get_context
from pathlib import Path
from typing import Any

import django
from django.db import connection, transaction
from django.db.migrations.executor import MigrationExecutor

from benchmarks.harness import ROOT, report, serving
from benchmarks.matches import someone_playing

NIGHTS, MATCHES = 10_000, 100_000
BATCH = 1000

Values = dict[str, Any]


def main() -> None:
    with tempfile.TemporaryDirectory(prefix="gamenight-bench-") as data, _database() as url:
        settings = {"GAMENIGHT_DATA_DIR": data, "DATABASE_URL": url}
        filler = get_context("spawn").Process(target=_fill, args=[settings])
        filler.start()
        filler.join()
        assert filler.exitcode == 0
        backup = str(Path(data) / "all.backup")
        _time(f"Upgrade {NIGHTS:,} nights and {MATCHES:,} matches", settings, "migrate")
        _time("Back them up", settings, "backup", backup)
        restored = _time("Restore them", settings, "restore", backup, "--yes")
        assert f"{MATCHES} matches, {NIGHTS} nights" in restored.replace("0,0", "00"), restored
        with serving(Path(data), DATABASE_URL=url) as server, someone_playing(server):
            _time("Clear them", settings, "clear", "--days=0", "--yes")


@contextmanager
def _database() -> Iterator[str]:
    """The address of an empty database beside the one in DATABASE_URL. For SQLite, none."""
    url = os.environ.get("DATABASE_URL", "")
    if not url.startswith("postgres"):
        yield ""
        return
    import psycopg

    name = f"gamenight_bench_{os.getpid()}"
    with psycopg.connect(url, autocommit=True) as server:
        server.execute(f"CREATE DATABASE {name}")
        try:
            yield f"{url.rpartition('/')[0]}/{name}"
        finally:
            server.execute(f"DROP DATABASE {name}")


def _time(what: str, settings: dict[str, str], *arguments: str) -> str:
    command, started = [sys.executable, str(ROOT / "manage.py"), *arguments], time.perf_counter()
    with subprocess.Popen(command, env=os.environ | settings, stdout=subprocess.PIPE) as process:
        assert process.stdout
        output = process.stdout.read().decode()
        _, status, usage = os.wait4(process.pid, 0)
    assert status == 0, output
    seconds, cpu = time.perf_counter() - started, usage.ru_utime + usage.ru_stime
    megabytes = usage.ru_maxrss / 1024  # Linux counts in kilobytes
    report(what, f"{seconds:.0f} s, {cpu:.0f} s of CPU, {megabytes:.0f} MB at most")
    return output


def _fill(settings: dict[str, str]) -> None:
    """Make the first release's tables, and fill them."""
    os.environ.update(settings, DJANGO_SETTINGS_MODULE="gamenight.settings")
    django.setup()
    from games.management.backups.files import read_heading, read_rows

    stored = ROOT / "tests" / "stored" / "second.backup"
    samples = defaultdict(list)
    for label, values in read_rows(stored):
        samples[label].append(values)
    apps = MigrationExecutor(connection).migrate(read_heading(stored).migrations).apps
    with transaction.atomic():
        for label, rows in _copies(samples).items():
            model = apps.get_model(label)
            for first in range(0, len(rows), BATCH):
                model.objects.bulk_create(model(**row) for row in rows[first : first + BATCH])


def _copies(samples: dict[str, list[Values]]) -> dict[str, list[Values]]:
    """Each night over and over with its results and matches, and then matches of no night."""
    nights: list[Values] = []
    results: list[Values] = []
    matches: list[Values] = []
    for pk, night in enumerate(islice(cycle(samples["games.night"]), NIGHTS), 1):
        nights.append(night | {"id": pk, "host_key": f"host{pk}", "guest_key": f"guest{pk}"})
        for copies, label in [(results, "games.result"), (matches, "games.match")]:
            own = [row for row in samples[label] if row["night_id"] == night["id"]]
            copies += [row | {"id": None, "night_id": pk} for row in own]
    alone = [match for match in samples["games.match"] if not match["night_id"]]
    matches += islice(cycle(alone), MATCHES - len(matches))
    for place, match in enumerate(matches):
        matches[place] = match | {"id": None, "key": f"match{place}", "rematch_id": None}
    games = samples["games.game"]
    return {
        "games.game": games,
        "games.night": nights,
        "games.result": results,
        "games.match": matches,
    }
