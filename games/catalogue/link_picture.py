"""The picture that a chat shows for a link to a game. Chats take a PNG, and no SVG."""

from functools import lru_cache
from io import BytesIO
from typing import Any

from django.conf import settings
from fontTools.misc.bezierTools import cubicPointAtT
from fontTools.pens.basePen import BasePen
from fontTools.svgLib.path import parse_path
from PIL import Image, ImageDraw, ImageFont

from games.catalogue.emblems import Emblem
from games.catalogue.pictures import GRID, STROKE, Picture

SIZE = 1200, 630
FELT, IVORY, GOLD, INK = "#14452f", "#fffdf4", "#f4c455", "#221d16"
PIECE, GAP, TOP = 180, 30, 130
STEPS_IN_A_CURVE = 12

Point = tuple[float, float]


@lru_cache(maxsize=64)
def link_picture(emblem: Emblem, name: str) -> bytes:
    image = Image.new("RGB", SIZE, FELT)
    draw = ImageDraw.Draw(image)
    pieces: list[int | Picture] = [*emblem.dice, *filter(None, [emblem.picture])]
    left = (SIZE[0] + GAP - len(pieces) * (PIECE + GAP)) // 2
    for place, piece in enumerate(pieces):
        image.paste(_piece(piece), (left + place * (PIECE + GAP), TOP))
    font = _font("fraunces-bold", 100)
    font = font.font_variant(size=min(100, 100 * 1080 / font.getlength(name)))
    draw.text((SIZE[0] / 2, 430), name, IVORY, font, anchor="mm")
    draw.text((SIZE[0] / 2, 550), "Game Night", GOLD, _font("atkinson-bold", 40), anchor="mm")
    file = BytesIO()
    image.save(file, "PNG")
    return file.getvalue()


def _piece(piece: int | Picture) -> Image.Image:
    """Drawn large and then reduced, as Pillow smooths no edges."""
    side = 3 * PIECE
    image = Image.new("RGB", (side, side), FELT)
    draw = ImageDraw.Draw(image)
    if isinstance(piece, Picture):
        draw.ellipse((0, 0, side, side), GOLD)
        parse_path(piece.value, Strokes(draw, scale=0.66 * side / GRID, margin=0.17 * side))
    else:
        # The pips are the holes in the solid die of the font for paper.
        draw.rectangle((0.1 * side, 0.1 * side, 0.9 * side, 0.9 * side), INK)
        font = _font("dice-solid", side / 1.08)
        draw.text((-0.046 * side, 0.824 * side), str(piece), IVORY, font, anchor="ls")
    return image.reduce(3)


def _font(name: str, size: float) -> ImageFont.FreeTypeFont:
    return ImageFont.truetype(settings.STATIC_DIR / "fonts" / f"{name}.ttf", size)


class Strokes(BasePen):  # type: ignore[misc]
    """Draws an SVG path as short straight lines with round ends."""

    def __init__(self, draw: ImageDraw.ImageDraw, scale: float, margin: float) -> None:
        super().__init__()
        self.draw, self.scale, self.margin = draw, scale, margin

    def _moveTo(self, point: Point) -> None:  # noqa: N802
        self.at = point

    def _lineTo(self, point: Point) -> None:  # noqa: N802
        ends = [
            (self.margin + x * self.scale, self.margin + y * self.scale)
            for x, y in (self.at, point)
        ]
        width = round(STROKE * self.scale)
        self.draw.line(ends, INK, width)
        for end in ends:
            self.draw.circle(end, width / 2 - 1, INK)
        self.at = point

    def _curveToOne(self, *controls: Any) -> None:  # noqa: N802
        start = self.at
        for step in range(1, STEPS_IN_A_CURVE + 1):
            self._lineTo(cubicPointAtT(start, *controls, step / STEPS_IN_A_CURVE))
