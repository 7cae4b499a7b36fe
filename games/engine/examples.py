from functools import cache

from games.engine.match import replay
from games.engine.rulebook import rules_for


@cache
def example_story(slug: str) -> tuple[str, ...]:
    """A game's worked example, as the rules themselves tell it."""
    rules = rules_for(slug)
    example = rules.example
    before = replay(rules.game(), example.players, example.lead_in).table
    after = replay(rules.game(), example.players, [*example.lead_in, *example.answers]).table
    return tuple(after.story[len(before.story) if example.lead_in else 0 :])
