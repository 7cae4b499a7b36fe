"""People err with no signal too. The rest still arrives, and what cannot stays on show."""

from random import Random

import pytest
from playwright.sync_api import expect

from games.models import Match
from tests.browser import hands
from tests.browser.checks import assert_accessible
from tests.browser.test_matches import button, enter, sit_down, tap, totals
from tests.browser.test_taps import add, add_table, fail_posts, second_phone, waiting

pytestmark = pytest.mark.slow


def cell(page, name):
    return page.get_by_role("link", name=name)


def save(page, points):
    page.locator("#points").fill(str(points))
    button(page, "Save").click()


def prompt(page):
    return page.locator("[data-prompt]:visible")


def test_an_odd_score_is_queried_as_it_is_typed_and_costs_no_other(page):
    sit_down(page, "ten-thousand", "Keep score")
    with hands.no_signal(page):
        add(page, 305)
        hands.assert_in_view(page.get_by_text("The usual rules cannot give 305 here."))
        expect(waiting(page)).to_have_count(0)
        for points in (350, 100, 200, 300, 400, 500, 600):
            add(page, points)
        add(page, 55)
        button(page, "Use it anyway, as a house rule").click()
        expect(waiting(page)).to_have_count(8)
        assert_accessible(page)
    expect(totals(page)).to_have_text(["1,550", "955"])


def test_a_bank_goes_to_the_cell_that_was_tapped(page, open_page):
    sit_down(page, "ten-thousand", "Keep score")
    other = second_phone(open_page, page)
    with hands.no_signal(page):
        enter(other, 500)
        cell(page, "Enter Bo, Turn 1").click()
        button(page, "3 3 3 for 300").click()
        button(page, "Bank").click()
        expect(waiting(page)).to_have_text(["Bo, Turn 1: 300"])
        cell(page, "Enter Bo, Turn 2").click()
        add(page, 100)
    expect(totals(page)).to_have_text(["500", "400"])


def test_a_saved_score_and_a_waiting_one_are_both_corrected(page):
    sit_down(page, "pig", "Keep score")
    enter(page, 10, 20)
    with hands.no_signal(page):
        add(page, 30)
        add(page, 4)
        cell(page, "Correct Ann, Turn 1").click()
        expect(prompt(page)).to_have_text("Turn 1 Correct Ann's score")
        save(page, 12)
        button(page, "Change").first.click()
        expect(page.locator("#points")).to_have_value("30")
        save(page, 33)
        expect(prompt(page)).to_have_text("Turn 3 Ann's turn")
    expect(totals(page)).to_have_text(["45", "24"])
    add(page, 5)
    expect(totals(page)).to_have_text(["50", "24"])


def test_an_undo_takes_back_its_own_entry_whatever_the_host_did_meanwhile(page, open_page):
    sit_down(page, "ten-thousand", "Keep score")
    enter(page, 500)
    host = second_phone(open_page, page)
    with hands.no_signal(page):
        add(page, 2000)
        button(page, "Undo").click()
        add(page, 100)
        cell(host, "Correct Ann, Turn 1").click()
        save(host, 550)
        expect(totals(host)).to_have_text(["550", "0"])
    expect(totals(page)).to_have_text(["550", "100"])
    expect(waiting(page)).to_have_count(0)


def test_an_entry_whose_reply_was_lost_is_still_taken_back(page):
    def lose_replies(route):
        if route.request.post_data:
            route.fetch()
        route.abort()

    sit_down(page, "pig", "Keep score")
    page.route("**/matches/**", lose_replies)
    add(page, 12)
    expect(waiting(page)).to_have_count(1)
    assert Match.objects.get().scores == [12, 0]
    button(page, "Remove").click()
    add(page, 5)
    page.unroute_all(behavior="ignoreErrors")
    expect(totals(page)).to_have_text(["5", "0"])


def test_a_box_is_typed_in_and_play_goes_on(page):
    sit_down(page, "yacht", "Keep score")
    with hands.no_signal(page):
        for box, points in (("Fours", 12), ("Sixes", 18)):
            page.locator("#choosing").get_by_role("link", name=box).click()
            add(page, points)
        expect(waiting(page)).to_have_text(["Ann, Fours: 12", "Bo, Sixes: 18"])
        expect(page.locator("#choosing").get_by_role("link", name="Fours")).to_be_hidden()
    expect(totals(page)).to_have_text(["12", "18"])


def test_a_finished_game_and_a_tables_result_are_corrected(page):
    sit_down(page, "pig", "Keep score")
    enter(page, 100)
    with hands.no_signal(page):
        cell(page, "Correct Ann, Turn 1").click()
        save(page, 10)
    expect(prompt(page)).to_have_text("Turn 1 Bo's turn")

    sit_down(page, "bunco", "Keep score", "A,B,C,D,E,F,G,H")
    add_table(page, 1, "AC", 21, 9)
    expect(totals(page)).to_have_text(list("10100000"))
    with hands.no_signal(page):
        cell(page, "Correct B, Round 1").click()
        expect(page.get_by_label("Losers' points")).to_have_value("9")
        for name in "ABCD":
            page.get_by_label(f"{name} won").set_checked(name in "BD")
        button(page, "Replace table 1").click()
        expect(prompt(page)).to_contain_text("table 2")
    expect(totals(page)).to_have_text(list("01010000"))


