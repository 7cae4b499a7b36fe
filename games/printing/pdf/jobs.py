"""Turns documents into PDFs: finds parts in the cache, has workers render the rest, and merges."""

import hashlib
import logging
import threading
import time
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import FIRST_COMPLETED, Future, wait
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import cache, partial
from importlib.metadata import version
from math import inf
from pathlib import Path
from typing import Any, NamedTuple

from django.conf import settings
from django.db import connection

from games.printing.errors import AbandonedError, BusyError
from games.printing.pdf.cache import PartCache
from games.printing.pdf.columns import PageOrder, order_pages
from games.printing.pdf.page_limit import check_length
from games.printing.pdf.parts import Columns, Document, Rendered
from games.printing.pdf.pool import WorkerPool
from games.printing.pdf.worker import Worker

MOST_JOBS = 32
LONG_JOB = 12  # parts still to render
LONG_JOB_PATIENCE = 10  # seconds for which shorter jobs may overtake each part of a long one
PAGE_NUMBER_SIZES = {"normal": 9, "large": 18}

logger = logging.getLogger(__name__)


class Progress(NamedTuple):
    done: int
    total: int
    pages: int | None  # known once every part is done


@dataclass
class Job:
    """One request's work on a document."""

    document: Document
    until: float = inf
    only_counts: bool = False  # it needs the number of pages, and not the pages
    report: Callable[[int, int], None] | None = None
    is_abandoned: Callable[[], bool] | None = None
    rendered: dict[str, Rendered] = field(default_factory=dict)

    def __post_init__(self) -> None:
        check_length(self.document.parts, self.document.text)
        self.sources: dict[str, None] = {}
        self.personal: set[str] = set()  # the sources of the parts that are not public
        citing_pages = 0
        for part in self.document.parts:
            sources = self.document.sources(part)
            self.sources |= dict.fromkeys(sources)
            if not part.is_public:
                self.personal.update(sources)
            if isinstance(part, Columns):
                citing_pages += len(part.before) + len(part.after)
        self.total = len(self.sources) + citing_pages

    def check(self) -> None:
        """Raise if there is no point in going on."""
        if self.is_abandoned and self.is_abandoned():
            raise AbandonedError("The PDF was stopped, as nobody was waiting for it.")


