import pytest

from tests.engine.scoring_games import drawn_in, play_from, points_for
from tests.engine.script import play
from tests.shipped import GAMES


@pytest.mark.parametrize(("roll", "worth"), GAMES["sequences"].scoring_rows)
def test_every_printed_run_scores_what_the_page_says(roll, worth):
    [run] = drawn_in(roll)
    filler = 6 if len(run) < 5 else 2
    dice = (filler,) * (6 - len(run)) + run
    assert play("sequences", dice).table.scores == [int(worth), 0]
    assert points_for("sequences", *dice) == int(worth)


def test_a_run_that_does_not_start_at_1_scores_nothing():
    assert play_from([10, 0], "sequences", (2, 3, 4, 5, 6, 6)).table.scores == [10, 0]


def test_only_the_longer_of_two_runs_scores():
    assert play("sequences", (1, 1, 2, 2, 3, 5)).table.scores == [15, 0]


@pytest.mark.parametrize("dice", [(1, 1, 1, 2, 3, 4), (1, 1, 1, 1, 2, 3)])
def test_three_or_more_1s_score_nothing_and_wipe_the_roller(dice):
    assert play_from([95, 20], "sequences", dice).table.scores == [0, 20]
    assert points_for("sequences", *dice) == 0


@pytest.mark.parametrize(("key", "target"), [("sequences", 100), ("sequences:short-game", 50)])
def test_reaching_the_target_wins_at_once(key, target):
    assert play_from([target - 5, 0], key, (1, 3, 3, 4, 4, 6)).winners == (0,)
    assert not play_from([target - 10, 0], key, (1, 3, 3, 4, 4, 6)).finished


def test_at_five_a_die_the_full_run_is_30():
    assert play("sequences:five-a-die", (6, 5, 4, 3, 2, 1)).table.scores == [30, 0]
