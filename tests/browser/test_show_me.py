"""“Show me” on a card, and play on a big screen."""

import pytest
from playwright.sync_api import expect

from tests.browser import hands
from tests.browser.checks import assert_accessible
from tests.browser.test_matches import button, sit_down, tap, totals

pytestmark = pytest.mark.slow

PROJECTOR = {"width": 1920, "height": 1080}
VOICE = """
    window.said = [];
    speechSynthesis.speak = (utterance) => said.push((window.speaking = utterance).text);
"""


def show_me(page, address="/games/fifty/"):
    page.goto(address)
    page.get_by_role("link", name="Show me").first.click()
    expect(caption(page)).to_be_visible()


def caption(page):
    return page.locator("show-me .caption:visible")


def test_it_plays_by_itself_can_be_paused_and_ends_with_now_you_try(open_page):
    page = open_page(reduced_motion="no-preference")
    page.clock.install()
    show_me(page)
    page.clock.run_for(5_000)
    expect(caption(page)).to_have_text("Most doubles score 5.")
    button(page, "Pause").click()
    paused_on = caption(page).inner_text()
    page.clock.run_for(60_000)
    expect(caption(page)).to_have_text(paused_on)
    expect(page.get_by_role("link", name="Now you try")).to_be_hidden()
    button(page, "Watch").click()
    page.clock.run_for(20_000)
    expect(page.locator("show-me [role=status]")).to_contain_text("first to reach 50")
    page.get_by_role("link", name="Now you try").click()
    expect(button(page, "Play on screen")).to_be_visible()


def test_with_reduced_motion_it_waits_for_taps_and_nothing_moves_under_them(page):
    page.clock.install()
    show_me(page, "/games/beetle/")
    page.clock.run_for(60_000)
    expect(page.locator("[data-place]")).to_have_text("1 of 6")
    assert_accessible(page)
    hands.hold(button(page, "Next"))
    hands.tap_quickly(button(page, "Next"))
    expect(page.locator("[data-place]")).to_have_text("6 of 6")
    hands.assert_in_view(page.get_by_role("link", name="Now you try"))
    button(page, "Back").click()
    expect(caption(page)).to_contain_text("draws the head")


def test_the_voice_speaks_only_on_request_and_is_waited_for(open_page):
    page = open_page(reduced_motion="no-preference")
    page.add_init_script(VOICE)
    page.clock.install()
    show_me(page)
    button(page, "Next").click()
    assert page.evaluate("said") == []
    button(page, "Read aloud").click()
    button(page, "Watch").click()
    page.clock.run_for(60_000)
    assert page.evaluate("said.at(-1)") == "Most doubles score 5."
    page.evaluate("speaking.onend()")
    page.clock.run_for(1_000)
    assert page.evaluate("said.at(-1)") == "Two 6s score 25."


def test_a_lost_request_is_reported_and_large_text_fits(page):
    page.goto("/games/liars-dice/")
    hands.enlarge_text(page)
    link = page.get_by_role("link", name="Show me")
    with hands.sick_proxy(page):
        link.click()
        expect(page.locator("#problem")).to_contain_text("can't be reached")
    link.press("Enter")
    expect(caption(page)).to_be_visible()
    hands.assert_nothing_clipped(page, ".button, .scene, .caption")


def test_it_stays_while_its_game_is_kept_or_another_is_swapped(open_page):
    page = open_page(viewport={"width": 1280, "height": 900})
    show_me(page, "/?games=fifty,mia,pig")
    button(page, "Next").click()
    page.get_by_label("Keep Fifty").check()
    page.wait_for_url("**keep=fifty*")
    button(page, "Swap Pig").click()
    expect(page.locator("[data-game=pig]")).to_have_count(0)
    expect(caption(page)).to_have_text("Most doubles score 5.")
    button(page, "Next").click()
    expect(caption(page)).to_have_text("Two 6s score 25.")


def test_in_a_match_now_you_try_goes_back_to_the_table(page):
    sit_down(page, "chicago", "Play on screen")
    button(page, "Rules").click()
    page.get_by_role("link", name="Show me").click()
    for _ in range(3):
        button(page, "Next").click()
    page.get_by_role("link", name="Now you try").click()
    expect(page.locator("#rules")).to_be_hidden()
    expect(button(page, "Roll")).to_be_visible()


def test_on_a_projector_the_dice_are_huge_and_the_space_bar_rolls(open_page, load_dice):
    load_dice(1, 1, 1, 2, 3, 4, 5, 2, 3)
    page, watcher = open_page(viewport=PROJECTOR), open_page(viewport=PROJECTOR)
    sit_down(page, "ten-thousand", "Play on screen", "Red team,Blue team")
    table = page.url
    page.goto(f"{table}invite/")
    watcher.goto(page.locator("[data-watch-link]").get_attribute("href"))
    page.goto(table)
    page.keyboard.press("Space")
    for screen in (page, watcher):
        dice = screen.locator(".felt .die")
        expect(dice).to_have_count(6)
        boxes = [die.bounding_box() for die in dice.all()]
        assert min(box["height"] for box in boxes) >= 200
        assert len({box["y"] for box in boxes}) == 1
        assert totals(screen).first.bounding_box()["height"] >= 60
        assert screen.evaluate("document.documentElement.scrollHeight <= innerHeight")
        assert_accessible(screen)
    page.keyboard.press("Space")
    expect(button(page, "Bank")).to_be_visible()
    expect(page.locator(".table-facts")).to_contain_text("1,050")


def test_opening_it_on_a_phone_keeps_to_the_card_that_is_open(page):
    page.goto("/?games=fifty,mia,pig")
    button(page, "Swap Fifty").click()
    expect(page.locator("[data-game=fifty]")).to_have_count(0)
    page.locator("#tab-2").click()
    page.get_by_role("link", name="Show me Mia").click()
    expect(caption(page)).to_contain_text("Shake, peek")


def test_the_space_bar_rolls_after_a_click_and_leaves_a_tabbed_control_its_own_job(
    open_page, load_dice
):
    load_dice(6, 6, 1, 2, 3, 4, 4, 5)
    page = open_page(viewport=PROJECTOR)
    sit_down(page, "yacht", "Play on screen")
    page.get_by_text("Rules", exact=True).first.click()
    button(page, "Close").click()
    page.keyboard.press("Space")
    dice = page.locator("[data-face]")
    dice.first.check()
    page.keyboard.press("Tab")
    page.keyboard.press("Space")
    expect(dice.nth(1)).to_be_checked()
    dice.nth(2).dblclick()
    page.keyboard.press("Space")
    expect(page.locator(".latest")).to_have_text("Ann rolls 4 4 5.")


def test_roll_never_moves_up_as_counters_leave(page, load_dice):
    load_dice(*[1, 2, 3] * 2, *[4, 5, 6] * 2)
    sit_down(page, "help-your-neighbor", "Play on screen")
    tops = []
    for _ in range(4):
        tap(page, "Roll")
        tops.append(button(page, "Roll").bounding_box()["y"])
    assert tops == pytest.approx(sorted(tops), abs=3)
