import pytest

from games.engine.questions import IllegalAnswerError
from games.engine.rules.everest import odds
from tests.engine.long_run import advised_games, share_won_by_advice
from tests.engine.script import play


def test_three_dice_can_be_split_in_any_way():
    options = play("everest", (1, 4, 6)).question.options
    assert set(options) == {(1, 4, 6), (5, 6), (4, 7), (1, 10), (11,)}


def test_each_die_is_used_only_once():
    with pytest.raises(IllegalAnswerError, match="each die once"):
        play("everest", (1, 4, 6), (5, 7))


def test_several_numbers_are_crossed_off_and_the_dice_pass():
    position = play("everest", (1, 4, 6), (1, 4, 6))
    assert (position.table.scores, position.question.seat) == ([3, 0], 1)


def test_a_number_is_needed_twice_and_a_total_over_12_is_no_use():
    assert set(play("everest", (6, 6, 6)).question.options) == {(6, 6), (6, 12)}
    assert play("everest", (6, 6, 6), (6, 6)).table.cards[0]["6"] == "done"


def test_a_die_is_left_over_only_when_it_is_no_use():
    both_lose_their_6s = [(6, 6, 6), (6, 6)] * 2
    options = play("everest", *both_lose_their_6s, (5, 6, 6)).question.options
    assert set(options) == {(11,), (5, 12)}


def test_a_roll_with_no_fit_just_passes():
    position = play("everest:short-game", *[(6, 6, 6)] * 3)
    assert (position.table.scores, position.question.seat) == ([2, 2], 1)


@pytest.mark.parametrize(("key", "numbers"), [("everest", 24), ("everest:short-game", 12)])
def test_the_first_to_cross_off_everything_wins(key, numbers):
    for position in advised_games(key, players=2, games=5):
        (winner,) = position.winners
        assert position.table.scores[winner] == numbers > position.table.scores[1 - winner]
        assert set(position.table.cards[winner].values()) == {"done"}


def test_one_a_turn_offers_single_numbers():
    options = play("everest:one-a-turn", (1, 4, 6)).question.options
    assert options == [(1,), (4,), (5,), (6,), (7,), (10,), (11,)]


def test_the_odds_name_12_as_hardest():
    # 25 rolls total 12, and 16 more hold two 6s.
    assert odds().rows[0] == ("12", f"{41 / 216:.0%}")


def test_advice_beats_random_play():
    assert share_won_by_advice("everest", players=2, games=200) > 0.65
