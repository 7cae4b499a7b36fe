"""No request waits for a lock that it does not need, or takes two in the wrong order."""

import re
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest
from django.db import ConnectionHandler, connection, transaction
from django.test.utils import CaptureQueriesContext

from gamenight.database import configure
from gamenight.sqlite3.base import TURNS
from games.models import Edit
from games.planning.plan import Plan
from tests.groups.host import change, hosts, person, play_pig, remember
from tests.matches.tables import sit, win
from tests.nights.host import fresh, plan, plan_only, post

pytestmark = pytest.mark.django_db

LOCK_ORDER = ["games_group", "games_night", "games_match"]


def test_a_night_that_changes_while_it_is_read_is_read_again_with_no_write(client):
    night = plan(client, names="Ann, Bo, Cy")
    half_read = fresh(night)
    post(client, night, "edit", action="cancel", guest=2)
    with CaptureQueriesContext(connection) as made:
        assert half_read.plan.names == ["Ann", "Cy"]
    assert {query["sql"].split()[0] for query in made} == {"SELECT"}


@pytest.mark.parametrize("name", ["plan", "by_number"])
def test_one_requests_slow_sum_holds_up_no_other(client, name):
    whole = plan(client, names="Ann, Bo").plan.to_json()
    began, may_end = threading.Event(), threading.Event()

    class SlowList(list):
        def __iter__(self):
            began.set()
            assert may_end.wait(20)
            return super().__iter__()

    def owner(guests):
        if name == "plan":
            return Edit(stored_plan=whole | {"guests": guests(whole["guests"])})
        read = Plan.from_json(whole)
        vars(read)["guests"] = guests(read.guests)
        return read

    with ThreadPoolExecutor() as other:
        slow = other.submit(getattr, owner(SlowList), name)
        began.wait(20)
        quick = getattr(owner(list), name)
        may_end.set()
        assert slow.result() == quick


@pytest.mark.parametrize("returning", ["", " RETURNING rowid"])
def test_sqlites_turn_lasts_until_a_statement_has_committed(tmp_path, returning):
    database = ConnectionHandler({"default": configure("", tmp_path)})["default"]
    with closing(database):
        with database.cursor() as cursor:
            cursor.execute("CREATE TABLE rolls (face)")
            cursor.execute(f"INSERT INTO rolls VALUES (6){returning}")
            turn = TURNS[str(database.settings_dict["NAME"])]
            assert turn.locked() == bool(returning)
        assert not turn.locked()


@pytest.mark.django_db(transaction=True)
def test_every_transaction_locks_a_group_then_a_night_then_a_match(client):
    held, orders = [], set()

    def watch(execute, sql, values, many, context):
        result = execute(sql, values, many, context)
        found = re.match(r'UPDATE "(\w+)"', sql)
        if found and found[1] in set(LOCK_ORDER) - set(held) and context["cursor"].rowcount:
            held.append(found[1])
            orders.add(tuple(held))
            transaction.on_commit(held.clear)
        return result

    night = plan_only(client, "pig", names="Ann, Ben")
    phone, match = sit(client, night), play_pig(client, Ann=104, Ben=20)
    group = remember(client)
    with connection.execute_wrapper(watch):
        client.post(f"/nights/{night.host_key}/remember/")
        client.post(f"/matches/{match.key}/remember/")
        client.post(f"{phone.address}players/", {"do": "join", "name": "Cy", "name-0": "Al"})
        win(phone.reload(), "Cy").press("Rematch")
        change(client, group, "rename", person=person(group, "Ben"), name="Benny")
        change(client, group, "take-out", occasion=night.host_key)
        client.post(hosts(group, "forget/"), {"keep_games": 1})

    assert tuple(LOCK_ORDER) in orders
    assert [order for order in orders if list(order) != sorted(order, key=LOCK_ORDER.index)] == []
