import re

import pytest

from games.common.errors import StaleError
from games.engine.screen.sitting import Move, Tap


def test_a_turn_is_told_in_sentences_and_offers_only_its_choices(screen, load_dice):
    load_dice(4, 5)
    phone = screen("pig")
    assert phone.buttons == ["Roll"]
    phone.press("Roll").press("Roll again")
    assert "Ann rolls 5. The turn total is 9." in phone.words
    assert phone.buttons == ["Roll again", "Hold", "Play it for me"]
    assert phone.press("Hold").totals == [9, 0]
    assert "Bo's turn" in phone.words


def test_play_it_for_me_takes_the_hint(screen, load_dice):
    load_dice(*[6] * 5)
    phone = screen("pig").press("Roll")
    assert "The computer's choice: Roll again" in phone.words
    while "choice: Hold" not in phone.words:
        phone.press("Play it for me")
    assert phone.press("Play it for me").totals[0] >= 20


def test_dice_are_kept_by_place_and_only_those_that_score_can_be_ticked(screen, load_dice):
    load_dice(2, 1, 3, 5, 6, 6)
    phone = screen("ten-thousand").press("Roll")
    assert re.findall(r'data-face="(\d)" disabled', phone.response.text) == list("2366")
    for places in ([0], [], [1, 50]):
        assert phone.press("Set aside", keep=places).status == 400
        assert "only dice that score" in phone.words
    assert "Roll 4 dice, or bank 150?" in phone.press("Set aside", keep=[1, 3]).words


def test_dice_kept_through_a_roll_stay_ticked(screen, load_dice):
    load_dice(6, 1, 6, 2, 3, 4, 5, 6)
    phone = screen("yacht").press("Roll").press("Roll the rest", keep=[0, 2])
    assert re.findall(r'data-face="(\d)" checked', phone.response.text) == ["6", "6"]
    assert phone.press("Stop").press("Sixes: 18").totals == [18, 0]


def test_a_computer_plays_one_turn_at_a_time_or_all_at_once_when_skipped(screen, load_dice):
    load_dice(1, 1, 1, 1)
    phone = screen("pig", 4, computer=[0, 1, 2])
    assert 'hx-trigger="load delay:' in phone.response.text
    assert phone.buttons == ["Watch this turn", "Skip"]
    assert "Bo is playing" in phone.press("Watch this turn").words
    assert "Di's turn" in phone.press("Skip").words
    assert 'hx-trigger="load' not in phone.response.text
    assert phone.send(do="skip").status == 400


@pytest.mark.parametrize(
    ("fields", "reason"),
    [
        ({"option": "fly"}, "That is not one of the choices."),
        ({"do": "roll"}, "There is a choice to make first."),
        ({"do": "keep", "keep": "0"}, "That is not one of the choices."),
        ({"do": "keep", "keep": "x"}, "is not one of those on offer"),
        ({"do": "watch"}, "It is Ann's turn."),
        ({"do": "look"}, "no cup to look under"),
        ({"do": "undo"}, "nothing to take back"),
        ({"do": "dance"}, "not “dance”"),
        ({"option": "\x00"}, "Null characters"),
        ({}, "No move was chosen."),
        ({"option": "hold", "revision": ""}, "which position"),
    ],
)
def test_a_bad_move_gets_a_reason_and_changes_nothing(screen, load_dice, fields, reason):
    load_dice(4)
    phone = screen("pig").press("Roll").send(**fields)
    assert phone.status == 400
    assert reason in phone.words
    assert (phone.match.moves, phone.match.revision) == ([[4]], 1)


def test_a_player_cannot_choose_what_the_dice_show(screen):
    phone = screen("pig").send(option="6")
    assert (phone.status, phone.match.moves) == (400, [])


def test_a_repeated_move_changes_nothing_and_shows_the_position(screen, load_dice):
    load_dice(4, 5)
    phone = screen("pig").press("Roll").press("Roll again")
    sent = phone.sent
    assert phone.send(**sent).status == 200
    assert phone.send(**sent | {"option": "hold"}).status == 409
    assert "had already moved on" in phone.words
    assert "The turn total is 9." in phone.words
    assert phone.match.moves == [[4], "roll", [5]]


def test_of_two_requests_that_read_the_same_position_only_one_is_saved(screen, load_dice):
    load_dice(4, 5)
    phone = screen("pig")
    first, second = phone.match, phone.match
    first.store_scene(first.sitting().after(Move(Tap.ROLL)))
    with pytest.raises(StaleError):
        second.store_scene(second.sitting().after(Move(Tap.ROLL)))
    assert phone.match.moves == [[4]]


def test_undo_takes_back_a_choice_but_never_a_roll(screen, load_dice):
    load_dice(4, 3)
    phone = screen("pig").press("Roll").press("Hold").press("Undo")
    assert (phone.totals, phone.match.moves) == ([0, 0], [[4]])
    assert "Undo" not in phone.buttons
    assert "Undo" not in phone.press("Hold").press("Roll").buttons


def test_undoing_the_last_move_of_a_game_takes_its_result_away(screen, load_dice):
    load_dice(*[6] * 17)
    phone = screen("pig").press("Roll")
    for _ in range(16):
        phone.send(option="roll")
    assert phone.press("Hold").result == "Ann wins."
    assert phone.send(do="advised").status == 400
    assert not phone.press("Undo").result
    assert (phone.match.finished_at, phone.match.winners) == (None, [])


def test_a_guess_cannot_be_taken_back_once_the_answer_is_out(screen):
    phone = screen("petals-around-the-rose", 3).press("Roll").press("7")
    assert "Undo" in phone.buttons
    assert "Undo" not in phone.press("9").buttons


def test_a_late_page_tells_no_more_of_the_story_than_an_early_one(screen, load_dice):
    load_dice(*[1] * 200)
    phone = screen("pig")
    sizes = [len(phone.send(do="roll").response.text) for _ in range(60)]
    assert sizes[-1] < sizes[20] + 50
