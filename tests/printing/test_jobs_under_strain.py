"""PDF jobs under strain: queues, clients who leave, missing fonts and a cleaner of /tmp."""

import shutil
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from io import BytesIO

import pytest
from fontTools.ttLib import TTFont

from gamenight.folders import SHIPPED
from games.models import Game
from games.printing import prerender
from games.printing.errors import AbandonedError, TooLongError
from games.printing.layout.documents import selection_document
from games.printing.options import PrintOptions
from games.printing.pdf import jobs, pool
from games.printing.pdf.cache import PartCache
from games.printing.pdf.jobs import PdfJobs, pdf_jobs
from games.printing.pdf.page_limit import fewest_pages
from games.printing.pdf.parts import Document, Part, Rendered
from games.printing.prerender import Prerenderer
from games.views.printing.prerender import prepare_on_screen
from tests.pdfs import page_texts

RARE_LETTER = "\U00010ffd"  # in no font but the one that a test makes


def document(*bodies, text="normal"):
    return Document("Test", [Part(body, is_public=True) for body in bodies], "a4", text)


def numbered(word, count):
    return document(*(f"<h1>{word}{number}</h1>" for number in range(count)))


def until(condition):
    deadline = time.monotonic() + 30
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.005)


class Gate:
    """Stands in for a worker's process. It notes each part, and holds it until it is opened."""

    def __init__(self):
        self.seen, self.opened, self.pages = [], threading.Event(), 1

    def run(self, function, html, *_):
        if function.endswith("merge_parts"):
            return b"bound"
        self.seen.append(html)
        assert self.opened.wait(30)
        return Rendered(b"pdf", self.pages), [], ""

    def place_of(self, words):
        return next(place for place, html in enumerate(self.seen) if words in html)


@pytest.fixture
def gate():
    gate = Gate()
    yield gate
    gate.opened.set()


@pytest.fixture
def gated(gate, tmp_path, monkeypatch):
    monkeypatch.setattr(pool, "Worker", lambda timeout: gate)
    return PdfJobs(PartCache(tmp_path, 10**7, "1"), workers=1)


@pytest.fixture
def real(tmp_path):
    """Jobs whose worker starts within the test, and so sees the test's environment."""
    real = PdfJobs(PartCache(tmp_path / "cache", 10**7, "1"), workers=1)
    yield real
    real.workers[0].stop()


def queued(gated):
    return gated.pool._waiting.qsize()


def test_an_ordinary_job_overtakes_long_ones_that_came_first(gated, gate):
    with ThreadPoolExecutor(6) as pool:
        jobs = [pool.submit(gated.pdf, numbered(f"Long{job}-", 20)) for job in range(5)]
        until(lambda: queued(gated) == 9)
        jobs.append(pool.submit(gated.pdf, numbered("Short", 1)))
        until(lambda: queued(gated) == 10)
        gate.opened.set()
    assert [job.result() for job in jobs] == [b"bound"] * 6
    assert gate.place_of("Short") == 1


def test_time_spent_in_the_queue_does_not_count_towards_the_timeout(real):
    def sleep(worker):
        return worker.run("time:sleep", 0.2)

    real.pool.submit(sleep).result()
    real.workers[0].timeout = 1
    tasks = [real.pool.submit(sleep) for _ in range(7)]
    assert [task.exception() for task in tasks] == [None] * 7


def test_a_job_stops_when_its_client_has_gone(gated, gate):
    gate.opened.set()
    with pytest.raises(AbandonedError):
        gated.pdf(numbered("Page", 50), is_abandoned=lambda: len(gate.seen) >= 3)
    gated.pdf(numbered("Next", 1))
    assert gate.place_of("Next") <= 5


@pytest.mark.django_db
def test_the_server_tells_the_press_that_the_client_has_gone(client):
    response = client.get("/print.pdf?games=pig", **{"waitress.client_disconnected": lambda: True})
    assert response.status_code == 408


def test_few_parts_that_make_too_many_pages_are_refused_before_any_layout(gated, gate):
    three_pages = "<p>Roll the dice.</p>" * 70
    with pytest.raises(TooLongError, match="at least 603 pages"):
        gated.pdf(document(*(f"{three_pages}{n}" for n in range(201)), text="large"))
    assert not gate.seen


def test_a_job_that_was_let_in_is_never_refused_part_way(gated, gate):
    gate.pages = 13
    gate.opened.set()
    assert gated.pdf(numbered("Page", 50)) == b"bound"


@pytest.mark.slow
@pytest.mark.django_db
@pytest.mark.parametrize("layout", ["sheets", "compact"])
def test_the_guess_at_a_length_is_near_and_never_too_high(layout):
    options = PrintOptions(layout=layout, text="large", scores=layout == "sheets")
    parts = selection_document(list(Game.objects.all()), options).parts
    guesses = [fewest_pages(part, "large") for part in parts]
    lengths = [pdf_jobs().prepare(Document("", [part], "a4", "large"), 600).pages for part in parts]
    assert all(guess <= length for guess, length in zip(guesses, lengths, strict=True))
    assert sum(guesses) >= 0.55 * sum(lengths)


def test_preparing_pages_ends_quietly_when_the_server_stops(real, caplog):
    real.pool._threads.shutdown()
    assert not prerender.Prerenderer(real)._render_one(iter(["<p>Too late"]))
    assert not caplog.records


