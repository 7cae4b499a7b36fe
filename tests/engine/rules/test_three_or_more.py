import pytest

from games.engine.rules.three_or_more import worth
from tests.engine.script import play
from tests.shipped import GAMES

SLUG = "three-or-more"
NOTHING, PAIR, THREE = (1, 2, 3, 4, 6), (2, 2, 3, 4, 6), (4, 4, 4, 1, 2)
PRINTED_ROLLS = {
    "Five of a kind": (1, 1, 1, 1, 1),
    "Four of a kind": (6, 6, 1, 6, 6),
    "Three of a kind": THREE,
    "Anything less": NOTHING,
}


@pytest.mark.parametrize("row", GAMES[SLUG].scoring_rows)
def test_each_printed_row_is_paid_at_once_with_no_second_roll(row):
    dice = PRINTED_ROLLS[row.roll]
    position = play(SLUG, dice)
    assert position.table.scores[0] == worth(dice)[0].points == int(row.worth)
    assert position.question.seat == 1


@pytest.mark.parametrize(
    ("second_roll", "score"),
    [((2, 1, 3), 3), ((2, 2, 3), 6), ((2, 2, 2), 12), ((5, 5, 5), 3), ((5, 5, 1), 0)],
)
def test_a_pair_rolls_the_other_three_once(second_roll, score):
    position = play(SLUG, PAIR, second_roll)
    assert (position.table.scores, position.question.seat) == ([score, 0], 1)


def test_only_one_of_two_pairs_is_kept():
    assert play(SLUG, (2, 2, 5, 5, 6)).question.count == 3


def test_a_full_house_is_just_three_of_a_kind():
    assert play(SLUG, (2, 2, 4, 4, 4)).table.scores == [3, 0]


@pytest.mark.parametrize(("key", "rounds"), [(SLUG, 5), (f"{SLUG}:ten-rounds", 10)])
def test_the_highest_total_wins_after_the_last_round(key, rounds):
    assert play(key, *[NOTHING, THREE] * rounds).winners == (1,)


def test_tied_leaders_take_another_turn():
    assert play(SLUG, *[THREE] * 11, NOTHING).winners == (0,)
