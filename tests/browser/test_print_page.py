"""The print page in real hands, for a selection and for a night's pack."""

import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from games.models import Group
from games.printing.pdf.jobs import PdfJobs, Progress
from tests.browser import hands
from tests.browser.checks import assert_accessible, download
from tests.pdfs import text_of

SELECTION = "/print/?games=pig&scores=1&players=2"
REGISTER = "No\tName\tEmail\n104277\tIvy Moss\tivy@example.org\n107788\tRaj Patel\traj@example.org"
slow = pytest.mark.slow


def button(page, name):
    return page.get_by_role("button", name=name)


def open_selection(page):
    page.goto(SELECTION)


def open_pack(page):
    page.goto("/nights/new/?games=pig&players=2&minutes=20")
    button(page, "Plan the night").click()
    page.wait_for_url(lambda url: "/new/" not in url)
    page.goto(f"{page.url}print/")


both_pages = pytest.mark.parametrize("open_print_page", [open_selection, open_pack])


def watch_printing(page):
    """Note what the preview holds whenever the browser is asked to print."""
    page.add_init_script(
        "window.print = () => { window.printed = document.getElementById('preview').innerHTML }"
    )


def printed(page):
    for _ in range(200):
        if html := page.evaluate("window.printed"):
            return html
        page.wait_for_timeout(100)
    pytest.fail("nothing was printed")


def test_a_slow_jobs_on_save_keeps_its_place_and_saves_the_register_just_pasted(page):
    addresses = []
    page.on("request", lambda request: addresses.append(request.url))
    page.goto(SELECTION)
    page.get_by_label("Names", exact=True).fill(REGISTER)
    with page.expect_download(timeout=90_000) as saving:
        hands.hold(button(page, "Save PDF"), 800)
    assert "Ivy Moss Raj Patel" in text_of(Path(saving.value.path()).read_bytes())
    assert not re.search("example|104277", f"{addresses} {page.url} {page.context.cookies()}")


@slow
def test_printing_from_the_browser_waits_for_what_was_just_typed(page):
    watch_printing(page)
    page.goto(SELECTION)
    with hands.late_replies(page):
        page.get_by_label("Names", exact=True).fill("Ivy, Raj")
        hands.hold(button(page, "Print this page"))
        assert "Raj" in printed(page)


@slow
def test_printing_a_pack_from_the_browser_waits_for_the_last_change(page):
    watch_printing(page)
    open_pack(page)
    with hands.late_replies(page):
        page.get_by_label("Large print").check()
        hands.hold(button(page, "Print this page"))
        assert "paper a4 large" in printed(page)


@slow
@both_pages
def test_a_change_after_enter_shows_a_preview_and_not_the_pdf(page, open_print_page):
    open_print_page(page)
    expect(page.locator("#status")).to_contain_text("of A4", timeout=90_000)
    with page.expect_download(timeout=90_000):
        page.get_by_label("Rule sheets").press("Enter")
    page.get_by_label("Letter").check()
    expect(page.locator("#preview .letter")).to_contain_text("Pig")
    expect(page.locator("#preview")).not_to_contain_text("%PDF")


@slow
def test_the_heading_and_the_title_follow_the_options(page):
    page.goto(SELECTION)
    page.get_by_text("Choose a variation").click()
    page.get_by_label("Pig", exact=True).select_option(label="Last turn for all")
    expect(page.locator(".desk .hook")).to_contain_text("Last turn for all")
    expect(page).to_have_title(re.compile("Last turn for all"))
    open_pack(page)
    page.get_by_label("Pages", exact=True).select_option("front")
    expect(page.locator(".desk .hook")).to_contain_text("Only the plan and scoreboard")
    page.get_by_role("link", name="Back to the night").click()
    expect(page.locator("#order")).to_be_visible()


@slow
@pytest.mark.parametrize("scripts", [True, False])
def test_back_from_a_long_save_finds_what_was_chosen(open_page, monkeypatch, scripts):
    page = open_page(java_script_enabled=scripts)
    page.goto(SELECTION)
    page.get_by_label("Large print").check()
    monkeypatch.setattr(PdfJobs, "prepare", lambda *_, **__: Progress(1, 9, None))
    with page.expect_download(timeout=90_000):
        button(page, "Save PDF").click()
    expect(page.get_by_role("heading", name="Your PDF is ready")).to_be_visible()
    monkeypatch.setattr(PdfJobs, "prepare", lambda *_, **__: Progress(9, 9, 2))
    page.go_back()
    expect(page.get_by_label("Large print")).to_be_checked()
    if scripts:
        expect(page.locator("#preview .large")).to_be_visible()


@slow
def test_a_reload_keeps_the_people_that_were_chosen(open_page):
    page = open_page()
    page.goto(SELECTION)
    page.get_by_label("Names", exact=True).fill("Smith, John\nJones, Mary\nBrown, Al")
    page.get_by_label("These are the people").check()
    expect(page.locator("#preview")).to_contain_text("Mary Jones")
    page.reload()
    expect(page.locator("#understood")).to_contain_text("3 people")
    expect(page.locator("#preview")).to_contain_text("Mary")
    expect(page.locator("[data-unready]")).to_have_count(0)


