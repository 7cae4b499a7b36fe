"""A family's second week, on a phone."""

import re

import pytest
from playwright.sync_api import expect

from games.models import Group, Match, Night
from tests.browser import hands
from tests.browser.checks import assert_accessible
from tests.matches.pads import write_on

pytestmark = pytest.mark.slow


def button(page, label):
    return page.get_by_role("button", name=label).first


def test_week_two_takes_two_taps_and_no_typing(page):
    page.goto("/groups/new/")
    page.get_by_label("Who plays?").fill("Mum, Dad, Isla, Maximiliana-Wilhelmina")
    page.get_by_label("Youngest player's age").fill("5")
    hands.hold(button(page, "Remember us"))
    expect(page.get_by_role("heading", name="Who is here?")).to_be_visible()
    group_address = page.url

    page.goto("/")
    button(page, "Same people, new games").click()
    button(page, "Keep score").click()
    expect(page).to_have_url(re.compile("/matches/"))
    match = Match.objects.get()
    assert sorted(match.names) == ["Dad", "Isla", "Maximiliana-Wilhelmina", "Mum"]
    assert match.group == Group.objects.get()

    write_on(match, [match.pad().ending([0])])
    page.goto("/")
    page.get_by_text("Who is here?").first.click()
    page.get_by_label("Dad").uncheck()
    assert_accessible(page)
    button(page, "Same people, new games").click()
    expect(page).to_have_url(re.compile("/nights/"))
    assert "Dad" not in Night.objects.latest("created").plan.names

    page.goto(group_address)
    assert_accessible(page)
    hands.enlarge_this_page(page)
    hands.assert_nothing_clipped(page)


def test_a_groups_own_link_can_be_copied(open_page):
    page = open_page(permissions=["clipboard-read", "clipboard-write"])
    page.goto("/groups/new/?names=Ann")
    page.get_by_role("button", name="Remember us").click()
    page.get_by_role("button", name="Copy your link").click()
    expect(page.get_by_role("button", name="Copied")).to_be_visible()
    assert page.evaluate("navigator.clipboard.readText()") == page.url


def test_a_form_counts_for_its_own_group_whatever_another_tab_does(open_page):
    page = open_page(timezone_id="Australia/Sydney")
    for query in ("names=Mia,Leo&title=Class", "names=Mia,Sam,Ada&title=Home"):
        page.goto(f"/groups/new/?{query}")
        button(page, "Remember us").click()
        expect(page.get_by_role("heading", name="Who is here?")).to_be_visible()
    page.goto("/games/pig/play/")
    other = hands.second_tab(page)
    button(other, "Play as Class").click()
    expect(other.get_by_text("This counts for Class.")).to_be_visible()

    page.get_by_label("Sam", exact=True).uncheck()
    page.get_by_text("Add a visitor").click()
    page.get_by_label("Visitors").fill("Gran")
    assert_accessible(page)
    hands.hold(button(page, "Keep score"))
    expect(page).to_have_url(re.compile("/matches/"))
    match = Match.objects.get()
    assert (match.group.title, match.group.time_zone) == ("Home", "Australia/Sydney")
    assert [(seat.name, bool(seat.person)) for seat in match.seating] == [
        ("Mia", True),
        ("Ada", True),
        ("Gran", False),
    ]
