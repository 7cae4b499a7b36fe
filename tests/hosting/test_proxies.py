"""The recipes in docs/hosting.md, with only their paths, ports and certificates changed."""

import http.client
import os
import re
import secrets
import shutil
import socket
import ssl
import subprocess
import time
from contextlib import contextmanager
from urllib.parse import urlencode

import pytest

from gamenight.folders import SHIPPED
from tests.hosting.installation import Browser

pytestmark = pytest.mark.ci_only

MANUAL = (SHIPPED / "docs" / "hosting.md").read_text()
SETTINGS = dict(re.findall(r"^Environment=(\w+)=(\S+)", MANUAL, re.M))
SITE = {"Host": "dice.example.org", "Origin": "https://dice.example.org"}


def free_ports():
    anywhere = ("127.0.0.1", 0)
    with socket.create_server(anywhere) as first, socket.create_server(anywhere) as second:
        return first.getsockname()[1], second.getsockname()[1]


def recipe(language, changes):
    text = re.search(rf"```{language}\n(.*?)```", MANUAL, re.S)[1]
    for documented, here in changes.items():
        assert documented in text
        text = text.replace(documented, here)
    return text


def nginx(folder, upstream, plain, secure):
    changes = {
        "127.0.0.1:8000": f"127.0.0.1:{upstream}",
        "listen 80": f"listen 127.0.0.1:{plain}",
        "listen 443": f"listen 127.0.0.1:{secure}",
        "/etc/letsencrypt/live/dice.example.org": str(folder),
        "/var/log/nginx": str(folder),
    }
    site = recipe("nginx", changes)
    kinds = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
    scratch = "".join(f"{kind}_temp_path {folder}/{kind};" for kind in kinds)
    (folder / "nginx.conf").write_text(
        f"""daemon off; master_process off; pid {folder}/pid; error_log {folder}/error.log;
        events {{}} http {{ access_log {folder}/access.log; {scratch} {site} }}"""
    )
    return ["nginx", "-e", folder / "error.log", "-c", folder / "nginx.conf"]


def caddy(folder, upstream, plain, secure):
    only_here = f"""admin off
        local_certs
        skip_install_trust
        default_bind 127.0.0.1
        default_sni dice.example.org
        http_port {plain}
        https_port {secure}"""
    changes = {
        "127.0.0.1:8000": f"127.0.0.1:{upstream}",
        "log default": f"{only_here}\nlog default",
        "dice.example.org {": "dice.example.org {\ntls fullchain.pem privkey.pem",
    }
    (folder / "Caddyfile").write_text(recipe("caddy", changes))
    return ["caddy", "run", "--config", "Caddyfile"]


NGINX = pytest.param(nginx, marks=pytest.mark.nginx)
CADDY = pytest.param(caddy, marks=pytest.mark.caddy)


def is_listening(port):
    with socket.socket() as caller:
        return caller.connect_ex(("127.0.0.1", port)) == 0


@contextmanager
def running(proxy, folder, upstream):
    plain, secure = free_ports()
    name, *arguments = proxy(folder, upstream, plain, secure)
    program = shutil.which(name) or shutil.which(name, path="/usr/sbin")
    if not (program and shutil.which("openssl")):
        pytest.fail(f"This test needs {name} and openssl, which .ci/tools installs.")
    certificate = (
        "openssl req -x509 -newkey rsa:2048 -nodes -keyout privkey.pem -out fullchain.pem "
        "-subj /CN=dice.example.org -addext subjectAltName=DNS:dice.example.org,IP:127.0.0.1"
    )
    subprocess.run(certificate.split(), cwd=folder, check=True, capture_output=True)
    trust = ssl.create_default_context(cafile=folder / "fullchain.pem")

    def browser(source):
        options = {"source_address": (source, 0), "context": trust}
        return Browser(http.client.HTTPSConnection("127.0.0.1", secure, timeout=120, **options))

    environment = {"HOME": str(folder), "PATH": os.defpath}
    with (folder / "output.log").open("w") as log:
        process = subprocess.Popen([program, *arguments], cwd=folder, env=environment, stderr=log)
    try:
        deadline = time.monotonic() + 60
        while not (is_listening(plain) and is_listening(secure)):
            assert process.poll() is None, logs_in(folder)
            assert time.monotonic() < deadline, logs_in(folder)
            time.sleep(0.05)
        yield browser, Browser(http.client.HTTPConnection("127.0.0.1", plain, 120))
    finally:
        process.terminate()
        process.wait()


def logs_in(folder):
    return "".join(path.read_text() for path in folder.glob("*.log"))


@pytest.mark.parametrize("proxy", [NGINX, CADDY])
def test_the_recipe_serves_https_and_limits_each_real_client(proxy, used, tmp_path):
    assert "no issues" in used.run("check", "--deploy", "--fail-level=WARNING", **SETTINGS)
    with (
        used.server(**SETTINGS) as server,
        running(proxy, tmp_path, server.port) as (browser, plain),
    ):
        moved = plain.visit("/games/", headers=SITE)
        assert moved.headers["Location"] == "https://dice.example.org/games/"
        owner, stranger = browser("127.0.0.2"), browser("127.0.0.3")
        page = owner.visit("/games/", headers=SITE)
        assert "max-age" in page.headers["Strict-Transport-Security"]
        assert owner.visit(re.search(r"/static/\S+\.css", page.text)[0], headers=SITE).status == 200
        assert owner.visit("/print.pdf?games=pig", headers=SITE).text.startswith("%PDF")
        owner.visit("/nights/new/", headers=SITE)  # for its CSRF cookie
        for count in (40, 100):
            names = "\n".join(f"Александра Константиновна {n}" for n in range(count))
            form = {"games": "pig", "scores": 1, "names": names}
            assert owner.visit("/print/save/", form, SITE).text.startswith("%PDF")
            assert owner.visit(f"/print/?{urlencode(form)}", headers=SITE).status == 200

        stranger.use_up_sign_ins(SITE)
        assert stranger.sign_in(headers=SITE | {"X-Forwarded-For": "127.0.0.2"}).status == 429
        assert owner.sign_in(headers=SITE).status == 302
        assert owner.visit("/admin/games/game/", headers=SITE).status == 200
    assert server.log == ""


@pytest.mark.parametrize(
    ("proxy", "times_logged"),
    [
        pytest.param(nginx, 2, marks=pytest.mark.nginx),
        pytest.param(caddy, 0, marks=pytest.mark.caddy),
    ],
)
def test_the_recipe_keeps_private_links_out_of_the_proxys_logs(proxy, times_logged, tmp_path):
    key = secrets.token_urlsafe(16)
    headers = SITE | {"Referer": f"https://dice.example.org/nights/{key}/"}
    addresses = [
        f"/nights/{key}/pack.pdf",
        f"//matches/{key}",
        f"/groups/{key}/",
        f"/games/?back=/nights/{key}/",
        f"/join/?code={key}",
    ]
    with socket.socket() as stopped:
        stopped.bind(("127.0.0.1", 0))
        with running(proxy, tmp_path, stopped.getsockname()[1]) as (browser, plain):
            for address in addresses:
                assert browser("127.0.0.1").visit(address, headers=headers).status == 502
                assert plain.visit(address, headers=headers).status in (301, 308)
    logs = logs_in(tmp_path)
    for section in ("nights", "matches", "groups"):
        assert logs.count(f"/{section}/[key]") == times_logged
    assert key not in logs
