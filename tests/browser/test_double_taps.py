"""The second half of a double tap is ignored, and a tap that was meant is not."""

import pytest
from playwright.sync_api import expect

from games.models import Match
from tests.browser import hands
from tests.browser.test_matches import button, sit_down, tap, totals
from tests.browser.test_nights import plan, reveal
from tests.browser.test_taps import add

pytestmark = pytest.mark.slow


def stop_the_clock(page):
    """From here on the page's time passes only when it is told to, however slow the machine."""
    page.clock.install(time=0)
    page.clock.pause_at(3600)


def at_the_start(page):
    page.goto("/games/pig/play/?names=Ann,Bo")
    return button(page, "Play on screen")


def at_the_end(page):
    sit_down(page, "pig", "Keep score")
    add(page, 100)
    return button(page, "Rematch")


def at_a_night(page):
    plan(page, "/nights/new/?games=pig", names="Ann, Bo", minutes=30)
    return reveal(page.locator("[data-game=pig] [name=mode][value=pad]").first)


@pytest.mark.parametrize("way_in", [at_the_start, at_the_end, at_a_night])
def test_a_second_tap_does_not_land_on_the_next_page_but_any_other_does(page, way_in):
    control = way_in(page)
    expect(control).to_be_visible()
    expect(page.locator(".tap-shield")).to_have_count(0)
    stop_the_clock(page)
    spot, address = hands.centre_of(control), page.url
    page.mouse.click(*spot)
    page.wait_for_url(lambda url: url != address)
    page.evaluate("window.clicks = 0; document.addEventListener('click', () => clicks++)")
    page.clock.run_for(400)
    page.mouse.click(*spot)
    assert page.evaluate("clicks") == 0
    page.mouse.click(*hands.centre_of(button(page, "Rules")))
    expect(page.get_by_role("heading", name="How to play Pig")).to_be_visible()


def tap_for_a_late_reply(page, spot):
    """With the clock stopped: a tap, its reply 900 ms later, and 200 ms more."""
    revision = page.locator("[data-revision]").get_attribute("data-revision")
    held = []
    page.route(
        "**/*", lambda route: held.append(route) if route.request.post_data else route.fallback()
    )
    with page.expect_request(lambda request: request.method == "POST"):
        page.mouse.click(*spot)
        page.clock.run_for(900)
    while not held:
        page.wait_for_timeout(10)
    held[0].continue_()
    expect(page.locator(f'[data-revision="{revision}"]')).to_have_count(0)
    page.unroute_all(behavior="ignoreErrors")
    page.clock.run_for(200)


def aim_at(control):
    """Once the last tap's shield has gone, stop the clock and say where the control is."""
    control.page.wait_for_load_state()
    expect(control.page.locator(".tap-shield")).to_have_count(0)
    stop_the_clock(control.page)
    return hands.centre_of(control)


def test_a_pads_late_reply_does_not_swallow_the_next_tap(page):
    sit_down(page, "pig", "Keep score")
    spot = aim_at(button(page, "Bust"))
    for _ in range(4):
        tap_for_a_late_reply(page, spot)
    assert Match.objects.get().revision == 4


@pytest.mark.parametrize(("way", "name"), [("Keep score", "Add"), ("Play on screen", "Roll")])
def test_a_late_reply_that_puts_something_new_under_the_finger_is_shielded(page, way, name):
    sit_down(page, "pig", way)
    if name == "Add":
        page.locator("#points").fill("100")  # which wins
    tap_for_a_late_reply(page, aim_at(button(page, name)))
    expect(page.locator(".tap-shield")).to_have_count(1)


def test_the_second_half_of_a_double_tap_does_not_land_on_the_next_turn(page):
    sit_down(page, "fifty", "Keep score")
    tap(page, "5")
    spot = aim_at(button(page, "25"))
    page.mouse.click(*spot)
    page.clock.run_for(400)
    expect(totals(page)).to_have_text(["5", "25"])
    page.mouse.click(*spot)
    page.clock.resume()
    tap(page, "0")
    assert Match.objects.get().scores == [5, 25]
    assert Match.objects.get().revision == 3


def test_every_tap_on_next_player_counts(page):
    sit_down(page, "mia", "Keep score", "Ann,Bo,Cy,Di")
    spot = aim_at(button(page, "Next player"))
    for _ in range(3):
        page.mouse.click(*spot)
    page.clock.resume()
    expect(page.locator("#passing")).to_contain_text("Di's turn")


@pytest.mark.parametrize("slug", ["liars-dice", "dudo", "mia", "doubting-dice"])
def test_with_no_script_show_my_dice_is_clear_of_every_answer(open_page, slug):
    page = open_page(java_script_enabled=False)
    sit_down(page, slug, "Play on screen")
    answers = [button(page, "Shake").bounding_box()]
    tap(page, "Shake")
    look = button(page, "Show my dice").bounding_box()
    button(page, "Show my dice").click()
    expect(page.locator("[data-cup]")).to_be_visible()
    answers += [each.bounding_box() for each in page.locator("#move button:visible").all()]
    scrolled = 100  # pixels, as someone might to reach an answer
    assert look["y"] + look["height"] < min(answer["y"] for answer in answers) - scrolled


def test_a_slow_double_tap_shows_no_cup(page):
    sit_down(page, "liars-dice", "Play on screen")
    hands.tap_twice(button(page, "Shake"))
    expect(button(page, "Show my dice")).to_be_visible()
    expect(page.locator("[data-cup]")).to_have_count(0)
    button(page, "Show my dice").click()
    page.wait_for_timeout(700)
    hands.tap_twice(page.locator("[data-secret] [type=submit]:visible").first)
    expect(page.get_by_role("heading", name="Pass the phone to Bo")).to_be_visible()
    expect(page.locator("[data-cup]")).to_have_count(0)
    assert Match.objects.get().revision == 2
