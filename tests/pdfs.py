"""Read real PDFs."""

from io import BytesIO

import pypdfium2


def page_texts(pdf):
    with pypdfium2.PdfDocument(BytesIO(pdf)) as document:
        return [" ".join(page.get_textpage().get_text_bounded().split()) for page in document]


def text_of(pdf):
    return " ".join(page_texts(pdf))
