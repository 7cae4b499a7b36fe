"""Renaming, joining and leaving, as a host really does them."""

import pytest
from playwright.sync_api import expect

from games.models import Night
from tests.browser import hands
from tests.browser.checks import assert_accessible
from tests.browser.test_nights import plan, press, reveal

pytestmark = pytest.mark.slow


def begin(page):
    """A night at which Mum has won the first game."""
    plan(page, "/nights/new/?games=pig,hog", names="Mum, Mark, Catherine", minutes=90)
    night = Night.objects.get()
    pig = next(slot for slot in night.plan.slots if slot.game.slug == "pig")
    night.record_result(pig.number, 1, [1])
    page.reload()


def type_joiner(page, name):
    reveal(page.get_by_label("Their name")).fill(name)
    return page.get_by_role("button", name="Add them")


def type_new_name(page, old, new):
    reveal(page.get_by_label("Whose name")).select_option(label=old)
    page.get_by_label("New name").fill(new)
    return page.get_by_role("button", name="Rename them")


def paste(page, names):
    reveal(page.get_by_text("Change people, time or kit")).click()
    page.locator("#id_names").fill(names)
    page.get_by_role("button", name="Update the plan").click()


def news(page, words):
    return page.locator("#news").get_by_text(words)


def test_the_three_acts_and_a_new_list_work_without_javascript(open_page):
    page = open_page(java_script_enabled=False)
    begin(page)
    type_new_name(page, "Mum", "Alice").click()
    hands.assert_in_view(news(page, "Mum is now Alice."))
    type_joiner(page, "Mary").click()
    reveal(page.get_by_label("Someone can't come")).select_option(label="Mark")
    press(page, "Take them off")
    paste(page, "Alice, Katherine, Mary")
    hands.assert_in_view(news(page, "Katherine has joined."))
    expect(page.locator(".standings .leader")).to_contain_text("Alice")
    assert Night.objects.get().plan.names == ["Alice", "Katherine", "Mary"]


def test_a_game_on_paper_keeps_its_people_and_a_leaver_wins_it(page):
    plan(page, "/nights/new/?games=pig,hog&table_size=3", names="Ann, Bo, Cy, Di, Ed, Flo")
    press(page, "Start now")
    expect(page.get_by_text("Now playing")).to_be_visible()
    tables = [table.guests for table in Night.objects.get().order[0].tables]
    leaver = tables[0][0].name
    type_joiner(page, "Gus").click()
    hands.assert_in_view(news(page, "has begun, and goes on without"))
    reveal(page.get_by_label("Someone can't come")).select_option(label=leaver)
    press(page, "Take them off")

    page.get_by_text("Enter the result").first.click()
    forms = page.locator(".results[open] form")
    for form, guests in zip(forms.all(), tables, strict=True):
        expect(form.locator("label")).to_have_text([guest.name for guest in guests])
    forms.first.get_by_label(leaver).check()
    forms.first.get_by_role("button", name="Save the result").click()
    expect(page.locator(".standings .leader")).to_contain_text(leaver)


def test_a_held_button_and_a_double_tap_each_act_once_and_in_view(page):
    begin(page)
    hands.hold(type_joiner(page, "Di"))
    hands.assert_in_view(news(page, "Di has joined."))

    hands.tap_twice(type_new_name(page, "Mum", "Alice"))
    hands.assert_in_view(news(page, "Mum is now Alice."))
    assert Night.objects.get().revision == 3


def test_a_lost_reply_adds_one_person(page):
    begin(page)
    button, waiting = type_joiner(page, "Di"), page.locator("#taps")
    with hands.lost_reply(page, "POST"):
        button.click()
        expect(waiting.locator("li")).to_contain_text("Add them: Di")
    expect(waiting).to_contain_text("Saved: Add them: Di")
    hands.assert_in_view(waiting)
    expect(news(page, "Di has joined.")).to_be_visible()
    assert Night.objects.get().plan.names == ["Mum", "Mark", "Catherine", "Di"]


def test_a_second_tab_keeps_its_name_and_both_changes_stand(page):
    begin(page)
    other = hands.second_tab(page)
    rename = type_new_name(other, "Mum", "Alice")
    type_joiner(page, "Di").click()
    expect(news(other, "Di has joined.")).to_be_visible()
    rename.click()
    hands.assert_in_view(news(other, "Mum is now Alice."))
    assert Night.objects.get().plan.names == ["Alice", "Mark", "Catherine", "Di"]


def test_the_forms_fit_enlarged_text(page):
    begin(page)
    paste(page, "Mum Bartholomew-Featherstonehaugh, Marc, Katherine")
    hands.enlarge_text(page)
    type_joiner(page, "Di")
    type_new_name(page, "Marc", "Marco")
    hands.assert_nothing_clipped(page, "#people .button, .standings th")
    assert_accessible(page)
