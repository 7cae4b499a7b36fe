import pytest

from games.engine.questions import IllegalAnswerError
from tests.engine.long_run import share_won_by_advice
from tests.engine.script import play

SLUG = "plus-and-minus"
BEST = [(6,) * 5, (1,) * 3, (6, 6), (1,)]
WORST = [(1,) * 5, (6,) * 3, (1, 1), (6,)]


def test_a_turn_adds_two_takes_one_adds_one_and_takes_the_last():
    position = play(SLUG, (1, 2, 3, 5, 6), (5, 6), (2, 4, 6), (2,), (1, 3), (3,), (5,))
    assert (position.table.scores, position.question.seat) == ([11 - 2 + 3 - 5, 0], 1)


def test_any_two_dice_may_be_chosen_and_they_stay_aside():
    position = play(SLUG, (1, 2, 3, 5, 6), (1, 2))
    assert (position.table.aside, position.question.count) == ((1, 2), 3)


def test_the_wrong_number_of_dice_is_refused():
    with pytest.raises(IllegalAnswerError, match="exactly two"):
        play(SLUG, (1, 2, 3, 5, 6), (6,))


def test_a_turn_scores_from_minus_9_to_16():
    assert play(SLUG, *BEST, *WORST).table.scores == [16, -9]


def test_never_below_zero_writes_0_instead():
    assert play(f"{SLUG}:never-below-zero", *BEST, *WORST).table.scores == [16, 0]


def test_the_highest_total_wins_after_five_rounds():
    assert play(SLUG, *[*WORST, *BEST] * 5).winners == (1,)


def test_tied_leaders_take_another_turn():
    assert play(SLUG, *BEST * 11, *WORST).winners == (0,)


def test_advice_beats_random_play():
    assert share_won_by_advice(SLUG, players=2, games=100) > 0.9
