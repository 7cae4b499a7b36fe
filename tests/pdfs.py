"""Read real PDFs."""

import subprocess
from io import BytesIO

import pypdfium2


def page_texts(pdf):
    with pypdfium2.PdfDocument(BytesIO(pdf)) as document:
        return [" ".join(page.get_textpage().get_text_bounded().split()) for page in document]


def text_of(pdf):
    return " ".join(page_texts(pdf))


def letters(text):
    """Only the letters and digits, so that line breaks and dice markup make no difference."""
    return "".join(filter(str.isalnum, text))


def assert_pass_verapdf(paths):
    command = ["verapdf", "--flavour", "ua1", "--format", "text", "--verbose", *paths]
    report = subprocess.run(command, capture_output=True, text=True, check=False).stdout
    assert [line.split()[0] for line in report.splitlines()] == ["PASS"] * len(paths), report
