"""The picks, the list and a game's page, used the way that people use them."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser import hands
from tests.browser.checks import assert_accessible, download
from tests.browser.picks import EITHER_WAY, keep_box, press, slugs

pytestmark = pytest.mark.slow

PICKS = "/?games=ten-thousand,fifty,mia"


def box(page, name):
    return page.get_by_role("checkbox", name=name, exact=True)


def link(page, name):
    return page.get_by_role("link", name=name).first


@EITHER_WAY
def test_a_kept_game_survives_a_link_back_and_reload(open_page, scripts):
    page = open_page(java_script_enabled=scripts)
    page.goto("/?games=pig,aces,threes")
    keep_box(page, 0).check()
    page.get_by_label("Minutes").fill("2")
    press(page, "Pick 3 new games")
    page.reload()
    link(page, "Allow").click()
    expect(page.locator("#keep-pig")).to_be_checked()
    page.go_back()
    box(page, "Keep Pig").uncheck()
    page.get_by_label("Minutes").fill("10")
    press(page, "Pick 3 new games")
    expect(page.locator("[data-game]")).to_have_count(3)
    assert "pig" not in slugs(page)


@EITHER_WAY
def test_after_a_swap_the_new_name_is_in_view_and_so_is_what_was_ruled_out(open_page, scripts):
    page = open_page(java_script_enabled=scripts)
    page.goto(PICKS)
    expect(page.get_by_role("button", name="Not tonight")).to_have_count(0)
    hands.tap_at_the_foot(page.get_by_role("button", name="Swap Ten Thousand"))
    expect(page.get_by_text("Swapped out Ten Thousand")).to_be_visible()
    hands.assert_in_view(page.locator(".glance strong" if scripts else "#place-1 h2").first)

    page.get_by_role("button", name="Not tonight").click()
    hands.assert_in_view(page.get_by_text("Ten Thousand is ruled out for tonight"))


def test_a_swap_that_can_change_nothing_says_why_in_view(page):
    page.goto("/?games=pig,twenty-one&dice=1&style=push-your-luck")
    hands.tap_at_the_foot(page.get_by_role("button", name="Swap Pig"))
    hands.assert_in_view(page.get_by_text("No other game fits"))


def test_the_second_half_of_a_double_tap_on_swap_does_nothing_else(page):
    page.goto(PICKS)
    page.evaluate(
        "document.addEventListener('click', () => window.clicks = (window.clicks ?? 0) + 1)"
    )
    swap = page.get_by_role("button", name="Swap Ten Thousand")
    swap.evaluate("button => button.scrollIntoView({block: 'center'})")
    hands.tap_twice(swap)
    expect(page.get_by_text("Swapped out Ten Thousand")).to_be_visible()
    assert page.evaluate("window.clicks") == 1
    assert slugs(page)[1:] == ["fifty", "mia"]


def test_a_held_link_keeps_still_and_uses_what_was_just_typed(page):
    page.goto(PICKS)
    page.get_by_label("Players").fill("3")
    hands.hold(link(page, "Play Ten Thousand"))
    expect(page).to_have_url(re.compile(r"/games/ten-thousand/play/\?players=3$"))


def test_a_held_pick_button_gives_three_new_games_for_the_age_just_typed(page):
    page.goto(PICKS)
    page.get_by_label("Youngest player's age").fill("5")
    hands.hold(page.get_by_role("button", name="Pick 3 new games"))
    expect(page).to_have_url(re.compile("age=5"))
    expect(page.locator(".htmx-request, .htmx-settling")).to_have_count(0)
    assert not set(slugs(page)) & {"ten-thousand", "fifty", "mia"}
    expect(page.get_by_text("Doesn't fit")).to_have_count(0)


@pytest.mark.parametrize("trouble", [hands.sick_proxy, hands.lost_reply, hands.hung_request])
def test_the_list_keeps_its_place_and_recovers_by_itself(page, trouble):
    page.goto("/games/")
    page.evaluate("htmx.config.timeout = 1500")
    with trouble(page):
        page.get_by_label("Players").fill("1")
        expect(page.get_by_role("alert")).to_contain_text("Trying again")
        expect(page.locator("[data-game]")).to_have_count(53)
        expect(page.locator("[data-game]")).to_have_count(2)
    expect(page.get_by_role("alert")).to_have_text("")


def test_a_row_opens_by_itself_once_the_proxy_is_well(page):
    page.goto("/games/?group=three")
    with hands.sick_proxy(page):
        link(page, "Crag").click()
        expect(page.locator("[data-game=crag]").get_by_text("To win")).to_be_visible()


def test_a_swap_made_without_a_signal_happens_once_when_it_returns(page):
    page.goto(PICKS)
    with hands.no_signal(page):
        page.get_by_role("button", name="Swap Ten Thousand").click()
        hands.assert_in_view(page.get_by_text("Trying again"))
        keep_box(page, 1).check()
    expect(page).to_have_url(re.compile("swapped=ten-thousand"))
    assert slugs(page)[1:] == ["fifty", "mia"]
    expect(page.locator("#keep-fifty")).to_be_checked()


def test_a_row_opens_in_place_and_is_still_open_after_a_visit(page):
    page.goto("/games/?age=8")
    row = page.locator("[data-game=mia]")
    row.get_by_role("link", name="Mia").click()
    hands.assert_in_view(row.get_by_text("You need"))
    assert len(slugs(page)) > 40

    link(page, "Full rules of Mia").click()
    expect(page).to_have_url(re.compile(r"/games/mia/\?age=8$"))
    page.go_back()
    expect(row.get_by_text("To win")).to_be_visible()
    row.get_by_role("link", name="Mia", exact=True).click()
    expect(row.get_by_text("To win")).to_be_hidden()


def test_the_boxes_the_count_and_the_pdf_agree(page):
    page.goto("/games/?tick=pig:short-game")
    for name in ("Mia", "Hog"):
        box(page, f"Add to PDF: {name}").check()
    page.get_by_label("Dice you have").fill("2")
    expect(page).to_have_url(re.compile("dice=2"))
    expect(box(page, "Add to PDF: Mia")).to_be_checked()
    name, _ = download(page, page.get_by_role("button", name="Save PDF"))
    assert name == "game-night-pig-short-game-mia-and-hog.pdf"

    page.go_back()
    expect(box(page, "Add to PDF: Hog")).to_be_checked()
    box(page, "Add to PDF: Mia").uncheck()
    page.get_by_text("2 games ticked").click()
    expect(box(page, "Pig: Short game")).to_be_checked()
    box(page, "Hog").click()
    expect(page.locator("#selection")).to_contain_text("1 game ticked")
    expect(box(page, "Add to PDF: Hog")).not_to_be_checked()
    name, _ = download(page, page.get_by_role("button", name="Save PDF"))
    assert name == "game-night-pig-short-game.pdf"


def test_two_tabs_show_the_same_ticks(page):
    page.goto("/games/?group=one")
    other = hands.second_tab(page)
    other.goto("/games/?group=two")
    box(page, "Add to PDF: Pig").check()
    box(other, "Add to PDF: Mia").check()
    for tab in (page, other):
        tab.get_by_text("2 games ticked").click()
        expect(box(tab, "Pig")).to_be_checked()
        expect(box(tab, "Mia")).to_be_checked()
    box(other, "Pig").uncheck()
    expect(box(page, "Add to PDF: Pig")).not_to_be_checked()


def test_the_keyboard_reaches_the_ticked_games_in_a_few_presses(page):
    page.goto("/games/?tick=pig")
    for key in ("Tab", "Tab", "Enter", "Enter", "Tab"):
        page.keyboard.press(key)
    expect(box(page, "Pig")).to_be_focused()
    page.keyboard.press("Escape")

    box(page, "Add to PDF: Mia").focus()
    for key in ("Space", "Tab", "Enter", "Enter", "Tab", "Tab"):
        page.keyboard.press(key)
    expect(box(page, "Mia")).to_be_focused()


@EITHER_WAY
def test_turning_a_variation_on_keeps_your_place(open_page, scripts):
    page = open_page(java_script_enabled=scripts)
    page.goto("/games/pig/?players=3")
    link(page, "Turn on Short game").click()
    hands.assert_in_view(link(page, "Turn off Short game"))
    last_turn = page.locator("#switch-last-turn")
    last_turn.scroll_into_view_if_needed()
    before = last_turn.bounding_box()["y"]
    last_turn.click()
    hands.assert_in_view(link(page, "Turn off Last turn"))
    if scripts:
        assert last_turn.bounding_box()["y"] == pytest.approx(before, abs=1)
    expect(page.locator(".win")).to_contain_text("50 or more, each other player has one last turn")
    expect(page).to_have_url(re.compile("players=3"))
    expect(page).to_have_title(re.compile("Short game, Last turn for all"))


def test_a_mistake_is_named_by_its_label_and_the_rest_stays(open_page):
    page = open_page(java_script_enabled=False)
    page.goto("/games/?age=0&players=4")
    expect(page.locator("main")).to_contain_text("Youngest player's age")
    link(page, "Carry on without it").click()
    expect(page.get_by_label("Players")).to_have_value("4")


@pytest.mark.parametrize("by_the_browser", [True, False])
def test_large_text_neither_scrolls_sideways_nor_clips(page, by_the_browser):
    page.goto("/guide/")
    if by_the_browser:
        hands.enlarge_text(page)
    for address in (
        "/?games=ship-captain-mate-and-crew,multiplication,yacht&tick=pig",
        "/games/?open=ten-thousand&style=push-your-luck",
        "/games/?q=maths",
        "/games/ten-thousand/?players=4",
        "/games/multiplication/",
        "/games/mia/",
        "/games/aces/variations/",
        "/guide/",
    ):
        page.goto(address)
        if not by_the_browser:
            hands.enlarge_this_page(page)
        hands.assert_nothing_clipped(page)


def test_the_ticked_list_suggestions_and_cards_are_accessible(page):
    page.goto(f"{PICKS}&swapped=pig,ten-thousand")
    assert_accessible(page)
    page.goto("/games/?q=pigs&minutes=10&open=fifty&tick=pig")
    page.get_by_text("1 game ticked").click()
    assert_accessible(page)
    # As the page looks without JavaScript, which axe itself needs.
    page.evaluate("document.documentElement.classList.remove('scripted')")
    assert_accessible(page)
