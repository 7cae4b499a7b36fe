"""Reading never needs a write, so it goes on when the disk is full or a writer is slow."""

import threading
from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta

import pytest
from django.db import OperationalError, connection, transaction
from django.test import Client
from django.utils import timezone

from games.models import Group, Match, Night
from tests.evening import Evening, read
from tests.matches.guests import join
from tests.matches.phone import Phone

pytestmark = pytest.mark.django_db


def full_disk(execute, sql, *details):
    if sql.startswith(("INSERT", "UPDATE", "DELETE")):
        raise OperationalError("database or disk is full")
    return execute(sql, *details)


@pytest.fixture
def last_week(client):
    evening, then = Evening.played_by(client), timezone.now() - timedelta(days=7)
    Group.objects.update(used_at=then)
    Night.objects.update(created=then)
    Match.objects.update(played_at=then, code_expires=then)
    return evening


def test_every_page_opens_on_a_full_disk(client, last_week):
    with connection.execute_wrapper(full_disk):
        statuses = {page: read(client, page)[0] for page in last_week.pages}
        assert client.post(f"/groups/{last_week.group.host_key}/next/").status_code == 507
    assert statuses == dict.fromkeys(statuses, 200)


def test_a_guest_follows_a_rematch_on_a_full_disk(client, last_week):
    host = Phone(client, last_week.finished.get_absolute_url())
    guest = join(host)
    host.press("Rematch")
    with connection.execute_wrapper(full_disk):
        assert read(Client(), guest.address)[0] == 200


@pytest.mark.django_db(transaction=True)
def test_a_page_does_not_wait_for_a_slow_writer(client, last_week):
    is_writing, may_end = threading.Event(), threading.Event()

    def write():
        with transaction.atomic():
            Group.objects.update(title="Ours")
            is_writing.set()
            was_let_go = may_end.wait(15)
        connection.close()
        return was_let_go

    with ThreadPoolExecutor() as other:
        writer = other.submit(write)
        is_writing.wait(15)
        status, _ = read(client, f"/groups/{last_week.group.host_key}/")
        may_end.set()
    assert (status, writer.result()) == (200, True)
