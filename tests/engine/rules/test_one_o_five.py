import pytest

from tests.engine.script import play

MISS = (6, 6, 6, 6, 6)


def test_hits_stay_aside_between_turns():
    position = play("one-o-five", (1, 1, 3, 4, 5), MISS)
    assert (position.table.aside, position.question.count) == ((1, 1), 3)


def test_a_later_number_does_not_count():
    assert play("one-o-five", (2, 2, 2, 2, 2), MISS).question.count == 5


def test_a_turn_is_one_roll_even_when_it_finishes_a_number():
    assert play("one-o-five", (1, 1, 1, 4, 5)).question.seat == 1
    position = play("one-o-five", (1, 1, 1, 4, 5), MISS, (1, 1))
    assert (position.table.scores, position.question.seat) == ([1, 0], 1)


def test_all_five_dice_come_back_for_the_next_number():
    position = play("one-o-five", (1,) * 5, MISS, (1, 2, 2, 4, 5))
    assert position.table.cards[0] == {"Collecting": "2s", "Put aside": 2}


@pytest.mark.parametrize(("key", "last"), [("one-o-five", 6), ("one-o-five:short-game", 3)])
def test_finishing_the_last_number_wins(key, last):
    rolls = [roll for number in range(1, last + 1) for roll in [(number,) * 5, MISS]]
    assert play(key, *rolls[:-1]).winners == (0,)
