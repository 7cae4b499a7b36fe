"""What passes between the web process and the workers. Nothing here needs Django."""

from dataclasses import dataclass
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


class Rendered(NamedTuple):
    pdf: bytes
    pages: int


@dataclass(frozen=True)
class Document:
    title: str
    parts: list[Part]
    paper: str
    text: str
    numbered: bool = True

    def html(self, part: Part) -> str:
        """A whole page of HTML for one part. The title comes at binding, so parts can be shared."""
        return (
            f'<!DOCTYPE html><html lang="en" class="{self.text}-print">'
            f'<meta charset="utf-8"><title>Game Night</title>'
            f'<body class="paper {self.paper} {self.text}">{part.body}</body></html>'
        )
