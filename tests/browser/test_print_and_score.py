from io import BytesIO

import pikepdf
import pytest
from playwright.sync_api import expect

from tests.browser.checks import assert_accessible, download
from tests.pdfs import page_texts, text_of

pytestmark = pytest.mark.slow


def test_options_change_the_preview_the_count_and_the_pdf_and_are_remembered(page):
    page.goto("/print/?games=pig,mia")
    page.get_by_label("Score sheets").check()
    expect(page.locator("#status")).to_contain_text("3 pages")
    page.get_by_text("Players and names").click()
    page.get_by_label("Names").fill("1. Zoë\n2. Bo")
    page.get_by_label("Letter").check()
    expect(page.locator("#status")).to_contain_text("3 pages of Letter")
    page.get_by_text("Choose a variation").click()
    page.get_by_label("Pig", exact=True).select_option(label="Last turn for all")
    expect(page.locator("#preview")).to_contain_text("Playing with a change: Last turn for all")
    _, pdf = download(page, page.get_by_role("button", name="Save PDF"))
    assert "Zoë Bo" in text_of(pdf)
    page.goto("/print/?games=yacht")
    expect(page.get_by_label("Letter")).to_be_checked()


def test_everything_for_two_with_five_dice_is_one_click_from_the_list(page):
    page.goto("/games/?players=2&dice=5")
    name, pdf = download(page, page.get_by_role("link", name="Save all 37 as a booklet"))
    assert name == "game-night-37-dice-games.pdf"
    assert "Index by players" in text_of(pdf)


def test_the_browser_prints_only_the_paper_whatever_the_theme(open_page):
    page = open_page(color_scheme="dark")
    page.goto("/print/?games=pig,yacht&paper=letter")
    pdf = page.pdf(prefer_css_page_size=True)
    assert [text.split()[0] for text in page_texts(pdf)] == ["Pig", "Yacht"]
    with pikepdf.open(BytesIO(pdf)) as document:
        assert round(document.pages[0].mediabox[2]) == 612


def test_the_scorer_keeps_to_the_variation_on_the_page(page):
    page.goto("/games/ten-thousand/?variation=doubling-sets")
    for face in "4444":
        page.get_by_role("button", name=f"Add a {face}").click()
    expect(page.locator("#worth")).to_contain_text("800 points")
    page.get_by_label("Your roll").fill("44444")
    page.get_by_role("button", name="Score it").click()
    expect(page.locator("#worth")).to_contain_text("1,600 points")


def test_a_roll_is_tapped_in_and_scored(page):
    page.goto("/games/crag/")
    for face in "445":
        page.get_by_role("button", name=f"Add a {face}").click()
    expect(page.locator("#worth")).to_contain_text("Crag: 50 points")
    assert_accessible(page)
    page.get_by_label("Your roll").fill("99")
    page.get_by_role("button", name="Score it").click()
    expect(page.locator("#worth")).to_contain_text("from 1 to 6")
