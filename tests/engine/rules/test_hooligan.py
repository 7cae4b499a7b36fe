import pytest

from games.engine.questions import IllegalAnswerError
from tests.engine.script import play

JUNK = (1, 1, 2, 3, 6)


def test_every_matching_die_is_set_aside_and_the_named_box_must_be_used():
    position = play("hooligan", (4, 4, 1, 2, 6), "fours", (6, 6, 6), (4, 6, 6))
    assert position.table.cards[0]["Fours"] == 12
    assert position.question.seat == 1


def test_a_box_that_nothing_fits_may_be_named_and_a_miss_scores_0():
    assert play("hooligan", JUNK, "fives", JUNK, JUNK).table.cards[0]["Fives"] == 0


def test_rolling_all_five_again_uses_up_a_roll():
    position = play("hooligan", JUNK, "roll", (5, 5, 1, 2, 3), "fives", (5, 1, 1))
    assert (position.table.scores, position.question.seat) == ([15, 0], 1)


def test_a_box_must_be_named_after_the_second_roll():
    with pytest.raises(IllegalAnswerError, match="only after your first roll"):
        play("hooligan", JUNK, "roll", JUNK, "roll")


@pytest.mark.parametrize(
    ("dice", "box", "points"), [((6, 6, 6, 6, 6), "sixes", 30), ((5, 4, 3, 2, 1), "hooligan", 20)]
)
def test_the_turn_ends_when_all_five_dice_fit(dice, box, points):
    position = play("hooligan", dice, box)
    assert (position.table.scores, position.question.seat) == ([points, 0], 1)


def test_dice_for_a_hooligan_are_chosen_and_then_stay():
    position = play("hooligan", JUNK, "hooligan", (2, 3), (4, 5, 5), (4, 5), (6,))
    assert position.table.scores == [20, 0]


@pytest.mark.parametrize("taken", [(1, 1), (1, 6)])
def test_dice_for_a_hooligan_must_fit_one_straight(taken):
    with pytest.raises(IllegalAnswerError, match="one straight"):
        play("hooligan", JUNK, "hooligan", taken)


def test_a_straight_may_go_round_the_corner_by_agreement():
    position = play("hooligan:round-the-corner", JUNK, "hooligan", (1, 3, 6), (4, 5))
    assert position.table.scores == [20, 0]
