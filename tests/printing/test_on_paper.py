"""What must hold on the real PDFs: every game, in every layout, on both papers, in both sizes."""

import re
from io import BytesIO
from itertools import product

import pdfplumber
import pypdfium2
import pytest

from games.models import Game
from tests.pdfs import letters, page_texts

pytestmark = pytest.mark.django_db

MM = 72 / 25.4
SIZES = {"a4": (595, 842), "letter": (612, 792)}
AWKWARD_NAMES = "Zoë\nΕλένη\nДмитрий\nWolfeschlegelsteinhausenbergerdorffwelch\n<b>\nAl"


@pytest.mark.parametrize(
    ("layout", "paper", "text"),
    list(product(["sheets", "compact", "cards"], SIZES, ["normal", "large"])),
)
def test_every_game_is_laid_out_soundly(client, layout, paper, text):
    query = {"layout": layout, "paper": paper, "text": text}
    if layout == "sheets":
        query |= {"scores": 1, "secrets": 1}
    pdf = client.get("/print.pdf", query).content
    assert_sound(pdf, paper, text)

    pages = [letters(page) for page in page_texts(pdf)]
    # In columns, the order in which text is drawn is still the order in which it is read.
    for game in Game.objects.all():
        for step in game.steps:
            assert any(letters(step) in page for page in pages), f"{game}: split or lost: {step}"


@pytest.mark.parametrize("text", ["normal", "large"])
def test_awkward_names_stay_inside_every_kind_of_score_sheet(client, text):
    games = "pig,yacht,ten-pins,threes,dice-golf,everest,centennial,bunco,beetle"
    query = {"games": games, "scores": 1, "names": AWKWARD_NAMES, "text": text, "paper": "letter"}
    assert_sound(client.get("/print.pdf", query).content, "letter", text)


def test_most_sheets_take_one_page_and_none_more_than_two(client):
    lengths = [
        len(page_texts(client.get("/print.pdf", {"games": game.slug, "paper": "letter"}).content))
        for game in Game.objects.all()
    ]
    assert max(lengths) <= 2
    assert lengths.count(1) >= 50


def test_body_text_on_a_sheet_is_at_least_ten_and_a_half_points(client):
    with pdfplumber.open(BytesIO(client.get("/print.pdf?games=bunco,yacht").content)) as pdf:
        for page in pdf.pages:
            assert min(char["size"] for char in above_the_footer(page)) >= 10.49


def test_cards_come_four_to_a_page(client):
    assert len(page_texts(client.get("/print.pdf?layout=cards&paper=letter").content)) == 14


def test_a_long_name_stays_in_its_column(client):
    query = {"games": "yacht", "scores": 1, "names": f"Al,{'W' * 40},Bo"}
    with pdfplumber.open(BytesIO(client.get("/print.pdf", query).content)) as pdf:
        words = pdf.pages[-1].extract_words()
    before, after = (next(word for word in words if word["text"] == name) for name in ("Al", "Bo"))
    pieces = [word for word in words if set(word["text"]) == {"W"}]
    column = (after["x0"] - before["x0"]) / 2
    assert sum(len(piece["text"]) for piece in pieces) == 40
    assert all(
        before["x0"] + column - 1 <= piece["x0"] < piece["x1"] < after["x0"] for piece in pieces
    )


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
