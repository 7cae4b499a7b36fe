"""One request, or one connection, never shuts the others out."""

import resource
import socket
import sqlite3
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing, contextmanager, suppress
from http.client import HTTPConnection

import pytest
from django.db import IntegrityError, transaction
from django.db.utils import ConnectionHandler

from gamenight import database, server
from gamenight.sqlite3.base import TURNS


@contextmanager
def serving(application, threads=2):
    with socket.create_server(("127.0.0.1", 0)) as listener:
        running = server.Server(application, listener, threads)
        loop = threading.Thread(target=running.run)
        loop.start()
        try:
            yield listener.getsockname()
        finally:
            running.trigger.pull_trigger(lambda: running.asyncore.close_all(running._map))
            loop.join()
            running.task_dispatcher.shutdown()
            running.health_checks.shutdown()


def hello(environ, start_response):
    start_response("200 OK", [("Content-Length", "0")])
    return []


def status_of(address, path="/"):
    with closing(HTTPConnection(*address, timeout=15)) as connection:
        connection.request("GET", path)
        return connection.getresponse().status


@pytest.mark.parametrize("sent", [b"", b"GET / HTTP/1.1\r\nHost: "])
def test_idle_connections_make_way_when_the_server_is_full(monkeypatch, sent):
    monkeypatch.setattr(server, "MOST_CONNECTIONS", 50)
    with serving(hello) as address, ExitStack() as stack:
        idle = []
        for _ in range(70):
            idle.append(stack.enter_context(socket.create_connection(address, 15)))
            idle[-1].sendall(sent)
        assert status_of(address) == 200
        with suppress(ConnectionResetError):  # as when it was dropped with bytes unread
            assert idle[0].recv(1) == b""


def test_the_health_check_is_answered_while_every_thread_is_stuck():
    stuck, freed = threading.Event(), threading.Event()

    def application(environ, start_response):
        if environ["PATH_INFO"] != "/healthz":
            stuck.set()
            freed.wait(30)
        return hello(environ, start_response)

    with serving(application, threads=1) as address, ThreadPoolExecutor() as pool:
        page = pool.submit(status_of, address)
        assert stuck.wait(15)
        assert status_of(address, "/healthz") == 200
        freed.set()
        assert page.result() == 200


@pytest.mark.parametrize(
    ("limits", "raised_to", "connections"),
    [((256, resource.RLIM_INFINITY), 1200, 500), ((256, 256), 256, 56), ((9000, 9000), 9000, 500)],
)
def test_connections_fit_the_files_that_a_process_may_open(
    monkeypatch, limits, raised_to, connections
):
    history = [limits]
    monkeypatch.setattr(resource, "getrlimit", lambda kind: history[-1])
    monkeypatch.setattr(resource, "setrlimit", lambda kind, new: history.append(new))
    assert server.room_for_connections() == connections
    assert history[-1] == (raised_to, limits[1])


@pytest.fixture
def scratch(tmp_path, monkeypatch, django_db_blocker):
    """Each thread's connection to an SQLite database with one table, and that database's lock."""
    connections = ConnectionHandler({"default": database.configure("", tmp_path)})
    monkeypatch.setattr(transaction, "connections", connections)
    with django_db_blocker.unblock():
        cursor = connections["default"].cursor()
        cursor.execute("CREATE TABLE marks (number INTEGER PRIMARY KEY)")
        cursor.execute("INSERT INTO marks VALUES (0)")
        yield connections, TURNS[str(tmp_path / "gamenight.sqlite3")]
        connections.close_all()


def test_the_turn_to_write_lasts_as_long_as_the_transaction(scratch):
    connections, turn = scratch
    cursor = connections["default"].cursor()
    assert not turn.locked()
    with transaction.atomic():
        with transaction.atomic():
            cursor.execute("INSERT INTO marks VALUES (1)")
        assert turn.locked()
    assert not turn.locked()
    with pytest.raises(IntegrityError), transaction.atomic():
        cursor.execute("INSERT INTO marks VALUES (1)")
    assert not turn.locked()
    with pytest.raises(IntegrityError):
        cursor.execute("INSERT INTO marks VALUES (1)")
    assert not turn.locked()


def test_writers_queue_and_never_meet_sqlites_own_lock(scratch):
    connections, _ = scratch

    def write(_):
        with closing(connections["default"]) as connection:
            connection.cursor().execute("PRAGMA busy_timeout = 0")
            for _ in range(10):
                with transaction.atomic():
                    connection.cursor().execute("INSERT INTO marks VALUES (NULL)")
                connection.cursor().execute("INSERT INTO marks VALUES (NULL)")

    with ThreadPoolExecutor(8) as pool:
        list(pool.map(write, range(8)))
    assert connections["default"].cursor().execute("SELECT count(*) FROM marks").fetchone() == (
        161,
    )


@pytest.mark.slow
def test_a_post_that_waits_to_write_holds_up_none_that_only_reads(used):
    with used.server() as running, ThreadPoolExecutor() as pool:
        writer, reader = running.browser(), running.browser()
        writer.visit("/nights/new/")
        reader.visit("/nights/new/")
        with closing(sqlite3.connect(used.data / "gamenight.sqlite3")) as other:
            other.execute("BEGIN IMMEDIATE")
            planning = pool.submit(writer.visit, "/nights/new/", {"players": 4, "minutes": 60})
            for _ in range(5):
                assert reader.visit("/names/", {"names": "Ann, Bo"}).status == 200
            assert not planning.done()
        assert planning.result().status == 302
