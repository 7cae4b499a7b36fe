"""How a score pad does a game's sums: which keys it offers, and what a run of them comes to.

A rules module builds one of these from the same functions that play the game on screen.
"""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import ClassVar, NamedTuple

from games.engine.dice import FACES, Dice
from games.engine.words import counted


class Key(NamedTuple):
    """One thing that can be tapped. It is drawn as its dice, unless it has a label."""

    code: str
    dice: Dice = ()
    label: str = ""
    points: int | None = None  # what it adds, if that does not depend on other keys
    is_rare: bool = False

    @property
    def spoken(self) -> str:
        """Its name for a screen reader."""
        shows = self.label or " ".join(map(str, self.dice))
        if self.points is not None:
            return f"{shows} for {self.points:,}"
        return f"Die showing {shows}" if self.dice else counted(int(shows), "pin")


class Turn(NamedTuple):
    """What the sheet knows about the turn that is being entered."""

    earlier: Sequence[int] = ()  # this player's scores
    just_banked: int = 0  # by the player before
    is_last: bool = False
    filled: Mapping[str, int] = {}  # this player's boxes, by slug, where the others depend on them


class Reading(NamedTuple):
    """What the keys tapped so far come to."""

    says: str
    points: int | None = None  # None until there is something to write down
    wipes: bool = False
    is_over: bool = False  # no further key belongs to this turn
    boxes: Mapping[str, int] | None = None  # by slug, where the player chooses one
    first_roll: int | None = None  # in bowling, which a spare before it is waiting for
    is_strike: bool = False
    is_spare: bool = False
    is_feat: bool = False  # the roll that its sheet counts beside the score


class Aid:
    """Help with one game's sums."""


class TurnAid(Aid):
    """Works out a turn's score from keys."""

    saves: ClassVar[str] = "Bank"  # the button that writes the turn down

    def keys(self, turn: Turn) -> list[Key]:
        return [Key(str(face), (face,)) for face in FACES]

    def read(self, keys: Sequence[Key], turn: Turn) -> Reading:
        raise NotImplementedError

    def keys_in(self, codes: Sequence[str], turn: Turn) -> list[Key]:
        """The keys with these codes, as far as they belong to the turn. Raises KeyError."""
        offered = {key.code: key for key in self.keys(turn)}
        keys: list[Key] = []
        for code in codes:
            if self.read(keys, turn).is_over:
                break
            keys.append(offered[code])
        return keys

    def bust(self, turn: Turn) -> int | None:
        """What a lost turn scores, or None in a game where a turn cannot be lost."""
        return None

    def doubt(self, score: int, turn: Turn) -> str:
        """Why the rules would not let this player write down this score, however it is entered."""
        return ""


@dataclass(frozen=True)
class RollingOn(TurnAid):
    """Each roll adds its `gain` to the turn, until the player stops or a roll gains nothing."""

    dice: int
    gain: Callable[[Dice], int]
    wipes: Callable[[Sequence[Dice]], bool] | None = None  # given the turn's rolls so far
    most_rolls: int = 0
    can_bust: bool = True  # or else the roll that ends a turn leaves its points alone

    def keys(self, turn: Turn) -> list[Key]:
        if self.dice > 1:
            return super().keys(turn)
        scoring = [face for face in FACES if self.gain((face,))]
        return [Key(str(face), (face,), points=self.gain((face,))) for face in scoring]

    def read(self, keys: Sequence[Key], turn: Turn) -> Reading:
        faces = _faces(keys)
        rolls: list[Dice] = []
        total = 0
        for first in range(0, len(faces), self.dice):
            roll = faces[first : first + self.dice]
            if len(roll) < self.dice:
                return Reading(f"{total:,} so far. Tap the other die.")
            rolls.append(roll)
            if self.wipes and self.wipes(rolls):
                return Reading("That wipes the whole score.", 0, wipes=True, is_over=True)
            if not self.gain(roll):
                kept = 0 if self.can_bust else total
                return Reading(f"That ends the turn, with {kept:,}.", kept, is_over=True)
            total += self.gain(roll)
            if len(rolls) == self.most_rolls:
                return Reading(f"{total:,} this turn, and no rolls left.", total, is_over=True)
        if not rolls:
            return Reading(f"Tap {'the die' if self.dice == 1 else 'both dice'} after each roll.")
        return Reading(f"{total:,} this turn", total)

    def bust(self, turn: Turn) -> int | None:
        return 0 if self.can_bust else None


