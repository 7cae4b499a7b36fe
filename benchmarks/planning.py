"""A plan for 100 against the list page, and a classroom pack against its distinct pages."""

from io import BytesIO

from pikepdf import Pdf

from benchmarks.harness import (
    Client,
    median_ms,
    milliseconds,
    report,
    settled_server,
)

CROWD = {"names": "\n".join(f"Guest {number}" for number in range(1, 101)), "minutes": 120}
CLASSROOM = {"players": 28, "minutes": 40, "dice": 30, "age": 8, "mood": "arithmetic"}


def main() -> None:
    with settled_server() as server:
        client = Client(server)
        client.get("/nights/new/")
        listing = median_ms(lambda: client.get("/games/"), 30)
        planning = median_ms(lambda: client.post("/nights/new/", CROWD), 30)
        night = client.post("/nights/new/", CROWD).location
        showing = median_ms(lambda: client.get(night), 30)
        report("The list page", f"{listing:.0f} ms")
        for what, taken in [("Plan for 100 people", planning), ("Show that plan", showing)]:
            figure = f"{taken:.0f} ms, {taken / listing:.1f} times the list"
            report(f"{what} (under 5 times the list page)", figure, taken < 5 * listing)

        # Large print, of which nothing is rendered ahead of time.
        pack = client.post("/nights/new/", CLASSROOM).location + "pack.pdf?text=large"
        cache = server.data / "print-cache"
        before = len(list(cache.iterdir()))
        first = milliseconds(lambda: client.get(pack))
        renders = len(list(cache.iterdir())) - before
        again = median_ms(lambda: client.get(pack), 3)
        pages, distinct = _count_pages(client.get(pack).body)
        report("Classroom pack, first time", f"{first:.0f} ms, {pages} pages, {distinct} distinct")
        report("  parts rendered (at most the distinct pages)", str(renders), renders <= distinct)
        figure = f"{again:.0f} ms, {again / first:.0%} of the first"
        report("  binding every copy (under a third of the first time)", figure, again < first / 3)


def _count_pages(data: bytes) -> tuple[int, int]:
    """All the pages, and those that differ in more than their number."""
    with Pdf.open(BytesIO(data)) as pdf:
        contents = [
            max((each.read_bytes() for each in page.Contents.as_list()), key=len)
            for page in pdf.pages
        ]
    return len(contents), len(set(contents))
