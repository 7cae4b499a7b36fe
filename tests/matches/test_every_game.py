"""Every shipped game, played to its end over HTTP in both ways."""

import re
from random import Random

import pytest

from games.catalogue.choices import Ending, SheetKind
from games.catalogue.rule_text import PossibleScores
from games.catalogue.variations import each_variation
from games.engine.match import replay
from games.engine.pad.grids import Grid
from games.engine.pad.tokens import Counters, CrossOff, Track
from games.engine.rulebook import rules_for
from games.engine.screen.sitting import Move, Sitting, Tap
from games.matches.models import Mode
from games.models import Game, Match
from tests.engine.test_every_game import ways_to_play
from tests.factories import GameFactory
from tests.shipped import GAMES


@pytest.mark.parametrize("slug", GAMES)
@pytest.mark.slow
def test_play_it_for_me_finishes_any_game_with_default_players(start, slug):
    phone = start(slug, "Play on screen")
    while not phone.result:
        can_only_roll = 'id="roll"' in phone.response.text
        assert ("Play it for me</button>" in phone.response.text) != can_only_roll
        assert phone.send(do="roll" if can_only_roll else "advised").status == 200
    match, result = phone.match, phone.result
    assert match.finished_at
    assert phone.totals == match.scores
    assert phone.reload().result == result
    assert not re.search(r"@\d|\[\d", phone.words)


@pytest.mark.parametrize("slug", GAMES)
def test_one_skip_finishes_a_full_table_of_computers(slug):
    players = GAMES[slug].max_players
    scene = Sitting(rules_for(slug).game(), players, range(players)).after(Move(Tap.SKIP))
    assert scene.position.finished


@pytest.mark.parametrize("slug", [slug for slug, game in GAMES.items() if game.style == "luck"])
def test_a_game_of_pure_luck_takes_one_tap_a_turn(slug):
    play, players = rules_for(slug).game(), GAMES[slug].min_players
    scene, turns = Sitting(play, players).scene(), []
    while scene.seat is not None and len(turns) < 40:
        if scene.roll:
            assert scene.table.turns not in turns
            turns.append(scene.table.turns)
        scene = Sitting(play, players, answers=scene.table.answers).after(Move(Tap.ADVISED))
    assert len(turns) > 1


def buttons_of(ways):
    return [button for way in ways for button in way.buttons]


def buttons_in(groups):
    return [button for group in groups for button in [*group.buttons, *buttons_in(group.groups)]]


@pytest.mark.parametrize("key", list(ways_to_play()))
def test_every_option_has_exactly_one_control_and_the_hint_has_words(key):
    slug, *variations = key.split(":")
    play, players = rules_for(slug).game(variations), GAMES[slug].min_players
    chance, scene = Random(key), Sitting(play, players).scene()
    while scene.seat is not None and len(scene.asked) < 40:
        move = Move(Tap.ROLL)
        if offer := scene.offer:
            bids = [f"{n}-{face}" for n, faces, *_ in offer.bids for face, legal in faces if legal]
            buttons = [*offer.buttons, *buttons_in(offer.groups)]
            values = [*(button.value for button in buttons), *offer.handfuls, *bids]
            assert sorted(map(offer.option, values), key=str) == sorted(
                offer.choice.options, key=str
            )
            assert offer.hint
            for button in [*offer.after_words, *buttons_of(offer.onward)]:
                answers = [*scene.table.answers, *offer.answers(button.value)]
                assert len(replay(play, players, answers).table.answers) == len(scene.asked) + 2
            move = Move(Tap.CHOOSE, chance.choice(values))
        scene = Sitting(play, players, answers=scene.table.answers).after(move)


def fill_in(phone):
    """Seat 0 does all the scoring, until the pad or the table says that the game is over."""
    for _ in range(30):
        pad = phone.match.pad()
        if pad.finished:
            return
        if isinstance(pad, Grid):
            seat = pad.turn
            row = pad.next_cell.row if pad.next_cell else pad.empty_rows(seat)[0]
            possible = PossibleScores(pad.row(row).possible)
            best = next(score for score in range(5000, -1, -1) if score in possible)
            tap = "round" if pad.sheet.only_winners else "score"
            fields = {"do": tap, "row": row, "seat": seat, "points": best, "winner": 0, "anyway": 1}
        elif isinstance(pad, Counters):
            seat = max(pad.seats, key=pad.totals.__getitem__)
            fields = {"do": "count", "seat": seat, "points": pad.sheet.target or 0}
        elif isinstance(pad, Track | CrossOff):
            row = next(row for row in range(len(pad.sheet.rows)) if not pad.has(row, 0))
            fields = {"do": "cross", "seat": 0, "row": row}
        else:
            break
        assert phone.send(**fields).status == 200, phone.words
        if pad.sheet.ending == "called" or not can_end_by_itself(pad):
            break
    if not phone.result:
        phone.press("End with this result")


def can_end_by_itself(pad):
    return pad.sheet.kind != "totals" or pad.sheet.target


@pytest.mark.parametrize("slug", GAMES)
@pytest.mark.slow
def test_any_game_can_be_scored_to_a_result_with_default_players(start, slug):
    phone = start(slug, "Keep score")
    assert not phone.result
    fill_in(phone)
    assert phone.reload().result
    assert phone.match.finished_at


@pytest.mark.slow
def test_every_variation_opens_a_pad_that_is_not_yet_over(start, client):
    for game in Game.objects.prefetch_related("variations"):
        for varied in each_variation(game):
            match = Match.start(varied, Mode.PAD, list("ABCDEFGHIJKL"[: varied.max_players]))
            assert "End the game" in client.get(match.get_absolute_url()).text, varied.key


@pytest.mark.parametrize("kind", SheetKind)
@pytest.mark.slow
def test_an_owners_game_works_on_the_pad_with_any_sheet_and_ending(start, kind):
    for ending in Ending:
        rows = ["Left", "Right | Any | 0..3"]
        game = GameFactory(sheet=kind, sheet_rows=rows, ending=ending, target=2, min_players=1)
        phone = start(game.slug, "Keep score")
        assert not phone.result, ending
        fill_in(phone)
        assert phone.result, ending
