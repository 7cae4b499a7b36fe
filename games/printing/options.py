"""What can be chosen about a PDF."""

import re
from dataclasses import dataclass

from django.db.models import TextChoices

LETTER_REGIONS = {"US", "CA", "MX", "PH", "CL", "CO", "CR", "DO", "GT", "PA", "PR", "SV", "VE"}


class Layout(TextChoices):
    SHEETS = "sheets", "Rule sheets"
    COMPACT = "compact", "Compact"
    CARDS = "cards", "Cards"


class PaperSize(TextChoices):
    A4 = "a4", "A4"
    LETTER = "letter", "Letter"


class TextSize(TextChoices):
    NORMAL = "normal", "Normal"
    LARGE = "large", "Large print"


@dataclass(frozen=True)
class PrintOptions:
    layout: str = Layout.SHEETS.value
    paper: str = PaperSize.A4.value
    text: str = TextSize.NORMAL.value
    scores: bool = False
    variations: bool = False
    secrets: bool = False
    blanks: bool = False  # in place of names that no font can draw
    players: int | None = None
    names: tuple[str, ...] = ()
    planned: tuple[tuple[str, int], ...] = ()  # a night's slugs, each with the head count timed
    seated: tuple[tuple[str, int], ...] = ()  # its slugs, each with the seats at one table

    @property
    def large(self) -> bool:
        return self.text == TextSize.LARGE

    @property
    def head_count(self) -> int | None:
        return max(self.players or 0, len(self.names)) or None

    def timed_for(self, slug: str) -> int | None:
        """The head count whose time is printed for a game."""
        return dict(self.planned).get(slug, self.head_count)

    @property
    def printed_names(self) -> tuple[str, ...]:
        return self.names if self.scores else ()


def paper_for(locales: str) -> str:
    """The usual paper in the first region named by something like "en-US,en" or "fr_FR.UTF-8"."""
    region = re.search(r"\b[a-z]{2,3}(?:-[a-z]{4})?[-_]([a-z]{2})\b", locales, re.IGNORECASE)
    if region and region[1].upper() in LETTER_REGIONS:
        return PaperSize.LETTER.value
    return PaperSize.A4.value
