"""Five evenings, each from the form to its pack, and a night shared between phones."""

import re
from datetime import UTC, datetime
from io import BytesIO

import pdfplumber
import pytest
from playwright.sync_api import expect

from games.models import Night
from tests.browser import hands
from tests.browser.checks import assert_accessible, download
from tests.nights.host import CLASS
from tests.pdfs import page_texts, text_of
from tests.shipped import GAMES

pytestmark = pytest.mark.slow


def plan(page, address="/nights/new/", ticks=(), **fields):
    page.goto(address)
    for name, value in fields.items():
        field = page.locator(f"#id_{name}")
        field.select_option(label=value) if name == "mood" else field.fill(str(value))
    for label in ticks:
        page.get_by_label(label, exact=True).click()
    page.get_by_role("button", name="Plan the night").click()
    expect(page.locator("#order")).to_be_visible()
    page.wait_for_load_state()


def games(page):
    page.wait_for_load_state()  # or a page that is half read would list only its first games
    return [GAMES[game.get_attribute("data-game")] for game in page.locator("[data-game]").all()]


def minutes(page):
    return sum(map(int, page.locator(".minutes strong").all_inner_texts()))


def dice(page):
    return int(page.locator(".kit-list li").first.inner_text().split()[0])


def reveal(control):
    """The control, once the drawers that it is in have been opened with a tap each."""
    control.page.wait_for_load_state()
    control.wait_for(state="attached")
    for drawer in control.locator("xpath=ancestor::details").all():
        if drawer.get_attribute("open") is None:
            drawer.locator("> summary").click()
    return control


def press(page, name):
    """Press a button that changes the plan, and wait for the new one."""
    revision = page.locator("[name=revision]").first
    before = revision.get_attribute("value")
    reveal(
        page.locator("#night").get_by_role("button", name=name, include_hidden=True).first
    ).click()
    expect(revision).not_to_have_attribute("value", before)
    expect(page.locator(".htmx-settling")).to_have_count(0)


def pack(page):
    return download(page, page.get_by_role("link", name="Save the pack as a PDF"))[1]


def test_a_family_with_children_of_five_and_nine_plans_without_javascript(open_page):
    page = open_page(java_script_enabled=False)
    plan(page, names="Mum, Dad, Ivy and Tom", minutes=45, dice=6, age=5)
    expect(page.locator(".when").first).to_have_text("7:00 pm")
    before = games(page)
    press(page, "Swap")
    assert [game.slug for game in games(page)[1:]] == [game.slug for game in before[1:]]
    assert games(page)[0] is not before[0]
    assert all(game.min_age <= 5 for game in games(page))
    assert 36 <= minutes(page) <= 45
    assert dice(page) <= 6
    cover, scoreboard, *_ = page_texts(pack(page))
    assert all(game.name in cover for game in games(page))
    assert "Mum Dad Ivy Tom" in scoreboard


def test_a_class_of_28_practises_arithmetic_and_then_one_is_absent(page):
    plan(page, names="\n".join(CLASS), minutes=40, dice=30, age=8, mood="Arithmetic practice")
    assert_accessible(page)
    before = [game.slug for game in games(page)]
    reveal(page.get_by_label("Someone can't come")).select_option(label="Kofi")
    press(page, "Take them off")
    expect(page.locator(".night-title")).to_contain_text("27 players")
    assert [game.slug for game in games(page)] == before
    assert all(game.arithmetic not in ("none", "counting") for game in games(page))
    assert 32 <= minutes(page) <= 40
    assert dice(page) <= 30
    text = text_of(pack(page))
    assert all(words in text for words in ("Who sits where", "Table 4", "Sam (2)", "Chloé"))
    assert "Kofi" not in text


def test_twelve_guests_keep_their_bunco_when_one_cancels(page):
    plan(page, "/nights/new/?games=bunco&players=12", minutes=120)
    bunco = page.locator("[data-game=bunco]")
    expect(bunco).to_contain_text("3 tables of 4")
    reveal(page.get_by_label("Players", exact=True)).fill("11")
    press(page, "Change the head count")
    expect(bunco).to_contain_text("1 seat has a stand-in")
    assert 96 <= minutes(page) <= 120
    text = text_of(pack(page))
    assert all(
        words in text for words in ("the head table", "and Stand-in", "Losers go to table 3")
    )


def test_a_couple_with_five_dice_and_nothing_else_fills_three_hours(page):
    plan(page, players=2, minutes=180, dice=5, ticks=["Counters", "Cups"])
    assert 144 <= minutes(page) <= 180
    assert dice(page) <= 5
    expect(page.locator(".kit-list")).not_to_contain_text(re.compile("cup|counter"))
    text = text_of(pack(page))
    assert "A break of 10 minutes" in text
    assert all(game.name in text for game in games(page))


