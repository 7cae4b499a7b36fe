"""WeasyPrint itself. Only worker processes import this: its font state is not thread-safe."""

import logging
from functools import cache
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit
from urllib.request import url2pathname
from xml.sax.saxutils import escape

from weasyprint import CSS, HTML
from weasyprint.text.fonts import FontConfiguration
from weasyprint.urls import URLFetcher

from gamenight.folders import SHIPPED
from games.printing.parts import STYLESHEETS, Rendered
from games.printing.tags import simplify_tags

STATIC = SHIPPED / "static"
FONTS = FontConfiguration()  # shared by every render, or memory grows with each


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
        self.messages.append(record.getMessage())


FETCHER = OwnFilesOnly()
COMPLAINTS = Complaints()
logging.getLogger("weasyprint").addHandler(COMPLAINTS)


def render(html: str) -> tuple[Rendered, list[str]]:
    document = HTML(string=html, base_url=f"{STATIC.as_uri()}/", url_fetcher=FETCHER).render(
        font_config=FONTS, stylesheets=_stylesheets(), pdf_variant="pdf/ua-1"
    )
    pdf = document.write_pdf(pdf_variant="pdf/ua-1", finisher=simplify_tags)
    complaints, COMPLAINTS.messages = COMPLAINTS.messages, []
    return Rendered(pdf, len(document.pages)), complaints


def unprintable(letters: str) -> str:
    """Those of these letters that no font on this machine can draw."""
    _, complaints = render(f'<html lang="en"><p class="paper">{escape(" ".join(letters))}')
    return "".join(
        letter for letter in letters if any(f"U+{ord(letter):04X})" in each for each in complaints)
    )


@cache
def _stylesheets() -> list[CSS]:
    return [
        CSS(filename=STATIC / name, font_config=FONTS, url_fetcher=FETCHER) for name in STYLESHEETS
    ]
