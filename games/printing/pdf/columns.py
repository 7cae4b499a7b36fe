"""Decide what goes on each page: blocks are stacked in columns, and page numbers are cited."""

import re
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from games.printing.pdf.parts import Columns, Document, Part, Rendered

# In points. These follow the @page rules of css/paper/page.css.
MM = 72 / 25.4
PAGE_SIZES = {"a4": (210 * MM, 297 * MM), "letter": (612.0, 792.0)}
SIDE, HEAD, FOOT = 15 * MM, 14 * MM, 18 * MM
BLOCK_WIDTHS = {1: 180 * MM, 2: 86 * MM}  # by the number of columns
BLOCK_HEIGHT = 247 * MM
GAP = 4.5 * MM  # between one block and the next

CITATION = re.compile(r"<!--page of (\d+)-->")


class Placement(NamedTuple):
    """Where one page of a rendered block goes, measured to its lower left corner."""

    page: int
    x: float
    y: float


class Pasted(NamedTuple):
    """Pages made of blocks: each block's HTML, with a placement for each of its own pages."""

    bookmark: str
    size: tuple[float, float]
    blocks: list[tuple[str, list[Placement]]]

    @property
    def pages(self) -> int:
        _, last_placements = self.blocks[-1]
        return last_placements[-1].page + 1


class PageOrder(NamedTuple):
    """A document in page order. Each string is the HTML of a part that is merged as it is."""

    runs: list[str | Pasted]
    pages: int


def order_pages(document: Document, rendered: Mapping[str, Rendered]) -> PageOrder:
    """Lay a document out in pages, given the rendering of each of its sources."""
    runs: list[str | Pasted] = []
    pages = 0
    for part in document.parts:
        if isinstance(part, Columns):
            pasted = _stack(document, part, rendered)
            first_number = pages + len(part.before) + 1
            numbers = [first_number + places[0].page for _, places in pasted.blocks]
            runs += [document.html(_citing(page, numbers)) for page in part.before]
            runs.append(pasted)
            runs += [document.html(_citing(page, numbers)) for page in part.after]
            pages += len(part.before) + pasted.pages + len(part.after)
        else:
            html = document.html(part)
            runs.append(html)
            pages += rendered[html].pages
    return PageOrder(runs, pages)


def _stack(document: Document, part: Columns, rendered: Mapping[str, Rendered]) -> Pasted:
    """Fill each column in turn. A block is split only if it is taller than a whole column."""
    width, height = PAGE_SIZES[document.paper]
    lefts = [SIDE, width - SIDE - BLOCK_WIDTHS[part.across]]
    column, filled = 0, 0.0
    blocks = []
    for html in document.sources(part):
        block = rendered[html]
        placements: list[Placement] = []
        for depth in [*[BLOCK_HEIGHT] * (block.pages - 1), block.depth]:
            is_continued = bool(placements)
            if is_continued or (filled and filled + depth > height - HEAD - FOOT):
                column, filled = column + 1, 0.0
            page, place = divmod(column, part.across)
            placements.append(Placement(page, lefts[place], height - HEAD - filled - BLOCK_HEIGHT))
            filled += depth + GAP
        blocks.append((html, placements))
    return Pasted(part.bookmark, (width, height), blocks)


def _citing(page: Part, numbers: Sequence[int]) -> Part:
    def number(citation: re.Match[str]) -> str:
        cited = numbers[int(citation[1])]
        return f"  {cited}" if cited < 10 else str(cited)  # two spaces are as wide as a figure

    return Part(CITATION.sub(number, page.body))
