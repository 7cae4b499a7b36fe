"""Which games suit a group best, and a few words on why."""

from games.planning.brief import Brief
from games.planning.candidates import Candidate, Outcome
from games.planning.slots import Slot
from games.planning.tables import COMFORTABLE, ONE_TABLE, fewest_tables

SUMS = {
    "adding": "adding",
    "doubling": "adding and doubling",
    "halving": "halving and doubling",
    "hundreds": "adding large numbers",
    "subtracting": "adding and subtracting",
    "multiplying": "multiplying",
}
STYLE_REASONS = {
    "luck": "all luck, so anyone can win",
    "push-your-luck": "it takes nerve to roll once more",
    "choose-and-score": "real choices on every turn",
    "bluffing": "keep a straight face",
    "race": "a race that everyone can follow",
    "puzzle": "something to work out",
}


def suits_mood(game: Candidate, mood: str) -> bool:
    match mood:
        case "easy-going":
            gentle = game.style in {"luck", "race", "push-your-luck"} and not game.drops_out
            return gentle and game.min_age <= 6
        case "bluffing":
            return game.style == "bluffing"
        case "brainy":
            return game.style in {"choose-and-score", "puzzle"}
        case "arithmetic":
            return game.arithmetic in SUMS
    return False


def appeal(slot: Slot, brief: Brief) -> float:
    """How well a game suits, in points, of which 1 is a clear preference."""
    game, (typical, long) = slot.game, slot.length
    tables_asked = fewest_tables(brief.people, brief.table_size or brief.people)
    is_split = len(slot.sizes) > tables_asked and not game.in_fours
    is_for_sums = brief.mood == "arithmetic" and game.arithmetic in SUMS
    likes = [
        (3.0, suits_mood(game, brief.mood)),
        (3.0, is_for_sums),
        (0.7, is_for_sums and game.arithmetic != "adding"),
        (0.6, not is_split),
        (0.4, game.classic),
        (-2.5, brief.people == 2 and not game.good_for_two),
        (-12.0, is_split and brief.people <= ONE_TABLE),
        (-3.0, is_split and brief.table_size),
        (-0.8, is_split and game.head_counts[-1] < COMFORTABLE),  # more tables to set out
        (-4.0, typical > 40),
        (-1.0, slot.kit.pencils and not brief.paper),
        (-1.0, game.outcome == Outcome.NEITHER),
        (-1.5, game.outcome == Outcome.NEITHER and is_split),
        (-0.5, game.drops_out and brief.people > 4),
        (-0.5, game.min_age <= 4 and (brief.age or 18) >= 10),
        (-0.5, slot.can_run_far_over),
        (-0.3, game.is_varied),
    ]
    risk_of_overrun = (long - typical) / brief.minutes
    liking = sum(points for points, applies in likes if applies)
    return liking + _freshness(game.slug, brief) - risk_of_overrun


def _freshness(slug: str, brief: Brief) -> float:
    """Points off for a game that these people have played, and more the later that was.

    A favourite gains points instead, unless they have played it lately.
    """
    played = brief.history.played
    if slug in brief.history.favourites and slug not in brief.played_lately:
        return 2
    if slug not in played:
        return 0
    return -9 - 6 * 0.9 ** played.index(slug)


def reason(slot: Slot, brief: Brief) -> str:
    game = slot.game
    if slot.kept:
        return "the host's own choice"
    if game.slug in brief.history.favourites:
        return "one of your favourites"
    if brief.is_for_sums and game.arithmetic in SUMS:
        return f"good practice at {SUMS[game.arithmetic]}"
    if brief.mood == "easy-going" and suits_mood(game, brief.mood):
        return f"easy to learn, and {STYLE_REASONS[game.style]}"
    if brief.people > ONE_TABLE and (len(slot.sizes) == 1 or game.in_fours):
        return "the whole room plays together"
    return STYLE_REASONS[game.style]
