"""Pads with a number in each cell."""

import pytest

from games.matches.forms import pad as pad_forms
from games.models import Game


def test_scores_add_up_in_turn_and_totals_follow_a_correction(pad):
    phone = pad("pig").enter(12, 0, 80)
    assert (phone.reload().totals, phone.leaders) == ([92, 0], [0])
    assert "Bo's turn" in phone.words
    assert phone.correct(1, 0, 8).totals == [20, 0]
    assert phone.press("Undo").totals == [92, 0]


def test_rubbing_out_an_entry_gives_that_turn_back(pad):
    phone = pad("pig").enter(12, 5, 7).reload("?row=0&seat=1").press("Rub it out")
    assert phone.totals == [19, 0]
    assert "Turn 1 Bo's turn" in phone.words


def test_reaching_the_target_ends_the_game_and_a_correction_can_reopen_it(pad):
    phone = pad("pig").enter(50, 100)
    assert (phone.result, phone.match.winners, phone.match.scores) == ("Bo wins.", [1], [50, 100])
    assert not phone.correct(0, 1, 10).result
    assert phone.match.finished_at is None


def test_everyone_else_has_one_last_turn_in_ten_thousand(pad):
    phone = pad("ten-thousand", 3).enter(500, "10,000", 0)
    assert "Last turns." in phone.words
    assert phone.enter("9 550").result == "Ann wins."


def test_the_last_player_short_of_the_target_loses(pad):
    phone = pad("buck-dice", 3).enter(15, 14, 2)
    assert "Turn 2 Bo's turn" in phone.words
    assert "takes Bo to 16, past the target" in phone.enter(2).words
    assert phone.enter(1).result == "Cy loses, and everyone else shares the win."


def test_low_wins_in_threes_and_a_tie_stands_until_a_tie_break_is_recorded(pad):
    phone = pad("threes", 3).enter(4)
    assert phone.leaders == [0]
    assert phone.enter(4, 9).leaders == [0, 1]
    assert phone.result == "Ann and Bo tie for the lead, and share the win."
    assert phone.press("Bo won it").result == "Bo wins."
    assert phone.correct(0, 0, 3).result == "Ann wins."


@pytest.mark.parametrize(
    ("typed", "score"),
    [
        ("1,000", 1000),
        ("1.000", 1000),
        ("−3", -3),
        ("- 3", -3),
        (" 12 ", 12),
        ("+7", 7),
        ("１２", 12),
        ("300+50", 350),
        ("1,000 + 1 000+50", 2050),
        ("300+50+", 350),
        ("20−5", 15),
        ("-5+20", 15),
    ],
)
def test_a_score_is_read_in_any_usual_spelling(pad, typed, score):
    assert pad("pig").press("Add", points=typed, anyway=1).totals == [score, 0]


@pytest.mark.parametrize(
    ("fields", "reason"),
    [
        ({"points": "twelve"}, "Give a whole number, such as 12, not “twelve”."),
        ({"points": "1,5"}, "Give a whole number"),
        ({"points": "300++50"}, "not “300++50”"),
        ({"points": "300 50"}, "Give a whole number"),
        ({"points": "1+" * 150}, "200 characters long at most"),
        ({"points": "999,999+2"}, "up to 1,000,000"),
        ({"points": "2.5"}, "Give a whole number"),
        ({"points": "9" * 500}, "up to 1,000,000"),
        ({"points": ""}, "For no score, enter 0."),
        ({"points": 5, "seat": 2}, "Player: Give a whole number from 0 to 1."),
        ({"points": 5, "row": 99}, "The sheet has not got that far yet."),
        ({"points": 5, "seat": ""}, "Choose whose score this is."),
        ({"do": "wipe"}, "cannot be entered on this pad"),
        ({"do": "tie-break", "winner": 0}, "cannot be entered on this pad"),
        ({"do": "undo"}, "nothing to take back"),
    ],
)
def test_a_bad_entry_gets_a_reason_and_changes_nothing(pad, fields, reason):
    phone = pad("pig").press("Add", **fields)
    assert phone.status == 400
    assert reason in phone.words
    assert phone.match.moves == []


