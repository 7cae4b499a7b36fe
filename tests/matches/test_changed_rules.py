"""A match outlives the rules that it was played by."""

from random import Random

import pytest

from games.catalogue.score_sheets import sheet_for
from games.engine.match import advised, replay
from games.engine.pad import tally
from games.engine.pad.carrying import carried_over
from games.engine.rulebook import rules_for
from games.engine.screen.sitting import MOST_ANSWERS
from games.models import Match, Variation
from tests.shipped import GAMES

CHANGES = [
    {"rules_version": 99},
    {"variations": ["withdrawn"]},
    {"moves": [[4], "no-longer-an-option"]},
    {"moves": [[3], "hold"]},
]


@pytest.mark.parametrize("change", CHANGES)
def test_a_half_played_match_goes_on_as_a_pad_with_its_scores(screen, load_dice, change):
    load_dice(4)
    phone = screen("pig").press("Roll").press("Hold")
    Match.objects.update(**change)
    assert phone.press("Roll").status == 409
    assert "goes on as a score pad" in phone.words
    assert (phone.reload().totals, phone.match.mode) == ([4, 0], "screen")
    assert "Bo's turn" in phone.words
    assert "Undo" not in phone.buttons
    assert phone.enter(10, 96).result == "Ann wins."
    assert (phone.match.mode, phone.match.scores) == ("pad", [100, 10])


@pytest.mark.parametrize("change", CHANGES)
def test_a_finished_match_still_shows_its_result(screen, change):
    phone = screen("pig", computer=[0, 1]).press("Skip")
    before = (phone.result, phone.totals)
    Match.objects.update(**change)
    for tap in ("undo", "skip"):
        assert phone.send(do=tap).status == 409
    assert (phone.reload().result, phone.totals) == before
    assert "Skip" in phone.press("Rematch").buttons


def test_a_half_filled_card_keeps_its_boxes(screen, load_dice):
    load_dice(*[6] * 5)
    phone = screen("yacht").press("Roll").press("Stop").press("Yacht: 50")
    Match.objects.update(rules_version=99)
    assert "Correct Ann, Yacht: 50" in phone.reload().words
    assert "Bo's turn" in phone.words


def test_a_match_opens_after_its_variation_has_left_the_catalogue(pad):
    phone = pad("ten-thousand:short-game").enter(500)
    Variation.objects.filter(slug="short-game").delete()
    assert "Target: 5,000" in phone.reload().words


def test_a_match_at_the_move_limit_goes_on_as_a_pad(screen, load_dice):
    load_dice(1, 1)
    phone = screen("pig", computer=[0, 1])
    Match.objects.update(moves=[[1]] * (MOST_ANSWERS - 1))
    assert "reached the limit of 20,000 moves" in phone.press("Skip").words
    assert len(phone.match.moves) == MOST_ANSWERS


@pytest.mark.parametrize("slug", GAMES)
def test_any_position_of_any_game_carries_over_with_its_scores_and_is_not_yet_over(slug):
    players, player = GAMES[slug].min_players, advised(Random(slug))
    sheet = sheet_for(GAMES[slug], players)

    def carries_over_first(table, question):
        on_pad, move = carried_over(sheet, table.scores, table.cards, question.seat)
        pad = tally(on_pad, players, [move])
        assert pad.totals == table.scores or sheet.kind == "none"
        assert not pad.finished
        return player(table, question)

    assert replay(rules_for(slug).game(), players, then=carries_over_first).finished
