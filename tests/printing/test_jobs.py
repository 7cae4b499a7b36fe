"""Workers, the cache and the limits."""

import os
import signal
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

from gamenight.folders import SHIPPED
from games.printing.errors import BusyError, PrintingError, TooLongError
from games.printing.pdf import jobs as press_module
from games.printing.pdf.cache import PartCache
from games.printing.pdf.jobs import PdfJobs
from games.printing.pdf.parts import Document, Part, Rendered
from games.printing.pdf.worker import Worker
from tests.pdfs import page_texts


def document(*words):
    parts = [Part(f"<h1>{word}</h1>", is_public=True) for word in words]
    return Document("Test", parts, "a4", "normal")


@pytest.fixture(scope="module")
def worker():
    worker = Worker(timeout=60)
    yield worker
    worker.stop()


@pytest.fixture(scope="module")
def jobs(tmp_path_factory):
    jobs = PdfJobs(PartCache(tmp_path_factory.mktemp("cache"), 10**7, "1"), workers=2)
    yield jobs
    for worker in jobs.workers:
        worker.stop()


def test_copies_of_a_part_cost_one_render_and_are_numbered(jobs):
    reports = []
    pdf = jobs.pdf(document("Same", "Same", "Other"), lambda *report: reports.append(report))
    assert page_texts(pdf) == ["Same 1", "Same 2", "Other 3"]
    assert reports == [(1, 2), (2, 2)]


def test_concurrent_documents_each_get_their_own_pages(jobs):
    words = [f"Job{number}" for number in range(12)]
    with ThreadPoolExecutor(12) as pool:
        pdfs = pool.map(lambda word: jobs.pdf(document(word, "Shared")), words)
    assert [page_texts(pdf) for pdf in pdfs] == [[f"{word} 1", "Shared 2"] for word in words]


def test_progress_is_reported_until_the_pages_can_be_counted(jobs):
    assert jobs.prepare(document("One", "Two"), seconds=0) == (0, 2, None)
    assert jobs.prepare(document("One", "Two"), seconds=60) == (2, 2, 2)
    assert jobs.prepare(document("One", "Two", "One"), seconds=0) == (2, 2, 3)


@pytest.mark.parametrize("damage", [lambda data: b"", lambda data: data[:-9] + b"scribbled"])
def test_a_damaged_cache_file_is_rendered_again(jobs, damage):
    jobs.pdf(document("Fragile"))
    for path in jobs.cache.folder.iterdir():
        path.write_bytes(damage(path.read_bytes()))
    assert page_texts(jobs.pdf(document("Fragile"))) == ["Fragile"]


def test_the_cache_drops_the_least_recently_used_to_stay_in_bounds(tmp_path):
    cache = PartCache(tmp_path, 2500, "1")
    for name in ("old", "used"):
        cache.put(name, Rendered(bytes(1000), 1))
    for path in tmp_path.iterdir():
        os.utime(path, (1, 1))
    cache.get("used")
    cache.put("new", Rendered(bytes(1000), 1))
    assert [bool(cache.get(name)) for name in ("old", "used", "new")] == [False, True, True]


def test_an_upgrade_never_meets_an_older_part(tmp_path):
    PartCache(tmp_path, 10**6, "1").put("page", Rendered(b"old", 1))
    assert PartCache(tmp_path, 10**6, "1").get("page") == Rendered(b"old", 1)
    assert PartCache(tmp_path, 10**6, "2").get("page") is None


def test_too_many_pages_are_refused_before_any_is_rendered(jobs):
    with pytest.raises(TooLongError, match="at most 600"):
        jobs.pdf(document(*map(str, range(601))))
    assert jobs.prepare(document("0"), seconds=0).done == 0


@pytest.mark.slow
def test_too_many_waiting_jobs_are_refused(tmp_path, monkeypatch):
    monkeypatch.setattr(press_module, "MOST_JOBS", 1)
    jobs = PdfJobs(PartCache(tmp_path, 10**6, "1"), workers=1)

    def ask_for_another(*_):
        with pytest.raises(BusyError, match="Try again"):
            jobs.pdf(document("Second"))
        refused.set()

    refused = threading.Event()
    jobs.pdf(document("First"), ask_for_another)
    assert refused.is_set()
    assert page_texts(jobs.pdf(document("Second"))) == ["Second"]
    jobs.workers[0].stop()


def test_a_hung_worker_costs_one_job(worker, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(worker, "timeout", 0.2)
        with pytest.raises(PrintingError, match="was stopped"):
            worker.run("time:sleep", 600)
    assert worker.run("math:sqrt", 9) == 3


def test_a_worker_killed_at_work_costs_one_job(worker):
    with pytest.raises(PrintingError, match="stopped"):
        worker.run("os:kill", worker.run("os:getpid"), signal.SIGKILL)
    assert worker.run("math:sqrt", 9) == 3


def test_a_worker_killed_while_idle_costs_nothing(worker):
    os.kill(worker.run("os:getpid"), signal.SIGKILL)
    worker.process.join()
    assert worker.run("math:sqrt", 9) == 3


def test_only_our_own_static_files_are_fetched(worker, tmp_path):
    outside = tmp_path / "outside.svg"
    outside.write_bytes((SHIPPED / "static/img/icon.svg").read_bytes())
    climbing = os.path.relpath(outside, SHIPPED / "static")

    def complaints(source):
        html = f'<html lang="en"><title>T</title><img alt="A die" src="{source}">'
        return " ".join(worker.run("games.printing.pdf.rendering:render", html)[1])

    assert complaints("img/icon.svg") == ""
    for source in (outside.as_uri(), climbing, "data:image/svg+xml,<svg/>"):
        assert "own static files" in complaints(source)
