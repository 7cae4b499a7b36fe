"""Pads, screens and nights in real hands, on real networks."""

import pytest
from django.db import OperationalError
from playwright.sync_api import expect

from games.models import Match, Night
from tests.browser import hands
from tests.browser.test_matches import button, sit_down, tap, totals
from tests.browser.test_nights import plan, reveal

pytestmark = pytest.mark.slow


def add(page, points):
    page.locator("#points").fill(str(points))
    button(page, "Add").click()


def waiting(page):
    """The lines of the list of what is waiting, or was not saved."""
    return page.locator("#taps li > span:first-child")


def fail_posts(page):
    page.route("**/*", lambda route: route.abort() if route.request.post_data else route.fallback())


def second_phone(open_page, page):
    other = open_page()
    other.goto(page.url)
    return other


def test_two_phones_keep_one_pad_while_one_is_offline_for_a_while(page, open_page):
    sit_down(page, "ten-thousand", "Keep score", "Ann,Bo,Cy")
    other = second_phone(open_page, page)
    with hands.no_signal(page):
        add(page, 500)
        expect(page.locator("[data-prompt]")).to_contain_text("Bo's turn")
        add(page, 200)
        expect(waiting(page)).to_have_text(["Ann, Turn 1: 500", "Bo, Turn 1: 200"])
        hands.assert_in_view(page.get_by_text("2 taps are waiting"))
        other.get_by_role("link", name="Enter Cy, Turn 1").click()
        expect(other.locator("[data-prompt]")).to_contain_text("Cy's turn")
        add(other, 350)
        expect(totals(other)).to_have_text(["0", "0", "350"])
    for phone in (page, other):
        expect(totals(phone)).to_have_text(["500", "200", "350"])
    expect(page.locator("#taps")).to_contain_text("Saved: Ann, Turn 1: 500; Bo, Turn 1: 200.")

    # Both now write in one cell. The slower is left to finish typing, and then shown what differs.
    page.locator("#points").fill("45")
    add(other, 600)
    expect(totals(page)).to_have_text(["1,100", "200", "350"])
    page.keyboard.type("0")
    hands.hold(button(page, "Add"))
    conflict = page.get_by_text("has 600 for Ann in Turn 2. Yours would make it 450")
    hands.assert_in_view(conflict)
    add(other, 100)
    expect(totals(page)).to_have_text(["1,100", "300", "350"])
    expect(conflict).to_be_visible()
    expect(page.locator("#points")).to_have_value("450")
    button(page, "Save").click()
    expect(totals(other)).to_have_text(["950", "300", "350"])


def test_quick_taps_all_count_and_waiting_ones_survive_a_reload(page):
    sit_down(page, "mia", "Keep score", "Ann,Bo,Cy")
    start = Match.objects.get().scores[0]
    with hands.late_replies(page):
        hands.tap_quickly(button(page, "One more for Ann"))
        expect(totals(page).first).to_have_text(str(start + 10))

    fail_posts(page)
    hands.tap_quickly(button(page, "One fewer for Ann"), times=3)
    page.reload()
    expect(waiting(page)).to_have_text(["One fewer for Ann (3 times)"])
    page.unroute_all()
    expect(page.locator("#taps")).to_contain_text("Saved")
    assert Match.objects.get().scores[0] == start + 7
    assert page.evaluate("localStorage.length") == 0


def test_a_waiting_undo_moves_the_form_back_and_a_reload_keeps_its_place(page):
    sit_down(page, "pig", "Keep score")
    prompt = page.locator("[data-prompt]")
    add(page, 10)
    expect(totals(page)).to_have_text(["10", "0"])
    fail_posts(page)
    add(page, 20)
    button(page, "Undo").click()
    expect(prompt).to_have_text("Turn 1 Bo's turn")
    page.reload()
    expect(prompt).to_have_text("Turn 1 Bo's turn")
    add(page, 25)
    expect(prompt).to_have_text("Turn 2 Ann's turn")
    page.reload()
    expect(prompt).to_have_text("Turn 2 Ann's turn")
    add(page, 7)
    notice = page.locator("#taps .notice").bounding_box()
    assert notice["y"] > page.locator("#points").bounding_box()["y"]
    page.unroute_all()
    expect(totals(page)).to_have_text(["17", "25"])
    expect(prompt).to_have_text("Turn 2 Bo's turn")
    expect(page.locator("#taps")).not_to_contain_text("Not saved")


