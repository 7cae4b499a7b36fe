"""What holds for every game, at every head count, under random legal play."""

import json
import re
from random import Random

import pytest

from games.engine.match import advised, replay
from games.engine.questions import Choice, IllegalAnswerError
from games.engine.rulebook import rules_for, slugs
from tests.shipped import FILES, GAMES

MOST_ANSWERS = 200_000


def ways_to_play():
    for slug in slugs():
        yield slug
        needs = {variation["slug"]: variation["needs"] for variation in FILES[slug].variations}
        for variation in rules_for(slug).variations:
            yield ":".join(filter(None, [slug, needs[variation], variation]))


def bounded(player):
    def answer(table, question):
        assert len(table.answers) < MOST_ANSWERS, "the game does not end"
        return player(table, question)

    return answer


def as_stored(answers):
    stored = json.loads(json.dumps(answers))
    return [tuple(answer) if isinstance(answer, list) else answer for answer in stored]


@pytest.mark.parametrize("key", list(ways_to_play()))
@pytest.mark.parametrize("style", ["random", "advised"])
@pytest.mark.slow
def test_a_match_ends_with_a_proper_result_and_replays_identically(key, style):
    slug, *variations = key.split(":")
    game = rules_for(slug).game(variations)
    for players in GAMES[slug].head_counts:
        for seed in range(3):
            careless = range(players) if style == "random" else ()
            player = advised(Random(f"{key} {players} {seed}"), careless)
            played = replay(game, players, then=bounded(player))
            again = replay(game, players, as_stored(played.table.answers))

            assert played.finished
            assert played.table.turns > 0
            assert len(set(played.winners)) == len(played.winners)
            assert set(played.winners) <= set(range(players))
            assert played.winners or players == 1 or slug == "petals-around-the-rose"
            assert (again.finished, again.winners) == (True, played.winners)
            assert again.table.scores == played.table.scores
            assert again.table.story == played.table.story


@pytest.mark.parametrize("slug", slugs())
def test_every_question_refuses_a_wrong_answer_with_a_reason(slug):
    player = advised(Random(slug))

    def tries_nonsense_first(table, question):
        for nonsense in ("nonsense", -1, (7,) * 40):
            with pytest.raises(IllegalAnswerError, match=r"\w+ \w+"):
                question.check(nonsense)
        if isinstance(question, Choice):
            assert len(set(question.options)) == len(question.options) > 1
        return player(table, question)

    assert replay(
        rules_for(slug).game(), GAMES[slug].max_players, then=tries_nonsense_first
    ).finished


@pytest.mark.parametrize("slug", slugs())
def test_the_story_is_told_in_whole_sentences_about_real_seats(slug):
    players = GAMES[slug].min_players
    story = replay(rules_for(slug).game(), players, then=advised(Random(1))).table.story
    for sentence in story:
        assert re.fullmatch(r"[A-Z@\[\d“].*[.!?]”?", sentence)
        assert all(int(seat) < players for seat in re.findall(r"@(\d+)", sentence))
