"""On screen, a match is drawn as its game, and asks only for taps that matter."""

import re

import pytest

from games.catalogue.score_sheets import sheet_for
from games.catalogue.variations import each_variation
from games.engine.rulebook import rules_for
from games.engine.screen import boards
from games.engine.screen.sitting import Move, Sitting, Tap
from games.models import Game
from tests.matches.guests import cups_on
from tests.matches.test_cups import CUPS, cup_on


def classes(phone, pattern):
    table = phone.response.text.split('id="table"')[-1]  # the rules have pictures too
    return [" ".join(found.split()) for found in re.findall(pattern, table)]


def test_a_beetle_grows_by_the_part_that_was_rolled(screen, load_dice):
    load_dice(6, 1, 3)
    phone = screen("beetle").press("Roll").press("Roll").press("Roll")
    assert classes(phone, r'<(?:path|ellipse) [^>]*class="([^"]*done[^"]*)"') == [
        "done new",
        "shell done",
    ]
    needs = "Ann&#x27;s beetle needs head, wing (×2), leg (×5), antenna (×2) and eye (×2)."
    assert needs in phone.response.text


def test_tiles_are_shut_in_the_box_of_whoever_rolled(screen, load_dice):
    load_dice(6, 3, 1, 2)
    phone = screen("shut-the-box").press("Roll").press("4 and 5")
    assert "Ann has 1, 2, 3, 6, 7, 8 and 9 left." in phone.words
    assert "Bo has 1, 2, 3, 4, 5, 6, 7, 8 and 9 left." in phone.words
    assert classes(phone, r'<b class="done new">(\d)') == ["4", "5"] * 2


def test_a_pawn_moves_along_the_track(screen, load_dice):
    load_dice(1, 2, 5)
    phone = screen("centennial").press("Roll")
    assert "Ann is on 3, square 3 of 23. Bo is at the start." in phone.words
    assert classes(phone, r"<b>(\w+)</b>\s*<span>\s*<span class=.pawn") == ["Start", "3"]


def test_counters_go_into_a_pot_on_the_felt_and_the_aim_is_the_games_own(screen, load_dice):
    load_dice(1, 1)
    phone = screen("aces-in-the-pot", 4).press("Roll")
    pot = re.search(r'class="held-tokens pot disc".*?</span>', phone.response.text, re.DOTALL)[0]
    assert (phone.totals, pot.count("<svg")) == ([0, 2, 2, 2], 2)
    assert "Hold the last counter" in phone.words


def test_a_lost_die_leaves_a_gap_and_lifted_cups_show_until_the_next_shake(screen, load_dice):
    load_dice(*CUPS, *CUPS)
    phone = screen("liars-dice", 3).press("Shake").send(option="6-3")
    assert 'class="lifted"' not in phone.response.text
    phone.send(option="liar")
    assert classes(phone, r'<svg class="((?:held|gap)[^"]*)"') == [
        *["held"] * 4,
        "gap new",
        *["held"] * 10,
    ]
    assert classes(phone, r'class=" lit".*?#die-(\d)') == ["3"] * 5
    assert 'class="lifted"' not in phone.press("Shake").response.text


@pytest.mark.slow
def test_every_drawing_agrees_with_the_scores_in_every_variation(start):
    drawn = set()
    for game in Game.objects.prefetch_related("variations"):
        for varied in each_variation(game):
            players = varied.max_players
            sheet = sheet_for(varied, players)
            if not varied.has_engine or sheet.kind not in PIECES:
                continue
            play = rules_for(game.slug).game([each.slug for each in varied.chosen])
            scene = Sitting(play, players, range(players)).after(Move(Tap.SKIP))
            board = boards.board_for(sheet, scene, "ABCDEFGHIJKL"[:players])
            assert PIECES[sheet.kind](board) == scene.table.scores, varied.key
            drawn.add(sheet.kind)
    assert drawn == set(PIECES)


def tile_scores(board):
    if board.sheet.low_wins:
        return [sum(int(t.label) for t in lane.tiles if not t.is_done) for lane in board.lanes]
    return [sum(tile.is_done for tile in lane.tiles) for lane in board.lanes]


def pawn_places(board):
    places = {pawn.name: place for place, (_, on) in enumerate(board.squares) for pawn in on}
    return [places[name] for name in board.names]


PIECES = {
    "beetle": tile_scores,
    "cross-off": tile_scores,
    "track": pawn_places,
    "counters": lambda board: [sum("held" in token for token in row) for row in board.loose],
}


def test_a_bid_starts_from_the_standing_count_and_every_legal_count_can_be_reached():
    play = rules_for("dudo").game()
    scene = Sitting(play, 3, answers=[(2,) * 5] * 3 + [(6, 4)]).scene()
    counts = {count.number: count for count in scene.offer.bids}
    assert [number for number, count in counts.items() if count.is_usual] == [6]
    assert [face for face, is_legal in counts[6].faces if is_legal] == [1, 5, 6]
    assert [face for face, is_legal in counts[3].faces if is_legal] == [1]
    assert [counts[number][3:] for number in (5, 6, 11)] == [
        ([3, 4, 5], None, 6),
        ([6, 7, 8, 9, 10], 5, 11),
        ([11, 12, 13, 14, 15], 10, None),
    ]


@pytest.mark.parametrize("slug", ["mia", "doubting-dice"])
def test_no_heading_has_more_than_six_claims_under_it(slug):
    scene = Sitting(rules_for(slug).game(), 3).after(Move(Tap.ROLL))
    groups = list(scene.offer.groups)
    for group in groups:
        groups += group.groups
    assert max(len(group.buttons) for group in groups) == 6
    assert not scene.offer.buttons


