"""Taking a seat, giving it up and freeing it, and who is told."""

import pytest
from django.test import Client

from tests.matches.conftest import CUPS
from tests.matches.guests import cups_on, invite, join, poll, watch
from tests.matches.phone import Phone
from tests.pages import words_on


def handed(host, name):
    invite(host).press(f"Hand it over: {name}")
    return join(host, name)


def test_the_link_leads_to_a_button_for_each_free_seat(screen):
    host = screen("pig", 4, computer=[3])
    assert join(host).buttons == ["Ann", "Bo", "Cy"]
    join(host, "Bo")
    late = join(host)
    assert late.buttons == ["Ann", "Cy"]
    assert "Taken: Bo" in late.words


def test_two_phones_cannot_take_one_seat_and_a_double_tap_takes_it_once(screen):
    host = screen("pig", 3)
    first, second = join(host), join(host)
    take = first.press("Bo").sent
    assert "Another phone has Bo's seat" in second.press("Bo").words
    assert (second.status, second.buttons) == (409, ["Ann", "Cy"])
    assert first.client.post(f"{first.address}seat/", take).status_code == 302
    another = first.client.post(f"{first.address}seat/", {"seat": 2})
    assert "already has Bo's seat" in words_on(another)


@pytest.mark.parametrize(("seat", "status"), [("", 400), ("x", 400), (-1, 400), (2, 400), (1, 409)])
def test_a_seat_that_cannot_be_taken_is_refused(screen, seat, status):
    guest = join(screen("pig", 2, computer=[1]))
    assert guest.client.post(f"{guest.address}seat/", {"seat": seat}).status_code == status


def test_the_hosts_own_seat_can_be_kept_from_guests(screen):
    host = screen("liars-dice", 2)
    invite(host).press("Keep on this phone: Ann")
    assert join(host).buttons == ["Bo"]
    assert "Pass the phone to Ann" in host.reload().press("Shake").words
    assert "Waiting for Ann" in Phone(Client(), host.address).words


def test_a_freed_seat_goes_back_to_the_host_and_another_phone_can_take_it(three_phones):
    ann, bo, _ = three_phones
    ann.send(option="1-2")
    bo.reload()
    invite(ann).press("Free the seat: Bo")
    assert "seat has been freed" in Phone(bo.client, poll(bo)["HX-Redirect"]).words
    assert bo.send(option="liar").status == 403
    assert cups_on(bo) == cups_on(bo.reload()) == {}
    assert "Pass the phone to Bo" in ann.reload().words
    assert cups_on(join(ann, "Bo")) == {1: [3] * 5}


def test_taking_and_freeing_a_seat_reach_open_pages(screen):
    host = screen("pig")
    invitation_page, stamp = invite(host), host.match.stamp
    assert poll(invitation_page, stamp).status_code == 204
    bo = join(host, "Bo")
    assert "On their own phone" in poll(invitation_page, stamp).text
    assert poll(host, stamp).status_code == 200
    stamp = host.match.stamp
    assert poll(bo, stamp).status_code == 204
    invite(host).press("Free the seat: Bo")
    assert poll(host, stamp).status_code == 200


def test_a_guest_can_change_seats_but_not_to_look_under_another_cup(screen):
    host = screen("liars-dice", 3)
    guest = join(host, "Cy").press("Give up the seat").press("Bo")
    host.reload().press("Shake")
    assert guest.press("Give up the seat").status == 409
    assert list(cups_on(guest.reload())) == [1]
    assert "Give up the seat" not in guest.buttons


@pytest.mark.parametrize("name", ["Ann", "Bo"])
@pytest.mark.parametrize("slug", ["liars-dice", "dudo", "mia", "doubting-dice"])
def test_nobody_sees_a_cup_by_taking_a_seat_that_was_not_handed_over(screen, slug, name):
    host = screen(slug, 3)
    guest = join(host)
    host.send(do="roll")
    guest.press(name)
    assert (guest.status, cups_on(guest.reload()), host.match.seats.exclude(claim="").count()) == (
        409,
        {},
        0,
    )
    assert "first ask the host to hand over your seat" in guest.words


