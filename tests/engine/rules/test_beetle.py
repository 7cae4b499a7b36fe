import pytest

from games.engine.rules.beetle import PARTS
from tests.engine.script import play
from tests.shipped import GAMES

WHOLE_BEETLE = [6, 5, 4, 4, 3, 3, 3, 3, 3, 3, 2, 2, 1, 1]


def drawing(*faces):
    """The second player never rolls a body."""
    rolls = [roll for face in faces for roll in [(face,), (1,)]]
    return play("beetle", *rolls[:-1])


@pytest.mark.parametrize("face", [1, 2, 3, 4, 5])
def test_nothing_is_drawn_or_saved_before_the_body(face):
    assert drawing(face, 6).table.scores == [1, 0]


def test_wings_and_legs_need_only_the_body():
    assert drawing(6, 4, 3).table.scores == [3, 0]


def test_antennae_and_eyes_wait_for_the_head():
    assert drawing(6, 2, 1).table.scores == [1, 0]
    assert drawing(6, 5, 2, 1).table.scores == [4, 0]


def test_a_complete_part_is_not_drawn_again():
    table = drawing(6, 6, 4, 4, 4).table
    assert table.scores == [3, 0]
    assert table.cards[0]["Wing"] == "2 of 2"


def test_the_die_passes_after_a_part_is_drawn():
    assert play("beetle", (6,)).question.seat == 1


def test_all_fourteen_parts_win():
    assert not drawing(*WHOLE_BEETLE[:-1]).finished
    assert drawing(*WHOLE_BEETLE).winners == (0,)


def test_rolling_on_lasts_until_a_roll_draws_nothing():
    assert play("beetle:roll-on", (6,), (3,)).question.seat == 0
    assert play("beetle:roll-on", (6,), (3,), (1,)).question.seat == 1


def test_the_sheet_shows_the_parts_that_the_engine_draws():
    rows = [(row.label, row.hint, row.possible.text) for row in GAMES["beetle"].sheet_row_list]
    assert rows == [(part.name, f"[{face}]", str(part.needed)) for face, part in PARTS.items()]
