"""Bids, claims, drawings and the rules, in a browser."""

import pytest
from playwright.sync_api import expect

from tests.browser.checks import assert_accessible
from tests.browser.test_matches import button, sit_down

pytestmark = pytest.mark.slow


@pytest.mark.parametrize("has_script", [True, False])
def test_a_bid_is_a_count_and_a_face_and_the_rules_open_over_it(open_page, has_script):
    page = open_page(java_script_enabled=has_script)
    sit_down(page, "liars-dice", "Play on screen", "Ann,Bo,Cy")
    for name in ("Shake", "Show my dice"):
        page.wait_for_timeout(700)  # or it would be taken for the second half of a double tap
        button(page, name).click()
    expect(page.locator(".which-face button:visible")).to_have_count(6)
    page.locator(".more:visible").click()
    page.locator(".how-many .chip:visible", has_text="7").click()

    rules = page.get_by_role("heading", name="How to win")
    expect(rules).to_be_hidden()
    page.get_by_text("Rules", exact=True).locator("visible=true").click()
    expect(rules).to_be_visible()
    page.get_by_text("Close", exact=True).locator("visible=true").click()
    expect(rules).to_be_hidden()

    for name in ("Bid 7 × 4", "Show my dice"):
        page.wait_for_timeout(700)
        page.get_by_role("button", name=name).click()
    expect(page.locator(".table-facts")).to_contain_text("seven 4s, by Ann")
    expect(page.locator(".which-face button:visible:enabled .die")).to_have_text(["5", "6"])
    expect(button(page, "Call “liar”")).to_be_in_viewport()


@pytest.mark.parametrize("slug", ["beetle", "shut-the-box", "centennial", "everest"])
def test_a_drawing_is_accessible_and_leaves_the_roll_in_view(page, slug):
    sit_down(page, slug, "Play on screen", "Ann,Bo,Cy")
    expect(button(page, "Roll")).to_be_in_viewport(ratio=1)
    button(page, "Roll").click()
    expect(page.locator(".latest")).to_contain_text("Ann")
    assert_accessible(page)