@dataclass(frozen=True)
class SettingAside(TurnAid):
    """Each key is some dice that score together, and a turn is their sum."""

    parts: Sequence[Key]
    opening: int = 0  # the least that gets a player on the board
    bust_cost: Callable[[int], int] | None = None  # given how many busts that makes running
    piggyback: bool = False

    def keys(self, turn: Turn) -> list[Key]:
        if self.piggyback and turn.just_banked > 0:
            return [*self.parts, Key("over", label="Take over", points=turn.just_banked)]
        return list(self.parts)

    def read(self, keys: Sequence[Key], turn: Turn) -> Reading:
        if not keys:
            return Reading("Tap what you set aside.")
        total = sum(key.points or 0 for key in keys)
        if self.doubt(total, turn):
            return Reading(f"{total:,} of the {self.opening:,} needed", total)
        return Reading(f"{total:,} this turn", total)

    def doubt(self, score: int, turn: Turn) -> str:
        is_on_the_board = any(each > 0 for each in turn.earlier)
        if 0 < score < self.opening and not is_on_the_board:
            return f"It takes {self.opening:,} to get on the board."
        return ""

    def bust(self, turn: Turn) -> int:
        running = 1
        for score in reversed(turn.earlier):
            if score > 0:
                break
            running += 1
        return -self.bust_cost(running) if self.bust_cost else 0


@dataclass(frozen=True)
class ChoosingABox(TurnAid):
    """A turn's last dice are worth something different in each box."""

    dice: int
    worth: Callable[[Dice], Mapping[str, int]]

    def read(self, keys: Sequence[Key], turn: Turn) -> Reading:
        faces = _faces(keys)
        if not faces:
            return Reading(f"Tap the {self.dice} dice that you ended on.")
        if len(faces) < self.dice:
            return Reading(f"Tap {counted(self.dice - len(faces), 'more die', 'more dice')}.")
        return Reading("Now choose a box.", is_over=True, boxes=self.worth(faces))


@dataclass(frozen=True)
class Bowling(TurnAid):
    """A frame is the pins down after its first roll, and then those down at its end."""

    saves = "Score it"

    pins: int

    def keys(self, turn: Turn) -> list[Key]:
        return [Key(str(pins), label=str(pins)) for pins in range(self.pins + 1)]

    def read(self, keys: Sequence[Key], turn: Turn) -> Reading:
        if not keys:
            return Reading("How many pins on the first roll?")
        first, *later = (int(key.code) for key in keys)
        is_strike = first == self.pins
        if not later:
            if is_strike:
                return Reading("A strike! And pins at the end?")
            return Reading(f"Pins at the end, replacing the {first}?")
        last, *bonus = later
        frame = Reading(f"{counted(last, 'pin')}.", last, is_over=True, first_roll=first)
        if is_strike:
            points = first + last
            return frame._replace(says=f"A strike, worth {points}.", points=points, is_strike=True)
        if last < self.pins:
            return frame
        if not turn.is_last:
            return frame._replace(says="A spare. The next roll is added.", is_spare=True)
        if not bonus:
            return Reading("A spare! Pins on one more roll?")
        points = last + bonus[0]
        return frame._replace(says=f"A spare, worth {points}.", points=points, is_spare=True)


@dataclass(frozen=True)
class Paying(Aid):
    """After each round, everyone hands counters to one player."""

    amount_question: str
    amounts: Mapping[int, str]  # what each player gives, and when
    taker_question: str
    gift: Callable[[int, int], int]  # given what a player holds, and the amount


def _faces(keys: Sequence[Key]) -> Dice:
    return tuple(face for key in keys for face in key.dice)
