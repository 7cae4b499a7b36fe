"""Whether a tap made on an earlier state of a pad still stands."""

from collections.abc import Collection, Sequence

from django.http import QueryDict

from games.common.errors import StaleError
from games.common.taps import Tap
from games.engine.pad import Pad
from games.engine.pad.fours import InFours
from games.engine.pad.grids import Cell, Grid
from games.engine.pad.sheet import Mark, Move
from games.engine.pad.tokens import CrossOff
from games.engine.words import listed, who
from games.matches.models import Match
from games.matches.undoing import move_id

ABOUT_THE_WHOLE_PAD = ("undo", "end", "reopen", "tie-break")
MOST_CELLS_TOLD = 4
# A place on a pad is one mark, such as "score 2 0" (its row, then its seat), or else a single word.
END = "end"  # whether the game is over


class ConflictError(StaleError):
    """The tap cannot be applied as it was meant. The message says what differs."""


def places_changed(before: Pad, after: Pad) -> list[str]:
    marks = before.marks.keys() | after.marks.keys()
    places = [place_of(*each) for each in marks if before.marks.get(each) != after.marks.get(each)]
    if before.finished != after.finished:
        places.append(END)
    return sorted(places)


def rounds_paid(moves: Sequence[Move]) -> list[Move]:
    """On a pad of counters, the moves that changed several players' at once."""
    return [move for move in moves if len(move) > 1 and move[0][0] == Mark.SCORE]


def place_of(mark: str, row: int, seat: int) -> str:
    return f"{mark} {row} {seat}"


def _marks_at(places: Collection[str]) -> list[tuple[str, Cell]]:
    parts = [place.split() for place in sorted(places) if " " in place]
    return [(mark, Cell(int(row), int(seat))) for mark, row, seat in parts]


class ChangesSince:
    """What happened on a pad between the revision that a phone saw and its tap's arrival."""

    def __init__(self, match: Match, revision: int, phone: str, tap: QueryDict) -> None:
        self.pad, self.tap = match.pad(), tap
        self.moves = match.moves
        # "One more" holds whatever else has happened.
        self.is_relative = "by" in tap and tap.get("do") == "count"
        self.own: list[Tap] = []
        self.changed: set[str] = set()
        self.changed_by_others: set[str] = set()
        self.moves_by_others: set[str] = set()
        taps = match.taps.filter(revision__gt=revision, revision__lte=match.revision)
        self.is_known = len(taps) == match.revision - revision
        for each in taps:
            self.changed.update(each.places)
            if not phone or each.phone != phone:
                self.changed_by_others.update(each.places)
                self.moves_by_others.add(each.move)
            else:
                self.own.append(each)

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
        elif action == "pay" and self._repeats_a_round:
            raise ConflictError(
                "Another phone had entered that round, so yours is not counted. "
                "Enter it again only if it is a different round."
            )
        elif (action == "table" and not self.pad.was_ended) or self._is_a_correction:
            return  # its cells will show whether there is a conflict
        elif END in self.changed and self.pad.finished:
            raise self._conflict("The game had already ended", ())

    @property
    def _repeats_a_round(self) -> bool:
        """Whether another phone has paid out this round. A tap that names none could be for any."""
        numbers = {move_id(move): number for number, move in enumerate(rounds_paid(self.moves), 1)}
        theirs = {str(numbers[move]) for move in self.moves_by_others & numbers.keys()}
        return self.tap["round"] in theirs if "round" in self.tap else bool(theirs)

    @property
    def _is_a_correction(self) -> bool:
        place = f"{Mark.SCORE} {self.tap.get('row')} {self.tap.get('seat')}"
        return isinstance(self.pad, Grid) and place in {place_of(*each) for each in self.pad.marks}

    def check_nothing_overwritten(self, places: Collection[str], after: Pad) -> None:
        """Raise ConflictError if the tap changed a place whose value its phone had not seen."""
        if self.is_relative or self.tap.get("do") in ("pay", *ABOUT_THE_WHOLE_PAD):
            return
        # A phone's own steps along a track follow one another, but two scores for a cell do not.
        # What it wrote and then undid has left nothing to overwrite.
        unseen = set(self.changed_by_others)
        for each in self.own if isinstance(self.pad, Grid) else ():
            if set(each.places) & set(places) and each.move in map(move_id, self.moves):
                unseen.update(each.places)
        overwritten = unseen.intersection(places) - {END}
        if not overwritten:
            return
        is_result = self.tap.get("do") == "table"
        if is_result and isinstance(self.pad, InFours) and isinstance(after, InFours):
            _, (row, seat) = _marks_at(overwritten)[0]
            number = next(each for each, four in after.tables_in(row).items() if seat in four)
            raise ConflictError(
                f"Table {number} already had a result, so yours is not saved. "
                f"The pad has {_result_in_words(self.pad, row, number)}. "
                f"Yours has {_result_in_words(after, row, number)}."
            )
        yours = _in_words(after, overwritten)
        raise self._conflict("That was changed meanwhile", overwritten, yours)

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
    for mark, cell in _marks_at(places):
        if mark == Mark.SCORE:
            phrases.append(_cell_in_words(pad, cell))
        elif mark == Mark.TURN and pad.turn is not None:
            phrases.append(f"{who(pad.turn)} to play")
    return "; ".join(phrases[:MOST_CELLS_TOLD])


def _result_in_words(pad: InFours, row: int, number: int) -> str:
    """Such as "Ann and Cy winning 21 to 9, with 1 bunco for Cy"."""
    cells = [Cell(row, seat) for seat in pad.tables_in(row)[number]]
    winners = [cell for cell in cells if cell.seat in pad.round_winners(row)]
    losers = [cell for cell in cells if cell not in winners]
    if not winners or not losers or not all(cell in pad.scores for cell in cells):
        return "; ".join(_cell_in_words(pad, cell) for cell in cells)
    pair = listed(who(cell.seat) for cell in winners)
    result = f"{pair} winning {pad.scores[winners[0]]:,} to {pad.scores[losers[0]]:,}"
    feats = [f"{pad.remark(cell)} for {who(cell.seat)}" for cell in cells if pad.remark(cell)]
    return f"{result}, with {listed(feats)}" if feats else result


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
