import pytest

from games.engine.rules import knock_out
from tests.engine.scoring_games import advice_wins, play_from
from tests.engine.script import play


def test_everyone_picks_from_6_to_9_and_may_share():
    assert play("knock-out", 9).question.options == (6, 7, 8, 9)


def test_only_your_own_total_knocks_you_out():
    position = play("knock-out", 6, 7, (6, 1), (2, 4))
    assert (position.table.scores, position.question.seat) == ([7, 6], 0)


def test_a_player_who_is_out_adds_nothing_keeps_their_score_and_is_skipped():
    answers = [7, 7, 7, (6, 6), (1, 1), (1, 2), (3, 4), (1, 1), (1, 2)]
    position = play("knock-out", *answers, players=3)
    assert (position.table.scores, position.question.seat) == ([12, 4, 6], 1)


def test_the_last_player_in_rolls_until_ahead_or_out():
    level = [7, 9, (5, 5), (2, 3), (3, 4), (2, 3)]
    assert play("knock-out", *level).question.seat == 1
    assert play("knock-out", *level, (1, 1)).winners == (1,)
    assert play("knock-out", *level[:-1], (4, 5)).winners == (0,)


def test_a_last_player_who_already_leads_need_not_roll():
    assert play("knock-out", 7, 7, (1, 1), (3, 4)).winners == (0,)


def test_in_a_tie_break_any_total_counts():
    position = play("knock-out", 7, 7, (3, 4), (3, 4), (3, 4), (1, 5))
    assert (position.table.scores, position.winners) == ([7, 6], (0,))


def test_the_odds_give_each_numbers_average_score():
    assert knock_out.odds().rows == [
        ("6", "5 in 36", "44.4"),
        ("7", "6 in 36", "35.0"),
        ("8", "5 in 36", "42.4"),
        ("9", "4 in 36", "54.0"),
    ]


def test_advice_beats_random_play():
    assert advice_wins("knock-out", 3000) > 0.52


def test_over_ten_rounds_a_7_wipes_the_roller_who_plays_on():
    answers = [*[(6, 6), (1, 1)] * 8, (3, 4), (1, 1), (6, 6), (1, 1)]
    position = play("knock-out:ten-rounds", *answers)
    assert (position.table.scores, position.winners) == ([12, 20], (1,))


def test_a_tie_on_0_after_ten_rounds_goes_to_extra_rounds():
    assert play("knock-out:ten-rounds", *[(3, 4)] * 23, (1, 1)).winners == (1,)


@pytest.mark.parametrize(("option", "dice"), [("out-on-six", (2, 4)), ("out-on-eight", (2, 6))])
def test_another_total_can_take_the_place_of_7(option, dice):
    position = play_from([20, 20], f"knock-out:ten-rounds:{option}", dice, (3, 4))
    assert position.table.scores == [0, 27]


def test_with_a_number_each_players_pick_from_6_to_8():
    key = "knock-out:ten-rounds:a-number-each"
    assert play(key).question.options == (6, 7, 8)
    assert play_from([20, 20], key, 6, 8, (4, 4), (4, 4)).table.scores == [28, 0]