def test_ten_residents_get_large_print_and_nobody_drops_out(page):
    names, nobody_out = ",".join(CLASS[:10]), "No games where players drop out"
    plan(page, names=names, minutes=60, mood="Easy-going", ticks=[nobody_out])
    assert not any(game.drops_out for game in games(page))
    assert 48 <= minutes(page) <= 60
    reveal(page.get_by_text("Print options")).click()
    page.get_by_label("Large print").check()
    expect(page.locator("#preview .paper.large")).to_be_visible()
    _, pdf = download(page, page.get_by_role("button", name="Save PDF"))
    with pdfplumber.open(BytesIO(pdf), pages=range(1, 9)) as document:
        assert min(round(letter["size"], 1) for letter in document.chars) >= 18


def test_a_guests_phone_follows_the_results_live_and_unsaved_ticks_stay(page, open_page):
    plan(page, "/nights/new/?games=spider", names=",".join(CLASS[:10]), minutes=30)
    guest = open_page()
    guest.goto(page.locator("#guest-link").get_attribute("href"))
    spider = page.locator("[data-game=spider]")
    reveal(spider.locator(".results form").first)
    first, second = spider.locator(".results form").all()
    for table in (first, second):
        table.get_by_role("checkbox").first.check()
    winner = first.locator("bdi").first.inner_text()
    first.get_by_role("button", name="Save the result").click()
    expect(first).to_contain_text("Saved")
    expect(second.get_by_role("checkbox").first).to_be_checked()
    expect(guest.locator("#scoreboard")).to_contain_text(f"Spider, table 1: {winner} won.")
    press(page, "End the night here")
    expect(guest.locator("#pace")).to_contain_text(re.compile(f"Champion of the night\\s+{winner}"))
    assert_accessible(guest)


def test_a_change_to_a_game_leaves_the_page_where_the_host_was(page):
    plan(page, names=",".join(CLASS[:10]), minutes=120)
    second = page.locator("[data-game]").nth(1)
    for change in ("Keep", "Swap"):
        name = f"{change} {second.locator('h3').inner_text()}"
        reveal(
            second.get_by_role("button", name=name, include_hidden=True)
        ).scroll_into_view_if_needed()
        press(page, name)
        expect(second).to_be_in_viewport()


def test_swapping_every_game_brings_the_new_plan_into_view(page):
    plan(page, players=4, minutes=60)
    press(page, "Swap all but the kept games")
    expect(page.locator("[data-game]").first).to_be_in_viewport()


def test_taking_someone_off_is_confirmed_where_the_host_can_see_it(page):
    plan(page, names=",".join(CLASS[:10]), minutes=60)
    reveal(page.get_by_label("Someone can't come")).select_option(label="Isla")
    press(page, "Take them off")
    expect(page.locator("#news").get_by_text("Isla is off the list.")).to_be_in_viewport()


def test_a_second_tab_follows_the_plan_and_what_was_typed_in_it_merges(page):
    plan(page, players=4, minutes=60)
    other = hands.second_tab(page)
    reveal(other.get_by_label("Players", exact=True)).fill("5")
    press(page, "Swap")
    expect(other.locator("#news")).to_contain_text("is swapped for")
    assert games(other) == games(page)
    press(other, "Change the head count")
    for tab in (page, other):
        expect(tab.locator(".night-title")).to_contain_text("5 players")


def test_the_start_is_now_on_the_hosts_own_clock(open_page):
    page = open_page(timezone_id="Asia/Kolkata")
    page.clock.set_fixed_time(datetime(2030, 1, 4, 12, 2, tzinfo=UTC))
    page.goto("/nights/new/?games=pig&style=luck")
    expect(page.get_by_label("Start time")).to_have_value("17:35")
    expect(page.locator("[name=utc_offset]")).to_have_value("330")
    assert_accessible(page)


def test_a_browser_prints_the_guests_address_and_never_the_hosts(page):
    plan(page, players=4, minutes=30)
    hosts, guests = page.url, page.locator("#guest-link").get_attribute("href")
    page.evaluate("addEventListener('beforeprint', () => window.printed = location.href)")
    page.pdf()
    assert (page.evaluate("window.printed"), page.evaluate("location.href")) == (guests, hosts)


@pytest.mark.parametrize("scripts", [True, False])
def test_a_slow_double_tap_on_remove_takes_out_one_game_and_undo_puts_it_back(open_page, scripts):
    page = open_page(java_script_enabled=scripts)
    plan(page, players=4, minutes=60)
    before = games(page)
    hands.tap_twice(reveal(page.locator("[value=remove]").first))
    hands.assert_in_view(page.locator("#news").get_by_text("is removed."))
    assert (games(page), Night.objects.get().revision) == (before[1:], 2)
    press(page, "Undo")
    assert games(page) == before
