import pytest

from games.engine.questions import Roll
from games.engine.rules import twenty_one
from tests.engine.scoring_games import advice_wins
from tests.engine.script import play


def rolls(*faces):
    return [answer for face in faces for answer in ("roll", (face,))][1:]


BUST = rolls(6, 6, 6, 4)


def test_the_highest_total_after_one_turn_each_wins():
    position = play("twenty-one", *rolls(6, 5), "stop", *rolls(6, 6), "stop")
    assert (position.table.scores, position.winners) == ([11, 12], (1,))


def test_after_a_bust_the_last_player_must_roll_once_and_may_then_stop():
    assert play("twenty-one", *BUST).question == Roll(1, 1)
    position = play("twenty-one", *BUST, (1,), "stop")
    assert (position.table.scores, position.winners) == ([0, 1], (1,))


def test_exactly_21_ends_the_turn_but_not_the_game():
    position = play("twenty-one", *rolls(6, 6, 6, 3))
    assert (position.table.scores, position.question) == ([21, 0], Roll(1, 1))


def test_tied_leaders_alone_play_again_from_0():
    tied = [(6,), "stop", (5,), "stop", (6,), "stop"]
    position = play("twenty-one", *tied, (1,), "stop", (2,), "stop", players=3)
    assert position.winners == (2,)
    assert position.table.before_tie_break == (3, [6, 5, 6])


def test_when_everyone_is_bust_all_play_again():
    assert play("twenty-one", *BUST, *BUST, (2,), "stop", (1,), "stop").winners == (0,)


@pytest.mark.parametrize(("last_roll", "score"), [(5, 36), (6, 0)])
def test_thirty_six_moves_the_limit(last_roll, score):
    position = play("twenty-one:thirty-six", *rolls(6, 6, 6, 6, 6, 1, last_roll))
    assert (position.table.scores[0], position.question.seat) == (score, 1)


def test_the_advice_minds_the_total_to_beat_and_the_players_to_come():
    nineteen = rolls(6, 6, 6, 1)
    assert play("twenty-one", *nineteen).question.advice() == "stop"
    assert play("twenty-one", *nineteen, players=8).question.advice() == "roll"
    assert play("twenty-one", *rolls(6, 6, 6, 2), "stop", *nineteen).question.advice() == "roll"
    assert play("twenty-one", *BUST, (1,)).question.advice() == "stop"


def test_each_point_above_15_adds_a_sixth_to_the_risk():
    risks = [risk for _, risk in twenty_one.odds().rows]
    assert risks == ["0.0%", "16.7%", "33.3%", "50.0%", "66.7%", "83.3%"]


def test_advice_beats_random_play():
    assert advice_wins("twenty-one", 400) > 0.75
