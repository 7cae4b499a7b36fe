"""A move is shown on the table, with one line, and each player has a mark."""

import re

from lxml import html

from games.matches.players import Players
from tests.matches.phone import Phone


def found(phone, path):
    return html.fromstring(phone.response.text).xpath(path)


def marks(phone, within):
    classes = found(phone, f"{within}//svg[contains(@class, 'mark-')]/@class")
    return [int(re.search(r"\d+", each)[0]) for each in classes]


def test_one_roll_of_help_your_neighbor_moves_counters_and_says_one_line(screen, load_dice):
    load_dice(1, 3, 3)
    phone = screen("help-your-neighbor", 3).press("Roll")
    [line] = found(phone, "//*[@class='latest']")
    assert line.text_content() == "Into the middle: 1 from Ann and 2 from Bo."
    assert found(phone, "//*[@data-seat]//@data-by") == ["−1", "−2"]
    assert len(found(phone, "//*[@data-seat]//svg[@class='gone new']")) == 3
    assert len(found(phone, "//*[contains(@class, 'pot')]/svg[@class='held new']")) == 3
    [log] = found(phone, "//details[@class='log'][not(@open)]")
    assert "Ann rolls" in log.text_content()


def test_every_roll_of_a_turn_that_rolls_itself_is_on_the_felt(screen, load_dice):
    load_dice(1, 2, 3, 4, 5, 6, 2, 2, 5)
    phone = screen("dice-golf").press("Roll")
    assert found(phone, "//*[@class='throws']//*[@class='unseen']/text()") == list("123456")
    assert found(phone, "//*[@class='felt']//*[@class='unseen']/text()") == list("225")


def test_play_it_for_me_is_offered_only_with_a_choice(screen, load_dice):
    load_dice(5)
    phone = screen("pig")
    assert phone.buttons == ["Roll"]
    assert "Play it for me" in phone.press("Roll").buttons


def test_a_mark_is_the_same_on_the_seat_the_board_and_the_pad(screen, pad, load_dice):
    load_dice(1, 5)
    phone = screen("round-the-clock").press("Roll")
    assert marks(phone, "//*[@data-seat]") == [0, 1]
    assert marks(phone, "//*[contains(@class, 'race-track')]") == [1, 0]
    phone = pad("pig")
    assert marks(phone, "//*[@data-seat]") == marks(phone, "//thead") == [0, 1]


def test_players_keep_their_marks_in_a_rematch_and_a_latecomer_gets_a_free_one(pad):
    first = pad("pig", 3).enter(100)
    rematch = first.match.play_again()
    phone = Phone(first.client, rematch.get_absolute_url())
    assert dict(zip(rematch.names, marks(phone, "//*[@data-seat]"), strict=True)) == {
        "Bo": 1,
        "Cy": 2,
        "Ann": 0,
    }
    rematch.seats.filter(name="Cy").update(mark=3)
    Players(phone.match).add("Di")
    assert marks(phone.reload(), "//*[@data-seat]") == [1, 3, 0, 2]


def test_losing_to_the_computer_gets_no_trophy(screen, load_dice):
    load_dice(2, 2, 2, 5, 5, 6, 6, 6, 6, 6, 2, 2, 2, 5, 5)
    phone = screen("drop-dead", computer=[1]).press("Roll").press("Skip")
    assert phone.match.winners == [1]
    assert not found(phone, "//*[@class='trophy' or @class='confetti']")
