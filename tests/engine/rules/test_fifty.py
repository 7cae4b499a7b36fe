from tests.engine.scoring_games import drawn_in, play_from, points_for
from tests.engine.script import play
from tests.shipped import GAMES


def test_every_printed_double_does_what_the_page_says():
    printed = {
        dice: worth for roll, worth in GAMES["fifty"].scoring_rows for dice in drawn_in(roll)
    }
    assert len(printed) == 6
    for dice, worth in printed.items():
        points = 0 if worth == "Back to 0" else int(worth)
        assert play_from([10, 10], "fifty", dice).table.scores == [points and 10 + points, 10]
        assert points_for("fifty", *dice) == points


def test_a_roll_that_is_not_a_double_changes_nothing():
    assert play_from([10, 0], "fifty", (3, 6)).table.scores == [10, 0]


def test_a_double_earns_no_second_roll():
    assert play("fifty", (6, 6)).question.seat == 1


def test_reaching_or_passing_50_wins_at_once():
    assert not play_from([40, 45], "fifty", (1, 1)).finished
    assert play_from([45, 45], "fifty", (1, 1)).winners == (0,)
    assert play_from([45, 45], "fifty", (6, 6)).winners == (0,)
