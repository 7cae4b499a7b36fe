"""Whatever someone last did on the home page is what stands."""

import re

import pytest
from django.test import Client
from playwright.sync_api import expect

from games.models import Match
from tests.browser.hands import late_replies, lost_reply
from tests.browser.picks import EITHER_WAY, keep_box, press, settle, slugs
from tests.matches.phone import Phone

pytestmark = pytest.mark.slow

THREE = "/?games=pig,yacht,mia"
LAPTOP = {"width": 1280, "height": 720}


@EITHER_WAY
def test_typing_and_then_keeping_loses_neither(open_page, scripts):
    page = open_page(java_script_enabled=scripts, viewport=LAPTOP)
    page.goto(THREE)
    page.get_by_label("Players").fill("4")
    page.get_by_label("Keep Pig").check()
    press(page, "Pick 3 new games")
    assert slugs(page)[0] == "pig"
    expect(page.get_by_label("Keep Pig")).to_be_checked()
    expect(page.get_by_label("Players")).to_have_value("4")


def test_a_keep_outlives_the_late_reply_to_a_filter_that_its_game_fails(open_page):
    page = open_page(viewport=LAPTOP)
    page.goto(THREE)
    with late_replies(page):
        page.get_by_label("Players").fill("2")
        page.get_by_label("Keep Mia").check()
        expect(page.get_by_text("Doesn't fit your filters: 2 players.")).to_be_visible()
    assert slugs(page) == ["pig", "yacht", "mia"]
    expect(page.get_by_label("Keep Mia")).to_be_checked()


def test_the_games_follow_a_number_as_it_is_typed_and_survive_its_first_figure(page):
    page.goto(f"{THREE}&players=3")
    page.get_by_label("Minutes").press_sequentially("1")
    expect(page.locator("[data-game=pig]")).to_have_count(0)
    page.get_by_label("Minutes").press_sequentially("20")
    expect(page).to_have_url(re.compile("minutes=120"))
    assert slugs(page) == ["pig", "yacht", "mia"]


def test_a_late_reply_does_not_take_a_newer_filter_out_of_the_links(page):
    page.goto("/?games=beetle,fifty,passage")
    with late_replies(page, 200):
        page.get_by_label("Players").fill("3")
        page.get_by_label("Youngest player's age").fill("5")
        expect(page).to_have_url(re.compile("players=3"))
        assert "age=5" in page.locator(".play").first.get_attribute("href")


def test_a_keep_during_a_slow_swap_loses_neither(open_page):
    page = open_page(viewport=LAPTOP)
    page.goto(THREE)
    with late_replies(page):
        page.get_by_role("button", name="Swap Pig").click()
        page.get_by_label("Keep Yacht").check()
        expect(page).to_have_url(re.compile("swapped=pig.*keep=yacht|keep=yacht.*swapped=pig"))
    assert slugs(page)[1:] == ["yacht", "mia"]
    expect(page.get_by_label("Keep Yacht")).to_be_checked()


def test_an_act_whose_reply_was_lost_is_not_lost_with_it(open_page):
    page = open_page(viewport=LAPTOP)
    page.goto(THREE)
    with lost_reply(page):
        page.get_by_role("button", name="Swap Pig").click()
        expect(page.get_by_role("alert")).not_to_be_empty()
    page.get_by_label("Keep Mia").check()
    expect(page.get_by_text("Swapped out Pig.")).to_be_visible()


@EITHER_WAY
def test_space_ticks_keep_and_enter_throws_no_game_away(open_page, scripts):
    page = open_page(java_script_enabled=scripts, viewport=LAPTOP)
    page.goto(THREE)
    page.get_by_label("Keep Yacht").press("Space")
    settle(page)
    page.get_by_label("Keep Yacht").press("Enter")
    expect(page).to_have_url(re.compile("keep=yacht"))
    settle(page)
    assert slugs(page) == ["pig", "yacht", "mia"]


@EITHER_WAY
def test_back_does_not_bring_back_a_ruled_out_game(open_page, scripts):
    page = open_page(java_script_enabled=scripts)
    page.goto(THREE)
    press(page, "Swap Pig")
    page.get_by_role("button", name="Not tonight").click()
    expect(page.get_by_text("Pig is ruled out for tonight")).to_be_visible()
    page.evaluate("history.go(2 - history.length)")  # to the first page after the blank one
    expect(page.get_by_text("Pig is ruled out for tonight")).to_have_count(0)
    expect(page.get_by_role("button", name="Pig Bring back")).to_be_visible()
    assert "pig" not in slugs(page)
    saving = page.get_by_role("link", name="Save all 3").get_attribute("href")
    assert saving == f"/print/save/?games={','.join(slugs(page))}"


def test_back_undoes_a_swap_but_not_a_keep_that_came_after_it(page):
    page.goto(THREE)
    press(page, "Swap Pig")
    keep_box(page, 1).check()
    expect(page).to_have_url(re.compile("keep=yacht"))
    page.go_back()
    expect(page).to_have_url(re.compile(r"games=pig,yacht,mia&keep=yacht$"))
    expect(page.locator("#keep-yacht")).to_be_checked()


@EITHER_WAY
def test_pick_another_game_remembers_the_childs_age(open_page, scripts):
    page = open_page(java_script_enabled=scripts)
    page.goto("/?games=fifty,beetle,pig&players=2&age=5&dice=2")
    page.get_by_role("link", name="Play Fifty").click()
    page.get_by_role("button", name="Keep score").click()
    expect(page).to_have_url(re.compile("/matches/"))
    Phone(Client(), Match.objects.get().get_absolute_url()).enter(25).enter(0).enter(25)
    page.reload()
    page.get_by_role("link", name="Pick another game").click()
    expect(page.get_by_label("Youngest player's age")).to_have_value("5")
    expect(page.get_by_label("Dice you have")).to_have_value("2")


def test_a_roll_in_the_scorer_outlives_a_variation(page):
    page.goto("/games/poker-dice/")
    page.locator("#roll").fill("12345")
    page.get_by_role("link", name="Turn on Ace-low").click()
    expect(page.get_by_text("The straight 1-2-3-4-5")).to_be_visible()