def test_undo_with_no_signal_moves_the_form_back_over_saved_entries(page):
    sit_down(page, "pig", "Keep score")
    prompt = page.locator("[data-prompt]")
    add(page, 10)
    add(page, 20)
    expect(totals(page)).to_have_text(["10", "20"])
    with hands.no_signal(page):
        add(page, 30)
        for back_at in ("Turn 2 Ann's turn", "Turn 1 Bo's turn"):
            button(page, "Undo").click()
            expect(prompt).to_have_text(back_at)
        add(page, 25)
        expect(prompt).to_have_text("Turn 2 Ann's turn")
    expect(totals(page)).to_have_text(["10", "25"])
    expect(page.locator("#taps")).not_to_contain_text("Not saved")


def test_what_waits_is_shown_beside_its_player_and_not_in_the_total(page):
    sit_down(page, "ten-thousand", "Keep score", "Ann,Bo,Cy")
    ann, bo, cy = page.locator(".seat").all()
    with hands.no_signal(page):
        button(page, "5 5 5 for 500").click()
        button(page, "Bank").click()
        add(page, "300+50")
        button(page, "Bust").click()
        add(page, 1000)
        for seat, says in ((ann, "+1,500 waiting"), (bo, "+350 waiting"), (cy, "Waiting")):
            expect(seat).to_have_attribute("data-waiting", says)
        expect(totals(page)).to_have_text(["0", "0", "0"])
    expect(totals(page)).to_have_text(["1,500", "350", "0"])
    expect(page.locator("[data-waiting]")).to_have_count(0)


def test_a_tap_waits_while_the_disk_is_full_and_counts_once_there_is_room(page, monkeypatch):
    def fill_up(*args):
        raise OperationalError("database or disk is full")

    sit_down(page, "pig", "Keep score")
    with monkeypatch.context() as patch:
        patch.setattr(Match, "store_entered", fill_up)
        add(page, 12)
        hands.assert_in_view(page.get_by_text("has no room left"))
        expect(waiting(page)).to_have_text(["Ann, Turn 1: 12"])
    expect(totals(page)).to_have_text(["12", "0"])
    expect(page.locator("#problem")).to_be_empty()
    assert Match.objects.get().revision == 1


def add_table(page, number, winners, winning, losing):
    for name in winners:
        page.get_by_label(f"{name} won").check()
    page.get_by_label("Winners' points").fill(str(winning))
    page.get_by_label("Losers' points").fill(str(losing))
    button(page, f"Add table {number}").click()


def test_buncos_form_moves_through_a_round_with_no_signal(page):
    sit_down(page, "bunco", "Keep score", "A,B,C,D,E,F,G,H")
    with hands.no_signal(page):
        add_table(page, 1, "AC", 21, 9)
        expect(page.locator("#entry :checked")).to_have_count(0)
        add_table(page, 2, "EF", 15, 3)
        expect(page.locator("[data-prompt]")).to_contain_text("Waiting for an answer")
        expect(button(page, "Add table 2")).to_be_hidden()
        button(page, "Undo").click()
        add_table(page, 2, "EG", 15, 3)
    expect(totals(page)).to_have_text(list("10101010"))
    expect(page.locator("[data-prompt]")).to_have_text("Round 2 Which two won at table 1?")


def test_a_tables_result_that_lost_can_be_reopened_and_saved_over_the_other(page, open_page):
    sit_down(page, "bunco", "Keep score", "A,B,C,D,E,F,G,H")
    other = second_phone(open_page, page)
    with hands.no_signal(page):
        add_table(page, 1, "BD", 23, 7)
        add_table(page, 2, "EG", 15, 3)
        add_table(other, 1, "AC", 21, 9)
        expect(totals(other)).to_have_text(list("10100000"))
    expect(totals(page)).to_have_text(list("10101010"))
    expect(page.locator("#taps")).to_contain_text("The pad has A and C winning 21 to 9")
    button(page, "Change").click()
    expect(page.get_by_label("Winners' points")).to_have_value("23")
    button(page, "Replace table 1").click()
    expect(totals(other)).to_have_text(list("01011010"))


def test_a_partners_cell_is_passed_over_with_no_signal(page):
    sit_down(page, "bunco", "Keep score", "Ann,Bo,Cy,Di")
    with hands.no_signal(page):
        for partner, points in (("Cy", 21), ("Di", 9)):
            page.get_by_label("Partner").select_option(label=partner)
            add(page, points)
        expect(page.locator("[data-prompt]")).to_have_text("Round 2 Ann's turn")
    expect(totals(page)).to_have_text(list("1010"))


