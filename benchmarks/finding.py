"""The list, a pick and a search, side by side with the first release."""

import statistics
import subprocess
import tempfile
from pathlib import Path

from benchmarks.harness import (
    ROOT,
    Client,
    milliseconds,
    report,
    serving,
    settled_server,
    wait_until_warm,
)

FIRST_RELEASE = "c68187a"
ROUNDS = 60
HTMX = {"HX-Request": "true"}
PICK = "/?games=pig,mia,yacht&pick=new"
# What is asked, how, and the most that it may take as a share of the release's time.
REQUESTS: list[tuple[str, str, dict[str, str], float | None]] = [
    ("The list of 53", "/games/", {}, 0.5),
    ("Pick 3 new games", PICK, HTMX, 0.5),
    ("The same, for 4 players aged 8", f"{PICK}&players=4&age=8", HTMX, 0.5),
    ("The list, narrowed to 4 players and 20 minutes", "/games/?players=4&minutes=20", HTMX, None),
    ("A search that finds nothing", "/games/?q=xyzzy&players=4&minutes=20&age=8", HTMX, None),
]


def main() -> None:
    with tempfile.TemporaryDirectory(prefix="gamenight-release-") as folder:
        archive = subprocess.check_output(["git", "archive", FIRST_RELEASE], cwd=ROOT)
        subprocess.run(["tar", "-x", "-C", folder], input=archive, check=True)
        with settled_server() as current, serving(root=Path(folder), DATABASE_URL="") as released:
            wait_until_warm(released)
            for request in REQUESTS:
                _compare(Client(released), Client(current), *request)


def _compare(
    released: Client,
    current: Client,
    what: str,
    address: str,
    headers: dict[str, str],
    target: float | None,
) -> None:
    """Ask each in turn, so that whatever else the machine is doing slows both alike."""
    headers = headers | {"Accept-Encoding": "gzip"}
    before, after = [], []
    for _ in range(ROUNDS):
        before.append(milliseconds(lambda: released.get(address, headers)))
        after.append(milliseconds(lambda: current.get(address, headers)))
    then, now = statistics.median(before), statistics.median(after)
    figure = f"{now:.1f} ms, {now / then:.2f} of the release's {then:.1f} ms"
    report(what, figure, now / then <= target if target else None)
