import pytest

from tests.engine.scoring_games import play_from
from tests.engine.script import play

MISSES = [(6, 6)] * 5 + [(1, 1)]


def six_rounds(*players):
    return [roll for one_round in zip(*players, strict=True) for roll in one_round]


@pytest.mark.parametrize(("dice", "points"), [((5, 1), 1), ((5, 5), 2), ((2, 3), 0), ((4, 4), 0)])
def test_one_roll_scores_each_die_that_shows_the_point_and_never_their_sum(dice, points):
    position = play("passage", (5,), dice)
    assert (position.table.scores, position.question.seat) == ([points, 0], 1)


def test_reaching_or_passing_11_wins_at_once():
    assert not play_from([9, 10], "passage", (2,), (2, 1)).finished
    assert play_from([10, 10], "passage", (2,), (2, 1)).winners == (0,)
    assert play_from([10, 10], "passage", (2,), (2, 2)).winners == (0,)


def test_over_six_rounds_the_point_climbs_from_1_to_6():
    hits = [(face, face) for face in range(1, 7)]
    position = play("passage:six-rounds", *six_rounds([(1, 6)] * 6, hits))
    assert (position.table.scores, position.winners) == ([2, 12], (1,))


def test_tied_leaders_alone_play_all_six_rounds_again():
    one_hit = [(1, 6), *MISSES[1:]]
    answers = [*six_rounds(one_hit, MISSES, one_hit), *six_rounds(MISSES, one_hit)]
    position = play("passage:six-rounds", *answers, players=3)
    assert position.winners == (2,)
    assert position.table.before_tie_break == (18, [1, 0, 1])
