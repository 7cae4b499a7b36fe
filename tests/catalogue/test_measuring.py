"""Figures go stale when a game plays differently, and only then."""

from dataclasses import replace

import pytest

from games.catalogue.loading.figures import read_measured
from games.catalogue.loading.measuring import fingerprint, stale
from games.engine import measures
from games.engine.rules import hog, pig, sevens_out
from games.engine.shapes import banking
from games.engine.table import Table
from tests.shipped import FILES

WATCHED = ("big-pig", "fifty", "hog", "pig", "sevens-out")


@pytest.fixture
def changed():
    """Which of a few games have a new fingerprint since the test began."""
    before = {slug: fingerprint(FILES[slug]) for slug in WATCHED}
    return lambda: {slug for slug in WATCHED if fingerprint(FILES[slug]) != before[slug]}


def test_the_shipped_figures_are_not_stale(settings):
    changed = stale(list(FILES.values()), read_measured(settings.CATALOGUE_DIR))
    assert not [file.slug for file in changed], "run `make figures`"


def test_the_shipped_counts_are_what_measuring_gives(settings):
    stored = read_measured(settings.CATALOGUE_DIR)["fifty"]["lengths"][""]["2"]
    again = measures.length("fifty", [], 2)
    assert [list(again["typical"]), again["long_turns"]] == [
        stored["typical"],
        stored["long_turns"],
    ]


def test_new_words_and_names_make_nothing_stale(changed, monkeypatch):
    def renamed(table, **options):
        return play(table, **options)

    play = sevens_out.RULES.play
    monkeypatch.setattr(sevens_out, "RULES", replace(sevens_out.RULES, play=renamed))
    monkeypatch.setattr(Table, "say", lambda table, sentence: table.story.append(sentence.upper()))
    assert not changed()


def test_a_change_of_rules_makes_only_the_games_that_use_them_stale(changed, monkeypatch):
    # Pig has Hog as a variation.
    monkeypatch.setattr(hog, "score", lambda dice: 0 if 2 in dice else sum(dice))
    assert changed() == {"hog", "pig"}


def test_a_change_of_advice_makes_the_games_that_follow_it_stale(changed, monkeypatch):
    advice = banking.hold_or_roll

    def bolder(table, seat, total, hold_at, target):
        return advice(table, seat, total, hold_at + 2, target)

    monkeypatch.setattr(banking, "hold_or_roll", bolder)
    assert changed() == {"big-pig", "pig"}


def test_a_change_to_one_variation_makes_its_game_stale(changed, monkeypatch):
    monkeypatch.setitem(pig.RULES.variations, "short-game", {"target": 60})
    assert changed() == {"pig"}


def test_a_new_version_makes_a_game_stale_even_if_its_sample_plays_the_same(changed, monkeypatch):
    rules = sevens_out.RULES
    monkeypatch.setattr(sevens_out, "RULES", replace(rules, version=rules.version + 1))
    assert changed() == {"sevens-out"}


def test_a_new_sample_size_makes_every_game_stale(changed, monkeypatch):
    monkeypatch.setattr(measures, "LENGTH_GAMES", 500)
    assert changed() == set(WATCHED)


def test_a_new_head_count_makes_a_game_stale():
    file = FILES["fifty"]
    for wider in ({"max_players": 7}, {"min_players": 1}):
        assert fingerprint(replace(file, values=file.values | wider)) != fingerprint(file)
