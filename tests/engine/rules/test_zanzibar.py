import re
from functools import partial

import pytest

from games.engine.questions import Roll
from tests.engine.long_run import share_won_by_advice
from tests.engine.script import play
from tests.engine.watching import glimpses
from tests.shipped import GAMES

zanzibar = partial(play, "zanzibar", players=3)
BEST, LOW = (4, 5, 6), (2, 2, 3)


def one_roll_each(leader, *others):
    return [leader, leader, *others]


@pytest.mark.parametrize("players", [2, 3, 8])
def test_everyone_starts_with_the_counters_in_the_kit(players):
    each = 15 if players == 2 else 20
    assert zanzibar(players=players).table.scores == [each] * players
    assert GAMES["zanzibar"].kit(players).counters == each * players


@pytest.mark.parametrize("row", GAMES["zanzibar"].scoring_rows)
def test_everyone_gives_the_lowest_hand_what_the_printed_table_says(row):
    each = int(row.worth.split()[0])
    for printed in re.findall(r"\[(.+?)]", row.roll) or ["1 1 6"]:
        hand = tuple(map(int, printed.split()))
        scores = zanzibar(*one_roll_each((2, 3, 4), hand, LOW)).table.scores
        assert scores == [20 - each, 20 - each, 20 + 2 * each]


@pytest.mark.parametrize(
    ("better", "worse"),
    [
        (BEST, (1, 1, 1)),
        ((1, 1, 1), (2, 2, 2)),
        ((6, 6, 6), (1, 2, 3)),
        ((1, 2, 3), (1, 1, 6)),
        ((6, 6, 2), (1, 5, 5)),
        ((1, 2, 2), (6, 5, 5)),
        ((6, 2, 2), (5, 5, 4)),
    ],
)
def test_the_better_hand_leads_the_next_round(better, worse):
    assert zanzibar(*one_roll_each(worse, better, LOW)).question == Roll(1, 3)


def test_a_kept_die_may_be_rolled_again_and_three_rolls_end_the_turn():
    position = zanzibar((1, 4, 2), (1,), (4, 5), (4, 5), (6,))
    assert position.table.cards[0] == {"Hand": "[4 5 6]"}
    assert position.question == Roll(1, 3)


def test_equal_lowest_hands_roll_off_without_changing_the_payment():
    tie = one_roll_each((1, 2, 3), (2, 2, 5), (2, 3, 4))
    position = zanzibar(*tie, LOW, LOW, BEST, (1, 1, 1))
    assert position.table.scores == [18, 18, 24]


def test_the_earlier_of_equal_best_hands_leads():
    second_leads = one_roll_each(LOW, BEST, (1, 2, 3))
    assert zanzibar(*second_leads, *one_roll_each(LOW, BEST, BEST)).question.seat == 2


def test_a_player_who_is_short_gives_what_they_have_and_wins():
    position = zanzibar(*one_roll_each(BEST, LOW) * 4, players=2)
    assert (position.winners, position.table.scores) == ((0,), [0, 30])


@pytest.mark.parametrize(("second", "winners"), [((1, 1, 1), (0,)), (BEST, (0, 1))])
def test_the_best_hand_wins_among_those_who_run_out_together(second, winners):
    assert zanzibar(*one_roll_each(BEST, second, LOW) * 5).winners == winners


@pytest.mark.parametrize(("last", "winners"), [((1, 1, 6), (0, 1)), (BEST, (1,))])
def test_after_twenty_rounds_the_fewest_counters_wins(last, winners):
    first_round = one_roll_each((1, 1, 6), LOW)
    swings = one_roll_each(LOW, (1, 1, 6)) * 18
    position = play("zanzibar:twenty-rounds", *first_round, *swings, *one_roll_each(LOW, last))
    assert position.winners == winners


@pytest.mark.parametrize("players", [3, 8])
def test_counters_are_never_made_or_lost(players):
    seen = glimpses("zanzibar", players, lambda table: (sum(table.scores), min(table.scores) >= 0))
    assert set(seen) == {(20 * players, True)}


def test_the_advice_beats_random_play():
    assert share_won_by_advice("zanzibar", players=3, games=90) > 0.6
