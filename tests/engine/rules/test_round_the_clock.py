import pytest

from tests.engine.script import play

HITS = [(1, 6), (1, 1), (3, 6), (2, 2), (5, 5), (2, 4), *((6, die) for die in range(1, 7))]


def clock(*rolls, key="round-the-clock"):
    """The second player never rolls a 1."""
    return play(key, *[each for roll in rolls for each in [roll, (6, 6)]][:-1])


@pytest.mark.parametrize("roll", [(2, 6), (6, 2), (1, 1)])
def test_either_die_or_the_total_makes_a_low_number(roll):
    assert clock((1, 6), roll).table.scores == [2, 0]


def test_a_roll_ticks_off_one_number_and_the_dice_pass():
    position = play("round-the-clock", (1, 2))
    assert (position.table.scores, position.question.seat) == ([1, 0], 1)


def test_a_high_number_takes_the_exact_total():
    assert clock(*HITS[:6], (4, 4)).table.scores == [6, 0]
    assert clock(*HITS[:6], (3, 4)).table.scores == [7, 0]


def test_a_12_wins_only_after_1_to_11():
    assert not clock(*HITS[:10], (6, 6)).finished
    assert clock(*HITS).winners == (0,)


def test_the_short_game_ends_at_6():
    assert clock(*HITS[:6], key="round-the-clock:short-game").winners == (0,)


def test_rolling_on_lasts_until_a_miss():
    position = play("round-the-clock:roll-on", (1, 2), (1, 2), (6, 6))
    assert (position.table.scores, position.question.seat) == ([2, 0], 1)


def test_the_variations_combine():
    assert play("round-the-clock:short-game:roll-on", *HITS[:6]).winners == (0,)
