"""How much room words take on paper, so that a page can be planned before it is laid out."""

from dataclasses import dataclass
from functools import cache, lru_cache

from django.conf import settings
from fontTools.ttLib import TTFont

MM_PER_POINT = 25.4 / 72
# The faces of css/paper/page.css.
REGULAR, BOLD, DISPLAY = "atkinson-regular.ttf", "atkinson-bold.ttf", "fraunces-bold.ttf"
NAMES = "noto-sans-bold.ttf"
UNKNOWN_LETTER = 1.1  # em; as wide as any that another font may draw
REMEMBERED = 4096  # measurements; a pack asks for the same few at every table
SAFETY = 1.03  # kerning is left out, and browsers round


@dataclass(frozen=True)
class Type:
    """A face at a size in points. It measures in millimetres."""

    face: str
    size: float

    @property
    def em(self) -> float:
        return self.size * MM_PER_POINT

    def width(self, text: str) -> float:
        return _ems(self.face, text) * self.em * SAFETY

    def words(self, text: str) -> list[float]:
        return [self.width(word) for word in text.split()]

    def widest_word(self, text: str) -> float:
        return max(self.words(text), default=0)

    def lines(self, text: str, room: float) -> int:
        return _lines(self, text, room)

    def lines_filled(self, words: list[float], room: float) -> int:
        """How many lines words of these widths fill. One wider than the room is broken."""
        space = self.width(" ")
        lines, used = 0, room
        for width in words:
            if used + space + width <= room:
                used += space + width
            else:
                full_lines, used = divmod(width, room)
                lines += int(full_lines) + 1
        return lines


@lru_cache(maxsize=REMEMBERED)
def _ems(face: str, text: str) -> float:
    widths = _letter_widths(face)
    return sum(widths.get(letter, UNKNOWN_LETTER) for letter in text)


@lru_cache(maxsize=REMEMBERED)
def _lines(type_: Type, text: str, room: float) -> int:
    return type_.lines_filled(type_.words(text), room)


@cache
def _letter_widths(face: str) -> dict[str, float]:
    """In em, with the letters that the face lacks as the face for names draws them."""
    widths = {} if face == NAMES else dict(_letter_widths(NAMES))
    with TTFont(settings.STATIC_DIR / "fonts" / face) as font:
        advances, units = font["hmtx"], font["head"].unitsPerEm
        for code, glyph in font.getBestCmap().items():
            widths[chr(code)] = advances[glyph][0] / units
    return widths
