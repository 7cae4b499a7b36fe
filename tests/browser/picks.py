"""Work the home page, with or without JavaScript."""

import pytest
from playwright.sync_api import expect

EITHER_WAY = pytest.mark.parametrize("scripts", [True, False], ids=["scripts", "no-scripts"])


def slugs(page):
    return [game.get_attribute("data-game") for game in page.locator("[data-game]").all()]


def settle(page):
    expect(page.locator(".htmx-request, .htmx-settling")).to_have_count(0)


def press(page, name):
    """Press a button that changes the picks, and wait for them to change."""
    games = page.locator("[name=games]")
    before = games.get_attribute("value")
    page.get_by_role("button", name=name).first.click()
    expect(games).not_to_have_attribute("value", before)
    settle(page)


def keep_box(page, place):
    """Open the card in this place, from 0, and return its Keep box."""
    page.locator(".glance a").nth(place).click()
    return page.locator("[name=keep]").nth(place)