def test_a_handover_is_of_one_seat_and_for_one_round(screen, load_dice):
    load_dice(*CUPS * 2)
    host = screen("liars-dice", 3).press("Shake")
    assert "Handed over" in invite(host).press("Hand it over: Bo").words
    assert join(host, "Ann").status == 409
    host.reload().send(option="1-2").send(option="liar").press("Shake")
    assert join(host, "Bo").status == 409


def test_a_seat_taken_in_mid_round_uncovers_nothing_on_the_hosts_phone(screen, load_dice):
    load_dice(*CUPS * 2)
    host = screen("liars-dice", 3)
    bo = join(host, "Bo")
    host.reload().press("Shake").press("Show my dice").send(option="1-2")
    ann = handed(host, "Ann")
    assert cups_on(ann) == {0: [2] * 5}
    assert cups_on(host.reload()) == {}
    assert "Another phone took Ann's seat" in host.words
    bo.reload().send(option="2-2")
    assert "Pass the phone to Cy" in host.reload().words
    assert cups_on(host) == {}
    assert cups_on(host.press("Show my dice")) == {2: [4] * 5}
    host.send(option="liar").press("Shake")
    assert list(cups_on(host)) == [2]
    assert "Another phone took" not in host.words


def test_every_other_phone_and_the_television_are_told_who_could_see_a_cup(screen, load_dice):
    load_dice(*CUPS * 2)
    host = screen("liars-dice", 3)
    bo, television = join(host, "Bo"), watch(host)
    host.reload().press("Shake")
    cy = handed(host, "Cy")
    assert (cups_on(cy), "Another phone took" in cy.words) == ({2: [4] * 5}, False)
    host.reload().send(option="1-2")
    bo.reload().send(option="liar")
    for other in (host, bo, television):
        assert "Another phone took Cy's seat in this round" in other.reload().words
    assert "Another phone took" not in bo.press("Shake").words


def test_guests_who_join_after_the_first_shake_share_one_sentence(screen):
    host = screen("liars-dice", 3).press("Shake")
    bo, _ = handed(host, "Bo"), handed(host, "Cy")
    assert "Other phones took Bo's and Cy's seats" in host.reload().words
    assert "Another phone took Cy's seat" in bo.reload().words


def test_a_host_who_frees_a_seat_cannot_look_under_its_cup_unnoticed(three_phones):
    ann, bo, cy = three_phones
    invite(ann).press("Free the seat: Bo")
    assert "The host handed over Bo's seat in this round" in cy.reload().words
    assert cups_on(bo.reload().press("Bo")) == {1: [3] * 5}
    assert "The host handed over Bo's seat in this round" in bo.words


def test_a_freed_phone_takes_no_rivals_seat_until_the_cups_are_lifted(three_phones):
    ann, bo, cy = three_phones
    invite(ann).press("Free the seat: Bo")
    assert "This phone has seen Bo's dice" in bo.reload().press("Ann").words
    assert (bo.status, cups_on(bo), ann.match.seating[0].claim) == (409, {}, "")
    ann.reload().send(option="1-2").send(option="2-2")
    cy.reload().send(option="liar")
    assert "This phone plays for Ann" in bo.press("Ann").words


def test_a_seat_with_no_cup_is_taken_without_remark(screen):
    host = screen("mia", 3).press("Shake")
    assert "This phone plays for Cy" in handed(host, "Cy").words
    assert "Another phone took" not in host.reload().words
    assert cups_on(host) == {}


def test_an_open_names_page_follows_the_seats_and_goes_on_once_it_has_one(screen):
    host = screen("pig")
    waiting, stamp = join(host), host.match.stamp
    names = Phone(waiting.client, f"{waiting.address}seat/")
    assert poll(names, stamp).status_code == 204
    join(host, "Bo")
    assert "Taken: Bo" in words_on(poll(names, stamp))
    waiting.press("Ann")
    assert poll(names, stamp)["HX-Redirect"] == waiting.address


def test_a_repeated_tap_does_not_free_a_seat_that_has_been_taken_again(screen):
    host = screen("pig")
    join(host, "Bo")
    page = invite(host).press("Free the seat: Bo", tap="once")
    join(host, "Bo")
    assert host.client.post(page.address, page.sent)["Tap"] == "saved"
    assert host.match.seating[1].claim
