"""A worker's first PDF, which loads every library and font, and is thrown away."""

from games.printing.pdf.merging import merge_parts
from games.printing.pdf.parts import Document, Part
from games.printing.pdf.rendering import render

SAMPLE = Part('<h1>Pig</h1><p><b>Roll</b> a <span class="dice">1</span></p>')


def warm_up() -> None:
    html = Document("Sample", [SAMPLE], "a4", "normal").html(SAMPLE)
    merge_parts([html, html], {html: render(html).rendered.pdf}, "Sample", number_size=9)
