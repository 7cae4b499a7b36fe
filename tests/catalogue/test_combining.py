"""Variations combine unless they truly clash, and read as one game when they do."""

from itertools import combinations, product
from random import Random

import pytest
from django.core.exceptions import ValidationError

from games.catalogue.variations import vary
from games.engine.match import advised, replay
from games.engine.rulebook import rules_for
from games.models import Game

pytestmark = pytest.mark.django_db


def one_of(*slugs):
    return list(combinations(slugs, 2))


def between(some, others):
    return list(product(some, others))


PIGS_COUSINS = ["two-dice", "big-pig", "hog", "skunk", "sevens-pig"]
ACES_COUSINS = ["aces-in-the-pot", "most-aces", "twenty-one-aces"]
REASONS = {
    "aces": {
        "each is a whole game": one_of(*ACES_COUSINS),
        "nobody holds or hands on dice": between(
            ["last-ace-loses", "threes-go-anywhere", "one-die-each"], ACES_COUSINS
        ),
        "a poker hand takes five dice": between(
            ["seats-by-poker-hand"], ["one-die-each", "aces-in-the-pot"]
        ),
    },
    "knock-out": {"one knock-out total": one_of("out-on-six", "out-on-eight", "a-number-each")},
    "liars-dice": {"no lost die is left to win back": one_of("spot-on", "winner-takes-the-die")},
    "pig": {
        "each is a whole game": one_of(*PIGS_COUSINS),
        "these are rules for one die": between(["two-sixes", "bad-face"], PIGS_COUSINS),
        "Skunk has no target": between(["skunk"], ["short-game", "last-turn"]),
        "there is no turn of several throws": between(["three-throws"], ["hog", "skunk"]),
    },
    "ten-thousand": {
        "one worth for a big set": one_of("bigger-sets", "doubling-sets"),
        "these take six dice": between(["five-dice"], ["straight", "three-pairs", "two-triples"]),
    },
    "threes": {
        "one way to shoot the moon": one_of("shooting-the-moon", "strict-moon"),
        "a match is five rounds, and none is played again": between(
            ["match-points", "order-by-result"], ["one-tie-all-tie", "rising-bar"]
        ),
    },
}


def edition(key):
    slug, *variations = key.split(":")
    return vary(Game.objects.get(slug=slug), variations)


def test_the_pairs_that_clash_are_exactly_those_with_a_reason(games):
    for game in games:
        refused = set()
        for pair in combinations([variation.slug for variation in game.offered_variations], 2):
            try:
                vary(game, pair)
            except ValidationError:
                refused.add(frozenset(pair))
        reasons = REASONS.get(game.slug, {}).values()
        assert refused == {frozenset(pair) for pairs in reasons for pair in pairs}, game.slug


def test_every_combination_is_a_valid_game_in_finished_sentences(editions):
    for each in editions:
        each.clean_fields()
        each.clean()
        lines = [*each.setup, *each.steps, *each.scoring, each.win, each.ties, *each.rulings]
        assert not [line for line in lines if "{" in line], each.key
        assert len(set(lines)) == len(lines), each.key


def test_a_combination_keeps_every_line_that_each_variation_writes(editions):
    for each in editions:
        needed = {variation.needs for variation in each.chosen}
        for variation in [variation for variation in each.chosen if variation.slug not in needed]:
            for field, edits in variation.edit.items():
                assert set(edits.values()) - {""} <= set(getattr(each, field)), each.key
            for field, added in variation.add.items():
                assert set(added) <= set(getattr(each, field)), each.key


def test_every_combination_that_runs_plays_to_an_end(editions):
    for each in [each for each in editions if each.has_engine and 1 < len(each.chosen) < 4]:
        play = rules_for(each.slug).game([variation.slug for variation in each.chosen])
        player = advised(Random(each.key), careless=range(3))
        assert replay(play, 3, then=player).winners, each.key


@pytest.mark.parametrize("key", ["pig:short-game:last-turn", "pig:last-turn:hog:short-game"])
def test_a_short_game_of_pig_can_give_everyone_a_last_turn(key):
    pig = edition(key)
    assert pig.win == (
        "When someone banks a score of 50 or more, each other player has one last turn. "
        "Then the highest score wins."
    )
    assert (pig.target, pig.ending, pig.minutes, pig.has_engine) == (50, "last-turn", 10, True)


def test_a_last_turn_follows_the_target_that_an_owner_has_set():
    Game.objects.filter(slug="pig").update(target=1500)
    assert "a score of 1,500 or more" in edition("pig:last-turn").win


def test_a_new_game_is_patched_even_by_a_variation_listed_before_it():
    aces = edition("aces:seats-by-poker-hand:most-aces")
    assert aces.setup[0].startswith("Share five dice")
    assert aces.setup[1].startswith("Seats go by poker hands")


def test_two_variations_each_scale_the_listed_time():
    times = [edition(f"everest{key}").minutes for key in ("", ":short-game", ":one-a-turn")]
    assert times == [20, 10, 30]
    assert edition("everest:short-game:one-a-turn").minutes == 15


def test_the_scorer_is_given_the_note_of_each_variation():
    notes = [edition(f"threes:{slug}").sheet_note for slug in ("strict-moon", "rising-bar")]
    assert edition("threes:strict-moon:rising-bar").sheet_note == " ".join(notes)
