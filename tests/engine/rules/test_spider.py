import pytest

from games.engine.questions import IllegalAnswerError
from games.engine.rules.spider import odds
from tests.engine.long_run import share_won_by_advice
from tests.engine.script import play

SEVEN = (3, 4)
ALL_BUT_12 = [*((1, die) for die in range(1, 6)), *((6, die) for die in range(2, 6))]


def spider(*answers):
    return play("spider", *answers, players=3)


def test_a_needed_total_is_crossed_off_and_earns_another_roll():
    position = spider((4, 4))
    assert position.table.cards[0]["8"] == "done"
    assert (position.table.scores, position.question.seat) == ([1, 0, 0], 0)


def test_a_repeated_total_goes_to_the_nearest_player_on_the_left_who_needs_it():
    assert spider((4, 4), (4, 4)).table.scores == [1, 1, 0]


def test_the_player_on_the_left_rolls_next_whoever_received_the_total():
    position = spider(SEVEN, 2, SEVEN, 2, SEVEN, 12, (1, 1))
    assert (position.table.scores, position.question.seat) == ([1, 1, 2], 1)


def test_a_total_that_nobody_needs_just_ends_the_turn():
    position = spider(SEVEN, 2, SEVEN, 2, SEVEN, 2, (1, 1))
    assert (position.table.scores, position.question.seat) == ([1, 1, 1], 1)


def test_a_7_crosses_off_a_chosen_number_and_ends_the_turn():
    position = spider(SEVEN, 12)
    assert position.table.cards[0]["12"] == "done"
    assert position.question.seat == 1


def test_a_7_cannot_be_spent_on_a_number_already_crossed_off():
    with pytest.raises(IllegalAnswerError, match="not yet crossed off"):
        spider((4, 4), SEVEN, 8)


@pytest.mark.parametrize("last_roll", [(6, 6), SEVEN])
def test_the_tenth_number_wins(last_roll):
    assert spider(*ALL_BUT_12, last_roll).winners == (0,)


def test_you_can_win_on_another_players_roll():
    assert spider(*ALL_BUT_12, (1, 1), SEVEN, 3, (6, 6), (6, 6)).winners == (0,)


def test_the_odds_run_from_the_rarest_totals_to_the_commonest():
    assert odds().rows[0] == ("2 or 12", "1 in 36 each")
    assert odds().rows[-1] == ("6 or 8", "5 in 36 each")


def test_advice_wins_well_over_its_third_against_random_play():
    assert share_won_by_advice("spider", players=3, games=600) > 0.4