class PdfJobs:
    def __init__(self, cache: PartCache, workers: int) -> None:
        self.cache = cache
        self.pool = WorkerPool(workers)
        self.workers = self.pool.workers
        self._jobs = 0
        self._jobs_changed = threading.Condition()

    def start(self) -> None:
        """Have every worker load its libraries and fonts now, rather than while someone waits."""
        for loading in [self._run("warm_up:warm_up") for _ in self.workers]:
            loading.result()

    def pdf(
        self,
        document: Document,
        report: Callable[[int, int], None] | None = None,
        is_abandoned: Callable[[], bool] | None = None,
    ) -> bytes:
        """The whole PDF. `report` is told how many parts are done, out of how many."""
        with self._admitted():
            job = Job(document, report=report, is_abandoned=is_abandoned)
            page_order = self._complete(job)
            assert page_order  # it had all the time that it needed
            number_size = PAGE_NUMBER_SIZES[document.text] if document.numbered else None
            pdfs = {html: rendered.pdf for html, rendered in job.rendered.items()}
            merging = self._run(
                "merging:merge_parts", page_order.runs, pdfs, document.title, number_size
            )
            return bytes(merging.result())

    def prepare(self, document: Document, seconds: float) -> Progress:
        """Render for about this long, and say how far the document has got."""
        with self._admitted():
            job = Job(document, until=time.monotonic() + seconds, only_counts=True)
            page_order = self._complete(job)
        return Progress(len(job.rendered), job.total, page_order.pages if page_order else None)

    def render_when_idle(self, html: str) -> None:
        """Put one public part in the cache, as soon as nobody is waiting for anything else."""
        if self.cache.has(html):
            return
        with self._jobs_changed:
            self._jobs_changed.wait_for(lambda: not self._jobs)
        self.pool.submit(partial(self._render, html, self.cache.put), patience=inf).result()

    def unprintable(self, letters: str) -> str:
        with self._admitted():
            return str(self._run("rendering:unprintable", letters).result())

    def _complete(self, job: Job) -> PageOrder | None:
        """Render all that the job needs. None if its time ran out first."""
        if not self._gather(job, job.sources):
            return None
        page_order = order_pages(job.document, job.rendered)
        whole_pages = [run for run in page_order.runs if isinstance(run, str)]
        return page_order if self._gather(job, whole_pages) else None

    def _gather(self, job: Job, sources: Iterable[str]) -> bool:
        """Add these to what the job has rendered, and say whether there was time for them all."""
        missing = self._not_cached(job, sources)
        job.check()
        missing.sort(key=len)  # the longest is taken first, so that the workers finish together
        patience = LONG_JOB_PATIENCE if len(missing) > LONG_JOB else 0
        running: dict[Future[Rendered], str] = {}
        try:
            while True:
                # Only a few at a time, so that jobs take turns and little is left if this stops.
                has_time = time.monotonic() < job.until
                while has_time and missing and len(running) <= len(self.workers):
                    html = missing.pop()
                    keep = self.cache.hold if html in job.personal else self.cache.put
                    running[self._submit(partial(self._render, html, keep), patience)] = html
                if not running:
                    return not missing
                for future in wait(running, return_when=FIRST_COMPLETED).done:
                    job.rendered[running.pop(future)] = future.result()
                    if job.report:
                        job.report(len(job.rendered), job.total)
                job.check()
        finally:
            for future in running:
                future.cancel()

    def _not_cached(self, job: Job, sources: Iterable[str]) -> list[str]:
        """Those sources that need rendering. The job is given the rest."""
        missing = []
        for html in dict.fromkeys(sources):
            if html in job.rendered:
                continue
            cached = self.cache.get(html)
            if cached and (cached.pdf or job.only_counts):
                job.rendered[html] = cached
            else:
                missing.append(html)
        return missing

    def _render(self, html: str, keep: Callable[[str, Rendered], None], worker: Worker) -> Rendered:
        cached = self.cache.get(html)  # another job may have made it while this one queued
        if cached and cached.pdf:
            return cached
        rendered: Rendered
        rendered, complaints, missing_letters = worker.run(
            "games.printing.pdf.rendering:render", html
        )
        for complaint in complaints:
            logger.warning("WeasyPrint: %s", complaint)
        # Installing a font must cure a missing glyph, so only that part's length is kept.
        keep(html, rendered._replace(pdf=b"") if missing_letters else rendered)
        return rendered

    def _run(self, function: str, *arguments: Any) -> Future[Any]:
        return self._submit(lambda worker: worker.run(f"games.printing.pdf.{function}", *arguments))

    def _submit(self, work: Callable[[Worker], Any], patience: float = 0) -> Future[Any]:
        # A pooled connection is given back for the wait, or long PDFs would starve the pages.
        if connection.vendor == "postgresql" and not connection.in_atomic_block:
            connection.close()
        return self.pool.submit(work, patience)

    @contextmanager
    def _admitted(self) -> Iterator[None]:
        with self._jobs_changed:
            if self._jobs >= MOST_JOBS:
                raise BusyError(f"{MOST_JOBS} PDFs are already being made. Try again in a moment.")
            self._jobs += 1
        try:
            yield
        finally:
            with self._jobs_changed:
                self._jobs -= 1
                self._jobs_changed.notify_all()


def pdf_jobs() -> PdfJobs:
    with _CREATING:
        return _new_jobs()


_CREATING = threading.Lock()


@cache
def _new_jobs() -> PdfJobs:
    return PdfJobs(_part_cache(), settings.PRINT_WORKERS)


def drop_outdated_parts(**signal: Any) -> None:
    """After an upgrade they will never be used, and those from before 1.2.0 may hold names."""
    _part_cache().drop_other_versions()


@cache
def _part_cache() -> PartCache:
    # Everything besides its HTML that decides how a part looks. STATIC_ROOT names the static files.
    printing = Path(__file__).parents[1]
    code = b"".join(path.read_bytes() for path in sorted(printing.rglob("*.py")))
    edition = (
        f"{version('weasyprint')} {settings.STATIC_ROOT.name} {hashlib.sha256(code).hexdigest()}"
    )
    return PartCache(settings.DATA_DIR / "print-cache", settings.PRINT_CACHE_BYTES, edition)
