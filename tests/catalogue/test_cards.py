"""A card shows no ties, rulings or example, so what it does show has to be enough to play from."""

import re
from random import Random

import pytest

from games.catalogue.models import SENTENCES
from games.catalogue.variations import each_variation, vary
from games.engine.match import advised, replay
from games.engine.rulebook import rules_for
from tests.shipped import GAMES, variations_of

RANKINGS = [
    *("doubting-dice", "four-twenty-one", "mexico", "mia"),
    *("poker-dice", "tops-and-bottoms", "zanzibar"),
]
TRADE_NAMES = {
    "aces-in-the-pot": ["LCR", "Left Center Right"],
    "beetle": ["Cootie"],
    "dudo": ["Perudo"],
    "pig": ["Pass the Pigs", "Pigmania"],
    "ten-thousand": ["Cosmic Wimpout"],
    "yacht": ["Yahtzee", "Yatzy", "Kniffel", "Kismet"],
}
GAMES_PLAYED = 30


def card(game):
    return " ".join([*game.setup, game.start_in_brief, *game.steps, *game.scoring, game.win])


@pytest.fixture
def alone_and_varied(games):
    return [edition for game in games for edition in [game, *each_variation(game)]]


def games_with_a_replay(edition):
    """Out of `GAMES_PLAYED`, how many have a tie that the engine plays off."""
    players = edition.head_counts[len(edition.head_counts) // 2]
    play = rules_for(edition.slug).game([variation.slug for variation in edition.chosen])
    player = advised(Random(edition.key), careless=range(players))
    tables = [replay(play, players, then=player).table for _ in range(GAMES_PLAYED)]
    return sum(
        bool(table.before_tie_break or re.search(r"are (tied|level)", " ".join(table.story)))
        for table in tables
    )


def test_every_variation_shows_on_the_card(games):
    for game in games:
        for variation in variations_of(game.slug):
            without = vary(game, filter(None, [variation.needs]))
            assert card(vary(game, [variation.slug])) != card(without), variation.slug


@pytest.mark.slow
def test_a_card_that_is_silent_on_ties_seldom_needs_one_played_off(alone_and_varied):
    silent = [each for each in alone_and_varied if each.has_engine and not each.can_tie]
    assert silent
    assert not [each.key for each in silent if games_with_a_replay(each) > GAMES_PLAYED / 6]


def test_a_card_gives_its_rule_for_ties_unless_there_are_none(alone_and_varied):
    assert not [
        each.key
        for each in alone_and_varied
        if each.can_tie == each.ties.startswith("There are none")
    ]


def test_a_card_says_who_is_out_where_the_last_one_standing_wins(alone_and_varied):
    knock_outs = [edition for edition in alone_and_varied if edition.ending == "last-standing"]
    assert knock_outs
    assert not [each.key for each in knock_outs if "out, and the next player" not in card(each)]


@pytest.mark.parametrize("slug", RANKINGS)
def test_a_ranking_says_which_end_is_best(slug):
    first, *_, last = GAMES[slug].scoring
    assert re.search("best|highest", first, re.IGNORECASE)
    assert "lowest" in last.lower()


@pytest.mark.parametrize(
    ("key", "rule", "its_limit"),
    [
        ("generala", "wins the game", "unless you have crossed out"),
        ("around-the-spot", "doubling on", "the second off"),
        ("buck-dice", "past 15", "Three of the point"),
        ("buck-dice:slam", "past 15", "Three of the slam number"),
        ("dudo:exact-call", "win back a die", "up to five"),
        ("liars-dice:spot-on", "win back a die", "up to five"),
        ("liars-dice:one-pass", "may “pass”", "each player with two or more dice"),
        ("mia", "may believe", "Unless you said Mia"),
        ("ten-thousand:opening-500", "bank the turn total", "500 or more"),
    ],
)
def test_a_step_carries_its_own_exception(games, key, rule, its_limit):
    slug, *variations = key.split(":")
    [step] = [step for step in vary(games.get(slug=slug), variations).steps if rule in step]
    assert its_limit in step


def test_only_one_step_of_ten_thousand_offers_to_bank():
    assert len([step for step in GAMES["ten-thousand"].steps if re.search(r"\bbank\b", step)]) == 1


def test_no_ruling_leaves_the_table_to_settle_a_rule(alone_and_varied):
    for edition in alone_and_varied:
        rulings = " ".join([*edition.rulings, *edition.table_rulings])
        assert not re.search("[Tt]ables differ|if you all agree", rulings), edition.key


def test_trade_names_are_searched_but_never_shown(alone_and_varied):
    for slug, names in TRADE_NAMES.items():
        assert set(names) <= set(GAMES[slug].search_names)
    trade_name = "|".join(name for names in TRADE_NAMES.values() for name in names)
    for edition in alone_and_varied:
        shown = [edition.title, edition.hook, card(edition), edition.ties, edition.short_way]
        shown += [*edition.other_names, *edition.rulings, *edition.table_rulings]
        shown += [variation.summary for variation in edition.chosen]
        assert not re.search(trade_name, " ".join(shown), re.IGNORECASE), edition.key


def test_every_place_for_the_target_is_filled(editions):
    for edition in editions:
        sentences = [getattr(edition, name) for name in SENTENCES]
        assert "{" not in str(sentences), edition.key
