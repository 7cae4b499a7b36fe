"""What a move costs late in a long match, and many tables playing at once."""

import re
import statistics
import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from functools import partial
from threading import Event

from benchmarks.harness import (
    Client,
    Server,
    median_ms,
    milliseconds,
    p99,
    report,
    settled_server,
)

TABLES, MOVES_EACH = 30, 40
SAMPLE = 40  # moves timed at each end of a match
BUSY_GAMES = ("ten-thousand", "yacht", "liars-dice", "dice-golf", "bunco")
SECONDS_BETWEEN_MOVES = 0.25
HTMX = {"HX-Request": "true"}


class Table:
    """One phone, which counts its own moves as a check on the server's count."""

    def __init__(self, server: Server, slug: str, players: int, mode: str = "screen") -> None:
        self.client = Client(server)
        start = f"/games/{slug}/play/"
        self.client.get(start)
        self.address = self.client.post(start, {"mode": mode, "players": players}).location
        self.players, self.mode = players, mode
        self.moves = self.errors = 0
        self.is_over = False

    def move(self) -> None:
        row, seat = divmod(self.moves, self.players)
        score = {"do": "score", "row": row, "seat": seat, "points": 0}
        fields = score if self.mode == "pad" else {"do": "advised"}
        reply = self.client.post(self.address, {"revision": self.moves, **fields}, HTMX)
        self.moves += 1
        self.errors += reply.status != 200
        self.is_over = "data-result" in reply.text

    def play(self, most: int) -> list[float]:
        times: list[float] = []
        while not self.is_over and len(times) < most:
            times.append(milliseconds(self.move))
        return times

    def lost(self) -> int:
        return self.moves - stored_revision(self.client, self.address)


@contextmanager
def someone_playing(server: Server) -> Iterator[None]:
    """Write scores on a pad until the block ends, and report how long they took to save."""
    table, stop = Table(server, "pig", 4, "pad"), Event()

    def play() -> list[float]:
        waits = [milliseconds(table.move)]
        while not stop.wait(SECONDS_BETWEEN_MOVES):
            waits.append(milliseconds(table.move))
        return waits

    table.play(5)  # the first are slow, as templates are read
    with ThreadPoolExecutor(1) as pool:
        playing = pool.submit(play)
        try:
            yield
        finally:
            stop.set()
    waits, failed = playing.result(), table.errors + table.lost()
    figure = (
        f"median {statistics.median(waits):.0f} ms, longest {max(waits):.0f} ms, {failed} failed"
    )
    report(f"{len(waits)} moves made meanwhile", figure, not failed and max(waits) < 1000)


def stored_revision(client: Client, address: str) -> int:
    """How many moves the server has kept, or -1 if it has lost the match itself."""
    stored = re.search(r'data-revision="(\d+)"', client.get(address).text)
    return int(stored[1]) if stored else -1


def late_against_early(server: Server, slug: str, players: int, mode: str, most: int) -> None:
    # The early moves come from a second match, so that both ends are timed on a warm server.
    table = Table(server, slug, players, mode)
    times = table.play(most)
    early = statistics.median(Table(server, slug, players, mode).play(SAMPLE))
    late = statistics.median(times[-SAMPLE:])
    report(
        f"{slug} for {players}, {mode}: early, then near move {len(times)}",
        f"{early:.1f} ms, {late:.1f} ms: {late / early:.1f} times",
        late <= 3 * early,
    )
    if mode == "screen":
        replay, listing = (
            median_ms(partial(table.client.get, page), SAMPLE)
            for page in (table.address, "/games/")
        )
        figure = f"{replay:.1f} ms, list {listing:.1f} ms: {replay / listing:.1f} times"
        report(
            "  its page, replayed from the start, beside the list", figure, replay <= 5 * listing
        )


def many_tables(server: Server) -> None:
    tables = [Table(server, BUSY_GAMES[place % len(BUSY_GAMES)], 4) for place in range(TABLES - 5)]
    tables += [Table(server, "pig", 4, "pad") for _ in range(5)]
    started = time.perf_counter()
    with ThreadPoolExecutor(TABLES) as pool:
        times = [
            ms for each in pool.map(partial(Table.play, most=MOVES_EACH), tables) for ms in each
        ]
    rate = len(times) / (time.perf_counter() - started)
    errors, lost = sum(table.errors for table in tables), sum(table.lost() for table in tables)
    report(
        f"{TABLES} tables at once, {len(times)} moves",
        f"{errors} errors, {lost} lost",
        errors == lost == 0,
    )
    report("  with no pause between taps", f"{rate:.0f} moves a second, p99 {p99(times):.0f} ms")


def main() -> None:
    with settled_server() as server:
        late_against_early(server, "ten-thousand", 8, "screen", 2000)
        late_against_early(server, "bunco", 12, "screen", 2000)
        late_against_early(server, "ten-thousand", 8, "pad", 400)
        many_tables(server)
