"""Seeded matches, watched from the side: what moves, and what each seat can see."""

from copy import deepcopy
from random import Random

from games.engine.match import advised, replay
from games.engine.questions import Choice
from games.engine.rulebook import rules_for


def game(key):
    slug, *variations = key.split(":")
    return rules_for(slug).game(variations)


def glimpses(key, players, look, games=5):
    """What `look(table)` shows before every question and at the end, under random play."""
    seen = []
    player = advised(Random(key), careless=range(players))

    def watched(table, question):
        seen.append(look(table))
        return player(table, question)

    for _ in range(games):
        seen.append(look(replay(game(key), players, then=watched).table))
    return seen


def in_view(position):
    """All that reaches the seat being asked, other than its own cup."""
    table, question = position.table, position.question
    assert isinstance(question, Choice)
    return deepcopy(
        [
            (table.story, table.facts, table.turn_facts, table.cards, table.scores),
            (table.rolled, table.aside, question.seat, question.prompt, question.rule),
            (question.options, question.dice, question.advice()),
        ]
    )
