"""The pocket edition as a saved file, and as what the site falls back to with no signal."""

from random import Random

import pytest
from django.core.handlers.base import BaseHandler
from django.http import HttpResponse
from playwright.sync_api import expect

from games.catalogue.choices import Collection, Skill, Style
from games.catalogue.filters import Filters
from games.catalogue.pocket import pocket_edition
from games.models import Game
from tests.browser import hands
from tests.browser.checks import assert_accessible

pytestmark = pytest.mark.slow

CACHED = """async () => {
    const addresses = [];
    for (const name of await caches.keys()) {
        for (const request of await (await caches.open(name)).keys()) addresses.push(request.url);
    }
    return addresses;
}"""


@pytest.fixture
def open_file(open_page, tmp_path):
    def open_file(**options):
        file = tmp_path / "game-night.html"
        file.write_bytes(pocket_edition().html.encode())
        page = open_page(offline=True, **options)
        page.goto(file.as_uri())
        return page

    return open_file


def shown(page, inside):
    games = page.locator(f"{inside} [data-game]:not([hidden])")
    return games.evaluate_all("games => games.map(game => game.dataset.game)")


def test_its_filters_list_what_the_servers_do(open_file):
    page, chance = open_file(), Random(1)
    values = {
        **{"players": range(1, 14), "minutes": range(5, 35), "dice": range(1, 31)},
        **{"age": range(3, 13), "style": Style.values, "skill": Skill.values},
        "collection": Collection.values,
    }
    for _ in range(60):
        names = chance.sample(list(values), chance.randint(1, 4))
        chosen = {name: chance.choice(values[name]) for name in names}
        page.locator("#choices").evaluate(
            """(form, chosen) => {
                form.reset();
                for (const name in chosen) form.elements[name].value = chosen[name];
                form.dispatchEvent(new Event("input"));
            }""",
            chosen,
        )
        expected = [game.slug for game in Filters(**chosen).games()]
        assert shown(page, "#book") == expected, chosen
        picks = shown(page, "#picks")
        assert len(picks) == min(3, len(expected))
        assert set(picks) <= set(expected)


def test_picks_do_not_repeat_and_outlast_a_reload(open_file):
    page = open_file()
    page.get_by_label("Youngest player's age").fill("6")
    page.evaluate("localStorage.removeItem('pocket-seen')")
    page.reload()
    seen = shown(page, "#picks")
    for _ in range(3):
        page.get_by_role("button", name="Pick 3 new games").click()
        seen += shown(page, "#picks")
    assert len(set(seen)) == 12
    page.reload()
    assert shown(page, "#picks") == seen[-3:]
    expect(page.locator("#picks").get_by_text("To win")).to_have_count(3)


def test_the_pad_adds_up_and_survives_a_reload(open_file):
    page = open_file()
    page.locator("#game-pig").get_by_role("link", name="Keep score").click()
    page.get_by_label("Names").fill("Ann, <b>Bo</b>")
    page.get_by_role("button", name="Add players").click()
    for name, points in [("Ann", "300 + 50"), ("<b>Bo</b>", "1,000"), ("Ann", "-5"), ("Ann", "x")]:
        page.get_by_label(f"Points for {name}").fill(points)
        page.keyboard.press("Enter")
    page.reload()
    seats = page.locator("[data-seat]")
    expect(seats.first).to_have_attribute("data-total", "345")
    expect(seats.last).to_contain_text("<b>Bo</b> 1,000")

    page.get_by_role("button", name="New game", exact=True).click()
    expect(seats.first).to_have_attribute("data-total", "0")
    page.wait_for_timeout(700)
    hands.tap_twice(page.get_by_role("button", name="Undo"))
    expect(seats.first).to_have_attribute("data-total", "345")
    assert_accessible(page)


def write_in(page, box, points):
    page.get_by_label(box, exact=True).fill(str(points))
    page.keyboard.press("Enter")


def test_each_game_keeps_its_own_scores_in_its_own_rows(open_file):
    page = open_file()
    total = page.locator("[data-seat]")
    page.get_by_label("Players").fill("1")
    page.locator("#picks").get_by_role("link", name="Keep score for Yacht").click()
    page.get_by_label("Players").fill("")
    write_in(page, "Names, with commas between", "Ann")
    write_in(page, "Ann, Big straight", 30)
    write_in(page, "Ann, Fours", "4+4")
    page.locator("#game-pig").get_by_role("link", name="Keep score").click()
    expect(page.locator("#aim")).to_contain_text("Pig:")
    write_in(page, "Points for Ann", 7)
    expect(total).to_have_attribute("data-total", "7")
    page.reload()
    page.locator("#game-yacht").get_by_role("link", name="Keep score").click()
    expect(total).to_have_attribute("data-total", "38")
    write_in(page, "Ann, Fours", "")
    expect(total).to_have_attribute("data-total", "30")
    assert_accessible(page)


