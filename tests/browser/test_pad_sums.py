"""The pad's keys and keypad, in real hands."""

import pytest
from playwright.sync_api import expect

from games.engine.pad.sheet import Entry, Mark
from games.models import Match
from tests.browser import hands
from tests.browser.checks import assert_accessible
from tests.browser.test_matches import button, sit_down, totals
from tests.matches.pads import write_on

pytestmark = pytest.mark.slow


def press(page, *names):
    for name in names:
        button(page, name).click()


def roll(page, faces):
    press(page, *(f"Die showing {face}" for face in faces))


def test_quick_taps_all_count_and_turns_are_banked_with_no_signal(page):
    sit_down(page, "ten-thousand", "Keep score")
    with hands.no_signal(page):
        hands.tap_quickly(button(page, "5 for 50"))
        expect(page.locator("[data-reading]")).to_have_text("500 this turn")
        press(page, "Bank", "4 4 4 for 400", "1 for 100", "Take back the last tap", "Bank")
        press(page, "1 for 100", "Bust")
    expect(page.get_by_role("heading", name="Turn 2 Bo's turn")).to_be_visible()
    expect(totals(page)).to_have_text(["500", "400"])
    page.locator("#points").click()
    press(page, "3", "0", "0", "Plus", "5", "0", "Add")
    expect(totals(page)).to_have_text(["500", "750"])


def test_boxes_show_their_scores_and_can_be_filled_with_no_signal(page):
    sit_down(page, "yacht", "Keep score")
    roll(page, "33355")
    expect(button(page, "Threes 9")).to_be_visible()
    assert_accessible(page)
    press(page, "Full house 19")
    expect(totals(page)).to_have_text(["19", "0"])
    with hands.no_signal(page):
        roll(page, "66666")
        press(page, "Yacht")
        roll(page, "11234")
        expect(button(page, "Full house")).to_be_hidden()
        press(page, "Ones")
    expect(totals(page)).to_have_text(["21", "50"])


def test_a_turn_being_built_survives_news_from_another_phone(page):
    sit_down(page, "pig", "Keep score")
    press(page, "6 for 6", "Bank")
    expect(totals(page)).to_have_text(["6", "0"])
    press(page, "4 for 4", "5 for 5")
    other = hands.second_tab(page)
    other.get_by_role("link", name="Correct Ann, Turn 1").click()
    press(other, "8", "Save")
    expect(totals(page)).to_have_text(["8", "0"])
    press(page, "Bank")
    expect(totals(page)).to_have_text(["8", "9"])


def test_a_turn_being_built_survives_a_reload_and_is_banked_once(page):
    sit_down(page, "ten-thousand", "Keep score")
    reading = page.locator("[data-reading]")
    press(page, "5 5 5 for 500", "1 for 100")
    page.reload()
    expect(reading).to_have_text("600 this turn")
    press(page, "5 for 50", "Bank")
    expect(totals(page)).to_have_text(["650", "0"])
    press(page, "Undo")
    expect(totals(page)).to_have_text(["0", "0"])
    page.reload()
    expect(reading).to_have_text("Tap what you set aside.")


@pytest.mark.parametrize("has_script", [True, False])
def test_a_long_game_shows_the_totals_the_entry_and_the_last_turns_together(open_page, has_script):
    page = open_page(java_script_enabled=has_script)
    sit_down(page, "ten-thousand", "Keep score", "Ann,Bo,Cy,Di")
    turns = [[Entry(Mark.SCORE, row, seat, 50)] for row in range(30) for seat in range(4)]
    write_on(Match.objects.get(), turns)
    page.reload()
    press(page, "1 for 100", "Bank")
    expect(totals(page).first).to_have_text("1,600")
    for part in (totals(page).last, button(page, "Bank"), button(page, "Add")):
        hands.assert_in_view(part)
    for turn in (29, 30, 31):
        cell = page.get_by_role("link", name=f"Correct Ann, Turn {turn}:")
        expect(cell).to_be_in_viewport(ratio=0.9)


def test_nothing_is_clipped_in_large_text(page):
    sit_down(page, "ten-thousand", "Keep score")
    hands.enlarge_text(page)
    hands.assert_nothing_clipped(page)
    page.get_by_role("link", name="Change players").click()
    hands.assert_nothing_clipped(page)
    for slug in ("yacht", "zanzibar", "ten-pins"):
        sit_down(page, slug, "Keep score")
        hands.assert_nothing_clipped(page)


@pytest.mark.parametrize("slug", ["pig", "pig-two-dice"])
def test_pigs_last_turns_fit_on_a_short_phone(open_page, slug):
    page = open_page(viewport={"width": 390, "height": 750})
    sit_down(page, slug, "Keep score")
    turns = [[Entry(Mark.SCORE, row, seat, 10)] for row in range(4) for seat in range(2)]
    write_on(Match.objects.get(), turns)
    page.reload()
    expect(page.get_by_role("link", name="Enter Ann, Turn 5:")).to_be_in_viewport(ratio=0.9)


def test_a_long_name_is_whole_on_its_seat_and_in_the_heading(page):
    sit_down(page, "ten-thousand", "Keep score", "Christopher,Annabel,Bo,Di")
    hands.assert_nothing_clipped(page, ".seat, .seat *")
    hands.enlarge_text(page)
    hands.assert_nothing_clipped(page, ".seat, .seat *")
    for name in (page.locator(".seat .name").first, page.locator("[data-prompt] bdi")):
        lines = name.evaluate("""name => {
            const text = new Range();
            text.selectNodeContents(name);
            return text.getClientRects().length;
        }""")
        assert lines == 1
