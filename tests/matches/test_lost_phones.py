"""No dead phone ends a game, not even the host's."""

from datetime import timedelta

import pytest
from django.db.models import F

from games.models import Seat
from tests.matches.guests import cups_on, join


@pytest.fixture
def table(start):
    """Liar's Dice in mid-round, waiting for Ann, who is the host."""
    host = start("liars-dice", "Play on screen", 3)
    bo, cy = join(host, "Bo"), join(host, "Cy")
    host.client.post(f"{host.address}invite/", {"do": "take", "seat": 0})
    while "Shake" in host.reload().buttons:
        host.press("Shake")
    return host, bo.reload(), cy.reload()


def wait_for_an_answer():
    Seat.objects.update(asked_at=F("asked_at") - timedelta(seconds=20))


def test_the_others_agree_and_then_another_phone_takes_the_seat(table):
    host, bo, cy = table
    assert "The seat is freed when 1 more agrees." in bo.press("Free Ann's seat").words
    wait_for_an_answer()
    assert "Ann" not in join(host).buttons
    cy.reload().press("Agree to free Ann's seat")
    borrowed = join(host, "Ann")
    assert list(cups_on(borrowed)) == [0]
    assert borrowed.press("Play it for me").status == 200
    assert "Another phone took Ann's seat" in bo.reload().words


def test_with_no_spare_phone_one_is_shared_and_its_cups_are_covered(table):
    _, bo, cy = table
    bo.press("Free Ann's seat")
    cy.reload().press("Agree to free Ann's seat")
    wait_for_an_answer()
    cy.press("Free Ann's seat now").press("Play for Ann on this phone")
    assert ("Pass the phone to Ann" in cy.words, cups_on(cy)) == (True, {})


def take(phone):
    return phone.client.post(f"{phone.address}seat/", {"do": "take", "seat": 0}).status_code


def test_one_player_of_three_cannot_do_it_alone(table):
    _, bo, _ = table
    bo.press("Free Ann's seat")
    wait_for_an_answer()
    bo.client.post(f"{bo.address}seat/", {"do": "ask", "seat": 0})
    assert take(bo) == 409


@pytest.mark.parametrize("host_has_claimed", [True, False])
def test_a_phone_that_answers_keeps_its_seat_and_its_cup(start, host_has_claimed):
    host = start("liars-dice", "Play on screen", 2)
    bo = join(host, "Bo")
    if host_has_claimed:
        host.client.post(f"{host.address}invite/", {"do": "take", "seat": 0})
    host.reload().press("Shake")
    bo.reload().press("Free Ann's seat").press("Free Ann's seat now")
    assert ("The seat can be freed in" in bo.words, take(bo)) == (True, 409)
    assert "has died." not in host.reload().words
    wait_for_an_answer()
    assert (take(bo), "has died." in bo.reload().words) == (409, False)