def test_rolls_that_cannot_bust_follow_by_themselves(screen, load_dice):
    load_dice(5, 5, 5, 1, 6, 6, 5)
    phone = screen("twenty-one").press("Roll")
    assert phone.match.moves == [[5], "roll", [5], "roll", [5], "roll", [1]]
    assert phone.press("Stop").press("Roll").press("Stop").result == "Bo wins."


def test_a_match_stored_at_an_obvious_choice_still_takes_either_answer():
    sitting = Sitting(rules_for("twenty-one").game(), 2, answers=[(3,)])
    assert sitting.after(Move(Tap.CHOOSE, "stop")).table.scores == [3, 0]


def test_the_best_roll_stands_without_a_tap_and_leaves_nothing_to_undo(screen, load_dice):
    load_dice(2, 1)
    phone = screen("mexico", 3).press("Roll")
    assert "Ann stops on Mexico" in phone.words
    assert phone.buttons == ["Roll"]


@pytest.mark.slow
def test_the_biggest_handful_takes_one_tap(screen, load_dice):
    load_dice(2, 1, 3, 5, 6, 6, 2, 2, 3, 4)
    phone = screen("ten-thousand:opening-500").press("Roll")
    assert phone.buttons == ["Set aside", "Take 1 5", "Play it for me"]
    assert "sets aside 1 5 for 150" in phone.press("Take 1 5").words


def test_one_tap_sets_dice_aside_and_banks_or_rolls_and_one_undo_takes_both_back(screen, load_dice):
    load_dice(2, 1, 3, 5, 6, 6, 2, 2, 3, 3, 4)
    phone = screen("ten-thousand").press("Roll")
    assert phone.buttons[:2] == ["Roll 4 dice", "Bank 150"]
    assert phone.press("Bank 150").totals == [150, 0]
    assert phone.match.moves[1:] == [[1, 5], "bank"]
    assert phone.press("Undo").match.moves[1:] == []
    assert "bank 150?" in phone.send(option="1-5").words
    assert phone.send(do="undo").send(option="1+roll").match.moves[1:] == [
        [1],
        "roll",
        [2, 2, 3, 3, 4],
    ]


@pytest.mark.parametrize("slug", ["yacht", "generala", "crag"])
def test_naming_a_box_stops_the_rolling(screen, load_dice, slug):
    load_dice(6, 6, 1, 2, 3)
    phone = screen(slug).press("Roll").press("Sixes: 12")
    assert (phone.totals, phone.match.moves[1:]) == ([12, 0], ["stop", "sixes"])
    assert "Roll the rest" in phone.press("Undo").buttons


@pytest.mark.parametrize("value", ["stop+nothing", "stop+", "6+sixes", "+", "stop+sixes+ones"])
def test_two_answers_that_were_not_offered_together_change_nothing(screen, load_dice, value):
    load_dice(6, 6, 1, 2, 3)
    phone = screen("yacht").press("Roll").send(option=value)
    assert (phone.status, phone.match.moves[1:]) == (400, [])


def test_one_die_is_chosen_in_one_tap_or_by_its_place(screen, load_dice):
    load_dice(6, 6, 1, 1, 1, 2, 3, 4, 5, 1, 2)
    phone = screen("plus-and-minus").press("Roll").press("Choose these", keep=[0, 1])
    assert phone.press("Choose 2").send(do="keep", keep=0).totals == [13, 0]


def test_kept_dice_stay_ticked_when_the_hand_is_sorted():
    answers = [(6, 3, 1), (6,), (2, 3)]
    scene = Sitting(rules_for("zanzibar").game(), 2, answers=answers).scene()
    assert [(die.face, die.was_kept) for die in scene.dice] == [(2, False), (3, False), (6, True)]


def test_a_cup_stays_open_through_one_turn_and_is_covered_for_the_next(screen, load_dice):
    load_dice(2, 2, 3, 4, 6, 5)
    phone = screen("doubting-dice", 3).send(do="roll").send(option="2-2")
    assert not cup_on(phone.send(option="take-the-cup"))
    assert cup_on(phone.send(do="look").send(option="1")) == [2, 2, 3, 4, 6]
    assert cup_on(phone.send(option="5", tap="b")) == [2, 2, 3, 4, 5]
    assert not cup_on(phone.send(option="3-3", tap="c"))
    assert not cup_on(phone.send(do="undo", tap="d"))


def test_someone_who_plays_only_computers_sees_their_own_dice(screen, load_dice):
    load_dice(*CUPS)
    phone = screen("liars-dice", 2, computer=[1]).send(do="roll")
    assert cups_on(phone.reload()) == {0: [2] * 5}
    assert "Show my dice" not in phone.buttons


def test_giving_up_unseen_can_be_undone_and_shows_no_dice(screen, load_dice):
    load_dice(4, 3)
    phone = screen("mia:mia-costs-two", 3).send(do="roll").send(option="21")
    assert phone.send(option="give-up").totals == [6, 5, 6]
    assert phone.press("Undo").totals == [6, 6, 6]
    assert "#die-" not in phone.send(option="give-up").response.text


def test_a_computer_waits_long_enough_for_an_undo():
    play = rules_for("pig").game()
    held = Sitting(play, 2, [1], [(4,)]).after(Move(Tap.CHOOSE, "hold"))
    bust = Sitting(play, 2, [1], [(1,)]).scene()
    assert held.pause >= 2000 > bust.pause


def test_a_winner_gets_the_trophy_on_the_pad_and_a_lost_game_gets_none(pad, screen, load_dice):
    assert 'class="trophy"' in pad("pig").enter(100).response.text
    load_dice(1, 1, 1, 1)
    phone = screen("shut-the-box", 1).press("Roll")
    assert phone.result
    assert 'class="trophy"' not in phone.response.text
