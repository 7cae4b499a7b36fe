"""The honours at the end of a game in fours: most buncos, most wins and most losses."""

from collections.abc import Mapping
from typing import NamedTuple


class Record(NamedTuple):
    """One guest's totals over every set."""

    wins: int = 0
    losses: int = 0
    feats: int = 0  # what the game counts besides, such as buncos

    def plus(self, other: "Record") -> "Record":
        return Record(self.wins + other.wins, self.losses + other.losses, self.feats + other.feats)


class Honour(NamedTuple):
    title: str
    guests: list[int]  # by number; those level share it
    figure: int


def honours(records: Mapping[int, Record], feats: str) -> list[Honour]:
    """The honours that anyone has earned. `feats` is the game's word, such as "buncos"."""
    contests = {
        f"Most {feats}": {guest: record.feats for guest, record in records.items()},
        "Most wins": {guest: record.wins for guest, record in records.items()},
        "Most losses": {guest: record.losses for guest, record in records.items()},
    }
    earned = []
    for title, figures in contests.items():
        most = max(figures.values(), default=0)
        if most:
            earned.append(Honour(title, [each for each in figures if figures[each] == most], most))
    return earned


def champions(records: Mapping[int, Record]) -> list[int]:
    """The guests with most wins, and of those the ones with most feats."""
    best = max((record.wins, record.feats) for record in records.values())
    return [guest for guest, record in records.items() if (record.wins, record.feats) == best]
