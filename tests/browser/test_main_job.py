"""Browse, filter, pick three and save a PDF, with and without JavaScript."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.checks import assert_accessible, download
from tests.browser.picks import EITHER_WAY, keep_box, press, slugs
from tests.pdfs import text_of


def test_browsing_from_the_list_to_a_games_rules(page):
    page.goto("/games/")
    expect(page.locator("[data-game]")).to_have_count(53)
    page.get_by_text("More filters").click()
    page.get_by_label("One die").check()
    expect(page.locator("[data-game]")).to_have_count(4)
    page.get_by_role("link", name="Pig", exact=True).click()
    page.get_by_role("link", name="Full rules of Pig").click()
    expect(page.get_by_role("heading", name="How to play")).to_be_visible()


@pytest.mark.slow
def test_filters_live_in_the_address_and_survive_reload_back_and_a_visit(page):
    games = page.locator("[data-game]")
    page.goto("/games/")
    page.get_by_label("Players").fill("2")
    expect(page).to_have_url(re.compile(r"\?players=2$"))
    page.get_by_label("Dice you have").fill("5")
    expect(games).to_have_count(37)
    expect(page).to_have_url(re.compile(r"\?players=2&dice=5$"))
    page.go_back()
    expect(page.get_by_label("Dice you have")).to_have_value("")
    page.wait_for_load_state()  # htmx hears of Forward only once the page has loaded
    page.go_forward()
    expect(games).to_have_count(37)
    page.reload()
    page.get_by_role("link", name="Yacht", exact=True).click()
    page.get_by_role("link", name="Full rules of Yacht").click()
    expect(page.get_by_role("heading", name="How to play")).to_be_visible()
    page.go_back()
    expect(games).to_have_count(37)
    expect(page.get_by_label("Dice you have")).to_have_value("5")


@pytest.mark.slow
def test_a_bad_filter_is_explained_in_place_until_it_is_mended(page):
    page.goto("/games/")
    page.get_by_label("Players").fill("0")
    expect(page.get_by_role("alert")).to_contain_text("from 1 to 100")
    page.get_by_label("Players").fill("1")
    expect(page.locator("[data-game]")).to_have_count(2)
    expect(page.get_by_role("alert")).to_have_text("")


@EITHER_WAY
def test_picking_keeping_swapping_and_going_back(open_page, scripts):
    page = open_page(java_script_enabled=scripts)
    page.goto("/")
    first = slugs(page)
    press(page, "Pick 3 new games")
    second = slugs(page)
    assert len(second) == 3
    assert not set(first) & set(second)

    keep_box(page, 1).check()
    if scripts:
        expect(page).to_have_url(re.compile("keep="))
        page.reload()
    press(page, "Pick 3 new games")
    third = slugs(page)
    assert [old == new for old, new in zip(second, third, strict=True)] == [False, True, False]

    page.locator(".glance a").first.click()
    press(page, "Swap")
    assert slugs(page)[0] != third[0]
    assert slugs(page)[1:] == third[1:]

    page.go_back()
    expect(page.locator("[data-game]").first).to_have_attribute("data-game", third[0])


@EITHER_WAY
@pytest.mark.slow
def test_a_game_is_ruled_out_and_brought_back(open_page, scripts):
    page = open_page(java_script_enabled=scripts)
    page.goto("/?games=pig,yacht,mia")
    press(page, "Swap")
    page.get_by_role("button", name="Not tonight").click()
    expect(page.get_by_text("Pig is ruled out for tonight")).to_be_visible()
    assert "pig" not in slugs(page)
    page.get_by_role("button", name="Pig Bring back").click()
    expect(page.get_by_text("Ruled out for tonight")).to_have_count(0)


@pytest.mark.slow
def test_picking_by_keyboard_alone(page):
    page.goto("/?games=pig,yacht,mia")
    page.get_by_label("Players").focus()
    page.keyboard.type("1")
    page.keyboard.press("Enter")
    expect(page.locator("[data-game=shut-the-box]")).to_be_visible()
    assert slugs(page) == ["pig", "yacht", "shut-the-box"]


def test_the_picks_save_as_a_pdf_in_one_click(page):
    page.goto("/?games=pig,yacht,mia")
    name, pdf = download(page, page.get_by_role("link", name="Save all 3 as a PDF"))
    assert name == "game-night-pig-yacht-and-mia.pdf"
    assert "After each safe roll" in text_of(pdf)


@EITHER_WAY
def test_ticks_survive_filtering_and_save_as_one_pdf(open_page, scripts):
    page = open_page(java_script_enabled=scripts)
    page.goto("/games/")
    page.get_by_role("checkbox", name="Add to PDF: Mia").check()
    page.get_by_label("Players").fill("1")
    if not scripts:
        page.get_by_role("button", name="Show games").click()
    expect(page.locator("[data-game]")).to_have_count(2)
    says = "1 game ticked" if scripts else "1 more ticked"
    expect(page.locator("#selection")).to_contain_text(says, use_inner_text=True)
    expect(page.locator("#selection")).not_to_contain_text("<input", use_inner_text=True)
    page.get_by_role("checkbox", name="Add to PDF: Yacht").check()
    name, _ = download(page, page.get_by_role("button", name="Save PDF"))
    assert name == "game-night-mia-and-yacht.pdf"

    page.goto("/games/")
    expect(page.get_by_role("checkbox", name="Add to PDF: Yacht")).to_be_checked()
    if scripts:
        page.get_by_text("2 games ticked").click()
    page.get_by_role("button", name="Clear").click()
    expect(page.get_by_role("checkbox", name="Add to PDF: Yacht")).not_to_be_checked()


@pytest.mark.slow
def test_the_secret_takes_a_deliberate_click(page):
    page.goto("/games/petals-around-the-rose/")
    secret = page.locator("#secret .notice")
    expect(secret).to_have_count(0)
    page.get_by_role("link", name="Show me the secret").click()
    expect(secret).to_be_visible()


@pytest.mark.parametrize(
    "address",
    [
        "/?games=pig,yacht,mia&players=2&style=luck",
        "/?players=28",
        "/?players=1",
        "/games/?q=pig&players=8&tick=mia",
        "/games/pig/play/?players=2&computer=1",
        "/games/?minutes=10&age=6",
        "/games/?players=11",
        "/games/ten-thousand/?variation=straight&players=4",
        "/games/aces/variations/",
        "/guide/",
        "/print/?games=yacht&scores=1",
        "/games/pgi/",
    ],
)
@pytest.mark.slow
def test_pages_are_accessible_in_both_themes(page, address):
    page.goto(address)
    assert_accessible(page)


@pytest.mark.slow
def test_the_narrowest_phone_does_not_scroll_sideways(open_page):
    page = open_page(viewport={"width": 320, "height": 568})
    for address in ("/", "/games/?tick=pig", "/games/ten-thousand/"):
        page.goto(address)
        assert page.evaluate("document.documentElement.scrollWidth") == 320


@pytest.mark.slow
def test_the_first_load_is_under_250_kb_even_uncompressed(page):
    responses = []
    page.on("response", lambda response: responses.append(response))
    page.goto("/?games=pig,yacht,mia", wait_until="networkidle")
    assert any(response.url.endswith(".woff2") for response in responses)
    assert sum(len(response.body()) for response in responses) < 250_000
