"""What a finished match comes to: in words, and for the scoreboard of its night."""

from collections.abc import Collection, Sequence

from games.engine.pad.sheet import Sheet
from games.engine.shapes.turns import best
from games.engine.words import listed, who


def verdict(sheet: Sheet, scores: Sequence[int], winners: Sequence[int], players: int) -> str:
    """The result in one sentence, with seats in place of names."""
    if players == 1 and sheet.keeps_score:
        outcome = "wins" if winners and sheet.can_be_won_alone else "finishes"
        return f"{who(0)} {outcome} with a score of {scores[0]:,}."
    if not winners:
        return "The game is over, with no winner."
    if len(winners) == 1:
        return f"{who(winners[0])} wins."
    if sheet.has_one_loser and len(winners) == players - 1:
        [loser] = set(range(players)) - set(winners)
        return f"{who(loser)} loses, and everyone else shares the win."
    if sheet.has_one_loser:  # and someone has left, or the table ended it early
        return f"{listed(map(who, winners))} share the win."
    return f"{listed(map(who, winners))} tie for the lead, and share the win."


def scoring_seats(
    sheet: Sheet, scores: Sequence[int], winners: Sequence[int], eligible: Collection[int]
) -> list[int]:
    """The winners among the eligible seats.

    A room of fours has stand-ins. If only they won, the best of the eligible win instead.
    """
    seats = [seat for seat in winners if seat in eligible]
    if sheet.in_fours and winners and eligible and not seats:
        return list(best({seat: scores[seat] for seat in eligible}))
    return seats
