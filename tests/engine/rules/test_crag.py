from collections import defaultdict
from statistics import fmean

import pytest

from games.engine.dice import outcomes
from games.engine.questions import Kind
from games.engine.rules.crag import RULES
from tests.engine.long_run import advised_games
from tests.engine.script import play

BEST_MEAN = 149.85


@pytest.mark.parametrize(
    ("key", "dice", "box", "points"),
    [
        ("crag", (5, 3, 5), "crag", 50),
        ("crag", (3, 4, 6), "crag", 0),
        ("crag", (5, 3, 5), "thirteen", 26),
        ("crag", (6, 6, 2), "thirteen", 0),
        ("crag", (2, 3, 4), "low-straight", 0),
        ("crag", (2, 2, 2), "three-of-a-kind", 25),
        ("crag", (2, 2, 5), "three-of-a-kind", 0),
        ("crag:strict-thirteen", (5, 3, 5), "thirteen", 0),
        ("crag:strict-thirteen", (2, 5, 6), "thirteen", 26),
    ],
)
def test_a_box_scores_as_the_page_says(key, dice, box, points):
    assert play(key, dice, "stop", box).table.scores == [points, 0]


def test_every_total_of_13_and_nothing_else_fits_thirteen():
    for dice, _ in outcomes(3):
        paid = {worth.box: worth.points for worth in RULES.scorer_for().worth(dice)}
        assert paid["thirteen"] == (26 if sum(dice) == 13 else 0)


def test_the_second_roll_is_the_last():
    assert play("crag", (5, 5, 2), (5, 5), (1,)).question.kind is Kind.BOX


def test_a_perfect_game_is_244():
    rolls = defaultdict(list)
    for dice, _ in outcomes(3):
        for worth in RULES.scorer_for().worth(dice):
            rolls[worth.box].append((worth.points, dice))
    answers = [answer for box in rolls for answer in (max(rolls[box])[1], "stop", box)]

    # The last box is not asked for.
    assert play("crag", *answers[:-1], players=1).table.scores == [244]


def test_advice_comes_within_5_percent_of_the_best_mean():
    mean = fmean(game.table.scores[0] for game in advised_games("crag", 1, games=600))
    assert mean == pytest.approx(BEST_MEAN, rel=0.05)
