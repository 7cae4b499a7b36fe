"""How soon a move reaches the other phones, and what a crowd watching a night costs everyone else.

It measures SQLite, and also PostgreSQL when run as `.ci/postgres python -m benchmarks following`.
"""

import os
import re
import statistics
import time
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from html import unescape
from random import Random

from benchmarks.harness import (
    Client,
    Reply,
    Server,
    milliseconds,
    prepared_folder,
    report,
    settled_server,
    wait_until_warm,
)
from benchmarks.load import site
from benchmarks.matches import BUSY_GAMES, HTMX, stored_revision

SECONDS = 18
TABLES, PHONES = 25, 4
SECONDS_A_MOVE = 3  # on average, at each table
PROMISED_SECONDS = 2
GUESTS, SECONDS_A_RESULT = 100, 3
ORDINARY_PAGE = "/games/"
POLL = re.compile(r'id="poll"[^>]*hx-get="([^"]+)"[^>]*every (\d+)ms')


class Phone:
    """An open page, which polls as its script would and notes when it sees each revision."""

    def __init__(self, server: Server, address: str) -> None:
        self.client = Client(server)
        self.revision = self.errors = self.redraws = 0
        self.saw: list[tuple[int, float]] = []  # revisions, and when
        self.read(self.client.get(address))

    def read(self, reply: Reply) -> None:
        self.errors += reply.status not in (200, 204)
        poll = POLL.search(reply.text)
        if not poll:
            return
        self.poll, self.interval = unescape(poll[1]), int(poll[2]) / 1000
        self.redraws += 1
        self.is_over = "data-result" in reply.text
        if revision := re.search(r'data-revision="(\d+)"', reply.text):
            self.revision = int(revision[1])
            self.saw.append((self.revision, time.monotonic()))

    def follow(self, until: float) -> None:
        time.sleep(Random(id(self)).uniform(0, self.interval))
        while time.monotonic() < until:
            self.read(self.client.get(self.poll, HTMX))
            time.sleep(self.interval)

    def first_saw(self, revision: int) -> float:
        return next((when for seen, when in self.saw if seen >= revision), float("inf"))


class Table:
    """Four phones on one match, which take turns to tap. Every fifth table keeps a pad."""

    def __init__(self, servers: Sequence[Server], number: int) -> None:
        self.is_pad = number % 5 == 0
        slug = "pig" if self.is_pad else BUSY_GAMES[number % len(BUSY_GAMES)]
        # A phone's taps have a connection of their own here, so that one thread need not do both.
        self.tappers = [Client(servers[place % len(servers)]) for place in range(PHONES)]
        start = f"/games/{slug}/play/"
        for client in self.tappers:
            client.get(start)
        form = {"mode": "pad" if self.is_pad else "screen", "players": PHONES}
        self.address = self.tappers[0].post(start, form).location
        self.phones = [Phone(servers[each % len(servers)], self.address) for each in range(PHONES)]
        self.chance = Random(number)
        self.tapped: list[float] = []  # when each move was made
        self.errors = 0

    def play(self, until: float) -> None:
        while True:
            time.sleep(self.chance.uniform(0.5, 1.5) * SECONDS_A_MOVE)
            if time.monotonic() > until or self.phones[0].is_over:
                return
            moves = len(self.tapped)
            row, seat = divmod(moves, PHONES)
            score = {"do": "score", "row": row, "seat": seat, "points": 2}
            tap = {"tap": f"tap-{moves}", "revision": moves}
            tap |= score if self.is_pad else {"do": "advised"}
            self.tapped.append(time.monotonic())
            copies = 2 if self.chance.random() < 0.1 else 1  # as after a lost reply
            for _ in range(copies):
                self.errors += self.tappers[seat].post(self.address, tap, HTMX).status != 200

    def delays(self) -> list[float]:
        """For each move, the seconds until the last of the other three phones showed it."""
        delays = []
        for moves, when in enumerate(self.tapped):
            others = [phone for seat, phone in enumerate(self.phones) if seat != moves % PHONES]
            delays.append(max(phone.first_saw(moves + 1) for phone in others) - when)
        return delays

    def miscounted(self) -> int:
        return abs(len(self.tapped) - stored_revision(self.tappers[0], self.address))


