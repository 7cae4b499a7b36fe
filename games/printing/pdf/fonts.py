"""Find names that would print as empty boxes, before any paper is spent."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cache

from django.conf import settings
from fontTools.ttLib import TTFont

from games.engine.words import listed
from games.printing.errors import UnprintableNamesError
from games.printing.options import PrintOptions
from games.printing.pdf.jobs import pdf_jobs


def with_printable_names(options: PrintOptions) -> PrintOptions:
    if not options.printed_names:
        return options
    return replace(options, names=printable(options.printed_names, options.blanks))


def printable(names: Sequence[str], blanks: bool) -> tuple[str, ...]:
    """The names as they will print. Those with no font are refused, or blank if that is wanted."""
    unprintable = unprintable_names(names)
    if unprintable and not blanks:
        raise UnprintableNamesError(
            f"This computer has no font for some letters in these names: {listed(unprintable)}. "
            "Spell them another way, or print with a blank to write each in."
        )
    return tuple("" if name in unprintable else name for name in names)


def unprintable_names(names: Sequence[str]) -> list[str]:
    letters = "".join(names)
    if letters.isascii():
        return []
    unusual = {letter for letter in letters if not letter.isascii()} - _shipped_letters()
    if not unusual:
        return []
    missing = set(pdf_jobs().unprintable("".join(sorted(unusual))))
    return [name for name in names if missing.intersection(name)]


@cache
def _shipped_letters() -> frozenset[str]:
    font = TTFont(settings.STATIC_DIR / "fonts" / "noto-sans-regular.ttf")
    return frozenset(map(chr, font.getBestCmap()))
