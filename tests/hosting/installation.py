"""The real command in real processes, with a data folder and a database of their own."""

import http.client
import os
import re
import subprocess
import sys
from contextlib import contextmanager
from dataclasses import dataclass, field
from http.cookies import SimpleCookie
from pathlib import Path
from urllib.parse import urlencode

from gamenight.folders import SHIPPED

PASSWORD = "correct-horse"


@dataclass
class Installation:
    data: Path
    settings: dict = field(default_factory=dict)

    def start(self, *arguments, stdin=subprocess.DEVNULL, **settings):
        inherited = {
            name: value
            for name, value in os.environ.items()
            if not name.startswith(("GAMENIGHT_", "DJANGO_", "DATABASE_URL"))
        }
        return subprocess.Popen(
            [sys.executable, SHIPPED / "manage.py", *map(str, arguments)],
            env=inherited | {"GAMENIGHT_DATA_DIR": str(self.data)} | self.settings | settings,
            stdin=stdin,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            text=True,
        )

    def run(self, *arguments, **settings):
        status, output, errors = self._finish(self.start(*arguments, **settings))
        assert (status, errors) == (0, "")
        return output

    def refusal(self, *arguments, **settings):
        """The one line that a failing command prints."""
        status, output, errors = self._finish(self.start(*arguments, **settings))
        assert (status, output) == (1, "")
        assert len(errors.splitlines()) == 1, errors
        return errors

    def create_owner(self):
        self.run(
            "createsuperuser", "--noinput", "--username=ann", DJANGO_SUPERUSER_PASSWORD=PASSWORD
        )

    def server(self, *arguments, **settings):
        return Server(self.start("serve", "--port=0", *arguments, **settings))

    @staticmethod
    def _finish(process):
        try:
            output, errors = process.communicate(timeout=120)
        finally:
            process.kill()
        return process.returncode, output, errors


class Server:
    def __init__(self, process):
        self.process = process

    def __enter__(self):
        self.first_line = self.process.stdout.readline()
        found = re.search(r"http://(\S+):(\d+)/", self.first_line)
        assert found, self.process.stderr.read()
        self.host, self.port = found[1], int(found[2])
        return self

    def __exit__(self, *failure):
        self.process.terminate()
        self.output, self.log = self.process.stdout.read(), self.process.stderr.read()
        self.process.communicate()

    def browser(self, source="127.0.0.1"):
        return Browser(http.client.HTTPConnection(self.host, self.port, 60, (source, 0)))


@contextmanager
def started_together(*servers):
    try:
        yield [server.__enter__() for server in servers]
    finally:
        for server in servers:
            server.__exit__()


class Browser:
    def __init__(self, connection):
        self.connection, self.cookies = connection, SimpleCookie()

    def visit(self, address, form=None, headers=None):
        cookies = "; ".join(f"{name}={each.coded_value}" for name, each in self.cookies.items())
        headers = {"Cookie": cookies, **(headers or {})}
        if form is not None:
            headers["Content-Type"] = "application/x-www-form-urlencoded"
            form = urlencode(form | {"csrfmiddlewaretoken": self.cookies["csrftoken"].value})
        try:
            self.connection.request("POST" if form else "GET", address, form, headers)
            response = self.connection.getresponse()
            response.text = response.read().decode(errors="replace")
        finally:
            self.connection.close()
        for cookie in response.headers.get_all("Set-Cookie", []):
            self.cookies.load(cookie)
        return response

    def sign_in(self, password=PASSWORD, headers=None):
        self.visit("/admin/login/", headers=headers)
        return self.visit("/admin/login/", {"username": "ann", "password": password}, headers)

    def use_up_sign_ins(self, headers=None):
        """With no password, which spares the server ten slow hashes."""
        for _ in range(10):
            assert self.sign_in("", headers).status == 200
