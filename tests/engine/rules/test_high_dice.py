import pytest

from games.engine.questions import IllegalAnswerError
from tests.engine.long_run import share_won_by_advice
from tests.engine.script import play

# A roll, and then all five of its dice set aside.
TEN, TWENTY, THIRTY = ([(face,) * 5] * 2 for face in (2, 4, 6))


def test_any_dice_may_be_set_aside_and_the_five_are_added_up():
    position = play("high-dice", (6, 6, 2, 1, 4), (1, 2), (3, 3, 5), (5,), (6, 4), (6,), (2,))
    assert position.table.scores == [16, 0]


def test_at_least_one_die_must_be_set_aside():
    with pytest.raises(IllegalAnswerError, match="at least one"):
        play("high-dice", (1, 1, 2, 2, 3), ())


def test_the_highest_score_wins_and_only_tied_players_play_again():
    position = play("high-dice", *THIRTY, *TWENTY, *THIRTY, *TEN, *TWENTY, players=3)
    assert position.winners == (2,)
    assert position.table.before_tie_break == (3, [30, 20, 30])


def test_later_players_are_shown_the_score_to_beat():
    assert play("high-dice", *TWENTY, *TEN, players=3).table.facts == {"To beat": "20, by @0"}


def test_the_last_player_is_advised_to_stop_when_ahead_and_roll_on_when_behind():
    assert play("high-dice", *TWENTY, (3, 3, 3, 6, 6)).question.advice() == (3, 3, 3, 6, 6)
    assert play("high-dice", *THIRTY, (6, 6, 6, 6, 5)).question.advice() == (6, 6, 6, 6)


def test_a_match_goes_to_the_first_to_win_three_rounds_and_the_start_moves_left():
    starter_wins, starter_loses = [*THIRTY, *TEN], [*TEN, *THIRTY]
    position = play("high-dice:match", *starter_wins * 3, *starter_loses)
    assert (position.winners, position.table.scores) == ((0,), [3, 1])


def test_advice_beats_random_play():
    assert share_won_by_advice("high-dice", players=2, games=100) > 0.8
