"""The pad's keys, which work out a turn by the engine's rules. Each press here is a page load."""

from random import Random

import pytest

from games.engine.dice import outcomes
from games.engine.rulebook import rules_for
from games.models import Game


def tap(phone, *labels):
    for label in labels:
        assert phone.press(label).status == 200, phone.words
    return phone


def roll(phone, faces):
    return tap(phone, *(f"Die showing {face}" for face in faces))


def bank(phone, *turns):
    for keys in turns:
        button = "Bank" if "Bank" in phone.buttons else "Score it"
        assert phone.press(button, keys=keys).status == 200, phone.words
    return phone


def test_a_turn_of_ten_thousand_is_built_from_what_was_set_aside(pad):
    phone = tap(pad("ten-thousand"), "2 2 2 for 200", "1 for 100", "1 for 100")
    assert "350 this turn" in tap(phone, "Take back the last tap", "5 for 50").words
    assert phone.match.moves == []
    assert tap(phone, "Bank", "1 1 1 for 1,000", "Bust").totals == [350, 0]
    assert "Turn 2 Ann's turn" in phone.words


@pytest.mark.parametrize(
    ("variation", "key", "points"),
    [
        ("straight", "Straight for 1,500", 1500),
        ("three-pairs", "Three pairs for 750", 750),
        ("two-triples", "Two triples for 2,500", 2500),
        ("bigger-sets", "4 4 4 4 4 for 1,200", 1200),
        ("doubling-sets", "4 4 4 4 4 for 1,600", 1600),
    ],
)
def test_a_variation_brings_its_own_keys(pad, variation, key, points):
    assert key not in pad("ten-thousand").buttons
    assert tap(pad(f"ten-thousand:{variation}"), key, "Bank").totals == [points, 0]


def test_an_opening_score_is_asked_for_only_until_a_player_is_on_the_board(pad):
    phone = bank(pad("ten-thousand:opening-500"), "444")
    assert ("It takes 500 to get on the board." in phone.words, phone.totals) == (True, [0, 0])
    assert bank(phone, "555", "666", "5").totals == [550, 600]


def test_every_third_bust_running_costs_its_penalty(pad):
    phone = pad("ten-thousand:three-busts-500")
    for _ in range(4):
        bank(phone.press("Bust"), "1")
    assert phone.totals == [-500, 400]


def test_a_piggyback_takes_over_the_turn_just_banked(pad):
    phone = bank(pad("ten-thousand:piggyback"), "333 5")
    assert tap(phone, "Take over for 350", "1 for 100", "Bank").totals == [350, 450]


@pytest.mark.parametrize(
    ("key", "keys", "total"),
    [
        ("pig", "6 2 5", 23),
        ("pig:bad-face", "1 1 4", 16),
        ("pig:three-throws", "6 6 6 6", 28),
        ("pig:two-sixes", "6 2 6", 24),
        ("pig:two-sixes", "2 6 6", 0),
        ("pig:hog", "4 6 2", 22),
        ("pig:big-pig", "1 1 3 3", 47),
        ("pig:sevens-pig", "1 2", 13),
        ("pig:sevens-pig", "6 6 3 4", 10),
        ("pig:skunk", "6 5", 21),
        ("pig-two-dice", "6 5 1 4", 10),
        ("pig-two-dice", "6 5 1 1", 0),
        ("sevens-out", "5 5 2 6 3 4", 38),
    ],
)
def test_pig_and_its_kin_follow_their_own_rolls(pad, key, keys, total):
    assert bank(pad(key).enter(10, 0), keys).totals == [total, 0]


def test_busting_on_a_roll_that_wipes_is_a_wipe(pad):
    phone = roll(pad("pig-two-dice").enter(10, 0), "11")
    assert "Wiped 10 to 0" in tap(phone, "Bust").words


def test_with_dice_tapped_and_a_number_typed_the_button_says_which_counts(pad):
    phone = pad("pig").press("Bank", keys="6 6", points=7).press("Add", keys="6 6", points=7)
    assert phone.press("Bank", points=5).press("Add", keys="4").totals == [17, 11]


