"""Each game's demonstration is a whole, legal game, and its captions stay true."""

import json
from collections import Counter

import pytest

from games.engine.rulebook import rules_for, slugs
from games.engine.rules import fifty
from games.engine.screen.frames import can_show, frames_for
from tests.engine.captions import PINNED, under_the_captions
from tests.shipped import GAMES

PINS = json.loads(PINNED.read_text(encoding="utf-8"))


def lit(frame):
    handfuls = [frame.dice, frame.aside, *(each.dice for each in frame.earlier_throws)]
    handfuls += [cup.dice for cup in frame.open_cups]
    return Counter(die.face for dice in handfuls for die in dice if die.is_lit)


@pytest.mark.parametrize("slug", slugs())
def test_it_is_a_few_short_frames_that_end_with_the_game(slug):
    frames = frames_for(slug)
    assert 3 <= len(frames) <= 12
    assert frames[0].table.players in GAMES[slug].head_counts
    assert [frame.position.finished for frame in frames] == [False] * (len(frames) - 1) + [True]
    for frame in frames:
        assert len(frame.caption) <= 90
        assert not Counter(frame.lit) - lit(frame), f"not there to light: {frame.caption}"
    for winner in frames[-1].position.winners:
        assert f"@{winner}" in frames[-1].caption


@pytest.mark.parametrize("slug", slugs())
def test_no_rule_has_changed_under_a_caption(slug):
    assert under_the_captions(slug) == PINS[slug], "See tests/engine/captions.py"


def test_a_changed_rule_is_noticed(monkeypatch):
    monkeypatch.setattr(fifty, "wipes", lambda dice: dice == (1, 1))
    monkeypatch.setattr("tests.engine.captions.frames_for", frames_for.__wrapped__)
    assert under_the_captions("fifty") != PINS["fifty"]


def test_a_house_number_reaches_the_ending():
    ending = frames_for("pig", ("target-250",))[-1]
    assert "250 or more" in ending.caption
    assert 250 <= max(ending.table.scores) < 300


def test_a_variation_that_is_another_game_has_that_games_frames():
    as_hog = [frame.caption for frame in frames_for("pig", ("hog",))]
    assert as_hog == [frame.caption for frame in frames_for("hog")]


@pytest.mark.parametrize(
    "key",
    [
        "pig:two-sixes",  # a rule that no frame meets
        "pig:sevens-pig",  # another game, but with a rule of its own
        "pig:target-10",  # it would be over before its catch
        "mia:lives-1",  # someone would be out whom the captions play on
        "liars-dice:wild-ones",
        "knock-out:ten-rounds",
    ],
)
def test_it_is_not_offered_where_a_caption_could_be_untrue(key):
    slug, variation = key.split(":")
    assert not can_show(slug, (variation,))


def test_petals_lights_no_die_and_gives_no_reason():
    frames = frames_for("petals-around-the-rose")
    assert not any(map(lit, frames))
    assert not any("[" in frame.caption or "petal" in frame.caption.lower() for frame in frames)


def test_every_argument_that_a_script_follows_can_be_set():
    for slug in slugs():
        rules = rules_for(slug)
        settable = {
            name for each in rules.variations.values() if not callable(each) for name in each
        }
        assert set(rules.script.follows) <= settable | set(rules.numbers.values()), slug
