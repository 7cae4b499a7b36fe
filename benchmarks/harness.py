"""A real server in a throwaway data folder, a plain HTTP client, and timing."""

import os
import re
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cache
from http.client import HTTPConnection
from http.cookies import SimpleCookie
from pathlib import Path
from typing import Any
from urllib.parse import urlencode

ROOT = Path(__file__).resolve().parent.parent


@dataclass
class Server:
    process: subprocess.Popen[str]
    port: int
    data: Path

    @property
    def url(self) -> str:
        return f"http://127.0.0.1:{self.port}"


@contextmanager
def serving(data: Path | None = None, **environment: str) -> Iterator[Server]:
    with tempfile.TemporaryDirectory(prefix="gamenight-bench-") as scratch:
        data = data or Path(scratch)
        process = subprocess.Popen(
            [sys.executable, ROOT / "manage.py", "serve", "--port", "0"],
            env=os.environ | {"GAMENIGHT_DATA_DIR": str(data)} | environment,
            stdout=subprocess.PIPE,
            text=True,
        )
        try:
            assert process.stdout
            found = re.search(r":(\d+)/", process.stdout.readline())
            assert found, "the server did not start"
            yield Server(process, int(found[1]), data)
        finally:
            process.terminate()
            process.wait()


@dataclass
class Reply:
    status: int
    body: bytes
    location: str

    @property
    def text(self) -> str:
        return self.body.decode()


class Client:
    """One browser: a kept-alive connection and its cookies. It follows no redirects."""

    def __init__(self, server: Server, source: str = "127.0.0.1") -> None:
        self.connection = HTTPConnection("127.0.0.1", server.port, 120, (source, 0))
        self.cookies: SimpleCookie = SimpleCookie()

    def get(self, address: str, headers: Mapping[str, str] = {}) -> Reply:
        return self._send("GET", address, None, headers)

    def post(self, address: str, form: Mapping[str, Any], headers: Mapping[str, str] = {}) -> Reply:
        """Visit a page with a form first, to be given a CSRF cookie."""
        posting = {
            "Content-Type": "application/x-www-form-urlencoded",
            "X-CSRFToken": self.cookies["csrftoken"].value,
        }
        return self._send("POST", address, urlencode(form, doseq=True), {**posting, **headers})

    def _send(
        self, method: str, address: str, body: str | None, headers: Mapping[str, str]
    ) -> Reply:
        cookies = "; ".join(f"{name}={each.coded_value}" for name, each in self.cookies.items())
        self.connection.request(method, address, body, {"Cookie": cookies, **headers})
        response = self.connection.getresponse()
        for cookie in response.headers.get_all("Set-Cookie", []):
            self.cookies.load(cookie)
        _, _, refresh = response.getheader("Refresh", "").partition("url=")
        return Reply(response.status, response.read(), response.getheader("Location", refresh))


def wait_until_warm(server: Server) -> None:
    """Until the background rendering that follows a start has stopped."""
    before, quiet_since = (0, ""), time.monotonic()
    while not before[0] or time.monotonic() - quiet_since < 3:
        parts = len(list(server.data.glob("print-cache/*")))
        cpu_time = subprocess.getoutput(f"ps -o time= -p {server.process.pid}")
        if (parts, cpu_time) != before:
            before, quiet_since = (parts, cpu_time), time.monotonic()
        time.sleep(0.2)


@cache
def _prepared_once() -> tempfile.TemporaryDirectory[str]:
    folder = tempfile.TemporaryDirectory(prefix="gamenight-prepared-")
    with serving(Path(folder.name), DATABASE_URL="") as server:
        wait_until_warm(server)
    return folder


@contextmanager
def prepared_folder() -> Iterator[Path]:
    """An empty data folder but for the print cache, which takes two minutes to fill."""
    with tempfile.TemporaryDirectory(prefix="gamenight-bench-") as folder:
        shutil.copytree(Path(_prepared_once().name, "print-cache"), Path(folder, "print-cache"))
        yield Path(folder)


@contextmanager
def settled_server() -> Iterator[Server]:
    """A server on SQLite, with nothing left to prepare."""
    with prepared_folder() as folder, serving(folder, DATABASE_URL="") as server:
        wait_until_warm(server)
        yield server


def milliseconds(action: Callable[[], object]) -> float:
    started = time.perf_counter()
    result = action()
    taken = (time.perf_counter() - started) * 1000
    assert not isinstance(result, Reply) or result.status < 400, result
    return taken


def median_ms(action: Callable[[], object], times: int) -> float:
    return statistics.median(milliseconds(action) for _ in range(times))


def p99(samples: Sequence[float]) -> float:
    return statistics.quantiles(samples, n=100)[98]


def report(what: str, figure: str, met: bool | None = None) -> None:
    verdict = {True: "met", False: "MISSED", None: ""}[met]
    print(f"{what:<62} {figure:<44} {verdict}", flush=True)
