import pytest

from games.engine.questions import Roll
from tests.engine.scoring_games import play_from
from tests.engine.script import play


def test_rolls_add_up_with_doubles_twice_and_the_7_left_out():
    assert play("sevens-out", (1, 2), (5, 5), (1, 1), (6, 1)).table.scores == [27, 0]


def test_a_7_on_the_first_roll_is_a_turn_of_0():
    position = play_from([40, 0], "sevens-out", (3, 4))
    assert (position.table.scores, position.question.seat) == ([40, 0], 1)


@pytest.mark.parametrize(("key", "target"), [("sevens-out", 500), ("sevens-out:short-game", 250)])
def test_the_target_wins_only_when_a_7_has_ended_the_turn(key, target):
    assert play_from([target - 9, 0], key, (4, 5)).question == Roll(0, 2)
    assert play_from([target - 9, 0], key, (4, 5), (2, 5)).winners == (0,)
    assert not play_from([target - 10, 0], key, (4, 5), (2, 5)).finished
