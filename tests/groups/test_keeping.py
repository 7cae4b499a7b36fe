from datetime import timedelta

import pytest
from django.utils import timezone

from games.models import Match, Night, Person, Playgroup
from tests.groups.tables import change, hosts, play_pig, points, remember
from tests.hosting.commands import run
from tests.nights import plan
from tests.pages import words_on


def table_last_played(client, days):
    table = remember(client, ["Ann", "Ben"])
    play_pig(client, Ann=104, Ben=20)
    plan(client, names="Ann, Ben")
    then = timezone.now() - timedelta(days=days)
    Playgroup.objects.update(used_at=then)
    Night.objects.update(created=then)
    Match.objects.update(played_at=then)
    return table


def test_clear_spares_a_table_that_played_within_a_year(client, already_migrated):
    table = table_last_played(client, 300)
    plan(client, names="Eve, Flo")
    assert run("clear", "--days=0", "--yes") == "Deleted 1 night and 0 matches.\n"
    assert (points(table)["Ann"], table.nights.count()) == (3, 1)


def test_clear_spares_a_table_that_was_only_looked_at(client, already_migrated):
    client.get(table_last_played(client, 900).get_absolute_url())
    assert run("clear", "--yes").startswith("There are no nights or matches")


def test_clear_takes_an_abandoned_table_whole(client, already_migrated):
    table_last_played(client, 400)
    assert run("clear", "--days=500", "--yes").startswith("There are no")
    assert run("clear", "--yes") == "Deleted 1 night, 1 match and 1 remembered table.\n"
    assert not Person.objects.exists()


@pytest.mark.slow
@pytest.mark.django_db(transaction=True)
def test_a_backup_brings_a_forgotten_table_back(client, tmp_path):
    table = table_last_played(client, 1)
    change(client, table, "judge", game="pig", verdict="favourite")
    change(client, table, "new-season")
    client.get(hosts(table))  # which shows the notices, once
    before = words_on(client.get(hosts(table, "?season=1")))
    run("backup", str(tmp_path / "dice.backup"))
    Playgroup.objects.all().delete()
    run("restore", str(tmp_path / "dice.backup"), "--yes")
    assert words_on(client.get(hosts(table, "?season=1"))) == before
    assert points(table)["Ann"] == 3
