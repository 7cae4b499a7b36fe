from statistics import fmean

import pytest

from tests.engine.long_run import advised_games
from tests.engine.script import play

KEY = "yacht:thirteen-boxes"
FOURS = (4, 4, 4, 4, 4)
NOTHING = (1, 2, 2, 4, 6)


def alone(*turns):
    """The table after one player has put each roll straight into its box."""
    answers = [answer for dice, box in turns for answer in (dice, "stop", box)]
    return play(KEY, *answers, players=1).table


@pytest.mark.parametrize(
    ("dice", "box", "points"),
    [
        ((3, 3, 3, 1, 5), "three-of-a-kind", 15),
        ((3, 3, 1, 1, 5), "three-of-a-kind", 0),
        ((6, 6, 6, 6, 2), "four-of-a-kind", 26),
        ((2, 2, 3, 3, 3), "full-house", 25),
        (FOURS, "full-house", 0),
        ((3, 4, 5, 6, 1), "small-straight", 30),
        ((1, 2, 3, 5, 6), "small-straight", 0),
        ((2, 3, 4, 5, 6), "small-straight", 30),
        ((1, 2, 3, 4, 5), "large-straight", 40),
        ((1, 2, 3, 4, 6), "large-straight", 0),
        (FOURS, "five-of-a-kind", 50),
        (NOTHING, "choice", 15),
    ],
)
def test_a_box_scores_as_the_page_says(dice, box, points):
    assert alone((dice, box)).scores == [points]


def test_the_upper_bonus_comes_at_63_and_only_once():
    turns = [((6,) * 4 + (1,), "sixes"), ((5,) * 4 + (1,), "fives"), ((4,) * 4 + (1,), "fours")]
    short = alone(*turns, ((2, 3, 4, 5, 6), "twos"))
    assert (short.scores, short.cards[0]["Upper bonus"]) == ([62], "62 of 63")
    home = alone(*turns, ((2, 3, 4, 5, 6), "threes"), ((1, 1, 4, 5, 6), "ones"))
    assert (home.scores, home.cards[0]["Upper bonus"]) == ([65 + 35], 35)


@pytest.mark.parametrize(
    ("first", "fours_are_full", "total"),
    [
        (FOURS, True, 50 + 4 + 100 + 40),
        (FOURS, False, 50 + 1 + 100),
        (NOTHING, True, 4 + 40),
        (NOTHING, False, 1),
    ],
)
def test_a_later_five_of_a_kind_earns_100_after_a_50_and_may_be_a_joker(
    first, fours_are_full, total
):
    upper = "fours" if fours_are_full else "ones"
    table = alone((first, "five-of-a-kind"), (NOTHING, upper), (FOURS, "large-straight"))
    assert table.scores == [total]


@pytest.mark.slow
def test_the_computer_averages_at_least_235_alone():
    assert 235 <= fmean(game.table.scores[0] for game in advised_games(KEY, 1, games=400)) <= 265
