"""A worker's first PDF, which loads every library and font, and is thrown away."""

from games.printing.binding import bind
from games.printing.parts import Document, Part
from games.printing.rendering import render

SAMPLE = Part('<h1>Pig</h1><p><b>Roll</b> a <span class="dice">1</span></p>')


def rehearse() -> None:
    html = Document("Rehearsal", [SAMPLE], "a4", "normal").html(SAMPLE)
    bind([html, html], {html: render(html).rendered.pdf}, "Rehearsal", folio_size=9)
