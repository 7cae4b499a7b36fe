"""Invite, Join and the bid picker, in real hands."""

import re

import pytest
from playwright.sync_api import expect

from games.models import Match
from tests.browser import hands
from tests.browser.test_matches import button, sit_down
from tests.matches.phone import Loaded

pytestmark = pytest.mark.slow


MISHAPS = [hands.no_signal, hands.lost_reply, hands.sick_proxy, hands.hung_request]


@pytest.fixture
def invited(open_page, monkeypatch):
    """The host of Liar's Dice on Invite, and a guest who has followed its link."""
    monkeypatch.setattr("games.engine.chance.SOURCE", Loaded([2] * 15))
    host, guest = open_page(), open_page()
    sit_down(host, "liars-dice", "Play on screen", "Ann,Bo,Cy")
    host.get_by_role("link", name="Invite").click()
    guest.goto(host.locator("[data-join-link]").get_attribute("href"))
    return host, guest


def press_through(mishap, control, outcome):
    """Press a control whose request meets a mishap, and wait for it to take effect anyway."""
    page = control.page
    expect(control).to_be_visible()
    page.wait_for_load_state()  # until its scripts have run, a page sends plain forms
    if mishap is hands.no_signal:
        with mishap(page):
            control.press("Enter")
            expect(page.locator("#taps")).to_contain_text("waiting for an answer")
        expect(outcome).to_be_visible()
        return
    with mishap(page, "POST"):
        control.press("Enter")
        expect(outcome).to_be_visible()


def claimed():
    return [bool(seat.claim) for seat in Match.objects.get().seating]


@pytest.mark.parametrize("mishap", MISHAPS)
def test_a_name_a_bid_and_a_freed_seat_each_arrive_once_on_a_bad_network(invited, mishap):
    host, guest = invited
    press_through(mishap, button(guest, "Ann"), button(guest, "Shake"))
    button(guest, "Shake").press("Enter")
    guest.locator(".how-many .chip:visible", has_text="3").click()
    waiting = guest.get_by_role("heading", name="Waiting for Bo")
    press_through(mishap, button(guest, "Bid 3 × 4"), waiting)
    assert Match.objects.get().moves[3:] == [[3, 4]]
    press_through(
        mishap, button(host, "Free the seat: Ann"), button(host, "Keep on this phone: Ann")
    )
    expect(guest.get_by_text("Your seat has been freed")).to_be_visible()
    assert claimed() == [False] * 3


def test_names_and_a_half_made_bid_keep_their_places_while_others_join(invited, open_page):
    host, guest = invited
    other = open_page()
    other.goto(guest.url)
    other.evaluate("document.fonts.ready")
    place = button(other, "Cy").bounding_box()
    hands.hold(button(guest, "Ann"))
    expect(other.get_by_text("Taken: Ann")).to_be_visible()
    assert button(other, "Cy").bounding_box() == place

    button(guest, "Shake").press("Enter")
    guest.locator(".more:visible").click()
    guest.locator(".how-many .chip:visible", has_text="7").click()
    expect(other.get_by_text("There are dice under a cup")).to_be_visible()
    button(other, "Cy").click()
    expect(other.get_by_text("Ask the host to hand over Cy's seat").first).to_be_visible()
    button(host, "Hand it over: Cy").click()
    expect(other.get_by_text("The host has handed over Cy's seat")).to_be_visible()
    expect(other.get_by_text(re.compile("sk the host to hand over"))).to_have_count(0)
    hands.tap_twice(button(other, "Cy"))
    expect(guest.locator(".cups-seen")).to_contain_text("Another phone took Cy's seat")
    hands.assert_in_view(button(guest, "Bid 7 × 4"))
    hands.tap_twice(button(guest, "Bid 7 × 4"))
    expect(other.locator(".table-facts")).to_contain_text("seven 4s, by Ann")
    assert (Match.objects.get().moves[3:], claimed()) == ([[7, 4]], [True, False, True])

    hands.tap_at_the_foot(button(host, "Free the seat: Cy"))
    expect(button(host, "Keep on this phone: Cy")).to_be_in_viewport()
    expect(other.get_by_text("Your seat has been freed")).to_be_visible()
    other.wait_for_load_state()  # Chromium can hang if it is closed between two pages


def test_a_mistyped_code_is_kept_and_large_text_clips_nothing(invited):
    host, guest = invited
    hands.enlarge_text(guest)
    guest.goto("/join/")
    hands.make_a_mistake(guest, {}, {"Code": "BCD"}, button(guest, "Join"))
    expect(guest.get_by_label("Code")).to_have_value("BCD")
    hands.assert_nothing_clipped(guest)
    guest.get_by_label("Code").fill(host.locator("[data-join-code]").inner_text())
    hands.hold(button(guest, "Join"))
    button(guest, "Ann").press("Enter")
    button(guest, "Shake").press("Enter")
    expect(button(guest, "Bid 1 × 6")).to_be_visible()
    hands.assert_nothing_clipped(guest, "h1, h2, .button, .chip, .name")


@pytest.mark.parametrize("height", [664, 560])
def test_whoever_has_the_turn_sees_the_bid_their_cup_and_their_choices(invited, height):
    host, guest = invited
    guest.set_viewport_size({"width": 390, "height": height})
    button(guest, "Bo").press("Enter")
    expect(host.get_by_text("On their own phone")).to_be_visible()
    host.get_by_role("link", name="Back to the game").press("Enter")
    for name in ("Shake", "Show my dice", "Bid 1 × 4"):
        button(host, name).press("Enter")
    for part in (
        button(guest, "Call “liar”"),
        guest.locator(".own-cup"),
        guest.locator(".table-facts"),
    ):
        expect(part).to_be_in_viewport(ratio=0.99)
