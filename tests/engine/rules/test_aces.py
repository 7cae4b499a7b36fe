from functools import partial

import pytest

from games.engine.questions import Roll
from tests.engine.script import play
from tests.engine.watching import glimpses

aces = partial(play, "aces", players=3)
FIVE_ACES = (1,) * 5


def test_1s_go_to_the_middle_2s_left_and_5s_right_and_the_rest_are_rolled_again():
    position = aces((1, 2, 2, 5, 6))
    assert position.table.scores == [1, 7, 6]
    assert position.question == Roll(0, 1)


def test_a_roll_that_moves_nothing_ends_the_turn_and_handed_dice_join_the_next_roll():
    assert aces((2, 3, 4, 6, 6), (3, 4, 6, 6)).question == Roll(1, 6)


def test_an_empty_hand_is_skipped_but_can_be_handed_dice():
    nothing = (3,) * 5
    assert aces(FIVE_ACES, nothing, nothing).question == Roll(1, 5)
    assert aces(FIVE_ACES, nothing, (2, 3, 3, 3, 3), nothing[1:]).question == Roll(0, 1)


def test_the_last_die_handed_right_is_rolled_by_that_neighbour():
    last_die = [FIVE_ACES, FIVE_ACES, (1, 1, 1, 1, 5)]
    assert aces(*last_die).question == Roll(1, 1)
    assert aces(*last_die, (1,)).winners == (1,)


def test_several_last_aces_together_win_as_one_would():
    assert aces(FIVE_ACES, FIVE_ACES, FIVE_ACES).winners == (2,)


def test_where_the_last_ace_loses_everyone_else_wins():
    assert play("aces:one-die-each:last-ace-loses", (1,), (1,), (1,), players=3).winners == (0, 1)


def test_aces_in_the_pot_is_played_with_two_counters_and_two_dice():
    position = play("aces:aces-in-the-pot", (1, 6), players=3)
    assert position.table.scores == [0, 3, 2]


@pytest.mark.parametrize("players", [3, 8])
def test_every_die_is_in_a_hand_or_in_the_middle(players):
    seen = glimpses("aces", players, lambda table: sum(table.scores) + table.facts["In the middle"])
    assert set(seen) == {5 * players}
