import pytest
from playwright.sync_api import expect

from games.models import Game
from tests.admin.forms import address_of
from tests.browser.checks import assert_accessible

pytestmark = pytest.mark.slow


def sign_in(page):
    page.goto("/admin/")
    page.get_by_label("Username").fill("admin")
    page.get_by_label("Password").fill("password")
    page.keyboard.press("Enter")
    expect(page.get_by_role("heading", name="Games", exact=True)).to_be_visible()


def test_the_owner_adds_a_game_on_a_phone_without_javascript(open_page, admin_user):
    page = open_page(java_script_enabled=False)
    sign_in(page)
    page.get_by_role("link", name="Add game").click()
    page.get_by_label("Name", exact=True).fill("Kettle Dice")
    page.get_by_label("How to play").fill("Roll both dice.\nAdd them up.")
    page.get_by_label("How to win").fill("Reach 40 first.")
    page.get_by_role("button", name="Save", exact=True).click()
    page.goto("/games/kettle-dice/")
    expect(page.get_by_text("Add them up.")).to_be_visible()


def test_the_pages_are_accessible(open_page, admin_user):
    # To read the admin's imported style sheets, axe adds a style element that the policy forbids.
    page = open_page(bypass_csp=True)
    Game.objects.filter(slug="pig").update(win="Reach 60.", clashes=["win"])
    page.goto("/admin/")
    assert_accessible(page)
    sign_in(page)
    for address in ("/admin/games/game/?kind=clash", address_of("pig"), "/admin/password_change/"):
        page.goto(address)
        assert_accessible(page)


def test_the_owner_settles_a_clash_under_the_strict_policy(page, admin_user):
    Game.objects.filter(slug="pig").update(win="Reach 60.", clashes=["win"])
    sign_in(page)
    page.get_by_role("link", name="Pig", exact=True).first.click()
    page.get_by_label("Use the shipped version").check()
    page.get_by_role("button", name="Save", exact=True).click()
    expect(page.get_by_text("was changed successfully")).to_be_visible()
    assert Game.objects.get(slug="pig").edited_fields == []
