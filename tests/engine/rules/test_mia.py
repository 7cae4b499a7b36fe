import re
from functools import partial

import pytest

from games.engine.dice import outcomes
from games.engine.questions import IllegalAnswerError, Roll
from tests.engine.long_run import share_won_by_advice
from tests.engine.script import play
from tests.engine.watching import in_view
from tests.shipped import GAMES

mia = partial(play, "mia", players=3)
costs_two = partial(play, "mia:mia-costs-two", players=3)


@pytest.mark.parametrize("slug", ["mia", "mexico"])
def test_the_printed_ranking_is_the_order_of_announcements(slug):
    mixed = [int(value) for value in re.findall(r"\d\d", GAMES[slug].scoring_rows[-1].worth)]
    assert list(reversed(mia((1, 2)).question.options)) == [21, 66, 55, 44, 33, 22, 11, *mixed]


@pytest.mark.parametrize(
    ("dice", "lives", "opener"),
    [((3, 4), [5, 6, 6], 0), ((3, 5), [6, 5, 6], 1), ((1, 1), [6, 5, 6], 1)],
)
def test_only_lower_dice_are_a_lie_and_whoever_is_wrong_loses_a_life_and_opens(dice, lives, opener):
    position = mia(dice, 53, "lift")
    assert position.table.scores == lives
    assert position.question == Roll(opener, 2, hidden=True)


@pytest.mark.parametrize("claim", [52, 53])
def test_a_believer_must_announce_something_higher(claim):
    with pytest.raises(IllegalAnswerError, match="above 53"):
        mia((5, 3), 53, "believe", (6, 6), claim)


@pytest.mark.parametrize(("dice", "lives"), [((1, 2), [6, 5, 6]), ((6, 6), [5, 6, 6])])
def test_mia_must_be_lifted_and_costs_one_life(dice, lives):
    assert mia(dice, 21).table.scores == lives


def test_whoever_believes_66_can_only_announce_mia():
    assert mia((6, 6), 66, "believe", (4, 3)).table.scores == [6, 5, 6]


def test_a_player_who_is_out_is_skipped_and_the_last_with_a_life_wins():
    six_lies = [(3, 1), 21] * 6
    assert mia(*six_lies).question.seat == 1
    assert mia(*six_lies, (3, 1), 31, "believe", (3, 2), 32).question.seat == 1
    assert mia(*six_lies, *six_lies).winners == (2,)


@pytest.mark.parametrize(
    ("answers", "lives"),
    [
        ([(2, 1), 21, "lift"], [6, 4, 6]),
        ([(3, 1), 21, "lift"], [5, 6, 6]),
        ([(3, 1), 21, "give-up"], [6, 5, 6]),
        ([(2, 1), 66, "lift"], [6, 5, 6]),
    ],
)
def test_where_mia_costs_two_it_does_so_only_if_announced_real_and_lifted(answers, lives):
    assert costs_two(*answers).table.scores == lives


def test_giving_up_leaves_the_dice_untold():
    table = costs_two((3, 1), 21, "give-up").table
    assert "[" not in "".join(table.story)
    assert (table.cups, table.rolled) == ({}, ())


@pytest.mark.parametrize("after", [[54], [54, "believe", (4, 2)], [54, "believe", (4, 2), 62]])
def test_no_view_and_no_advice_changes_with_dice_that_someone_else_shook(after):
    views = [in_view(mia(dice, *after)) for dice, _ in outcomes(2)]
    assert all(view == views[0] for view in views)


def test_only_the_latest_shaker_can_see_any_dice():
    assert mia((6, 1), 61, "believe", (4, 2)).table.cups == {1: (4, 2)}


def test_the_advice_tells_the_truth_when_it_can_and_doubts_a_wild_claim():
    assert mia((6, 1), 61, "believe", (3, 3)).question.advice() == 33
    assert mia((3, 1), 41).question.advice() == "believe"
    assert mia((3, 1), 66).question.advice() == "lift"


def test_the_advice_beats_random_play():
    assert share_won_by_advice("mia", players=3, games=60) > 0.8
