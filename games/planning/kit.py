from dataclasses import dataclass


@dataclass(frozen=True)
class Kit:
    """The things to fetch before playing."""

    dice: int = 0
    counters: int = 0
    cups: int = 0
    pencils: int = 0
