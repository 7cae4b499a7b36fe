import pytest

from tests.engine.long_run import share_won_by_advice
from tests.engine.script import play

TWO_PINS = [(1, 1), (1, 1)]
SPARE = [(5, 2), (5,), (5,)]


def test_keeping_both_dice_ends_the_frame():
    position = play("ten-pins", (3, 4), (3, 4))
    assert (position.table.scores, position.question.seat) == ([7, 0], 1)


def test_the_third_roll_stands_and_a_6_cancels_only_itself():
    position = play("ten-pins", (6, 6), (), (1, 2), (), (6, 4))
    assert (position.table.scores, position.question.seat) == ([4, 0], 1)


def test_a_die_left_lying_may_be_rolled_later():
    assert play("ten-pins", (3, 1), (3,), (5,), (5,), (4,)).table.scores == [9, 0]


def test_a_strike_adds_what_its_other_two_rolls_leave():
    position = play("ten-pins", (5, 5), (4, 6), (4,), (3,))
    assert (position.table.scores, position.question.seat) == ([17, 0], 1)


def test_two_5s_after_a_strike_score_20_and_no_further_bonus():
    assert play("ten-pins", (5, 5), (5, 5), *TWO_PINS, (3, 4)).table.scores == [20, 2]


@pytest.mark.parametrize("rolls", [SPARE, [(1, 2), (), (1, 2), (), (5, 5)]])
def test_two_5s_after_a_later_roll_are_a_spare_and_end_the_frame(rolls):
    position = play("ten-pins", *rolls)
    assert (position.table.scores, position.question.seat) == ([10, 0], 1)


def test_a_spare_adds_the_next_first_roll_which_also_starts_its_own_frame():
    table = play("ten-pins", *SPARE, *TWO_PINS, (4, 6), (4,), (3,), (3, 4)).table
    assert (table.cards[0]["Frame 1"], table.cards[0]["Frame 2"]) == (14, 7)
    assert table.scores == [21, 2]


def test_a_strike_after_a_spare_adds_10_to_it():
    assert play("ten-pins", *SPARE, *TWO_PINS, (5, 5), *TWO_PINS).table.scores == [20 + 12, 2]


def test_a_spare_in_the_last_frame_takes_one_extra_roll():
    position = play("ten-pins", *TWO_PINS * 19, *SPARE, (6, 3))
    assert (position.winners, position.table.scores) == ((1,), [20, 18 + 13])


def test_tied_leaders_share_the_win():
    assert play("ten-pins", *TWO_PINS * 20).winners == (0, 1)


def test_advice_gives_up_a_4_to_try_for_a_spare():
    assert play("ten-pins", (5, 4)).question.advice() == (5,)


def test_advice_beats_random_play():
    assert share_won_by_advice("ten-pins", players=2, games=100) > 0.85
