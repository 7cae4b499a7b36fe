"""Turns documents into PDFs: finds parts in the cache, has workers render the rest, and binds."""

import hashlib
import logging
import threading
import time
from collections import deque
from collections.abc import Callable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import contextmanager
from functools import cache
from importlib.metadata import version
from pathlib import Path
from queue import LifoQueue
from typing import Any, NamedTuple

from django.conf import settings
from django.db import connection

from games.printing.cache import PartCache
from games.printing.errors import BusyError, TooLongError
from games.printing.parts import Document, Rendered
from games.printing.worker import Worker

MOST_PAGES = 600
MOST_JOBS = 32
TIMEOUT_SECONDS = 60
FOLIO_SIZES = {"normal": 9, "large": 18}

logger = logging.getLogger(__name__)


class Progress(NamedTuple):
    done: int
    total: int
    pages: int | None  # known once every part is done


class Press:
    def __init__(self, cache: PartCache, workers: int) -> None:
        self.cache = cache
        self.workers = [Worker(TIMEOUT_SECONDS) for _ in range(workers)]
        # Last in, first out, so that a one-page command never starts a second process.
        self._idle: LifoQueue[Worker] = LifoQueue()
        for worker in self.workers:
            self._idle.put(worker)
        self._dispatch = ThreadPoolExecutor(workers, "press")
        self._jobs = threading.BoundedSemaphore(MOST_JOBS)

    def start(self) -> None:
        """Have every worker load its libraries now, rather than while someone waits."""
        for loading in [self._run("rendering:unprintable", "a") for _ in self.workers]:
            loading.result()

    def pdf(self, document: Document, report: Callable[[int, int], None] | None = None) -> bytes:
        with self._job():
            pages, parts = self._gather(document, report=report)
            _check_length(sum(parts[html].pages for html in pages))
            folio_size = FOLIO_SIZES[document.text] if document.numbered else None
            pdfs = [parts[html].pdf for html in pages]
            bound: bytes = self._run("binding:bind", pdfs, document.title, folio_size).result()
            return bound

    def prepare(self, document: Document, seconds: float) -> Progress:
        """Render for about this long, and say how far the document has got."""
        with self._job():
            pages, parts = self._gather(document, until=time.monotonic() + seconds)
        total = len(set(pages))
        if len(parts) < total:
            return Progress(len(parts), total, None)
        return Progress(total, total, _check_length(sum(parts[html].pages for html in pages)))

    def unprintable(self, letters: str) -> str:
        with self._job():
            return str(self._run("rendering:unprintable", letters).result())

    def _gather(
        self,
        document: Document,
        until: float = float("inf"),
        report: Callable[[int, int], None] | None = None,
    ) -> tuple[list[str], dict[str, Rendered]]:
        _check_length(len(document.parts))
        pages = [document.html(part) for part in document.parts]
        cached = {html: self.cache.get(html) for html in dict.fromkeys(pages)}
        parts = {html: rendered for html, rendered in cached.items() if rendered}
        missing = deque(html for html in cached if html not in parts)
        running: deque[tuple[str, Future[Any]]] = deque()
        while running or (missing and time.monotonic() < until):
            # Only a few at a time, so that a long job shares the workers with short ones.
            while missing and len(running) <= len(self.workers) and time.monotonic() < until:
                html = missing.popleft()
                running.append((html, self._run("rendering:render", html)))
            if not running:
                break
            html, rendering = running.popleft()
            parts[html], complaints = rendering.result()
            for complaint in complaints:
                logger.warning("WeasyPrint: %s", complaint)
            self.cache.put(html, parts[html])
            if report:
                report(len(parts), len(cached))
        return pages, parts

    def _run(self, function: str, *arguments: Any) -> Future[Any]:
        def on_an_idle_worker() -> Any:
            worker = self._idle.get()
            try:
                return worker.run(f"games.printing.{function}", *arguments)
            finally:
                self._idle.put(worker)

        # A pooled connection is given back for the wait, or long PDFs would starve the pages.
        if connection.vendor == "postgresql" and not connection.in_atomic_block:
            connection.close()
        return self._dispatch.submit(on_an_idle_worker)

    @contextmanager
    def _job(self) -> Iterator[None]:
        if not self._jobs.acquire(blocking=False):
            raise BusyError(f"{MOST_JOBS} PDFs are already being made. Try again in a moment.")
        try:
            yield
        finally:
            self._jobs.release()


def _check_length(pages: int) -> int:
    if pages > MOST_PAGES:
        raise TooLongError(
            f"That comes to at least {pages} pages, and a PDF holds at most {MOST_PAGES}. "
            "Print fewer games or names at a time."
        )
    return pages


def the_press() -> Press:
    with _ONE_PRESS:
        return _new_press()


_ONE_PRESS = threading.Lock()


@cache
def _new_press() -> Press:
    # Everything besides its HTML that decides how a part looks. STATIC_ROOT names the static files.
    code = b"".join(path.read_bytes() for path in sorted(Path(__file__).parent.glob("*.py")))
    edition = (
        f"{version('weasyprint')} {settings.STATIC_ROOT.name} {hashlib.sha256(code).hexdigest()}"
    )
    parts = PartCache(settings.DATA_DIR / "print-cache", settings.PRINT_CACHE_BYTES, edition)
    return Press(parts, settings.PRINT_WORKERS)
