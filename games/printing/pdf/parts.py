"""What passes between the web process and the workers. Nothing here needs Django."""

from dataclasses import dataclass, field
from typing import NamedTuple

STYLESHEETS = (
    "css/paper/page.css",
    "css/paper/rules.css",
    "css/paper/scores.css",
    "css/paper/pack.css",
)


@dataclass(frozen=True)
class Part:
    """Some HTML that starts on a new page. Equal parts are rendered only once."""

    body: str
    # Nobody's words are in it, so it may be cached on disk, where no deletion would find it.
    is_public: bool = field(default=False, kw_only=True)


@dataclass(frozen=True)
class Columns(Part):
    """Pages filled with blocks, each of which is rendered alone and so serves any selection.

    `body` is all of it in one piece, for the preview. `before` and `after` are single pages,
    such as the contents, which may cite the page that a block lands on.
    """

    bookmark: str
    blocks: tuple[str, ...]
    across: int
    before: tuple[Part, ...] = ()
    after: tuple[Part, ...] = ()


class Rendered(NamedTuple):
    pdf: bytes
    pages: int
    depth: float = 0  # how far a block reaches down its last page, in points


class Outcome(NamedTuple):
    rendered: Rendered
    complaints: list[str]
    missing_letters: str  # those that were drawn as empty boxes


@dataclass(frozen=True)
class Document:
    title: str
    parts: list[Part]
    paper: str
    text: str
    numbered: bool = True

    def html(self, part: Part) -> str:
        """A whole page of HTML for one part. The title comes at merging, so parts can be shared."""
        return self._page(self.paper, part.body)

    def block_html(self, block: str) -> str:
        """The same for one block. Columns are equally wide on every paper, so it names none."""
        return self._page("block", f'{block}<div id="end"></div>')

    def sources(self, part: Part) -> list[str]:
        """The HTML to render for a part before its pages can be counted."""
        if isinstance(part, Columns):
            return [self.block_html(block) for block in part.blocks]
        return [self.html(part)]

    def _page(self, shape: str, body: str) -> str:
        return (
            f'<!DOCTYPE html><html lang="en" class="{self.text}-print">'
            f'<meta charset="utf-8"><title>Game Night</title>'
            f'<body class="paper {shape} {self.text}">{body}</body></html>'
        )
