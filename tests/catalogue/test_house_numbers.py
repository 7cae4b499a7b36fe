"""With any house numbers, the page, the paper, the scorer, the pad and the engine agree."""

import re
from contextlib import suppress
from random import Random

import pytest
from django.core.exceptions import ValidationError

from games.catalogue.score_sheets import aid_for, sheet_for
from games.catalogue.variations import vary
from games.engine.aids import Turn
from games.engine.match import advised, replay
from games.engine.rulebook import rules_for
from games.models import Game, Match
from tests.pages import words_on
from tests.pdfs import letters, text_of
from tests.shipped import GAMES

pytestmark = pytest.mark.django_db
WITH_NUMBERS = [slug for slug in GAMES if rules_for(slug).numbers]
BOARDS = {"beetle", "centennial", "everest", "one-o-five", "round-the-clock", "spider"}
HOUSE = "three-pairs-1500:straight-1000:two-triples-3000:opening-600:target-7500"
FORM = "/games/ten-thousand/our-rules/"


def game_for(key):
    slug, *variations = key.split(":")
    return vary(Game.objects.get(slug=slug), variations)


def at_random(slug, chance):
    """The game with about half of its numbers set, and any other variations that then combine."""
    game = usual = Game.objects.prefetch_related("variations").get(slug=slug)
    rows = list(usual.variations.all())
    wanted = [row for row in rows if row.takes and (len(rows) < 15 or chance.random() < 0.5)]
    slugs = [
        row.at(chance.randrange(row.takes.least, row.takes.most + 1, row.takes.step)).slug
        for row in wanted
    ]
    runs = rules_for(slug).runs
    slugs += [
        row.slug for row in rows if not row.takes and runs([row.slug]) and chance.random() < 0.3
    ]
    for each in slugs:
        with suppress(ValidationError):
            game = vary(usual, [*game.key.variations, each])
    return game


def test_every_game_with_a_target_rounds_or_lives_has_a_number(games):
    def has_one(game):
        is_numbered = any(re.search(r"[a-z] 1\.\.\d", row) for row in game.sheet_rows)
        return game.target or is_numbered or game.sheet == "counters"

    assert {game.slug for game in games if has_one(game)} - BOARDS == set(WITH_NUMBERS)


@pytest.mark.parametrize("seed", range(2))
@pytest.mark.parametrize("slug", WITH_NUMBERS)
def test_the_page_the_sheet_and_the_engine_have_the_same_numbers(client, slug, seed):
    chance = Random(f"{slug} {seed}")
    game = at_random(slug, chance)
    words, players = words_on(client.get(game.get_absolute_url())), game.head_counts[0]
    sheet, play = sheet_for(game, players), rules_for(slug).game(game.key.variations)
    assert "{" not in words
    pad = Match.start(game, "pad", [f"Player {seat}" for seat in range(players)])
    assert sheet.aim in words_on(client.get(pad.get_absolute_url()))
    rules = " ".join([*game.setup, *game.steps, *game.scoring, game.win])
    for each in game.chosen:
        assert not each.takes or f"{each.value:,}" in rules

    end = replay(play, players, then=advised(chance))
    assert end.finished
    if sheet.holds_counters and not sheet.target:
        assert replay(play, players).table.scores == [sheet.start] * players
    elif sheet.target:
        assert max(end.table.scores) >= sheet.target
        assert sheet.target == play.keywords.get("target", GAMES[slug].target)
    else:
        rounds = [
            fact
            for fact in replay(play, players).table.facts.values()
            if re.fullmatch(r"\d+ of \d+", str(fact))
        ]
        assert {fact.split()[-1] for fact in rounds} == {str(len(sheet.rows))}


