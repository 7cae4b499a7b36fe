"""Rules are stored as lists of lines. These are the few shapes that a line can have."""

import re
from dataclasses import dataclass
from typing import Any, NamedTuple

from django.core.exceptions import ValidationError
from django.db import models

MOST_LINES = 40
LONGEST_LINE = 400
RUN = re.compile(r"(\d{1,2})\.\.(\d{1,2})")
SCORE_SPAN = re.compile(r"(-?\d+)(\.\.(-?\d+)?(?: by ([1-9]\d*))?)?")


class LinesField(models.JSONField):
    """A list of short, non-empty strings."""

    def validate(self, value: Any, model_instance: models.Model | None) -> None:
        super().validate(value, model_instance)
        if not isinstance(value, list) or not all(
            isinstance(line, str) and line.strip() for line in value
        ):
            raise ValidationError("This must be a list of lines of text.")
        if len(value) > MOST_LINES or any(len(line) > LONGEST_LINE for line in value):
            raise ValidationError(
                f"Keep to {MOST_LINES} lines of at most {LONGEST_LINE} characters."
            )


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
        return int(first) <= score <= int(last or score) and not (score - int(first)) % int(
            step or 1
        )


class SheetRow(NamedTuple):
    label: str
    hint: str
    possible: PossibleScores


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


def validate_possible_scores(text: str) -> None:
    PossibleScores(text)
