import pytest

from tests.engine.script import play

MISS, DOUBLE, TRIPLE = (1, 2, 3), (5, 2, 5), (4, 4, 4)


def test_every_roll_is_a_stroke_including_the_double():
    position = play("dice-golf", MISS, MISS, DOUBLE)
    assert (position.table.scores, position.question.seat) == ([3, 0], 1)


def test_all_three_dice_are_rolled_each_stroke():
    assert play("dice-golf", MISS).question.count == 3


def test_three_of_a_kind_is_a_plain_double():
    assert play("dice-golf", TRIPLE).table.scores == [1, 0]


@pytest.mark.parametrize(("key", "holes"), [("dice-golf", 18), ("dice-golf:nine-holes", 9)])
def test_the_fewest_strokes_win_after_the_last_hole(key, holes):
    position = play(key, MISS, *[DOUBLE] * 2 * holes)
    assert (position.winners, position.table.scores) == ((1,), [holes + 1, holes])


def test_only_tied_leaders_play_extra_holes():
    course = [MISS, *[DOUBLE] * 3 * 18]
    extra_holes = [DOUBLE, DOUBLE, MISS, DOUBLE, DOUBLE]
    assert play("dice-golf", *course, *extra_holes, players=3).winners == (2,)


def test_a_birdie_takes_a_stroke_off():
    assert play("dice-golf:birdies", TRIPLE, MISS, TRIPLE, DOUBLE).table.scores == [0 + 1, 1]
