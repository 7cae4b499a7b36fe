import pytest

from games.engine.questions import IllegalAnswerError, Roll
from tests.engine.exact import exact_mean
from tests.engine.long_run import share_won_by_advice
from tests.engine.script import play

GAME = "shut-the-box"
TOP_THREE = [(4, 5), (9,), (4, 4), (8,), (3, 4), (7,)]
SHUT = [*TOP_THREE, 2, (6, 6), (1, 5, 6), 2, (4, 5)]
# Only the 2 makes a total of 2, so the second such roll is the end.
SCORES_43 = [(1, 1), (1, 1)]
SCORES_34 = [(4, 5), (9,), *SCORES_43]


def test_any_open_numbers_that_make_the_total_may_be_crossed_off():
    assert set(play(GAME, (3, 3)).question.options) == {(6,), (1, 5), (2, 4), (1, 2, 3)}


def test_the_whole_total_must_be_used():
    with pytest.raises(IllegalAnswerError, match="exactly 8"):
        play(GAME, (3, 5), (5,))


def test_open_numbers_are_the_score_and_the_next_player_has_a_fresh_row():
    position = play(GAME, *SCORES_34)
    assert (position.table.scores, position.question.seat) == ([34, 45], 1)
    assert [number for number, mark in position.table.cards[0].items() if mark] == ["2", "9"]


def test_one_die_is_a_choice_before_each_roll_once_7_8_and_9_are_gone():
    assert play(GAME, *TOP_THREE[:-2]).question == Roll(0, 2)
    assert play(GAME, *TOP_THREE, 1).question == Roll(0, 1)
    assert play(GAME, *TOP_THREE, 1, (1,), 2).question == Roll(0, 2)
    assert play(f"{GAME}:two-dice", *TOP_THREE).question == Roll(0, 2)


def test_shutting_the_box_wins_before_later_players_have_a_turn():
    assert play(GAME, *SHUT, players=4).winners == (0,)


def test_the_lowest_score_wins_and_tied_players_start_afresh():
    position = play(GAME, *SCORES_34, *SCORES_43, *SCORES_34, *SCORES_43, *SCORES_34, players=3)
    assert position.winners == (2,)


def test_alone_only_a_shut_box_wins():
    stuck = play(GAME, *SCORES_34, players=1)
    assert (stuck.finished, stuck.winners) == (True, ())
    assert play(GAME, *SHUT, players=1).winners == (0,)


@pytest.mark.parametrize(("key", "best"), [(GAME, 0.097614), (f"{GAME}:two-dice", 0.071432)])
def test_a_lone_player_is_advised_to_the_best_chance_of_shutting_the_box(key, best):
    chance = exact_mean(
        key, lambda end: len(end.winners), lambda table: (*table.cards[0].values(),)
    )
    assert chance == pytest.approx(best, abs=5e-7)


def test_advice_beats_random_play():
    assert share_won_by_advice(GAME, players=2, games=100) > 0.7
