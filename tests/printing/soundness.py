"""What must hold on every printed page."""

import re
from io import BytesIO

import pdfplumber
import pypdfium2

MM = 72 / 25.4
SIZES = {"a4": (595, 842), "letter": (612, 792)}


def above_the_footer(page):
    return [
        char for char in page.chars if char["top"] < page.height - 18 * MM and char["text"].strip()
    ]


def assert_sound(pdf, paper, text):
    with pdfplumber.open(BytesIO(pdf)) as document, pypdfium2.PdfDocument(pdf) as pictures:
        for page, picture in zip(document.pages, pictures, strict=True):
            where = f"page {page.page_number}"
            assert (round(page.width), round(page.height)) == SIZES[paper]
            body = above_the_footer(page)
            assert len(body) > 12, f"{where} is blank"
            last = max(body, key=lambda char: char["bottom"])
            assert "Display" not in last["fontname"], f"{where} ends with a heading"
            assert not any(re.search("Italic|Oblique", char["fontname"]) for char in page.chars)
            if text == "large":
                assert min(char["size"] for char in page.chars) >= 17.99, f"{where} has small type"
            assert_ink_is_sparing_and_inside_the_margins(picture, where)
            page.close()


def assert_ink_is_sparing_and_inside_the_margins(page, where):
    picture = page.render(scale=0.5).to_pil()
    red, green, blue = picture.split()[:3]
    assert red.tobytes() == green.tobytes() == blue.tobytes(), f"{where} has colour"
    ink = red.point(lambda grey: 255 if grey < 200 else 0)
    left, top, right, bottom = (2 * edge / MM for edge in ink.getbbox())
    width, height = (edge / MM for edge in page.get_size())
    assert min(left, width - right) >= 13.5, f"{where} runs into a side margin"
    assert top >= 12.5, f"{where} runs into the top margin"
    assert height - bottom >= 6, f"{where} runs off the foot"
    assert sum(red.histogram()[:64]) < 0.1 * red.width * red.height, f"{where} is heavy with ink"
