import pytest

from games.catalogue.rule_text import with_target
from games.engine.questions import Roll
from tests.engine.scoring_games import play_from
from tests.shipped import FILES, GAMES

POINT = (4,)
MISS = (1, 2, 3)
SLAM = FILES["buck-dice"].variations[0]
SLAM_SCORING = with_target(SLAM["replace"]["scoring"], GAMES["buck-dice"].target)


@pytest.mark.parametrize(
    ("key", "rows", "rolls"),
    [
        ("buck-dice", GAMES["buck-dice"].scoring, [(4, 4, 4), (2, 2, 2), (4, 1, 4), (6, 4, 6)]),
        ("buck-dice:slam", SLAM_SCORING, [(4, 4, 4), (4, 1, 4), (6, 4, 6)]),
    ],
)
def test_each_printed_row_scores_what_the_page_says(key, rows, rolls):
    for row, dice in zip(rows, rolls, strict=True):
        assert play_from([0, 0], key, POINT, dice).table.scores[0] == int(row.split()[-1])


def test_you_roll_on_after_any_score_and_keep_it_after_a_miss():
    position = play_from([0, 0], "buck-dice", POINT, (2, 2, 2), (4, 1, 1), MISS)
    assert (position.table.scores, position.question) == ([6, 0], Roll(1, 3))


def test_a_roll_that_would_pass_15_is_ignored_as_often_as_it_happens():
    position = play_from([14, 0], "buck-dice", POINT, (4, 4, 1), (6, 6, 6))
    assert (position.table.scores, position.question) == ([14, 0], Roll(0, 3))


@pytest.mark.parametrize("key", ["buck-dice", "buck-dice:slam"])
def test_three_of_the_point_make_you_safe_from_any_score(key):
    position = play_from([14, 0], key, POINT, (4, 4, 4))
    assert (position.table.scores, position.winners) == ([15, 0], (0,))


def test_safe_players_are_skipped_and_all_but_the_last_share_the_win():
    answers = [POINT, (4, 1, 2), MISS, MISS]
    assert play_from([14, 0, 13], "buck-dice", *answers).question.seat == 1
    assert play_from([14, 0, 13], "buck-dice", *answers, MISS, (4, 4, 1)).winners == (0, 2)


@pytest.mark.parametrize("dice", [(2, 2, 2), (4, 4, 1)], ids=["another triple", "going over"])
def test_in_slam_these_end_the_turn_and_score_nothing(dice):
    position = play_from([10, 0], "buck-dice:slam", POINT, (4, 1, 2), dice)
    assert (position.table.scores, position.question) == ([11, 0], Roll(1, 3))
