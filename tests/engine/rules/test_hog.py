import pytest

from games.engine.chances import mean
from games.engine.questions import IllegalAnswerError, Roll
from games.engine.rules import hog
from tests.engine.scoring_games import advice_wins, play_from
from tests.engine.script import play


def test_one_to_ten_dice_are_offered_afresh_each_turn():
    assert list(play("hog", 2, (3, 4), 1, (1,)).question.options) == list(range(1, 11))
    assert play("hog", 10).question == Roll(0, 10)


@pytest.mark.parametrize("count", [0, 11])
def test_any_other_count_is_refused(count):
    with pytest.raises(IllegalAnswerError, match="from 1 to 10"):
        play("hog", count)


def test_a_roll_scores_its_sum_unless_it_holds_a_1():
    assert play_from([10, 10], "hog", 3, (2, 6, 6), 3, (1, 6, 1)).table.scores == [24, 10]


def test_reaching_100_wins_at_once():
    assert play_from([96, 99], "hog", 1, (4,)).winners == (0,)


def test_five_and_six_dice_share_the_best_mean_turn():
    means = {count: mean(count, hog.score) for count in range(1, 11)}
    assert means[5] == means[6] == max(means.values())
    assert float(means[5]) == pytest.approx(8.0376, abs=5e-5)
    assert ("5", "40.2%", "8.04") in hog.odds().rows


def test_the_advice_takes_fewer_dice_near_the_target():
    assert play("hog").question.advice() in (5, 6)
    assert play_from([98, 0], "hog").question.advice() == 1


def test_advice_beats_random_play():
    assert advice_wins("hog", 1000) > 0.55
