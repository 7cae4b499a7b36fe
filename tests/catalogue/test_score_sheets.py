"""The one description of a score sheet, which the paper and the pad both ask."""

import json
from itertools import product

import pytest

from games.catalogue.score_sheets import sheet_for
from games.engine.pad import KINDS, read_sheet, tally
from games.engine.pad.grids import Grid
from games.engine.pad.kinds import PADS, RoundsSheet
from games.engine.pad.sheet import Ending, Entry, Mark
from games.models import Game
from tests.admin.forms import add
from tests.admin.test_nights_and_matches import start_pad
from tests.matches.phone import Phone
from tests.pages import words_on
from tests.shipped import GAMES


def own_sheet(kind, ending, **fields):
    fields = {"sheet_rows": ["1..6"], "target": 5, "counters_each": 2, "dice": 2} | fields
    return sheet_for(Game(sheet=kind, ending=ending, **fields), 3)


def after(sheet, *scores):
    """The pad once each seat in turn has this score."""
    moves = [[Entry(Mark.SCORE, 0, seat, score)] for seat, score in enumerate(scores)]
    return tally(sheet, 3, moves)


@pytest.mark.parametrize(
    ("slug", "aim"),
    [
        ("pig", "Target: 100 points. The first to reach it wins."),
        ("buck-dice", "Reach it exactly to be safe. The last one short of it loses."),
        ("ten-thousand", "the others have one more turn each. Highest score wins."),
        ("dice-golf", "Lowest score wins."),
        ("going-to-boston", "Highest score takes the round. Whoever takes most rounds wins."),
        ("shut-the-box", "Lowest total left wins. Cross off every number to win at once."),
        ("centennial", "The first to reach the end of the track wins."),
        ("beetle", "The first to draw a whole beetle wins."),
    ],
)
def test_the_paper_and_the_pad_say_the_same_about_winning(client, db, slug, aim):
    started = client.post(f"/games/{slug}/play/", {"names": "Ann, Bo", "mode": "pad"})
    assert aim in Phone(client, started.url).words
    assert aim in words_on(client.get(f"/print/?games={slug}&scores=1"))


@pytest.mark.parametrize("kind", ["totals", "rounds", "boxes", "counters", "track"])
def test_where_low_wins_whoever_reaches_the_target_loses_and_the_sheet_says_so(kind):
    sheet = own_sheet(kind, "target", low_wins=True)
    assert "loses, and ends the game" in sheet.aim
    assert after(sheet, 2, 5, 1).winners == [2]
    assert after(sheet, 5).winners == [1, 2]


@pytest.mark.parametrize("kind", ["totals", "rounds", "boxes", "counters", "track"])
def test_where_high_wins_the_first_to_the_target_wins_and_the_sheet_says_so(kind):
    sheet = own_sheet(kind, "target")
    assert "The first to reach" in sheet.aim
    assert after(sheet, 2, 5).winners == [1]


def test_a_pad_that_cannot_give_last_turns_does_not_promise_them():
    assert "one more turn" in own_sheet("rounds", "last-turn").aim
    assert own_sheet("boxes", "last-turn").aim == "Target: 5 points. The first to reach it wins."


def test_the_last_player_with_any_wins_even_if_low_was_ticked():
    sheet = own_sheet("counters", "last-standing", low_wins=True, unit="lives")
    assert sheet.aim == "The last player with any lives wins."
    assert after(sheet, 0, 0).winners == [2]


def test_every_sheet_is_read_back_as_it_was_stored():
    sheets = [sheet_for(game, game.min_players) for game in GAMES.values()]
    sheets += [own_sheet(kind, ending) for kind, ending in product(KINDS, Ending)]
    for sheet in sheets:
        read = read_sheet(json.loads(json.dumps(sheet.stored())))
        assert (type(read), read.stored(), read.aim) == (type(sheet), sheet.stored(), sheet.aim)


def test_a_sheet_stored_by_the_first_release_still_reads():
    stored = {
        **{"kind": "rounds", "rows": [["Hole 1", "", "1.."]], "possible": "1..", "unit": "strokes"},
        **{"low_wins": True, "ending": "sheet-full", "target": None, "start": 0, "wipe": ""},
        **{"note": "", "ties": "Play on.", "stand_ins": []},
    }
    assert after(read_sheet(stored), 3, 1, 2).winners == [1]


def test_a_new_kind_needs_only_its_class_to_be_played_and_printed(admin_client, monkeypatch):
    class DartsSheet(RoundsSheet):
        kind = "darts"
        label = "Darts"
        best_wins = "Nearest the bull wins."

    monkeypatch.setitem(PADS, DartsSheet, Grid)
    monkeypatch.setitem(KINDS, "darts", DartsSheet)
    add(admin_client, sheet="darts", sheet_rows="Leg 1..3")
    assert "Nearest the bull wins." in start_pad(admin_client, "kettle-dice").enter(5).words
    assert "Leg 3 Total" in words_on(admin_client.get("/print/?games=kettle-dice&scores=1"))
