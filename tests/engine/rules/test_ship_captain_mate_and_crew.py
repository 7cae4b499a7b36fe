import pytest

from games.engine.rules.ship_captain_mate_and_crew import odds, worth
from tests.engine.long_run import advised_games, share_won_by_advice
from tests.engine.script import play
from tests.shipped import GAMES

SLUG = "ship-captain-mate-and-crew"
NO_SHIP = [(1, 2, 3, 4, 5)] * 3


def crew_of(*crew):
    return (6, 5, 4, *crew)


def test_all_three_may_come_in_one_roll():
    assert play(SLUG, crew_of(3, 3), "hold").table.scores == [6, 0]


@pytest.mark.parametrize(
    ("roll", "aside"),
    [((5, 4, 1, 1, 1), ()), ((6, 4, 1, 1, 1), (6,)), ((6, 6, 5, 5, 1), (6, 5))],
)
def test_each_is_put_aside_only_after_the_one_before(roll, aside):
    position = play(SLUG, roll)
    assert (position.table.aside, position.question.count) == (aside, 5 - len(aside))


def test_a_crew_found_on_the_third_roll_stands():
    assert play(SLUG, (6, 1, 1, 1, 1), (5, 1, 1, 1), (4, 4, 6)).table.scores == [10, 0]


def test_no_mate_after_three_rolls_scores_0():
    position = play(SLUG, (6, 5, 1, 1, 1), (6, 6, 6), (6, 6, 6))
    assert (position.table.scores, position.question.seat) == ([0, 0], 1)


def test_both_crew_dice_are_rolled_again_and_the_last_total_stands():
    position = play(SLUG, crew_of(6, 1), "roll", (4, 4), "roll", (1, 2))
    assert (position.table.scores, position.question.seat) == ([3, 0], 1)


def test_the_biggest_crew_wins():
    assert play(SLUG, crew_of(3, 3), "hold", crew_of(3, 4), "hold").winners == (1,)


def test_everyone_plays_again_if_nobody_scores():
    assert play(SLUG, *NO_SHIP * 3, crew_of(1, 1), "hold").winners == (1,)


def test_a_tie_break_is_played_against_the_new_crew():
    tied = [crew_of(4, 4), "hold"] * 2
    position = play(SLUG, *tied, crew_of(1, 2), "hold", crew_of(2, 2))
    assert position.table.turn_facts["Crew to beat"] == 3


def test_advice_rolls_a_good_crew_that_is_behind_and_holds_a_poor_one_that_has_won():
    assert play(SLUG, crew_of(6, 6), "hold", crew_of(5, 6)).question.advice() == "roll"
    assert play(SLUG, *NO_SHIP, crew_of(1, 1)).question.advice() == "hold"


def test_advice_beats_random_play():
    assert share_won_by_advice(SLUG, players=2, games=4000) > 0.52


def test_about_46_turns_in_100_score_nothing():
    games = advised_games(SLUG, players=8, games=400)
    failed = sum("scores 0" in line for game in games for line in game.table.story)
    assert failed / sum(game.table.turns for game in games) == pytest.approx(0.46, abs=0.03)


def test_the_printed_table_is_what_the_engine_pays():
    complete, missing = GAMES[SLUG].scoring_rows
    least, most = (worth(crew_of(face, face))[0].points for face in (1, 6))
    assert complete.worth.endswith(f"from {least} to {most}")
    assert worth((6, 5, 5, 3, 3))[0].points == int(missing.worth)


def test_a_crew_of_7_is_as_likely_to_rise_as_to_fall():
    assert ("7", "42%", "42%") in odds().rows
