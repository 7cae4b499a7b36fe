from dataclasses import dataclass
from math import sqrt

# Standard errors. Some fifty games are tested, so two would raise a few false alarms.
SURE = 3


@dataclass(frozen=True)
class WinShare:
    """One player's share of the wins in a sample of games."""

    players: int
    games: int
    share: float

    @property
    def fair(self) -> float:
        return 1 / self.players

    @property
    def margin(self) -> float:
        """The smallest difference from a fair share that this sample can show."""
        return SURE * sqrt(self.fair * (1 - self.fair) / self.games)

    @property
    def is_above_fair(self) -> bool:
        return self.share > self.fair + self.margin

    @property
    def is_below_fair(self) -> bool:
        return self.share < self.fair - self.margin

    @property
    def against_one(self) -> float:
        """The share of the wins that went to either this player or one typical opponent."""
        return self.share / (self.share + (1 - self.share) / (self.players - 1))
