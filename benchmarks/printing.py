"""Our PDFs beside a running Chromium that loads and prints the same selection from /print/."""

import shutil
import statistics
import subprocess
import threading
from functools import partial
from random import Random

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

SLUGS = sorted(path.stem for path in (ROOT / "fixtures" / "games").glob("*.toml"))
CHANCE = Random(1)
ROUNDS = 15


def main() -> None:
    with serving() as server, sync_playwright() as playwright:
        wait_until_warm(server)
        browser = playwright.chromium.launch(executable_path=chromium())
        page = browser.new_page(base_url=server.url)
        page.goto(f"/print/?{selection(53)}")  # so that its fonts and styles are cached too
        chromium_ms = {count: cached(server, page, count) for count in (3, 12, 53)}
        browser.close()
        growth(server)
        for count, theirs in chromium_ms.items():
            uncached(server, count, theirs)
        pages_while_printing(server)
        memory(server)


def selection(count: int) -> str:
    """A choice and order of games that has not been asked for before."""
    return f"paper=a4&games={','.join(CHANCE.sample(SLUGS, count))}"


def pdf_ms(client: Client, query: str) -> float:
    return milliseconds(partial(client.get, f"/print.pdf?{query}"))


def cached(server: Server, page: Page, count: int) -> float:
    def browser_prints(query: str) -> None:
        page.goto(f"/print/?{query}")
        page.pdf(prefer_css_page_size=True, tagged=True, outline=True)

    client, queries = Client(server), [selection(count) for _ in range(ROUNDS)]
    pairs = [
        (pdf_ms(client, each), milliseconds(partial(browser_prints, each))) for each in queries
    ]
    ours, theirs = map(statistics.median, zip(*pairs, strict=True))
    figure = f"{ours:.0f} ms, Chromium {theirs:.0f} ms: {theirs / ours:.1f} times faster"
    report(f"A new selection of {count} standard sheets", figure, theirs >= 2 * ours)
    return float(theirs)


def uncached(server: Server, count: int, theirs: float) -> None:
    client, times = Client(server), []
    for _ in range(ROUNDS if count == 3 else 3):
        shutil.rmtree(server.data / "print-cache")
        times.append(pdf_ms(client, selection(count)))
    ours = statistics.median(times)
    figure = f"{ours:.0f} ms: {ours / theirs:.1f} times Chromium's time"
    report(
        f"{count} sheets with nothing cached", figure, ours <= 2 * theirs if count == 3 else None
    )


def growth(server: Server) -> None:
    client = Client(server)
    few, many = (
        statistics.median(pdf_ms(client, selection(count)) for _ in range(ROUNDS))
        for count in (5, 50)
    )
    report(
        "50 sheets beside 5",
        f"{many:.0f} ms, {few:.0f} ms: {many / few:.1f} times",
        many <= 12 * few,
    )


def pages_while_printing(server: Server) -> None:
    def list_page_p99() -> float:
        client = Client(server)
        return p99([milliseconds(partial(client.get, "/games/")) for _ in range(600)])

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
    client, sizes = Client(server), []
    for _ in range(3):
        sizes.append(resident_mb(server))
        for _ in range(100 if len(sizes) < 3 else 0):
            print_fresh_pdf(client)
    figure = ", ".join(f"{size:.0f} MB" for size in sizes)
    report("Server and workers after 0, 100 and 200 more PDFs", figure, sizes[2] <= 1.05 * sizes[0])


def print_fresh_pdf(client: Client) -> None:
    """New names make every score sheet a new render."""
    names = f"Ann{CHANCE.getrandbits(40)},Bo"
    pdf_ms(client, f"games=pig,yacht,threes&scores=1&names={names}")


def resident_mb(server: Server) -> float:
    table = subprocess.check_output(["ps", "-A", "-o", "pid=,ppid=,rss="], text=True)
    rows = [list(map(int, line.split())) for line in table.splitlines()]
    return sum(size for *family, size in rows if server.process.pid in family) / 1024
