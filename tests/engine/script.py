"""Play a scripted match and look at where it stands."""

from games.engine.match import replay
from games.engine.rulebook import rules_for


def play(key, *answers, players=2):
    """`play("pig:last-turn", (5,), "hold")` returns the position after those answers."""
    slug, *variations = key.split(":")
    return replay(rules_for(slug).game(variations), players, answers)
