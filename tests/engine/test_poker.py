import re

import pytest

from games.engine.shapes.poker import CLAIMS, Rank, hand_of, hand_strength, wild_hand_of
from tests.shipped import GAMES


@pytest.mark.parametrize(
    ("slug", "read"),
    [("poker-dice", hand_of), ("tops-and-bottoms", wild_hand_of), ("doubting-dice", hand_of)],
)
def test_the_printed_ranking_is_the_engines(slug, read):
    hands = []
    for row in GAMES[slug].scoring_rows:
        for drawn in re.findall(r"\[([\d ]+)\]", row.roll):
            hands.append(read(tuple(map(int, drawn.split()))))
            assert hands[-1].rank is Rank[row.roll.split(":")[0].upper().replace(" ", "_")]

    assert len(hands) >= 7
    assert hands == sorted(hands, reverse=True)


@pytest.mark.parametrize(
    ("better", "worse"),
    [
        ((1, 1, 2, 3, 4), (6, 6, 1, 5, 4)),
        ((5, 5, 5, 2, 2), (4, 4, 4, 1, 1)),
        ((6, 6, 2, 2, 3), (5, 5, 4, 4, 1)),
        ((6, 6, 4, 4, 2), (6, 6, 3, 3, 1)),
        ((4, 4, 1, 3, 2), (4, 4, 6, 5, 3)),
        ((2, 2, 3, 4, 5), (1, 2, 3, 4, 5)),
        ((1, 6, 4, 3, 2), (1, 5, 4, 3, 2)),
    ],
)
def test_hands_compare_by_rank_then_sets_then_odd_dice_with_1s_high(better, worse):
    assert hand_strength(better) > hand_strength(worse)


@pytest.mark.parametrize(
    ("wild", "plain"),
    [
        ((1, 1, 1, 1, 1), (6, 6, 6, 6, 6)),
        ((1, 2, 3, 4, 5), (2, 3, 4, 5, 6)),
        ((1, 2, 2, 5, 5), (5, 5, 5, 2, 2)),
        ((1, 1, 2, 2, 6), (2, 2, 2, 2, 6)),
    ],
)
def test_a_wild_1_stands_for_the_best_number_and_is_no_worse_than_a_real_one(wild, plain):
    assert wild_hand_of(wild) == wild_hand_of(plain)


def test_claims_run_from_a_pair_of_2s_to_five_1s():
    pairs, two_pairs, threes, straights, full_houses, fours, fives = 6, 15, 6, 2, 30, 6, 6
    assert len(CLAIMS) == pairs + two_pairs + threes + straights + full_houses + fours + fives
    assert (CLAIMS[0], CLAIMS[-1]) == ((2, 2), (1, 1, 1, 1, 1))
