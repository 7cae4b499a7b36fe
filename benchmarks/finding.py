"""The list, a pick and a search."""

import statistics
from functools import partial

from benchmarks.harness import Client, milliseconds, report, settled_server

ROUNDS = 60
HTMX = {"HX-Request": "true"}
PICK = "/?games=pig,mia,yacht&pick=new"
REQUESTS = [
    ("The list of 53", "/games/", {}),
    ("Pick 3 new games", PICK, HTMX),
    ("The same, for 4 players aged 8", f"{PICK}&players=4&age=8", HTMX),
    ("The list, narrowed to 4 players and 20 minutes", "/games/?players=4&minutes=20", HTMX),
    ("A search that finds nothing", "/games/?q=xyzzy&players=4&minutes=20&age=8", HTMX),
]


def main() -> None:
    with settled_server() as server:
        for what, address, headers in REQUESTS:
            ask = partial(Client(server).get, address, headers | {"Accept-Encoding": "gzip"})
            report(what, f"{statistics.median(milliseconds(ask) for _ in range(ROUNDS)):.1f} ms")
