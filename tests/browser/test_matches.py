"""Score pads and on-screen play, on a phone."""

from random import Random

import pytest
from playwright.sync_api import expect

from tests.browser.checks import assert_accessible

pytestmark = pytest.mark.slow


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def sit_down(page, slug, way, names="Ann,Bo", computer=None):
    page.goto(f"/games/{slug}/play/?names={names}")
    if computer:
        page.get_by_text("Add computer players").click()
        page.get_by_label(f"Computer plays seat {computer}").check()
    button(page, way).click()
    expect(page.locator("#table")).to_be_visible()
    page.wait_for_load_state()  # until its scripts have run, a pad works as it does without them


def tap(page, name):
    """Press a button, and wait for the move to be shown."""
    revision = page.locator("[data-revision]").get_attribute("data-revision")
    button(page, name).click()
    expect(page.locator(f'[data-revision="{revision}"], .htmx-settling')).to_have_count(0)


def enter(page, *scores):
    for score in scores:
        page.get_by_role("textbox").fill(str(score))
        tap(page, "Add")


def totals(page):
    return page.locator("[data-total]")


def test_pig_against_the_computer(page, load_dice):
    load_dice(6, 5, 1, *[6] * 15)
    page.goto("/games/pig/play/")
    assert_accessible(page)
    sit_down(page, "pig", "Play on screen", "Ann", computer=2)
    tap(page, "Roll")
    expect(page.get_by_role("status")).to_contain_text("Ann rolls 6. The turn total is 6.")
    page.get_by_text("Hint").click()
    expect(page.get_by_text("The computer's choice: Roll again")).to_be_visible()
    assert_accessible(page)
    tap(page, "Play it for me")
    tap(page, "Hold")
    expect(page.locator(".latest")).to_contain_text("Computer scores nothing")
    tap(page, "Roll")
    for _ in range(14):
        tap(page, "Roll again")
    tap(page, "Hold")
    expect(page.locator("[data-result]")).to_have_text("Ann wins.")
    expect(page.locator("[data-result]")).to_be_in_viewport()
    expect(totals(page)).to_have_text(["101", "0"])
    assert_accessible(page)


def test_a_whole_yacht_card(page, monkeypatch):
    monkeypatch.setattr("games.engine.chance.SOURCE", Random(3))
    sit_down(page, "yacht", "Play on screen", "Ann")
    points = 0
    for turn in range(11):
        tap(page, "Roll")
        if not turn:
            dice = page.get_by_role("checkbox").all()
            for die in dice:
                die.check()
            expect(button(page, "Keep them all")).to_be_enabled()
            for die in dice[1:]:
                die.uncheck()
            assert_accessible(page)
            tap(page, "Roll the rest")
            expect(page.get_by_role("checkbox", checked=True)).to_have_count(1)
        tap(page, "Stop")
        boxes = page.locator(".options button").all_inner_texts()
        assert len(boxes) == 12 - turn
        points += int(boxes[0].split(": ")[1])
        tap(page, boxes[0])
    tap(page, "Roll")
    tap(page, "Stop")  # the last box fills itself
    expect(page.locator("[data-result]")).to_contain_text("Ann finishes with a score of")
    card = [int(box) for box in page.locator(".sheet tbody td").all_inner_texts()]
    assert (len(card), sum(card[:11])) == (12, points)
    expect(totals(page)).to_have_text([str(sum(card))])
    assert_accessible(page)


def test_ten_thousand_sets_aside_only_dice_that_score(page, load_dice):
    load_dice(4, 4, 4, 1, 2, 6)
    sit_down(page, "ten-thousand", "Play on screen")
    tap(page, "Roll")
    expect(page.get_by_label("Die showing 2")).to_be_disabled()
    first, second, third = page.get_by_label("Die showing 4").all()
    for die in (first, second):
        die.check()
        expect(button(page, "Set aside")).to_be_disabled()
        expect(page.locator(".onward button:visible:enabled")).to_have_count(0)
    third.check()
    expect(page.locator(".onward button:visible:enabled")).to_have_text(["Roll 3 dice", "Bank 400"])
    assert_accessible(page)
    tap(page, "Set aside")
    expect(page.locator(".put-aside .die")).to_have_text(["4", "4", "4"])
    tap(page, "Bank")
    expect(totals(page)).to_have_text(["400", "0"])


def test_liars_dice_for_three_leaks_nothing(page, load_dice):
    load_dice(*[2] * 5, *[3] * 5, *[4] * 5)
    sit_down(page, "liars-dice", "Play on screen", "Ann,Bo,Cy")
    dice, cup = page.locator("#table .die"), page.locator(".cup .die")
    tap(page, "Shake")
    expect(page.get_by_role("heading", name="Pass the phone to Ann")).to_be_visible()
    expect(dice).to_have_count(0)
    assert_accessible(page)

    for look_away in (page.reload, lambda: (page.goto("/guide/"), page.go_back())):
        button(page, "Show my dice").click()
        expect(cup).to_have_text(["2"] * 5)
        look_away()
        expect(button(page, "Show my dice")).to_be_visible()
        expect(dice).to_have_count(0)
    button(page, "Show my dice").click()
    expect(cup).to_have_count(5)
    page.evaluate("dispatchEvent(new Event('pagehide'))")
    expect(dice).to_have_count(0)

    button(page, "Show my dice").click()
    expect(cup).to_have_count(5)
    assert_accessible(page)
    assert "2 2" not in page.get_by_role("status").inner_text()
    page.locator(".how-many .chip:visible", has_text="5").click()
    tap(page, "Bid 5 × 2")
    expect(dice).to_have_count(0)
    button(page, "Show my dice").click()
    expect(cup).to_have_text(["3"] * 5)
    tap(page, "Call “liar”")
    expect(totals(page)).to_have_text(["5", "4", "5"])
    assert page.evaluate("localStorage.length") == 0


