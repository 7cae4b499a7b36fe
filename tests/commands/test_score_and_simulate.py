import json
from io import StringIO

import pytest
from django.core.management import CommandError, call_command

pytestmark = pytest.mark.usefixtures("already_migrated")


def answer(command):
    output = StringIO()
    call_command(*command.split(), "--json", stdout=output)
    return json.loads(output.getvalue())


@pytest.mark.parametrize("roll", ["3 3 3 5 5", "3,3,3,5,5", "33355"])
def test_score_gives_points_by_box(roll):
    points = answer(f"score yacht {roll}")
    assert len(points) == 12
    assert (points["ones"], points["threes"], points["full-house"]) == (0, 9, 19)


def test_score_gives_the_most_that_a_roll_can_score():
    assert answer("score ten-thousand 5 5 5 5 2 3") == {"points": 550}


def test_score_follows_the_variations_given():
    assert answer("score ten-thousand:doubling-sets:three-pairs 44444 1") == {"points": 1700}


def test_score_says_where_a_ranked_hand_stands():
    # Only Mia, which falls two ways, beats double 6.
    assert answer("score mia 6 6") == {"hand": "66", "beats": 33 / 36, "loses_to": 2 / 36}


def test_simulate_is_seeded_and_counts_turns_before_any_tie_break():
    command = "simulate knock-out:ten-rounds --players 3 --games 200 --seed 7"
    summary = answer(command)
    assert summary == answer(command) != answer(command.replace("7", "8"))
    assert (summary["games"], summary["mean_turns"], len(summary["mean_scores"])) == (200, 30, 3)


def test_simulate_splits_a_shared_win():
    summary = answer("simulate buck-dice --players 4 --games 1 --seed 1")
    assert sorted(summary["win_shares"]) == pytest.approx([0, 1 / 3, 1 / 3, 1 / 3])


@pytest.mark.parametrize(
    ("command", "says"),
    [
        ("score yacht 1 2 3", "Give 5 dice, not 3"),
        ("score crag 1 2 9", "not “9”"),
        ("score beetle 6", "Try: .*yacht"),
        ("score ten-thousand:five-dice 123456", "Give 1 to 5 dice, not 6"),
        ("score ten-thousand:five-dice:straight 1", "cannot be played together"),
        ("score crag:lenient 1 2 3", "It has: strict-thirteen"),
        ("simulate bunco --players 5", "takes 4, 8 or 12 players, not 5"),
        ("simulate pig:skunk --players 2", "score pad only"),
        ("simulate pig --players 2 --games 0", "games: Give a whole number from 1"),
    ],
)
def test_a_mistake_is_named(command, says):
    with pytest.raises(CommandError, match=says):
        answer(command)
