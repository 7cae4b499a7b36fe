"""What would lose its rules if a game were deleted."""

from games.catalogue.models import Game
from games.engine.words import counted
from games.nights.models import Night


def uses_of(game: Game) -> list[str]:
    # A plan names its games inside its JSON: the search narrows them down, and the plan decides.
    likely = Night.objects.filter(stored_plan__icontains=game.slug).prefetch_related("guests")
    nights = sum(game in night.games().values() for night in likely.iterator(chunk_size=200))
    counts = [(nights, "night", "nights"), (game.matches.count(), "match", "matches")]
    return [counted(*count) for count in counts if count[0]]
