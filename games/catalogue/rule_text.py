"""Rules are stored as lists of lines. These are the few shapes that a line can have."""

import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Any, NamedTuple

from django.core.exceptions import ValidationError
from django.db import models

from games.engine.pad.sheet import Blank

TARGET = "{target}"  # in a game's file, this stands for whatever the target turns out to be
HALF = "{half}"  # and this for half of it
MOST_LINES = 40
LONGEST_LINE = 400
MOST_BLANKS = 3
LONGEST_BLANK = 24
RUN = re.compile(r"(\d{1,2})\.\.(\d{1,2})")
SCORE_SPAN = re.compile(r"(-?\d+)(\.\.(-?\d+)?(?: by ([1-9]\d*))?)?")


class LinesField(models.JSONField):
    """A list of short, non-empty strings."""

    def validate(self, value: Any, model_instance: models.Model | None) -> None:
        super().validate(value, model_instance)
        if not isinstance(value, list) or not all(map(_is_text, value)):
            raise ValidationError("This must be a list of lines of text.")
        if len(value) > MOST_LINES or any(len(line) > LONGEST_LINE for line in value):
            raise ValidationError(
                f"Keep to {MOST_LINES} lines of at most {LONGEST_LINE} characters."
            )


def _is_text(line: object) -> bool:
    return isinstance(line, str) and bool(line.strip())


class Ruling(NamedTuple):
    question: str
    answer: str


class ScoringRow(NamedTuple):
    roll: str
    worth: str


@dataclass(frozen=True)
class PossibleScores:
    """The scores that a turn can produce, written like "0, 4..12" or "0, 50.. by 50"."""

    text: str = ""

    def __post_init__(self) -> None:
        if not all(SCORE_SPAN.fullmatch(span) for span in self._spans()):
            raise ValidationError(f"Write scores like “0, 4..12, 50.. by 50”, not “{self.text}”.")

    def __contains__(self, score: int) -> bool:
        return not self.text or any(self._covers(span, score) for span in self._spans())

    def _spans(self) -> list[str]:
        return [span.strip() for span in self.text.split(",")] if self.text else []

    @staticmethod
    def _covers(span: str, score: int) -> bool:
        first, is_run, last, step = SCORE_SPAN.findall(span)[0]
        if not is_run:
            return score == int(first)
        is_within = int(first) <= score <= int(last or score)
        is_on_a_step = (score - int(first)) % int(step or 1) == 0
        return is_within and is_on_a_step


class SheetRow(NamedTuple):
    label: str
    hint: str
    possible: PossibleScores


def with_target(value: Any, target: int | None) -> Any:
    """A field's value, with this target wherever its text has a place for one."""
    number = f"{target:,}" if target else "the target"
    half = f"{max(target // 2, 1):,}" if target else "half the target"
    return _line_by_line(value, lambda line: line.replace(TARGET, number).replace(HALF, half))


def retargeted(value: Any, target_lines: Iterable[str], old: int | None, new: int | None) -> Any:
    """A field's value, with any of these lines that names the old target naming the new one."""
    reworded = {with_target(line, old): with_target(line, new) for line in target_lines}
    return _line_by_line(value, lambda line: reworded.get(line, line))


def _line_by_line(value: Any, change: Callable[[str], str]) -> Any:
    if isinstance(value, list):
        return [_line_by_line(line, change) for line in value]
    return change(value) if isinstance(value, str) else value


def read_ruling(line: str) -> Ruling:
    question, mark, answer = line.partition("? ")
    if not mark:
        raise ValidationError(f"A ruling is a question and then its answer, unlike “{line}”.")
    return Ruling(f"{question}?", answer)


def read_scoring_row(line: str) -> ScoringRow:
    cells = [cell.strip() for cell in line.split("|")]
    if len(cells) != 2 or not all(cells):
        raise ValidationError(f"Write a scoring row as “roll | worth”, unlike “{line}”.")
    return ScoringRow(*cells)


def read_sheet_rows(line: str, possible: str = "") -> list[SheetRow]:
    """Read "label | hint | possible scores". The label "Hole 1..18" stands for eighteen rows."""
    label, hint, own, *spare = [cell.strip() for cell in f"{line}||".split("|")]
    if not label or any(spare):
        raise ValidationError(f"Write a sheet row as “label | hint | scores”, unlike “{line}”.")
    return [SheetRow(each, hint, PossibleScores(own or possible)) for each in spell_out(label)]


def read_blank(line: str) -> Blank:
    """Read "The point", for one box on the sheet, or "Your number | each", for one a player."""
    label, _, whose = (cell.strip() for cell in line.partition("|"))
    if not label or whose.lower() not in ("", "each"):
        raise ValidationError(f"Write a box as “label” or “label | each”, unlike “{line}”.")
    if len(label) > LONGEST_BLANK:
        raise ValidationError(f"Keep a box's label to {LONGEST_BLANK} characters, unlike “{line}”.")
    return Blank(label, for_each_player=bool(whose))


def spell_out(label: str) -> list[str]:
    """Turn "Round 1..3" into "Round 1", "Round 2" and "Round 3". A run may count down."""
    run = RUN.search(label)
    if not run:
        return [label]
    first, last = int(run[1]), int(run[2])
    step = 1 if first <= last else -1
    return [label.replace(run[0], str(number), 1) for number in range(first, last + step, step)]


def validate_rulings(lines: list[str]) -> None:
    for line in lines:
        read_ruling(line)


def validate_scoring(lines: list[str]) -> None:
    for line in lines:
        read_scoring_row(line)


def validate_sheet_rows(lines: list[str]) -> None:
    if sum(len(read_sheet_rows(line)) for line in lines) > MOST_LINES:
        raise ValidationError(f"A sheet holds at most {MOST_LINES} rows.")


def validate_blanks(lines: list[str]) -> None:
    if len(lines) > MOST_BLANKS:
        raise ValidationError(f"A sheet holds at most {MOST_BLANKS} of these boxes.")
    for line in lines:
        read_blank(line)


def validate_possible_scores(text: str) -> None:
    PossibleScores(text)


MARKUP = re.compile(r"\[([1-6](?: [1-6])*)\]|@(\d+)")