@slow
def test_a_reload_keeps_a_tables_names_only_while_the_table_is_remembered(open_page):
    page = open_page()
    page.goto("/groups/new/?names=Ottilie,Percival")
    button(page, "Remember us").click()
    page.wait_for_url(re.compile(r"/groups/[\w-]{20,}/$"))
    page.goto("/print/?games=pig&scores=1")
    page.get_by_label("Large print").check()
    page.wait_for_url(re.compile("text=large"))
    page.reload()
    expect(page.locator("#preview")).to_contain_text("Ottilie")

    Group.objects.all().delete()
    page.reload()
    expect(page.get_by_label("Names", exact=True)).to_have_value("")
    assert "Ottilie" not in page.evaluate("JSON.stringify(history.state)")


@slow
@pytest.mark.parametrize(
    ("open_print_page", "trouble"),
    [
        (open_selection, hands.sick_proxy),
        (open_selection, hands.hung_request),
        (open_selection, hands.lost_reply),
        (open_pack, hands.sick_proxy),
    ],
)
def test_the_preview_recovers_by_itself(page, open_print_page, trouble):
    open_print_page(page)
    expect(page.locator("#status")).to_contain_text("of A4", timeout=90_000)
    with trouble(page):
        page.get_by_label("Letter").check()
        expect(page.locator("#preview .letter")).to_contain_text("Pig", timeout=40_000)
    expect(page.locator("#problem")).to_be_empty()
    expect(page.locator("body")).not_to_contain_text("Service Temporarily")


@slow
def test_a_list_in_doubt_is_not_printed_until_a_reading_is_chosen(page):
    watch_printing(page)
    page.goto("/print/?games=pig&scores=1&names=Al")
    page.get_by_label("Names", exact=True).fill("Moss, Ivy\nPatel, Raj")
    button(page, "Print this page").click()
    expect(page.locator("#understood")).to_be_focused()
    assert page.evaluate("window.printed") is None
    assert_accessible(page)
    page.get_by_label("These are the people").check()
    button(page, "Print this page").click()
    assert "Raj Patel" in printed(page)


@slow
def test_a_name_that_is_too_long_is_marked_and_the_list_is_kept(page):
    names = f"Ivy\n{'x' * 61}\nRaj"
    page.goto(SELECTION)
    page.get_by_label("Names", exact=True).fill(names)
    expect(page.locator("#understood")).to_contain_text("longer than 60 letters")
    button(page, "Save PDF").click()
    expect(page.get_by_label("Names", exact=True)).to_have_attribute("aria-invalid", "true")
    expect(page.get_by_label("Names", exact=True)).to_have_value(names)
    assert_accessible(page)
    page.get_by_label("Names", exact=True).fill("Ivy\nRaj")
    expect(page.locator("#status")).to_contain_text("of A4")


@slow
def test_typed_names_outlast_a_reload_and_are_never_in_an_address(page):
    addresses = []
    page.on("request", lambda request: addresses.append(request.url))
    page.goto(SELECTION)
    page.get_by_label("Names", exact=True).fill("Ivy\nRaj")
    expect(page.locator("#preview")).to_contain_text("Raj")
    addresses.append(page.url)
    page.reload()
    expect(page.locator("#preview")).to_contain_text("Raj")
    _, pdf = download(page, button(page, "Save PDF"))
    assert "Ivy Raj" in text_of(pdf)
    assert [address for address in addresses if "Ivy" in address] == []


@slow
def test_without_scripts_a_list_in_doubt_is_shown_before_it_is_saved(open_page):
    page = open_page(java_script_enabled=False)
    page.goto(SELECTION)
    page.get_by_label("Names", exact=True).fill(f"{REGISTER}\n\tTotal: 2")
    button(page, "Save PDF").click()
    expect(page.locator("#understood")).to_contain_text("2 people: Ivy Moss and Raj Patel")
    hands.assert_in_view(page.get_by_text("Who is on this list?"))
    assert "example" not in page.url
    _, pdf = download(page, button(page, "Save PDF"))
    assert "Ivy Moss Raj Patel" in text_of(pdf)


@slow
def test_without_scripts_a_packs_preview_is_updated_and_saved(open_page):
    page = open_page(java_script_enabled=False)
    open_pack(page)
    page.get_by_label("Pages", exact=True).select_option("front")
    button(page, "Update the preview").click()
    expect(page.locator(".desk .hook")).to_contain_text("Only the plan and scoreboard")
    _, pdf = download(page, button(page, "Save PDF"))
    assert "scoreboard" in text_of(pdf).lower()


@slow
@both_pages
def test_the_page_is_accessible_and_fits_at_twice_the_text_size(page, open_print_page):
    open_print_page(page)
    assert_accessible(page)
    hands.enlarge_text(page)
    hands.assert_nothing_clipped(page, ".desk :is(h1, .button, .check, legend)")
