from tests.engine.script import play

# Both players miss all eleven rounds.
MISSES = [(6, 6)] * 20 + [(1, 1)] * 2


def test_making_the_number_of_the_round_scores_it():
    assert play("chicago", (1, 1), (1, 1), (1, 2), (1, 1)).table.scores == [2 + 3, 2]


def test_one_die_showing_the_number_does_not_count():
    assert play("chicago", (2, 5)).table.scores == [0, 0]


def test_the_most_points_win_after_the_round_for_12():
    position = play("chicago", (1, 1), *MISSES[1:-1], (6, 6))
    assert (position.winners, position.table.scores) == ((1,), [2, 12])


def test_tied_leaders_share_the_win():
    assert play("chicago", *[(3, 4)] * 22).winners == (0, 1)


def test_the_game_starts_again_if_nobody_scores():
    position = play("chicago", *MISSES, (1, 1))
    assert not position.finished
    assert position.table.scores == [2, 0]
