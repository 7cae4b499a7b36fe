import os
import re
import shutil
import socket
import sqlite3
from contextlib import closing

import pytest
import segno
from django.core.management import CommandError

from gamenight import folders, network
from games.management.commands.serve import chosen_host, drawn_code, listen
from tests.hosting.installation import started_together

PROXIED = {"GAMENIGHT_TRUSTED_PROXY": "127.0.0.1", "GAMENIGHT_HTTPS": "1"}


def through_proxy(client):
    return {
        "X-Forwarded-For": client,
        "X-Forwarded-Proto": "https",
        "Origin": "https://localhost",
    } | {"Host": "localhost"}


def test_the_first_start_stays_on_this_computer_and_says_how_to_create_the_owner(first_start):
    _, server = first_start
    assert server.host == "127.0.0.1"
    assert "manage.py createsuperuser" in server.output
    assert (server.log, server.process.returncode) == ("", 0)


def test_a_busy_port_stops_the_start_before_anything_is_upgraded(fresh):
    with socket.create_server(("127.0.0.1", 0)) as busy:
        port = busy.getsockname()[1]
        assert f"port {port} (Address already in use)" in fresh.refusal("serve", "--port", port)
    assert not (fresh.data / "gamenight.sqlite3").exists()


@pytest.mark.parametrize(("host", "port"), [("127.0.0.1", 65536), ("é..é", 0)])
def test_an_impossible_host_or_port_is_refused(host, port):
    with pytest.raises(CommandError, match="--port"):
        listen(host, port)


def test_https_without_a_declared_proxy_is_refused(fresh):
    assert "needs GAMENIGHT_TRUSTED_PROXY" in fresh.refusal("serve", GAMENIGHT_HTTPS="1")


@pytest.mark.slow
def test_a_database_from_a_newer_release_is_refused(used):
    with closing(sqlite3.connect(used.data / "gamenight.sqlite3")) as database, database:
        database.execute(
            "INSERT INTO django_migrations VALUES (999, 'games', '9999_new', '2030-01-01')"
        )
    assert "upgraded by a newer Game Night" in used.refusal("serve", "--port=0")


@pytest.mark.slow
def test_the_lan_flag_serves_its_address_and_shows_it_as_a_code(used):
    with used.server("--lan", "--host=127.0.0.2") as server:
        assert server.browser().visit("/games/").status == 200
        assert server.browser().visit("/games/", headers={"Host": "example.org"}).status == 400
    assert "\n".join(drawn_code(f"http://127.0.0.2:{server.port}/")) in server.output
    assert "createsuperuser" not in server.output
    assert "Traceback" not in server.log


def test_the_drawn_code_is_the_qr_code():
    lines = drawn_code("http://pi.local:8000/")
    dark = [[int(block in half) for block in line] for line in lines for half in ("▄ ", "▀ ")]
    code = segno.make_qr("http://pi.local:8000/")
    assert dark[:-1] == [list(row) for row in code.matrix_iter(border=4)]


def test_the_home_network_comes_before_containers_and_every_own_name_is_allowed(monkeypatch):
    interfaces = [("lo", "127.0.0.1"), ("docker0", "172.17.0.1"), ("wlan0", "192.168.1.20")]
    monkeypatch.setattr(network, "interfaces", lambda: interfaces)
    monkeypatch.setattr(socket, "gethostname", lambda: "Pantry")
    names = network.names_for(chosen_host("", lan=True))
    assert names[:5] == ["192.168.1.20", "172.17.0.1", "127.0.0.1", "pantry", "pantry.local"]
    assert network.names_for(chosen_host("[::1]", lan=False)) == ["[::1]"]


def test_with_no_network_the_lan_flag_says_so(monkeypatch):
    assert "127.0.0.1" in dict(network.interfaces()).values()
    monkeypatch.setattr(network, "interfaces", lambda: [("lo", "127.0.0.1")])
    with pytest.raises(CommandError, match="not on a network"):
        chosen_host("", lan=True)
    assert network.names_for("0.0.0.0")[0] == "127.0.0.1"


@pytest.mark.slow
def test_servers_start_together_and_share_limits_and_static_files(fresh):
    with started_together(fresh.server(), fresh.server()) as (first, second):
        first.browser().use_up_sign_ins({"X-Forwarded-For": "127.0.0.8"})
        assert second.browser().sign_in("", {"X-Forwarded-For": "127.0.0.9"}).status == 429
        page = first.browser().visit("/games/").text
        style = re.search(r"/static/css/base\.[0-9a-f]{12}\.css", page)[0]
        served = second.browser().visit(style, headers={"Accept-Encoding": "gzip"})
    assert served.headers["Content-Encoding"] == "gzip"
    assert served.headers["Cache-Control"] == "max-age=315360000, public, immutable"
    assert first.log == second.log == ""


@pytest.mark.slow
def test_only_the_declared_proxy_is_believed(used):
    with used.server(**PROXIED) as server:
        proxy, stranger = server.browser(), server.browser("127.0.0.3")
        proxy.use_up_sign_ins(through_proxy("127.0.0.8"))
        assert proxy.sign_in("", through_proxy("127.0.0.9, 127.0.0.8")).status == 429
        assert proxy.sign_in(headers=through_proxy("127.0.0.9")).status == 302
        assert proxy.cookies["sessionid"]["secure"]
        for address in ("/admin/games/game/", "/admin/games/game/add/", "/admin/password_change/"):
            assert proxy.visit(address, headers=through_proxy("127.0.0.9")).status == 200
        assert stranger.visit("/", headers=through_proxy("127.0.0.9")).status == 301
        assert stranger.visit("/healthz").status == 200


@pytest.mark.slow
def test_an_upgrade_collects_into_a_new_folder_and_keeps_only_the_one_before(
    used, tmp_path, monkeypatch
):
    (current,) = (used.data / "static").iterdir()
    (used.data / "static" / "oldest").mkdir()
    os.utime(used.data / "static" / "oldest", (0, 0))
    current.rename(current.with_name("previous"))
    with used.server():
        assert {folder.name for folder in current.parent.iterdir()} == {"previous", current.name}

    shutil.copytree(folders.SHIPPED / "static", tmp_path / "static")
    monkeypatch.setattr(folders, "SHIPPED", tmp_path)
    assert folders.static_digest() == current.name
    (tmp_path / "static" / "css" / "base.css").write_text("body { color: green }")
    assert folders.static_digest() != current.name
