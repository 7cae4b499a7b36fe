from functools import partial

import pytest

from tests.engine.script import play

help_your_neighbor = partial(play, "help-your-neighbor")


@pytest.mark.parametrize(
    ("players", "counters"),
    [
        (2, [9, 8]),
        (3, [10, 9, 8]),
        (4, [10, 10, 9, 10]),
        (5, [10, 10, 9, 10, 9]),
        (6, [10, 10, 9, 10, 9, 9]),
    ],
)
def test_each_die_helps_its_owner_and_an_unowned_number_is_ignored(players, counters):
    position = help_your_neighbor((3, 5, 6), players=players)
    assert position.table.scores == counters
    assert position.question.seat == 1


def test_a_player_with_too_few_counters_puts_in_what_they_have_and_wins():
    position = help_your_neighbor(*[(4, 4, 4)] * 4)
    assert (position.winners, position.table.scores) == ((1,), [10, 0])


def test_players_who_run_out_on_the_same_roll_share_the_win():
    assert help_your_neighbor(*[(1, 2, 6)] * 10, players=4).winners == (0, 1)


def test_the_short_game_starts_with_five_counters():
    assert play("help-your-neighbor:five-counters").table.scores == [5, 5]
