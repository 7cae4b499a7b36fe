"""Remembered groups with 500 nights: their pages beside the list, an export, and forgetting."""

import os
import re
import statistics
from collections.abc import Callable
from copy import copy
from datetime import datetime, timedelta
from functools import partial
from pathlib import Path
from random import Random
from typing import Any
from unittest.mock import patch

import django
from django.core.management import call_command
from django.db import connection, connections, transaction

from benchmarks.harness import (
    Client,
    Server,
    milliseconds,
    prepared_folder,
    report,
    serving,
    wait_until_warm,
)
from benchmarks.matches import someone_playing

NIGHTS, ROUNDS, TIMES_THE_LIST = 500, 60, 3
DIFFERENT_NIGHTS = 10
MEGABYTES = 150
TABLES = {
    "A group of four": (["Ann", "Ben", "Cy", "Dot"], 60),
    "A class of 28": ([f"Pupil {number}" for number in range(1, 29)], 40),
}


def main() -> None:
    with prepared_folder() as folder:
        settings = {"GAMENIGHT_DATA_DIR": str(folder), "DATABASE_URL": ""}
        with patch.dict(os.environ, settings, DJANGO_SETTINGS_MODULE="gamenight.settings"):
            django.setup()
        call_command("migrate", verbosity=0)
        addresses = {what: _long_history(*brief) for what, brief in TABLES.items()}
        largest = _long_history([f"Member {number}" for number in range(1, 101)], 120)
        connections.close_all()
        with serving(folder, DATABASE_URL="") as server:
            wait_until_warm(server)
            for what, address in addresses.items():
                _beside_the_list(server, what, address)
        with serving(folder, DATABASE_URL="") as server:  # afresh, as its peak memory is read
            wait_until_warm(server)
            _export_and_forget(server, largest)


def _export_and_forget(server: Server, address: str) -> None:
    host = Client(server)
    person = re.findall(r'name="person" value="(\d+)"', host.get(f"{address}edit/").text)[0]

    def change(action: str, **form: str) -> Callable[[], object]:
        return partial(host.post, f"{address}edit/", {"action": action, "person": person, **form})

    requests: dict[str, Callable[[], object]] = {
        "Export": partial(host.get, f"{address}history.csv"),
        "Rename one of": change("rename", name="Renamed"),
        "Retire one of": change("retire"),
        "Add one to": change("add", names="Newcomer"),
        "Start a season for": change("new-season"),
        "Forget": partial(host.post, f"{address}forget/", {}),
    }
    for what, ask in requests.items():
        with someone_playing(server):
            seconds = milliseconds(ask) / 1000
            report(f"{what} a group of 100 with {NIGHTS} nights", f"{seconds:.1f} s")
        if what == "Export":
            status = Path(f"/proc/{server.process.pid}/status").read_text()
            peak = int(re.findall(r"VmHWM:\s+(\d+)", status)[0]) / 1024
            report("The server's peak memory", f"{peak:.0f} MB", peak < MEGABYTES)
    assert host.get(address).status == 404


def _beside_the_list(server: Server, what: str, address: str) -> None:
    stranger, host = Client(server), Client(server)
    lists, tables = [], []
    for _ in range(ROUNDS):  # in turn, so that a busy machine slows both alike
        lists.append(milliseconds(lambda: stranger.get("/games/")))
        tables.append(milliseconds(lambda: host.get(address)))
    listing, table = statistics.median(lists), statistics.median(tables)
    figure = f"{table:.1f} ms, {table / listing:.1f} times the list's {listing:.1f} ms"
    report(f"{what} with {NIGHTS} nights", figure, table <= TIMES_THE_LIST * listing)


@transaction.atomic
def _long_history(names: list[str], minutes: int) -> str:
    """Make a table that has kept the score of every game, and return its address."""
    from games.groups.membership import add_people, save_new_night
    from games.models import Group
    from games.nights.forms.details import NightForm
    from games.nights.tables import PlannedTable

    group = Group.objects.create(title="Home")
    members = {person.pk: person.name for person in add_people(group, names)}
    for _ in range(DIFFERENT_NIGHTS):
        form = NightForm({"minutes": minutes}, members=members, known=group.brief)
        assert form.is_valid()
        night = form.new_night()
        save_new_night(night, group)
        for slot in night.plan.slots:
            for table in range(1, len(slot.contests) + 1):
                _finish(PlannedTable.find(night, slot.number, table).sit_down("pad", None))
        repeat_night(night, NIGHTS // DIFFERENT_NIGHTS - 1)
    return f"/groups/{group.host_key}/"


def _finish(match: Any) -> None:
    """End a match with a winner, and with a score that stands as a record."""
    winner = Random(match.pk).randrange(len(match.names))
    match.store_entered(match.enter([match.pad().ending([winner])]))
    match.group.final_scores.filter(seat__match=match, seat__position=winner).update(merit=1)


def repeat_night(night: Any, times: int) -> None:
    """Copy a night, with its guests, results and matches, into each of the weeks before it."""
    from games.common.keys import new_key
    from games.models import FinalScore, ResultPlayer, Seat

    copies: dict[tuple[Any, int, int], int] = {}  # by model, original and week

    def repeat(rows: Any, *keys: str) -> None:
        made = {}
        for week in range(1, times + 1):
            for row in rows:
                twin = made[rows.model, row.pk, week] = copy(row)
                twin.pk = None
                for field in rows.model._meta.concrete_fields:
                    value = getattr(twin, field.attname)
                    if field.name in keys:
                        value = new_key()
                    elif field.is_relation:
                        value = copies.get((field.related_model, value, week), value)
                    elif isinstance(value, datetime):
                        value -= timedelta(weeks=week)
                    setattr(twin, field.attname, value)
        rows.model.objects.bulk_create(made.values())
        copies.update({place: twin.pk for place, twin in made.items()})

    repeat(type(night).objects.filter(pk=night.pk), "host_key", "guest_key")
    repeat(night.guests.all())
    repeat(night.results.all())
    repeat(ResultPlayer.objects.filter(result__night=night))
    repeat(night.matches.all(), "key", "join_key", "watch_key")
    repeat(Seat.objects.filter(match__night=night))
    repeat(FinalScore.objects.filter(night=night))
    # Autovacuum cannot see a test's rows. Plans made for empty tables can take a minute a query.
    if connection.vendor == "postgresql":
        connection.cursor().execute("ANALYZE")
