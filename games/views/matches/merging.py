"""Whether a tap made on an earlier state of a pad still stands."""

from collections.abc import Collection

from django.http import QueryDict

from games.engine.pad import Pad
from games.engine.pad.fours import InFours
from games.engine.pad.grids import Cell, Grid
from games.engine.pad.sheet import Mark
from games.engine.pad.tokens import CrossOff
from games.engine.words import who
from games.models import Match
from games.models.errors import StaleError
from games.models.tap import END, ROUND, place_of

ABOUT_THE_WHOLE_PAD = ("undo", "end", "reopen", "tie-break")
MOST_CELLS_TOLD = 4


class ConflictError(StaleError):
    """The tap cannot be applied as it was meant. The message says what differs."""


class Meanwhile:
    """What happened on a pad between the revision that a phone saw and its tap's arrival."""

    def __init__(self, match: Match, revision: int, phone: str, tap: QueryDict) -> None:
        self.pad, self.tap = match.pad(), tap
        self.is_relative = "by" in tap  # "one more" holds whatever else has happened
        self.changed: set[str] = set()
        self.changed_by_others: set[str] = set()
        taps = match.taps.filter(revision__gt=revision, revision__lte=match.revision)
        self.is_known = len(taps) == match.revision - revision
        for each in taps:
            self.changed.update(each.places)
            if not phone or each.phone != phone:
                self.changed_by_others.update(each.places)

    def check_still_open(self) -> None:
        """Raise ConflictError if what the tap answers is no longer being asked."""
        is_up_to_date = self.is_known and not self.changed
        if self.is_relative or is_up_to_date:
            return
        action = self.tap.get("do")
        if not self.is_known:
            raise self._conflict("The game had already moved on", ())
        if action in ABOUT_THE_WHOLE_PAD:
            if self.changed_by_others:
                raise self._conflict("Another phone had changed the pad", self.changed_by_others)
        elif END in self.changed and self.pad.finished:
            raise self._conflict("The game had already ended", ())
        elif action == "table" and isinstance(self.pad, InFours):
            is_waiting = self.tap.get("table") in [str(each) for each in self.pad.waiting_tables]
            if ROUND in self.changed or not is_waiting:
                raise self._conflict("That table already had a result", self._at_table(self.pad))

    def check_nothing_overwritten(self, places: Collection[str], after: Pad) -> None:
        """Raise ConflictError if the tap changed a place whose value its phone had not seen."""
        if self.is_relative or self.tap.get("do") in ABOUT_THE_WHOLE_PAD:
            return
        # A phone's own steps along a track follow one another, but two scores for a cell do not.
        # What it wrote and then undid has left nothing to overwrite.
        unseen = set(self.changed_by_others)
        if isinstance(self.pad, Grid):
            unseen |= self.changed & {place_of(*mark) for mark in self.pad.marks}
        overwritten = unseen.intersection(places) - {END, ROUND}
        if overwritten:
            yours = _in_words(after, overwritten)
            raise self._conflict("That was changed meanwhile", overwritten, yours)

    def _at_table(self, pad: InFours) -> set[str]:
        """The changed cells of the table that the tap is for, if its four still sit there."""
        for number, four in pad.tables.items():
            if str(number) == self.tap.get("table") and ROUND not in self.changed:
                return {place_of(Mark.SCORE, pad.round_in_play, seat) for seat in four}
        return set()

    def _conflict(self, reason: str, places: Collection[str], yours: str = "") -> ConflictError:
        sentences = [f"{reason}, so your tap changed nothing."]
        now = _in_words(self.pad, places)
        if now:
            sentences.append(f"The pad has {now}.")
        if yours:
            sentences.append(f"Yours would make it {yours}.")
        return ConflictError(" ".join(sentences))


def _in_words(pad: Pad, places: Collection[str]) -> str:
    """What the pad holds in the first few of these places."""
    phrases = []
    for place in sorted(set(places) - {END, ROUND}):
        mark, row, seat = place.rsplit(" ", 2)
        if mark == Mark.SCORE:
            phrases.append(_cell_in_words(pad, Cell(int(row), int(seat))))
        elif mark == Mark.TURN and pad.turn is not None:
            phrases.append(f"{who(pad.turn)} to play")
    return "; ".join(phrases[:MOST_CELLS_TOLD])


def _cell_in_words(pad: Pad, cell: Cell) -> str:
    player = who(cell.seat)
    if isinstance(pad, CrossOff):
        state = "marked" if pad.has(*cell) else "not marked"
        return f"{pad.sheet.rows[cell.row].label} {state} for {player}"
    if not isinstance(pad, Grid):
        return f"{pad.totals[cell.seat]:,} for {player}"
    score = pad.scores.get(cell)
    if pad.get(Mark.WIPE, *cell):
        written = "a wipe"
    elif pad.sheet.only_winners:
        written = "a win" if score else "no win"
    else:
        written = "nothing" if score is None else f"{score:,}"
    return f"{written} for {player} in {pad.row(cell.row).label}"
