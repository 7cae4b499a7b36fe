import pytest

from games.engine.questions import IllegalAnswerError
from tests.engine.long_run import share_won_by_advice
from tests.engine.script import play

# Between them: three 4s and two 1s.
CUPS = [(4, 4, 1, 2, 6), (4, 1, 2, 3, 3)]


def lowest_count(face, *bids):
    options = play("dudo", *CUPS, *bids).question.options
    return min((option[0] for option in options if option[1] == face), default=None)


def test_a_round_cannot_open_on_1s():
    with pytest.raises(IllegalAnswerError, match="any face but 1"):
        play("dudo", *CUPS, (2, 1))


@pytest.mark.parametrize(("count", "ones"), [(1, 1), (2, 1), (4, 2), (5, 3), (10, 5)])
def test_switching_to_1s_takes_half_the_count_rounded_up(count, ones):
    assert lowest_count(1, (count, 6)) == lowest_count(1, (count, 2)) == ones


def test_three_1s_are_raised_by_four_1s_or_seven_of_another_face():
    assert [lowest_count(face, (5, 4), (3, 1)) for face in (1, 2, 6)] == [4, 7, 7]


def test_other_raises_need_a_higher_count_or_a_higher_face():
    assert [lowest_count(face, (3, 4)) for face in (2, 4, 5)] == [4, 4, 3]


def test_only_more_1s_are_left_when_double_plus_one_is_more_than_the_dice_in_play():
    assert [lowest_count(face, (2, 2), (5, 1)) for face in (1, 2, 6)] == [6, None, None]


def test_the_highest_bid_must_be_called():
    assert play("dudo", *CUPS, (2, 2), (10, 1)).table.scores == [5, 4]


@pytest.mark.parametrize(
    ("bids", "dice_left"),
    [
        ([(5, 4)], [5, 4]),
        ([(6, 4)], [4, 5]),
        ([(2, 2), (2, 1)], [4, 5]),
        ([(2, 2), (3, 1)], [5, 4]),
    ],
)
def test_1s_are_wild_but_count_only_once_for_a_bid_on_1s(bids, dice_left):
    assert play("dudo", *CUPS, *bids, "dudo").table.scores == dice_left


def test_in_a_one_die_round_1s_are_ordinary_and_may_open():
    cup = (1, 1, 3, 3, 3)
    losses = [step for held in (5, 4, 3, 2) for step in [(2,) * held, cup, (6, 6), "dudo"]]
    position = play("dudo:one-die-round", *losses, (1,), cup, (3, 1), (4, 3), "dudo")
    assert position.table.scores == [1, 4]


def test_the_advice_beats_random_play():
    assert share_won_by_advice("dudo", players=3, games=30) > 0.8
