"""A new user sets up a house game once, and finds it waiting the next week."""

import pytest
from playwright.sync_api import expect

from tests.browser import hands
from tests.browser.checks import assert_accessible
from tests.browser.test_matches import button, totals

pytestmark = pytest.mark.slow


def start_a_group(page):
    page.goto("/groups/new/")
    page.locator("#id_names").fill("Ann, Bo")
    page.locator("main .button.primary").click()
    expect(page.get_by_role("heading", name="Who is here?")).to_be_visible()


def test_a_house_game_is_set_once_and_is_waiting_next_week(page, open_page):
    start_a_group(page)
    page.goto("/games/ten-thousand/")
    page.get_by_text("Our rules: set your own numbers").click()
    assert_accessible(page)
    good = {"Three different pairs": "1,500", "To get on the board": "600"}
    hands.make_a_mistake(page, good, {"Target": "7"}, button(page, "Use these rules"))
    page.get_by_label("Target").fill("7500")
    hands.hold(button(page, "Use these rules"))
    page.get_by_label("A line in your own words").fill("The loser washes up.")
    hands.tap_twice(page.get_by_role("button", name="Remember these rules"))
    hands.assert_in_view(page.get_by_text("These rules are remembered for Ann and Bo."))

    later = open_page(storage_state=page.context.storage_state())
    later.goto("/games/?q=farkle")
    later.locator("a.play").click()
    button(later, "Keep score").click()
    expect(later.get_by_text("Target: 7,500 points.")).to_be_visible()
    expect(later.locator("#table").get_by_text("The loser washes up.")).to_be_visible()
    later.wait_for_load_state()
    button(later, "Three pairs for 1,500").click()
    button(later, "Bank").click()
    expect(totals(later)).to_have_text(["1,500", "0"])


def test_a_switch_leaves_typed_numbers_alone_and_a_number_can_be_turned_off(page):
    page.goto("/games/ten-thousand/?variation=target-7500")
    page.get_by_text("Our rules: set your own numbers").click()
    page.get_by_label("Two triples").fill("3000")
    page.get_by_role("link", name="Turn off Play to 7,500").click()
    expect(page.get_by_label("Target")).to_have_value("10,000")
    expect(page.get_by_label("Two triples")).to_have_value("3000")


def test_a_result_from_elsewhere_is_added_once(page):
    start_a_group(page)
    page.get_by_role("link", name="Add a result").click()
    page.get_by_label("Game", exact=True).select_option(label="Yacht")
    page.get_by_label("Bo Won").check()
    page.get_by_label("Score for Bo").fill("212")
    assert_accessible(page)
    hands.tap_twice(button(page, "Save the result"))
    expect(page.locator(".history li")).to_contain_text(["Bo won."])
    expect(page.locator(".history li")).to_have_count(1)
    page.locator(".history a").click()
    hands.enlarge_text(page)
    hands.assert_nothing_clipped(page)
    expect(page.get_by_label("Score for Bo")).to_have_value("212")