def test_scores_survive_a_reload_and_totals_follow_a_correction(page):
    sit_down(page, "pig", "Keep score")
    for key in "12":
        button(page, key).click()
    tap(page, "Add")
    enter(page, 0, 80)
    page.reload()
    expect(totals(page)).to_have_text(["92", "0"])
    assert_accessible(page)
    page.get_by_role("link", name="Correct Ann, Turn 2").click()
    expect(page.get_by_role("textbox")).to_have_value("80")
    button(page, "8").click()
    button(page, "Rules").click()
    expect(page.get_by_role("heading", name="How to win")).to_be_visible()
    assert_accessible(page)
    button(page, "Close").click()
    tap(page, "Save")
    expect(totals(page)).to_have_text(["20", "0"])


def test_threes_shows_two_leaders_on_4_4_and_9(page):
    sit_down(page, "threes", "Keep score", "Ann,Bo,Cy")
    enter(page, 4, 4, 9)
    expect(page.locator("[data-leader] .name")).to_have_text(["Ann", "Bo"])
    assert_accessible(page)


def test_a_long_list_of_claims_sits_under_the_cup(page):
    sit_down(page, "doubting-dice", "Play on screen")
    tap(page, "Shake")
    button(page, "Show my dice").click()
    page.get_by_role("radio", name="One pair").press("ArrowLeft")  # round to the last heading
    button(page, "Five 1s").focus()
    expect(page.locator(".cup")).to_be_in_viewport()
    assert_accessible(page)


@pytest.mark.parametrize("slug", ["mia", "beetle", "bunco", "yacht"])
def test_other_kinds_of_pad_are_accessible(page, slug):
    sit_down(page, slug, "Keep score", "Ann,Bo,Cy,Di")
    assert_accessible(page)


def test_bunco_for_a_room_is_scored_a_table_at_a_time(page):
    sit_down(page, "bunco", "Keep score", "Ann,Bo,Cy,Di,Ed,Flo,Gus,Hal")
    page.get_by_role("link", name="Enter table 2").click()
    page.get_by_label("Ed won").check()
    page.get_by_label("Gus won").check()
    page.get_by_label("Winners' points").fill("14")
    page.get_by_label("Losers' points").fill("6")
    assert_accessible(page)
    tap(page, "Add table 2")
    expect(totals(page)).to_have_text(list("00001010"))
    expect(page.get_by_label("Winners' points")).to_be_empty()
    expect(button(page, "Add table 1")).to_be_visible()


def test_a_move_that_cannot_be_sent_says_so_and_goes_by_itself(page):
    sit_down(page, "pig", "Keep score")
    page.context.set_offline(True)
    page.get_by_role("textbox").fill("12")
    button(page, "Add").click()
    expect(page.get_by_text("1 tap is waiting")).to_be_visible()
    page.context.set_offline(False)
    expect(totals(page)).to_have_text(["12", "0"])
    expect(page.get_by_text("1 tap is waiting")).to_be_hidden()


def test_the_screen_is_kept_awake(page):
    page.add_init_script("navigator.wakeLock.request = async (kind) => { window.awake = kind; }")
    sit_down(page, "pig", "Keep score")
    page.wait_for_load_state()
    assert page.evaluate("window.awake") == "screen"


def test_both_ways_work_without_javascript(open_page, load_dice):
    load_dice(5, 1)
    page = open_page(java_script_enabled=False)
    sit_down(page, "pig", "Play on screen", "Ann", computer=2)
    for name in ("Roll", "Hold", "Skip"):
        tap(page, name)
    expect(totals(page)).to_have_text(["5", "0"])
    sit_down(page, "pig", "Keep score")
    enter(page, 12)
    expect(totals(page)).to_have_text(["12", "0"])


def test_a_wide_score_sheet_still_tells_numbered_players_apart(page):
    page.goto("/games/pig/play/?players=6")
    button(page, "Keep score").click()
    headings = page.locator(".sheet thead bdi")
    expect(headings).to_have_count(6)
    assert headings.evaluate_all("all => all.every(name => name.scrollWidth <= name.clientWidth)")
    assert headings.first.evaluate("name => getComputedStyle(name).overflowWrap") == "normal"


@pytest.mark.parametrize("width", [390, 1280])
def test_a_sheet_that_scrolls_keeps_short_names_whole(page, width):
    page.set_viewport_size({"width": width, "height": 900})
    page.goto("/games/bunco/play/?players=12")
    button(page, "Keep score").click()
    names = page.locator(".sheet thead bdi")
    expect(names).to_have_count(12)
    page.evaluate("document.fonts.ready")
    overhangs = names.evaluate_all("""names => names.map(name => {
        const text = new Range();
        text.selectNodeContents(name);
        return text.getBoundingClientRect().width - name.getBoundingClientRect().width;
    })""")
    assert max(overhangs) <= 0
