import pytest

from games.catalogue.rule_text import PossibleScores
from games.engine.dice import outcomes
from games.engine.questions import IllegalAnswerError, Roll
from games.engine.rulebook import rules_for
from games.engine.rules.sevens import leftovers
from tests.engine.long_run import share_won_by_advice
from tests.engine.script import play
from tests.shipped import FILES, GAMES

FOURS = (4,) * 6
MANY_WAYS = (5, 2, 1, 1, 1, 2)


def test_any_group_that_totals_7_comes_out():
    assert play("sevens", (5, 1, 1, 4, 4, 4), "stop").table.scores == [12, 0]


def test_the_roller_picks_among_the_ways_to_take_out_7s():
    assert set(play("sevens", MANY_WAYS).question.options) == {(1, 1, 1, 2), (1, 2, 2), (5,)}
    assert play("sevens", MANY_WAYS, (1, 2, 2), "roll").question == Roll(0, 3)


def test_no_7_may_be_left():
    with pytest.raises(IllegalAnswerError, match="until none is left"):
        play("sevens", MANY_WAYS, (1, 1, 1, 2, 2))


def test_a_last_roll_asks_nothing_when_every_way_scores_the_same():
    assert play("sevens", FOURS, "stop", MANY_WAYS).table.scores == [24, 5]


def test_only_the_last_of_at_most_three_rolls_counts():
    position = play("sevens", FOURS, "roll", (6, 1, 4, 4, 4, 4), "roll", (3, 4, 2, 2))
    assert position.table.scores == [4, 0]
    assert position.question == Roll(1, 6)


def test_with_no_dice_left_the_turn_ends_on_0():
    position = play("sevens", (1, 6, 1, 6, 1, 6), FOURS)
    assert (position.winners, position.table.scores) == ((1,), [0, 24])


def test_others_may_stop_sooner_than_the_leader():
    assert play("sevens", FOURS, "roll", FOURS, "stop", (5,) * 6, "stop").winners == (1,)


def test_tied_players_play_again_led_by_the_first_of_them():
    tie = [(2,) * 6, "stop", FOURS, FOURS]
    assert play("sevens", *tie, players=3).question == Roll(1, 6)
    assert play("sevens", *tie, FOURS, "stop", (5,) * 6, players=3).winners == (2,)


def test_pairs_only_leaves_larger_groups():
    assert play("sevens:pairs-only", (5, 1, 1, 4, 3, 4), "stop").table.scores == [11, 0]


def test_the_sheet_allows_exactly_the_scores_that_can_be_left():
    pairs_only = PossibleScores(FILES["sevens"].variations[0]["replace"]["possible_scores"])
    for group, allowed in [(6, GAMES["sevens"].sheet_row_list[0].possible), (2, pairs_only)]:
        rolls = [dice for count in range(1, 7) for dice, _ in outcomes(count)]
        reachable, hands = set(), {6}
        for _ in range(3):
            left = [end for dice in rolls if len(dice) in hands for end in leftovers(dice, group)]
            reachable |= set(map(sum, left))
            hands = set(map(len, left))
        assert reachable == {score for score in range(50) if score in allowed}


@pytest.mark.parametrize(
    ("dice", "points"), [(MANY_WAYS, 5), ((6, 6), 12), ((4, 3), 0), ((6, 1, 3, 3, 1, 4), 4)]
)
def test_a_roll_is_worth_the_most_that_can_be_left(dice, points):
    assert [worth.points for worth in rules_for("sevens").scorer_for().worth(dice)] == [points]


def test_the_last_player_is_advised_to_stop_when_ahead_and_roll_when_behind():
    leader = [FOURS, "roll", FOURS, "stop"]
    assert play("sevens", *leader, (5,) * 6).question.advice() == "stop"
    assert play("sevens", *leader, (3,) * 6).question.advice() == "roll"


def test_the_advice_beats_random_play():
    assert share_won_by_advice("sevens", players=2, games=2000) > 0.55
