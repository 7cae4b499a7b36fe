"""No dead phone ends a game, not even the host's."""

import pytest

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


def test_the_others_agree_and_then_another_phone_takes_the_seat(table):
    host, bo, cy = table
    assert "The seat is freed when 1 more agrees." in bo.press("Free Ann's seat").words
    assert "Ann" not in join(host).buttons
    cy.reload().press("Agree to free Ann's seat")
    borrowed = join(host, "Ann")
    assert list(cups_on(borrowed)) == [0]
    assert borrowed.press("Play it for me").status == 200
    assert "Another phone took Ann's seat" in bo.reload().words


def test_with_no_spare_phone_one_is_shared_and_its_cups_are_covered(table):
    _, bo, cy = table
    bo.press("Free Ann's seat")
    cy.reload().press("Agree to free Ann's seat").press("Play for Ann on this phone")
    assert ("Pass the phone to Ann" in cy.words, cups_on(cy)) == (True, {})


def test_one_player_cannot_do_it_alone_and_a_live_phone_can_say_no(table):
    host, bo, cy = table
    bo.press("Free Ann's seat")
    seat = f"{bo.address}seat/"
    bo.client.post(seat, {"do": "ask", "seat": 0})
    assert bo.client.post(seat, {"do": "take", "seat": 0}).status_code == 409
    cy.client.post(seat, {"do": "keep", "seat": 0})
    assert "Bo says that Ann's phone has died." in host.reload().words.replace(" 's", "'s")
    host.press("I'm still here")
    assert "Agree to free Ann's seat" not in cy.reload().buttons