@pytest.mark.parametrize("seed", range(4))
def test_each_line_of_ten_thousands_table_is_what_every_part_scores(client, seed):
    game = at_random("ten-thousand", Random(seed))
    paper = letters(text_of(client.get("/print.pdf", {"games": game.key}).content))
    assert letters(game.win) in paper
    aid, play = aid_for(game, sheet_for(game, 2)), rules_for(game.slug).game(game.key.variations)
    keys = {key.dice: key for key in aid.keys(Turn())}
    for roll, worth in game.scoring_rows:
        faces = re.search(r"\[([1-6 ]+)\]", roll)
        if not faces or not worth[0].isdigit():
            continue
        assert letters(worth) in paper
        dice, points = tuple(map(int, faces[1].split())), int(worth.replace(",", ""))
        [answer] = game.scorer.worth(dice)
        assert answer.points >= points  # three 1s may be worth more as single dice
        if dice in keys:
            assert answer.points == keys[dice].points == points
        if len(dice) == game.dice:
            asked = replay(play, 2, [dice]).question
            table = replay(
                play, 2, [dice, dice] if dice in getattr(asked, "options", ()) else [dice]
            ).table
            assert f"for {answer.points:,}." in " ".join(table.story)


@pytest.mark.parametrize(
    ("numbers", "dice", "points"),
    [
        (HOUSE, (2, 2, 3, 3, 6, 6), 1500),
        ("three-pairs", (2, 2, 3, 3, 6, 6), 750),
        ("three-ones-300", (1, 1, 1, 5), 350),
        ("four-alike-1000", (2, 2, 2, 2, 2, 1), 1100),
        ("four-alike-1000", (1, 1, 1, 1), 1100),
        ("four-alike-1000:five-alike-2000:six-alike-3000", (4,) * 6, 3000),
        ("four-alike-1000:four-and-a-pair-1500", (3, 3, 3, 3, 4, 4), 1500),
    ],
)
def test_a_roll_takes_its_best_reading(numbers, dice, points):
    assert game_for(f"ten-thousand:{numbers}").scorer.worth(dice)[0].points == points


@pytest.mark.parametrize(
    ("typed", "key"),
    [
        *((slug, slug) for slug in ("opening-350", "opening-1000", "three-busts-1000", "straight")),
        ("straight-1500", "straight"),
        ("opening-0500", "opening-500"),
        ("target-10000:each-five-50", ""),
    ],
)
def test_one_set_of_rules_has_one_key(typed, key):
    assert game_for(f"ten-thousand:{typed}").key.variations == key.split()


@pytest.mark.parametrize(
    ("variations", "message"),
    [
        ("target-999999", "from 1,000 to 30,000, in steps of 50."),
        ("opening-333", "from 100 to 2,000, in steps of 50."),
        ("opening-350,opening-500", "cannot be played together"),
        ("short-game,target-7500", "cannot be played together"),
        ("target", "has no variation “target”"),
    ],
)
def test_a_number_that_cannot_be_played_is_refused_with_its_limits(client, variations, message):
    reply = client.get("/games/ten-thousand/", {"variation": variations})
    assert (reply.status_code, message in words_on(reply)) == (400, True)


def test_house_numbers_are_one_text_and_change_the_time(client):
    game = game_for(f"ten-thousand:{HOUSE}")
    assert game.title == "Ten Thousand: Our rules"
    assert words_on(client.get(game.get_absolute_url())).count("Playing with a change") == 1
    assert ("7,500" in game.win, game.short_way) == (True, "Play to 3,750.")
    usual, double = game_for("ten-thousand"), game_for("ten-thousand:target-20000")
    assert game.length(4).typical < usual.length(4).typical
    assert double.length(4).typical / usual.length(4).typical == pytest.approx(2, abs=0.3)
    assert double.minutes / usual.minutes == pytest.approx(2, abs=0.3)


def test_the_form_takes_numbers_as_people_write_them_and_keeps_other_variations(client):
    typed = {"target": "7 500", "three-pairs": " 1,500 ", "straight": "1.000", "opening": "0"}
    reply = client.get(FORM, {"set": 1, "variation": ["short-game", "piggyback"], **typed})
    assert re.findall(r"variation=([\w-]+)", reply.url) == [
        *("straight-1000", "three-pairs-1500", "piggyback", "target-7500")
    ]
    assert client.get(FORM, {"set": 1, "target": 5000}).url.endswith("?variation=short-game")


@pytest.mark.parametrize("target", ["lots", "0", "7.5", "-5000"])
def test_a_mistake_in_the_form_is_named_and_the_rest_is_kept(client, target):
    reply = client.get(FORM, {"set": 1, "target": target, "three-pairs": "1500"})
    assert (reply.status_code, "from 1,000 to 30,000" in words_on(reply)) == (400, True)
    assert 'value="1500"' in reply.text
