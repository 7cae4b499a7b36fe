from functools import partial

import pytest

from tests.engine.script import play
from tests.engine.watching import glimpses
from tests.shipped import GAMES

catch_up = partial(play, "catch-up", players=4)
BOTH, LEFT, RIGHT, NEITHER = [(6,), (6,)], [(6,), (1,)], [(1,), (6,)], [(5,), (1,)]


def holders(position):
    ways = [card["Die going"] for card in position.table.cards]
    return f"@{ways.index('left')}", f"@{ways.index('right')}"


@pytest.mark.parametrize(("players", "opposite"), [(4, "@2"), (7, "@3"), (10, "@5")])
def test_the_dice_start_half_the_circle_apart_rounding_down(players, opposite):
    assert holders(catch_up(players=players)) == ("@0", opposite)


@pytest.mark.parametrize(
    ("beat", "after"), [(NEITHER, ("@0", "@2")), (LEFT, ("@1", "@2")), (RIGHT, ("@0", "@1"))]
)
def test_a_6_moves_its_die_one_seat_its_own_way(beat, after):
    assert holders(catch_up(*beat)) == after


def test_a_beat_is_one_turn():
    assert catch_up(*NEITHER, (1,)).table.turns == 2


def test_holding_both_dice_takes_a_counter_and_the_start_moves_left():
    position = catch_up(*LEFT, *LEFT)
    assert position.table.scores == [0, 0, 1, 0]
    assert holders(position) == ("@1", "@3")


def test_dice_that_cross_are_swapped_and_nobody_scores():
    position = catch_up(*LEFT, *BOTH)
    assert position.table.scores == [0, 0, 0, 0]
    assert holders(position) == ("@2", "@1")


def test_three_counters_win_or_two_in_the_short_game():
    twice = [*LEFT, *LEFT, *BOTH]
    assert catch_up(*twice, *RIGHT, *RIGHT).winners == (2,)
    assert play("catch-up:two-counters", *twice, players=4).winners == (2,)


@pytest.mark.parametrize("players", [4, 10])
def test_the_counters_in_the_kit_are_enough(players):
    taken = glimpses("catch-up", players, lambda table: sum(table.scores))
    assert max(taken) <= GAMES["catch-up"].kit(players).counters == 2 * players + 1
