import pytest

from games.engine.questions import IllegalAnswerError
from tests.engine.long_run import share_won_by_advice
from tests.engine.script import play

GAME = "tops-and-bottoms"


def all_at_once(dice, turning):
    return [dice, dice, turning]


def test_exactly_one_of_the_dice_set_aside_is_turned_over():
    assert play(GAME, (2, 2, 3, 4, 4), (2, 2, 3), 2).table.aside == (2, 3, 5)


def test_a_die_set_aside_earlier_cannot_be_turned():
    with pytest.raises(IllegalAnswerError, match="just set aside"):
        play(GAME, (2, 2, 3, 4, 4), (2, 2), (3, 4, 4), (3, 4), 2)


def test_a_lone_die_is_turned_even_when_it_is_the_last():
    story = play(GAME, (5, 5, 5, 2, 3), (2, 5, 5, 5), 2, (5,)).table.story
    assert story[-1] == "@0 ends with [2 5 5 5 5]: four 5s."


@pytest.mark.parametrize(("turning", "hand"), [(6, "five 4s"), (1, "a full house, three 4s")])
def test_a_die_is_wild_if_it_shows_1_after_turning(turning, hand):
    assert hand in play(GAME, *all_at_once((4, 4, 4, 6, 1), turning)).table.story[-1]


def test_five_wild_dice_tie_with_five_6s_and_the_players_go_again():
    tie = [*all_at_once((1, 1, 1, 1, 6), 6), *all_at_once((6, 6, 6, 6, 1), 1)]
    again = [*all_at_once((2, 2, 2, 2, 5), 5), *all_at_once((3, 3, 3, 3, 4), 4)]
    assert play(GAME, *tie, *again).winners == (1,)


def test_advice_turns_the_die_that_completes_the_hand():
    dice = (3, 3, 3, 3, 4)
    assert play(GAME, dice, dice).question.advice() == 4


def test_advice_beats_random_play():
    assert share_won_by_advice(GAME, players=2, games=100) > 0.8
