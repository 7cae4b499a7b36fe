import socket
from concurrent.futures import ThreadPoolExecutor

import pytest

from games.management.backups.files import read_rows
from tests.hosting.installation import Installation, started_together

pytestmark = [pytest.mark.ci_only, pytest.mark.postgres]


def ask(url, query):
    import psycopg

    with psycopg.connect(url, autocommit=True) as connection:
        return connection.execute(query).fetchone()[0]


def test_several_servers_start_together_and_act_as_one(postgres, tmp_path):
    settings = {
        "DATABASE_URL": postgres,
        "GAMENIGHT_SECRET_KEY": "one key for every server, " * 2,
        "GAMENIGHT_DATABASE_CONNECTIONS": "3",
    }
    computers = [Installation(tmp_path / name, settings) for name in "abc"]
    others = "FROM pg_stat_activity WHERE datname = current_database() AND pid != pg_backend_pid()"
    with started_together(*(each.server() for each in computers)) as servers:
        computers[0].create_owner()
        owner = servers[0].browser()
        assert owner.sign_in().status == 302
        owner.connection = servers[1].browser().connection
        assert owner.visit("/admin/games/game/").status == 200

        servers[1].browser().use_up_sign_ins()
        assert servers[2].browser().sign_in().status == 429

        with ThreadPoolExecutor(120) as crowd:
            visits = crowd.map(lambda server: server.browser().visit("/games/"), servers * 60)
            assert {visit.status for visit in visits} == {200}
        assert 3 <= ask(postgres, f"SELECT count(*) {others}") <= 9

        assert ask(postgres, f"SELECT count(pg_terminate_backend(pid)) {others}")
        assert [server.browser().visit("/healthz").status for server in servers] == [200] * 3
    assert ask(postgres, "SELECT count(*) FROM games_game") == 53
    assert not any("Traceback" in server.log for server in servers)


def test_the_health_check_does_not_wait_for_a_database_that_is_stuck_or_closed(
    fresh, cluster, postgres
):
    import psycopg

    name = postgres.rpartition("/")[2]
    with fresh.server(DATABASE_URL=postgres) as server:
        # Were it to wait, it would never answer: the lock is held until it does.
        with psycopg.connect(postgres) as holder:
            holder.execute("LOCK TABLE games_game")
            assert server.browser().visit("/healthz").status == 503
        assert server.browser().visit("/healthz").status == 200
        with psycopg.connect(cluster, autocommit=True) as owner:
            owner.execute(f"ALTER DATABASE {name} ALLOW_CONNECTIONS false")
            assert server.browser().visit("/healthz").status == 503


def test_a_backup_goes_from_sqlite_to_postgresql_and_back(used, fresh, postgres, tmp_path):
    first, second, third = (tmp_path / name for name in ("first", "second", "third"))
    used.run("backup", first)
    with fresh.server(DATABASE_URL=postgres, GAMENIGHT_DATABASE_CONNECTIONS="1") as server:
        fresh.run("restore", first, DATABASE_URL=postgres)
        fresh.run("backup", second, DATABASE_URL=postgres)
        assert server.browser().sign_in().status == 302
    assert "GAMENIGHT_SECRET_KEY" in server.output
    fresh.run("restore", second)
    fresh.run("backup", third)
    assert list(read_rows(first)) == list(read_rows(second)) == list(read_rows(third))


@pytest.mark.parametrize("command", ["serve --port=0", "migrate", "createsuperuser --noinput"])
def test_an_unreachable_database_is_one_sentence(fresh, command):
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        url = f"postgres://ann:hunter2@127.0.0.1:{deaf.getsockname()[1]}/dice"
        refusal = fresh.refusal(*command.split(), DATABASE_URL=url)
    assert "Cannot use the database dice on 127.0.0.1" in refusal
    assert "(Connection refused)" in refusal
    assert "hunter2" not in refusal


def test_a_wrong_password_is_one_sentence(fresh, postgres):
    url = postgres.replace("@", "x@")
    assert "password authentication failed" in fresh.refusal("migrate", DATABASE_URL=url)
