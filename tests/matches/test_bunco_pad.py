"""Bunco's pad, for one table and for a room."""

import re

import pytest

ANN, BO, CY, DI, ED, FLO, GUS, HAL = range(8)


def add(phone, table, winners, winning=21, losing=10, **buncos):
    typed = {"winner": winners, "winning": winning, "losing": losing}
    return phone.press(f"Add table {table}", **typed | buncos)


def test_bunco_goes_by_rounds_then_buncos_then_points(pad):
    phone = pad("bunco:short-game", 4).enter(22, 20, 0, 0)
    phone.enter(20).press("Add", points=21, buncos=1).enter(0, 0)
    assert phone.enter(20, 0, 21, 0).totals == [1, 1, 1, 0]
    assert phone.result == "Bo wins."


def test_nobody_leads_until_a_round_is_won(pad):
    phone = pad("bunco", 4).enter(5, 22, 0)
    assert phone.leaders == []
    assert phone.enter(3).leaders == [BO]


def test_one_entry_fills_in_a_table_and_one_undo_takes_it_back(pad):
    phone = add(pad("bunco", 8), 1, [BO, DI], 23, 9, **{"buncos-3": 1})
    assert phone.totals == [0, 1, 0, 1, 0, 0, 0, 0]
    assert (phone.match.pad().points[:4], phone.leaders) == ([9, 23, 9, 23], [DI])
    assert "Which two won at table 2?" in phone.words
    assert not phone.press("Undo").match.pad().scores


def test_winners_go_up_and_the_head_tables_losers_go_down(pad):
    phone = add(add(pad("bunco", 8), 1, [BO, DI]), 2, [ED, GUS])
    seating = "round 2 Table 1, the head table Bo , Di , Ed and Gus Table 2 Flo , Hal , Ann and Cy"
    assert seating.replace(" ", "") in phone.words.replace(" ", "")


def test_tables_report_in_any_order_and_the_last_result_ends_the_game(pad):
    phone = add(add(pad("bunco:short-game", 8).reload("?table=2"), 2, [ED, GUS]), 1, [BO, DI])
    add(add(phone, 1, [BO, ED]), 2, [ANN, FLO])
    add(add(phone, 1, [BO, ANN]), 2, [CY, DI])
    assert (phone.totals, phone.result) == ([2, 3, 1, 2, 2, 1, 1, 0], "Bo wins.")


@pytest.mark.parametrize(
    ("mistake", "says"),
    [
        ({"winner": [ANN]}, "Tick the two partners who won."),
        ({"winner": [ANN, BO, CY]}, "Tick the two partners who won."),
        ({"losing": 21}, "The winners must have more points."),
        ({"winning": "lots"}, "Winners' points: Give a whole number"),
        ({"buncos-1": -1}, "Buncos: Give a whole number"),
        ({"table": 3}, "Table: Give a whole number from 1 to 2"),
        ({"row": ""}, "Row: Say which round"),
        ({"table": ""}, "That table is not waiting"),
    ],
)
def test_a_mistake_is_named_and_what_was_typed_is_kept(pad, mistake, says):
    typed = {"winner": [ANN, CY], "winning": 21, "losing": 17} | mistake
    phone = pad("bunco", 8).press("Add table 1", **typed)
    assert (phone.status, phone.match.moves) == (400, [])
    assert says in phone.words
    assert f'value="{typed["losing"]}"' in phone.response.text
    assert 'value="0" checked' in phone.response.text


def test_a_room_that_moves_its_own_way_is_entered_a_player_at_a_time(pad):
    phone = pad("bunco", 8).reload("?row=0&seat=0").press("Add", points=21, won=1)
    phone.enter(30, 9, 4, 0, 0, 0).press("Add", points=9, won=1)
    assert phone.totals == [1, 0, 0, 0, 0, 0, 0, 1]
    assert "Round 2 Ann's turn" in phone.words


def test_a_tables_result_is_corrected_as_a_whole(pad):
    phone = add(pad("bunco", 8), 1, [BO, DI], "21+2", 9, **{"buncos-3": 1}).reload("?row=0&seat=1")
    assert re.findall(r'name="(?:winning|losing)"[^>]* value="(\d+)"', phone.response.text) == [
        "23",
        "9",
    ]
    assert re.findall(r'name="winner" value="(\d)" checked', phone.response.text)[:2] == ["1", "3"]
    phone.press("Replace table 1", winner=[ANN, CY], winning=25, losing=23, **{"buncos-3": 1})
    scored = phone.match.pad()
    assert (scored.points[:4], scored.feats[:4]) == ([25, 23, 25, 23], [0, 0, 0, 1])
    assert scored.totals[:4] == [1, 0, 1, 0]
    for tap in ("score", "clear"):
        assert "corrected as a whole" in phone.send(do=tap, row=0, seat=ANN, points=3).words


def test_later_rounds_keep_their_tables_when_an_earlier_one_is_corrected(pad):
    phone = add(add(add(pad("bunco", 8), 1, [BO, DI]), 2, [ED, GUS]), 1, [BO, ED])
    phone.reload("?row=0&seat=0").press("Replace table 1", winner=[ANN, CY], winning=21, losing=3)
    assert add(phone, 2, [ANN, FLO]).totals == [2, 1, 1, 0, 2, 1, 1, 0]
    assert "Round 3 Which two won at table 1?" in phone.words


def test_it_takes_21_to_win_at_the_head_table_and_less_elsewhere(pad):
    phone = add(pad("bunco", 8), 1, [BO, DI], 12, 9)
    assert ("It takes 21 points" in phone.words, phone.match.moves) == (True, [])
    phone.press("Use it anyway, as a house rule", winning=12, losing=9)
    assert sum(add(phone, 2, [ED, GUS], 12, 9).totals) == 4


def test_partners_at_one_table_are_entered_once(pad):
    phone = pad("bunco", 4).press("Add", points=21, partner=CY).press("Add", points=9, partner=DI)
    assert (phone.totals, phone.match.pad().points) == ([1, 0, 1, 0], [21, 9, 21, 9])
    assert "play off" not in phone.words
    assert "Choose another player" in phone.press("Add", points=5, partner=ANN).words
