from functools import partial

import pytest

from games.engine.questions import Roll
from tests.engine.long_run import share_won_by_advice
from tests.engine.script import play

mexico = partial(play, "mexico", players=3)


@pytest.mark.parametrize(
    ("low", "high"),
    [((1, 3), (3, 2)), ((5, 4), (1, 6)), ((6, 5), (1, 1)), ((1, 1), (6, 6)), ((6, 6), (1, 2))],
)
def test_the_lowest_roll_loses_one_counter_and_leads(low, high):
    position = mexico(high, "stop", low, (2, 1))
    assert position.table.scores == [3, 2, 3]
    assert position.question == Roll(1, 2)


def test_the_leader_has_three_rolls_at_most_and_only_the_last_counts():
    leader = [(2, 1), "roll", (6, 6), "roll", (3, 1)]
    assert mexico(*leader, (3, 2), "stop", (4, 1), "stop").table.scores == [2, 3, 3]


def test_others_may_stop_sooner_than_the_leader_without_lowering_the_limit():
    position = mexico((4, 1), "roll", (6, 6), "stop", (5, 5), "stop", (4, 1), "roll", (3, 1))
    assert position.table.scores == [3, 3, 2]


def test_players_tied_for_lowest_play_a_round_of_their_own():
    tie = [(6, 6), "stop", (4, 1), (1, 4)]
    assert mexico(*tie).question == Roll(1, 2)
    assert mexico(*tie, (3, 1), "roll", (5, 5), "stop", (6, 1), "stop").table.scores == [3, 3, 2]


def test_the_lead_passes_left_from_a_player_who_is_out_and_the_last_one_in_wins():
    first_out = [(3, 1), "stop", (6, 6), (6, 6)] * 3
    assert mexico(*first_out).question == Roll(1, 2)
    assert mexico(*first_out, *[(3, 1), "stop", (6, 6)] * 3).winners == (2,)


def test_the_longer_game_starts_with_five_counters():
    assert play("mexico:five-counters", players=3).table.scores == [5, 5, 5]


def test_the_advice_stops_when_safe_and_rolls_when_last():
    leader = [(3, 1), "roll", (4, 3), "stop"]
    assert mexico(*leader, (5, 1)).question.advice() == "stop"
    assert mexico(*leader, (5, 1), "stop", (4, 2)).question.advice() == "roll"


def test_the_advice_beats_random_play():
    assert share_won_by_advice("mexico", players=3, games=300) > 0.5
