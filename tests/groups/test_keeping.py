from datetime import timedelta

import pytest
from django.utils import timezone

from games.models import Group, Match, Night, Person
from tests.groups.host import change, hosts, plan, play_pig, points, remember
from tests.hosting.commands import run
from tests.nights.host import plan as plan_alone
from tests.pages import words_on


def group_last_played(client, days):
    group = remember(client, ["Ann", "Ben"])
    play_pig(client, Ann=104, Ben=20)
    plan(client, names="Ann, Ben")
    then = timezone.now() - timedelta(days=days)
    Group.objects.update(used_at=then)
    Night.objects.update(created=then)
    Match.objects.update(played_at=then)
    return group


def test_clear_spares_a_group_that_played_within_a_year(client, already_migrated):
    group = group_last_played(client, 300)
    plan_alone(client, names="Eve, Flo")
    assert run("clear", "--days=0", "--yes") == "Deleted 1 night and 0 matches.\n"
    assert (points(group)["Ann"], group.nights.count()) == (3, 1)


def test_clear_spares_a_group_that_was_only_looked_at(client, already_migrated):
    client.get(group_last_played(client, 900).get_absolute_url())
    assert run("clear", "--yes").startswith("There are no nights or matches")


def test_clear_takes_an_abandoned_group_whole(client, already_migrated):
    group_last_played(client, 400)
    assert run("clear", "--days=500", "--yes").startswith("There are no")
    assert run("clear", "--yes") == "Deleted 1 night, 1 match and 1 remembered group.\n"
    assert not Person.objects.exists()


@pytest.mark.slow
@pytest.mark.django_db(transaction=True)
def test_a_backup_brings_a_forgotten_group_back(client, tmp_path):
    group = group_last_played(client, 1)
    change(client, group, "judge", game="pig", verdict="favourite")
    change(client, group, "new-season")
    client.get(hosts(group))  # which shows the notices, once
    before = words_on(client.get(hosts(group, "?season=1")))
    run("backup", str(tmp_path / "dice.backup"))
    Group.objects.all().delete()
    run("restore", str(tmp_path / "dice.backup"), "--yes")
    assert words_on(client.get(hosts(group, "?season=1"))) == before
    assert points(group)["Ann"] == 3
