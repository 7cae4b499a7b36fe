from statistics import fmean

import pytest

from games.engine.questions import IllegalAnswerError, Kind
from tests.engine.long_run import advised_games
from tests.engine.script import play

BEST_MEAN = 166.96


@pytest.mark.parametrize(
    ("dice", "box", "points"),
    [
        ((3, 3, 5, 3, 5), "full-house", 19),
        ((4, 4, 4, 4, 4), "full-house", 0),
        ((4, 4, 4, 4, 4), "four-of-a-kind", 16),
        ((4, 4, 4, 4, 4), "fours", 20),
        ((4, 4, 4, 4, 4), "yacht", 50),
        ((4, 4, 4, 4, 6), "yacht", 0),
        ((4, 4, 4, 6, 6), "four-of-a-kind", 0),
        ((1, 2, 3, 4, 5), "big-straight", 0),
        ((2, 3, 4, 5, 6), "little-straight", 0),
        ((6, 5, 4, 3, 2), "big-straight", 30),
        ((1, 2, 2, 5, 6), "choice", 16),
    ],
)
def test_a_box_scores_as_the_page_says(dice, box, points):
    assert play("yacht", dice, "stop", box).table.scores == [points, 0]


def test_kept_dice_may_be_rolled_again_and_the_third_roll_is_the_last():
    position = play("yacht", (2, 2, 3, 5, 6), (2, 2), (5, 5, 5), (5, 5, 5), (5, 3))
    assert position.question.kind is Kind.BOX
    assert sorted(position.table.rolled) == [3, 5, 5, 5, 5]


def test_keeping_nothing_rolls_all_five_and_keeping_all_five_stops():
    assert play("yacht", (1, 2, 2, 4, 6), ()).question.count == 5
    assert play("yacht", (1, 2, 2, 4, 6), (1, 2, 2, 4, 6)).question.kind is Kind.BOX


def test_dice_that_were_not_rolled_cannot_be_kept():
    with pytest.raises(IllegalAnswerError, match="dice in front of you"):
        play("yacht", (1, 2, 2, 4, 6), (6, 6))


def test_a_lone_player_finishes_as_the_winner():
    (game,) = advised_games("yacht", 1, games=1)
    assert (game.winners, game.table.turns) == ((0,), 12)


def test_advice_comes_within_5_percent_of_the_best_mean():
    mean = fmean(game.table.scores[0] for game in advised_games("yacht", 1, games=300))
    assert mean == pytest.approx(BEST_MEAN, rel=0.05)
