"""Pasting a list of people into a new night and a match's start page."""

import pytest
from playwright.sync_api import expect

from games.models import Night
from tests.browser import hands
from tests.browser.checks import assert_accessible

REGISTER = "first,last,email\nIvy,Moss,ivy@example.org\nRaj,Patel,raj@example.org\nUna,Bell,"
UNDERSTOOD = "3 people: Ivy Moss, Raj Patel and Una Bell"
AMBIGUOUS = "Moss, Ivy\nPatel, Raj"

pytestmark = pytest.mark.slow


def names_box(page):
    return page.get_by_label("Names", exact=True)


def test_a_register_is_shown_as_people_without_moving_the_button_that_is_being_pressed(page):
    page.goto("/nights/new/")
    with hands.sick_proxy(page):
        names_box(page).fill(REGISTER)
        expect(page.locator("#understood")).to_contain_text(UNDERSTOOD)
    assert_accessible(page)
    page.set_viewport_size({"width": 390, "height": 2400})
    with hands.late_replies(page, 1000):
        names_box(page).fill("Ivy Moss, Raj Patel")
        hands.hold(page.get_by_role("button", name="Plan the night"), 2500)
        expect(page.locator("#order")).to_be_visible()


@pytest.mark.parametrize("scripts", [True, False])
def test_a_list_in_doubt_is_asked_about_in_view_before_a_night_is_planned(open_page, scripts):
    page = open_page(java_script_enabled=scripts)
    page.goto("/nights/new/")
    names_box(page).fill(AMBIGUOUS)
    with page.expect_navigation():
        page.get_by_role("button", name="Plan the night").click()
    hands.assert_in_view(page.get_by_text("Who is on this list?"))
    page.get_by_role("button", name="Plan the night").click()
    expect(page.locator("#order")).to_be_visible()
    expect(page.locator("main")).to_contain_text("Raj Patel")


def test_quick_ticks_on_the_grid_and_a_name_taken_off_all_stand(page):
    page.goto("/nights/new/")
    hands.enlarge_text(page)
    pasted = "Boys\tGirls\nRaj\tIvy\nBo\tUna"
    names_box(page).fill(pasted)
    with hands.late_replies(page, 500):
        page.get_by_label("Two people").check()
        page.get_by_label("Row 1").uncheck()
        expect(page.locator("#understood")).to_contain_text("4 people: Raj, Bo, Ivy and Una")
    hands.assert_nothing_clipped(page, ".person, .sure")
    assert_accessible(page)
    page.get_by_label("Leave out Bo").check()
    expect(names_box(page)).to_have_value(pasted)
    page.get_by_role("button", name="Plan the night").click()
    expect(page.locator("#order")).to_be_visible()
    assert Night.objects.get().plan.names == ["Raj", "Ivy", "Una"]


def test_back_keeps_the_ticks_for_a_list_that_has_not_changed(page):
    page.goto("/nights/new/")
    names_box(page).fill("Ivy\nRaj\nUna")
    page.get_by_label("Leave out Raj").check()
    page.get_by_role("button", name="Plan the night").click()
    expect(page.locator("#order")).to_be_visible()
    page.go_back()
    expect(page.get_by_label("Leave out Raj")).to_be_checked()
    expect(page.locator("#understood")).to_contain_text("2 people: Ivy and Una")


def test_without_scripts_a_list_can_be_checked_and_enter_still_plans(open_page):
    page = open_page(java_script_enabled=False)
    page.goto("/nights/new/")
    names_box(page).fill(REGISTER)
    page.get_by_role("button", name="Check the list").click()
    expect(page.locator("#understood")).to_contain_text(UNDERSTOOD)
    page.get_by_label("Minutes you have").press("Enter")
    expect(page.locator("#order")).to_be_visible()


@pytest.mark.parametrize("scripts", [True, False])
def test_a_pasted_list_fills_a_matchs_seats_which_can_then_be_changed(open_page, scripts):
    page = open_page(java_script_enabled=scripts)
    page.goto("/games/pig/play/")
    page.get_by_text("Paste a list").click()
    names_box(page).fill(REGISTER)
    if not scripts:
        page.get_by_role("button", name="Check the list").click()
    expect(page.get_by_label("Name of player 3")).to_have_value("Una Bell")
    page.get_by_label("Name of player 1").fill("Ivy")
    page.get_by_role("button", name="Keep score").click()
    expect(page.locator("[data-seat]").first).to_contain_text("Ivy")
    expect(page.locator("main")).to_contain_text("Una Bell")
    expect(page.locator("main")).not_to_contain_text("Moss")


def test_a_list_pasted_into_one_seat_is_shared_out_or_said_to_be_too_long(open_page):
    page = open_page(permissions=["clipboard-read", "clipboard-write"])
    page.goto("/games/pig/play/")
    page.evaluate("text => navigator.clipboard.writeText(text)", REGISTER)
    page.get_by_label("Name of player 1").press("ControlOrMeta+V")
    expect(page.get_by_label("Name of player 3")).to_have_value("Una Bell")
    names_box(page).fill(",".join("ABCDEFG"))
    expect(page.get_by_text("Pig seats at most 6")).to_be_visible()
    assert_accessible(page)
