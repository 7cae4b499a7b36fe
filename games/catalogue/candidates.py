"""The catalogue as the planner sees it."""

from collections.abc import Iterable
from math import ceil

from games.catalogue.choices import Paper, Style
from games.catalogue.filters import tags_of
from games.catalogue.models import Game
from games.catalogue.score_sheets import has_one_loser
from games.catalogue.variations import vary
from games.engine.fours import FOUR
from games.planning.candidates import Candidate, Outcome
from games.planning.game_key import GameKey

WORDS_A_MINUTE = 55  # reading aloud, with a roll to show it and time for questions
LEAST_TEACHING, MOST_TEACHING = 2, 5  # minutes
SHORTER = 0.75  # the most of a game's time that its short variation may take


def on_offer(own_rules: Iterable[str] = ()) -> list[Candidate]:
    """Every game that the planner may pick, and its short variation if it has one.

    A game whose key is among `own_rules` is offered only that way.
    """
    own = {key.slug: key.variations for key in map(GameKey, own_rules)}
    games = Game.objects.on_offer().defer(
        *("shipped", "search_index", "secret", "clashes", "other_names", "search_names")
    )
    editions = []
    for game in games.prefetch_related("variations"):
        editions.append(vary(game, own.get(game.slug, ())))
        short = game.slug not in own and short_edition(game)
        if short:
            editions.append(short)
    return candidates(editions)


def candidates(games: Iterable[Game]) -> list[Candidate]:
    return [candidate(game) for game in games]


def candidate(game: Game) -> Candidate:
    counts = game.head_counts
    return Candidate(
        key=game.key,
        title=game.title,
        family=game.family or game.slug,
        head_counts=tuple(counts),
        lengths=tuple(map(game.length, counts)),
        kits=tuple(map(game.kit, counts)),
        teaching=_teaching_minutes(game),
        style=game.style,
        min_age=game.min_age,
        arithmetic=game.arithmetic,
        tags=tags_of(game),
        outcome=_outcome(game),
        in_fours=game.sheet_kind.in_fours and FOUR in counts,
        drawn_sheet=game.paper in (Paper.SHEET, Paper.SHEET_EACH),
        drops_out=game.drops_out,
        classic=game.classic,
        good_for_two=game.good_for_two,
    )


def _teaching_minutes(game: Game) -> int:
    words = " ".join([*game.setup, *game.steps, *game.scoring]).count(" ")
    return min(MOST_TEACHING, max(LEAST_TEACHING, ceil(words / WORDS_A_MINUTE)))


def _outcome(game: Game) -> Outcome:
    if game.style == Style.PUZZLE and not game.sheet_kind.keeps_score:
        return Outcome.NEITHER
    return Outcome.LOSER if has_one_loser(game) else Outcome.WINNER


def short_edition(game: Game) -> Game | None:
    """The game with its quickest variation, if that is clearly quicker."""
    editions = [
        vary(game, [variation.slug])
        for variation in game.offered_variations
        if not variation.rewrites_game and not variation.needs
    ]
    players = game.min_players
    shortest = min(editions, key=lambda edition: edition.length(players), default=game)
    is_short = shortest.length(players).typical <= SHORTER * game.length(players).typical
    return shortest if is_short else None