def test_the_pad_adds_the_upper_bonus_and_counts_rounds_won(open_file):
    page = open_file()
    totals = page.locator("[data-seat] strong")
    page.locator("#game-yacht").get_by_role("link", name="Score it this way").click()
    write_in(page, "Names, with commas between", "Ann, Bo")
    for box, points in (("Sixes", 24), ("Fives", 20), ("Fours", 20)):
        write_in(page, f"Ann, {box}", points)
    expect(totals).to_have_text(["99", "0"])
    expect(page.locator(".bonus")).to_have_text(["35", "0 of 63"])
    page.locator("#game-going-to-boston").get_by_role("link", name="Keep score").click()
    for box, points in (("Ann, Round 1", 12), ("Bo, Round 1", 15), ("Ann, Round 2", 18)):
        write_in(page, box, points)
    expect(totals).to_have_text(["0", "1"])


def test_the_pad_reads_names_as_the_site_does(open_file):
    page = open_file()
    page.get_by_label("Names").fill('Ann, Bob and Cy, Ann, "Lee, Jo"')
    page.keyboard.press("Enter")
    expect(page.locator("[data-seat] bdi")).to_have_text(["Ann", "Bob", "Cy", "Ann (2)", "Lee, Jo"])


def test_a_remembered_filter_is_in_view_and_can_be_cleared(open_file):
    page = open_file()
    page.get_by_text("More filters").click()
    page.get_by_label("Style").select_option("bluffing")
    page.reload()
    expect(page.get_by_label("Style")).to_be_visible()
    page.get_by_role("button", name="Clear filters").click()
    assert len(shown(page, "#book")) == 53


def test_without_scripts_it_is_a_book_with_contents(open_file):
    page = open_file(java_script_enabled=False)
    expect(page.get_by_role("button")).to_have_count(0)
    page.locator("#contents").get_by_role("link", name="Yacht").click()
    hands.assert_in_view(page.locator("#game-yacht h2"))
    expect(page.locator(".secret p").first).to_be_hidden()


def test_with_no_signal_the_site_falls_back_to_it_and_keeps_nothing_private(
    pad_with_worker, live_server
):
    page = pad_with_worker
    assert page.evaluate(CACHED) == [f"{live_server.url}/pocket/"]

    Game.objects.filter(slug="pig").update(house_rules=["The youngest starts."])
    page.evaluate(
        """() => new Promise(async (replaced) => {
            navigator.serviceWorker.oncontrollerchange = () => replaced();
            (await navigator.serviceWorker.ready).update();
        })"""
    )
    with hands.no_signal(page):
        page.goto("/games/?dice=1")
        expect(page.get_by_text("Game Night can't be reached")).to_be_visible()
        expect(page.locator("#game-pig")).to_contain_text("The youngest starts.")
        assert len(shown(page, "#book")) == 4
        assert page.evaluate(CACHED) == [f"{live_server.url}/pocket/"]
    page.get_by_role("link", name="Try the page again").click()
    expect(page.get_by_role("heading", name="All games")).to_be_visible()


@pytest.fixture
def pad_with_worker(open_page):
    page = open_page(service_workers="allow")
    page.goto("/games/pig/play/")
    page.get_by_role("button", name="Keep score").click()
    page.wait_for_url("**/matches/**")
    page.evaluate("navigator.serviceWorker.ready.then(() => true)")
    page.reload()
    return page


def test_a_pad_reloaded_with_no_signal_says_what_waits_and_comes_back_by_itself(pad_with_worker):
    page = pad_with_worker
    with hands.no_signal(page):
        page.locator("[name=points]").fill("12")
        page.keyboard.press("Enter")
        expect(page.locator("#taps")).to_contain_text("12")
        page.reload()
        expect(page.get_by_text("1 tap is kept on this phone")).to_be_visible()
    expect(page.locator("[data-total]").first).to_have_text("12")


def test_behind_a_sick_proxy_a_games_address_opens_at_its_rules(pad_with_worker, monkeypatch):
    def bad_gateway(handler, request):
        return HttpResponse(hands.PROXY_PAGE, status=502)

    monkeypatch.setattr(BaseHandler, "get_response", bad_gateway)
    pad_with_worker.goto("/games/yacht/")
    hands.assert_in_view(pad_with_worker.locator("#game-yacht h2"))


def test_the_copy_comes_back_after_the_browser_has_dropped_it(pad_with_worker, live_server):
    page = pad_with_worker
    page.evaluate("async () => Promise.all((await caches.keys()).map((n) => caches.delete(n)))")
    page.goto("/games/")
    for _ in range(100):
        if page.evaluate(CACHED):
            break
        page.wait_for_timeout(100)
    assert page.evaluate(CACHED) == [f"{live_server.url}/pocket/"]
    with hands.no_signal(page):
        page.goto("/games/yacht/")
        hands.assert_in_view(page.locator("#game-yacht h2"))


def test_a_new_worker_deletes_only_its_own_older_copies(open_page):
    page = open_page(service_workers="allow")
    page.goto("/healthz")
    page.evaluate("Promise.all(['pocket-older', 'another-app'].map((name) => caches.open(name)))")
    page.goto("/games/")
    page.wait_for_function("() => navigator.serviceWorker.controller")
    names = page.evaluate("caches.keys()")
    assert ("another-app" in names, "pocket-older" in names) == (True, False)