def test_an_impossible_score_is_queried_until_a_house_rule_overrides_it(pad):
    phone = pad("pig").enter(1)
    assert "cannot give 1 here. They allow 0 or 2 and up." in phone.words
    assert phone.match.moves == []
    assert phone.press("Use it anyway, as a house rule", points=1).totals == [1, 0]


def test_a_repeated_entry_is_written_once(pad):
    phone = pad("pig").enter(12)
    assert phone.send(**phone.sent).status == 200
    assert phone.totals == [12, 0]


def test_a_wipe_takes_the_whole_score_and_a_few_possible_scores_get_buttons(pad):
    phone = pad("fifty").press("25").press("5").press("Two 3s: back to 0").press("5").press("5")
    assert phone.totals == [5, 10]
    assert phone.correct(1, 0, 0).totals == [30, 10]


def test_boxes_are_filled_in_any_order_and_each_knows_its_own_scores(pad):
    phone = pad("yacht").reload("?row=11&seat=0")
    assert "They allow 0 or 50." in phone.enter(40).words
    assert phone.press("50").totals == [50, 0]
    assert "Bo's turn Which box will you fill?" in phone.words


def test_rounds_are_won_and_a_level_round_can_be_played_off(pad):
    phone = pad("going-to-boston", 3).enter(18, 9, 9, 10, 12, 12)
    assert phone.totals == [1, 1, 1]
    assert phone.press("Cy won it").totals == [1, 0, 1]
    assert phone.enter(*[3, 4, 5] * 3).result == "Cy wins."


def test_a_game_of_hands_records_only_who_won(pad):
    assert pad("poker-dice").press("Bo").result == "Bo wins."
    phone = pad("poker-dice:match").press("Bo").press("Ann").press("Bo")
    assert phone.totals == [1, 2]
    assert phone.reload("?row=1&seat=0").press("Bo").result == "Bo wins."


def test_any_pad_can_end_early_with_its_leaders_or_with_the_tables_own_result(pad):
    phone = pad("knock-out").enter(5, 9).press("End with this result")
    assert phone.result == "Bo wins."
    assert phone.correct(0, 0, 12).result == "Ann wins."
    assert not phone.press("Carry on playing").result
    assert phone.press("End with this result", winner=[1]).result == "Bo wins."


def test_a_pad_keeps_the_sheet_that_it_started_with(pad):
    phone = pad("pig").enter(50)
    Game.objects.filter(slug="pig").update(target=10, sheet="counters", retired=True)
    assert "Target: 100 points" in phone.reload().words
    assert phone.enter(20).totals == [50, 20]


def test_a_long_pad_shows_its_recent_rows_and_the_rest_on_request(pad):
    phone = pad("pig").enter(*[0] * 26)
    assert "Show the 2 earlier rows" in phone.words
    assert "Correct Ann, Turn 1:" in phone.reload("?all").words


def test_a_full_pad_takes_no_more_but_can_still_be_ended(pad, monkeypatch):
    monkeypatch.setattr(pad_forms, "MOST_PAD_MOVES", 2)
    phone = pad("pig").enter(5, 9).press("Add", points=3)
    assert "A pad holds 2 entries." in phone.words
    assert phone.press("End with this result").result == "Bo wins."


def test_coming_and_going_never_keeps_a_full_pad_from_being_ended(pad, monkeypatch):
    phone = pad("pig").enter(5, 9)
    for change in ("leave", "return"):
        assert phone.client.post(f"{phone.address}players/", {change: 0}).status_code == 302
    monkeypatch.setattr(pad_forms, "MOST_PAD_MOVES", 2)
    refusal = phone.client.post(f"{phone.address}players/", {"leave": 0})
    assert phone.reload().press("End with this result").result == "Bo wins."
    assert "A pad holds 2 entries." in refusal.text


def test_a_wiped_cell_reads_as_a_wipe_on_the_sheet_and_when_it_is_corrected(pad):
    phone = pad("fifty").press("25").press("5").press("Two 3s: back to 0")
    assert "Wiped 25 to 0" in phone.words
    assert "Correct Ann's wipe" in phone.reload("?row=1&seat=0").words
    assert phone.press("Save", points="").status == 400
    assert phone.totals == [0, 5]


def test_a_frames_second_count_is_said_to_replace_the_first(pad):
    assert "Pins at the end, replacing the 7?" in pad("ten-pins").press("7 pins").words
