"""The catalogue as the planner sees it."""

from collections.abc import Iterable

from games.models.choices import Paper, Style
from games.models.game import Game
from games.models.sheets import has_one_loser
from games.models.variation import vary
from games.planning.candidates import Candidate, Outcome
from games.planning.tables import FOUR

WORDS_A_MINUTE = 55  # reading aloud, with a roll to show it and time for questions
SHORTER = 0.75  # the most of a game's time that its short variation may take


def on_offer(collection: str = "") -> list[Candidate]:
    """Every game that the planner may pick, and its short variation if it has one."""
    games = Game.objects.on_offer().defer(
        *("shipped", "search_index", "secret", "clashes", "other_names", "search_names")
    )
    editions = [
        edition
        for game in games.prefetch_related("variations")
        for edition in filter(None, [game, _short_edition(game)])
    ]
    return candidates(editions, collection)


def candidates(games: Iterable[Game], collection: str = "") -> list[Candidate]:
    members = Game.objects.in_collection(collection).values_list("slug") if collection else []
    slugs = {slug for (slug,) in members}
    return [candidate(game, not collection or game.slug in slugs) for game in games]


def candidate(game: Game, in_collection: bool = True) -> Candidate:
    counts = game.head_counts
    words = " ".join([*game.setup, *game.steps, *game.scoring]).count(" ")
    return Candidate(
        key=game.key,
        title=game.title,
        family=game.family or game.slug,
        head_counts=tuple(counts),
        lengths=tuple(map(game.length, counts)),
        kits=tuple(map(game.kit, counts)),
        teaching=min(5, max(2, -(-words // WORDS_A_MINUTE))),
        style=game.style,
        group=game.group,
        min_age=game.min_age,
        arithmetic=game.arithmetic,
        skill=game.skill,
        outcome=_outcome(game),
        in_fours=game.sheet_kind.in_fours and FOUR in counts,
        drawn_sheet=game.paper in (Paper.SHEET, Paper.SHEET_EACH),
        drops_out=game.drops_out,
        classic=game.classic,
        good_for_two=game.good_for_two,
        in_collection=in_collection,
    )


def _outcome(game: Game) -> Outcome:
    if game.style == Style.PUZZLE and not game.sheet_kind.keeps_score:
        return Outcome.NEITHER
    return Outcome.LOSER if has_one_loser(game) else Outcome.WINNER


def _short_edition(game: Game) -> Game | None:
    editions = [
        vary(game, [variation.slug])
        for variation in game.variations.all()
        if not variation.rewrites_game and not variation.needs
    ]
    players = game.min_players
    shortest = min(editions, key=lambda edition: edition.length(players), default=game)
    is_short = shortest.length(players).typical <= SHORTER * game.length(players).typical
    return shortest if is_short else None
