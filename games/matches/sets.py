"""Each guest's wins, losses and feats in the matches of a game in fours, one match a set."""

from collections.abc import Iterable

from games.engine.pad.fours import InFours
from games.matches import storage
from games.matches.models import Match, Mode
from games.planning.honours import Record


def records_over(sets: Iterable[Match]) -> dict[int, Record]:
    """The totals of these finished sets, by guest's number."""
    records: dict[int, Record] = {}
    for match in sets:
        for guest, record in zip(match.guests, _records_in(match), strict=True):
            if guest:  # a stand-in takes no honours
                records[guest] = records.get(guest, Record()).plus(record)
    return records


def _records_in(match: Match) -> list[Record]:
    """Each seat's record in one finished set."""
    sheet = match.sheet
    pad = match.pad() if match.mode == Mode.PAD else None
    if isinstance(pad, InFours):  # which may have been ended early
        rounds = sum(bool(pad.round_winners(row)) for row in range(pad.height))
        feats = pad.feats
    else:
        rounds = len(sheet.rows)
        feats = storage.read_feats(match.board, len(match.scores))
    return [
        Record(wins, max(0, rounds - wins), rolled)
        for wins, rolled in zip(match.scores, feats, strict=True)
    ]