def together(jobs: Sequence[Callable[[], object]]) -> None:
    with ThreadPoolExecutor(len(jobs)) as pool:
        for job in [pool.submit(job) for job in jobs]:
            job.result()


def tables_of_phones(name: str, servers: Sequence[Server]) -> None:
    tables = [Table(servers, number) for number in range(TABLES)]
    phones = [phone for table in tables for phone in table.phones]
    until = time.monotonic() + SECONDS
    following = [partial(phone.follow, until + 2 * PROMISED_SECONDS) for phone in phones]
    together([*following, *(partial(table.play, until) for table in tables)])

    delays = sorted(delay for table in tables for delay in table.delays())
    share = sum(delay <= PROMISED_SECONDS for delay in delays) / len(delays)
    report(
        f"{name}: {TABLES} tables of {PHONES} phones, {len(delays)} moves",
        f"{share:.0%} within {PROMISED_SECONDS} s, slowest {delays[-1]:.2f} s",
        share >= 0.95,
    )
    lost = sum(table.miscounted() for table in tables)
    errors = sum(table.errors for table in tables) + sum(phone.errors for phone in phones)
    figure = f"{lost} lost or doubled, {errors} errors"
    report("  with one tap in ten sent twice", figure, lost == errors == 0)


def time_a_page(server: Server, until: float) -> list[float]:
    client, times = Client(server), []
    while time.monotonic() < until:
        times.append(milliseconds(partial(client.get, ORDINARY_PAGE)))
        time.sleep(0.2)
    return times


def enter_results(host: Client, night: str, until: float) -> None:
    """A result for one table after another."""
    first_game = host.get(f"{night}?play=1").text
    tables = dict.fromkeys(re.findall(r"/play/(\d+)/(\d+)/", first_game))
    for slot, table in tables:
        if time.monotonic() > until:
            return
        form = {"revision": 1, "slot": slot, "table": table, "action": "nobody"}
        reply = host.post(f"{night}result/", form | {"tap": f"{slot}-{table}"}, HTMX)
        assert reply.status == 200, reply.text
        time.sleep(SECONDS_A_RESULT)
    raise AssertionError("the night ran out of tables")


def watching_a_night(server: Server) -> None:
    host = Client(server)
    host.get("/nights/new/")
    # Bunco has one result for the whole room, which is too few.
    form = {"players": GUESTS, "minutes": 120, "dice": 200, "without": "bunco"}
    night = host.post("/nights/new/", form).location
    link = re.search(r'data-printed-address="([^"]+)"', host.get(night).text)
    assert link
    guests = [Phone(server, link[1]) for _ in range(GUESTS)]
    idle = statistics.median(time_a_page(server, time.monotonic() + 3))

    until = time.monotonic() + SECONDS
    busy: list[float] = []
    jobs: list[Callable[[], object]] = [partial(guest.follow, until) for guest in guests]
    jobs.append(partial(enter_results, host, night, until))
    jobs.append(lambda: busy.extend(time_a_page(server, until)))
    together(jobs)

    usual, slow = statistics.median(busy), statistics.quantiles(busy, n=20)[-1]
    report(
        f"{GUESTS} guests, a result every {SECONDS_A_RESULT} s: the list, idle and busy",
        f"{idle:.0f} ms, {usual:.0f} ms: {usual / idle:.1f} times; p95 {slow:.0f} ms",
        usual <= 3 * idle,
    )
    fewest = min(guest.redraws for guest in guests) - 1
    errors = sum(guest.errors for guest in guests)
    results = SECONDS // SECONDS_A_RESULT
    figure = f"at least {fewest} each, {errors} errors"
    report("  redraws that the guests got", figure, fewest >= results - 1 and not errors)


def main() -> None:
    if url := os.environ.get("DATABASE_URL"):
        with prepared_folder() as data, site(data, url) as servers:
            for server in servers:
                wait_until_warm(server)
            tables_of_phones("PostgreSQL, two servers", servers)
    with settled_server() as server:
        tables_of_phones("SQLite", [server])
        watching_a_night(server)
