from games.engine.rules.drop_dead import worth
from tests.engine.script import play
from tests.shipped import GAMES

ALL_DEAD = (2, 2, 5, 5, 5)
FIFTEEN = (1, 1, 3, 4, 6)


def test_clean_rolls_add_up_and_are_kept_when_the_last_die_goes():
    position = play("drop-dead", FIFTEEN, FIFTEEN, ALL_DEAD)
    assert (position.table.scores, position.question.seat) == ([30, 0], 1)


def test_a_2_or_a_5_spoils_the_roll_and_that_die_stays_out():
    position = play("drop-dead", (2, 5, 6, 6, 6))
    assert position.table.turn_facts["Turn total"] == 0
    assert (position.table.aside, position.question.count) == ((2, 5), 3)


def test_even_one_die_still_scores():
    assert play("drop-dead", (2, 2, 5, 5, 6), (4,), (6,), (5,)).table.scores == [10, 0]


def test_the_highest_score_wins_after_one_turn_each():
    assert play("drop-dead", ALL_DEAD, FIFTEEN, ALL_DEAD).winners == (1,)


def test_only_tied_leaders_take_another_turn():
    tied = [FIFTEEN, ALL_DEAD, ALL_DEAD, FIFTEEN, ALL_DEAD]
    assert play("drop-dead", *tied, ALL_DEAD, FIFTEEN, ALL_DEAD, players=3).winners == (2,)


def test_the_printed_table_is_what_the_engine_pays():
    clean, spoiled = GAMES["drop-dead"].scoring_rows
    assert clean == ("No [2] or [5]", "The total of the dice rolled")
    assert spoiled == ("Any [2] or [5]", "0, and those dice are dead")
    assert [worth((6, face))[0].points for face in range(1, 7)] == [7, 0, 9, 10, 0, 12]
