"""Typed or tapped, the same play gives the same total and meets the same rules."""

import re
from random import Random

import pytest

from tests.matches.guests import join

ANN, BO, CY = range(3)


def bowl(phone, first, last, *, is_typed):
    if is_typed:
        return phone.press("Add", points=last + (first if first == 10 else 0), first_roll=first)
    return phone.press("Score it", keys=f"{first} {last}")


@pytest.mark.parametrize("seed", range(4))
def test_bowling_comes_to_the_same_however_each_frame_is_entered(pad, seed):
    chance = Random(seed)
    frames = [(chance.choice([0, 6, 10]), chance.choice([4, 10, 10])) for _ in range(18)]
    tapped, mixed = pad("ten-pins", 2), pad("ten-pins", 2)
    for frame in frames:
        bowl(tapped, *frame, is_typed=False)
        bowl(mixed, *frame, is_typed=chance.random() < 0.7)
        assert mixed.totals == tapped.totals


def test_a_typed_frame_after_a_spare_is_asked_for_its_first_roll(pad):
    phone = pad("ten-pins", 2).enter(10, 3).press("Add", points=8)
    assert (phone.status, phone.totals) == (400, [10, 3])
    assert "First roll: The spare before this frame adds its first roll." in phone.words
    assert phone.press("Add", points=8, first_roll=6).totals == [24, 3]


def test_a_frame_that_is_corrected_to_a_spare_asks_for_the_roll_after_it(pad):
    phone = pad("ten-pins", 2).enter(9, 3, 8, 2).correct(0, ANN, 10)
    assert "spare in frame 1 has no bonus yet" in phone.words
    phone.reload("?row=1&seat=0").press("Save", points=8, first_roll=6)
    assert (phone.totals, "no bonus yet" in phone.words) == ([24, 5], False)


def test_a_typed_score_must_get_on_the_board_too(pad):
    phone = pad("ten-thousand:opening-500", 2).press("Add", points=300)
    assert ("It takes 500 to get on the board." in phone.words, phone.totals) == (True, [0, 0])
    assert phone.reload().enter(500, 0, 300).totals == [800, 0]


def test_a_round_of_zanzibar_from_two_phones_is_paid_once(pad):
    host = pad("zanzibar", 3)
    guest = join(host, "Bo")
    paid = host.reload().press("Pay Ann").totals
    assert "Another phone had entered that round" in guest.press("Pay Ann").words
    assert (guest.status, guest.totals) == (409, paid)
    assert re.search(r"Round 2 ?\.", guest.words)


def test_only_the_same_round_of_zanzibar_conflicts(pad):
    host = pad("zanzibar", 3)
    guest = join(host, "Bo")
    waiting = {"do": "pay", "seat": BO, "by": 1, "revision": guest.match.revision, "phone": "own"}
    host.reload().send(do="count", seat=CY, by=1)
    assert guest.send(**waiting, round=1).status == 200
    host.reload().press("Pay Ann")
    assert guest.send(**waiting, round=2).status == 409
    assert guest.send(**waiting, round=3).status == 200


def test_a_score_that_a_rematch_overtook_is_told_so(pad):
    phone = pad("pig", 2)
    address, seen = phone.address, phone.match.revision
    phone.enter(100).press("Rematch")
    late = {"do": "score", "row": 0, "seat": ANN, "points": 10, "revision": seen, "on-pad": 1}
    assert "A rematch has begun since" in phone.client.post(address, late).text


def test_knock_out_knows_its_numbers_passes_over_those_who_are_out_and_ends(pad):
    phone = pad("knock-out", 3)
    for name, number in {"Ann": 7, "Bo": 9, "Cy": 7}.items():
        phone.press(f"{name} is out on {number}")
    assert phone.enter(11, 7, 7, 5).totals == [16, 7, 0]
    assert "Turn 2 Bo's turn" in phone.words
    assert "Turn 3 Ann's turn" in phone.enter(4).words
    assert (phone.enter(7).result, phone.totals) == (None, [16, 11, 0])
    assert "Turn 3 Bo's turn" in phone.words
    assert phone.enter(6).result == "Bo wins."


def test_without_its_numbers_a_nought_knocks_you_out(pad):
    assert pad("knock-out", 2).enter(7, 5, 0, 0).result == "Ann wins."