@pytest.mark.parametrize(
    ("key", "fields", "reason"),
    [
        ("pig", {"do": "bank"}, "nothing to write down yet"),
        ("pig", {"do": "bank", "keys": "7"}, "“7” is not on offer here"),
        ("pig", {"do": "bank", "keys": "2 " * 400}, "at most 600 characters"),
        ("big-pig", {"do": "bank", "keys": "2 3 4"}, "Tap the other die"),
        ("sevens-out", {"do": "bust"}, "cannot be entered on this pad"),
        ("chicago", {"do": "bust"}, "cannot be entered on this pad"),
        ("yacht", {"do": "score", "keys": "2 3", "box": 1}, "Tap 3 more dice"),
        ("zanzibar", {"do": "pay", "by": 5}, "choose one of those on offer"),
        ("mia", {"do": "pay", "by": 1}, "cannot be entered on this pad"),
        ("mia", {"do": "count", "by": -99}, "fewer than 0"),
    ],
)
def test_a_turn_that_cannot_be_scored_gets_a_reason(pad, key, fields, reason):
    phone = pad(key, 3).send(row=0, seat=0, **fields)
    assert (phone.status, phone.match.moves) == (400, [])
    assert reason in phone.words


def test_five_faces_show_what_each_open_box_would_score(pad):
    phone = roll(pad("yacht"), "33355")
    assert {"Threes 9", "Fives 10", "Full house 19", "Yacht 0"} <= set(phone.buttons)
    assert tap(phone, "Full house 19").totals == [19, 0]
    again = phone.send(do="score", seat=0, keys="2 2 6 6 6", box=6)
    assert "Ann has already filled Full house." in again.words


@pytest.mark.parametrize("key", ["yacht", "generala:sixty", "crag:strict-thirteen", "hooligan"])
def test_every_box_on_a_sheet_is_scored_by_the_engine(pad, client, key):
    phone, (slug, *variations) = pad(key), key.split(":")
    scorer = rules_for(slug).scorer_for(variations)
    for dice, _ in Random(key).sample(outcomes(scorer.dice[0]), 5):
        asked = {"reading": 1, "seat": 0, "keys": " ".join(map(str, dice))}
        reading = client.get(phone.address, asked).json()
        assert reading["boxes"] == [box.points for box in scorer.worth(dice)]


def test_a_spare_takes_the_next_first_roll_and_follows_its_correction(pad):
    phone = tap(pad("ten-pins"), "10 pins", "7 pins", "Score it", "4 pins", "10 pins", "Score it")
    assert (phone.totals, "spare, so far" in phone.words) == ([17, 10], True)
    assert bank(phone, "2 2", "6 8").totals == [19, 24]
    assert bank(phone.reload("?row=1&seat=1"), "3 8").totals == [19, 21]
    assert phone.correct(1, 1, 9).totals == [19, 22]
    assert phone.correct(0, 1, 9).totals == [19, 18]


def test_frames_are_drawn_as_in_bowling(pad):
    phone = bank(pad("ten-pins"), "10 7", "4 10", "3 8", "6 0", "2 10")
    frames = []
    for _, cells in phone.reload().response.context["rows"]:
        frames += [tuple(cell["frame"].values()) for cell in cells if cell["frame"]]
    assert frames == [("X", 17, 17), ("/", 16, 16), ("8", "", 25), ("–", "", 16), ("/", "10+", 35)]


def test_a_spare_in_the_last_frame_asks_for_one_more_roll(pad):
    phone = tap(pad("ten-pins").enter(*[0] * 19), "5 pins", "10 pins")
    assert phone.press("Score it").status == 400
    assert tap(phone, "8 pins", "Score it").totals == [0, 18]
    assert phone.result == "Bo wins."


def test_zanzibar_is_paid_in_one_tap_and_nobody_gives_more_than_they_have(pad):
    phone = pad("zanzibar", 3).press("Pay Bo", by=3)
    assert phone.totals == [17, 26, 17]
    phone.send(do="count", seat=0, points=2).press("Pay Cy", by=4)
    assert (phone.totals, phone.result) == ([0, 22, 23], "Ann wins.")
    assert phone.press("Undo").totals == [2, 26, 17]


def test_keys_go_when_an_owner_changes_the_scoring_and_stay_for_a_new_target(pad):
    Game.objects.filter(slug="pig").update(target=30)
    assert "Bank" in pad("pig").buttons
    Game.objects.filter(slug="pig").update(steps=["A [6] counts double."])
    assert "Bank" not in pad("pig").buttons
