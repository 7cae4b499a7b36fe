"""The PDFs that people ask for, each for the first time, beside a Chromium that is already open.

Ours is timed from pressing Save until the last byte. Chromium then loads the same selection from
/print/, whose page count is by then cached, and prints it with tags and bookmarks.
"""

import re
import shutil
import statistics
import subprocess
import threading
import time
import tomllib
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import partial
from html import unescape
from random import Random
from urllib.parse import urlencode, urlsplit

from playwright.sync_api import Page, sync_playwright

from benchmarks.harness import (
    ROOT,
    Client,
    Server,
    milliseconds,
    p99,
    report,
    serving,
    wait_until_warm,
)
from gamenight.system import chromium

GAMES = {
    path.stem: tomllib.loads(path.read_text())
    for path in sorted((ROOT / "fixtures" / "games").glob("*.toml"))
}
NAMES = ["Ivy", "Raj", "Una", "Bo", "Cyrus", "Maryam", "Tom", "Grandad", "Li Wei", "Olu", "Zoë"]
BOOKLET_FILTERS = [
    "players=2&dice=5",
    "players=4&age=8",
    "players=3&dice=6",
    "dice=5",
    "players=5",
    "players=6&dice=5",
    "age=9",
]
READING_SECONDS = 3
ROUNDS, COLD_ROUNDS = 7, 3
CHANCE = Random(1)


def main() -> None:
    with serving(DATABASE_URL="") as server, sync_playwright() as playwright:
        started = time.monotonic()
        wait_until_warm(server)
        report("Preparing in the background after a first start", prepared(server, started))
        browser = playwright.chromium.launch(executable_path=chromium())
        race = Race(server, Client(server), browser.new_page(base_url=server.url))
        race.in_chromium("games=pig,yacht&scores=1")  # so that its fonts and styles are cached

        race.run("Three games with named score sheets", named_sheets(ROUNDS), least=1)
        race.run("The booklet for a new filter", booklets(ROUNDS), least=1)
        # The rest start from an empty cache, and so owe nothing to that preparation.
        race.run(f"Three picks, saved {READING_SECONDS} s after showing", race.picks(), least=3)
        race.run("Named score sheets, nothing cached", race.cold(named_sheets(COLD_ROUNDS)))
        race.run("A booklet, nothing cached", race.cold(booklets(COLD_ROUNDS)))
        browser.close()
        pages_while_printing(server)
        memory(server)


@dataclass
class Race:
    server: Server
    client: Client
    page: Page

    def run(self, what: str, queries: Iterable[str], least: float | None = None) -> None:
        """Report the median times for these requests, and whether ours is `least` times faster."""
        our_times, their_times = [], []
        for query in queries:
            our_times.append(milliseconds(partial(save, self.client, query)))
            their_times.append(milliseconds(partial(self.in_chromium, query)))
        ours, theirs = statistics.median(our_times), statistics.median(their_times)
        figure = f"{ours:.0f} ms, Chromium {theirs:.0f} ms: {theirs / ours:.1f} times faster"
        report(what, figure, theirs >= least * ours if least else None)

    def in_chromium(self, query: str) -> None:
        self.page.goto(f"/print/?{query}")
        self.page.pdf(prefer_css_page_size=True, tagged=True, outline=True)

    def picks(self) -> Iterator[str]:
        """Load the home page for a head count, read it, and give the query of its Save button."""
        for players in (2, 3, 4, 5, 6):
            self.empty_the_cache()
            home = self.client.get(self.client.get(f"/?players={players}").location)
            (query,) = re.findall(r'href="/print/save/\?([^"]*)"', home.text)
            time.sleep(READING_SECONDS)
            yield unescape(query)

    def cold(self, queries: Iterable[str]) -> Iterator[str]:
        for query in queries:
            self.empty_the_cache()
            yield query

    def empty_the_cache(self) -> None:
        shutil.rmtree(self.server.data / "print-cache")


def save(client: Client, query: str) -> None:
    """Press Save, and follow any redirects and progress pages as far as the PDF."""
    reply = client.get(f"/print/save/?{query}")
    while not reply.body.startswith(b"%PDF"):
        assert reply.location, reply
        address = urlsplit(reply.location)
        reply = client.get(f"{address.path or '/print/save/'}?{address.query}")


def named_sheets(count: int) -> Iterator[str]:
    for _ in range(count):
        names = CHANCE.sample(NAMES, CHANCE.randint(3, 6))
        scored = [
            slug
            for slug, game in GAMES.items()
            if game.get("paper", "none") != "none"
            and game["min_players"] <= len(names) <= game["max_players"]
        ]
        games = CHANCE.sample(scored, 3)
        yield urlencode({"games": ",".join(games), "scores": 1, "names": ",".join(names)})


def booklets(count: int) -> list[str]:
    return [f"{filters}&layout=compact" for filters in BOOKLET_FILTERS[:count]]


def prepared(server: Server, started: float) -> str:
    sizes = [path.stat().st_size for path in server.data.glob("print-cache/*")]
    return f"{time.monotonic() - started:.0f} s, {len(sizes)} parts, {sum(sizes) / 2**20:.0f} MB"


def pages_while_printing(server: Server) -> None:
    def list_page_p99() -> float:
        client = Client(server)
        return p99([milliseconds(partial(client.get, "/games/")) for _ in range(200)])

    def print_without_pause() -> None:
        client = Client(server)
        while not finished.is_set():
            print_fresh_pdf(client)

    idle, finished = list_page_p99(), threading.Event()
    printers = [threading.Thread(target=print_without_pause) for _ in range(2)]
    for printer in printers:
        printer.start()
    try:
        busy = list_page_p99()
    finally:
        finished.set()
        for printer in printers:
            printer.join()
    figure = f"{busy:.0f} ms, idle {idle:.0f} ms: {busy / idle:.1f} times"
    report("List page p99 while two clients render PDFs", figure, busy <= 3 * idle)


def memory(server: Server) -> None:
    client, before = Client(server), resident_mb(server)
    for _ in range(60):
        print_fresh_pdf(client)
    after = resident_mb(server)
    figure = f"{before:.0f} MB, then {after:.0f} MB"
    report("Server and workers, before and after 60 more PDFs", figure, after <= 1.05 * before)


def print_fresh_pdf(client: Client) -> None:
    """New names make every score sheet a new render."""
    save(client, f"games=pig,yacht,threes&scores=1&names=Ann{CHANCE.getrandbits(40)},Bo")


def resident_mb(server: Server) -> float:
    table = subprocess.check_output(["ps", "-A", "-o", "pid=,ppid=,rss="], text=True)
    kilobytes = 0
    for line in table.splitlines():
        process, parent, size = map(int, line.split())
        if server.process.pid in (process, parent):
            kilobytes += size
    return kilobytes / 1024
