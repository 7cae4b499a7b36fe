import re
from functools import partial
from itertools import pairwise

import pytest

from games.engine.questions import Roll
from games.engine.rulebook import rules_for
from tests.engine.long_run import share_won_by_advice
from tests.engine.script import play
from tests.shipped import GAMES

four_twenty_one = partial(play, "four-twenty-one")
PRINTED_HANDS = [
    tuple(map(int, hand.split()))
    for row in GAMES["four-twenty-one"].scoring_rows
    for hand in re.findall(r"\[(.+?)]", row.roll)
]
HIGH, LOW = (6, 6, 6), (1, 2, 3)


def one_roll_each(leader, *others):
    return [leader, leader, *others]


@pytest.mark.parametrize(
    ("better", "worse"),
    [
        *pairwise(PRINTED_HANDS),
        ((3, 3, 1), (2, 2, 6)),
        ((3, 3, 2), (3, 3, 1)),
        ((6, 2, 1), (5, 4, 3)),
    ],
)
def test_hands_rank_as_printed(better, worse):
    first, second = four_twenty_one(*one_roll_each(worse, better)).table.scores
    assert first == 0 < second


def test_the_best_hand_scores_1_and_the_lead_moves_left():
    position = four_twenty_one(*one_roll_each(HIGH, LOW))
    assert position.table.scores == [1, 0]
    assert position.question == Roll(1, 3)


def test_equal_best_hands_both_score_and_4_2_1_is_worth_2_only_from_a_first_roll():
    position = four_twenty_one((4, 2, 6), (2, 4), (1,), (1, 4, 2), (1, 2, 4))
    assert position.table.scores == [1, 2]


def test_all_three_dice_may_be_rolled_again_but_only_once():
    assert four_twenty_one(LOW, (), HIGH, LOW, (1,), (1, 1)).table.scores == [1, 0]


def test_the_game_ends_after_ten_rounds():
    two_rounds = [*one_roll_each(HIGH, LOW), *one_roll_each(LOW, HIGH)]
    position = four_twenty_one(*two_rounds * 5)
    assert (position.winners, position.table.scores) == ((0,), [10, 0])


def test_tied_leaders_alone_play_extra_rounds_until_one_is_ahead():
    hands = [HIGH, LOW, HIGH]
    rounds = [one_roll_each(*hands[lead:], *hands[:lead]) for lead in (0, 1, 2, 0, 1)]
    answers = [answer for one_round in rounds for answer in one_round]
    extra = [*one_roll_each(HIGH, HIGH), *one_roll_each(LOW, HIGH)]
    position = play("four-twenty-one:five-rounds", *answers, *extra, players=3)
    assert (position.winners, position.table.scores) == ((2,), [6, 0, 7])


def test_the_odds_count_all_216_first_rolls():
    assert [row[1] for row in rules_for("four-twenty-one").odds().rows] == ["6", "6", "90", "114"]


def test_a_leader_with_a_high_pair_is_advised_to_stop():
    assert four_twenty_one((6, 6, 3), players=4).question.advice() == (3, 6, 6)


def test_the_advice_beats_random_play():
    assert share_won_by_advice("four-twenty-one", players=2, games=200) > 0.65
