from functools import partial

import pytest

from games.engine.questions import Roll
from tests.engine.script import play
from tests.engine.watching import glimpses

pot = partial(play, "aces-in-the-pot", players=4)
NOTHING = (3, 4)
LAST_TWO = [(1, 1)] * 3  # leaves the fourth player with the only counters


@pytest.mark.parametrize(
    ("dice", "counters"),
    [(NOTHING, [2, 2]), ((1, 4), [1, 2]), ((6, 4), [1, 3]), ((6, 1), [0, 3]), ((6, 6), [0, 4])],
)
def test_each_1_goes_to_the_pot_and_each_6_to_the_left(dice, counters):
    position = pot(dice)
    assert position.table.scores == [*counters, 2, 2]
    assert position.question == Roll(1, 2)


@pytest.mark.parametrize(("dice", "counters"), [((6, 1), [0, 2]), ((6, 6), [0, 3])])
def test_a_single_counter_goes_to_the_pot_first_and_is_given_only_once(dice, counters):
    assert pot((1, 4), *[NOTHING] * 3, dice).table.scores == [*counters, 2, 2]


def test_a_player_with_no_counters_misses_turns_until_given_one():
    assert pot((1, 1), NOTHING, NOTHING, NOTHING).question.seat == 1
    assert pot((1, 1), NOTHING, NOTHING, (6, 2)).question.seat == 0


@pytest.mark.parametrize("dice", [(1, 1), (6, 1)])
def test_the_last_counter_stays_with_its_holder_who_has_three_fresh_rolls(dice):
    position = pot(*LAST_TWO, dice, (1, 1), NOTHING)
    assert (position.table.scores, position.finished) == ([0, 0, 0, 1], False)
    assert pot(*LAST_TWO, dice, (1, 1), NOTHING, NOTHING).winners == (3,)


def test_the_finish_starts_with_the_holder_whoever_was_next():
    assert pot((1, 4), (1, 1), (1, 1), NOTHING, NOTHING, (1, 1)).question.seat == 0


def test_a_6_in_the_finish_gives_the_next_seat_three_rolls_of_their_own():
    passed_on = [*LAST_TWO, (1, 1), NOTHING, NOTHING, (6, 6)]
    assert pot(*passed_on, NOTHING, NOTHING, NOTHING).winners == (0,)


@pytest.mark.parametrize("players", [4, 8])
def test_every_counter_is_in_a_hand_or_in_the_pot(players):
    def counters(table):
        return sum(table.scores) + table.facts["In the pot"]

    assert set(glimpses("aces-in-the-pot", players, counters)) == {2 * players}
