"""Separate phones at one match."""

import re

import pytest
from playwright.sync_api import expect

from games.models import Match
from tests.browser import hands
from tests.browser.checks import assert_accessible
from tests.browser.test_matches import button, sit_down, totals
from tests.matches.phone import Loaded

pytestmark = pytest.mark.slow

NAMES = ["Ann", "Bo", "Cy"]
FACES = [4, 5, 6]  # each seat rolls only its own, so that any die says whose it is

# What a reply shows of dice, once the parts that every phone has alike are set aside.
READ_REPLIES = """replies => replies.map(html => {
    const page = new DOMParser().parseFromString(html, "text/html");
    const faces = part => [...part.innerHTML.matchAll(/#die-(\\d)/g)].map(found => +found[1]);
    const take = parts => [...parts].map(part => (part.remove(), part));
    take(page.querySelectorAll("#masthead, #rules, .sprite, button[name=option]"));
    const hints = take(page.querySelectorAll(".advice")).length;
    const cups = take(page.querySelectorAll("[data-cup]"));
    const told = [...page.querySelectorAll("li, [hidden][data-announce]")]
        .filter(line => line.textContent.includes("The cups are lifted"));
    const lifted = take([...told, ...page.querySelectorAll(".lifted")]);
    return {
        cups: cups.map(cup => [+cup.dataset.cup, faces(cup)]),
        lifted: lifted.map(part => faces(part).length),
        elsewhere: faces(page.body),
        hints,
        turn: +page.querySelector("[data-seat][aria-current]")?.dataset.seat,
        in_play: [...page.querySelectorAll("[data-total]")]
            .reduce((sum, total) => sum + +total.textContent, 0),
    };
})"""


def keep_replies(page):
    """The text of every page and redraw that this phone is sent from now on."""
    replies = []

    def keep(route):
        reply = route.fetch(max_redirects=0)
        if reply.status != 204:
            replies.append(reply.text())
        route.fulfill(response=reply)

    page.route("**/matches/**", keep)
    return replies


def catch_up(page):
    """Poll now, as a phone does when it is picked up, rather than wait for the next time."""
    page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")


def press(page, control):
    """By keyboard, because for a moment after a tap the page ignores another in that place."""
    catch_up(page)
    expect(page).to_have_title(re.compile("^Your turn"))
    with page.expect_response(lambda reply: reply.request.method == "POST"):
        control.press("Enter")


def test_three_phones_play_liars_dice_to_its_end_and_no_die_leaks(open_page, monkeypatch):
    dice = Loaded([])
    monkeypatch.setattr("games.engine.chance.SOURCE", dice)
    ann, bo, cy = phones = [open_page() for _ in NAMES]
    sit_down(ann, "liars-dice", "Play on screen", ",".join(NAMES))
    ann.get_by_role("link", name="Invite").click()
    bo.goto(ann.locator("[data-join-link]").get_attribute("href"))
    hands.tap_twice(button(bo, "Bo"))
    cy.goto("/join/")
    cy.get_by_label("Code").fill(ann.locator("[data-join-code]").inner_text().lower())
    button(cy, "Join").click()
    button(cy, "Cy").click()
    expect(ann.get_by_text("On their own phone")).to_have_count(2)
    assert_accessible(ann)
    ann.get_by_role("link", name="Back to the game").click()
    replies = [keep_replies(phone) for phone in phones]

    # Nobody has a 2, so whoever opens on 2s is called, loses a die, and opens again.
    held = [5, 5, 5]
    for opener, caller in [(0, 1)] * 5 + [(1, 2)] * 5:
        dice.faces = [face for face, count in zip(FACES, held, strict=True) for _ in range(count)]
        press(phones[opener], button(phones[opener], "Shake"))
        for seat, phone in enumerate(phones):
            catch_up(phone)
            expect(phone.locator(f'[data-cup="{seat}"] .die')).to_have_count(held[seat])
        expect(phones[caller]).to_have_title(re.compile(f"^{NAMES[opener]}'s turn"))
        press(phones[opener], phones[opener].locator('[name=option][value$="-2"]:visible').first)
        press(phones[caller], button(phones[caller], "Call “liar”"))
        held[opener] -= 1
        for phone in phones:
            catch_up(phone)
            expect(totals(phone)).to_have_text([str(count) for count in held])

    for seat, phone in enumerate(phones):
        expect(phone.locator("[data-result]")).to_have_attribute("data-result", "2")
        phone.unroute_all(behavior="ignoreErrors")
        readings = phone.evaluate(READ_REPLIES, replies[seat])
        assert sum(bool(reading["cups"]) for reading in readings) >= 5
        for reading in readings:
            for owner, faces in reading["cups"]:
                assert (owner, set(faces)) == (seat, {FACES[seat]})
            assert not set(reading["elsewhere"]) & set(FACES)
            # Each round has a die fewer, so these were all lifted in rounds that are over.
            assert all(count > reading["in_play"] for count in reading["lifted"])
            assert not reading["hints"] or reading["turn"] == seat
    assert Match.objects.get().key not in "".join(replies[1] + replies[2])

    button(cy, "Rematch").click()
    expect(bo).to_have_title(re.compile("^Your turn"))
    expect(ann).to_have_title(re.compile("^Bo's turn"))


def test_a_television_follows_and_a_freed_phone_is_told(open_page):
    host, guest = open_page(), open_page()
    television = open_page(viewport={"width": 1280, "height": 720})
    sit_down(host, "pig", "Keep score")
    host.get_by_role("link", name="Invite").click()
    television.goto(host.locator("[data-watch-link]").get_attribute("href"))
    guest.goto(host.locator("[data-join-link]").get_attribute("href"))
    hands.enlarge_text(guest)
    hands.assert_nothing_clipped(guest)
    button(guest, "Ann").click()
    guest.locator("#points").fill("12")
    guest.locator("#points").press("Enter")
    expect(totals(television)).to_have_text(["12", "0"])
    expect(television).to_have_title(re.compile("^Bo's turn"))
    assert_accessible(television)

    hands.tap_twice(button(host, "Free the seat: Ann"))
    expect(guest.get_by_text("Your seat has been freed")).to_be_visible()
    assert [seat.claim for seat in Match.objects.get().seating] == ["", ""]
    hands.enlarge_text(host)
    hands.assert_nothing_clipped(host)
