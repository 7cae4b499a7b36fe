from tests.engine.script import play

UP_TO_12 = [(1, 2, 4), (3, 5, 6), (4, 6, 1), (6, 6, 6)]
BACK_DOWN = [(1, 4, 6), (3, 5, 6), (1, 2, 4)]


def race(*rolls):
    """The second player never leaves the start."""
    return play("centennial", *[each for roll in rolls for each in [roll, (6, 6, 6)]][:-1])


def test_dice_are_used_again_for_as_many_squares_as_they_make():
    position = race((1, 2, 4))
    assert (position.table.scores, position.question.seat) == ([7, 0], 1)


def test_no_square_can_be_skipped():
    assert race((2, 3, 4)).table.scores == [0, 0]
    assert race((1, 3, 4)).table.scores == [1, 0]


def test_counters_share_a_square():
    assert play("centennial", (1, 2, 4), (1, 2, 4)).table.scores == [7, 7]


def test_12_is_needed_once_and_then_the_track_runs_down():
    table = race(*UP_TO_12).table
    assert table.scores == [12, 0]
    assert table.cards[0]["Next square"] == "11, going down"


def test_one_roll_can_carry_you_round_the_turn():
    assert race(*UP_TO_12[:-1], (1, 5, 6)).table.scores == [13, 0]


def test_coming_home_to_1_wins_after_23_squares():
    position = race(*UP_TO_12, *BACK_DOWN)
    assert (position.winners, position.table.scores) == ((0,), [23, 0])


def test_rolling_on_lasts_until_a_roll_does_not_move_you():
    position = play("centennial:roll-on", (1, 2, 4), (4, 4, 4), (1, 1, 1))
    assert (position.table.scores, position.question.seat) == ([8, 0], 1)
