import pytest

from tests.engine.script import play

FIVE_2S = (2, 2, 2, 2, 2)
SLOW_GENERALA = [(4, 4, 4, 4, 1), (4, 4, 4, 4), (4,), "stop"]
ANY_TURN = [(1, 2, 3, 3, 6), "stop", "ones"]


@pytest.mark.parametrize(
    ("box", "points"), [("generala", 50), ("four-of-a-kind", 40), ("fours", 20), ("full-house", 0)]
)
def test_five_of_a_kind_on_a_later_roll_only_fills_a_box(box, points):
    position = play("generala", *SLOW_GENERALA, box)
    assert (position.finished, position.table.scores) == (False, [points, 0])


def test_a_first_roll_generala_wins_at_once_from_behind():
    assert play("generala", *ANY_TURN, FIVE_2S).winners == (1,)


def test_it_still_wins_after_that_box_has_been_scored():
    assert play("generala", *SLOW_GENERALA, "generala", *ANY_TURN, FIVE_2S).winners == (0,)


def test_it_does_not_win_after_that_box_has_been_crossed_out():
    crossed_out = [(1, 2, 3, 3, 6), "stop", "generala"]
    position = play("generala", *crossed_out, *ANY_TURN, FIVE_2S, "stop", "twos")
    assert (position.finished, position.table.scores) == (False, [10, 1])


def test_a_first_roll_earns_no_bonus():
    assert play("generala", (3, 3, 3, 6, 6), "stop", "full-house").table.scores == [30, 0]


def test_a_straight_goes_round_the_corner_only_in_that_variation():
    turn = [(3, 4, 5, 6, 1), "stop", "straight"]
    assert play("generala", *turn).table.scores == [0, 0]
    assert play("generala:sixty:round-the-corner", *turn).table.scores == [20, 0]


def test_a_generala_can_be_agreed_at_60():
    assert play("generala:sixty", *SLOW_GENERALA, "generala").table.scores == [60, 0]
