"""Refuse a document that is too long, before any of it is laid out.

It goes by the fewest pages that the parts can fill. One that passes is always finished.
"""

import re
from collections import Counter
from collections.abc import Iterable
from html import unescape
from math import ceil

from games.printing.errors import TooLongError
from games.printing.options import TextSize
from games.printing.pdf.parts import Columns, Part

MOST_PAGES = 600
# The most that a page of large print can hold. Erring high, so that nothing is refused wrongly.
LETTERS_TO_A_LINE, LINES_TO_A_PAGE = 66, 30
PARAGRAPH = re.compile(r"<(p|li|h\d|tr)\b[^>]*>(.*?)</\1>", re.DOTALL)
TAG = re.compile(r"<[^>]*>")


def check_length(parts: Iterable[Part], text: str) -> None:
    pages = sum(copies * fewest_pages(part, text) for part, copies in Counter(parts).items())
    if pages > MOST_PAGES:
        raise TooLongError(
            f"That comes to at least {pages} pages, and a PDF holds at most {MOST_PAGES}. "
            "Print fewer games or names at a time."
        )


def fewest_pages(part: Part, text: str) -> int:
    """A number of pages that a part will reach, judged from its words alone."""
    if text != TextSize.LARGE:
        return 1
    if isinstance(part, Columns):
        filled = ceil(sum(map(_lines, part.blocks)) / LINES_TO_A_PAGE)
        return len(part.before) + filled + len(part.after)
    return max(1, ceil(_lines(part.body) / LINES_TO_A_PAGE))


def _lines(html: str) -> int:
    lines = 0
    for _, paragraph in PARAGRAPH.findall(html):
        words = unescape(TAG.sub("", paragraph)).split()
        lines += ceil(len(" ".join(words)) / LETTERS_TO_A_LINE)
    return lines
