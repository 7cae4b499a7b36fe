"""Render parts before they are asked for, one at a time and only while no PDF is being made.

What is on someone's screen comes first. After that, `serve` works through the likely requests.
"""

import logging
import threading
import time
from collections.abc import Iterator, Sequence
from functools import cache
from typing import NamedTuple

from django.db import connection

from gamenight import system
from games.catalogue.models import Game
from games.printing.errors import NoPangoError, PrintingError, StoppingError
from games.printing.layout.documents import selection_document
from games.printing.options import Layout, PaperSize, PrintOptions, TextSize
from games.printing.pdf.jobs import PdfJobs, pdf_jobs

MOST_SCREENS = 8  # that are waiting; one more drops the oldest
SCREEN_SECONDS = 60  # after which a screen that is still waiting is dropped
BOOKLET_HEAD_COUNTS = (4, 2, 3, 5, 6, 1, 7, 8)  # the commonest first
RULE_PAGE_HEAD_COUNTS = BOOKLET_HEAD_COUNTS[:5]
GLANCE_SECONDS = 0.25  # before starting on a screen, so that its own page is drawn first
PAUSE_SECONDS = 0.005  # between parts, so that pages are not kept from the interpreter

logger = logging.getLogger(__name__)


class Screen(NamedTuple):
    shown_at: float
    sources: Iterator[str]


class Prerenderer:
    def __init__(self, jobs: PdfJobs) -> None:
        self.jobs = jobs
        self._screens: dict[str, Screen] = {}  # by visitor, the newest last
        self._likely: Iterator[str] | None = None
        self._last_shown = 0.0
        self._lock = threading.Lock()
        self._thread: threading.Thread | None = None

    def show(self, visitor: str, games: Sequence[Game], options: PrintOptions) -> None:
        """Prepare these games, in place of what this visitor saw before."""
        with self._lock:
            self._screens.pop(visitor, None)
            self._last_shown = time.monotonic()
            self._screens[visitor] = Screen(self._last_shown, _sources(games, [options]))
            if len(self._screens) > MOST_SCREENS:
                del self._screens[next(iter(self._screens))]
            self._wake()

    def expect(self, likely: Iterator[str]) -> None:
        with self._lock:
            self._likely = likely
            self._wake()

    def _wake(self) -> None:
        if not self._thread:
            self._thread = threading.Thread(target=self._work, name="prerender", daemon=True)
            self._thread.start()

    def _work(self) -> None:
        while sources := self._most_wanted():
            time.sleep(PAUSE_SECONDS)
            if time.monotonic() - self._last_shown < GLANCE_SECONDS:
                time.sleep(GLANCE_SECONDS)
                continue
            if not self._render_one(sources):
                self._forget(sources)

    def _most_wanted(self) -> Iterator[str] | None:
        """What to take the next part from. With nothing left, the thread is given up."""
        with self._lock:
            for screen in reversed(self._screens.values()):
                if time.monotonic() - screen.shown_at < SCREEN_SECONDS:
                    return screen.sources
            self._screens.clear()
            if not self._likely:
                self._thread = None
            return self._likely

    def _render_one(self, sources: Iterator[str]) -> bool:
        """Render the next of these, and say whether to come back for more."""
        try:
            html = next(sources, None)
            connection.close()
            if html:
                self.jobs.render_when_idle(html)
        except StoppingError:
            return False
        except NoPangoError as error:
            if sources is self._likely:  # said once, at the start
                logger.warning("%s", error)
            return False
        except PrintingError as error:
            logger.warning("%s", error)
            return False
        except Exception:
            if threading.main_thread().is_alive():  # or else the server is only shutting down
                logger.exception("Pages could not be prepared for printing.")
            return False
        return bool(html)

    def _forget(self, sources: Iterator[str]) -> None:
        with self._lock:
            if sources is self._likely:
                self._likely = None
            for visitor, screen in list(self._screens.items()):
                if screen.sources is sources:
                    del self._screens[visitor]


@cache
def prerenderer() -> Prerenderer:
    return Prerenderer(pdf_jobs())


def prerender_in_background() -> None:
    prerenderer().expect(_likely_sources())


def _likely_sources() -> Iterator[str]:
    """Every game's rule sheet and booklet entry: as listed, then for the usual head counts."""
    pdf_jobs().start()
    if not system.PRESENT["harfbuzz"]():
        command = system.install_command("harfbuzz") or system.WEASYPRINT_HELP
        logger.warning("PDFs are made faster with HarfBuzz's subsetter. To install it: %s", command)
    games = list(Game.objects.on_offer())
    choices = [PrintOptions(paper=paper) for paper in PaperSize.values]
    yield from _sources(games, [PrintOptions(layout=Layout.COMPACT), *choices])
    for players in BOOKLET_HEAD_COUNTS:
        fitting = [game for game in games if players in game.head_counts]
        yield from _sources(fitting, [PrintOptions(layout=Layout.COMPACT, players=players)])
    yield from _sources(games, [PrintOptions(layout=Layout.COMPACT, text=TextSize.LARGE)])
    for players in RULE_PAGE_HEAD_COUNTS:
        choices = [PrintOptions(paper=paper, players=players) for paper in PaperSize.values]
        for game in games:
            if players in game.head_counts:
                yield from _sources([game], choices)


def _sources(games: Sequence[Game], choices: Sequence[PrintOptions]) -> Iterator[str]:
    for options in choices:
        document = selection_document(games, options)
        for part in document.parts:
            yield from document.sources(part)
