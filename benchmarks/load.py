"""Fifty people doing everything at once, and a server killed while they do.

It measures SQLite, and also PostgreSQL when run as `.ci/postgres python -m benchmarks load`.
"""

import os
import re
import time
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager
from http.client import HTTPException
from pathlib import Path
from random import Random
from typing import Any

from benchmarks.harness import Client, Reply, Server, p99, prepared_folder, report, serving
from benchmarks.matches import BUSY_GAMES, HTMX, stored_revision

CLIENTS, SECONDS = 50, 60
WRITES_BEFORE_KILL = 200


class Visitor:
    """One browser, which notes every write that the server acknowledges."""

    def __init__(self, server: Server, number: int) -> None:
        self.source = f"127.0.0.{number + 2}"  # so that each has its own rate limits
        self.client, self.chance = Client(server, self.source), Random(number)
        self.statuses: Counter[int] = Counter()
        self.times: list[float] = []
        self.moves: dict[str, int] = {}  # by match
        self.results: dict[str, int] = {}  # by night
        self.was_cut_off = False

    def run(self, until: float) -> None:
        jobs = [self.browse, self.pick, self.plan, self.play, self.print]
        try:
            self.ask("/nights/new/")
            while time.monotonic() < until:
                self.chance.choices(jobs, weights=[6, 3, 3, 4, 1])[0]()
        except (OSError, HTTPException):
            self.was_cut_off = True

    def ask(
        self, address: str, form: Mapping[str, Any] | None = None, headers: Mapping[str, str] = {}
    ) -> Reply:
        started = time.perf_counter()
        reply = self.client.post(address, form, headers) if form else self.client.get(address)
        if ".pdf" not in address:
            self.times.append((time.perf_counter() - started) * 1000)
        self.statuses[reply.status] += 1
        return reply

    def browse(self) -> None:
        self.ask(f"/games/?players={self.chance.randint(2, 8)}")
        self.ask(f"/games/{self.chance.choice(BUSY_GAMES)}/")

    def pick(self) -> None:
        self.ask(f"/?players={self.chance.randint(2, 8)}&minutes=30")

    def plan(self) -> None:
        """A night, and its first game as far as the scoreboard."""
        form = {"players": self.chance.randint(2, 12), "minutes": 60}
        if not (night := self.ask("/nights/new/", form).location):
            return
        self.results[night] = 0
        table = re.search(rf"{night}play/\d+/1/", self.ask(night).text)
        if table and (match := self.ask(table[0], {"mode": "pad"}).location):
            self.moves[match] = 0
            self.results[night] += self.move(match, do="end", winner=0).status == 200

    def play(self) -> None:
        start = f"/games/{self.chance.choice(BUSY_GAMES)}/play/"
        if match := self.ask(start, {"mode": "screen", "players": 4}).location:
            self.moves[match] = 0
            for _ in range(5):
                self.move(match, do="advised")

    def move(self, match: str, **fields: Any) -> Reply:
        reply = self.ask(match, {"revision": self.moves[match], **fields}, HTMX)
        self.moves[match] += reply.status == 200
        return reply

    def print(self) -> None:
        packs = [f"{night}pack.pdf" for night in self.results][-1:]
        rules = f"/print.pdf?games={self.chance.choice(BUSY_GAMES)}"
        self.ask(self.chance.choice([rules, *packs]))

    @property
    def written(self) -> int:
        return sum(count + 1 for count in [*self.moves.values(), *self.results.values()])

    def lost(self, server: Server) -> int:
        """A write that was saved, but cut off before its reply, is no loss."""
        client, lost = Client(server, self.source), 0
        for match, moves in self.moves.items():
            lost += max(0, moves - stored_revision(client, match))
        for night, results in self.results.items():
            page = client.get(f"{night}live/")
            lost += (page.status != 200) + (results > ('class="told"' in page.text))
        return lost


@contextmanager
def site(data: Path, url: str) -> Iterator[list[Server]]:
    with ExitStack() as stack:
        yield [stack.enter_context(serving(data, DATABASE_URL=url)) for _ in range(2 if url else 1)]


def written(visitors: Sequence[Visitor]) -> int:
    return sum(visitor.written for visitor in visitors)


def crowd(servers: Sequence[Server], then_kill: bool = False) -> list[Visitor]:
    visitors = [Visitor(servers[number % len(servers)], number) for number in range(CLIENTS)]
    until = time.monotonic() + SECONDS
    with ThreadPoolExecutor(CLIENTS) as pool:
        runs = pool.map(lambda visitor: visitor.run(until), visitors)
        if then_kill:
            while time.monotonic() < until and written(visitors) < WRITES_BEFORE_KILL:
                time.sleep(0.1)
            for server in servers:
                server.process.kill()
        list(runs)
    return visitors


def report_losses(what: str, visitors: Sequence[Visitor], server: Server) -> None:
    lost = sum(visitor.lost(server) for visitor in visitors)
    report(what, f"{lost} lost of {written(visitors)}", written(visitors) > 0 and lost == 0)


def measure(name: str, url: str) -> None:
    with prepared_folder() as data:
        with site(data, url) as servers:
            visitors = crowd(servers)
            statuses = sum((visitor.statuses for visitor in visitors), Counter[int]())
            failed = {status: count for status, count in statuses.items() if status >= 400}
            cut_off = sum(visitor.was_cut_off for visitor in visitors)
            report(
                f"{name}: {CLIENTS} clients for {SECONDS} s, {statuses.total()} requests",
                f"errors: {failed or 'none'}, {cut_off} cut off",
                not failed and not cut_off,
            )
            times = [taken for visitor in visitors for taken in visitor.times]
            report("  with no pause between requests, PDFs apart", f"p99 {p99(times):.0f} ms")
            report_losses("  acknowledged writes", visitors, servers[-1])
            visitors = crowd(servers, then_kill=True)
        with serving(data, DATABASE_URL=url) as restarted:
            report_losses("  killed in mid-load, and restarted", visitors, restarted)


def main() -> None:
    measure("SQLite", "")
    if url := os.environ.get("DATABASE_URL"):
        measure("PostgreSQL, two servers", url)
    else:
        print("DATABASE_URL is not set, so only SQLite was measured. Run it under .ci/postgres.")