def test_knock_out_and_bowling_follow_their_rules(page):
    sit_down(page, "knock-out", "Keep score", "Ann,Bo,Cy")
    with hands.no_signal(page):
        button(page, "Ann is out on 7").click()
        for total in (7, 5, 4):
            add(page, total)
        expect(prompt(page)).to_have_text("Turn 2 Bo's turn")
    expect(totals(page)).to_have_text(["0", "5", "4"])

    sit_down(page, "ten-pins", "Keep score")
    with hands.no_signal(page):
        for pins in (10, 3, 8):
            add(page, pins)
        hands.assert_in_view(page.get_by_text("How many pins was that?"))
        page.get_by_label("First roll").fill("6")
        button(page, "Add").click()
    expect(totals(page)).to_have_text(["24", "3"])


def test_any_page_sends_what_a_closed_tab_left_and_home_offers_the_game(page):
    sit_down(page, "pig", "Keep score")
    enter(page, 10)
    fail_posts(page)
    add(page, 20)
    expect(waiting(page)).to_have_count(1)
    home = page.context.new_page()
    page.close()
    home.goto("/")
    expect(home.locator("#taps")).to_contain_text("Saved: Bo, Turn 1: 20.")
    home.get_by_role("link", name="Carry on with Pig").click()
    expect(totals(home)).to_have_text(["10", "20"])


def test_what_a_rematch_overtook_stays_on_show_until_it_is_discarded(page, open_page):
    sit_down(page, "pig", "Keep score")
    host = second_phone(open_page, page)
    with hands.no_signal(page):
        cell(page, "Enter Bo, Turn 1").click()
        add(page, 17)
        enter(host, 100)
        button(host, "Rematch").click()
        expect(totals(host)).to_have_text(["0", "0"])
    for address in (page.url, "/games/"):
        expect(waiting(page)).to_contain_text(["Not saved: Bo, Turn 1: 17."])
        page.goto(address)
    hands.assert_in_view(waiting(page))
    button(page, "Discard").click()
    expect(waiting(page)).to_have_count(0)
    assert page.evaluate("localStorage.length") == 0


def test_undo_after_a_correction_brings_back_the_waiting_score(page):
    sit_down(page, "pig", "Keep score")
    with hands.no_signal(page):
        add(page, 5)
        add(page, 6)
        button(page, "Change").first.click()
        save(page, 50)
        expect(waiting(page)).to_have_text(["Ann, Turn 1: 50", "Bo, Turn 1: 6"])
        button(page, "Undo").click()
        expect(waiting(page)).to_have_text(["Ann, Turn 1: 5", "Bo, Turn 1: 6"])
    expect(totals(page)).to_have_text(["5", "6"])


def test_a_slip_on_remove_takes_only_one_score(page):
    sit_down(page, "pig", "Keep score")
    with hands.no_signal(page):
        for points in (2, 3, 4, 5):
            add(page, points)
        expect(waiting(page)).to_have_count(4)
        hands.tap_again_later(button(page, "Remove").last)
        expect(waiting(page)).to_have_count(3)
    expect(totals(page)).to_have_text(["6", "3"])
    expect(page.locator("#taps li")).to_have_count(0)


def test_half_a_frame_is_not_taken_and_a_tapped_one_is_changed_by_its_keys(page):
    sit_down(page, "ten-pins", "Keep score")
    with hands.no_signal(page):
        page.locator('[name=key][value="10"]').click()
        button(page, "Score it").click()
        hands.assert_in_view(page.get_by_text("That frame is not over."))
        page.locator('[name=key][value="7"]').click()
        button(page, "Score it").click()
        button(page, "Change").click()
        button(page, "Take back the last tap").click()
        page.locator('[name=key][value="8"]').click()
        button(page, "Score it").click()
    expect(totals(page)).to_have_text(["18", "0"])


@pytest.mark.parametrize("slug", ["knock-out", "ten-pins"])
def test_a_pad_and_the_way_back_to_it_take_large_text(page, slug):
    sit_down(page, slug, "Keep score", "Christopher,Bo")
    hands.enlarge_text(page)
    hands.assert_nothing_clipped(page)
    add(page, 5)
    expect(totals(page)).to_have_text(["5", "0"])
    page.goto("/")
    hands.assert_nothing_clipped(page)


@pytest.mark.parametrize("width", [390, 1280])
@pytest.mark.parametrize("slug", ["liars-dice", "dudo", "mia", "doubting-dice"])
def test_a_slip_on_a_shared_phone_shows_no_cup_and_plays_no_move(open_page, slug, width):
    page = open_page(viewport={"width": width, "height": 844})
    sit_down(page, slug, "Play on screen", "Ann,Bo,Cy")
    chance = Random(width)
    choices = page.locator(".controls button:visible:enabled:not(#advised, #undo)")
    for _ in range(12):
        expect(page.locator(".tap-shield")).to_have_count(0)
        spot = hands.centre_of(choices.nth(chance.randrange(choices.count())))
        drawn = page.locator("#move").element_handle()
        page.mouse.click(*spot)
        page.wait_for_function("form => !form.isConnected", arg=drawn)
        under_finger = "([x, y]) => document.elementsFromPoint(x, y).map(each => each.tagName)"
        assert "BUTTON" not in page.evaluate(under_finger, spot)


def test_a_slip_on_undo_takes_back_one_move(page):
    sit_down(page, "liars-dice", "Play on screen", "Ann,Bo,Cy")
    while not button(page, "Undo").count() or Match.objects.get().revision < 5:
        tap(page, "Shake" if button(page, "Shake").count() else "Play it for me")
    before = Match.objects.get().revision
    expect(page.locator(".tap-shield")).to_have_count(0)
    hands.tap_again_later(button(page, "Undo"))
    assert Match.objects.get().revision == before + 1
    expect(page.locator("[data-cup]")).to_have_count(0)
