from tests.engine.script import play

HIGH = [(6, 6, 6), (6, 6), (6,)]
LOW = [(1, 1, 1), (1, 1), (1,)]


def boston(*answers, key="going-to-boston"):
    return play(key, *answers, players=3)


def rounds_taken_by(*winners):
    """Each round starts one seat further left."""
    return [
        roll
        for start, winner in enumerate(winners)
        for step in range(3)
        for roll in (HIGH if (start + step) % 3 == winner else LOW)
    ]


def test_the_highest_die_of_each_roll_is_added():
    assert boston((2, 5, 3), (4, 1), (2,)).table.cards[0]["This round"] == 5 + 4 + 2


def test_only_one_of_two_equal_dice_is_kept():
    position = boston((6, 6, 1))
    assert (position.table.aside, position.question.count) == ((6,), 2)


def test_the_best_score_takes_the_round_and_the_start_moves_left():
    position = boston(*LOW, *LOW, *HIGH)
    assert (position.table.scores, position.question.seat) == ([0, 0, 1], 1)


def test_only_tied_players_play_a_round_again():
    assert boston(*HIGH, *LOW, *HIGH, *LOW, *HIGH).table.scores == [0, 0, 1]


def test_the_most_rounds_out_of_five_wins():
    position = boston(*rounds_taken_by(1, 0, 1, 2, 1))
    assert (position.winners, position.table.scores) == ((1,), [1, 3, 1])


def test_players_level_on_rounds_play_one_more():
    position = boston(*rounds_taken_by(0, 0, 1, 1, 2), *LOW, *HIGH)
    assert (position.winners, position.table.scores) == ((1,), [2, 3, 1])


def test_the_longer_game_has_ten_rounds():
    assert boston(*rounds_taken_by(*[2] * 10), key="going-to-boston:ten-rounds").winners == (2,)
