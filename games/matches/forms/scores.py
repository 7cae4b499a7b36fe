"""Read a typed score, and say in words which scores a turn can give."""

import re
import unicodedata
from typing import Any

from django import forms
from django.core.exceptions import ValidationError

from games.catalogue.rule_text import SCORE_SPAN, PossibleScores
from games.common.fields import quoted
from games.engine.words import listed

LARGEST_SCORE = 1_000_000
MOST_QUICK_SCORES = 15
LONGEST_SUM = 200  # characters
BEFORE_A_SIGN = re.compile(r"(?<=\d) ?(?=[-+−–—])")
SCORE = re.compile(r"(?:\+|([-−–—]))? ?(\d+|\d{1,3}(?:[,.'’ ]\d{3})+)(?:\.0{0,2})?")


class ScoreField(forms.Field):
    """Takes "1,000", "1 000", "+5", a minus sign of any length, and sums such as "300+50"."""

    def __init__(self, label: str, **options: Any) -> None:
        super().__init__(label=label, **{"required": False} | options)

    def to_python(self, value: Any) -> int | None:
        typed = str(value or "")
        text = " ".join(unicodedata.normalize("NFKC", typed[: LONGEST_SUM + 1]).split())
        if not text:
            return None
        # A sum may be sent with its last plus still waiting for a number.
        terms = BEFORE_A_SIGN.split(re.sub(r"(?<=\d) ?[+=]$", "", text))
        score = sum(_term(term, text) for term in terms)
        if abs(score) > LARGEST_SCORE:
            raise ValidationError(f"The pad holds scores up to {LARGEST_SCORE:,}.")
        if len(typed) > LONGEST_SUM:
            raise ValidationError(f"A sum can be {LONGEST_SUM} characters long at most.")
        return score


def _term(term: str, whole: str) -> int:
    found = SCORE.fullmatch(term)
    if not found:
        raise ValidationError(f"Give a whole number, such as 12, not {quoted(whole)}.")
    minus, digits = found.groups()
    size = int(re.sub(r"\D", "", digits))
    return -size if minus else size


def quick_scores(possible: str) -> list[int]:
    """Every possible score, if there are few enough to have a button each."""
    scores: set[int] = set()
    for first, is_run, last, step in SCORE_SPAN.findall(possible):
        if is_run and not last:
            return []
        run = range(int(first), int(last or first) + 1, int(step or 1))
        scores.update(run[: MOST_QUICK_SCORES + 1])
    return sorted(scores) if len(scores) <= MOST_QUICK_SCORES else []


def doubt_about(score: int, possible: str) -> str:
    """A warning about a score that the game cannot produce, and otherwise nothing."""
    if score in PossibleScores(possible):
        return ""
    return f"The usual rules cannot give {score:,} here. They allow {allowed_in_words(possible)}."


def allowed_in_words(possible: str) -> str:
    spans = [_in_words(*span) for span in SCORE_SPAN.findall(possible)]
    return listed(quick_scores(possible) or spans, "or") if spans else ""


def _in_words(first: str, is_run: str, last: str, step: str) -> str:
    if not is_run:
        return first
    span = f"{first} to {last}" if last else f"{first} and up"
    return f"{span} in steps of {step}" if step else span
