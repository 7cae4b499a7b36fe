from random import Random

import pytest

from games.engine.match import advised, replay
from games.engine.rules import bunco
from tests.engine.scoring_games import game
from tests.engine.script import play
from tests.shipped import GAMES

MISS = (4, 5, 6)  # in the first three rounds
FIVE = (6, 6, 6)


def column(position, label):
    return [card[label] for card in position.table.cards]


def test_each_printed_row_scores_what_the_page_says():
    rolls = [(1, 1, 1), (4, 4, 4), (1, 3, 1), (2, 1, 2)]
    for row, dice in zip(GAMES["bunco"].scoring_rows, rolls, strict=True):
        position = play("bunco", MISS, dice, players=8)
        assert column(position, "Points this round")[4] == int(row.worth)


def test_four_play_alone_rolling_on_until_a_miss():
    position = play("bunco", FIVE, (1, 2, 3), MISS, players=4)
    assert (column(position, "Points this round"), position.question.seat) == ([6, 0, 0, 0], 1)


def test_21_wins_the_round_at_once_and_the_next_starts_from_0_one_seat_left():
    twenty = [MISS, MISS, *[FIVE] * 4]
    assert play("bunco", *twenty, players=4).table.scores == [0, 0, 0, 0]
    position = play("bunco", *twenty, (1, 2, 3), (2, 2, 1), players=4)
    assert position.table.scores == [0, 0, 1, 0]
    assert column(position, "Points this round") == [0, 2, 0, 0]


def test_the_most_rounds_of_six_wins():
    position = play("bunco", *[(face,) * 3 for face in range(1, 6)], (1, 2, 3), FIVE, players=4)
    assert (position.table.scores, position.winners) == ([2, 1, 2, 1], (0, 2))


@pytest.mark.parametrize(
    ("answers", "winners"),
    [
        pytest.param([*[FIVE] * 5, (2, 2, 2), *[FIVE] * 5], (1,), id="most buncos"),
        pytest.param([(1, 1, 1), (2, 2, 2), (3, 4, 5), (3, 3, 3)], (2,), id="then most points"),
        pytest.param([(1, 1, 1), (2, 2, 2), (3, 3, 3)], (0, 1, 2), id="then shared"),
    ],
)
def test_a_tie_on_rounds_goes_to(answers, winners):
    assert play("bunco:short-game", *answers, players=4).winners == winners


def test_partners_sit_opposite_and_pool_points_but_not_buncos():
    position = play("bunco", FIVE, MISS, (1, 1, 1), MISS, players=8)
    assert column(position, "Points this round") == [5, 0, 5, 0, 21, 0, 21, 0]
    assert column(position, "Buncos") == [0, 0, 0, 0, 1, 0, 0, 0]


def test_21_at_another_table_does_not_end_the_round():
    position = play("bunco", MISS, (1, 1, 1), MISS, players=8)
    assert (sum(position.table.scores), position.question.seat) == (0, 1)


def test_other_tables_finish_their_turn_after_the_call_and_the_pair_ahead_wins():
    position = play("bunco", MISS, (1, 2, 3), MISS, (1, 1, 1), (1, 1, 2), MISS, players=8)
    assert position.table.scores == [0, 1, 0, 1, 0, 1, 0, 1]


def test_at_a_level_table_all_four_take_another_turn():
    answers = [(1, 1, 1), MISS, (1, 2, 3), MISS, MISS, MISS]
    assert play("bunco", *answers, players=8).question.seat == 4
    assert play("bunco", *answers, MISS, players=8).table.scores == [1, 0, 1, 0, 0, 1, 0, 1]


def test_winners_move_up_and_the_head_tables_losers_go_to_the_last():
    position = play("bunco", (1, 1, 1), FIVE, MISS, FIVE, MISS, players=12)
    assert column(position, "Table") == [1, 3, 1, 3, 1, 2, 1, 2, 2, 3, 2, 3]
    assert column(position, "Partner")[:4] == ["@4", "@9", "@6", "@11"]


@pytest.mark.parametrize("players", [8, 12])
def test_every_move_seats_everyone_once_with_a_new_partner(players):
    chance = Random(players)
    fours = [list(range(first, first + 4)) for first in range(0, players, 4)]
    for _ in range(20):
        pairs = [{frozenset(four[first::2]) for first in (0, 1)} for four in fours]
        winners = [seat for four in fours for seat in four[chance.randrange(2) :: 2]]
        fours = bunco.move_on(fours, winners)
        assert sorted(seat for four in fours for seat in four) == list(range(players))
        for four in fours:
            assert not {frozenset(four[::2]), frozenset(four[1::2])} & set().union(*pairs)


@pytest.mark.parametrize(("players", "winners_a_round"), [(4, 1), (8, 4), (12, 6)])
def test_every_round_has_its_winners_at_every_table(players, winners_a_round):
    position = replay(game("bunco"), players, then=advised(Random(players)))
    assert sum(position.table.scores) == 6 * winners_a_round