@pytest.mark.slow
def test_a_worker_survives_a_cleaner_of_the_temporary_folder(real, tmp_path, monkeypatch):
    temporary = tmp_path / "tmp"
    temporary.mkdir()
    monkeypatch.setenv("TMPDIR", str(temporary))
    monkeypatch.setattr("tempfile.tempdir", None)  # so that TMPDIR is read again
    real.pdf(document("<p>Before</p>"))
    (fonts,) = temporary.iterdir()
    shutil.rmtree(fonts)
    pdf = real.pdf(document('<h1>After</h1><p><b>Ελένη</b> <span class="dice">6</span></p>'))
    assert page_texts(pdf) == ["After Ελένη 6"]
    assert b"Paper-Dice" in pdf


@pytest.mark.slow
def test_installing_a_font_cures_a_missing_glyph(real, tmp_path, monkeypatch):
    fonts = tmp_path / "fonts"
    fonts.mkdir()
    settings = f"<fontconfig><dir>{fonts}</dir><cachedir>{tmp_path}/fc</cachedir></fontconfig>"
    (tmp_path / "fonts.conf").write_text(settings)
    shutil.copy(SHIPPED / "static/fonts/dice.ttf", fonts)
    monkeypatch.setenv("FONTCONFIG_FILE", str(tmp_path / "fonts.conf"))
    warnings = []
    monkeypatch.setattr(jobs.logger, "warning", lambda *words: warnings.append(words))
    rare = document(f"<p>Bo {RARE_LETTER}</p>")
    assert b"Rare" not in real.pdf(rare)
    assert warnings
    assert real.prepare(rare, seconds=0).pages == 1  # its pages can still be counted

    font = TTFont(BytesIO((SHIPPED / "static/fonts/dice.ttf").read_bytes()))
    table = font["cmap"].tables[0].newSubtable(12)
    table.platformID, table.platEncID, table.language = 3, 10, 0
    table.cmap = {ord(RARE_LETTER): "die5"}
    font["cmap"].tables = [table]
    for name in font["name"].names:
        name.string = "Rare" if name.nameID == 1 else name.string
    font.save(fonts / "rare.ttf")
    warnings.clear()
    assert b"Rare" in real.pdf(rare)
    assert not warnings


def test_preparing_leaves_even_a_spare_worker_alone_during_a_real_job(gated, gate):
    two_workers = PdfJobs(gated.cache, workers=2)
    with ThreadPoolExecutor(2) as pool:
        pool.submit(two_workers.pdf, numbered("Real", 1))
        until(lambda: gate.seen)
        pool.submit(two_workers.render_when_idle, "<p>Ahead</p>")
        time.sleep(0.2)
        during_the_job = len(gate.seen)
        gate.opened.set()
    assert during_the_job == 1
    assert gate.place_of("Ahead") == 1


@pytest.mark.django_db
class TestPreparing:
    @pytest.fixture
    def renderer(self, gated, monkeypatch, settings):
        renderer = Prerenderer(gated)
        settings.PRINT_AHEAD = True
        monkeypatch.setattr("games.views.printing.prerender.prerenderer", lambda: renderer)
        monkeypatch.setattr("games.views.printing.responses.pdf_jobs", lambda: gated)
        return renderer

    @pytest.fixture
    def games(self):
        return list(Game.objects.filter(slug__in=["mia", "pig", "yacht"]))

    def test_the_save_button_finds_its_pages_ready(self, renderer, gate, games, rf, client):
        gate.opened.set()
        prepare_on_screen(rf.get("/", HTTP_ACCEPT_LANGUAGE="en-US"), games, 4)
        until(lambda: not renderer._thread)
        assert len(gate.seen) == 3
        address = "/print/save/?games=mia,pig,yacht&players=4"
        assert client.get(address, HTTP_ACCEPT_LANGUAGE="en-US").status_code == 302
        assert len(gate.seen) == 3

    def test_a_real_request_waits_for_one_part_at_most(self, renderer, gated, gate, games):
        renderer.show("Ann", games, PrintOptions())
        until(lambda: gate.seen)
        with ThreadPoolExecutor(1) as pool:
            pool.submit(gated.pdf, numbered("Real", 20))
            until(lambda: queued(gated))
            gate.opened.set()
        until(lambda: not renderer._thread)
        assert ["Real" in html for html in gate.seen] == [False, *[True] * 20, False, False]

    def test_only_the_latest_screens_are_prepared(self, renderer, gate, games):
        renderer.show("Ann", games, PrintOptions())
        until(lambda: gate.seen)
        for visitor, game in enumerate(Game.objects.all()[:30]):
            renderer.show(str(visitor), games, PrintOptions(players=2))
            renderer.show(str(visitor), [game], PrintOptions(paper="letter"))
        gate.opened.set()
        until(lambda: not renderer._thread)
        assert len(gate.seen) == 1 + prerender.MOST_SCREENS
        assert all("letter" in html for html in gate.seen[1:])

    def test_a_screen_that_has_waited_too_long_is_dropped(self, renderer, gate, games, monkeypatch):
        renderer.show("Ann", games, PrintOptions())
        until(lambda: gate.seen)
        monkeypatch.setattr(prerender, "SCREEN_SECONDS", 0)
        gate.opened.set()
        until(lambda: not renderer._thread)
        assert len(gate.seen) == 1
