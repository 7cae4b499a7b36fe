"""WeasyPrint itself. Only worker processes import this: its font state is not thread-safe."""

import logging
import re
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit
from urllib.request import url2pathname
from xml.sax.saxutils import escape

from weasyprint import CSS, HTML
from weasyprint.text.ffi import ffi, fontconfig
from weasyprint.text.fonts import FontConfiguration
from weasyprint.urls import URLFetcher

from gamenight.folders import SHIPPED
from games.printing.pdf.parts import STYLESHEETS, Outcome, Rendered
from games.printing.pdf.tags import simplify_tags

STATIC = SHIPPED / "static"
# WeasyPrint says this for every font of every part. `serve` says it once.
NO_SUBSETTER = "instead of HarfBuzz-Subset"
POINTS_PER_PIXEL = 0.75
MISSING_GLYPH = re.compile(r"\.notdef glyph rendered .*\(U\+([0-9A-F]+)\)")


class OwnFilesOnly(URLFetcher):  # type: ignore[misc]
    def fetch(self, url: str, headers: Any = None) -> Any:
        address = urlsplit(url)
        path = Path(url2pathname(address.path)).resolve()
        if address.scheme != "file" or address.netloc or not path.is_relative_to(STATIC):
            raise ValueError(f"Only Game Night's own static files may be fetched, not {url}")
        return super().fetch(path.as_uri(), headers)


class Complaints(logging.Handler):
    """Collects WeasyPrint's warnings, for the web process to log."""

    def __init__(self) -> None:
        super().__init__(logging.WARNING)
        self.messages: list[str] = []

    def emit(self, record: logging.LogRecord) -> None:
        if NO_SUBSETTER not in record.getMessage():
            self.messages.append(record.getMessage())


class Typesetter:
    """The fonts and stylesheets, loaded once and shared by every render."""

    def __init__(self) -> None:
        self.load()

    def load(self) -> None:
        self.installed_fonts = _count_installed_fonts()
        self.fonts = FontConfiguration()
        self.stylesheets = [
            CSS(filename=STATIC / name, font_config=self.fonts, url_fetcher=FETCHER)
            for name in STYLESHEETS
        ]
        # WeasyPrint copies our fonts to a temporary folder, and opens each only when it is needed.
        self.font_copies: list[Path] = list(self.fonts._folder.iterdir())

    def render(self, html: str) -> Outcome:
        if not all(copy.exists() for copy in self.font_copies):
            self.load()
        page = HTML(string=html, base_url=f"{STATIC.as_uri()}/", url_fetcher=FETCHER)
        document = page.render(
            font_config=self.fonts, stylesheets=self.stylesheets, pdf_variant="pdf/ua-1"
        )
        pdf = document.write_pdf(pdf_variant="pdf/ua-1", finisher=simplify_tags)
        end = document.pages[-1].anchors.get("end")
        depth = end[1] * POINTS_PER_PIXEL if end else 0
        complaints, COMPLAINTS.messages = COMPLAINTS.messages, []
        codes = MISSING_GLYPH.findall("\n".join(complaints))
        missing = "".join(chr(int(code, 16)) for code in codes)
        return Outcome(Rendered(pdf, len(document.pages), depth), complaints, missing)


def _count_installed_fonts() -> int:
    config = ffi.gc(fontconfig.FcInitLoadConfigAndFonts(), fontconfig.FcConfigDestroy)
    return int(fontconfig.FcConfigGetFonts(config, fontconfig.FcSetSystem).nfont)


FETCHER = OwnFilesOnly()
COMPLAINTS = Complaints()
logging.getLogger("weasyprint").addHandler(COMPLAINTS)
TYPESETTER = Typesetter()


def render(html: str) -> Outcome:
    outcome = TYPESETTER.render(html)
    # A font may have been installed since. Loading leaks a little memory, so ask first.
    if outcome.missing_letters and _count_installed_fonts() != TYPESETTER.installed_fonts:
        TYPESETTER.load()
        return TYPESETTER.render(html)
    return outcome


def unprintable(letters: str) -> str:
    """Those of these letters that no font on this machine can draw."""
    outcome = render(f'<html lang="en"><p class="paper">{escape(" ".join(letters))}')
    return "".join(letter for letter in letters if letter in outcome.missing_letters)
