import pytest
from playwright.sync_api import expect

from games.models import Night
from games.nights.editing import editing
from tests.browser.checks import assert_accessible
from tests.browser.test_nights import plan, press, reveal

pytestmark = pytest.mark.slow


def test_guests_see_a_champion_crowned_from_the_pad_and_the_screen(open_page):
    host, guest, table = open_page(), open_page(), open_page()
    plan(host, "/nights/new/?games=pig,high-dice", names="Ann, Bo", minutes=60)
    night = Night.objects.get()
    with editing(night) as draft:
        kept = {slot.game.slug: slot.played(1) for slot in draft.slots}
        draft.slots = [kept["pig"], kept["high-dice"]]
    host.reload()
    guest.goto(host.locator("#guest-link").get_attribute("href"))
    expect(host.locator("#night .primary")).to_have_text(["Keep score"])
    assert_accessible(guest)

    host.locator("[data-game=pig]").get_by_role("button", name="Keep score").click()
    host.locator("[name=points]").fill("100")
    host.get_by_role("button", name="Add", exact=True).click()
    expect(host.locator("[data-result]")).to_have_text("Ann wins.")
    assert_accessible(host)
    expect(guest.locator("#scoreboard")).to_contain_text("Pig: Ann won.")
    expect(guest.locator("[data-game=high-dice] .primary")).to_have_text("How to play High Dice")

    host.get_by_role("link", name="Back to the night").click()
    reveal(host.locator("[data-game=high-dice]").get_by_text("Hand it to another phone")).click()
    host.get_by_role("button", name="Play on screen").click()
    expect(host.get_by_role("img", name="QR code")).to_be_visible()
    assert_accessible(host)
    table.goto(host.locator(".link a").inner_text())
    while not table.locator("[data-result]").count():
        revision = table.locator("[data-revision]").get_attribute("data-revision")
        table.locator("#roll, #advised").click()
        expect(table.locator("[data-revision]")).not_to_have_attribute("data-revision", revision)
        expect(table.locator(".htmx-settling")).to_have_count(0)

    champions = "Ann and Bo" if table.locator("[data-result='1']").count() else "Ann"
    expect(guest.locator("#pace")).to_contain_text("Champion")
    expect(guest.locator("#pace .headline")).to_have_text(champions)
    assert night.host_key not in table.content() + guest.content()


def test_later_games_fold_away_when_play_starts_and_come_back_if_that_is_undone(page):
    plan(page, players=4, minutes=60)
    second = page.locator("[data-game]").nth(1)
    press(page, "Start now")
    expect(second).to_be_hidden()
    press(page, "Undo")
    expect(second).to_be_visible()
