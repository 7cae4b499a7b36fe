import pytest

from games.engine.questions import IllegalAnswerError
from games.engine.rules.poker_dice import RULES
from tests.engine.long_run import share_won_by_advice
from tests.engine.script import play

PAIR = [(2, 2, 3, 4, 5), "stop"]
FULL_HOUSE = [(5, 5, 5, 2, 2), "stop"]


def test_everyone_may_have_three_rolls_and_the_best_hand_takes_the_round():
    position = play("poker-dice", *FULL_HOUSE, (6, 6, 1, 2, 3), (6, 6), (2, 3, 4), (), (6, 6, 2))
    assert (position.winners, position.table.scores) == ((1,), [0, 1])


def test_dice_that_were_kept_are_not_offered_again():
    answers = [(2, 2, 3, 5, 6), (2, 2), (5, 5, 4)]
    assert play("poker-dice", *answers, ()).question.count == 3
    with pytest.raises(IllegalAnswerError, match="dice in front of you"):
        play("poker-dice", *answers, (2, 5, 5))


def test_1_to_5_is_not_a_straight():
    assert play("poker-dice", (1, 2, 3, 4, 5), "stop", *PAIR).winners == (1,)


def test_identical_best_hands_play_again():
    position = play("poker-dice", *PAIR, *FULL_HOUSE * 2, *FULL_HOUSE, *PAIR, players=3)
    assert position.winners == (1,)


def test_a_match_needs_three_rounds():
    position = play("poker-dice:match", *FULL_HOUSE, *PAIR)
    assert (position.table.scores, position.question.seat) == ([1, 0], 1)


def test_the_last_player_breaks_up_a_good_hand_that_would_lose():
    position = play("poker-dice", (2, 2, 2, 2, 3), "stop", (6, 6, 6, 5, 5))
    assert position.question.advice() == (6, 6, 6)


def test_one_roll_gives_each_hand_as_often_as_published():
    ways = [ways for _, ways, _ in RULES.odds().rows]
    assert ways == ["6", "150", "300", "240", "1,200", "1,800", "3,600", "480"]


def test_advice_beats_random_play():
    assert share_won_by_advice("poker-dice", players=2, games=100) > 0.7
