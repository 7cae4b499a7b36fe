"""What each page shows before any scrolling."""

import pytest
from playwright.sync_api import expect

from tests.browser.checks import assert_accessible
from tests.browser.hands import assert_in_view, assert_nothing_clipped, enlarge_text

pytestmark = pytest.mark.slow

# What a browser's own bars leave of a phone's screen, and of a laptop's.
SCREENS = pytest.mark.parametrize(
    "screen", [{"width": 390, "height": 700}, {"width": 1280, "height": 720}], ids=["390", "1280"]
)
LONG_NAMES = "ship-captain-mate-and-crew,petals-around-the-rose,help-your-neighbor"


@SCREENS
@pytest.mark.parametrize("games", ["pig,yacht,mia", LONG_NAMES])
def test_home_has_the_question_three_games_play_and_save(open_page, screen, games):
    page = open_page(viewport=screen)
    page.goto(f"/?games={games}&players=4")
    assert_in_view(page.get_by_role("heading", name="What shall we play?"))
    assert_in_view(page.get_by_role("button", name="Pick 3 new games"))
    assert_in_view(page.get_by_role("link", name="Save all 3 as a PDF"))
    assert_in_view(page.locator(".pick .play").first)
    names = page.locator(".glance strong" if screen["width"] == 390 else ".pick h2")
    expect(names).to_have_count(3)
    for name in names.all():
        assert_in_view(name)
    assert_accessible(page)


def test_on_a_phone_one_card_is_open_and_can_be_played_from(page):
    page.goto("/?games=pig,yacht,mia")
    expect(page.locator(".pick:visible")).to_have_attribute("data-game", "pig")
    page.get_by_role("navigation", name="Your picks").get_by_text("Mia").click()
    expect(page.locator(".pick:visible")).to_contain_text("To win")
    page.get_by_role("link", name="Play Mia").click()
    page.go_back()
    expect(page.locator(".pick:visible")).to_have_attribute("data-game", "mia")


def test_without_scripts_all_three_are_open(open_page):
    page = open_page(java_script_enabled=False)
    page.goto("/?games=pig,yacht,mia")
    expect(page.locator(".pick .win:visible")).to_have_count(3)


@SCREENS
def test_the_list_begins_in_the_first_screen(open_page, screen):
    page = open_page(viewport=screen)
    page.goto("/games/")
    assert_in_view(page.locator("[data-game] h3").first)


def test_the_start_page_asks_who_and_then_how(page):
    page.goto("/games/pig/play/?players=3")
    expect(page.locator("form h2")).to_have_text(["Who is playing?", "How do you want to play?"])
    expect(page.get_by_label("Computer plays seat 2")).to_be_hidden()
    page.get_by_text("Add computer players").click()
    expect(page.get_by_label("Computer plays seat 2")).to_be_visible()


@pytest.mark.parametrize("address", [f"/?games={LONG_NAMES}", "/games/?tick=pig", "/games/mia/"])
def test_double_size_text_clips_nothing(page, address):
    page.goto(address)
    enlarge_text(page)
    assert_nothing_clipped(page)
