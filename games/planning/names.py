"""Read a list of names however it was typed or pasted."""

import re
import unicodedata

LINE_SEPARATORS = re.compile(r"[\t,;|，、；،]")
# "1. Ann", "2) Bo", "(3) Cy", "4 - Di" or "#5 Ed", at the start or further along one line.
NUMBERING = re.compile(
    r"^\(?\d{1,3}(?:[.):](?!\d)|\s+[-–]\s)|^#\d{1,3}\s|\s\d{1,3}[.)]\s*(?=[^\W\d])"
)
BARE_NUMBER = re.compile(r"(\d{1,3})[.)]?(?:\s+|$)")
BULLET = re.compile(r"^(?:[-–*]\s+|[•·▪◦]\s*)")
LAST_OF_A_LIST = re.compile(r"(?:^|\s)(?:and|&)\s")
QUOTES = '"“” '
JOINERS = "\u200c\u200d"  # invisible, but part of the spelling in Persian and Indic scripts


def read_names(text: str) -> list[str]:
    lines = [_visible(line).strip() for line in unicodedata.normalize("NFC", text).splitlines()]
    lines = _without_counting([line for line in lines if line])
    pieces = [piece for line in lines for piece in LINE_SEPARATORS.split(line)]
    if len(lines) == 1 and len(pieces) > 1:
        pieces[-1:] = LAST_OF_A_LIST.split(pieces[-1])
    names = (_tidy(name) for piece in pieces for name in NUMBERING.split(piece.strip()))
    return [name for name in names if name]


def _visible(line: str) -> str:
    return "".join(
        letter
        for letter in line
        if letter in f"\t{JOINERS}" or unicodedata.category(letter) not in {"Cc", "Cf", "Cs"}
    )


def _without_counting(lines: list[str]) -> list[str]:
    """Drop a column that counts 1, 2, 3. Any other leading number, as in "50 Cent", is a name."""
    counts = [BARE_NUMBER.match(line.replace(",", " ").replace(";", " ")) for line in lines]
    numbers = [int(count[1]) if count else 0 for count in counts]
    rest = [line[count.end() :] for line, count in zip(lines, counts, strict=True) if count]
    return rest if numbers == list(range(1, len(lines) + 1)) and any(rest) else lines


def _tidy(name: str) -> str:
    name = BULLET.sub("", " ".join(name.split()))
    inner = name.strip(QUOTES)
    return name if any(quote in inner for quote in QUOTES.strip()) else inner
