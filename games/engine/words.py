"""The engine tells a game in plain sentences, and leaves names and pictures to whoever shows them.

In a sentence, "@2" stands for the player in seat 2 and "[3 3 5]" for three drawn dice.
"""

from collections.abc import Iterable

from games.engine.dice import Dice


def who(seat: int) -> str:
    return f"@{seat}"


def drawn(dice: Dice) -> str:
    return f"[{' '.join(map(str, dice))}]" if dice else "no dice"


def counted(count: int, one: str, many: str = "") -> str:
    """Counts a thing: "1 life", "3 lives", "1,000 points"."""
    return f"{count:,} {one if count == 1 else many or one + 's'}"


def joined(things: Iterable[object]) -> str:
    """With commas between, or semicolons if any has a comma of its own, as "Moss, Ivy" does."""
    words = [str(thing) for thing in things]
    return _separator(words).join(words)


def listed(things: Iterable[object], last: str = "and") -> str:
    *most, final = map(str, things)
    return f"{_separator([*most, final]).join(most)} {last} {final}" if most else final


def _separator(words: list[str]) -> str:
    return "; " if any(", " in word for word in words) else ", "
