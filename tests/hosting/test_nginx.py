"""The recipe in docs/hosting.md, with only its paths and ports changed."""

import http.client
import re
import secrets
import shutil
import socket
import ssl
import subprocess
import time
from contextlib import contextmanager
from urllib.parse import quote

import pytest

from gamenight.folders import SHIPPED
from tests.hosting.installation import Browser

pytestmark = [pytest.mark.ci_only, pytest.mark.nginx]

MANUAL = (SHIPPED / "docs" / "hosting.md").read_text()
SETTINGS = dict(
    re.findall(r"^export (GAMENIGHT_(?:HTTPS|TRUSTED_PROXY|ALLOWED_HOSTS))=(\S+)", MANUAL, re.M)
)
SITE = {"Host": "dice.example.org", "Origin": "https://dice.example.org"}


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


def configuration(folder, upstream, plain, secure):
    recipe = re.search(r"```nginx\n(.*?)```", MANUAL, re.S)[1]
    for documented, here in {
        "127.0.0.1:8000": f"127.0.0.1:{upstream}",
        "listen 80": f"listen 127.0.0.1:{plain}",
        "listen 443": f"listen 127.0.0.1:{secure}",
        "/etc/letsencrypt/live/dice.example.org": str(folder),
        "/var/log/nginx": str(folder),
    }.items():
        assert documented in recipe
        recipe = recipe.replace(documented, here)
    kinds = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
    scratch = "".join(f"{kind}_temp_path {folder}/{kind};" for kind in kinds)
    return f"""daemon off; master_process off; pid {folder}/pid; error_log {folder}/error.log;
        events {{}} http {{ access_log {folder}/access.log; {scratch} {recipe} }}"""


@contextmanager
def nginx(folder, upstream):
    program = shutil.which("nginx") or shutil.which("nginx", path="/usr/sbin")
    if not (program and shutil.which("openssl")):
        pytest.fail("This test needs nginx and openssl: apt-get install nginx-light openssl")
    certificate = (
        "openssl req -x509 -newkey rsa:2048 -nodes -keyout privkey.pem -out fullchain.pem "
        "-subj /CN=dice.example.org -addext subjectAltName=IP:127.0.0.1"
    )
    subprocess.run(certificate.split(), cwd=folder, check=True, capture_output=True)
    plain, secure = free_port(), free_port()
    (folder / "nginx.conf").write_text(configuration(folder, upstream, plain, secure))
    trust = ssl.create_default_context(cafile=folder / "fullchain.pem")

    def browser(source):
        options = {"source_address": (source, 0), "context": trust}
        return Browser(http.client.HTTPSConnection("127.0.0.1", secure, **options))

    process = subprocess.Popen([program, "-e", folder / "error.log", "-c", folder / "nginx.conf"])
    try:
        while not (folder / "pid").exists():
            assert process.poll() is None, (folder / "error.log").read_text()
            time.sleep(0.05)
        yield browser, Browser(http.client.HTTPConnection("127.0.0.1", plain))
    finally:
        process.terminate()
        process.wait()


def test_the_recipe_serves_https_and_limits_each_real_client(used, tmp_path):
    assert "no issues" in used.run("check", "--deploy", "--fail-level=WARNING", **SETTINGS)
    with used.server(**SETTINGS) as server, nginx(tmp_path, server.port) as (browser, plain):
        moved = plain.visit("/games/", headers=SITE)
        assert moved.headers["Location"] == "https://dice.example.org/games/"
        owner, stranger = browser("127.0.0.2"), browser("127.0.0.3")
        page = owner.visit("/games/", headers=SITE)
        assert "max-age" in page.headers["Strict-Transport-Security"]
        assert owner.visit(re.search(r"/static/\S+\.css", page.text)[0], headers=SITE).status == 200
        assert owner.visit("/print.pdf?games=pig", headers=SITE).text.startswith("%PDF")
        names = quote(",".join(["Александра Константиновна"] * 100))
        saved = owner.visit(f"/print/save/?games=pig&names={names}", headers=SITE)
        assert saved.status in (200, 302)

        stranger.use_up_sign_ins(SITE)
        assert stranger.sign_in(headers=SITE | {"X-Forwarded-For": "127.0.0.2"}).status == 429
        assert owner.sign_in(headers=SITE).status == 302
        assert owner.visit("/admin/games/game/", headers=SITE).status == 200
    assert server.log == ""


def test_the_recipe_keeps_private_links_out_of_nginxs_logs(tmp_path):
    key = secrets.token_urlsafe(16)
    headers = SITE | {"Referer": f"https://dice.example.org/nights/{key}/"}
    addresses = [f"/nights/{key}/pack.pdf", f"//matches/{key}", f"/games/?back=/nights/{key}/"]
    with socket.socket() as stopped:
        stopped.bind(("127.0.0.1", 0))
        with nginx(tmp_path, stopped.getsockname()[1]) as (browser, plain):
            for address in addresses:
                assert browser("127.0.0.1").visit(address, headers=headers).status == 502
                assert plain.visit(address, headers=headers).status == 301
    logs = "".join(path.read_text() for path in tmp_path.glob("*.log"))
    assert logs.count("/nights/[key]") == logs.count("/matches/[key]") == 2
    assert key not in logs
