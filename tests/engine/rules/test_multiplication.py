from tests.engine.script import play
from tests.shipped import GAMES

HIGH = [(6, 6, 6), (6, 6), (6,)]
LOW = [(1, 1, 1), (1, 1), (1,)]


def test_the_first_two_dice_are_added_and_the_last_multiplies():
    table = play("multiplication", (6, 6, 1), (2, 4), (3,)).table
    assert table.cards[0]["This round"] == 30


def test_the_product_takes_the_round_even_against_a_higher_sum():
    position = play("multiplication", (6, 1, 1), (6, 1), (1,), (2, 1, 1), (2, 1), (4,))
    assert position.table.scores == [0, 1]


def test_a_tied_round_is_played_again():
    assert play("multiplication", *HIGH, *HIGH, *HIGH, *LOW).table.scores == [1, 0]


def test_the_most_rounds_out_of_five_wins():
    position = play("multiplication", *[*HIGH, *LOW] * 5)
    assert (position.winners, position.table.scores) == ((0,), [3, 2])


def test_the_sheet_allows_exactly_the_scores_that_a_turn_can_make():
    possible = GAMES["multiplication"].sheet_row_list[0].possible
    products = {pair * last for pair in range(2, 13) for last in range(1, 7)}
    assert {score for score in range(100) if score in possible} == products