def test_a_payment_counts_once_in_any_hands(page):
    sit_down(page, "zanzibar", "Keep score")
    page.get_by_label("Three alike").check()
    with hands.lost_reply(page, "POST"):
        hands.hold(button(page, "Pay Ann"))
        expect(totals(page)).to_have_text(["18", "12"])
    with hands.no_signal(page):
        page.get_by_label("The low run").check()
        button(page, "Pay Bo").click()
        expect(page.get_by_label("A plain hand")).to_be_checked()
        button(page, "Pay Bo").click()
        expect(page.locator("#taps")).to_contain_text("2 taps are waiting")
    expect(totals(page)).to_have_text(["15", "15"])
    assert Match.objects.get().revision == 3


def test_a_score_counts_once_whatever_becomes_of_its_request(page):
    sit_down(page, "pig", "Keep score", "Ann,Bo,Cy")
    troubles = {"Ann": hands.lost_reply, "Bo": hands.sick_proxy, "Cy": hands.hung_request}
    for name, trouble in troubles.items():
        with trouble(page, "POST"):
            add(page, 10)
            expect(page.locator("#taps")).to_contain_text(f"Saved: {name}, Turn 1: 10.")
    expect(totals(page)).to_have_text(["10"] * 3)
    assert Match.objects.get().revision == 3


def test_a_screen_takes_one_answer_with_no_signal_and_the_other_phone_follows(page, open_page):
    sit_down(page, "yacht", "Play on screen")
    other = second_phone(open_page, page)
    with hands.no_signal(page):
        hands.tap_quickly(button(page, "Roll"), times=2, apart=800)
        expect(waiting(page)).to_have_text(["Roll"])
    tap(other, "Stop")
    expect(page.locator("[data-revision]")).to_have_attribute("data-revision", "2")
    expect(page.locator("#table [role=alert]")).to_have_count(0)


@pytest.mark.parametrize("trouble", [hands.sick_proxy, hands.hung_request])
def test_a_night_recovers_by_itself_and_keeps_an_unread_notice(page, trouble):
    plan(page, "/nights/new/?games=pig", names="Ann, Bo", minutes=30)
    pig = page.locator("[data-game=pig]")
    reveal(pig.locator(".results form"))
    pig.get_by_role("button", name="Save the result").click()
    notice = page.get_by_text("Tick who won")
    hands.assert_in_view(notice)
    with trouble(page, "GET"):
        night = Night.objects.get()
        slot = next(slot for slot in night.plan.slots if slot.game.slug == "pig")
        night.record_result(slot.number, 1, [2])
        expect(page.locator("#scoreboard")).to_contain_text("Pig: Bo won.")
    expect(notice).to_be_visible()


def test_a_nights_edits_wait_for_a_signal_and_merge_with_another_phones(page, open_page):
    plan(page, "/nights/new/?games=pig", names="Ann, Bo", minutes=30)
    other = second_phone(open_page, page)
    with hands.no_signal(page):
        for phone, names in ((page, ["Cy", "Di"]), (other, ["Ed"])):
            phone.get_by_text("Someone joins").click()
            for name in names:
                phone.locator("#joiner").press_sequentially(name)
                button(phone, "Add them").click()
        expect(other.locator(".night-title")).to_contain_text("3 players")
        expect(waiting(page)).to_have_text(["Add them: Cy", "Add them: Di"])
    for phone in (page, other):
        expect(phone.locator(".night-title")).to_contain_text("5 players")


def test_a_waiting_box_is_not_offered_again_until_it_is_undone(page):
    sit_down(page, "yacht", "Keep score", "Ann,Bo")

    def fill(box):
        for _ in range(5):
            page.locator('[name=key][value="1"]').press("Enter")
        page.locator(f'[name=box][value="{box}"]').press("Enter")

    fill(0)
    expect(totals(page)).to_have_text(["5", "0"])
    fail_posts(page)
    fill(0)
    page.reload()
    first_box = page.locator("[data-box]").first
    expect(page.locator("[data-prompt]")).to_contain_text("Ann's turn")
    expect(first_box).to_be_hidden()
    button(page, "Undo").click()
    expect(page.locator("[data-prompt]")).to_contain_text("Bo's turn")
    expect(first_box).to_be_visible()
