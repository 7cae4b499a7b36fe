"""What must hold on the real PDFs: every game, in every layout, on both papers, in both sizes."""

import re
from io import BytesIO
from itertools import product

import pdfplumber
import pytest
from fontTools.ttLib import TTFont

from gamenight.folders import SHIPPED
from games.models import Game
from tests.pdfs import letters, page_texts
from tests.printing.soundness import SIZES, above_the_footer, assert_sound

pytestmark = pytest.mark.django_db

AWKWARD_NAMES = "Zoë\nΕλένη\nДмитрий\nWolfeschlegelsteinhausenbergerdorffwelch\n<b>\nAl"


@pytest.mark.parametrize(
    ("layout", "paper", "text"),
    list(product(["sheets", "compact", "cards"], SIZES, ["normal", "large"])),
)
@pytest.mark.slow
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
@pytest.mark.slow
def test_awkward_names_stay_inside_every_kind_of_score_sheet(client, text):
    games = "pig,yacht,ten-pins,threes,dice-golf,everest,centennial,bunco,beetle"
    query = {"games": games, "scores": 1, "names": AWKWARD_NAMES, "text": text, "paper": "letter"}
    assert_sound(client.get("/print.pdf", query).content, "letter", text)


@pytest.mark.parametrize("players", ["", 28])
@pytest.mark.slow
def test_every_sheet_takes_one_page_with_its_pictures(client, players):
    query = {"layout": "sheets", "paper": "letter", "players": players}
    for slug in Game.objects.values_list("slug", flat=True):
        [page] = page_texts(client.get("/print.pdf", query | {"games": slug}).content)
        assert "ana" in letters(page).lower() or "ben" in letters(page).lower(), slug


def test_body_text_on_a_sheet_is_at_least_ten_and_a_half_points(client):
    with pdfplumber.open(BytesIO(client.get("/print.pdf?games=bunco,yacht").content)) as pdf:
        for page in pdf.pages:
            assert min(char["size"] for char in above_the_footer(page)) >= 10.49


@pytest.mark.parametrize("paper", SIZES)
@pytest.mark.slow
def test_drawn_dice_never_break_a_step_after_its_first_word(client, paper):
    query = {"games": "pig,liars-dice", "variations": 1, "paper": paper}
    with pdfplumber.open(BytesIO(client.get("/print.pdf", query).content)) as pdf:
        lines = [line for page in pdf.pages for line in page.extract_text().splitlines()]
    assert any(line.startswith("2. ") for line in lines)
    assert not [line for line in lines if re.search(r"^(Play )?\d\. \w+$", line)]


def test_large_print_keeps_a_yacht_sheet_to_one_page(client):
    pdf = client.get("/print.pdf?games=yacht&scores=1&text=large&paper=letter").content
    assert page_texts(pdf)[-1].startswith("Yacht Score sheet")


def test_cards_come_four_to_a_page(client):
    assert len(page_texts(client.get("/print.pdf?layout=cards&paper=letter").content)) == 14


def test_a_long_name_stays_in_its_column(client):
    query = {"games": "yacht", "scores": 1, "names": f"Al,{'W' * 40},Bo,Cy,Di,Ed"}
    with pdfplumber.open(BytesIO(client.get("/print.pdf", query).content)) as pdf:
        words = pdf.pages[-1].extract_words()
    before, after = (next(word for word in words if word["text"] == name) for name in ("Al", "Bo"))
    pieces = [word for word in words if set(word["text"]) == {"W"}]
    column = (after["x0"] - before["x0"]) / 2
    assert sum(len(piece["text"]) for piece in pieces) == 40
    assert all(
        before["x0"] + column - 1 <= piece["x0"] < piece["x1"] < after["x0"] for piece in pieces
    )


def test_running_heads_and_footers_are_artifacts_and_all_else_is_tagged(client):
    pdf = client.get("/print.pdf?games=bunco&text=large").content
    with pdfplumber.open(BytesIO(pdf)) as document:
        chars = [char for char in document.pages[1].chars if char["text"].strip()]
    untagged = [char for char in chars if char["mcid"] is None]
    assert {char["tag"] for char in untagged} == {"Artifact"}
    assert sorted(char["text"] for char in untagged) == sorted("Bunco,continued" + "Bunco" + "2")


@pytest.mark.parametrize(
    "path", sorted((SHIPPED / "static/fonts").glob("*-[br]*.*")), ids=lambda path: path.name
)
def test_every_face_has_a_plain_zero(path):
    with TTFont(path) as font:
        assert font["glyf"][font.getBestCmap()[ord("0")]].numberOfContours == 2
